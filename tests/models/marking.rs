//! Verdicts, losing moves and dead squares, held to a plain search.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use gridreel::job::{Files, Job};
use serde_json::{Value, json};

use crate::oracle::{Counts, Game};

/// Each file holds its own name.
struct Named;

impl Files for Named {
    fn open(&self, path: &Path) -> io::Result<Box<dyn io::Read + '_>> {
        Ok(Box::new(io::Cursor::new(path.to_string_lossy().into_owned())))
    }
}

fn run(mut job: Value) -> Vec<Value> {
    job["command"] = "sokoban".into();
    let records = serde_json::from_value::<Job>(job).unwrap().run(&Named, io::sink()).unwrap();
    records.iter().map(|record| json!(record)).collect()
}

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    /// Five rows of five. The `pushed` pieces start away from the sides.
    fn rows(&mut self, floor: char, pushed: &str, others: &str) -> Vec<String> {
        let mut cells = [floor; 25];
        for piece in pushed.chars().chain(others.chars()) {
            let margin = usize::from(pushed.contains(piece));
            let mut at = std::iter::repeat_with(|| {
                let [row, column] = [(); 2].map(|()| margin + self.below(5 - 2 * margin));
                5 * row + column
            });
            let free = at.find(|at| cells[*at] == floor);
            cells[free.unwrap()] = piece;
        }
        cells.chunks(5).map(String::from_iter).collect()
    }

    fn classic(&mut self) -> Vec<String> {
        let (boxes, others) = [("$$", "@..###"), ("$$$", "@...#"), ("$*", "@.####")][self.below(3)];
        let rows = self.rows('-', boxes, others).into_iter().map(|row| format!("#{row}#"));
        let wall = || ["#".repeat(7)];
        wall().into_iter().chain(rows).chain(wall()).collect()
    }

    /// Some of `best`, and then legal moves but for one now and then.
    fn route(&mut self, game: &Game, best: &str) -> String {
        let mut route = best[..self.below(best.len() + 1)].to_lowercase();
        for _ in 0..self.below(30) {
            route.push(['l', 'u', 'r', 'd'][self.below(4)]);
            if game.after(&route).is_none() && self.below(60) > 0 {
                route.pop();
            }
        }
        if self.below(4) == 0 {
            route = ["lr", "ud", "rl", "du", ""][self.below(5)].to_owned() + best;
        }
        if route.is_empty() { "-".into() } else { route }
    }
}

/// A count that matters, and the verdict for too many.
type Aim = (fn(Counts) -> usize, &'static str);

/// The verdict and the losing move.
fn judged(game: &Game, route: &str, aims: [Aim; 2]) -> Value {
    let (route, cost) = (route.trim_matches('-'), |counts| aims.map(|(count, _)| count(counts)));
    if game.after(route).is_none() {
        return json!(["illegal", null]);
    }
    if let Some(counts) = game.check(route) {
        let (own, best) = (cost(counts), game.least(cost).unwrap());
        return json!([
            (0..2).find(|at| own[*at] > best[*at]).map_or("best", |at| aims[at].1),
            null
        ]);
    }
    let is_lost = |moves: &usize| game.after(&route[..*moves]).unwrap().least(|_| 0).is_none();
    json!(["unsolved", (0..=route.len()).find(is_lost).filter(|moves| *moves > 0)])
}

/// Whether no lone box on the square at this row and column, from 0, reaches any goal.
fn is_dead(rows: &[String], square: (usize, usize)) -> bool {
    let cells = || {
        let rows = rows.iter().enumerate();
        rows.flat_map(|(row, text)| text.chars().enumerate().map(move |(at, own)| ((row, at), own)))
    };
    let solves = |goal, player| {
        let symbol = |(at, own)| match (at == square, at == player, at == goal) {
            _ if own == '#' => '#',
            (true, _, is_goal) => ['$', '*'][usize::from(is_goal)],
            (_, true, is_goal) => ['@', '+'][usize::from(is_goal)],
            (.., is_goal) => ['-', '.'][usize::from(is_goal)],
        };
        let symbols: Vec<char> = cells().map(symbol).collect();
        Game::classic(&Vec::from_iter(symbols.chunks(7).map(String::from_iter)))
            .least(|_| 0)
            .is_some()
    };
    let is_beside = |at: (usize, usize)| at.0.abs_diff(square.0) + at.1.abs_diff(square.1) == 1;
    let mut goals = cells().filter(|(_, own)| ".*+".contains(*own));
    !goals.any(|(goal, _)| cells().any(|(at, own)| own != '#' && is_beside(at) && solves(goal, at)))
}

#[test]
fn verdicts_and_losing_moves_agree_with_a_plain_search() {
    let (mut random, mut seen) = (Random(26), HashMap::new());
    for round in 0..160 {
        let (text, game, first): (_, _, Aim) = if round % 2 == 0 {
            let rows = random.rows('.', "b", "jx###****");
            (format!("5 5 {}", rows.join(" ")), Game::judge(&rows), (|own| own.doors, "more-doors"))
        } else {
            let rows = random.classic();
            (rows.join("\n"), Game::classic(&rows), (|own| own.pushes, "more-pushes"))
        };
        let solved = &run(json!({"input-text": text}))[0];
        let best = solved["solution"].as_str().unwrap_or("");
        let mut routes: Vec<_> = (0..10).map(|_| random.route(&game, best)).collect();
        routes.sort();
        routes.dedup();
        let records = run(json!({"input-text": text, "submissions": routes}));
        assert_eq!(records.len(), routes.len());
        for (route, record) in routes.iter().zip(records) {
            let expected = judged(&game, route, [first, (|own| own.moves, "more-moves")]);
            assert_eq!(json!([record["verdict"], record["lost"]]), expected, "{route} on\n{text}");
            let kind = if expected[1].is_null() { expected[0].to_string() } else { "lost".into() };
            *seen.entry((round % 2, kind)).or_insert(0) += 1;
        }
    }
    for kind in ["lost", "\"unsolved\"", "\"illegal\"", "\"best\"", "\"more-moves\""] {
        assert!((0..2).all(|game| seen.get(&(game, kind.into())) >= Some(&5)), "{seen:?}");
    }
}

#[test]
fn dead_squares_are_those_from_which_a_plain_search_delivers_no_box() {
    let mut random = Random(7);
    for _ in 0..25 {
        let rows = random.classic();
        let (text, level) = (rows.join("\n"), crate::level(&rows.join("\n")));
        let squares = (1..6).flat_map(|row| (1..6).map(move |column| (row, column)));
        let is_floor = |(row, column): &(usize, usize)| {
            level.tile(gridreel::sokoban::Square::new(*row, *column))
                == gridreel::sokoban::Tile::Floor
        };
        let dead = squares.filter(is_floor).filter(|at| is_dead(&rows, *at)).count();
        let record = &run(json!({"input-text": text, "dead-squares": true, "format": "svg"}))[0];
        assert!(record["alt"].as_str().unwrap().contains(&format!("({dead} dead")), "{record}");
    }
}

#[test]
fn a_loss_is_explained_by_the_simplest_reason() {
    let room = "8#|#6-#|#-@$3-#|#3-$--#|#--..--#|#6-#|8#";
    let pair = "7#|#.3-.#|#-$$--#|#-@3-#|7#";
    let ledge = "8#|#.$4-#|#3-$--#|#3-@-.#|8#";
    for (level, moves, lost, reason) in [
        (room, "dl", json!(null), "do not solve it"),
        (
            room,
            "drullurrr",
            json!(3),
            "Move 3 loses the level. The box at row 2, column 4 can never",
        ),
        ("6#|#-$@.#|6#|", "l", json!(null), "No route can solve it"),
        ("7#|#-$-.-#|#-#@#-#|#5-#|7#", "ul", json!(2), "a box into the corner at row 2, column 2"),
        (pair, "udru", json!(4), "freezes 2 boxes: none can ever move, and 2 are not on a goal"),
        (ledge, "u", json!(1), "Before this push there was a solution. After it there is none."),
        ("3 4  .... .bjx ....", "lu", json!(1), "The block at row 2, column 1 can never reach"),
    ] {
        let job = json!({"input-text": level, "moves": moves, "view": "compare", "format": "svg"});
        let record = &run(job)[0];
        assert_eq!([&record["verdict"], &record["lost"]], [&json!("unsolved"), &lost], "{record}");
        assert!(record["alt"].as_str().unwrap().contains(reason), "{record}");
    }
}
