//! The tile that a board needs.

use super::letters;
use crate::figure::sokoban::story::Story;
use crate::layout::{Needs, Page, Tiling};

/// A picture of default size grows instead of having tiles smaller than this, in pixels.
const SMALLEST_DEFAULT_TILE: f64 = 16.0;

/// The largest tile of a picture of default size, if it has one board and if it has several.
const LARGEST_TILES: [f64; 2] = [170.0, 110.0];

/// The width of the notes beside a board.
const COLUMN: [f64; 2] = [330.0, 480.0];

/// For a view of so many `boards`. One or two that must be shown whole may have half the least
/// tile, unless they are among the many of a sheet.
pub(in crate::figure::sokoban) fn board_needs(
    page: &Page<'_>,
    story: &Story,
    boards: usize,
) -> Needs {
    let is_many = boards > 2 || page.options.card.is_some();
    let tile = page.least_tile() / if is_many { 1.0 } else { 2.0 };
    let lettered = if story.has_coordinates { letters::least_tile(page, story) } else { 0.0 };
    let largest = LARGEST_TILES[usize::from(boards > 1)];
    let tiling = Tiling { asked: story.tile, smallest: SMALLEST_DEFAULT_TILE, largest };
    let needs = Needs::new("tiles", tile).and("door letters", lettered);
    Needs { tiling: Some(tiling), column: Some(COLUMN), ..needs }
}
