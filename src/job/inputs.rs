//! From a job's inputs to its cases: reading them, picking some, and sharing out the outputs.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::case::{Case, Subject};
use super::case_id::CaseId;
use super::options::Command;
use super::source::{Files, Source};
use super::task::{Task, with};
use super::template::Placeholder;
use crate::error::{Error, Result};
use crate::figure::{Card, SheetPlan, Sheets};
use crate::limits;
use crate::sokoban::Level;
use crate::transform;

pub(super) type Read = (CaseId, Result<Subject>);

impl Task {
    /// Reads the inputs, and gives each case that the job picks.
    pub fn cases(&self, files: &dyn Files) -> Result<Vec<(CaseId, Result<Case<'_>>)>> {
        let mut cases = self.picked(self.read(files)?)?;
        if !self.job.submissions.is_empty() {
            cases = self.attempts(&cases, files)?;
        }
        self.share_outputs(&mut cases)?;
        // A warning about a whole file is given once.
        let mut given = HashSet::new();
        for (id, _) in &mut cases {
            id.warning.take_if(|warning| !given.insert(warning.clone()));
        }
        let case = |(id, subject): Read| {
            (id.clone(), subject.map(|subject| Case { task: self, id, subject }))
        };
        Ok(cases.into_iter().map(case).collect())
    }

    /// Of several inputs, one that fails as a whole is one failed case. If cases are picked, it
    /// fails the job, since their positions depend on it.
    fn read(&self, files: &dyn Files) -> Result<Vec<Read>> {
        let sources = self.job.sources();
        if sources.is_empty() {
            return Ok(vec![(CaseId::new(1, None), self.curve().map(Subject::Curve))]);
        }
        let (has_several, mut all, mut squares) = (sources.len() > 1, Vec::new(), 0);
        for source in sources.into_iter().map(Arc::new) {
            let subjects = match self.subjects(&source, files) {
                Err(error) if has_several && self.job.case.is_none() => vec![(Err(error), None)],
                subjects => subjects?,
            };
            for (subject, warning) in subjects {
                squares += subject.as_ref().map_or(0, Subject::squares);
                let id = CaseId::new(all.len() + 1, Some(Arc::clone(&source)));
                let warning = warning.map(|warning| source.blame(warning).to_string());
                all.push((CaseId { warning, ..id }, subject));
            }
            if has_several {
                let within = |error: Error| error.within("the files together");
                limits::CASES.check(all.len() as u64).map_err(within)?;
                limits::TOTAL_SQUARES.check(squares).map_err(within)?;
            }
        }
        Ok(all)
    }

    /// Each with a warning, if it rests on a guess.
    fn subjects(
        &self,
        source: &Source,
        files: &dyn Files,
    ) -> Result<Vec<(Result<Subject>, Option<Error>)>> {
        let (decoded, blame) = (source.decode(files)?, |error| source.blame(error));
        if self.job.command != Command::Sokoban {
            let puzzles = transform::read_with_warnings(&decoded.text).map_err(blame)?;
            let subject = |read| match read {
                Ok((puzzle, warning)) => (Ok(Subject::Puzzle(puzzle)), warning),
                Err(error) => (Err(blame(error)), None),
            };
            return Ok(puzzles.into_iter().map(subject).collect());
        }
        let subject = |level: Result<Level>| {
            let title = level.as_ref().ok().and_then(Level::title);
            let is_guess = self.job.shows_titles() && title.is_some_and(|title| !title.is_ascii());
            let own = level.as_ref().ok().and_then(Level::warning).cloned();
            let warning = own.or_else(|| decoded.warning().filter(|_| is_guess));
            (level.map(|level| Subject::Level(level, None)).map_err(blame), warning)
        };
        Ok(self.levels(&decoded.text, source)?.into_iter().map(subject).collect())
    }

    fn picked(&self, mut all: Vec<Read>) -> Result<Vec<Read>> {
        let Some(wanted) = &self.job.case else { return Ok(all) };
        let (asked, last) = (wanted.last(), all.len());
        if asked > last {
            let input = match &self.job.sources()[..] {
                [only] => only.to_string(),
                several => format!("the {} files", several.len()),
            };
            return Err(Error::usage(format!(
                "there is no case {asked}: the last in {input} is {last}"
            )));
        }
        wanted.pick(&mut all);
        Ok(all)
    }

    /// Tells each case its place among those that have the same output.
    fn share_outputs(&self, cases: &mut [Read]) -> Result<()> {
        let (is_by_case, is_by_student) =
            (self.job.path_has(Placeholder::Case), self.job.path_has(Placeholder::Submission));
        let (is_by_input, mut named) = (self.job.path_has(Placeholder::Name), HashMap::new());
        let output = |(id, _): &Read| {
            let input = id.source.as_ref().filter(|_| is_by_input).map(Arc::as_ptr);
            (
                input,
                is_by_case.then_some(id.number),
                id.submission.clone().filter(|_| is_by_student),
            )
        };
        for sharing in cases.chunk_by_mut(|a, b| output(a) == output(b)) {
            let first = &sharing[0].0;
            if let Some(source) = first.source.clone().filter(|_| !is_by_case)
                && let Some(earlier) =
                    named.insert(first.name().map(ToOwned::to_owned), source.clone())
                && !Arc::ptr_eq(&earlier, &source)
            {
                let message = format!("{earlier} and {source} have the same {{name}}");
                return Err(Error::usage(message).with_hint("put {case} in the output path"));
            }
            let sheets = self.job.sheet.map(|sheets| self.plan(sheets, sharing)).transpose()?;
            let count = sharing.len();
            self.check_room(count, sheets.as_deref())?;
            for (rank, (id, _)) in sharing.iter_mut().enumerate() {
                (id.rank, id.count, id.sheets) = (rank, count, sheets.clone());
            }
        }
        Ok(())
    }

    fn plan(&self, sheets: Sheets, cases: &[Read]) -> Result<Arc<SheetPlan>> {
        let subjects = cases.iter().map(|(_, subject)| subject.as_ref());
        let card = |own| with(Subject::card(own, &self.job), self.job.question(own), Card::asking);
        let cards: Vec<_> = subjects.map(|own| own.map_or(Card::gap(), card)).collect();
        let numbers: Vec<_> = cases.iter().map(|(id, _)| id.number).collect();
        let options = self.options_for(&cases[0].0, &numbers);
        let sheets = with(sheets, self.job.exam_of(&numbers), Sheets::exam);
        SheetPlan::new(sheets, &cards, &options).map(Arc::new).map_err(Error::into_usage)
    }

    /// Refuses `cases` that one output cannot hold.
    fn check_room(&self, cases: usize, sheets: Option<&SheetPlan>) -> Result<()> {
        let (job, pages) = (&self.job, sheets.map_or(cases, SheetPlan::page_count));
        let Some(format) = job.picture().filter(|_| pages > 1) else { return Ok(()) };
        if job.path_has(Placeholder::Page) {
            return Ok(());
        }
        if format.capabilities().has_pages && !job.is_animation() && job.numbering().is_none() {
            let checked = limits::PDF_PAGES.check(pages as u64);
            return checked.map_err(|error| error.into_usage().with_hint("pick fewer with --case"));
        }
        let (what, hint) = match sheets {
            Some(_) => ("sheets", "put {page} in the output path, or write a PDF"),
            None if !job.submissions.is_empty() => {
                ("answers", "put {submission} and {case} in the output path, or write a PDF")
            }
            None => ("cases", "put {case} in the output path, or pick one with --case"),
        };
        let error = Error::usage(format!("there are {pages} {what} to draw, and only one output"));
        let can_name = sheets.is_none()
            && job.submissions.is_empty()
            && job.input.len() > 1
            && !job.path_has(Placeholder::Name);
        let by_name = can_name.then_some("put {name} or {case} in the output path");
        Err(with(error, by_name, Error::with_hint).or_hint(hint))
    }
}
