//! The two counters. Each keeps room for its final value, so nothing moves as it counts.

use std::sync::Arc;

use kurbo::{Point, Rect, Size, Vec2};

use super::story::Story;
use crate::color::Color;
use crate::layout::{Align, Block, Note, Page, Painted, Rank, Slot, TextSize, TextStyle};
use crate::scene::{Item, Sprite};
use crate::style::Theme;

const GAP: f64 = 12.0;
const BETWEEN: Size = Size::new(40.0, 8.0);

/// A counter that hides its total has room for this many digits at least.
const HIDDEN_PLACES: usize = 3;

/// What a counter counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Counter {
    Doors,
    Moves,
    Pushes,
}

impl Counter {
    /// The counters of a story, the more important first.
    pub fn both(story: &Story) -> [Self; 2] {
        if story.is_cats() { [Self::Doors, Self::Moves] } else { [Self::Moves, Self::Pushes] }
    }

    fn slot(self) -> Slot {
        Slot::new(["doors", "moves", "pushes"][self as usize])
    }

    pub fn after(self, story: &Story, moves: usize) -> usize {
        if self == Self::Moves { moves } else { story.counted_within(moves) }
    }

    pub fn color(self, theme: &Theme) -> Color {
        match self {
            Self::Doors => theme.door,
            Self::Moves => theme.text,
            Self::Pushes => theme.block,
        }
    }

    fn style(self, page: &Page<'_>, is_large: bool) -> TextStyle {
        let size = if is_large { TextSize::COUNTER } else { TextSize::LARGE };
        TextStyle::bold(size, self.color(page.theme))
    }

    /// Both counters, large or in a line. Counters that run have room for their numbers.
    pub fn note<'a>(page: Page<'a>, story: &Story, runs: bool) -> Note<'a> {
        let form = |is_large: bool| {
            let both = Self::both(story).map(|counter| counter.block(page, story, runs, is_large));
            Block::flow(both, page.width, BETWEEN * page.px(1.0), Align::Baseline)
        };
        Note::new(Rank::Extra, form(true)).or(Rank::Required, form(false))
    }

    fn block<'a>(self, page: Page<'a>, story: &Story, runs: bool, is_large: bool) -> Block<'a> {
        let (words, total) = (&page.words.sokoban, self.after(story, story.moves()));
        let muted = page.muted(TextSize::LABEL);
        let name = match self {
            Self::Doors => words.doors_counter,
            Self::Moves => words.moves_counter,
            Self::Pushes => words.pushes_counter,
        };
        let name = page.text(name, muted);
        let digit = page.text("0", self.style(&page, is_large));
        let places =
            total.to_string().len().max(if story.hides_answer { HIDDEN_PLACES } else { 0 });
        let room = (page.nearest_whole(digit.size.width) * places as f64, digit.size.height);
        let number = match runs {
            true => Block::slot(self.slot().in_form(is_large.into()), room)
                .with_baseline(digit.baseline()),
            false => page.text(&total.to_string(), self.style(&page, is_large)),
        };
        // "2 of 2" alone would mislead on a map with four doors.
        let of_total = match self == Self::Doors && story.has_fewest_doors() {
            true => words.of_needed(total),
            false => words.of_total(total),
        };
        let of_total = (runs && !story.hides_answer).then(|| page.text(&of_total, muted));
        match is_large {
            true => {
                let figures = Block::row([Some(number), of_total], page.px(GAP), Align::Baseline);
                let baseline = name.size.height + figures.baseline();
                Block::stack([name, figures]).with_baseline(baseline)
            }
            false => {
                Block::row([Some(name), Some(number), of_total], page.px(GAP), Align::Baseline)
            }
        }
    }
}

/// A counter in its slot. Digits are sprites, so a frame repaints only those that change.
pub(super) struct CounterDigits {
    counter: Counter,
    slot: Rect,
    digits: [Arc<Sprite>; 10],
    /// A faint zero, for the places that the count has not reached.
    padding: Arc<Sprite>,
    advance: f64,
}

impl CounterDigits {
    pub fn new(page: &Page<'_>, counter: Counter, painted: &Painted) -> Option<Self> {
        let (form, slot) = painted.form(counter.slot())?;
        let style = counter.style(page, form == 1);
        let sprite = |digit: usize, style: TextStyle| {
            Sprite::new(page.text(&digit.to_string(), style).items_at(Point::ZERO))
        };
        Some(Self {
            counter,
            slot,
            digits: std::array::from_fn(|digit| sprite(digit, style)),
            padding: sprite(0, TextStyle::bold(style.size, page.theme.grid)),
            advance: page.nearest_whole(page.text_width("0", style)),
        })
    }

    pub fn draw(&self, story: &Story, moves: usize) -> impl Iterator<Item = Item> {
        let places = (self.slot.width() / self.advance).round() as usize;
        let places = if story.hides_answer { 0 } else { places };
        let number = format!("{:places$}", self.counter.after(story, moves)).into_bytes();
        number.into_iter().zip(0u32..).map(|(digit, place)| {
            let sprite = digit
                .checked_sub(b'0')
                .map_or(&self.padding, |digit| &self.digits[usize::from(digit)]);
            sprite.at(self.slot.origin() + Vec2::new(f64::from(place) * self.advance, 0.0))
        })
    }
}
