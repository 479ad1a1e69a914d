//! Moves as trails: which stretch lies on which square, and when.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use kurbo::Point;

use super::trail::{Leg, PARTS, Stretch, TrailKit};
use crate::scene::Item;
use crate::sokoban::{Square, Step};

/// A drawn route. Doors lie between its two layers.
#[derive(Default)]
pub(super) struct Trails {
    pub bands: Vec<Item>,
    pub line: Vec<Item>,
}

/// Some consecutive moves, ready to be drawn.
pub(super) struct Route {
    steps: Vec<Step>,
    legs: Vec<Leg>,
    /// A step after a turn has an arrow, unless a recent one already lies between its two squares.
    arrows: Vec<bool>,
}

impl Route {
    /// Steps count as doubling back when they are at most `memory` moves apart.
    pub fn new(steps: &[Step], memory: usize) -> Self {
        let (mut latest, mut doubles) =
            (HashMap::<(Square, Square), usize>::new(), vec![false; steps.len()]);
        for (index, step) in steps.iter().enumerate() {
            if let Some(&back) =
                latest.get(&(step.to(), step.from())).filter(|back| index - **back <= memory)
            {
                (doubles[back], doubles[index]) = (true, true);
            }
            latest.insert((step.from(), step.to()), index);
        }
        // A straight run keeps one lane.
        let mut legs = Vec::with_capacity(steps.len());
        for run in steps.chunk_by(|a, b| a.direction() == b.direction()) {
            let shifts = doubles[legs.len()..][..run.len()].contains(&true);
            legs.extend(run.iter().map(|step| (step.direction(), shifts)));
        }
        let mut marked = HashMap::new();
        let has_arrow = |(index, step): (usize, &Step)| {
            let edge = (step.from().min(step.to()), step.from().max(step.to()));
            let turns = index > 0 && steps[index - 1].direction() != step.direction();
            let has_arrow =
                turns && marked.get(&edge).is_none_or(|earlier| index - earlier > memory);
            marked.extend(has_arrow.then_some((edge, index)));
            has_arrow
        };
        Self {
            steps: steps.to_vec(),
            legs,
            arrows: steps.iter().enumerate().map(has_arrow).collect(),
        }
    }

    /// The part that is made during `time`, in moves from the start of the route.
    /// `place` gives the corner of a square's tile.
    pub fn draw(
        &self,
        kit: &TrailKit,
        time: Range<f64>,
        place: impl Fn(Square) -> Point,
    ) -> Trails {
        let (mut trails, mut drawn) = (Trails::default(), HashSet::new());
        let mut piece = |square: Square, stretch: Stretch, lasts: Range<f64>| {
            let parts = [time.start, time.end].map(|at| {
                let share = (at - lasts.start) / (lasts.end - lasts.start);
                (share.clamp(0.0, 1.0) * f64::from(PARTS)).round() as u8
            });
            let is_new = parts[0] < parts[1] && drawn.insert((square, stretch, parts));
            is_new.then(|| kit.sprite(stretch, parts).at(place(square)))
        };
        let Some(last) = self.steps.last() else { return trails };
        for index in time.start as usize..=(time.end.ceil() as usize).min(self.steps.len()) {
            let (at, step) = (index as f64, self.steps.get(index));
            if let Some(step) = step.filter(|step| step.pushes()) {
                trails.bands.extend(piece(
                    step.to(),
                    Stretch::Band(step.direction()),
                    at..at + 1.0,
                ));
            }
            let stretch = Stretch::Line {
                from: index.checked_sub(1).map(|before| self.legs[before]),
                to: self.legs.get(index).copied(),
                has_arrow: self.arrows.get(index) == Some(&true),
            };
            // The player is on a square from half a move before its middle to half a move after.
            let lasts = (at - 0.5).max(0.0)..(at + 0.5).min(self.steps.len() as f64);
            trails.line.extend(piece(step.map_or(last.to(), |step| step.from()), stretch, lasts));
        }
        trails
    }
}
