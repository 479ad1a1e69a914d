//! The verdict on an answer, and its row of CSV.

use serde::Serialize;

use super::record::Record;
use crate::sokoban::{Comparison, Verdict};

pub(super) const HEADER: &str =
    "submission,case,verdict,at,doors,moves,pushes,best_doors,best_moves,best_pushes,note";

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// The `verdict` of JSON and CSV.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mark {
    Wrong,
    Missing,
    Unreadable,
    /// The moves solve a level whose best is not known.
    Solved,
    #[serde(untagged)]
    Compared(Verdict),
}

impl Mark {
    pub(super) fn of(comparison: &Comparison) -> Self {
        comparison.verdict().map_or(Self::Solved, Self::Compared)
    }
}

impl Record {
    pub(super) fn csv_row(&self, submission: &str, case: usize) -> String {
        let verdict = serde_json::to_value(self.verdict).unwrap_or_default();
        let at = self.illegal.or(self.lost);
        let best = self.best_counts.unwrap_or_default();
        let counts = [at, self.doors, self.moves, self.pushes].into_iter().chain(best);
        let counts = counts.map(|count| count.map_or(String::new(), |count| count.to_string()));
        let note = self.error.as_ref().map(ToString::to_string).or_else(|| self.note.clone());
        let head = [cell(submission), case.to_string(), verdict.as_str().unwrap_or("").to_owned()];
        let cells = head.into_iter().chain(counts).chain([cell(&note.unwrap_or_default())]);
        cells.collect::<Vec<_>>().join(",")
    }
}

/// `text` as one cell on one line, with an apostrophe before any formula. Where the comma marks
/// decimals, a spreadsheet starts a cell at each semicolon, quoted or not.
fn cell(text: &str) -> String {
    let harmless = |part: &str| {
        let start = part.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"');
        format!("{}{part}", if start.starts_with(FORMULA_SIGNS) { "'" } else { "" })
    };
    let text = text.replace(char::is_control, " ");
    let text = text.split(';').map(harmless).collect::<Vec<_>>().join(";");
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
