//! How a curve is stroked, and the markers on its ends.

use kurbo::{Point, Rect, Size, Vec2};

use crate::color::Color;
use crate::lattice::LatticePath;
use crate::layout::Page;
use crate::scene::marks;
use crate::scene::{Item, Pen, Ramp, Spot, Trace};

/// A corner's radius, in cells.
const CORNER_RADIUS: f64 = 0.28;

/// The default stroke, in cells: `COARSEST_STROKE` on a grid with `COARSEST_SIDE` cells to a side,
/// growing by the power `STROKE_GROWTH` of that number, up to `WIDEST_STROKE`.
const COARSEST_SIDE: f64 = 3.0;
const COARSEST_STROKE: f64 = 0.085;
const STROKE_GROWTH: f64 = 0.56;
const WIDEST_STROKE: f64 = 1.0 / 3.0;

/// A default stroke is this many pixels at least, unless that is over half a cell.
const THINNEST_STROKE: f64 = 1.5;

/// In cells of this many pixels, gaps that differ by one look the same.
const SMALLEST_UNEVEN_CELL: f64 = 20.0;

/// The markers, in strokes. They are sized for a stroke of at least `SMALLEST_MARKER` units.
const DOT_RADIUS: f64 = 1.15;
const ARROW_LENGTH: f64 = 3.0;
const SMALLEST_MARKER: f64 = 4.0;

/// Markers on a thinner line than the default are sized for at most this many times its width.
const MOST_MARKER_GAIN: f64 = 1.2;

/// How the curve turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Corners {
    /// Rounded corners and ends.
    #[default]
    Round,
    /// Mitre joins and square caps.
    Sharp,
}

#[derive(Clone)]
pub(super) struct Inking {
    pub ramp: Ramp,
    stroke: Option<f64>,
    /// Scales the default stroke.
    weight: f64,
    corners: Corners,
}

impl Inking {
    pub fn new(colors: &[Color], stroke: Option<f64>, corners: Corners) -> Self {
        Self { ramp: Ramp::through(colors), stroke, weight: 1.0, corners }
    }

    pub fn thinned(&self, weight: f64) -> Self {
        Self { weight, ..self.clone() }
    }

    pub fn with_ramp(&self, ramp: Ramp) -> Self {
        Self { ramp, ..self.clone() }
    }

    /// The whole of `path` in `area`. A default line on a panel is a whole number of pixels wide,
    /// and lies on whole pixels where that leaves the spacing looking even.
    pub fn trace(&self, page: &Page<'_>, path: LatticePath, area: Rect) -> Trace {
        let (cell, snap_px) = (cell_side(&path, area), page.snap_px);
        let usual = self.weight * default_stroke(&path, cell, snap_px);
        let is_rounded = self.stroke.is_none() && !page.is_bare() && usual >= snap_px;
        let width = match self.stroke {
            Some(stroke) => stroke * cell,
            None if is_rounded => page.nearest_whole(usual),
            None => usual,
        };
        let has_whole_cells = area.size() == in_cells(&path) * cell.round();
        let is_crisp = is_rounded && (has_whole_cells || cell >= SMALLEST_UNEVEN_CELL);
        let radius = (self.corners == Corners::Round).then_some(CORNER_RADIUS * cell);
        Trace::new(path, area, Pen { width, radius, ramp: self.ramp.clone(), is_crisp })
    }
}

pub(super) fn in_cells(path: &LatticePath) -> Size {
    Size::new(path.size()[0] as f64, path.size()[1] as f64)
}

pub(super) fn cell_side(path: &LatticePath, area: Rect) -> f64 {
    (area.width() / in_cells(path).width).min(area.height() / in_cells(path).height)
}

pub(super) fn color_at(trace: &Trace, spot: Spot) -> Color {
    trace.pen().ramp.color(trace.share_at(spot))
}

fn default_stroke(path: &LatticePath, cell: f64, snap_px: f64) -> f64 {
    let fineness = (path.len() as f64).sqrt() / COARSEST_SIDE;
    let share = (COARSEST_STROKE * fineness.powf(STROKE_GROWTH)).min(WIDEST_STROKE);
    (share * cell).max((THINNEST_STROKE * snap_px).min(cell / 2.0))
}

/// The dot where a line starts and the arrowhead where it ends.
#[derive(Clone, Copy)]
pub(super) struct Markers {
    /// The stroke that they are sized for.
    pub stroke: f64,
}

impl Markers {
    pub fn of(page: &Page<'_>, trace: &Trace) -> Self {
        let usual = default_stroke(trace.path(), trace.cell_side(), page.snap_px);
        Self {
            stroke: usual.min(MOST_MARKER_GAIN * trace.pen().width).max(page.px(SMALLEST_MARKER)),
        }
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self { stroke: self.stroke * factor }
    }

    pub fn dot(self, at: Point, color: Color) -> Item {
        marks::disc(at, DOT_RADIUS * self.stroke, color)
    }

    pub fn arrow(self, at: Point, heading: Vec2, color: Color) -> Item {
        marks::arrowhead(at, heading, ARROW_LENGTH * self.stroke, color)
    }

    pub fn start_of(self, trace: &Trace) -> Item {
        self.dot(trace.point_at(trace.start()), color_at(trace, trace.start()))
    }

    /// A line that is a single point has no end of its own.
    pub fn end_of(self, trace: &Trace) -> Option<Item> {
        let ((at, heading), color) = (trace.tip(), color_at(trace, trace.end()));
        (trace.end() > trace.start()).then(|| self.arrow(at, heading, color))
    }
}
