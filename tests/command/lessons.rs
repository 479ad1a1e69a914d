//! Steps, comparisons and searches, as a teacher asks for them.

mod marking;

use serde_json::json;

use crate::sandbox::Sandbox;

const WAREHOUSE: &str = "sokoban examples/warehouse.in";

#[test]
fn a_range_of_steps_is_pages_files_or_an_excerpt() {
    let sandbox = Sandbox::new();
    let run = |options: &str| sandbox.run(&format!("{WAREHOUSE} --size 300 {options}"));
    assert_eq!(run("--step all -o class.pdf --json").succeeds().json()[0]["frames"], 31);
    let pages =
        String::from_utf8_lossy(&sandbox.read("class.pdf")).matches("/Type /Page\n").count();
    assert_eq!(pages, 31);
    run("--step 29-last -o {step}.png").succeeds();
    run("--step 30 -o {step}.png").succeeds();
    run("--step 3-4 -o part.gif").succeeds();
    assert_eq!(sandbox.files(), ["0029.png", "0030.png", "class.pdf", "part.gif", "{step}.png"]);
    assert!(sandbox.read("0030.png") == sandbox.read("{step}.png"));
    for (options, cause) in [
        ("--step 3-4 -o a.png", "put {step} in the output path"),
        ("--step 3-4 -o {step}.gif", "needs a still format"),
        ("--step 4-3 -o a.pdf", "a rising range"),
        ("--step 3-31 -o a.pdf", "no step 31: the last is 30"),
        ("--step 3 -o a.gif", "a single step"),
        ("--step all --sheet auto -o a.pdf", "one card a case"),
        ("--route boxes -o a.png", "for classic levels"),
        ("--view compare -o a.png", "needs --moves"),
        ("--view search --moves r -o a.png", "textbook search"),
    ] {
        run(options).fails(2, cause);
    }
    sandbox.run("sokoban examples/showcase.in --step all -o {step}.pdf").fails(2, "put {case}");
    sandbox.run("sokoban examples/levels.sok --view tree").fails(2, "for a judge's map");
}

#[test]
fn a_class_gets_a_verdict_and_a_figure_each() {
    let sandbox = Sandbox::new();
    sandbox.write("map.in", "3 5  ..#..  jb..x  .....");
    let answers = ["rrr", "udrrr", "urrlldrrr", "rr", "rrrr"];
    let job = |moves| format!("[[job]]\nmoves = '{moves}'\noutput = '{moves}.svg'\n");
    let defaults = "[defaults]\ncommand = 'sokoban'\ninput = 'map.in'\nview = 'compare'\n";
    sandbox.write("class.toml", defaults.to_owned() + &answers.map(job).concat());
    let records = sandbox.run("batch class.toml --json").succeeds().json();
    let fields =
        records.iter().map(|record| json!([record["answer"], record["verdict"], record["best"]]));
    let expected = [
        ["0 3", "best"],
        ["0 5", "more-moves"],
        ["1 9", "more-doors"],
        ["0 2 unsolved", "unsolved"],
        ["illegal 4", "illegal"],
    ];
    assert_eq!(
        Vec::from_iter(fields),
        expected.map(|[answer, verdict]| json!([answer, verdict, "0 3"]))
    );
    assert!(records[4]["alt"].as_str().unwrap().contains("leave the board from row 2, column 5"));
    assert_eq!(sandbox.files().len(), 2 + answers.len());
}

#[test]
fn a_search_that_gives_up_is_still_drawn_and_exits_with_3() {
    let sandbox = Sandbox::new();
    for view in ["search", "tree", "compare --moves rr"] {
        let run = sandbox.run(&format!("{WAREHOUSE} --max-states 5 --view {view} --json -o a.svg"));
        let record = &run.fails(3, "gave up").json()[0];
        assert!(record["alt"].as_str().unwrap().contains("gave up"), "{record}");
    }
    let record =
        &sandbox.feed("sokoban --view search --step 3 -o b.svg --json", "2 4 jb#x ....").json()[0];
    assert_eq!([&record["states"], &record["layers"]], [&json!(24), &json!({"": 6, "A": 18})]);
}

#[test]
fn only_a_jobs_own_optimize_changes_the_aim_on_a_judges_map() {
    let sandbox = Sandbox::new();
    let map = "sokoban examples/showcase.in --case 3";
    assert_eq!(sandbox.run(&format!("{map} --optimize moves")).succeeds().out, "2 26\n");
    sandbox.run(&format!("{map} --optimize pushes")).fails(2, "only --optimize moves");
    let defaults = "[defaults]\noptimize = 'moves'\nroute = 'pairs'\ncommand = 'sokoban'\n";
    let job = "[[job]]\ninput = 'examples/showcase.in'\ncase = 3\noutput = 'a.svg'\n";
    let run = sandbox.write("jobs.toml", defaults.to_owned() + job).run("batch jobs.toml --json");
    assert_eq!(run.succeeds().json()[0]["answer"], "1 32");
}
