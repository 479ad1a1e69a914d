//! A lower bound on the pushes left: the cheapest way to give each box a goal of its own.

use std::collections::VecDeque;

use super::budget::{Budget, Within};
use super::floor::{Cell, Floor, WALL};
use crate::sokoban::Direction;

const NEVER: u16 = u16::MAX;
const NOBODY: usize = usize::MAX;

/// The fewest pushes from each cell to each goal, for a box alone on the board.
pub(super) struct PushDistances {
    goals: usize,
    /// By cell, then goal.
    pushes: Vec<u16>,
}

impl PushDistances {
    pub fn new(floor: &Floor, player: Cell, goals: &[Cell], budget: &mut Budget) -> Within<Self> {
        const PULL_WORK: usize = 8;
        let entries = floor.size() * goals.len();
        budget.hold(entries * size_of::<u16>())?;
        budget.work(entries * PULL_WORK)?;
        let sides = floor.sides(player);
        let mut pushes = vec![NEVER; entries];
        for (number, &goal) in goals.iter().enumerate() {
            pushes[goal * goals.len() + number] = 0;
            // Pull the box away from the goal. The player may start on any side of it.
            let mut pulled = vec![[false; 4]; floor.size()];
            let mut queue = VecDeque::from([(goal, None::<Direction>, 0_u16)]);
            while let Some((cell, player_side, distance)) = queue.pop_front() {
                for way in Direction::ALL {
                    let (next, side) = (floor.next(cell, way), sides[cell][way as usize]);
                    if floor.next(next, way) != WALL
                        && player_side.is_none_or(|at| sides[cell][at as usize] == side)
                        && !std::mem::replace(&mut pulled[cell][way as usize], true)
                    {
                        let distance = (distance + 1).min(NEVER - 1);
                        let entry = &mut pushes[next * goals.len() + number];
                        *entry = distance.min(*entry);
                        queue.push_back((next, Some(way), distance));
                    }
                }
            }
        }
        let goals = goals.len();
        Ok(Self { goals, pushes })
    }

    /// Whether a box on this cell can reach any goal.
    pub fn is_live(&self, cell: Cell) -> bool {
        self.of(cell).iter().any(|&pushes| pushes != NEVER)
    }

    fn of(&self, cell: Cell) -> &[u16] {
        &self.pushes[cell * self.goals..][..self.goals]
    }
}

#[derive(Clone, Copy)]
struct Goal {
    /// The cell of the box that has it, or [`WALL`].
    owner: Cell,
    /// No box finds another goal cheaper than its own, counting pushes plus price.
    price: i64,
}

/// The Hungarian method. After one box moves, it is repaired in quadratic time.
pub(super) struct Matching<'a> {
    distances: &'a PushDistances,
    goals: Vec<Goal>,
    saved: Vec<Goal>,
    /// Scratch for `assign`: the cheapest known chain to each goal, and the goal before it.
    chains: Vec<(i64, usize)>,
    order: Vec<usize>,
    work: usize,
}

impl<'a> Matching<'a> {
    pub fn new(distances: &'a PushDistances) -> Self {
        Self {
            distances,
            goals: Vec::new(),
            saved: Vec::new(),
            chains: Vec::new(),
            order: Vec::new(),
            work: 0,
        }
    }

    /// The bound for these boxes, or `None` if they cannot all reach goals.
    pub fn start(&mut self, boxes: &[u16], budget: &mut Budget) -> Within<Option<u32>> {
        self.goals.clear();
        self.goals.resize(
            boxes.len(),
            Goal {
                owner: WALL,
                price: 0,
            },
        );
        for &cell in boxes {
            let is_matched = self.assign(cell.into());
            budget.work(std::mem::take(&mut self.work))?;
            if !is_matched {
                return Ok(None);
            }
        }
        self.saved.clone_from(&self.goals);
        Ok(Some(self.total()))
    }

    /// The bound if one of the boxes given to `start` moves.
    pub fn after_push(&mut self, from: Cell, to: Cell, budget: &mut Budget) -> Within<Option<u32>> {
        self.goals.clone_from(&self.saved);
        for goal in self.goals.iter_mut().filter(|goal| goal.owner == from) {
            goal.owner = WALL;
        }
        let is_matched = self.assign(to);
        budget.work(std::mem::take(&mut self.work))?;
        Ok(is_matched.then(|| self.total()))
    }

    fn total(&self) -> u32 {
        let pushes =
            |(number, goal): (usize, &Goal)| u32::from(self.distances.of(goal.owner)[number]);
        self.goals.iter().enumerate().map(pushes).sum()
    }

    /// Gives a box a goal by the cheapest chain of other boxes that move over, if there is one.
    fn assign(&mut self, cell: Cell) -> bool {
        let count = self.goals.len();
        self.chains.clear();
        self.chains.resize(count, (i64::MAX, NOBODY));
        self.order.clear();
        self.order.extend(0..count);
        let (mut mover, mut last, mut base) = (cell, NOBODY, 0);
        for settled in 0..count {
            self.work += (count - settled).div_ceil(2);
            let pushes = self.distances.of(mover);
            let mut nearest = (i64::MAX, settled);
            for (place, &goal) in self.order.iter().enumerate().skip(settled) {
                let cost = base + i64::from(pushes[goal]) + self.goals[goal].price;
                if pushes[goal] != NEVER && cost < self.chains[goal].0 {
                    self.chains[goal] = (cost, last);
                }
                if self.chains[goal].0 < nearest.0 {
                    nearest = (self.chains[goal].0, place);
                }
            }
            let (cost, place) = nearest;
            if cost == i64::MAX {
                break;
            }
            self.order.swap(settled, place);
            last = self.order[settled];
            let Goal { owner, price } = self.goals[last];
            if owner == WALL {
                for &goal in &self.order[..settled] {
                    self.goals[goal].price += cost - self.chains[goal].0;
                }
                self.shift_owners(last, cell);
                return true;
            }
            (mover, base) = (
                owner,
                cost - price - i64::from(self.distances.of(owner)[last]),
            );
        }
        false
    }

    fn shift_owners(&mut self, mut goal: usize, first: Cell) {
        while self.chains[goal].1 != NOBODY {
            let before = self.chains[goal].1;
            self.goals[goal].owner = self.goals[before].owner;
            goal = before;
        }
        self.goals[goal].owner = first;
    }
}
