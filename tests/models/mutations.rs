//! Damaged input never panics, and whatever is still read holds together.

use gridreel::sokoban::{self, InputFormat, Level, Moves, Outcome, Solver, Tile};
use gridreel::{Error, read_text, transform};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::saved_forms::{COLLECTION, MAPS, MOVES, PUZZLES, SLC};
use crate::seeded;

const SPLINTERS: [&str; 32] = [
    "\n",
    "\n\n",
    "\r",
    " ",
    "\t",
    "#",
    "@",
    "$",
    ".",
    "*",
    "-",
    "j",
    "x",
    "0",
    "7",
    "(",
    ")",
    "|",
    "×",
    "é",
    "\u{a0}",
    "\u{feff}",
    "<",
    ">",
    "&",
    "```",
    ";",
    "Title:",
    "Comment:",
    "</Level>",
    "<L>",
    "18446744073709551616",
];

/// A sample with a few stretches replaced, copied from elsewhere in it, or cut out.
fn mutated(sample: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let stretch = (any::<Index>(), 0..20_usize).prop_map(move |(start, length)| {
        sample.bytes().skip(start.index(sample.len())).take(length).collect()
    });
    let insert = prop_oneof![
        4 => select(&SPLINTERS[..]).prop_map(|text| text.as_bytes().to_vec()),
        2 => stretch,
        1 => prop::collection::vec(any::<u8>(), 0..2),
    ];
    prop::collection::vec((any::<Index>(), 0..3_usize, insert), 1..5).prop_map(move |edits| {
        let mut bytes = sample.as_bytes().to_vec();
        for (place, cut, insert) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + cut), insert);
        }
        bytes
    })
}

fn check_error(error: &Error, text: &str) {
    let place = error.position().expect("a bad case has a place");
    assert!((1..=text.split(['\n', '\r']).count()).contains(&place.line()), "{error}");
    assert!(!error.to_string().contains('\n'), "{error}");
}

fn check_level(level: &Level) {
    assert_eq!(level.tile(level.player()), Tile::Floor);
    for piece in level.boxes().iter().chain(level.goals()) {
        assert!(piece.row() < level.rows() && piece.column() < level.columns());
        assert_ne!(level.tile(*piece), Tile::Wall);
    }
    let stored = level.stored_solution();
    match Solver::new().max_states(200).solve(level) {
        Ok(Outcome::Solved(replay)) => assert!(replay.is_solved()),
        Ok(Outcome::Unsolvable) => assert!(stored.is_none()),
        Ok(_) => {}
        Err(_) => assert_ne!(level.boxes().len(), level.goals().len()),
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn puzzles(bytes in mutated(PUZZLES)) {
        let text = read_text(&bytes[..]).unwrap_or_default();
        for case in transform::read(&text).unwrap_or_default() {
            match case {
                Ok(puzzle) => prop_assert_eq!(puzzle.before().size(), puzzle.after().size()),
                Err(error) => check_error(&error, &text),
            }
        }
    }

    #[test]
    fn levels(bytes in prop_oneof![mutated(MAPS), mutated(COLLECTION), mutated(SLC)]) {
        let text = read_text(&bytes[..]).unwrap_or_default();
        let forced = [InputFormat::Judge, InputFormat::Classic].map(|format| sokoban::read_as(&text, format));
        let lettered = ["wall=#,wall=7,floor=0,box=é,goal= ", "wall=<,player=j,floor=;"]
            .map(|symbols| sokoban::read_with(&text, &symbols.parse().unwrap()));
        for case in forced.into_iter().chain(lettered).chain([sokoban::read(&text)]).flatten().flatten() {
            match case {
                Ok(level) => check_level(&level),
                Err(error) => check_error(&error, &text),
            }
        }
    }

    #[test]
    fn moves(bytes in mutated(MOVES)) {
        let room = crate::level("13#|4(#11-#|)#3-@7-#|4(#11-#|)13#");
        if let Ok(moves) = String::from_utf8_lossy(&bytes).parse::<Moves>()
            && let Ok(replay) = room.replay(&moves)
        {
            prop_assert_eq!(replay.lurd().parse(), Ok(moves));
        }
    }

    #[test]
    fn encodings(mark in select(vec![&b""[..], b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]),
                 bytes in prop_oneof![mutated(COLLECTION), mutated("1\0 \0@\0\r\0\n\0-\0")]) {
        if let Ok(text) = read_text(&[mark, &bytes].concat()[..]) {
            prop_assert!(!text.contains(['\r', '\0']));
        }
    }
}
