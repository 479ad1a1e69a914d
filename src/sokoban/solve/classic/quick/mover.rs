//! Macro moves: everywhere that one box can be taken while the others stand still.

use super::board::{Board, OPEN};
use crate::sokoban::Direction;
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::classic::deadlock::Push;
use crate::sokoban::solve::classic::push_distances::Motion;
use crate::sokoban::solve::floor::{Cell, Floor};
use crate::sokoban::solve::sides::Sides;

/// A macro move. It leaves the player on one side of the box.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub from: u16,
    pub to: u16,
    pub side: Direction,
    /// Whether the box then leaves the board, as it may in the search for a plan.
    pub is_removal: bool,
}

/// A place that the box can be taken to.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub cell: Cell,
    pub side: Direction,
    /// The number of regions with the box there.
    pub regions: u16,
    /// The fewest pushes or pulls that it takes.
    pub steps: u16,
    before: usize,
}

impl Stop {
    pub fn from(&self, from: Cell) -> Move {
        Move { from: from as u16, to: self.cell as u16, side: self.side, is_removal: false }
    }
}

pub(super) struct Mover {
    /// The floor with the box lifted off it.
    pub sides: Sides,
    /// For each cell, a bit for each side that the player has had the box there from.
    seen: Vec<u8>,
    /// The start, and then the others by rising steps.
    stops: Vec<Stop>,
    /// The number of regions without the box.
    pub lifted_regions: u16,
}

impl Mover {
    pub fn new(floor: &Floor) -> Self {
        let seen = vec![0; floor.size()];
        Self { sides: Sides::empty(floor), seen, stops: Vec::new(), lifted_regions: 0 }
    }

    /// Finds the stops of the box on a cell, by way of live cells only.
    pub fn run(
        &mut self,
        board: &Board,
        from: Cell,
        motion: Motion,
        is_live: impl Fn(Cell) -> bool,
        budget: &mut Budget,
    ) -> Budgeted<()> {
        let floor = board.floor;
        self.stops.drain(..).for_each(|stop| self.seen[stop.cell] = 0);
        let can_start = |&side: &Direction| {
            let (player, far) = (floor.next(from, side), floor.behind(from, side));
            board.regions.of(player) == OPEN
                && match motion {
                    Motion::Push => is_live(far) && board.regions.of(far) >= OPEN,
                    Motion::Pull => {
                        is_live(player) && board.regions.of(floor.next(player, side)) == OPEN
                    }
                }
        };
        let Some(side) = Direction::ALL.into_iter().find(can_start) else { return Ok(()) };
        self.sides.clear();
        let area = self.sides.add(floor, from, |cell| !board.room.has_box(cell));
        self.lifted_regions =
            board.regions.count + 1 - distinct(self.sides.components(floor, from));
        self.arrive(floor, from, side, 0, 0);
        let mut index = 0;
        while let Some(&Stop { cell, side, steps, .. }) = self.stops.get(index) {
            let joined = self.sides.joined(floor, cell, side);
            for side in Direction::ALL {
                if let Some(to) = motion.step(floor, &self.sides, cell, side)
                    && joined[side as usize] & (self.seen[to] >> side as u8 & 1 == 0)
                    && is_live(to)
                {
                    self.arrive(floor, to, side, steps.saturating_add(1), index);
                }
            }
            index += 1;
        }
        budget.work(2 * area + 8 * self.stops.len())
    }

    fn arrive(&mut self, floor: &Floor, cell: Cell, side: Direction, steps: u16, before: usize) {
        let components = self.sides.components(floor, cell);
        for (way, component) in components.into_iter().enumerate() {
            self.seen[cell] |= u8::from(component == components[side as usize]) << way;
        }
        let regions = self.lifted_regions + distinct(components) - 1;
        self.stops.push(Stop { cell, side, regions, steps, before });
    }

    pub fn stops(&self) -> &[Stop] {
        self.stops.get(1..).unwrap_or_default()
    }

    /// The pushes that lead to a stop.
    pub fn pushes_to(&self, mut stop: Stop) -> Vec<Push> {
        let mut pushes = Vec::new();
        while stop.steps > 0 {
            let way = stop.side.opposite();
            stop = self.stops[stop.before];
            pushes.push((stop.cell, way));
        }
        pushes.reverse();
        pushes
    }
}

/// How many different components there are, not counting 0.
fn distinct([a, b, c, d]: [u32; 4]) -> u16 {
    let is_first = [
        a != 0,
        (b != 0) & (b != a),
        (c != 0) & (c != a) & (c != b),
        (d != 0) & (d != a) & (d != b) & (d != c),
    ];
    is_first.into_iter().map(u16::from).sum()
}
