//! Feature-space search, after Shoham and Schaeffer.
//!
//! Positions with the same features form a class, and the classes take turns. Each tries first the
//! move whose path has followed its guide's advice most closely.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Bound::{Excluded, Unbounded};

use super::board::Board;
use super::mover::Move;
use super::puzzle::Tools;
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::classic::solution::push_box;
use crate::sokoban::solve::classic::states::{Key, LOOKUP_WORK, States};
use crate::sokoban::solve::floor::Cell;

/// The features of a position, by falling importance. Lower is better.
pub(super) type Rank = [u16; 6];

/// In a key, marks the cell where a box has left the board. Those sort after the boxes.
pub(super) const REMOVED: u16 = 1 << 15;
/// How many of its moves a position keeps at first. Few ever need more.
const FIRST_BATCH: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Child {
    pub step: Move,
    pub rank: Rank,
    pub is_advised: bool,
}

/// What makes one strategy differ from another.
pub(super) trait Guide {
    /// Ranks the position on the board and lists its moves. `None` if it is hopeless.
    fn expand(
        &mut self,
        tools: &mut Tools,
        removed: &[u16],
        children: &mut Vec<Child>,
        budget: &mut Budget,
    ) -> Budgeted<Option<Rank>>;

    /// The features that tell classes apart, with the others at 0.
    fn class(&self, rank: Rank) -> Rank;
}

/// Advises the best of the children that pass a test.
pub(super) fn advise(children: &mut [Child], passes: impl Fn(&Child) -> bool) {
    let best = children.iter_mut().filter(|child| passes(child)).min_by_key(|child| child.rank);
    best.into_iter().for_each(|child| child.is_advised = true);
}

struct Node {
    /// Its own number, if it is a root.
    parent: u32,
    /// How many moves on its path were not advised.
    weight: u32,
    /// The best rank on its path. Its own would let every bad move found a class.
    record: Rank,
    /// The next moves to try, the best last.
    batch: Vec<Child>,
    /// How many moves have been in batches, and whether there are more.
    listed: u32,
    has_more: bool,
}

/// The weight and the rank of a position's next move, and the position.
type Entry = Reverse<(u32, Rank, u32)>;

pub(super) enum Progress {
    /// It has expanded this new position.
    Reached(usize),
    Nothing,
    Exhausted,
}

pub(super) struct Engine<'a> {
    guide: Box<dyn Guide + 'a>,
    pub states: States,
    nodes: Vec<Node>,
    /// None of them is empty.
    classes: BTreeMap<Rank, BinaryHeap<Entry>>,
    last_class: Rank,
    turns: u64,
    /// The best rank so far, and its position.
    pub best: Option<(Rank, usize)>,
    pub bytes: usize,
    children: Vec<Child>,
}

impl<'a> Engine<'a> {
    /// Starts from some boxes, with a root for each of the player's cells.
    pub fn new(
        guide: impl Guide + 'a,
        boxes: &[u16],
        players: &[Cell],
        tools: &mut Tools,
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        let mut engine = Self {
            guide: Box::new(guide),
            states: States::new(boxes.len() + 1),
            nodes: Vec::new(),
            classes: BTreeMap::new(),
            last_class: Rank::default(),
            turns: 0,
            best: None,
            bytes: 0,
            children: Vec::new(),
        };
        for &player in players {
            let key = [boxes, &[player as u16]].concat();
            engine.visit(key, (engine.nodes.len(), 0, [u16::MAX; 6]), tools, budget)?;
        }
        Ok(engine)
    }

    /// Tries one move.
    pub fn step(&mut self, tools: &mut Tools, budget: &mut Budget) -> Budgeted<Progress> {
        self.turns += 1;
        // Every other turn goes to the best class.
        let is_round = self.turns % 2 == 1;
        let later = self.classes.range((Excluded(self.last_class), Unbounded)).next();
        let Some((&class, _)) = later.filter(|_| is_round).or(self.classes.first_key_value())
        else {
            return Ok(Progress::Exhausted);
        };
        if is_round {
            self.last_class = class;
        }
        let waiting = self.classes.entry(class).or_default();
        let Some(Reverse((weight, _, parent))) = waiting.pop() else {
            return Ok(Progress::Nothing);
        };
        if waiting.is_empty() {
            self.classes.remove(&class);
        }
        let parent = parent as usize;
        let Some(Child { step, .. }) = self.nodes[parent].batch.pop() else {
            return Ok(Progress::Nothing);
        };
        if self.nodes[parent].batch.is_empty() && self.nodes[parent].has_more {
            let removed = load(&mut tools.board, self.states.key(parent), budget)?;
            self.children.clear();
            // By now more may be known, and the position seen to be lost.
            if self.guide.expand(tools, removed, &mut self.children, budget)?.is_some() {
                self.refill(parent, budget)?;
            }
        }
        self.enqueue(parent);
        let key = after(&tools.board, self.states.key(parent), step);
        self.visit(key, (parent, weight, self.nodes[parent].record), tools, budget)
    }

    fn visit(
        &mut self,
        mut key: Vec<u16>,
        (parent, weight, record): (usize, u32, Rank),
        tools: &mut Tools,
        budget: &mut Budget,
    ) -> Budgeted<Progress> {
        let last = key.len() - 1;
        load(&mut tools.board, &key, budget)?;
        key[last] = tools.board.player as u16;
        budget.work(3 * LOOKUP_WORK + key.len())?;
        if self.states.find(&key).is_some() {
            return Ok(Progress::Nothing);
        }
        budget.count_state()?;
        self.hold(self.states.bytes_each() + 2 * (size_of::<Node>() + size_of::<Entry>()), budget)?;
        let state = self.states.add(&key);
        let parent = parent as u32;
        self.nodes.push(Node {
            parent,
            weight,
            record,
            batch: Vec::new(),
            listed: 0,
            has_more: false,
        });
        self.children.clear();
        let removed = &key[tools.board.boxes.len()..last];
        let Some(rank) = self.guide.expand(tools, removed, &mut self.children, budget)? else {
            return Ok(Progress::Nothing);
        };
        self.nodes[state].record = record.min(rank);
        if self.best.is_none_or(|(best, _)| rank < best) {
            self.best = Some((rank, state));
        }
        self.refill(state, budget)?;
        self.enqueue(state);
        Ok(Progress::Reached(state))
    }

    /// Takes a position's next batch from all its children. Keeping them all would fill the memory.
    fn refill(&mut self, state: usize, budget: &mut Budget) -> Budgeted<()> {
        let (node, children) = (&mut self.nodes[state], &mut self.children);
        let start = (node.listed as usize).min(children.len());
        let end = (4 * start + FIRST_BATCH).min(children.len());
        let order = |child: &Child| {
            let Move { from, to, side, .. } = child.step;
            (!child.is_advised, child.rank, from, to, side as u8)
        };
        (node.listed, node.has_more) = (end as u32, end < children.len());
        if node.has_more {
            children.select_nth_unstable_by_key(end, order);
        }
        children[..end].sort_unstable_by_key(order);
        node.batch = children[start..end].iter().rev().copied().collect();
        budget.work(3 * children.len() + 4 * end)?;
        self.hold((end - start) * size_of::<Child>() + 16, budget)
    }

    fn enqueue(&mut self, state: usize) {
        let node = &self.nodes[state];
        if let Some(next) = node.batch.last() {
            let entry = (node.weight + u32::from(!next.is_advised), next.rank, state as u32);
            self.classes.entry(self.guide.class(node.record)).or_default().push(Reverse(entry));
        }
    }

    fn hold(&mut self, bytes: usize, budget: &mut Budget) -> Budgeted<()> {
        self.bytes += bytes;
        budget.hold(bytes)
    }

    /// The positions from one back to its root.
    pub fn path(&self, state: usize) -> impl Iterator<Item = &Key> {
        let before = |&state: &usize| {
            Some(self.nodes[state].parent as usize).filter(|&parent| parent != state)
        };
        std::iter::successors(Some(state), before).map(|state| self.states.key(state))
    }
}

/// The boxes of a key, the cells where others were removed, and the player.
pub(super) fn parts(key: &Key) -> (&[u16], &[u16], Cell) {
    let (pieces, player) = key.split_at(key.len() - 1);
    let (boxes, removed) = pieces.split_at(pieces.partition_point(|&cell| cell < REMOVED));
    (boxes, removed, player[0].into())
}

/// Puts a position on the board, and returns where boxes were removed.
pub(super) fn load<'k>(
    board: &mut Board,
    key: &'k Key,
    budget: &mut Budget,
) -> Budgeted<&'k [u16]> {
    let (boxes, removed, player) = parts(key);
    board.load(boxes, player, budget).map(|()| removed)
}

/// The position after a move, with the player's exact cell.
pub(super) fn after(board: &Board, key: &Key, step: Move) -> Vec<u16> {
    let mut key = key[..key.len() - 1].to_vec();
    let to = if step.is_removal { step.to | REMOVED } else { step.to };
    push_box(&mut key, step.from.into(), to.into());
    key.push(board.floor.next(step.to.into(), step.side) as u16);
    key
}
