//! The numbered marks of a box, on the board, the tape and the legend alike.

use kurbo::{Point, Rect};

use crate::color::Color;
use crate::layout::Page;
use crate::scene::Item;
use crate::scene::marks;
use crate::style::Theme;

/// In sides of the mark.
const CORNER: f64 = 0.16;
const RING: f64 = 0.085;
const BEAD: f64 = 0.44;
const BEAD_LINE: f64 = 0.1;

/// Five colours take turns, since a gradient would make neighbours look alike.
pub(in crate::figure::sokoban) fn box_color(theme: &Theme, index: usize) -> Color {
    let curve = |thirds: usize| theme.curve[(theme.curve.len() - 1) * thirds / 3];
    [theme.block, curve(2), theme.text, curve(1), theme.cat_trail][index % 5]
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::figure::sokoban) enum Marker {
    Start,
    /// The box waits while another is pushed.
    Wait,
    End,
}

impl Marker {
    /// The mark of the box at `index`. One with a number is never too small for it.
    pub fn draw(self, page: &Page<'_>, index: usize, centre: Point, side: f64) -> Vec<Item> {
        let (color, paper) = (box_color(page.theme, index), page.theme.background.opaque());
        let text = (index + 1).to_string();
        let side = if self == Self::Wait { side } else { side.max(page.legible_side(&text)) };
        let number = |ink, side| page.monogram(&text, ink, centre, side);
        let square = |share: f64, color| {
            let rect = Rect::from_center_size(centre, (share * side, share * side));
            Item::area(rect.to_rounded_rect(CORNER * rect.width()), color)
        };
        match self {
            Self::Start => [vec![square(1.0, color)], number(paper, side)].concat(),
            Self::Wait => vec![square(BEAD, color), square(BEAD - 2.0 * BEAD_LINE, paper)],
            Self::End => {
                let inner = side / 2.0 - (RING * side).max(page.snap_px);
                let ring =
                    [marks::disc(centre, side / 2.0, color), marks::disc(centre, inner, paper)];
                [ring.to_vec(), number(color, side * (1.0 - RING))].concat()
            }
        }
    }
}
