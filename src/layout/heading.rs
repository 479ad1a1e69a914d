//! The title and subtitle.

use kurbo::Rect;

use super::{Align, Block, Note, Page, Rank, Slot, TextSize, TextStyle};
use crate::limits;
use crate::scene::{Item, Weight};
use crate::style::Options;

/// A long title takes the first of these sizes at which it needs no more lines than that.
const TITLE_SIZES: [(TextSize, usize); 3] =
    [(TextSize::TITLE, 2), (TextSize::LARGE, 3), (TextSize::NOTE, usize::MAX)];

/// How far above the bottom of a line its underline is, and how thick, in ems.
const UNDERLINE_RISE: f64 = 0.03;
const UNDERLINE_WIDTH: f64 = 0.14;

#[derive(Clone)]
pub(crate) struct Heading {
    /// Empty when the picture has no heading.
    pub title: String,
    pub subtitle: String,
    subtitle_rank: Rank,
    /// Whether leaving it out earns a warning.
    pub(super) is_required: bool,
}

impl Heading {
    pub fn new(title: impl AsRef<str>, subtitle: impl AsRef<str>) -> Self {
        let [title, subtitle] = [title.as_ref(), subtitle.as_ref()].map(printable);
        Self { title, subtitle, subtitle_rank: Rank::Extra, is_required: false }
    }

    /// For a subtitle that matters more than usual.
    pub fn ranked(self, subtitle_rank: Rank) -> Self {
        Self { subtitle_rank, is_required: subtitle_rank == Rank::Required, ..self }
    }

    /// With the user's title and subtitle, where there are any.
    pub fn chosen(self, options: &Options) -> Self {
        let own = if options.subtitle.is_some() { self.ranked(Rank::Required) } else { self };
        Self {
            title: options.title.as_deref().map_or(own.title, printable),
            subtitle: options.subtitle.as_deref().map_or(own.subtitle, printable),
            is_required: own.is_required || options.title.is_some(),
            ..own
        }
    }

    /// Names the characters that no font has.
    pub fn missing_glyphs(&self, page: &Page<'_>, has_subtitle: bool) -> Option<String> {
        let title = self.title.lines().map(|line| (line, Weight::Bold));
        let subtitle = self.subtitle.lines().filter(|_| has_subtitle);
        page.missing_glyphs(title.chain(subtitle.map(|line| (line, Weight::Regular))))
    }

    pub(super) fn note<'a>(&self, page: &Page<'a>, width: f64) -> Note<'a> {
        let whole = Note::new(self.subtitle_rank, self.block(page, width, true));
        match self.subtitle_rank {
            Rank::Required => whole,
            _ => whole.or(Rank::Required, self.block(page, width, false)),
        }
    }

    pub fn block<'a>(&self, page: &Page<'a>, width: f64, has_subtitle: bool) -> Option<Block<'a>> {
        if self.title.is_empty() {
            return None;
        }
        let styles =
            TITLE_SIZES.map(|(size, lines)| (TextStyle::bold(size, page.theme.text), lines));
        let (style, _) = styles
            .into_iter()
            .find(|(style, lines)| page.wrap(&self.title, *style, width).len() <= *lines)?;
        let subtitle = (has_subtitle && !self.subtitle.is_empty()).then(|| {
            page.paragraph(&self.subtitle, subtitle_style(page), width, Align::Start)
                .named(Slot::SUBTITLE)
        });
        let title = page.paragraph(&self.title, style, width, Align::Start);
        Some(Block::column([Some(title), subtitle], 0.0, Align::Start))
    }
}

/// One paragraph a line, without control characters.
pub(crate) fn printable(text: &str) -> String {
    let visible = |letter: char| if letter.is_control() && letter != '\n' { ' ' } else { letter };
    // A level's own title is not an option, and so has not been held to the limit.
    let most = limits::TITLE_CHARACTERS.most as usize;
    let cut = text.chars().nth(most).map(|_| '…');
    let text: String = text.chars().take(most).map(visible).chain(cut).collect();
    text.trim().to_owned()
}

fn subtitle_style(page: &Page<'_>) -> TextStyle {
    TextStyle::regular(TextSize::BODY, page.theme.muted)
}

/// A line under `phrase`, if the `subtitle` that lies in `slot` has it.
pub(super) fn underline(page: &Page<'_>, subtitle: &str, slot: Rect, phrase: &str) -> Vec<Item> {
    let style = subtitle_style(page);
    let (lines, em) = (page.wrap(subtitle, style, slot.width() + 1.0), page.em(style.size));
    let Some(start) = lines.join(" ").find(phrase) else { return Vec::new() };
    let (mut items, mut offset) = (Vec::new(), 0);
    for (line, number) in lines.iter().zip(1..) {
        let [from, to] = [start, start + phrase.len()].map(|at| {
            slot.x0 + page.text_width(&line[..at.saturating_sub(offset).min(line.len())], style)
        });
        let bottom = slot.y0 + slot.height() * f64::from(number) / lines.len() as f64;
        let (top, width) =
            ((bottom - UNDERLINE_RISE * em).round(), page.nearest_whole(UNDERLINE_WIDTH * em));
        items.extend(
            (to > from)
                .then(|| Item::area(Rect::new(from, top, to, top + width), page.theme.accent)),
        );
        offset += line.len() + 1;
    }
    items
}
