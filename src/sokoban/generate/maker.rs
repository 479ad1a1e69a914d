//! Trying maps until one is new and has what is wanted, for a bounded effort.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::Request;
use super::map::Map;
use crate::limits;
use crate::random::Random;
use crate::sokoban::{Outcome, Solver, Tile};

/// The effort of any attempt, apart from its searches.
const ATTEMPT: usize = 100;

/// A map that is found gives back this fraction of the patience, or its share of so much effort for
/// each square if that is less. So a request ends soon when its maps get too hard to find.
const REFILLS: usize = 6;
const ALL_REFILLS: u64 = 50_000_000;
const LEAST_AREA: usize = 50;

/// The counts of a best route.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Counts {
    pub doors: usize,
    pub moves: usize,
}

/// The effort left for one way of making maps. It is reckoned from maps and their answers, in about
/// squares visited, and never from a clock or a solver's own count of its work.
pub(super) struct Patience {
    left: usize,
    full: usize,
}

impl Patience {
    pub fn new(full: usize) -> Self {
        Self { left: full, full }
    }
}

pub(super) struct Maker {
    pub random: Random,
    /// The moves that a best route may have.
    pub length: RangeInclusive<usize>,
    /// Whether a search gave up. A better solver would not have, so the maps must not be used.
    pub has_given_up: bool,
    seen: HashSet<Map>,
    effort_left: usize,
    refill: usize,
}

impl Maker {
    pub fn new(request: &Request) -> Self {
        let share = ALL_REFILLS * request.size.area().max(LEAST_AREA) as u64 / request.total();
        Self {
            random: Random(request.seed),
            length: request.length.clone().unwrap_or(1..=limits::MOVES.most as usize),
            has_given_up: false,
            seen: HashSet::new(),
            effort_left: 0,
            refill: usize::try_from(share).unwrap_or(usize::MAX),
        }
    }

    /// The first new map that an `attempt` gives. Once this fails, the `patience` stays spent.
    pub fn find(
        &mut self,
        patience: &mut Patience,
        mut attempt: impl FnMut(&mut Self) -> Option<Map>,
    ) -> Option<Map> {
        self.effort_left = std::mem::take(&mut patience.left);
        while self.effort_left > 0 && !self.has_given_up {
            self.spend(ATTEMPT);
            if let Some(map) = attempt(self).filter(|map| self.seen.insert(map.clone())) {
                let refill = self.refill.min(patience.full / REFILLS);
                patience.left = patience.full.min(self.effort_left + refill);
                return Some(map);
            }
        }
        None
    }

    pub fn spend(&mut self, effort: usize) {
        self.effort_left = self.effort_left.saturating_sub(effort);
    }

    /// The judge's answer.
    pub fn best(&mut self, map: &Map) -> Option<Counts> {
        self.solve(map, Solver::new())
    }

    /// The fewest moves, and then the fewest doors.
    pub fn shortest(&mut self, map: &Map) -> Option<Counts> {
        self.solve(map, Solver::new().fewest_moves_first(true))
    }

    fn solve(&mut self, map: &Map, solver: Solver) -> Option<Counts> {
        let outcome = solver.solve(&map.level()).expect("a map has one block and one target");
        self.has_given_up |= matches!(outcome, Outcome::GaveUp);
        let counts =
            outcome.replay().map(|best| Counts { doors: best.doors(), moves: best.moves() });
        let passes = counts.map_or(2, |best| (map.doors().count() + 4) * (best.doors + 2));
        self.spend(ATTEMPT + passes * map.tiles.len());
        counts
    }

    /// Whether the answer is -1 though the block can be pushed.
    pub fn is_unsolvable(&mut self, map: &Map) -> bool {
        let mut around = map.around(map.block).filter(|place| map.tiles[*place] == Tile::Floor);
        self.best(map).is_none()
            && around.any(|target| self.best(&Map { target, ..map.clone() }).is_some())
    }

    /// Changes a map a square at a time, and keeps each change that leaves it no farther from what
    /// is wanted. A `distance` of `None` rules a map out. Returns the last map and its distance.
    pub fn climb(
        &mut self,
        mut map: Map,
        steps: usize,
        distance: impl Fn(&mut Self, &Map) -> Option<usize>,
    ) -> Option<(Map, usize)> {
        let (mut least, is_framed) = (distance(self, &map)?, map.has_framed_doors());
        for _ in 0..steps {
            if least == 0 || self.effort_left == 0 {
                break;
            }
            if let Some(next) = map.changed(&mut self.random)
                && (!is_framed || next.has_framed_doors())
                && let Some(own) = distance(self, &next).filter(|own| *own <= least)
            {
                (map, least) = (next, own);
            }
        }
        Some((map, least))
    }
}
