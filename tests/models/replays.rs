//! Moves, the rules, and stored solutions.

use gridreel::sokoban::{Direction, Moves, Replay, Square};
use gridreel::{ErrorKind, Result};

use crate::{assert_fault, level};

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
        ("7#|#..$$@#|7#", "L", "move 1 (left) pushes two boxes at once"),
        (CORRIDOR, "2l", "move 2 (left) walks into a wall"),
        (CORRIDOR, "3r", "move 3 (right) pushes a box into a wall"),
        ("1 4 jb#x", "r", "move 1 (right) pushes a box into a closed door"),
        ("1 3 jbx", "u", "move 1 (up) walks off the board"),
        ("1 3 xbj", "ll", "move 2 (left) pushes a box off the board"),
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
        ("1\n1r", "rrrrrrrrrrr"),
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
        ("5 1 urrdL", (1, 1), "nothing to repeat"),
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
        ("Reverse\n[rr]\nRR", None),
        ("Comment:\nRR\nComment-End:", None),
        ("Saved game\nlrR", None),
    ] {
        let level = level(&format!("{CORRIDOR}\n{notes}\n"));
        assert_eq!(level.stored_solution().map(|replay| replay.lurd()).as_deref(), lurd, "{notes}");
    }
}
