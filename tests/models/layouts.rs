//! Judge input as people lay it out.

use gridreel::{sokoban, transform};
use proptest::prelude::*;
use proptest::sample::select;

use crate::{assert_fault, level, seeded};

fn spaced(row: &str, separator: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(separator)
}

fn patterns() -> impl Strategy<Value = Vec<String>> {
    (1..7usize).prop_flat_map(|size| {
        let row = prop::string::string_regex(&format!("[@-]{{{size}}}")).unwrap();
        prop::collection::vec(row, 2 * size)
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_layout_gives_the_clean_patterns(
        cases in prop::collection::vec(patterns(), 1..4),
        separator in select(&["", " ", ",", "; ", "\t", "\",\""][..]),
        between in select(&["\n", "     ", " | ", " -> ", " → "][..]),
        dash in select(&[("-", "-"), ("-", "–"), ("-", "−"), ("-", "—"), ("--", "—"), ("--", "–")][..]),
        has_count: bool,
    ) {
        let laid_out = |rows: &Vec<String>| {
            let rows: Vec<_> = rows.iter().map(|row| spaced(row, separator).replace(dash.0, dash.1)).collect();
            let (before, after) = rows.split_at(rows.len() / 2);
            let lines: Vec<_> = before.iter().zip(after).map(|(a, b)| format!("{a}{between}{b}")).collect();
            format!("{}{separator}\n{}\n", before.len(), if between == "\n" { &rows } else { &lines }.join("\n"))
        };
        let count = if has_count { format!("{}\n", cases.len()) } else { String::new() };
        let text = count + &cases.iter().map(laid_out).collect::<String>();
        let clean = cases.iter().map(|rows| format!("{} {}", rows.len() / 2, rows.join(" ")).parse());
        prop_assert_eq!(transform::read(&text), Ok(clean.collect()), "{}", text);
    }
}

#[test]
fn one_blank_between_two_patterns_puts_them_side_by_side_unless_it_could_be_a_line_each() {
    let read = |text: &str| text.parse::<transform::Puzzle>().unwrap();
    let clean = read("3 @@- --- --@ --@ --@ @--");
    assert_eq!(read("3\n@@- --@\n--- --@\n--@ @--"), clean);
    assert_eq!(read("3\n@@- --- --@\n--@ --@ @--"), clean);
    assert_eq!(read("2\n@- --\n-- -@"), read("2 @- -- -- -@"));
}

#[test]
fn every_layout_gives_the_clean_map() {
    let squares = |text: &str| {
        let map = level(text);
        (map.rows(), map.columns(), map.player(), map.boxes().to_vec(), map.goals().to_vec())
    };
    for text in [
        "2;5;;;\n*;j;b;#;x\n;;;;\n.;.;.;.;.",
        "\"2\",\"5\"\n\"*\",\"j\",\"b\",\"#\",\"x\"\n.,.,.,.,.",
        "2\t5\n*\tj\tb\t#\tx\n.\t.\t.\t.\t.",
        "1\n2, 5\n*jb#x\n…..",
        "; 7\n2 5\n*jb#x\n.....",
    ] {
        assert_eq!(squares(text), squares("2 5 *jb#x ....."), "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    for (text, place, cause) in [
        ("2\n1 @-\n2 --\n3 @-\n4 --", (1, 1), "numbered"),
        ("1 2\n2 @-\n3 --\n4 @-\n5 --", (1, 1), "numbered"),
        ("2\n1: @-\n2: --\n3: @-\n4: --", (1, 1), "numbered"),
        ("1\n@\n-\nOutput:\n7", (5, 1), "answer"),
        ("1\n@\n-\n7\n1\n@\n@", (4, 1), "answer"),
        ("3\n1\n@\n-\n1\n@\n@", (1, 1), "does not count the 2 cases"),
    ] {
        let error = transform::read(text).unwrap().into_iter().find_map(Result::err);
        assert_fault(&error.unwrap(), place, cause);
    }
    for (text, place, cause) in [
        ("*x.\n#bj\n...", (1, 1), "expected a size"),
        ("2 3\njbx\n...\n\n0 1", (5, 1), "answer"),
        ("3 3\n1 jbx\n2 ...\n3 ...", (1, 1), "numbered"),
        ("2 3\nj b x\n. j .", (3, 3), "second cat"),
    ] {
        let error = sokoban::read(text).unwrap().into_iter().find_map(Result::err);
        assert_fault(&error.unwrap(), place, cause);
    }
    let digits = "2\n1 0\n0 0\n0 1\n0 0".parse::<transform::Puzzle>().unwrap_err();
    assert!(digits.hint().unwrap().contains("@ and -"));
}
