//! Every size limit of the library. `docs/limits.md` lists them for users.

use crate::error::{Error, ErrorKind, Result};

/// The most of something that is accepted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limit {
    /// A plural noun phrase that reads after a number.
    pub what: &'static str,
    pub most: u64,
}

impl Limit {
    /// Refuses an `amount` past the limit, naming both.
    pub fn check(self, amount: u64) -> Result<()> {
        if amount <= self.most {
            return Ok(());
        }
        Err(self.refusal(amount))
    }

    /// The error for an `amount` known to be past the limit.
    pub fn refusal(self, amount: u64) -> Error {
        let Self { what, most } = self;
        let message = format!("{amount} {what} is past the limit of {most}");
        Error::new(ErrorKind::Limit, message)
    }
}

const fn limit(most: u64, what: &'static str) -> Limit {
    Limit { what, most }
}

// Input.
pub(crate) const INPUT_BYTES: Limit = limit(64 << 20, "bytes of input");
pub(crate) const CASE_BYTES: Limit = limit(32 << 20, "bytes of levels, patterns or moves");
pub(crate) const INPUT_LINES: Limit = limit(4_000_000, "lines of input");
pub(crate) const CASES: Limit = limit(100_000, "cases in one input");
pub(crate) const PATTERN_SIDE: Limit = limit(256, "cells on a side of a pattern");
pub(crate) const BOARD_SIDE: Limit = limit(256, "squares on a side of a board");
pub(crate) const DOORS: Limit = limit(64, "doors");
pub(crate) const MOVES: Limit = limit(1_000_000, "moves");
pub(crate) const NESTING: Limit = limit(32, "nested parentheses");
// Run-lengths make much out of little, so what they expand to is bounded for the whole input.
pub(crate) const TOTAL_SQUARES: Limit = limit(25_000_000, "squares in one input");
pub(crate) const TOTAL_PIECES: Limit = limit(4_000_000, "boxes and goals in one input");
pub(crate) const TOTAL_MOVES: Limit = limit(100_000_000, "stored moves in one input");

// Pictures.
pub(crate) const ITERATIONS: Limit = limit(20, "iterations");
