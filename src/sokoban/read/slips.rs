//! A slip of the hand that is still sound notation, and so would be blamed on another line.

use super::board::WrittenRow;
use crate::error::{Error, Position};

/// The digits that a missed Shift leaves, with the squares that were meant.
const SHIFTED: [(char, char); 4] = [('2', '@'), ('3', '#'), ('4', '$'), ('8', '*')];

fn squares<'a>(rows: &'a [WrittenRow]) -> impl Iterator<Item = (Position, char)> + 'a {
    rows.iter().flat_map(|(start, row)| {
        let place = |column| Position::new(start.line(), column);
        (start.column()..).map(place).zip(row.chars())
    })
}

fn shifted(digit: char) -> Option<char> {
    SHIFTED.iter().find(|(typed, _)| *typed == digit).map(|(_, meant)| *meant)
}

/// The rows with each digit as one square, and the error that names the first; `None` if the board
/// has no digit, or is plainly in run-length form.
pub(super) fn digits_as_squares(rows: &[WrittenRow]) -> Option<(Vec<String>, Error)> {
    let has = |text: &str| rows.iter().any(|(_, row)| row.contains(text));
    let (place, digit) = squares(rows).find(|(_, letter)| letter.is_ascii_digit())?;
    if has("|") || has("(") || !(has("###") || has("# #")) {
        return None;
    }
    let square = |letter: char| match letter.is_ascii_digit() {
        true => shifted(letter).unwrap_or('-'),
        false => letter,
    };
    let error = Error::input(format!("unexpected {digit:?} in a board")).at(place);
    let error = error.with_hint(match shifted(digit) {
        Some(meant) => {
            format!("it repeats the next square, but may be {meant} typed without Shift")
        }
        None => "it repeats the next square".to_owned(),
    });
    Some((rows.iter().map(|(_, row)| row.chars().map(square).collect()).collect(), error))
}

/// The error for the only letter in a board that is otherwise in signs.
pub(super) fn stray_letter(rows: &[WrittenRow]) -> Option<Error> {
    let mut letters = squares(rows).filter(|(_, letter)| letter.is_alphabetic());
    let (place, letter) = letters.next().filter(|_| letters.next().is_none())?;
    let meaning = match letter {
        'p' | 'P' => "a player",
        'b' | 'B' => "a box",
        _ => return None,
    };
    let error = Error::input(format!("unexpected {letter:?} in a board"));
    Some(error.at(place).with_hint(format!("it stands for {meaning}")))
}

/// The first square of a row that stands where a blank between cells should.
pub(super) fn off_beat(row: &str, indent: usize) -> Option<usize> {
    (indent + 1..row.len()).step_by(2).find(|at| row.as_bytes()[*at] != b' ')
}

/// The error for the one row that is out of line, in a board with blanks between its cells.
pub(super) fn uneven_blanks(rows: &[WrittenRow], indent: usize) -> Option<Error> {
    let mut uneven = rows.iter().filter_map(|(start, row)| Some((start, off_beat(row, indent)?)));
    let (start, offset) = uneven.next().filter(|_| uneven.next().is_none())?;
    let is_spaced = rows.len() > 2 && rows.iter().any(|(_, row)| row.contains("# # #"));
    let error = Error::input("this board has one blank between its cells, but not here");
    is_spaced.then(|| error.at(Position::new(start.line(), start.column() + offset)))
}
