//! Boards in JSON, at any depth: a list of rows, a list of lists of cells, or one string.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::board::{Boards, OTHER_LETTERS, WrittenRow};
use super::line::{FEWEST_ROWS, is_row};
use super::symbols::Symbols;
use super::unread::foreign_boards;
use crate::error::{Error, Position, Result};
use crate::input::add_case;
use crate::limits;
use crate::sokoban::Level;
use crate::sokoban::level::Notes;
use crate::sokoban::moves::StoredMoves;

const TITLE_KEYS: [&str; 4] = ["title", "name", "título", "nome"];
const MOVE_KEYS: [&str; 5] = ["solution", "solução", "lurd", "moves", "actions"];

/// The members of an object, by their keys in lower case.
type Members<'a> = [(String, &'a RawValue)];

struct Reader<'a> {
    text: &'a str,
    symbols: &'a Symbols,
    /// The last offset that was placed, and its place.
    counted: (usize, Position),
    boards: Boards,
    total_moves: u64,
    levels: Vec<Result<Level>>,
}

/// The levels in one or more values, perhaps under a title. Any other text has none.
pub(super) fn read(text: &str, symbols: &Symbols) -> Result<Vec<Result<Level>>> {
    let starts_value = |line: &&str| {
        let mut signs = text[offset_in(text, line)..].chars().filter(|sign| !sign.is_whitespace());
        matches!(
            (signs.next(), signs.next()),
            (Some('{'), Some('"')) | (Some('['), Some('"' | '[' | '{'))
        )
    };
    let mut lines = text.lines().filter(|line| !line.is_empty()).take(2);
    let Some(first) = lines.find(starts_value) else { return Ok(Vec::new()) };
    let (counted, boards) = ((0, Position::new(1, 1)), Boards::new(symbols));
    let mut reader = Reader { text, symbols, counted, boards, total_moves: 0, levels: Vec::new() };
    let lines_above = reader.place(first).line() - 1;
    let values = serde_json::Deserializer::from_str(text[offset_in(text, first)..].trim_end());
    for value in values.into_iter::<&RawValue>() {
        match value {
            Ok(value) => reader.visit(value, &[], 0)?,
            Err(cause) => {
                let message = cause.to_string();
                let message = message.split(" at line ").next().unwrap_or_default();
                let error = Error::input(match cause.is_eof() {
                    true => "the JSON is never closed: the file ends early".to_owned(),
                    false => format!("the JSON cannot be read from here on: {message}"),
                });
                let place = Position::new(lines_above + cause.line(), cause.column());
                add_case(&mut reader.levels, Err(error.at(place)))?;
                break;
            }
        }
    }
    Ok(reader.levels)
}

fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

fn string(value: &RawValue) -> Option<String> {
    value.get().starts_with('"').then(|| serde_json::from_str(value.get()).ok())?
}

fn items(value: &RawValue) -> Option<Vec<&RawValue>> {
    value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())?
}

/// A row that is a string, or a list of one character or digit a cell.
fn row(value: &RawValue) -> Option<String> {
    let cell = |cell: &RawValue| {
        let text = string(cell).unwrap_or_else(|| cell.get().to_owned());
        let text = text.trim_end_matches('\u{fe0f}');
        if text.is_empty() { Some(' ') } else { text.parse::<char>().ok() }
    };
    let row = string(value).or_else(|| items(value)?.into_iter().map(cell).collect())?;
    let row = row.trim_end_matches(['\r', '\n']);
    // Each of these is a level by itself.
    let is_level =
        row.contains('\n') || row.matches('|').count() >= FEWEST_ROWS - 1 && row.contains('#');
    (!is_level).then(|| row.to_owned())
}

impl Reader<'_> {
    /// Where a `part` of the text starts. Parts come nearly in order, so it counts on from the last.
    fn place(&mut self, part: &str) -> Position {
        let (counted, place) = self.counted;
        let offset = offset_in(self.text, part).max(counted);
        self.counted = (offset, place.after(&self.text.as_bytes()[counted..offset]));
        self.counted.1
    }

    /// `beside` are the members of the object that holds the value.
    fn visit(&mut self, value: &RawValue, beside: &Members, depth: u64) -> Result<()> {
        let start = self.place(value.get());
        limits::NESTING.check(depth).map_err(|error| error.at(start))?;
        let inside = |place: Position, by| Position::new(place.line(), place.column() + by);
        if let Some(text) = string(value) {
            let mut place = inside(start, 1);
            let rows = text.lines().map(|row| {
                let own = place;
                place = inside(place, row.chars().count() + r"\n".len());
                (own, row.to_owned())
            });
            self.add(start, rows.collect(), beside, true)?;
        } else if let Some(items) = items(value) {
            let counted = self.counted;
            let rows =
                items.iter().map(|item| Some((inside(self.place(item.get()), 1), row(item)?)));
            let rows = rows.collect::<Option<Vec<_>>>().unwrap_or_default();
            self.counted = counted;
            let has_columns = items.iter().all(|item| item.get().starts_with('"'));
            if !self.add(start, rows, beside, has_columns)? {
                items.into_iter().try_for_each(|item| self.visit(item, &[], depth + 1))?;
            }
        } else if value.get().starts_with('{') {
            let members: BTreeMap<String, &RawValue> =
                serde_json::from_str(value.get()).unwrap_or_default();
            let mut members: Vec<_> =
                members.into_iter().map(|(key, value)| (key.to_lowercase(), value)).collect();
            members.sort_by_key(|(_, value)| value.get().as_ptr());
            let is_note = |(key, _): &&(String, _)| {
                TITLE_KEYS.contains(&&**key) || MOVE_KEYS.contains(&&**key)
            };
            let mut notes: Vec<_> = members
                .iter()
                .filter(is_note)
                .take(TITLE_KEYS.len() + MOVE_KEYS.len())
                .cloned()
                .collect();
            let before = self.levels.len();
            for (_, value) in &members {
                self.visit(value, &notes, depth + 1)?;
                // They belong to the object's first board.
                notes.retain(|_| self.levels.len() == before);
            }
        }
        Ok(())
    }

    /// Adds the level, if the rows look like one. Unless it `has_columns`, a fault has only a line.
    fn add(
        &mut self,
        start: Position,
        rows: Vec<(Position, String)>,
        beside: &Members,
        has_columns: bool,
    ) -> Result<bool> {
        let usual: Vec<String> = rows.iter().map(|(_, row)| self.symbols.translate(row)).collect();
        let is_walled = |row: &&String| row.contains('#') && is_row(row.trim_ascii());
        let height: usize = usual.iter().filter(is_walled).map(|row| row.split('|').count()).sum();
        // One row of three may be mistyped.
        let board = if height >= FEWEST_ROWS - 1 && 2 * height > rows.len() {
            let rows: Vec<WrittenRow> =
                rows.iter().zip(&usual).map(|(at, row)| (at.0, &**row)).collect();
            self.boards.build(start, &rows)?.map_err(|error| match error.position() {
                Some(at) if !has_columns => error.at(Position::new(at.line(), 0)),
                _ => error,
            })
        } else if foreign_boards(&rows.iter().map(|(_, row)| &**row).collect::<Vec<_>>()).is_empty()
        {
            return Ok(false);
        } else {
            let error = Error::input("this looks like a board in unknown letters");
            Err(error.at(start).with_hint(OTHER_LETTERS))
        };
        let notes = self.notes(beside)?;
        add_case(&mut self.levels, board.map(|board| Level::new(board, notes)))?;
        Ok(true)
    }

    fn notes(&mut self, members: &Members) -> Result<Notes> {
        let mut notes = Notes::default();
        for (key, value) in members {
            if TITLE_KEYS.contains(&&**key) {
                notes.title = notes.title.or(string(value)).filter(|title| !title.is_empty());
                continue;
            }
            // It may stand before the board or after it.
            let (at, (counted, place)) = (offset_in(self.text, value.get()), self.counted);
            let lines = self.text[at.min(counted)..at.max(counted)].matches('\n').count();
            let line = if at < counted { place.line() - lines } else { place.line() + lines };
            let field = format!("{key}: {}", string(value).as_deref().unwrap_or(value.get()));
            let lines: Vec<_> = field.lines().collect();
            notes.move_lists.extend(StoredMoves::find(&lines, line, &mut self.total_moves)?);
        }
        Ok(notes)
    }
}
