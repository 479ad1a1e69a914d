//! Filling the main view's slots for any moment of a replay.

use super::board::{Board, Ground, Instant, Position, Route, TAIL, Trails};
use super::captions::{caption, caption_after};
use super::counters::{Counter, CounterDigits};
use super::main_view::{MainView, STATE};
use super::moves::{PlacedMoves, TAPE};
use super::state_table::state_after;
use super::story::Story;
use crate::error::Result;
use crate::layout::{Layout, Slot, Slots, lay_out};
use crate::scene::{Item, Sprite};
use crate::style::Options;

pub(super) struct Playback {
    pub story: Story,
    route: Route,
    board: Board,
    counters: Vec<CounterDigits>,
    moves: Option<PlacedMoves>,
    /// Each caption, by the number of moves from which it shows.
    captions: Vec<(usize, Item)>,
    slots: Slots,
}

impl Playback {
    /// The layout is the same for every position.
    pub fn lay_out(story: Story, last_shown: usize, options: &Options) -> Result<(Layout, Self)> {
        let view = [MainView::running(&story, last_shown)];
        let layout = lay_out(&view, options)?;
        let (page, painted) = (layout.page(options), &layout.painted);
        let mut changes: Vec<usize> = story.events.keys().copied().collect();
        changes.extend([0, 1, story.moves()]);
        changes.sort_unstable();
        let place = |moves: usize| {
            let text = caption(&page, &caption_after(&story, page.words, moves));
            let items = text.items_at(painted.slot(Slot::CAPTION)?.origin());
            Some((moves, Sprite::new(items).at((0.0, 0.0))))
        };
        let ground = Ground::of(&page, &story, layout.scale);
        let digits = |counter| CounterDigits::new(&page, counter, painted);
        let playback = Self {
            route: Route::new(&story.steps, TAIL),
            board: Board::new(&page, &story, ground, painted.drawing().origin()),
            counters: Counter::both(&story).into_iter().filter_map(digits).collect(),
            moves: painted.slot(TAPE).and_then(|slot| view[0].moves.place(&page, slot)),
            captions: changes.into_iter().filter_map(place).collect(),
            slots: layout.slots(options),
            story,
        };
        Ok((layout, playback))
    }

    pub fn at(&self, now: Instant) -> Vec<Item> {
        let story = &self.story;
        let trails = match story.has_trails {
            // The trail of the whole route bends towards the next move, and makes room for a return.
            true if story.hides_answer => {
                let end = now.time.ceil() as usize;
                let start = end.saturating_sub(2 * TAIL);
                Route::new(&story.steps[start..end], TAIL)
                    .tail(&self.board, now.time - start as f64)
            }
            true => self.route.tail(&self.board, now.time),
            false => Trails::default(),
        };
        let mut items = self.board.draw(&Position::at(story, now), trails);

        // A move counts once it is half made, or as soon as its door starts to open.
        let is_under_way = now.swing > 0.0 || now.time.fract() > 0.0;
        let opens = story.steps.get(now.time as usize).is_some_and(|step| step.opens_door());
        let made = if is_under_way && opens { now.time + 1.0 } else { now.time.round() } as usize;
        items.extend(self.counters.iter().flat_map(|digits| digits.draw(story, made)));
        items.extend(self.moves.iter().flat_map(|moves| moves.draw(Some(made))));
        let shown = &self.captions[..self.captions.partition_point(|(from, _)| *from <= made)];
        items.extend(shown.last().map(|(_, caption)| caption.clone()));
        items.extend(
            self.slots
                .fill(STATE, |page, rect| state_after(page, story, made).items_at(rect.origin())),
        );
        items
    }
}
