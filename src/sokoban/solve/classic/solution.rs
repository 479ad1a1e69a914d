//! A solution as its pushes, with a shortest walk to each.

use super::deadlock::{Push, Room};
use crate::sokoban::Direction;
use crate::sokoban::solve::floor::Cell;
use crate::sokoban::solve::walk::Walk;

pub(super) struct Solution {
    /// Where the boxes start, in rising order, and where the player does.
    pub boxes: Vec<u16>,
    pub player: Cell,
    pub pushes: Vec<Push>,
    pub moves: Vec<Direction>,
}

impl Solution {
    /// Plays the pushes in a room, which is empty before and after.
    pub fn new(room: &mut Room, boxes: Vec<u16>, player: Cell, pushes: Vec<Push>) -> Self {
        let floor = room.floor;
        let (mut walk, mut moves) = (Walk::new(floor), Vec::new());
        let (mut placed, mut at) = (boxes.clone(), player);
        for &(from, way) in &pushes {
            room.set_boxes(&placed, true);
            room.explore(&mut walk, &placed, at);
            room.set_boxes(&placed, false);
            moves.extend(walk.path(floor, floor.behind(from, way), way));
            moves.push(way);
            push_box(&mut placed, from, floor.next(from, way));
            at = from;
        }
        Self { boxes, player, pushes, moves }
    }
}

/// Moves one of the boxes, keeping them in rising order.
pub(super) fn push_box(boxes: &mut Vec<u16>, from: Cell, to: Cell) {
    boxes.retain(|&cell| Cell::from(cell) != from);
    boxes.insert(boxes.partition_point(|&cell| Cell::from(cell) < to), to as u16);
}
