//! The cat's shortest walks while the block stands still, through any door of a relaxed map.

use crate::sokoban::Direction::{self, Down, Left, Right, Up};
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::floor::{Cell, Floor, WALL};
use crate::sokoban::solve::walk::Walk;

/// The fewest steps between two sides of the block.
const ROUND_A_CORNER: u32 = 2;

/// Each end of a walk is a side of the block or a landmark: the cat's start, or a door.
pub(super) struct Routes<'a> {
    floor: &'a Floor,
    /// Each with its distance from every cell, were the block not there.
    landmarks: Vec<(Cell, Vec<u32>)>,
    walk: Walk,
}

impl<'a> Routes<'a> {
    pub fn new(
        floor: &'a Floor,
        cells: impl Iterator<Item = Cell>,
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        let (mut walk, mut landmarks) = (Walk::new(floor), Vec::new());
        for cell in cells {
            budget.work(floor.size())?;
            budget.hold(floor.size() * size_of::<u32>())?;
            // The wall is never reached, so this goes everywhere.
            walk.explore(floor, cell, |_| true, std::iter::once(WALL));
            landmarks.push((cell, (0..floor.size()).map(|cell| walk.steps(cell)).collect()));
        }
        Ok(Self { floor, landmarks, walk })
    }

    /// A lower bound on the steps of a walk.
    pub fn least_steps(&self, from: Cell, to: Cell) -> u32 {
        if from == to {
            return 0;
        }
        let between = |end, other: Cell| distances(&self.landmarks, end).map(|steps| steps[other]);
        between(to, from).or_else(|| between(from, to)).unwrap_or(ROUND_A_CORNER)
    }

    /// A shortest walk between two cells that the block does not part.
    /// Where it has the choice, it goes along a row first.
    pub fn shortest(
        &mut self,
        block: Cell,
        (from, to): (Cell, Cell),
        budget: &mut Budget,
    ) -> Budgeted<Vec<Direction>> {
        if from == to {
            return Ok(Vec::new());
        }
        let (floor, walk, is_free) = (self.floor, &mut self.walk, |cell| cell != block);
        let guides = (distances(&self.landmarks, from), distances(&self.landmarks, to));
        let path = if let (None, Some(guide)) = guides {
            walk.seek(floor, from, is_free, guide, [Up, Down, Left, Right]);
            walk.path(floor, to, Down)
        } else {
            // Backward, since only the way to a landmark has a guide.
            match guides.0 {
                Some(guide) => walk.seek(floor, to, is_free, guide, [Left, Right, Down, Up]),
                None => _ = walk.explore(floor, to, is_free, std::iter::once(from)),
            }
            walk.path(floor, from, Left).into_iter().rev().map(Direction::opposite).collect()
        };
        budget.work(walk.reached().len() + path.len())?;
        Ok(path)
    }
}

fn distances(landmarks: &[(Cell, Vec<u32>)], cell: Cell) -> Option<&[u32]> {
    landmarks.iter().find(|(landmark, _)| *landmark == cell).map(|(_, steps)| &steps[..])
}
