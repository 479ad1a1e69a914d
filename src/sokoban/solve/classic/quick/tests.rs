//! Each deadlock rule against positions that are known to have a solution, and each strategy
//! against the search over single pushes.

use std::collections::BTreeSet;

use super::unpacking::{Sinks, Unpacking};
use super::*;
use crate::random::Random;
use crate::sokoban::solve::classic::matching::Matching;
use crate::sokoban::solve::classic::push_distances::{PushDistances, stance};
use crate::sokoban::solve::classic::solution::{Solution, push_box};
use crate::sokoban::solve::floor::{Floor, Squares, WALL};
use crate::sokoban::{Direction, Level, Outcome, Replay, Solver, Square, Tile};

fn ok<T>(result: Budgeted<T>) -> T {
    result.ok().expect("enough budget")
}

/// Sets a level up for a test.
fn with_team<T>(
    level: &Level,
    test: impl for<'a> FnOnce(&mut Team<'a>, &Squares, &mut Budget) -> T,
) -> T {
    let ((floor, squares), budget) = (Floor::new(level), &mut Budget::new(Some(u32::MAX.into())));
    let inside = |pieces: &[Square]| -> Vec<Cell> {
        pieces.iter().map(|&at| squares.cell(at)).filter(|&cell| cell != WALL).collect()
    };
    let (player, goals) = (squares.cell(level.player()), inside(level.goals()));
    let boxes: Vec<u16> = inside(level.boxes()).into_iter().map(|cell| cell as u16).collect();
    let distances = ok(PushDistances::new(&floor, player, &goals, Motion::Push, budget));
    let room =
        Room::new(&floor, &goals, (0..floor.size()).map(|cell| distances.is_live(cell)).collect());
    let puzzle = ok(Puzzle::new(&room, (&boxes, player), budget));
    let tools = Tools::new(&room, &puzzle.goals);
    test(&mut Team { puzzle: &puzzle, tools, attempts: Vec::new() }, &squares, budget)
}

/// The rules that call a position lost.
fn objections(
    team: &mut Team,
    boxes: &[u16],
    player: Cell,
    budget: &mut Budget,
) -> Vec<&'static str> {
    let Tools { board, frozen, corrals, .. } = &mut team.tools;
    ok(board.load(boxes, player, budget));
    let remainder = ok(frozen.remainder(board, budget));
    let inward = ok(board.room.corral_pushes(boxes, &board.regions, |_| true, budget));
    let mut verdicts = vec![
        ("dead cell", boxes.iter().any(|&cell| !board.room.is_live(cell.into()))),
        ("frozen", boxes.iter().any(|&cell| board.room.is_frozen_off_goal(cell.into()))),
        ("matching", remainder.lacks_matching(board)),
        ("unfillable", remainder.cannot_be_filled(board)),
        ("sealed corral", inward.is_some_and(|pushes| pushes.is_empty())),
        ("corral search", ok(corrals.is_lost(board, budget))),
    ];
    let guide = Unpacking::new(team.puzzle, Sinks::None, 0);
    let backward = ok(engine::Engine::new(guide, boxes, &[player], &mut team.tools, budget));
    verdicts.push(("backward", backward.best.is_none()));
    verdicts.into_iter().filter(|(_, is_lost)| *is_lost).map(|(rule, _)| rule).collect()
}

/// Returns how many positions there were.
fn assert_never_lost(solution: &Replay) -> usize {
    assert!(solution.is_solved());
    with_team(solution.level(), |team, squares, budget| {
        let mut boxes = team.puzzle.starts.clone();
        let mut check = |boxes: &[u16], player| {
            assert_eq!(
                objections(team, boxes, player, budget),
                [""; 0],
                "{boxes:?} in {}",
                solution.lurd()
            );
        };
        check(&boxes, squares.cell(solution.level().player()));
        for step in solution.steps().iter().filter(|step| step.pushes()) {
            let from = squares.cell(step.to());
            push_box(&mut boxes, from, squares.cell(step.to().toward(step.direction())));
            check(&boxes, from);
        }
        solution.pushes() + 1
    })
}

/// A level made by walking and pulling at random from its end, and that walk played forward.
/// Extra walls may then take the solution away.
fn pulled_level(
    random: &mut Random,
    side: usize,
    boxes: usize,
    extra_walls: usize,
) -> (Level, Vec<Direction>) {
    let mut floor: Vec<Square> =
        (0..side * side).map(|at| Square::new(1 + at / side, 1 + at % side)).collect();
    random.shuffle(&mut floor);
    floor.truncate(side * side * 4 / 5);
    let (mut player, goals) = (floor[boxes], BTreeSet::from_iter(floor[..boxes].iter().copied()));
    let (mut boxes, mut moves) = (goals.clone(), Vec::new());
    for _ in 0..300 {
        let way = Direction::ALL[random.below(4)];
        let ahead = player.toward(way);
        if floor.contains(&ahead) && !boxes.contains(&ahead) {
            if random.below(4) > 0 && boxes.remove(&player.toward(way.opposite())) {
                boxes.insert(player);
            }
            player = ahead;
            moves.insert(0, way.opposite());
        }
    }
    floor.truncate(floor.len() - extra_walls);
    let symbol = |at: Square| match (goals.contains(&at), boxes.contains(&at), at == player) {
        (true, true, _) => '*',
        (true, _, true) => '+',
        (true, ..) => '.',
        (_, true, _) => '$',
        (_, _, true) => '@',
        _ if floor.contains(&at) => '-',
        _ => '#',
    };
    let row = |row| (0..side + 2).map(|column| symbol(Square::new(row, column))).collect();
    ((0..side + 2).map(row).collect::<Vec<String>>().join("\n").parse().unwrap(), moves)
}

#[test]
fn no_rule_objects_to_a_position_of_a_random_solution() {
    let (mut random, mut positions) = (Random(1), 0);
    for round in 0..600 {
        let (level, moves) = pulled_level(&mut random, 5 + round % 4, 3 + round % 9, 0);
        positions += assert_never_lost(&Replay::new(&level, &moves).unwrap());
    }
    assert!(positions > 3000, "{positions}");
}

/// A level without a stored solution gets one from the search for the fewest pushes, if it is
/// quick, since that search has none of the costlier rules.
#[test]
#[ignore = "needs GRIDREEL_LEVELS"]
fn no_rule_objects_to_a_position_of_a_published_level() {
    let folder = std::env::var_os("GRIDREEL_LEVELS").expect("GRIDREEL_LEVELS names the folder");
    let mut positions = 0;
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if !["txt", "xsb", "sok", "slc"]
            .iter()
            .any(|kind| path.extension().is_some_and(|own| own == *kind))
        {
            continue;
        }
        let text = crate::input::read_text(std::fs::File::open(path).unwrap()).unwrap();
        for level in crate::sokoban::read(&text).unwrap().into_iter().flatten() {
            let search = || Solver::new().max_states(20_000).solve(&level).ok()?.replay().cloned();
            positions += level
                .stored_solution()
                .or_else(search)
                .map_or(0, |found| assert_never_lost(&found));
        }
    }
    assert!(positions > 1000, "{positions}");
}

#[test]
fn each_rule_sees_its_deadlock() {
    for (rule, level) in [
        ("dead cell", "5#|#$-.#|#-@-#|5#"),
        ("frozen", "8#|#-$$-..#|#-@4-#|8#"),
        ("matching", "8#|#.-$-$-#|#6-#|#-@-.--#|#6-#|8#"),
        ("unfillable", "5#|#.-.#|#3-#|##-##|#-$-#|#3-#|#-$-#|#-@-#|5#"),
        ("sealed corral", "8#|#-$$-@-#|3#--..#|8#"),
        ("corral search", "9#|#--$4-#|#$$5-#|#3-3.@#|#7-#|9#"),
    ] {
        let found = with_team(&level.parse().unwrap(), |team, _, budget| {
            let Puzzle { starts, player, .. } = team.puzzle;
            objections(team, starts, *player, budget)
        });
        assert!(found.contains(&rule), "{rule}: {found:?}");
    }
}

#[test]
fn each_strategy_alone_agrees_with_the_search_for_the_fewest_pushes() {
    let (mut random, mut counts) = (Random(2), [0; 2]);
    for round in 0..240 {
        let (level, _) = pulled_level(&mut random, 5 + round % 2, 2 + round % 4, round % 3);
        let is_cut_off = |&&at: &&Square| level.tile(at) == Tile::Outside;
        if !level.boxes().iter().filter(is_cut_off).eq(level.goals().iter().filter(is_cut_off)) {
            continue;
        }
        let is_solvable = !matches!(level.solve().unwrap(), Outcome::Unsolvable);
        counts[usize::from(is_solvable)] += 1;
        for (strategy, _) in STRATEGIES {
            // The others need not prove that there is no solution.
            let must_end = is_solvable || strategy == Strategy::Greedy;
            let steps = if must_end { 1_000_000 } else { 300 };
            let found = with_team(&level, |team, _, budget| {
                let (puzzle, number) = (team.puzzle, round as u32 % 6);
                let attempt = Attempt::new(strategy, number, puzzle, &mut team.tools, budget);
                team.attempts.push(ok(attempt));
                let pushes = (0..steps).find_map(|_| ok(team.step(0, budget)).break_value())?;
                let mut room = team.tools.board.room.clone();
                room.set_boxes(&team.tools.board.boxes, false);
                let play =
                    |pushes| Solution::new(&mut room, puzzle.starts.clone(), puzzle.player, pushes);
                Some(pushes.map(play).map(|solution| solution.moves))
            });
            match found {
                Some(Some(moves)) => assert!(Replay::new(&level, &moves).unwrap().is_solved()),
                Some(None) => assert!(!is_solvable, "{strategy:?} in round {round}"),
                None => assert!(!must_end, "{strategy:?} in round {round}"),
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 15), "{counts:?}");
}

#[test]
fn a_macro_move_knows_the_regions_and_the_matching_that_it_leads_to() {
    let (mut random, mut moves) = (Random(3), 0);
    for round in 0..200 {
        let (level, _) = pulled_level(&mut random, 7, 2 + round % 6, 0);
        with_team(&level, |team, _, budget| {
            let (Puzzle { floor, starts, goals, player, .. }, Tools { board, mover, .. }) =
                (team.puzzle, &mut team.tools);
            let mut matchings = [(); 2].map(|()| {
                Matching::new(ok(PushDistances::new(
                    floor,
                    *player,
                    &puzzle::cells(goals),
                    Motion::Push,
                    budget,
                )))
            });
            let key = [starts, &[*player as u16][..]].concat();
            ok(matchings[0].start(starts, *player, budget)).expect("a solvable level");
            for from in puzzle::cells(starts) {
                ok(load(board, &key, budget));
                ok(mover.run(board, from, Motion::Push, |_| true, budget));
                ok(matchings[0].lift(from, budget));
                for stop in mover.stops() {
                    let child = after(board, &key, stop.from(from));
                    ok(load(board, &child, budget));
                    assert_eq!(stop.regions, board.regions.count);
                    let afresh = ok(matchings[1].start(&board.boxes, board.player, budget));
                    assert_eq!(matchings[0].bound_at(stance(stop.cell, stop.side)), afresh);
                    moves += 1;
                }
            }
        });
    }
    assert!(moves > 1000, "{moves}");
}
