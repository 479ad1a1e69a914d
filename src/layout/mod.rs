//! Layout from measured text. It knows no subject.
//!
//! A [`View`] declares its panels, the least scale at which they can be read, and its ranked notes.
//! [`lay_out`] takes a view and its reduced forms, chooses among them and arranges the one chosen,
//! and says what it had to give up. Design sizes are in units: pixels of a picture whose longer side
//! is 1200.

mod arranger;
mod block;
mod canvas;
mod decorations;
mod grid;
mod heading;
mod lay_out;
mod notes;
mod page;
mod text;
mod view;

pub(crate) use block::{Align, Block, Painted, Slot};
pub(crate) use canvas::{LONGER_SIDE, check_canvas};
pub(crate) use decorations::Key;
pub(crate) use heading::{Heading, printable};
pub(crate) use lay_out::{CardNotes, Layout, Slots, lay_out};
pub(crate) use notes::{Note, Rank};
pub(crate) use page::Page;
pub(crate) use text::{TextSize, TextStyle};
pub(crate) use view::{Needs, Summary, Tiling, View};

/// Lengths this close, in pixels, differ only by rounding.
const SLACK: f64 = 1e-6;
