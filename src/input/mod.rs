//! The steps that every reader shares: bytes to text, text to tidy lines, lines to judge cases.

mod cursor;
mod decode;
mod grids;
mod rows;
mod tidy;

pub(crate) use decode::Decoded;
pub use decode::read_text;
pub(crate) use grids::{CaseShape, Grid, read_grids, starts_with_size};
pub(crate) use rows::{Row, without_separators};
pub(crate) use tidy::{tidy, without_heading_marks};

use crate::error::{Error, Result};
use crate::limits;

/// Adds a case to those read so far, unless there are too many.
pub(crate) fn add_case<T>(cases: &mut Vec<T>, case: T) -> Result<()> {
    limits::CASES.check(cases.len() as u64 + 1)?;
    cases.push(case);
    Ok(())
}

/// The only case of a text, for `FromStr`.
pub(crate) fn only_case<T>(cases: Vec<Result<T>>) -> Result<T> {
    let cases = cases.into_iter().collect::<Result<Vec<T>>>()?;
    match <[T; 1]>::try_from(cases) {
        Ok([case]) => Ok(case),
        Err(cases) => {
            let message = format!("expected one case, found {}", cases.len());
            Err(Error::input(message).with_hint("use `read` for several"))
        }
    }
}

/// An amount with its noun, such as "1 box" or "2 boxes".
pub(crate) fn counted(amount: usize, one: &str, many: &str) -> String {
    format!("{amount} {}", if amount == 1 { one } else { many })
}

/// The user's text for a message: quoted, escaped and short.
pub(crate) fn quoted(text: &str) -> String {
    const MOST_LETTERS: usize = 24;
    match text.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
