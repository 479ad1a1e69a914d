//! The parts of a sheet that are the same on every page: margins, heading, footer and grid.

use kurbo::{Point, Rect, Size};

use crate::layout::{Layout, TextSize};
use crate::style::Options;

/// In millimetres. A small paper has at most the share of its shorter side as a margin.
const MARGIN: f64 = 12.0;
const MARGIN_SHARE: f64 = 0.06;
const HEADING_GAP: f64 = 4.0;
const FOOTER_GAP: f64 = 2.5;
pub(super) const CARD_PADDING: f64 = 1.6;

/// A design unit in millimetres: on the page, where a title is 6 mm, and in a card.
const PAGE_UNIT: f64 = 0.165;
const CARD_UNIT: f64 = 0.115;

/// The height of a card's number, in ems.
const NUMBER_ROW: f64 = 1.15;

/// A sheet whose size is in pixels is drawn as an A4 of that shorter side.
const A4_WIDTH: f64 = 210.0;
const MILLIMETRES_PER_INCH: f64 = 25.4;

/// Lengths are in pixels.
pub(super) struct Frame {
    pub canvas: Size,
    /// Pixels to a millimetre.
    pub mm: f64,
    pub heading: Rect,
    /// On an exam, between the heading and the cards.
    pub form: Rect,
    pub cards: Rect,
    pub footer: Rect,
    /// What a card keeps above its drawing for its number, and below it for an exam's boxes.
    pub number_row: f64,
    pub answer_row: Size,
}

impl Frame {
    /// With all its room for cards. The `options` must have a size.
    pub fn new(options: &Options) -> Self {
        let canvas = match options.asked_pixels() {
            [Some(width), Some(height)] => Size::new(width, height),
            [Some(width), None] => Size::new(width, width * std::f64::consts::SQRT_2).round(),
            [None, height] => {
                (Size::new(std::f64::consts::FRAC_1_SQRT_2, 1.0) * height.unwrap_or(1.0)).round()
            }
        };
        let dpi = options.stored_dpi().filter(|_| options.is_physical());
        let mm =
            dpi.map_or(canvas.min_side() / A4_WIDTH, |dpi| f64::from(dpi) / MILLIMETRES_PER_INCH);
        let inside = canvas.to_rect().inset(-(MARGIN * mm).min(MARGIN_SHARE * canvas.min_side()));

        let em = Layout::plain(canvas, PAGE_UNIT * mm, options).page(options).em(TextSize::NOTE);
        let [heading, footer] = [inside.y0, inside.y1].map(|y| Rect { y0: y, y1: y, ..inside });
        let (number_row, answer_row) = (NUMBER_ROW * em, Size::ZERO);
        Self { canvas, mm, heading, form: heading, cards: inside, footer, number_row, answer_row }
    }

    /// Takes these heights from the room for cards.
    pub fn reserve(&mut self, heading: f64, footer: f64) {
        self.heading.y1 += heading;
        self.footer.y0 -= footer;
        self.cards.y0 += if heading > 0.0 { heading + HEADING_GAP * self.mm } else { 0.0 };
        self.cards.y1 -= footer + FOOTER_GAP * self.mm;
    }

    /// Then takes the room of an exam's parts: a `badge` so wide beside the heading, a `form` so
    /// tall below it, and the boxes on each card.
    pub fn reserve_exam(&mut self, badge: f64, form: f64, answer_row: Size) {
        self.heading.x1 -= badge;
        self.form = Rect { y0: self.heading.y1, y1: self.heading.y1 + form, ..self.form };
        self.cards.y0 += form;
        (self.number_row, self.answer_row) = (0.0, answer_row);
    }

    /// For the text of the page, and for that of a card.
    pub fn layouts(&self, options: &Options) -> [Layout; 2] {
        [PAGE_UNIT, CARD_UNIT].map(|unit| Layout::plain(self.canvas, unit * self.mm, options))
    }

    pub fn card_unit(&self) -> f64 {
        CARD_UNIT * self.mm
    }

    /// The card that starts at `cell` and takes `span` of the `grid`'s columns and rows.
    pub fn card(&self, grid: [usize; 2], cell: [usize; 2], span: [usize; 2]) -> Rect {
        let corner = |[column, row]: [usize; 2]| {
            let x = self.cards.x0 + self.cards.width() * column as f64 / grid[0] as f64;
            Point::new(x, self.cards.y0 + self.cards.height() * row as f64 / grid[1] as f64).round()
        };
        let (start, end) = (corner(cell), corner([cell[0] + span[0], cell[1] + span[1]]));
        Rect::new(start.x, start.y, end.x, end.y)
    }

    /// What a `card` leaves for its drawing. Its sides may be negative.
    pub fn room(&self, card: Rect) -> Rect {
        let [side, top] = [CARD_PADDING * self.mm, CARD_PADDING * self.mm + self.number_row];
        let bottom = side + self.answer_row.height;
        let [side, top, bottom] = [side, top, bottom].map(f64::round);
        Rect::new(card.x0 + side, card.y0 + top, card.x1 - side, card.y1 - bottom)
    }
}
