//! Deadlocks that follow from taking the boxes that are frozen on goals as walls.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::board::{Board, OPEN};
use super::targets::{Targets, can_match, reachable};
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::classic::push_distances::Motion;
use crate::sokoban::solve::floor::Cell;

/// The cache is emptied when its tables hold this many cells.
const MOST_CACHED_CELLS: usize = 4 << 20;

/// What is left of the level with one set of frozen boxes.
pub(super) struct Remainder {
    frozen: Vec<Cell>,
    /// For each cell, the other goals that a box can still reach from it.
    pub goals_from: Vec<Targets>,
    /// For each region that the player may end in, the goals that no box can be pulled off, and
    /// so none pushed onto.
    unfillable: Vec<Vec<Cell>>,
}

impl Remainder {
    pub fn lacks_matching(&self, board: &Board) -> bool {
        let loose = board.cells().filter(|cell| self.frozen.binary_search(cell).is_err());
        let sets: Vec<Targets> = loose.map(|cell| self.goals_from[cell]).collect();
        !can_match(&sets, sets.len())
    }

    pub fn cannot_be_filled(&self, board: &Board) -> bool {
        let is_filled = |goals: &Vec<Cell>| goals.iter().all(|&goal| board.room.has_box(goal));
        !self.unfillable.is_empty() && !self.unfillable.iter().any(is_filled)
    }
}

pub(super) struct Frozen<'a> {
    goals: Vec<u16>,
    /// For the solved position.
    solved: Board<'a>,
    known: FxHashMap<Vec<Cell>, Rc<Remainder>>,
    most_known: usize,
}

impl<'a> Frozen<'a> {
    pub fn new(spare: Board<'a>, goals: &[u16]) -> Self {
        Self { goals: goals.to_vec(), solved: spare, known: FxHashMap::default(), most_known: 0 }
    }

    pub fn remainder(&mut self, board: &mut Board, budget: &mut Budget) -> Budgeted<Rc<Remainder>> {
        let Board { boxes, room, floor, .. } = board;
        let cells = boxes.iter().map(|&cell| Cell::from(cell));
        let frozen: Vec<Cell> =
            cells.filter(|&cell| room.is_goal(cell) && room.is_immovable(cell)).collect();
        budget.work(4 * boxes.len() + 8 * frozen.len())?;
        if let Some(known) = self.known.get(&frozen) {
            return Ok(known.clone());
        }
        if self.known.len() * floor.size() > MOST_CACHED_CELLS {
            self.known.clear();
        } else if self.known.len() == self.most_known {
            self.most_known += 1;
            budget.hold(8 * floor.size() + 16 * frozen.len() + 256)?;
        }
        let is_frozen = |cell: Cell| frozen.binary_search(&cell).is_ok();
        let goals = self.goals.iter().map(|&goal| Cell::from(goal));
        let goals: Vec<Cell> = goals.filter(|&goal| !is_frozen(goal)).collect();
        let goals_from = reachable(floor, |cell| !is_frozen(cell), &goals, Motion::Push, budget)?;
        let mut unfillable = Vec::new();
        for player in last_regions(&mut self.solved, &self.goals, budget)? {
            self.solved.load(&self.goals, player, budget)?;
            unfillable.push(self.solved.unpullable(is_frozen));
        }
        let remainder = Rc::new(Remainder { frozen: frozen.clone(), goals_from, unfillable });
        self.known.insert(frozen, remainder.clone());
        Ok(remainder)
    }
}

/// A cell of each region that the boxes on their goals leave free.
pub(super) fn last_regions(
    board: &mut Board,
    goals: &[u16],
    budget: &mut Budget,
) -> Budgeted<Vec<Cell>> {
    let mut free = (1..board.floor.size()).filter(|&cell| !board.room.is_goal(cell));
    let Some(player) = free.next() else { return Ok(Vec::new()) };
    board.load(goals, player, budget)?;
    let mut cells = vec![player; board.regions.count.into()];
    (1..board.floor.size()).filter(|&cell| board.regions.of(cell) > OPEN).for_each(|cell| {
        cells[usize::from(board.regions.of(cell) - OPEN)] = cell;
    });
    Ok(cells)
}
