//! What a tape is made of: an arrow for steps, on a square for pushes, on an arch for a door.

use kurbo::{Line, Point, Rect, RoundedRectRadii, Vec2};

use crate::color::Color;
use crate::figure::sokoban::board::door_letter;
use crate::figure::sokoban::deliveries::{Marker, box_color};
use crate::figure::sokoban::pieces::heading;
use crate::figure::sokoban::story::{MoveKind, Story};
use crate::layout::{Align, Page, TextSize, TextStyle};
use crate::scene::Item;
use crate::scene::marks;
use crate::sokoban::{Direction, Step};

/// In heights of a symbol.
const ARROW: f64 = 0.62;
const ARROWHEAD: f64 = 0.38;
const SHAFT: f64 = 0.075;
const CORNER: f64 = 0.14;
const CHARACTER: f64 = 0.42;
const DIAMOND: f64 = 0.26;

/// The room beside an arrow, without and with something behind it.
const PADDING: [f64; 2] = [0.05, 0.19];

pub(in crate::figure::sokoban) enum Symbol {
    /// Like moves, with their number or their door's letter, and the box that they push.
    Moves {
        kind: MoveKind,
        way: Direction,
        label: String,
        pushed: usize,
    },
    Box(Marker, usize),
    /// Two routes part here.
    Split,
    Illegal(Direction),
}

/// Like moves that follow one another share a symbol, but each door has its own.
pub(in crate::figure::sokoban) fn runs(steps: &[Step]) -> impl DoubleEndedIterator<Item = &[Step]> {
    let kind = |step: &Step| (step.direction(), MoveKind::of(*step));
    steps.chunk_by(move |a, b| kind(a) == kind(b) && !a.opens_door())
}

impl Symbol {
    /// For one of the [`runs`] of a story.
    pub fn of_run(story: &Story, run: &[Step], pushed: usize) -> Self {
        let label = match run {
            [door] if door.opens_door() && story.has_coordinates => {
                door_letter(story.door_index(door.to()))
            }
            [_] => String::new(),
            _ => run.len().to_string(),
        };
        Self::Moves { kind: MoveKind::of(run[0]), way: run[0].direction(), label, pushed }
    }

    /// In heights.
    pub fn width(&self) -> f64 {
        match self {
            Self::Moves { kind, label, .. } => {
                let padding = PADDING[usize::from(*kind != MoveKind::Walk)];
                ARROW + 2.0 * padding + CHARACTER * label.len() as f64
            }
            Self::Split => 0.6,
            Self::Box(_, index) => 1.0 + 0.3 * (index + 1).ilog10() as f64,
            Self::Illegal(_) => 1.8,
        }
    }

    pub fn draw(&self, page: &Page<'_>, cell: Rect, is_made: bool) -> Vec<Item> {
        let (theme, side, centre) = (page.theme, cell.height(), cell.center());
        let paper = theme.background.opaque();
        let arrow_at =
            |padding: f64| Point::new(cell.x0 + (padding + ARROW / 2.0) * side, centre.y);
        match self {
            Self::Moves { kind, way, label, pushed } => {
                let (arch, corner) = (side / 2.0, CORNER * side);
                let backing = match kind {
                    MoveKind::Walk => None,
                    MoveKind::Push => Some((corner.into(), box_color(theme, *pushed))),
                    MoveKind::Door => {
                        Some((RoundedRectRadii::new(arch, arch, corner, corner), theme.door))
                    }
                };
                let ink = match (is_made, backing) {
                    (true, None) => theme.text.mix(theme.muted, 0.5),
                    (true, Some(_)) => paper,
                    (false, None) => theme.muted.mix(paper, 0.5),
                    (false, Some(_)) => theme.muted,
                };
                let at = arrow_at(PADDING[usize::from(backing.is_some())]);
                let backing = backing.map(|(radii, color)| {
                    let pale = theme.hairline.mix(paper, 0.4);
                    Item::area(cell.to_rounded_rect(radii), if is_made { color } else { pale })
                });
                let room = cell.with_origin((at.x + ARROW * side / 2.0, cell.y0));
                let label = (!label.is_empty()).then(|| {
                    let text = page.text(label, TextStyle::bold(TextSize::NOTE, ink));
                    text.items_in(room, Align::Start, Align::Centre)
                });
                let arrow = arrow(at, *way, side, ink);
                backing.into_iter().chain(arrow).chain(label.unwrap_or_default()).collect()
            }
            Self::Box(marker, index) => marker.draw(page, *index, centre, side),
            Self::Split => {
                let corners = Direction::ALL.map(|way| centre + heading(way) * DIAMOND * side);
                let diamond = marks::polygon([0, 2, 1, 3].map(|way| corners[way]));
                vec![Item::line(diamond, SHAFT * side, theme.text)]
            }
            Self::Illegal(way) => {
                let frame = cell.inset(-SHAFT * side / 2.0).to_rounded_rect(CORNER * side);
                let sign = centre + Vec2::new((cell.width() - side) / 2.0, 0.0);
                let mut items = vec![Item::line(frame, SHAFT * side, theme.fault)];
                items.extend(arrow(arrow_at(PADDING[1]), *way, side, theme.fault));
                items.extend(marks::no_sign(sign, 0.66 * side, theme.fault, paper));
                items
            }
        }
    }
}

fn arrow(centre: Point, way: Direction, side: f64, ink: Color) -> [Item; 2] {
    let along = heading(way) * side;
    let head = centre + along * (ARROW / 2.0 - 0.62 * ARROWHEAD);
    let shaft = Line::new(centre - along * (ARROW - SHAFT) / 2.0, head);
    [Item::line(shaft, SHAFT * side, ink), marks::arrowhead(head, along, ARROWHEAD * side, ink)]
}
