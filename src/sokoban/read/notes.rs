//! The text that belongs to a level, kept so that a collection can be written again.

use std::ops::Range;

use super::titles::{is_blank, is_note, key, label};
use super::words::{COMMENT_ENDS, field, words};
use crate::sokoban::Level;
use crate::sokoban::moves::holds_moves;

/// Fields that describe a stored solution, and would be false of another.
const OF_SOLUTION: [&str; 5] = ["moves", "optimizer", "pushes", "solver", "time"];

/// The lines of a level: those that touch its board from above, and those below it, up to the next
/// level's. `titles` are its own and the next one's, which are left out.
pub(super) fn own_text(
    lines: &[&str],
    [above, below]: [Range<usize>; 2],
    titles: [Option<&str>; 2],
) -> String {
    let lead = |gap: &Range<usize>| {
        let after_blank = gap.clone().rfind(|&at| is_blank(lines[at])).map(|at| at + 1);
        match after_blank {
            _ if gap.end == lines.len() => gap.end,
            None if gap.start == 0 => 0,
            start => start.unwrap_or(gap.end),
        }
    };
    let own = (lead(&above)..above.end).chain(below.start..lead(&below)).map(|at| lines[at]);
    let is_title = |line: &str| label(line).is_some_and(|text| titles.contains(&Some(text)));
    own.filter(|line| !is_title(line)).collect::<Vec<_>>().join("\n")
}

impl Level {
    /// Its fields, such as `Author: Ana`, and its lines of comment. Neither has its title or its
    /// solutions.
    pub(crate) fn fields_and_comments(&self) -> (Vec<&str>, Vec<&str>) {
        let (mut fields, mut comments) = (Vec::new(), Vec::new());
        let is_end = |line: &str| {
            let name = words(line).trim_end_matches(':');
            COMMENT_ENDS.iter().any(|end| name.eq_ignore_ascii_case(end))
        };
        let lines: Vec<&str> = self.own_text().lines().collect();
        let (last_end, mut is_in_block) = (lines.iter().rposition(|line| is_end(line)), false);
        for (at, &line) in lines.iter().enumerate() {
            let key = key(line).unwrap_or_default();
            if is_end(line) {
                is_in_block = false;
            } else if key == "comment" {
                is_in_block = Some(at) < last_end;
                comments.extend(field(line).map(|(_, text)| text).filter(|text| !text.is_empty()));
            } else if is_in_block {
                comments.push(line.trim_end());
            } else if is_blank(line) || key == "title" || is_of_solution(line, &key) {
                continue;
            } else if is_note(line) {
                fields.push(words(line));
            } else {
                comments.push(words(line));
            }
        }
        (fields, comments)
    }
}

fn is_of_solution(line: &str, key: &str) -> bool {
    let is_heading = words(line).to_ascii_lowercase().starts_with("solution");
    is_heading || OF_SOLUTION.contains(&key) || (!is_note(line) && holds_moves(line))
}
