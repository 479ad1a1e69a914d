//! The steps of a construction and of a transformation, and answers that are kept back.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::{AnimationDecoder, RgbaImage};

use crate::sandbox::Sandbox;

const NO_SYMMETRY: &str = "transform examples/near-miss.in";

fn picture(sandbox: &Sandbox, name: &str) -> RgbaImage {
    image::load_from_memory(&sandbox.read(name)).unwrap().to_rgba8()
}

/// A picture of each step.
fn slides(sandbox: &Sandbox, command: &str) -> Vec<RgbaImage> {
    let run = sandbox.run(&format!("{command} --step all -o {{step:1}}.png --json")).succeeds();
    let count = run.json()[0]["frames"].as_u64().unwrap();
    (0..count).map(|step| picture(sandbox, &format!("{step}.png"))).collect()
}

#[test]
fn slides_have_a_page_for_each_beat_and_what_stays_does_not_move() {
    // The finished curve and the first; then twice a shrink, eight turns, the links and a curve.
    // The question, eight trials and the answer. Neither the title nor the left edge changes.
    for (command, pages, [x, y, width, height]) in
        [("peano 3", 24, [360, 0, 280, 44]), (NO_SYMMETRY, 10, [0, 0, 150, 290])]
    {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("{command} --step all --size 16x9cm -o slides.pdf")).succeeds();
        let pdf = String::from_utf8_lossy(&sandbox.read("slides.pdf")).into_owned();
        assert_eq!(pdf.matches("/Type /Page\n").count(), pages, "{command}");
        let slides = slides(&sandbox, &format!("{command} --size 640x360"));
        let fixed = |slide| image::imageops::crop_imm(slide, x, y, width, height).to_image();
        assert!(fixed(&slides[0]).pixels().any(|pixel| pixel[0] < 100), "{command}");
        for pair in slides.windows(2) {
            assert!(pair[0] != pair[1] && fixed(&pair[0]) == fixed(&pair[1]), "{command}");
        }
    }
}

#[test]
fn a_step_is_the_same_alone_on_a_slide_and_at_either_end_of_an_excerpt() {
    for (command, [first, last]) in [
        ("peano 2", [3, 11]),
        ("peano 2", [11, 12]),
        ("peano 2 --curve hilbert", [1, 4]),
        ("peano 3 --from 2 --motion morph", [0, 2]),
        ("peano 2 --view interval", [0, 1]),
        ("peano 2 --view interval", [3, 5]),
        (NO_SYMMETRY, [1, 2]),
    ] {
        let (sandbox, command) = (Sandbox::new(), format!("{command} --size 240"));
        let slides = slides(&sandbox, &command);
        sandbox.run(&format!("{command} --step {last} -o one.png")).succeeds();
        sandbox.run(&format!("{command} --step last -o last.png")).succeeds();
        assert!(picture(&sandbox, "one.png") == slides[last], "{command}");
        assert!(Some(&picture(&sandbox, "last.png")) == slides.last(), "{command}");

        sandbox.run(&format!("{command} --step {first}-{last} --fps 5 -o part.apng")).succeeds();
        let decoder = PngDecoder::new(Cursor::new(sandbox.read("part.apng"))).unwrap();
        let frames = decoder.apng().unwrap().into_frames().collect_frames().unwrap();
        assert!(*frames[0].buffer() == slides[first], "{command}");
        assert!(*frames[frames.len() - 1].buffer() == slides[last], "{command}");
    }
}

#[test]
fn steps_and_hiding_are_refused_where_they_cannot_apply() {
    let sandbox = Sandbox::new();
    for (command, cause) in [
        ("peano 3 --step 24 -o a.png", "no step 24: the last is 23"),
        ("peano 3 --step 2 -o a.gif", "a single step"),
        ("peano 3 --step all -o a.png", "put {step} in the output path"),
        ("peano 3 --step 2 --view blocks -o a.png", "takes no step"),
        ("peano 3 --step 2", "applies to a picture"),
        ("peano 3 --hide-answer -o a.html", "--hide-answer"),
        ("transform examples/mirror.in --step 1 --view puzzle -o a.png", "takes no step"),
        ("transform examples/mirror.in --hide-answer -o a.gif", "needs --step, a player or"),
        ("sokoban examples/tiny.in --hide-answer -o a.png", "needs --step, a player or"),
    ] {
        sandbox.run(command).fails(2, cause);
    }
    assert!(sandbox.files().is_empty());
}

#[test]
fn a_default_step_is_for_sokoban_alone() {
    let sandbox = Sandbox::new();
    let job = "[[job]]\ncommand = 'peano'\nn = 2\noutput = 'a.svg'\n";
    sandbox.write("jobs.toml", format!("[defaults]\nstep = 3\nhide-answer = true\n{job}"));
    sandbox.run("batch jobs.toml").succeeds();
    assert!(sandbox.read("a.svg") == sandbox.run("peano 2 --format svg").bytes);
}

#[test]
fn hidden_pages_are_the_same_whatever_comes_after_them() {
    let sandbox = Sandbox::new();
    sandbox.write("map.in", "3 5  ..#..  jb..x  .....").write("level.sok", "7#|#@$2-.#|#5-#|7#");
    let wandering = format!("rr{}", "du".repeat(200));
    for (input, routes) in [("map.in", ["rrr", "rrud"]), ("level.sok", ["rrr", &wandering])] {
        for options in ["--step 0-2 --format pdf", "--step 2 --size 640x360 --format svg"] {
            let differ = |flag: &str| {
                let [a, b] = routes.map(|moves| {
                    let command = format!("sokoban {input} --moves {moves} {options} {flag}");
                    sandbox.run(&command).succeeds().bytes
                });
                a != b
            };
            assert!(differ("") && !differ("--hide-answer"), "{input} {options}");
        }
    }
}

#[test]
fn hiding_changes_only_the_alt_text_of_a_record_and_that_has_no_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("map.in", "3 5  ..#..  jb..x  .....").write("lost.in", "1 4 jb#x");
    for (command, answer) in [
        ("sokoban examples/warehouse.in --step all -o a.pdf", "30"),
        ("sokoban examples/warehouse.in -o a.html", "30"),
        ("sokoban examples/tiny.in --view search --step 2 -o a.svg", "24"),
        ("sokoban examples/tiny.in --view tree --step all -o a.pdf", "24"),
        ("sokoban lost.in --step all -o a.pdf", "no solution"),
        ("sokoban map.in --view compare --moves udrrr -o a.svg", "2 steps"),
        ("sokoban map.in --view compare --moves urrlldrrr -o a.svg", "not open A"),
        ("transform examples/mirror.in -o a.html", "answer is 5"),
        ("transform examples/near-miss.in --step all -o a.pdf", "answer is 7"),
    ] {
        let [told, hidden] = [("", true), ("--hide-answer", false)].map(|(flag, tells)| {
            let run = sandbox.run(&format!("{command} --size 640x360 --json {flag}")).succeeds();
            let mut record = run.json().remove(0);
            let alt = record["alt"].take();
            assert_eq!(alt.as_str().unwrap().contains(answer), tells, "{command}: {alt}");
            record
        });
        assert_eq!(told, hidden);
    }
    let page = String::from_utf8(sandbox.read("a.html")).unwrap();
    assert!(page.contains("data-hides-answer=\"true\""));
}
