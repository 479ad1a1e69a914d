//! The lists of moves in a text: a solver's log, a student's answer, the notes after a board.

use std::ops::Range;

use super::line::{Label, Line, names_moves};

/// Lines of moves that follow one another.
pub(super) struct List {
    pub bytes: Range<usize>,
    /// What introduces it, on its first line or on the line before.
    pub label: Label,
}

/// `text` with blanks for what programs print between moves, and every byte in its place.
pub(super) fn without_separators(text: &str) -> String {
    const MARKS: [char; 4] = [',', ';', '\'', '"'];
    let unbracketed = |piece: &str| match piece.rsplit_once('[') {
        // Brackets around bare moves mean reverse mode.
        Some((before, items)) if items.contains(MARKS) => {
            format!("{before} {}", items.replace(']', " "))
        }
        _ => piece.to_owned(),
    };
    let text: String = text.split_inclusive(']').map(unbracketed).collect();
    text.replace(MARKS, " ").replace('\t', " ").replace("->", "  ").replace('→', "   ")
}

/// Any line but moves or numbers ends a list, and so does a blank one if `blank_ends`.
pub(super) fn lists(text: &str, blank_ends: bool) -> Vec<List> {
    let mut lists = Vec::<List>::new();
    // Whether the last list may go on; and else where numbers that would lead the next start.
    let (mut is_open, mut numbers) = (false, None);
    let (mut start, mut heading) = (0, "");
    for line in text.split_inclusive('\n') {
        match Line::of(line) {
            Line::Numbers => numbers = numbers.or(Some(start)),
            Line::Blank => (is_open, numbers) = (is_open && !blank_ends, None),
            Line::Note => (is_open, numbers, heading) = (false, None, line),
            Line::Moves(moves, label) => {
                let end = start + moves.end;
                match (lists.last_mut(), label) {
                    (Some(list), Label::None) if is_open => list.bytes.end = end,
                    (_, Label::None) => lists.push(List {
                        bytes: numbers.unwrap_or(start)..end,
                        label: if names_moves(heading) { Label::Moves } else { Label::None },
                    }),
                    _ => lists.push(List { bytes: start + moves.start..end, label }),
                }
                (is_open, numbers, heading) =
                    (label != Label::Other && moves.end == line.len(), None, "");
            }
        }
        start += line.len();
    }
    lists
}
