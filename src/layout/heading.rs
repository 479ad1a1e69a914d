//! The title and subtitle.

use super::{Block, Note, Page, Rank, Slot, TextSize};
use crate::limits;
use crate::scene::Weight;
use crate::style::Options;

/// A long title takes the first of these sizes at which it needs no more lines than that.
const TITLE_SIZES: [(TextSize, usize); 3] =
    [(TextSize::TITLE, 2), (TextSize::LARGE, 3), (TextSize::NOTE, usize::MAX)];

#[derive(Clone)]
pub(crate) struct Heading {
    /// Empty when the picture has no heading.
    pub title: String,
    pub subtitle: String,
    /// Whether a crowded page may leave out the title.
    yields: bool,
    subtitle_rank: Rank,
    /// Whether leaving it out earns a warning.
    pub(super) is_required: bool,
}

impl Heading {
    pub fn new(title: impl AsRef<str>, subtitle: impl AsRef<str>) -> Self {
        let [title, subtitle] = [title.as_ref(), subtitle.as_ref()].map(printable);
        Self { title, subtitle, yields: false, subtitle_rank: Rank::Extra, is_required: false }
    }

    /// For a subtitle that matters more than usual.
    pub fn ranked(self, subtitle_rank: Rank) -> Self {
        Self { subtitle_rank, is_required: subtitle_rank == Rank::Required, ..self }
    }

    /// For a title that gives way to the view's notes on a small canvas.
    pub fn yielding(self) -> Self {
        Self { yields: true, ..self }
    }

    /// With the user's title and subtitle, where there are any.
    pub fn chosen(self, options: &Options) -> Self {
        let own = if options.subtitle.is_some() { self.ranked(Rank::Required) } else { self };
        Self {
            title: options.title.as_deref().map_or(own.title, printable),
            subtitle: options.subtitle.as_deref().map_or(own.subtitle, printable),
            yields: own.yields && options.title.is_none(),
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

    pub(super) fn needs_subtitle(&self) -> bool {
        self.subtitle_rank == Rank::Required && !self.subtitle.is_empty()
    }

    pub(super) fn note<'a>(&self, page: &Page<'a>, width: f64) -> Note<'a> {
        // The title alone is no substitute for a required subtitle, and only fills spare room.
        let gives_way = self.needs_subtitle() || (self.yields && page.is_crowded());
        let alone = if gives_way { Rank::Extra } else { Rank::Required };
        let whole = Note::new(self.subtitle_rank, self.block(page, width, true));
        whole.or(alone, self.block(page, width, false))
    }

    pub fn block<'a>(&self, page: &Page<'a>, width: f64, has_subtitle: bool) -> Option<Block<'a>> {
        if self.title.is_empty() {
            return None;
        }
        let styles = TITLE_SIZES.map(|(size, lines)| (page.bold(size), lines));
        let (style, _) = styles
            .into_iter()
            .find(|(style, lines)| page.wrap(&self.title, *style, width).len() <= *lines)?;
        let subtitle = (has_subtitle && !self.subtitle.is_empty()).then(|| {
            let style = page.muted(TextSize::BODY);
            page.paragraph(&self.subtitle, style, width).named(Slot::SUBTITLE)
        });
        let title = page.paragraph(&self.title, style, width);
        Some(Block::stack([Some(title), subtitle]))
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
