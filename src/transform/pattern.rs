//! A square of inked and blank cells.

use std::fmt;

use super::Symmetry;

/// A square of inked (`@`) and blank (`-`) cells. It displays as its rows, a line each.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    size: usize,
    /// Row by row.
    inked: Vec<bool>,
}

impl Pattern {
    pub(super) fn new(size: usize, inked: Vec<bool>) -> Self {
        debug_assert_eq!(inked.len(), size * size);
        Self { size, inked }
    }

    /// The number of cells on a side.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether a cell is inked. Row 0 is on top; cells beyond the square are blank.
    pub fn is_inked(&self, row: usize, column: usize) -> bool {
        row < self.size && column < self.size && self.inked[row * self.size + column]
    }

    /// The pattern after a symmetry.
    ///
    /// ```
    /// use gridreel::transform::{Puzzle, Symmetry};
    ///
    /// let puzzle: Puzzle = "2  @- --  -- -@".parse()?;
    /// assert_eq!(&puzzle.before().transformed(Symmetry::Turn180), puzzle.after());
    /// # Ok::<(), gridreel::Error>(())
    /// ```
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        Self::new(self.size, self.cells_after(symmetry).collect())
    }

    /// With one cell changed; `cell` counts row by row.
    pub(super) fn toggled(mut self, cell: usize) -> Self {
        self.inked[cell] ^= true;
        self
    }

    /// Whether the symmetry gives `other`. It stops at the first cell that differs.
    pub(super) fn becomes(&self, other: &Self, symmetry: Symmetry) -> bool {
        self.cells_after(symmetry).eq(other.inked.iter().copied())
    }

    fn cells_after(&self, symmetry: Symmetry) -> impl Iterator<Item = bool> {
        (0..self.size).flat_map(move |row| {
            (0..self.size).map(move |column| {
                let (row, column) = symmetry.source(self.size, row, column);
                self.is_inked(row, column)
            })
        })
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |cells: &[bool]| cells.iter().map(|is| if *is { '@' } else { '-' }).collect();
        out.write_str(&self.inked.chunks(self.size).map(row).collect::<Vec<String>>().join("\n"))
    }
}
