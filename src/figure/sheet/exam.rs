//! What makes sheets an exam: a paper for each student, with a form at its head and boxes for the
//! answers.

use std::ops::Range;

use kurbo::{Rect, Size};

use super::frame::CARD_PADDING;
use super::shape::Extent;
use crate::figure::transform::examples;
use crate::layout::{Align, Block, Page, TextSize};
use crate::scene::Item;
use crate::wording::Wording;

/// In millimetres.
const ANSWER_BOX: Size = Size::new(12.0, 9.0);
const BOX_RADIUS: f64 = 1.0;
const BOX_LINE: f64 = 0.3;
const BADGE_PADDING: (f64, f64) = (3.0, 1.6);
const GAP: f64 = 2.5;

/// The line for the date, as a share of the page's width.
const DATE_SHARE: f64 = 0.2;

/// The least side in millimetres of a pattern's cell, and of a board's tile, which a pencil must
/// trace a route on.
const LEAST_CELL: f64 = 3.0;
const LEAST_TILE: f64 = 4.0;

/// No drawing is more than this many times its least size.
pub(super) const MOST_GAIN: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exam {
    /// On each paper.
    pub cases: usize,
    /// Whether the pages are the table of answers, instead of the papers.
    pub is_key: bool,
    /// Whether a variant's number follows from those of its cases, and not from its position.
    pub keeps_variants: bool,
}

/// What a student writes for a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// For patterns with so many cells on a side.
    Symmetry(usize),
    DoorsFirst,
    MovesFirst,
    Pushes,
    Moves,
}

impl Exam {
    /// That of the card at `rank`, whose case has this `number`.
    pub(super) fn variant(self, rank: usize, number: usize) -> usize {
        1 + if self.keeps_variants { number - 1 } else { rank } / self.cases
    }

    /// The ranks, out of `count`, that are on the same paper as this one.
    pub(super) fn paper(self, rank: usize, count: usize) -> Range<usize> {
        let first = rank - rank % self.cases;
        first..count.min(first.saturating_add(self.cases))
    }
}

impl Question {
    pub(super) fn is_symmetry(self) -> bool {
        matches!(self, Self::Symmetry(_))
    }

    /// The same, with the least scale of an exam.
    pub(super) fn sized(self, extent: Extent, mm: f64) -> Extent {
        let least = match self {
            Self::Symmetry(cells) => LEAST_CELL * cells as f64,
            _ => LEAST_TILE,
        };
        let least = extent.least.max(least * mm);
        Extent { least, easy: least, ..extent }
    }

    /// A box for each count, with its name.
    pub(super) fn boxes(self, words: &Wording) -> Vec<&'static str> {
        let [doors, moves, _] = words.search.columns;
        match self {
            Self::Symmetry(_) => vec![""],
            Self::DoorsFirst | Self::MovesFirst => vec![doors, moves],
            Self::Pushes => vec![words.sokoban.pushes_counter],
            Self::Moves => vec![moves],
        }
    }

    fn instructions(self, wording: &Wording) -> String {
        let words = &wording.exam;
        match self {
            Self::Symmetry(_) => words.symmetry.into(),
            Self::DoorsFirst => words.cat(words.doors_first),
            Self::MovesFirst => words.cat(words.moves_first),
            Self::Pushes => words.classic(wording.sokoban.pushes_counter),
            Self::Moves => words.classic(wording.sokoban.moves_counter),
        }
    }
}

/// Draws the parts of a sheet, with the text of a page and that of a card.
#[derive(Clone, Copy)]
pub(super) struct Stationery<'a> {
    pub large: Page<'a>,
    pub small: Page<'a>,
    pub mm: f64,
}

impl<'a> Stationery<'a> {
    fn outline(self, rect: Rect) -> [Item; 1] {
        let width = (BOX_LINE * self.mm).max(self.large.hairline());
        let shape = rect.inset(-width / 2.0).to_rounded_rect(BOX_RADIUS * self.mm);
        [Item::line(shape, width, self.large.theme.text)]
    }

    /// The variant's number in a box, with the gap that parts it from the heading.
    pub fn badge(self, variant: usize) -> Block<'a> {
        let Self { large, mm, .. } = self;
        let text = format!("{} {variant}", large.words.exam.variant);
        let text = large.text(&text, large.bold(TextSize::LARGE));
        let boxed = text.padded((BADGE_PADDING.0 * mm, BADGE_PADDING.1 * mm));
        boxed.backed(move |rect| self.outline(rect)).padded((GAP * mm, 0.0, 0.0, 0.0))
    }

    /// Lines for a name and a date, and what to do for each kind of question.
    pub fn form(self, questions: &[Question], width: f64) -> Block<'a> {
        let Self { large, mm, .. } = self;
        let (words, gap) = (large.words, GAP * mm);
        let style = large.plain(TextSize::LABEL);
        let [name, date] = [words.exam.name, words.exam.date].map(|text| large.text(text, style));
        let line = |length: f64| rule(large, length.max(1.0));
        let rest = (1.0 - DATE_SHARE) * width - name.size.width - date.size.width - 3.0 * gap;
        let lines =
            Block::row([name, line(rest), date, line(DATE_SHARE * width)], gap, Align::Baseline);
        let mut texts = Vec::new();
        for text in questions.iter().map(|question| question.instructions(words)) {
            texts.extend((!texts.contains(&text)).then_some(text));
        }
        let style = large.plain(TextSize::NOTE);
        let texts = texts.iter().map(|text| large.paragraph(text, style, width));
        let strip = questions.iter().any(|own| own.is_symmetry()).then(|| self.strip(width));
        let lines = lines.padded((0.0, gap, 0.0, 0.0));
        Block::column([lines].into_iter().chain(texts).chain(strip), gap, Align::Start)
    }

    /// An example of each answer, on one line if either size of text allows it.
    fn strip(self, width: f64) -> Block<'a> {
        let gap = GAP * self.mm;
        let inside = width - 2.0 * gap;
        let spread = |page| {
            let all = examples(page);
            let taken: f64 = all.iter().map(|block| block.size.width).sum();
            let between = (inside - taken) / (all.len() - 1) as f64;
            (between >= gap).then(|| Block::row(all, between, Align::Start))
        };
        let wrapped =
            || Block::flow(examples(self.small), inside, Size::new(2.0 * gap, gap), Align::Start);
        let all = spread(self.large).or_else(|| spread(self.small)).unwrap_or_else(wrapped);
        all.at_least((inside, 0.0), Align::Centre, Align::Start).padded(gap).backed(move |rect| {
            [Item::area(rect.to_rounded_rect(BOX_RADIUS * self.mm), self.large.theme.tint)]
        })
    }

    /// A card's number and its empty boxes, with the card's padding.
    pub fn answer(self, number: usize, question: Option<Question>) -> Block<'a> {
        let Self { large, small, mm } = self;
        let size = (ANSWER_BOX * mm).round();
        let number = large.text(&format!("{number}."), large.bold(TextSize::LABEL));
        let named = |name: &str| {
            let name = (!name.is_empty()).then(|| small.text(name, small.plain(TextSize::NOTE)));
            let width = name.as_ref().map_or(0.0, |name| name.size.width.ceil()).max(size.width);
            let empty = Block::drawing((width, size.height), move |rect| self.outline(rect));
            Block::column([name, Some(empty)], 0.0, Align::Centre)
        };
        let boxes = question.into_iter().flat_map(|own| own.boxes(large.words)).map(named);
        let number = number.at_least((0.0, size.height), Align::Start, Align::Centre);
        let (row, padding) = ([number].into_iter().chain(boxes), CARD_PADDING * mm);
        Block::row(row, padding, Align::End).padded((padding, 0.0, padding, padding))
    }
}

/// A hairline in the colour of text.
pub(super) fn rule(page: Page<'_>, length: f64) -> Block<'_> {
    let size = (length, page.whole(page.hairline()));
    Block::drawing(size, move |rect| [Item::area(rect, page.theme.text)])
}
