//! The readers of every level format, and the choice between them.

mod board;
mod collection;
mod enclosure;
mod judge;
mod line;
mod slc;
mod stored_moves;
mod titles;
mod words;

use std::str::FromStr;

use super::{InputFormat, Level};
use crate::error::{Error, Position, Result};
use crate::input::{only_case, starts_with_size, tidy};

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

/// A level of the other game, which a reader would pass over as a title or a note.
fn stray_level(text: &str, syntax: Syntax) -> Option<Error> {
    let is_prose = |letter: char| letter.is_alphabetic() && !"jbxJBX".contains(letter);
    let mut lines = text.lines().map(str::trim_ascii).zip(1..);
    let (_, number) = match syntax {
        Syntax::Judge => {
            lines.find(|(line, _)| line.contains('|') && line::holds_classic_piece(line))
        }
        Syntax::Text => lines
            .skip_while(|(line, _)| !starts_with_size(line))
            .find(|(line, _)| judge::holds_cat(line) && !line.contains(is_prose)),
        Syntax::Xml => None,
    }?;
    let error = Error::input("this input mixes a judge's maps with classic levels");
    Some(error.at(Position::new(number, 1)).with_hint("give each kind a file of its own"))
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

#[derive(Clone, Copy)]
enum Syntax {
    Judge,
    Text,
    Xml,
}

/// The first line that only one format could hold decides. A size alone does not, since
/// "7x7" may be a title; nor does `#`, which is a wall in one game and a door in the other.
fn syntax_of(text: &str) -> Syntax {
    const XML_STARTS: [&str; 4] = ["<?xml", "<SokobanLevels", "<LevelCollection", "<Level "];
    let (mut offset, mut has_size) = (0, false);
    for whole_line in text.split_inclusive('\n') {
        let line = whole_line.trim_ascii();
        // A comment or a DOCTYPE may come first on the line.
        if line.starts_with('<') && XML_STARTS.iter().any(|start| line.contains(start)) {
            return Syntax::Xml;
        }
        has_size = has_size || (!line.is_empty() && starts_with_size(&text[offset..]));
        if has_size && judge::holds_cat(line) {
            return Syntax::Judge;
        }
        if line::holds_classic_piece(line) {
            return Syntax::Text;
        }
        offset += whole_line.len();
    }
    if has_size { Syntax::Judge } else { Syntax::Text }
}
