//! Fewer moves for a solution that has the fewest pushes.
//!
//! A beam search, one push at a time, over the boxes and the player's exact cell. It keeps the
//! states most like those of the best solution so far, so even a narrow beam finds its way to the
//! end. If it drops no state, no solution with as many pushes has fewer moves.

use super::deadlock::{Push, Room};
use super::matching::Matching;
use super::solution::{Solution, push_box};
use super::states::{LOOKUP_WORK, States};
use crate::sokoban::Direction;
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::floor::Cell;
use crate::sokoban::solve::walk::Walk;

/// The work allowed for each move of the solution, on top of as much as finding it took.
const WORK_PER_MOVE: u64 = 10_000;
/// About a fifth of a second.
const MOST_WORK: u64 = 30_000_000;
/// The states kept after each push, at first.
const FIRST_WIDTH: usize = 32;

/// The shortest known way to a state.
#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    moves: u32,
    /// The way of the last push, which left the player where the box was.
    way: Direction,
}

/// Improves a solution in rounds of growing width, until one gains nothing or the work runs out.
pub(super) fn shorten<'a>(
    best: &mut Solution,
    room: &mut Room<'a>,
    matching: &mut Matching<'a>,
    budget: &mut Budget,
) {
    let work = budget.work_done() + WORK_PER_MOVE * best.moves.len() as u64;
    budget.allow_work(work.min(MOST_WORK));
    // Most wandering is the right pushes in the wrong order, so the first round tries no others.
    for round in 0.. {
        let mut is_allowed = vec![[round > 0; 4]; room.floor.size()];
        best.pushes.iter().for_each(|&(from, way)| is_allowed[from][way as usize] = true);
        let mut beam = Beam {
            best,
            is_allowed,
            walk: Walk::new(room.floor),
            room,
            matching,
            states: States::new(best.boxes.len() + 1),
            nodes: Vec::new(),
            has_dropped: false,
        };
        let Ok(shorter) = budget.scoped(|budget| beam.run(FIRST_WIDTH << round, budget)) else {
            return;
        };
        let is_last = round > 0 && (shorter.is_none() || !beam.has_dropped);
        if let Some(pushes) = shorter {
            *best = Solution::new(room, best.boxes.clone(), best.player, pushes);
        }
        if is_last {
            return;
        }
    }
}

struct Beam<'a, 'b> {
    best: &'b Solution,
    /// The pushes to try, by cell and way.
    is_allowed: Vec<[bool; 4]>,
    room: &'b mut Room<'a>,
    matching: &'b mut Matching<'a>,
    walk: Walk,
    states: States,
    /// By state number. States are numbered in the order of their pushes.
    nodes: Vec<Node>,
    has_dropped: bool,
}

impl Beam<'_, '_> {
    /// The pushes of a solution with fewer moves than the best, if the beam holds one.
    fn run(&mut self, width: usize, budget: &mut Budget) -> Budgeted<Option<Vec<Push>>> {
        let Solution { boxes, player, pushes, .. } = self.best;
        self.states.add(&[boxes, &[*player as u16][..]].concat());
        self.nodes.push(Node { parent: 0, moves: 0, way: Direction::Up });
        let (mut layer, mut model) = (vec![0], boxes.clone());
        for (pushes_left, &(from, way)) in (0..pushes.len() as u32).rev().zip(pushes) {
            let mut next = Layer { first: self.nodes.len(), pushes_left, states: Vec::new() };
            for state in layer {
                self.expand(state, &mut next, budget)?;
            }
            layer = next.states;
            push_box(&mut model, from, self.room.floor.next(from, way));
            if layer.len() > width {
                budget.work(layer.len() * model.len())?;
                layer.sort_by_cached_key(|&state| {
                    let boxes = self.position(state).0.iter();
                    let elsewhere = boxes.filter(|cell| model.binary_search(cell).is_err());
                    (elsewhere.count(), self.nodes[state].moves)
                });
                layer.truncate(width);
                self.has_dropped = true;
            }
        }
        let shortest = layer.into_iter().min_by_key(|&state| self.nodes[state].moves);
        Ok(shortest.map(|state| self.retrace(state)))
    }

    fn expand(&mut self, state: usize, next: &mut Layer, budget: &mut Budget) -> Budgeted<()> {
        let (floor, (boxes, player)) = (self.room.floor, self.position(state));
        let boxes = boxes.to_vec();
        self.room.set_boxes(&boxes, true);
        self.room.explore(&mut self.walk, &boxes, player);
        budget.work(LOOKUP_WORK + self.walk.reached().len() + 2 * boxes.len())?;
        // Entering a corral first may cost moves, so every push is tried.
        let pushes = self.room.pushes(boxes.iter().map(|&cell| cell.into()), &self.walk);
        let (mut key, mut is_matched) = (Vec::with_capacity(boxes.len() + 1), false);
        for (from, way) in pushes {
            let moves = self.nodes[state].moves + self.walk.steps(floor.behind(from, way)) + 1;
            let is_too_long = (moves + next.pushes_left) as usize >= self.best.moves.len();
            if is_too_long || !self.is_allowed[from][way as usize] {
                continue;
            }
            let to = floor.next(from, way);
            key.clone_from(&boxes);
            push_box(&mut key, from, to);
            key.push(from as u16);
            budget.work(LOOKUP_WORK + key.len())?;
            let child = Node { parent: state as u32, moves, way };
            if let Some(known) = self.states.find(&key) {
                if known >= next.first && moves < self.nodes[known].moves {
                    self.nodes[known] = child;
                }
                continue;
            }
            self.room.move_box(from, to);
            let is_frozen = self.room.is_frozen_off_goal(to);
            self.room.move_box(to, from);
            if is_frozen {
                continue;
            }
            if !std::mem::replace(&mut is_matched, true) {
                self.matching.start(&boxes, player, budget)?;
            }
            let estimate = self.matching.after_push(from, way, budget)?;
            if estimate.is_some_and(|pushes| pushes <= next.pushes_left) {
                budget.hold(self.states.bytes_each() + size_of::<Node>() + size_of::<usize>())?;
                next.states.push(self.states.add(&key));
                self.nodes.push(child);
            }
        }
        self.room.set_boxes(&boxes, false);
        Ok(())
    }

    /// The boxes and the player.
    fn position(&self, state: usize) -> (&[u16], Cell) {
        let (boxes, player) = self.states.key(state).split_at(self.best.boxes.len());
        (boxes, player[0].into())
    }

    fn retrace(&self, mut state: usize) -> Vec<Push> {
        let mut pushes = Vec::new();
        while state != 0 {
            pushes.push((self.position(state).1, self.nodes[state].way));
            state = self.nodes[state].parent as usize;
        }
        pushes.reverse();
        pushes
    }
}

/// The states that have had the same number of pushes.
struct Layer {
    /// Lower numbers belong to states that fewer pushes reach.
    first: usize,
    pushes_left: u32,
    states: Vec<usize>,
}
