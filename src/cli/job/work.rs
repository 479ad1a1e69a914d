//! The part of a job that belongs to its subject.

use std::path::{Path, PathBuf};

use gridreel::curve::Curve;
use gridreel::sokoban::{InputFormat, Moves, Optimize, Solver};
use gridreel::{Motion, PeanoFigure, PeanoView, SokobanView, TransformView};

use super::{Destination, with};
use crate::cli::args::{InputArgs, PeanoArgs, SokobanArgs, Subject};
use crate::cli::failure::{Failure, Fallible, forbid};
use crate::cli::source::Source;
use crate::cli::values::{Cases, Kind, Step};

pub(in crate::cli) enum Work {
    Peano { curve: Curve, figure: PeanoFigure },
    Transform { input: Input, view: TransformView },
    Sokoban { input: Input, work: SokobanWork },
}

pub(in crate::cli) struct Input {
    pub source: Source,
    pub cases: Option<Cases>,
}

pub(in crate::cli) struct SokobanWork {
    pub format: Option<InputFormat>,
    pub is_list: bool,
    pub moves: Option<Moves>,
    pub optimize: Option<Optimize>,
    /// Whether `optimize` is only a manifest's default, which a judge's map passes over.
    pub optimize_is_default: bool,
    pub solver: Solver,
    pub view: SokobanView,
    pub step: Option<Step>,
    pub tile: Option<u32>,
    pub has_trails: bool,
}

impl Work {
    pub(super) fn new(
        subject: Subject,
        destination: &Destination,
        folder: &Path,
        reads: &mut Vec<PathBuf>,
    ) -> Fallible<Self> {
        let mut input = |args: &InputArgs| {
            forbid(
                destination.kind == Kind::Csv,
                &["format"],
                "csv lists the cells of a curve, so it is for peano only",
            )?;
            let source = Source::new(args.input.as_deref(), folder);
            reads.push(source.path().to_owned());
            Fallible::Ok(Input { source, cases: args.case.clone() })
        };
        match subject {
            Subject::Peano(args) => peano(args, destination),
            Subject::Transform(args) => {
                let view = args.view.unwrap_or_default();
                still_only(view != TransformView::Diagram, "view", destination)?;
                Ok(Self::Transform { input: input(&args.input)?, view })
            }
            Subject::Sokoban(args) => Ok(Self::Sokoban {
                input: input(&args.input)?,
                work: sokoban(args, destination, folder, reads)?,
            }),
        }
    }

    pub fn input(&self) -> Option<&Input> {
        match self {
            Self::Peano { .. } => None,
            Self::Transform { input, .. } | Self::Sokoban { input, .. } => Some(input),
        }
    }
}

fn still_only(is_set: bool, option: &str, destination: &Destination) -> Fallible<()> {
    forbid(
        is_set && destination.is_animation,
        &["animate", option],
        &format!("this --{option} is a still, and the output is an animation"),
    )
}

fn peano(args: PeanoArgs, destination: &Destination) -> Fallible<Work> {
    let view = args.view.unwrap_or_default();
    let curve = match (args.cells, args.n, args.l, args.w) {
        (Some([columns, rows]), None, None, None) => Curve::grid(columns, rows),
        (Some(_), ..) => {
            return Err(Failure::conflict(
                &["cells", "n", "l", "w"],
                "--cells replaces N, L and W; give one or the other",
            ));
        }
        (None, None, ..) => {
            return Err(Failure::usage("the iteration N is missing")
                .with_hint("try gridreel peano 3, or --cells 15x12"));
        }
        (None, Some(n), None, None) => Curve::square(n),
        (None, Some(n), Some(l), Some(w)) => Curve::rectangle(n, l, w),
        _ => return Err(Failure::usage("L and W go together: give both sides of the rectangle")),
    };
    let curve = curve.map_err(Failure::from_options)?;
    still_only(view != PeanoView::Curve, "view", destination)?;
    let has_range = destination.is_animation || view == PeanoView::Series;
    forbid(
        args.from.is_some() && !has_range,
        &["from"],
        "--from applies only to a series or an animation",
    )?;
    if args.cells.is_some() {
        forbid(
            args.from.is_some(),
            &["from"],
            "--cells has no iterations, so --from cannot apply",
        )?;
        forbid(
            view != PeanoView::Curve,
            &["view"],
            "--cells has no iterations, so it has no series or blocks",
        )?;
        let message = "--cells has no iterations, so its only --motion is draw";
        forbid(args.motion.is_some_and(|motion| motion != Motion::Draw), &["motion"], message)?;
    }
    forbid(args.from > args.n, &["from"], "--from is past the last iteration, N")?;
    let mut figure = PeanoFigure::new(curve).view(view);
    figure = with(figure, args.motion, PeanoFigure::motion);
    figure = with(figure, args.from, PeanoFigure::first_iteration);
    figure = with(figure, args.color.map(|colors| colors.0), PeanoFigure::colors);
    figure = with(figure, args.stroke, PeanoFigure::stroke);
    figure = with(figure, args.corners, PeanoFigure::corners);
    Ok(Work::Peano { curve, figure })
}

fn sokoban(
    args: SokobanArgs,
    destination: &Destination,
    folder: &Path,
    reads: &mut Vec<PathBuf>,
) -> Fallible<SokobanWork> {
    let view = args.view.unwrap_or_default();
    still_only(view != SokobanView::Board, "view", destination)?;
    still_only(args.step.is_some(), "step", destination)?;
    forbid(
        args.step.is_some() && view != SokobanView::Board,
        &["step", "view"],
        "a filmstrip shows many steps, so --step cannot apply",
    )?;
    forbid(
        args.tile.is_some() && args.common.size.is_some(),
        &["size", "tile"],
        "--size and --tile both set the scale; give only one",
    )?;
    forbid(
        args.list && destination.picture().is_some(),
        &["list"],
        "--list prints text, and the output is a picture",
    )?;
    forbid(
        args.list && args.moves.is_some(),
        &["moves", "list"],
        "--list replays nothing, so --moves cannot apply",
    )?;
    let searching =
        [("optimize", args.optimize.is_some()), ("max-states", args.max_states.is_some())];
    let not_searching = [
        ("moves", "--moves", args.moves.is_some()),
        ("list", "--list", args.list),
        ("step", "--step 0", args.step == Some(Step::After(0))),
    ];
    for ((option, is_set), (other, written, is_other_set)) in
        searching.into_iter().flat_map(|one| not_searching.map(|other| (one, other)))
    {
        forbid(
            is_set && is_other_set,
            &[option, other],
            &format!("{written} makes no search, so --{option} cannot apply"),
        )?;
    }
    let moves = args.moves.as_deref().map(|text| match text.strip_prefix('@') {
        Some(name) => {
            reads.push(folder.join(name));
            moves_in(&Source::File(folder.join(name)))
        }
        None => text.parse().map_err(|error| Failure::from(error).within("--moves")),
    });
    let solver = with(Solver::new(), args.optimize, Solver::optimize);
    Ok(SokobanWork {
        format: args.input_format,
        is_list: args.list,
        moves: moves.transpose()?,
        optimize: args.optimize,
        optimize_is_default: false,
        solver: with(solver, args.max_states, Solver::max_states),
        view,
        step: args.step,
        tile: args.tile,
        has_trails: !args.no_trail,
    })
}

fn moves_in(file: &Source) -> Fallible<Moves> {
    let moves: Moves = file.parse("moves", str::parse)?;
    // An empty file is more often a failed export than a request for no moves.
    if "".parse().as_ref() == Ok(&moves) {
        return Err(Failure::input(format!("{file} holds no move"))
            .with_hint("to replay none, give --moves ''"));
    }
    Ok(moves)
}
