//! How far a lone box can get, which shows why its level has no solution.

use std::collections::{BTreeSet, HashSet};

use super::budget::{Budget, Budgeted};
use super::floor::{Cell, Floor, WALL};
use super::sides::Sides;
use crate::sokoban::{Direction, Level, Square};

/// A fraction of a second. Only doors that the box itself keeps from the player cost much.
const MOST_WORK: u64 = 100_000_000;

impl Level {
    /// Every square to which the box can be pushed, its own included. `None` if there are several
    /// boxes, or if finding out takes too long.
    pub(crate) fn box_reach(&self) -> Option<BTreeSet<Square>> {
        let &[start] = self.boxes() else { return None };
        let budget = &mut Budget::new(None);
        budget.allow_work(MOST_WORK);
        reach(self, start, budget).ok()
    }
}

/// An open door never hinders, so the player opens every door that can be reached.
fn reach(level: &Level, start: Square, budget: &mut Budget) -> Budgeted<BTreeSet<Square>> {
    let (floor, squares) = Floor::new(level);
    let (player, first) = (squares.cell(level.player()), squares.cell(start));
    let sides = Sides::new(&floor, player);
    if !sides.is_connected(first) {
        return Ok(BTreeSet::from([start]));
    }
    let doors = level.doors().into_iter().map(|door| squares.cell(door));
    let closed: Vec<Cell> = doors.filter(|door| sides.is_connected(*door)).collect();

    // The box, the side of it on which the player is, and the doors that are still closed.
    let mut waiting = vec![(first, sides.facing(&floor, first, player), closed)];
    let mut seen = HashSet::new();
    while let Some((cell, side, mut closed)) = waiting.pop() {
        if !closed.is_empty() {
            budget.work(floor.size())?;
            let is_walked = flood(&floor, floor.next(cell, side), cell);
            closed.retain(|door| !is_walked[*door]);
        }
        if !seen.insert((cell, side, closed.clone())) {
            continue;
        }
        let joined = sides.joined(&floor, cell, side);
        for from in Direction::ALL.into_iter().filter(|from| joined[*from as usize]) {
            let to = floor.behind(cell, from);
            if to != WALL && !closed.contains(&to) {
                waiting.push((to, from, closed.clone()));
            }
        }
    }
    let cells: HashSet<Cell> = seen.into_iter().map(|(cell, ..)| cell).collect();
    Ok(squares.iter().filter(|(cell, _)| cells.contains(cell)).map(|(_, at)| at).collect())
}

/// For each cell, whether it can be walked to from `start` without crossing `obstacle`.
fn flood(floor: &Floor, start: Cell, obstacle: Cell) -> Vec<bool> {
    let (mut is_walked, mut waiting) = (vec![false; floor.size()], vec![start]);
    while let Some(cell) = waiting.pop() {
        if cell != obstacle && !std::mem::replace(&mut is_walked[cell], true) {
            waiting.extend(floor.around(cell));
        }
    }
    is_walked
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::sokoban::{Outcome, Solver};

    #[test]
    fn the_reach_is_where_an_exhausted_search_has_had_the_block() {
        let (mut random, mut unsolvable) = (Random(1), 0);
        for _ in 0..600 {
            let mut squares = *b"jbx....................****###";
            random.shuffle(&mut squares);
            let rows: Vec<_> = squares.chunks(10).map(String::from_utf8_lossy).collect();
            let level: Level = format!("3 10 {}", rows.join(" ")).parse().unwrap();
            let search = Solver::new().search(&level).unwrap();
            if matches!(search.outcome(), Outcome::Unsolvable) {
                let mut visited = BTreeSet::new();
                search
                    .watch(u64::MAX, |_, taken, _| visited.extend(taken.map(|at| at.state.block)));
                assert_eq!(level.box_reach(), Some(visited), "{rows:?}");
                unsolvable += 1;
            }
        }
        assert!(unsolvable > 100);
    }
}
