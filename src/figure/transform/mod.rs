//! Pictures of the Transformations problem.

mod candidate;
mod card;
mod diagram;
mod differences;
mod link;
mod motion;
mod pill;
mod symmetries;
mod tiles;
mod trail;

use super::layout::lay_out;
use super::wording::Wording;
use super::{Figure, Options};
use crate::error::{Result, refuse};
use crate::transform::Puzzle;
use diagram::{Diagram, Purpose};
use motion::Stage;
use pill::answer_name;
use symmetries::Symmetries;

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

impl TransformView {
    pub(crate) fn check(self, is_animation: bool) -> Result<()> {
        let message = "the symmetries and puzzle views are stills, and cannot be animated";
        refuse(is_animation && self != Self::Diagram, message)
    }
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
}

impl<'a> TransformFigure<'a> {
    /// A figure of `puzzle`.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, view: TransformView::default() }
    }

    /// What a still shows.
    pub fn view(self, view: TransformView) -> Self {
        Self { view, ..self }
    }

    /// Lays out the chosen view.
    pub fn still(&self, options: &Options) -> Result<Figure> {
        options.check()?;
        let layout = match self.view {
            TransformView::Diagram => lay_out(&Diagram::new(self.puzzle, Purpose::Answer), options),
            TransformView::Symmetries => lay_out(&Symmetries::new(self.puzzle), options),
            TransformView::Puzzle => {
                lay_out(&Diagram::new(self.puzzle, Purpose::Question), options)
            }
        };
        Figure::still(layout?, Vec::new(), self.alt(options.language.wording(), false), options)
    }

    /// Lays out the pattern turning and flipping into place. When no symmetry matches, each is
    /// tried in turn.
    pub fn animation(&self, options: &Options) -> Result<Figure> {
        self.view.check(true)?;
        options.check()?;
        let layout = lay_out(&Diagram::new(self.puzzle, Purpose::Stage), options)?;
        let stage = Stage::new(self.puzzle, &layout, options);
        let script = stage.script(self.puzzle, &layout, options);
        let alt = self.alt(options.language.wording(), true);
        Figure::animation(layout, script, move |act, at| stage.at(act, at), alt, options)
    }

    pub(super) fn card_shape(&self) -> super::CardShape {
        super::CardShape::puzzle(self.puzzle, self.view)
    }

    fn alt(&self, wording: &Wording, is_animated: bool) -> String {
        let (words, answer) = (&wording.transform, self.puzzle.answer());
        let size = format!("{0} × {0}", self.puzzle.before().size());
        let name = answer_name(self.puzzle, wording).to_lowercase();
        match self.view {
            TransformView::Diagram if is_animated => words.alt_animation(size, answer, name),
            TransformView::Diagram => words.alt_diagram(size, answer, name),
            TransformView::Symmetries => words.alt_sheet(size, answer, name),
            TransformView::Puzzle => words.alt_puzzle(size),
        }
    }
}
