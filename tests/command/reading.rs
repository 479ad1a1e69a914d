//! The options that say what is read, and the warnings about what was guessed.

use serde_json::json;

use crate::sandbox::Sandbox;

const CORRIDOR: &str = "7#|#@-$-.#|7#";
const MAPS: &str = "1 3 jbx  1 4 j.bx  1 5 j..bx  1 6 j...bx  1 7 j....bx";

#[test]
fn the_input_may_be_given_as_text() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("transform --input-text '1 @ -'").succeeds().out, "7\n");
    let run = sandbox.run("sokoban --json --input-text -###\n#@$.#\n-###").succeeds();
    assert_eq!((&run.json()[0]["answer"], run.json()[0].get("input")), (&json!("1 1 R"), None));
    sandbox.run("sokoban --input-text #####\n#@$x#\n#####").fails(1, "error: line 2, column 4");
    sandbox.run("sokoban --input-text=").fails(1, "error: the input holds no level");
    sandbox.run("sokoban examples/tiny.in --input-text x").fails(2, "not both");
    let manifest =
        "[defaults]\ninput = 'none'\n[[job]]\ncommand = 'sokoban'\ninput-text = '1 3 jb?'";
    sandbox.feed("batch", manifest).fails(1, "job 1, line 3: line 1, column 7");
}

#[test]
fn a_list_picks_each_case_once_in_the_order_of_the_file() {
    let sandbox = Sandbox::new();
    let run = sandbox.feed("sokoban --case '4-5, 1,4,2-2'", MAPS).succeeds();
    assert_eq!(run.out, "0 1\n0 2\n0 4\n0 5\n");
    sandbox.feed("sokoban --case 6,1", MAPS).fails(2, "no case 6");
    for bad in ["1,", "1,,2", "0,1", "1,3-2"] {
        sandbox.feed(&format!("sokoban --case {bad}"), MAPS).fails(2, "1,5,9-12");
    }
    let sheet = "sokoban --case 1,3-4 --sheet 2x2 --title No.{case} --format svg";
    assert!(sandbox.feed(sheet, MAPS).succeeds().out.contains("No.1, 3–4"));
}

#[test]
fn a_file_that_cannot_be_read_is_reported_whatever_is_picked() {
    let sandbox = Sandbox::new();
    sandbox.write("maps.in", MAPS).write("words.txt", "No level here");
    for (files, cause) in [
        ("typo.in maps.in", "cannot read typo.in"),
        ("maps.in typo.in", "cannot read typo.in"),
        ("words.txt maps.in", "words.txt: the input holds no level"),
    ] {
        assert_eq!(sandbox.run(&format!("sokoban {files} --case 4")).fails(1, cause).out, "");
    }
}

#[test]
fn blocked_moves_are_skipped_on_request() {
    let sandbox = Sandbox::new();
    sandbox.feed("sokoban --moves lrurrr", CORRIDOR).fails(1, "--skip-blocked");
    for view in ["", "--view compare"] {
        let arguments = format!("sokoban --moves lrurrr --skip-blocked --json {view}");
        let record = &sandbox.feed(&arguments, CORRIDOR).succeeds().json()[0];
        assert_eq!([&record["answer"], &record["skipped"]], [&json!("3 2 rRR"), &json!(3)]);
    }
    let plain = sandbox.feed("sokoban --moves r --json", CORRIDOR).succeeds();
    assert_eq!(plain.json()[0].get("skipped"), None);
    sandbox.feed("sokoban --skip-blocked", CORRIDOR).fails(2, "needs --moves");
}

#[test]
fn letters_for_moves_serve_both_games_and_leave_stored_solutions_alone() {
    let (sandbox, keys) = (Sandbox::new(), "up=w,left=a,down=s,right=d");
    let given = format!("sokoban --symbols {keys} --moves dAdD");
    assert_eq!(sandbox.feed(&given, CORRIDOR).succeeds().out, "4 1 rlrR unsolved\n");
    assert_eq!(sandbox.feed(&given, "1 4 j.bx").succeeds().out, "0 4\n");
    let stored = format!("sokoban --symbols wall=w,{keys}");
    let level = "wwwwww\nw@ $.w\nwwwwww\nSolution: rlrR";
    assert_eq!(sandbox.feed(&stored, level).succeeds().out, "4 1 rlrR\n");
    for (symbols, cause) in [
        (keys, "need --moves"),
        ("up=w,left=a,down=s", "right= is missing"),
        ("up=w,left=a,down=W,right=d", "both up and down"),
    ] {
        sandbox.feed(&format!("sokoban --symbols {symbols}"), CORRIDOR).fails(2, cause);
    }
    let manifest = format!(
        "[defaults]\ncommand = 'sokoban'\ninput-text = '1 3 jbx'\nsymbols = 'wall=X,{keys}'\n\
         skip-blocked = true\n[[job]]\n[[job]]\nmoves = 'wd'\ninput-format = 'judge'"
    );
    assert_eq!(sandbox.feed("batch", manifest).succeeds().out, "0 1\n0 1\n");
}

#[test]
fn a_comma_between_small_patterns_names_the_other_reading() {
    let sandbox = Sandbox::new();
    for rows in ["@-, --\n-@, --", "@-; --\n-@; --", "\"@-\",\"--\"\n\"-@\",\"--\""] {
        let run = sandbox.feed("transform", format!("2\n{rows}")).succeeds();
        assert!(run.out == "7\n" && run.err.contains("a line each, the answer is 1"), "{run:?}");
    }
    for rows in ["@- | --\n-@ | --", "@,-,,-,-\n-,@,,-,-", "--, --\n--, --"] {
        assert_eq!(sandbox.feed("transform", format!("2\n{rows}")).succeeds().err, "");
    }
}

#[test]
fn a_guessed_encoding_is_named_once_where_a_title_shows_it() {
    let sandbox = Sandbox::new();
    let levels = format!("Plain\n{CORRIDOR}\n\nMaçã\n{CORRIDOR}\n\nAção\n{CORRIDOR}");
    sandbox.write("old.sok", encoding_rs::WINDOWS_1252.encode(&levels).0);
    sandbox.write("new.sok", &levels).write("mixed.sok", [levels.as_bytes(), b"\n\xe9"].concat());
    for (arguments, warnings) in [
        ("old.sok --list", 1),
        ("old.sok --case 3 --format svg", 1),
        ("old.sok --case 3 --format svg --title Mine", 0),
        ("old.sok --case 1 --list", 0),
        ("old.sok", 0),
        ("new.sok --list", 0),
        ("mixed.sok --list", 1),
    ] {
        let err = sandbox.run(&format!("sokoban {arguments}")).succeeds().err;
        assert_eq!(err.matches("save the file as UTF-8").count(), warnings, "{arguments}");
        assert!(warnings == 0 || err.contains("guessed to be "));
    }
}

#[test]
fn a_guess_is_named_in_the_warnings_or_else_in_the_error() {
    let sandbox = Sandbox::new();
    sandbox.write("m.txt", "Dudu\nr2 r");
    let run = sandbox.feed("sokoban --moves @m.txt --json", CORRIDOR).succeeds();
    assert_eq!(run.json()[0]["warnings"].as_array().unwrap().len(), 2);
    assert!(run.err.contains("m.txt: line 1, column 1: \"Dudu\""), "{}", run.err);
    sandbox.feed("sokoban --moves 'r3 d'", CORRIDOR).fails(1, "it may mean rrrd");
    let slip = "########\n#@ 4.#\n#########";
    let run = sandbox.feed("sokoban --list", slip).succeeds();
    assert!(run.err.contains("line 2, column 4: unexpected '4'"), "{}", run.err);
    sandbox.feed("sokoban", slip).fails(1, "may be $ typed without Shift");
}
