//! What looks like a board but cannot be read as one. Taken for text, it would vanish.

use std::collections::BTreeSet;
use std::ops::Range;

use super::judge;
use super::line::{FEWEST_ROWS, is_row};
use crate::error::{Error, Position};
use crate::sokoban::moves::holds_moves;

/// The boards whose rows all start with their numbers, which would pass for run-length counts.
pub(super) fn numbered_boards(lines: &[&str]) -> Vec<Range<usize>> {
    let has_walls = |line: &&str| line.contains('#') && is_row(line.trim_ascii());
    let follows = |above: &&str, below: &&str| {
        row_number(above).zip(row_number(below)).is_some_and(|(a, b)| a.abs_diff(b) == 1)
    };
    let (mut boards, mut end) = (Vec::new(), 0);
    for rows in lines.chunk_by(follows) {
        let start = end;
        end += rows.len();
        // Some rows of a true run-length board may happen to count up.
        let mut neighbours = lines[..start].last().into_iter().chain(lines.get(end));
        if rows.len() >= FEWEST_ROWS
            && rows.iter().any(|row| row.contains('#'))
            && !neighbours.any(has_walls)
        {
            boards.push(start..end);
        }
    }
    boards
}

/// The number in `7 ###`, `7: ###` or `7###`.
fn row_number(line: &str) -> Option<u64> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let line = line.trim_ascii().trim_start_matches(['[', '(']);
    let rest = line.trim_start_matches(is_digit);
    let number = line[..line.len() - rest.len()].parse().ok()?;
    let row = rest.trim_start_matches([' ', '\t', ':', '.', ')', ']', '|', '│', '>']);
    let is_count = !rest.starts_with([' ', '\t', ':']) && row.contains(is_digit);
    (is_row(row) && !is_count).then_some(number)
}

/// The error for a text that gives a level as the coordinates of its walls and pieces.
pub(super) fn coordinates(text: &str) -> Option<Error> {
    /// A size, and a pair each for a player, a box and a goal.
    const FEWEST_NUMBERS: usize = 8;
    let words =
        || text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_number = |word: &&str| word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_digit());
    let (numbers, lines) = (words().filter(is_number).count(), text.lines().collect::<Vec<_>>());
    let has_row = |line: &&str| {
        line.contains(['#', '@', '$']) && is_row(line.trim_ascii())
            || judge::is_row(line.trim_ascii())
    };
    let is_list = numbers >= FEWEST_NUMBERS
        && 3 * numbers >= words().count()
        && !text.contains("<Level")
        && !lines.iter().any(has_row)
        && numbered_boards(&lines).is_empty()
        && !foreign_boards(&lines).iter().any(|rows| is_grid(&lines[rows.clone()]));
    let line =
        lines.iter().position(|line| line.contains(|letter: char| letter.is_ascii_digit()))?;
    let error = Error::input("this looks like lists of coordinates, which are not read");
    let hint = "draw the level as rows of # wall, @ player, $ box and . goal";
    is_list.then(|| error.at(Position::new(line + 1, 1)).with_hint(hint))
}

/// Whether rows are about as long as each other, as those of lists are not.
fn is_grid(rows: &[&str]) -> bool {
    let lengths = || rows.iter().map(|row| squares(row).count());
    lengths().max() <= lengths().min().map(|shortest| 2 * shortest)
}

/// The boards in unknown letters among lines of text.
pub(super) fn foreign_boards(lines: &[&str]) -> Vec<Range<usize>> {
    let (mut boards, mut start) = (Vec::new(), 0);
    while let Some(line) = lines.get(start) {
        let walls = wall_letters(line).unwrap_or_default();
        let is_walled = |line: &&&str| squares(line).any(|c| c == '|' || walls.contains(&c));
        let height =
            if walls.is_empty() { 1 } else { lines[start..].iter().take_while(is_walled).count() };
        let rows = &lines[start..start + height];
        let rows = &rows[..=rows.iter().rposition(|row| wall_letters(row).is_some()).unwrap_or(0)];
        if is_room(rows) || is_one_line_board(line) {
            boards.push(start..start + rows.len());
        }
        start += rows.len();
    }
    boards
}

/// The letters of a line, less blanks and what a program's source puts between cells.
fn squares(line: &str) -> impl DoubleEndedIterator<Item = char> {
    let is_comment = line.trim_ascii().starts_with(';');
    let row = if is_comment { "" } else { line };
    row.chars().filter(|&letter| !" \t,;'\"[]{}\u{fe0f}".contains(letter))
}

/// The letters of a line that could be a board's top or bottom: the wall, and perhaps one more
/// for the floor outside or for corners.
fn wall_letters(line: &str) -> Option<BTreeSet<char>> {
    const MOST_LETTERS: usize = 2;
    const NARROWEST: usize = 3;
    let mut letters = BTreeSet::new();
    for letter in squares(line) {
        if letters.insert(letter) && letters.len() > MOST_LETTERS {
            return None;
        }
    }
    (squares(line).count() >= NARROWEST && !holds_moves(line)).then_some(letters)
}

/// Whether walls surround pieces, and not the words or the drawing of a banner.
fn is_room(rows: &[&str]) -> bool {
    /// A player, a box and a goal.
    const FEWEST_PIECES: usize = 3;
    const STROKES: &str = "_-=~/\\|()<>`";
    let [top, inner @ .., bottom] = rows else { return false };
    let walls: BTreeSet<char> = squares(top).chain(squares(bottom)).collect();
    let is_piece = |letter: &char| !walls.contains(letter) && !STROKES.contains(*letter);
    let pieces: BTreeSet<char> =
        inner.iter().flat_map(|row| squares(row)).filter(is_piece).collect();
    let has_player = pieces.contains(&'@');
    // Without the usual player, bars at the sides are those of a table.
    let is_side = |letter| walls.contains(&letter) || (letter == '|' && has_player);
    let closed = inner.iter().filter(|row| squares(row).next_back().is_some_and(is_side));
    let filled = inner.iter().filter(|row| squares(row).any(|letter| is_piece(&letter)));
    let worded = inner.iter().filter(|row| {
        row.split(|letter: char| letter == ' ' || walls.contains(&letter)).any(is_readable)
    });
    // No banner is framed in digits, or in letters but for the widest.
    let may_be_banner = walls.iter().all(|&wall| wall == 'X' || !wall.is_ascii_alphanumeric());
    pieces.len() + usize::from(has_player) >= FEWEST_PIECES
        && 2 * closed.count() > inner.len()
        && !(may_be_banner && 2 * worded.count() >= filled.count())
}

/// Whether letters are as varied as those of a word or a year. Squares mostly repeat.
fn is_readable(word: &str) -> bool {
    const SHORTEST: usize = 3;
    let letters = || word.chars().filter(|letter| letter.is_alphanumeric());
    let kinds = letters().collect::<BTreeSet<_>>().len();
    let is_consonant =
        |letter: char| letter.is_ascii_alphabetic() && !"aeiouyAEIOUY".contains(letter);
    kinds >= SHORTEST && 5 * kinds > 3 * letters().count() && !letters().all(is_consonant)
}

/// As in `5X|X@$.X|5X`.
fn is_one_line_board(line: &str) -> bool {
    line.split('|').count() >= FEWEST_ROWS
        && ['@', '$'].iter().all(|&piece| squares(line).any(|letter| letter == piece))
        && !line.split(['|', ' ']).any(is_readable)
        && !line.contains(" | ")
}
