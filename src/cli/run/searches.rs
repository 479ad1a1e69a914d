//! Searches that are kept in a folder, so that a Python `Figure` makes each only once.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;
use std::path::Path;

use crate::error::Result;
use crate::export::{OutputFile, cannot_write};
use crate::sokoban::{Level, Outcome, Solver};

const UNSOLVABLE: &str = "-1";
const GAVE_UP: &str = "?";

/// What `solver` finds for `level`: from the `folder`, or else by the `search`, and then kept there.
pub(super) fn remembered(
    folder: &Path,
    solver: &Solver,
    level: &Level,
    search: impl FnOnce() -> Result<Outcome>,
) -> Result<Outcome> {
    let question = (level.board_text(), format!("{solver:?}"));
    let path =
        folder.join(BuildHasherDefault::<DefaultHasher>::new().hash_one(question).to_string());
    if let Some(outcome) = fs::read_to_string(&path).ok().and_then(|line| read(&line, level)) {
        return Ok(solver.adopt(outcome));
    }
    let outcome = search()?;
    let line = match &outcome {
        Outcome::Solved(replay) => replay.lurd(),
        Outcome::Unsolvable => UNSOLVABLE.into(),
        Outcome::GaveUp => GAVE_UP.into(),
    };
    let mut file = OutputFile::create(&path)?;
    file.write_all(line.as_bytes()).map_err(|cause| cannot_write(&path, &cause))?;
    file.finish().map(|()| outcome)
}

fn read(line: &str, level: &Level) -> Option<Outcome> {
    match line {
        UNSOLVABLE => Some(Outcome::Unsolvable),
        GAVE_UP => Some(Outcome::GaveUp),
        lurd => {
            let replay = level.replay(&lurd.parse().ok()?).ok()?;
            replay.is_solved().then_some(Outcome::Solved(replay))
        }
    }
}
