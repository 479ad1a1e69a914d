//! From shapes on a unit tile to items in pixels.

use kurbo::{Affine, BezPath, Shape};

use crate::color::Color;
use crate::layout::Page;
use crate::scene::Item;
use crate::scene::marks::TOLERANCE;
use crate::style::Theme;

/// How far a curve may stray from its true shape, in tiles.
pub(super) const UNIT_TOLERANCE: f64 = 0.001;

/// On a tile of fewer pixels than this, the cat loses its nose and a box its brace.
pub(super) const DETAILED_TILE: f64 = 24.0;

/// Detail that is widened to show on a small tile grows at most this many times.
pub(super) const MOST_WIDENING: f64 = 2.0;

pub(super) struct Brush<'a> {
    pub theme: &'a Theme,
    tile: f64,
    /// How many pixels count as one.
    snap_px: f64,
    /// One such pixel, in tiles.
    pub pixel: f64,
}

impl<'a> Brush<'a> {
    pub fn new(page: &Page<'a>, tile: f64) -> Self {
        Self { theme: page.theme, tile, snap_px: page.snap_px, pixel: page.snap_px / tile }
    }

    pub fn area(&self, shape: impl Shape, color: Color) -> Item {
        Item::area(self.scaled(shape), color)
    }

    /// No line is thinner than a pixel.
    pub fn line(&self, shape: impl Shape, width: f64, color: Color) -> Item {
        Item::line(self.scaled(shape), width.max(self.pixel) * self.tile, color)
    }

    fn scaled(&self, shape: impl Shape) -> BezPath {
        Affine::scale(self.tile) * shape.into_path(TOLERANCE / self.tile)
    }

    pub fn tile_is_at_least(&self, pixels: f64) -> bool {
        self.tile >= pixels * self.snap_px
    }

    pub fn on_pixels(&self, length: f64) -> f64 {
        (length / self.pixel).round() * self.pixel
    }

    /// `length`, widened towards this many `pixels` if it is less.
    pub fn widened(&self, length: f64, pixels: f64) -> f64 {
        (pixels * self.pixel).clamp(length, MOST_WIDENING * length)
    }
}

/// `shape` and its mirror image across the middle of the tile.
pub(super) fn paired(shape: impl Shape) -> BezPath {
    let mut both = shape.into_path(UNIT_TOLERANCE);
    both.extend((Affine::translate((1.0, 0.0)) * Affine::FLIP_X * &both).reverse_subpaths());
    both
}
