//! Which moments a player holds: every frame, and every step that falls between two.

use std::sync::Arc;
use std::time::Duration;

use crate::scene::{ControlWords, Frame, Moment, Reel};

/// Progress this close differs only by rounding.
const SAME_PROGRESS: f64 = 1e-6;

pub(super) struct Cue {
    pub moment: Moment,
    /// When the next one takes over.
    pub until: Duration,
    /// The name of the step that ends here.
    pub step: Option<Arc<str>>,
}

/// In order of time. A step keeps its exact moment, however few the frames are.
pub(super) fn cues(reel: &Reel, frames: &[Frame]) -> Vec<Cue> {
    let hold = reel.timing.map_or(Duration::ZERO, |timing| timing.hold);
    let length = frames.last().map_or(Duration::ZERO, |last| last.until.saturating_sub(hold));
    let mut steps = reel.timeline.steps_or_beats().into_iter().peekable();
    let mut cues: Vec<Cue> = Vec::new();
    for &Frame { moment, until, .. } in frames {
        let is_within = |step: Moment, margin: f64| {
            (step.beat, step.progress) < (moment.beat, moment.progress + margin)
        };
        while let Some(step) = steps.next_if(|step| is_within(step.moment, -SAME_PROGRESS)) {
            let earliest = cues.last().map_or(Duration::ZERO, |cue| cue.until);
            let until = length.mul_f64(step.share).clamp(earliest, until);
            cues.push(Cue { moment: step.moment, until, step: Some(step.name) });
        }
        let here =
            std::iter::from_fn(|| steps.next_if(|step| is_within(step.moment, SAME_PROGRESS)));
        cues.push(match here.last() {
            Some(step) => Cue { moment: step.moment, until, step: Some(step.name) },
            None => Cue { moment, until, step: None },
        });
    }
    cues
}

/// Where stepping stops, by position among `cues`: at each step, and at either end if no step shows
/// the same of the `pictures`.
pub(super) fn stops<'a>(
    cues: &'a [Cue],
    pictures: &[String],
    words: &ControlWords,
) -> Vec<(usize, &'a str)> {
    let steps = cues.iter().enumerate().filter_map(|(at, cue)| Some((at, cue.step.as_deref()?)));
    let (mut stops, last) = (steps.collect::<Vec<_>>(), cues.len() - 1);
    if stops.first().is_none_or(|(at, _)| pictures[*at] != pictures[0]) {
        stops.insert(0, (0, words.start));
    }
    if stops.last().is_none_or(|(at, _)| pictures[*at] != pictures[last]) {
        stops.push((last, words.end));
    }
    stops
}
