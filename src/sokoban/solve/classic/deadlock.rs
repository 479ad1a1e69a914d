//! The boxes of a classic level on their floor, and the pushes that need not be tried.

use crate::sokoban::Direction;
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::floor::{Cell, Floor, WALL};
use crate::sokoban::solve::walk::Walk;

/// A box's cell and the way it goes.
pub(super) type Push = (Cell, Direction);

/// The most boxes that one test for frozen boxes looks at. Stopping early only prunes less.
const FREEZE_EFFORT: u32 = 64;

/// Where the player can walk. It need only be right for the cells beside boxes and in corrals.
pub(super) trait Reach {
    fn reaches(&self, cell: Cell) -> bool;
}

impl Reach for Walk {
    fn reaches(&self, cell: Cell) -> bool {
        Walk::reaches(self, cell)
    }
}

#[derive(Clone)]
pub(super) struct Room<'a> {
    pub floor: &'a Floor,
    is_goal: Vec<bool>,
    /// Whether a box there can reach a goal. False for walls.
    is_live: Vec<bool>,
    has_box: Vec<bool>,
    /// Boxes taken as immovable while their neighbours are tested.
    held: Vec<Cell>,
    /// The last corral that each cell was in. Corrals are numbered through the whole search.
    corral_of: Vec<u64>,
    corrals: u64,
    members: Vec<Cell>,
}

impl<'a> Room<'a> {
    pub fn new(floor: &'a Floor, goals: &[Cell], is_live: Vec<bool>) -> Self {
        let mut is_goal = vec![false; floor.size()];
        goals.iter().for_each(|&goal| is_goal[goal] = true);
        Self {
            floor,
            is_goal,
            is_live,
            has_box: vec![false; floor.size()],
            held: Vec::new(),
            corral_of: vec![0; floor.size()],
            corrals: 0,
            members: Vec::new(),
        }
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.is_goal[cell]
    }

    pub fn is_live(&self, cell: Cell) -> bool {
        self.is_live[cell]
    }

    pub fn has_box(&self, cell: Cell) -> bool {
        self.has_box[cell]
    }

    pub fn set_boxes(&mut self, boxes: &[u16], present: bool) {
        boxes.iter().for_each(|&cell| self.has_box[Cell::from(cell)] = present);
    }

    pub fn move_box(&mut self, from: Cell, to: Cell) {
        (self.has_box[from], self.has_box[to]) = (false, true);
    }

    /// Walks until it has been on every free side of the boxes, and returns whether it could.
    /// If so, no floor is out of reach, so there is no need to cross the rest of a large room.
    pub fn explore(&self, walk: &mut Walk, boxes: &[u16], player: Cell) -> bool {
        let is_free = |cell: Cell| !self.has_box[cell];
        let sides = boxes.iter().flat_map(|&cell| self.floor.around(cell.into()));
        walk.explore(self.floor, player, is_free, sides.filter(|&at| at != WALL && is_free(at)))
    }

    /// The pushes of some boxes that the player can get to and that end on live cells.
    pub fn pushes(&self, boxes: impl Iterator<Item = Cell>, walk: &impl Reach) -> Vec<Push> {
        let mut pushes = Vec::new();
        for cell in boxes {
            for way in Direction::ALL {
                let (from, to) = (self.floor.behind(cell, way), self.floor.next(cell, way));
                if walk.reaches(from) & self.is_live[to] & !self.has_box[to] {
                    pushes.push((cell, way));
                }
            }
        }
        pushes
    }

    /// Whether the box on a cell is in a group that can never move and is not all on goals.
    pub fn is_frozen_off_goal(&mut self, cell: Cell) -> bool {
        self.is_immovable(cell) && self.held.iter().any(|&cell| !self.is_goal[cell])
    }

    /// Whether the box on a cell can never move.
    pub fn is_immovable(&mut self, cell: Cell) -> bool {
        self.held.clear();
        self.is_frozen(cell, &mut { FREEZE_EFFORT })
    }

    /// If so, the box and those that block it stay in `held`.
    fn is_frozen(&mut self, cell: Cell, effort: &mut u32) -> bool {
        if *effort == 0 {
            return false;
        }
        *effort -= 1;
        let before = self.held.len();
        self.held.push(cell);
        let frozen = [Direction::Up, Direction::Left].into_iter().all(|way| {
            let ends = [self.floor.next(cell, way), self.floor.behind(cell, way)];
            ends.contains(&WALL)
                || ends.iter().all(|&end| !self.is_live[end])
                || ends.into_iter().any(|end| {
                    self.has_box[end] && (self.held.contains(&end) || self.is_frozen(end, effort))
                })
        });
        if !frozen {
            self.held.truncate(before);
        }
        frozen
    }

    /// The pushes into the corral that has the fewest, if there is a corral.
    ///
    /// A corral is an unsolved area that the player cannot enter, whose boxes can only be
    /// pushed inward, and only from where the player can already stand. One of those pushes
    /// must come some time, and making it first costs no extra push. If there is none, the
    /// level is lost. An empty goal counts as unsolved only if it `is_to_fill`.
    pub fn corral_pushes(
        &mut self,
        boxes: &[u16],
        walk: &impl Reach,
        is_to_fill: impl Fn(Cell) -> bool,
        budget: &mut Budget,
    ) -> Budgeted<Option<Vec<Push>>> {
        let earlier = self.corrals;
        let mut fewest: Option<Vec<Push>> = None;
        for seed in boxes.iter().flat_map(|&cell| self.floor.around(cell.into())) {
            if seed == WALL
                || self.has_box[seed]
                || walk.reaches(seed)
                || self.corral_of[seed] > earlier
            {
                continue;
            }
            let is_fenced = self.grow_corral(seed, walk);
            budget.work(2 * self.members.len())?;
            let members = self.members.iter().copied();
            let is_unsolved = |cell: Cell| match self.has_box[cell] {
                true => !self.is_goal[cell],
                false => self.is_goal[cell] && is_to_fill(cell),
            };
            if is_fenced && members.clone().any(is_unsolved) {
                let fence = members.filter(|&cell| self.has_box[cell]);
                let pushes = self.pushes(fence, walk);
                if fewest.as_ref().is_none_or(|best| pushes.len() < best.len()) {
                    fewest = Some(pushes);
                }
            }
        }
        Ok(fewest)
    }

    /// Gathers the area around a seed, its boxes, and whatever keeps those from going outward.
    /// Fails if one of them can go outward now.
    fn grow_corral(&mut self, seed: Cell, walk: &impl Reach) -> bool {
        self.corrals += 1;
        self.members.clear();
        self.join(seed);
        // Floor first, so that a failure still marks the whole area as tried.
        let (mut floored, mut fenced) = (0, 0);
        loop {
            while let Some(&cell) = self.members.get(floored) {
                floored += 1;
                if !self.has_box[cell] {
                    self.floor.around(cell).into_iter().for_each(|next| self.join(next));
                }
            }
            let Some(&cell) = self.members.get(fenced) else {
                return true;
            };
            fenced += 1;
            for way in Direction::ALL {
                let (from, to) = (self.floor.behind(cell, way), self.floor.next(cell, way));
                let is_blocked = self.has_box[to] && self.corral_of[to] == self.corrals;
                if !self.has_box[cell] || !self.is_live[to] || is_blocked {
                    continue;
                }
                match (walk.reaches(from), walk.reaches(to)) {
                    (true, true) => return false,
                    (true, false) => self.join(to),
                    (false, _) => self.join(from),
                }
            }
        }
    }

    fn join(&mut self, cell: Cell) {
        if cell != WALL && self.corral_of[cell] != self.corrals {
            self.corral_of[cell] = self.corrals;
            self.members.push(cell);
        }
    }
}
