//! The state that a search has just taken, the head of its queue, and its counts.

use kurbo::Size;

use super::recording::{QUEUE_ROWS, Snapshot};
use crate::figure::sokoban::state_table::{self, door_names, square_name, widest_square};
use crate::figure::sokoban::story::{Status, Story};
use crate::layout::{Align, Block, Page, TextSize, TextStyle};
use crate::scene::Item;
use crate::sokoban::{Entry, Search};

const GAP: f64 = 8.0;
const COUNTER_GAP: f64 = 24.0;

/// How much the panel says besides its counters, least first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Table {
    None,
    State,
    /// The state and the head of the queue.
    Queue,
}

/// What the panel says of a search as a whole.
pub(super) struct Totals {
    states: u64,
    /// The sets of doors with the longest names.
    widest_open: Vec<u32>,
}

impl Totals {
    pub fn new(search: &Search) -> Self {
        // The queue holds states with one more door than any that was taken.
        let most = search.layers.last().map_or(0, |layer| layer.open.count_ones()) + 1;
        let most = most.min(search.level.doors().len() as u32);
        Self {
            states: search.states(),
            widest_open: (0..=most).map(|count| (1 << count) - 1).collect(),
        }
    }

    /// What has happened at state `number`.
    pub fn status<'a>(&self, page: Page<'a>, story: &Story, number: u64) -> Block<'a> {
        let words = &page.words.search;
        let text = match story.status {
            _ if number == 0 && self.states > 0 => words.not_started,
            _ if number < self.states => words.taken,
            Status::Unsolvable => words.exhausted,
            Status::GaveUp => words.gave_up,
            _ => words.found,
        };
        page.text(text, page.bold(TextSize::BODY))
    }

    /// The room for any status.
    pub fn status_size(&self, page: Page<'_>, story: &Story) -> Size {
        Block::largest([0, 1, self.states].map(|number| self.status(page, story, number)))
    }

    /// The table and the counters, which have the same size at any state.
    pub fn block<'a>(
        &self,
        page: Page<'a>,
        story: &Story,
        now: &Snapshot,
        form: Table,
    ) -> Block<'a> {
        if form == Table::None {
            return self.counters(page, story, now.number);
        }
        let (words, theme, gap) = (&page.words.search, page.theme, page.px(GAP));
        let open = |open: u32| match open {
            0 => "–".to_owned(),
            _ => door_names(page.words, (0..32).filter(|bit| open >> bit & 1 == 1)),
        };
        let [cat, block, _] = page.words.sokoban.cat_pieces;
        let [doors, moves, open_doors] = words.columns;
        let columns = vec![
            (doors, vec![]),
            (moves, vec![]),
            (cat, widest_square(story)),
            (block, widest_square(story)),
            (open_doors, self.widest_open.iter().map(|set| open(*set)).collect()),
        ];
        let table = state_table::Table::new(page, columns, TextSize::NOTE);
        let row = |entry: Option<&Entry>, style| {
            let cells = entry.map(|Entry { state, moves }| {
                let (doors, moves) = (state.open.count_ones().to_string(), moves.to_string());
                vec![
                    doors,
                    moves,
                    square_name(state.cat),
                    square_name(state.block),
                    open(state.open),
                ]
            });
            table.row(&cells.unwrap_or_default(), style).padded((gap, 0.0))
        };
        let bold = page.bold(TextSize::NOTE);
        let taken = row(now.taken.as_ref(), bold).padded((0.0, gap / 2.0)).backed(move |rect| {
            let frame = rect.to_rounded_rect(page.panel_radius(rect));
            [Item::area(frame, theme.tint), Item::line(frame, page.hairline(), theme.accent)]
        });
        let queue = (form == Table::Queue).then(|| {
            let rows = (0..QUEUE_ROWS).map(|at| row(now.queue.get(at), page.muted(TextSize::NOTE)));
            let title = if now.queue.is_empty() && now.number > 0 {
                words.empty_queue
            } else {
                words.queue
            };
            Block::stack([page.text(title, bold)].into_iter().chain(rows))
        });
        let state = Block::stack([table.header().padded((gap, 0.0)), taken]);
        Block::column(
            [Some(state), queue, Some(self.counters(page, story, now.number))],
            1.5 * gap,
            Align::Start,
        )
    }

    fn counters<'a>(&self, page: Page<'a>, story: &Story, number: u64) -> Block<'a> {
        let (words, theme) = (&page.words.search, page.theme);
        let answer = match story.status {
            Status::Solution => story.counts(page.words, story.moves()).join(", "),
            Status::Unsolvable => page.words.sokoban.unsolvable.to_owned(),
            _ => "?".to_owned(),
        };
        let counter = |name: &str, shown: &str, widest: &str, color| {
            let style = TextStyle::bold(TextSize::CAPTION, color);
            let least = (page.text_width(widest, style), 0.0);
            let value = page.text(shown, style).extended_to(least);
            Block::stack([page.text(name, page.muted(TextSize::NOTE)), value])
        };
        let [so_far, all] = [number, self.states].map(|count| page.words.numbers.whole(count));
        let answer = match number == self.states {
            true => counter(words.answer, &answer, &answer, theme.accent),
            false => counter(words.answer, "?", &answer, theme.wall),
        };
        let states = counter(words.states_counter, &so_far, &all, theme.text);
        Block::row([states, answer], page.px(COUNTER_GAP), Align::Start)
    }
}
