//! The title and subtitle.

use super::{Align, Block, Page, TextSize, TextStyle};
use crate::limits;

/// A long title takes the first of these sizes at which it needs no more lines than that.
const TITLE_SIZES: [(TextSize, usize); 3] =
    [(TextSize::TITLE, 2), (TextSize::LARGE, 3), (TextSize::NOTE, usize::MAX)];

pub(super) struct Heading {
    /// Empty when the picture has no heading.
    pub title: String,
    subtitle: String,
}

impl Heading {
    pub fn new(title: &str, subtitle: String) -> Self {
        let visible =
            |letter: char| if letter.is_control() && letter != '\n' { ' ' } else { letter };
        // A level's own title is not an option, and so has not been held to the limit.
        let most = limits::TITLE_CHARACTERS.most as usize;
        let cut = title.chars().nth(most).map(|_| '…');
        let title: String = title.chars().take(most).map(visible).chain(cut).collect();
        Self { title: title.trim().to_owned(), subtitle }
    }

    pub fn block<'a>(&self, page: &Page<'a>, width: f64) -> Option<Block<'a>> {
        if self.title.is_empty() {
            return None;
        }
        let styles =
            TITLE_SIZES.map(|(size, lines)| (TextStyle::bold(size, page.theme.text), lines));
        let (style, _) = styles
            .into_iter()
            .find(|(style, lines)| page.wrap(&self.title, *style, width).len() <= *lines)?;
        let subtitle = TextStyle::regular(TextSize::BODY, page.theme.muted);
        let subtitle = page
            .has_subtitle()
            .then(|| page.paragraph(&self.subtitle, subtitle, width, Align::Start));
        Some(Block::column(
            [Some(page.paragraph(&self.title, style, width, Align::Start)), subtitle],
            0.0,
            Align::Start,
        ))
    }
}
