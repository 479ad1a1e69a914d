//! How long each beat of the unfolding takes, in seconds. All are whole frames at 25 a second.

use super::level::{Level, Move};

const FRAME: f64 = 0.04;

pub(super) const OPENING: f64 = 0.8;
pub(super) const REWIND: f64 = 0.6;
pub(super) const DRAW: f64 = 1.2;
pub(super) const FIRST_REST: f64 = 0.4;
pub(super) const LENS_OPENING: f64 = 0.36;
pub(super) const ZOOM: f64 = 0.48;
pub(super) const SWEEP: f64 = 1.6;

/// An iteration that looks like the one before.
pub(super) const SLIDE: f64 = 0.2;

/// A longer script is played faster.
pub(super) const LONGEST: f64 = 24.5;

const KEEP: f64 = 0.56;

/// The turns after the first three share this time, but none takes under `QUICKEST_TURN`.
const LATER_TURNS: f64 = 1.8;
const QUICKEST_TURN: f64 = 0.12;

/// The times of one level. The rule is the same at each, so later ones are quicker.
pub(super) struct Pace {
    shrink: f64,
    /// The first three turns, and each of the others.
    turns: [f64; 4],
    link: f64,
    pub rest: f64,
}

/// These show the rule. Any later level that is still a line only sweeps along the curve.
pub(super) const LEVELS: [Pace; 3] = [
    Pace { shrink: 0.56, turns: [0.56, 0.4, 0.4, 0.24], link: 1.04, rest: 0.48 },
    Pace { shrink: 0.44, turns: [0.32, 0.24, 0.24, 0.2], link: 0.88, rest: 0.48 },
    Pace { shrink: 0.4, turns: [0.2; 4], link: 0.88, rest: 0.32 },
];

pub(super) const IN_LENS: Pace = Pace { shrink: 0.36, turns: [0.2; 4], link: 0.52, rest: 0.32 };

/// Hilbert's curve has fewer turns, and each is harder to follow.
const DIAGONAL_SLOWING: f64 = 1.4;

impl Pace {
    pub fn moves(&self, level: &Level) -> Vec<(f64, Move)> {
        let shared = LATER_TURNS / level.turns.len().saturating_sub(3).max(1) as f64;
        let slowing = if level.turns[0].is_in_place { DIAGONAL_SLOWING } else { 1.0 };
        let turn = |turn: usize| {
            let usual = self.turns[turn.min(3)];
            let seconds = if turn < 3 { usual } else { shared.clamp(QUICKEST_TURN, usual) };
            ((slowing * seconds / FRAME).round() * FRAME, Move::Turn(turn))
        };
        let keep = (!level.is_square()).then_some((KEEP, Move::Keep));
        let first = keep.into_iter().chain([(self.shrink, Move::Shrink)]);
        first.chain((0..level.turns.len()).map(turn)).chain([(self.link, Move::Link)]).collect()
    }
}
