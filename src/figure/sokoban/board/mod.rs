//! A board with its pieces and trails, in any position.

mod coordinates;
mod ground;
mod hatch;
mod letters;
mod needs;
mod position;
mod route;
mod trail;

use std::sync::Arc;

use kurbo::{BezPath, Point, Rect, Shape, Size, Vec2};

pub(super) use ground::Ground;
pub(super) use hatch::hatch;
pub(super) use letters::door_letter;
pub(super) use needs::board_needs;
pub(super) use position::{Instant, Position, in_tiles};
pub(super) use route::{Route, TAIL, Trails, is_tangled};
pub(super) use trail::TrailKit;

use super::pieces::Pieces;
use super::story::Story;
use super::window::Window;
use crate::color::Color;
use crate::layout::Page;
use crate::scene::marks::TOLERANCE;
use crate::scene::{Item, Sprite};
use crate::sokoban::{Fault, Square};
use position::Door;

/// A piece starts to cover a doorway when it is this many tiles away.
const DOORWAY_REACH: f64 = 0.8;

#[derive(Clone)]
pub(super) struct Board {
    pub tile: f64,
    pub window: Window,
    /// The width of the wall around a cat's map.
    pub frame: f64,
    /// Where the corner of the level's first square is, or would be; and how far that is from the
    /// board's own corner.
    origin: Point,
    inset: Vec2,
    ground: Arc<Sprite>,
    goals: Arc<Sprite>,
    /// Rulers and letters, which lie over everything.
    labels: Arc<Sprite>,
    pub pieces: Arc<Pieces>,
}

impl Board {
    /// The board with its top left, rulers included, at `corner`.
    pub fn new(page: &Page<'_>, story: &Story, ground: Ground<'_>, corner: Point) -> Self {
        Self::sharing(page, story, ground, Pieces::new(page, ground.tile).into()).at(corner)
    }

    /// The same board at another `corner`.
    pub fn at(&self, corner: Point) -> Self {
        Self { origin: (corner + self.inset).round(), ..self.clone() }
    }

    /// A board with the `pieces` of another whose tiles have the same size. [`Board::at`] places it.
    pub fn sharing(page: &Page<'_>, story: &Story, ground: Ground, pieces: Arc<Pieces>) -> Self {
        let goals = story.level.goals().iter().filter(|goal| ground.window.contains(**goal));
        let goals = goals.map(|goal| pieces.goal.at(ground.tile_rect(*goal).origin()));
        let dead = story.dead.iter().flatten().filter(|at| ground.window.contains(**at));
        let dead = Vec::from_iter(dead.map(|at| ground.tile_rect(*at)));
        let mut floor = ground.draw(page);
        // Over the floor, and under the grid and the walls.
        floor.splice(1..1, hatch(page, &dead));
        let marked = story.fault.map(Fault::square).or(story.marked);
        let rulers =
            (ground.rulers != Size::ZERO).then(|| coordinates::rulers(page, &ground, marked));
        let letters = ground.has_letters.then(|| letters::letters(page, &ground, story));
        Self {
            tile: ground.tile,
            window: ground.window,
            frame: ground.frame,
            origin: Point::ZERO,
            inset: ground.inset(),
            ground: Sprite::new(floor),
            goals: Sprite::new(goals.collect()),
            labels: Sprite::new(rulers.into_iter().chain(letters).flatten().collect()),
            pieces,
        }
    }

    pub fn ground(&self) -> Item {
        self.ground.at(self.origin)
    }

    pub fn labels(&self) -> Option<Item> {
        (!self.labels.items().is_empty()).then(|| self.labels.at(self.origin))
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
        self.draw_marked(position, trails, Vec::new())
    }

    /// With `marks` over the pieces and under the labels.
    pub fn draw_marked(&self, position: &Position, trails: Trails, marks: Vec<Item>) -> Vec<Item> {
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
        let mut items = vec![self.ground()];
        items.extend(trails.under.into_iter().chain(doors).chain(trails.line));
        items.push(self.goals.at(self.origin));
        items.extend(boxes.map(|(at, arrived)| self.pieces.boxes.at(*arrived).at(self.place(*at))));
        items
            .extend(position.player.map(|at| self.pieces.cat(position.looking).at(self.place(at))));
        items.extend(marks.into_iter().chain(self.labels()));
        items
    }
}
