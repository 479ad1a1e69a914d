//! The moves beside a board: a whole tape of arrows, or else a timeline of the pushes.

mod symbol;
mod tape;
mod timeline;

use kurbo::{Rect, Size};

pub(super) use symbol::Symbol;

use super::story::Story;
use crate::figure::layout::{Align, Block, Page, Slot, TextSize, TextStyle};
use crate::scene::Item;
use tape::{PlacedTape, Tape};
use timeline::Timeline;

const TITLE_GAP: f64 = 6.0;

/// A slot is looked up again with this much to spare, against rounding.
const SPARE: Size = Size::new(0.01, 0.01);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// A row of the tape for each change of box.
    Rows,
    Flow,
    Timeline,
}

pub(super) struct MoveList<'s> {
    story: &'s Story,
    /// Whether the boxes have their numbers and colours.
    has_numbers: bool,
    /// `None` if it would be too long for any page.
    tape: Option<Tape>,
}

/// A list in its place, which can show how many moves are made.
pub(super) enum PlacedMoves {
    Tape(PlacedTape),
    Timeline(Timeline),
}

impl<'s> MoveList<'s> {
    /// `split` is the number of moves after which the tape has a diamond.
    pub fn new(story: &'s Story, has_numbers: bool, split: Option<usize>) -> Self {
        Self { story, has_numbers, tape: Tape::new(story, has_numbers, split) }
    }

    /// The fullest form that fits in `room`, and its height.
    fn fit(&self, page: &Page<'_>, room: Size) -> Option<(Form, f64)> {
        let tape = self.tape.iter().flat_map(|tape| {
            let forms = [Form::Rows, Form::Flow].into_iter().skip(usize::from(!self.has_numbers));
            forms.map(|form| (form, tape.height(page, room.width, form == Form::Rows)))
        });
        let timeline = Timeline::height(page, self.lanes(), room.height);
        let mut forms = tape.chain([(Form::Timeline, timeline)]);
        let is_empty = self.story.moves() == 0 && self.story.fault.is_none();
        forms.find(|(_, height)| *height <= room.height).filter(|_| !is_empty)
    }

    fn lanes(&self) -> usize {
        if self.has_numbers { self.story.moved_boxes().len() } else { 1 }
    }

    pub fn is_tape(&self, page: &Page<'_>, room: Size) -> bool {
        self.fit(page, room).is_some_and(|(form, _)| form != Form::Timeline)
    }

    /// The list with every move made, or a slot for one that `runs`.
    pub fn block<'a>(&'a self, page: Page<'a>, room: Size, runs: bool) -> Option<Block<'a>> {
        let size = (room.width, self.fit(&page, room)?.1);
        let draw = move |rect| self.place(&page, rect).map_or(Vec::new(), |list| list.draw(None));
        Some(if runs { Block::slot(Slot::Tape, size) } else { Block::drawing(size, draw) })
    }

    /// As [`MoveList::block`], under a line that says what it is.
    pub fn titled<'a>(&'a self, page: Page<'a>, room: Size, runs: bool) -> Option<Block<'a>> {
        let (words, gap) = (&page.words.sokoban, page.px(TITLE_GAP));
        let style = TextStyle::bold(TextSize::LABEL, page.theme.text);
        let room = room - Size::new(0.0, page.text("", style).size.height + gap);
        let (own, hint) = match self.fit(&page, room)?.0 {
            Form::Timeline if self.has_numbers => (words.boxes_timeline, None),
            Form::Timeline => (words.pushes_timeline, None),
            Form::Rows | Form::Flow => (words.all_moves, Some(words.tape_hint)),
        };
        let (title, hint) = match self.story.is_given() {
            true => (words.given_moves, hint.or(Some(words.timeline_hint))),
            false => (own, hint),
        };
        let title = page.text(title, style);
        let hint =
            hint.map(|hint| page.text(hint, TextStyle::regular(TextSize::NOTE, page.theme.muted)));
        let hint = hint.filter(|hint| title.size.width + 2.0 * gap + hint.size.width <= room.width);
        let title = Block::row([Some(title), hint], 2.0 * gap, Align::Baseline);
        Some(Block::column([title, self.block(page, room, runs)?], gap, Align::Start))
    }

    /// `rect` is that of [`MoveList::block`].
    pub fn place(&self, page: &Page<'_>, rect: Rect) -> Option<PlacedMoves> {
        Some(match (self.fit(page, rect.size() + SPARE)?.0, &self.tape) {
            (form @ (Form::Rows | Form::Flow), Some(tape)) => {
                PlacedMoves::Tape(tape.place(page, rect, form == Form::Rows))
            }
            _ => PlacedMoves::Timeline(Timeline::new(page, self.story, self.has_numbers, rect)),
        })
    }
}

impl PlacedMoves {
    /// With `None`, every move is shown as made, and none as the latest.
    pub fn draw(&self, made: Option<usize>) -> Vec<Item> {
        match self {
            Self::Tape(tape) => tape.draw(made),
            Self::Timeline(timeline) => timeline.draw(made),
        }
    }
}
