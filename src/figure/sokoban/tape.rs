//! The moves in a row: an arrow for a step, on a square for a push, on an arch for a door.

use std::sync::Arc;

use kurbo::{Line, Point, Rect, RoundedRectRadii, Size, Vec2};

use super::pieces::heading;
use super::story::{MoveKind, Showing, Story};
use crate::figure::layout::{Align, Page, TextSize, TextStyle};
use crate::figure::marks;
use crate::scene::{Item, Sprite};
use crate::sokoban::Direction;

/// The distance between moves, in units of text: as it should be, and at its tightest.
const PITCH: f64 = 28.0;
const TIGHTEST_PITCH: f64 = 20.0;

/// In pitches.
const ROW: f64 = 1.28;
const GAP: f64 = 1.0 / 14.0;
const UNDERLINE: f64 = 0.13;

/// From a symbol down to the middle of its underline, in widths of that line.
const UNDERLINE_DROP: f64 = 1.4;

/// In sides of a symbol.
const ARROW: f64 = 0.4968;
const CORNER: f64 = 0.14;

/// An arrowhead looks centred when it is set back by this share of its length.
const ARROW_SETBACK: f64 = 0.1;

/// A route that is shown all at once may take this many rows.
const MOST_ROWS: usize = 2;

/// A move between two ellipses.
const FEWEST_COLUMNS: usize = 3;

/// How the moves are arranged in a given width.
#[derive(Clone, Copy)]
pub(super) struct TapeShape {
    pitch: f64,
    columns: usize,
    rows: usize,
}

impl TapeShape {
    pub fn new(page: &Page<'_>, story: &Story, showing: Showing, width: f64) -> Self {
        let (moves, may_wrap) = (story.moves(), showing == Showing::Route);
        let (usual, tightest) = (page.beside_text(PITCH), page.beside_text(TIGHTEST_PITCH));
        let in_one_row = width / moves.max(1) as f64;
        let pitch = page.whole(if in_one_row >= tightest {
            in_one_row.min(usual)
        } else {
            f64::midpoint(usual, tightest)
        });
        let columns = ((width / pitch) as usize).max(FEWEST_COLUMNS);
        Self {
            pitch,
            columns,
            rows: if may_wrap { moves.div_ceil(columns).clamp(1, MOST_ROWS) } else { 1 },
        }
    }

    pub fn size(&self) -> Size {
        Size::new(self.columns as f64 * self.pitch, self.rows as f64 * (ROW * self.pitch).round())
    }
}

pub(super) struct Tape {
    shape: TapeShape,
    corner: Point,
    /// By kind, by direction, and by whether the move is made.
    symbols: [[[Arc<Sprite>; 2]; 4]; 3],
    underline: Arc<Sprite>,
    ellipsis: Arc<Sprite>,
}

impl Tape {
    pub fn new(page: &Page<'_>, shape: TapeShape, corner: Point) -> Self {
        let side = shape.pitch - page.whole(GAP * shape.pitch);
        let cell = Rect::from_origin_size(Point::ZERO, (side, side));
        let symbols = MoveKind::ALL.map(|kind| {
            Direction::ALL.map(|way| {
                [false, true].map(|is_made| Sprite::new(symbol(page, cell, kind, way, is_made)))
            })
        });
        let (width, y) = (UNDERLINE * shape.pitch, side + UNDERLINE_DROP * UNDERLINE * shape.pitch);
        let underline = Item::line(
            Line::new((width / 2.0, y), (side - width / 2.0, y)),
            width,
            page.theme.cat_trail,
        );
        let ellipsis = page.text("…", TextStyle::bold(TextSize::NOTE, page.theme.muted)).items_in(
            cell,
            Align::Centre,
            Align::Centre,
        );
        Self {
            shape,
            corner,
            symbols,
            underline: Sprite::new(vec![underline]),
            ellipsis: Sprite::new(ellipsis),
        }
    }

    /// The page of moves that holds the latest of those `made`; with `None`, the first page with
    /// every move shown as made.
    pub fn draw(&self, story: &Story, made: Option<usize>) -> Vec<Item> {
        let TapeShape { pitch, columns, rows } = self.shape;
        let place = |cell: usize| {
            self.corner
                + Vec2::new(
                    (cell % columns) as f64 * pitch,
                    (cell / columns) as f64 * (ROW * pitch).round(),
                )
        };
        // A route that needs several pages keeps two cells of each for ellipses.
        let per_page = columns * rows - 2 * usize::from(story.moves() > columns * rows);
        let latest = made.and_then(|made| made.checked_sub(1));
        let first = latest.unwrap_or(0) / per_page * per_page;
        let earlier = (first > 0).then(|| self.ellipsis.at(place(0)));
        let place = |cell: usize| place(cell + usize::from(first > 0));
        let moves =
            story.steps.iter().enumerate().skip(first).take(per_page).map(|(index, step)| {
                let is_made = made.is_none_or(|made| index < made);
                self.symbols[MoveKind::of(*step) as usize][step.direction() as usize]
                    [usize::from(is_made)]
                .at(place(index - first))
            });
        let more = (first + per_page < story.moves()).then(|| self.ellipsis.at(place(per_page)));
        earlier
            .into_iter()
            .chain(moves)
            .chain(more)
            .chain(latest.map(|latest| self.underline.at(place(latest - first))))
            .collect()
    }
}

fn symbol(page: &Page<'_>, cell: Rect, kind: MoveKind, way: Direction, is_made: bool) -> Vec<Item> {
    let (theme, side) = (page.theme, cell.width());
    let (arch, corner) = (side / 2.0, CORNER * side);
    let backing = match kind {
        MoveKind::Walk => None,
        MoveKind::Push => Some((corner.into(), theme.block)),
        MoveKind::Door => {
            Some((RoundedRectRadii::new(arch, arch, corner / 2.0, corner / 2.0), theme.door))
        }
    };
    let backing = backing.map(|(radii, color)| {
        Item::area(cell.to_rounded_rect(radii), if is_made { color } else { theme.hairline })
    });
    let ink = match (is_made, kind) {
        (true, MoveKind::Walk) => theme.text,
        (true, _) => theme.background.opaque(),
        (false, MoveKind::Walk) => theme.wall,
        (false, _) => theme.muted,
    };
    let length = ARROW * side;
    let at = cell.center() - heading(way) * length * ARROW_SETBACK;
    backing.into_iter().chain([marks::arrowhead(at, heading(way), length, ink)]).collect()
}
