//! `--submissions`: a class's files, as they come.

use serde_json::json;

use crate::sandbox::Sandbox;

const HEADER: &str =
    "submission,case,verdict,at,doors,moves,pushes,best_doors,best_moves,best_pushes,note\n";

/// The best answers are `0 3`, `1 3` and `-1`.
const MAPS: &str = "3 5  ..#..  jb..x  .....\n1 5  j#b.x\n1 4  jb#x\n";

/// The best solutions are `rR` and `LL`.
const LEVELS: &str = "; One\n######\n#@ $.#\n######\n\n; Two\n#######\n#. $@ #\n#######\n";

fn class(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("maps.in", MAPS).write("levels.sok", LEVELS);
    for (name, text) in files {
        sandbox.write(name, text);
    }
    sandbox
}

/// The verdicts on `text`, and the warnings.
fn verdicts(options: &str, text: &str) -> (String, String) {
    let run = class(&[("a.txt", text)]).run(&format!("sokoban {options} --submissions a.txt"));
    let run = run.succeeds();
    let verdicts = run.out.lines().skip(1).map(|row| row.split(',').nth(2).unwrap());
    (verdicts.collect::<Vec<_>>().join(" "), run.err)
}

#[test]
fn a_class_becomes_one_table_whatever_is_in_its_files() {
    let sandbox = class(&[
        ("ana.txt", "rrr\n\n1 3\n-1\n"),
        ("bo.txt", "urdr\nrrrr\n-\n"),
        ("cy.txt", "udrrr\n0 3\n"),
        ("di.txt", "?\nrrx\n1 2\n"),
        ("ed.txt", "r\nr\nr\nr\n"),
        ("flo.txt", "\0\x01\x02\x03\x04"),
    ]);
    let command =
        "sokoban maps.in --submissions ana.txt bo.txt cy.txt di.txt ed.txt flo.txt no.txt";
    let run = sandbox.run(command).succeeds();
    let rows = "ana,1,best,,0,3,3,0,3,3,\nana,2,best,,1,3,,1,3,2,\nana,3,best,,,,,,,,\n\
        bo,1,unsolved,3,0,4,1,0,3,3,\nbo,2,illegal,4,,,,1,3,2,\nbo,3,unsolved,,0,0,0,,,,\n\
        cy,1,more-moves,,0,5,3,0,3,3,\ncy,2,wrong,,0,3,,1,3,2,\ncy,3,missing,,,,,,,,\n\
        di,1,missing,,,,,0,3,3,\ndi,2,unreadable,,,,,1,3,2,\"line 2, column ";
    assert!(run.out.starts_with(&format!("{HEADER}{rows}")), "{}", run.out);
    let rows: Vec<_> = run.out.lines().collect();
    assert_eq!((rows.len(), rows[12]), (22, "di,3,wrong,,1,2,,,,,"));
    for (rows, cause) in
        rows[13..].chunks(3).zip(["line 4: there are more", "binary", "cannot read"])
    {
        assert!(
            rows.iter().all(|row| row.contains(",unreadable,") && row.contains(cause)),
            "{rows:?}"
        );
        assert_eq!(run.err.matches(cause).count(), 1);
    }
    assert!(run.err.contains("cy: case 3: there is no answer for 1 of 3 levels"), "{}", run.err);
    sandbox.run(&format!("{command} -o marks.csv --threads 1")).succeeds();
    assert_eq!(sandbox.read("marks.csv"), run.bytes);
    let lost = &sandbox.run(&format!("{command} --json")).succeeds().json()[3];
    assert_eq!(json!([lost["submission"], lost["case"], lost["lost"]]), json!(["bo", 1, 3]));
}

#[test]
fn answers_are_read_as_students_write_them() {
    let (one, two) = ("######\n#@ $.#\n######\n", "  #######\n  #. $@ #\n  #######\n");
    for (options, text, expected, warning) in [
        ("maps.in", "\u{feff}# Ana\r\n0,3\r\n1\t3\r\n−1\r\n", "best best best", ""),
        ("maps.in", "Case #1: 0 3\nCase #3: -1", "best missing best", "no answer for 1 of 3"),
        ("maps.in --case 2-3", "3. -1\n2. right right right", "best best", ""),
        ("maps.in --case 2-3", "1) rrr\n2) -1", "best best", ""),
        ("maps.in", "1: rrr\n1: rrr", "unreadable unreadable unreadable", "line 2: this line's"),
        ("maps.in", "0 3 unsolved\n-1\n0 0", "wrong wrong wrong", ""),
        ("maps.in", "", "missing missing missing", "no answer for 3 of 3"),
        ("maps.in --case 2", "1 3\n", "best", ""),
        ("maps.in --case 2", "A*\n1. right\n2. right\n3. right\nTime: 1 ms", "best", ""),
        ("maps.in --case 2", "Dudu\nrrr", "best", "a: case 2: line 1, column 1: \"Dudu\" looks"),
        ("maps.in --case 2", " \n", "missing", "no answer"),
        (
            "maps.in --case 1-2 --symbols up=0,right=1,down=2,left=3",
            "111\n1 1",
            "best unsolved",
            "line 2, column 1: this is played as moves",
        ),
        ("levels.sok --symbols up=w,left=a,down=s,right=d", "2 1 rR\naa", "best best", ""),
        ("levels.sok --case 1 --symbols up=w,left=a,down=s,right=d", "2 1 rR", "best", ""),
        ("levels.sok", "2. LL\nrR", "unreadable unreadable", "line 1: this line's number is not"),
        ("levels.sok", "1. rR\nLL", "best best", ""),
        ("levels.sok --case 1", "Level 2: LL", "unreadable", "line 1: this line's number"),
        ("levels.sok --case 1", &format!("{one}Solution: rRlr"), "more-moves", ""),
        ("maps.in --case 1-2 --skip-blocked", "lrrr\nurrr", "best best", ""),
        ("levels.sok", "2 1 rR\n2 2", "best unreadable", "line 2, column 1: a classic level needs"),
        ("levels.sok", &format!("{two}Solution\nrlLL\n\n{one}Solution\nrR"), "best more-moves", ""),
        ("levels.sok", &format!("{two}Solution: Lu\n\n{one}"), "missing illegal", "no answer"),
        ("levels.sok --case 1", &format!("{one}\n{two}Solution: LL"), "missing", "no answer"),
        ("levels.sok --case 1", &format!("{two}Solution: LL"), "unreadable", "none of its boards"),
        ("levels.sok --case 1", &format!("{one}Solution: r"), "unsolved", ""),
    ] {
        let (verdicts, warnings) = verdicts(options, text);
        assert_eq!(verdicts, expected, "{text}: {warnings}");
        assert!(
            warnings.contains(warning) && warning.is_empty() == warnings.is_empty(),
            "{text}: {warnings}"
        );
    }
}

#[test]
fn names_tell_files_apart_and_are_never_formulas() {
    let files = ["x/a.txt", "y/a.txt", "z/b.txt", "z/b.out", "=1+1.txt", "c;@d, e.txt", "-2.txt"];
    let sandbox = class(&files.map(|name| (name, "rrr")));
    let quoted = files.map(|name| format!("'./{name}'")).join(" ");
    let run = sandbox.run(&format!("sokoban maps.in --case 1 --submissions {quoted}")).succeeds();
    let names = run.out.lines().skip(1).map(|row| row.split(",1,best").next().unwrap());
    assert_eq!(Vec::from_iter(names), ["x", "y", "b.txt", "b.out", "'=1+1", "\"c;'@d, e\"", "'-2"]);
}

#[test]
fn feedback_goes_to_files_pages_or_sheets() {
    let sandbox = class(&[("ana.txt", "rrr\n1 3\n-1"), ("bo.txt", "urdr\nxyz")]);
    let run = |output: &str| {
        sandbox.run(&format!("sokoban maps.in --submissions ana.txt bo.txt {output}"))
    };
    let pages =
        |name| String::from_utf8_lossy(&sandbox.read(name)).matches("/Type /Page\n").count();
    assert_eq!(run("-o out/{submission}.pdf").succeeds().out, run("").out);
    run("-o out/all.pdf").succeeds();
    run("-o out/{case:1}.pdf").succeeds();
    run("--sheet auto -o out/{submission}-sheet.pdf --title {submission}").succeeds();
    let names = ["out/ana.pdf", "out/bo.pdf", "out/all.pdf", "out/3.pdf", "out/bo-sheet.pdf"];
    assert_eq!(names.map(pages), [3, 3, 6, 2, 1]);
    let records =
        run("-o {submission}/{case:1}.svg --title 'For {submission}' --json").succeeds().json();
    let said = [
        "a best route",
        "1 3 is right",
        "-1 is right",
        "Move 3 loses",
        "cannot be read",
        "No answer",
    ];
    for (record, said) in records.iter().zip(said) {
        assert!(record["alt"].as_str().unwrap().contains(said), "{record}");
    }
    assert!(String::from_utf8_lossy(&sandbox.read("bo/3.svg")).contains("For bo"));
    let hidden = run("-o {submission}/{case:1}.svg --hide-answer --json").succeeds().json();
    assert!(records[4]["alt"].to_string().contains("3 moves"));
    assert!(!hidden[4]["alt"].to_string().contains("3 moves"));
    for (options, cause) in [
        ("-o a.png", "put {submission} and {case}"),
        ("-o a.gif", "feedback is a still"),
        ("--moves r", "other moves"),
        ("--view filmstrip -o a.pdf", "compare view"),
        ("-o ana.txt", "would be overwritten"),
        ("--dead-squares -o a.pdf", "for classic levels"),
    ] {
        run(options).fails(2, cause);
    }
}

#[test]
fn a_search_that_gives_up_leaves_only_claims_without_a_verdict() {
    let sandbox = class(&[("counts.txt", "2 30"), ("push.txt", "ruu")]);
    let best = &sandbox.run("sokoban examples/warehouse.in --json").succeeds().json()[0];
    sandbox.write("route.txt", best["solution"].as_str().unwrap());
    let run = |options: &str| {
        sandbox.run(&format!("sokoban examples/warehouse.in --max-states 1 {options}"))
    };
    let marked = run("--submissions route.txt push.txt").succeeds();
    assert!(marked.out.contains("route,1,solved,") && marked.err.matches("gave up").count() == 1);
    assert!(run("--submissions counts.txt").fails(3, "gave up").out.contains("counts,1,,,2,30,"));
    let compared = run("--view compare --moves @route.txt --json").fails(3, "gave up");
    assert_eq!(compared.json()[0]["verdict"], "solved");
}

#[test]
fn dead_squares_keep_given_moves() {
    let run = class(&[]).run("sokoban levels.sok --case 1 --moves r --dead-squares -o a.svg");
    assert_eq!(run.succeeds().out, "1 0 r unsolved\n");
}

#[test]
fn dead_squares_need_no_search_and_a_default_passes_over_a_judges_map() {
    let sandbox = class(&[]);
    let defaults = "[defaults]\ncommand = 'sokoban'\ndead-squares = true\ncase = 1\n";
    let job = |(input, output)| format!("[[job]]\ninput = '{input}'\noutput = '{output}'\n");
    let jobs = [("levels.sok", "a.svg"), ("levels.sok", "a.html"), ("maps.in", "b.svg")].map(job);
    sandbox.write("jobs.toml", defaults.to_owned() + &jobs.concat());
    let records = sandbox.run("batch jobs.toml --json").succeeds().json();
    let facts = records
        .iter()
        .map(|own| json!([own["answer"], own["alt"].to_string().contains("(1 dead")]));
    assert_eq!(
        json!(Vec::from_iter(facts)),
        json!([[null, true], ["2 1 rR", true], ["0 3", false]])
    );
}
