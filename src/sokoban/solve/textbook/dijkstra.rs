//! The search that a course presents for the cat's problem: Dijkstra's, over the states
//! (cat, block, open doors), by fewest doors and then by fewest moves.
//!
//! It is written to be read. `solve::cat` gives the same answers much sooner.

use std::collections::{BTreeMap, VecDeque};

use super::table::Table;
use crate::sokoban::{Direction, Level, Square, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub cat: Square,
    pub block: Square,
    /// A bit for each door, in reading order.
    pub open: u32,
}

/// A state in the queue, and how many moves lead to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub state: State,
    pub moves: u32,
}

/// The last move of the best way to a state that is known so far.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    moves: u32,
    direction: Direction,
    pushed: bool,
    opened: bool,
}

pub(crate) struct Dijkstra<'a> {
    level: &'a Level,
    doors: Vec<Square>,
    /// By doors and moves; equal ones leave in the order in which they came.
    queue: BTreeMap<(u32, u32), VecDeque<Entry>>,
    pub(super) best: Table,
}

impl<'a> Dijkstra<'a> {
    pub(super) fn new(level: &'a Level) -> Self {
        let (queue, best) = (BTreeMap::new(), Table::new(level));
        let mut search = Self { level, doors: level.doors(), queue, best };
        let start = State { cat: level.player(), block: level.boxes()[0], open: 0 };
        let no_move = Arrival { moves: 0, direction: Direction::Up, pushed: false, opened: false };
        search.offer(start, no_move);
        search
    }

    /// Takes the best state from the queue, and queues those that one move makes of it.
    pub(super) fn take(&mut self) -> Option<Entry> {
        let entry = loop {
            let mut first = self.queue.first_entry()?;
            match first.get_mut().pop_front() {
                None => drop(first.remove()),
                Some(entry) if self.is_current(&entry) => break entry,
                Some(_) => {}
            }
        };
        if !self.is_goal(entry.state) {
            for direction in Direction::ALL {
                if let Some(next) = self.play(entry.state, direction) {
                    let pushed = next.block != entry.state.block;
                    let opened = next.open != entry.state.open;
                    self.offer(next, Arrival { moves: entry.moves + 1, direction, pushed, opened });
                }
            }
        }
        Some(entry)
    }

    pub(super) fn is_goal(&self, state: State) -> bool {
        state.block == self.level.goals()[0]
    }

    /// The state after a move, if the move is legal.
    fn play(&self, state: State, direction: Direction) -> Option<State> {
        let cat = state.cat.toward(direction);
        let block = if cat == state.block { cat.toward(direction) } else { state.block };
        let block_is_free = block == state.block
            || match self.level.tile(block) {
                Tile::Door => state.open & self.door_bit(block) != 0,
                tile => tile == Tile::Floor,
            };
        let is_legal = block_is_free && self.level.tile(cat).is_walkable();
        is_legal.then(|| State { cat, block, open: state.open | self.door_bit(cat) })
    }

    /// Queues `state` if no way to it as short as this is known.
    fn offer(&mut self, state: State, arrival: Arrival) {
        let known = self.best.slot(state);
        if known.is_none_or(|known| arrival.moves < known.moves) {
            *known = Some(arrival);
            let priority = (state.open.count_ones(), arrival.moves);
            self.queue
                .entry(priority)
                .or_default()
                .push_back(Entry { state, moves: arrival.moves });
        }
    }

    /// An entry is out of date once a shorter way to its state has been queued.
    fn is_current(&self, entry: &Entry) -> bool {
        self.best.get(entry.state).is_some_and(|best| best.moves == entry.moves)
    }

    fn door_bit(&self, square: Square) -> u32 {
        self.doors.binary_search(&square).map_or(0, |door| 1 << door)
    }

    /// The entries in the order in which they would leave.
    pub fn waiting(&self) -> impl Iterator<Item = Entry> {
        self.queue.values().flatten().copied().filter(|entry| self.is_current(entry))
    }

    /// The state before `state` on the best way to it, and the move from there.
    pub fn before(&self, state: State) -> Option<(State, Direction)> {
        let Arrival { direction, pushed, opened, .. } =
            self.best.get(state).filter(|arrival| arrival.moves > 0)?;
        let before = State {
            cat: state.cat.toward(direction.opposite()),
            block: if pushed { state.cat } else { state.block },
            open: if opened { state.open ^ self.door_bit(state.cat) } else { state.open },
        };
        Some((before, direction))
    }
}
