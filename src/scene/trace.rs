//! Part of a lattice path, stroked. Its vertices are computed on demand, and never all held at once.

use std::ops::Range;

use kurbo::{Point, Rect};

use super::{PixelRect, Ramp};
use crate::lattice::{Block, LatticePath};

/// Lengths this close, in pixels, differ only by rounding.
const SLACK: f64 = 1e-6;

/// A place along a path: `fraction` of the way from cell `index` to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(crate) struct Spot {
    pub index: u64,
    pub fraction: f64,
}

impl Spot {
    pub fn on(index: u64) -> Self {
        Self { index, fraction: 0.0 }
    }

    /// The place `steps` from the start of a path.
    pub fn after(steps: f64) -> Self {
        Self { index: steps as u64, fraction: steps.max(0.0).fract() }
    }

    /// The place `share` of the way along `path`, from 0 to 1. Between the ends it is never exactly
    /// on a cell, so a moving pen keeps to rounded corners.
    pub fn along(path: &LatticePath, share: f64) -> Self {
        let last = path.len() - 1;
        let steps = share * last as f64;
        match steps as u64 {
            index if index >= last || share >= 1.0 => Self::on(last),
            _ if share <= 0.0 => Self::on(0),
            index => Self { index, fraction: steps.fract().max(f64::EPSILON) },
        }
    }
}

/// How a path is stroked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pen {
    /// At most the shorter side of a cell.
    pub width: f64,
    /// The radius of the centre line at corners, under half a step, with round caps. `None`
    /// gives mitre joins and square caps.
    pub radius: Option<f64>,
    /// Colours by the place along the whole path, whatever part of it shows.
    pub ramp: Ramp,
    /// Whether each line moves by up to half a pixel, to put its edges on pixel edges.
    pub is_crisp: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trace {
    path: LatticePath,
    area: Rect,
    pen: Pen,
    start: Spot,
    end: Spot,
    spread: f64,
    bounds: PixelRect,
}

impl Trace {
    /// The whole of `path`, with its cells filling `area`.
    pub fn new(path: LatticePath, area: Rect, pen: Pen) -> Self {
        let (start, end) = (Spot::on(0), Spot::on(path.len() - 1));
        Self { path, area, pen, start, end, spread: 1.0, bounds: PixelRect::covering(area) }
    }

    /// Starts at `start`, which should not lie inside a rounded corner.
    pub fn starting_at(self, start: Spot) -> Self {
        Self { start, ..self }.bounded()
    }

    pub fn ending_at(self, end: Spot) -> Self {
        Self { end, ..self }.bounded()
    }

    /// With bounds around the cells that show, and the pixel by which a crisp line may move.
    fn bounded(self) -> Self {
        let shown = self.start.index..self.end.index + 1 + u64::from(self.end.fraction > 0.0);
        let rects = self.path.cover(&shown).into_iter().map(|block| self.block_rect(&block));
        let bounds =
            PixelRect::around(rects.map(|rect| PixelRect::covering(rect.inflate(1.0, 1.0))));
        Self { bounds: bounds.intersect(PixelRect::covering(self.area)), ..self }
    }

    /// Draws the children of each coarser cell towards its centre: 1 leaves the path as it is, and 0
    /// gives the coarser path that it refines.
    pub fn with_spread(self, spread: f64) -> Self {
        Self { spread, bounds: PixelRect::covering(self.area), ..self }
    }

    pub fn with_pen(self, pen: Pen) -> Self {
        Self { pen, ..self }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn path(&self) -> &LatticePath {
        &self.path
    }

    pub fn pen(&self) -> &Pen {
        &self.pen
    }

    pub fn start(&self) -> Spot {
        self.start
    }

    pub fn end(&self) -> Spot {
        self.end
    }

    /// Whether the two differ at most in the part of their path that they show.
    pub fn is_stretch_of_same_line(&self, other: &Self) -> bool {
        let alike = self.path == other.path && self.area == other.area && self.pen == other.pen;
        alike && !self.is_clustered() && !other.is_clustered()
    }

    pub fn is_clustered(&self) -> bool {
        self.spread < 1.0
    }

    pub fn bounds(&self) -> PixelRect {
        self.bounds
    }

    /// A cell's width and height.
    pub fn pitch(&self) -> [f64; 2] {
        let [columns, rows] = self.path.size();
        [self.area.width() / columns as f64, self.area.height() / rows as f64]
    }

    /// A cell's shorter side.
    pub fn cell_side(&self) -> f64 {
        self.pitch()[0].min(self.pitch()[1])
    }

    /// Whether neighbouring lines overlap, as they do in a tight cluster.
    pub fn is_crowded(&self) -> bool {
        self.is_clustered() && self.cell_side() * self.spread < self.pen.width + 1.0
    }

    /// The narrowest cell, in pixels, in which this trace is drawn as a line.
    ///
    /// Lines make moiré patterns below two pixels a cell. Sharp corners promise exact
    /// coverage, so they keep their lines down to one.
    pub fn finest_cell(&self) -> f64 {
        if self.pen.radius.is_some() { 2.0 } else { 1.0 }
    }

    /// Whether pixels show the trace as an even tone instead of a line.
    pub fn is_tone(&self) -> bool {
        self.cell_side() < self.finest_cell() - SLACK
    }

    /// The x (axis 0) or y (axis 1) of the centres of a column or row.
    #[inline]
    pub fn centre_line(&self, axis: usize, cell: i64) -> f64 {
        let mut place = cell as f64;
        if self.is_clustered() {
            let radix = self.path.radix();
            place -= (1.0 - self.spread) * ((cell % radix) as f64 - (radix - 1) as f64 / 2.0);
        }
        let (centre, half) = (self.edge(axis, place + 0.5), self.pen.width / 2.0);
        // The slack makes every exact half round up, so that an even grid stays even.
        if self.pen.is_crisp { (centre - half + SLACK).round() + half } else { centre }
    }

    /// The x or y that lies `cells` from the left or from the bottom.
    #[inline]
    fn edge(&self, axis: usize, cells: f64) -> f64 {
        let share = cells / self.path.size()[axis] as f64;
        match axis {
            0 => self.area.x0 + share * self.area.width(),
            _ => self.area.y1 - share * self.area.height(),
        }
    }

    pub fn centre(&self, [x, y]: [i64; 2]) -> Point {
        Point::new(self.centre_line(0, x), self.centre_line(1, y))
    }

    /// The bottom left corner of a cell.
    pub fn corner(&self, [x, y]: [i64; 2]) -> Point {
        Point::new(self.edge(0, x as f64), self.edge(1, y as f64))
    }

    pub fn block_rect(&self, block: &Block) -> Rect {
        let (x, y) = (block.extent(0), block.extent(1));
        Rect::from_points(self.corner([x.start, y.end]), self.corner([x.end, y.start]))
    }

    /// The cells under `region`, and a ring around them whose joins lead into it.
    pub fn window(&self, region: PixelRect) -> [Range<i64>; 2] {
        let rect = region.to_rect();
        let from_origin = [
            (rect.x0 - self.area.x0, rect.x1 - self.area.x0),
            (self.area.y1 - rect.y1, self.area.y1 - rect.y0),
        ];
        let unit = if self.is_clustered() { self.path.radix() } else { 1 };
        std::array::from_fn(|axis| {
            let ((low, high), pitch) = (from_origin[axis], self.pitch()[axis] * unit as f64);
            let first = ((low / pitch).floor() as i64 - 1) * unit;
            let end = ((high / pitch).ceil() as i64 + 1) * unit;
            first.max(0)..end.min(self.path.size()[axis])
        })
    }

    /// How far along the ramp cell `index` is. A cluster starts out in its parent's colour.
    #[inline]
    pub fn share(&self, index: u64) -> f64 {
        let share_of = |index: u64, len: u64| index as f64 / (len - 1).max(1) as f64;
        let own = share_of(index, self.path.len());
        if !self.is_clustered() {
            return own;
        }
        let cluster = self.path.radix().pow(2) as u64;
        let parent = share_of(index / cluster, self.path.len() / cluster);
        parent + (own - parent) * self.spread
    }

    pub fn share_at(&self, spot: Spot) -> f64 {
        let here = self.share(spot.index);
        here + (self.share(spot.index.saturating_add(1)) - here) * spot.fraction
    }

    /// Where `spot` is, as if corners were sharp.
    pub fn point_at(&self, spot: Spot) -> Point {
        let here = self.centre(self.path.cell(spot.index));
        here.lerp(self.centre(self.path.cell(spot.index.saturating_add(1))), spot.fraction)
    }
}
