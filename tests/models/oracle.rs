//! Rules and a plain search that share no code with the library.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashSet};

type Place = (i32, i32);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct State {
    player: Place,
    boxes: BTreeSet<Place>,
    closed_doors: BTreeSet<Place>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Counts {
    pub doors: usize,
    pub moves: usize,
    pub pushes: usize,
}

pub struct Game {
    floor: BTreeSet<Place>,
    goals: BTreeSet<Place>,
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
        let [floor, goals, players, boxes, closed_doors] = symbols.map(|wanted| {
            let cells = (0..).zip(rows).flat_map(|(y, row)| {
                (0..)
                    .zip(row.chars())
                    .map(move |(x, symbol)| ((x, y), symbol))
            });
            let found = cells.filter(|&(_, symbol)| wanted.contains(symbol));
            found.map(|(place, _)| place).collect::<BTreeSet<Place>>()
        });
        let player = *players.first().unwrap();
        let start = State {
            player,
            boxes,
            closed_doors,
        };
        Self {
            floor,
            goals,
            start,
        }
    }

    fn step(&self, state: &State, mut counts: Counts, letter: char) -> Option<(State, Counts)> {
        let (dx, dy) = [(-1, 0), (0, -1), (1, 0), (0, 1)]["lurd".find(letter)?];
        let mut next = state.clone();
        next.player = *self
            .floor
            .get(&(state.player.0 + dx, state.player.1 + dy))?;
        if next.boxes.remove(&next.player) {
            let beyond = *self.floor.get(&(next.player.0 + dx, next.player.1 + dy))?;
            if next.closed_doors.contains(&beyond) || !next.boxes.insert(beyond) {
                return None;
            }
            counts.pushes += 1;
        }
        counts.doors += usize::from(next.closed_doors.remove(&next.player));
        counts.moves += 1;
        Some((next, counts))
    }

    /// What the moves count up to, if they are legal and solve the level.
    pub fn check(&self, lurd: &str) -> Option<Counts> {
        let start = (self.start.clone(), Counts::default());
        let (end, counts) = (lurd.to_lowercase().chars())
            .try_fold(start, |(state, counts), letter| {
                self.step(&state, counts, letter)
            })?;
        (end.boxes == self.goals).then_some(counts)
    }

    /// The least cost of any solution, by Dijkstra's method over single moves.
    pub fn least<C: Ord>(&self, cost: impl Fn(Counts) -> C) -> Option<C> {
        let none = Counts::default();
        let mut queue = BinaryHeap::from([Reverse((cost(none), none, self.start.clone()))]);
        let mut seen = HashSet::new();
        while let Some(Reverse((spent, counts, state))) = queue.pop() {
            if state.boxes == self.goals {
                return Some(spent);
            }
            if seen.insert(state.clone()) {
                let steps = "lurd"
                    .chars()
                    .filter_map(|letter| self.step(&state, counts, letter));
                queue.extend(steps.map(|(next, counts)| Reverse((cost(counts), counts, next))));
            }
        }
        None
    }
}
