//! The cases of a job: each gets its answer, and then its picture.

use super::case_id::CaseId;
use super::options::{Command, Job};
use super::output::OutputKind;
use super::record::Record;
use super::submissions::Attempt;
use super::task::{Task, with};
use super::values::Point;
use crate::curve::{Curve, Mark};
use crate::error::{Error, Result};
use crate::export::{Export, Report};
use crate::figure::{
    Card, Figure, Options, PeanoFigure, PeanoView, SokobanFigure, TransformFigure, ViewRow,
};
use crate::sokoban::{Level, Outcome, Solver};
use crate::transform::{Puzzle, Symmetry};

pub(crate) struct Case<'a> {
    pub task: &'a Task,
    pub(super) id: CaseId,
    pub(super) subject: Subject,
}

pub(super) enum Subject {
    Curve(Curve),
    Puzzle(Puzzle),
    /// With an answer to it, if one was submitted.
    Level(Level, Option<Box<Attempt>>),
}

/// How a level is searched: [`Solver::solve`], or that with a progress bar or a memory. A dry run has
/// none.
pub(crate) type Solve<'a> = Option<&'a dyn Fn(&Solver, &Level) -> Result<Outcome>>;

/// A builder's `still` or `animation`.
type LayOut<Builder> = fn(&Builder, &Options) -> Result<Figure>;

impl Subject {
    /// How many squares it keeps in memory.
    pub fn squares(&self) -> u64 {
        match self {
            Self::Curve(_) => 0,
            Self::Puzzle(puzzle) => 2 * puzzle.before().size().pow(2) as u64,
            Self::Level(level, _) => (level.columns() * level.rows()) as u64,
        }
    }

    /// What a sheet plans for, before any search.
    pub fn card(&self, job: &Job) -> Card<'_> {
        match self {
            Self::Curve(curve) => {
                PeanoFigure::new(*curve).view(job.peano_view.unwrap_or_default()).into()
            }
            Self::Puzzle(puzzle) => {
                TransformFigure::new(puzzle).view(job.transform_view.unwrap_or_default()).into()
            }
            Self::Level(level, _) => {
                let figure = if job.shows_start(level) || job.exam.is_some() {
                    SokobanFigure::puzzle
                } else {
                    SokobanFigure::planned
                };
                let mut figure = figure(level).view(job.sokoban_view());
                figure.has_dead_squares = job.dead_squares;
                figure.route(job.route.unwrap_or_default()).coordinates(job.coordinates).into()
            }
        }
    }
}

impl Job {
    pub(super) fn view(&self) -> ViewRow {
        match self.command {
            Command::Peano => self.peano_view.unwrap_or_default().row(),
            Command::Transform => self.transform_view.unwrap_or_default().row(),
            Command::Sokoban => self.sokoban_view().row(),
        }
    }

    /// What the interval view marks, if that is the view.
    pub(super) fn mark(&self) -> Option<Mark> {
        let given =
            self.at.map(Mark::At).or(self.point.as_deref().map(|&Point([x, y])| Mark::Point(x, y)));
        given.or((self.peano_view == Some(PeanoView::Interval)).then(Mark::default))
    }
}

impl Case<'_> {
    pub fn squares(&self) -> u64 {
        self.subject.squares()
    }

    /// Answers the case, and hands `write` its picture if it has one. A picture that shares its
    /// output stays in the record instead, for the binder.
    pub fn run(
        &self,
        solve: Solve<'_>,
        write: impl FnOnce(Export<'_>, &Report) -> Result<()>,
    ) -> Record {
        let mut record = Record::default();
        record.warnings.extend(self.id.warning.clone());
        record.warnings.extend(self.task.job.short_paper(&self.id));
        if let Some(sheets) = &self.id.sheets {
            [record.width, record.height] = sheets.pixels().map(Some);
            record.alt = self.task.job.key.then(|| sheets.key_alt());
        }
        let done = self.answer(solve, &mut record).and_then(|figure| {
            let Some((figure, format)) = figure.zip(self.task.job.picture()) else { return Ok(()) };
            let (job, export) = (&self.task.job, figure.export(format));
            let report = export.check().map_err(Error::into_usage)?;
            match self.id.is_bound(job) {
                true => drop(export),
                false => write(export, &report).map_err(Error::into_usage)?,
            }
            // A sheet gives the warnings of its cards.
            if self.id.sheets.is_none() {
                record.warnings.extend_from_slice(report.warnings());
            }
            // Without its search, a dry run has laid out only the puzzle.
            let is_true_figure = match &self.subject {
                Subject::Level(level, _) => {
                    record.status.is_some() || record.verdict.is_some() || job.shows_start(level)
                }
                _ => true,
            };
            let is_sized = is_true_figure || job.size.is_some_and(|size| size.has_both_sides());
            if is_sized && self.id.sheets.is_none() {
                (record.width, record.height) = (Some(report.width()), Some(report.height()));
            }
            if is_true_figure {
                record.frames = (job.is_animation() || job.has_slides()).then(|| report.frames());
                record.alt = Some(figure.alt().to_owned());
            }
            record.figure = self.id.is_bound(job).then(|| Box::new(figure));
            Ok(())
        });
        with(record, done.err(), Record::into_failed)
    }

    fn answer(&self, solve: Solve<'_>, record: &mut Record) -> Result<Option<Figure>> {
        match &self.subject {
            Subject::Curve(curve) => self.curve(*curve, record),
            Subject::Puzzle(puzzle) => self.puzzle(puzzle, record),
            Subject::Level(level, attempt) => self.level(level, attempt.as_deref(), solve, record),
        }
    }

    fn curve(&self, curve: Curve, record: &mut Record) -> Result<Option<Figure>> {
        let job = &self.task.job;
        record.set_grid(curve.columns(), curve.rows());
        if let Some(mark) = job.mark() {
            let cell = |index| curve.cell(index).map(|cell| [index, cell.x(), cell.y()]);
            record.set_marks(curve.marked(mark).into_iter().filter_map(cell).collect(), job.kind());
        } else if job.picture().is_none() && (job.file().is_some() || !job.json) {
            // JSON takes the place of text on standard output, so only here is the curve written.
            curve.check_text_size().map_err(Error::into_usage)?;
            record.curve = Some((curve, job.kind() == OutputKind::Csv));
        }
        let mut figure = PeanoFigure::new(curve);
        figure = with(figure, job.peano_view, PeanoFigure::view);
        figure = with(figure, job.mark(), PeanoFigure::mark);
        figure = with(figure, job.motion, PeanoFigure::motion);
        figure = with(figure, job.step, PeanoFigure::at_steps);
        figure = with(figure, job.from, PeanoFigure::first_iteration);
        figure = with(figure, job.color.clone().map(|colors| colors.0), PeanoFigure::colors);
        figure = with(figure, job.stroke, PeanoFigure::stroke);
        figure = with(figure, job.corners, PeanoFigure::corners);
        self.figure(&figure, PeanoFigure::still, PeanoFigure::animation)
    }

    fn puzzle(&self, puzzle: &Puzzle, record: &mut Record) -> Result<Option<Figure>> {
        let mut matches: Vec<u8> = puzzle.matches().into_iter().map(Symmetry::number).collect();
        matches.dedup();
        (record.answer, record.matches) = (Some(puzzle.answer().to_string()), Some(matches));
        let side = puzzle.before().size() as u64;
        record.set_grid(side, side);
        let figure = TransformFigure::new(puzzle);
        let figure = with(figure, self.task.job.transform_view, TransformFigure::view);
        let figure = with(figure, self.task.job.step, TransformFigure::at_steps);
        self.figure(&figure, TransformFigure::still, TransformFigure::animation)
    }

    pub(super) fn options(&self) -> Options {
        match &self.id.sheets {
            Some(sheets) => sheets.card_options(self.id.rank),
            None => self.task.options_for(&self.id, &[self.id.number]),
        }
    }

    /// The kind of figure that the output takes, if it takes one.
    pub(super) fn figure<Builder>(
        &self,
        builder: &Builder,
        still: LayOut<Builder>,
        animation: LayOut<Builder>,
    ) -> Result<Option<Figure>> {
        let lay_out = if self.task.job.is_animation() { animation } else { still };
        // A key is made of the records alone.
        let picture = self.task.job.picture().filter(|_| !self.task.job.key);
        let figure = picture.map(|_| lay_out(builder, &self.options()));
        figure.transpose().map_err(Error::into_usage)
    }
}
