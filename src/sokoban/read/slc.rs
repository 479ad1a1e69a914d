//! `.slc` collections: XML with a `Level` for each board and an `L` for each row.
//!
//! A DOCTYPE is passed over, and only the references built into XML are resolved.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::board::{Boards, WrittenRow};
use super::symbols::Symbols;
use crate::error::{Error, Position, Result};
use crate::input::add_case;
use crate::limits;
use crate::sokoban::Level;
use crate::sokoban::level::Notes;

/// A `Level` element being read.
struct Draft {
    start: Position,
    title: Option<String>,
    author: Option<String>,
    rows: Vec<(Position, String)>,
    in_row: bool,
}

pub(super) fn read(text: &str, symbols: &Symbols) -> Result<Vec<Result<Level>>> {
    let mut reader = Reader::from_str(text);
    // Real files have bare ampersands and stray HTML in their descriptions.
    let config = reader.config_mut();
    config.allow_dangling_amp = true;
    config.allow_unmatched_ends = true;
    config.check_end_names = false;
    config.expand_empty_elements = true;

    // Offsets only rise, so each place is counted on from the one before.
    let (mut counted, mut place) = (0, Position::new(1, 1));
    let mut place_of = |offset: u64| {
        let end = (offset as usize).clamp(counted, text.len());
        (counted, place) = (end, place.after(&text.as_bytes()[counted..end]));
        place
    };
    let (mut boards, mut levels) = (Boards::new(symbols), Vec::new());
    let mut draft: Option<Draft> = None;
    let (mut in_collection, mut author) = (false, None);
    loop {
        let offset = reader.buffer_position();
        match reader.read_event() {
            Ok(Event::Start(tag)) if tag.local_name().as_ref() == "Level" => {
                if let Some(unclosed) = draft.replace(Draft::new(place_of(offset), &tag, &author)) {
                    add_case(&mut levels, Err(unclosed.never_closed()))?;
                }
            }
            Ok(Event::End(tag)) if tag.local_name().as_ref() == "Level" => {
                let level = match draft.take() {
                    Some(draft) => draft.finish(&mut boards, symbols)?,
                    None => Err(Error::input("this </Level> has no <Level>").at(place_of(offset))),
                };
                add_case(&mut levels, level)?;
            }
            Ok(Event::Start(tag)) if holds_levels(tag.local_name().as_ref()) => {
                (in_collection, author) = (true, attribute(&tag, "Copyright"));
            }
            Ok(Event::End(tag)) if holds_levels(tag.local_name().as_ref()) => in_collection = false,
            Ok(Event::Eof) => {
                if let Some(unclosed) = draft {
                    let error = Error::input("this <Level> is never closed: the file ends early");
                    add_case(&mut levels, Err(error.at(unclosed.start)))?;
                } else if in_collection {
                    let error = Error::input("the collection is never closed: the file ends early");
                    add_case(&mut levels, Err(error.at(place_of(text.trim_end().len() as u64))))?;
                }
                return Ok(levels);
            }
            Ok(event) => {
                if let Some(draft) = &mut draft {
                    draft.take_in(&event, || place_of(reader.buffer_position()));
                }
            }
            Err(cause) => {
                let rest = text.get(reader.buffer_position() as usize..).unwrap_or_default();
                let is_cut = matches!(cause, quick_xml::Error::Syntax(_)) && !rest.contains('>');
                let error = Error::input(match is_cut {
                    true => "this tag is never closed: the file ends early".to_owned(),
                    false => format!("the XML cannot be read from here on: {cause}"),
                });
                add_case(&mut levels, Err(error.at(place_of(offset))))?;
                return Ok(levels);
            }
        }
    }
}

fn holds_levels(element: &str) -> bool {
    matches!(element, "SokobanLevels" | "LevelCollection")
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let value = tag.try_get_attribute(name).ok()??.value;
    // XML reads a line end or a tab in an attribute as a space.
    Some(resolved(&value.trim().replace(['\n', '\t'], " "))).filter(|text| !text.is_empty())
}

impl Draft {
    /// A level without an author of its own has the collection's.
    fn new(start: Position, tag: &BytesStart, author: &Option<String>) -> Self {
        let (title, author) =
            (attribute(tag, "Id"), attribute(tag, "Copyright").or(author.clone()));
        Self { start, title, author, rows: Vec::new(), in_row: false }
    }

    fn take_in(&mut self, event: &Event, place_after: impl FnOnce() -> Position) {
        match event {
            // One row past the limit is enough to have the board refused.
            Event::Start(tag) if tag.local_name().as_ref() == "L" => {
                self.in_row = self.rows.len() as u64 <= limits::BOARD_SIDE.most;
                if self.in_row {
                    self.rows.push((place_after(), String::new()));
                }
            }
            Event::End(tag) if tag.local_name().as_ref() == "L" => self.in_row = false,
            _ if !self.in_row => {}
            Event::Text(text) => self.extend_row(text),
            Event::CData(text) => self.extend_row(text),
            Event::GeneralRef(name) => match name.resolve_char_ref() {
                Ok(Some(letter)) => self.extend_row(letter.encode_utf8(&mut [0; 4])),
                // No named entity stands for a square, so the board is refused here.
                _ => self.extend_row("&"),
            },
            _ => {}
        }
    }

    fn extend_row(&mut self, text: &str) {
        if let Some((_, row)) = self.rows.last_mut() {
            row.extend(text.chars().map(|c| if c == '\u{a0}' { ' ' } else { c }));
        }
    }

    fn never_closed(&self) -> Error {
        Error::input("this <Level> is never closed").at(self.start)
    }

    fn finish(mut self, boards: &mut Boards, symbols: &Symbols) -> Result<Result<Level>> {
        self.rows.iter_mut().for_each(|(_, row)| *row = symbols.translate(row));
        let rows: Vec<WrittenRow> = self.rows.iter().map(|(at, row)| (*at, &**row)).collect();
        let text = self.author.map_or_else(String::new, |author| format!("Author: {author}"));
        let notes = Notes { title: self.title, move_lists: Vec::new(), text };
        let board = boards.build(self.start, &rows)?;
        Ok(board.map(|board| Level::new(board, notes)))
    }
}

/// The text with its references resolved, or as written if one is unknown.
fn resolved(text: &str) -> String {
    unescape(text).map_or_else(|_| text.to_owned(), Into::into)
}
