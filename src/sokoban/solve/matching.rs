//! A lower bound on the pushes left: the cheapest way to give each box a goal of its own.

use std::collections::VecDeque;

use super::budget::{Budget, Within};
use super::floor::{Cell, Floor, WALL};
use super::sides::Sides;
use crate::sokoban::Direction;

const NEVER: u16 = u16::MAX;
const NOBODY: usize = usize::MAX;

/// A box's cell together with the side of it that the player is on.
type Stance = usize;

fn stance(cell: Cell, player_side: Direction) -> Stance {
    4 * cell + player_side as usize
}

/// The fewest pushes to each goal, for a box alone on the board.
pub(super) struct PushDistances<'a> {
    floor: &'a Floor,
    sides: Sides,
    goals: usize,
    /// By stance, then goal.
    pushes: Vec<u16>,
}

impl<'a> PushDistances<'a> {
    pub fn new(
        floor: &'a Floor,
        player: Cell,
        goals: &[Cell],
        budget: &mut Budget,
    ) -> Within<Self> {
        const PULL_WORK: usize = 4;
        let stances = 4 * floor.size();
        budget.hold((stances * goals.len()).saturating_mul(size_of::<u16>()))?;
        budget.work((stances * goals.len()).saturating_mul(PULL_WORK))?;
        let mut distances = Self {
            floor,
            sides: Sides::new(floor, player),
            goals: goals.len(),
            pushes: vec![NEVER; stances * goals.len()],
        };
        for (number, &goal) in goals.iter().enumerate() {
            for (stance, pushes) in distances.pulled_from(goal).into_iter().enumerate() {
                distances.pushes[stance * goals.len() + number] = pushes;
            }
        }
        Ok(distances)
    }

    /// The fewest pulls from a goal to each stance.
    fn pulled_from(&self, goal: Cell) -> Vec<u16> {
        let floor = self.floor;
        let mut pulls = vec![NEVER; 4 * floor.size()];
        let mut queue = VecDeque::from(Direction::ALL.map(|side| (goal, side, 0_u16)));
        while let Some((cell, player_side, distance)) = queue.pop_front() {
            let joined = self.sides.joined(floor, cell, player_side);
            for way in Direction::ALL {
                if joined[way as usize] && pulls[stance(cell, way)] == NEVER {
                    pulls[stance(cell, way)] = distance;
                    let next = floor.next(cell, way);
                    if floor.next(next, way) != WALL {
                        queue.push_back((next, way, (distance + 1).min(NEVER - 1)));
                    }
                }
            }
        }
        pulls
    }

    /// Whether a box on this cell can reach any goal.
    pub fn is_live(&self, cell: Cell) -> bool {
        let mut pushes = Direction::ALL.into_iter().flat_map(|side| self.of(stance(cell, side)));
        pushes.any(|&pushes| pushes != NEVER)
    }

    fn of(&self, stance: Stance) -> &[u16] {
        &self.pushes[stance * self.goals..][..self.goals]
    }
}

#[derive(Clone, Copy)]
struct Goal {
    /// The box that has it, or [`NOBODY`].
    owner: Stance,
    /// No box finds another goal cheaper than its own, counting pushes plus price.
    price: i64,
}

/// The Hungarian method. After one box moves, it is repaired in quadratic time.
pub(super) struct Matching<'a> {
    distances: &'a PushDistances<'a>,
    goals: Vec<Goal>,
    saved: Vec<Goal>,
    /// Scratch for `assign`: the cheapest known chain to each goal, and the goal before it.
    chains: Vec<(i64, usize)>,
    order: Vec<usize>,
    work: usize,
}

impl<'a> Matching<'a> {
    pub fn new(distances: &'a PushDistances<'a>) -> Self {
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
    pub fn start(
        &mut self,
        boxes: &[u16],
        player: Cell,
        budget: &mut Budget,
    ) -> Within<Option<u32>> {
        self.goals.clear();
        self.goals.resize(boxes.len(), Goal { owner: NOBODY, price: 0 });
        let PushDistances { floor, sides, .. } = self.distances;
        for cell in boxes.iter().map(|&cell| Cell::from(cell)) {
            let is_matched = self.assign(stance(cell, sides.facing(floor, cell, player)));
            budget.work(std::mem::take(&mut self.work))?;
            if !is_matched {
                return Ok(None);
            }
        }
        self.saved.clone_from(&self.goals);
        Ok(Some(self.total()))
    }

    /// The bound if one of the boxes given to `start` is pushed. The player crosses no other
    /// box on the way, so their stances stay.
    pub fn after_push(
        &mut self,
        from: Cell,
        way: Direction,
        budget: &mut Budget,
    ) -> Within<Option<u32>> {
        self.goals.clone_from(&self.saved);
        for goal in self.goals.iter_mut().filter(|goal| goal.owner / 4 == from) {
            goal.owner = NOBODY;
        }
        let to = self.distances.floor.next(from, way);
        let is_matched = self.assign(stance(to, way.opposite()));
        budget.work(std::mem::take(&mut self.work))?;
        Ok(is_matched.then(|| self.total()))
    }

    fn total(&self) -> u32 {
        let pushes =
            |(number, goal): (usize, &Goal)| u32::from(self.distances.of(goal.owner)[number]);
        self.goals.iter().enumerate().map(pushes).sum()
    }

    /// Gives a box a goal by the cheapest chain of other boxes that move over, if there is one.
    fn assign(&mut self, newcomer: Stance) -> bool {
        let count = self.goals.len();
        self.chains.clear();
        self.chains.resize(count, (i64::MAX, NOBODY));
        self.order.clear();
        self.order.extend(0..count);
        let (mut mover, mut last, mut base) = (newcomer, NOBODY, 0);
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
            if owner == NOBODY {
                for &goal in &self.order[..settled] {
                    self.goals[goal].price += cost - self.chains[goal].0;
                }
                self.shift_owners(last, newcomer);
                return true;
            }
            (mover, base) = (owner, cost - price - i64::from(self.distances.of(owner)[last]));
        }
        false
    }

    fn shift_owners(&mut self, mut goal: usize, first: Stance) {
        while self.chains[goal].1 != NOBODY {
            let before = self.chains[goal].1;
            self.goals[goal].owner = self.goals[before].owner;
            goal = before;
        }
        self.goals[goal].owner = first;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sokoban::{Level, Square};

    /// The least over all sides would fall by more than one in a push, which misleads A*.
    #[test]
    fn the_bound_depends_on_the_side_that_the_player_is_on() {
        let level: Level = "9#|#3-#3-#|#@--$--.#|#3-#3-#|9#".parse().unwrap();
        let (floor, squares) = Floor::new(&level);
        let [left, doorway, goal] = [1, 4, 7].map(|column| squares.cell(Square::new(2, column)));
        let budget = &mut Budget::new(None);
        let distances = PushDistances::new(&floor, left, &[goal], budget).ok().unwrap();
        let mut matching = Matching::new(&distances);
        let bounds = [left, goal]
            .map(|player| matching.start(&[doorway as u16], player, budget).ok().flatten());
        assert_eq!(bounds, [Some(3), Some(7)]);
    }
}
