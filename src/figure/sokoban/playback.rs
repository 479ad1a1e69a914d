//! Filling the main view's slots, for a still or for each moment of a replay.

use kurbo::Point;

use super::board::{Board, Instant};
use super::captions::{Captions, caption};
use super::counters::{Counter, CounterDigits};
use super::route::Route;
use super::story::{Showing, Story};
use super::tape::{Tape, TapeShape};
use crate::figure::Options;
use crate::figure::easing::{cruise, smooth};
use crate::figure::layout::{Align, Layout, Slot};
use crate::scene::{Beat, Item, Sprite};

/// A replay aims to take this many seconds, with each move taking a time within these bounds.
const AIMED_LENGTH: f64 = 36.0;
const QUICKEST_MOVE: f64 = 0.04;
const SLOWEST_MOVE: f64 = 0.24;

/// The pause at the start and the swing of a door, in moves.
const OPENING: f64 = 2.0;
const SWINGING: f64 = 2.0;

/// A straight run spends the time of this many moves speeding up, and again slowing down.
const RUN_RAMP: f64 = 0.4;

/// A replay's trail reaches back this many moves; a longer one would be a tangle.
const TRAIL_MOVES: usize = 40;

#[derive(Clone, Copy)]
pub(super) enum Act {
    Wait,
    /// The door of this move opens.
    Swing(usize),
    /// Moves in one direction.
    Run {
        first: usize,
        count: usize,
    },
}

pub(super) struct Playback {
    story: Story,
    showing: Showing,
    route: Route,
    board: Board,
    corner: Point,
    counters: Vec<CounterDigits>,
    tape: Option<Tape>,
    captions: Captions,
    /// Each of their texts in its slot; empty if the page has no room for a caption.
    placed_captions: Vec<Item>,
}

impl Playback {
    pub fn new(
        story: Story,
        showing: Showing,
        captions: Captions,
        layout: &Layout,
        options: &Options,
    ) -> Self {
        let (page, painted) = (layout.page(options), &layout.painted);
        let place = |text: &String| {
            let items = caption(&page, text).items_in(
                painted.slot(Slot::Caption)?,
                Align::Start,
                Align::Start,
            );
            Some(Sprite::new(items).at(Point::ZERO))
        };
        Self {
            showing,
            route: Route::new(
                &story.steps,
                if showing == Showing::Route { usize::MAX } else { TRAIL_MOVES },
            ),
            board: Board::new(&page, &story, layout.scale()),
            corner: painted.drawing().origin(),
            counters: Counter::both(&story)
                .into_iter()
                .filter_map(|counter| CounterDigits::new(&page, counter, painted))
                .collect(),
            tape: painted.slot(Slot::Tape).map(|slot| {
                Tape::new(
                    &page,
                    TapeShape::new(&page, &story, showing, slot.width()),
                    slot.origin(),
                )
            }),
            placed_captions: captions.texts.iter().filter_map(place).collect(),
            captions,
            story,
        }
    }

    /// Moves take whole frames at `fps`, so that the pace is even.
    pub fn script(&self, fps: u32) -> Vec<(Beat, Act)> {
        let pace = (AIMED_LENGTH / self.story.moves() as f64).clamp(QUICKEST_MOVE, SLOWEST_MOVE);
        let pace = (pace * f64::from(fps)).round().max(1.0) / f64::from(fps);
        let (mut script, mut first) = (vec![(Beat::pause(OPENING * pace), Act::Wait)], 0);
        for run in
            self.story.steps.chunk_by(|a, b| a.direction() == b.direction() && !b.opens_door())
        {
            if run[0].opens_door() {
                script.push((Beat::motion(SWINGING * pace), Act::Swing(first)));
            }
            script.push((
                Beat::motion(run.len() as f64 * pace),
                Act::Run { first, count: run.len() },
            ));
            first += run.len();
        }
        script
    }

    pub fn still(&self) -> Vec<Item> {
        match self.showing {
            Showing::Route => {
                let whole = Some((&self.route, 0.0..self.story.moves() as f64));
                self.with_readouts(
                    self.board.draw(&self.story, self.corner, Instant::default(), whole),
                    None,
                )
            }
            Showing::Step(moves) => self.at_instant(Instant::after(moves)),
            Showing::Start | Showing::Replay => self.at_instant(Instant::default()),
        }
    }

    pub fn at(&self, act: Act, progress: f64) -> Vec<Item> {
        self.at_instant(match act {
            Act::Wait => Instant::default(),
            Act::Swing(index) => Instant { swing: smooth(progress), ..Instant::after(index) },
            Act::Run { first, count } => {
                let time = first as f64 + count as f64 * cruise(progress, RUN_RAMP / count as f64);
                Instant { time, swing: if progress == 0.0 { 1.0 } else { 0.0 } }
            }
        })
    }

    fn at_instant(&self, now: Instant) -> Vec<Item> {
        let trail = Some((&self.route, (now.time - TRAIL_MOVES as f64).max(0.0)..now.time));
        // A move counts once it is half made, or as soon as its door starts to open.
        let under_way = self
            .story
            .steps
            .get(now.time as usize)
            .filter(|_| now.swing > 0.0 || now.time.fract() > 0.0);
        let made = if under_way.is_some_and(|step| step.opens_door()) {
            now.time.floor() + 1.0
        } else {
            now.time.round()
        };
        self.with_readouts(
            self.board.draw(&self.story, self.corner, now, trail),
            Some(made as usize),
        )
    }

    /// Adds the counters, tape and caption for the moves `made`, or for the route as a whole.
    fn with_readouts(&self, mut items: Vec<Item>, made: Option<usize>) -> Vec<Item> {
        let moves = made.unwrap_or(self.story.moves());
        items.extend(self.counters.iter().flat_map(|digits| digits.draw(&self.story, moves)));
        items.extend(self.tape.iter().flat_map(|tape| tape.draw(&self.story, made)));
        items.extend(self.placed_captions.get(self.captions.shown_after(moves)).cloned());
        items
    }
}
