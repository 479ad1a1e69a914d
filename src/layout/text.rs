//! Text as blocks: its sizes, single lines and wrapped paragraphs.

use kurbo::Point;

use super::{Block, Page};
use crate::color::Color;
use crate::scene::{Item, Label, UNITS_PER_EM, Weight};

/// A line's height and its baseline, in ems. They put capitals and digits in the middle.
const LINE_HEIGHT: f64 = 1.25;
const BASELINE: f64 = 0.98;

/// Text `k` times the size of a note has a minimum size `k` to this power times a note's minimum,
/// so that headings stay larger than labels in a small picture.
const MINIMUM_SIZE_EXPONENT: f64 = 0.45;

/// An ordinary word overflows, which makes the layout fail to fit, instead of being broken.
const LONGEST_WHOLE_WORD: usize = 18;

/// A size of text, in design units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextSize(f64);

impl TextSize {
    pub const DISPLAY: Self = Self(84.0);
    pub const COUNTER: Self = Self(60.0);
    pub const TITLE: Self = Self(36.0);
    pub const HEADLINE: Self = Self(31.0);
    pub const LARGE: Self = Self(26.0);
    pub const CAPTION: Self = Self(23.0);
    pub const BODY: Self = Self(21.0);
    pub const LABEL: Self = Self(20.0);
    /// The smallest.
    pub const NOTE: Self = Self(19.0);

    pub(super) fn units(self) -> f64 {
        self.0
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TextStyle {
    pub size: TextSize,
    weight: Weight,
    color: Color,
}

impl TextStyle {
    pub fn regular(size: TextSize, color: Color) -> Self {
        Self { size, weight: Weight::Regular, color }
    }

    pub fn bold(size: TextSize, color: Color) -> Self {
        Self { size, weight: Weight::Bold, color }
    }
}

impl<'a> Page<'a> {
    /// For what is read first: names, numbers and headings.
    pub fn bold(&self, size: TextSize) -> TextStyle {
        TextStyle::bold(size, self.theme.text)
    }

    pub fn plain(&self, size: TextSize) -> TextStyle {
        TextStyle::regular(size, self.theme.text)
    }

    /// For what explains something else.
    pub fn muted(&self, size: TextSize) -> TextStyle {
        TextStyle::regular(size, self.theme.muted)
    }

    /// The em size in pixels.
    pub fn em(&self, size: TextSize) -> f64 {
        let minimum = self.least_text() * (size.0 / TextSize::NOTE.0).powf(MINIMUM_SIZE_EXPONENT);
        (self.px(size.0) * self.options.text_scale).max(minimum)
    }

    pub fn text_width(&self, text: &str, style: TextStyle) -> f64 {
        self.shaped(text, style.weight).advance * self.em(style.size) / UNITS_PER_EM
    }

    /// One line.
    pub fn text(&self, text: &str, style: TextStyle) -> Block<'a> {
        let (run, em) = (self.shaped(text, style.weight), self.em(style.size));
        Block::unsnapped((run.advance * em / UNITS_PER_EM, LINE_HEIGHT * em), move |rect| {
            // A baseline on a whole pixel keeps the bottom edges of the letters sharp.
            let origin = Point::new(rect.x0, (rect.y0 + BASELINE * em).round());
            [Item::text(Label { run, origin, size: em }, style.color)]
        })
        .with_baseline(BASELINE * em)
    }

    /// Lines no wider than `width`.
    pub fn lines(&self, text: &str, style: TextStyle, width: f64) -> Vec<Block<'a>> {
        self.wrap(text, style, width).iter().map(|line| self.text(line, style)).collect()
    }

    /// Those lines, flush left.
    pub fn paragraph(&self, text: &str, style: TextStyle, width: f64) -> Block<'a> {
        Block::stack(self.lines(text, style, width))
    }

    /// Breaks at line ends and spaces, and inside a word only when it is wider than a line.
    pub(super) fn wrap(&self, text: &str, style: TextStyle, width: f64) -> Vec<String> {
        let space = self.text_width(" ", style);
        let mut lines = Vec::new();
        for given in text.lines() {
            let (mut line, mut used) = (String::new(), 0.0);
            for word in given.split(' ').filter(|word| !word.is_empty()) {
                let is_too_long = self.text_width(word, style) > width
                    && word.chars().count() > LONGEST_WHOLE_WORD;
                for (position, piece) in word.split_inclusive(|_| is_too_long).enumerate() {
                    let gap = if position == 0 && !line.is_empty() { space } else { 0.0 };
                    let advance = self.text_width(piece, style);
                    // A combining accent has no width, and so stays with its letter.
                    if !line.is_empty() && advance > 0.0 && used + gap + advance > width {
                        lines.push(std::mem::take(&mut line));
                        used = 0.0;
                    } else if gap > 0.0 {
                        line.push(' ');
                        used += gap;
                    }
                    line += piece;
                    used += advance;
                }
            }
            lines.push(line);
        }
        lines
    }
}
