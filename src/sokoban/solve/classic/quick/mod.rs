//! The search for any solution: several strategies over macro moves, which take turns.

mod approach;
mod board;
mod corral;
mod engine;
mod frozen;
mod mover;
mod obstacles;
mod packing;
mod plan;
mod puzzle;
mod strategy;
mod targets;
#[cfg(test)]
mod tests;
mod unpacking;

use std::ops::ControlFlow::{self, Break, Continue};

use super::deadlock::{Push, Room};
use super::push_distances::Motion;
use super::search::Search;
use super::states::{Key, LOOKUP_WORK};
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::floor::Cell;
use approach::Aim;
use engine::{REMOVED, after, load, parts};
use puzzle::{Puzzle, Tools};
use strategy::{Attempt, Event, Strategy};

/// The strategies, and the turns that each has in a round.
const STRATEGIES: [(Strategy, u64); 4] = [
    (Strategy::Plan, 4),
    (Strategy::Halfway(Aim::Regions), 2),
    (Strategy::Greedy, 2),
    (Strategy::Halfway(Aim::Targets), 1),
];
/// The work of one turn.
const TURN: u64 = 100_000;
/// Past this many cells times goals, the strategies' tables would crowd out their searches.
const MOST_TABLE: usize = 2 << 20;

/// On a floor this small, boxes seldom go far, and the search over single pushes often does best.
/// It has half the turns there, and all of them once this much work is done.
const SMALL_FLOOR: usize = 60;
const SMALL_FLOOR_WORK: u64 = 1_000_000_000;

pub(super) fn solve<'a>(
    mut single: Search<'a, '_>,
    room: Room<'a>,
    start: (&[u16], Cell),
    budget: &mut Budget,
) -> Budgeted<Option<Vec<Push>>> {
    let size = room.floor.size();
    if size <= REMOVED.into()
        && size * start.0.len() <= MOST_TABLE
        && let Break(found) = share(&mut single, &room, start, budget)?
    {
        return Ok(found);
    }
    single.run(budget)
}

/// Runs the strategies and the search over single pushes by turns.
fn share(single: &mut Search, room: &Room, start: (&[u16], Cell), budget: &mut Budget) -> Flow {
    let (single_turns, most_work) = match room.floor.size() <= SMALL_FLOOR {
        true => (STRATEGIES.iter().map(|(_, turns)| turns).sum(), SMALL_FLOOR_WORK),
        false => (1, u64::MAX),
    };
    let mut kept_bytes = budget.bytes();
    let puzzle = Puzzle::new(room, start, budget)?;
    let mut team =
        Team { puzzle: &puzzle, tools: Tools::new(room, &puzzle.goals), attempts: Vec::new() };
    // A step can be longer than a turn, so each keeps count of the work that it is owed.
    let (mut owed, mut owed_single) = (STRATEGIES.map(|_| 0), 0);
    while budget.work_done() < most_work {
        for (index, (strategy, turns)) in STRATEGIES.into_iter().enumerate() {
            if index == team.attempts.len() {
                team.attempts.push(Attempt::new(strategy, 0, &puzzle, &mut team.tools, budget)?);
            }
            let flow =
                take_turns(turns, &mut owed[index], budget, |budget| team.step(index, budget))?;
            if flow.is_break() {
                return Ok(flow);
            }
        }
        let before = budget.bytes();
        let flow =
            take_turns(single_turns, &mut owed_single, budget, |budget| single.step(budget))?;
        if flow.is_break() {
            return Ok(flow);
        }
        kept_bytes += budget.bytes() - before;
    }
    budget.release(budget.bytes() - kept_bytes);
    Ok(Continue(()))
}

/// Breaks with a solution, or with `None` if there is none.
type Flow = Budgeted<ControlFlow<Option<Vec<Push>>>>;

fn take_turns(
    turns: u64,
    owed: &mut i64,
    budget: &mut Budget,
    mut step: impl FnMut(&mut Budget) -> Flow,
) -> Flow {
    *owed += (turns * TURN) as i64;
    while *owed > 0 {
        let before = budget.work_done();
        if let Break(found) = step(budget)? {
            return Ok(Break(found));
        }
        *owed -= (budget.work_done() - before) as i64;
    }
    Ok(Continue(()))
}

/// The current attempt of each strategy.
struct Team<'a> {
    puzzle: &'a Puzzle<'a>,
    tools: Tools<'a>,
    attempts: Vec<Attempt<'a>>,
}

impl Team<'_> {
    fn step(&mut self, index: usize, budget: &mut Budget) -> Flow {
        let attempt = &mut self.attempts[index];
        match attempt.step(self.puzzle, &mut self.tools, budget)? {
            Event::Nothing => {}
            Event::Over => attempt.restart(self.puzzle, &mut self.tools, budget)?,
            Event::Unsolvable => return Ok(Break(None)),
            Event::Reached(motion, state) => {
                budget.work(self.attempts.len() * LOOKUP_WORK)?;
                if let Some(path) = meeting(&self.attempts, index, motion, state) {
                    return Ok(Break(Some(pushes_along(&path, &mut self.tools, budget)?)));
                }
            }
        }
        Ok(Continue(()))
    }
}

/// The positions from the start to the end, if a search from the other end has met this one.
fn meeting<'k>(
    attempts: &'k [Attempt],
    index: usize,
    motion: Motion,
    state: usize,
) -> Option<Vec<&'k Key>> {
    let own = attempts[index].engine(motion)?;
    let mut others = attempts.iter().filter_map(|attempt| attempt.engine(motion.reversed()));
    let (other, met) =
        others.find_map(|other| Some((other, other.states.find(own.states.key(state))?)))?;
    let mut path: Vec<&Key> = own.path(state).collect();
    path.reverse();
    path.extend(other.path(met).skip(1));
    if motion == Motion::Pull {
        path.reverse();
    }
    Some(path)
}

/// The pushes that lead through some positions, each a macro move from the last.
fn pushes_along(path: &[&Key], tools: &mut Tools, budget: &mut Budget) -> Budgeted<Vec<Push>> {
    let Tools { board, mover, .. } = tools;
    let mut pushes = Vec::new();
    for pair in path.windows(2) {
        let (boxes, (next_boxes, _, next_player)) = (parts(pair[0]).0, parts(pair[1]));
        // A move may also bring a box back to its cell, with the player on another side.
        let moved = boxes.iter().filter(|cell| boxes == next_boxes || !next_boxes.contains(cell));
        'moved: for from in moved.map(|&cell| Cell::from(cell)) {
            load(board, pair[0], budget)?;
            mover.run(board, from, Motion::Push, |_| true, budget)?;
            load(board, pair[1], budget)?;
            for &stop in mover.stops() {
                let key = after(board, pair[0], stop.from(from));
                let (boxes, _, player) = parts(&key);
                if boxes == next_boxes && board.regions.of(player) == board.regions.of(next_player)
                {
                    pushes.extend(mover.pushes_to(stop));
                    break 'moved;
                }
            }
        }
    }
    Ok(pushes)
}
