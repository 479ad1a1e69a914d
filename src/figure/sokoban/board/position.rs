//! Where the pieces are at one moment. Places are the corners of their tiles, in tiles.

use kurbo::{Point, Vec2};

use crate::figure::easing::lerp;
use crate::figure::sokoban::pieces::heading;
use crate::figure::sokoban::story::{BoxTrack, Story, pushed_to};
use crate::sokoban::{Direction, Square, State};

/// A moment of a replay.
#[derive(Clone, Copy, Default)]
pub(in crate::figure::sokoban) struct Instant {
    /// In moves from the start.
    pub time: f64,
    /// How far open the door of the next move is, from 0 to 1.
    pub swing: f64,
}

impl Instant {
    pub fn after(moves: usize) -> Self {
        Self { time: moves as f64, swing: 0.0 }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Door {
    /// Not yet walked through, and this far open.
    Shut(f64),
    Open,
}

pub(in crate::figure::sokoban) struct Position {
    pub(super) player: Option<Point>,
    pub(super) looking: Option<Direction>,
    /// With how far each has arrived on a goal, from 0 to 1.
    pub(super) boxes: Vec<(Point, f64)>,
    pub(super) doors: Vec<(Square, Door)>,
}

impl Position {
    pub fn at(story: &Story, now: Instant) -> Self {
        let (done, part) = (now.time as usize, now.time.fract());
        let next = story.steps.get(done).filter(|_| part > 0.0 || now.swing > 0.0);
        let shift = next.map_or(Vec2::ZERO, |step| heading(step.direction()) * part);
        let last = story.steps[..done].last().filter(|_| done < story.moves());
        let door = |(square, opened): (&Square, &Option<usize>)| match *opened {
            Some(index) if (index as f64) < now.time => (*square, Door::Open),
            Some(index) if index == done => (*square, Door::Shut(now.swing)),
            _ => (*square, Door::Shut(0.0)),
        };
        Self {
            player: Some(in_tiles(story.player_after(done)) + shift),
            looking: next.or(last).map(|step| step.direction()),
            boxes: story.boxes.iter().map(|track| box_at(story, track, now.time)).collect(),
            doors: story.doors.iter().map(door).collect(),
        }
    }

    /// The start, with the doors open that the route goes through.
    pub fn before_route(story: &Story) -> Self {
        let doors = Self::at(story, Instant::after(story.moves())).doors;
        Self { doors, ..Self::at(story, Instant::default()) }
    }

    /// A state of the search.
    pub fn of_state(story: &Story, state: State) -> Self {
        let boxes = vec![(in_tiles(state.block), on_goal(story, state.block))];
        Self { player: Some(in_tiles(state.cat)), boxes, ..Self::of_doors(story, state.open) }
    }

    /// No pieces, and the doors open whose bits are set.
    pub fn of_doors(story: &Story, open: u32) -> Self {
        let door = |(square, bit): (&Square, u32)| {
            (*square, if open >> bit & 1 == 1 { Door::Open } else { Door::Shut(0.0) })
        };
        let doors = story.doors.keys().zip(0..).map(door).collect();
        Self { player: None, looking: None, boxes: Vec::new(), doors }
    }
}

fn on_goal(story: &Story, square: Square) -> f64 {
    f64::from(u8::from(story.goals.contains(&square)))
}

fn box_at(story: &Story, track: &BoxTrack, time: f64) -> (Point, f64) {
    let (done, part) = (time as usize, time.fract());
    let square = story.box_after(track, done);
    if track.pushes.binary_search(&done).is_err() {
        return (in_tiles(square), on_goal(story, square));
    }
    let step = story.steps[done];
    let arrived = lerp(on_goal(story, square), on_goal(story, pushed_to(step)), part);
    (in_tiles(square) + heading(step.direction()) * part, arrived)
}

pub(in crate::figure::sokoban) fn in_tiles(square: Square) -> Point {
    Point::new(square.column() as f64, square.row() as f64)
}
