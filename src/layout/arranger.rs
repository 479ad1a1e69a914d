//! Choosing a view's form, the place of its notes and how many of them stay: by legibility first,
//! and by area second.

use kurbo::Size;

use super::grid::{Fit, Grid};
use super::notes::{Choice, Notes};
use super::page::{Metrics, Runs};
use super::{Align, Block, Heading, Needs, Note, Page, Rank, View};
use crate::style::Options;

const MARGIN: Size = Size::new(48.0, 32.0);
/// A figure without a heading goes into a document, which has margins of its own.
const UNTITLED_MARGIN: Size = Size::new(24.0, 24.0);
const HEADING_GAP: f64 = 26.0;
const COLUMN_GAP: f64 = 44.0;
const NOTES_MARGIN: f64 = 16.0;

/// Under a lead that stands above the drawing, and under one beside it.
const LEAD_MARGINS: [f64; 2] = [8.0, 24.0];
const NOTE_GAP: Size = Size::new(40.0, 16.0);

/// In units of text: notes under a narrow drawing, and a heading on a free canvas, may be this wide.
const FOOTER_WIDTH: f64 = 520.0;
const HEADING_WIDTH: f64 = 720.0;

/// Required notes may shrink the drawing to this share of its scale, and others to this share of
/// what is then left.
const LEAST_SHARES: [f64; 2] = [0.3, 0.55];

/// Extra notes are worth this much scale, and a later form or place must gain this much.
const EXTRA_WORTH: f64 = 1.25;
const REARRANGING_GAIN: f64 = 1.12;

/// Notes that fill less than this share of the height beside a drawing are better below it.
const LEAST_COLUMN: f64 = 0.22;

/// What a layout may use. Lengths are in pixels.
#[derive(Clone, Copy)]
pub(super) struct Room {
    /// Its sides may be infinite.
    pub size: Size,
    pub metrics: Metrics,
    pub most_scale: f64,
    /// The places to try for notes, the most preferred first.
    pub places: &'static [Place],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// Beside the drawing, with the heading at the top of their column.
    Column,
    /// Beside the drawing, with the heading over both.
    Beside,
    Below,
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub room: Room,
    pub form: usize,
    pub needs: Needs,
    pub place: Place,
    pub fit: Fit,
    /// The width at which the notes are known to fit, and the lowest rank that they then keep.
    width: f64,
    pub level: Option<Rank>,
    /// The scale, weighted by what is preferred.
    worth: f64,
}

impl Plan {
    pub fn is_legible(&self) -> bool {
        self.fit.scale >= self.needs.least
    }

    /// Whether nothing that matters was given up.
    pub fn is_good(&self) -> bool {
        self.is_legible() && self.level.is_some_and(|level| level < Rank::Required)
    }

    /// How it compares with another plan, before area is weighed.
    pub fn merit(&self) -> (bool, f64, bool, usize) {
        let legibility = (self.fit.scale / self.needs.least).min(1.0);
        (self.level.is_some(), legibility, self.is_good(), self.needs.shows)
    }
}

/// A plan carried out.
pub(super) struct Arrangement<'a> {
    /// With its margins.
    pub block: Block<'a>,
    pub has_heading: bool,
    pub has_subtitle: bool,
    pub has_lost_notes: bool,
}

pub(super) struct Arranger<'a> {
    /// The fullest first.
    pub forms: &'a [&'a dyn View],
    pub options: &'a Options,
    pub runs: &'a Runs,
}

impl<'a> Arranger<'a> {
    pub fn heading(&self, form: usize) -> Heading {
        self.forms[form].heading(self.options.language.wording()).chosen(self.options)
    }

    fn margin(&self, room: &Room) -> Size {
        match self.options.title.as_deref() {
            _ if room.metrics.is_bare || self.options.card.is_some() => Size::ZERO,
            Some("") => UNTITLED_MARGIN * room.metrics.unit,
            _ => MARGIN * room.metrics.unit,
        }
    }

    /// The page inside the margins, and its height.
    pub fn page(&self, room: &Room) -> (Page<'a>, f64) {
        let inside = room.size - self.margin(room) * 2.0;
        (room.metrics.page(self.options, self.runs, inside.width), inside.height)
    }

    /// `None` if not even a drawing fits.
    pub fn best(&self, room: Room) -> Option<Plan> {
        let (page, mut best) = (self.page(&room).0, None::<Plan>);
        let mut first_alike = (0, usize::MAX);
        for (form, view) in self.forms.iter().enumerate() {
            let needs = view.needs(&page);
            if best.is_some_and(|best| best.is_good() && needs.shows < best.needs.shows) {
                break;
            }
            if first_alike.1 != needs.shows {
                first_alike = (form, needs.shows);
            }
            for mut plan in self.plans(room, form, needs) {
                plan.worth /= if form == first_alike.0 { 1.0 } else { REARRANGING_GAIN };
                if best.is_none_or(|best| (plan.merit(), plan.worth) > (best.merit(), best.worth)) {
                    best = Some(plan);
                }
            }
        }
        best
    }

    /// Every place and level of notes that leaves one form's drawing a fair size.
    fn plans(&self, room: Room, form: usize, needs: Needs) -> Vec<Plan> {
        let (page, height) = self.page(&room);
        let (grid, mut plans) = (Grid::new(self.forms[form], page), Vec::new());
        let most = room.most_scale.min(needs.most).max(1.0);
        for (place, order) in room.places.iter().copied().zip(0..) {
            let widths = match (place, needs.column) {
                (Place::Below, _) => vec![page.width],
                (_, Some(widths)) if !page.is_bare() => {
                    widths.map(|at| page.beside_text(at)).into()
                }
                _ => Vec::new(),
            };
            for width in widths {
                let notes = self.notes(form, page, place, width);
                for level in [Some(Rank::Extra), Some(Rank::Useful), Some(Rank::Required), None] {
                    let is_tried = level
                        .is_none_or(|level| level >= self.lowest_rank(&page).min(Rank::Useful));
                    let Some(choice) = notes.least(level).filter(|_| is_tried) else { continue };
                    let [heading, rest] = notes.heights(&choice);
                    let beside = page.width - width - page.px(COLUMN_GAP);
                    let free = match place {
                        Place::Below => Size::new(page.width, height - heading - rest),
                        _ if heading + rest > height || level.is_none() => continue,
                        Place::Beside => Size::new(beside, height - heading),
                        Place::Column => Size::new(beside, height),
                    };
                    let Some(fit) = grid.largest(most, free) else { continue };
                    let bonus = if level == Some(Rank::Extra) { EXTRA_WORTH } else { 1.0 };
                    let preference = f64::from(order) / (room.places.len() - 1).max(1) as f64;
                    let is_lopsided =
                        place == Place::Beside && rest < LEAST_COLUMN * fit.size.height;
                    let penalty = if is_lopsided { 2.0 } else { REARRANGING_GAIN.powf(preference) };
                    let worth = fit.scale * bonus / penalty;
                    plans.push(Plan { room, form, needs, place, fit, width, level, worth });
                }
            }
        }
        for (level, share) in [None, Some(Rank::Required)].into_iter().zip(LEAST_SHARES) {
            let scales = plans.iter().filter(|plan| plan.level == level).map(|plan| plan.fit.scale);
            let least = share * scales.fold(0.0, f64::max);
            plans.retain(|plan| {
                plan.level.is_none() || plan.level == level || plan.fit.scale >= least
            });
        }
        plans
    }

    /// Where the least text is large for the page, it has only the notes that are worth their room.
    fn lowest_rank(&self, page: &Page<'_>) -> Rank {
        if page.is_crowded() { Rank::Extra } else { Rank::Spare }
    }

    /// The heading, the view's own notes and its legend, for a `width` at that `place`.
    fn notes(&self, form: usize, page: Page<'a>, place: Place, width: f64) -> Notes<'a> {
        let (view, own) =
            (self.forms[form], page.at_width(width.min(page.px(f64::from(u16::MAX)))));
        let over = match place {
            Place::Column => width,
            _ if page.width.is_finite() => page.width,
            _ => width.max(page.beside_text(HEADING_WIDTH)),
        };
        let (mut all, is_beside) = (vec![Note::default(), Note::default()], place != Place::Below);
        match (page.is_bare(), self.options.card) {
            (true, _) => {}
            (_, Some(_)) if view.summary(page.words).is_some() => {}
            (_, Some(_)) => all.extend(view.notes(own)),
            (_, None) => {
                all = vec![self.heading(form).note(&page, over), view.lead(own, is_beside)];
                all.extend(view.notes(own));
                let keys = Some(view.legend(own)).filter(|keys| !keys.is_empty());
                all.push(Note::new(Rank::Useful, keys.map(|keys| own.legend(keys, own.width))));
            }
        }
        let above_rest = if is_beside { 0.0 } else { NOTES_MARGIN };
        let margins = [HEADING_GAP, LEAD_MARGINS[usize::from(is_beside)], above_rest];
        let (gap, margins) = (NOTE_GAP * page.px(1.0), margins.map(|units| page.px(units)));
        Notes { all, widths: [over, own.width], gap, margins }
    }

    /// The notes take the width that suits the drawing if they fit in it, and then any spare room.
    fn filled_notes(&self, plan: &Plan) -> (Notes<'a>, Choice) {
        let ((page, height), drawing) = (self.page(&plan.room), plan.fit.size);
        let suited = match plan.needs.column.filter(|_| plan.place != Place::Below) {
            Some([_, widest]) => {
                (page.width - drawing.width - page.px(COLUMN_GAP)).min(page.beside_text(widest))
            }
            None => {
                let least =
                    plan.needs.column.map_or(FOOTER_WIDTH, |[_, widest]| widest.max(FOOTER_WIDTH));
                drawing.width.max(page.beside_text(least)).min(page.width)
            }
        };
        let free = if plan.place == Place::Below { height - drawing.height } else { height };
        let attempt = |(width, must_fit): (f64, bool)| {
            let notes = self.notes(plan.form, page, plan.place, width);
            let fits = |choice: &Choice| notes.heights(choice).iter().sum::<f64>() <= free + 0.5;
            let mut choice = notes.least(plan.level).filter(|least| !must_fit || fits(least))?;
            notes.fill(&mut choice, self.lowest_rank(&page), fits);
            Some((notes, choice))
        };
        let mut widths = [(suited, true), (plan.width, false)].into_iter();
        widths.find_map(attempt).expect("the plan was made for these notes")
    }

    pub fn arrange(&self, plan: &Plan) -> Arrangement<'a> {
        let (page, (notes, choice)) = (self.page(&plan.room).0, self.filled_notes(plan));
        let drawing = Grid::new(self.forms[plan.form], page).block(plan.fit);
        let (has_lost_notes, [over, between, under]) = (notes.has_lost(&choice), notes.margins);
        let [mut heading, mut lead, mut notes] = notes.into_blocks(&choice);
        if plan.place != Place::Below && lead.is_some() {
            notes = Some(Block::column([lead.take(), notes], between, Align::Start));
        }
        let (has_heading, has_subtitle) = (heading.is_some(), choice[0] == Some(0));
        if plan.place == Place::Column {
            notes = Some(Block::column([heading.take(), notes], over, Align::Start));
        }
        let body = match notes {
            None => drawing,
            // Notes that can stand in a column are set to the left, and the others are centred.
            Some(notes) if plan.place == Place::Below => {
                let align = if plan.needs.column.is_some() { Align::Start } else { Align::Centre };
                let notes = notes.at_least((drawing.size.width, 0.0), align, Align::Start);
                Block::column([drawing, notes], under, Align::Centre)
            }
            Some(notes) => {
                let is_taller =
                    plan.place == Place::Column && notes.size.height > drawing.size.height;
                let align = if is_taller { Align::Centre } else { Align::Start };
                Block::row([drawing, notes], page.px(COLUMN_GAP), align)
            }
        };
        let body = Block::column([lead, Some(body)], between, Align::Centre);
        let width = heading.as_ref().map_or(0.0, |heading| heading.size.width);
        let body = body.at_least((width, 0.0), Align::Centre, Align::Start);
        let Size { width, height } = self.margin(&plan.room);
        let block =
            Block::column([heading, Some(body)], over, Align::Start).padded((width, height));
        Arrangement { block, has_heading, has_subtitle, has_lost_notes }
    }
}
