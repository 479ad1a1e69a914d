//! The exact solver of judge maps: fewest doors, then fewest moves.
//!
//! Sets of doors are tried by size. Most fail the linear test of [`Relaxed`]; the rest get an
//! A* search under the true rules, with the relaxed distances as its estimate.

mod relaxed;

use std::collections::{BTreeSet, HashMap};

use super::budget::{Budget, Budgeted};
use super::floor::{Cell, FAR, Floor, WALL};
use crate::sokoban::{Direction, Level, Tile};
use relaxed::{Pieces, Relaxed};

/// A bit for each door.
type Doors = u64;

/// The work of expanding one state.
const STATE_WORK: usize = 6;
/// What a set of doors takes in a tree of them.
const SET_BYTES: usize = 3 * size_of::<Doors>();

struct Map {
    floor: Floor,
    pieces: Pieces,
    doors: Vec<Cell>,
    /// For each cell, its door's bit or 0.
    bit: Vec<Doors>,
}

pub(super) fn solve(level: &Level, budget: &mut Budget) -> Budgeted<Option<Vec<Direction>>> {
    let map = Map::new(level);
    let all: Doors = map.doors.iter().map(|&door| map.bit[door]).sum();
    if !map.relax(all, budget)?.is_solvable() {
        return Ok(None);
    }
    let mut mandatory = 0;
    for &door in &map.doors {
        if !map.relax(all & !map.bit[door], budget)?.is_solvable() {
            mandatory |= map.bit[door];
        }
    }

    let mut sets = BTreeSet::from([mandatory]);
    while !sets.is_empty() {
        let (mut best, mut larger) = (None::<Vec<Direction>>, BTreeSet::new());
        for doors in sets {
            let relaxed = map.relax(doors, budget)?;
            if relaxed.is_solvable() {
                let to_beat = best.as_ref().map_or(FAR, |moves| moves.len() as u32);
                best = (budget.scoped(|budget| map.search(&relaxed, to_beat, budget))?).or(best);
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

/// The last move into a state.
#[derive(Clone, Copy)]
enum Arrival {
    Start,
    Walk(Direction),
    Open(Direction),
    Push(Direction),
}

#[derive(Clone, Copy)]
struct State {
    cat: Cell,
    block: Cell,
    open: Doors,
}

/// How each expanded state was reached: for each block and open doors, a page of cat cells.
#[derive(Default)]
struct Visited {
    page_of: HashMap<(Cell, Doors), usize>,
    pages: Vec<Vec<Option<Arrival>>>,
}

impl Visited {
    fn page(&mut self, state: State, size: usize, budget: &mut Budget) -> Budgeted<usize> {
        let page = *(self.page_of.entry((state.block, state.open))).or_insert(self.pages.len());
        if page == self.pages.len() {
            const ENTRY_BYTES: usize = 100;
            budget.hold(ENTRY_BYTES + size * size_of::<Option<Arrival>>())?;
            self.pages.push(vec![None; size]);
        }
        Ok(page)
    }

    fn arrival(&self, state: State) -> Option<Arrival> {
        self.pages[*self.page_of.get(&(state.block, state.open))?][state.cat]
    }
}

/// A state in the queue, with its page if that is known.
type Queued = (State, Arrival, Option<u32>);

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

    /// The shortest solution through the doors that `relaxed` allows, if under `to_beat` moves.
    fn search(
        &self,
        relaxed: &Relaxed,
        to_beat: u32,
        budget: &mut Budget,
    ) -> Budgeted<Option<Vec<Direction>>> {
        let Pieces { cat, block, target } = self.pieces;
        let floor = &relaxed.floor;
        let mut distances = relaxed.distances(budget)?;
        let least = distances.with_block(block, budget)?[cat];
        let mut visited = Visited::default();
        // A stack for each estimated length above the least, so that ties go deep first.
        let mut queue: Vec<Vec<Queued>> =
            vec![vec![(State { cat, block, open: 0 }, Arrival::Start, None)]];
        let (mut excess, mut queued, mut most_queued) = (0, 1, 1);
        while excess < queue.len() && least + (excess as u32) < to_beat {
            let Some((state, arrival, page)) = queue[excess].pop() else {
                queue[excess] = Vec::new();
                excess += 1;
                continue;
            };
            queued -= 1;
            let page = match page {
                Some(page) => page as usize,
                None => visited.page(state, floor.size(), budget)?,
            };
            if visited.pages[page][state.cat].is_some() {
                continue;
            }
            visited.pages[page][state.cat] = Some(arrival);
            if state.block == target {
                return Ok(Some(self.retrace(state, &visited)));
            }
            budget.count_state()?;
            budget.work(STATE_WORK)?;

            let remaining = distances.with_block(state.block, budget)?;
            let (here, around) =
                (remaining[state.cat], floor.around(state.cat).map(|c| remaining[c]));
            for way in Direction::ALL {
                let Some((next, arrival)) = self.step(floor, state, way) else {
                    continue;
                };
                let (there, next_page) = match arrival {
                    Arrival::Push(_) => (distances.after_push(state.block, way), None),
                    Arrival::Walk(_) if visited.pages[page][next.cat].is_some() => continue,
                    Arrival::Walk(_) => (around[way as usize], Some(page as u32)),
                    _ => (around[way as usize], None),
                };
                if there != FAR {
                    let slot = excess + (there + 1 - here) as usize;
                    queue.resize_with(queue.len().max(slot + 1), Vec::new);
                    queue[slot].push((next, arrival, next_page));
                    queued += 1;
                }
            }
            if queued > most_queued {
                budget.hold((queued - most_queued) * size_of::<Queued>())?;
                most_queued = queued;
            }
        }
        Ok(None)
    }

    fn step(&self, floor: &Floor, state: State, way: Direction) -> Option<(State, Arrival)> {
        let cat = floor.next(state.cat, way);
        let is_closed = |cell: Cell| self.bit[cell] & !state.open != 0;
        let (block, arrival) = match floor.next(cat, way) {
            _ if cat == WALL => return None,
            _ if is_closed(cat) => (state.block, Arrival::Open(way)),
            _ if cat != state.block => (state.block, Arrival::Walk(way)),
            beyond if beyond == WALL || is_closed(beyond) => return None,
            beyond => (beyond, Arrival::Push(way)),
        };
        let open = state.open | self.bit[cat];
        Some((State { cat, block, open }, arrival))
    }

    fn retrace(&self, mut state: State, visited: &Visited) -> Vec<Direction> {
        let mut moves = Vec::new();
        while let Some(arrival @ (Arrival::Walk(way) | Arrival::Open(way) | Arrival::Push(way))) =
            visited.arrival(state)
        {
            match arrival {
                Arrival::Open(_) => state.open &= !self.bit[state.cat],
                Arrival::Push(_) => state.block = state.cat,
                _ => {}
            }
            state.cat = self.floor.behind(state.cat, way);
            moves.push(way);
        }
        moves.reverse();
        moves
    }
}
