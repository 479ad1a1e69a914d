//! What all the strategies know about a level, and the tools that they share.

use std::collections::VecDeque;
use std::rc::Rc;

use super::board::Board;
use super::corral::Corrals;
use super::frozen::{Frozen, Remainder, last_regions};
use super::mover::Mover;
use super::obstacles::Obstacles;
use super::targets::{Targets, reachable};
use crate::random::Random;
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::classic::deadlock::Room;
use crate::sokoban::solve::classic::push_distances::Motion;
use crate::sokoban::solve::floor::{Cell, Floor, WALL};

pub(super) struct Puzzle<'a> {
    pub floor: &'a Floor,
    /// Where the boxes start and end, both in rising order.
    pub starts: Vec<u16>,
    pub goals: Vec<u16>,
    pub player: Cell,
    /// A cell of each region that the player may end in.
    pub last_players: Vec<Cell>,
    /// For each cell, the starts from which a box can come to it.
    pub starts_from: Vec<Targets>,
    pub obstacles: Obstacles,
}

impl<'a> Puzzle<'a> {
    pub fn new(
        room: &Room<'a>,
        (boxes, player): (&[u16], Cell),
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        let floor = room.floor;
        let goals: Vec<u16> =
            (1..floor.size()).filter(|&cell| room.is_goal(cell)).map(|cell| cell as u16).collect();
        Ok(Self {
            floor,
            starts: boxes.to_vec(),
            player,
            last_players: last_regions(&mut Board::new(room.clone()), &goals, budget)?,
            starts_from: reachable(floor, |_| true, &cells(boxes), Motion::Pull, budget)?,
            obstacles: Obstacles::new(floor, &cells(&goals), budget)?,
            goals,
        })
    }

    /// A number below `bound` for each cell, to break ties with. The seed 0 gives only zeros.
    pub fn luck(&self, seed: u64, bound: usize) -> Vec<u16> {
        let (mut random, bound) = (Random(seed), if seed == 0 { 1 } else { bound });
        (0..self.floor.size()).map(|_| random.below(bound) as u16).collect()
    }
}

pub(super) fn cells(boxes: &[u16]) -> Vec<Cell> {
    boxes.iter().map(|&cell| cell.into()).collect()
}

pub(super) struct Tools<'a> {
    /// The position being expanded.
    pub board: Board<'a>,
    pub mover: Mover,
    pub frozen: Frozen<'a>,
    pub corrals: Corrals<'a>,
}

impl<'a> Tools<'a> {
    pub fn new(room: &Room<'a>, goals: &[u16]) -> Self {
        let board = || Board::new(room.clone());
        let (frozen, corrals) = (Frozen::new(board(), goals), Corrals::new(board()));
        Self { board: board(), mover: Mover::new(room.floor), frozen, corrals }
    }

    /// The boxes that are worth pushing, and where they may still go. `None` if the position on
    /// the board is lost.
    pub fn pushable(
        &mut self,
        budget: &mut Budget,
    ) -> Budgeted<Option<(Vec<Cell>, Rc<Remainder>)>> {
        let remainder = self.frozen.remainder(&mut self.board, budget)?;
        if remainder.lacks_matching(&self.board) || remainder.cannot_be_filled(&self.board) {
            return Ok(None);
        }
        let Board { room, boxes, regions, .. } = &mut self.board;
        let mut movable = match room.corral_pushes(boxes, regions, |_| true, budget)? {
            Some(pushes) if pushes.is_empty() => return Ok(None),
            Some(pushes) => pushes.into_iter().map(|(cell, _)| cell).collect(),
            None => cells(boxes),
        };
        movable.dedup();
        Ok((!self.corrals.is_lost(&self.board, budget)?).then_some((movable, remainder)))
    }
}

/// How far it is to walk from the nearest of some cells, with no box in the way.
pub(super) fn distances_from(floor: &Floor, cells: &[Cell]) -> Vec<u16> {
    let mut distances = vec![u16::MAX; floor.size()];
    let mut waiting: VecDeque<(Cell, u16)> = cells.iter().map(|&cell| (cell, 0)).collect();
    while let Some((cell, distance)) = waiting.pop_front() {
        if cell != WALL && distances[cell] == u16::MAX {
            distances[cell] = distance;
            waiting.extend(floor.around(cell).map(|next| (next, distance + 1)));
        }
    }
    distances
}
