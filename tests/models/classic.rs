//! The solver of classic levels.

use gridreel::ErrorKind;
use gridreel::sokoban::{Optimize, Outcome, Solver};
use proptest::prelude::*;

use crate::oracle::Game;
use crate::{assert_fault, file, level, levels, seeded, solution};

const AIMS: [Optimize; 3] = [Optimize::Pushes, Optimize::Moves, Optimize::None];

/// Holds every aim to the plain search, on whether there is a solution and on its length.
/// On levels this small, the fewest pushes must come with the fewest moves that they allow.
fn agrees_with_plain_search(rows: &[String]) {
    let (game, level) = (Game::classic(rows), level(&rows.join("\n")));
    let [by_pushes, by_moves, any] = AIMS.map(|aim| {
        let replay = solution(Solver::new().optimize(aim).solve(&level))?;
        Some(game.check(&replay.lurd()).expect("a legal solution"))
    });
    let pushes = game.least(|counts| (counts.pushes, counts.moves));
    let moves = pushes.and_then(|_| game.least(|counts| counts.moves));
    assert_eq!(by_pushes.map(|counts| (counts.pushes, counts.moves)), pushes);
    assert_eq!(by_moves.map(|counts| counts.moves), moves);
    assert_eq!(any.is_some(), pushes.is_some());
}

#[test]
fn the_example_levels_have_titles_and_solutions() {
    let examples = levels(&file("examples/levels.sok"));
    assert!(examples.iter().all(|level| level.title().is_some()));
    assert!(examples.iter().any(|level| level.stored_solution().is_some()));
    assert!(examples.iter().all(|level| solution(level.solve()).is_some()));
}

#[test]
fn a_box_that_can_move_freezes_no_other() {
    agrees_with_plain_search(
        &["#######", "#*.$-##", "###.$-#", "###*#@#", "#######"].map(String::from),
    );
}

#[test]
fn a_level_that_starts_solved_needs_no_budget() {
    let outcome = Solver::new().max_states(0).solve(&level("5#|#@-*#|5#"));
    assert_eq!(solution(outcome).unwrap().moves(), 0);
}

#[test]
fn boxes_and_goals_must_agree_in_number() {
    let level = level("; Title\n\n7#|#@$-$.#|7#");
    assert_eq!((level.boxes().len(), level.goals().len()), (2, 1));
    let error = Solver::new().max_states(0).solve(&level).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Input);
    assert_fault(&error, (3, 1), "2 boxes, 1 goal:");
}

#[test]
fn giving_up_is_never_taken_for_unsolvable() {
    let level = level("7#|#-@3-#|#-$-$-#|#.3-.#|7#");
    for aim in AIMS {
        let within = |states| Solver::new().optimize(aim).max_states(states).solve(&level);
        let enough = (0..).find(|&states| !matches!(within(states), Ok(Outcome::GaveUp))).unwrap();
        assert!(enough > 1);
        let lurd = |states| solution(within(states)).unwrap().lurd();
        assert_eq!(lurd(enough), lurd(u64::MAX));
    }
}

#[test]
fn a_solution_that_cannot_be_shortened_in_full_is_kept() {
    let rows = "9(#-$--.--$--.#|#12-#|)";
    let level = level(&format!("14#|#@11-#|{rows}14#"));
    let replay = solution(level.solve()).unwrap();
    assert_eq!(replay.pushes(), 18 * 3);
}

#[test]
fn one_box_crosses_the_largest_room() {
    let level = level("256#|#@253-#|#-$252-#|251(#254-#|)#253-.#|256#");
    for aim in [Optimize::Pushes, Optimize::Moves] {
        let replay = solution(Solver::new().optimize(aim).solve(&level)).unwrap();
        // One step to the box, and two round its corner.
        assert_eq!((replay.pushes(), replay.moves()), (2 * 252, 2 * 252 + 3));
    }
}

#[test]
fn pieces_outside_count_only_if_unsolved() {
    assert!(solution(level("5#-*|#@$.#|5#").solve()).is_some());
    assert!(solution(level("8#|#@$.#$.#|8#").solve()).is_none());
}

#[test]
fn threads_do_not_change_a_solution() {
    let level = levels(&file("examples/levels.sok")).pop().unwrap();
    let lurd = || solution(level.solve()).unwrap().lurd();
    let alone = lurd();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(lurd(), alone));
        }
    });
}

/// Levels made by pulling boxes off their goals, so solvable, unless one more wall is dropped in.
fn pulled_levels() -> impl Strategy<Value = Vec<String>> {
    let shape = (3..=5_usize, 4..=6_usize, 1..=4_usize, 1..=7_usize);
    let pieces = shape.prop_flat_map(|(rows, columns, boxes, walls)| {
        let pieces = format!("@{}{}", "*".repeat(boxes), "#".repeat(walls));
        let cells = pieces.bytes().chain(std::iter::repeat(b'-')).take(rows * columns);
        (Just(cells.collect::<Vec<u8>>()).prop_shuffle(), Just(columns))
    });
    let moves = prop::collection::vec((0..4_usize, prop::bool::weighted(0.8)), 150);
    (pieces, moves, 0..90_usize).prop_map(|((cells, columns), moves, last_wall)| {
        let width = columns + 2;
        let rows = cells.chunks(columns).flat_map(|row| [b"#", row, b"#"].concat());
        let grid = [vec![b'#'; width], rows.collect(), vec![b'#'; width]].concat();
        let mut player = grid.iter().position(|&cell| cell == b'@').unwrap();
        let mut has_box: Vec<bool> = grid.iter().map(|&cell| cell == b'*').collect();
        for (way, pulls) in moves {
            let around = [player - 1, player + 1, player - width, player + width];
            let (ahead, behind) = (around[way], around[way ^ 1]);
            if grid[ahead] != b'#' && !has_box[ahead] {
                if pulls {
                    has_box.swap(player, behind);
                }
                player = ahead;
            }
        }
        let symbol = |at: usize| match (grid[at], has_box[at], at == player) {
            (b'*', true, _) => '*',
            (b'*', _, true) => '+',
            (b'*', ..) => '.',
            (_, true, _) => '$',
            (_, _, true) => '@',
            (cell, ..) if cell == b'#' || at == last_wall => '#',
            _ => '-',
        };
        let symbols: Vec<char> = (0..grid.len()).map(symbol).collect();
        symbols.chunks(width).map(String::from_iter).collect()
    })
}

/// Levels with pieces anywhere, most of them unsolvable.
fn scattered_levels() -> impl Strategy<Value = Vec<String>> {
    let cells = |text: &str| Just(text.chars().collect::<Vec<char>>()).prop_shuffle();
    let cells = prop_oneof![
        cells("@$$..###-----------------"),
        cells("+$$*.##------------------"),
        cells("@$$$...##----------------"),
        cells("@$.***###----------------"),
    ];
    cells.prop_map(|cells| {
        let rows = cells.chunks(5).map(|row| format!("#{}#", String::from_iter(row)));
        let wall = || std::iter::once("#".repeat(7));
        wall().chain(rows).chain(wall()).collect()
    })
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn pulled_levels_agree_with_a_plain_search(rows in pulled_levels()) {
        agrees_with_plain_search(&rows);
    }

    #[test]
    fn scattered_levels_agree_with_a_plain_search(rows in scattered_levels()) {
        agrees_with_plain_search(&rows);
    }
}
