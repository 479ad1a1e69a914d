//! A job opened into its cases, and the doing of one.

use std::path::PathBuf;
use std::sync::Arc;

use gridreel::sokoban::{self as levels, Level};
use gridreel::transform::{self, Puzzle};
use gridreel::{Figure, TransformFigure};

use super::claims::Turn;
use super::record::Record;
use super::{Entry, Shared, draw, rehearsal, sokoban};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::job::{Input, Job, Work};

/// Where a case comes from.
#[derive(Clone)]
pub(super) struct Origin {
    /// The job's position in the manifest, and its line.
    pub place: Option<(usize, usize)>,
    /// `None` if the job itself is bad.
    pub job: Option<Arc<Job>>,
    /// The case's position in its input; `None` if the job failed as a whole.
    pub number: Option<usize>,
    /// Its position among the cases that the job does, from 0, and how many those are.
    pub rank: (usize, usize),
}

impl Origin {
    pub fn job_number(&self) -> Option<usize> {
        self.place.map(|(number, _)| number)
    }

    pub fn is_last(&self) -> bool {
        self.rank.0 + 1 == self.rank.1
    }

    /// The file that this case writes or adds to.
    pub fn path(&self, frame: Option<u64>) -> Option<PathBuf> {
        Some(self.job.as_ref()?.destination.path.as_ref()?.fill(self.number?, frame))
    }
}

pub(super) struct Task {
    pub origin: Origin,
    pub case: Outcome<Case>,
}

pub(super) struct Case {
    job: Arc<Job>,
    subject: Subject,
}

enum Subject {
    Curve,
    Puzzle(Puzzle),
    Level(Level),
}

type Numbered = Vec<(usize, Outcome<Subject>)>;

impl Task {
    pub fn open(entry: Entry) -> Vec<Self> {
        let origin = Origin {
            place: entry.place,
            job: entry.job.as_ref().ok().cloned(),
            number: None,
            rank: (0, 1),
        };
        let (job, subjects) =
            match entry.job.and_then(|job| subjects(&job).map(|subjects| (job, subjects))) {
                Ok(opened) => opened,
                Err(failure) => return vec![Self { origin, case: Err(failure) }],
            };
        let count = subjects.len();
        let task = |(rank, (number, subject)): (usize, (usize, Outcome<Subject>))| Self {
            origin: Origin { number: Some(number), rank: (rank, count), ..origin.clone() },
            case: subject.map(|subject| Case { job: Arc::clone(&job), subject }),
        };
        subjects.into_iter().enumerate().map(task).collect()
    }
}

fn subjects(job: &Job) -> Outcome<Numbered> {
    job.destination.check_terminal()?;
    let subjects = match &job.work {
        Work::Peano { .. } => vec![(1, Ok(Subject::Curve))],
        Work::Transform { input, .. } => {
            let expected = "N, then N rows of @ and - before, then N rows after";
            picked(input, input.source.parse(expected, transform::read)?, Subject::Puzzle)?
        }
        Work::Sokoban { input, work } => {
            let read = |text: &str| {
                work.format
                    .map_or_else(|| levels::read(text), |format| levels::read_as(text, format))
            };
            let levels =
                input.source.parse("a judge's map (N M, then N rows) or a classic level", read)?;
            sokoban::check_input(work, &levels)?;
            picked(input, levels, Subject::Level)?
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

fn picked<T>(
    input: &Input,
    cases: Vec<gridreel::Result<T>>,
    subject: fn(T) -> Subject,
) -> Outcome<Numbered> {
    let wanted = input.cases.clone().map_or(1..=cases.len(), |cases| cases.0);
    if *wanted.end() > cases.len() {
        return Err(Failure::usage(format!(
            "there is no case {}: the last in {} is {}",
            wanted.end(),
            input.source,
            cases.len()
        )));
    }
    let chosen = (1..).zip(cases).filter(|(number, _)| wanted.contains(number));
    Ok(chosen
        .map(|(number, case)| {
            (number, case.map(subject).map_err(|error| Failure::from(error).within(&input.source)))
        })
        .collect())
}

impl Case {
    pub fn run(&self, origin: &Origin, shared: &Shared<'_>, turn: Turn<'_>) -> Record {
        let mut record = Record::default();
        if let Err(failure) = self.attempt(origin, shared, turn, &mut record) {
            record.fail(failure);
        }
        record
    }

    fn attempt(
        &self,
        origin: &Origin,
        shared: &Shared<'_>,
        turn: Turn<'_>,
        record: &mut Record,
    ) -> Outcome<()> {
        let destination = &self.job.destination;
        if shared.is_dry_run {
            rehearsal::check(origin.path(Some(0)).as_deref(), destination.picture())?;
        }
        // Numbered frames are known only once the figure is; any other file is claimed before the search.
        let turn = match &destination.path {
            Some(path) if path.has_frame() => Some(turn),
            _ => {
                turn.claim(origin, origin.path(None))?;
                None
            }
        };
        match (self.work(origin, shared, record)?, destination.picture()) {
            (Some(figure), Some(format)) => {
                draw::write(&figure, format, origin, shared, turn, record)
            }
            _ => Ok(()),
        }
    }

    /// Answers the case, and lays out its figure if it has one.
    fn work(
        &self,
        origin: &Origin,
        shared: &Shared<'_>,
        record: &mut Record,
    ) -> Outcome<Option<Figure>> {
        let Job { work, options, destination, .. } = &*self.job;
        let (is_drawn, is_animation) = (destination.picture().is_some(), destination.is_animation);
        let figure = match (&self.subject, work) {
            (Subject::Curve, Work::Peano { curve, figure }) => {
                record.set("columns", curve.columns());
                record.set("rows", curve.rows());
                if !is_drawn && (self.job.prints_answer() || !destination.is_stdout()) {
                    curve.check_text_size().map_err(Failure::from_options)?;
                    record.curve = Some(*curve);
                }
                is_drawn.then(|| {
                    if is_animation { figure.animation(options) } else { figure.still(options) }
                })
            }
            (Subject::Puzzle(puzzle), Work::Transform { view, .. }) => {
                let mut matches: Vec<u8> =
                    puzzle.matches().into_iter().map(transform::Symmetry::number).collect();
                matches.dedup();
                record.answer(puzzle.answer().to_string());
                record.set("matches", matches);
                record.set("columns", puzzle.before().size());
                record.set("rows", puzzle.before().size());
                let figure = TransformFigure::new(puzzle).view(*view);
                is_drawn.then(|| {
                    if is_animation { figure.animation(options) } else { figure.still(options) }
                })
            }
            (Subject::Level(level), Work::Sokoban { input, work }) => {
                draw::show_activity(origin, shared, 0, 1, "searching");
                let found = sokoban::answer(level, work, origin, shared.is_dry_run, record)
                    .map_err(|failure| failure.within(&input.source))?;
                let figure = found.figure(level, work);
                is_drawn.then(|| {
                    if is_animation { figure.animation(options) } else { figure.still(options) }
                })
            }
            _ => unreachable!("a job opens into cases of its own subject"),
        };
        figure.transpose().map_err(Failure::from_options)
    }
}
