//! The search that a course presents for the cat's problem: Dijkstra's, over the states
//! (cat, block, open doors), by fewest doors and then by fewest moves.
//!
//! It is written to be read. `solve::cat` gives the same answers much sooner.

use std::collections::{BTreeMap, HashSet, VecDeque};

use super::state_set::{State, StateSet};
use crate::sokoban::solve::floor::{Cell, Floor, Squares, WALL};
use crate::sokoban::{Direction, Level};

/// How a state was reached: by which move, from which of the states taken, counted from 0.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub from: u32,
    pub direction: Direction,
}

/// Doors, and then moves.
type Cost = (u32, u32);

pub(super) struct Dijkstra {
    floor: Floor,
    /// For each cell, its door's bit, or 0.
    door_bits: Vec<u32>,
    pub target: u32,
    /// States of equal cost leave in the order in which they came.
    queue: BTreeMap<Cost, VecDeque<(State<u32>, Arrival)>>,
    /// A state may be queued several times. The first way to leave the queue is the best.
    pub taken: StateSet,
    pub arrivals: Vec<Arrival>,
}

impl Dijkstra {
    pub fn new(level: &Level, floor: Floor, squares: &Squares) -> Self {
        let mut door_bits = vec![0; floor.size()];
        for (door, square) in level.doors().into_iter().enumerate() {
            door_bits[squares.cell(square)] = 1 << door;
        }
        let [cat, block, target] =
            [level.player(), level.boxes()[0], level.goals()[0]].map(|at| squares.cell(at) as u32);
        let start = (State { cat, block, open: 0 }, Arrival { from: 0, direction: Direction::Up });
        let (queue, taken) = ([((0, 0), [start].into())].into(), StateSet::new(floor.size()));
        Self { floor, door_bits, target, queue, taken, arrivals: Vec::new() }
    }

    /// Takes the best new state from the queue, and queues those that one move makes of it.
    /// Returns the state and its moves.
    pub fn take(&mut self) -> Option<(State<u32>, u32)> {
        let (state, arrival, moves) = loop {
            let mut first = self.queue.first_entry()?;
            match first.get_mut().pop_front() {
                None => drop(first.remove()),
                Some((state, way)) if self.taken.insert(state) => {
                    break (state, way, first.key().1);
                }
                Some(_) => {}
            }
        };
        let from = self.arrivals.len() as u32;
        self.arrivals.push(arrival);
        if state.block != self.target {
            for direction in Direction::ALL {
                if let Some(next) = self.play(state, direction)
                    && !self.taken.contains(next)
                {
                    let equals = self.queue.entry((next.open.count_ones(), moves + 1));
                    equals.or_default().push_back((next, Arrival { from, direction }));
                }
            }
        }
        Some((state, moves))
    }

    /// The state after a move, if the move is legal.
    fn play(&self, state: State<u32>, direction: Direction) -> Option<State<u32>> {
        let (cat, block) = (self.floor.next(state.cat as Cell, direction), state.block as Cell);
        let block = if cat == block { self.floor.next(block, direction) } else { block };
        let is_legal = cat != WALL && block != WALL && self.door_bits[block] & !state.open == 0;
        let open = state.open | self.door_bits[cat];
        is_legal.then_some(State { cat: cat as u32, block: block as u32, open })
    }

    /// The states in the queue and their moves, each once, in the order in which they would leave.
    pub fn waiting(&self) -> impl Iterator<Item = (State<u32>, u32)> {
        let mut listed = HashSet::new();
        let queued = self
            .queue
            .iter()
            .flat_map(|(&(_, moves), equals)| equals.iter().map(move |&(state, _)| (state, moves)));
        queued.filter(move |&(state, _)| !self.taken.contains(state) && listed.insert(state))
    }

    /// The moves that lead to the latest state taken.
    pub fn route(&self) -> Vec<Direction> {
        let (mut at, mut moves) = (self.arrivals.len() - 1, Vec::new());
        while at > 0 {
            moves.push(self.arrivals[at].direction);
            at = self.arrivals[at].from as usize;
        }
        moves.reverse();
        moves
    }

    pub fn bytes(&self) -> usize {
        self.taken.bytes() + self.arrivals.capacity() * size_of::<Arrival>()
    }
}
