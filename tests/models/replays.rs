//! Moves, the rules, and stored solutions.

use gridreel::sokoban::{Direction, Moves, Replay, Square};
use gridreel::{ErrorKind, Result};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::{assert_fault, level, seeded};

const CORRIDOR: &str = "7#|#-@$-.#|7#";

fn play(board: &str, moves: &str) -> Result<Replay> {
    level(board).replay(&moves.parse()?)
}

#[test]
fn a_player_may_start_on_a_goal() {
    let replay = play("6#|#4-#|#+$--#|#4-#|6#", "URRDl").unwrap();
    assert_eq!(replay.level().goals(), [replay.level().player()]);
    assert_eq!((replay.lurd().as_str(), replay.is_solved()), ("urrdL", true));
}

#[test]
fn steps_tell_what_happened() {
    let replay = play("1 5 j#b.x", "rlrr").unwrap();
    let steps = replay.steps();
    let events: Vec<_> = steps.iter().map(|step| (step.opens_door(), step.pushes())).collect();
    assert_eq!(events, [(true, false), (false, false), (false, false), (false, true)]);
    assert_eq!(steps[1].direction(), Direction::Left);
    assert_eq!((steps[1].from(), steps[1].to()), (Square::new(0, 1), Square::new(0, 0)));
    assert!(!replay.is_solved());
}

#[test]
fn given_moves_go_on_past_the_win() {
    let replay = play("7#|#@$.--#|7#", "rr").unwrap();
    assert_eq!((replay.pushes(), replay.is_solved()), (2, false));
}

#[test]
fn an_illegal_move_is_refused_with_its_number_and_reason() {
    for (board, moves, message) in [
        ("7#|#..$$@#|7#", "L", "move 1 (left) pushes a box into another box at row 2, column 4"),
        (CORRIDOR, "2l", "move 2 (left) walks into a wall at row 2, column 1"),
        (CORRIDOR, "3r", "move 3 (right) pushes a box into a wall at row 2, column 7"),
        ("1 4 jb#x", "r", "move 1 (right) pushes the block into a closed door at row 1, column 3"),
        ("1 3 jbx", "u", "move 1 (up) walks off the board from row 1, column 1"),
        ("1 3 xbj", "ll", "move 2 (left) pushes the block off the board from row 1, column 1"),
    ] {
        let error = play(board, moves).unwrap_err();
        assert_eq!((error.kind(), error.message()), (ErrorKind::Input, message));
    }
}

#[test]
fn run_lengths_expand() {
    for (short, long) in [
        ("3r4U", "rrruuuu"),
        ("2(3(dr)R)", "drdrdrrdrdrdrr"),
        (" l u*\nr\td ", "lurd"),
        ("r1\n1r", "rrrrrrrrrrrr"),
        ("2rR", "rrr"),
        ("3 u", "uuu"),
        ("d\n2\nl", "dll"),
        ("0 0 -", ""),
        ("99999999999999999999999()", ""),
    ] {
        assert_eq!(short.parse::<Moves>().unwrap(), long.parse().unwrap());
    }
}

#[test]
fn bad_moves_are_placed() {
    for (text, place, cause) in [
        ("ur\nrx", (2, 2), "'x' is not a move"),
        ("[ru]ll", (1, 1), "reverse-mode"),
        ("r{ru}", (1, 2), "Multiban"),
        ("r2(u", (1, 3), "never closed"),
        ("3r2x\nuu", (1, 4), "'x' is not a move"),
        ("north", (1, 1), "'n' is not a move"),
        ("ru)", (1, 3), "has no ("),
        ("r3", (1, 2), "nothing to repeat"),
        ("6 1 urrdL", (1, 1), "nothing to repeat"),
        ("Passos: 6\nuurr\ndx\nTempo: 3 s", (3, 2), "'x' is not a move, after move 5"),
        ("r\nr\nx", (3, 1), "'x' is not a move"),
        ("Solution: rrU xyz ll", (1, 15), "'x' is not a move"),
        ("u → r → y", (1, 9), "'y' is not a move"),
        ("rr:uu", (1, 3), "':' is not a move"),
        ("BFS\nrrU\nGreedy\nurr", (4, 1), "lines 2 and 4 could each be the moves"),
        ("Path: rU\nSolution: Ur", (2, 11), "lines 1 and 2"),
        ("0r", (1, 1), "cannot be 0"),
    ] {
        assert_fault(&text.parse::<Moves>().unwrap_err(), place, cause);
    }
}

#[test]
fn the_first_stored_list_that_solves_is_taken() {
    for (notes, lurd) in [
        ("Solution\nrr", Some("RR")),
        ("lr2R", Some("lrRR")),
        ("Solution (4/2): lr\nRR", Some("lrRR")),
        ("\nBest Solution 4/2\n\n2(lr\n)2\nR\nFound on a Sunday", Some("lrlrRR")),
        ("Saved game\nR\n\nAna\nlrRRll\n\nBest\nRR", Some("lrRR")),
        ("Wrong\nRuR\nSolution\nl*rRR", Some("lrRR")),
        ("Author: Lulu\nRR", Some("RR")),
        ("Lulu\nlrRR", Some("lrRR")),
        ("Solution\nRl\nrR", Some("RlrR")),
        ("Lulu\nDull\nlrRR", Some("lrRR")),
        ("Solution\nRR\n2", Some("RR")),
        ("Rudy\nlrRR\nOld", Some("lrRR")),
        ("; 12\nRR", Some("RR")),
        ("Solution\n4\nl, r, R, R\nMoves: 4", Some("lrRR")),
        ("Aluno: RR", None),
        ("Reverse\n[rr]\nRR", None),
        ("Comment:\nRR\nComment-End:", None),
        ("Saved game\nlrR", None),
    ] {
        let level = level(&format!("{CORRIDOR}\n{notes}\n"));
        assert_eq!(level.stored_solution().map(|replay| replay.lurd()).as_deref(), lurd, "{notes}");
    }
}

#[test]
fn a_level_that_starts_solved_keeps_its_round_trip() {
    let level = level("7#|#5-#|#-@*2-#|#5-#|7#\nSolution\nRurrdLul");
    assert_eq!(level.stored_solution().unwrap().lurd(), "RurrdL");
}

#[test]
fn a_text_of_notes_alone_has_no_moves() {
    for text in ["Author: Rudd", "BFS\nNo solution found\nNodes: 12"] {
        assert!(text.parse::<Moves>().is_err(), "{text}");
    }
}

const NOTES: [&str; 22] = [
    "A*",
    "UCS",
    "DFS",
    "IDA*",
    "Result",
    "End",
    "-----",
    "0.42",
    "#@ $.#",
    "Moves: 17",
    "Steps: 4, Weight: 9, Node: 120, Time (ms): 0.42, Memory (MB): 1.5",
    "Runtime of bfs: 0.15 second.",
    "Solution found: True",
    "Author: Rudd",
    "Aluna: dudu",
    "Format = LURD",
    "Dull but quick",
    "Nós explorados: 1.234",
    "Solução encontrada em 12 movimentos",
    "Số bước: 12",
    "2026-03-01 12:30:05 search started",
    "$ python sokoban.py -l level.txt -m bfs",
];

/// The ways in which programs print `moves`.
fn printed(moves: &str) -> Vec<String> {
    let (count, letters) = (moves.len(), moves.chars().map(String::from).collect::<Vec<_>>());
    let wrapped: Vec<_> = letters.chunks(5).map(<[String]>::concat).collect();
    vec![
        moves.into(),
        wrapped.join("\n"),
        letters.join("\n"),
        letters.join(", "),
        letters.join(" -> "),
        format!("{count}\n{moves}\n{count}"),
        format!("{count} {}", letters.join(" ")),
        format!("{count} 0 {moves} unsolved"),
        format!("Solução: {}", wrapped.join("\n")),
        format!("Moves ({count}): {moves} (0.3 s)"),
        format!("path = ['{}']", letters.join("', '")),
        format!("Nodes: 7, Actions: \"{moves}\", Time: 2"),
        format!(r#"{{"case":1,"moves":{count},"solution":"{moves}","columns":8}}"#),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn moves_are_found_in_any_log(
        moves in "[lurdLURD]{1,30}",
        before in subsequence(&NOTES[..], 0..4),
        after in subsequence(&NOTES[..], 0..4),
        gap in select(&["\n", "\n\n", "\r\n"][..]),
    ) {
        let clean: Moves = moves.parse().unwrap();
        for form in printed(&moves) {
            let log = [&before[..], &[&form], &after].concat().join(gap);
            prop_assert_eq!(log.parse(), Ok(clean.clone()), "{}", log);
        }
    }

    #[test]
    fn one_wrong_key_among_the_moves_is_never_passed_over(
        start in "[lurdLURD]{3,12}",
        wrong in "[eftsxiEFTSXI]",
        end in "[lurdLURD]{2,12}",
        notes in subsequence(&NOTES[..], 0..4),
    ) {
        for form in [format!("{start}{wrong}{end}"), format!("{end}\n{start}{wrong}"), format!("Solution: {start} {wrong}{end}")] {
            let log = [&notes[..], &[&form], &notes].concat().join("\n");
            prop_assert!(log.parse::<Moves>().unwrap_err().message().contains("is not a move"), "{}", log);
        }
    }
}
