//! The small boards of a search, one for each set of open doors, and the arrows between them.

use kurbo::{BezPath, Circle, CubicBez, ParamCurve, Point, Rect, Shape, Vec2};

use super::grid::{Card, Grid};
use super::recording::{Snapshot, Visits};
use crate::color::Color;
use crate::figure::layout::{Align, Page, TextSize, TextStyle};
use crate::figure::marks::{self, TOLERANCE};
use crate::figure::sokoban::board::{Board, Ground, Position, Trails};
use crate::figure::sokoban::story::Story;
use crate::scene::{Item, Sprite};
use crate::sokoban::{Square, State, door_letters};

/// In units.
const INSET: f64 = 8.0;
const LETTER: f64 = 22.0;
const ARROW: f64 = 9.0;
const BOLD_LINE: f64 = 2.4;

/// In tiles.
const DOT: f64 = 0.12;
const ROUTE_LINE: f64 = 0.11;

/// On tiles of fewer pixels a dot is lost, so the cat's squares are tinted.
const DOTTED_TILE: f64 = 8.0;

pub(super) fn block_shade(page: &Page<'_>) -> Color {
    page.theme.floor.laid_on(page.options.paper()).mix(page.theme.block_inset, 0.85)
}

/// The mark of the cat on each of `tiles`.
pub(super) fn cat_marks(page: &Page<'_>, tile: f64, tiles: impl Iterator<Item = Rect>) -> Item {
    if tile < DOTTED_TILE * page.snap_px {
        let tint = page.theme.floor.laid_on(page.options.paper()).mix(page.theme.cat_trail, 0.14);
        return Item::area(
            tiles.flat_map(|at| at.path_elements(TOLERANCE)).collect::<BezPath>(),
            tint,
        );
    }
    let dot = |at: Rect| Circle::new(at.center(), DOT * at.width()).into_path(TOLERANCE);
    Item::area(tiles.flat_map(dot).collect::<BezPath>(), page.theme.cat_trail)
}

pub(super) struct Layers {
    grid: Grid,
    boards: Vec<Board>,
    visits: Vec<Visits>,
    /// Each layer's visits once it has had them all.
    finished: Vec<Item>,
    route: Vec<State>,
}

impl Layers {
    pub fn new(
        page: &Page<'_>,
        story: &Story,
        grid: Grid,
        visits: Vec<Visits>,
        route: Vec<State>,
    ) -> Self {
        let ground = Ground::new(page, &story.level, grid.tile);
        let first = Board::new(page, story, ground, Point::ZERO);
        let boards = grid.cards.iter().map(|card| first.another(page, story, ground, card.board));
        let mut layers =
            Self { boards: boards.collect(), grid, visits, finished: Vec::new(), route };
        let finished = |at| Sprite::new(layers.visited(page, at, u64::MAX)).at(Point::ZERO);
        layers.finished = (0..layers.boards.len()).map(finished).collect();
        layers
    }

    /// The columns, which never change.
    pub fn backdrop(&self, page: &Page<'_>) -> Vec<Item> {
        let (mut items, mut edge) = (Vec::new(), 0.0);
        for column in &self.grid.columns {
            items.extend(page.panel(column.rect));
            if page.has_labels() {
                let style = TextStyle::bold(TextSize::NOTE, page.theme.door);
                let name = page.text(&page.words.sokoban.doors(column.doors), style);
                items.extend(name.items_in(
                    column.rect.inset(-page.px(INSET)),
                    Align::Centre,
                    Align::Start,
                ));
                let gap = Point::new(f64::midpoint(edge, column.rect.x0), column.rect.center().y);
                items.extend(
                    column
                        .follows_gap
                        .then(|| page.text("…", style).items_around(gap))
                        .into_iter()
                        .flatten(),
                );
            }
            edge = column.rect.x1;
        }
        items
    }

    /// The layers at `now`, with the last `traced` moves of the best route if it is found.
    pub fn draw(
        &self,
        page: &Page<'_>,
        story: &Story,
        now: &Snapshot,
        traced: Option<usize>,
    ) -> Vec<Item> {
        let route = traced.map_or(&[][..], |moves| &self.route[self.route.len() - 1 - moves..]);
        let mut items = self.arrows(page, now.number, route);
        for (at, card) in self.grid.cards.iter().enumerate() {
            let frame = card.rect.to_rounded_rect(page.panel_radius(card.rect));
            if now.number < card.layer.first {
                let dashes = marks::dashed(frame, page.px(INSET), page.px(INSET));
                items.push(Item::line(dashes, page.hairline(), page.theme.hairline));
                continue;
            }
            let own: Vec<_> = route.iter().filter(|state| state.open == card.layer.open).collect();
            let current =
                now.taken.map(|entry| entry.state).filter(|state| state.open == card.layer.open);
            if current.is_some() || !own.is_empty() {
                items.push(Item::area(frame, page.theme.tint));
                items.push(Item::line(frame, page.px(BOLD_LINE) * 0.7, page.theme.accent));
            }
            items.extend(self.label(page, card, now.counts[at]));
            let Visits { cat, block } = &self.visits[at];
            let is_finished =
                [cat, block].iter().all(|all| all.last().is_none_or(|last| last.0 <= now.number));
            let under = if is_finished {
                vec![self.finished[at].clone()]
            } else {
                self.visited(page, at, now.number)
            };
            let line = self.route_line(page, at, route);
            let (board, trails) = (&self.boards[at], Trails { under, line });
            items.extend(match current {
                Some(state) => board.draw(&Position::of_state(story, state), trails),
                None => board.draw(&Position::of_doors(story, card.layer.open), trails),
            });
        }
        for column in &self.grid.columns {
            if column.hidden > 0 && column.first <= now.number && page.has_labels() {
                let style = TextStyle::regular(TextSize::NOTE, page.theme.muted);
                let more = page.text(&page.words.search.more_sets(column.hidden), style);
                items.extend(more.items_in(
                    column.rect.inset(-page.px(INSET) / 2.0),
                    Align::Centre,
                    Align::End,
                ));
            }
        }
        items
    }

    /// Where the cat and the block have been in a layer, up to state `number`.
    fn visited(&self, page: &Page<'_>, at: usize, number: u64) -> Vec<Item> {
        let (board, Visits { cat, block }) = (&self.boards[at], &self.visits[at]);
        let so_far = |all: &[(u64, Square)]| -> Vec<Square> {
            all.iter()
                .take_while(|(first, _)| *first <= number)
                .map(|(_, square)| *square)
                .collect()
        };
        let cat =
            cat_marks(page, board.tile, so_far(cat).into_iter().map(|square| board.rect(square)));
        let block = board.shade(so_far(block), block_shade(page));
        if board.tile < DOTTED_TILE * page.snap_px { vec![cat, block] } else { vec![block, cat] }
    }

    fn label(&self, page: &Page<'_>, card: &Card, count: u64) -> Vec<Item> {
        if !page.has_labels() {
            return Vec::new();
        }
        let (theme, room) = (page.theme, card.rect.inset((-page.px(INSET), -page.px(INSET) / 2.0)));
        let bold = TextStyle::bold(TextSize::NOTE, theme.text);
        let count = page.words.language.number(count);
        let count = page.text(&count, TextStyle::regular(TextSize::NOTE, theme.muted));
        let width = room.width() - if self.grid.has_one_line { count.size.width } else { 0.0 };
        // A name that is too long gives only the door that it adds.
        let name = match door_letters(card.layer.open) {
            name if name.is_empty() => {
                let none = page.words.sokoban.no_doors;
                if page.text_width(none, bold) < width { none } else { "–" }.to_owned()
            }
            name if page.text_width(&name, bold) < width => name,
            _ => format!("+{}", door_letters(card.layer.open ^ card.layer.parent)),
        };
        let name = page.text(&name, bold);
        let count = match self.grid.has_one_line {
            true => count.items_in(room, Align::End, Align::Start),
            false => count.items_at(room.origin() + Vec2::new(0.0, name.size.height)),
        };
        [name.items_at(room.origin()), count].concat()
    }

    /// The cat's way in one layer, with its step into the next.
    fn route_line(&self, page: &Page<'_>, at: usize, route: &[State]) -> Vec<Item> {
        let (board, open) = (&self.boards[at], self.grid.cards[at].layer.open);
        let moves = route.windows(2).filter(|pair| pair[0].open == open);
        let mut squares: Vec<_> = moves.flat_map(|pair| [pair[0].cat, pair[1].cat]).collect();
        squares.dedup();
        let centres = squares.into_iter().map(|square| board.rect(square).center());
        let width = (ROUTE_LINE * board.tile)
            .clamp(1.5 * page.snap_px, (2.0 * page.px(BOLD_LINE)).max(1.5 * page.snap_px));
        vec![Item::line(marks::polyline(centres), width, page.theme.text)]
    }

    /// Into each layer from the one that first led to it, and along `route`. Cards that stand side
    /// by side leave room only for the route's.
    fn arrows(&self, page: &Page<'_>, number: u64, route: &[State]) -> Vec<Item> {
        let cards = &self.grid.cards;
        let changes = route.windows(2).map(|pair| (pair[0].open, pair[1].open));
        let taken: Vec<_> = changes.filter(|(from, to)| from != to).collect();
        let reached = cards
            .iter()
            .filter(|card| !self.grid.wraps && (2..=number).contains(&card.layer.first));
        let others = reached
            .map(|card| (card.layer.parent, card.layer.open))
            .filter(|edge| !taken.contains(edge));
        let rect =
            |open: u32| cards.iter().find(|card| card.layer.open == open).map(|card| card.rect);
        let mut items = Vec::new();
        for (from, to) in others.chain(taken.iter().copied()) {
            let (Some(left), Some(right)) = (rect(from), rect(to)) else { continue };
            let (theme, is_taken) = (page.theme, taken.contains(&(from, to)));
            let (color, width) = if is_taken {
                (theme.door, page.px(BOLD_LINE))
            } else {
                (theme.muted, page.hairline())
            };
            let start = Point::new(left.x1, left.center().y);
            let end = Point::new(right.x0 - 0.6 * page.px(ARROW), right.center().y);
            let pull = Vec2::new(0.6 * (end.x - start.x), 0.0);
            let curve = CubicBez::new(start, start + pull, end - pull, end);
            items.push(Item::line(curve, width, color));
            items.push(marks::arrowhead(end, Vec2::new(1.0, 0.0), page.px(ARROW), color));
            if page.has_labels() && !self.grid.wraps {
                let (at, letter) = (curve.eval(0.5), door_letters(from ^ to));
                let side = page.beside_text(LETTER).max(page.legible_side(&letter));
                let paper = theme.background.opaque();
                let (fill, ink) = if is_taken { (color, paper) } else { (paper, color) };
                items.extend([
                    marks::disc(at, side / 2.0, color),
                    marks::disc(at, side / 2.0 - page.hairline(), fill),
                ]);
                items.extend(page.monogram(&letter, ink, at, side));
            }
        }
        items
    }
}
