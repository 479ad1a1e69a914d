//! Options that cannot apply, and help.

use crate::sandbox::Sandbox;

#[test]
fn options_that_cannot_apply_are_bad_usage_and_write_nothing() {
    let cat = "sokoban examples/warehouse.in";
    let refusals = [
        ("peano".to_owned(), "N is missing"),
        ("peano 2 16".into(), "L and W"),
        ("peano 2 0 1".into(), "positive"),
        ("peano 2 -3 1".into(), "positive"),
        ("peano 2 1,200 1".into(), "ambiguous"),
        ("peano 21 -o a.png".into(), "limit of 20"),
        ("peano 12".into(), "PNG"),
        ("peano 2 --cells 3x3".into(), "--cells"),
        ("peano --cells 3x3 --motion morph -o a.gif".into(), "no iterations"),
        ("peano --cells 3x3 --view series -o a.png".into(), "no iterations"),
        ("peano 2 --size 300".into(), "--size applies to a picture"),
        ("peano 2 --size 1,200 -o a.png".into(), "ambiguous"),
        ("peano 2 --size 70000 -o a.png".into(), "65535"),
        ("peano 2 --fps 10 -o a.png".into(), "--fps applies to an animation"),
        ("peano 2 --fps 0 -o a.gif".into(), "frame rate"),
        ("peano 2 --from 1 -o a.png".into(), "--from"),
        ("peano 2 --from 3 -o a.gif".into(), "--from"),
        ("peano 2 --stroke 1.5 -o a.png".into(), "stroke"),
        ("peano 2 --color red,rde -o a.png".into(), "not a colour"),
        ("peano 2 --view series -o a.gif".into(), "still"),
        ("peano 2 --json -o -".into(), "--json"),
        ("peano 2 -o a.bmp".into(), "extension"),
        ("peano 2 -o a.png --format gif".into(), "contradicts"),
        ("peano 2 -o {frame}.gif".into(), "still format"),
        ("peano 2 -o {frames}.png".into(), "placeholder"),
        ("peano 2 --animate -o a.png".into(), "--animate"),
        ("peano 2 --plays 2 -o a.mp4".into(), "--plays"),
        ("peano 2 --dpi 300 -o a.gif".into(), "--dpi"),
        ("peano 2 --background transparent -o a.jpg".into(), "transparency"),
        ("peano 2 --bare --title a -o a.png".into(), "--title"),
        ("peano 2 --theme solar -o a.png".into(), "not a theme"),
        ("peano 2 --lang fr -o a.png".into(), "en and pt"),
        ("peano 2 --tile 9 -o a.png".into(), "--tile"),
        ("transform examples/transform.in -o a.csv".into(), "peano only"),
        ("transform examples/transform.in --case 2".into(), "no case 2"),
        (
            "sokoban examples/showcase.in -o a.png".into(),
            "{case} in the output path, or pick one with --case",
        ),
        (format!("{cat} --step 3 -o a.gif"), "--step"),
        (format!("{cat} --size 300 --tile 9 -o a.png"), "--tile"),
        (format!("{cat} --optimize pushes"), "classic"),
        (format!("{cat} --moves r --max-states 9"), "no search"),
        (format!("{cat} --list -o a.png"), "--list"),
    ];
    let sandbox = Sandbox::new();
    for (arguments, cause) in refusals {
        assert_eq!(sandbox.run(&arguments).fails(2, cause).out, "", "{arguments}");
    }
    assert!(sandbox.files().is_empty());
}

#[test]
fn commas_inside_parentheses_do_not_split_colours() {
    let svg = |colors: &str| {
        Sandbox::new().run(&format!("peano 1 --format svg --color '{colors}'")).succeeds().out
    };
    assert_eq!(svg("rgb(255, 0, 0), hsl(240, 100%, 50%)"), svg("red,blue"));
    assert_ne!(svg("red,blue"), svg("red"));
}

#[cfg(unix)]
#[test]
fn every_command_has_help_whose_examples_run() {
    let sandbox = Sandbox::new();
    for command in ["", "peano", "transform", "sokoban", "batch", "completions", "man"] {
        let help = sandbox.run(&format!("{command} --help")).succeeds().out;
        let examples: Vec<&str> =
            help.lines().filter(|line| line.starts_with("  gridreel")).collect();
        assert!(!examples.is_empty(), "{command}");
        for example in examples.iter().filter_map(|example| example.split(['|', '>']).next()) {
            sandbox.shell(&format!("cd examples; {example}")).succeeds();
        }
    }
    for listing in ["completions bash", "completions zsh", "completions fish", "man"] {
        assert!(
            sandbox.run(listing).succeeds().out.replace('\\', "").contains("max-states"),
            "{listing}"
        );
    }
}

#[test]
fn the_help_offers_only_what_its_subject_can_use() {
    let help = |subject| Sandbox::new().run(&format!("{subject} --help")).succeeds().out;
    let [peano, transform, sokoban] = ["peano", "transform", "sokoban"].map(help);
    for (words, offered) in [
        ("--sheet", [false, true, true]),
        ("{page}", [false, true, true]),
        ("{submission}", [false, false, true]),
        ("csv", [true, false, true]),
        (" sok.", [false, false, true]),
        ("\nSolving:", [false, false, true]),
    ] {
        assert_eq!([&peano, &transform, &sokoban].map(|help| help.contains(words)), offered);
    }
}
