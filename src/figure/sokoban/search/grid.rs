//! Which layers of a search are drawn, and where: a column for each count of open doors.

use std::collections::HashSet;

use kurbo::{Point, Rect, Size, Vec2};

use crate::figure::layout::{Page, TextSize};
use crate::figure::sokoban::board::Ground;
use crate::sokoban::{Layer, Level, Search, State};

/// In units of text.
const NARROWEST_CARD: f64 = 92.0;
const WIDE_CARD: f64 = 150.0;
const COLUMN_GAP: (f64, f64) = (30.0, 64.0);
const PADDING: f64 = 7.0;
const HEADER: f64 = 38.0;

/// In units: more layers are drawn as long as their tiles are this large, and no tile is larger.
const LEGIBLE_TILE: f64 = 4.0;
const LARGEST_TILE: f64 = 110.0;

/// A column has at most this many cards down and across.
const MOST_ROWS: usize = 6;
const MOST_WRAPS: usize = 4;
const WRAPPING_GAIN: f64 = 1.6;

/// The layers by their count of doors, those on the route first.
pub(super) struct Columns(pub Vec<Vec<Layer>>);

impl Columns {
    pub fn new(search: &Search, route: &[State]) -> Self {
        let on_route: HashSet<u32> = route.iter().map(|state| state.open).collect();
        let alike = search.layers.chunk_by(|a, b| a.open.count_ones() == b.open.count_ones());
        let mut columns: Vec<_> = alike.map(<[Layer]>::to_vec).collect();
        columns.iter_mut().for_each(|all| all.sort_by_key(|layer| !on_route.contains(&layer.open)));
        Self(columns)
    }

    /// The height past which no board could grow, in a grid of this `width`.
    pub fn height_at(&self, page: &Page<'_>, level: &Level, width: f64) -> f64 {
        let rows = self.0.iter().map(Vec::len).max().unwrap_or(1).min(MOST_ROWS);
        let tile = width / (self.0.len().max(1) * level.columns()) as f64;
        let board = tile.min(page.px(LARGEST_TILE)) * level.rows() as f64;
        rows as f64 * (board + page.beside_text(HEADER)) + page.beside_text(2.0 * HEADER)
    }
}

pub(super) struct Column {
    pub rect: Rect,
    pub doors: usize,
    /// The number of its first state.
    pub first: u64,
    /// The layers that are left out.
    pub hidden: usize,
    /// Whether columns are left out before it.
    pub follows_gap: bool,
}

pub(super) struct Card {
    pub layer: Layer,
    pub rect: Rect,
    pub board: Point,
}

#[derive(Default)]
pub(super) struct Grid {
    pub columns: Vec<Column>,
    pub cards: Vec<Card>,
    pub tile: f64,
    /// Whether a column has cards side by side.
    pub wraps: bool,
    /// Whether a card's count stands beside its name, and not under it.
    pub has_one_line: bool,
}

/// One way to fill the columns.
#[derive(Clone, Copy)]
struct Plan {
    rows: usize,
    wraps: usize,
}

impl Plan {
    /// The cards that a column of `layers` shows, and how many of them stand side by side.
    fn shown(self, layers: usize) -> (usize, usize) {
        let shown = layers.min(self.rows * self.wraps);
        (shown, shown.div_ceil(self.rows))
    }
}

impl Grid {
    pub fn new(page: &Page<'_>, search: &Search, all: &Columns, area: Rect) -> Self {
        let text = |units: f64| page.beside_text(units) * if page.has_labels() { 1.0 } else { 0.3 };
        let (padding, header) =
            (text(PADDING), if page.has_labels() { text(HEADER) } else { text(PADDING) });
        let line = if page.has_labels() { 1.25 * page.em(TextSize::NOTE) } else { 0.0 };

        // Past the columns that fit, those in the middle are left out.
        let pitch = text(NARROWEST_CARD + COLUMN_GAP.0);
        let fitting = (((area.width() + text(COLUMN_GAP.0)) / pitch) as usize).max(2);
        let skipped = fitting / 2..fitting / 2 + all.0.len().saturating_sub(fitting);
        let kept: Vec<_> =
            all.0.iter().enumerate().filter(|(at, _)| !skipped.contains(at)).collect();
        let gap =
            (0.18 * area.width() / kept.len() as f64).clamp(text(COLUMN_GAP.0), text(COLUMN_GAP.1));

        let board = |tile: f64| Ground::new(page, &search.level, tile).size();
        let shape = board(100.0) / 100.0;
        let measure = |plan: Plan| {
            let shown = || kept.iter().map(|(_, layers)| plan.shown(layers.len()));
            let across = shown().map(|(_, across)| across).sum::<usize>() as f64;
            let down = shown().map(|(cards, across)| cards.div_ceil(across)).max().unwrap_or(1);
            let hides = kept.iter().any(|(_, layers)| layers.len() > plan.rows * plan.wraps);
            let width =
                area.width() - (kept.len() as f64 - 1.0) * gap - kept.len() as f64 * padding;
            let height = area.height() - header - if hides { line } else { 0.0 } - padding;
            let cell = Size::new(width / across, height / down as f64);
            let label = if cell.width >= text(WIDE_CARD) { line } else { 2.0 * line };
            let room = cell - Size::new(3.0 * padding, 3.0 * padding + label);
            let tile = (room.width / shape.width).min(room.height / shape.height);
            let is_legible = tile >= page.px(LEGIBLE_TILE) && cell.width >= text(NARROWEST_CARD);
            let count = if is_legible { shown().map(|(cards, _)| cards).sum() } else { 0 };
            (count, tile.min(page.px(LARGEST_TILE)), cell, label, plan)
        };
        let plans = (1..=MOST_WRAPS)
            .rev()
            .flat_map(|wraps| (1..=MOST_ROWS).map(move |rows| Plan { rows, wraps }));
        // Cards side by side lose their arrows, so they must be much larger.
        let worth = |(_, tile, .., plan): &(_, f64, _, _, Plan)| {
            tile / if plan.wraps > 1 { WRAPPING_GAIN } else { 1.0 }
        };
        let best =
            plans.map(measure).max_by(|a, b| a.0.cmp(&b.0).then(worth(a).total_cmp(&worth(b))));
        let Some((_, tile, cell, label, plan)) = best else { return Self::default() };

        // A frame of whole pixels can make a board a little larger than its shape says.
        let tile = if board(tile).width > cell.width - 2.0 * padding { tile - 1.0 } else { tile };
        let width =
            (board(tile).width + 2.0 * padding).max(text(WIDE_CARD)).min(cell.width - padding);
        let card = Size::new(width, board(tile).height + label + 2.0 * padding);
        let mut grid = Self { tile, has_one_line: label == line, ..Self::default() };
        let mut left = area.x0;
        for (doors, layers) in kept {
            let (count, across) = plan.shown(layers.len());
            let rect =
                Rect::new(left, area.y0, left + across as f64 * cell.width + padding, area.y1);
            let (down, hidden) = (count.div_ceil(across), layers.len() - count);
            let pitch = cell.height.min(1.3 * card.height + padding);
            let room =
                rect.inset((0.0, -header, 0.0, if hidden > 0 { -line } else { 0.0 } - padding));
            let top = room.center().y - (down as f64 * pitch - (pitch - card.height)) / 2.0;

            // Each stands near its parent, so that few arrows cross.
            let mut shown = layers[..count].to_vec();
            let parent =
                |layer: &Layer| grid.cards.iter().position(|card| card.layer.open == layer.parent);
            shown.sort_by_key(|layer| (parent(layer), !layer.open.reverse_bits()));
            for (at, layer) in shown.into_iter().enumerate() {
                let x = left + ((at / down) as f64 + 0.5) * cell.width + (padding - width) / 2.0;
                let rect =
                    Rect::from_origin_size((x, top + (at % down) as f64 * pitch), card).round();
                let inset = Vec2::new((card.width - board(tile).width) / 2.0, padding + label);
                grid.cards.push(Card { layer, rect, board: rect.origin() + inset });
            }
            let first = layers.iter().map(|layer| layer.first).min().unwrap_or(0);
            let follows_gap = !skipped.is_empty() && doors == skipped.end;
            grid.columns.push(Column { rect: rect.round(), doors, first, hidden, follows_gap });
            grid.wraps |= across > 1;
            left = rect.x1 + gap;
        }
        grid
    }
}
