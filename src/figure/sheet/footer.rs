//! The foot of a sheet: one legend for all its cards, their conventions, and the page's number.

use kurbo::Size;

use crate::layout::{Align, Block, Page, TextSize};

/// In units of text.
const GAP: Size = Size::new(36.0, 4.0);

/// What the cards of a page leave to it, each thing once.
#[derive(Default)]
pub(super) struct Footer<'a> {
    keys: Vec<(String, Block<'a>)>,
    sentences: Vec<String>,
}

impl<'a> Footer<'a> {
    pub fn add_key(&mut self, name: &str, block: impl FnOnce() -> Block<'a>) {
        if self.keys.iter().all(|(known, _)| known != name) {
            self.keys.push((name.to_owned(), block()));
        }
    }

    pub fn add_sentence(&mut self, sentence: &str) {
        if self.sentences.iter().all(|known| known != sentence) {
            self.sentences.push(sentence.to_owned());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty() && self.sentences.is_empty()
    }

    /// As wide as the page, with its `position` among the others at the right.
    pub fn block(self, page: Page<'a>, position: Option<&str>) -> Block<'a> {
        let (style, gap) = (page.muted(TextSize::NOTE), GAP * page.beside_text(1.0));
        let position = position.map_or(Block::space(Size::ZERO), |text| page.text(text, style));
        let width = page.width - position.size.width - gap.width;
        let sentences = self.sentences.iter().map(|text| page.paragraph(text, style, width));
        let entries = self.keys.into_iter().map(|(_, block)| block).chain(sentences);
        Block::flow(entries, width, gap, Align::Centre).opposite(
            position,
            page.width,
            0.0,
            Align::End,
        )
    }
}
