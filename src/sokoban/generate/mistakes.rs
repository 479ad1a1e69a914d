//! What the usual wrong programs answer.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::maker::{Counts, Maker};
use super::map::Map;
use crate::sokoban::{Direction, Tile};

/// The effort of one state.
const STATE: usize = 10;

/// One way in which a program departs from Dijkstra's search over the cat, the block and the doors.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mistake {
    MovesFirst,
    FewestPushes,
    /// A state is known by the cat and the block alone.
    ForgetsDoors,
    /// A state is known by how many doors are open, and not by which.
    CountsDoors,
    PaysAgain,
    BlockPassesDoors,
    BlockOpensDoors,
    BlockAvoidsDoors,
    CatAvoidsTarget,
    RowsWrap,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    cat: usize,
    block: usize,
    /// A bit for each door.
    open: u32,
    doors: usize,
    moves: usize,
    pushes: usize,
}

impl Mistake {
    /// It searches every state, so it is for small maps.
    pub fn answer(self, map: &Map, maker: &mut Maker) -> Option<Counts> {
        let mut bits = vec![0; map.tiles.len()];
        map.doors().enumerate().for_each(|(number, door)| bits[door] = 1 << number);
        let start = State { cat: map.cat, block: map.block, ..State::default() };
        let (mut queue, mut seen) = (BinaryHeap::new(), FxHashSet::default());
        queue.push(Reverse((self.cost(start), start)));
        while let Some(Reverse((_, state))) = queue.pop() {
            if state.block == map.target {
                return Some(Counts { doors: state.doors, moves: state.moves });
            }
            let known = match self {
                Self::ForgetsDoors => 0,
                Self::CountsDoors => state.open.count_ones(),
                _ => state.open,
            };
            if seen.insert((state.cat, state.block, known)) {
                maker.spend(STATE);
                let steps = Direction::ALL.map(|way| self.step(map, &bits, state, way));
                queue.extend(
                    steps.into_iter().flatten().map(|next| Reverse((self.cost(next), next))),
                );
            }
        }
        None
    }

    fn cost(self, State { doors, moves, pushes, .. }: State) -> [usize; 3] {
        match self {
            Self::MovesFirst => [moves, doors, 0],
            Self::FewestPushes => [doors, pushes, moves],
            _ => [doors, moves, 0],
        }
    }

    fn step(self, map: &Map, bits: &[u32], mut state: State, way: Direction) -> Option<State> {
        let next = |place: usize| {
            let next = match (self, way) {
                (Self::RowsWrap, Direction::Left) => place.checked_sub(1),
                (Self::RowsWrap, Direction::Right) => Some(place + 1),
                _ => map.next(place, way),
            };
            next.filter(|next| map.tiles.get(*next).is_some_and(|tile| *tile != Tile::Wall))
        };
        state.cat =
            next(state.cat).filter(|at| self != Self::CatAvoidsTarget || *at != map.target)?;
        let mut entered = bits[state.cat];
        if state.cat == state.block {
            state.block = next(state.block)?;
            state.pushes += 1;
            let door = bits[state.block];
            match self {
                Self::BlockPassesDoors => {}
                Self::BlockOpensDoors => entered |= door,
                Self::BlockAvoidsDoors if door != 0 => return None,
                _ if door & !state.open != 0 => return None,
                _ => {}
            }
        }
        let paid = if self == Self::PaysAgain { entered } else { entered & !state.open };
        state.doors += paid.count_ones() as usize;
        state.open |= entered;
        state.moves += 1;
        Some(state)
    }
}
