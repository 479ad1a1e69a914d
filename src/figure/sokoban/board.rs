//! A board with its pieces, at any moment.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Point, Vec2};

use super::ground::Ground;
use super::pieces::{Pieces, heading};
use super::route::{Route, Trails};
use super::story::{BoxTrack, Story};
use super::trail::TrailKit;
use crate::figure::easing::lerp;
use crate::figure::layout::Page;
use crate::scene::{Item, Sprite};
use crate::sokoban::Square;

/// A piece starts to cover a doorway when it is this many tiles away.
const DOORWAY_REACH: f64 = 0.8;

/// A moment of a replay.
#[derive(Clone, Copy, Default)]
pub(super) struct Instant {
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

pub(super) struct Board {
    tile: f64,
    /// From the board's corner to that of its first tile.
    inset: Vec2,
    ground: Arc<Sprite>,
    goals: Arc<Sprite>,
    pieces: Pieces,
    kit: TrailKit,
}

impl Board {
    pub fn new(page: &Page<'_>, story: &Story, scale: f64) -> Self {
        let ground = Ground::new(page, story, scale);
        let (tile, pieces) = (ground.tile, Pieces::new(page, ground.tile));
        let goals = story
            .level
            .goals()
            .iter()
            .map(|goal| pieces.goal.at((in_tiles(*goal).to_vec2() * tile).to_point()));
        Self {
            tile,
            inset: Vec2::new(ground.frame, ground.frame),
            ground: Sprite::new(ground.draw(page)),
            goals: Sprite::new(goals.collect()),
            pieces,
            kit: TrailKit::new(page, tile),
        }
    }

    /// The board with its corner at `corner`, and the `trail` of a route over a stretch of its time.
    pub fn draw(
        &self,
        story: &Story,
        corner: Point,
        now: Instant,
        trail: Option<(&Route, Range<f64>)>,
    ) -> Vec<Item> {
        let origin = corner + self.inset;
        let place = |tiles: Point| origin + tiles.to_vec2() * self.tile;
        // A route that is drawn ahead of the pieces shows the doors that it opens as open.
        let reach = trail.as_ref().map_or(0.0, |(_, time)| time.end).max(now.time);
        let trail = trail.filter(|_| story.has_trails);
        let Trails { bands, line } = trail
            .map(|(route, time)| route.draw(&self.kit, time, |square| place(in_tiles(square))))
            .unwrap_or_default();

        let (done, part) = (now.time as usize, now.time.fract());
        let next = story.steps.get(done).filter(|_| part > 0.0 || now.swing > 0.0);
        let shift = next.map_or(Vec2::ZERO, |step| heading(step.direction()) * part);
        let last = done.checked_sub(1).map(|index| &story.steps[index]);
        let player = in_tiles(last.map_or(story.level.player(), |step| step.to())) + shift;
        let looking = next.or(last.filter(|_| done < story.moves())).map(|step| step.direction());

        let boxes: Vec<_> =
            story.boxes.iter().map(|track| box_at(story, track, now.time)).collect();
        let doors = story.doors.iter().map(|(square, opened)| {
            let at = in_tiles(*square);
            let nearest =
                boxes.iter().map(|(own, _)| own.distance(at)).fold(player.distance(at), f64::min);
            let sprite = match *opened {
                Some(index) if (index as f64) < reach => {
                    self.pieces.doorways.at(1.0 - nearest / DOORWAY_REACH)
                }
                Some(index) if index == done => self.pieces.doors.at(now.swing),
                _ => self.pieces.doors.at(0.0),
            };
            sprite.at(place(at))
        });
        let mut items = vec![self.ground.at(origin)];
        items.extend(bands.into_iter().chain(doors).chain(line).chain([self.goals.at(origin)]));
        items.extend(
            boxes.iter().map(|(at, arrived)| self.pieces.boxes.at(*arrived).at(place(*at))),
        );
        items.push(self.pieces.cat(looking).at(place(player)));
        items
    }
}

/// Where a box is at `time`, in tiles, and how far it has arrived on a goal, from 0 to 1.
fn box_at(story: &Story, track: &BoxTrack, time: f64) -> (Point, f64) {
    let (done, part) = (time as usize, time.fract());
    let on_goal = |square: Square| f64::from(u8::from(story.goals.contains(&square)));
    let pushed_to = |index: usize| story.steps[index].to().toward(story.steps[index].direction());
    let pushes = track.pushes.partition_point(|index| *index < done);
    let square = track.pushes[..pushes].last().map_or(track.start, |latest| pushed_to(*latest));
    if track.pushes.get(pushes) != Some(&done) {
        return (in_tiles(square), on_goal(square));
    }
    let shift = heading(story.steps[done].direction()) * part;
    (in_tiles(square) + shift, lerp(on_goal(square), on_goal(pushed_to(done)), part))
}

fn in_tiles(square: Square) -> Point {
    Point::new(square.column() as f64, square.row() as f64)
}
