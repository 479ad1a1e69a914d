//! Rectangles of whole pixels.

use std::ops::Range;

/// The pixels from `left` and `top` up to, but not including, `right` and `bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PixelRect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl PixelRect {
    pub fn new(columns: Range<i32>, rows: Range<i32>) -> Self {
        Self { left: columns.start, top: rows.start, right: columns.end, bottom: rows.end }
    }

    /// The pixels that `rect` touches.
    pub fn covering(rect: kurbo::Rect) -> Self {
        let rect = rect.abs().expand();
        Self::new(rect.x0 as i32..rect.x1 as i32, rect.y0 as i32..rect.y1 as i32)
    }

    /// The smallest rectangle that holds all of `rects`.
    pub fn around(rects: impl IntoIterator<Item = Self>) -> Self {
        rects.into_iter().fold(Self::default(), Self::union)
    }

    pub fn width(self) -> usize {
        (self.right - self.left).max(0) as usize
    }

    pub fn height(self) -> usize {
        (self.bottom - self.top).max(0) as usize
    }

    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    pub fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    pub fn columns(self) -> Range<i32> {
        self.left..self.right
    }

    pub fn rows(self) -> Range<i32> {
        self.top..self.bottom
    }

    pub fn moved(self, [x, y]: [i32; 2]) -> Self {
        Self::new(self.left + x..self.right + x, self.top + y..self.bottom + y)
    }

    pub fn transformed(self, transform: kurbo::Affine) -> Self {
        if self.is_empty() {
            self
        } else {
            Self::covering(transform.transform_rect_bbox(self.to_rect()))
        }
    }

    pub fn intersect(self, other: Self) -> Self {
        Self::new(
            self.left.max(other.left)..self.right.min(other.right),
            self.top.max(other.top)..self.bottom.min(other.bottom),
        )
    }

    pub fn union(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self::new(
                self.left.min(other.left)..self.right.max(other.right),
                self.top.min(other.top)..self.bottom.max(other.bottom),
            ),
        }
    }

    /// Where `columns` of row `y` are in a row-major buffer of this rectangle.
    #[inline]
    pub fn span(self, y: i32, columns: Range<i32>) -> Range<usize> {
        let start = (y - self.top) as usize * self.width() + (columns.start - self.left) as usize;
        start..start + columns.len()
    }

    /// This rectangle cut into tiles of at most `width` × `height`, row by row.
    pub fn tiles(self, width: usize, height: usize) -> impl Iterator<Item = Self> {
        self.rows().step_by(height).flat_map(move |top| {
            self.columns().step_by(width).map(move |left| {
                Self::new(left..left + width as i32, top..top + height as i32).intersect(self)
            })
        })
    }

    /// This rectangle cut into bands of at most `height` rows.
    pub fn bands(self, height: usize) -> impl Iterator<Item = Self> {
        self.tiles(self.width().max(1), height)
    }

    pub fn to_rect(self) -> kurbo::Rect {
        kurbo::Rect::new(self.left.into(), self.top.into(), self.right.into(), self.bottom.into())
    }
}
