//! The walkable squares of a level as a graph.

use crate::sokoban::{Direction, Level, Square};

/// A walkable square, numbered from 1 in reading order.
pub(super) type Cell = usize;

/// Stands for every square that cannot be entered. Its neighbours are itself.
pub(super) const WALL: Cell = 0;

/// The distance to what cannot be reached.
pub(super) const FAR: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct Floor {
    neighbours: Vec<[u32; 4]>,
}

impl Floor {
    /// The floor of a level, and the way from its squares to its cells.
    pub fn new(level: &Level) -> (Self, Squares) {
        let squares: Vec<Square> =
            level.squares().filter(|&at| level.tile(at).is_walkable()).collect();
        let mut cells = vec![WALL as u32; level.rows() * level.columns()];
        for (cell, index) in (1..).zip(squares.iter().filter_map(|&at| level.index(at))) {
            cells[index] = cell;
        }
        let cell = |square| level.index(square).map_or(WALL as u32, |index| cells[index]);
        let around = |square: &Square| Direction::ALL.map(|way| cell(square.toward(way)));
        let neighbours = std::iter::once([WALL as u32; 4]).chain(squares.iter().map(around));
        let neighbours = neighbours.collect();
        (Self { neighbours }, Squares(squares))
    }

    /// The length of a table with an entry for each cell and for [`WALL`].
    pub fn size(&self) -> usize {
        self.neighbours.len()
    }

    pub fn next(&self, cell: Cell, way: Direction) -> Cell {
        self.neighbours[cell][way as usize] as Cell
    }

    pub fn behind(&self, cell: Cell, way: Direction) -> Cell {
        self.next(cell, way.opposite())
    }

    pub fn around(&self, cell: Cell) -> [Cell; 4] {
        self.neighbours[cell].map(|next| next as Cell)
    }

    /// Turns a cell into a wall.
    pub fn close(&mut self, cell: Cell) {
        for way in Direction::ALL {
            let next = self.next(cell, way);
            self.neighbours[next][way.opposite() as usize] = WALL as u32;
        }
        self.neighbours[cell] = [WALL as u32; 4];
    }
}

/// The squares of the cells, in order.
pub(super) struct Squares(Vec<Square>);

impl Squares {
    /// The cell of a square, or [`WALL`].
    pub fn cell(&self, square: Square) -> Cell {
        self.0.binary_search(&square).map_or(WALL, |index| index + 1)
    }

    pub fn square(&self, cell: Cell) -> Square {
        self.0[cell - 1]
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, Square)> {
        (1..).zip(self.0.iter().copied())
    }
}
