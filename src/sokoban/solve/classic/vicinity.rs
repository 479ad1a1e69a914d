//! Fewer moves, and fewer changes of box, for a solution that may wander.
//!
//! A vicinity search: the cheapest way from the start to the end through the layouts of boxes that
//! the solution has, and those that differ from one of them in a single box. That box may be on a
//! cell nearby, or anywhere on its own route, which lets its pushes come sooner or later.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::deadlock::{Push, Room};
use super::solution::Solution;
use crate::random::Random;
use crate::sokoban::Direction;
use crate::sokoban::solve::budget::{Budget, Budgeted, OutOfBudget};
use crate::sokoban::solve::floor::{Cell, Floor, WALL};

/// What it costs, in moves, to turn to another box.
const CHANGE_COST: usize = 2;
/// About a second.
const MOST_WORK: u64 = 80_000_000;
/// The pushes that one search improves, and the cells nearby that it tries for each box. A stage
/// is repeated while it saves more than a hundredth.
const STAGES: [(usize, usize); 4] = [(120, 4), (400, 4), (400, 12), (400, 30)];

/// Improves a solution in stages that look ever farther, until the work runs out.
pub(super) fn shorten(best: &mut Solution, room: &mut Room, budget: &mut Budget) {
    budget.allow_work(MOST_WORK);
    let mut rounds = 0;
    for (length, nearby) in STAGES {
        loop {
            // Windows end at other pushes in each round.
            let is_shifted = rounds % 2 == 1 && best.pushes.len() > length;
            let lengths = [if is_shifted { length / 2 } else { length }, length];
            let (before, mut pushes) = (cost(best, room.floor), best.pushes.clone());
            let is_spent = improve(best, &mut pushes, lengths, nearby, room, budget).is_err();
            let found = Solution::new(room, best.boxes.clone(), best.player, pushes);
            let after = cost(&found, room.floor);
            if after < before {
                *best = found;
            }
            rounds += 1;
            if is_spent {
                return;
            } else if after + before / 100 >= before {
                break;
            }
        }
    }
}

/// One round over all the pushes, given the lengths of the first window and of the others.
fn improve(
    solution: &Solution,
    pushes: &mut Vec<Push>,
    [first, length]: [usize; 2],
    nearby: usize,
    room: &Room,
    budget: &mut Budget,
) -> Budgeted<()> {
    let mut window = 0..first.min(pushes.len());
    while !window.is_empty() {
        let improved = budget.scoped(|budget| {
            Vicinity::new(solution, pushes, window.clone(), nearby, room, budget)?.search(budget)
        })?;
        let end = window.start + improved.len();
        pushes.splice(window, improved);
        window = end..(end + length).min(pushes.len());
    }
    Ok(())
}

fn cost(solution: &Solution, floor: &Floor) -> usize {
    let is_change = |pair: &&[Push]| floor.next(pair[0].0, pair[0].1) != pair[1].0;
    solution.moves.len() + CHANGE_COST * solution.pushes.windows(2).filter(is_change).count()
}

/// The solution's layout after some pushes, with the box on one cell moved to another.
#[derive(Clone, Copy)]
struct Layout {
    hash: u64,
    pushes: u16,
    from: u16,
    to: u16,
}

/// A push, and the one before it.
#[derive(Clone, Copy)]
struct Link {
    before: u32,
    layout: u32,
    from: u16,
    way: Direction,
}

struct Vicinity<'a> {
    floor: &'a Floor,
    /// A layout's hash combines these numbers of its boxes' cells.
    hashes: Vec<u64>,
    /// By the solution's pushes, then by cell.
    has_box: Vec<bool>,
    layouts: Vec<Layout>,
    numbers: FxHashMap<u64, u32>,
    player: Cell,
    /// The last layout's hash, and where the player must then be if more pushes follow.
    end: (u64, Option<Cell>),
}

impl<'a> Vicinity<'a> {
    fn new(
        solution: &Solution,
        pushes: &[Push],
        window: Range<usize>,
        nearby: usize,
        room: &Room<'a>,
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        let (floor, size) = (room.floor, room.floor.size());
        let mut boxes: Vec<Cell> = solution.boxes.iter().map(|&cell| cell.into()).collect();
        let play = |boxes: &mut [Cell], &(from, way): &Push| {
            let index = boxes.iter().position(|&cell| cell == from).unwrap_or(0);
            boxes[index] = floor.next(from, way);
            index
        };
        budget.work(window.end * boxes.len() / 4)?;
        pushes[..window.start].iter().for_each(|push| _ = play(&mut boxes, push));
        let mut routes: Vec<Vec<Cell>> = boxes.iter().map(|&cell| vec![cell]).collect();
        let mut moved = boxes.clone();
        for push in &pushes[window.clone()] {
            let index = play(&mut moved, push);
            routes[index].push(moved[index]);
        }
        let mut random = Random(0);
        let mut draw = || (0..4).fold(0, |hash, _| hash << 16 | random.below(1 << 16) as u64);
        let mut vicinity = Self {
            floor,
            hashes: (0..size).map(|_| draw()).collect(),
            has_box: vec![false; (window.len() + 1) * size],
            layouts: Vec::new(),
            numbers: FxHashMap::default(),
            player: pushes[..window.start].last().map_or(solution.player, |push| push.0),
            end: (0, (window.end < pushes.len()).then(|| pushes[window.end - 1].0)),
        };
        budget.hold(vicinity.has_box.len())?;
        let mut near: Vec<Option<Vec<Cell>>> = vec![None; size];
        for (done, has_box) in vicinity.has_box.chunks_mut(size).enumerate() {
            boxes.iter().for_each(|&cell| has_box[cell] = true);
            let hash = boxes.iter().fold(0, |hash, &cell| hash ^ vicinity.hashes[cell]);
            let (pushes_done, known) = (done as u16, vicinity.layouts.len());
            let mut add = |from: Cell, to: Cell| {
                let hash = hash ^ vicinity.hashes[from] ^ vicinity.hashes[to];
                vicinity.numbers.entry(hash).or_insert_with(|| {
                    vicinity.layouts.push(Layout {
                        hash,
                        pushes: pushes_done,
                        from: from as u16,
                        to: to as u16,
                    });
                    vicinity.layouts.len() as u32 - 1
                });
            };
            add(WALL, WALL);
            for (&from, route) in boxes.iter().zip(&routes) {
                let near = near[from].get_or_insert_with(|| nearest(room, from, nearby));
                route
                    .iter()
                    .chain(&*near)
                    .filter(|&&to| !has_box[to])
                    .for_each(|&to| add(from, to));
                budget.work(2 * (route.len() + near.len()))?;
            }
            budget.hold((vicinity.layouts.len() - known) * (64 + size / 8))?;
            vicinity.end.0 = hash;
            if let Some(push) = pushes[window.clone()].get(done) {
                play(&mut boxes, push);
            }
        }
        Ok(vicinity)
    }

    /// Dijkstra's search over a layout and the player's cell, with a queue for each cost.
    fn search(&self, budget: &mut Budget) -> Budgeted<Vec<Push>> {
        let (floor, size) = (self.floor, self.floor.size());
        let mut seen = vec![0_u64; (self.layouts.len() * size).div_ceil(64)];
        let mut links = vec![Link { before: 0, layout: 0, from: WALL as u16, way: Direction::Up }];
        let mut queues = [const { Vec::<(u32, u16)>::new() }; CHANGE_COST + 2];
        queues[0].push((0, self.player as u16));
        while queues.iter().any(|queue| !queue.is_empty()) {
            let (mut now, linked) = (std::mem::take(&mut queues[0]), links.len());
            for &(last, player) in &now {
                let (link, player) = (links[last as usize], Cell::from(player));
                let first_bit = link.layout as usize * size;
                let is_seen = |seen: &[u64], bit: usize| seen[bit / 64] >> (bit % 64) & 1 == 1;
                let layout = self.layouts[link.layout as usize];
                // A push is marked only now, as a cheaper one may have overtaken it.
                if player == Cell::from(link.from) {
                    if is_seen(&seen, first_bit + player) {
                        continue;
                    }
                    seen[(first_bit + player) / 64] |= 1 << ((first_bit + player) % 64);
                }
                if layout.hash == self.end.0 && self.end.1.is_none_or(|cell| cell == player) {
                    return Ok(retrace(&links, last));
                }
                let boxes = &self.has_box[usize::from(layout.pushes) * size..][..size];
                let (left, taken) = (Cell::from(layout.from), Cell::from(layout.to));
                let has_box = |cell: Cell| boxes[cell] ^ (cell == left) ^ (cell == taken);
                for way in Direction::ALL {
                    let next = floor.next(player, way);
                    if next == WALL {
                        continue;
                    }
                    if !has_box(next) {
                        if !is_seen(&seen, first_bit + next) {
                            seen[(first_bit + next) / 64] |= 1 << ((first_bit + next) % 64);
                            queues[1].push((last, next as u16));
                        }
                        continue;
                    }
                    let to = floor.next(next, way);
                    if to == WALL || has_box(to) {
                        continue;
                    }
                    let hash = layout.hash ^ self.hashes[next] ^ self.hashes[to];
                    if let Some(&layout) = self.numbers.get(&hash)
                        && !is_seen(&seen, layout as usize * size + next)
                    {
                        let is_same = next == floor.next(link.from.into(), link.way);
                        let cost = if is_same { 1 } else { 1 + CHANGE_COST };
                        queues[cost].push((links.len() as u32, next as u16));
                        links.push(Link { before: last, layout, from: next as u16, way });
                    }
                }
            }
            budget.work(5 * now.len())?;
            budget.hold(2 * (links.len() - linked) * size_of::<Link>())?;
            now.clear();
            queues[0] = now;
            queues.rotate_left(1);
        }
        Err(OutOfBudget)
    }
}

fn retrace(links: &[Link], mut last: u32) -> Vec<Push> {
    let mut pushes = Vec::new();
    while last != 0 {
        let Link { before, from, way, .. } = links[last as usize];
        pushes.push((from.into(), way));
        last = before;
    }
    pushes.reverse();
    pushes
}

/// Up to `count` live cells around one, the nearest first.
fn nearest(room: &Room, start: Cell, count: usize) -> Vec<Cell> {
    let (mut cells, mut visited) = (vec![start], 0);
    while visited < cells.len() && cells.len() <= count {
        for next in room.floor.around(cells[visited]) {
            if room.is_live(next) && !cells.contains(&next) {
                cells.push(next);
            }
        }
        visited += 1;
    }
    cells.into_iter().skip(1).take(count).collect()
}
