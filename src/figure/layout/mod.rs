//! Layout from measured text.
//!
//! A view builds a tree of [`Block`]s for a given scale of its drawing, and [`lay_out`] finds the
//! largest scale, and the most detail, that the canvas allows. Design sizes are in units: pixels of
//! a picture whose longer side is 1200.

mod block;
mod canvas;
mod card;
mod decorations;
mod fit;
mod heading;
mod lay_out;
mod page;
mod side_column;
mod text;
mod view;

pub(super) use block::{Align, Block, Painted, Slot};
pub(super) use canvas::check_canvas;
pub(super) use card::{CardNotes, CardRoom};
pub(super) use heading::Heading;
pub(super) use lay_out::{Layout, Slots, lay_out};
pub(super) use page::{Detail, Page};
pub(super) use text::{TextSize, TextStyle};
pub(super) use view::{LONGER_SIDE, NaturalLimits, Tiling, View};

/// Lengths this close, in pixels, differ only by rounding.
const SLACK: f64 = 1e-6;
