//! An animation as the pixels that each frame repaints.

use crate::scene::PixelRect;

/// A repainted rectangle, in an encoder's own kind of pixel.
pub(super) struct Patch<T> {
    pub rect: PixelRect,
    pub new: Vec<T>,
    /// What the screen showed there before; filled in by [`Screen::remember`].
    pub old: Vec<T>,
}

impl<T: PartialEq> Patch<T> {
    /// The smallest rectangle around the pixels for which `test(old, new)` holds, among those
    /// that changed.
    pub fn bounds_where(&self, test: impl Fn(&T, &T) -> bool) -> PixelRect {
        let width = self.rect.width();
        let rows = self.rect.rows().zip(self.old.chunks(width).zip(self.new.chunks(width)));
        PixelRect::around(rows.filter(|(_, (old, new))| old != new).filter_map(
            |(y, (old, new))| {
                let holds = |(old, new): (&T, &T)| old != new && test(old, new);
                let first = old.iter().zip(new).position(holds)? as i32;
                let last = old.iter().zip(new).rposition(holds)? as i32;
                Some(PixelRect::new(first..last + 1, y..y + 1).moved([self.rect.left, 0]))
            },
        ))
    }
}

/// The smallest rectangle around all that `patches` changed.
pub(super) fn changed<T: PartialEq>(patches: &[Patch<T>]) -> PixelRect {
    PixelRect::around(patches.iter().map(|patch| patch.bounds_where(|_, _| true)))
}

/// A stored frame may not be empty, so one that changes nothing covers a pixel.
pub(super) fn never_empty(rect: PixelRect) -> PixelRect {
    if rect.is_empty() { PixelRect::new(0..1, 0..1) } else { rect }
}

/// What a viewer shows.
pub(super) struct Screen<T> {
    pub rect: PixelRect,
    pub pixels: Vec<T>,
}

impl<T: Copy> Screen<T> {
    pub fn new(rect: PixelRect, blank: T) -> Self {
        Self { rect, pixels: vec![blank; rect.area()] }
    }

    /// Notes in each patch what it is about to cover.
    pub fn remember(&self, patches: &mut [Patch<T>]) {
        patches.iter_mut().for_each(|patch| patch.old = self.crop(patch.rect));
    }

    pub fn apply(&mut self, patches: &[Patch<T>]) {
        for Patch { rect, new, .. } in patches {
            for (y, row) in rect.rows().zip(new.chunks(rect.width())) {
                self.pixels[self.rect.span(y, rect.columns())].copy_from_slice(row);
            }
        }
    }

    pub fn crop(&self, rect: PixelRect) -> Vec<T> {
        let mut pixels = Vec::with_capacity(rect.area());
        rect.rows().for_each(|y| {
            pixels.extend_from_slice(&self.pixels[self.rect.span(y, rect.columns())])
        });
        pixels
    }
}
