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
        let Self { what, most } = self;
        let message = format!("{amount} {what} is past the limit of {most}");
        Err(Error::new(ErrorKind::Limit, message))
    }
}

const fn limit(most: u64, what: &'static str) -> Limit {
    Limit { what, most }
}

// Input.
pub(crate) const INPUT_BYTES: Limit = limit(64 << 20, "bytes of input");

// Pictures.
pub(crate) const ITERATIONS: Limit = limit(20, "iterations");
