//! Where a box is in the way: of the player between rooms, or of other boxes.

use super::targets::{bit, reachable};
use crate::sokoban::Direction::{Down, Right};
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::classic::push_distances::Motion;
use crate::sokoban::solve::floor::{Cell, Floor, WALL};

/// The tables take quadratic time, so a larger floor goes without.
const MOST_CELLS: usize = 1000;
const NO_ROOM: usize = 0;

pub(super) struct Obstacles {
    /// The room of each cell. A room is a union of overlapping 2 × 3 patches of floor.
    pub rooms: Vec<usize>,
    /// For each cell, how many links between rooms a box there breaks.
    pub links: Vec<u16>,
    /// For two cells, how many of the boxes on them keep the other from some goal. May be empty.
    clashes: Vec<Vec<u8>>,
}

impl Obstacles {
    pub fn new(floor: &Floor, goals: &[Cell], budget: &mut Budget) -> Budgeted<Self> {
        let size = floor.size();
        let mut obstacles = Self { rooms: rooms(floor), links: vec![0; size], clashes: Vec::new() };
        if size > MOST_CELLS {
            return Ok(obstacles);
        }
        budget.hold(size * size)?;
        obstacles.clashes = vec![vec![0; size]; size];
        let all_links = count_links(floor, &obstacles.rooms, WALL);
        let all_goals = reachable(floor, |_| true, goals, Motion::Push, budget)?;
        for wall in (1..size).filter(|&cell| all_goals[cell] != 0) {
            budget.work(2 * size)?;
            obstacles.links[wall] =
                all_links.saturating_sub(count_links(floor, &obstacles.rooms, wall));
            let left = reachable(floor, |cell| cell != wall, goals, Motion::Push, budget)?;
            let own = goals.binary_search(&wall).map_or(0, bit);
            for cell in
                (1..size).filter(|&cell| cell != wall && all_goals[cell] & !own & !left[cell] != 0)
            {
                obstacles.clashes[wall][cell] += 1;
                obstacles.clashes[cell][wall] += 1;
            }
        }
        Ok(obstacles)
    }

    pub fn broken_links(&self, boxes: impl Iterator<Item = Cell>) -> u16 {
        boxes.map(|cell| self.links[cell]).fold(0, u16::saturating_add)
    }

    pub fn clash(&self, one: Cell, other: Cell) -> u16 {
        self.clashes.get(one).map_or(0, |row| row[other].into())
    }

    /// For each cell, the clashes of a box there with all of these.
    pub fn clashes_with(&self, boxes: &[Cell]) -> Vec<u16> {
        let mut sums = vec![0; self.links.len()];
        for row in boxes.iter().filter_map(|&cell| self.clashes.get(cell)) {
            sums.iter_mut().zip(row).for_each(|(sum, &clashes)| *sum += u16::from(clashes));
        }
        sums
    }
}

fn rooms(floor: &Floor) -> Vec<usize> {
    // A forest in which each cell points toward the first cell of its room.
    let mut rooms = vec![NO_ROOM; floor.size()];
    let first = |rooms: &[usize], mut cell: Cell| {
        while rooms[cell] != NO_ROOM && rooms[cell] != cell {
            cell = rooms[cell];
        }
        cell
    };
    for corner in 1..floor.size() {
        for (along, across) in [(Right, Down), (Down, Right)] {
            let second = floor.next(corner, along);
            let line = [corner, second, floor.next(second, along)];
            let patch = [line, line.map(|cell| floor.next(cell, across))].concat();
            if !patch.contains(&WALL) {
                let firsts: Vec<Cell> = patch.iter().map(|&cell| first(&rooms, cell)).collect();
                let room = firsts.iter().copied().min().unwrap_or(corner);
                firsts.into_iter().chain(patch).for_each(|cell| rooms[cell] = room);
            }
        }
    }
    (0..floor.size()).map(|cell| first(&rooms, rooms[cell])).collect()
}

/// The pairs of rooms that a walk joins through no third, with one more cell taken as a wall.
fn count_links(floor: &Floor, rooms: &[usize], wall: Cell) -> u16 {
    let (mut links, mut walked_from) = (Vec::new(), vec![NO_ROOM; floor.size()]);
    let mut waiting = Vec::new();
    for start in (1..floor.size()).filter(|&cell| cell != wall && rooms[cell] != NO_ROOM) {
        let room = rooms[start];
        waiting.push(start);
        while let Some(cell) = waiting.pop() {
            for next in floor.around(cell).into_iter().filter(|&next| next != WALL && next != wall)
            {
                if rooms[next] > room {
                    links.push((room, rooms[next]));
                } else if rooms[next] == NO_ROOM
                    && std::mem::replace(&mut walked_from[next], room) != room
                {
                    waiting.push(next);
                }
            }
        }
    }
    links.sort_unstable();
    links.dedup();
    links.len() as u16
}
