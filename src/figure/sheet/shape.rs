//! How much room each subject's card needs, which is known before any search or layout.

use kurbo::Size;

use crate::curve::Curve;
use crate::figure::wording::Wording;
use crate::figure::{SokobanView, TransformView};
use crate::sokoban::{InputFormat, Level};
use crate::transform::Puzzle;

/// In millimetres: the smallest that can be read, and what is easy to read.
const TILE: [f64; 2] = [2.4, 3.4];
const CURVE_SIDE: [f64; 2] = [20.0, 50.0];

/// The same for a pattern of up to four cells a side. A larger one grows by the root of its cells,
/// or faster if they would be under `SMALLEST_CELL`.
const PATTERN_SIDE: [f64; 2] = [7.0, 8.6];
const SMALLEST_CELL: f64 = 1.2;

/// Patterns in an exercise are this much larger, for a pupil's pencil.
const EXERCISE_GAIN: f64 = 1.7;

/// The wall around a judge's map, in tiles on both sides together.
const MAP_FRAME: f64 = 0.4;

/// Lengths are in millimetres. The scale is that of the view: a tile, or a pattern's side.
#[derive(Clone, Copy)]
pub(crate) struct CardShape {
    /// The drawing, in multiples of the scale.
    pub(super) drawing: Size,
    /// What the labels add to that. A drawing that needs none goes without.
    pub(super) labels: Option<Size>,
    pub(super) legible_scale: f64,
    pub(super) easy_scale: f64,
    /// Whether the measures are close enough to set the scale, so that cards match one another.
    /// Otherwise the view fills its card.
    pub(super) sets_scale: bool,
    /// Whether a bare drawing would be stretched to fill its card.
    pub(super) stretches: bool,
    /// The title and the subtitle of a sheet of such cards.
    pub(super) heading: fn(&Wording) -> [&'static str; 2],
}

impl CardShape {
    fn new(
        drawing: impl Into<Size>,
        [legible_scale, easy_scale]: [f64; 2],
        heading: fn(&Wording) -> [&'static str; 2],
    ) -> Self {
        let (drawing, sets_scale, stretches) = (drawing.into(), true, false);
        Self { drawing, labels: None, legible_scale, easy_scale, sets_scale, stretches, heading }
    }

    fn labelled(self, labels: impl Into<Size>) -> Self {
        Self { labels: Some(labels.into()), ..self }
    }

    fn filling(self) -> Self {
        Self { sets_scale: false, ..self }
    }

    pub fn curve(curve: &Curve) -> Self {
        let heading: fn(&Wording) -> _ = match curve.path().is_hilbert() {
            true => |words| [words.peano.hilbert_title, ""],
            false => |words| [words.peano.title, ""],
        };
        let sides = Size::new(curve.aspect(), 1.0);
        let shape = Self::new(sides / sides.max_side(), CURVE_SIDE, heading);
        Self { stretches: true, ..shape.labelled((0.0, 8.0)).filling() }
    }

    pub fn puzzle(puzzle: &Puzzle, view: TransformView) -> Self {
        let cells = puzzle.before().size() as f64;
        let side = PATTERN_SIDE
            .map(|side| (side * (cells / 4.0).sqrt()).max(side).max(cells * SMALLEST_CELL));
        match view {
            TransformView::Puzzle => {
                let heading = |words: &Wording| {
                    [words.transform.puzzle_title, words.transform.puzzle_subtitle]
                };
                Self::new((2.9, 1.2), [side[0], side[1] * EXERCISE_GAIN], heading)
                    .labelled((1.0, 5.0))
            }
            // Room for three patterns, of which one turns.
            TransformView::Diagram => {
                let heading =
                    |words: &Wording| [words.sheet.answers_title, words.transform.dot_marks];
                Self::new((4.3, 1.7), side, heading).labelled((20.0, 15.0))
            }
            TransformView::Symmetries => {
                let heading =
                    |words: &Wording| [words.transform.sheet_title, words.transform.sheet_note];
                Self::new((4.0, 3.0), side, heading).labelled((40.0, 50.0)).filling()
            }
        }
    }

    pub fn level(level: &Level, view: SokobanView) -> Self {
        let (frame, heading): (f64, fn(&Wording) -> _) = match level.format() {
            InputFormat::Judge => {
                (MAP_FRAME, |words| [words.sokoban.cat_title, words.sokoban.cat_subtitle])
            }
            _ => (0.0, |words| [words.sokoban.classic_title, words.sokoban.classic_subtitle]),
        };
        let board = Size::new(level.columns() as f64 + frame, level.rows() as f64 + frame);
        match view {
            SokobanView::Board => Self::new(board, TILE, heading),
            // The other views show several boards.
            _ => Self::new(board * 2.0, TILE, heading).labelled((6.0, 15.0)).filling(),
        }
    }

    /// The largest scale at which the card fits `room`; not positive if its labels alone do not.
    /// Labels are `text` times their designed size.
    pub(super) fn scale_in(&self, room: Size, text: f64) -> f64 {
        let room = room - self.labels.unwrap_or_default() * text;
        (room.width / self.drawing.width).min(room.height / self.drawing.height)
    }
}
