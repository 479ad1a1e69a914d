//! Tells the rows of a classic board from the text around them.

use crate::input::without_heading_marks;
use crate::sokoban::run_length::{Fault, RunLength};

/// The fewest rows that can enclose anything.
pub(super) const FEWEST_ROWS: usize = 3;

pub(super) const fn is_floor(symbol: u8) -> bool {
    matches!(symbol, b' ' | b'-' | b'_')
}

pub(super) const fn is_player(symbol: u8) -> bool {
    matches!(symbol, b'@' | b'p' | b'+' | b'P')
}

pub(super) const fn is_box(symbol: u8) -> bool {
    matches!(symbol, b'$' | b'b' | b'*' | b'B')
}

pub(super) const fn is_goal(symbol: u8) -> bool {
    matches!(symbol, b'.' | b'*' | b'B' | b'+' | b'P')
}

pub(super) const fn is_piece(symbol: u8) -> bool {
    is_player(symbol) || is_box(symbol) || is_goal(symbol)
}

/// Whether a byte stands for a square.
pub(super) const fn is_square(symbol: u8) -> bool {
    symbol == b'#' || is_floor(symbol) || is_piece(symbol)
}

/// Whether a byte belongs to the run-length form.
pub(super) const fn is_run_length(symbol: u8) -> bool {
    matches!(symbol, b'0'..=b'9' | b'(' | b')' | b'|')
}

/// Whether a trimmed line is a row of a board, even a mistyped one: taking that for text
/// would cut the board in two and hide the mistake.
pub(super) fn is_row(line: &str) -> bool {
    if line.is_empty() || line.starts_with(';') {
        return false;
    }
    // Longer than any board on one line: not worth a close look, which costs several passes.
    const LONGEST: usize = 1 << 20;
    if line.len() > LONGEST {
        return line.contains('#');
    }
    let (mut walls, mut others, mut counts, mut strangers) = (0, 0, 0, 0);
    for byte in line.bytes() {
        match byte {
            b'#' => walls += 1,
            b':' if walls == 0 => return false,
            // Blanks, and bytes that continue a UTF-8 character.
            b' ' | b'\t' | 0x80..=0xbf => {}
            _ if is_square(byte) => others += 1,
            _ if is_run_length(byte) => counts += 1,
            _ => strangers += 1,
        }
    }
    // A title such as `#1.` is sound run-length, but does not end as a row does.
    let is_numbered = matches!(line.as_bytes(), [b'#', b'0'..=b'9', ..]);
    if is_numbered && walls == 1 && !line.contains('|') && !line.ends_with(['*', 'B', '-', '_']) {
        return false;
    }
    let has_sound_counts = || RunLength::new(line, |_| false).err().is_none_or(Fault::is_limit);
    if strangers > 0 || (counts > 0 && !has_sound_counts()) {
        let foreign = strangers + if line.contains('|') { 0 } else { counts };
        return walls >= 2 && foreign < walls + others && !is_heading(line);
    }
    // Without walls, a row is empty or has boxes on goals at both ends.
    let mut pieces = line.bytes().filter(|&byte| is_piece(byte));
    let is_fenced = matches!(
        (pieces.next(), pieces.next_back()),
        (None, _) | (Some(b'*'), None | Some(b'*')) | (Some(b'B'), Some(b'B'))
    );
    // In a title such as "- 4 -" the number stands apart; a count touches some square.
    let stands_apart = || {
        line.split(' ')
            .skip(1)
            .any(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()))
    };
    let is_number = counts > 0 && (!line.ends_with(['-', '_', '*', '|']) || stands_apart());
    walls > 0 || (is_fenced && !is_number)
}

/// Whether a trimmed line that is no row might be a badly damaged one.
pub(super) fn resembles_row(line: &str) -> bool {
    line.trim_start_matches(['-', '_']).starts_with('#') && !is_heading(line)
}

/// Whether a trimmed line would be a row, but for one character.
pub(super) fn is_one_off(line: &str) -> bool {
    let strangers = line.chars().filter(|letter| !u8::try_from(*letter).is_ok_and(is_square));
    line.contains('#') && line.len() >= FEWEST_ROWS && strangers.count() == 1
}

fn is_heading(line: &str) -> bool {
    without_heading_marks(line).len() < line.len()
}

/// Whether a trimmed line is a row with a symbol that judge maps lack.
pub(super) fn holds_classic_piece(line: &str) -> bool {
    let is_classic = |byte| byte == b'$' || is_player(byte);
    line.bytes().any(is_classic)
        && line.bytes().all(|byte| is_square(byte) || is_run_length(byte))
        && is_row(line)
}
