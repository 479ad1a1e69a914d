//! Everything that an encoder needs to know of a figure.

use std::time::Duration;

use super::{Controls, Frame, Item, Moment, PixelRect, Scene, Timeline, Timing};
use crate::color::Color;
use crate::error::Result;

/// The items at a moment. It is a pure function, so frames can be made in any order.
type ItemsAt = dyn Fn(Moment) -> Vec<Item> + Send + Sync;

pub(crate) struct Reel {
    pub canvas: PixelRect,
    pub background: Color,
    /// The opaque colour that stands behind the picture in formats without transparency.
    pub matte: Color,
    pub dpi: Option<u32>,
    /// The true width and height, which whole pixels at `dpi` only come near.
    pub inches: Option<[f64; 2]>,
    pub title: String,
    pub description: String,
    /// A BCP 47 tag.
    pub language: &'static str,
    pub controls: Controls,
    pub warnings: Vec<String>,
    pub timeline: Timeline,
    /// `None` for a still.
    pub timing: Option<Timing>,
    pub items_at: Box<ItemsAt>,
}

impl Reel {
    /// The frames, none shown for less than `shortest` unless the whole animation is.
    pub fn frames(&self, shortest: Duration) -> Result<Vec<Frame>> {
        let still =
            Frame { moment: self.timeline.last_moment(), repeats: 1, until: Duration::ZERO };
        self.timing.map_or(Ok(vec![still]), |timing| self.timeline.frames(&timing, shortest))
    }

    /// Whether `shortest` leaves fewer frames than the asked rate gives.
    pub fn is_too_fast_for(&self, shortest: Duration) -> bool {
        let ticks = |shortest| self.timing.map(|timing| self.timeline.length(&timing, shortest).1);
        ticks(shortest) < ticks(Duration::ZERO)
    }

    /// The background laid over the matte.
    pub fn opaque_background(&self) -> Color {
        self.background.laid_on(self.matte)
    }

    pub fn scene(&self, moment: Moment) -> Scene {
        Scene { canvas: self.canvas, background: self.background, items: (self.items_at)(moment) }
    }
}

impl std::fmt::Debug for Reel {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Reel").field("description", &self.description).finish_non_exhaustive()
    }
}
