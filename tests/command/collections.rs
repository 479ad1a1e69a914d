//! `-o x.sok`, and the solver that takes over when the exact search gives up.

use gridreel::sokoban::{self, Level};

use crate::sandbox::{Sandbox, package};

const NOTED: &str = "\
; A header.

; One
#####
#@$.#
#####
Author: Ana
An easy start.
Comment:
#@$.#
lurdlurdlurd
Comment-End:

; Two
Author: Rui
######
#@-$.#
######
Solution
rlrR
Moves: 4

; Three
#####
#@.$#
#####
";

const SOLVED: &str = "\
#####
#@$.#
#####
Title: One
Author: Ana
Comment:
An easy start.
#@$.#
lurdlurdlurd
Comment-End:
Solution
R

######
#@ $.#
######
Title: Two
Author: Rui
Solution
rlrR

#####
#@.$#
#####
Title: Three

";

fn text(sandbox: &Sandbox, name: &str) -> String {
    String::from_utf8(sandbox.read(name)).unwrap()
}

#[test]
fn a_collection_keeps_titles_notes_and_solutions() {
    let sandbox = Sandbox::new();
    let run = sandbox.write("in.txt", NOTED).run("sokoban in.txt -o a.sok").succeeds();
    assert_eq!((&*run.out, &*text(&sandbox, "a.sok")), ("1 1 R\n4 1 rlrR\n-1\n", SOLVED));
    assert_eq!(sandbox.run("sokoban a.sok --format sok").succeeds().out, SOLVED);
}

#[test]
fn a_written_collection_needs_no_search() {
    let sandbox = Sandbox::new();
    let first = sandbox.run("sokoban examples/levels.sok --optimize none -o a.sok").succeeds();
    assert_eq!(first.err, "");
    assert_eq!(sandbox.run("sokoban a.sok --max-states 1").succeeds().out, first.out);
}

#[test]
fn a_solution_is_replaced_only_by_a_solution() {
    let sandbox = Sandbox::new();
    sandbox.write("in.txt", NOTED);
    let written =
        |options: &str| sandbox.run(&format!("sokoban in.txt --case 2 --format sok {options}"));
    assert!(written("--optimize moves").succeeds().out.ends_with("\nrR\n\n"));
    assert!(written("--moves rlrlrR").succeeds().out.ends_with("\nrlrlrR\n\n"));
    for (options, code, warning) in
        [("--moves r", 0, "do not solve"), ("--optimize moves --max-states 1", 3, "gave up")]
    {
        let run = written(options);
        assert!(run.out.ends_with("\nrlrR\n\n") && run.err.contains(warning), "{}", run.err);
        assert_eq!(run.code, Some(code));
    }
}

#[test]
fn a_bad_level_leaves_nothing_in_a_collection() {
    let sandbox = Sandbox::new();
    sandbox.write("in.txt", "#####\n#@$@#\n#####\n\n#####\n#@$.#\n#####\n");
    sandbox.run("sokoban in.txt -o a.sok").fails(1, "second player");
    assert_eq!(text(&sandbox, "a.sok"), "#####\n#@$.#\n#####\nSolution\nR\n\n");
}

#[test]
fn only_classic_levels_make_a_collection() {
    let sandbox = Sandbox::new();
    sandbox.run("peano 1 -o a.sok").fails(2, "classic levels");
    sandbox.run("sokoban examples/warehouse.in -o a.sok").fails(2, "classic levels");
    sandbox.run("sokoban examples/levels.sok --list -o a.sok").fails(2, "--list");
    assert!(!sandbox.path("a.sok").exists());
    sandbox.run("sokoban examples/warehouse.in -o a.sok --format txt").succeeds();
    assert_eq!(text(&sandbox, "a.sok"), "2 30\n");
}

/// The exact search takes half a minute to give up, so the folder of kept searches says that it has.
#[test]
fn only_a_replay_or_a_collection_settles_for_any_solution() {
    let sandbox = Sandbox::new();
    let run = |keys: &str| {
        let job = format!(r#"{{"command": "sokoban", "input-text": "6#|#@-$.#|6#"{keys}}}"#);
        sandbox.feed("batch --json --figure kept", job)
    };
    run("").succeeds();
    run(r#", "optimize": "pushes""#).succeeds();
    for kept in sandbox.files() {
        sandbox.write(kept, "?");
    }
    for output in ["a.svg", "a.sok"] {
        let settled = run(&format!(r#", "output": "{output}""#)).succeeds();
        let record = &settled.json()[0];
        assert_eq!((&record["answer"], &record["optimal"]), (&"2 1 rR".into(), &false.into()));
        assert!(settled.err.contains("may not be the best"), "{}", settled.err);
    }
    for exact in [
        "",
        r#", "output": "a.svg", "optimize": "pushes""#,
        r#", "output": "a.svg", "view": "compare", "moves": "rr""#,
        r#", "output": "a.svg", "exam": 1, "key": true"#,
    ] {
        run(exact).fails(3, "gave up");
    }
    let named = run(r#", "output": "a.svg", "optimize": "none""#).succeeds();
    assert!(named.err.is_empty() && named.json()[0]["optimal"].is_null());
}

fn published(name: &str) -> std::path::PathBuf {
    let folder = std::env::var_os("GRIDREEL_LEVELS").expect("GRIDREEL_LEVELS names the folder");
    package().join(folder).join(name)
}

#[test]
#[ignore = "needs GRIDREEL_LEVELS"]
fn published_collections_read_back_the_same() {
    let levels = |bytes: &[u8]| {
        let levels = sokoban::read(&gridreel::read_text(bytes).unwrap()).unwrap();
        let parts = |level: Level| {
            let squares = (0..level.rows() * level.columns()).map(|at| {
                level.tile(sokoban::Square::new(at / level.columns(), at % level.columns()))
            });
            let pieces = [level.boxes(), level.goals(), &[level.player()]].concat();
            (level.title().map(str::to_owned), squares.collect::<Vec<_>>(), pieces)
        };
        levels.into_iter().map(|level| parts(level.unwrap())).collect::<Vec<_>>()
    };
    for name in [
        "Microban_II.txt",
        "XSokoban_90.xsb",
        "YASGen.sok",
        "boxoban_hard_003.txt",
        "sasquatch.slc",
    ] {
        let (sandbox, original) = (Sandbox::new(), std::fs::read(published(name)).unwrap());
        sandbox.write("in", &original).run("sokoban in --max-states 1 -o a.sok");
        sandbox.run("sokoban a.sok --max-states 1 -o b.sok");
        assert_eq!(levels(&sandbox.read("a.sok")), levels(&original), "{name}");
        assert_eq!(text(&sandbox, "a.sok"), text(&sandbox, "b.sok"), "{name}");
    }
}

#[test]
#[ignore = "needs GRIDREEL_LEVELS"]
fn a_level_too_large_for_the_exact_search_is_still_drawn() {
    let sandbox = Sandbox::new();
    sandbox.write("in", std::fs::read(published("XSokoban_90.xsb")).unwrap());
    let run = sandbox.run("sokoban in --case 20 -o a.svg --json").succeeds();
    let record = &run.json()[0];
    assert_eq!((&record["status"], &record["optimal"]), (&"solved".into(), &false.into()));
    assert!(run.err.contains("may not be the best"), "{}", run.err);
}
