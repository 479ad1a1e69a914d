//! A pattern as tiles, in any pose.

use std::f64::consts::{FRAC_PI_2, PI};

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape, Vec2};

use crate::color::Color;
use crate::layout::{Needs, Page};
use crate::scene::marks::TOLERANCE;
use crate::scene::{Cells, Item};
use crate::style::Theme;
use crate::transform::{Pattern, Symmetry};

/// In cells.
const GAP: f64 = 0.08;
const RADIUS: f64 = 0.09;
const WIDEST_OUTLINE: f64 = 0.125;

/// In gaps: a large cell is rounded no more than this.
const LARGEST_RADIUS: f64 = 1.5;

/// In units.
const WIDEST_GAP: f64 = 10.0;
const FINE_LINE: f64 = 1.3;

/// Cells smaller than this many fine lines have no gaps or outlines, and their marks fill them.
const SMALLEST_TILE: f64 = 6.5;

/// A flipping pattern is seen from this many of its own sides away.
const VIEWING_DISTANCE: f64 = 3.5;

/// The thinnest line that carries meaning. Like text, it stays legible in a small picture.
pub(super) fn fine_line(page: &Page<'_>) -> f64 {
    page.beside_text(FINE_LINE).max(page.hairline())
}

/// The side that a pattern of `size` cells needs. In least tiles, it has three and each cell about
/// a third; it is easy to read if it grows by the root of its cells, and each has a half.
pub(super) fn pattern_needs(page: &Page<'_>, size: usize) -> Needs {
    let (cells, tile) = (size as f64, page.least_tile());
    let easy = tile * (1.8 * cells.max(4.0).sqrt()).max(0.5 * cells);
    Needs { easy, ..Needs::new("patterns", tile * (0.3 * cells).max(3.0)) }
}

/// Every (row, column) of a pattern.
pub(super) fn cells(size: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..size).flat_map(move |row| (0..size).map(move |column| (row, column)))
}

/// A flip about the vertical axis, then a clockwise turn; both in radians.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Pose {
    pub flip: f64,
    pub turn: f64,
}

impl Pose {
    pub fn of(symmetry: Symmetry) -> Self {
        Self {
            flip: if symmetry.mirrors() { PI } else { 0.0 },
            turn: f64::from(symmetry.quarter_turns()) * FRAC_PI_2,
        }
    }
}

/// The measures of a pattern, around its centre.
#[derive(Clone)]
pub(super) struct Tiles {
    size: usize,
    pub pitch: f64,
    /// Zero when the cells are too small for gaps, outlines or crosses.
    pub gap: f64,
    pub outline: f64,
    pub fine_line: f64,
    pub theme: Theme,
}

impl Tiles {
    /// For a pattern of `size` cells that is at most `side` pixels wide.
    pub fn new(page: &Page<'_>, size: usize, side: f64) -> Self {
        let exact = side / (size as f64 - GAP);
        let (pitch, gap) = match exact >= SMALLEST_TILE * fine_line(page) {
            true => (page.whole(exact), page.nearest_whole((GAP * exact).min(page.px(WIDEST_GAP)))),
            false => (side / size as f64, 0.0),
        };
        Self {
            size,
            pitch,
            gap,
            outline: page.hairline().min(WIDEST_OUTLINE * pitch),
            fine_line: fine_line(page),
            theme: page.theme.clone(),
        }
    }

    pub fn side(&self) -> f64 {
        self.size as f64 * self.pitch - self.gap
    }

    pub fn cell(&self, (row, column): (usize, usize)) -> Rect {
        let corner = Point::new(column as f64, row as f64).to_vec2() * self.pitch
            - Vec2::new(1.0, 1.0) * self.side() / 2.0;
        Rect::from_origin_size(corner.to_point(), (self.pitch - self.gap, self.pitch - self.gap))
    }

    /// `path` posed, with its origin at `centre`.
    fn posed(&self, mut path: BezPath, centre: Point, pose: Pose) -> BezPath {
        let placement = Affine::translate(centre.to_vec2()) * Affine::rotate(pose.turn);
        let (sin, cos) = pose.flip.sin_cos();
        let depth = |x: f64| VIEWING_DISTANCE * self.side() + x * sin;
        let place = |point: &mut Point| {
            // The nearest edge keeps its height, so its top corner follows the dot's straight trail.
            let nearness = depth(-self.side() / 2.0) / depth(point.x);
            *point = placement * Point::new(point.x * cos * nearness, point.y * nearness);
        };
        for element in path.elements_mut() {
            match element {
                PathEl::MoveTo(a) | PathEl::LineTo(a) => place(a),
                PathEl::QuadTo(a, b) => [a, b].into_iter().for_each(place),
                PathEl::CurveTo(a, b, c) => [a, b, c].into_iter().for_each(place),
                PathEl::ClosePath => {}
            }
        }
        path
    }

    /// Tiles for `cells`, each smaller by `inset` on every side.
    pub fn outlines(&self, cells: impl Iterator<Item = (usize, usize)>, inset: f64) -> BezPath {
        if self.gap == 0.0 {
            return self.gapless(cells, Point::ZERO).outline();
        }
        let radius = (RADIUS * self.pitch).min(LARGEST_RADIUS * self.gap) - inset;
        let tile = |cell| self.cell(cell).inset(-inset).to_rounded_rect(radius.max(0.0));
        cells.flat_map(|cell| tile(cell).path_elements(TOLERANCE)).collect()
    }

    /// Tiles without gaps, upright around `centre`.
    pub fn gapless(&self, cells: impl Iterator<Item = (usize, usize)>, centre: Point) -> Cells {
        let corner = centre + self.cell((0, 0)).origin().to_vec2();
        Cells::new(cells, Affine::scale(self.pitch).then_translate(corner.to_vec2()))
    }

    /// A blank cell in the panel's own colour has only its outline to show, so that is stronger.
    fn edge_color(&self) -> Color {
        let theme = &self.theme;
        if theme.blank_cell == theme.panel { theme.wall } else { theme.hairline }
    }

    pub fn draw(&self, pattern: &Pattern, centre: Point, pose: Pose) -> Vec<Item> {
        let those = |inked: bool| {
            cells(self.size).filter(move |(row, column)| pattern.is_inked(*row, *column) == inked)
        };
        let (edge, blank) = if self.gap == 0.0 {
            let whole = Rect::from_center_size(Point::ZERO, (self.side(), self.side()));
            (whole.inset(self.outline.max(1.0)).into_path(TOLERANCE), whole.into_path(TOLERANCE))
        } else {
            (self.outlines(those(false), 0.0), self.outlines(those(false), self.outline))
        };
        let posed = |(path, color): (BezPath, Color)| {
            (!path.is_empty()).then(|| Item::area(self.posed(path, centre, pose), color))
        };
        let ink = match self.gap == 0.0 && pose == Pose::default() {
            true => Some(Item::cells(self.gapless(those(true), centre), self.theme.inked_cell)),
            false => posed((self.outlines(those(true), 0.0), self.theme.inked_cell)),
        };
        let [edge, blank] = [(edge, self.edge_color()), (blank, self.theme.blank_cell)].map(posed);
        [edge, blank, ink].into_iter().flatten().collect()
    }
}
