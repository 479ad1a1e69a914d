//! The guide of the backward search that takes the boxes off their goals.
//!
//! With sinks, a box that is pulled to where a box starts leaves the board. Reversed, the path is
//! then a plan for filling the goals. Without sinks, it leads to an open position to aim for.

use super::board::{Board, OPEN};
use super::engine::{Child, Guide, REMOVED, Rank, advise};
use super::mover::{Move, Stop};
use super::puzzle::{Puzzle, Tools, cells, distances_from};
use super::targets::{Targets, bit, can_match, reachable};
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::classic::push_distances::Motion;
use crate::sokoban::solve::floor::{Cell, WALL};

// The features of a rank.
const LEFT: usize = 0;
const REGIONS: usize = 1;
const ON_GOALS: usize = 2;
const LINKS: usize = 3;
const NEARNESS: usize = 4;
const LUCK: usize = 5;

/// The fewest pulls to a far sink in the same room.
const FAR_STEPS: u16 = 6;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sinks {
    None,
    /// Only those that most boxes can get to, in another room or some way off. The plan then
    /// holds whichever box comes next.
    Far,
    /// Any, for levels where boxes start among the goals.
    Any,
}

pub(super) struct Unpacking<'a> {
    puzzle: &'a Puzzle<'a>,
    sinks: Sinks,
    /// For each cell, how much nearer to the goals it is than the farthest.
    nearness: Vec<u16>,
    /// Breaks ties between the boxes to remove.
    luck: Vec<u16>,
}

impl<'a> Unpacking<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, sinks: Sinks, seed: u64) -> Self {
        let distances = distances_from(puzzle.floor, &cells(&puzzle.goals));
        let farthest = distances[1..].iter().copied().max().unwrap_or(0);
        let nearness =
            distances.iter().map(|&distance| farthest.saturating_sub(distance)).collect();
        Self { puzzle, sinks, nearness, luck: puzzle.luck(seed, 16) }
    }

    /// The sinks that the player can reach. Far ones are the largest group of unused starts between
    /// which a box can be pushed both ways.
    fn open_sinks(
        &self,
        board: &Board,
        unused: &[Cell],
        budget: &mut Budget,
    ) -> Budgeted<Vec<Cell>> {
        let is_open = |cell: Cell| self.sinks != Sinks::None && board.regions.of(cell) == OPEN;
        let open: Vec<Cell> = unused.iter().copied().filter(|&cell| is_open(cell)).collect();
        if self.sinks == Sinks::Any || open.is_empty() {
            return Ok(open);
        }
        let sets =
            reachable(board.floor, |cell| !board.room.has_box(cell), unused, Motion::Push, budget)?;
        budget.work(unused.len() * unused.len() / 4)?;
        let size = |(number, &cell): (usize, &Cell)| {
            let is_mutual = |&(other, &at): &(usize, &Cell)| {
                sets[cell] & bit(other) != 0 && sets[at] & bit(number) != 0
            };
            unused.iter().enumerate().filter(is_mutual).count()
        };
        let sizes: Vec<usize> = unused.iter().enumerate().map(size).collect();
        let largest = sizes.iter().copied().max().unwrap_or(0);
        let sinks =
            unused.iter().zip(sizes).filter(|&(&cell, size)| size == largest && is_open(cell));
        Ok(sinks.map(|(&cell, _)| cell).collect())
    }
}

impl Guide for Unpacking<'_> {
    fn expand(
        &mut self,
        tools: &mut Tools,
        removed: &[u16],
        children: &mut Vec<Child>,
        budget: &mut Budget,
    ) -> Budgeted<Option<Rank>> {
        let Puzzle { floor, starts, starts_from, obstacles, .. } = self.puzzle;
        let is_unused =
            |&(_, start): &(usize, &u16)| removed.binary_search(&(start | REMOVED)).is_err();
        let numbered = || starts.iter().enumerate().filter(is_unused);
        let unused: Vec<Cell> = numbered().map(|(_, &start)| start.into()).collect();
        let unused_set = numbered().fold(0, |set, (number, _)| set | bit(number));
        let boxes = cells(&tools.board.boxes);
        let sets: Vec<Targets> = boxes.iter().map(|&cell| starts_from[cell] & unused_set).collect();
        budget.work(10 * starts.len())?;
        let is_stranded = |cell: &Cell| unused.binary_search(cell).is_err();
        if !can_match(&sets, starts.len())
            || tools.board.unpullable(|_| false).iter().any(is_stranded)
        {
            return Ok(None);
        }
        let sinks = self.open_sinks(&tools.board, &unused, budget)?;
        let Tools { board, mover, .. } = tools;
        let on_goal = |cell: Cell| u16::from(board.room.is_goal(cell));
        let nearness = boxes.iter().map(|&cell| u32::from(self.nearness[cell])).sum::<u32>();
        let rank = [
            boxes.len() as u16,
            board.regions.count,
            boxes.iter().map(|&cell| on_goal(cell)).sum(),
            obstacles.broken_links(board.cells()),
            nearness.min(u16::MAX.into()) as u16,
            0,
        ];
        let mut removals = Vec::new();
        for (index, &from) in boxes.iter().enumerate() {
            mover.run(
                board,
                from,
                Motion::Pull,
                |cell| starts_from[cell] & unused_set != 0,
                budget,
            )?;
            let mut lifted = rank;
            lifted[ON_GOALS] -= on_goal(from);
            lifted[LINKS] = lifted[LINKS].saturating_sub(obstacles.links[from]);
            lifted[NEARNESS] = lifted[NEARNESS].saturating_sub(self.nearness[from]);
            for stop in mover.stops() {
                let mut rank = lifted;
                rank[REGIONS] = stop.regions;
                rank[ON_GOALS] += on_goal(stop.cell);
                rank[LINKS] = rank[LINKS].saturating_add(obstacles.links[stop.cell]);
                rank[NEARNESS] = rank[NEARNESS].saturating_add(self.nearness[stop.cell]);
                rank[LUCK] = self.luck[from];
                children.push(Child { step: stop.from(from), rank, is_advised: false });
            }
            let is_sink = |stop: &&Stop| {
                let is_far = self.sinks == Sinks::Any
                    || stop.steps >= FAR_STEPS
                    || obstacles.rooms[stop.cell] != obstacles.rooms[from];
                is_far && sinks.binary_search(&stop.cell).is_ok() && {
                    let used = starts.binary_search(&(stop.cell as u16)).map_or(0, bit);
                    let others = sets.iter().enumerate().filter(|(other, _)| *other != index);
                    can_match(&others.map(|(_, set)| set & !used).collect::<Vec<_>>(), starts.len())
                }
            };
            if let Some(stop) = mover.stops().iter().find(is_sink) {
                (lifted[LEFT], lifted[REGIONS]) = (rank[LEFT] - 1, mover.lifted_regions);
                let is_dead_end =
                    floor.around(from).into_iter().filter(|&side| side == WALL).count() == 3;
                // What is removed first is filled last.
                let order = (
                    on_goal(from),
                    is_dead_end,
                    lifted[REGIONS],
                    stop.steps.saturating_add(self.luck[from]),
                );
                let step = Move { is_removal: true, ..stop.from(from) };
                removals.push((order, Child { step, rank: lifted, is_advised: false }));
            }
        }
        if let Some((_, first)) = removals.iter_mut().min_by_key(|(order, _)| *order) {
            first.is_advised = true;
            *children = removals.into_iter().map(|(_, child)| child).collect();
        } else {
            let is_no_worse = |child: &Child| {
                child.rank[REGIONS] <= rank[REGIONS] && child.rank[LINKS] <= rank[LINKS]
            };
            advise(children, |child| is_no_worse(child) && child.rank[ON_GOALS] < rank[ON_GOALS]);
            advise(children, |child| child.rank[REGIONS] < rank[REGIONS]);
        }
        Ok(Some(rank))
    }

    fn class(&self, [left, regions, on_goals, links, ..]: Rank) -> Rank {
        [left, regions, on_goals, links, 0, 0]
    }
}
