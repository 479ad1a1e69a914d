//! Opening a job: its input is read, and each case that it picks becomes a task.

use gridreel::sokoban::{read, read_as};
use gridreel::transform;

use super::case::{Case, Subject};
use super::origin::Origin;
use super::{Entry, sokoban};
use crate::cli::failure::{Failure, Fallible};
use crate::cli::job::{Input, Job, Work};

pub(super) struct Task<'a> {
    pub origin: Origin<'a>,
    pub case: Fallible<Case<'a>>,
}

/// Each picked case's position in its input, and its subject or what is wrong with it.
type Subjects<'a> = Vec<(usize, Fallible<Subject<'a>>)>;

/// A job that fails as a whole is one failed task.
pub(super) fn open(entry: &Entry) -> Vec<Task<'_>> {
    let job = entry.job.as_deref().map_err(Failure::clone);
    let origin = Origin {
        place: entry.place,
        job: job.as_ref().ok().copied(),
        number: None,
        rank: 0,
        count: 1,
    };
    let (job, subjects) = match job.and_then(|job| Ok((job, subjects(job)?))) {
        Ok(opened) => opened,
        Err(failure) => return vec![Task { origin, case: Err(failure) }],
    };
    let count = subjects.len();
    let tasks = subjects.into_iter().enumerate().map(|(rank, (number, subject))| Task {
        origin: Origin { number: Some(number), rank, count, ..origin },
        case: subject.map(|subject| Case { job, subject }),
    });
    tasks.collect()
}

fn subjects(job: &Job) -> Fallible<Subjects<'_>> {
    job.destination.check_terminal()?;
    let subjects = match &job.work {
        Work::Peano { curve, figure } => vec![(1, Ok(Subject::Curve(curve, figure)))],
        Work::Transform { input, view } => {
            let expected = "N, then N rows of @ and - before, then N rows after";
            let puzzles = input.source.parse(expected, transform::read)?;
            picked(input, puzzles, |puzzle| Subject::Puzzle(puzzle, *view))?
        }
        Work::Sokoban { input, work } => {
            let expected = "a judge's map (N M, then N rows) or a classic level";
            let levels = input.source.parse(expected, |text| match work.format {
                Some(format) => read_as(text, format),
                None => read(text),
            })?;
            sokoban::check_input(work, &levels)?;
            picked(input, levels, |level| Subject::Level(level, work, &input.source))?
        }
    };
    let has_room = job.destination.path.as_ref().is_some_and(|path| path.has_case());
    if subjects.len() > 1 && job.destination.picture().is_some() && !has_room {
        let message = format!("there are {} cases to draw, and only one output", subjects.len());
        return Err(Failure::usage(message)
            .with_hint("put {case} in the output path, or pick one with --case"));
    }
    Ok(subjects)
}

fn picked<'a, T>(
    input: &Input,
    cases: Vec<gridreel::Result<T>>,
    subject: impl Fn(T) -> Subject<'a>,
) -> Fallible<Subjects<'a>> {
    let (source, last) = (&input.source, cases.len());
    let wanted = input.cases.clone().map_or(1..=last, |cases| cases.0);
    if *wanted.end() > last {
        let message = format!("there is no case {}: the last in {source} is {last}", wanted.end());
        return Err(Failure::usage(message));
    }
    let failed = |error| Failure::from(error).within(source);
    let chosen = (1..).zip(cases).filter(|(number, _)| wanted.contains(number));
    Ok(chosen.map(|(number, case)| (number, case.map(&subject).map_err(failed))).collect())
}
