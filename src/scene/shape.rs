//! Areas, lines and labels.

use std::sync::{Arc, OnceLock};

use kurbo::{Affine, BezPath, Point, Rect, Vec2};

use super::{Cells, Item, PixelRect, Stencil, TextRun, UNITS_PER_EM};
use crate::color::Color;

/// How far a curve may stray from its true shape, in pixels.
const TOLERANCE: f64 = 0.02;

/// A shape is rasterised in tiles of this size, on a grid anchored at its own corner. The
/// rasteriser's pixels depend on where a shape is cut, so the cuts must never move.
const TILE: [i32; 2] = [2048, 128];

/// Whether a path from `from` to `to` changes direction at `corner`, other than by turning back.
pub(crate) fn turns_at(from: Point, corner: Point, to: Point) -> bool {
    /// Two steps whose cross product is under this lie in one line.
    const IN_LINE: f64 = 1e-9;
    (corner - from).cross(to - corner).abs() > IN_LINE
}

/// The arc that rounds a right-angled `corner`.
pub(crate) fn quarter_circle(from: Point, corner: Point, to: Point) -> kurbo::PathSeg {
    /// The length of a cubic's handles, in radii, that fits best.
    const HANDLE: f64 = 0.552_284_75;
    kurbo::CubicBez::new(from, from.lerp(corner, HANDLE), to.lerp(corner, HANDLE), to).into()
}

/// A line of text in place.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Label {
    pub run: Arc<TextRun>,
    /// The left end of the baseline.
    pub origin: Point,
    /// The em size in pixels.
    pub size: f64,
}

impl Label {
    /// From font units to pixels.
    pub fn placement(&self) -> Affine {
        Affine::translate(self.origin.to_vec2()) * Affine::scale(self.size / UNITS_PER_EM)
    }

    pub fn outline(&self) -> BezPath {
        let mut path = BezPath::new();
        for (glyph, [x, y]) in &self.run.glyphs {
            let shift = Affine::translate(Vec2::new((*x).into(), (*y).into()));
            path.extend(self.placement() * shift * glyph.outline());
        }
        path
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Geometry {
    /// Filled by the non-zero rule.
    Area(BezPath),
    /// Stroked with round caps and joins.
    Line {
        path: BezPath,
        width: f64,
    },
    Text(Label),
    Cells(Cells),
}

/// A geometry, with room for its coverage once that has been worked out.
#[derive(Debug)]
pub(crate) struct Shape {
    geometry: Geometry,
    /// The identity, except in a flattened group.
    pub transform: Affine,
    bounds: PixelRect,
    stencils: Vec<OnceLock<Arc<Stencil>>>,
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        (self.bounds, self.transform) == (other.bounds, other.transform)
            && self.geometry == other.geometry
    }
}

impl Shape {
    fn new(geometry: Geometry) -> Arc<Self> {
        let extent = |path: &BezPath, margin: f64| match path.is_empty() {
            true => Rect::ZERO,
            false => path.control_box().inflate(margin, margin),
        };
        let bounds = PixelRect::covering(match &geometry {
            Geometry::Area(path) => extent(path, 0.0),
            Geometry::Line { path, width } => extent(path, width / 2.0),
            Geometry::Text(label) => extent(&label.outline(), 0.0),
            Geometry::Cells(cells) => cells.extent(),
        });
        Self::within(bounds, geometry, Affine::IDENTITY)
    }

    fn within(bounds: PixelRect, geometry: Geometry, transform: Affine) -> Arc<Self> {
        let tiles = bounds.tiles(TILE[0] as usize, TILE[1] as usize);
        Arc::new(Self {
            geometry,
            transform,
            bounds,
            stencils: tiles.map(|_| OnceLock::new()).collect(),
        })
    }

    pub(super) fn transformed(&self, transform: Affine) -> Arc<Self> {
        Self::within(
            self.bounds.transformed(transform),
            self.geometry.clone(),
            transform * self.transform,
        )
    }

    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// About how much memory it takes before it is rasterised.
    pub fn bytes(&self) -> usize {
        let outline = match &self.geometry {
            Geometry::Area(path) | Geometry::Line { path, .. } => size_of_val(path.elements()),
            Geometry::Text(_) => 0,
            Geometry::Cells(cells) => cells.bytes(),
        };
        size_of::<Self>() + outline
    }

    pub fn bounds(&self) -> PixelRect {
        self.bounds
    }

    /// The tiles that meet `region`, each with the slot for its stencil.
    pub fn tiles_in(
        &self,
        region: PixelRect,
    ) -> impl Iterator<Item = (PixelRect, &OnceLock<Arc<Stencil>>)> {
        let bounds = self.bounds;
        let wanted = region.intersect(bounds).moved([-bounds.left, -bounds.top]);
        let across = bounds.width().div_ceil(TILE[0] as usize);
        let rows = match wanted.is_empty() {
            true => 0..0,
            false => wanted.top / TILE[1]..(wanted.bottom - 1) / TILE[1] + 1,
        };
        rows.flat_map(move |row| {
            (wanted.left / TILE[0]..=(wanted.right - 1) / TILE[0]).map(move |column| {
                let corner = [bounds.left + column * TILE[0], bounds.top + row * TILE[1]];
                let tile = PixelRect::new(0..TILE[0], 0..TILE[1]).moved(corner).intersect(bounds);
                (tile, &self.stencils[row as usize * across + column as usize])
            })
        })
    }
}

/// A path that has grown may hold twice the memory that it needs.
fn trimmed(shape: impl kurbo::Shape) -> BezPath {
    let mut elements = shape.into_path(TOLERANCE).into_elements();
    elements.shrink_to_fit();
    BezPath::from_vec(elements)
}

impl Item {
    pub fn area(shape: impl kurbo::Shape, color: Color) -> Self {
        Self::Fill(Shape::new(Geometry::Area(trimmed(shape))), color)
    }

    pub fn line(shape: impl kurbo::Shape, width: f64, color: Color) -> Self {
        Self::Fill(Shape::new(Geometry::Line { path: trimmed(shape), width }), color)
    }

    pub fn cells(cells: Cells, color: Color) -> Self {
        Self::Fill(Shape::new(Geometry::Cells(cells)), color)
    }

    pub fn text(label: Label, color: Color) -> Self {
        Self::Fill(Shape::new(Geometry::Text(label)), color)
    }
}
