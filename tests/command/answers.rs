//! What is printed, and the exit codes.

use serde_json::json;

use crate::sandbox::{Sandbox, package};

const TWO_BOXES: &str = "7#|#2-.2-#|#-$-$-#|#2-@-.#|7#";

#[test]
fn the_judges_files_get_their_answers_exactly() {
    for name in ["cat-small", "cat-large", "cat-beyond"] {
        let read = |extension: &str| {
            std::fs::read(package().join(format!("tests/cases/cat/{name}.{extension}"))).unwrap()
        };
        let run = Sandbox::new().feed("sokoban", read("in")).succeeds();
        assert!(run.bytes == read("out") && run.err.is_empty(), "{name}");
    }
}

#[test]
fn each_kind_of_answer_has_its_line() {
    let sandbox = Sandbox::new();
    let lines = [
        ("peano 1", "", " _\n| | |\n| |_|\n"),
        ("peano --cells 2×2 --format csv", "", "index,x,y\n0,0,0\n1,0,1\n2,1,1\n3,1,0\n"),
        ("transform", "1 @ @ 1 @ -", "1\n7\n"),
        ("sokoban", "1 5 j#b.x 1 4 jb#x", "1 3\n-1\n"),
        ("sokoban --moves r", "1 5 j#b.x", "1 1 unsolved\n"),
        ("sokoban", "6#|#4-#|#+$--#|6#", "5 1 urrdL\n"),
        ("sokoban --moves 'U 2R D L'", "6#|#4-#|#+$--#|#4-#|6#", "5 1 urrdL\n"),
        ("sokoban", "4#|#@*#|4#", "0 0 -\n"),
        ("sokoban --moves rl", "6#|#@-$.#|6#", "2 0 rl unsolved\n"),
        (
            "sokoban examples/levels.sok --list --case 1-2",
            "",
            "1\tFirst Delivery\t8x7\tsolution\n2\tCrossroads\t9x8\t-\n",
        ),
    ];
    for (arguments, input, expected) in lines {
        assert_eq!(sandbox.feed(arguments, input).out, expected, "{arguments}");
    }
    assert_eq!(sandbox.run("peano 2 1,5 1").out, sandbox.run("peano 2 3 2").succeeds().out);
}

#[test]
fn a_stored_solution_is_used_unless_a_search_is_asked_for() {
    let level = "6#|#@-$.#|6#\n\nSolution\nrlrR\n";
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.feed("sokoban", level).out, "4 1 rlrR\n");
    assert_eq!(sandbox.feed("sokoban --optimize moves", level).out, "2 1 rR\n");
}

#[test]
fn one_bad_case_keeps_its_line_and_the_lowest_code_wins() {
    let sandbox = Sandbox::new();
    let run = sandbox
        .feed("sokoban -o answers.txt", "1 3\njbx\n1 3\njqx\n1 3\njbx\n")
        .fails(1, "case 2: standard input: line 4, column 2");
    assert_eq!(
        (run.out.as_str(), sandbox.read("answers.txt")),
        ("0 1\nerror\n0 1\n", run.bytes.clone())
    );
    assert_eq!(
        sandbox.feed("sokoban --max-states 1", TWO_BOXES).fails(3, "--optimize none").out,
        "?\n"
    );
    let both = format!("{TWO_BOXES}\n\n7#|#@$-$.#|7#");
    assert_eq!(
        sandbox.feed("sokoban --max-states 1", both).fails(1, "2 boxes, 1 goal").out,
        "?\nerror\n"
    );
    assert_eq!(
        sandbox.feed("sokoban --moves L -o a.gif", "7#|#..$$@#|7#").fails(1, "move 1").out,
        ""
    );
    sandbox.feed("transform", " \n").fails(1, "no case");
    sandbox
        .write("examples/none", "\n")
        .feed("sokoban --moves @examples/none", "1 3 jbx")
        .fails(1, "no move");
    assert_eq!(sandbox.feed("sokoban --moves ''", "1 3 jbx").succeeds().out, "0 0 unsolved\n");
    sandbox.run("transform missing.in").fails(1, "cannot read missing.in");
    assert_eq!(sandbox.files(), ["answers.txt"]);
}

#[test]
fn step_0_draws_the_puzzle_without_a_search_or_an_answer() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.feed("sokoban --step 0 -o a.png", "7#|#@$-$.#|7#").succeeds().out, "");
    sandbox.run("sokoban examples/warehouse.in --step 30 -o b.png").succeeds();
    sandbox.run("sokoban examples/warehouse.in --step last -o c.png").succeeds();
    sandbox.run("sokoban examples/warehouse.in --step 31 -o d.png").fails(2, "the last is 30");
    assert!(sandbox.read("b.png") == sandbox.read("c.png"));
    assert_eq!(sandbox.files(), ["a.png", "b.png", "c.png"]);
}

#[test]
fn the_answer_accompanies_a_file_but_not_a_picture_on_standard_output() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("transform examples/transform.in -o a.png").out, "1\n");
    assert_eq!(sandbox.run("transform examples/transform.in -o a.png -q").out, "");
    assert_eq!(sandbox.run("peano 1 -o b.txt").out, "");
    for arguments in ["--format png", "--format PNG -o -"] {
        assert!(
            sandbox.run(&format!("transform examples/transform.in {arguments}")).bytes
                == sandbox.read("a.png")
        );
    }
}

#[test]
fn json_has_the_fields_that_apply_and_no_others() {
    let sandbox = Sandbox::new();
    let tie = sandbox.feed("transform --json -q", "3 @@@ --- @@@ @@@ --- @@@").json();
    assert_eq!(
        tie,
        [json!({"case": 1, "answer": "2", "matches": [2, 4, 5, 6], "columns": 3, "rows": 3})]
    );
    let cat = sandbox
        .feed("sokoban --json --bare --tile 10 --duration 1 --fps 4 -o a.gif", "1 5 j#b.x")
        .json();
    let alt = "An animated replay of a map of 5 × 1 squares with a cat, a block, a target and 1 door: solved in 3 moves, with 1 door opened.";
    let expected = json!({
        "case": 1, "answer": "1 3", "status": "solved", "doors": 1, "moves": 3, "pushes": 2, "solution": "rRR",
        "columns": 5, "rows": 1, "output": "a.gif", "width": 50, "height": 10, "frames": 4, "alt": alt,
    });
    assert_eq!(cat, [expected]);
    let mixed = sandbox.feed("sokoban --json", "1 4\njb#x\n1 3\njb?").json();
    assert_eq!(
        (&mixed[0]["status"], &mixed[1]["status"], &mixed[1]["case"]),
        (&json!("unsolvable"), &json!("error"), &json!(2))
    );
    assert!(mixed[1]["error"].as_str().unwrap().contains("line 4, column 3"));
}

#[test]
fn json_has_the_warnings_that_a_terminal_gets() {
    let sandbox = Sandbox::new();
    for (arguments, input) in
        [("peano 1 --size 60 --bare --fps 99 -o a.gif", ""), ("sokoban --max-states 1", TWO_BOXES)]
    {
        let run = sandbox.feed(&format!("{arguments} --json"), input);
        let said: Vec<_> = run.err.lines().map(|line| &line["warning: ".len()..]).collect();
        assert!(said.len() == 1 && run.json()[0]["warnings"] == json!(said), "{run:?}");
    }
}

#[test]
fn a_dry_run_gives_only_what_the_real_one_will() {
    let manifest = r#"{"command": "sokoban", "input": "examples/warehouse.in", "output": "a.gif", "size": 200}
        {"command": "sokoban", "input": "examples/warehouse.in", "output": "b.png", "size": "200x99"}
        {"command": "sokoban", "input": "examples/warehouse.in", "output": "c.png", "step": 0}
        {"command": "sokoban", "input": "examples/warehouse.in", "output": "d.gif", "moves": "r"}"#;
    let sandbox = Sandbox::new();
    let dry = sandbox.feed("batch --json --dry-run", manifest).succeeds().json();
    let real = sandbox.feed("batch --json", manifest).succeeds().json();
    for (dry, real) in dry.iter().zip(&real) {
        assert!(
            dry.as_object().unwrap().iter().all(|(field, value)| real[field] == *value),
            "{dry}"
        );
    }
    assert!(dry[1]["height"] == 99 && dry[2..] == real[2..]);
}

#[test]
fn a_stored_solution_that_fails_gets_a_warning_with_its_move_and_reason() {
    let sandbox = Sandbox::new();
    for (notes, warning) in [
        ("Solução: ru", "move 2 (up) walks into a wall"),
        ("Solution\nrlrl\nrlxR", "'x' is not a move, after move 6"),
        ("rlrlrlrlr", "it ends unsolved, after move 9"),
        ("Solution: ru\n\nSolution: rR", ""),
        ("Lulu\n\nR2D2\n\nHurdle", ""),
    ] {
        let level = format!("6#|#@-$.#|6#\n{notes}");
        let run = sandbox.feed("sokoban", &level).succeeds();
        assert!(run.out == "2 1 rR\n" && run.err.contains(warning), "{run:?}");
        assert_eq!(run.err.is_empty(), warning.is_empty(), "{run:?}");
        assert_eq!(sandbox.feed("sokoban --optimize moves", &level).err, "");
    }
}
