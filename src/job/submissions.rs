//! `--submissions`: a case for each student and level.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::case::Subject;
use super::case_id::CaseId;
use super::inputs::Read;
use super::source::{Files, Source};
use super::task::Task;
use super::template::Placeholder;
use crate::error::Result;
use crate::limits;
use crate::sokoban::{Assignment, Level, Outcome, Submitted};

/// One student's answer to one level.
pub(super) struct Attempt {
    pub submitted: Submitted,
    /// The level's search. Whichever attempt comes to it first makes it for all.
    pub best: Arc<OnceLock<Result<Outcome>>>,
    /// Whether it is the first student's, whose case says what concerns the level itself.
    pub is_first: bool,
}

impl Task {
    /// By student and then by level, within each output.
    pub(super) fn attempts(&self, levels: &[Read], files: &dyn Files) -> Result<Vec<Read>> {
        let (job, mut seen) = (&self.job, HashSet::new());
        let mut paths: Vec<_> = job.submissions.iter().map(|path| job.path(path)).collect();
        paths.retain(|path| seen.insert(path.clone()));
        let rows = (paths.len() as u64).saturating_mul(levels.len() as u64);
        limits::MARKS.check(rows).map_err(|error| error.with_hint("pick fewer with --case"))?;
        let assignment = Assignment {
            levels: levels.iter().map(|(id, own)| (id.number, level(own))).collect(),
            symbols: job.symbols.as_deref().cloned().unwrap_or_default(),
        };
        let searches: Vec<_> = levels.iter().map(|_| Arc::default()).collect();
        let mut all = Vec::new();
        for (student, (name, path)) in names(&paths).into_iter().zip(paths).enumerate() {
            let text = Source::File(path).decode(files).map(|decoded| decoded.text);
            let answers = assignment.read(text).into_iter().zip(&searches);
            for ((id, subject), (submitted, best)) in levels.iter().zip(answers) {
                let attempt = Attempt { submitted, best: Arc::clone(best), is_first: student == 0 };
                let subject = subject.as_ref().map_err(Clone::clone).map(|own| match own {
                    Subject::Level(level, _) => Subject::Level(level.clone(), Some(attempt.into())),
                    _ => unreachable!("only Sokoban has submissions"),
                });
                all.push((CaseId { submission: Some(Arc::clone(&name)), ..id.clone() }, subject));
            }
        }
        // The cases of a file must follow one another.
        let mut firsts = HashMap::new();
        for (id, _) in levels {
            firsts.entry(id.source.as_ref().map(Arc::as_ptr)).or_insert(id.number);
        }
        all.sort_by_key(|(id, _)| match () {
            _ if job.path_has(Placeholder::Submission) => 0,
            _ if job.path_has(Placeholder::Case) => id.number,
            _ if job.path_has(Placeholder::Name) => firsts[&id.source.as_ref().map(Arc::as_ptr)],
            _ => 0,
        });
        Ok(all)
    }
}

fn level(subject: &Result<Subject>) -> Option<&Level> {
    if let Ok(Subject::Level(level, _)) = subject { Some(level) } else { None }
}

/// Each file's stem. Where those repeat, the first that does not of its folder's name, its own, its
/// whole path, and that with a number. Letter case does not tell names apart, as on some disks.
fn names(paths: &[PathBuf]) -> Vec<Arc<str>> {
    let choices = |(path, number): (&PathBuf, usize)| {
        let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
        let parts: Vec<_> = parts.map(|part| part.as_os_str().to_string_lossy()).collect();
        let short = [path.file_stem(), path.parent().and_then(Path::file_name), path.file_name()];
        let short = short.into_iter().flatten().map(OsStr::to_string_lossy).map(String::from);
        let all = short.chain([parts.join("_"), format!("{}_{number}", parts.join("_"))]);
        // In a path, dots alone would lead to another folder.
        all.filter(|name| name.contains(|letter| letter != '.')).rev().collect::<Vec<_>>()
    };
    let mut left: Vec<_> = paths.iter().zip(1..).map(choices).collect();
    loop {
        let (mut uses, mut is_settled) = (HashMap::new(), true);
        let key = |names: &[String]| names[names.len() - 1].to_lowercase();
        left.iter().for_each(|names| *uses.entry(key(names)).or_insert(0) += 1);
        for names in left.iter_mut().filter(|names| names.len() > 1 && uses[&key(names)] > 1) {
            names.pop();
            is_settled = false;
        }
        if is_settled {
            return left.into_iter().filter_map(|mut names| names.pop()).map(Arc::from).collect();
        }
    }
}
