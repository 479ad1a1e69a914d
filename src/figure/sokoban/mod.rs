//! Pictures of Sokoban levels and of the cat's maps.

mod board;
mod captions;
mod counters;
mod filmstrip;
mod ground;
mod legend;
mod main_view;
mod pieces;
mod playback;
mod route;
mod story;
mod tape;
mod trail;

use super::layout::{Tiling, lay_out};
use super::wording::Wording;
use super::{Figure, Options, Size};
use crate::error::{Error, Result, refuse};
use crate::limits;
use crate::sokoban::{Level, Outcome, Replay};
use captions::Captions;
use filmstrip::Filmstrip;
use main_view::MainView;
use playback::Playback;
use story::{Showing, Story, Verdict};

/// A picture of default size grows instead of having tiles smaller than this, in pixels.
const SMALLEST_DEFAULT_TILE: f64 = 16.0;
const TYPICAL_TILE: f64 = 68.0;

/// What a still of a level shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SokobanView {
    /// The start with the whole route drawn, or the position at a chosen step.
    #[default]
    Board,
    /// Key moments as panels.
    Filmstrip,
}

impl SokobanView {
    pub(crate) fn check(self, is_animation: bool) -> Result<()> {
        refuse(
            is_animation && self != Self::Board,
            "a filmstrip is a still, and cannot be animated",
        )
    }

    pub(crate) fn check_step(self, has_step: bool) -> Result<()> {
        refuse(has_step && self != Self::Board, "a filmstrip shows many steps, so it takes no step")
    }
}

pub(crate) fn check_step_is_still(has_step: bool, is_animation: bool) -> Result<()> {
    refuse(has_step && is_animation, "a single step is a still, and cannot be animated")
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
    verdict: Verdict,
    view: SokobanView,
    step: Option<usize>,
    tile: Option<u32>,
    has_trails: bool,
}

impl<'a> SokobanFigure<'a> {
    /// The level alone, as a puzzle.
    pub fn puzzle(level: &'a Level) -> Self {
        Self {
            level,
            replay: None,
            verdict: Verdict::Untried,
            view: SokobanView::default(),
            step: None,
            tile: None,
            has_trails: true,
        }
    }

    /// The moves of `replay`, whether or not they solve its level.
    pub fn replay(replay: &'a Replay) -> Self {
        let verdict = if replay.is_solved() { Verdict::Solved } else { Verdict::Unsolved };
        Self { replay: Some(replay), verdict, ..Self::puzzle(replay.level()) }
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
            Outcome::Solved(replay) => Self { verdict: Verdict::Best, ..Self::replay(replay) },
            Outcome::Unsolvable => Self { verdict: Verdict::Unsolvable, ..Self::puzzle(level) },
            Outcome::GaveUp => Self { verdict: Verdict::GaveUp, ..Self::puzzle(level) },
        }
    }

    /// What a still shows.
    pub fn view(self, view: SokobanView) -> Self {
        Self { view, ..self }
    }

    /// Shows the position after `moves` moves instead of the whole route.
    pub fn step(self, moves: usize) -> Self {
        Self { step: Some(moves), ..self }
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
        let (story, tiling) = self.checked(options)?;
        self.view.check_step(self.step.is_some())?;
        let showing = match self.step {
            _ if self.replay.is_none() => Showing::Start,
            None => Showing::Route,
            Some(step) if step <= story.moves() => Showing::Step(step),
            Some(step) => {
                let last = story.moves();
                return Err(Error::usage(format!("there is no step {step}: the last is {last}")));
            }
        };
        let wording = options.language.wording();
        let alt = self.alt(&story, showing, wording);
        if self.view == SokobanView::Filmstrip && showing == Showing::Route {
            let layout = lay_out(&Filmstrip::new(&story, tiling), options)?;
            return Figure::still(layout, Vec::new(), alt, options);
        }
        let captions = Captions::new(&story, showing, wording);
        let layout = lay_out(&MainView::new(&story, showing, tiling, &captions), options)?;
        let filling = Playback::new(story, showing, captions, &layout, options).still();
        Figure::still(layout, filling, alt, options)
    }

    /// Lays out the replay. A level without moves gives a single frame.
    pub fn animation(&self, options: &Options) -> Result<Figure> {
        self.view.check(true)?;
        check_step_is_still(self.step.is_some(), true)?;
        let (story, tiling) = self.checked(options)?;
        let wording = options.language.wording();
        let showing = if self.replay.is_some() { Showing::Replay } else { Showing::Start };
        let alt = self.alt(&story, showing, wording);
        let captions = Captions::new(&story, showing, wording);
        let layout = lay_out(&MainView::new(&story, showing, tiling, &captions), options)?;
        let playback = Playback::new(story, showing, captions, &layout, options);
        let script = playback.script(options.timing.fps);
        Figure::animation(layout, script, move |act, at| playback.at(*act, at), alt, options)
    }

    fn alt(&self, story: &Story, showing: Showing, wording: &Wording) -> String {
        let (words, board) = (&wording.sokoban, story.description(wording));
        let Some(result) = story.result(wording) else { return words.alt_puzzle(board) };
        match showing {
            Showing::Start => words.alt_verdict(board, result),
            Showing::Route if self.view == SokobanView::Filmstrip => {
                words.alt_filmstrip(board, result)
            }
            Showing::Route => words.alt_route(board, result),
            Showing::Step(moves) => words.alt_step(board, words.moves(moves)),
            Showing::Replay => words.alt_replay(board, result),
        }
    }

    fn checked(&self, options: &Options) -> Result<(Story, Tiling)> {
        options.check()?;
        limits::TILES.check(self.tile)?;
        check_scale(self.tile, options.size)?;
        let tiling = Tiling {
            asked: self.tile.map(f64::from),
            smallest: SMALLEST_DEFAULT_TILE,
            typical: TYPICAL_TILE,
        };
        Ok((Story::new(self.level, self.replay, self.verdict, self.has_trails), tiling))
    }
}
