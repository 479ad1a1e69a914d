//! The shortest solution through a given set of doors: an A* search under the true rules.
//!
//! Its steps are whole walks, to a push or to a door that the block may need open. So it has a few
//! states for each cell of the block, and not one for each cell of the cat as well.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::relaxed::Relaxed;
use super::routes::Routes;
use super::{Doors, Map};
use crate::sokoban::Direction;
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::floor::{Cell, FAR};

/// The work of passing a step through the queue, and of looking a state up.
const STEP_WORK: usize = 15;
const LOOKUP_WORK: usize = 30;
/// A hash table that has just grown has over two slots for each entry, and the old one beside it.
const STATE_BYTES: usize = size_of::<Node>() + 4 * size_of::<(State, u32)>();

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    cat: u32,
    block: u32,
    /// Only the doors that the block could enter count.
    open: Doors,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    /// A door, by its number.
    Open(u8),
    /// A way, by its place in [`Direction::ALL`].
    Push(u8),
}

/// A way to a state. The first node is the start, whose step means nothing.
#[derive(Clone, Copy)]
struct Node {
    state: State,
    moves: u32,
    parent: u32,
    step: Step,
}

/// A lower bound on a solution's length, and the step from a node that it begins with. Walks are
/// found only when they leave the queue. Ties go to the newest node, so deep first.
type Queued = (Reverse<u32>, u32, Step);

struct Search<'a> {
    map: &'a Map,
    relaxed: &'a Relaxed,
    /// The estimate: the relaxed distance with the cat about to push, by block and way.
    from_push: Vec<[u32; 4]>,
    routes: Routes<'a>,
    /// The doors that the block could enter.
    useful: Doors,
    nodes: Vec<Node>,
    fewest_moves: HashMap<State, u32>,
    queue: BinaryHeap<Queued>,
    longest_queue: usize,
    to_beat: u32,
}

/// The shortest solution through the doors that `relaxed` allows, if under `to_beat` moves.
pub(super) fn shortest(
    map: &Map,
    relaxed: &Relaxed,
    to_beat: u32,
    budget: &mut Budget,
) -> Budgeted<Option<Vec<Direction>>> {
    let from_push = relaxed.distances(budget)?;
    let can_enter = |&door: &Cell| {
        relaxed.pushes_onto(door).any(|(from, way)| from_push[from][way as usize] < to_beat)
    };
    let doors: Vec<Cell> = map.doors.iter().copied().filter(can_enter).collect();
    let landmarks = doors.iter().copied().chain([map.pieces.cat]);
    let search = Search {
        map,
        relaxed,
        from_push,
        routes: Routes::new(&relaxed.floor, landmarks, budget)?,
        useful: doors.iter().map(|&door| map.bit[door]).sum(),
        nodes: Vec::new(),
        fewest_moves: HashMap::new(),
        queue: BinaryHeap::new(),
        longest_queue: 0,
        to_beat,
    };
    search.run(budget)
}

impl Search<'_> {
    fn run(mut self, budget: &mut Budget) -> Budgeted<Option<Vec<Direction>>> {
        let pieces = self.map.pieces;
        let start = State { cat: pieces.cat as u32, block: pieces.block as u32, open: 0 };
        self.add(Node { state: start, moves: 0, parent: 0, step: Step::Push(0) }, budget)?;
        let mut best = None;
        while let Some((Reverse(least), parent, step)) = self.queue.pop() {
            if least >= self.to_beat {
                break;
            }
            budget.work(LOOKUP_WORK)?;
            let from = self.nodes[parent as usize];
            if self.fewest_moves[&from.state] < from.moves {
                continue;
            }
            let (state, moves) = self.take(from.state, step, budget)?;
            let node = Node { state, moves: from.moves + moves.len() as u32, parent, step };
            if state.block as Cell != pieces.target {
                self.add(node, budget)?;
            } else if node.moves < self.to_beat {
                (best, self.to_beat) = (Some(node), node.moves);
            }
        }
        best.map(|last| self.retrace(last, budget)).transpose()
    }

    /// Queues the steps from a node, unless a way as short to its state is known.
    fn add(&mut self, node: Node, budget: &mut Budget) -> Budgeted<()> {
        let fewest = self.fewest_moves.entry(node.state).or_insert(FAR);
        if node.moves >= *fewest {
            return Ok(());
        }
        *fewest = node.moves;
        budget.count_state()?;
        budget.hold(STATE_BYTES)?;
        let (number, queued) = (self.nodes.len() as u32, self.queue.len());
        self.nodes.push(node);

        let (map, floor) = (self.map, &self.relaxed.floor);
        let (cat, block) = (node.state.cat as Cell, node.state.block as Cell);
        let closed = self.useful & !node.state.open;
        let can_walk_to = self.relaxed.reach(cat, block);
        let left_from = |cat: Cell, way: Direction| match self.from_push[block][way as usize] {
            FAR => FAR,
            moves => moves + self.routes.least_steps(cat, floor.behind(block, way)),
        };
        let mut enqueue = |left: u32, step| {
            if node.moves.saturating_add(left) < self.to_beat {
                self.queue.push((Reverse(node.moves + left), number, step));
            }
        };
        for way in Direction::ALL {
            let left = left_from(cat, way);
            let is_shut = closed & map.bit[floor.next(block, way)] != 0;
            if left != FAR && !is_shut && can_walk_to(floor.behind(block, way)) {
                enqueue(left, Step::Push(way as u8));
            }
        }
        for (number, &door) in (0..).zip(&map.doors) {
            if closed & map.bit[door] != 0 && can_walk_to(door) {
                let left = Direction::ALL.into_iter().map(|way| left_from(door, way));
                let there = self.routes.least_steps(cat, door);
                enqueue(left.fold(FAR, u32::min).saturating_add(there), Step::Open(number));
            }
        }

        budget.work(STEP_WORK * (self.queue.len() - queued) + map.doors.len())?;
        let growth = self.queue.len().saturating_sub(self.longest_queue);
        self.longest_queue += growth;
        budget.hold(growth * size_of::<Queued>())
    }

    /// The state after a step, and the step's moves. Doors on the way are opened too.
    fn take(
        &mut self,
        state: State,
        step: Step,
        budget: &mut Budget,
    ) -> Budgeted<(State, Vec<Direction>)> {
        let floor = &self.relaxed.floor;
        let (mut cat, mut block, mut open) = (state.cat as Cell, state.block as Cell, state.open);
        let moves = match step {
            Step::Open(door) => {
                let door = self.map.doors[usize::from(door)];
                self.routes.shortest(block, (cat, door), budget)?
            }
            Step::Push(way) => {
                let way = Direction::ALL[usize::from(way)];
                let stand = floor.behind(block, way);
                let mut moves = self.routes.shortest(block, (cat, stand), budget)?;
                moves.push(way);
                block = floor.next(block, way);
                moves
            }
        };
        for &way in &moves {
            cat = floor.next(cat, way);
            open |= self.map.bit[cat] & self.useful;
        }
        Ok((State { cat: cat as u32, block: block as u32, open }, moves))
    }

    fn retrace(&mut self, mut node: Node, budget: &mut Budget) -> Budgeted<Vec<Direction>> {
        let mut moves = Vec::new();
        while node.moves > 0 {
            let parent = self.nodes[node.parent as usize];
            moves.extend(self.take(parent.state, node.step, budget)?.1.into_iter().rev());
            node = parent;
        }
        moves.reverse();
        Ok(moves)
    }
}
