//! Rules and a plain search that share no code with the library.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

/// A bit for each square of an 8×8 grid. Rows are shorter than that, or end in walls.
type Squares = u64;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct State {
    player: Squares,
    boxes: Squares,
    closed_doors: Squares,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Counts {
    pub doors: usize,
    pub moves: usize,
    pub pushes: usize,
}

pub struct Game {
    floor: Squares,
    goals: Squares,
    start: State,
}

impl Game {
    pub fn judge(rows: &[String]) -> Self {
        Self::new(rows, [".#jbx", "x", "j", "b", "#"])
    }

    pub fn classic(rows: &[String]) -> Self {
        Self::new(rows, ["-.$*@+", ".*+", "@+", "$*", ""])
    }

    fn new(rows: &[String], symbols: [&str; 5]) -> Self {
        let [floor, goals, player, boxes, closed_doors] = symbols.map(|wanted| {
            let cells = (0..).zip(rows).flat_map(|(row, text)| (8 * row..).zip(text.chars()));
            let found = cells.filter(|&(_, symbol)| wanted.contains(symbol));
            found.map(|(bit, _): (u32, _)| 1_u64 << bit).sum()
        });
        let start = State { player, boxes, closed_doors };
        Self { floor, goals, start }
    }

    fn step(&self, mut state: State, mut counts: Counts, letter: char) -> Option<(State, Counts)> {
        let next = |square: Squares| {
            let around = [square >> 1, square >> 8, square << 1, square << 8];
            Some(around["lurd".find(letter)?] & self.floor).filter(|&next| next != 0)
        };
        state.player = next(state.player)?;
        if state.boxes & state.player != 0 {
            let beyond = next(state.player)?;
            if (state.boxes | state.closed_doors) & beyond != 0 {
                return None;
            }
            state.boxes ^= state.player | beyond;
            counts.pushes += 1;
        }
        counts.doors += usize::from(state.closed_doors & state.player != 0);
        state.closed_doors &= !state.player;
        counts.moves += 1;
        Some((state, counts))
    }

    /// The game that starts where the moves end, if they are legal.
    pub fn after(&self, lurd: &str) -> Option<Self> {
        Some(Self { start: self.play(lurd)?.0, ..*self })
    }

    fn play(&self, lurd: &str) -> Option<(State, Counts)> {
        let start = (self.start, Counts::default());
        lurd.to_lowercase()
            .chars()
            .try_fold(start, |(state, counts), letter| self.step(state, counts, letter))
    }

    /// What the moves count up to, if they are legal and solve the level.
    pub fn check(&self, lurd: &str) -> Option<Counts> {
        let (end, counts) = self.play(lurd)?;
        (end.boxes == self.goals).then_some(counts)
    }

    /// The least cost of any solution, by Dijkstra's method over single moves.
    pub fn least<C: Ord>(&self, cost: impl Fn(Counts) -> C) -> Option<C> {
        let none = Counts::default();
        let mut queue = BinaryHeap::from([Reverse((cost(none), none, self.start))]);
        let mut seen = HashSet::new();
        while let Some(Reverse((spent, counts, state))) = queue.pop() {
            if state.boxes == self.goals {
                return Some(spent);
            }
            if seen.insert(state) {
                let steps = "lurd".chars().filter_map(|letter| self.step(state, counts, letter));
                queue.extend(steps.map(|(next, counts)| Reverse((cost(counts), counts, next))));
            }
        }
        None
    }
}
