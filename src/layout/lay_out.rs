//! A view, laid out and painted, with a warning for whatever that cost.

use std::sync::Arc;

use kurbo::{Point, Rect, Size};

use super::arranger::{Arrangement, Arranger, Plan, Room};
use super::canvas::check_canvas;
use super::page::{Metrics, Runs};
use super::{Block, Key, Page, Painted, Slot, Summary, View};
use crate::error::{Error, Result};
use crate::scene::{Item, Sprite};
use crate::style::Options;

/// A size that would do is looked for in so many steps, each this much larger.
const LARGER_SIZES: (i32, f64) = (16, 1.2);

pub(crate) struct Layout {
    pub canvas: Size,
    pub painted: Painted,
    pub title: String,
    pub warnings: Vec<String>,
    pub notes: CardNotes,
    /// Which of the forms was chosen, and its scale in pixels.
    pub form: usize,
    pub scale: f64,
    metrics: Metrics,
    width: f64,
    runs: Runs,
}

/// What a card leaves to its sheet to show.
#[derive(Debug, Default)]
pub(crate) struct CardNotes {
    pub summary: Summary,
    /// Each entry's name, size and drawing.
    pub legend: Vec<(String, Size, Arc<Sprite>)>,
    pub is_too_small: bool,
}

impl Layout {
    /// The page that was chosen, for making the parts that go into slots.
    pub fn page<'a>(&'a self, options: &'a Options) -> Page<'a> {
        self.metrics.page(options, &self.runs, self.width)
    }

    pub fn slots(&self, options: &Options) -> Slots {
        let places = Painted { items: Vec::new(), slots: self.painted.slots.clone() };
        Slots { places, metrics: self.metrics, width: self.width, options: options.clone() }
    }

    /// An empty canvas for a caller that places its own text, with `unit` pixels to a design unit.
    pub fn plain(canvas: Size, unit: f64, options: &Options) -> Self {
        Self {
            metrics: Metrics { is_bare: options.bare, ..Metrics::new(unit, options) },
            ..Self::blank(canvas, String::new())
        }
    }

    /// An empty canvas, all of which is the slot for the drawing.
    pub fn blank(canvas: Size, title: String) -> Self {
        let mut painted = Painted::default();
        Block::slot(Slot::DRAWING, canvas).paint(Point::ZERO, &mut painted);
        Self {
            canvas,
            painted,
            title,
            warnings: Vec::new(),
            notes: CardNotes::default(),
            form: 0,
            scale: 1.0,
            metrics: Metrics { is_bare: true, ..Metrics::DESIGN },
            width: canvas.width,
            runs: Runs::default(),
        }
    }
}

/// What an animation keeps of its layout, to fill the slots frame by frame on any thread.
pub(crate) struct Slots {
    places: Painted,
    metrics: Metrics,
    width: f64,
    options: Options,
}

impl Slots {
    pub fn with_page<T>(&self, draw: impl FnOnce(Page<'_>) -> T) -> T {
        draw(self.metrics.page(&self.options, &Runs::default(), self.width))
    }

    /// What `draw` makes for the slot's rectangle, or nothing if the page leaves that slot out.
    pub fn fill(&self, slot: Slot, draw: impl FnOnce(Page<'_>, Rect) -> Vec<Item>) -> Vec<Item> {
        self.places.slot(slot).map_or_else(Vec::new, |rect| self.with_page(|page| draw(page, rect)))
    }
}

/// `forms` are a view and its reduced forms, the fullest first.
pub(crate) fn lay_out(forms: &[impl View], options: &Options) -> Result<Layout> {
    let (forms, runs) =
        (Vec::from_iter(forms.iter().map(|form| form as &dyn View)), Runs::default());
    let layout = Arranger { forms: &forms, options, runs: &runs }.lay_out()?;
    Ok(Layout { runs, ..layout })
}

impl Arranger<'_> {
    /// A canvas that is too small for the labels in a drawing gets the drawing bare.
    fn planned(&self, asked: [Option<f64>; 2]) -> Option<(Plan, Size)> {
        self.choose(asked, self.options.bare).or_else(|| self.choose(asked, true))
    }

    fn lay_out(&self) -> Result<Layout> {
        let (plan, canvas) = self.planned(self.options.asked_pixels()).ok_or_else(|| {
            Error::usage("the picture does not fit in so small a size")
                .with_hint("ask for a larger size")
        })?;
        check_canvas(canvas)?;
        let (arrangement, mut painted) = (self.arrange(&plan), Painted::default());
        let (page, heading) = (self.page(&plan.room).0, self.heading(plan.form));
        let (mut warnings, mut notes) = (Vec::new(), CardNotes::default());
        let loss = self.loss(&plan, &arrangement);
        match self.options.card {
            Some(_) => notes = self.card_notes(&plan, loss.is_some()),
            None => {
                warnings.extend(loss.map(|loss| format!("{loss}; {}", self.remedy(&plan, canvas))))
            }
        }
        let Arrangement { block, has_heading, has_subtitle, .. } = arrangement;
        let corner = ((canvas - block.size) / 2.0).to_vec2().to_point();
        block.paint(corner, &mut painted);
        warnings.extend(has_heading.then(|| heading.missing_glyphs(&page, has_subtitle)).flatten());
        let own_title = || self.forms[plan.form].heading(page.words).title;
        Ok(Layout {
            canvas,
            painted,
            title: if heading.title.is_empty() { own_title() } else { heading.title },
            warnings,
            notes,
            form: plan.form,
            scale: plan.fit.scale,
            metrics: plan.room.metrics,
            width: page.width,
            runs: Runs::default(),
        })
    }

    /// The least scale by the least sizes alone. A large canvas aims higher, and may fall short of that.
    fn least_scale(&self, plan: &Plan) -> f64 {
        let metrics = Metrics { unit: 0.0, ..plan.room.metrics };
        self.forms[plan.form].needs(&self.page(&Room { metrics, ..plan.room }).0).least
    }

    /// What a plan gives up that the figure needs.
    fn loss(&self, plan: &Plan, arrangement: &Arrangement<'_>) -> Option<String> {
        let (heading, Arrangement { has_heading, has_subtitle, .. }) =
            (self.heading(plan.form), arrangement);
        let wants_heading = heading.is_required && !heading.title.is_empty();
        let one =
            |part: &str| Some(format!("the {part} does not fit in this size and is left out"));
        let many =
            |part: &str| Some(format!("the {part} do not fit in this size and are left out"));
        match () {
            _ if self.options.bare => None,
            _ if wants_heading && heading.needs_subtitle() && !has_subtitle => one("subtitle"),
            _ if wants_heading && !has_heading => one("title"),
            _ if plan.room.metrics.is_bare => many("labels"),
            _ if arrangement.has_lost_notes => many("captions"),
            _ if plan.fit.scale < self.least_scale(plan) => {
                Some(format!("the {} are too small to read easily", plan.needs.finest))
            }
            _ => None,
        }
    }

    /// A size or a tile at which nothing is lost.
    fn remedy(&self, plan: &Plan, canvas: Size) -> String {
        if plan.needs.tiling.is_some_and(|tiling| tiling.asked.is_some()) {
            return format!("--tile {} would do", self.least_scale(plan).ceil());
        }
        let asked =
            self.options.size.unwrap_or(crate::style::Size::from_width(canvas.width as u32));
        let mut sizes = (1..=LARGER_SIZES.0).map(|step| asked.enlarged(LARGER_SIZES.1.powi(step)));
        let does = |size: &String| {
            let Ok(size) = size.parse() else { return false };
            let options = self.options.clone().size(size);
            let larger = Arranger { options: &options, ..*self };
            let planned = larger.planned(options.asked_pixels());
            planned.is_some_and(|(plan, _)| larger.loss(&plan, &larger.arrange(&plan)).is_none())
        };
        sizes
            .find(does)
            .map_or("try a much larger --size".into(), |size| format!("--size {size} would do"))
    }

    fn card_notes(&self, plan: &Plan, is_too_small: bool) -> CardNotes {
        if self.options.bare {
            return CardNotes::default();
        }
        let (view, page) = (self.forms[plan.form], self.page(&plan.room).0);
        let drawn =
            |Key { name, block }| (name, block.size, Sprite::new(block.items_at(Point::ZERO)));
        let legend = view.legend(page).into_iter().map(drawn).collect();
        CardNotes { summary: view.summary(page.words).unwrap_or_default(), legend, is_too_small }
    }
}
