//! The readers of every level format, and the choice between them.

mod board;
mod collection;
mod enclosure;
mod judge;
mod line;
mod slc;
mod stored_moves;
mod syntax;
mod titles;
mod words;

use std::str::FromStr;

use super::{InputFormat, Level};
use crate::error::{Error, Result};
use crate::input::{only_case, tidy};
use syntax::{Syntax, stray_level, syntax_of};

/// Reads every level of a text, whose content tells its format.
///
/// A broken level is an error in the list, and the levels after it are still read.
///
/// ```
/// let levels = gridreel::sokoban::read("; One\n5#|#@$.#|5#\n\n; Two\n5#|#-$.#|5#\n")?;
/// assert_eq!(levels[0].clone()?.title(), Some("One"));
/// assert_eq!(levels[1].clone().unwrap_err().position().unwrap().line(), 5);
/// # Ok::<(), gridreel::Error>(())
/// ```
///
/// # Errors
///
/// The text holds no level, or is past a limit as a whole.
pub fn read(text: &str) -> Result<Vec<Result<Level>>> {
    let text = tidy(text)?;
    let syntax = syntax_of(&text);
    let mut levels = match syntax {
        Syntax::Judge => judge::read(&text),
        syntax => read_classic(&text, syntax),
    }?;
    if levels.iter().all(Result::is_ok) {
        levels.extend(stray_level(&text, syntax).map(Err));
    }
    Ok(levels)
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        only_case(read(text)?)
    }
}

/// Like [`read`](fn@read), for a text whose format is known.
///
/// ```
/// use gridreel::sokoban::{InputFormat, read_as};
///
/// assert_eq!(read_as("1 3 jbx", InputFormat::Judge)?.len(), 1);
/// assert!(read_as("1 3 jbx", InputFormat::Classic).is_err());
/// # Ok::<(), gridreel::Error>(())
/// ```
///
/// # Errors
///
/// The text holds no level, or is past a limit as a whole.
pub fn read_as(text: &str, format: InputFormat) -> Result<Vec<Result<Level>>> {
    let text = tidy(text)?;
    match format {
        InputFormat::Judge => judge::read(&text),
        InputFormat::Classic => read_classic(&text, syntax_of(&text)),
    }
}

fn read_classic(text: &str, syntax: Syntax) -> Result<Vec<Result<Level>>> {
    let levels = match syntax {
        Syntax::Xml => slc::read(text)?,
        Syntax::Judge | Syntax::Text => collection::read(text)?,
    };
    if levels.is_empty() {
        return Err(Error::input("the input holds no level").with_hint(
            "a classic level is rows of # @ $ . * +, and a judge map is N M and then N rows",
        ));
    }
    Ok(levels)
}
