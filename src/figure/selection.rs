//! Which steps of an animation are asked for, and in what form.

use std::ops::Bound;

use crate::error::{Error, Result};
use crate::figure::{Figure, Options};
use crate::layout::Layout;
use crate::scene::Item;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Steps {
    Whole,
    One(usize),
    Range(usize, Bound<usize>),
}

#[derive(Clone, Copy)]
pub(super) struct Selection {
    pub steps: Steps,
    pub is_animation: bool,
}

impl Selection {
    /// The first and the last step, out of those from 0 to `all`.
    pub fn bounds(self, all: usize) -> Result<[usize; 2]> {
        let (first, last) = match self.steps {
            Steps::Whole => (0, Some(all)),
            Steps::One(step) => (step, Some(step)),
            Steps::Range(first, Bound::Unbounded) => (first, Some(all.max(first))),
            Steps::Range(first, Bound::Included(last)) => (first, Some(last)),
            Steps::Range(first, Bound::Excluded(end)) => (first, end.checked_sub(1)),
        };
        match last.filter(|last| first <= *last) {
            Some(last) if last <= all => Ok([first, last]),
            Some(last) => Err(Error::usage(format!("there is no step {last}: the last is {all}"))),
            None => Err(Error::usage("the range of steps is empty")),
        }
    }

    /// Whether each step is a still of its own.
    pub fn is_slides(self) -> bool {
        matches!(self.steps, Steps::Range(..)) && !self.is_animation
    }

    /// The one still that `fill` gives for 0, or for slides, all `count`.
    pub fn stills(
        self,
        layout: Layout,
        count: usize,
        fill: impl Fn(usize) -> Vec<Item> + Send + Sync + 'static,
        alt: String,
        options: &Options,
    ) -> Result<Figure> {
        match self.is_slides() {
            true => Figure::slides(layout, count, fill, alt, options),
            false => Figure::still(layout, fill(0), alt, options),
        }
    }
}
