//! The beats of a replay.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::board::Instant;
use super::captions::{action, event_words};
use super::story::{Event, Story};
use crate::figure::easing::{cruise, cruise_reaches, smooth};
use crate::scene::{Beat, Timing};
use crate::wording::Wording;

/// The moves aim to take this many seconds, with a push taking a time within these bounds.
const AIMED_LENGTH: f64 = 32.0;
const QUICKEST_PUSH: f64 = 0.04;
const SLOWEST_PUSH: f64 = 0.24;

/// A step, in pushes.
const WALK: f64 = 0.5;

/// In seconds: the puzzle before anything moves, a pause at a delivery, and all such pauses.
const OPENING: f64 = 1.2;
const DELIVERY: f64 = 0.48;
const ALL_DELIVERIES: f64 = 8.0;

/// In pushes: the swing of a door, and the opening pause when the moves are even.
const SWING: f64 = 2.0;
const EVEN_OPENING: f64 = 2.0;

/// A straight run spends the time of this many moves speeding up, and again slowing down.
const RUN_RAMP: f64 = 0.4;

/// A time this near a whole number of moves is that number.
const ROUNDING: f64 = 1e-6;

#[derive(Clone)]
pub(super) enum Act {
    /// After this many moves.
    Wait(usize),
    /// The door of this move opens.
    Swing(usize),
    /// Moves in one direction.
    Run(Range<usize>),
}

impl Act {
    pub fn instant(&self, progress: f64) -> Instant {
        match self {
            Self::Wait(moves) => Instant::after(*moves),
            Self::Swing(index) => Instant { swing: smooth(progress), ..Instant::after(*index) },
            Self::Run(moves) => {
                let count = moves.len() as f64;
                let time = moves.start as f64 + count * cruise(progress, RUN_RAMP / count);
                let time = if (time - time.round()).abs() < ROUNDING { time.round() } else { time };
                Instant { time, swing: if progress == 0.0 { 1.0 } else { 0.0 } }
            }
        }
    }
}

/// In seconds.
struct Pace {
    opening: f64,
    walk: f64,
    push: f64,
    delivery: f64,
}

impl Pace {
    /// Moves take whole frames, so that they look even. When a duration is given they all take
    /// the same time, so that a script can tell when each is made.
    fn new(story: &Story, moves: &Range<usize>, timing: &Timing) -> Self {
        let fps = f64::from(timing.fps);
        let frames = |weight: f64| {
            ((AIMED_LENGTH / weight).clamp(QUICKEST_PUSH, SLOWEST_PUSH) * fps).round().max(1.0)
        };
        if timing.duration.is_some() {
            let each = frames(moves.len() as f64) / fps;
            return Self { opening: EVEN_OPENING * each, walk: each, push: each, delivery: 0.0 };
        }
        let steps = story.steps[moves.clone()].iter();
        let push = frames(steps.map(|step| if step.pushes() { 1.0 } else { WALK }).sum());
        let walk = if push > 1.0 { (WALK * push).ceil() } else { WALK };
        let delivery = DELIVERY.min(ALL_DELIVERIES / story.events.len() as f64);
        let delivery = (delivery * fps).floor() / fps;
        Self { opening: OPENING, walk: walk / fps, push: push / fps, delivery }
    }
}

/// The beats of `moves`, with a named step for the first position and after each move.
pub(super) fn script(
    story: &Story,
    moves: Range<usize>,
    timing: &Timing,
    wording: &Wording,
) -> Vec<(Beat, Act)> {
    let (pace, steps) = (Pace::new(story, &moves, timing), &story.steps);
    let mut names = HashMap::<&str, Arc<str>>::new();
    let mut name_after = |made: usize| {
        if let Some(event) = story.events.get(&made) {
            return event_words(story, wording, *event).into();
        }
        let name =
            steps[..made].last().map_or(wording.sokoban.at_start, |step| action(wording, *step));
        Arc::clone(names.entry(name).or_insert_with(|| name.into()))
    };
    let pauses_after = |made: usize| {
        pace.delivery > 0.0
            && made < moves.end
            && matches!(story.events.get(&made), Some(Event::Delivery(_)))
    };
    let each = |index: usize| if steps[index].pushes() { pace.push } else { pace.walk };

    let opening =
        Beat::pause(pace.opening).named(name_after(moves.start)).numbered(moves.start as u64);
    let (mut script, mut first) = (vec![(opening, Act::Wait(moves.start))], moves.start);
    while first < moves.end {
        let breaks = |next: &usize| {
            let turns = steps[*next].direction() != steps[first].direction();
            turns || steps[*next].opens_door() || each(*next) != each(first) || pauses_after(*next)
        };
        let end = (first + 1..moves.end).find(breaks).unwrap_or(moves.end);
        if steps[first].opens_door() {
            script.push((Beat::motion(SWING * pace.push), Act::Swing(first)));
        }
        let count = (end - first) as f64;
        let run = (first + 1..=end).fold(Beat::motion(count * each(first)), |beat, made| {
            let progress = cruise_reaches((made - first) as f64 / count, RUN_RAMP / count);
            beat.with_step(progress, name_after(made)).marked(story.events.contains_key(&made))
        });
        script.push((run, Act::Run(first..end)));
        script.extend(pauses_after(end).then(|| (Beat::pause(pace.delivery), Act::Wait(end))));
        first = end;
    }
    script
}
