//! Finds the lists of moves in the text after a board.

use super::words::{Gap, is_word, words};
use crate::error::Result;
use crate::limits;
use crate::sokoban::{Direction, Moves};

/// The moves on a line of their own or after `Solution:`, and whether they were after that.
pub(super) fn moves_on(line: &str) -> Option<(&str, bool)> {
    let is_solution = |key: &str| {
        let mut stems = key.as_bytes().windows(4);
        stems.any(|stem| [b"solu", b"move", b"lurd"].iter().any(|s| stem.eq_ignore_ascii_case(*s)))
    };
    let (text, is_headed) = match words(line).rsplit_once(':') {
        Some((key, value)) if is_solution(key) => (value.trim_ascii(), true),
        _ => (words(line), false),
    };
    // Lists with brackets are taken whole, so that no part of one passes for a list.
    let is_moves = text.bytes().all(|byte| Moves::is_notation(byte) || b"[]{}".contains(&byte))
        && (text.bytes().any(|byte| Direction::of_letter(byte).is_some())
            || text.starts_with([')', '[', ']']));
    is_moves.then_some((text, is_headed))
}

/// Every list of moves in a gap. A list runs on until a line of anything else.
pub(super) fn move_lists(gap: Gap, total_moves: &mut u64) -> Result<Vec<String>> {
    let mut lists = Vec::new();
    let mut lines = gap.iter().map(|line| moves_on(line)).peekable();
    while let Some(line) = lines.next() {
        let Some((start, _)) = line else { continue };
        let mut parts = vec![start];
        while let Some(Some((more, _))) = lines.next_if(|line| matches!(line, Some((_, false)))) {
            parts.push(more);
        }
        // First lines such as "Lulu" may be the list's name or its start, so both are kept.
        let names = parts.iter().take_while(|part| is_word(part)).count();
        let unnamed = (1..parts.len()).contains(&names).then(|| parts[names..].concat());
        for list in [parts.concat()].into_iter().chain(unnamed) {
            if let Ok(runs) = Moves::measure(&list)
                && runs.length <= limits::MOVES.most
            {
                *total_moves += runs.length;
                limits::TOTAL_MOVES.check(*total_moves)?;
                lists.push(list);
            }
        }
    }
    Ok(lists)
}
