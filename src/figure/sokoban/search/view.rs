//! The page of a search: the state just taken, beside or over the layers.

use kurbo::{Line, Size};

use super::grid::Columns;
use super::layers::{block_shade, cat_marks};
use super::panel::Totals;
use super::recording::Snapshot;
use crate::figure::layout::{Align, Block, LONGER_SIDE, NaturalLimits, Page, Slot, View};
use crate::figure::sokoban::board::Ground;
use crate::figure::sokoban::legend;
use crate::figure::sokoban::story::{Status, Story};
use crate::figure::wording::Wording;
use crate::scene::Item;

const GAP: f64 = 36.0;
const SECTION_GAP: f64 = 12.0;

/// In units of text: the room for the board of the state beside the layers, over them, and beside
/// them on a low page; and its largest tile.
const BOARD_ROOMS: [Size; 3] =
    [Size::new(372.0, 340.0), Size::new(520.0, 300.0), Size::new(372.0, 150.0)];
const LARGEST_TILE: f64 = 80.0;

/// The least room for the layers, in units of text. The width is for each of three or more columns.
const LEAST_LAYERS: Size = Size::new(140.0, 220.0);

/// By default the page is this tall, unless it has this many columns.
const SLIDE_HEIGHT: f64 = 860.0;
const MANY_COLUMNS: usize = 5;

pub(super) struct SearchView<'s> {
    pub story: &'s Story,
    pub totals: &'s Totals,
    pub columns: &'s Columns,
}

/// The board of the state, as large as fits in `room`.
pub(super) fn state_ground<'s>(page: &Page<'_>, story: &'s Story, room: Size) -> Ground<'s> {
    let ground = |tile: f64| Ground::new(page, &story.level, tile).ruled(page, true);
    let inner = room - ground(1.0).rulers;
    let tile =
        (inner.width / story.level.columns() as f64).min(inner.height / story.level.rows() as f64);
    let tiles = (1..=tile.min(page.beside_text(LARGEST_TILE)) as u32).rev().map(f64::from);
    let fits =
        |ground: &Ground| ground.size().width <= room.width && ground.size().height <= room.height;
    tiles.map(ground).find(fits).unwrap_or_else(|| ground(1.0))
}

impl SearchView<'_> {
    fn is_wide(&self) -> bool {
        self.columns.0.len() >= MANY_COLUMNS
    }

    fn legend<'a>(&self, page: Page<'a>, width: f64) -> Block<'a> {
        let words = &page.words.search;
        let route = (self.story.status == Status::Solution).then(|| {
            legend::entry(page, words.route, move |rect| {
                let line = Line::new((rect.x0, rect.center().y), (rect.x1, rect.center().y));
                [Item::line(line, rect.width() / 10.0, page.theme.text)]
            })
        });
        let dot = move |rect| [cat_marks(&page, f64::INFINITY, [rect].into_iter())];
        let visits = [
            legend::shade(page, words.block_visits, block_shade(&page)),
            legend::entry(page, words.cat_visits, dot),
        ];
        page.legend(visits.into_iter().chain(route), width)
    }
}

impl View for SearchView<'_> {
    fn heading(&self, words: &Wording) -> (String, String) {
        (words.search.title.to_owned(), words.search.subtitle.to_owned())
    }

    fn arrangements(&self) -> usize {
        BOARD_ROOMS.len()
    }

    fn reflows(&self) -> bool {
        true
    }

    fn natural_limits(&self) -> NaturalLimits {
        let height = if self.is_wide() { LONGER_SIDE } else { SLIDE_HEIGHT };
        NaturalLimits { height, scale: LONGER_SIDE }
    }

    /// The scale is the side of a square as large as the layers' area.
    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, scale: f64) -> Block<'a> {
        let (story, gap) = (self.story, page.px(SECTION_GAP));
        let layers = |width: f64| {
            let least = LEAST_LAYERS * page.beside_text(1.0);
            let columns = self.columns.0.len().max(3) as f64;
            let width = width.max((least.width * columns).min(page.width));
            let mut height = scale * scale / width;
            if page.has_labels() && width == page.width {
                height = height.min(self.columns.height_at(&page, &story.level, width));
            }
            let height = height.max(if page.has_labels() { least.height } else { 0.0 });
            let legend = page.is_full().then(|| self.legend(page, width));
            let area = Block::slot(Slot::Drawing, (width, height));
            Block::column([Some(area), legend], gap, Align::Start)
        };
        if !page.has_labels() {
            return layers(page.width);
        }
        // Many columns need the full width.
        let arrangement = if self.is_wide() { [1, 0, 2][arrangement] } else { arrangement };
        let is_over = arrangement == 1;
        let notes = self.totals.block(page, story, &Snapshot::default()).size;
        let mut room = BOARD_ROOMS[arrangement] * page.beside_text(1.0);
        room.width = if is_over {
            room.width.min(page.width - notes.width - page.px(GAP))
        } else {
            notes.width.max(room.width)
        };
        let status = Block::slot(Slot::Caption, self.totals.status_size(page, story));
        let board = page
            .is_full()
            .then(|| Block::slot(Slot::State, state_ground(&page, story, room).size()));
        let (state, notes) = (
            Block::column([Some(status), board], gap / 2.0, Align::Start),
            Block::slot(Slot::Notes, notes),
        );
        if is_over {
            let panel =
                Block::flow([state, notes], page.width, Size::new(page.px(GAP), gap), Align::Start);
            Block::column([panel, layers(page.width)], 2.0 * gap, Align::Start)
        } else {
            let panel = Block::column([state, notes], gap, Align::Start);
            let layers = layers(page.width - panel.size.width - page.px(GAP));
            Block::row([panel, layers], page.px(GAP), Align::Start)
        }
    }
}
