//! The solver of classic levels: a search, and then the shortening of what it found.

mod deadlock;
mod frontier;
mod matching;
mod push_distances;
mod quick;
mod search;
mod shorten;
mod solution;
mod states;
mod vicinity;

use super::Optimize;
use super::budget::{Budget, Budgeted, OutOfBudget};
use super::floor::{Cell, Floor, WALL};
use crate::sokoban::{Direction, Level, Square, Tile};
use deadlock::Room;
use matching::Matching;
use push_distances::{Motion, PushDistances};
use search::Search;
use solution::Solution;

pub(super) fn solve(
    level: &Level,
    optimize: Optimize,
    budget: &mut Budget,
) -> Budgeted<Option<Vec<Direction>>> {
    // What is outside never changes, so it must be solved already.
    let outside = |pieces: &[Square]| -> Vec<Square> {
        pieces.iter().copied().filter(|&at| level.tile(at) == Tile::Outside).collect()
    };
    if outside(level.boxes()) != outside(level.goals()) {
        return Ok(None);
    }
    let (floor, squares) = Floor::new(level);
    if u16::try_from(floor.size() - 1).is_err() {
        return Err(OutOfBudget);
    }
    let inside = |pieces: &[Square]| -> Vec<Cell> {
        pieces.iter().map(|&at| squares.cell(at)).filter(|&cell| cell != WALL).collect()
    };
    let (player, goals) = (squares.cell(level.player()), inside(level.goals()));
    let boxes: Vec<u16> = inside(level.boxes()).iter().map(|&cell| cell as u16).collect();

    let distances = PushDistances::new(&floor, player, &goals, Motion::Push, budget)?;
    let is_live = (0..floor.size()).map(|cell| distances.is_live(cell)).collect();
    let mut room = Room::new(&floor, &goals, is_live);
    let mut matching = Matching::new(distances);
    let found = budget.scoped(|budget| {
        let empty = room.clone();
        let search = Search::new(&mut room, &mut matching, optimize, (&boxes, player), budget)?;
        match optimize {
            Optimize::None => quick::solve(search, empty, (&boxes, player), budget),
            _ => search.run(budget),
        }
    })?;
    let Some(pushes) = found else { return Ok(None) };
    let mut solution = Solution::new(&mut room, boxes, player, pushes);
    match optimize {
        Optimize::Pushes => shorten::shorten(&mut solution, &mut room, &mut matching, budget),
        Optimize::Moves => {}
        Optimize::None => vicinity::shorten(&mut solution, &mut room, budget),
    }
    Ok(Some(solution.moves))
}
