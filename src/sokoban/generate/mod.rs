//! Judge's maps made from a seed.
//!
//! A seed gives the same maps in every release. So the random numbers, the order in which they are
//! drawn and the constants of these modules may not change, and only the counts of a best route may
//! decide anything: which of several equal routes a solver picks is free to change.

mod exercises;
mod judge_data;
mod maker;
mod map;
mod mistakes;
mod rooms;

use std::ops::RangeInclusive;

use exercises::Exercises;
use judge_data::JudgeData;
use maker::Maker;
pub(crate) use map::Dimensions;
use map::Map;

use crate::error::{Error, Result};
use crate::limits::{self, bounds};

/// Every map is solved many times over, so these are less than a reader takes.
const MOST: Dimensions = Dimensions { rows: 64, columns: 64, doors: 12 };

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Where there are doors, the best route opens one.
    Solvable,
    /// The fewest moves open more doors than the best route does.
    Detour,
    /// The answer is -1, though the block can be moved.
    Unsolvable,
    /// Test data, of any size up to the one given.
    Tests,
}

pub(crate) struct Request {
    pub kind: Kind,
    /// So many different maps in each of so many sets. Neither is 0.
    pub count: usize,
    pub variants: usize,
    pub size: Dimensions,
    /// The moves of the best route.
    pub length: Option<RangeInclusive<usize>>,
    pub seed: u64,
}

impl Request {
    /// The sets one after another, and the mistakes that test data has no map for.
    pub fn generate(&self) -> Result<(Vec<Map>, Vec<&'static str>)> {
        self.check()?;
        let (mut maker, mut maps) = (Maker::new(self), Vec::new());
        let (mut exercises, mut data) = (Exercises::new(self), JudgeData::new(self.size));
        for set in 0..self.variants {
            for rank in 0..self.count {
                let map = match self.kind {
                    Kind::Tests => data.next(&mut maker, set, rank),
                    _ => exercises.next(&mut maker, rank),
                };
                maps.push(
                    map.filter(|_| !maker.has_given_up).ok_or_else(|| self.unmet(maps.len()))?,
                );
            }
            maker.random.shuffle(&mut maps[set * self.count..]);
        }
        Ok((maps, if self.kind == Kind::Tests { data.missed(self.variants) } else { Vec::new() }))
    }

    fn total(&self) -> u64 {
        self.count as u64 * self.variants as u64
    }

    fn check(&self) -> Result<()> {
        let Dimensions { rows, columns, doors } = self.size;
        bounds(1..=MOST.rows, "the rows").check(Some(rows))?;
        bounds(1..=MOST.columns, "the columns").check(Some(columns))?;
        bounds(0..=MOST.doors, "the doors").check(Some(doors))?;
        let (count, area) = (self.total(), self.size.area());
        limits::TOTAL_SQUARES.check(count * area as u64).map_err(Error::into_usage)?;
        let bytes = format!("{rows} {columns}\n").len() + area + rows;
        limits::CASE_BYTES.check(count * bytes as u64).map_err(Error::into_usage)?;
        let doors = if self.kind == Kind::Tests { 0 } else { doors };
        let fault: String = match self.kind {
            Kind::Unsolvable if self.length.is_some() => {
                "an unsolvable map has no route, so --length cannot apply".into()
            }
            Kind::Detour if doors == 0 => "a detour needs at least one door".into(),
            _ if area < doors + 3 => format!(
                "a map of {rows} × {columns} has no room for the cat, the block, the target and \
                 --doors {doors}"
            ),
            _ => return Ok(()),
        };
        Err(Error::usage(fault))
    }

    fn unmet(&self, found: usize) -> Error {
        let (Dimensions { rows, columns, .. }, count) = (self.size, self.total());
        let message = match found {
            0 => format!("found no such map of {rows} × {columns}"),
            _ => format!("found only {found} of {count} such maps of {rows} × {columns}"),
        };
        Error::usage(message).with_hint(match self.length {
            Some(_) => "ask for a wider --length, another size or other --doors",
            None => "ask for a larger size, other --doors or fewer maps",
        })
    }
}
