//! `gridreel generate sokoban`, judged from its text by searches that share no code with it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::sandbox::Sandbox;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Map {
    columns: usize,
    cells: Vec<u8>,
}

/// Doors and moves, or `None` for -1.
type Answer = Option<(usize, usize)>;

/// How a program goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bug {
    None,
    MovesFirst,
    PushesBeforeMoves,
    PrintsPushes,
    SeenWithoutDoors,
    SeenByDoorCount,
    DoorsCloseAgain,
    PaysTwice,
    DoorStepIsFree,
    DoorStepIsTwo,
    BlockIgnoresDoors,
    BlockOpensDoors,
    BlockNeverEntersDoors,
    TargetIsWallForCat,
    CatWinsOnTarget,
    SwappedSizes,
    RowsWrap,
    MovesInAByte,
    DoorIsAThousandMoves,
    MovesInElevenBits,
    FourDoorsAtMost,
}

const BUGS: [Bug; 20] = [
    Bug::MovesFirst,
    Bug::PushesBeforeMoves,
    Bug::PrintsPushes,
    Bug::SeenWithoutDoors,
    Bug::SeenByDoorCount,
    Bug::DoorsCloseAgain,
    Bug::PaysTwice,
    Bug::DoorStepIsFree,
    Bug::DoorStepIsTwo,
    Bug::BlockIgnoresDoors,
    Bug::BlockOpensDoors,
    Bug::BlockNeverEntersDoors,
    Bug::TargetIsWallForCat,
    Bug::CatWinsOnTarget,
    Bug::SwappedSizes,
    Bug::RowsWrap,
    Bug::MovesInAByte,
    Bug::DoorIsAThousandMoves,
    Bug::MovesInElevenBits,
    Bug::FourDoorsAtMost,
];

impl Map {
    fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    fn all(&self, symbol: u8) -> Vec<usize> {
        (0..self.cells.len()).filter(|at| self.cells[*at] == symbol).collect()
    }

    fn next(&self, at: usize, [down, across]: [isize; 2], bug: Bug) -> Option<usize> {
        let width = if bug == Bug::SwappedSizes { self.rows() } else { self.columns };
        let stays =
            bug == Bug::RowsWrap || (0..width as isize).contains(&((at % width) as isize + across));
        let next = at.checked_add_signed(down * width as isize + across).filter(|_| stays)?;
        (*self.cells.get(next)? != b'*').then_some(next)
    }

    /// The answer, and whether the block was ever pushed. Ties leave the queue in the order they came.
    fn search(&self, bug: Bug) -> (Answer, bool) {
        let ([cat, block, target], doors) = (b"jbx".map(|own| self.all(own)[0]), self.all(b'#'));
        let bit = |at| doors.iter().position(|door| *door == at).map_or(0, |door| 1_u32 << door);
        let mut queue = BinaryHeap::from([Reverse(([0; 3], 0, [0; 3], cat, block, 0_u32))]);
        let (mut seen, mut arrivals, mut has_pushed) = (HashSet::new(), 0_u32, false);
        while let Some(Reverse((_, _, [paid, moves, pushes], cat, block, open))) = queue.pop() {
            if block == target || bug == Bug::CatWinsOnTarget && cat == target {
                let answer = match bug {
                    Bug::PrintsPushes => (paid, pushes),
                    Bug::MovesInAByte => (paid, moves % 256),
                    Bug::MovesInElevenBits => (paid + moves / 2048, moves % 2048),
                    _ => (paid, moves),
                };
                return (Some(answer), true);
            }
            let remembered = match bug {
                Bug::SeenWithoutDoors => 0,
                Bug::SeenByDoorCount => open.count_ones(),
                _ => open,
            };
            if !seen.insert((cat, block, remembered)) {
                continue;
            }
            for way in [[0, 1], [1, 0], [0, -1], [-1, 0]] {
                let Some(cat) = self.next(cat, way, bug) else { continue };
                let is_push = cat == block;
                let Some(block) = (if is_push { self.next(block, way, bug) } else { Some(block) })
                else {
                    continue;
                };
                let is_stopped = match bug {
                    Bug::BlockIgnoresDoors | Bug::BlockOpensDoors => false,
                    Bug::BlockNeverEntersDoors => bit(block) != 0,
                    _ => bit(block) & !open != 0,
                };
                let touched = bit(cat) | if bug == Bug::BlockOpensDoors { bit(block) } else { 0 };
                let opened = touched & !open;
                let paid = paid
                    + if bug == Bug::PaysTwice { touched } else { opened }.count_ones() as usize;
                if is_stopped
                    || bug == Bug::TargetIsWallForCat && cat == target
                    || bug == Bug::FourDoorsAtMost && paid > 4
                {
                    continue;
                }
                let step = match bug {
                    Bug::DoorStepIsFree if opened != 0 => 0,
                    Bug::DoorStepIsTwo if opened != 0 => 2,
                    _ => 1,
                };
                let (moves, pushes) = (moves + step, pushes + usize::from(is_push));
                let cost = match bug {
                    Bug::MovesFirst => [moves, paid, 0],
                    Bug::PushesBeforeMoves | Bug::PrintsPushes => [paid, pushes, moves],
                    Bug::DoorIsAThousandMoves => [1000 * paid + moves, 0, 0],
                    _ => [paid, moves, 0],
                };
                let open = if bug == Bug::DoorsCloseAgain { 0 } else { open | opened };
                (arrivals, has_pushed) = (arrivals + 1, has_pushed || is_push);
                queue.push(Reverse((cost, arrivals, [paid, moves, pushes], cat, block, open)));
            }
        }
        (None, has_pushed)
    }

    fn answer(&self, bug: Bug) -> Answer {
        self.search(bug).0
    }
}

/// The maps, which are all different, and gridreel's answers to them.
fn generated(arguments: &str) -> Vec<(Map, Answer)> {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&format!("generate sokoban {arguments}")).succeeds();
    assert_eq!(run.err, "", "{arguments}");
    let (mut words, mut maps) = (run.out.split_whitespace(), Vec::new());
    while let Some(rows) = words.next() {
        let [rows, columns] = [rows, words.next().unwrap()].map(|side| side.parse().unwrap());
        let cells: Vec<u8> = words.by_ref().take(rows).flat_map(str::bytes).collect();
        assert_eq!(cells.len(), rows * columns);
        maps.push(Map { columns, cells });
    }
    assert_eq!(maps.iter().collect::<HashSet<_>>().len(), maps.len());
    let answers = sandbox.feed("sokoban", &run.out).succeeds().out;
    let answer = |line: &str| {
        line.split_once(' ').map(|(doors, moves)| (doors.parse().unwrap(), moves.parse().unwrap()))
    };
    maps.into_iter().zip(answers.lines().map(answer)).collect()
}

#[test]
fn maps_are_of_their_kind_size_and_length() {
    for (seed, (count, size, length)) in (1..).zip([
        (40, [6, 8, 3], None),
        (8, [6, 8, 3], Some(45..=55)),
        (8, [9, 7, 5], Some(20..=20)),
        (6, [4, 4, 1], None),
    ]) {
        for kind in ["solvable", "detour", "unsolvable"] {
            let [rows, columns, doors] = size;
            let mut arguments = format!(
                "--kind {kind} --count {count} --rows {rows} --columns {columns} --doors {doors} --seed {seed}"
            );
            if let Some(length) = length.as_ref().filter(|_| kind != "unsolvable") {
                arguments += &format!(" --length {}-{}", length.start(), length.end());
            }
            let maps = generated(&arguments);
            assert_eq!(maps.len(), count);
            for (map, answer) in maps {
                assert_eq!([map.rows(), map.columns, map.all(b'#').len()], size);
                let (best, has_pushed) = map.search(Bug::None);
                assert!(best == answer && has_pushed, "{arguments}");
                assert_eq!(best.is_none(), kind == "unsolvable", "{arguments}");
                let Some((doors, moves)) = best else { continue };
                assert!(
                    length.as_ref().is_none_or(|length| length.contains(&moves)),
                    "{arguments}"
                );
                match kind {
                    "detour" => assert!(map.answer(Bug::MovesFirst).unwrap().0 > doors),
                    _ => assert!(doors > 0),
                }
            }
        }
    }
    assert_eq!(generated("--count 10 --rows 1 --columns 5 --doors 1").len(), 10);
    assert_eq!(generated("--count 10 --doors 0").len(), 10);
}

#[test]
fn default_maps_are_rooms_with_doors_in_their_walls() {
    for kind in ["solvable", "detour", "unsolvable"] {
        for (map, _) in generated(&format!("--count 60 --kind {kind}")) {
            let ways = [[-1, 0], [1, 0], [0, -1], [0, 1]];
            for door in map.all(b'#') {
                let open = ways.map(|way| map.next(door, way, Bug::None).is_some());
                assert!(open == [true, true, false, false] || open == [false, false, true, true]);
            }
            let mut reached = map.all(b'j');
            for done in 0.. {
                let Some(&at) = reached.get(done) else { break };
                let around = ways.into_iter().filter_map(|way| map.next(at, way, Bug::None));
                reached.extend(Vec::from_iter(around.filter(|next| !reached.contains(next))));
            }
            assert_eq!(reached.len() + map.all(b'*').len(), map.cells.len());
        }
    }
}

#[test]
fn variants_open_equally_many_doors() {
    let maps = generated("--count 6 --variants 30");
    assert_eq!(maps.len(), 180);
    for set in maps.chunks(6) {
        let mut doors = Vec::from_iter(set.iter().map(|(_, answer)| answer.unwrap().0));
        doors.sort_unstable();
        assert_eq!(doors, [1, 1, 1, 2, 2, 2]);
    }
    assert_eq!(generated("--count 6 --variants 1"), generated("--count 6"));
}

#[test]
fn test_data_catches_every_wrong_program() {
    for seed in 1..=5 {
        let mut maps = generated(&format!("--kind tests --count 60 --seed {seed}"));
        maps.sort_by_key(|(map, _)| map.cells.len());
        let sizes = Vec::from_iter(maps.iter().map(|(map, _)| [map.rows(), map.columns]));
        assert_eq!((sizes.len(), sizes[0], sizes[59]), (60, [2, 2], [25, 25]));
        assert!(sizes.as_flattened().iter().all(|side| (2..=25).contains(side)));
        assert_eq!(maps.iter().map(|(map, _)| map.all(b'#').len()).max(), Some(5));
        // A plain search takes seconds on the large open maps, as they are meant to make it.
        maps.retain(|(map, _)| map.all(b'.').len() < 150 || map.all(b'*').len() > 200);
        assert!(maps.iter().all(|(map, answer)| map.answer(Bug::None) == *answer));
        for bug in BUGS {
            assert!(
                maps.iter().any(|(map, answer)| map.answer(bug) != *answer),
                "{bug:?}, seed {seed}"
            );
        }
    }
}

#[test]
fn test_data_says_what_it_has_no_map_for() {
    let run = Sandbox::new().run("generate sokoban --kind tests --count 10").succeeds();
    assert!(run.err.contains("overflow") && !run.err.contains("fewest pushes"), "{}", run.err);
}
