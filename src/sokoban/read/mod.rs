//! The readers of every level format, and the choice between them.

mod board;
mod collection;
mod enclosure;
mod json;
mod judge;
mod line;
mod notes;
mod slc;
mod slips;
mod symbols;
mod syntax;
mod titles;
mod unread;
mod words;

use std::ops::Range;
use std::str::FromStr;

use super::{InputFormat, Level};
use crate::error::{Error, ErrorKind, Result};
use crate::input::{only_case, tidy};
pub use symbols::Symbols;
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
    let levels = match syntax {
        Syntax::Judge => read_after_size(&text),
        syntax => read_classic(&text, &text, syntax, &Symbols::default()),
    };
    let mut levels = or_embedded(levels, &text, &Symbols::default())?;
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
    match format {
        InputFormat::Judge => judge::read(&tidy(text)?),
        InputFormat::Classic => read_with(text, &Symbols::default()),
    }
}

/// Like [`read`](fn@read), for classic levels in other letters. Titles and notes stay as written.
///
/// ```
/// use gridreel::sokoban::read_with;
///
/// let symbols = "wall=X,player=P,box=o".parse()?;
/// let levels = read_with("Post box\nXXXXX\nXPo.X\nXXXXX", &symbols)?;
/// assert_eq!(levels[0].clone()?.title(), Some("Post box"));
/// # Ok::<(), gridreel::Error>(())
/// ```
///
/// # Errors
///
/// The text holds no level, or is past a limit as a whole.
pub fn read_with(text: &str, symbols: &Symbols) -> Result<Vec<Result<Level>>> {
    let written = tidy(text)?;
    // Translated first, as tidying would take walls of `~` or `>` for a fence or a quote.
    let translated = tidy(&symbols.translate(text))?;
    let levels = read_classic(&written, &translated, syntax_of(&written), symbols);
    or_embedded(levels, &written, symbols)
}

/// What was `read`, if that is any level. Otherwise the text may be in another language, with
/// boards in its strings or comments.
fn or_embedded(
    read: Result<Vec<Result<Level>>>,
    text: &str,
    symbols: &Symbols,
) -> Result<Vec<Result<Level>>> {
    let is_past_limit = read.as_ref().is_err_and(|error| error.kind() == ErrorKind::Limit);
    if is_past_limit || read.iter().flatten().any(Result::is_ok) {
        return read;
    }
    let mut levels = json::read(text, symbols)?;
    if levels.is_empty() && read.is_err() {
        let comments = comments(text);
        levels = collection::read(&comments, &symbols.translate(&comments), symbols)?;
    }
    if !levels.is_empty() {
        return Ok(levels);
    }
    unread::coordinates(text).map_or(read, Err)
}

/// The `;` comments of a text, each character in its place.
fn comments(text: &str) -> String {
    let comment = |line: &str| match line.trim_start().strip_prefix(';') {
        Some(rest) => {
            let words = rest.trim_start_matches(';');
            format!("{}{words}\n", " ".repeat(line.len() - words.len()))
        }
        None => "\n".to_owned(),
    };
    text.lines().map(comment).collect()
}

/// A judge's maps, unless the numbers turn out to be a course's board, or its size.
fn read_after_size(text: &str) -> Result<Vec<Result<Level>>> {
    let maps = judge::read(text);
    if maps.iter().flatten().any(Result::is_ok) {
        return maps;
    }
    let lines: Vec<&str> = text.lines().collect();
    let is_no_map = |board: &Range<usize>| !lines[board.start].contains(['*', '.']);
    match unread::foreign_boards(&lines).iter().any(is_no_map) {
        true => read_classic(text, text, Syntax::Text, &Symbols::default()),
        false => maps,
    }
}

fn read_classic(
    written: &str,
    translated: &str,
    syntax: Syntax,
    symbols: &Symbols,
) -> Result<Vec<Result<Level>>> {
    let levels = match syntax {
        Syntax::Xml => slc::read(written, symbols)?,
        Syntax::Judge | Syntax::Text => collection::read(written, translated, symbols)?,
    };
    if levels.is_empty() {
        return Err(Error::input("the input holds no level").with_hint(
            "a classic level is rows of # @ $ . * + or of the letters named with --symbols, \
             and a judge map is N M and then N rows",
        ));
    }
    Ok(levels)
}
