//! Pictures and animations of Peano curves, USACO Transformations and Sokoban.

mod error;
mod limits;

pub use error::{Error, ErrorKind, Position, Result};
