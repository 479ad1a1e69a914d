//! Pictures and animations of Peano curves, USACO Transformations and Sokoban.

mod error;
mod input;
mod limits;
pub mod sokoban;
pub mod transform;

pub use error::{Error, ErrorKind, Position, Result};
pub use input::read_text;
