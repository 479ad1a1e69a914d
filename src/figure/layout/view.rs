//! What a subject provides in order to be laid out.

use kurbo::Size;

use super::{Block, Page};
use crate::figure::wording::Wording;

/// The longer side of a picture whose size is not given; also the number of design units on it.
pub(in crate::figure) const LONGER_SIDE: f64 = 1200.0;

/// One way of showing a subject.
pub(in crate::figure) trait View {
    /// The title and the subtitle.
    fn heading(&self, words: &Wording) -> (String, String);

    /// The content, when the length that sizes the drawing, such as a tile, is `scale` pixels.
    /// Arrangements are numbered from 0, the most preferred.
    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Block<'a>;

    fn arrangements(&self) -> usize {
        1
    }

    /// The drawing alone, if the view can have all its text in a column beside it on a wide canvas.
    fn drawing<'a>(&'a self, _: Page<'a>, _arrangement: usize, _scale: f64) -> Option<Block<'a>> {
        None
    }

    /// What that column holds under the heading, when `room` is left for it.
    fn notes<'a>(&'a self, _: Page<'a>, _room: Size) -> Option<Block<'a>> {
        None
    }

    /// Whether the arrangement with the largest drawing wins, however small its gain.
    fn takes_largest(&self) -> bool {
        false
    }

    /// Whether a narrow picture of free height may leave the arrangement of the default size.
    fn reflows(&self) -> bool {
        false
    }

    fn natural_limits(&self) -> NaturalLimits {
        NaturalLimits { height: LONGER_SIDE, scale: LONGER_SIDE }
    }

    fn tiling(&self) -> Option<Tiling> {
        None
    }

    /// On a sheet: a few words for beside the card's number, the most important first.
    fn card_captions(&self, _: Page<'_>) -> Vec<String> {
        Vec::new()
    }

    /// On a sheet: the entries of the legend, which a page shows once for all its cards.
    fn card_legend<'a>(&'a self, _: Page<'a>) -> Vec<Block<'a>> {
        Vec::new()
    }
}

/// The most that a view takes when it is free to choose its size, in units.
pub(in crate::figure) struct NaturalLimits {
    pub height: f64,
    pub scale: f64,
}

/// For a view whose scale is a tile.
#[derive(Clone, Copy)]
pub(in crate::figure) struct Tiling {
    /// The tile in pixels, if the user chose it instead of a size.
    pub asked: Option<f64>,
    /// A picture of default size grows instead of having smaller tiles than this.
    pub smallest: f64,
    /// The tile at which a design unit is one pixel.
    pub typical: f64,
    /// Whether a picture of default size also grows instead of dropping labels. Its text then
    /// keeps in step with the tile alone.
    pub keeps_labels: bool,
}
