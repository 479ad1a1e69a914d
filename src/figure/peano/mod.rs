//! Pictures of Peano curves.

mod blocks;
mod construction;
mod inking;
mod interval;
mod iterations;
mod key;
mod labels;
mod lens;
mod panel;
mod series;
mod single;
mod solid;
mod stage;
mod strip;
mod unfold;
mod verbs;

use kurbo::Size;

pub use construction::Motion;
pub use inking::Corners;

use super::selection::{Selection, Steps};
use super::{Ability, CardShape, Figure, Options};
use crate::color::Color;
use crate::curve::{Curve, Mark};
use crate::error::{Error, Result};
use crate::layout::{LONGER_SIDE, Layout, Page, check_canvas, lay_out};
use crate::limits;
use blocks::Blocks;
use construction::Construction;
use inking::Inking;
use interval::Interval;
use iterations::Iterations;
use labels::{author, grid_size, heading};
use series::Series;
use single::Single;
use unfold::Unfolding;

/// A bare canvas whose shape is this far from the rectangle's earns a warning.
const STRETCHED: f64 = 1.02;

/// What a still of a curve shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PeanoView {
    /// The curve itself.
    #[default]
    Curve,
    /// Its iterations side by side.
    Series,
    /// The numbered blocks that explain the recursion.
    Blocks,
    /// The curve as a map from [0, 1]. Its animation runs t from 0 to 1.
    Interval,
}

pub(crate) fn check_first_iteration(first: Option<u32>, last: u32) -> Result<()> {
    limits::bounds(0..=last, "the first iteration").check(first)
}

/// Makes a [`Figure`] of a [`Curve`].
///
/// ```
/// use gridreel::{Options, PeanoFigure, PeanoView, curve::Curve};
///
/// let figure = PeanoFigure::new(Curve::square(3)?).view(PeanoView::Series).still(&Options::new())?;
/// assert_eq!(figure.width(), 1200);
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct PeanoFigure {
    curve: Curve,
    view: PeanoView,
    mark: Mark,
    motion: Motion,
    steps: Steps,
    first: Option<u32>,
    colors: Vec<Color>,
    stroke: Option<f64>,
    corners: Corners,
}

impl PeanoFigure {
    /// A figure of `curve`.
    pub fn new(curve: Curve) -> Self {
        Self {
            curve,
            view: PeanoView::default(),
            mark: Mark::default(),
            motion: Motion::default(),
            steps: Steps::Whole,
            first: None,
            colors: Vec::new(),
            stroke: None,
            corners: Corners::default(),
        }
    }

    /// What a still shows.
    pub fn view(self, view: PeanoView) -> Self {
        Self { view, ..self }
    }

    /// Shows the interval view, with `mark` instead of t = 0.3.
    pub fn mark(self, mark: Mark) -> Self {
        Self { mark, view: PeanoView::Interval, ..self }
    }

    /// How an animation moves. A curve without iterations is always drawn by the pen.
    pub fn motion(self, motion: Motion) -> Self {
        Self { motion, ..self }
    }

    /// The first iteration of a series or an animation; 1 by default.
    pub fn first_iteration(self, first: u32) -> Self {
        Self { first: Some(first), ..self }
    }

    /// One colour, or a gradient along the curve, instead of the theme's.
    pub fn colors(self, colors: impl IntoIterator<Item = Color>) -> Self {
        Self { colors: colors.into_iter().collect(), ..self }
    }

    /// The line's width as a fraction of a cell's shorter side, from 0.001 to 1.
    pub fn stroke(self, stroke: f64) -> Self {
        Self { stroke: Some(stroke), ..self }
    }

    /// How the curve turns.
    pub fn corners(self, corners: Corners) -> Self {
        Self { corners, ..self }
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
        let (inking, words) = (self.inking(options)?, options.language.wording());
        let (peano, grid) = (&words.peano, grid_size(&self.curve, words));
        let (iteration, author) = (self.curve.iteration(), author(&self.curve));
        self.view.row().check(Ability::ExactCells, iteration.is_none())?;
        match (self.view, iteration.unwrap_or(0)) {
            (PeanoView::Curve, _) => {
                let alt = iteration
                    .map_or_else(|| peano.alt_grid(&grid), |n| peano.alt_curve(author, n, &grid));
                let (layout, iterations) =
                    self.staged(&Single::forms(vec![self.curve], inking, false), options)?;
                Figure::still(layout, iterations.at_rest(0), alt, options)
            }
            (PeanoView::Interval, _) => {
                Interval::new(self.curve, inking, self.mark)?.figure(None, options)
            }
            (PeanoView::Series, n) => {
                let curves = self.iterations()?;
                let alt = peano.alt_series(author, curves[0].iteration().unwrap_or(n), n, grid);
                let layout = lay_out(&Series::forms(curves, inking, options.bare), options)?;
                Figure::still(layout, Vec::new(), alt, options)
            }
            (PeanoView::Blocks, 0) => {
                Err(Error::usage("iteration 0 is a single point and has no blocks"))
            }
            (PeanoView::Blocks, n) => {
                let blocks = Blocks::new(self.curve, inking)?;
                let alt = peano.alt_blocks(author, n, blocks.count(), n - 1);
                Figure::still(lay_out(&[blocks], options)?, Vec::new(), alt, options)
            }
        }
    }

    /// Lays out the construction of the curve.
    pub fn animation(&self, options: &Options) -> Result<Figure> {
        self.in_steps(true, options)
    }

    fn in_steps(&self, is_animation: bool, options: &Options) -> Result<Figure> {
        let selection = Selection::new(self.view.row(), self.steps, is_animation)?;
        let (inking, words, curves) =
            (self.inking(options)?, options.language.wording(), self.iterations()?);
        if self.view == PeanoView::Interval {
            return Interval::new(self.curve, inking, self.mark)?.figure(Some(selection), options);
        }
        let grid = grid_size(&self.curve, words);
        let alt = match (curves[0].iteration(), self.curve.iteration()) {
            (Some(first), Some(last)) if first < last => {
                words.peano.alt_construction(author(&self.curve), first, last, grid)
            }
            _ => words.peano.alt_drawing(author(&self.curve), grid),
        };
        let motion = if self.curve.iteration().is_some() { self.motion } else { Motion::Draw };
        let forms = Single::forms(curves, inking, motion == Motion::Unfold);
        let (layout, iterations) = self.staged(&forms, options)?;
        if motion == Motion::Unfold {
            let order = forms[layout.form].shown()[0].at_iteration(1)?;
            let unfolding = Unfolding::new(iterations, order, &layout.page(options), &layout);
            let script = unfolding.script(words);
            let fill = move |act: &_, at| unfolding.at(*act, at);
            return selection.excerpt(layout, script, fill, alt, options);
        }
        let construction = Construction::new(iterations, &layout.page(options));
        let script = construction.script(motion, words);
        selection.excerpt(layout, script, move |act, at| construction.at(*act, at), alt, options)
    }

    fn inking(&self, options: &Options) -> Result<Inking> {
        options.check()?;
        limits::STROKES.check(self.stroke)?;
        limits::GRADIENT_COLORS.check(self.colors.len() as u64)?;
        let colors = if self.colors.is_empty() { &options.theme.curve } else { &self.colors };
        Ok(Inking::new(colors, self.stroke, self.corners))
    }

    /// Every view is planned as the curve itself, and then fills its card.
    pub(super) fn card_shape(&self, page: Page<'_>) -> CardShape {
        let inking = Inking::new(&page.theme.curve, None, self.corners);
        let forms = Single::forms(vec![self.curve], inking, false);
        let shape = CardShape::of(&forms[forms.len() - 1], page).repeated(self.view.row().panels);
        shape.titled(&heading(&self.curve, page.words).title, "").filling()
    }

    fn iterations(&self) -> Result<Vec<Curve>> {
        let Some(last) = self.curve.iteration() else { return Ok(vec![self.curve]) };
        check_first_iteration(self.first, last)?;
        (self.first.unwrap_or(last.min(1))..=last).map(|n| self.curve.at_iteration(n)).collect()
    }

    /// The page around one panel, and the curves placed in that panel.
    fn staged(&self, forms: &[Single], options: &Options) -> Result<(Layout, Iterations)> {
        let layout =
            if options.bare { self.bare_layout(options)? } else { lay_out(forms, options)? };
        let iterations = Iterations::new(&forms[layout.form], &layout, options);
        Ok((layout, iterations))
    }

    /// The rectangle is the whole canvas.
    fn bare_layout(&self, options: &Options) -> Result<Layout> {
        let aspect = self.curve.aspect();
        let canvas = match options.asked_pixels() {
            [Some(width), Some(height)] => Size::new(width, height),
            [Some(width), None] => Size::new(width, width / aspect),
            [None, Some(height)] => Size::new(height * aspect, height),
            [None, None] => panel::proportions(&self.curve) * LONGER_SIDE,
        };
        let stretch = canvas.width / canvas.height / aspect;
        let canvas = canvas.round().max(Size::new(1.0, 1.0));
        check_canvas(canvas)?;
        let title = heading(&self.curve, options.language.wording()).title;
        let mut layout = Layout::blank(canvas, title);
        if stretch.max(1.0 / stretch) > STRETCHED {
            let Size { width, height } = canvas;
            let warning = format!(
                "a bare curve fills its canvas, so its cells are stretched; a rectangle of {width} by {height} would have square ones"
            );
            layout.warnings.push(warning);
        }
        Ok(layout)
    }
}
