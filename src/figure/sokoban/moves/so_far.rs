//! The moves that are made, one by one, with no sign of how many are to come.

use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};

use super::Symbol;
use super::tape::{GAP, ROW, SYMBOL};
use crate::figure::sokoban::story::{MoveKind, Story};
use crate::layout::Page;
use crate::scene::{Item, Sprite};

const MOST_ROWS: f64 = 4.0;

pub(in crate::figure::sokoban) struct SoFar {
    moves: Vec<Arc<Sprite>>,
    places: Vec<Point>,
}

impl SoFar {
    /// The side of a symbol, and the way from one to the next, across and down.
    fn measures(page: &Page<'_>) -> (f64, Vec2) {
        let side = page.whole(page.beside_text(SYMBOL));
        (side, (Vec2::new(1.0 + GAP, ROW) * side).round())
    }

    /// Whole rows within `room`, and at least one.
    pub fn height(page: &Page<'_>, room: f64) -> f64 {
        let row = Self::measures(page).1.y;
        (room / row).floor().clamp(1.0, MOST_ROWS) * row
    }

    pub fn new(page: &Page<'_>, story: &Story, rect: Rect) -> Self {
        let ((side, pitch), mut sprites) = (Self::measures(page), <[[Option<_>; 4]; 3]>::default());
        let moves = story.steps.iter().map(|step| {
            let (kind, way) = (MoveKind::of(*step), step.direction());
            Arc::clone(sprites[kind as usize][way as usize].get_or_insert_with(|| {
                let symbol = Symbol::Moves { kind, way, label: String::new(), pushed: 0 };
                let margin = (1.0 - symbol.width()) * side / 2.0;
                Sprite::new(symbol.draw(page, Rect::new(margin, 0.0, side - margin, side), true))
            }))
        });
        let [columns, rows] =
            [(rect.width() / pitch.x).max(1.0), (rect.height() / pitch.y).round()];
        let columns = columns as u32;
        let place = |at: u32| {
            rect.origin() + (f64::from(at % columns) * pitch.x, f64::from(at / columns) * pitch.y)
        };
        Self { moves: moves.collect(), places: (0..columns * rows as u32).map(place).collect() }
    }

    /// When its room is full, the list starts again at the top.
    pub fn draw(&self, made: usize) -> Vec<Item> {
        let first = made.saturating_sub(1) / self.places.len() * self.places.len();
        self.moves[first..made]
            .iter()
            .zip(&self.places)
            .map(|(symbol, at)| symbol.at(*at))
            .collect()
    }
}
