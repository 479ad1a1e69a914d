//! The strategies. Each is a backward search and a forward one, which ends where it meets any
//! backward search. A strategy that depends on luck starts afresh now and then, with more work.

use super::approach::{Aim, Approach};
use super::engine::{Engine, Progress, parts};
use super::packing::{Advice, Packing};
use super::plan::Plan;
use super::puzzle::{Puzzle, Tools};
use super::unpacking::{Sinks, Unpacking};
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::classic::push_distances::Motion;

/// The work of a first attempt, about a twentieth of a second.
const FIRST_ALLOWANCE: u64 = 6_000_000;
/// About the work of listing one box's moves, for each cell of an open floor.
const CELL_WORK: u64 = 16;

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Strategy {
    /// Work out backward how to fill the goals, and then follow that plan. It suits goal rooms.
    Plan,
    /// Pull the boxes into the open, and then head for that position. It suits crowded goals.
    Halfway(Aim),
    /// Head for the goals and for the start by turns. It suits boxes that start near goals.
    Greedy,
}

/// One run of a strategy.
pub(super) struct Attempt<'a> {
    strategy: Strategy,
    /// How many came before it.
    number: u32,
    pub backward: Engine<'a>,
    /// Starts once the backward search has given it something to aim for.
    pub forward: Option<Engine<'a>>,
    /// The work of the backward search and of the forward one.
    work: [u64; 2],
    table_bytes: u64,
}

pub(super) enum Event {
    /// The search in this direction has a new position.
    Reached(Motion, usize),
    Nothing,
    Unsolvable,
    /// It is time for the next attempt.
    Over,
}

impl<'a> Attempt<'a> {
    pub fn new(
        strategy: Strategy,
        number: u32,
        puzzle: &'a Puzzle<'a>,
        tools: &mut Tools,
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        let (goals, players, seed) = (&puzzle.goals, &puzzle.last_players, u64::from(number));
        let (before, mut table_bytes) = (budget.bytes(), 0);
        let backward = match strategy {
            Strategy::Plan => {
                let sinks = if number % 2 == 1 { Sinks::Any } else { Sinks::Far };
                Engine::new(Unpacking::new(puzzle, sinks, seed / 2), goals, players, tools, budget)?
            }
            Strategy::Halfway(_) => Engine::new(
                Unpacking::new(puzzle, Sinks::None, seed),
                goals,
                players,
                tools,
                budget,
            )?,
            Strategy::Greedy => {
                let guide =
                    Approach::new(puzzle, &puzzle.starts, Motion::Pull, Aim::Distance, budget)?;
                table_bytes = budget.bytes() - before;
                Engine::new(guide, goals, players, tools, budget)?
            }
        };
        Ok(Self { strategy, number, backward, forward: None, work: [0; 2], table_bytes })
    }

    /// The work after which it is over.
    fn allowance(&self, puzzle: &Puzzle) -> u64 {
        let doublings = match self.strategy {
            Strategy::Plan => self.number / 2,
            Strategy::Halfway(_) => self.number,
            Strategy::Greedy => return u64::MAX,
        };
        // On a large level, it must be enough to move each box a few times.
        let once_each =
            (puzzle.starts.len().pow(2) as u64) * puzzle.floor.size() as u64 * CELL_WORK;
        FIRST_ALLOWANCE.max(3 * once_each).saturating_mul(1 << doublings.min(32))
    }

    pub fn step(
        &mut self,
        puzzle: &'a Puzzle<'a>,
        tools: &mut Tools,
        budget: &mut Budget,
    ) -> Budgeted<Event> {
        let (before, [backward_work, forward_work]) = (budget.work_done(), self.work);
        let is_greedy = self.strategy == Strategy::Greedy;
        if self.forward.is_some() && backward_work + forward_work > self.allowance(puzzle) {
            return Ok(Event::Over);
        }
        let is_unpacked = self.backward.best.is_none_or(|(rank, _)| rank[0] == 0);
        if self.forward.is_none()
            && (is_greedy || is_unpacked || backward_work > self.allowance(puzzle) / 3)
        {
            return self.turn_round(puzzle, tools, budget);
        }
        let (motion, engine) = match &mut self.forward {
            Some(forward) if !is_greedy || forward_work <= backward_work => (Motion::Push, forward),
            _ => (Motion::Pull, &mut self.backward),
        };
        let progress = engine.step(tools, budget)?;
        self.work[usize::from(motion == Motion::Push)] += budget.work_done() - before;
        Ok(match (progress, self.strategy, motion) {
            (Progress::Reached(state), ..) => Event::Reached(motion, state),
            (Progress::Nothing, ..) => Event::Nothing,
            // Only this strategy leaves out nothing but lost positions.
            (_, Strategy::Greedy, _) => Event::Unsolvable,
            (.., Motion::Pull) => self.turn_round(puzzle, tools, budget)?,
            (.., Motion::Push) => Event::Over,
        })
    }

    /// Starts the forward search.
    fn turn_round(
        &mut self,
        puzzle: &'a Puzzle<'a>,
        tools: &mut Tools,
        budget: &mut Budget,
    ) -> Budgeted<Event> {
        // With every root lost, no position that can be reached leads to the goals.
        let Some((_, best)) = self.backward.best else { return Ok(Event::Unsolvable) };
        let path: Vec<_> = self.backward.path(best).collect();
        let (starts, player, before) = (&puzzle.starts, &[puzzle.player], budget.bytes());
        let (targets, aim) = match self.strategy {
            Strategy::Plan => {
                let advice =
                    [Advice::Most, Advice::Features, Advice::Least][self.number as usize % 3];
                let seed = u64::from(self.number / 2);
                let guide = Packing::new(puzzle, Plan::new(&path), advice, seed, budget)?;
                self.table_bytes += budget.bytes() - before;
                self.forward = Some(Engine::new(guide, starts, player, tools, budget)?);
                return Ok(Event::Reached(Motion::Push, 0));
            }
            Strategy::Halfway(aim) => (parts(path[0]).0, aim),
            Strategy::Greedy => (&puzzle.goals[..], Aim::Distance),
        };
        let guide = Approach::new(puzzle, targets, Motion::Push, aim, budget)?;
        self.table_bytes += budget.bytes() - before;
        self.forward = Some(Engine::new(guide, starts, player, tools, budget)?);
        Ok(Event::Reached(Motion::Push, 0))
    }

    pub fn engine(&self, motion: Motion) -> Option<&Engine<'a>> {
        if motion == Motion::Push { self.forward.as_ref() } else { Some(&self.backward) }
    }

    /// Frees its memory, and starts the next.
    pub fn restart(
        &mut self,
        puzzle: &'a Puzzle<'a>,
        tools: &mut Tools,
        budget: &mut Budget,
    ) -> Budgeted<()> {
        let forward_bytes = self.forward.take().map_or(0, |forward| forward.bytes);
        budget.release(self.table_bytes + (self.backward.bytes + forward_bytes) as u64);
        *self = Self::new(self.strategy, self.number + 1, puzzle, tools, budget)?;
        Ok(())
    }
}
