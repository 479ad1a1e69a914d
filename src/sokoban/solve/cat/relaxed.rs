//! A judge map with some doors taken as floor and the rest as walls.
//!
//! This ignores the walk to open a door before the block enters it, so its distances are
//! lower bounds on the true ones.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::sokoban::Direction;
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::floor::{Cell, FAR, Floor, WALL};
use crate::sokoban::solve::sides::Sides;
use crate::sokoban::solve::walk::Walk;

/// The work of finding the sides and the possible pushes, for each cell.
const SURVEY_WORK: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Pieces {
    pub cat: Cell,
    pub block: Cell,
    pub target: Cell,
}

pub(super) struct Relaxed {
    pub floor: Floor,
    target: Cell,
    sides: Sides,
    /// For each cell and way, whether the cat can ever push the block that way from there.
    possible: Vec<[bool; 4]>,
}

impl Relaxed {
    /// Finds every push that can come about, in linear time.
    pub fn new(
        floor: Floor,
        pieces: Pieces,
        doors: &[Cell],
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        budget.count_state()?;
        budget.work(SURVEY_WORK * floor.size())?;
        let Pieces { cat, block, target } = pieces;
        let sides = Sides::new(&floor, cat);
        let mut possible = vec![[false; 4]; floor.size()];
        let start = (block, sides.facing(&floor, block, cat));
        let mut pending = Vec::from_iter(sides.is_connected(block).then_some(start));
        // A push into a door waits until the cat has had some chance to open it.
        let (mut unmet, mut waiting) = (doors.to_vec(), Vec::new());
        unmet.retain(|&door| sides.is_connected(door));
        while let Some((block, cat_side)) = pending.pop() {
            let (joined, were_unmet) = (sides.joined(&floor, block, cat_side), unmet.len());
            budget.work(were_unmet)?;
            unmet.retain(|&door| !joined[sides.facing(&floor, block, door) as usize]);
            if unmet.len() < were_unmet {
                pending.append(&mut waiting);
            }
            for way in Direction::ALL {
                let (next, back) = (floor.next(block, way), way.opposite());
                if next == WALL || !joined[back as usize] || possible[block][way as usize] {
                    continue;
                }
                if unmet.contains(&next) {
                    waiting.push((block, cat_side));
                    continue;
                }
                possible[block][way as usize] = true;
                // A push onward from there shows that its side has been dealt with.
                if next != target && !possible[next][way as usize] {
                    pending.push((next, back));
                }
            }
        }
        Ok(Self { floor, target, sides, possible })
    }

    pub fn is_solvable(&self) -> bool {
        self.pushes_onto(self.target).next().is_some()
    }

    /// Whether the cat could step on a cell if no block were in the way.
    pub fn connects(&self, cell: Cell) -> bool {
        self.sides.is_connected(cell)
    }

    /// Tells whether the cat can walk to a connected cell without crossing the block.
    pub fn reach(&self, cat: Cell, block: Cell) -> impl Fn(Cell) -> bool {
        let side = move |cell| self.sides.facing(&self.floor, block, cell);
        let joined = self.sides.joined(&self.floor, block, side(cat));
        move |cell| joined[side(cell) as usize]
    }

    /// The possible pushes that bring the block to a cell: from where, and which way.
    pub fn pushes_onto(&self, cell: Cell) -> impl Iterator<Item = (Cell, Direction)> {
        let pushes = Direction::ALL.map(|way| (self.floor.behind(cell, way), way));
        pushes.into_iter().filter(|&(from, way)| self.possible[from][way as usize])
    }

    /// The fewest moves to the end with the cat about to push, by the block's cell and the way.
    /// This searches backward from the target over pushes.
    pub fn distances(&self, budget: &mut Budget) -> Budgeted<Vec<[u32; 4]>> {
        let floor = &self.floor;
        let mut from_push = vec![[FAR; 4]; floor.size()];
        let mut queue = BinaryHeap::new();
        for (block, way) in self.pushes_onto(self.target) {
            from_push[block][way as usize] = 1;
            queue.push(Reverse((1, block, way as usize)));
        }
        let (mut walk, mut earlier) = (Walk::new(floor), Vec::new());
        while let Some(Reverse((moves, block, way))) = queue.pop() {
            if moves > from_push[block][way] {
                continue;
            }
            // The push before leaves the cat where the block was; from there it walks round.
            let back = Direction::ALL[way].opposite();
            let joined = self.sides.joined(floor, block, back);
            earlier.clear();
            earlier.extend(self.pushes_onto(block).filter(|&(from, way)| {
                joined[way.opposite() as usize] && from_push[from][way as usize] > moves + 1
            }));
            let ends = earlier.iter().map(|&(from, _)| from);
            walk.explore(floor, floor.next(block, back), |cell| cell != block, ends);
            budget.work(SURVEY_WORK + walk.reached().len())?;
            for &(from, way) in &earlier {
                let total = moves + 1 + walk.steps(from);
                if total < from_push[from][way as usize] {
                    from_push[from][way as usize] = total;
                    queue.push(Reverse((total, from, way as usize)));
                }
            }
        }
        Ok(from_push)
    }
}
