//! The key to a curve's colours and markers.

use kurbo::{Line, Point, Vec2};

use super::inking::Markers;
use crate::figure::layout::{Align, Block, Page, Type, TypeSize};
use crate::lattice::LatticePath;
use crate::scene::{Item, Pen, Ramp, Trace};

const STROKE: f64 = 4.0;
const MARKER: f64 = 5.6;
const HEIGHT: f64 = 24.0;
const GAP: f64 = 14.0;

/// "start", a line `length` units long in the curve's colours, and "end".
pub(super) fn direction<'a>(page: Page<'a>, ramp: &'a Ramp, length: f64) -> Block<'a> {
    let line = Block::drawing(
        (page.beside_text(length), page.whole(page.beside_text(HEIGHT))),
        move |rect| {
            let markers = Markers { stroke: page.beside_text(MARKER) };
            let (y, width) = (rect.center().y, page.beside_text(STROKE));
            let line = Line::new(
                Point::new(rect.x0 + markers.stroke, y),
                Point::new(rect.x1 - 2.0 * markers.stroke, y),
            );
            // A path of two cells has its vertices a quarter of the way in from either side.
            let area = kurbo::Rect::from_points(line.p0, line.p1)
                .inflate(line.length() / 2.0, rect.height() / 2.0);
            let trace = Trace::new(
                LatticePath::grid([2, 1]),
                area,
                Pen { width, radius: Some(0.0), ramp: ramp.clone(), is_crisp: false },
            );
            let ends = [
                markers.dot(line.p0, ramp.color(0.0)),
                markers.arrow(line.p1, Vec2::new(1.0, 0.0), ramp.color(1.0)),
            ];
            [Item::from(trace)].into_iter().chain(ends)
        },
    );
    let word = |text: &str| page.text(text, Type::regular(TypeSize::LABEL, page.theme.muted));
    Block::row(
        [word(page.words.peano.start), line, word(page.words.peano.end)],
        page.beside_text(GAP),
        Align::Centre,
    )
}
