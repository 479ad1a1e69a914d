//! Where a box is lost whatever the other boxes do, and which boxes can never move.

use std::collections::BTreeSet;

use super::floor::Floor;
use super::sides::Sides;
use crate::sokoban::{Direction, Level, Square};

impl Level {
    /// The squares from which a lone box cannot be pushed to any goal, wherever the player starts.
    /// Doors count as open.
    pub(crate) fn dead_squares(&self) -> BTreeSet<Square> {
        let (floor, squares) = Floor::new(self);
        let sides = Sides::new(&floor, squares.cell(self.player()));
        // A box is pulled from every goal. It is in a cell, with the player on one side of it.
        let goals = self.goals().iter().map(|goal| squares.cell(*goal));
        let goals = goals.filter(|goal| sides.is_connected(*goal));
        let mut waiting: Vec<_> =
            goals.flat_map(|goal| Direction::ALL.map(|side| (goal, side))).collect();
        let mut is_seen = vec![[false; 4]; floor.size()];
        while let Some((cell, side)) = waiting.pop() {
            if std::mem::replace(&mut is_seen[cell][side as usize], true) {
                continue;
            }
            let joined = sides.joined(&floor, cell, side);
            for way in Direction::ALL.into_iter().filter(|way| joined[*way as usize]) {
                let next = floor.next(cell, way);
                if sides.is_connected(floor.next(next, way)) {
                    waiting.push((next, way));
                }
            }
        }
        let dead = squares.iter().filter(|(cell, _)| !is_seen[*cell].contains(&true));
        dead.filter(|(cell, _)| sides.is_connected(*cell)).map(|(_, at)| at).collect()
    }

    /// Whether a wall, or what `blocks`, stands beside `square` on both axes.
    pub(super) fn is_cornered(&self, square: Square, blocks: impl Fn(Square) -> bool) -> bool {
        let stops = |next| !self.tile(next).is_walkable() || blocks(next);
        [Direction::Up, Direction::Left]
            .into_iter()
            .all(|way| stops(square.toward(way)) || stops(square.toward(way.opposite())))
    }

    /// The boxes that walls and other such boxes hold for good.
    pub(super) fn frozen_boxes(&self) -> BTreeSet<Square> {
        let mut waiting = self.boxes().to_vec();
        waiting.retain(|at| self.tile(*at).is_walkable());
        let mut frozen: BTreeSet<Square> = waiting.iter().copied().collect();
        while let Some(at) = waiting.pop() {
            if !self.is_cornered(at, |next| frozen.contains(&next)) && frozen.remove(&at) {
                waiting.extend(Direction::ALL.map(|way| at.toward(way)));
            }
        }
        frozen
    }
}
