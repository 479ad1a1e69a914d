//! How far a box is from each goal when no other box is in its way.

use std::collections::VecDeque;

use crate::sokoban::Direction;
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::floor::{Cell, Floor};
use crate::sokoban::solve::sides::Sides;

/// The distance to a goal that cannot be reached.
pub(super) const NEVER: u16 = u16::MAX;

const SIDES: usize = Direction::ALL.len();

/// A box's cell together with the side of it that the player is on.
pub(super) type Stance = usize;

pub(super) fn stance(cell: Cell, player_side: Direction) -> Stance {
    SIDES * cell + player_side as usize
}

pub(super) fn cell_of(stance: Stance) -> Cell {
    stance / SIDES
}

/// How boxes move: as in the game, or backward from its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Motion {
    Push,
    Pull,
}

impl Motion {
    pub fn reversed(self) -> Self {
        if self == Self::Push { Self::Pull } else { Self::Push }
    }

    /// Where a player on one side of a box moves it, if there is room. The side stays the same.
    pub fn step(self, floor: &Floor, sides: &Sides, cell: Cell, side: Direction) -> Option<Cell> {
        let player = floor.next(cell, side);
        let (to, ahead) = match self {
            Self::Push => (floor.behind(cell, side), floor.behind(cell, side)),
            Self::Pull => (player, floor.next(player, side)),
        };
        (sides.is_connected(player) & sides.is_connected(ahead)).then_some(to)
    }
}

/// The fewest pushes to each goal, for a box alone on the board. A backward search has pulls for
/// pushes, and the boxes' first cells for goals.
pub(super) struct PushDistances<'a> {
    pub floor: &'a Floor,
    pub sides: Sides,
    goals: usize,
    /// By stance, then goal.
    pushes: Vec<u16>,
}

impl<'a> PushDistances<'a> {
    pub fn new(
        floor: &'a Floor,
        player: Cell,
        goals: &[Cell],
        motion: Motion,
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        const PULL_WORK: usize = 4;
        let stances = SIDES * floor.size();
        budget.hold((stances * goals.len()).saturating_mul(size_of::<u16>()))?;
        budget.work((stances * goals.len()).saturating_mul(PULL_WORK))?;
        let mut distances = Self {
            floor,
            sides: Sides::new(floor, player),
            goals: goals.len(),
            pushes: vec![NEVER; stances * goals.len()],
        };
        for (number, &goal) in goals.iter().enumerate() {
            for (stance, pushes) in
                distances.spread(goal, motion.reversed()).into_iter().enumerate()
            {
                distances.pushes[stance * goals.len() + number] = pushes;
            }
        }
        Ok(distances)
    }

    /// The fewest steps from a goal to each stance.
    fn spread(&self, goal: Cell, motion: Motion) -> Vec<u16> {
        let floor = self.floor;
        let mut steps = vec![NEVER; SIDES * floor.size()];
        let mut queue = VecDeque::from(Direction::ALL.map(|side| (goal, side, 0_u16)));
        while let Some((cell, player_side, distance)) = queue.pop_front() {
            let joined = self.sides.joined(floor, cell, player_side);
            for way in Direction::ALL {
                if joined[way as usize] && steps[stance(cell, way)] == NEVER {
                    steps[stance(cell, way)] = distance;
                    if let Some(next) = motion.step(floor, &self.sides, cell, way) {
                        queue.push_back((next, way, (distance + 1).min(NEVER - 1)));
                    }
                }
            }
        }
        steps
    }

    /// Whether a box on this cell can reach any goal.
    pub fn is_live(&self, cell: Cell) -> bool {
        let mut pushes = Direction::ALL.into_iter().flat_map(|side| self.of(stance(cell, side)));
        pushes.any(|&pushes| pushes != NEVER)
    }

    /// The pushes from a stance to each goal.
    pub fn of(&self, stance: Stance) -> &[u16] {
        &self.pushes[stance * self.goals..][..self.goals]
    }
}
