//! One position at a time, with the regions into which its boxes cut the floor.

use std::hint::select_unpredictable;

use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::classic::deadlock::{Reach, Room};
use crate::sokoban::solve::floor::{Cell, Floor, WALL};

/// The region of a wall or a box.
pub(super) const SOLID: u16 = 0;
/// The region that the player is in. Those with higher numbers are closed.
pub(super) const OPEN: u16 = 1;
const UNKNOWN: u16 = u16::MAX;

/// The region of each cell.
pub(super) struct Regions {
    of: Vec<u16>,
    pub count: u16,
}

impl Regions {
    pub fn of(&self, cell: Cell) -> u16 {
        self.of[cell]
    }
}

impl Reach for Regions {
    fn reaches(&self, cell: Cell) -> bool {
        self.of[cell] == OPEN
    }
}

pub(super) struct Board<'a> {
    pub floor: &'a Floor,
    pub room: Room<'a>,
    /// In rising order.
    pub boxes: Vec<u16>,
    /// The first cell of the player's region, which stands for all of it.
    pub player: Cell,
    pub regions: Regions,
    queue: Vec<Cell>,
}

impl<'a> Board<'a> {
    /// The room must be empty.
    pub fn new(room: Room<'a>) -> Self {
        let (floor, size) = (room.floor, room.floor.size());
        let regions = Regions { of: vec![SOLID; size], count: 0 };
        Self { floor, room, boxes: Vec::new(), player: WALL, regions, queue: vec![WALL; size] }
    }

    pub fn load(&mut self, boxes: &[u16], player: Cell, budget: &mut Budget) -> Budgeted<()> {
        self.room.set_boxes(&self.boxes, false);
        boxes.clone_into(&mut self.boxes);
        self.room.set_boxes(boxes, true);
        self.regions.of[1..].fill(UNKNOWN);
        boxes.iter().for_each(|&cell| self.regions.of[Cell::from(cell)] = SOLID);
        self.regions.count = 0;
        self.player = self.flood(player);
        for side in boxes.iter().flat_map(|&cell| self.floor.around(cell.into())) {
            if self.regions.of[side] == UNKNOWN {
                self.flood(side);
            }
        }
        budget.work(self.floor.size())
    }

    /// Numbers a new region, and returns its first cell.
    fn flood(&mut self, start: Cell) -> Cell {
        self.regions.count += 1;
        let (regions, queue, number) =
            (&mut self.regions.of[..], &mut self.queue[..], self.regions.count);
        (regions[start], queue[0]) = (number, start);
        let (mut visited, mut count, mut first) = (0, 1, start);
        while visited < count {
            first = first.min(queue[visited]);
            // Without branches, which the processor cannot predict here.
            for next in self.floor.around(queue[visited]) {
                let is_new = regions[next] == UNKNOWN;
                regions[next] = select_unpredictable(is_new, number, regions[next]);
                queue[count] = next;
                count += usize::from(is_new);
            }
            visited += 1;
        }
        first
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.boxes.iter().map(|&cell| cell.into())
    }

    /// Whether moving a box would freeze it or others off their goals.
    pub fn freezes(&mut self, from: Cell, to: Cell) -> bool {
        self.room.move_box(from, to);
        // A box that touches no other is frozen only on a dead cell.
        let touches = self.floor.around(to).into_iter().any(|side| self.room.has_box(side));
        let freezes = touches && self.room.is_frozen_off_goal(to);
        self.room.move_box(to, from);
        freezes
    }

    /// The boxes that cannot be pulled, even if each box vanishes at its first pull.
    pub fn unpullable(&self, is_wall: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let (floor, regions) = (self.floor, &self.regions);
        // A region is entered whole, so regions and boxes are enough to keep track of.
        let mut is_entered = vec![false; usize::from(regions.count) + 1];
        is_entered[usize::from(OPEN)] = true;
        let mut is_gone = vec![false; floor.size()];
        let mut left: Vec<Cell> = self.cells().filter(|&cell| !is_wall(cell)).collect();
        loop {
            let before = left.len();
            left.retain(|&cell| {
                let is_free = |at: Cell| is_gone[at] || is_entered[usize::from(regions.of(at))];
                let around = floor.around(cell);
                if !(0..4)
                    .any(|way| is_free(around[way]) && is_free(floor.around(around[way])[way]))
                {
                    return true;
                }
                is_gone[cell] = true;
                for region in around.map(|next| regions.of(next)) {
                    is_entered[usize::from(region)] = region != SOLID;
                }
                false
            });
            if left.len() == before {
                return left;
            }
        }
    }
}
