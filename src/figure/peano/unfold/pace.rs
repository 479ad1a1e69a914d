//! How long each beat of the unfolding takes, in seconds. All are whole frames at 25 a second.

use super::level::{Level, Move};
use super::turn::Turns;

const FRAME: f64 = 0.04;

pub(super) const OPENING: f64 = 0.8;
pub(super) const REWIND: f64 = 0.6;
pub(super) const DRAW: f64 = 1.2;
pub(super) const FIRST_REST: f64 = 0.4;
pub(super) const BETWEEN_VERBS: f64 = 0.32;
pub(super) const LENS_OPENING: f64 = 0.36;
pub(super) const ZOOM: f64 = 0.48;
pub(super) const SWEEP: f64 = 1.6;

/// An iteration that looks like the one before.
pub(super) const SLIDE: f64 = 0.2;

/// A longer script is played faster, but for its turns.
pub(super) const LONGEST: f64 = 32.0;

const KEEP: f64 = 0.56;

/// Eight frames in the air, and the landing. In fewer, a turn is only a flicker.
const QUICKEST_TURN: f64 = 0.36;

/// Turns that overlap start within this many times the length of one, and each a share of that
/// length after the one before.
const OVERLAPPING: f64 = 3.0;
const LAGS: [f64; 2] = [2.0 / 9.0, 5.0 / 9.0];

/// The times of one level. The rule is the same at each, so later ones are quicker.
pub(super) struct Pace {
    shrink: f64,
    /// The turns that are made one by one. Any more overlap.
    turns: &'static [f64],
    link: f64,
    pub rest: f64,
}

/// These show the rule. Any later level that is still a line only sweeps along the curve.
pub(super) const LEVELS: [Pace; 3] = [
    Pace {
        shrink: 0.64,
        turns: &[0.72, 0.56, 0.56, 0.4, 0.4, 0.4, 0.4, 0.4],
        link: 1.04,
        rest: 0.56,
    },
    Pace { shrink: 0.52, turns: &[QUICKEST_TURN; 8], link: 0.88, rest: 0.48 },
    Pace { shrink: 0.4, turns: &[QUICKEST_TURN; 2], link: 0.88, rest: 0.32 },
];

pub(super) const IN_LENS: Pace =
    Pace { shrink: 0.4, turns: &[QUICKEST_TURN; 8], link: 0.64, rest: 0.32 };

/// Hilbert's curve has fewer turns, and each is harder to follow.
const DIAGONAL_SLOWING: f64 = 1.4;

impl Pace {
    pub fn moves(&self, level: &Level) -> Vec<(f64, Move)> {
        let (count, has_diagonals) = (level.turns.len(), level.turns[0].is_in_place);
        let singles = if has_diagonals { count } else { self.turns.len().min(count) };
        let slowing = if has_diagonals { DIAGONAL_SLOWING } else { 1.0 };
        let single = |turn: usize| {
            let seconds = self.turns.get(turn).map_or(QUICKEST_TURN, |usual| slowing * usual);
            ((seconds / FRAME).round() * FRAME, Turns { first: turn, last: turn, lag: 1.0 })
        };
        let overlapping = (singles < count).then(|| {
            let lag = (OVERLAPPING / (count - singles) as f64).clamp(LAGS[0], LAGS[1]);
            let turns = Turns { first: singles, last: count - 1, lag };
            ((turns.length() * QUICKEST_TURN / FRAME).ceil() * FRAME, turns)
        });
        let turns = (0..singles).map(single).chain(overlapping);
        let keep = (!level.is_square()).then_some((KEEP, Move::Keep));
        keep.into_iter()
            .chain([(self.shrink, Move::Shrink)])
            .chain(turns.map(|(seconds, turns)| (seconds, Move::Turn(turns))))
            .chain([(self.link, Move::Link)])
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::super::{Act, Unfolding};
    use super::*;
    use crate::curve::Curve;
    use crate::figure::peano::single::Single;
    use crate::figure::{Options, PeanoFigure};
    use crate::scene::Timeline;

    #[test]
    fn every_turn_is_in_the_air_for_eight_frames_and_no_construction_is_long() {
        let sides = [(1.0, 1.0), (16.0, 9.0), (1.0, 3.0), (5.3, 1.0), (40.0, 1.0)];
        let rectangles = |n| sides.map(|(l, w)| Curve::rectangle(n, l, w));
        let curves = [2, 3, 6, 18]
            .into_iter()
            .flat_map(|n| rectangles(n).into_iter().chain([Curve::hilbert(n)]));
        for (curve, size) in curves.flat_map(|curve| {
            ["400", "1200", "3840x2160"].map(|size| (*curve.as_ref().unwrap(), size))
        }) {
            let (builder, options) =
                (PeanoFigure::new(curve), Options::new().size(size.parse().unwrap()));
            let forms = Single::forms(
                builder.iterations().unwrap(),
                builder.inking(&options).unwrap(),
                true,
            );
            let (layout, iterations) = builder.staged(&forms, &options).unwrap();
            let order = forms[layout.form].shown()[0];
            let unfolding = Unfolding::new(iterations, order, &layout.page(&options), &layout);
            let (beats, acts): (Vec<_>, Vec<_>) =
                unfolding.script(options.language.wording()).into_iter().unzip();
            let frames =
                Timeline::new(beats.clone()).frames(&options.timing, Duration::ZERO).unwrap();
            assert!(frames[frames.len() - 1].until <= Duration::from_secs(35), "{curve:?} {size}");
            let mut seen = 0;
            for (beat, act) in acts.iter().enumerate().filter(|(at, _)| !beats[*at].is_pause) {
                let Act::Unfold(_, Move::Turn(turns)) = act else { continue };
                for turn in turns.first..=turns.last {
                    let own = frames.iter().filter(|frame| frame.moment.beat == beat);
                    let progress = own.map(|frame| turns.progress_of(turn, frame.moment.progress));
                    let count = progress.filter(|own| 0.0 < *own && *own < 1.0).count();
                    assert!(count >= 8, "{curve:?} {size}: turn {turn} has {count} frames");
                    seen += 1;
                }
            }
            assert!(seen >= 6 || size == "400", "{curve:?} {size}");
        }
    }
}
