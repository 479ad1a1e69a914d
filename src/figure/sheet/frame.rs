//! The parts of a sheet that are the same on every page: margins, heading, footer and grid.

use kurbo::{Insets, Point, Rect, Size};

use crate::figure::Options;
use crate::figure::layout::{Heading, Layout, TextSize};

/// In millimetres. A small paper has at most the share of its shorter side as a margin.
const MARGIN: f64 = 12.0;
const MARGIN_SHARE: f64 = 0.06;
const HEADING_GAP: f64 = 4.0;
const FOOTER_GAP: f64 = 2.5;
pub(super) const CARD_PADDING: f64 = 1.6;

/// A design unit in millimetres: on the page, where a title is 6 mm, and in a card.
const PAGE_UNIT: f64 = 0.165;
const CARD_UNIT: f64 = 0.115;

/// The size in millimetres of the text that cards' labels were measured with: 7 pt.
const CARD_TEXT: f64 = 2.47;

/// The heights of a card's number and of the footer, in ems of a note.
const NUMBER_ROW: f64 = 1.15;
const FOOTER_ROWS: f64 = 1.9;

/// A sheet whose size is in pixels is drawn as an A4 of that shorter side.
const A4_WIDTH: f64 = 210.0;
const MILLIMETRES_PER_INCH: f64 = 25.4;

/// Lengths are in pixels.
pub(super) struct Frame {
    pub canvas: Size,
    /// Pixels to a millimetre.
    pub mm: f64,
    pub heading: Rect,
    pub cards: Rect,
    pub footer: Rect,
    /// How much larger than designed the text in cards is.
    pub text: f64,
    pub number_row: f64,
}

impl Frame {
    /// The `options` must have a size.
    pub fn new(options: &Options, heading: &Heading) -> Self {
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

        let [layout, card] =
            [PAGE_UNIT, CARD_UNIT].map(|unit| Layout::plain(canvas, unit * mm, options));
        let (page, card) = (layout.page(options), card.page(options));
        let block = heading.block(&page, inside.width()).filter(|_| !options.bare);
        let height = block.map_or(0.0, |block| block.size.height);
        let top = if height > 0.0 { height + HEADING_GAP * mm } else { 0.0 };
        let footer = FOOTER_ROWS * page.em(TextSize::NOTE);
        Self {
            canvas,
            mm,
            heading: inside.with_size((inside.width(), height)),
            cards: Rect { y0: inside.y0 + top, y1: inside.y1 - footer - FOOTER_GAP * mm, ..inside },
            footer: Rect { y0: inside.y1 - footer, ..inside },
            text: card.em(TextSize::NOTE) / (CARD_TEXT * mm),
            number_row: NUMBER_ROW * page.em(TextSize::NOTE),
        }
    }

    pub fn page_unit(&self) -> f64 {
        PAGE_UNIT * self.mm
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

    /// What a `card` leaves for its drawing, below its number. Its sides may be negative.
    pub fn room(&self, card: Rect) -> Rect {
        let [side, top] = [CARD_PADDING * self.mm, CARD_PADDING * self.mm + self.number_row];
        let Insets { x0, y0, x1, y1 } =
            Insets::new(side.round(), top.round(), side.round(), side.round());
        Rect::new(card.x0 + x0, card.y0 + y0, card.x1 - x1, card.y1 - y1)
    }
}
