//! Subjects as pictures: one builder a subject, and the pieces that they share.

mod assembled;
mod easing;
mod layout;
mod marks;
mod options;
mod peano;
mod size;
mod sokoban;
mod theme;
mod transform;
mod wording;

pub use assembled::Figure;
pub use options::Options;
pub use peano::{Corners, Motion, PeanoFigure, PeanoView};
pub use size::Size;
pub use sokoban::{SokobanFigure, SokobanView};
pub use theme::Theme;
pub use transform::{TransformFigure, TransformView};
pub use wording::Language;
