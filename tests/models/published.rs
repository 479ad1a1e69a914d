//! Collections by other people, which are not part of this package.
//!
//! `GRIDREEL_LEVELS=folder cargo test --test models -- --ignored` runs these.

use std::fs::File;
use std::path::Path;

use gridreel::sokoban::{Level, Optimize, Outcome, Replay, Solver};

use crate::{levels, sketch, solution};

/// Fewer than the solver gets through in two seconds.
const QUICK_STATES: u64 = 300_000;

fn text(name: &str) -> String {
    let folder = std::env::var_os("GRIDREEL_LEVELS").expect("GRIDREEL_LEVELS names the folder");
    gridreel::read_text(File::open(Path::new(&folder).join(name)).unwrap()).unwrap()
}

/// Every level has a solution, so only the budget may stand in the way.
fn attempt(solver: &Solver, level: &Level) -> Option<Replay> {
    match solver.solve(level) {
        Ok(Outcome::GaveUp) => None,
        outcome => Some(solution(outcome).expect("a solvable level")),
    }
}

/// Holds Microban to a column of known optima, and returns how many levels were solved.
fn check_optima(optimize: Optimize, column: usize, count: fn(&Replay) -> usize) -> usize {
    let solver = Solver::new().optimize(optimize).max_states(QUICK_STATES);
    let table = text("microban_optimal.tsv");
    let mut solved = 0;
    for (level, row) in levels(&text("Microban.txt")).iter().zip(table.lines().skip(1)) {
        let Some(replay) = attempt(&solver, level) else {
            continue;
        };
        if let Some(known) = row.split('\t').nth(column).filter(|known| !known.is_empty()) {
            assert_eq!(count(&replay).to_string(), known, "{:?}", level.title());
        }
        solved += 1;
    }
    solved
}

#[test]
#[ignore = "needs GRIDREEL_LEVELS"]
fn every_collection_is_read() {
    for (name, count, first, last) in [
        ("Microban.txt", 155, "1", "155 'The Dungeon'"),
        ("Microban_II.txt", 135, "1", "135 'Fractal'"),
        ("microban.slc", 155, "1", "155"),
        ("sasquatch.slc", 50, "1", "50"),
        ("YASGen.sok", 28, "YASGen 1", "Hera"),
        ("boxoban_hard_003.txt", 332, "0", "331"),
    ] {
        let levels = levels(&text(name));
        let titles: Vec<&str> = levels.iter().filter_map(Level::title).collect();
        assert_eq!((levels.len(), titles.len()), (count, count), "{name}");
        assert_eq!((titles[0], titles[count - 1]), (first, last));
    }
    let sketches = |name| levels(&text(name)).iter().map(sketch).collect::<Vec<_>>();
    assert_eq!(sketches("Microban.txt"), sketches("microban.slc"));
}

#[test]
#[ignore = "needs GRIDREEL_LEVELS"]
fn microban_gets_the_fewest_pushes() {
    assert!(check_optima(Optimize::Pushes, 1, Replay::pushes) >= 148);
}

/// With the fewest pushes, these 99 levels cannot take under 8,096 moves.
#[test]
#[ignore = "needs GRIDREEL_LEVELS"]
fn microban_is_solved_without_wandering() {
    let levels = levels(&text("Microban.txt"));
    let moves = |number: usize| solution(levels[number - 1].solve()).unwrap().moves();
    let total: usize = (1..=92).chain(94..=100).map(moves).sum();
    assert!((8096..=8200).contains(&total), "{total}");
    assert_eq!(moves(60), 169);
}

#[test]
#[ignore = "needs GRIDREEL_LEVELS"]
fn microban_gets_the_fewest_moves() {
    assert!(check_optima(Optimize::Moves, 2, Replay::moves) >= 140);
}

#[test]
#[ignore = "needs GRIDREEL_LEVELS"]
fn microban_is_solved_when_any_solution_will_do() {
    let solver = Solver::new().optimize(Optimize::None).max_states(1_500_000);
    let levels = levels(&text("Microban.txt"));
    assert!(levels.iter().filter_map(|level| attempt(&solver, level)).count() >= 153);
}

#[test]
#[ignore = "needs GRIDREEL_LEVELS"]
fn all_of_boxoban_is_solved() {
    for level in levels(&text("boxoban_hard_003.txt")) {
        assert!(solution(level.solve()).is_some(), "{:?}", level.title());
    }
}
