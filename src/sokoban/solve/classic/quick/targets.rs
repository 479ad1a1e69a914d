//! Which targets a lone box can be taken to from each cell, as a set of bits.

use std::collections::VecDeque;

use crate::sokoban::Direction;
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::classic::push_distances::Motion;
use crate::sokoban::solve::floor::{Cell, Floor};
use crate::sokoban::solve::sides::Sides;

/// A set of targets by their numbers. Past its width they share bits, so it may hold too many.
pub(super) type Targets = u64;

pub(super) fn bit(number: usize) -> Targets {
    1 << (number % Targets::BITS as usize)
}

/// For each cell, the targets that `motion` can take a box to from one side of it or another.
pub(super) fn reachable(
    floor: &Floor,
    is_free: impl Fn(Cell) -> bool,
    targets: &[Cell],
    motion: Motion,
    budget: &mut Budget,
) -> Budgeted<Vec<Targets>> {
    let mut sets = vec![0; floor.size()];
    targets.iter().enumerate().for_each(|(number, &target)| sets[target] = bit(number));
    gather(floor, is_free, &sets, motion, budget)
}

/// For each cell, the union of the sets of all the cells that a box can be taken to from it.
pub(super) fn gather(
    floor: &Floor,
    is_free: impl Fn(Cell) -> bool,
    sets: &[Targets],
    motion: Motion,
    budget: &mut Budget,
) -> Budgeted<Vec<Targets>> {
    let mut sides = Sides::empty(floor);
    sides.cover(floor, &is_free);
    let mut by_side = vec![[0; 4]; floor.size()];
    let (mut waiting, mut is_waiting) = (VecDeque::new(), vec![false; floor.size()]);
    for cell in (1..floor.size()).filter(|&cell| sets[cell] != 0 && is_free(cell)) {
        (by_side[cell], is_waiting[cell]) = ([sets[cell]; 4], true);
        waiting.push_back(cell);
    }
    let mut visits = 0;
    while let Some(cell) = waiting.pop_front() {
        (is_waiting[cell], visits) = (false, visits + 1);
        for side in Direction::ALL {
            let Some(to) = motion.reversed().step(floor, &sides, cell, side) else { continue };
            let news = by_side[cell][side as usize] & !by_side[to][side as usize];
            if news != 0 {
                for (set, is_joined) in by_side[to].iter_mut().zip(sides.joined(floor, to, side)) {
                    *set |= news * Targets::from(is_joined);
                }
                if !std::mem::replace(&mut is_waiting[to], true) {
                    waiting.push_back(to);
                }
            }
        }
    }
    budget.work(3 * floor.size() + 5 * visits)?;
    Ok(by_side.into_iter().map(|[a, b, c, d]| a | b | c | d).collect())
}

/// Whether each box may get a target of its own from its set. With more `targets` in all than a
/// set has bits, it only asks that no set be empty.
pub(super) fn can_match(sets: &[Targets], targets: usize) -> bool {
    if targets > Targets::BITS as usize {
        return !sets.contains(&0);
    }
    let mut matching = Owners { sets, owners: [0; Targets::BITS as usize], taken: 0 };
    (0..sets.len()).all(|newcomer| matching.assign(newcomer, &mut 0))
}

/// Kuhn's method of augmenting paths.
struct Owners<'a> {
    sets: &'a [Targets],
    owners: [usize; Targets::BITS as usize],
    taken: Targets,
}

impl Owners<'_> {
    fn assign(&mut self, newcomer: usize, tried: &mut Targets) -> bool {
        let (set, free) = (self.sets[newcomer], self.sets[newcomer] & !self.taken);
        while set & !*tried != 0 {
            let target = if free != 0 { free } else { set & !*tried }.trailing_zeros() as usize;
            *tried |= bit(target);
            if free != 0 || self.assign(self.owners[target], tried) {
                self.owners[target] = newcomer;
                self.taken |= bit(target);
                return true;
            }
        }
        false
    }
}
