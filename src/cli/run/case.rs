//! Doing one case: its answer, and then its picture.

use gridreel::curve::Curve;
use gridreel::sokoban::Level;
use gridreel::transform::{Puzzle, Symmetry};
use gridreel::{Figure, Options, PeanoFigure, SokobanFigure, TransformFigure, TransformView};

use super::claims::Turn;
use super::origin::Origin;
use super::record::Record;
use super::{Shared, draw, rehearsal, sokoban};
use crate::cli::failure::{Failure, Fallible};
use crate::cli::job::{Job, SokobanWork};
use crate::cli::source::Source;

pub(super) struct Case<'a> {
    pub job: &'a Job,
    pub subject: Subject<'a>,
}

/// What a case is about, with its job's settings for that kind of subject.
pub(super) enum Subject<'a> {
    Curve(&'a Curve, &'a PeanoFigure),
    Puzzle(Puzzle, TransformView),
    Level(Level, &'a SokobanWork, &'a Source),
}

/// A builder's `still` or `animation`.
type LayOut<Builder> = fn(&Builder, &Options) -> gridreel::Result<Figure>;

impl Case<'_> {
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
    ) -> Fallible<()> {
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
    ) -> Fallible<Option<Figure>> {
        match &self.subject {
            Subject::Curve(curve, figure) => {
                record.set("columns", curve.columns());
                record.set("rows", curve.rows());
                let destination = &self.job.destination;
                let is_wanted = self.job.prints_answer() || !destination.is_stdout();
                if destination.picture().is_none() && is_wanted {
                    curve.check_text_size().map_err(Failure::from_options)?;
                    record.curve = Some(**curve);
                }
                self.figure(*figure, PeanoFigure::still, PeanoFigure::animation)
            }
            Subject::Puzzle(puzzle, view) => {
                let mut matches: Vec<u8> =
                    puzzle.matches().into_iter().map(Symmetry::number).collect();
                matches.dedup();
                record.answer(puzzle.answer().to_string());
                record.set("matches", matches);
                record.set("columns", puzzle.before().size());
                record.set("rows", puzzle.before().size());
                let figure = TransformFigure::new(puzzle).view(*view);
                self.figure(&figure, TransformFigure::still, TransformFigure::animation)
            }
            Subject::Level(level, work, source) => {
                draw::show_activity(origin, shared, 0, 1, "searching");
                let found = sokoban::answer(level, work, origin, shared.is_dry_run, record)
                    .map_err(|failure| failure.within(source))?;
                self.figure(
                    &found.figure(level, work),
                    SokobanFigure::still,
                    SokobanFigure::animation,
                )
            }
        }
    }

    /// The kind of figure that the destination takes, if it takes one.
    fn figure<Builder>(
        &self,
        builder: &Builder,
        still: LayOut<Builder>,
        animation: LayOut<Builder>,
    ) -> Fallible<Option<Figure>> {
        let Job { options, destination, .. } = self.job;
        let lay_out = if destination.is_animation { animation } else { still };
        let figure = destination.picture().map(|_| lay_out(builder, options));
        figure.transpose().map_err(Failure::from_options)
    }
}
