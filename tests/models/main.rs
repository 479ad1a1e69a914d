//! The readers, rules and solvers, through the public API.

mod cat;
mod classic;
mod collections;
mod embedded;
mod exercises;
mod layouts;
mod lessons;
mod letters;
mod limits;
mod marking;
mod mutations;
mod notations;
mod oracle;
mod published;
mod released_api;
mod replays;
mod saved_forms;
mod slips;
mod transform;

use gridreel::sokoban::{Level, Outcome, Replay, Square, Tile};
use gridreel::{Error, Result};
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1600), failure_persistence: None, ..Config::default() }
}

/// A file of the package, by its path from the root.
fn file(path: &str) -> String {
    std::fs::read_to_string(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn level(text: &str) -> Level {
    text.parse().unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

fn levels(text: &str) -> Vec<Level> {
    let cases = gridreel::sokoban::read(text).unwrap();
    cases.into_iter().map(Result::unwrap).collect()
}

/// The solution, or `None` for a level proved unsolvable. Giving up fails the test.
fn solution(outcome: Result<Outcome>) -> Option<Replay> {
    match outcome.unwrap() {
        Outcome::Solved(replay) => {
            assert!(replay.is_solved());
            Some(replay)
        }
        Outcome::Unsolvable => None,
        other => panic!("{other:?}"),
    }
}

/// A level's rows joined by `|`, with `-` for floor, `_` for outside and `D` for a door.
fn sketch(level: &Level) -> String {
    let symbol = |square| {
        let is_goal = level.goals().contains(&square);
        match level.tile(square) {
            _ if square == level.player() => ['@', '+'][usize::from(is_goal)],
            _ if level.boxes().contains(&square) => ['$', '*'][usize::from(is_goal)],
            _ if is_goal => '.',
            Tile::Wall => '#',
            Tile::Floor => '-',
            Tile::Door => 'D',
            _ => '_',
        }
    };
    let row = |row| (0..level.columns()).map(|column| symbol(Square::new(row, column))).collect();
    (0..level.rows()).map(row).collect::<Vec<String>>().join("|")
}

#[track_caller]
fn assert_fault(error: &Error, (line, column): (usize, usize), cause: &str) {
    let place = error.position().map(|at| (at.line(), at.column()));
    assert_eq!(place, Some((line, column)), "{error}");
    assert!(error.to_string().contains(cause), "{error}");
}
