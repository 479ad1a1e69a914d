//! A file that several cases share, when it cannot be written.

use crate::sandbox::{Run, Sandbox};

const TURN: &str = "2\n@-\n--\n-@\n--\n";

fn errors(run: &Run) -> Vec<&str> {
    run.err.lines().filter(|line| line.starts_with("error")).collect()
}

/// Whether each record names an output. It must then exist, and any other must have an error.
fn written(run: &Run, sandbox: &Sandbox) -> Vec<bool> {
    let is_written = |(at, record): (usize, serde_json::Value)| {
        let output = record["output"].as_str();
        assert!(output.is_none_or(|name| sandbox.path(name).exists()), "{record}");
        assert!(record["error"].is_string() == output.is_none() && record["case"] == at + 1);
        output.is_some()
    };
    run.json().into_iter().enumerate().map(is_written).collect()
}

#[cfg(unix)]
#[test]
fn no_record_names_a_file_that_was_lost_and_the_loss_is_reported_once() {
    let sandbox = Sandbox::new();
    sandbox.write("a.in", TURN.repeat(14)).write("b.in", "1 @ @\n".repeat(600));
    // In blocks of 512 bytes: full in the middle of the file, or only at its end.
    for (blocks, arguments, cases) in [
        (20, "a.in -o all.pdf", 14),
        (1, "a.in --case 1-2 --bare --size 50 -o all.pdf", 2),
        (1, "a.in --sheet 2x2 -o all.pdf", 14),
        (1, "a.in --sheet 4x4 -o all.svg", 14),
        (1, "b.in -o all.txt", 600),
    ] {
        let script = format!("ulimit -f {blocks}; gridreel transform {arguments} --json");
        let run = sandbox.shell(&script).fails(1, "all.");
        assert_eq!(written(&run, &sandbox), vec![false; cases], "{arguments}");
        assert_eq!(errors(&run).len(), 1, "{}", run.err);
        assert_eq!(sandbox.files(), ["a.in", "b.in"]);
    }
}

#[test]
fn a_lost_file_takes_only_its_own_cases_and_hides_no_bad_one() {
    let sandbox = Sandbox::new();
    sandbox.write("a.in", [TURN, TURN, "2\n@?\n--\n-@\n--\n", TURN].concat());
    sandbox.write("b.in", TURN.repeat(2)).write("a.pdf/folder", "").write("0002.svg/folder", "");
    let run =
        sandbox.run("transform a.in b.in -o {name}.pdf --json").fails(1, "case 3: a.in: line");
    assert_eq!(written(&run, &sandbox), [false, false, false, false, true, true]);
    assert_eq!(errors(&run).len(), 2, "{}", run.err);
    let run = sandbox.run("transform b.in b.in b.in --sheet 2x1 -o {page}.svg --json");
    assert_eq!(written(&run, &sandbox), [true, true, false, false, true, true]);
    let run = sandbox.run("transform b.in --format pdf -o {name}.in").fails(2, "overwritten");
    assert_eq!((errors(&run).len(), run.out.as_str()), (1, "error\nerror\n"));
}

#[test]
fn the_page_limit_is_given_once_and_stops_the_job() {
    let sandbox = Sandbox::new();
    let corridor = "#####\n#@$.#\n#####\n\n";
    // The last level's search would give up, and say so.
    let hard = "#######\n#@ $ .#\n# $ . #\n#######\n";
    let long = format!("######\n#@ $.#\n######\nSolution: {}rR\n\n", "rl".repeat(3_998));
    sandbox.write("a.sok", [corridor, &long, corridor, hard].concat());
    let arguments = "sokoban a.sok --step all --bare --tile 2 --max-states 3 --json -o a.pdf";
    let [one, several] = [1, 3].map(|threads| {
        sandbox.run(&format!("{arguments} --threads {threads}")).fails(1, "8001 PDF pages")
    });
    assert_eq!(written(&one, &sandbox), [false; 4]);
    assert!(errors(&one).len() == 1 && !one.err.contains("gave up"), "{}", one.err);
    assert_eq!((one.out, one.err), (several.out, several.err));
    assert_eq!(sandbox.files(), ["a.sok"]);
}

#[cfg(target_os = "linux")]
#[test]
fn in_512_mib_a_heavy_sheet_is_drawn_or_refused_and_leaves_no_litter() {
    let sandbox = Sandbox::new();
    let rows = |even: &str, odd: &str| format!("{even}\n{odd}\n").repeat(128);
    let (even, odd) = ("@-".repeat(128), "-@".repeat(128));
    sandbox.write("a.in", format!("256\n{}{}", rows(&even, &odd), rows(&odd, &even)).repeat(12));
    sandbox.write("a.xsb", "256#|#@$.251-#|126(#127(-#)#|#254-#|)256#\n\n".repeat(36));
    let capped = |job| sandbox.shell(&format!("ulimit -v 524288; gridreel {job} --sheet 6x6"));
    capped("transform a.in --dpi 72 -o a.png").succeeds();
    let boards = "sokoban a.xsb --step 0 -o a.pdf";
    let by_limit = sandbox.run(&format!("{boards} --sheet 6x6")).fails(2, "drawings on one sheet");
    // Whether the limit or the cap comes first depends on the C library.
    for run in [by_limit, capped(boards)] {
        assert!(matches!(run.code, Some(1 | 2)) && run.err.contains("fewer cards"), "{}", run.err);
        assert_eq!(errors(&run).len(), 1);
    }
    assert_eq!(sandbox.files(), ["a.in", "a.png", "a.xsb"]);
}
