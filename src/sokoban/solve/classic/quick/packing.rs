//! The guide of the forward search that fills the goals by a plan.

use super::board::{Board, OPEN};
use super::engine::{Child, Guide, Rank, advise};
use super::frozen::Remainder;
use super::mover::Mover;
use super::plan::Plan;
use super::puzzle::{Puzzle, Tools, cells, distances_from};
use super::targets::Targets;
use crate::sokoban::Direction;
use crate::sokoban::solve::budget::{Budget, Budgeted};
use crate::sokoban::solve::classic::push_distances::Motion;
use crate::sokoban::solve::floor::Cell;

/// The steps of the plan that are still to do.
const UNPACKED: usize = 0;
const REGIONS: usize = 1;
/// The links between rooms that boxes break.
const LINKS: usize = 2;
/// The boxes that the plan will soon cut off.
const STRAYS: usize = 3;
/// How often one box keeps another from a goal.
const CLASHES: usize = 4;
/// The pushes of the move, and some luck.
const EFFORT: usize = 5;

/// Which moves are advised. More advice finds more, but spreads the search wider.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Advice {
    /// Those that pack a box, join regions or make a new push possible.
    Least,
    /// Also those that improve any other feature.
    Features,
    /// Also one that clears the way to the plan's next cell.
    Most,
}

pub(super) struct Packing<'a> {
    puzzle: &'a Puzzle<'a>,
    plan: Plan,
    is_planned: Vec<bool>,
    deadlines: Vec<usize>,
    /// Empty if positions that cannot follow the plan are to be searched too.
    prospects: Vec<Vec<Targets>>,
    advice: Advice,
    /// For each step, how far each cell is from it. Empty until it is needed.
    distances: Vec<Vec<u16>>,
    luck: Vec<u16>,
}

impl<'a> Packing<'a> {
    pub fn new(
        puzzle: &'a Puzzle<'a>,
        plan: Plan,
        advice: Advice,
        seed: u64,
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        let mut is_planned = vec![false; puzzle.floor.size()];
        plan.steps.iter().for_each(|step| is_planned[step.cell] = true);
        let deadlines = plan.deadlines(puzzle, budget)?;
        let mut prospects =
            if advice == Advice::Least { Vec::new() } else { plan.prospects(puzzle, budget)? };
        let starts = cells(&puzzle.starts);
        if !plan.can_go_on(
            plan.packed(|cell| starts.contains(&cell)),
            &prospects,
            starts.iter().copied(),
        ) {
            prospects.clear();
        }
        let distances = vec![Vec::new(); plan.steps.len()];
        Ok(Self {
            puzzle,
            plan,
            is_planned,
            deadlines,
            prospects,
            advice,
            distances,
            luck: puzzle.luck(seed, 8),
        })
    }

    fn advise(&mut self, packed: usize, rank: Rank, children: &mut [Child]) {
        let keeps = |child: &Child, feature: usize| child.rank[feature] <= rank[feature];
        let last = if self.advice == Advice::Least { REGIONS } else { CLASHES };
        for (feature, &now) in rank[..=last].iter().enumerate() {
            advise(children, |child| child.rank[feature] < now && keeps(child, UNPACKED));
        }
        let can_pack = children.iter().any(|child| child.rank[UNPACKED] < rank[UNPACKED]);
        let Some(next) =
            self.plan.steps.get(packed).filter(|_| self.advice == Advice::Most && !can_pack)
        else {
            return;
        };
        if self.distances[packed].is_empty() {
            self.distances[packed] = distances_from(self.puzzle.floor, &[next.cell]);
        }
        let distance = |cell: u16| self.distances[packed][usize::from(cell)];
        let clears = |child: &Child| {
            distance(child.step.to) > distance(child.step.from)
                && (UNPACKED..=LINKS).all(|feature| keeps(child, feature))
        };
        let nearest = children
            .iter()
            .filter(|child| clears(child))
            .map(|child| distance(child.step.from))
            .min();
        advise(children, |child| Some(distance(child.step.from)) == nearest && clears(child));
    }
}

impl Guide for Packing<'_> {
    fn expand(
        &mut self,
        tools: &mut Tools,
        _: &[u16],
        children: &mut Vec<Child>,
        budget: &mut Budget,
    ) -> Budgeted<Option<Rank>> {
        let packed = self.plan.packed(|cell| tools.board.room.has_box(cell));
        budget.work(4 * tools.board.boxes.len())?;
        if !self.plan.can_go_on(packed, &self.prospects, tools.board.cells()) {
            return Ok(None);
        }
        let Some((movable, remainder)) = tools.pushable(budget)? else { return Ok(None) };
        let (Tools { board, mover, .. }, plan) = (tools, &self.plan);
        let (floor, obstacles, steps) = (board.floor, &self.puzzle.obstacles, plan.steps.len());
        let in_place: Vec<Cell> = plan.in_place(packed).collect();
        let loose: Vec<Cell> = board.cells().filter(|cell| !in_place.contains(cell)).collect();
        let horizon = packed.midpoint(steps);
        let stray =
            |cell: Cell| u16::from(self.deadlines[cell] <= horizon && !self.is_planned[cell]);
        let clashes = obstacles.clashes_with(&loose);
        budget.work(10 * board.boxes.len() + loose.len() * floor.size() / 32)?;
        let rank = [
            (steps - packed) as u16,
            board.regions.count,
            obstacles.broken_links(loose.iter().copied()),
            loose.iter().map(|&cell| stray(cell)).sum(),
            loose.iter().map(|&cell| clashes[cell]).fold(0, u16::saturating_add) / 2,
            0,
        ];
        // The best move that makes a new push possible on another box.
        let mut explorer: Option<usize> = None;
        for from in movable {
            mover.run(board, from, Motion::Push, |cell| remainder.goals_from[cell] != 0, budget)?;
            if mover.stops().is_empty() {
                continue;
            }
            budget.work(2 * steps + 4 * mover.stops().len())?;
            let is_loose = !in_place.contains(&from);
            let mut lifted = rank;
            if is_loose {
                lifted[LINKS] = lifted[LINKS].saturating_sub(obstacles.links[from]);
                lifted[STRAYS] -= stray(from);
                lifted[CLASHES] = lifted[CLASHES].saturating_sub(clashes[from]);
            }
            let posts = closed_posts(board, mover, &loose, from, &remainder);
            let without = plan.packed(|cell| cell != from && board.room.has_box(cell));
            for stop in mover.stops() {
                let to = stop.cell;
                if board.freezes(from, to) {
                    continue;
                }
                let now = match self.is_planned[to] {
                    true => {
                        plan.packed(|cell| cell == to || (cell != from && board.room.has_box(cell)))
                    }
                    false => without,
                };
                let mut child = lifted;
                (child[UNPACKED], child[REGIONS]) = ((steps - now) as u16, stop.regions);
                if now == without {
                    child[LINKS] = child[LINKS].saturating_add(obstacles.links[to]);
                    child[STRAYS] += stray(to);
                    let own = if is_loose { obstacles.clash(from, to) } else { 0 };
                    child[CLASHES] = child[CLASHES].saturating_add(clashes[to] - own);
                }
                child[EFFORT] = stop.steps.saturating_add(self.luck[from] + self.luck[to]);
                if now >= packed
                    && child[REGIONS] <= rank[REGIONS]
                    && !posts.is_empty()
                    && explorer.is_none_or(|best| child < children[best].rank)
                {
                    let joined = mover.sides.joined(floor, to, stop.side);
                    if posts.iter().any(|&(post, ahead)| {
                        post != to
                            && ahead != to
                            && joined[mover.sides.facing(floor, to, post) as usize]
                    }) {
                        explorer = Some(children.len());
                    }
                }
                children.push(Child { step: stop.from(from), rank: child, is_advised: false });
            }
        }
        budget.work(2 * children.len())?;
        explorer.into_iter().for_each(|best| children[best].is_advised = true);
        self.advise(packed, rank, children);
        Ok(Some(rank))
    }

    fn class(&self, [unpacked, regions, _, strays, ..]: Rank) -> Rank {
        [unpacked, regions, 0, strays, 0, 0]
    }
}

/// The cells from which other boxes could be pushed, if only the lifted box were not in the
/// player's way. Each comes with the cell that its push leads to.
fn closed_posts(
    board: &Board,
    mover: &Mover,
    boxes: &[Cell],
    lifted: Cell,
    remainder: &Remainder,
) -> Vec<(Cell, Cell)> {
    let ends = |cell: Cell| {
        Direction::ALL.map(|way| (board.floor.behind(cell, way), board.floor.next(cell, way)))
    };
    let is_closed = |&(post, to): &(Cell, Cell)| {
        board.regions.of(post) != OPEN
            && mover.sides.is_connected(post)
            && remainder.goals_from[to] != 0
            && !board.room.has_box(to)
    };
    boxes
        .iter()
        .filter(|&&cell| cell != lifted)
        .flat_map(|&cell| ends(cell))
        .filter(is_closed)
        .collect()
}
