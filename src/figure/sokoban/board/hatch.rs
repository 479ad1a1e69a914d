//! The hatching of dead squares.

use kurbo::{BezPath, Rect, Shape};

use crate::layout::Page;
use crate::scene::Item;
use crate::scene::marks::{self, TOLERANCE};

/// The shares of the fault's colour in the wash and in the lines.
const WASH: f64 = 0.1;
const INK: f64 = 0.45;

/// A tile has one line for so many least tiles of its width, within these bounds.
const SPACING: f64 = 1.5;
const LINES: [f64; 2] = [2.0, 4.0];

/// In tiles.
const WIDTH: f64 = 0.016;

/// A wash and lines at 45° that go on from tile to tile. In print there is no wash.
pub(in crate::figure::sokoban) fn hatch(page: &Page<'_>, tiles: &[Rect]) -> Vec<Item> {
    let Some(side) = tiles.first().map(Rect::width) else { return Vec::new() };
    let (floor, fault) = (page.floor(), page.theme.fault);
    let count = (side / (SPACING * page.least_tile())).round().clamp(LINES[0], LINES[1]);
    let lines = tiles.iter().flat_map(|tile| {
        (0..2 * count as usize).flat_map(move |line| {
            let sum = (line as f64 + 0.5) * side / count;
            let (far, near) = (sum.min(side), (sum - side).max(0.0));
            marks::polyline([(tile.x0 + near, tile.y0 + far), (tile.x0 + far, tile.y0 + near)])
        })
    });
    let wash = (!fault.is_grey()).then(|| {
        let area: BezPath = tiles.iter().flat_map(|tile| tile.path_elements(TOLERANCE)).collect();
        Item::area(area, floor.mix(fault, WASH))
    });
    let width = (WIDTH * side).max(page.hairline().min(side / 12.0));
    let lines = Item::line(lines.collect::<BezPath>(), width, floor.mix(fault, WASH + INK));
    wash.into_iter().chain([lines]).collect()
}
