//! Lanes for the routes of the boxes, so that routes which share squares can be told apart.
//!
//! A route turns at right angles, so it is a list of coordinates, across and down by turns. Each
//! is the middle of a square plus an offset, and annealing chooses the offsets.

use kurbo::{Line, Point};

use crate::figure::sokoban::story::{BoxTrack, Story, pushed_to};
use crate::random::Random;
use crate::sokoban::{Direction, Square};

/// A tile is this many lanes wide.
const LANES: i32 = 11;

/// The largest offset of a line, and of a marker.
const LINE_REACH: i32 = 4;
const MARKER_REACH: i32 = 3;

/// The distances in lanes that keep two lines, a line and a marker, and two markers apart.
const LINE_GAP: i32 = 2;
const MARKER_LINE_GAP: i32 = 3;
const MARKER_GAP: i32 = 5;

/// The line that leaves a marker needs this length, or its arrow has no room.
const SHORTEST_END: i32 = 7;

/// What a lane of offset costs, on the scale of [`Clash`].
const OFFSET_COST: i32 = 2;
const TRIALS_PER_COORDINATE: usize = 400;
const FIRST_TEMPERATURE: usize = 160;

/// Past these, routes are a tangle in any lanes, and the effort is cut short.
const MOST_SHAPES: usize = 2_000;
const MOST_COMPARISONS: usize = 4_000_000;

/// What may go wrong between two shapes, and its cost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Clash {
    Overlap = 250,
    UnderMarker = 90,
    Touch = 60,
    Crossing = 30,
    Crowding = 20,
}

struct Coordinate {
    middle: i32,
    offset: i32,
    reach: i32,
    is_x: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Line,
    Marker,
    Player,
}

/// A stretch that lies at one coordinate and runs between two others. A marker has no length.
#[derive(Clone, Copy)]
struct Shape {
    kind: Kind,
    at: usize,
    ends: [usize; 2],
}

/// A box's way, in tiles from the board's corner.
pub(super) struct Way {
    pub corners: Vec<Point>,
    /// Where it waits while another box is pushed.
    pub waits: Vec<Point>,
}

/// A box's run of coordinates.
struct Route {
    first: usize,
    last: usize,
    /// Each as a line and a square.
    waits: Vec<(usize, Square)>,
}

#[derive(Default)]
pub(in crate::figure::sokoban) struct Lanes {
    coordinates: Vec<Coordinate>,
    shapes: Vec<Shape>,
    /// For each shape, the others that are near enough to clash with it.
    near: Vec<Vec<usize>>,
    routes: Vec<Route>,
}

impl Lanes {
    pub fn new(story: &Story) -> Self {
        let mut lanes = Self::default();
        let [x, y] = [true, false].map(|is_x| lanes.add(story.level.player(), is_x));
        lanes.add_marker(Kind::Player, x, y);
        story.moved_boxes().iter().for_each(|track| lanes.add_route(story, track));
        if lanes.shapes.len() <= MOST_SHAPES {
            let all = 0..lanes.shapes.len();
            let is_near = |a, b| a != b && lanes.gaps(a, b).iter().all(|gap| *gap <= LANES);
            let near = all.clone().map(|a| all.clone().filter(|b| is_near(a, *b)).collect());
            lanes.near = near.collect();
            lanes.anneal();
        }
        lanes
    }

    fn add(&mut self, square: Square, is_x: bool) -> usize {
        let middle = LANES * if is_x { square.column() } else { square.row() } as i32;
        self.coordinates.push(Coordinate { middle, offset: 0, reach: LINE_REACH, is_x });
        self.coordinates.len() - 1
    }

    fn add_marker(&mut self, kind: Kind, at: usize, along: usize) {
        self.shapes.push(Shape { kind, at, ends: [along; 2] });
        let reach = if kind == Kind::Player { MARKER_REACH - 1 } else { MARKER_REACH };
        [at, along].into_iter().for_each(|index| self.coordinates[index].reach = reach);
    }

    fn add_route(&mut self, story: &Story, track: &BoxTrack) {
        let way = |index: &usize| story.steps[*index].direction();
        let goes_across = |index| matches!(way(index), Direction::Left | Direction::Right);
        let first = self.add(track.start, goes_across(&track.pushes[0]));
        let (mut waits, mut later) = (Vec::new(), track.pushes.iter().skip(1));
        for run in track.pushes.chunk_by(|a, b| way(a) == way(b)) {
            let (from, is_across) = (story.steps[run[0]].to(), goes_across(&run[0]));
            // A route that turns back needs a short line from one lane to the other.
            if self.coordinates[self.coordinates.len() - 1].is_x != is_across {
                self.add(from, is_across);
            }
            let line = self.add(from, !is_across);
            for (index, next) in run.iter().zip(later.by_ref()) {
                if story.counted_within(*next) > story.counted_within(index + 1) {
                    waits.push((line, pushed_to(story.steps[*index])));
                }
            }
        }
        let last = self.add(track.end, goes_across(&track.pushes[track.pushes.len() - 1]));
        let lines =
            (first + 1..last).map(|at| Shape { kind: Kind::Line, at, ends: [at - 1, at + 1] });
        self.shapes.extend(lines);
        self.add_marker(Kind::Marker, first + 1, first);
        self.add_marker(Kind::Marker, last - 1, last);
        self.routes.push(Route { first, last, waits });
    }

    fn value(&self, coordinate: usize) -> i32 {
        self.coordinates[coordinate].middle + self.coordinates[coordinate].offset
    }

    /// The least and the greatest x of a shape, and the same of y.
    fn extent(&self, shape: usize) -> [[i32; 2]; 2] {
        let Shape { at, ends, .. } = self.shapes[shape];
        let ([a, b], fixed) = (ends.map(|end| self.value(end)), [self.value(at); 2]);
        let along = [a.min(b), a.max(b)];
        if self.coordinates[at].is_x { [fixed, along] } else { [along, fixed] }
    }

    /// How far apart two shapes are, across and down; less than 0 where they reach past each other.
    fn gaps(&self, a: usize, b: usize) -> [i32; 2] {
        let (a, b) = (self.extent(a), self.extent(b));
        [0, 1].map(|axis| (a[axis][0] - b[axis][1]).max(b[axis][0] - a[axis][1]))
    }

    fn clash(&self, a: usize, b: usize) -> Option<Clash> {
        let [across, down] = self.gaps(a, b);
        let (a, b, gap) = (self.shapes[a], self.shapes[b], across.max(down));
        let within = |least: i32, clash: Clash| (gap < least).then_some(clash);
        match (a.kind, b.kind) {
            (Kind::Line, Kind::Line) if a.at.abs_diff(b.at) == 1 => None,
            (Kind::Line, Kind::Line) => {
                let is_parallel = self.coordinates[a.at].is_x == self.coordinates[b.at].is_x;
                let meeting = if gap <= -LINE_GAP { Clash::Crossing } else { Clash::Touch };
                within(LINE_GAP, if is_parallel { Clash::Overlap } else { meeting })
            }
            (Kind::Line, _) | (_, Kind::Line) if a.at == b.at => {
                let length = (self.value(a.at - 1) - self.value(a.at + 1)).abs();
                (length < SHORTEST_END).then_some(Clash::Crowding)
            }
            (Kind::Line, Kind::Marker) | (Kind::Marker, Kind::Line) => {
                within(MARKER_LINE_GAP, Clash::UnderMarker)
            }
            (Kind::Line, _) | (_, Kind::Line) => within(MARKER_LINE_GAP + 1, Clash::Touch),
            (Kind::Marker, Kind::Marker) => within(MARKER_GAP, Clash::Overlap),
            _ => within(MARKER_GAP, Clash::UnderMarker),
        }
    }

    /// A change is kept if it costs less than a random allowance, which falls to nothing.
    fn anneal(&mut self) {
        let mut users = vec![Vec::new(); self.coordinates.len()];
        for (index, shape) in self.shapes.iter().enumerate() {
            let ends = &shape.ends[..if shape.kind == Kind::Line { 2 } else { 1 }];
            ends.iter().chain([&shape.at]).for_each(|used| users[*used].push(index));
        }
        let cost = |lanes: &Self, changed: usize| {
            let shapes = users[changed].iter();
            let pairs = shapes.flat_map(|&a| lanes.near[a].iter().map(move |&b| (a, b)));
            let clashes = pairs.filter_map(|(a, b)| lanes.clash(a, b)).map(|clash| clash as i32);
            clashes.sum::<i32>() + OFFSET_COST * lanes.coordinates[changed].offset.abs()
        };
        let near = self.near.iter().map(Vec::len).sum::<usize>() / self.shapes.len() + 1;
        let trials = (TRIALS_PER_COORDINATE * users.len()).min(MOST_COMPARISONS / (6 * near));
        let mut random = Random(0);
        for left in (0..trials as u64).rev() {
            let changed = random.below(users.len());
            let Coordinate { offset, reach, .. } = self.coordinates[changed];
            let before = cost(self, changed);
            self.coordinates[changed].offset = random.below(2 * reach as usize + 1) as i32 - reach;
            let temperature = FIRST_TEMPERATURE as u64 * left.pow(2) / (trials as u64).pow(2);
            if cost(self, changed) - before > random.below(temperature as usize + 1) as i32 {
                self.coordinates[changed].offset = offset;
            }
        }
    }

    fn clashes(&self, wanted: Clash) -> impl Iterator<Item = (usize, usize)> {
        let pairs = (0..).zip(&self.near).flat_map(|(a, near)| near.iter().map(move |&b| (a, b)));
        pairs.filter(move |&(a, b)| a < b && self.clash(a, b) == Some(wanted))
    }

    pub(super) fn count(&self, clash: Clash) -> usize {
        self.clashes(clash).count()
    }

    /// The point at which two coordinates meet.
    fn point(&self, a: usize, b: usize) -> Point {
        let [x, y] = if self.coordinates[a].is_x { [a, b] } else { [b, a] };
        Point::new(in_tiles(self.value(x)), in_tiles(self.value(y)))
    }

    pub(super) fn player(&self) -> Point {
        self.point(0, 1)
    }

    /// In the order of the boxes.
    pub(super) fn ways(&self) -> impl Iterator<Item = Way> {
        let wait = |&(line, square): &(usize, Square)| {
            let (end, Coordinate { middle, is_x, .. }) = (line + 1, &self.coordinates[line + 1]);
            let along = LANES * if *is_x { square.column() } else { square.row() } as i32;
            match self.point(line, end) {
                corner if along == *middle => corner,
                corner if *is_x => Point::new(in_tiles(along), corner.y),
                corner => Point::new(corner.x, in_tiles(along)),
            }
        };
        self.routes.iter().map(move |Route { first, last, waits }| Way {
            corners: (*first..*last).map(|at| self.point(at, at + 1)).collect(),
            waits: waits.iter().map(wait).collect(),
        })
    }

    /// Each crossing, as a lane's length to either side of it on the later line, and that line's box.
    pub(super) fn crossings(&self) -> impl Iterator<Item = (Line, usize)> {
        self.clashes(Clash::Crossing).map(|(under, over)| {
            let (under, over) = (self.shapes[under].at, self.shapes[over].at);
            let (at, lane) = (self.point(under, over), 1.0 / f64::from(LANES));
            let reach = if self.coordinates[over].is_x { (0.0, lane) } else { (lane, 0.0) };
            let route = self.routes.partition_point(|route| route.last < over);
            (Line::new(at - reach, at + reach), route)
        })
    }
}

fn in_tiles(lanes: i32) -> f64 {
    f64::from(lanes) / f64::from(LANES) + 0.5
}
