//! The cases of a job: each gets its answer, and then its picture.

use super::options::{Command, Job};
use super::output::OutputKind;
use super::record::Record;
use super::source::{Files, Source};
use super::task::{Task, with};
use super::template::Placeholder;
use super::values::{Point, Step};
use crate::curve::{Curve, Mark};
use crate::error::{Error, Result};
use crate::export::{Export, Report};
use crate::figure::{Figure, Options, PeanoFigure, PeanoView, TransformFigure};
use crate::sokoban::Level;
use crate::transform::{self, Puzzle, Symmetry};

pub(crate) struct Case<'a> {
    pub task: &'a Task,
    /// Its position in its input, from 1.
    pub(super) number: usize,
    subject: Subject,
}

enum Subject {
    Curve(Curve),
    Puzzle(Puzzle),
    Level(Level),
}

/// A builder's `still` or `animation`.
type LayOut<Builder> = fn(&Builder, &Options) -> Result<Figure>;

impl Task {
    /// Reads the input, and gives each case that the job picks with its position.
    pub fn cases(&self, files: &dyn Files) -> Result<Vec<(usize, Result<Case<'_>>)>> {
        let cases = match (self.job.source(), self.job.command) {
            (None, _) => self.picked(&Source::Stdin, vec![self.curve()], Subject::Curve),
            (Some(source), Command::Sokoban) => {
                self.picked(&source, self.levels(&source, files)?, Subject::Level)
            }
            (Some(source), _) => {
                self.picked(&source, source.parse(files, transform::read)?, Subject::Puzzle)
            }
        }?;
        let has_room = self.job.file().is_some_and(|file| file.has(Placeholder::Case));
        if cases.len() > 1 && self.job.picture().is_some() && !has_room {
            let message = format!("there are {} cases to draw, and only one output", cases.len());
            return Err(Error::usage(message)
                .with_hint("put {case} in the output path, or pick one with --case"));
        }
        Ok(cases)
    }

    fn picked<T>(
        &self,
        source: &Source,
        all: Vec<Result<T>>,
        subject: fn(T) -> Subject,
    ) -> Result<Vec<(usize, Result<Case<'_>>)>> {
        let last = all.len();
        let wanted = self.job.case.clone().map_or(1..=last, |cases| cases.0);
        if *wanted.end() > last {
            let message =
                format!("there is no case {}: the last in {source} is {last}", wanted.end());
            return Err(Error::usage(message));
        }
        let case = |(number, read): (usize, Result<T>)| {
            let case = read.map(|read| Case { task: self, number, subject: subject(read) });
            (number, case.map_err(|error| error.within(source)))
        };
        Ok((1..).zip(all).filter(|(number, _)| wanted.contains(number)).map(case).collect())
    }
}

impl Job {
    /// What the interval view marks, if that is the view.
    pub(super) fn mark(&self) -> Option<Mark> {
        let given = self.at.map(Mark::At).or(self.point.map(|Point([x, y])| Mark::Point(x, y)));
        given.or((self.peano_view == Some(PeanoView::Interval)).then(Mark::default))
    }
}

impl Case<'_> {
    /// Answers the case, and hands `write` its picture if it has one. A dry run makes no search.
    pub fn run(
        &self,
        is_dry_run: bool,
        write: impl FnOnce(Export<'_>, &Report) -> Result<()>,
    ) -> Record {
        let mut record = Record::default();
        let done = self.answer(is_dry_run, &mut record).and_then(|figure| {
            let Some((figure, format)) = figure.zip(self.task.job.picture()) else { return Ok(()) };
            let export = figure.export(format);
            let report = export.check().map_err(Error::into_usage)?;
            write(export, &report).map_err(Error::into_usage)?;
            record.warnings.extend_from_slice(report.warnings());
            // Without its search, a dry run has laid out only the puzzle.
            let job = &self.task.job;
            let is_true_figure = record.answer.is_some()
                || job.command == Command::Peano
                || job.step == Some(Step::After(0));
            if is_true_figure || job.size.is_some_and(|size| size.has_both_sides()) {
                (record.width, record.height) = (Some(report.width()), Some(report.height()));
            }
            if is_true_figure {
                record.frames = job.is_animation().then(|| report.frames());
                record.alt = Some(figure.alt().to_owned());
            }
            Ok(())
        });
        with(record, done.err(), Record::into_failed)
    }

    fn answer(&self, is_dry_run: bool, record: &mut Record) -> Result<Option<Figure>> {
        match &self.subject {
            Subject::Curve(curve) => self.curve(*curve, record),
            Subject::Puzzle(puzzle) => self.puzzle(puzzle, record),
            Subject::Level(level) => self.level(level, is_dry_run, record),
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
        self.figure(&figure, TransformFigure::still, TransformFigure::animation)
    }

    /// The kind of figure that the output takes, if it takes one.
    pub(super) fn figure<Builder>(
        &self,
        builder: &Builder,
        still: LayOut<Builder>,
        animation: LayOut<Builder>,
    ) -> Result<Option<Figure>> {
        let lay_out = if self.task.job.is_animation() { animation } else { still };
        let figure = self.task.job.picture().map(|_| lay_out(builder, &self.task.options()));
        figure.transpose().map_err(Error::into_usage)
    }
}
