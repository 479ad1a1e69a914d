//! USACO "Transformations": which turn or mirror takes one square pattern to another?
//!
//! ```
//! use gridreel::transform::{Puzzle, Symmetry};
//!
//! let puzzle: Puzzle = "2  @- --  -@ --".parse()?;
//! assert_eq!(puzzle.answer(), 1);
//! assert_eq!(puzzle.matches(), [Symmetry::Turn90, Symmetry::Mirror]);
//! # Ok::<(), gridreel::Error>(())
//! ```

mod generate;
mod pattern;
mod puzzle;
mod symmetry;

pub use generate::generate;
#[cfg(feature = "cli")]
pub(crate) use generate::generate_variants;
pub use pattern::Pattern;
pub(crate) use puzzle::read_with_warnings;
pub use puzzle::{Puzzle, read};
pub use symmetry::Symmetry;
