//! The textbook search and the verdicts, held to the fast solver and to the oracle.

use gridreel::ErrorKind;
use gridreel::sokoban::{Level, Optimize, Outcome, Solver, Verdict};
use proptest::prelude::*;

use crate::cat::maps;
use crate::oracle::Game;
use crate::{file, level, levels, seeded, solution};

fn counts(outcome: &Outcome) -> Option<(usize, usize)> {
    solution(Ok(outcome.clone())).map(|replay| (replay.doors(), replay.moves()))
}

#[test]
fn the_search_takes_the_states_that_are_counted_by_hand() {
    let warehouse = ":348 B:1431 D:633 AB:1973 AD:608 BC:1880 BD:1486 CD:870";
    for (map, answer, states, layers) in [
        (level("1 3 jbx"), Some((0, 1)), 2, ":2"),
        (level("1 4 jb#x"), None, 1, ":1"),
        (level("2 4 jb#x ...."), Some((1, 10)), 24, ":6 A:18"),
        (level(&file("examples/warehouse.in")), Some((2, 30)), 9229, warehouse),
        (levels(&file("examples/showcase.in")).remove(2), Some((1, 32)), 1928, ":72 A:1856"),
    ] {
        let search = Solver::new().search(&map).unwrap();
        let named: Vec<_> = search.layers().iter().map(|(open, n)| format!("{open}:{n}")).collect();
        assert_eq!((counts(search.outcome()), search.states()), (answer, states));
        assert_eq!(named.join(" "), layers);

        let within = |budget| Solver::new().max_states(budget).search(&map).unwrap();
        assert_eq!(counts(within(states).outcome()), answer);
        let short = within(states - 1);
        assert!(matches!(short.outcome(), Outcome::GaveUp) && short.states() == states - 1);
    }
}

#[test]
fn the_search_takes_only_judge_maps_of_up_to_26_doors() {
    let search = |text: &str| Solver::new().search(&level(text));
    let row = |doors: usize| format!("1 {} j{}bx", doors + 3, "#".repeat(doors));
    assert_eq!(search(&row(26)).unwrap().layers()[26].0, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    assert_eq!(search(&row(27)).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(search("5#|#@$.#|5#").unwrap_err().kind(), ErrorKind::Usage);
}

#[test]
fn a_verdict_names_the_first_failure_by_the_aim() {
    let judge = |solver: Solver, level: &Level, moves: &str| {
        solver.compare(level, &moves.parse().unwrap()).unwrap().verdict()
    };
    let (map, through_both) = (&levels(&file("examples/showcase.in"))[2], "drru5r5ldllu8r");
    assert_eq!(judge(Solver::new(), map, through_both), Some(Verdict::MoreDoors));
    let moves_first = Solver::new().fewest_moves_first(true);
    assert_eq!(judge(moves_first, map, through_both), Some(Verdict::Best));
    assert_eq!(judge(Solver::new().max_states(1), map, through_both), None);
    assert_eq!(judge(Solver::new().max_states(1), map, "l"), Some(Verdict::Illegal));

    let room = level("7#|#5-#|#@$.--#|#5-#|7#");
    for (optimize, moves, verdict) in [
        (Optimize::Pushes, "r", Verdict::Best),
        (Optimize::Pushes, "udr", Verdict::MoreMoves),
        (Optimize::Pushes, "rrurrdl", Verdict::MorePushes),
        (Optimize::Moves, "rrurrdl", Verdict::MoreMoves),
        (Optimize::None, "rrurrdl", Verdict::Best),
        (Optimize::None, "rr", Verdict::Unsolved),
        (Optimize::None, "rll", Verdict::Illegal),
    ] {
        assert_eq!(judge(Solver::new().optimize(optimize), &room, moves), Some(verdict), "{moves}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn both_searches_and_each_verdict_agree_with_the_oracle(rows in maps(), detour in "[lurd]{0,4}") {
        let (map, game) = (level(&format!("{} {} {}", rows.len(), rows[0].len(), rows.join(" "))), Game::judge(&rows));
        let least = game.least(|counts| (counts.doors, counts.moves));
        let search = Solver::new().search(&map).unwrap();
        prop_assert_eq!(counts(search.outcome()), least);
        prop_assert_eq!(counts(&map.solve().unwrap()), least);

        let lurd = |outcome| solution(outcome).map_or(String::new(), |replay| replay.lurd());
        let (best, shortest) = (lurd(Ok(search.outcome().clone())), lurd(Solver::new().fewest_moves_first(true).solve(&map)));
        for given in [detour.clone() + &best, best.clone() + &detour, best, shortest] {
            let moves = given.parse().unwrap();
            let expected = match (game.check(&given), least) {
                _ if map.replay(&moves).is_err() => Verdict::Illegal,
                (Some(own), Some((doors, _))) if own.doors > doors => Verdict::MoreDoors,
                (Some(own), Some((_, moves))) if own.moves > moves => Verdict::MoreMoves,
                (Some(_), _) => Verdict::Best,
                (None, _) => Verdict::Unsolved,
            };
            prop_assert_eq!(Solver::new().compare(&map, &moves).unwrap().verdict(), Some(expected));
        }
    }
}
