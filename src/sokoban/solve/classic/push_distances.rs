//! How far a box is from each goal when no other box is in its way.

use std::collections::VecDeque;

use crate::sokoban::Direction;
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::floor::{Cell, Floor, WALL};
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

/// The fewest pushes to each goal, for a box alone on the board.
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
            for (stance, pushes) in distances.pulled_from(goal).into_iter().enumerate() {
                distances.pushes[stance * goals.len() + number] = pushes;
            }
        }
        Ok(distances)
    }

    /// The fewest pulls from a goal to each stance.
    fn pulled_from(&self, goal: Cell) -> Vec<u16> {
        let floor = self.floor;
        let mut pulls = vec![NEVER; SIDES * floor.size()];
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

    /// The pushes from a stance to each goal.
    pub fn of(&self, stance: Stance) -> &[u16] {
        &self.pushes[stance * self.goals..][..self.goals]
    }
}
