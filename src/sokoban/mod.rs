//! Sokoban: classic levels, and the judge problem of the cat and the doors.
//!
//! One board and one set of rules serve both games: a classic level has no doors, and a judge
//! map has one box.
//!
//! ```
//! use gridreel::sokoban::{Level, Outcome};
//!
//! let level: Level = "1 5  j#b.x".parse()?;
//! let Outcome::Solved(replay) = level.solve()? else { panic!("it has a solution") };
//! assert_eq!((replay.doors(), replay.moves()), (1, 3));
//! assert_eq!(replay.lurd(), "rRR");
//! # Ok::<(), gridreel::Error>(())
//! ```

mod fault;
#[cfg(feature = "cli")]
pub(crate) mod generate;
mod level;
mod moves;
mod read;
mod replay;
mod run_length;
mod solve;
mod square;
mod submission;
mod write;

pub(crate) use fault::{Fault, Obstacle};
pub use level::{InputFormat, Level, Tile};
pub use moves::Moves;
pub use read::{Symbols, read, read_as, read_with};
pub use replay::{Replay, Step};
#[cfg(feature = "cli")]
pub(crate) use solve::Watcher;
pub(crate) use solve::{Cause, Entry, Layer, Loss, Run, State, door_letters};
pub use solve::{Comparison, Optimize, Outcome, Search, Solver, Verdict};
pub use square::{Direction, Square};
pub(crate) use submission::{Answer, Assignment, Submitted};
