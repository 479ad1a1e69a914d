//! Deadlocks of closed regions, proved by a small search with only the boxes around them.
//!
//! Taking boxes away never makes a level harder, so if those that are left cannot all reach goals,
//! the position is lost. The search goes on dropping the boxes that no longer close anything off.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::board::{Board, OPEN};
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::classic::solution::push_box;
use crate::sokoban::solve::classic::states::LOOKUP_WORK;
use crate::sokoban::solve::floor::{Cell, WALL};

/// How many positions a search may try. One that recurs undecided is tried again with more.
const FIRST_EFFORT: usize = 60;
const EFFORT_PER_ASKING: usize = 8;
/// The cache is emptied at this size.
const MOST_KNOWN: usize = 500_000;

/// The boxes in rising order, the player, and a closed-off goal that has yet to be reached or
/// filled, or else [`WALL`].
type Key = Box<[u16]>;

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Lost,
    Harmless,
    /// With the number of times that it has been asked for.
    Undecided(u32),
}

pub(super) struct Corrals<'a> {
    board: Board<'a>,
    known: FxHashMap<Key, Verdict>,
    most_known: usize,
}

impl<'a> Corrals<'a> {
    pub fn new(spare: Board<'a>) -> Self {
        Self { board: spare, known: FxHashMap::default(), most_known: 0 }
    }

    /// Tries each closed region alone, and then with those that share a box with it.
    pub fn is_lost(&mut self, board: &Board, budget: &mut Budget) -> Budgeted<bool> {
        let mut tried = Vec::new();
        for region in OPEN + 1..=board.regions.count {
            let is_empty_goal =
                |&cell: &Cell| board.regions.of(cell) == region && board.room.is_goal(cell);
            let goal = (1..board.floor.size()).find(is_empty_goal).unwrap_or(WALL);
            let alone = fence(board, |other| other == region);
            let sides = alone.iter().flat_map(|&cell| board.floor.around(cell.into()));
            let near: Vec<u16> =
                sides.map(|side| board.regions.of(side)).filter(|&other| other > OPEN).collect();
            let wider = fence(board, |other| near.contains(&other));
            budget.work(board.floor.size() / 4 + 4 * board.boxes.len())?;
            for boxes in [alone, wider] {
                let case = (boxes, goal);
                if !tried.contains(&case) {
                    if self.judge(&case.0, board.player, goal, budget)? {
                        return Ok(true);
                    }
                    tried.push(case);
                }
            }
        }
        Ok(false)
    }

    fn judge(
        &mut self,
        boxes: &[u16],
        player: Cell,
        goal: Cell,
        budget: &mut Budget,
    ) -> Budgeted<bool> {
        // Most cases recur with the very same player, which saves finding the regions.
        let asked: Key = [boxes, &[player as u16, goal as u16]].concat().into();
        budget.work(LOOKUP_WORK)?;
        if let Some(&verdict @ (Verdict::Lost | Verdict::Harmless)) = self.known.get(&asked) {
            return Ok(verdict == Verdict::Lost);
        }
        let Some(key) = self.simplify(boxes, player, goal, budget)? else {
            self.remember(asked, Verdict::Harmless, budget)?;
            return Ok(false);
        };
        let verdict = match self.known.get(&key) {
            None => self.search(&key, FIRST_EFFORT, budget)?.unwrap_or(Verdict::Undecided(1)),
            Some(&Verdict::Undecided(times)) if times >= 16 && times.is_power_of_two() => {
                let effort = FIRST_EFFORT + EFFORT_PER_ASKING * times as usize;
                self.search(&key, effort, budget)?.unwrap_or(Verdict::Undecided(times + 1))
            }
            Some(&Verdict::Undecided(times)) => Verdict::Undecided(times + 1),
            Some(&verdict) => verdict,
        };
        if !matches!(verdict, Verdict::Undecided(_)) {
            self.remember(asked, verdict, budget)?;
        }
        self.remember(key, verdict, budget)?;
        Ok(verdict == Verdict::Lost)
    }

    /// Drops the boxes that close nothing off. `None` if nothing is left to do.
    fn simplify(
        &mut self,
        boxes: &[u16],
        player: Cell,
        goal: Cell,
        budget: &mut Budget,
    ) -> Budgeted<Option<Key>> {
        let board = &mut self.board;
        board.load(boxes, player, budget)?;
        let kept = fence(board, |region| region > OPEN);
        budget.work(LOOKUP_WORK + 4 * boxes.len())?;
        let goal = if board.regions.of(goal) > OPEN { goal } else { WALL };
        if goal == WALL && kept.iter().all(|&cell| board.room.is_goal(cell.into())) {
            return Ok(None);
        }
        // Where a dropped box frees an earlier cell of the player's region, that stands for it.
        let is_open = |side: Cell| board.regions.of(side) == OPEN;
        let joins = |&&cell: &&u16| {
            !kept.contains(&cell) && board.floor.around(cell.into()).into_iter().any(is_open)
        };
        let player =
            boxes.iter().find(joins).map_or(u16::MAX, |&cell| cell).min(board.player as u16);
        Ok(Some([&kept[..], &[player, goal as u16]].concat().into()))
    }

    /// Best first by the fewest boxes. `None` if it takes more positions than `effort`.
    fn search(
        &mut self,
        start: &Key,
        mut effort: usize,
        budget: &mut Budget,
    ) -> Budgeted<Option<Verdict>> {
        let mut seen = FxHashSet::from_iter([start.clone()]);
        let mut waiting = BinaryHeap::from([(Reverse(start.len()), Reverse(0), start.clone())]);
        while let Some((.., key)) = waiting.pop() {
            let [boxes @ .., player, goal] = &key[..] else { continue };
            let goal = Cell::from(*goal);
            self.board.load(boxes, Cell::from(*player), budget)?;
            let Board { room, regions, floor, .. } = &mut self.board;
            let floor = *floor;
            let mut pushes =
                match room.corral_pushes(boxes, regions, |cell| cell == goal, budget)? {
                    Some(pushes) => pushes,
                    None => room.pushes(boxes.iter().map(|&cell| cell.into()), regions),
                };
            pushes.retain(|&(from, way)| !self.board.freezes(from, floor.next(from, way)));
            for (from, way) in pushes {
                let Some(less) = effort.checked_sub(1) else { return Ok(None) };
                effort = less;
                let mut boxes = boxes.to_vec();
                push_box(&mut boxes, from, floor.next(from, way));
                let Some(child) = self.simplify(&boxes, from, goal, budget)? else {
                    return Ok(Some(Verdict::Harmless));
                };
                match self.known.get(&child) {
                    Some(Verdict::Harmless) => return Ok(Some(Verdict::Harmless)),
                    Some(Verdict::Lost) => {}
                    _ if !seen.insert(child.clone()) => {}
                    _ => waiting.push((Reverse(child.len()), Reverse(seen.len()), child)),
                }
            }
        }
        seen.into_iter().try_for_each(|key| self.remember(key, Verdict::Lost, budget))?;
        Ok(Some(Verdict::Lost))
    }

    fn remember(&mut self, key: Key, verdict: Verdict, budget: &mut Budget) -> Budgeted<()> {
        if self.known.len() >= MOST_KNOWN {
            self.known.clear();
        } else if self.known.len() == self.most_known {
            self.most_known += 1;
            budget.hold(2 * key.len() + 96)?;
        }
        self.known.insert(key, verdict);
        Ok(())
    }
}

/// The boxes beside some regions, and the boxes beside those.
fn fence(board: &Board, is_chosen: impl Fn(u16) -> bool) -> Vec<u16> {
    let around = |cell: Cell| board.floor.around(cell).into_iter();
    let touches = |cell: Cell| around(cell).any(|side| is_chosen(board.regions.of(side)));
    let leans = |cell: Cell| around(cell).any(|side| board.room.has_box(side) && touches(side));
    board.cells().filter(|&cell| touches(cell) || leans(cell)).map(|cell| cell as u16).collect()
}
