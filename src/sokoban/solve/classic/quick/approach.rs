//! The guide of a search that brings the boxes nearer to some targets, forward or backward.

use super::engine::{Child, Guide, Rank, advise};
use super::puzzle::{Puzzle, Tools, cells};
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::classic::matching::Matching;
use crate::sokoban::solve::classic::push_distances::{Motion, PushDistances, stance};
use crate::sokoban::solve::floor::Cell;

/// What counts most.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Aim {
    /// Few regions, then boxes on targets, then the distance. The one best move is advised.
    Targets,
    /// Few regions, then the distance. Every move is advised.
    Regions,
    /// Only the distance, in one class: a greedy search.
    Distance,
}

pub(super) struct Approach<'a> {
    motion: Motion,
    aim: Aim,
    is_target: Vec<bool>,
    is_live: Vec<bool>,
    matching: Matching<'a>,
}

impl<'a> Approach<'a> {
    pub fn new(
        puzzle: &Puzzle<'a>,
        targets: &[u16],
        motion: Motion,
        aim: Aim,
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        let (floor, targets) = (puzzle.floor, cells(targets));
        let distances = PushDistances::new(floor, puzzle.player, &targets, motion, budget)?;
        Ok(Self {
            motion,
            aim,
            is_target: (0..floor.size()).map(|cell| targets.binary_search(&cell).is_ok()).collect(),
            is_live: (0..floor.size()).map(|cell| distances.is_live(cell)).collect(),
            matching: Matching::new(distances),
        })
    }

    fn rank(&self, regions: u16, astray: u16, distance: u32) -> Rank {
        let (high, low) = ((distance >> 16) as u16, distance as u16);
        match self.aim {
            Aim::Targets => [regions, astray, high, low, 0, 0],
            Aim::Regions => [regions, 0, high, low, 0, 0],
            Aim::Distance => [0, 0, high, low, regions, 0],
        }
    }
}

impl Guide for Approach<'_> {
    fn expand(
        &mut self,
        tools: &mut Tools,
        _: &[u16],
        children: &mut Vec<Child>,
        budget: &mut Budget,
    ) -> Budgeted<Option<Rank>> {
        let is_forward = self.motion == Motion::Push;
        let (movable, remainder) = if is_forward {
            let Some((movable, remainder)) = tools.pushable(budget)? else { return Ok(None) };
            (movable, Some(remainder))
        } else if tools.board.unpullable(|_| false).into_iter().all(|cell| self.is_target[cell]) {
            (cells(&tools.board.boxes), None)
        } else {
            return Ok(None);
        };
        let Tools { board, mover, .. } = tools;
        let Some(distance) = self.matching.start(&board.boxes, board.player, budget)? else {
            return Ok(None);
        };
        let off = |cell: Cell| u16::from(!self.is_target[cell]);
        let astray = board.cells().map(off).sum();
        let rank = self.rank(board.regions.count, astray, distance);
        let is_live = |cell: Cell| {
            self.is_live[cell] && remainder.as_ref().is_none_or(|left| left.goals_from[cell] != 0)
        };
        for from in movable {
            mover.run(board, from, self.motion, is_live, budget)?;
            if mover.stops().is_empty() {
                continue;
            }
            self.matching.lift(from, budget)?;
            budget.work(mover.stops().len() * (4 + board.boxes.len() / 8))?;
            for stop in mover.stops() {
                if let Some(distance) = self.matching.bound_at(stance(stop.cell, stop.side))
                    && !(is_forward && board.freezes(from, stop.cell))
                {
                    let rank =
                        self.rank(stop.regions, astray - off(from) + off(stop.cell), distance);
                    children.push(Child {
                        step: stop.from(from),
                        rank,
                        is_advised: self.aim != Aim::Targets,
                    });
                }
            }
        }
        advise(children, |child| child.rank < rank);
        Ok(Some(rank))
    }

    fn class(&self, [first, second, ..]: Rank) -> Rank {
        [first, second, 0, 0, 0, 0]
    }
}
