//! One wrong key in a classic board is blamed on its own square.

use gridreel::Error;
use gridreel::sokoban::{Solver, read};

use crate::{assert_fault, sketch};

const BOARDS: [&str; 2] = [
    "########\n#      #\n# @    #\n#   $  #\n#      #\n#    . #\n#      #\n########",
    "  #####\n###   #\n#.@$  #\n### $.#\n#.##$ #\n# # . ##\n#$ *$$.#\n#   .  #\n########",
];

/// The first fault of a board, in reading it or else in its pieces.
fn fault(text: &str) -> Option<Error> {
    let cases = read(text).unwrap();
    assert_eq!(cases.len(), 1, "{text}");
    cases[0].clone().and_then(|level| Solver::new().max_states(0).solve(&level)).err()
}

fn with_key(board: &str, offset: usize, key: char) -> (String, (usize, usize)) {
    let (before, after) = (&board[..offset], &board[offset + 1..]);
    let column = offset - before.rfind('\n').map_or(0, |end| end + 1);
    (format!("{before}{key}{after}"), (before.matches('\n').count() + 1, column + 1))
}

#[test]
fn a_missed_shift_is_placed() {
    for board in BOARDS {
        for (offset, square) in board.match_indices(['@', '#', '$', '*']) {
            let key = ['2', '3', '4', '8']["@#$*".find(square).unwrap()];
            let (text, place) = with_key(board, offset, key);
            match fault(&text) {
                Some(error) => assert_fault(&error, place, ""),
                // A count before a wall may only make that wall longer.
                None => assert_eq!(square, "#", "{text}"),
            }
        }
    }
    assert_fault(&fault("#####\n#@4.#\n#####").unwrap(), (2, 3), "may be $ typed without Shift");
}

#[test]
fn a_stray_letter_is_placed() {
    for board in BOARDS {
        for (offset, _) in board.match_indices(['#', '.', ' ']) {
            for key in ['x', 'p', 'b', 'é'] {
                let (text, place) = with_key(board, offset, key);
                assert_fault(&fault(&text).unwrap(), place, "");
            }
        }
    }
}

#[test]
fn counts_among_plain_rows_are_still_counts() {
    assert_eq!(sketch(&crate::level("########\n#@3-$.#\n8#")), "########|#@---$.#|########");
}
