//! The moves beside a board: a whole tape of arrows, or else a timeline of the pushes.

mod so_far;
mod symbol;
mod tape;
mod timeline;

use kurbo::{Rect, Size};

use super::legend;
use super::story::Story;
use crate::layout::{Align, Block, Note, Page, Rank, Slot, TextSize};
use crate::scene::Item;
use so_far::SoFar;
pub(super) use symbol::{Symbol, runs};
pub(super) use tape::SYMBOL;
use tape::{PlacedTape, Tape};
use timeline::Timeline;

pub(super) const TAPE: Slot = Slot::new("tape");

const TITLE_GAP: f64 = 6.0;

/// The heights that the list may take, in units of text.
const HEIGHTS: [(Rank, f64); 5] = [
    (Rank::Spare, 640.0),
    (Rank::Spare, 460.0),
    (Rank::Spare, 300.0),
    (Rank::Spare, 190.0),
    (Rank::Extra, 110.0),
];

/// A slot is looked up again with this much to spare, against rounding.
const SPARE: Size = Size::new(0.01, 0.01);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// A row of the tape for each change of box.
    Rows,
    Flow,
    Timeline,
    SoFar,
}

pub(super) struct MoveList<'s> {
    story: &'s Story,
    /// Whether the boxes have their numbers and colours.
    has_numbers: bool,
    /// `None` if it would be too long for any page.
    tape: Option<Tape>,
    split: Option<usize>,
}

/// A list in its place, which can show how many moves are made.
pub(super) enum PlacedMoves {
    Tape(PlacedTape),
    Timeline(Timeline),
    SoFar(SoFar),
}

impl<'s> MoveList<'s> {
    /// `split` is the number of moves after which the tape has a diamond.
    pub fn new(story: &'s Story, has_numbers: bool, split: Option<usize>) -> Self {
        Self { story, has_numbers, tape: Tape::new(story, has_numbers, split), split }
    }

    /// The fullest form that fits in `room`, and its height.
    fn fit(&self, page: &Page<'_>, room: Size) -> Option<(Form, f64)> {
        if self.story.hides_answer {
            return Some((Form::SoFar, SoFar::height(page, room.height)));
        }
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

    /// The list under a line that says what it is, in ever less height. One that `runs` is a slot.
    pub fn note<'a>(&'a self, page: Page<'a>, title: Option<&'static str>, runs: bool) -> Note<'a> {
        let form = |(rank, height): (Rank, f64)| {
            let room = Size::new(page.width, page.beside_text(height));
            Some((rank, self.titled(page, room, title, runs)?))
        };
        HEIGHTS.into_iter().filter_map(form).collect()
    }

    fn titled<'a>(
        &'a self,
        page: Page<'a>,
        room: Size,
        title: Option<&'static str>,
        runs: bool,
    ) -> Option<Block<'a>> {
        let (words, gap) = (&page.words.sokoban, page.px(TITLE_GAP));
        let (form, height) = self.fit(&page, room)?;
        let (own, hint) = match form {
            Form::Timeline if self.has_numbers => (words.boxes_timeline, words.timeline_hint),
            Form::Timeline => (words.pushes_timeline, words.timeline_hint),
            Form::SoFar => (words.moves_so_far, words.tape_hint),
            Form::Rows | Form::Flow => (words.all_moves, words.tape_hint),
        };
        let hint = (title.is_some() || form != Form::Timeline)
            .then(|| page.text(hint, page.muted(TextSize::NOTE)));
        let title = page.text(title.unwrap_or(own), page.bold(TextSize::LABEL));
        let hint = hint.filter(|hint| title.size.width + 2.0 * gap + hint.size.width <= room.width);
        let title = Block::row([Some(title), hint], 2.0 * gap, Align::Baseline);
        let (size, draw) = ((room.width, height), move |rect| {
            self.place(&page, rect).map_or(Vec::new(), |list| list.draw(None))
        });
        let list = if runs { Block::slot(TAPE, size) } else { Block::drawing(size, draw) };
        let split = self.split.filter(|_| form != Form::Timeline && self.story.is_given());
        let split = split.map(|moves| {
            let diamond = move |rect| Symbol::Split.draw(&page, rect, true);
            legend::entry(page, &page.words.compare.split(moves), diamond).block
        });
        Some(Block::column([Some(title), Some(list), split], gap, Align::Start))
    }

    /// `rect` is that of the list in [`MoveList::note`].
    pub fn place(&self, page: &Page<'_>, rect: Rect) -> Option<PlacedMoves> {
        Some(match (self.fit(page, rect.size() + SPARE)?.0, &self.tape) {
            (form @ (Form::Rows | Form::Flow), Some(tape)) => {
                PlacedMoves::Tape(tape.place(page, rect, form == Form::Rows))
            }
            (Form::SoFar, _) => PlacedMoves::SoFar(SoFar::new(page, self.story, rect)),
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
            Self::SoFar(list) => list.draw(made.unwrap_or(0)),
        }
    }
}
