//! `-o x.html`, as far as it shows without a browser. `tests/browser` has the rest.

use crate::sandbox::Sandbox;

#[test]
fn players_are_small() {
    let sandbox = Sandbox::new();
    for (command, most) in [
        ("sokoban examples/warehouse.in", 100_000),
        ("transform examples/transform.in", 200_000),
        ("peano 3", 500_000),
    ] {
        sandbox.run(&format!("{command} -o a.html")).succeeds();
        let page = sandbox.read("a.html");
        assert!(page.starts_with(b"<!doctype html>") && page.len() <= most, "{}", page.len());
    }
}

#[test]
fn another_format_may_be_written_to_a_pages_name() {
    let sandbox = Sandbox::new();
    sandbox.run("peano 1 --format svg -o a.html").succeeds();
    assert!(sandbox.read("a.html").starts_with(b"<svg"));
    sandbox.run("transform examples/transform.in --format txt -o a.html").succeeds();
    assert_eq!(sandbox.read("a.html"), b"1\n");
    sandbox.run("peano 1 --format html -o a.svg").fails(2, "contradicts the extension");
}

#[test]
fn a_player_past_a_limit_is_refused_for_gif_or_webm() {
    let sandbox = Sandbox::new();
    for (options, limit) in [
        ("3 --duration 3000", "frames and steps"),
        ("12 --size 14000", "in a player's picture"),
        ("--cells 200x200 --duration 100", "in all a player's pictures"),
    ] {
        sandbox
            .run(&format!("peano {options} -o a.html"))
            .fails(2, limit)
            .fails(2, "GIF or a WebM");
    }
    assert!(sandbox.files().is_empty());
}
