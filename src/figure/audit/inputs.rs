//! Seeded inputs of the sizes that courses use.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::curve::Curve;
use crate::random::Random;
use crate::sokoban::{self, Level, Replay};
use crate::transform::{Puzzle, Symmetry};

pub(super) fn pick<T: Copy>(random: &mut Random, all: &[T]) -> T {
    all[random.below(all.len())]
}

pub(super) fn curve(random: &mut Random) -> Curve {
    let n = pick(random, &[1, 2, 2, 3, 3, 4, 5, 7, 15]);
    let curve = match random.below(7) {
        0 => Curve::hilbert(n),
        1 => Curve::rectangle(n, 16.0, 9.0),
        2 => Curve::rectangle(n, 1.0, 3.0),
        3 => Curve::rectangle(n, 30.0, 1.0),
        _ => Curve::square(n),
    };
    curve.unwrap()
}

pub(super) fn puzzle(random: &mut Random, side: usize) -> Puzzle {
    let mut rows = || {
        let row = |_| (0..side).map(|_| pick(random, &['@', '-'])).collect::<String>();
        (0..side).map(row).collect::<Vec<_>>().join(" ")
    };
    let (before, other) = (rows(), rows());
    let unrelated: Puzzle = format!("{side} {before} {other}").parse().unwrap();
    if random.below(5) == 0 {
        return unrelated;
    }
    let after = unrelated.before().transformed(pick(random, &Symmetry::ALL));
    let cell = |row, column| if after.is_inked(row, column) { '@' } else { '-' };
    let row = |row| (0..side).map(|column| cell(row, column)).collect::<String>() + " ";
    format!("{side} {before} {}", (0..side).map(row).collect::<String>()).parse().unwrap()
}

/// One of the judge's test maps, of which a quarter are of the largest size.
pub(super) fn cat_map(random: &mut Random) -> &'static Level {
    static MAPS: LazyLock<[Vec<Level>; 3]> = LazyLock::new(|| {
        ["tests/cases/cat/cat-small.in", "examples/showcase.in", "tests/cases/cat/cat-large.in"]
            .map(|file| {
                let path = format!("{}/{file}", env!("CARGO_MANIFEST_DIR"));
                let text = std::fs::read_to_string(path).unwrap();
                sokoban::read(&text).unwrap().into_iter().flatten().collect()
            })
    });
    let maps = &MAPS[pick(random, &[0, 0, 1, 2])];
    &maps[random.below(maps.len())]
}

/// A classic level and a solution, made by pulling its boxes off their goals.
pub(super) fn classic(random: &mut Random) -> Replay {
    let [columns, rows, boxes] =
        pick(random, &[[5, 4, 1], [6, 5, 2], [7, 7, 3], [8, 8, 4], [11, 7, 5], [17, 12, 12]]);
    let rim = pick(random, &[1, 1, 3]);
    let width = columns + 2 * rim;
    let inside = (0..columns * rows).map(|at| (at / columns + rim) * width + at % columns + rim);
    let mut floor: Vec<usize> = inside.collect();
    random.shuffle(&mut floor);
    floor.truncate(floor.len() * 5 / 6);
    let goals: BTreeSet<usize> = floor[..boxes].iter().copied().collect();
    let (mut boxes, mut player, mut moves) = (goals.clone(), floor[boxes], String::new());
    let (ways, mut way) =
        ([(-1, 'r'), (1, 'l'), (-(width as isize), 'd'), (width as isize, 'u')], 0);
    for _ in 0..pick(random, &[8, 25]) * boxes.len() + 8 {
        way = if random.below(2) == 0 { way } else { random.below(4) };
        let [next, behind] = [1, -1].map(|sign| player.wrapping_add_signed(sign * ways[way].0));
        if floor.contains(&next) && !boxes.contains(&next) {
            if boxes.remove(&behind) {
                boxes.insert(player);
            }
            moves.insert(0, ways[way].1);
            player = next;
        }
    }
    let letter = |at: usize| match (boxes.contains(&at), at == player, goals.contains(&at)) {
        (true, _, is_goal) => ['$', '*'][usize::from(is_goal)],
        (_, true, is_goal) => ['@', '+'][usize::from(is_goal)],
        (.., true) => '.',
        _ => ['#', '-'][usize::from(floor.contains(&at))],
    };
    let row = |row: usize| (row * width..(row + 1) * width).map(letter).collect::<String>() + "\n";
    let level = (0..rows + 2 * rim).map(row).collect::<String>().parse::<Level>();
    let replay = level.and_then(|level| level.replay(&moves.parse()?)).ok();
    replay.filter(|replay| replay.pushes() > 1).unwrap_or_else(|| classic(random))
}
