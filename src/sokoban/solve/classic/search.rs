//! A best-first search whose steps are single pushes.

use std::ops::ControlFlow;

use super::deadlock::{Push, Room};
use super::frontier::{Frontier, Lane};
use super::matching::Matching;
use super::solution::push_box;
use super::states::{Key, LOOKUP_WORK, States};
use crate::sokoban::Direction;
use crate::sokoban::solve::Optimize;
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::floor::{Cell, FAR, Floor};
use crate::sokoban::solve::walk::Walk;

/// How much more the pushes left count than those made, when any solution will do.
const GREED: u32 = 4;

/// The best known way to a state.
#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    pushes: u32,
    moves: u32,
    /// A lower bound on the pushes left, or [`FAR`] if the state is lost.
    estimate: u32,
    /// Where the last push left the player, and its way.
    player: u16,
    way: Direction,
    is_expanded: bool,
}

pub(super) struct Search<'a, 'b> {
    floor: &'a Floor,
    optimize: Optimize,
    room: &'b mut Room<'a>,
    matching: &'b mut Matching<'a>,
    states: States,
    /// By state number.
    nodes: Vec<Node>,
    frontier: Frontier,
    /// Where the player can go in the state being expanded, and in the one after a push.
    walk: Walk,
    next_walk: Walk,
    /// The floor that the player was cut off from in the last `player_key`.
    out_of_reach: usize,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(
        room: &'b mut Room<'a>,
        matching: &'b mut Matching<'a>,
        optimize: Optimize,
        (boxes, player): (&[u16], Cell),
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        let floor = room.floor;
        let mut search = Self {
            floor,
            optimize,
            room,
            matching,
            states: States::new(boxes.len() + 1),
            nodes: Vec::new(),
            frontier: Frontier::default(),
            walk: Walk::new(floor),
            next_walk: Walk::new(floor),
            out_of_reach: 0,
        };
        if let Some(estimate) = search.matching.start(boxes, player, budget)? {
            search.room.set_boxes(boxes, true);
            let key = [boxes, &[search.player_key(boxes, player, budget)?]].concat();
            search.room.set_boxes(boxes, false);
            let root = Node {
                parent: 0,
                pushes: 0,
                moves: 0,
                estimate,
                player: player as u16,
                way: Direction::Up,
                is_expanded: false,
            };
            search.add(&key, root, budget)?;
        }
        Ok(search)
    }

    /// Expands one state. It breaks with a solution, or with `None` if there is none.
    pub fn step(&mut self, budget: &mut Budget) -> Budgeted<ControlFlow<Option<Vec<Push>>>> {
        let Some(state) = self.frontier.pop() else { return Ok(ControlFlow::Break(None)) };
        let node = &mut self.nodes[state];
        if node.estimate == 0 {
            return Ok(ControlFlow::Break(Some(self.retrace(state))));
        }
        if !std::mem::replace(&mut node.is_expanded, true) {
            self.expand(state, budget)?;
        }
        Ok(ControlFlow::Continue(()))
    }

    pub fn run(mut self, budget: &mut Budget) -> Budgeted<Option<Vec<Push>>> {
        loop {
            if let ControlFlow::Break(found) = self.step(budget)? {
                return Ok(found);
            }
        }
    }

    fn expand(&mut self, state: usize, budget: &mut Budget) -> Budgeted<()> {
        let node = self.nodes[state];
        let boxes = self.enter(state);
        budget.work(LOOKUP_WORK + self.walk.reached().len() + 2 * boxes.len())?;
        let pushes: Vec<Push> =
            match self.room.corral_pushes(&boxes, &self.walk, |_| true, budget)? {
                // Making those pushes first may cost moves.
                Some(pushes) if pushes.is_empty() || self.optimize != Optimize::Moves => pushes,
                _ => self.room.pushes(boxes.iter().map(|&cell| cell.into()), &self.walk),
            };
        let (mut key, mut is_matched) = (Vec::with_capacity(boxes.len() + 1), false);
        for (from, way) in pushes {
            let to = self.floor.next(from, way);
            self.room.move_box(from, to);
            let is_lost = self.room.is_frozen_off_goal(to);
            if !is_lost {
                key.clone_from(&boxes);
                push_box(&mut key, from, to);
                let player = self.player_key(&key, from, budget)?;
                key.push(player);
            }
            self.room.move_box(to, from);
            if is_lost {
                continue;
            }
            let mut child = Node {
                parent: state as u32,
                pushes: node.pushes + 1,
                moves: node.moves.saturating_add(self.walk.steps(self.floor.behind(from, way)) + 1),
                estimate: FAR,
                player: from as u16,
                way,
                is_expanded: false,
            };
            budget.work(LOOKUP_WORK + key.len())?;
            if let Some(known) = self.states.find(&key) {
                self.improve(known, child, budget)?;
                continue;
            }
            if !std::mem::replace(&mut is_matched, true) {
                self.matching.start(&boxes, node.player.into(), budget)?;
            }
            child.estimate = self.matching.after_push(from, way, budget)?.unwrap_or(FAR);
            self.add(&key, child, budget)?;
        }
        self.room.set_boxes(&boxes, false);
        Ok(())
    }

    /// Puts the boxes of a state in the room, finds where its player can go, and returns them.
    fn enter(&mut self, state: usize) -> Vec<u16> {
        let key = self.states.key(state);
        let boxes = key[..key.len() - 1].to_vec();
        self.room.set_boxes(&boxes, true);
        self.room.explore(&mut self.walk, &boxes, self.nodes[state].player.into());
        boxes
    }

    /// Unless moves count, all the cells that the player can walk between are one state.
    fn player_key(&mut self, boxes: &[u16], player: Cell, budget: &mut Budget) -> Budgeted<u16> {
        if self.optimize == Optimize::Moves {
            return Ok(player as u16);
        }
        let reaches_all = self.room.explore(&mut self.next_walk, boxes, player);
        let reached = self.next_walk.reached();
        budget.work(reached.len())?;
        let (first, out_of_reach) = if reaches_all {
            let boxes_in_front = (1..).zip(boxes).take_while(|&(cell, &at)| cell == Cell::from(at));
            (boxes_in_front.count() + 1, 0)
        } else {
            let first = reached.iter().copied().min().unwrap_or(player);
            (first, self.floor.size() - 1 - boxes.len() - reached.len())
        };
        self.out_of_reach = out_of_reach;
        Ok(first as u16)
    }

    fn add(&mut self, key: &Key, node: Node, budget: &mut Budget) -> Budgeted<()> {
        budget.count_state()?;
        budget.hold(self.states.bytes_each() + size_of::<Node>())?;
        let state = self.states.add(key);
        self.nodes.push(node);
        self.enqueue(state, self.lane(key), budget)
    }

    /// An optimal search has one lane. Otherwise states are told apart by the boxes on goals
    /// and by how much floor the player is cut off from.
    fn lane(&self, key: &Key) -> Lane {
        if self.optimize != Optimize::None {
            return Lane::default();
        }
        let boxes = &key[..key.len() - 1];
        let on_goals = boxes.iter().filter(|&&cell| self.room.is_goal(cell.into()));
        (on_goals.count() as u32, (self.out_of_reach + 1).ilog2())
    }

    /// Takes a better way to a known state. Among equal pushes, fewer moves make a calmer replay.
    fn improve(&mut self, state: usize, mut node: Node, budget: &mut Budget) -> Budgeted<()> {
        let known = self.nodes[state];
        let cost = |node: &Node| match self.optimize {
            Optimize::Moves => (node.moves, node.pushes),
            Optimize::Pushes | Optimize::None => (node.pushes, node.moves),
        };
        let (new, old) = (cost(&node), cost(&known));
        if known.is_expanded || new >= old {
            return Ok(());
        }
        node.estimate = known.estimate;
        self.nodes[state] = node;
        if new.0 < old.0 && self.optimize != Optimize::None {
            self.enqueue(state, Lane::default(), budget)?;
        }
        Ok(())
    }

    fn enqueue(&mut self, state: usize, lane: Lane, budget: &mut Budget) -> Budgeted<()> {
        let Node { pushes, moves, estimate, .. } = self.nodes[state];
        if estimate == FAR {
            return Ok(());
        }
        let priority = match self.optimize {
            Optimize::Pushes => pushes.saturating_add(estimate),
            Optimize::Moves => moves.saturating_add(estimate),
            Optimize::None => pushes.saturating_add(estimate.saturating_mul(GREED)),
        };
        budget.hold(Frontier::BYTES_EACH)?;
        self.frontier.push(lane, priority, estimate, state);
        Ok(())
    }

    fn retrace(&self, mut state: usize) -> Vec<Push> {
        let mut pushes = Vec::new();
        while state != 0 {
            let Node { parent, player, way, .. } = self.nodes[state];
            pushes.push((player.into(), way));
            state = parent as usize;
        }
        pushes.reverse();
        pushes
    }
}
