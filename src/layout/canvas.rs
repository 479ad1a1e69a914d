//! Choosing the canvas and its design unit.
//!
//! Unless both sides are given, a view is first arranged on a page of the default size. That gives
//! its own shape, which is then scaled to whatever is asked.

use kurbo::Size;

use super::arranger::{Arranger, Place, Plan, Room};
use super::page::Metrics;
use super::{SLACK, Tiling};
use crate::error::Result;
use crate::limits;

/// The longer side of a picture whose size is not given; also the number of design units on it.
pub(crate) const LONGER_SIDE: f64 = 1200.0;

/// The default page, and the canvas on which a design unit is a pixel.
const SLIDE: Size = Size::new(LONGER_SIDE, 900.0);

/// A thin canvas has at least this many units on its shorter side.
const SHORTEST_SIDE: f64 = 520.0;

/// A picture that is this near its default size is padded to it instead of being laid out again.
const NEAR_ENOUGH: f64 = 1.04;

/// A picture of free height is at most this many times as tall as it is wide, so that it fits a page.
const TALLEST: f64 = 2.0;

/// A drawing that takes this share of the canvas's width fills it.
const FULL_WIDTH: f64 = 0.87;

/// A canvas is wide, and may have its heading in a column, from this many times its height.
const WIDE: f64 = 1.15;

/// A fixed canvas has smaller text and margins, by this factor, if that keeps more.
const TEXT_REDUCTION: f64 = 0.8;

/// When the tile is given, a design unit is a pixel at this share of the view's largest tile.
const TYPICAL_TILE: f64 = 0.4;

/// Refuses a canvas that no format could take, before anything is drawn on it.
pub(crate) fn check_canvas(canvas: Size) -> Result<()> {
    limits::PIXEL_SIDE
        .check(canvas.max_side() as u64)
        .map_err(|error| error.with_hint("ask for a smaller size"))
}

impl Arranger<'_> {
    /// The plan and the size of its canvas; `None` if nothing fits.
    pub(super) fn choose(&self, asked: [Option<f64>; 2], is_bare: bool) -> Option<(Plan, Size)> {
        let room = |size: Size, unit: f64| Room {
            size,
            metrics: Metrics { is_bare, ..Metrics::new(unit, self.options) },
            most_scale: size.max_side(),
            places: &[Place::Beside, Place::Below],
        };
        if let Some(card) = self.options.card {
            let room = Room { most_scale: card.largest_scale, ..room(card.size, card.unit) };
            return Some((self.best(room)?, card.size));
        }
        if let [Some(width), Some(height)] = asked {
            let size = Size::new(width, height);
            let unit = (size.area() / SLIDE.area()).sqrt().min(size.min_side() / SHORTEST_SIDE);
            return Some((self.in_fixed_room(room(size, unit))?, size));
        }
        let (natural, shape) = self.natural(is_bare)?;
        let zoom = LONGER_SIDE / shape.max_side();
        let scaled = |size: Size, unit: f64| {
            let most_scale = (natural.room.most_scale * unit).min(size.max_side());
            let room = room(size, unit);
            // Where text is at its least size, the natural scale says nothing of what fits.
            let most_scale =
                if room.metrics.is_at_least_size() { room.most_scale } else { most_scale };
            let plan = self.best(Room { most_scale, ..room })?;
            Some((plan, self.measure(&plan)))
        };
        let at_width = |width: f64| {
            let tallest = if is_bare { f64::from(u32::MAX) } else { TALLEST * width };
            let unit = (width / shape.width).min(tallest / shape.height);
            let is_narrow = Metrics::new(unit, self.options).is_at_least_size() && !is_bare;
            let own = self.rounded_up(shape.height * unit * NEAR_ENOUGH).min(tallest);
            let mut chosen = scaled(Size::new(width, if is_narrow { tallest } else { own }), unit)?;
            // A narrow picture takes more height than width only if it gains by that.
            let gives_as_much = |(low, _): &(Plan, Size)| {
                (low.merit(), low.level) == (chosen.0.merit(), chosen.0.level)
                    && low.fit.size.width >= FULL_WIDTH * width
            };
            if is_narrow && chosen.1.height > width {
                chosen =
                    scaled(Size::new(width, width), unit).filter(gives_as_much).unwrap_or(chosen);
            }
            Some((chosen.0, Size::new(width, chosen.1.height)))
        };
        let at_height = |height: f64| {
            let unit = height / shape.height;
            let width = match Metrics::new(unit, self.options).is_at_least_size() && !is_bare {
                true => (TALLEST * height).max(shape.width * unit),
                false => self.rounded_up(shape.width * unit),
            };
            let (plan, size) = scaled(Size::new(width, height), unit)?;
            Some((plan, Size::new(size.width, height)))
        };
        let tile = natural.needs.tiling.and_then(|tiling| {
            let is_too_small = natural.fit.scale * zoom < tiling.smallest;
            Some((tiling.asked.or(is_too_small.then_some(tiling.smallest))?, tiling))
        });
        match (asked, tile, shape.width >= shape.height) {
            ([Some(width), _], ..) => at_width(width),
            ([_, Some(height)], ..) => at_height(height),
            (_, Some((tile, tiling)), _) => self.with_tile(&natural, tile, tiling),
            (.., true) if zoom <= NEAR_ENOUGH => {
                Some((natural, Size::new(LONGER_SIDE, shape.height)))
            }
            (.., false) if zoom <= NEAR_ENOUGH => {
                Some((natural, Size::new(shape.width, LONGER_SIDE)))
            }
            (.., true) => at_width(LONGER_SIDE),
            (.., false) => at_height(LONGER_SIDE),
        }
    }

    fn rounded_up(&self, side: f64) -> f64 {
        let snap_px = self.options.snap_px();
        (side / snap_px - SLACK).ceil().max(1.0) * snap_px
    }

    fn measure(&self, plan: &Plan) -> Size {
        let size = self.arrange(plan).block.size;
        Size::new(self.rounded_up(size.width), self.rounded_up(size.height))
    }

    fn in_fixed_room(&self, mut room: Room) -> Option<Plan> {
        if room.size.width >= WIDE * room.size.height {
            room.places = &[Place::Column, Place::Beside, Place::Below];
        }
        let usual = self.best(room);
        if usual.is_some_and(|plan| plan.is_good()) {
            return usual;
        }
        room.metrics.unit *= TEXT_REDUCTION;
        let reduced = self.best(room);
        if reduced.map(|plan| plan.merit()) > usual.map(|plan| plan.merit()) {
            reduced
        } else {
            usual
        }
    }

    /// The view on a slide, or on a square page if it asks for one or needs one, in design units.
    fn natural(&self, is_bare: bool) -> Option<(Plan, Size)> {
        let metrics = Metrics { is_bare, ..Metrics::DESIGN };
        let places = &[Place::Beside, Place::Below];
        let slide = Room { size: SLIDE, metrics, most_scale: LONGER_SIDE, places };
        let needs = self.forms[0].needs(&self.page(&slide).0);
        let most_scale = needs.tiling.map_or(LONGER_SIDE, |tiling| tiling.largest);
        let attempt = |size: Size| self.best(Room { size, most_scale, ..slide });
        // Larger text needs a taller page.
        let is_tall = needs.is_tall || is_bare || self.options.text_scale > 1.0;
        let on_slide = (!is_tall).then(|| attempt(SLIDE)).flatten();
        let plan = on_slide
            .filter(Plan::is_good)
            .or_else(|| attempt((LONGER_SIDE, LONGER_SIDE).into()))?;
        let size = self.arrange(&plan).block.size;
        Some((plan, if is_bare { size } else { size.ceil() }))
    }

    /// The canvas is whatever holds tiles of this size.
    fn with_tile(&self, natural: &Plan, tile: f64, tiling: Tiling) -> Option<(Plan, Size)> {
        // Text grows more slowly than a picture that has outgrown its page.
        let growth = tile / natural.fit.scale;
        let unit = (tile / (TYPICAL_TILE * tiling.largest)).max(growth.min(growth.sqrt()));
        let metrics = Metrics { unit, ..natural.room.metrics }.at_least_size();
        let places: &[_] =
            if natural.place == Place::Below { &[Place::Below] } else { &[Place::Beside] };
        let plan = self.best(Room { size: Size::INFINITY, metrics, most_scale: tile, places })?;
        Some((plan, self.measure(&plan)))
    }
}
