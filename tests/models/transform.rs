//! Transformations.

use gridreel::transform::{Puzzle, Symmetry, read};

use crate::{assert_fault, file};

fn answer(text: &str) -> u8 {
    text.parse::<Puzzle>().unwrap().answer()
}

#[test]
fn known_answers_are_reproduced() {
    let sample = answer(&file("examples/transform.in"));
    assert_eq!(sample.to_string(), file("tests/cases/transform/transform.out").trim());
    let (mut all, mut expected) = (String::new(), Vec::new());
    for line in file("tests/cases/transform/cases.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        all += case["input"].as_str().unwrap();
        expected.push(case["answer"].as_u64().unwrap() as u8);
    }
    let puzzles = read(&all).unwrap().into_iter();
    assert_eq!(puzzles.map(|puzzle| puzzle.unwrap().answer()).collect::<Vec<_>>(), expected);
}

#[test]
fn the_smallest_number_wins_over_unchanged() {
    let mut counts = [0; 7];
    for bits in 0..512 {
        let cells = format!("{bits:09b}").replace('0', "-").replace('1', "@");
        let rows = format!("{} {} {}", &cells[..3], &cells[3..6], &cells[6..]);
        counts[usize::from(answer(&format!("3 {rows} {rows}"))) - 1] += 1;
    }
    assert_eq!(counts, [8, 24, 0, 48, 144, 288, 0]);
}

#[test]
fn a_transpose_is_the_mirror_and_then_three_quarter_turns() {
    let puzzle: Puzzle = "3  @@- --- ---  @-- @-- ---".parse().unwrap();
    assert_eq!(puzzle.matches(), [Symmetry::MirrorTurn270]);
    let mirror_and_turns = [
        (false, 1),
        (false, 2),
        (false, 3),
        (true, 0),
        (true, 1),
        (true, 2),
        (true, 3),
        (false, 0),
    ];
    for (symmetry, (mirrors, turns)) in Symmetry::ALL.into_iter().zip(mirror_and_turns) {
        let mut pattern = puzzle.before().clone();
        if mirrors {
            pattern = pattern.transformed(Symmetry::Mirror);
        }
        for _ in 0..turns {
            pattern = pattern.transformed(Symmetry::Turn90);
        }
        assert_eq!(pattern, puzzle.before().transformed(symmetry));
    }
}

#[test]
fn cells_beyond_a_pattern_are_blank() {
    let puzzle: Puzzle = "2 @@ @@ @@ @@".parse().unwrap();
    assert_eq!(puzzle.matches(), Symmetry::ALL);
    assert!(!puzzle.before().is_inked(0, 2) && !puzzle.before().is_inked(usize::MAX, 0));
}

#[test]
fn a_bad_case_is_placed_and_the_next_is_read() {
    for (bad, place, cause) in [
        ("2\n@-\n-x\n@-\n--", (3, 2), "unexpected 'x'"),
        ("2\n10\n00\n01\n00", (1, 1), "another number"),
        ("2\n@-\n--\n@…\n--", (4, 2), "unexpected '…'"),
        ("2\n@, -\n-, x\n@, -\n-, -", (3, 4), "unexpected 'x'"),
        ("3\n@ - -\n- -\n- - -", (3, 1), "2 cells"),
        ("3\n@-- @--\n--- -?-\n--- ---", (3, 6), "unexpected '?'"),
        ("3\n@-- @--\n--- ---\n---", (1, 1), "has 5 rows"),
        ("2\n@@ --\n-@ -@", (1, 1), "ambiguous"),
        ("2\n@-\n---\n@-\n--", (3, 1), "3 cells"),
        ("2\n@-\n--\n@-", (1, 1), "has 3 rows"),
        ("1\n@\n-\n@", (4, 1), "after the 2 rows"),
        ("2 XO OO OX OO", (1, 3), "unexpected 'X'"),
        ("2×3\n@--\n---", (1, 1), "not a square"),
        ("0 @", (1, 1), "at least 1"),
        ("@\n-", (1, 1), "expected a size"),
    ] {
        let cases = read(&format!("{bad}\n1\n@\n-\n")).unwrap();
        assert_eq!(cases.len(), 2, "{bad}");
        assert_fault(cases[0].as_ref().unwrap_err(), place, cause);
        assert_eq!(cases[1].as_ref().unwrap().answer(), 7);
    }
}

#[test]
fn a_text_without_a_case_is_an_error() {
    for text in ["", "\n \n", "Only a title"] {
        assert!(read(text).unwrap_err().message().contains("no case"));
    }
}
