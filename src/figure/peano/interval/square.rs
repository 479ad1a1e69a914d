//! The rectangle of the interval view: the curve up to t, and the marked cells.

use kurbo::{Circle, Point, Rect, Shape, Vec2};

use super::Interval;
use super::bars::{ink_on, pale};
use super::point::LETTERS;
use crate::curve::{Curve, Fraction, Mark};
use crate::figure::peano::panel;
use crate::figure::peano::stage::{Ends, Stage};
use crate::layout::{Align, Block, Page, TextSize, TextStyle};
use crate::scene::Item;
use crate::scene::marks;

/// In units of text: room for a ring on the edge, and for the letters around a point.
const AXIS_GAP: f64 = 14.0;
const LEAST_SIDE: f64 = 110.0;

const OUTLINE: f64 = 2.0;
const DOT: f64 = 6.0;

/// In units of text: nested cells are outlined down to the first, and a cell under the second is
/// ringed, so that it can be found.
const SMALLEST_OUTLINE: f64 = 20.0;
const RINGED_CELL: f64 = 40.0;
const RING: f64 = 16.0;

/// Each nested cell adds this much of its colour.
const TINT: f64 = 0.14;

/// The curve is solid in cells of fewer pixels than this, which would hide the outlines.
const SMALLEST_CELL: f64 = 5.0;

/// A letter's centre is at least this many of its diameters from the point, across and up.
const LETTER_DISTANCE: f64 = 0.62;

pub(super) struct Square {
    ahead: Stage,
    drawn: Stage,
}

/// `area` on its panel, with 0, 1 and the name of each axis.
pub(super) fn with_axes<'a>(page: Page<'a>, curve: Curve, area: Block<'a>) -> Block<'a> {
    let panel = panel::framed(page, curve, area);
    let label = |text| page.text(text, page.muted(TextSize::NOTE));
    let least = if page.is_bare() { 0.0 } else { page.beside_text(LEAST_SIDE) };
    if page.is_bare() || panel.size.min_side() < least {
        return panel.centred_in((least, least));
    }
    let (size, gap) = (panel.size, page.beside_text(AXIS_GAP));
    let [across, up] = [["0", "x", "1"], ["1", "y", "0"]].map(|texts| texts.map(label));
    let [width, height] =
        [across.iter().map(|label| label.size.width).sum::<f64>(), 3.0 * up[0].size.height];
    let across = Block::row(across, (size.width - width) / 2.0, Align::Start);
    let up = Block::column(up, (size.height - height) / 2.0, Align::Centre);
    Block::row([up, Block::column([panel, across], gap, Align::Start)], gap, Align::Start)
}

impl Square {
    pub fn new(page: &Page<'_>, interval: &Interval, area: Rect) -> Self {
        let (inking, path) = (&interval.inking, interval.curve().path());
        let paler = inking.with_ramp(inking.ramp.map(|color| pale(color, page.backdrop())));
        let [ahead, drawn] = [&paler, inking].map(|inking| {
            Stage::line(page, inking, path, area)
                .solid_under(page, SMALLEST_CELL, None)
                .with_ends(Ends::None)
        });
        Self { ahead, drawn }
    }

    pub fn draw(&self, page: &Page<'_>, interval: &Interval, t: Option<Fraction>) -> Vec<Item> {
        let trace = &self.drawn.trace;
        let (cells, steps) = (trace.path().len() as f64, trace.end().index.max(1) as f64);
        // The pen is on the centre of a cell in the middle of its piece.
        let drawn =
            t.map(|t| self.drawn.up_to(((t.to_f64() * cells - 0.5) / steps).clamp(0.0, 1.0)));
        let marks = match interval.mark {
            Mark::At(marked) => self.nest(page, interval, t.unwrap_or(marked)),
            Mark::Point(x, y) => self.touching(page, interval.curve(), x, y),
        };
        [self.ahead.items(), drawn.unwrap_or_default(), marks].concat()
    }

    /// The cell of iteration `curve` that holds cell `index` of the last.
    fn cell(&self, curve: &Curve, index: u64) -> Rect {
        let path = self.drawn.trace.path();
        self.drawn.trace.block_rect(&path.block_at(index, path.size()[0] / curve.columns() as i64))
    }

    fn nest(&self, page: &Page<'_>, interval: &Interval, t: Fraction) -> Vec<Item> {
        let (index, trace) = (t.among(interval.curve().cell_count()).0, &self.drawn.trace);
        let cells: Vec<Rect> =
            interval.curves.iter().map(|curve| self.cell(curve, index)).collect();
        let shown = cells
            .iter()
            .filter(|cell| cell.size().min_side() >= page.beside_text(SMALLEST_OUTLINE));
        let (width, color) = (
            page.nearest_whole(page.beside_text(OUTLINE)),
            trace.pen().ramp.color(trace.share(index)),
        );
        let mut items: Vec<Item> =
            shown.clone().map(|cell| Item::area(cell.round(), color.faded(TINT))).collect();
        let mut shapes: Vec<_> = shown.map(|cell| cell.round().to_path(marks::TOLERANCE)).collect();
        let (cell, mut marker) = (cells[cells.len() - 1], Vec::new());
        if cell.size().min_side() < page.beside_text(RINGED_CELL) {
            let radius = cell.size().max_side().max(page.beside_text(RING));
            shapes.push(Circle::new(cell.center(), radius).to_path(marks::TOLERANCE));
            marker = dot(page, cell.center()).into();
        }
        for (width, color) in [(3.0 * width, page.backdrop()), (width, page.theme.text)] {
            items.extend(shapes.iter().map(|shape| Item::line(shape, width, color)));
        }
        items.extend(marker);
        items
    }

    fn touching(&self, page: &Page<'_>, curve: &Curve, x: Fraction, y: Fraction) -> Vec<Item> {
        let (trace, area) = (&self.drawn.trace, self.drawn.trace.area());
        let point =
            Point::new(area.x0 + x.to_f64() * area.width(), area.y1 - y.to_f64() * area.height());
        let indices = curve.marked(Mark::Point(x, y));
        let cells: Vec<[i64; 2]> = indices.iter().map(|index| trace.path().cell(*index)).collect();
        let (mut tints, mut badges) = (Vec::new(), Vec::new());
        for ((index, own), letter) in indices.iter().zip(&cells).zip(LETTERS) {
            let (cell, color) =
                (self.cell(curve, *index), trace.pen().ramp.color(trace.share(*index)));
            tints.push(Item::area(cell.round(), color.faded(2.0 * TINT)));
            let badge = page.badge(
                letter,
                TextStyle::bold(TextSize::NOTE, ink_on(page, color)),
                color,
                Some(page.backdrop()),
            );
            // Each letter lies on its own side of the point; a lone one goes above it.
            let side = |axis: usize| {
                cells.iter().map(|other| own[axis] - other[axis]).sum::<i64>().signum() as f64
            };
            let way =
                if cells.len() == 1 { Vec2::new(0.0, -1.0) } else { Vec2::new(side(0), -side(1)) };
            let least = (LETTER_DISTANCE * badge.size.width + page.beside_text(DOT) / 2.0)
                .max(cell.size().min_side() / 4.0);
            // Near an edge, the letters move in together.
            let reach = least + badge.size.min_side() / 4.0;
            let inside = |at: f64, from: f64, to: f64| {
                let margin = reach.min((to - from) / 2.0);
                at.max(from + margin).min(to - margin)
            };
            let centre =
                Point::new(inside(point.x, area.x0, area.x1), inside(point.y, area.y0, area.y1))
                    + way * least;
            badges.extend(
                (!page.is_bare()).then(|| badge.items_around(centre)).into_iter().flatten(),
            );
        }
        tints.into_iter().chain(dot(page, point)).chain(badges).collect()
    }
}

/// With a halo, against the curve's own ink.
fn dot(page: &Page<'_>, at: Point) -> [Item; 2] {
    let layers = [(DOT + OUTLINE, page.backdrop()), (DOT, page.theme.text)];
    layers.map(|(radius, color)| marks::disc(at, page.beside_text(radius), color))
}
