//! Exercises made from a seed.
//!
//! A seed gives the same cases in every release, so neither the random numbers nor the order in
//! which they are drawn may change.

use std::collections::HashSet;

use super::{Pattern, Puzzle, Symmetry};
use crate::error::{Error, Result};
use crate::limits::{self, bounds};
use crate::random::Random;

const ANSWERS: usize = 7;

/// Up to this side every case is listed. The next has over 60,000 patterns with no symmetry of
/// their own, and each gives every answer: four times what the largest count takes of one answer.
const LARGEST_LISTED: usize = 3;

/// Makes `count` different exercises with `side` cells on a side, in a shuffled order.
///
/// The seven answers come equally often, within one, and each 7 is one cell away from a match. A
/// `seed` gives the same cases in every release.
///
/// ```
/// let puzzles = gridreel::transform::generate(14, 4, 1)?;
/// assert_eq!(puzzles.iter().filter(|puzzle| puzzle.answer() == 7).count(), 2);
/// assert_eq!(puzzles[0].to_string().parse(), Ok(puzzles[0].clone()));
/// # Ok::<(), gridreel::Error>(())
/// ```
///
/// # Errors
///
/// The cases would be more than [`read`](super::read) takes, or `side` has too few: sides 1, 2 and
/// 3 give at most 2, 6 and 2022.
pub fn generate(count: usize, side: usize, seed: u64) -> Result<Vec<Puzzle>> {
    generate_variants(count, 1, side, seed)
}

/// So many sets of `count` exercises, one after another. A case comes again in a later set only when
/// a small side has no other with its answer.
pub(crate) fn generate_variants(
    count: usize,
    variants: usize,
    side: usize,
    seed: u64,
) -> Result<Vec<Puzzle>> {
    check_limits(count.saturating_mul(variants) as u64, side as u64)?;
    let (mut random, mut puzzles, mut seen) = (Random(seed), Vec::new(), HashSet::new());
    let mut lists = (side <= LARGEST_LISTED).then(|| every_case(side));
    let supply =
        lists.as_ref().map_or([usize::MAX; ANSWERS], |lists| lists.each_ref().map(Vec::len));
    if lists.is_some() {
        check_supply(count, side, supply)?;
    }
    let mut taken = [0; ANSWERS];
    for variant in 0..variants {
        for (at, share) in shares(count, supply, &mut random).into_iter().enumerate() {
            if let Some(list) = lists.as_mut().map(|lists| &mut lists[at]) {
                if variant == 0 {
                    random.shuffle(list);
                    // A case that several symmetries fit makes a poorer exercise.
                    list.sort_by_cached_key(|puzzle| puzzle.matches().len());
                }
                puzzles
                    .extend((0..share).map(|next| list[(taken[at] + next) % list.len()].clone()));
                taken[at] += share;
            } else {
                let cases = std::iter::repeat_with(|| random_case(at as u8 + 1, side, &mut random));
                puzzles.extend(cases.filter(|puzzle| seen.insert(puzzle.clone())).take(share));
            }
        }
        random.shuffle(&mut puzzles[variant * count..]);
    }
    Ok(puzzles)
}

/// The limits are those of input, so that whatever is made can be read.
fn check_limits(count: u64, side: u64) -> Result<()> {
    bounds(1..=limits::CASES.most, "the count").check(Some(count))?;
    bounds(1..=limits::PATTERN_SIDE.most, "the side").check(Some(side))?;
    let bytes_each = format!("{side}\n").len() as u64 + 2 * side * (side + 1);
    let hint = format!("ask for at most {} cases", limits::CASE_BYTES.most / bytes_each);
    limits::CASE_BYTES.check(count * bytes_each).map_err(|error| error.with_hint(hint).into_usage())
}

/// The scarcest answer sets how often all can come, and the others can come once more.
fn check_supply(count: usize, side: usize, supply: [usize; ANSWERS]) -> Result<()> {
    let (least, scarcest) = supply.into_iter().zip(1..).min().unwrap_or_default();
    let most = ANSWERS * least + supply.iter().filter(|cases| **cases > least).count();
    if count <= most {
        return Ok(());
    }
    let message = format!(
        "a side of {side} gives at most {most} cases with the answers equally often, not {count}: \
         {least} cases of that side have the answer {scarcest}"
    );
    Err(Error::usage(message).with_hint("ask for a larger side"))
}

/// How many cases each answer gets. Those left over go to random answers that have one to spare.
fn shares(count: usize, supply: [usize; ANSWERS], random: &mut Random) -> [usize; ANSWERS] {
    let mut shares = [count / ANSWERS; ANSWERS];
    let mut spare: Vec<usize> = (0..ANSWERS).filter(|at| supply[*at] > shares[*at]).collect();
    random.shuffle(&mut spare);
    spare.into_iter().take(count % ANSWERS).for_each(|at| shares[at] += 1);
    shares
}

/// Every match and near miss of a small side, by answer.
fn every_case(side: usize) -> [Vec<Puzzle>; ANSWERS] {
    let cells = side * side;
    let (mut lists, mut seen) = (<[Vec<Puzzle>; ANSWERS]>::default(), HashSet::new());
    for bits in 0..1u32 << cells {
        let before = Pattern::new(side, (0..cells).map(|cell| bits >> cell & 1 == 1).collect());
        for moved in Symmetry::ALL.map(|symmetry| before.transformed(symmetry)) {
            for after in (0..cells).map(|cell| moved.clone().toggled(cell)).chain([moved.clone()]) {
                let puzzle = Puzzle::new(before.clone(), after);
                if seen.insert(puzzle.clone()) {
                    lists[usize::from(puzzle.answer()) - 1].push(puzzle);
                }
            }
        }
    }
    lists
}

/// "Before" has no symmetry of its own, so only the one that is applied fits. After a cell is
/// toggled none does, as the patterns then differ in their number of inked cells.
fn random_case(answer: u8, side: usize, random: &mut Random) -> Puzzle {
    let before = loop {
        let pattern = Pattern::new(side, (0..side * side).map(|_| random.below(2) == 1).collect());
        if Symmetry::ALL.iter().filter(|own| pattern.becomes(&pattern, **own)).count() == 1 {
            break pattern;
        }
    };
    let is_miss = usize::from(answer) == ANSWERS;
    let choices: Vec<_> =
        Symmetry::ALL.into_iter().filter(|choice| is_miss || choice.number() == answer).collect();
    let moved = before.transformed(choices[random.below(choices.len())]);
    Puzzle::new(before, if is_miss { moved.toggled(random.below(side * side)) } else { moved })
}
