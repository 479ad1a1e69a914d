//! A classic solution, told by its boxes: numbered routes in lanes, or numbered pairs.

mod lanes;
mod markers;

use std::collections::{HashMap, HashSet};

use kurbo::{BezPath, Line, Point, Rect, Shape, Vec2};

pub(super) use markers::{Marker, box_color};

use super::board::{Board, is_tangled};
use super::pieces::Pieces;
use super::story::{Story, pushed_to};
use crate::color::Color;
use crate::layout::Page;
use crate::scene::Item;
use crate::scene::marks::{self, TOLERANCE};
use crate::sokoban::Square;
use crate::style::Options;
use lanes::{Clash, Lanes};

/// Routes are a tangle past this many pushes between two squares, or in all.
const MOST_PUSHES_ON_AN_EDGE: usize = 5;
const MOST_PUSHES: usize = 400;
const MOST_CLASHES: [(Clash, usize); 4] =
    [(Clash::Overlap, 0), (Clash::UnderMarker, 0), (Clash::Crowding, 0), (Clash::Crossing, 8)];

/// In tiles.
const MARKER: f64 = 0.42;
const LINE: f64 = 0.07;
const CROSSING_GAP: f64 = 0.04;
const TURN_RADIUS: f64 = 0.16;
const ARROW: f64 = 0.24;
const PLAYER: f64 = 0.6;
const GOAL_MARGIN: f64 = 0.03;
const GOAL_RADIUS: f64 = 0.08;

/// A line this many tiles long has an arrow in its middle.
const LONG_LINE: f64 = 2.5;

/// The marker of a pair, in tiles: as designed, and when two share a square.
const PAIR: f64 = 0.72;
const SHARED_PAIR: f64 = 0.56;

/// In tiles, the most that such markers may grow to for their numbers.
const LARGEST_PAIR: f64 = 0.96;
const LARGEST_SHARED_PAIR: f64 = 0.68;

/// Markers that share a square are this many tiles from its middle, across and down.
const SHARED_SHIFT: f64 = 0.24;

/// How a still draws the solution of a classic level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RouteStyle {
    /// The first of the others that stays readable.
    #[default]
    Auto,
    /// The player's whole walk.
    Walk,
    /// The route of each box, numbered in the order of delivery.
    Boxes,
    /// The start and the end of each box, with the same number.
    Pairs,
}

/// A style once it is chosen.
pub(super) enum RouteForm {
    Walk,
    Boxes(Lanes),
    Pairs,
    /// The paths of the boxes without numbers, for tiles that are too small for any.
    Bands,
}

impl RouteForm {
    /// The forms that `style` allows for all of `stories` alike, the fullest first.
    pub fn all(stories: &[&Story], style: RouteStyle, options: &Options) -> Vec<Vec<Self>> {
        let can_number = |story: &Story| {
            !story.is_cats()
                && story.has_trails
                && story.fault.is_none()
                && !story.moved_boxes().is_empty()
        };
        let each = |form: &dyn Fn(&Story) -> Self| -> Vec<Self> {
            stories
                .iter()
                .map(|story| if can_number(story) { form(story) } else { Self::Walk })
                .collect()
        };
        let boxes = || each(&|story| Self::Boxes(Lanes::new(story)));
        // The cards of a sheet all number their boxes, so that a page is of one style.
        let needs_numbers = |story: &&Story| {
            can_number(story) && (options.card.is_some() || is_tangled(&story.steps))
        };
        match style {
            RouteStyle::Boxes => vec![boxes()],
            RouteStyle::Pairs => vec![each(&|_| Self::Pairs)],
            RouteStyle::Auto if stories.iter().any(needs_numbers) => {
                let is_clear = |form: &Self| match form {
                    Self::Boxes(lanes) => {
                        MOST_CLASHES.iter().all(|(clash, most)| lanes.count(*clash) <= *most)
                    }
                    _ => true,
                };
                // Without colour, routes that meet cannot be told apart.
                let is_grey = options.theme.block.is_grey();
                let is_tangle =
                    |story: &&Story| is_crowded(story) || (is_grey && routes_meet(story));
                let lanes = (!stories.iter().any(is_tangle)).then(boxes);
                let lanes = lanes.filter(|forms| forms.iter().all(is_clear));
                lanes.into_iter().chain([each(&|_| Self::Pairs), each(&|_| Self::Bands)]).collect()
            }
            _ => vec![each(&|_| Self::Walk)],
        }
    }

    pub fn has_numbers(&self) -> bool {
        matches!(self, Self::Boxes(_) | Self::Pairs)
    }

    /// The least tile at which the numbers can be read.
    pub fn least_tile(&self, page: &Page<'_>, story: &Story) -> f64 {
        let side = page.legible_side(&story.moved_boxes().len().to_string());
        let share = match self {
            Self::Walk | Self::Bands => return 0.0,
            Self::Boxes(_) => MARKER,
            Self::Pairs if shared_squares(story).is_empty() => LARGEST_PAIR,
            Self::Pairs => LARGEST_SHARED_PAIR,
        };
        (side / share).ceil()
    }

    pub fn has_waits(&self) -> bool {
        matches!(self, Self::Boxes(lanes) if lanes.ways().any(|way| !way.waits.is_empty()))
    }

    /// The board with numbered boxes; `None` for a form without numbers.
    pub fn draw(&self, page: &Page<'_>, story: &Story, board: &Board) -> Option<Vec<Item>> {
        let numbered = match self {
            Self::Walk | Self::Bands => return None,
            Self::Boxes(lanes) => routes(page, story, board, lanes),
            Self::Pairs => pairs(page, story, board),
        };
        let goals = story.level.goals().iter().map(|goal| board.rect(*goal));
        let unmoved = story.boxes[story.moved_boxes().len()..].iter().map(|track| {
            let arrived = f64::from(u8::from(story.goals.contains(&track.start)));
            board.pieces.boxes.at(arrived).at(board.rect(track.start).origin())
        });
        let floor = [board.ground()].into_iter().chain(goal_tiles(page, goals));
        Some(floor.chain(unmoved).chain(numbered).chain(board.labels()).collect())
    }
}

fn is_crowded(story: &Story) -> bool {
    let mut pushes = HashMap::new();
    story.counted_within(story.moves()) > MOST_PUSHES
        || story.steps.iter().filter(|step| step.pushes()).any(|&step| {
            let (from, to) = (step.to(), pushed_to(step));
            let count = pushes.entry((from.min(to), from.max(to))).or_insert(0);
            *count += 1;
            *count > MOST_PUSHES_ON_AN_EDGE
        })
}

fn routes_meet(story: &Story) -> bool {
    let mut owners = HashMap::new();
    story.moved_boxes().iter().enumerate().any(|(own, track)| {
        let pushed = track.pushes.iter().map(|index| pushed_to(story.steps[*index]));
        pushed.chain([track.start]).any(|square| *owners.entry(square).or_insert(own) != own)
    })
}

fn goal_color(page: &Page<'_>) -> Color {
    page.theme.tint.laid_on(page.options.paper())
}

/// Goals as tinted tiles, which leaves their middles free for the markers.
pub(super) fn goal_tiles(page: &Page<'_>, tiles: impl Iterator<Item = Rect>) -> [Item; 2] {
    let outline = |tile: Rect| {
        let inner = tile.inset(-(GOAL_MARGIN * tile.width()).ceil() - page.snap_px / 2.0);
        inner.to_rounded_rect(GOAL_RADIUS * tile.width()).into_path(TOLERANCE)
    };
    let tiles: BezPath = tiles.flat_map(outline).collect();
    let edge = goal_color(page).mix(page.theme.block, 0.4);
    [Item::area(tiles.clone(), goal_color(page)), Item::line(tiles, page.snap_px, edge)]
}

fn small_player(page: &Page<'_>, centre: Point, side: f64) -> Item {
    let side = page.whole(side);
    Pieces::resting_cat(page, side).at(centre - Vec2::new(side, side) / 2.0)
}

fn routes(page: &Page<'_>, story: &Story, board: &Board, lanes: &Lanes) -> Vec<Item> {
    let (tile, width) = (board.tile, (LINE * board.tile).max(page.snap_px));
    let (mut lines, mut arrows, mut beads, mut markers) = (vec![], vec![], vec![], vec![]);
    for (index, way) in lanes.ways().enumerate() {
        let color = box_color(page.theme, index);
        let mut corners: Vec<Point> = way.corners.iter().map(|at| board.place(*at)).collect();
        let (start, last) = (corners[0], corners.len() - 1);
        let (end, heading) = (corners[last], (corners[last] - corners[last - 1]).normalize());
        corners[last] = end - heading * (MARKER / 2.0 + 0.6 * ARROW) * tile;
        lines.push(Item::line(marks::rounded_polyline(&corners, TURN_RADIUS * tile), width, color));
        arrows.push(marks::arrowhead(corners[last], heading, ARROW * tile, color));
        let long = corners[..last].windows(2).filter(|at| at[0].distance(at[1]) > LONG_LINE * tile);
        arrows.extend(
            long.map(|at| {
                marks::arrowhead(at[0].midpoint(at[1]), at[1] - at[0], ARROW * tile, color)
            }),
        );
        let mark = |marker: Marker, at| marker.draw(page, index, at, MARKER * tile);
        beads.extend(way.waits.iter().flat_map(|at| mark(Marker::Wait, board.place(*at))));
        markers.extend([mark(Marker::Start, start), mark(Marker::End, end)].concat());
    }
    for (over, index) in lanes.crossings() {
        let (from, to, at) = (board.place(over.p0), board.place(over.p1), over.midpoint());
        let is_goal = story.goals.contains(&Square::new(at.y as usize, at.x as usize));
        let floor = if is_goal { goal_color(page) } else { page.floor() };
        let side = width + 2.0 * CROSSING_GAP * tile;
        lines.push(Item::area(Rect::from_center_size(from.midpoint(to), (side, side)), floor));
        lines.push(Item::line(Line::new(from, to), width, box_color(page.theme, index)));
    }
    let player = small_player(page, board.place(lanes.player()), PLAYER * tile);
    [vec![player], lines, arrows, beads, markers].concat()
}

/// The squares on which one piece starts and a box ends.
fn shared_squares(story: &Story) -> HashSet<Square> {
    let boxes = story.moved_boxes().iter();
    let starts: HashSet<_> =
        boxes.clone().map(|track| track.start).chain([story.level.player()]).collect();
    boxes.map(|track| track.end).filter(|end| starts.contains(end)).collect()
}

fn pairs(page: &Page<'_>, story: &Story, board: &Board) -> Vec<Item> {
    let (tile, boxes, player) = (board.tile, story.moved_boxes(), story.level.player());
    let shared = shared_squares(story);
    // Two that share a square take opposite corners.
    let place = |square, toward: f64| {
        let (centre, shift) = (board.rect(square).center(), toward * SHARED_SHIFT * tile);
        match shared.contains(&square) {
            true => (centre + Vec2::new(shift, shift), SHARED_PAIR * tile),
            false => (centre, PAIR * tile),
        }
    };
    let (centre, side) = place(player, -1.0);
    let mut items =
        vec![small_player(page, centre, if shared.contains(&player) { side } else { tile })];
    for (marker, toward) in [(Marker::Start, -1.0), (Marker::End, 1.0)] {
        for (index, track) in boxes.iter().enumerate() {
            let square = if marker == Marker::Start { track.start } else { track.end };
            let (centre, side) = place(square, toward);
            items.extend(marker.draw(page, index, centre, side));
        }
    }
    items
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::sokoban::story::Status;
    use crate::sokoban;

    fn stories() -> impl Iterator<Item = Story> {
        let levels = sokoban::read(include_str!("../../../../examples/levels.sok")).unwrap();
        levels
            .into_iter()
            .flatten()
            .map(|level| Story::new(&level, level.solve().unwrap().replay(), Status::Solution))
    }

    #[test]
    fn a_lane_goes_through_the_squares_of_its_box_in_order() {
        let square = |at: Point| Square::new(at.y as usize, at.x as usize);
        for story in stories() {
            for (way, track) in Lanes::new(&story).ways().zip(story.moved_boxes()) {
                let lines = way.corners.windows(2);
                let points = lines.flat_map(|ends| {
                    (0..=99).map(|at| ends[0].lerp(ends[1], f64::from(at) / 99.0))
                });
                let mut drawn: Vec<Square> = points.map(square).collect();
                drawn.dedup();
                let pushed = track.pushes.iter().map(|index| pushed_to(story.steps[*index]));
                assert_eq!(drawn, Vec::from_iter([track.start].into_iter().chain(pushed)));
                assert!(way.waits.iter().all(|wait| drawn.contains(&square(*wait))));
            }
        }
    }

    #[test]
    fn boxes_that_share_a_corridor_take_lanes_of_their_own() {
        let level: sokoban::Level = "9#|#3-5#|#@$4-..#|#-$-5#|#3-#|5#".parse().unwrap();
        let story = Story::new(&level, level.solve().unwrap().replay(), Status::Solution);
        let forms = RouteForm::all(&[&story], RouteStyle::Auto, &Options::new());
        let RouteForm::Boxes(lanes) = &forms[0][0] else { panic!("no lanes") };
        let ends: Vec<f64> = lanes.ways().map(|way| way.corners[way.corners.len() - 1].y).collect();
        assert!((ends[0] - ends[1]).abs() > 0.18);
    }
}
