//! Which moments a player holds: every frame, and every step that falls between two.

use std::time::Duration;

use crate::scene::{ControlWords, Frame, Moment, Reel, StepLabel};

/// Progress this close differs only by rounding.
const SAME_PROGRESS: f64 = 1e-6;

pub(super) struct Cue {
    pub moment: Moment,
    /// When the next one takes over.
    pub until: Duration,
    /// The step that ends here.
    pub step: Option<StepLabel>,
}

/// Where stepping stops.
pub(super) struct Stop<'a> {
    /// Positions among the cues: of its own picture, and of the first in which it is under way.
    pub at: usize,
    pub from: usize,
    pub number: u64,
    pub is_mark: bool,
    pub name: &'a str,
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
            cues.push(Cue { moment: step.moment, until, step: Some(step.label) });
        }
        let here =
            std::iter::from_fn(|| steps.next_if(|step| is_within(step.moment, SAME_PROGRESS)));
        cues.push(match here.last() {
            Some(step) => Cue { moment: step.moment, until, step: Some(step.label) },
            None => Cue { moment, until, step: None },
        });
    }
    cues
}

/// A stop at each step, and at either end if no step shows the same of the `pictures`.
pub(super) fn stops<'a>(
    cues: &'a [Cue],
    pictures: &[String],
    words: &ControlWords,
) -> Vec<Stop<'a>> {
    let steps = cues.iter().enumerate().filter_map(|(at, cue)| Some((at, cue.step.as_ref()?)));
    let (mut stops, last) = (Vec::<Stop>::new(), cues.len() - 1);
    let plain = |at, number, name| Stop { at, from: at, number, is_mark: false, name };
    let next_number = |stops: &[Stop]| stops.last().map_or(0, |stop| stop.number + 1);
    if steps.clone().next().is_none_or(|(at, _)| pictures[at] != pictures[0]) {
        stops.push(plain(0, 0, words.start));
    }
    for (at, label) in steps {
        // Earlier beats may still show the step before, or lead up to an answer.
        let leads_here = |cue: &&Cue| {
            cue.step.is_none()
                && cue.moment.beat == cues[at].moment.beat
                && cue.moment.progress > 0.0
        };
        stops.push(Stop {
            at,
            from: at - cues[..at].iter().rev().take_while(leads_here).count(),
            number: label.number.unwrap_or(next_number(&stops)),
            is_mark: label.is_mark && !stops.is_empty(),
            name: &label.name,
        });
    }
    if stops.last().is_none_or(|stop| pictures[stop.at] != pictures[last]) {
        stops.push(plain(last, next_number(&stops), words.end));
    }
    stops
}
