//! Where the player can walk, and by which way.

use std::collections::VecDeque;
use std::hint::select_unpredictable;

use super::floor::{Cell, FAR, Floor, WALL};
use crate::sokoban::Direction;

/// A breadth-first walk whose tables are used again, so that it costs only what it visits.
pub(super) struct Walk {
    steps: Vec<u32>,
    /// The cells in the order reached, then spare room.
    order: Vec<Cell>,
    count: usize,
}

impl Walk {
    pub fn new(floor: &Floor) -> Self {
        Self { steps: vec![FAR; floor.size()], order: vec![WALL; floor.size()], count: 0 }
    }

    /// Walks from `start` over the cells that are free, until it has reached all the `ends`.
    /// Returns whether it did.
    pub fn explore(
        &mut self,
        floor: &Floor,
        start: Cell,
        is_free: impl Fn(Cell) -> bool,
        mut ends: impl Iterator<Item = Cell>,
    ) -> bool {
        let (steps, order) = (&mut self.steps[..], &mut self.order[..]);
        order[..self.count].iter().for_each(|&cell| steps[cell] = FAR);
        (steps[start], order[0]) = (0, start);
        let (mut visited, mut count) = (0, 1);
        let mut missing = ends.find(|&end| end != start);
        while let Some(end) = missing.filter(|_| visited < count) {
            let cell = order[visited];
            let further = steps[cell] + 1;
            // Without branches, which the processor cannot predict here.
            for next in floor.around(cell) {
                let is_new = (next != WALL) & (steps[next] == FAR) & is_free(next);
                steps[next] = select_unpredictable(is_new, further, steps[next]);
                order[count] = next;
                count += usize::from(is_new);
            }
            visited += 1;
            if steps[end] != FAR {
                missing = ends.find(|&end| steps[end] == FAR);
            }
        }
        self.count = count;
        missing.is_none()
    }

    /// Walks from `start` to the cell where `guide` is 0. The guide gives each cell's distance from
    /// there if all were free, so this visits little more than the way itself. Of steps that are
    /// equally near, it takes the last in `ways`.
    pub fn seek(
        &mut self,
        floor: &Floor,
        start: Cell,
        is_free: impl Fn(Cell) -> bool,
        guide: &[u32],
        ways: [Direction; 4],
    ) {
        self.order[..self.count].iter().for_each(|&cell| self.steps[cell] = FAR);
        self.count = 0;
        let mut pending = VecDeque::from([(start, 0)]);
        while let Some((cell, steps)) = pending.pop_front() {
            if self.reaches(cell) {
                continue;
            }
            (self.steps[cell], self.order[self.count]) = (steps, cell);
            self.count += 1;
            if guide[cell] == 0 {
                return;
            }
            // On a grid, every step that is not nearer makes the way exactly two longer.
            for next in ways.map(|way| floor.next(cell, way)) {
                if next == WALL || self.reaches(next) || !is_free(next) {
                    continue;
                }
                if guide[next] < guide[cell] {
                    pending.push_front((next, steps + 1));
                } else {
                    pending.push_back((next, steps + 1));
                }
            }
        }
    }

    /// The distance from the start, or [`FAR`].
    pub fn steps(&self, cell: Cell) -> u32 {
        self.steps[cell]
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        self.steps[cell] != FAR
    }

    pub fn reached(&self) -> &[Cell] {
        &self.order[..self.count]
    }

    /// A shortest way to a cell that was reached. It keeps straight where it can.
    pub fn path(&self, floor: &Floor, mut cell: Cell, mut way: Direction) -> Vec<Direction> {
        let mut path = Vec::new();
        while let Some(nearer) = self.steps[cell].checked_sub(1) {
            let mut ways = std::iter::once(way).chain(Direction::ALL);
            let Some(found) = ways.find(|&way| self.steps[floor.behind(cell, way)] == nearer)
            else {
                break;
            };
            (cell, way) = (floor.behind(cell, found), found);
            path.push(way);
        }
        path.reverse();
        path
    }
}
