//! Time: the beats of an animation, and the frames that sample them.

use std::sync::Arc;
use std::time::Duration;

use crate::error::Result;
use crate::limits;

/// Times this close, in seconds or ticks, differ only by rounding.
const SAME_TIME: f64 = 1e-9;

/// Progress beyond this is the end of a beat, so that its last frame equals the pause after it.
const FINISHED: f64 = 1.0 - 1e-6;

/// One stretch of an animation.
#[derive(Clone, Debug)]
pub(crate) struct Beat {
    /// Its natural length. A requested duration scales all beats alike.
    pub seconds: f64,
    /// Whether nothing moves, so that one frame serves for all of it.
    pub is_pause: bool,
    /// The steps that are complete within it: at what progress, and their labels.
    steps: Vec<(f64, StepLabel)>,
}

/// What a player says of a step.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StepLabel {
    pub name: Arc<str>,
    /// `None` is one more than the step before.
    pub number: Option<u64>,
    /// Whether it is an event that matters, which a player shows on its scrubber and jumps to.
    pub is_mark: bool,
}

impl Beat {
    pub fn motion(seconds: f64) -> Self {
        Self { seconds, is_pause: false, steps: Vec::new() }
    }

    pub fn pause(seconds: f64) -> Self {
        Self { seconds, is_pause: true, steps: Vec::new() }
    }

    /// A step ends with this beat.
    pub fn named(self, name: impl Into<Arc<str>>) -> Self {
        self.with_step(1.0, name)
    }

    /// A step ends at `progress`, which is later than the beat's other steps.
    pub fn with_step(mut self, progress: f64, name: impl Into<Arc<str>>) -> Self {
        self.steps.push((progress, StepLabel { name: name.into(), number: None, is_mark: false }));
        self
    }

    /// The latest step has this number, which is the one that its picture shows.
    pub fn numbered(mut self, number: u64) -> Self {
        self.latest_label().number = Some(number);
        self
    }

    /// Whether the latest step is a mark, such as a door, a delivery or an iteration.
    pub fn marked(mut self, is_mark: bool) -> Self {
        self.latest_label().is_mark = is_mark;
        self
    }

    fn latest_label(&mut self) -> &mut StepLabel {
        &mut self.steps.last_mut().expect("a step is named first").1
    }
}

/// A beat, and how far through it things are, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment {
    pub beat: usize,
    pub progress: f64,
}

/// A moment worth stopping at: a move, a beat of the construction, a state of a search.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub moment: Moment,
    /// How far through the animation it is, from 0 to 1, without the final hold.
    pub share: f64,
    pub label: StepLabel,
}

/// What a user asks of an animation's time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timing {
    pub fps: u32,
    /// Without the final hold; `None` leaves the beats at their natural length.
    pub duration: Option<Duration>,
    pub hold: Duration,
    /// `None` is for ever.
    pub plays: Option<u32>,
}

/// A picture that is shown for a time. A pause is one frame, however long.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub moment: Moment,
    /// How often it is repeated by formats that have a fixed rate.
    pub repeats: u64,
    /// The time at which it ends. Formats round this, so that error does not build up.
    pub until: Duration,
}

#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    beats: Vec<Beat>,
}

impl Timeline {
    /// There must be at least one beat.
    pub fn new(beats: Vec<Beat>) -> Self {
        Self { beats }
    }

    /// The timeline of a picture that does not move.
    pub fn still() -> Self {
        Self::new(vec![Beat::pause(1.0)])
    }

    pub fn last_moment(&self) -> Moment {
        Moment { beat: self.beats.len() - 1, progress: 1.0 }
    }

    /// The named steps, in order.
    pub fn steps(&self) -> Vec<Step> {
        let (total, mut start, mut steps) = (self.natural_seconds(), 0.0, Vec::new());
        for (index, beat) in self.beats.iter().enumerate() {
            steps.extend(beat.steps.iter().map(|(progress, label)| Step {
                moment: self.moment(index, *progress),
                share: (start + progress * beat.seconds) / total,
                label: label.clone(),
            }));
            start += beat.seconds;
        }
        steps
    }

    /// The named steps or, if there are none, the end of each beat as a step without a name.
    pub fn steps_or_beats(&self) -> Vec<Step> {
        if self.beats.iter().any(|beat| !beat.steps.is_empty()) {
            return self.steps();
        }
        Self::new(self.beats.iter().map(|beat| beat.clone().named("")).collect()).steps()
    }

    fn natural_seconds(&self) -> f64 {
        self.beats.iter().map(|beat| beat.seconds).sum()
    }

    /// The length without the final hold: in seconds, and in ticks no shorter than `shortest`.
    pub(super) fn length(&self, timing: &Timing, shortest: Duration) -> (f64, u64) {
        let fps = f64::from(timing.fps);
        let whole_frames = || (self.natural_seconds() * fps).round().max(1.0) / fps;
        let seconds = timing.duration.map_or_else(whole_frames, |asked| asked.as_secs_f64());
        let mut ticks = (seconds * fps).round() as u64;
        if self.beats.iter().all(|beat| beat.is_pause) {
            // A slide show skips no slide, even if that takes a higher rate.
            ticks = ticks.max(self.beats.len() as u64);
        }
        let fitting = seconds / shortest.as_secs_f64() + SAME_TIME;
        (seconds, ticks.min(fitting as u64).max(1))
    }

    /// Samples the beats at the asked rate, but never faster than one frame in `shortest`. The
    /// first frame is the very start and the last one the very end.
    pub fn frames(&self, timing: &Timing, shortest: Duration) -> Result<Vec<Frame>> {
        let (natural, (seconds, ticks)) = (self.natural_seconds(), self.length(timing, shortest));
        let held = (timing.hold.as_secs_f64() * f64::from(timing.fps)).round() as u64;
        limits::FRAMES
            .check(ticks.saturating_add(held))
            .map_err(|error| error.with_hint("lower the duration or the frame rate"))?;

        let mut frames: Vec<Frame> = Vec::new();
        let (mut beat, mut beat_start) = (0, 0.0);
        for tick in 1..=ticks {
            let elapsed = tick as f64 / ticks as f64;
            let time = natural * elapsed;
            // The allowance keeps a tick that falls on a boundary in the beat that it ends.
            while beat + 1 < self.beats.len()
                && time > beat_start + self.beats[beat].seconds + SAME_TIME
            {
                beat_start += self.beats[beat].seconds;
                beat += 1;
            }
            let moment = match tick {
                _ if tick == ticks => self.last_moment(),
                1 => self.moment(0, 0.0),
                _ => self.moment(beat, (time - beat_start) / self.beats[beat].seconds),
            };
            let until = Duration::from_secs_f64(seconds * elapsed);
            match frames.last_mut() {
                Some(last) if last.moment == moment => {
                    (last.repeats, last.until) = (last.repeats + 1, until);
                }
                _ => frames.push(Frame { moment, repeats: 1, until }),
            }
        }
        if let Some(last) = frames.last_mut() {
            last.repeats += held;
            last.until += timing.hold;
        }
        Ok(frames)
    }

    fn moment(&self, beat: usize, progress: f64) -> Moment {
        let is_over = self.beats[beat].is_pause || progress > FINISHED;
        Moment { beat, progress: if is_over { 1.0 } else { progress.max(0.0) } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::ErrorKind;

    const MS: Duration = Duration::from_millis(1);

    fn timing(fps: u32, duration_ms: Option<u32>, hold_ms: u32) -> Timing {
        Timing { fps, duration: duration_ms.map(|ms| MS * ms), hold: MS * hold_ms, plays: None }
    }

    /// Each frame as its beat, progress in percent, repeats, and end in milliseconds.
    fn sampled(beats: &[Beat], timing: Timing, shortest: Duration) -> Vec<[u64; 4]> {
        let frames = Timeline::new(beats.to_vec()).frames(&timing, shortest).unwrap();
        let describe = |Frame { moment, repeats, until }| {
            let rounded = [moment.progress * 100.0, until.as_secs_f64() * 1e3].map(f64::round);
            [moment.beat as u64, rounded[0] as u64, repeats, rounded[1] as u64]
        };
        frames.into_iter().map(describe).collect()
    }

    #[test]
    fn motion_runs_from_its_very_start_to_its_very_end_and_is_then_held() {
        assert_eq!(
            sampled(&[Beat::motion(1.0)], timing(4, None, 500), Duration::ZERO),
            [[0, 0, 1, 250], [0, 50, 1, 500], [0, 75, 1, 750], [0, 100, 3, 1500]]
        );
    }

    #[test]
    fn a_pause_is_one_frame_and_a_duration_scales_every_beat() {
        let beats = [Beat::motion(1.0), Beat::pause(2.0), Beat::motion(1.0)];
        assert_eq!(
            sampled(&beats, timing(4, Some(2000), 0), Duration::ZERO),
            [
                [0, 0, 1, 250],
                [0, 100, 1, 500],
                [1, 100, 4, 1500],
                [2, 50, 1, 1750],
                [2, 100, 1, 2000]
            ]
        );
    }

    #[test]
    fn a_slide_show_skips_slides_only_for_the_shortest_frame() {
        let beats = |shortest| -> Vec<u64> {
            let frames = sampled(&vec![Beat::pause(1.0); 4], timing(1, Some(1000), 0), shortest);
            frames.iter().map(|frame| frame[0]).collect()
        };
        assert_eq!(beats(Duration::ZERO), [0, 1, 2, 3]);
        assert_eq!(beats(500 * MS), [0, 3]);
    }

    #[test]
    fn the_shortest_frame_lowers_the_rate_and_keeps_the_length() {
        let frames = sampled(&[Beat::motion(1.0)], timing(100, None, 0), 20 * MS);
        let ends: Vec<u64> = frames.iter().map(|frame| frame[3]).collect();
        assert_eq!(ends, (20..=1000).step_by(20).collect::<Vec<_>>());
        assert_eq!(
            sampled(&[Beat::motion(1.0)], timing(100, Some(5), 0), 20 * MS),
            [[0, 100, 1, 5]]
        );
    }

    #[test]
    fn the_hold_counts_toward_the_limit_on_frames() {
        let timing = timing(1000, None, limits::FRAMES.most as u32);
        let frames = Timeline::still().frames(&timing, Duration::ZERO);
        assert_eq!(frames.unwrap_err().kind(), ErrorKind::Limit);
    }
}
