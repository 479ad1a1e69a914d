//! The page of a search: the map with the state just taken, and the sets of open doors.

use super::panel::{Table, Totals};
use super::recording::Snapshot;
use super::rows::{Rows, Style};
use crate::figure::sokoban::board::{Ground, board_needs};
use crate::figure::sokoban::legend;
use crate::figure::sokoban::story::Story;
use crate::layout::{Align, Block, Heading, Key, Needs, Note, Page, Slot, View};
use crate::wording::Wording;

pub(super) const PANEL: Slot = Slot::new("panel");
pub(super) const ROWS: Slot = Slot::new("rows");

const GAP: f64 = 10.0;

/// In units of text: the width of the rows, and the most that the map and its tiles may take.
const COLUMN: [f64; 2] = [560.0, 800.0];
const LARGEST_MAP: f64 = 500.0;
const LARGEST_TILE: f64 = 96.0;

/// A low map may be wider, for tiles of up to the first size and a height of up to the second.
const LOW_MAP: (f64, f64) = (36.0, 200.0);

pub(super) struct SearchView<'s> {
    pub story: &'s Story,
    pub totals: &'s Totals,
    pub rows: &'s Rows,
    pub table: Table,
}

impl SearchView<'_> {
    /// Only a table names squares, and so needs rulers.
    pub fn ground(&self, page: &Page<'_>, scale: f64) -> Ground<'_> {
        let ground = Ground::of(page, self.story, scale);
        ground.ruled(page, ground.has_letters && self.table != Table::None)
    }
}

impl View for SearchView<'_> {
    fn heading(&self, words: &Wording) -> Heading {
        Heading::new(words.search.title, words.search.subtitle)
    }

    fn needs(&self, page: &Page<'_>) -> Needs {
        let (needs, window) = (board_needs(page, self.story, 1), self.story.window);
        let low = LOW_MAP.0.min(LOW_MAP.1 / window.rows as f64);
        let tile = (LARGEST_MAP / window.columns.max(window.rows) as f64).clamp(low, LARGEST_TILE);
        let most =
            if page.is_bare() { f64::INFINITY } else { page.beside_text(tile).max(needs.least) };
        Needs { most, shows: self.table as usize, column: Some(COLUMN), tiling: None, ..needs }
    }

    /// A bare picture has a board for each set instead.
    fn panels<'a>(&'a self, page: Page<'a>, scale: f64) -> Vec<Block<'a>> {
        let map = || Block::slot(Slot::DRAWING, self.ground(&page, scale).size());
        if page.is_bare() {
            return (0..self.rows.foremost().len().max(1)).map(|_| map()).collect();
        }
        let status = Block::slot(Slot::CAPTION, self.totals.status_size(page, self.story));
        let panel = self.totals.block(page, self.story, &Snapshot::default(), self.table);
        let status = (self.table != Table::None).then_some(status);
        let parts = [Some(map()), status, Some(Block::slot(PANEL, panel.size))];
        vec![Block::column(parts, page.px(GAP), Align::Start)]
    }

    fn notes<'a>(&'a self, page: Page<'a>) -> Vec<Note<'a>> {
        let form = |(form, style): (usize, Style)| {
            let size = self.rows.block(page, self.story, style, None)?.size;
            Some((style.rank, Block::slot(ROWS.in_form(form), size)))
        };
        vec![Style::ALL.into_iter().enumerate().filter_map(form).collect()]
    }

    fn legend<'a>(&'a self, page: Page<'a>) -> Vec<Key<'a>> {
        if self.story.hides_answer { Vec::new() } else { legend::trails(page, self.story) }
    }
}
