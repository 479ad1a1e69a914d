//! What came of one case.

use gridreel::curve::Curve;
use serde_json::Value;

use crate::cli::failure::Failure;

#[derive(Default)]
pub(super) struct Record {
    /// The text answer, without its line end.
    pub line: Option<String>,
    /// A curve to print as text. It can be huge, so it is made only as it is printed.
    pub curve: Option<Curve>,
    /// The JSON fields, in order.
    pub fields: Vec<(&'static str, Value)>,
    pub warnings: Vec<String>,
    /// What to try, if the search gave up.
    pub gave_up: Option<&'static str>,
    pub failure: Option<Failure>,
}

impl Record {
    pub fn set(&mut self, name: &'static str, value: impl Into<Value>) {
        self.fields.push((name, value.into()));
    }

    pub fn answer(&mut self, line: String) {
        self.set("answer", line.as_str());
        self.line = Some(line);
    }

    /// Makes this the record of a failed case. It keeps only what identifies the case.
    pub fn fail(&mut self, failure: Failure) {
        self.fields.retain(|(name, _)| *name == "title");
        self.set("status", "error");
        self.set("error", failure.to_string());
        (self.line, self.curve, self.gave_up, self.failure) = (None, None, None, Some(failure));
    }

    /// The line to print. A failed case has one among others, so that theirs stay aligned.
    pub fn shown_line(&self, is_among_others: bool) -> Option<&str> {
        if self.failure.is_some() {
            is_among_others.then_some("error")
        } else {
            self.line.as_deref()
        }
    }

    pub fn to_json(&self, job: Option<usize>, case: Option<usize>) -> String {
        let numbers = [("job", job), ("case", case)]
            .into_iter()
            .filter_map(|(name, number)| Some(format!("\"{name}\":{}", number?)));
        let fields = self.fields.iter().map(|(name, value)| format!("\"{name}\":{value}"));
        format!("{{{}}}", numbers.chain(fields).collect::<Vec<_>>().join(","))
    }
}

impl From<Failure> for Record {
    fn from(failure: Failure) -> Self {
        let mut record = Self::default();
        record.fail(failure);
        record
    }
}
