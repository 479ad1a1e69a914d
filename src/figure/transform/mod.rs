//! Pictures of the Transformations problem.

mod candidate;
mod card;
mod diagram;
mod motion;
mod pill;
mod signs;
mod symmetries;
mod tiles;

use super::layout::lay_out;
use super::wording::{Wording, fill};
use super::{Figure, Options};
use crate::error::{Error, Result};
use crate::transform::Puzzle;
use diagram::{Diagram, Middle};
use motion::Stage;
use pill::answer_name;
use symmetries::Symmetries;

/// What a still of a [`Puzzle`] shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TransformView {
    /// Before, the operation, and after.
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
        let (puzzle, words) = (self.puzzle, options.language.wording());
        let (layout, alt) = match self.view {
            TransformView::Diagram => (
                lay_out(&Diagram::new(puzzle, Middle::Operation), options)?,
                self.alt(words.transform.alt_diagram, words),
            ),
            TransformView::Symmetries => (
                lay_out(&Symmetries::new(puzzle), options)?,
                self.alt(words.transform.alt_sheet, words),
            ),
            TransformView::Puzzle => (
                lay_out(&Diagram::new(puzzle, Middle::Question), options)?,
                fill(words.transform.alt_puzzle, &[&self.size()]),
            ),
        };
        Figure::still(layout, Vec::new(), alt, options)
    }

    /// Lays out the pattern turning and flipping into place. When no symmetry matches, each is
    /// tried in turn.
    pub fn animation(&self, options: &Options) -> Result<Figure> {
        if self.view != TransformView::Diagram {
            return Err(Error::usage(
                "the symmetries and puzzle views are stills, and cannot be animated",
            ));
        }
        options.check()?;
        let words = options.language.wording();
        let layout = lay_out(&Diagram::new(self.puzzle, Middle::Stage), options)?;
        let stage = Stage::new(self.puzzle, &layout, options);
        let script = stage.script(self.puzzle, &layout, options);
        let alt = self.alt(words.transform.alt_animation, words);
        Figure::animation(layout, script, move |act, at| stage.at(act, at), alt, options)
    }

    fn size(&self) -> String {
        format!("{0} × {0}", self.puzzle.before().size())
    }

    fn alt(&self, template: &'static str, words: &Wording) -> String {
        fill(
            template,
            &[&self.size(), &self.puzzle.answer(), &answer_name(self.puzzle, words).to_lowercase()],
        )
    }
}
