//! The cat and the doors.

use gridreel::sokoban::{InputFormat, Level, Optimize, Outcome, Solver, read};
use proptest::prelude::*;

use crate::oracle::{Counts, Game};
use crate::{assert_fault, file, level, levels, seeded, sketch, solution};

fn answer(level: &Level) -> String {
    let counts = solution(level.solve()).map(|replay| (replay.doors(), replay.moves()));
    counts.map_or("-1".into(), |(doors, moves)| format!("{doors} {moves}"))
}

#[test]
fn known_answers_are_reproduced() {
    for (folder, name) in [
        ("examples", "warehouse"),
        ("examples", "showcase"),
        ("tests/cases/cat", "cat-small"),
        ("tests/cases/cat", "cat-large"),
        ("tests/cases/cat", "cat-beyond"),
    ] {
        let maps = levels(&file(&format!("{folder}/{name}.in")));
        let answers: Vec<String> = maps.iter().map(answer).collect();
        let expected = file(&format!("tests/cases/cat/{name}.out"));
        assert_eq!(answers, expected.lines().collect::<Vec<_>>(), "{name}");
    }
}

#[test]
fn only_fewest_moves_first_changes_the_aim() {
    let map = &levels(&file("examples/showcase.in"))[2];
    let counts = |solver: Solver| solution(solver.solve(map)).map(|r| (r.doors(), r.moves()));
    assert_eq!(counts(Solver::new().optimize(Optimize::Moves)), Some((1, 32)));
    assert_eq!(counts(Solver::new().fewest_moves_first(true)), Some((2, 26)));
}

#[test]
fn maps_of_the_judges_size_finish_with_moves_first() {
    for map in levels(&file("tests/cases/cat/cat-large.in")) {
        let [by_doors, by_moves] = [false, true].map(|moves_first| {
            let outcome = Solver::new().fewest_moves_first(moves_first).solve(&map);
            solution(outcome).map(|replay| (replay.doors(), replay.moves()))
        });
        assert_eq!(by_doors.is_some(), by_moves.is_some());
        if let (Some((doors, moves)), Some(other)) = (by_doors, by_moves) {
            assert!(other == (doors, moves) || other.0 > doors && other.1 < moves);
        }
    }
}

/// An empty floor that the block crosses from corner to corner, through a door in each wall.
fn hall(side: usize, walls: usize) -> Vec<String> {
    let is_wall = |column| (1..=walls).any(|wall| column == wall * side / (walls + 1));
    let symbol = |row, column| match (row, column) {
        (0, 0) => 'j',
        (1, 1) => 'b',
        _ if [row, column] == [side - 1; 2] => 'x',
        _ if is_wall(column) && row == column => '#',
        _ if is_wall(column) => '*',
        _ => '.',
    };
    (0..side).map(|row| (0..side).map(|column| symbol(row, column)).collect()).collect()
}

#[test]
fn states_grow_with_the_area_of_an_empty_floor() {
    for (side, walls) in [(256, 1), (80, 5)] {
        let map = level(&format!("{side} {side} {}", hall(side, walls).join(" ")));
        let replay = solution(Solver::new().max_states(4 * (side * side) as u64).solve(&map));
        // One step to the block and two round a corner, then for each door two more corners
        // and six steps to open it.
        let moves = 2 * (side - 2) + 3 + 10 * walls;
        assert_eq!(replay.map(|replay| (replay.doors(), replay.moves())), Some((walls, moves)));
    }
}

#[test]
fn the_block_may_go_back_through_every_door() {
    let map = format!("2 65 xj{}.b. {}...", "#".repeat(60), "*".repeat(62));
    assert_eq!(answer(&level(&map)), "60 128");
}

#[test]
fn a_door_must_be_opened_before_the_block_enters() {
    let maps = levels("1 3 jbx  1 5 j#b.x  1 4 jb#x  2 4 jb#x ....  3 1 x b j");
    let answers: Vec<String> = maps.iter().map(answer).collect();
    assert_eq!(answers, ["0 1", "1 3", "-1", "1 10", "0 1"]);
}

#[test]
fn a_door_may_come_within_reach_only_after_other_pushes() {
    let rows = ["..*.#", "j.*..", "#b.#.", ".###.", "***.x"].map(String::from);
    let least = Game::judge(&rows).least(|counts| (counts.doors, counts.moves));
    let (doors, moves) = least.unwrap();
    assert_eq!(answer(&level(&format!("5 5 {}", rows.join(" ")))), format!("{doors} {moves}"));
}

#[test]
fn all_64_doors_can_be_needed() {
    assert_eq!(answer(&level(&format!("1 67 j{}bx", "#".repeat(64)))), "64 65");
}

#[test]
fn a_stuck_block_is_found_out_among_many_doors() {
    let map = "3 24  jb#x*#.#.#.#.#.#.#.#.#.#  ***.#.#.#.#.#.#.#.#.#.#.  ***#.#.#.#.#.#.#.#.#.#.#";
    let outcome = Solver::new().max_states(10_000).solve(&level(map));
    assert!(solution(outcome).is_none());
}

#[test]
fn the_budget_holds_for_judge_maps() {
    let map = level(&file("examples/warehouse.in"));
    for moves_first in [false, true] {
        let solver = Solver::new().fewest_moves_first(moves_first);
        let within = |states| solver.clone().max_states(states).solve(&map);
        let enough = (0..).find(|&states| !matches!(within(states), Ok(Outcome::GaveUp))).unwrap();
        assert!(enough > 1);
        let lurd = |states| solution(within(states)).unwrap().lurd();
        assert_eq!(lurd(enough), lurd(u64::MAX));
    }
}

#[test]
fn a_row_of_doors_is_not_a_classic_wall() {
    let map = level("3 5\n#####\n#.b.#\n#J.X#\n");
    assert_eq!(map.format(), InputFormat::Judge);
    assert_eq!(sketch(&map), "DDDDD|D-$-D|D@-.D");
}

#[test]
fn a_bad_map_is_placed_and_the_next_is_read() {
    for (bad, place, cause) in [
        ("2 3\njbx\n.?.", (3, 2), "unexpected '?'"),
        ("2 3\njbx\n..", (3, 1), "2 cells"),
        ("2 3\njbx", (1, 1), "has 1 row"),
        ("1 3\njbx\n...", (3, 1), "after the 1 row"),
        ("1 4\njbxj", (2, 4), "second cat"),
        ("1 3\njb.", (1, 1), "no target"),
        ("0 3\njbx", (1, 1), "at least 1"),
        ("2", (1, 1), "another number"),
        ("-1 3\njbx", (2, 1), "\"-1 3\" on line 1 is not a size"),
    ] {
        let cases = read(&format!("{bad}\n1 5\nj#b.x\n")).unwrap();
        assert_eq!(cases.len(), 2, "{bad}");
        assert_fault(cases[0].as_ref().unwrap_err(), place, cause);
        assert_eq!(answer(cases[1].as_ref().unwrap()), "1 3");
    }
}

#[test]
fn half_a_size_at_the_end_is_not_dropped() {
    let cases = read("1 3\njbx\n4\n").unwrap();
    assert_fault(cases[1].as_ref().unwrap_err(), (3, 1), "expected a size");
}

pub fn maps() -> impl Strategy<Value = Vec<String>> {
    (2..=6_usize, 3..=7_usize, 0..=6_usize, 0..=25_usize).prop_flat_map(
        |(rows, columns, doors, walls)| {
            let area = rows * columns;
            let pieces = format!("jbx{}{}", "#".repeat(doors), "*".repeat(area * walls / 100));
            let cells: Vec<char> =
                pieces.chars().chain(std::iter::repeat('.')).take(area).collect();
            Just(cells)
                .prop_shuffle()
                .prop_map(move |cells| cells.chunks(columns).map(String::from_iter).collect())
        },
    )
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn the_solver_agrees_with_a_plain_search(rows in maps()) {
        let game = Game::judge(&rows);
        let map = level(&format!("{} {} {}", rows.len(), rows[0].len(), rows.join(" ")));
        let found = |solver: Solver| solution(solver.solve(&map)).map(|replay| {
            let counts = game.check(&replay.lurd()).expect("a legal solution");
            assert_eq!((counts.doors, counts.pushes), (replay.doors(), replay.pushes()));
            counts
        });
        let by_doors = |counts: Counts| (counts.doors, counts.moves);
        prop_assert_eq!(found(Solver::new()).map(by_doors), game.least(by_doors));
        let by_moves = |counts: Counts| (counts.moves, counts.doors);
        let moves_first = Solver::new().fewest_moves_first(true);
        prop_assert_eq!(found(moves_first).map(by_moves), game.least(by_moves));
    }
}
