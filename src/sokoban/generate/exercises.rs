//! Maps for people to solve.

use super::maker::{Maker, Patience};
use super::map::Map;
use super::rooms::rooms;
use super::{Kind, Request};
use crate::sokoban::Tile;

/// The most effort for floor plans, and for maps that are changed until they fit. There are few
/// small maps, so they get only the second number times the square of their area.
const PLAN_EFFORT: [usize; 2] = [24_000_000, 6_000];
const CLIMB_EFFORT: [usize; 2] = [80_000_000, 35_000];

/// One unsolvable map in so many fails only because the block cannot open a door.
const DOOR_TRAPS: usize = 3;

/// A climb takes at most so many steps for each square.
pub(super) const CLIMB_STEPS: usize = 30;

/// The best routes of a set open up to so many different numbers of doors.
const DOOR_COUNTS: usize = 3;

/// In a hundred squares, where there is no room for a plan.
const MOST_WALLS: usize = 50;

/// It makes good exercises while it can, then any floor plans that meet the request, and then
/// anything that does.
pub(super) struct Exercises<'a> {
    request: &'a Request,
    patience: [Patience; 3],
}

impl<'a> Exercises<'a> {
    pub fn new(request: &'a Request) -> Self {
        let patience = |[most, by_area]: [usize; 2]| {
            Patience::new(by_area.saturating_mul(request.size.area().pow(2)).min(most))
        };
        Self { request, patience: [PLAN_EFFORT, PLAN_EFFORT, CLIMB_EFFORT].map(patience) }
    }

    /// Maps of the same `rank` in their sets are alike, so that the sets are equally hard.
    pub fn next(&mut self, maker: &mut Maker, rank: usize) -> Option<Map> {
        let (request, [good, plain, any]) = (self.request, &mut self.patience);
        let fits =
            |maker: &mut Maker, map| (distance(request.kind, maker, &map)? == 0).then_some(map);
        let good_plan =
            |maker: &mut Maker| exercise(request, rank, maker).and_then(|map| fits(maker, map));
        let any_plan = |maker: &mut Maker| {
            rooms(request.size, &mut maker.random).and_then(|map| fits(maker, map))
        };
        (maker.find(good, good_plan))
            .or_else(|| maker.find(plain, any_plan))
            .or_else(|| maker.find(any, |maker| adapted(request, maker)))
    }
}

/// By how many moves a map misses the length that is asked for. `None` if it is of another kind.
pub(super) fn distance(kind: Kind, maker: &mut Maker, map: &Map) -> Option<usize> {
    if kind == Kind::Unsolvable {
        return maker.is_unsolvable(map).then_some(0);
    }
    let best = maker.best(map)?;
    let is_of_kind = match kind {
        Kind::Detour => maker.shortest(map)?.doors > best.doors,
        _ => best.doors > 0 || map.doors().next().is_none(),
    };
    let nearest = best.moves.clamp(*maker.length.start(), *maker.length.end());
    is_of_kind.then_some(best.moves.abs_diff(nearest))
}

/// A plan whose answer takes some thought, and is like those of its `rank`.
fn exercise(request: &Request, rank: usize, maker: &mut Maker) -> Option<Map> {
    let Request { kind, size, .. } = *request;
    let mut map = rooms(size, &mut maker.random)?;
    let is_trap = kind == Kind::Unsolvable && size.doors > 0 && rank % DOOR_TRAPS == 1;
    if is_trap {
        let beside = map.doors().flat_map(|door| map.around(door));
        let mut beside: Vec<usize> = beside.filter(|at| map.is_empty_floor(*at)).collect();
        maker.random.shuffle(&mut beside);
        map.block = beside.pop()?;
    }
    let (side, [from, to]) =
        (size.rows + size.columns, [map.block, map.target].map(|at| map.square(at)));
    let [down, across] = [from.row().abs_diff(to.row()), from.column().abs_diff(to.column())];
    if down == 0 || across == 0 || 4 * (down + across) < side {
        return None;
    }
    let is_good = if kind == Kind::Unsolvable {
        // The block is not plainly stuck: in the other maps it can go as far as the cat's square.
        let easier = if is_trap {
            map.clone().with_doors_open()
        } else {
            Map { target: map.cat, ..map.clone() }
        };
        !map.has_block_on_edge() && maker.best(&map).is_none() && maker.best(&easier).is_some()
    } else {
        let doors = usize::from(kind == Kind::Solvable && size.doors > 0)
            + rank % size.doors.saturating_sub(1).clamp(1, DOOR_COUNTS);
        let best = maker.best(&map)?;
        best.doors == doors && (request.length.is_some() || (side..=2 * side).contains(&best.moves))
    };
    is_good.then_some(map)
}

/// A map of the right kind, changed until its route has the right length.
fn adapted(request: &Request, maker: &mut Maker) -> Option<Map> {
    let (size, random) = (request.size, &mut maker.random);
    let start = match random.below(8) {
        0 => Map::scattered(size, MOST_WALLS, random),
        _ => rooms(size, random).or_else(|| Map::scattered(size, MOST_WALLS, random)),
    }?;
    let distance = |maker: &mut Maker, map: &Map| distance(request.kind, maker, map);
    let (mut map, 0) = maker.climb(start.clone(), CLIMB_STEPS * size.area(), distance)? else {
        return None;
    };
    // Most changes led nowhere, and only hide the plan.
    loop {
        let before = map.clone();
        for (place, tile) in start.tiles.iter().enumerate() {
            if map.tiles[place] != *tile && (*tile == Tile::Floor || !map.holds_piece(place)) {
                let other = std::mem::replace(&mut map.tiles[place], *tile);
                if distance(maker, &map) != Some(0) {
                    map.tiles[place] = other;
                }
            }
        }
        if map == before {
            return Some(map);
        }
    }
}
