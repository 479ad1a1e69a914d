//! The pieces, as sprites of one tile. Each has a silhouette of its own.
//!
//! Shapes are given on a unit tile with its origin at the top left.

mod box_and_goal;
mod brush;
mod cat;
mod door;

use std::sync::Arc;

use kurbo::Vec2;

use super::board::TrailKit;
use crate::layout::Page;
use crate::scene::{Item, Sprite};
use crate::sokoban::Direction;
use brush::Brush;

/// A piece that changes shape has this many steps between its two ends.
const POSES: usize = 6;

pub(super) fn heading(direction: Direction) -> Vec2 {
    match direction {
        Direction::Up => Vec2::new(0.0, -1.0),
        Direction::Down => Vec2::new(0.0, 1.0),
        Direction::Left => Vec2::new(-1.0, 0.0),
        Direction::Right => Vec2::new(1.0, 0.0),
    }
}

/// A sprite for each step from one shape to another.
pub(super) struct Poses([Arc<Sprite>; POSES + 1]);

impl Poses {
    fn new(draw: impl Fn(f64) -> Vec<Item>) -> Self {
        Self(std::array::from_fn(|pose| Sprite::new(draw(pose as f64 / POSES as f64))))
    }

    pub fn at(&self, share: f64) -> &Arc<Sprite> {
        &self.0[(share.clamp(0.0, 1.0) * POSES as f64).round() as usize]
    }
}

pub(super) struct Pieces {
    resting_cat: Arc<Sprite>,
    /// By the way in which they look.
    moving_cats: [Arc<Sprite>; 4],
    pub goal: Arc<Sprite>,
    /// From off a goal to on one.
    pub boxes: Poses,
    /// From closed to open.
    pub doors: Poses,
    /// An open door, from empty to occupied.
    pub doorways: Poses,
    pub trails: TrailKit,
}

impl Pieces {
    pub fn new(page: &Page<'_>, tile: f64) -> Self {
        let brush = &Brush::new(page, tile);
        Self {
            resting_cat: Self::resting_cat(page, tile),
            moving_cats: Direction::ALL.map(|way| Sprite::new(cat::head(brush, heading(way)))),
            goal: Sprite::new(box_and_goal::goal(brush)),
            boxes: Poses::new(|arrived| box_and_goal::block(brush, arrived)),
            doors: Poses::new(|open| door::door(brush, open)),
            doorways: Poses::new(|occupied| door::doorway(brush, occupied)),
            trails: TrailKit::new(page, tile),
        }
    }

    pub fn resting_cat(page: &Page<'_>, tile: f64) -> Arc<Sprite> {
        Sprite::new(cat::head(&Brush::new(page, tile), Vec2::ZERO))
    }

    pub fn cat(&self, looking: Option<Direction>) -> &Arc<Sprite> {
        looking.map_or(&self.resting_cat, |way| &self.moving_cats[way as usize])
    }
}
