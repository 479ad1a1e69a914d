//! The rectangle of the interval view: the curve up to t, and the marked cells.

use kurbo::{Circle, Point, Rect, Shape, Vec2};

use super::Interval;
use super::bars::{ink_on, pale};
use super::point::LETTERS;
use crate::curve::{Curve, Fraction, Mark};
use crate::figure::layout::{Align, Block, Page, TextSize, TextStyle};
use crate::figure::marks;
use crate::figure::peano::panel;
use crate::figure::peano::stage::{Ends, Stage};
use crate::scene::{Item, Spot};

const AXIS_GAP: f64 = 8.0;
const OUTLINE: f64 = 2.0;
const DOT: f64 = 6.0;

/// Nested cells are outlined down to this many units. A ring stands for those that are smaller.
const SMALLEST_OUTLINE: f64 = 5.0;
const RING: f64 = 13.0;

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
    let label = |text| page.text(text, TextStyle::regular(TextSize::NOTE, page.theme.muted));
    if !page.is_full() || panel.size.min_side() < 4.0 * label("0").size.height {
        return panel;
    }
    let (size, gap) = (panel.size, page.px(AXIS_GAP));
    let [across, up] = [["0", "x", "1"], ["1", "y", "0"]].map(|texts| texts.map(label));
    let [width, height] =
        [across.iter().map(|label| label.size.width).sum::<f64>(), 3.0 * up[0].size.height];
    let across = Block::row(across, (size.width - width) / 2.0, Align::Start);
    let up = Block::column(up, (size.height - height) / 2.0, Align::Centre);
    Block::row([up, Block::column([panel, across], gap / 2.0, Align::Start)], gap, Align::Start)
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
        let shown = cells.iter().filter(|cell| cell.size().min_side() >= page.px(SMALLEST_OUTLINE));
        let (width, color) =
            (page.nearest_whole(page.px(OUTLINE)), trace.pen().ramp.color(trace.share(index)));
        let mut items: Vec<Item> =
            shown.clone().map(|cell| Item::area(cell.round(), color.faded(TINT))).collect();
        let mut shapes: Vec<_> = shown.map(|cell| cell.round().to_path(marks::TOLERANCE)).collect();
        if shapes.len() < cells.len() {
            let ring = Circle::new(trace.point_at(Spot::on(index)), page.px(RING));
            shapes.push(ring.to_path(marks::TOLERANCE));
        }
        for (width, color) in [(2.0 * width, page.backdrop()), (width, page.theme.text)] {
            items.extend(shapes.iter().map(|shape| Item::line(shape, width, color)));
        }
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
            let least = (LETTER_DISTANCE * badge.size.width + page.px(DOT) / 2.0)
                .max(cell.size().min_side() / 4.0);
            let inside = area.inset(-badge.size.min_side() / 4.0);
            let Point { x, y } = point + way * least;
            let centre =
                Point::new(x.max(inside.x0).min(inside.x1), y.max(inside.y0).min(inside.y1));
            badges.extend(
                page.has_labels().then(|| badge.items_around(centre)).into_iter().flatten(),
            );
        }
        let dot = [(DOT + OUTLINE, page.backdrop()), (DOT, page.theme.text)];
        tints
            .into_iter()
            .chain(badges)
            .chain(dot.map(|(radius, color)| marks::disc(point, page.px(radius), color)))
            .collect()
    }
}
