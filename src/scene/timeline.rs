//! Time: the beats of an animation, and the frames that sample them.

use std::time::Duration;

use crate::error::Result;
use crate::limits;

/// Times this close, in seconds or ticks, differ only by rounding.
const SAME_TIME: f64 = 1e-9;

/// Progress beyond this is the end of a beat, so that its last frame equals the pause after it.
const FINISHED: f64 = 1.0 - 1e-6;

/// One stretch of an animation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Beat {
    /// Its natural length. A requested duration scales all beats alike.
    seconds: f64,
    /// Whether nothing moves, so that one frame serves for all of it.
    is_pause: bool,
}

impl Beat {
    pub fn motion(seconds: f64) -> Self {
        Self { seconds, is_pause: false }
    }

    pub fn pause(seconds: f64) -> Self {
        Self { seconds, is_pause: true }
    }
}

/// A beat, and how far through it things are, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment {
    pub beat: usize,
    pub progress: f64,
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
    /// The time at which it gives way. Formats round this, so that error does not build up.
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

    /// Samples the beats at the asked rate, but never faster than one frame in `shortest`. The
    /// first frame is the very start and the last one the very end.
    pub fn frames(&self, timing: &Timing, shortest: Duration) -> Result<Vec<Frame>> {
        let natural: f64 = self.beats.iter().map(|beat| beat.seconds).sum();
        let fps = f64::from(timing.fps);
        let whole_frames = || (natural * fps).round().max(1.0) / fps;
        let seconds = timing.duration.map_or_else(whole_frames, |asked| asked.as_secs_f64());
        let mut ticks = (seconds * fps).round() as u64;
        if self.beats.iter().all(|beat| beat.is_pause) {
            // A slide show skips no slide, even if that takes a higher rate.
            ticks = ticks.max(self.beats.len() as u64);
        }
        let fitting = seconds / shortest.as_secs_f64() + SAME_TIME;
        let ticks = ticks.min(fitting as u64).max(1);
        let held = (timing.hold.as_secs_f64() * fps).round() as u64;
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
