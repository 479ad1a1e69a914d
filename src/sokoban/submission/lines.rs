//! A submission with a line for each level.

use super::{Answer, Assignment, Submitted};
use crate::error::{Error, Position, Result};
use crate::input::counted;
use crate::sokoban::{InputFormat, Level, Moves, Symbols};

/// What may stand before the number that heads a line.
const LABELS: [&str; 10] =
    ["", "case", "level", "map", "test", "caso", "nível", "nivel", "mapa", "teste"];

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// The number that heads it, as in `Level 3:`, and what follows.
    label: Option<usize>,
    text: &'a str,
    at: Position,
}

impl<'a> Line<'a> {
    pub fn new(line: &'a str, number: usize) -> Option<Self> {
        let whole = line.trim_start();
        if whole.is_empty() || whole.starts_with(['#', ';', '%']) || whole.starts_with("//") {
            return None;
        }
        let labelled = whole.split_once([':', '.', ')']).and_then(|(head, rest)| {
            let word = head.trim_end().trim_end_matches(|letter: char| letter.is_ascii_digit());
            let label = head[word.len()..].trim_end().parse().ok()?;
            let is_known =
                LABELS.contains(&word.trim_end_matches([' ', '#']).to_lowercase().as_str());
            // "1.5" is a number, and no label.
            let is_decimal = rest.starts_with(|letter: char| letter.is_ascii_digit())
                && whole[head.len()..].starts_with('.');
            (is_known && !is_decimal).then_some((Some(label), rest.trim_start()))
        });
        let (label, text) = labelled.unwrap_or((None, whole));
        let at = Position::new(number, 1).after(&line.as_bytes()[..line.len() - text.len()]);
        Some(Self { label, text, at })
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty())
    }

    /// The number of its words, if the first two are counts, as in an answer line of gridreel's.
    fn length_with_counts(&self) -> Option<usize> {
        let counts = self.words().take(2).filter(|word| word.parse::<usize>().is_ok());
        (counts.count() == 2).then(|| self.words().count())
    }

    /// Whether it is an answer in a form that only a submission has.
    pub fn is_answer(&self, level: &Level, symbols: &Symbols) -> bool {
        self.without_moves(Some(level), symbols).is_some() || self.length_with_counts().is_some()
    }

    /// Its answer, if that is `?`, `-1` or two counts.
    fn without_moves(&self, level: Option<&Level>, symbols: &Symbols) -> Option<Answer> {
        let (counts, is_solved) = match self.words().take(4).collect::<Vec<_>>()[..] {
            [] | ["?"] => return Some(Answer::Missing),
            ["-1" | "−1" | "–1"] => return Some(Answer::Unsolvable),
            // A course may have digits for moves.
            _ if symbols.names_moves() && Moves::read(self.text, symbols).is_ok() => return None,
            [doors, moves] => ([doors, moves], true),
            [doors, moves, "unsolved"] => ([doors, moves], false),
            _ => return None,
        };
        let counts = [counts[0].parse().ok()?, counts[1].parse().ok()?];
        Some(match level.map(Level::format) {
            Some(InputFormat::Classic) => Answer::Unreadable(
                Error::input("a classic level needs the moves, and not only counts").at(self.at),
            ),
            _ => Answer::Counts(counts, is_solved),
        })
    }

    pub fn read(&self, level: Option<&Level>, symbols: &Symbols) -> Submitted {
        let in_file = |error: &Error| {
            let columns = error.position().map_or(0, |at| at.column().saturating_sub(1));
            error.clone().at(Position::new(self.at.line(), self.at.column() + columns))
        };
        if let Some(answer) = self.without_moves(level, symbols) {
            return Submitted::new(answer);
        }
        let (length, mut moves) = (self.length_with_counts(), Moves::read(self.text, symbols));
        // Gridreel's own answer line is in LURD, whatever a course's letters are.
        if moves.is_err() && matches!(length, Some(3 | 4)) {
            moves = self.text.parse().or(moves);
        }
        let mut read = Submitted::of_moves(moves);
        if length == Some(2) && level.is_some_and(|level| level.format() == InputFormat::Judge) {
            read.warnings
                .push(Error::input("this is played as moves, though it may be two counts"));
        }
        let answer = match read.answer {
            Answer::Unreadable(error) => Answer::Unreadable(in_file(&error)),
            moves => moves,
        };
        Submitted { answer, warnings: read.warnings.iter().map(in_file).collect() }
    }
}

impl Assignment<'_> {
    /// Each level's line. Lines come in order, unless all are numbered: then one may be left out.
    pub(super) fn placed<'t>(
        &self,
        lines: impl Iterator<Item = Line<'t>>,
    ) -> Result<Vec<Option<Line<'t>>>> {
        let count = self.levels.len();
        let lines: Vec<_> = lines.take(count + 1).collect();
        if let Some(extra) = lines.get(count) {
            let message =
                format!("there are more lines than the {}", counted(count, "level", "levels"));
            let hint = "write a line for each level, and start any other with #";
            return Err(Error::input(message).on_line(Some(extra.at.line())).with_hint(hint));
        }
        // The numbers are the levels' positions in their input, or else among those that were set.
        let by_case = |line: &Line| {
            let label = line.label?;
            self.levels.binary_search_by_key(&label, |(number, _)| *number).ok()
        };
        let is_by_case = lines.iter().all(|line| by_case(line).is_some());
        let is_numbered = lines.iter().all(|line| line.label.is_some());
        let is_from_zero = lines.iter().any(|line| line.label == Some(0));
        let mut placed: Vec<_> = (0..count).map(|_| None).collect();
        for (order, line) in lines.into_iter().enumerate() {
            let place = match line.label {
                _ if is_by_case => by_case(&line),
                Some(label) if is_numbered => Some(label - usize::from(!is_from_zero)),
                // Among lines without numbers, it stays in its place, and must agree with that.
                Some(label) => {
                    Some(order).filter(|_| label == order + 1 || by_case(&line) == Some(order))
                }
                None => Some(order),
            };
            let Some(free @ None) = place.and_then(|place| placed.get_mut(place)) else {
                let message = match is_numbered {
                    true => "this line's number is that of no level, or of an earlier line",
                    false => "this line's number is not its place, and other lines have none",
                };
                return Err(Error::input(message).on_line(Some(line.at.line())));
            };
            *free = Some(line);
        }
        Ok(placed)
    }
}
