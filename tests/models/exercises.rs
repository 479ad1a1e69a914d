//! Generated Transformations exercises, judged from their text alone.

use std::collections::HashSet;

use gridreel::ErrorKind;
use gridreel::transform::{Puzzle, generate, read};

type Grid = Vec<Vec<u8>>;

fn turned(grid: &Grid) -> Grid {
    (0..grid.len()).map(|column| grid.iter().rev().map(|row| row[column]).collect()).collect()
}

/// The answer, and the fewest cells in which a candidate differs.
fn judged(before: &Grid, after: &Grid) -> (usize, usize) {
    let mirrored = before.iter().map(|row| row.iter().rev().copied().collect()).collect();
    let turns = |grid: Grid| std::iter::successors(Some(grid), |last| Some(turned(last))).take(4);
    let candidates =
        turns(before.clone()).zip([6, 1, 2, 3]).chain(turns(mirrored).zip([4, 5, 5, 5]));
    let distance = |grid: Grid| {
        grid.iter().flatten().zip(after.iter().flatten()).filter(|(a, b)| a != b).count()
    };
    let (fewest, number) = candidates.map(|(grid, number)| (distance(grid), number)).min().unwrap();
    (if fewest == 0 { number } else { 7 }, fewest)
}

/// Checks every promise about one set, and returns its answers.
fn checked(count: usize, side: usize, seed: u64) -> Vec<usize> {
    let puzzles = generate(count, side, seed).unwrap();
    let texts: Vec<String> = puzzles.iter().map(Puzzle::to_string).collect();
    assert_eq!((texts.len(), texts.iter().collect::<HashSet<_>>().len()), (count, count));
    let reread = read(&texts.join("\n")).unwrap().into_iter().map(Result::unwrap);
    assert!(reread.eq(puzzles));
    let answer = |text: &String| {
        let rows: Grid = text.lines().skip(1).map(|row| row.bytes().collect()).collect();
        assert!(rows.len() == 2 * side && rows.iter().all(|row| row.len() == side), "{text}");
        let (answer, fewest) = judged(&rows[..side].to_vec(), &rows[side..].to_vec());
        assert!(fewest <= 1, "{text}");
        answer
    };
    let answers: Vec<usize> = texts.iter().map(answer).collect();
    for number in 1..=7 {
        let times = answers.iter().filter(|answer| **answer == number).count();
        assert!(times == count / 7 || times == count.div_ceil(7), "{times} of {number} in {count}");
    }
    answers
}

#[test]
fn sets_are_balanced_distinct_and_shuffled() {
    for (seed, side) in (0..).zip([3, 4, 5, 10, 25]) {
        for count in [1, 6, 7, 30] {
            checked(count, side, seed);
        }
        let answers = checked(180, side, u64::MAX - seed);
        let successions: HashSet<_> = answers.windows(2).collect();
        assert!(successions.len() > 40, "{answers:?}");
    }
    // So many that chance would repeat some.
    checked(10_000, 4, 1);
    assert_ne!(generate(7, 4, 1), generate(7, 4, 2));
}

#[test]
fn a_small_side_gives_all_that_it_can_and_no_more() {
    for side in 1..=3 {
        let cells = side * side;
        let grid = |bits: usize| -> Grid {
            let cell = |at: usize| (bits >> at & 1) as u8;
            (0..side).map(|row| (row * side..).take(side).map(cell).collect()).collect()
        };
        let mut supply = [0; 7];
        for (a, b) in (0..1usize << cells).flat_map(|a| (0..1usize << cells).map(move |b| (a, b))) {
            if a.count_ones().abs_diff(b.count_ones()) <= 1 {
                let (answer, fewest) = judged(&grid(a), &grid(b));
                supply[answer - 1] += usize::from(fewest <= 1);
            }
        }
        let is_possible = |count: &usize| {
            supply.iter().all(|cases| *cases >= count / 7)
                && supply.iter().filter(|cases| **cases > count / 7).count() >= count % 7
        };
        let most = (1..).take_while(is_possible).last().unwrap();
        checked(most, side, 5);
        let error = generate(most + 1, side, 5).unwrap_err();
        assert!(error.message().contains(&format!("at most {most} cases")), "{error}");
    }
}

#[test]
fn the_largest_count_is_met_by_the_default_side() {
    assert_eq!(generate(100_000, 4, 1).unwrap().len(), 100_000);
}

#[test]
fn what_could_not_be_read_back_is_refused() {
    for (count, side, cause) in [
        (0, 4, "from 1 to 100000"),
        (100_001, 4, "from 1 to 100000"),
        (usize::MAX, usize::MAX, "the count"),
        (1, 0, "from 1 to 256"),
        (1, 257, "from 1 to 256"),
        (255, 256, "at most 254 cases"),
    ] {
        let error = generate(count, side, 1).unwrap_err();
        assert!(error.kind() == ErrorKind::Usage && error.to_string().contains(cause), "{error}");
    }
}
