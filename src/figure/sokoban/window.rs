//! The part of a board that is drawn.

use std::ops::Range;

use crate::sokoban::{Level, Square, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Window {
    /// The top left square.
    pub first: Square,
    pub columns: usize,
    pub rows: usize,
}

impl Window {
    pub fn whole(level: &Level) -> Self {
        Self { first: Square::new(0, 0), columns: level.columns(), rows: level.rows() }
    }

    /// The floor and the pieces, with a rim of one square: any more wall says nothing.
    pub fn of_floor(level: &Level) -> Self {
        let floor =
            level.squares().filter(|at| matches!(level.tile(*at), Tile::Floor | Tile::Door));
        let pieces = level.boxes().iter().chain(level.goals()).copied();
        let Self { first, columns, rows } = Self::around(level.player(), floor.chain(pieces));
        let (row, column) = (first.row() + rows, first.column() + columns);
        Self::around(
            Square::new(first.row().saturating_sub(1), first.column().saturating_sub(1)),
            [Square::new(row.min(level.rows() - 1), column.min(level.columns() - 1))],
        )
    }

    /// The smallest one that holds `first` and `others`.
    pub fn around(first: Square, others: impl IntoIterator<Item = Square>) -> Self {
        let [mut top, mut left] = [first.row(), first.column()];
        let [mut bottom, mut right] = [top, left];
        for square in others {
            (top, bottom) = (top.min(square.row()), bottom.max(square.row()));
            (left, right) = (left.min(square.column()), right.max(square.column()));
        }
        Self { first: Square::new(top, left), columns: right - left + 1, rows: bottom - top + 1 }
    }

    /// Grown about its middle, as far as it stays `within` another.
    pub fn grown_to(self, columns: usize, rows: usize, within: Self) -> Self {
        let grown = |old: Range<usize>, new: usize, bounds: Range<usize>| {
            let new = new.max(old.len()).min(bounds.len());
            let start = old.start.saturating_sub((new - old.len()) / 2);
            (start.clamp(bounds.start, bounds.end - new), new)
        };
        let (left, columns) = grown(self.column_range(), columns, within.column_range());
        let (top, rows) = grown(self.row_range(), rows, within.row_range());
        Self { first: Square::new(top, left), columns, rows }
    }

    pub fn area(self) -> usize {
        self.columns * self.rows
    }

    pub fn column_range(self) -> Range<usize> {
        self.first.column()..self.first.column() + self.columns
    }

    pub fn row_range(self) -> Range<usize> {
        self.first.row()..self.first.row() + self.rows
    }

    pub fn contains(self, square: Square) -> bool {
        self.row_range().contains(&square.row()) && self.column_range().contains(&square.column())
    }
}
