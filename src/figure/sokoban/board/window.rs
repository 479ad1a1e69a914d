//! The part of a board that is drawn.

use std::ops::Range;

use crate::sokoban::{Level, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::figure::sokoban) struct Window {
    /// The top left square.
    pub first: Square,
    pub columns: usize,
    pub rows: usize,
}

impl Window {
    pub fn whole(level: &Level) -> Self {
        Self { first: Square::new(0, 0), columns: level.columns(), rows: level.rows() }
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

    /// Grown about its middle, as far as it stays on the board.
    pub fn grown_to(self, columns: usize, rows: usize, level: &Level) -> Self {
        let grown = |start: usize, old: usize, new: usize, most: usize| {
            let new = new.max(old).min(most);
            (start.saturating_sub((new - old) / 2).min(most - new), new)
        };
        let (left, columns) = grown(self.first.column(), self.columns, columns, level.columns());
        let (top, rows) = grown(self.first.row(), self.rows, rows, level.rows());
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
