//! A rectangle of cells that a path fills without leaving it.

use std::ops::Range;

pub(crate) fn overlap<T: Ord>(a: &Range<T>, b: &Range<T>) -> bool {
    a.start < b.end && b.start < a.end
}

pub(crate) fn covers<T: Ord>(outer: &Range<T>, inner: &Range<T>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// Consecutive cells of a path. Arrays hold x, then y.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    /// The index of the entry cell.
    pub first: u64,
    /// The corner cell where the path comes in.
    pub entry: [i64; 2],
    pub size: [i64; 2],
    /// 1 or -1: which way the block extends from its entry.
    pub heading: [i64; 2],
}

impl Block {
    pub fn len(&self) -> u64 {
        self.size[0] as u64 * self.size[1] as u64
    }

    pub fn longer_side(&self) -> i64 {
        self.size[0].max(self.size[1])
    }

    pub fn indices(&self) -> Range<u64> {
        self.first..self.first + self.len()
    }

    /// The columns (axis 0) or rows (axis 1) that the block covers.
    pub fn extent(&self, axis: usize) -> Range<i64> {
        let (entry, size) = (self.entry[axis], self.size[axis]);
        let low = if self.heading[axis] > 0 { entry } else { entry + 1 - size };
        low..low + size
    }

    pub fn overlaps(&self, window: &[Range<i64>; 2]) -> bool {
        (0..2).all(|axis| overlap(&self.extent(axis), &window[axis]))
    }

    pub fn lies_in(&self, window: &[Range<i64>; 2]) -> bool {
        (0..2).all(|axis| covers(&window[axis], &self.extent(axis)))
    }

    /// The axis of a block one cell thick, along which the path runs straight.
    pub fn line_axis(&self) -> Option<usize> {
        match self.size {
            [_, 1] => Some(0),
            [1, _] => Some(1),
            _ => None,
        }
    }

    /// The corner opposite the entry; of a line, its last cell.
    #[inline]
    pub fn far_corner(&self) -> [i64; 2] {
        let along = |axis: usize| self.entry[axis] + self.heading[axis] * (self.size[axis] - 1);
        [along(0), along(1)]
    }

    /// The index and the cell of each step of a line.
    pub fn line_cells(&self) -> impl Iterator<Item = (u64, [i64; 2])> {
        let axis = self.line_axis().unwrap_or(0);
        self.indices().zip(0..).map(move |(index, steps)| {
            let mut cell = self.entry;
            cell[axis] += steps * self.heading[axis];
            (index, cell)
        })
    }

    /// The slice that starts `offset` cells from the entry along `axis`. A `mirrored` slice is
    /// entered at the far end of the other axis.
    #[inline]
    pub(super) fn slice(&self, axis: usize, offset: i64, length: i64, mirrored: bool) -> Self {
        let across = 1 - axis;
        let mut slice = *self;
        slice.first += offset as u64 * self.size[across] as u64;
        slice.entry[axis] += offset * self.heading[axis];
        slice.size[axis] = length;
        if mirrored {
            slice.entry[across] += (self.size[across] - 1) * self.heading[across];
            slice.heading[across] = -self.heading[across];
        }
        slice
    }
}
