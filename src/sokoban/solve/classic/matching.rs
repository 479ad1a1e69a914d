//! A lower bound on the pushes left: the cheapest way to give each box a goal of its own.

use super::push_distances::{NEVER, PushDistances, Stance, cell_of, stance};
use crate::sokoban::Direction;
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::floor::Cell;

const NOBODY: usize = usize::MAX;

#[derive(Clone, Copy)]
struct Goal {
    /// The box that has it, or [`NOBODY`].
    owner: Stance,
    /// No box finds another goal cheaper than its own, counting pushes plus price.
    price: i64,
}

/// The Hungarian method. After one box moves, it is repaired in quadratic time.
pub(super) struct Matching<'a> {
    distances: PushDistances<'a>,
    goals: Vec<Goal>,
    saved: Vec<Goal>,
    /// Scratch for `assign`: the cheapest known chain to each goal, and the goal before it.
    chains: Vec<(i64, usize)>,
    order: Vec<usize>,
    /// From `lift`: the bound for the other boxes, if the lifted one takes each goal.
    rests: Vec<u32>,
    work: usize,
}

impl<'a> Matching<'a> {
    pub fn new(distances: PushDistances<'a>) -> Self {
        Self {
            distances,
            goals: Vec::new(),
            saved: Vec::new(),
            chains: Vec::new(),
            order: Vec::new(),
            rests: Vec::new(),
            work: 0,
        }
    }

    /// The bound for these boxes, or `None` if they cannot all reach goals.
    pub fn start(
        &mut self,
        boxes: &[u16],
        player: Cell,
        budget: &mut Budget,
    ) -> Budgeted<Option<u32>> {
        self.goals.clear();
        self.goals.resize(boxes.len(), Goal { owner: NOBODY, price: 0 });
        for cell in boxes.iter().map(|&cell| Cell::from(cell)) {
            let PushDistances { floor, sides, .. } = &self.distances;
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
    ) -> Budgeted<Option<u32>> {
        self.goals.clone_from(&self.saved);
        for goal in self.goals.iter_mut().filter(|goal| cell_of(goal.owner) == from) {
            goal.owner = NOBODY;
        }
        let to = self.distances.floor.next(from, way);
        let is_matched = self.assign(stance(to, way.opposite()));
        budget.work(std::mem::take(&mut self.work))?;
        Ok(is_matched.then(|| self.total()))
    }

    /// Prepares `bound_at` for one of the boxes given to `start`. This finds, for every goal at
    /// once, the cheapest chain of boxes that move over toward the goal that it leaves.
    pub fn lift(&mut self, cell: Cell, budget: &mut Budget) -> Budgeted<()> {
        const UNKNOWN: i64 = 1 << 30;
        let (goals, count) = (&self.saved, self.saved.len());
        budget.work(count * count / 4)?;
        let pushes = |from: usize, to: usize| i64::from(self.distances.of(goals[from].owner)[to]);
        let mut last = goals.iter().position(|goal| cell_of(goal.owner) == cell).unwrap_or(0);
        let others: i64 = (0..count).filter(|&goal| goal != last).map(|own| pushes(own, own)).sum();
        self.rests.clear();
        self.rests.resize(count, UNKNOWN as u32);
        self.rests[last] = others as u32;
        self.order.clear();
        self.order.extend((0..count).filter(|&goal| goal != last));
        loop {
            let mut nearest = (UNKNOWN / 2, None);
            for (place, &goal) in self.order.iter().enumerate() {
                if pushes(goal, last) != i64::from(NEVER) {
                    let rest =
                        i64::from(self.rests[last]) + pushes(goal, last) - pushes(goal, goal);
                    self.rests[goal] = self.rests[goal].min(rest as u32);
                }
                // With the prices taken off, no link of a chain is negative.
                let cost = i64::from(self.rests[goal]) - goals[goal].price;
                if cost < nearest.0 {
                    nearest = (cost, Some(place));
                }
            }
            let Some(place) = nearest.1 else { return Ok(()) };
            last = self.order.swap_remove(place);
        }
    }

    /// The bound if the lifted box is put down in a stance.
    pub fn bound_at(&self, stance: Stance) -> Option<u32> {
        const TOO_FAR: u32 = 1 << 30;
        let pushes = self.distances.of(stance).iter();
        let pushes = pushes.map(|&pushes| if pushes == NEVER { TOO_FAR } else { pushes.into() });
        let least = pushes.zip(&self.rests).map(|(own, rest)| own + rest).min();
        least.filter(|&bound| bound < TOO_FAR)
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
    use crate::sokoban::solve::classic::push_distances::Motion;
    use crate::sokoban::solve::floor::Floor;
    use crate::sokoban::{Level, Square};

    /// The least over all sides would fall by more than one in a push, which misleads A*.
    #[test]
    fn the_bound_depends_on_the_side_that_the_player_is_on() {
        let level: Level = "9#|#3-#3-#|#@--$--.#|#3-#3-#|9#".parse().unwrap();
        let (floor, squares) = Floor::new(&level);
        let [left, doorway, goal] = [1, 4, 7].map(|column| squares.cell(Square::new(2, column)));
        let budget = &mut Budget::new(None);
        let distances =
            PushDistances::new(&floor, left, &[goal], Motion::Push, budget).ok().unwrap();
        let mut matching = Matching::new(distances);
        let bounds = [left, goal]
            .map(|player| matching.start(&[doorway as u16], player, budget).ok().flatten());
        assert_eq!(bounds, [Some(3), Some(7)]);
    }
}
