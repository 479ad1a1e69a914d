//! `--exam` and `--key`.

use super::{BAD, SAME, TURN, has_label, page_count};
use crate::sandbox::Sandbox;

/// The texts of a page, in the order in which they are drawn.
fn labels(svg: &[u8]) -> Vec<String> {
    let svg = String::from_utf8_lossy(svg);
    let texts = svg.split("aria-label=\"").skip(1).filter_map(|rest| rest.split('"').next());
    texts.map(str::to_owned).collect()
}

/// The cells of a key after its header, up to the first that is not a number or an answer.
fn table(svg: &[u8], cases: usize) -> Vec<String> {
    let cells = labels(svg).into_iter().skip_while(|text| text != "Variant").skip(1 + cases);
    cells.take_while(|text| !text.contains(':')).collect()
}

#[test]
fn thirty_papers_and_their_key_take_three_commands() {
    for subject in ["transform", "sokoban"] {
        let sandbox = Sandbox::new();
        let cases = sandbox.run(&format!("generate {subject} --count 12 --variants 30")).succeeds();
        sandbox.write("exam.in", cases.out);
        let run = |more: &str| {
            let run = sandbox.run(&format!("{subject} exam.in {more}")).succeeds();
            assert_eq!(run.err, "");
            run
        };
        assert_eq!(page_count(&run("--exam 12 --format pdf").bytes), 30);
        assert_eq!(page_count(&run("--exam 12 --key --lang pt --format pdf").bytes), 1);

        let answers = Vec::from_iter(run("").out.lines().map(|line| line.replace(' ', " · ")));
        let rows = (1..)
            .zip(answers.chunks(12))
            .map(|(variant, row)| [&[format!("{variant}")], row].concat());
        let key = run("--exam 12 --key --format svg").bytes;
        assert_eq!(table(&key, 12), rows.collect::<Vec<_>>().concat());

        // One paper printed again is the same variant.
        let paper = run("--exam 12 --case 73-84 --format svg").bytes;
        for text in ["Variant 7", "Name", "Date", "1.", "12."] {
            assert!(has_label(&paper, text), "{text}");
        }
        run("--exam 12 --case 73-96 -o p{page:1}.svg");
        assert!(sandbox.read("p1.svg") == paper && has_label(&sandbox.read("p2.svg"), "Variant 8"));
    }
}

#[test]
fn a_paper_tells_nothing_of_its_answers() {
    let sandbox = Sandbox::new();
    let texts = |subject, input| {
        let paper = sandbox.feed(&format!("{subject} --exam 1 --format svg"), input).succeeds();
        assert!(!paper.out.contains("answer is") && !paper.out.contains("solved"));
        // The descriptions of the drawings are sentences.
        Vec::from_iter(labels(&paper.bytes).into_iter().filter(|text| text.len() < 40))
    };
    assert_eq!(texts("transform", TURN), texts("transform", SAME));
    assert_eq!(texts("sokoban", "1 5 j#b.x"), texts("sokoban", "1 5 jb#.x"));
}

#[test]
fn each_paper_starts_a_page_and_counts_its_own() {
    let sandbox = Sandbox::new();
    let run = sandbox
        .feed("transform --exam 3 --sheet 1x2 --title T{page} -o {page:1}.svg", TURN.repeat(7));
    assert!(run.succeeds().err.contains("the last paper has only 1 of its 3 cases"));
    assert_eq!(sandbox.files().len(), 5);
    for (page, texts) in (1..).zip([
        &["Variant 1", "1.", "2.", "page 1 of 2"][..],
        &["Variant 1", "3.", "page 2 of 2"],
        &["Variant 2", "1.", "2.", "page 1 of 2"],
        &["Variant 2", "3.", "page 2 of 2"],
        &["Variant 3", "1."],
    ]) {
        let svg = sandbox.read(format!("{page}.svg"));
        assert!(has_label(&svg, &format!("T{page}")));
        assert!(texts.iter().all(|text| has_label(&svg, text)), "{page}");
    }
}

#[test]
fn a_key_has_what_the_paper_asks_for_and_keeps_the_place_of_a_bad_case() {
    let sandbox = Sandbox::new();
    let key = |arguments: &str, input: &str| {
        sandbox.feed(&format!("{arguments} --exam 3 --key --format svg"), input)
    };
    let gap = key("transform", &[TURN, BAD, SAME].concat()).fails(1, "case 2");
    assert_eq!(table(&gap.bytes, 3), ["1", "1", "–", "6"]);

    let maps = "2 3 j#. .bx  1 4 jb#x  3 5 j#bx. .*.*. .....";
    let cells = |arguments, input| table(&key(arguments, input).succeeds().bytes, 3);
    assert_eq!(cells("sokoban", maps), ["1", "0 · 2", "-1", "1 · 2"]);
    // The stored solution has three pushes where one would do.
    let levels = "#######\n#     #\n#@$.  #\n#######\nSolution\nRRurrdL\n\n".repeat(2)
        + "######\n#@ $.#\n######\n";
    assert_eq!(cells("sokoban", &levels), ["1", "1", "1", "1"]);
    assert_eq!(cells("sokoban --optimize moves", &levels), ["1", "1", "1", "2"]);
    let paper = sandbox.feed("sokoban --exam 3 --optimize moves --format svg", &levels).succeeds();
    assert!(has_label(&paper.bytes, "moves") && !has_label(&paper.bytes, "pushes"));
}

#[test]
fn a_long_key_wraps_its_rows_and_goes_on_to_more_pages() {
    let sandbox = Sandbox::new();
    let cases = sandbox.run("generate transform --count 50 --variants 40").succeeds().out;
    let answers = sandbox.feed("transform --exam 50 --key -o {page}.svg", cases).succeeds().out;
    let pages = sandbox.files().into_iter().map(|name| table(&sandbox.read(name), 50));
    let cells: Vec<String> = pages.flatten().collect();
    assert!(sandbox.files().len() > 1 && cells.len() == 40 * 51);
    assert!(cells.chunks(51).flat_map(|row| &row[1..]).eq(answers.lines()));
}

#[test]
fn what_is_no_exam_is_refused_and_a_default_passes_over_it() {
    let sandbox = Sandbox::new();
    for (arguments, cause) in [
        ("--exam 2", "applies to a picture"),
        ("--exam 0 -o a.pdf", "--exam"),
        ("--key -o a.pdf", "needs --exam"),
        ("--exam 2 -o a.gif", "an exam is sheets"),
        ("--exam 2 -o {case}.pdf", "an exam is sheets"),
        ("--exam 2 --moves r -o a.pdf", "--moves"),
        ("--exam 2 --step 1 -o a.pdf", "--step"),
        ("--exam 2 --view filmstrip -o a.pdf", "--view"),
        ("--exam 2 --bare -o a.pdf", "--bare"),
        ("--exam 2 --optimize none -o a.pdf", "fewest"),
        ("--exam 1 -o a.png", "{page}"),
        ("--exam 2 --size 3x3cm -o a.pdf", "do not fit"),
    ] {
        sandbox.feed(&format!("sokoban {arguments}"), "1 3 jbx 1 3 xbj").fails(2, cause);
    }
    assert!(sandbox.files().is_empty());
    let job = |more| format!("[[job]]\ninput-text = '1 3 jbx'\n{more}\n");
    let jobs = ["", "output = 'a.gif'", "output = 'a.svg'"].map(job).concat();
    sandbox
        .write("m.toml", format!("[defaults]\ncommand = 'sokoban'\nexam = 1\nkey = true\n{jobs}"));
    sandbox.run("batch m.toml").succeeds();
    assert_eq!(table(&sandbox.read("a.svg"), 1), ["1", "0 · 1"]);
    let exam = job("exam = 1\noutput = 'b.svg'");
    sandbox.write("m.toml", format!("[defaults]\ncommand = 'sokoban'\nsubmissions = 'a'\n{exam}"));
    sandbox.run("batch m.toml").succeeds();
    sandbox.feed("sokoban --exam 1 -o c.svg", "6#|#@$$.#|6#").fails(1, "2 boxes, 1 goal");
}
