//! Pictures of the Transformations problem.

mod candidate;
mod card;
mod diagram;
mod differences;
mod examples;
mod link;
mod motion;
mod pill;
mod symmetries;
mod tiles;
mod trail;

use super::selection::{Selection, Steps};
use super::{CardShape, Figure, Options};
use crate::error::Result;
use crate::layout::{Page, lay_out};
use crate::transform::{Pattern, Puzzle};
use crate::wording::Wording;
use candidate::candidates;
use diagram::{Diagram, Purpose};
pub(super) use examples::{examples, named_answers};
use motion::Stage;
use pill::answer_name;
use symmetries::Symmetries;

/// An exercise's alt text gives patterns of up to so many rows, which is the judge's limit.
const MOST_SPOKEN_ROWS: usize = 10;

/// What a still of a [`Puzzle`] shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TransformView {
    /// Before and after, with the trail of one corner; or the nearest candidate, if none matches.
    #[default]
    Diagram,
    /// All eight candidates, with the matches marked.
    Symmetries,
    /// Before and after alone, as an exercise.
    Puzzle,
}

/// Makes a [`Figure`] of a [`Puzzle`].
///
/// ```
/// use gridreel::{Options, TransformFigure, transform::Puzzle};
///
/// let puzzle: Puzzle = "2  @- --  -@ --".parse()?;
/// let figure = TransformFigure::new(&puzzle).still(&Options::new())?;
/// assert!(figure.alt().contains("the answer is 1"));
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct TransformFigure<'a> {
    puzzle: &'a Puzzle,
    view: TransformView,
    steps: Steps,
}

impl<'a> TransformFigure<'a> {
    /// A figure of `puzzle`.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, view: TransformView::default(), steps: Steps::Whole }
    }

    /// What a still shows.
    pub fn view(self, view: TransformView) -> Self {
        Self { view, ..self }
    }

    /// Only these steps of the animation.
    pub(crate) fn at_steps(self, steps: Steps) -> Self {
        Self { steps, ..self }
    }

    /// Lays out the chosen view.
    pub fn still(&self, options: &Options) -> Result<Figure> {
        if self.steps != Steps::Whole {
            return self.in_steps(false, options);
        }
        options.check()?;
        let (puzzle, candidates) = (self.puzzle, &candidates(self.puzzle));
        let layout = match self.view {
            TransformView::Symmetries => lay_out(&Symmetries::forms(puzzle, candidates), options),
            _ => lay_out(&Diagram::forms(puzzle, candidates, self.purpose()), options),
        };
        Figure::still(layout?, Vec::new(), self.alt(options.language.wording(), false), options)
    }

    /// Lays out the pattern turning and flipping into place. When no symmetry matches, each is
    /// tried in turn.
    pub fn animation(&self, options: &Options) -> Result<Figure> {
        self.in_steps(true, options)
    }

    fn in_steps(&self, is_animation: bool, options: &Options) -> Result<Figure> {
        let selection = Selection::new(self.view.row(), self.steps, is_animation)?;
        options.check()?;
        // The first step alone is the puzzle.
        let mut options = options.clone();
        options.hides_answer |= self.steps == Steps::One(0);
        let (options, hides_answer) = (&options, options.hides_answer);
        let (purpose, candidates) = (Purpose::Stage { hides_answer }, candidates(self.puzzle));
        let layout = lay_out(&Diagram::forms(self.puzzle, &candidates, purpose), options)?;
        let stage = Stage::new(self.puzzle, &layout, options);
        let script = stage.script(self.puzzle, &layout, options);
        let described = if hides_answer { self.view(TransformView::Puzzle) } else { *self };
        let alt = described.alt(options.language.wording(), true);
        selection.excerpt(layout, script, move |act, at| stage.at(act, at), alt, options)
    }

    fn purpose(&self) -> Purpose {
        if self.view == TransformView::Puzzle { Purpose::Question } else { Purpose::Answer }
    }

    pub(super) fn card_shape(&self, page: Page<'_>) -> CardShape {
        let (candidates, words) = (candidates(self.puzzle), page.words);
        if self.view == TransformView::Symmetries {
            let shape = CardShape::of(&Symmetries::forms(self.puzzle, &candidates)[0], page);
            return shape.titled(words.transform.sheet_title, words.transform.sheet_note);
        }
        let shape =
            CardShape::of(&Diagram::forms(self.puzzle, &candidates, self.purpose())[0], page);
        match self.view {
            TransformView::Puzzle => shape,
            _ => shape.titled(words.sheet.answers_title, words.transform.dot_marks),
        }
    }

    fn alt(&self, wording: &Wording, is_animated: bool) -> String {
        let (words, answer) = (&wording.transform, self.puzzle.answer());
        let size = format!("{0} × {0}", self.puzzle.before().size());
        let name = answer_name(self.puzzle, wording).to_lowercase();
        match self.view {
            TransformView::Diagram if is_animated => words.alt_animation(size, answer, name),
            TransformView::Diagram => words.alt_diagram(size, answer, name),
            TransformView::Symmetries => words.alt_sheet(size, answer, name),
            TransformView::Puzzle if self.puzzle.before().size() > MOST_SPOKEN_ROWS => {
                words.alt_puzzle(size)
            }
            TransformView::Puzzle => {
                let [before, after] = [self.puzzle.before(), self.puzzle.after()].map(in_digits);
                let rows = words.alt_rows(
                    before,
                    after,
                    named_answers(wording).collect::<Vec<_>>().join("; "),
                );
                format!("{} {rows} {}", words.alt_puzzle(size), words.convention)
            }
        }
    }
}

/// Its rows, with a space between cells so that a screen reader does not take a row for a number.
fn in_digits(pattern: &Pattern) -> String {
    let cells = |row| {
        (0..pattern.size()).map(move |column| if pattern.is_inked(row, column) { "1" } else { "0" })
    };
    let rows = (0..pattern.size()).map(|row| cells(row).collect::<Vec<_>>().join(" "));
    rows.collect::<Vec<_>>().join("; ")
}
