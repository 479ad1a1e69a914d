//! Several inputs, several cases in one PDF, and sheets.

mod exams;

use serde_json::{Value, json};

use crate::sandbox::{Run, Sandbox, package};

const TURN: &str = "2\n@-\n--\n-@\n--\n";
const SAME: &str = "3\n@@-\n---\n-@-\n@@-\n---\n-@-\n";
const BAD: &str = "2\n@?\n--\n-@\n--\n";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.in", TURN).write("week/b.2.in", [SAME, TURN].concat());
    sandbox.write("mixed.in", [TURN, BAD, SAME].concat()).write("bad.in", [BAD, BAD].concat());
    sandbox
}

fn field(run: &Run, name: &str) -> Value {
    run.json().iter().map(|record| record[name].clone()).collect()
}

fn page_count(pdf: &[u8]) -> usize {
    String::from_utf8_lossy(pdf).matches("/Type /Page\n").count()
}

fn has_label(svg: &[u8], text: &str) -> bool {
    String::from_utf8_lossy(svg).contains(&format!("aria-label=\"{text}\""))
}

#[test]
fn cases_are_numbered_through_several_files_and_a_missing_one_is_one_case() {
    let sandbox = sandbox();
    let run = sandbox
        .run("transform a.in none.in week/b.2.in --json")
        .fails(1, "case 2: cannot read none.in");
    assert_eq!(field(&run, "case"), json!([1, 2, 3, 4]));
    assert_eq!(field(&run, "input"), json!(["a.in", "none.in", "week/b.2.in", "week/b.2.in"]));
    assert_eq!(field(&run, "answer"), json!(["1", null, "6", "1"]));
    assert_eq!(sandbox.feed("transform a.in - --case 2", SAME).succeeds().out, "6\n");
    sandbox.run("transform a.in a.in --case 3").fails(2, "the last in the 2 files is 2");
    let job =
        r#"{"command": "transform", "input": ["a.in", "week/b.2.in"], "output": "{name}.out"}"#;
    sandbox.feed("batch", job).succeeds();
    assert_eq!([sandbox.read("a.out"), sandbox.read("b.2.out")], [&b"1\n"[..], b"6\n1\n"]);
    sandbox.feed("batch", r#"{"command": "transform", "input": []}"#).fails(1, "one or more");
}

#[test]
fn name_and_case_are_filled_in_only_where_they_mean_something() {
    let sandbox = sandbox();
    let words = "--title '{name} #{case} {x}' --subtitle '{case}/{page}'";
    sandbox
        .run(&format!("transform a.in week/b.2.in {words} -o o/{{name}}-{{case:1}}.svg"))
        .succeeds();
    let svg = sandbox.read("o/b.2-3.svg");
    assert!(has_label(&svg, "b.2 #3 {x}") && has_label(&svg, "3/{page}"));
    sandbox.feed(&format!("transform {words} -o {{name}}{{page}}{{game}}.svg"), TURN).succeeds();
    assert!(has_label(&sandbox.read("{name}{page}{game}.svg"), "{name} #1 {x}"));
}

#[test]
fn several_cases_are_the_pages_of_one_pdf_or_of_one_for_each_file() {
    let sandbox = sandbox();
    sandbox.run("transform a.in week/b.2.in -o all.pdf --threads 3").succeeds();
    sandbox.run("transform a.in week/b.2.in -o {name}.pdf").succeeds();
    assert_eq!(
        ["all.pdf", "a.pdf", "b.2.pdf"].map(|name| page_count(&sandbox.read(name))),
        [3, 1, 2]
    );
    let piped = sandbox.run("transform a.in week/b.2.in --format pdf --threads 1").succeeds();
    assert!(piped.bytes == sandbox.read("all.pdf"));

    assert_eq!(
        sandbox.run("transform mixed.in -o all.pdf").fails(1, "case 2").out,
        "1\nerror\n6\n"
    );
    let kept = sandbox.read("all.pdf");
    assert_eq!(page_count(&kept), 2);
    for sheet in ["", "--sheet auto"] {
        sandbox.run(&format!("transform bad.in {sheet} -o all.pdf")).fails(1, "case 1");
        assert!(sandbox.read("all.pdf") == kept, "failures alone replace nothing");
    }
}

#[test]
fn a_bad_case_leaves_a_labelled_gap_on_its_sheet() {
    let sandbox = sandbox();
    let arguments =
        "transform a.in mixed.in --case 2-4 --view puzzle --sheet 2x1 --title {case} --json";
    let run =
        sandbox.run(&format!("{arguments} -o {{page}}.svg")).fails(1, "case 3: mixed.in: line 7");
    assert_eq!(field(&run, "output"), json!(["0001.svg", null, "0002.svg"]));
    let [first, second] = ["0001.svg", "0002.svg"].map(|name| sandbox.read(name));
    assert!(["2–3", "left out", "page 1 of 2"].iter().all(|text| has_label(&first, text)));
    assert!(has_label(&second, "page 2 of 2") && !has_label(&second, "left out"));
    sandbox.run(&format!("{arguments} -o all.pdf")).fails(1, "case 3");
    assert_eq!(page_count(&sandbox.read("all.pdf")), 2);
}

#[test]
fn what_one_output_cannot_hold_is_refused_before_anything_is_written() {
    let sandbox = sandbox();
    sandbox.write("week/a.in", SAME).write("many.in", "1 @ @\n".repeat(8_001));
    let before = sandbox.files();
    for (arguments, cause) in [
        ("a.in week/a.in -o {name}.png", "the same {name}"),
        ("a.in week/a.in -o a.png", "{name} or {case}"),
        ("mixed.in -o {name}.png", "3 cases to draw"),
        ("mixed.in --animate -o a.pdf", "3 cases to draw"),
        ("many.in -o a.pdf", "8001 PDF pages"),
        ("mixed.in --sheet 1x2 -o a.png", "{page}"),
        ("mixed.in --sheet auto -o {case}.png", "--sheet"),
        ("mixed.in --sheet auto -o a.gif", "stills"),
        ("mixed.in --sheet auto", "applies to a picture"),
        ("mixed.in --sheet 21x1 -o a.pdf", "from 1 to 20"),
        ("mixed.in --sheet 20x20 --size a5 -o a.pdf", "do not fit"),
        ("a.in --title '' --subtitle a -o a.png", "--subtitle"),
        ("a.in --sheet auto --format pdf -o {name}.in", "would be overwritten"),
    ] {
        sandbox.run(&format!("transform {arguments}")).fails(2, cause);
    }
    let job = r#"{"command": "transform", "input": "a.in", "sheet": "auto", "output": "a.pdf"}"#;
    sandbox.feed("batch --dry-run", job).succeeds();
    assert_eq!(sandbox.files(), before);
    sandbox.write("many.in", "1 @ @\n".repeat(50_001));
    sandbox.run("transform many.in many.in").fails(1, "the files together: 100002 cases");
}

#[test]
fn a_bad_font_is_named() {
    let sandbox = sandbox();
    sandbox.write("cut.ttf", &notosans::ITALIC_TTF[..9_000]);
    sandbox.run("peano 1 --font a.in -o a.png").fails(1, "a.in: this is not a TrueType");
    sandbox.run("peano 1 --bold-font cut.ttf -o a.png").fails(1, "cut.ttf: ");
    sandbox.run("peano 1 --font Arial -o a.png").fails(1, "cannot read Arial");
    sandbox
        .write("own.ttf", std::fs::read(package().join("tests/cases/fonts/shapes.ttf")).unwrap());
    assert_eq!(sandbox.run("peano 1 --font own.ttf --title ∀ -o a.png").succeeds().err, "");
    sandbox.run("peano 1 --font own.ttf --format png -o own.ttf").fails(2, "overwritten");
}

#[test]
#[ignore = "needs GRIDREEL_LEVELS"]
fn all_of_microban_is_legible_on_at_most_twelve_sheets() {
    let levels = std::path::PathBuf::from(std::env::var_os("GRIDREEL_LEVELS").unwrap());
    let sandbox = Sandbox::new();
    sandbox.write("levels.txt", std::fs::read(levels.join("Microban.txt")).unwrap());
    let run = sandbox.run("sokoban levels.txt --step 0 --sheet auto --json -o all.pdf").succeeds();
    assert_eq!((run.json().len(), run.err.as_str()), (155, ""));
    assert!((2..=12).contains(&page_count(&sandbox.read("all.pdf"))));
}
