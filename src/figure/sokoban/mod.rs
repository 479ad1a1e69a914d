//! Pictures of Sokoban levels and of the cat's maps.

mod board;
mod captions;
mod card;
mod compare;
mod counters;
mod deliveries;
mod filmstrip;
mod legend;
mod main_view;
mod moves;
mod overview;
mod pace;
mod pieces;
mod playback;
mod search;
mod spoken;
mod state_table;
mod story;
mod views;
mod window;

use std::ops::{Bound, RangeBounds};

pub(crate) use compare::Feedback;
pub use deliveries::RouteStyle;

use super::selection::{Selection, Steps};
use super::{Ability, Figure, Options, Size};
use crate::error::{Result, refuse};
use crate::limits;
use crate::sokoban::{Comparison, Level, Outcome, Replay, Search};
use story::Status;

/// What a figure of a level shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SokobanView {
    /// The start with the whole route drawn, or the position at a chosen step.
    #[default]
    Board,
    /// Key moments as panels.
    Filmstrip,
    /// Given moves beside a best route, for a figure made by [`SokobanFigure::comparison`].
    Compare,
    /// The sets of open doors, in a row for each count of doors, for a figure made by [`SokobanFigure::search`].
    Search,
    /// The first states of such a search, as a tree of as many small boards as stay legible.
    Tree,
}

pub(crate) fn check_scale(tile: Option<u32>, size: Option<Size>) -> Result<()> {
    refuse(tile.is_some() && size.is_some(), "a tile and a size both set the scale; give only one")
}

/// Makes a [`Figure`] of a [`Level`].
///
/// ```
/// use gridreel::{Options, SokobanFigure, sokoban::Level};
///
/// let level: Level = "#####\n#@$.#\n#####".parse()?;
/// let replay = level.replay(&"R".parse()?)?;
/// let figure = SokobanFigure::replay(&replay).tile(20).animation(&Options::new().bare(true))?;
/// assert_eq!((figure.width(), figure.height()), (100, 60));
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct SokobanFigure<'a> {
    level: &'a Level,
    replay: Option<&'a Replay>,
    status: Status,
    comparison: Option<&'a Comparison>,
    search: Option<&'a Search>,
    view: SokobanView,
    steps: Steps,
    route: RouteStyle,
    tile: Option<u32>,
    has_trails: bool,
    has_coordinates: bool,
    /// It is only for a classic level.
    pub(crate) has_dead_squares: bool,
    pub(crate) feedback: Option<Feedback<'a>>,
}

impl<'a> SokobanFigure<'a> {
    /// The level alone, as a puzzle.
    pub fn puzzle(level: &'a Level) -> Self {
        Self {
            level,
            replay: None,
            status: Status::Untried,
            comparison: None,
            search: None,
            view: SokobanView::default(),
            steps: Steps::Whole,
            route: RouteStyle::default(),
            tile: None,
            has_trails: true,
            has_coordinates: false,
            has_dead_squares: false,
            feedback: None,
        }
    }

    /// The moves of `replay`, called "the given moves" whether or not they solve its level.
    pub fn replay(replay: &'a Replay) -> Self {
        Self {
            replay: Some(replay),
            status: Status::of_given(replay),
            ..Self::puzzle(replay.level())
        }
    }

    /// What a search of `level` found: its solution, or the level with a label that says why there
    /// is none.
    ///
    /// ```
    /// use gridreel::{Options, SokobanFigure, sokoban::Level};
    ///
    /// let level: Level = "1 4  jb#x".parse()?;
    /// let figure = SokobanFigure::outcome(&level, &level.solve()?).still(&Options::new())?;
    /// assert!(figure.alt().ends_with("no solution."));
    /// # Ok::<(), gridreel::Error>(())
    /// ```
    pub fn outcome(level: &'a Level, outcome: &'a Outcome) -> Self {
        match outcome {
            Outcome::Solved(replay) => Self { status: Status::Solution, ..Self::replay(replay) },
            Outcome::Unsolvable => Self { status: Status::Unsolvable, ..Self::puzzle(level) },
            Outcome::GaveUp => Self { status: Status::GaveUp, ..Self::puzzle(level) },
        }
    }

    /// Given moves beside a best route, with the verdict. Its view is [`SokobanView::Compare`].
    pub fn comparison(comparison: &'a Comparison) -> Self {
        let given = Self::replay(comparison.given());
        Self { comparison: Some(comparison), view: SokobanView::Compare, ..given }
    }

    /// A run of the textbook search. Its view is [`SokobanView::Search`], and in that view and the
    /// tree its steps are the states that are taken from the queue.
    ///
    /// ```
    /// use gridreel::{Options, SokobanFigure, SokobanView, sokoban::Solver};
    ///
    /// let search = Solver::new().search(&"2 4  jb#x ....".parse()?)?;
    /// let tree = SokobanFigure::search(&search).view(SokobanView::Tree).still(&Options::new())?;
    /// assert!(tree.alt().contains("24 states"));
    /// # Ok::<(), gridreel::Error>(())
    /// ```
    pub fn search(search: &'a Search) -> Self {
        let found = Self::outcome(&search.level, search.outcome());
        Self { search: Some(search), view: SokobanView::Search, ..found }
    }

    /// What the figure shows.
    pub fn view(self, view: SokobanView) -> Self {
        Self { view, ..self }
    }

    /// Shows the position after `moves` moves instead of the whole route.
    pub fn step(self, moves: usize) -> Self {
        Self { steps: Steps::One(moves), ..self }
    }

    /// Shows the positions after these numbers of moves, all in one layout. An animation goes from
    /// the first to the last. A still gets a frame for each, which is a page of a PDF or a file of
    /// [`Export::save_frames`](crate::Export::save_frames).
    ///
    /// ```
    /// use gridreel::{Options, SokobanFigure, sokoban::Level};
    ///
    /// let level: Level = "1 5  j#b.x".parse()?;
    /// let slides = SokobanFigure::outcome(&level, &level.solve()?).steps(..).still(&Options::new())?;
    /// assert_eq!(slides.frame_count(), 4);
    /// # Ok::<(), gridreel::Error>(())
    /// ```
    pub fn steps(self, moves: impl RangeBounds<usize>) -> Self {
        let first = match moves.start_bound() {
            Bound::Included(first) => *first,
            Bound::Excluded(before) => before.saturating_add(1),
            Bound::Unbounded => 0,
        };
        Self { steps: Steps::Range(first, moves.end_bound().cloned()), ..self }
    }

    pub(crate) fn at_steps(self, steps: Steps) -> Self {
        Self { steps, ..self }
    }

    /// How a still draws the whole solution of a classic level.
    pub fn route(self, route: RouteStyle) -> Self {
        Self { route, ..self }
    }

    /// Whether the board has rulers and lettered doors, and a position its state in numbers.
    pub fn coordinates(self, has_coordinates: bool) -> Self {
        Self { has_coordinates, ..self }
    }

    /// Sizes the picture by its tiles, in pixels, instead of by [`Options::size`].
    pub fn tile(self, pixels: u32) -> Self {
        Self { tile: Some(pixels), ..self }
    }

    /// Whether the routes of the player and the boxes are drawn; they are by default.
    pub fn trails(self, has_trails: bool) -> Self {
        Self { has_trails, ..self }
    }

    /// Lays out the chosen view. A level without moves has no key moments, so its filmstrip is its board.
    pub fn still(&self, options: &Options) -> Result<Figure> {
        self.lay_out(false, options)
    }

    /// Lays out the replay, or the search. A level without moves gives a single frame.
    pub fn animation(&self, options: &Options) -> Result<Figure> {
        self.lay_out(true, options)
    }

    fn lay_out(&self, is_animation: bool, options: &Options) -> Result<Figure> {
        let row = self.view.row();
        let selection = Selection::new(row, self.steps, is_animation)?;
        options.check()?;
        limits::TILES.check(self.tile)?;
        check_scale(self.tile, options.size)?;
        row.check(Ability::Tile, self.tile.is_some())?;
        self.view_figure(selection, options)
    }
}
