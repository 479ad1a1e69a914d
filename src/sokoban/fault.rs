//! What makes a move illegal.

use super::{Direction, InputFormat, Square};
use crate::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Edge,
    Wall,
    ClosedDoor,
    Box,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault {
    /// The number of the move, from 1.
    pub number: usize,
    pub direction: Direction,
    /// Whether it is a box that cannot go on, and not the player.
    pub is_push: bool,
    /// The square of the one that cannot go on.
    pub from: Square,
    pub obstacle: Obstacle,
}

impl Fault {
    /// The obstacle's square, or for the edge of the board the last square before it.
    pub fn square(self) -> Square {
        if self.obstacle == Obstacle::Edge { self.from } else { self.from.toward(self.direction) }
    }

    pub(super) fn into_error(self, format: InputFormat) -> Error {
        let action = match (self.is_push, format) {
            (false, _) => "walks",
            (true, InputFormat::Judge) => "pushes the block",
            (true, InputFormat::Classic) => "pushes a box",
        };
        let obstacle = match self.obstacle {
            Obstacle::Edge => "off the board from",
            Obstacle::Wall => "into a wall at",
            Obstacle::ClosedDoor => "into a closed door at",
            Obstacle::Box => "into another box at",
        };
        let (row, column) = (self.square().row() + 1, self.square().column() + 1);
        let (number, way) = (self.number, self.direction.name());
        Error::input(format!(
            "move {number} ({way}) {action} {obstacle} row {row}, column {column}"
        ))
    }
}
