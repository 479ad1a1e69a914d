//! The exact solver of judge maps: fewest doors, then fewest moves, or the other way round.
//!
//! Sets of doors are tried by size. Most fail the linear test of [`Relaxed`]; the rest get an
//! A* search under the true rules, with the relaxed distances as its estimate.

mod relaxed;
mod routes;
mod search;

use std::collections::BTreeSet;

use super::budget::{Budget, Budgeted};
use super::floor::{Cell, FAR, Floor};
use crate::sokoban::{Direction, Level, Tile};
use relaxed::{Pieces, Relaxed};

/// A bit for each door.
type Doors = u64;

/// What a set of doors takes in a tree of them.
const SET_BYTES: usize = 3 * size_of::<Doors>();

struct Map {
    floor: Floor,
    pieces: Pieces,
    doors: Vec<Cell>,
    /// For each cell, its door's bit or 0.
    bit: Vec<Doors>,
}

pub(super) fn solve(
    level: &Level,
    moves_first: bool,
    budget: &mut Budget,
) -> Budgeted<Option<Vec<Direction>>> {
    let map = Map::new(level);
    let all: Doors = map.doors.iter().map(|&door| map.bit[door]).sum();
    let relaxed = map.relax(all, budget)?;
    if !relaxed.is_solvable() {
        return Ok(None);
    }
    // With moves first, only solutions as short as the shortest through all doors count.
    let mut too_long = FAR;
    if moves_first {
        let Some(shortest) = map.search(&relaxed, FAR, budget)? else {
            return Ok(None);
        };
        too_long = shortest.len() as u32 + 1;
    }
    let mut mandatory = 0;
    for &door in &map.doors {
        let without = map.relax(all & !map.bit[door], budget)?;
        if !without.is_solvable()
            || moves_first && map.search(&without, too_long, budget)?.is_none()
        {
            mandatory |= map.bit[door];
        }
    }

    let mut sets = BTreeSet::from([mandatory]);
    while !sets.is_empty() {
        let (mut best, mut larger) = (None::<Vec<Direction>>, BTreeSet::new());
        for doors in sets {
            let relaxed = map.relax(doors, budget)?;
            if relaxed.is_solvable() {
                let to_beat = best.as_ref().map_or(too_long, |moves| moves.len() as u32);
                best = map.search(&relaxed, to_beat, budget)?.or(best);
            }
            // Only a door next to where the cat can get is worth adding.
            for &door in &map.doors {
                let is_near = |next| relaxed.connects(next);
                if doors & map.bit[door] == 0
                    && map.floor.around(door).into_iter().any(is_near)
                    && larger.insert(doors | map.bit[door])
                {
                    budget.hold(SET_BYTES)?;
                }
            }
        }
        if best.is_some() {
            return Ok(best);
        }
        sets = larger;
    }
    Ok(None)
}

impl Map {
    fn new(level: &Level) -> Self {
        let (floor, squares) = Floor::new(level);
        let doors = squares.iter().filter(|&(_, at)| level.tile(at) == Tile::Door);
        let doors: Vec<Cell> = doors.map(|(cell, _)| cell).collect();
        let mut bit = vec![0; floor.size()];
        for (number, &door) in doors.iter().enumerate() {
            bit[door] = 1 << number;
        }
        let pieces = Pieces {
            cat: squares.cell(level.player()),
            block: squares.cell(level.boxes()[0]),
            target: squares.cell(level.goals()[0]),
        };
        Self { floor, pieces, doors, bit }
    }

    fn relax(&self, allowed: Doors, budget: &mut Budget) -> Budgeted<Relaxed> {
        let mut floor = self.floor.clone();
        let walled = self.doors.iter().filter(|&&door| self.bit[door] & allowed == 0);
        walled.for_each(|&door| floor.close(door));
        Relaxed::new(floor, self.pieces, &self.doors, budget)
    }

    fn search(
        &self,
        relaxed: &Relaxed,
        to_beat: u32,
        budget: &mut Budget,
    ) -> Budgeted<Option<Vec<Direction>>> {
        budget.scoped(|budget| search::shortest(self, relaxed, to_beat, budget))
    }
}
