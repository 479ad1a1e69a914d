//! Which format a text is in.

use super::{judge, line};
use crate::error::{Error, Position};
use crate::input::{starts_with_size, without_separators};

#[derive(Clone, Copy)]
pub(super) enum Syntax {
    Judge,
    Text,
    Xml,
}

/// The first line that only one format could hold decides. A size alone does not, since
/// "7x7" may be a title; nor does `#`, which is a wall in one game and a door in the other.
pub(super) fn syntax_of(text: &str) -> Syntax {
    const XML_STARTS: [&str; 4] = ["<?xml", "<SokobanLevels", "<LevelCollection", "<Level "];
    let text = &without_separators(text);
    // A map that lacks its size should get the judge's error.
    if !text.contains(['@', '$', '<']) && judge::holds_map(text) {
        return Syntax::Judge;
    }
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

/// A level of the other game, which a reader would pass over as a title or a note.
pub(super) fn stray_level(text: &str, syntax: Syntax) -> Option<Error> {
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
