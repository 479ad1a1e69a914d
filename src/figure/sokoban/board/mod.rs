//! A board with its pieces and trails, in any position.

mod coordinates;
mod ground;
mod position;
mod route;
mod trail;
mod window;

use std::sync::Arc;

use kurbo::{BezPath, Point, Rect, Shape};

pub(super) use coordinates::door_letter;
pub(super) use ground::Ground;
pub(super) use position::{Instant, Position, in_tiles};
pub(super) use route::{Route, TAIL, Trails, is_tangled};
pub(super) use trail::TrailKit;
pub(super) use window::Window;

use super::pieces::Pieces;
use super::story::Story;
use crate::color::Color;
use crate::figure::layout::Page;
use crate::figure::marks::TOLERANCE;
use crate::scene::{Item, Sprite};
use crate::sokoban::{Fault, Square};
use position::Door;

/// A piece starts to cover a doorway when it is this many tiles away.
const DOORWAY_REACH: f64 = 0.8;

pub(super) struct Board {
    pub tile: f64,
    pub window: Window,
    /// The width of the wall around a cat's map.
    pub frame: f64,
    /// Where the corner of the level's first square is, or would be.
    origin: Point,
    pub ground: Item,
    pub goals: Item,
    /// Rulers and letters, which lie over everything.
    pub labels: Vec<Item>,
    pub pieces: Arc<Pieces>,
    kit: Arc<TrailKit>,
}

impl Board {
    /// The board with its top left, rulers included, at `corner`.
    pub fn new(page: &Page<'_>, story: &Story, ground: Ground<'_>, corner: Point) -> Self {
        let (pieces, kit) = (Pieces::new(page, ground.tile), TrailKit::new(page, ground.tile));
        Self::with(page, story, ground, corner, pieces.into(), kit.into())
    }

    /// Another board with tiles of the same size, which shares the sprites of this one.
    pub fn another(&self, page: &Page<'_>, story: &Story, ground: Ground, corner: Point) -> Self {
        Self::with(page, story, ground, corner, Arc::clone(&self.pieces), Arc::clone(&self.kit))
    }

    fn with(
        page: &Page<'_>,
        story: &Story,
        ground: Ground<'_>,
        corner: Point,
        pieces: Arc<Pieces>,
        kit: Arc<TrailKit>,
    ) -> Self {
        let origin = (corner + ground.inset()).round();
        let goals = story.level.goals().iter().filter(|goal| ground.window.contains(**goal));
        let goals = goals.map(|goal| pieces.goal.at(ground.tile_rect(*goal).origin()));
        let marked = story.fault.map(Fault::square);
        let mut labels = Vec::new();
        if ground.has_rulers() {
            let matter = |door| {
                story.doors.len() <= 5 || story.doors[&door].is_some() || marked == Some(door)
            };
            let letters =
                story.has_coordinates.then(|| coordinates::letters(page, &ground, story, matter));
            let all =
                [coordinates::rulers(page, &ground, marked), letters.unwrap_or_default()].concat();
            labels.push(Sprite::new(all).at(origin));
        }
        Self {
            tile: ground.tile,
            window: ground.window,
            frame: ground.frame,
            origin,
            ground: Sprite::new(ground.draw(page)).at(origin),
            goals: Sprite::new(goals.collect()).at(origin),
            labels,
            pieces,
            kit,
        }
    }

    /// From tiles to pixels.
    pub fn place(&self, tiles: Point) -> Point {
        self.origin + tiles.to_vec2() * self.tile
    }

    pub fn rect(&self, square: Square) -> Rect {
        Rect::from_origin_size(self.place(in_tiles(square)), (self.tile, self.tile))
    }

    /// One colour over `squares`, which leaves the grid between them to be seen.
    pub fn shade(&self, squares: impl IntoIterator<Item = Square>, color: Color) -> Item {
        let gap = f64::from(self.tile >= ground::SMALLEST_GRID_TILE);
        let tile = |square| self.rect(square).inset((-gap, -gap, 0.0, 0.0));
        let tiles = squares.into_iter().flat_map(|square| tile(square).path_elements(TOLERANCE));
        Item::area(tiles.collect::<BezPath>(), color)
    }

    pub fn draw(&self, position: &Position, trails: Trails) -> Vec<Item> {
        let shows = |at: Point| self.window.contains(Square::new(at.y as usize, at.x as usize));
        let doors = position.doors.iter().filter(|(square, _)| self.window.contains(*square));
        let doors = doors.map(|&(square, door)| {
            let at = in_tiles(square);
            let pieces = position.boxes.iter().map(|(own, _)| *own).chain(position.player);
            let nearest = pieces.map(|own| own.distance(at)).fold(f64::INFINITY, f64::min);
            let sprite = match door {
                Door::Open => self.pieces.doorways.at(1.0 - nearest / DOORWAY_REACH),
                Door::Shut(swing) => self.pieces.doors.at(swing),
            };
            sprite.at(self.place(at))
        });
        let boxes = position.boxes.iter().filter(|(at, _)| shows(*at));
        let mut items = vec![self.ground.clone()];
        items.extend(trails.under.into_iter().chain(doors).chain(trails.line));
        items.push(self.goals.clone());
        items.extend(boxes.map(|(at, arrived)| self.pieces.boxes.at(*arrived).at(self.place(*at))));
        items
            .extend(position.player.map(|at| self.pieces.cat(position.looking).at(self.place(at))));
        items.extend_from_slice(&self.labels);
        items
    }
}
