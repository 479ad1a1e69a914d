//! What a subject declares in order to be laid out.

use super::{Block, Heading, Key, Note, Page};
use crate::wording::Wording;

/// On a sheet, a drawing is easy to read at this many times its least scale.
const EASY: f64 = 1.42;

/// One way of showing a subject. A reduced form, such as a cropped one, is another view.
pub(crate) trait View {
    fn heading(&self, words: &Wording) -> Heading;

    fn needs(&self, page: &Page<'_>) -> Needs;

    /// The drawing, when the length that sizes it, such as a tile, is `scale` pixels. Several
    /// panels are put in a grid.
    fn panels<'a>(&'a self, page: Page<'a>, scale: f64) -> Vec<Block<'a>>;

    /// What is happening. It heads the notes if they are beside the drawing, and else stands above it.
    fn lead<'a>(&'a self, _: Page<'a>, _is_beside: bool) -> Note<'a> {
        Note::default()
    }

    /// What goes beside or below the drawing, in reading order, each at most `page.width` wide.
    fn notes<'a>(&'a self, _: Page<'a>) -> Vec<Note<'a>> {
        Vec::new()
    }

    /// An entry for each kind of mark that is drawn. A sheet shows them once for all its cards.
    fn legend<'a>(&'a self, _: Page<'a>) -> Vec<Key<'a>> {
        Vec::new()
    }

    /// What stands for the notes on a sheet. Without it, a card keeps those that are required.
    fn summary(&self, _: &Wording) -> Option<Summary> {
        None
    }
}

/// Scales are in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Needs {
    /// What is the first to become too small to read, and the least scale at which it is not.
    pub finest: &'static str,
    pub least: f64,
    /// The scale that a sheet aims at.
    pub easy: f64,
    pub most: f64,
    /// Of the forms that are legible, one that shows more is chosen before a larger one.
    pub shows: usize,
    /// The narrowest and the widest column of notes, in units of text, if they may stand beside
    /// the drawing.
    pub column: Option<[f64; 2]>,
    /// Whether a picture of default size may be as tall as it is wide, and not only as a slide.
    pub is_tall: bool,
    pub tiling: Option<Tiling>,
}

impl Needs {
    pub fn new(finest: &'static str, least: f64) -> Self {
        let (easy, most) = (EASY * least, f64::INFINITY);
        Self { finest, least, easy, most, shows: 0, column: None, is_tall: false, tiling: None }
    }

    /// With another part that needs a `least` scale.
    pub fn and(self, finest: &'static str, least: f64) -> Self {
        let easy = self.easy.max(EASY * least);
        if least > self.least { Self { finest, least, easy, ..self } } else { self }
    }
}

/// For a view whose scale is a tile.
#[derive(Clone, Copy)]
pub(crate) struct Tiling {
    /// The tile in pixels, if the user chose it instead of a size.
    pub asked: Option<f64>,
    /// A picture of default size has tiles within these bounds: it grows for the first, and its
    /// text grows for the second.
    pub smallest: f64,
    pub largest: f64,
}

/// A view's notes in a few words, for beside its number on a sheet.
#[derive(Clone, Debug, Default)]
pub(crate) struct Summary {
    /// What must be said, in ever shorter forms. A page uses the same form for all its cards.
    pub forms: Vec<String>,
    /// What explains the last form, at the foot of a page that uses it.
    pub key: Option<String>,
    /// Follows where there is room.
    pub title: Option<String>,
    /// What always stands at the foot of the page.
    pub convention: Option<&'static str>,
}
