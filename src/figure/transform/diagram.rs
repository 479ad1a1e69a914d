//! Before, something in between, and after.

use std::f64::consts::FRAC_PI_6;

use kurbo::{Line, Size, Vec2};

use super::candidate::{Candidate, candidates};
use super::pill::{answer_pill, trial_pill};
use super::signs::Signs;
use super::tiles::{Pose, Tiles};
use crate::figure::layout::{
    Align, Block, LONGER_SIDE, NaturalLimits, Page, Slot, TextSize, TextStyle, View,
};
use crate::figure::marks;
use crate::figure::wording::Wording;
use crate::scene::Item;
use crate::transform::{Pattern, Puzzle, Symmetry};

/// A disc's radius, in sides of the pattern on it: it holds the pattern at any angle.
pub(super) const DISC_RADIUS: f64 = 0.76;

/// The pattern on the disc of an operation, in sides of "before": with one operation, and with two.
const SINGLE_OPERATION: f64 = 0.58;
const DOUBLE_OPERATION: f64 = 0.54;

/// The radius of a disc that holds only a sign, in sides of "before".
const SIGN_RADIUS: f64 = 0.3;

/// The angles at which a still shows a turn and a flip under way.
const MID_TURN: f64 = FRAC_PI_6;
const MID_FLIP: f64 = 0.9;

/// An arrow between the parts and the space on each side of it, in sides of "before".
const ARROW_LENGTH: f64 = 0.2;
const ARROW_SPACE: f64 = 0.06;
const ARROW_STROKE: f64 = 2.2;

/// An arrowhead's length, in strokes.
const ARROW_HEAD: f64 = 6.5;

const LABEL_GAP: f64 = 8.0;
const PILL_GAP: f64 = 28.0;
const SLIDE_HEIGHT: f64 = 760.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Middle {
    Operation,
    Question,
    /// Room for an animation.
    Stage,
}

pub(super) struct Diagram<'p> {
    puzzle: &'p Puzzle,
    middle: Middle,
    candidates: [Candidate; 8],
}

impl<'p> Diagram<'p> {
    pub fn new(puzzle: &'p Puzzle, middle: Middle) -> Self {
        Self { puzzle, middle, candidates: candidates(puzzle) }
    }

    /// The symmetry that the picture reveals.
    fn shown(&self) -> Option<Symmetry> {
        self.puzzle.symmetry().filter(|_| self.middle != Middle::Question)
    }

    fn pattern<'a>(
        &self,
        page: Page<'a>,
        pattern: &'a Pattern,
        side: f64,
        dot: Option<Pose>,
    ) -> Block<'a> {
        let tiles = Tiles::new(&page, pattern.size(), side);
        Block::drawing((tiles.side(), tiles.side()), move |rect| {
            let dot = dot.filter(|_| !page.is_bare()).map(|pose| tiles.dot(rect.center(), pose));
            tiles
                .draw(pattern, rect.center(), Pose::default())
                .into_iter()
                .chain(dot.into_iter().flatten())
        })
    }

    /// "Before" on a disc, in `pose`, under the sign of a turn through `angle` or of a mirror.
    fn mid_move<'a>(
        &'a self,
        page: Page<'a>,
        side: f64,
        pose: Pose,
        angle: Option<f64>,
    ) -> Block<'a> {
        let tiles = Tiles::new(&page, self.puzzle.before().size(), side);
        let signs = Signs::new(&page, DISC_RADIUS * side);
        Block::drawing((signs.extent(), signs.extent()), move |rect| {
            let centre = rect.center();
            let disc = if page.is_bare() { Vec::new() } else { page.surface(signs.disc(centre)) };
            let dot = if page.is_bare() { Vec::new() } else { tiles.dot(centre, pose).to_vec() };
            let sign = angle
                .map_or_else(|| signs.mirror(centre), |angle| signs.turn(centre, angle, angle));
            [disc, tiles.draw(self.puzzle.before(), centre, pose), dot, sign].concat()
        })
    }

    /// The parts between "before" and "after", each with its label.
    fn between<'a>(&'a self, page: Page<'a>, side: f64) -> Vec<(String, Block<'a>)> {
        let radius = SIGN_RADIUS * side;
        let signs = Signs::new(&page, radius);
        let disc = |content: Block<'a>| {
            let content =
                content.at_least((2.0 * radius, 2.0 * radius), Align::Centre, Align::Centre);
            vec![(
                String::new(),
                content.backed(move |rect| page.surface(signs.disc(rect.center()))),
            )]
        };
        match (self.middle, self.shown()) {
            (Middle::Stage, _) => {
                let extent = Signs::new(&page, DISC_RADIUS * side).extent();
                vec![(String::new(), Block::slot(Slot::Drawing, (extent, extent)))]
            }
            (Middle::Question, _) if page.has_labels() => {
                disc(page.text("?", TextStyle::bold(TextSize::COUNTER, page.theme.accent)))
            }
            (Middle::Question, _) => Vec::new(),
            (_, symmetry @ (None | Some(Symmetry::Unchanged))) => {
                disc(Block::unsnapped(Size::ZERO, move |rect| {
                    [signs.equals(rect.center(), symmetry.is_some())]
                }))
            }
            (_, Some(symmetry)) => {
                let Pose { flip, turn } = Pose::of(symmetry);
                let is_double = flip > 0.0 && turn > 0.0;
                let side = side * if is_double { DOUBLE_OPERATION } else { SINGLE_OPERATION };
                let mirror = (flip > 0.0).then(|| {
                    let name = page.words.transform.short_names[Symmetry::Mirror as usize];
                    (
                        name.to_owned(),
                        self.mid_move(page, side, Pose { flip: MID_FLIP, turn: 0.0 }, None),
                    )
                });
                let turning = (turn > 0.0).then(|| {
                    let degrees = format!("{}°", turn.to_degrees().round());
                    (degrees, self.mid_move(page, side, Pose { flip, turn: MID_TURN }, Some(turn)))
                });
                mirror.into_iter().chain(turning).collect()
            }
        }
    }

    fn verdict<'a>(&self, page: Page<'a>) -> Option<Block<'a>> {
        match self.middle {
            _ if !page.has_labels() => None,
            Middle::Question => None,
            Middle::Operation => Some(answer_pill(page, self.puzzle)),
            Middle::Stage => {
                let tried = self.candidates.iter().filter(|_| self.puzzle.symmetry().is_none());
                let pills = tried
                    .map(|candidate| trial_pill(page, candidate))
                    .chain([answer_pill(page, self.puzzle)]);
                Some(Block::slot(Slot::Caption, Block::largest(pills)))
            }
        }
    }
}

fn arrow<'a>(page: Page<'a>, side: f64, heading: Vec2) -> Block<'a> {
    let (stroke, length) = (page.px(ARROW_STROKE).max(1.0), ARROW_LENGTH * side);
    Block::drawing((heading.x * length, heading.y * length), move |rect| {
        let head = (ARROW_HEAD * stroke).min(length / 2.0);
        let line = Line::new(rect.origin(), rect.origin() + heading * (length - head / 2.0));
        [
            Item::line(line, stroke, page.theme.muted),
            marks::arrowhead(line.p1, heading, head, page.theme.muted),
        ]
    })
}

impl View for Diagram<'_> {
    fn heading(&self, wording: &Wording) -> (String, String) {
        let words = &wording.transform;
        let subtitle = match (self.middle, self.puzzle.symmetry()) {
            (Middle::Question, _) => {
                return (words.puzzle_title.into(), words.puzzle_subtitle.into());
            }
            (Middle::Stage, None) => words.tries_all.into(),
            (_, None) => {
                let nearest =
                    self.candidates.iter().min_by_key(|candidate| candidate.differences.len());
                nearest.map_or_else(String::new, |nearest| {
                    let differences = words.cells_differ(nearest.differences.len());
                    words.nearest(words.short_names[nearest.symmetry as usize], differences)
                })
            }
            // A mirror, like each quarter turn, takes the corner one place further clockwise.
            (_, Some(symmetry)) => {
                match (usize::from(symmetry.mirrors()) + usize::from(symmetry.quarter_turns())) % 4
                {
                    0 => words.dot_stays.into(),
                    corner => words.dot_moves(words.corners[corner - 1]),
                }
            }
        };
        (words.title.into(), subtitle)
    }

    /// Left to right, or top to bottom.
    fn arrangements(&self) -> usize {
        2
    }

    fn natural_limits(&self) -> NaturalLimits {
        NaturalLimits { height: SLIDE_HEIGHT, scale: LONGER_SIDE }
    }

    fn compose<'a>(&'a self, page: Page<'a>, arrangement: usize, side: f64) -> Block<'a> {
        let (words, is_row) = (&page.words.transform, arrangement == 0);
        let label_gap = page.px(LABEL_GAP);
        // In a row a label is balanced by as much space below, so that the drawings line up.
        let labelled = |text: &str, color, align: Align, drawing: Block<'a>| {
            let label = (page.has_labels() && !text.is_empty())
                .then(|| page.text(text, TextStyle::bold(TextSize::CAPTION, color)));
            let balance = label
                .as_ref()
                .filter(|_| is_row)
                .map(|label| Block::space((0.0, label.size.height)));
            Block::column([label, Some(drawing), balance], label_gap, align)
        };
        let ends = [
            (words.before, self.puzzle.before(), self.shown().map(|_| Pose::default())),
            (words.after, self.puzzle.after(), self.shown().map(Pose::of)),
        ];
        let [before, after] = ends.map(|(name, pattern, dot)| {
            labelled(name, page.theme.text, Align::Start, self.pattern(page, pattern, side, dot))
        });
        let between = self
            .between(page, side)
            .into_iter()
            .map(|(name, part)| labelled(&name, page.theme.accent, Align::Centre, part));
        let heading = if is_row { Vec2::new(1.0, 0.0) } else { Vec2::new(0.0, 1.0) };
        let parts = [before]
            .into_iter()
            .chain(between.chain([after]).flat_map(|part| [arrow(page, side, heading), part]));
        let gap = ARROW_SPACE * side;
        let drawing = if is_row {
            Block::row(parts, gap, Align::Centre)
        } else {
            Block::column(parts, gap, Align::Centre)
        };
        Block::column(
            [Some(drawing), self.verdict(page)],
            page.px(if is_row { PILL_GAP / 2.0 } else { PILL_GAP }),
            Align::Centre,
        )
    }
}
