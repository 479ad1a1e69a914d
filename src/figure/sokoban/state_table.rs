//! States as rows under a header: where the cat and the block are, and which doors are open.

use kurbo::Size;

use super::board::door_letter;
use super::story::Story;
use crate::layout::{Align, Block, Page, TextSize, TextStyle};
use crate::sokoban::Square;
use crate::wording::Wording;

const COLUMN_GAP: f64 = 18.0;

/// More open doors are counted, and not named.
const MOST_LETTERS: usize = 6;

/// The row and the column, from 1.
pub(super) fn square_name(square: Square) -> String {
    format!("({}, {})", square.row() + 1, square.column() + 1)
}

/// The doors at `indices` in reading order.
pub(super) fn door_names(wording: &Wording, indices: impl IntoIterator<Item = usize>) -> String {
    let letters: Vec<_> = indices.into_iter().map(door_letter).collect();
    match letters.len() {
        0 => wording.sokoban.no_doors.to_owned(),
        1..=MOST_LETTERS => letters.join(" "),
        many => wording.sokoban.doors(many),
    }
}

/// Columns as wide as their widest value, so that nothing moves from state to state.
pub(super) struct Table<'a> {
    page: Page<'a>,
    names: Vec<&'static str>,
    widths: Vec<f64>,
}

impl<'a> Table<'a> {
    /// Each column is its name and its widest values.
    pub fn new(page: Page<'a>, columns: Vec<(&'static str, Vec<String>)>, size: TextSize) -> Self {
        let (bold, muted) = (page.bold(size), page.muted(TextSize::NOTE));
        let width = |(name, values): &(&str, Vec<String>)| {
            let values = values.iter().map(|value| page.text_width(value, bold));
            values.fold(page.text_width(name, muted), f64::max)
        };
        let widths = columns.iter().map(width).collect();
        Self { page, widths, names: columns.into_iter().map(|(name, _)| name).collect() }
    }

    pub fn header(&self) -> Block<'a> {
        self.row(&self.names, self.page.muted(TextSize::NOTE))
    }

    pub fn row(&self, values: &[impl AsRef<str>], style: TextStyle) -> Block<'a> {
        let cells = self.widths.iter().enumerate().map(|(column, width)| {
            let text = self.page.text(values.get(column).map_or("", AsRef::as_ref), style);
            text.extended_to(Size::new(*width, 0.0))
        });
        Block::row(cells, self.page.beside_text(COLUMN_GAP), Align::Start)
    }
}

/// The name of the square that takes the most room.
pub(super) fn widest_square(story: &Story) -> Vec<String> {
    vec![square_name(Square::new(story.level.rows() - 1, story.level.columns() - 1))]
}

/// The state after `moves` moves. Its size is the same for any number of them.
pub(super) fn state_after<'a>(page: Page<'a>, story: &Story, moves: usize) -> Block<'a> {
    let words = &page.words.sokoban;
    let [player, block, _] = story.piece_names(page.words);
    let open = |moves: usize| {
        let is_open = |opened: &Option<usize>| opened.is_some_and(|index| index < moves);
        let doors = story.doors.values().enumerate().filter(|(_, opened)| is_open(opened));
        door_names(page.words, doors.map(|(index, _)| index))
    };
    let mut columns = vec![(player, widest_square(story))];
    let mut values = vec![square_name(story.player_after(moves))];
    if story.is_cats() {
        let all = story.events.keys().take(MOST_LETTERS).copied().chain([0, story.moves()]);
        columns
            .extend([(block, widest_square(story)), (words.open_doors, all.map(open).collect())]);
        values.extend([square_name(story.box_after(&story.boxes[0], moves)), open(moves)]);
    }
    let table = Table::new(page, columns, TextSize::CAPTION);
    let values = table.row(&values, page.bold(TextSize::CAPTION));
    Block::stack([table.header(), values])
}
