//! What came of one case.

use std::io::Write;

use serde::{Serialize, Serializer};

use super::case_id::CaseId;
use super::marks::{HEADER, Mark};
use super::output::OutputKind;
use crate::curve::Curve;
use crate::error::{Error, Result};
use crate::figure::Figure;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Status {
    Solved,
    Unsolved,
    Unsolvable,
    GaveUp,
    Error,
}

/// Declares the fields of `--json` in their order. One that does not apply is left out.
macro_rules! record {
    ($($(#[$serde:meta])? $field:ident: $type:ty,)*) => {
        /// What came of one case. It serialises to the object that `--json` prints.
        #[derive(Debug, Default, Serialize)]
        pub struct Record {
            $(#[serde(skip_serializing_if = "Option::is_none")] $(#[$serde])?
            pub(crate) $field: Option<$type>,)*
            #[serde(skip_serializing_if = "Vec::is_empty")]
            pub(crate) warnings: Vec<String>,
        }
    };
}

record! {
    job: usize,
    case: usize,
    input: String,
    submission: String,
    title: String,
    answer: String,
    matches: Vec<u8>,
    status: Status,
    doors: usize,
    moves: usize,
    pushes: usize,
    skipped: usize,
    solution: String,
    optimal: bool,
    verdict: Mark,
    lost: usize,
    best: String,
    note: String,
    states: u64,
    #[serde(serialize_with = "as_object")]
    layers: Vec<(String, u64)>,
    columns: u64,
    rows: u64,
    marks: Vec<[u64; 3]>,
    output: String,
    width: u32,
    height: u32,
    frames: u64,
    alt: String,
    #[serde(serialize_with = "as_text")]
    error: Error,
    // For a row of marks: the illegal move, and the best route's doors, moves and pushes.
    #[serde(skip)]
    illegal: usize,
    #[serde(skip)]
    best_counts: [Option<usize>; 3],
    // The line of `--list`, or the lines of the marks.
    #[serde(skip)]
    listing: String,
    // The level as part of a collection.
    #[serde(skip)]
    entry: String,
    // A curve to write as art, or as CSV. That can be huge, so it is made only as it is written.
    #[serde(skip)]
    curve: (Curve, bool),
    // A picture that waits for its turn in a file of several cases.
    #[serde(skip)]
    figure: Box<Figure>,
}

fn as_text<S: Serializer>(error: &Option<Error>, out: S) -> std::result::Result<S::Ok, S::Error> {
    error.as_ref().map(Error::to_string).serialize(out)
}

fn as_object<S: Serializer>(
    pairs: &Option<Vec<(String, u64)>>,
    out: S,
) -> std::result::Result<S::Ok, S::Error> {
    out.collect_map(pairs.iter().flatten().map(|(key, value)| (key, value)))
}

impl Record {
    /// Why the case failed, if it did.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    pub(crate) fn failed(error: Error) -> Self {
        Self::default().into_failed(error)
    }

    /// Keeps only what identifies the case.
    pub(crate) fn into_failed(self, error: Error) -> Self {
        let (title, status) = (self.title, Some(Status::Error));
        Self { title, status, error: Some(error), ..Self::default() }
    }

    pub(crate) fn numbered(self, job: Option<usize>, id: Option<&CaseId>) -> Self {
        let input = id.and_then(CaseId::file).map(|path| path.to_string_lossy().into_owned());
        let submission = id.and_then(|id| id.submission.as_deref()).map(str::to_owned);
        Self { job, case: id.map(|id| id.number), input, submission, ..self }
    }

    pub(crate) fn gave_up(&self) -> bool {
        self.status == Some(Status::GaveUp)
    }

    pub(super) fn set_grid(&mut self, columns: u64, rows: u64) {
        (self.columns, self.rows) = (Some(columns), Some(rows));
    }

    pub(super) fn set_marks(&mut self, marks: Vec<[u64; 3]>, kind: OutputKind) {
        let (header, separator) =
            if kind == OutputKind::Csv { ("index,x,y\n", ",") } else { ("", " ") };
        let lines: Vec<_> =
            marks.iter().map(|mark| mark.map(|value| value.to_string()).join(separator)).collect();
        let is_picture = matches!(kind, OutputKind::Picture(_));
        self.listing = (!is_picture).then(|| header.to_owned() + &lines.join("\n"));
        self.marks = Some(marks);
    }

    /// The answer's line. A failed case has one among others, so that theirs stay aligned.
    fn line(&self, is_among_others: bool) -> Option<&str> {
        let failed = (self.error.is_some() && is_among_others).then_some("error");
        self.answer.as_deref().or(self.listing.as_deref()).or(failed)
    }

    /// Writes the line, the curve, a submission's row or a collection's entry.
    pub(crate) fn write_text(&self, slot: Slot<'_>, mut out: impl Write) -> Result<()> {
        let row = slot.id.and_then(|id| Some(self.csv_row(id.submission.as_ref()?, id.number)));
        let text = match (self.curve, row) {
            (Some((curve, true)), _) => return curve.write_csv(out),
            (Some((curve, false)), _) => return curve.write_ascii(out),
            _ if slot.is_in_collection => self.entry.clone(),
            (_, Some(row)) if slot.is_first => Some(format!("{HEADER}\n{row}\n")),
            (_, row) => {
                row.as_deref().or(self.line(slot.is_among_others)).map(|line| format!("{line}\n"))
            }
        };
        let written = out.write_all(text.unwrap_or_default().as_bytes());
        written.map_err(|cause| Error::io("cannot write the answer", &cause))
    }
}

/// Where a record's text goes.
#[derive(Clone, Copy)]
pub(crate) struct Slot<'a> {
    pub id: Option<&'a CaseId>,
    /// The first row of CSV comes with the header.
    pub is_first: bool,
    pub is_among_others: bool,
    pub is_in_collection: bool,
}
