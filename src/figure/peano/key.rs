//! The key to a curve's colours and markers.

use kurbo::{Line, Rect, Vec2};

use super::inking::Markers;
use crate::lattice::LatticePath;
use crate::layout::{Align, Block, Page, TextSize};
use crate::scene::{Item, Pen, Ramp, Trace};

const STROKE: f64 = 4.0;
const MARKER: f64 = 5.6;
const HEIGHT: f64 = 24.0;
const GAP: f64 = 14.0;
const LENGTH: f64 = 200.0;

/// "start", a line in the curve's colours, and "end".
pub(super) fn direction<'a>(page: Page<'a>, ramp: &'a Ramp) -> Block<'a> {
    let word = |text: &str| page.text(text, page.muted(TextSize::LABEL));
    let [start, end] = [page.words.peano.start, page.words.peano.end].map(word);
    let gap = page.beside_text(GAP);
    let room = page.width - start.size.width - end.size.width - 2.0 * gap;
    let length = room.min(page.beside_text(LENGTH)).max(page.beside_text(HEIGHT));
    let size = (length, page.whole(page.beside_text(HEIGHT)));
    let line = Block::drawing(size, move |rect| sample(&page, ramp, rect));
    Block::row([start, line, end], gap, Align::Centre)
}

/// A straight curve across `rect`, with its markers.
fn sample(page: &Page<'_>, ramp: &Ramp, rect: Rect) -> [Item; 3] {
    let markers = Markers { stroke: page.beside_text(MARKER) };
    let (left, right) = (rect.x0 + markers.stroke, rect.x1 - 2.0 * markers.stroke);
    let line = Line::new((left, rect.center().y), (right, rect.center().y));
    // A path of two cells has its vertices a quarter of the way in from either side.
    let area =
        Rect::from_points(line.p0, line.p1).inflate(line.length() / 2.0, rect.height() / 2.0);
    let width = page.beside_text(STROKE);
    let pen = Pen { width, radius: Some(0.0), ramp: ramp.clone(), is_crisp: false };
    [
        Trace::new(LatticePath::grid([2, 1]), area, pen).into(),
        markers.dot(line.p0, ramp.color(0.0)),
        markers.arrow(line.p1, Vec2::new(1.0, 0.0), ramp.color(1.0)),
    ]
}
