//! JSON Lines manifests: an object on each line.

use super::{Rows, check_job_count};
use crate::error::{Error, Position, Result};
use crate::job::Row;
use crate::limits;

pub(super) fn read(text: &str) -> Result<Rows<'_>> {
    let lines = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty() && !line.trim_start().starts_with('#'));
    check_job_count(lines.clone().count())?;
    Ok(Box::new(lines.map(|(number, line)| (number, parse(line, number)))))
}

fn parse(line: &str, number: usize) -> Result<Row> {
    limits::JOB_BYTES.check(line.len() as u64)?;
    serde_json::from_str(line).map_err(|fault| {
        let column = Position::of_offset(line, fault.column().saturating_sub(1)).column();
        let text = fault.to_string();
        let cause = text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause);
        Error::input(cause)
            .at(Position::new(number, column))
            .with_hint("each job is one JSON object on a line of its own")
    })
}
