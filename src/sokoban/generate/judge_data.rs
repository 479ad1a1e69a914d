//! Test data for a judge: each map is made to catch one kind of wrong program.

use super::Kind;
use super::exercises::{CLIMB_STEPS, distance};
use super::maker::{Maker, Patience};
use super::map::{Dimensions, Map};
use super::mistakes::Mistake;
use super::rooms::rooms;
use crate::random::Random;
use crate::sokoban::Tile;

const EFFORT: usize = 16_000_000;

/// A map that shows a mistake is at most this large, so that a student can trace it by hand.
const SMALL_SIDE: usize = 7;
const SMALL_DOORS: usize = 4;

/// In a hundred squares.
const MOST_WALLS: usize = 35;

/// So many changes are tried on a long route.
const LONG_STEPS: usize = 150;

#[derive(Clone, Copy)]
enum Aim {
    Mistake(Mistake),
    LongRoute,
    Oblong,
    AllDoors,
    /// Open floor with no solution, so that a plain search visits every state.
    MostStates,
    Smallest,
    /// A floor plan: of the largest size if it is solvable, and else of any.
    Plan(Kind),
    Any,
}

/// A set takes its maps from these in turn. Each that is named is missed if it gets no map.
const AIMS: [(Aim, Option<&str>); 19] = [
    (Aim::Mistake(Mistake::MovesFirst), Some("fewest moves first")),
    (Aim::Mistake(Mistake::FewestPushes), Some("fewest pushes")),
    (Aim::Mistake(Mistake::ForgetsDoors), Some("forgetting the open doors")),
    (Aim::Mistake(Mistake::CountsDoors), Some("only counting the open doors")),
    (Aim::Mistake(Mistake::PaysAgain), Some("paying for a door twice")),
    (Aim::Mistake(Mistake::BlockPassesDoors), Some("a block that passes closed doors")),
    (Aim::Mistake(Mistake::BlockOpensDoors), Some("a block that opens doors")),
    (Aim::Mistake(Mistake::BlockAvoidsDoors), Some("a block that avoids open doors")),
    (Aim::Mistake(Mistake::CatAvoidsTarget), Some("a cat that avoids the target")),
    (Aim::Mistake(Mistake::RowsWrap), Some("rows that wrap")),
    (Aim::LongRoute, Some("overflow")),
    (Aim::Oblong, Some("swapped sizes")),
    (Aim::AllDoors, Some("allowing for too few doors")),
    (Aim::MostStates, Some("a slow search")),
    (Aim::Smallest, None),
    (Aim::Plan(Kind::Solvable), None),
    (Aim::Plan(Kind::Detour), None),
    (Aim::Plan(Kind::Unsolvable), None),
    (Aim::Any, None),
];

pub(super) struct JudgeData {
    largest: Dimensions,
    patience: [Patience; AIMS.len()],
    next_aim: usize,
    /// By aim, how many sets have a map for it, and the last of them.
    sets: [(usize, Option<usize>); AIMS.len()],
}

impl JudgeData {
    pub fn new(largest: Dimensions) -> Self {
        let patience = AIMS.map(|_| Patience::new(EFFORT));
        Self { largest, patience, next_aim: 0, sets: [(0, None); AIMS.len()] }
    }

    /// The map of a `rank` in a `set`. An aim that has no more maps is passed over.
    pub fn next(&mut self, maker: &mut Maker, set: usize, rank: usize) -> Option<Map> {
        let first = if rank == 0 { 0 } else { self.next_aim };
        (first..first + AIMS.len()).map(|at| at % AIMS.len()).find_map(|at| {
            let attempt = |maker: &mut Maker| {
                let map = AIMS[at].0.attempt(self.largest, maker)?;
                maker
                    .best(&map)
                    .is_none_or(|best| maker.length.contains(&best.moves))
                    .then_some(map)
            };
            let map = maker.find(&mut self.patience[at], attempt)?;
            let (count, last) = &mut self.sets[at];
            *count += usize::from(last.replace(set) != Some(set));
            self.next_aim = at + 1;
            Some(map)
        })
    }

    /// The mistakes that one of so many `sets` has no map for.
    pub fn missed(&self, sets: usize) -> Vec<&'static str> {
        let missed = AIMS.iter().zip(self.sets).filter(|(_, (count, _))| *count < sets);
        missed.filter_map(|((_, name), _)| *name).collect()
    }
}

impl Aim {
    fn attempt(self, largest: Dimensions, maker: &mut Maker) -> Option<Map> {
        let random = &mut maker.random;
        let size = up_to(largest, random);
        let within = |side: usize| Dimensions {
            rows: largest.rows.min(side),
            columns: largest.columns.min(side),
            ..largest
        };
        match self {
            Self::Mistake(mistake) => {
                let small =
                    Dimensions { doors: largest.doors.min(SMALL_DOORS), ..within(SMALL_SIDE) };
                let map = Map::scattered(up_to(small, random), MOST_WALLS, random)?;
                let best = maker.best(&map)?;
                (mistake.answer(&map, maker) != Some(best)).then_some(map)
            }
            Self::LongRoute => {
                let start = winding(largest, random)
                    .or_else(|| Map::scattered(largest, MOST_WALLS, random))?;
                let most = *maker.length.end();
                let shortfall =
                    |maker: &mut Maker, map: &Map| most.checked_sub(maker.best(map)?.moves);
                maker.climb(start, LONG_STEPS, shortfall).map(|(map, _)| map)
            }
            Self::Oblong => {
                let size = match random.below(2) {
                    0 => Dimensions { columns: largest.columns, doors: size.doors, ..within(2) },
                    _ => Dimensions { rows: largest.rows, doors: size.doors, ..within(2) },
                };
                let map = Map::scattered(size, MOST_WALLS, random)?;
                let best = maker.best(&map)?;
                (2 * best.moves >= size.rows.max(size.columns)).then_some(map)
            }
            Self::AllDoors => {
                let map = Map::scattered(within(largest.doors / 2 + 3), MOST_WALLS, random)?;
                let steps = CLIMB_STEPS * map.tiles.len();
                let closed =
                    |maker: &mut Maker, map: &Map| Some(largest.doors - maker.best(map)?.doors);
                maker.climb(map, steps, closed).filter(|(_, left)| *left == 0).map(|(map, _)| map)
            }
            Self::MostStates => {
                let mut map = Map::scattered(largest, 0, random)?;
                for wall in Vec::from_iter(map.around(map.target)) {
                    if map.is_empty_floor(wall) {
                        map.tiles[wall] = Tile::Wall;
                    }
                }
                (!map.has_block_on_edge() && maker.is_unsolvable(&map)).then_some(map)
            }
            Self::Smallest => {
                Map::scattered(Dimensions { doors: size.doors.min(1), ..within(2) }, 0, random)
            }
            Self::Plan(kind) => {
                let size = if kind == Kind::Solvable { largest } else { size };
                rooms(size, random).filter(|map| distance(kind, maker, map) == Some(0))
            }
            Self::Any => Map::scattered(size, MOST_WALLS, random),
        }
    }
}

/// From 2 × 2 with no doors.
fn up_to(largest: Dimensions, random: &mut Random) -> Dimensions {
    let [rows, columns] =
        [largest.rows, largest.columns].map(|most| most - random.below((most - 1).max(1)));
    Dimensions { rows, columns, doors: random.below(largest.doors + 1) }
}

/// A track of four turns, which repeats from the fourth column on. At each turn the cat can get behind
/// the block only from the track ahead.
const TRACK: [&[u8; 8]; 6] =
    [b"..*...**", b"..*.....", b"..**.***", b".***..**", b"......*.", b"..**..*."];

/// A map on which the cat walks a corridor through all the other rows for every turn of the block. A
/// door cuts the corridor short, and so tempts a program that prices a door as so many moves.
fn winding(size: Dimensions, random: &mut Random) -> Option<Map> {
    let Dimensions { rows, columns, doors } = size;
    if rows < 8 || columns < 7 {
        return None;
    }
    // The track ends just after a turn, and the corridor takes every other row below it.
    let (end, last) = ((columns - 3) / 4 * 4, rows - 1 - rows % 2);
    let exit = if end % 8 == 0 { 1 } else { 4 };
    let is_floor = |row: usize, column: usize| match row {
        _ if row > last => false,
        _ if column == 0 => row > 0,
        1 if column < 3 => true,
        0..6 if (2..=end).contains(&column) => TRACK[row][(column + 5) % 8] == b'.',
        0..7 => row == exit && column > end || row > exit && column == columns - 1,
        _ if row % 2 == 1 => column > 1 || row == last,
        _ => column == if row.is_multiple_of(4) { 2 } else { columns - 1 },
    };
    let tile = |at| if is_floor(at / columns, at % columns) { Tile::Floor } else { Tile::Wall };
    let mut tiles: Vec<Tile> = (0..size.area()).map(tile).collect();
    if doors > 0 && last > 7 {
        tiles[7 * columns + 1] = Tile::Door;
    }
    let target = exit * columns + end + 1;
    Some(Map { columns, tiles, cat: columns + 1, block: columns + 2, target }.flipped(random))
}
