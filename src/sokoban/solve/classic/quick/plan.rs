//! The order in which to fill the goals, with the places where boxes must wait meanwhile.

use super::engine::parts;
use super::puzzle::{Puzzle, cells};
use super::targets::{Targets, bit, can_match, gather, reachable};
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::classic::push_distances::Motion;
use crate::sokoban::solve::classic::states::Key;
use crate::sokoban::solve::floor::Cell;

const FOREVER: usize = usize::MAX - 1;

/// Put a box on a cell.
pub(super) struct Step {
    pub cell: Cell,
    /// The step that takes the box on from there, or [`FOREVER`].
    until: usize,
}

pub(super) struct Plan {
    pub steps: Vec<Step>,
}

impl Plan {
    /// From the path of a backward search, which ends with the boxes on their goals.
    pub fn new(path: &[&Key]) -> Self {
        let boxes = |index: usize| parts(path[index]).0;
        // Before the first box comes in, the path tells only the order in which boxes arrive.
        let first =
            (1..path.len()).take_while(|&index| boxes(index).len() == boxes(0).len()).count();
        let mut present = cells(boxes(first));
        let arrival =
            |cell: &Cell| (0..first).rfind(|&index| !boxes(index).contains(&(*cell as u16)));
        present.sort_by_cached_key(arrival);
        let mut steps: Vec<Step> =
            present.into_iter().map(|cell| Step { cell, until: FOREVER }).collect();
        for index in first + 1..path.len() {
            let only_in = |one: &[u16], other: &[u16]| {
                one.iter().find(|cell| !other.contains(cell)).map(|&cell| Cell::from(cell))
            };
            let (before, after) = (boxes(index - 1), boxes(index));
            let Some(cell) = only_in(after, before) else { continue };
            let count = steps.len();
            match only_in(before, after)
                .and_then(|from| steps.iter().rposition(|step| step.cell == from))
            {
                Some(last) if last + 1 == count => steps[last].cell = cell,
                earlier => {
                    earlier.into_iter().for_each(|earlier| steps[earlier].until = count);
                    steps.push(Step { cell, until: FOREVER });
                }
            }
        }
        Self { steps }
    }

    /// The most steps such that each has its box, or has been undone by another of them.
    pub fn packed(&self, has_box: impl Fn(Cell) -> bool) -> usize {
        let (mut packed, mut needed) = (0, 0);
        for (count, step) in (1..).zip(&self.steps) {
            if !has_box(step.cell) {
                if step.until == FOREVER {
                    break;
                }
                needed = needed.max(step.until + 1);
            }
            if needed <= count {
                packed = count;
            }
        }
        packed
    }

    /// The cells that hold the boxes of the first steps.
    pub fn in_place(&self, packed: usize) -> impl Iterator<Item = Cell> {
        self.steps[..packed].iter().filter(move |step| step.until >= packed).map(|step| step.cell)
    }

    /// For each number of steps done, and each cell: the goals that a box there can still fill if
    /// the rest are done in order. Empty if a set cannot hold all the goals.
    pub fn prospects(&self, puzzle: &Puzzle, budget: &mut Budget) -> Budgeted<Vec<Vec<Targets>>> {
        if puzzle.goals.len() > Targets::BITS as usize {
            return Ok(Vec::new());
        }
        let size = puzzle.floor.size();
        budget.hold(self.steps.len() * size * size_of::<Targets>())?;
        let (mut prospects, mut sets) = (Vec::new(), vec![0; size]);
        let mut walls = puzzle.goals.clone();
        for step in self.steps.iter().rev() {
            if step.until == FOREVER {
                walls.retain(|&wall| Cell::from(wall) != step.cell);
                sets[step.cell] |= bit(walls.len());
            }
            let is_free = |cell: Cell| walls.binary_search(&(cell as u16)).is_err();
            sets = gather(puzzle.floor, is_free, &sets, Motion::Push, budget)?;
            prospects.push(sets.clone());
        }
        prospects.reverse();
        Ok(prospects)
    }

    /// Whether the boxes that are not yet placed for good can be shared out among the goals left.
    pub fn can_go_on(
        &self,
        packed: usize,
        prospects: &[Vec<Targets>],
        boxes: impl Iterator<Item = Cell>,
    ) -> bool {
        let Some(sets) = prospects.get(packed) else { return true };
        let is_placed = |cell: Cell| {
            self.steps[..packed].iter().any(|step| step.cell == cell && step.until == FOREVER)
        };
        let sets: Vec<Targets> =
            boxes.filter(|&cell| !is_placed(cell)).map(|cell| sets[cell]).collect();
        can_match(&sets, sets.len())
    }

    /// For each cell, after how many steps a box there could no longer supply any later step.
    pub fn deadlines(&self, puzzle: &Puzzle, budget: &mut Budget) -> Budgeted<Vec<usize>> {
        let size = puzzle.floor.size();
        let (mut deadlines, mut is_wall) = (vec![FOREVER; size], vec![false; size]);
        // A long plan is sampled, to bound the cost.
        let stride = self.steps.len().div_ceil(64);
        for (done, step) in self.steps.iter().enumerate() {
            if done % stride == 0 {
                let later: Vec<Cell> = self.steps[done..].iter().map(|step| step.cell).collect();
                let sets =
                    reachable(puzzle.floor, |cell| !is_wall[cell], &later, Motion::Push, budget)?;
                for cell in (1..size).filter(|&cell| sets[cell] == 0 && !is_wall[cell]) {
                    deadlines[cell] = deadlines[cell].min(done);
                }
            }
            is_wall[step.cell] |= step.until == FOREVER;
        }
        Ok(deadlines)
    }
}
