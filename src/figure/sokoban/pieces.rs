//! The pieces, as sprites of one tile. Each has a silhouette of its own.
//!
//! Shapes are given on a unit tile with its origin at the top left.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Circle, Ellipse, Point, Rect, Shape, Vec2};

use crate::color::Color;
use crate::figure::easing::lerp;
use crate::figure::layout::Page;
use crate::figure::{Theme, marks};
use crate::scene::{Item, Sprite};
use crate::sokoban::Direction;

/// Below these tile sizes, in pixels, the cat loses its whiskers and mouth, and then its nose; with
/// the nose, a box loses its brace.
const WHISKERED_TILE: f64 = 40.0;
const DETAILED_TILE: f64 = 24.0;

/// A piece that changes shape has this many steps between its two ends.
const POSES: usize = 6;

const HEAD: Point = Point::new(0.5, 0.585);
const HEAD_RADII: (f64, f64) = (0.385, 0.3);
const EAR: [(f64, f64); 3] = [(0.135, 0.5), (0.17, 0.14), (0.44, 0.32)];
const INNER_EAR: [(f64, f64); 3] = [(0.205, 0.37), (0.215, 0.235), (0.325, 0.315)];
const EYE: Point = Point::new(0.355, 0.56);
const EYE_RADII: (f64, f64) = (0.042, 0.058);
const GLANCE: f64 = 0.04;
const NOSE: [(f64, f64); 3] = [(0.455, 0.64), (0.545, 0.64), (0.5, 0.695)];
const WHISKERS: [[(f64, f64); 2]; 2] =
    [[(0.27, 0.675), (0.135, 0.645)], [(0.275, 0.725), (0.165, 0.755)]];
const CAT_OUTLINE: f64 = 0.04;
const FINE_LINE: f64 = 0.022;

const BOX: Rect = Rect::new(0.125, 0.125, 0.875, 0.875);
const BOX_RADIUS: f64 = 0.08;
const BOX_BORDER: f64 = 0.115;
const BRACE: f64 = 0.075;
const TICK: (f64, f64) = (0.46, 0.095);

const BRACKET: [(f64, f64); 3] = [(0.055, 0.27), (0.055, 0.055), (0.27, 0.055)];
const BRACKET_LINE: f64 = 0.05;
const GOAL_CROSS: (f64, f64) = (0.25, 0.075);
const GOAL_HALO: f64 = 0.26;

const ARCH: Rect = Rect::new(0.16, 0.075, 0.84, 0.93);
const ARCH_LINE: f64 = 0.05;
const KEYHOLE: (Point, f64) = (Point::new(0.5, 0.46), 0.105);
const KEYHOLE_SLOT: [(f64, f64); 2] = [(0.045, 0.555), (0.085, 0.74)];
/// An open leaf's width and the drop of its top, as shares of the arch.
const OPEN_LEAF: (f64, f64) = (0.27, 0.2);
const OCCUPIED_ARCH: Rect = Rect::new(0.05, 0.02, 0.95, 0.98);
const OCCUPIED_TINT: f64 = 0.25;

pub(super) fn heading(direction: Direction) -> Vec2 {
    match direction {
        Direction::Up => Vec2::new(0.0, -1.0),
        Direction::Down => Vec2::new(0.0, 1.0),
        Direction::Left => Vec2::new(-1.0, 0.0),
        Direction::Right => Vec2::new(1.0, 0.0),
    }
}

pub(super) const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// A sprite for each step from one shape to another.
pub(super) struct Poses([Arc<Sprite>; POSES + 1]);

impl Poses {
    fn new(draw: impl Fn(f64) -> Vec<Item>) -> Self {
        Self(std::array::from_fn(|pose| Sprite::new(draw(pose as f64 / POSES as f64))))
    }

    pub fn at(&self, share: f64) -> &Arc<Sprite> {
        &self.0[(share.clamp(0.0, 1.0) * POSES as f64).round() as usize]
    }
}

pub(super) struct Pieces {
    /// Looking up, down, left, right, and straight ahead.
    cats: [Arc<Sprite>; 5],
    pub goal: Arc<Sprite>,
    /// From off a goal to on one.
    pub boxes: Poses,
    /// From closed to open.
    pub doors: Poses,
    /// An open door, from empty to occupied.
    pub doorways: Poses,
}

impl Pieces {
    pub fn new(page: &Page<'_>, tile: f64) -> Self {
        let brush = Brush { theme: page.theme, tile, pixel: page.grain / tile };
        let glance =
            |way: usize| DIRECTIONS.get(way).map_or(Vec2::ZERO, |way| heading(*way) * GLANCE);
        Self {
            cats: std::array::from_fn(|way| Sprite::new(brush.cat(glance(way)))),
            goal: Sprite::new(brush.goal()),
            boxes: Poses::new(|arrived| brush.crate_box(arrived)),
            doors: Poses::new(|open| brush.door(open)),
            doorways: Poses::new(|occupied| brush.doorway(occupied)),
        }
    }

    pub fn cat(&self, looking: Option<Direction>) -> &Arc<Sprite> {
        &self.cats[looking.map_or(DIRECTIONS.len(), |way| way as usize)]
    }
}

/// `path` and its mirror image across the middle of the tile.
fn paired(path: impl Shape) -> BezPath {
    let mut both = path.into_path(0.001);
    both.extend((Affine::translate((1.0, 0.0)) * Affine::FLIP_X * &both).reverse_subpaths());
    both
}

struct Brush<'a> {
    theme: &'a Theme,
    tile: f64,
    /// One pixel, in tiles.
    pixel: f64,
}

impl Brush<'_> {
    fn area(&self, shape: impl Shape, color: Color) -> Item {
        Item::area(Affine::scale(self.tile) * shape.into_path(0.05 / self.tile), color)
    }

    /// No line is thinner than a pixel.
    fn line(&self, shape: impl Shape, width: f64, color: Color) -> Item {
        Item::line(
            Affine::scale(self.tile) * shape.into_path(0.05 / self.tile),
            width.max(self.pixel) * self.tile,
            color,
        )
    }

    fn is_at_least(&self, pixels: f64) -> bool {
        pixels * self.pixel <= 1.0 + 1e-9
    }

    fn on_pixels(&self, length: f64) -> f64 {
        (length / self.pixel).round() * self.pixel
    }

    fn cat(&self, glance: Vec2) -> Vec<Item> {
        let (fur, ink) = (self.theme.cat, self.theme.cat_outline);
        let (head, ears) =
            (Ellipse::new(HEAD, HEAD_RADII, 0.0).into_path(0.001), paired(marks::polygon(EAR)));
        let outline = CAT_OUTLINE.max(self.pixel.min(2.0 * CAT_OUTLINE));
        let mut items = vec![
            self.line(ears.iter().chain(&head).collect::<BezPath>(), 1.6 * outline, ink),
            self.area(ears, fur),
            self.area(head, fur),
        ];
        let face = |path: BezPath| Affine::translate(glance) * path;
        let eye = (
            EYE_RADII.0.max(0.7 * self.pixel).min(2.0 * EYE_RADII.0),
            EYE_RADII.1.max(self.pixel).min(2.0 * EYE_RADII.1),
        );
        items.push(self.area(face(paired(Ellipse::new(EYE, eye, 0.0))), ink));
        if self.is_at_least(DETAILED_TILE) {
            items.push(self.area(paired(marks::polygon(INNER_EAR)), fur.mix(ink, 0.32)));
            items.push(self.area(face(marks::polygon(NOSE)), ink));
        }
        if self.is_at_least(WHISKERED_TILE) {
            let mut mouth = marks::polyline([NOSE[2], (0.5, 0.715)]);
            mouth.curve_to((0.49, 0.775), (0.42, 0.785), (0.395, 0.735));
            let whiskers =
                paired(WHISKERS.into_iter().flat_map(marks::polyline).collect::<BezPath>());
            items.push(self.line(
                face(paired(mouth)).iter().chain(&whiskers).collect::<BezPath>(),
                FINE_LINE,
                ink,
            ));
        }
        items
    }

    /// As it `arrived` on a goal, the panel closes and a tick grows.
    fn crate_box(&self, arrived: f64) -> Vec<Item> {
        let margin = self.on_pixels(BOX.x0);
        let (body, centre) = (Rect::new(margin, margin, 1.0 - margin, 1.0 - margin), BOX.center());
        let mut items = vec![self.area(body.to_rounded_rect(BOX_RADIUS), self.theme.block)];
        if arrived < 0.5 {
            let panel =
                body.inset(-self.on_pixels(BOX_BORDER).max(self.pixel.min(2.0 * BOX_BORDER)));
            let panel = Rect::from_center_size(centre, panel.size() * (1.0 - 2.0 * arrived));
            items.push(self.area(panel, self.theme.block_inset));
            items.push(match self.is_at_least(DETAILED_TILE) {
                true => self.line(marks::cross(centre, panel.width()), BRACE, self.theme.block),
                false => {
                    self.area(panel.inset(-self.pixel.min(panel.width() / 2.0)), self.theme.block)
                }
            });
        } else if arrived > 0.5 {
            let size = 2.0 * arrived - 1.0;
            items.push(self.line(
                marks::tick(centre, TICK.0 * size),
                TICK.1 * size,
                self.theme.floor.opaque(),
            ));
        }
        items
    }

    fn goal(&self) -> Vec<Item> {
        let width = self.on_pixels(BRACKET_LINE).max(self.pixel);
        let shift = self.on_pixels(BRACKET[1].0 - BRACKET_LINE / 2.0) + width / 2.0 - BRACKET[1].0;
        let mut brackets = paired(Affine::translate((shift, shift)) * marks::polyline(BRACKET));
        brackets.extend(Affine::translate((0.0, 1.0)) * Affine::FLIP_Y * &brackets);
        let cross = marks::cross(BOX.center(), GOAL_CROSS.0);
        // The halo keeps the cross apart from any trail under it.
        let halo = self.area(Circle::new(BOX.center(), GOAL_HALO), self.theme.floor);
        vec![
            self.line(brackets, width, self.theme.block),
            halo,
            self.line(cross, GOAL_CROSS.1, self.theme.block),
        ]
    }

    /// The outline of an arch in `rect`, open at the bottom.
    fn arch(rect: Rect) -> BezPath {
        let radius = rect.width() / 2.0;
        let top = kurbo::Arc::new(
            (rect.center().x, rect.y0 + radius),
            (radius, radius),
            std::f64::consts::PI,
            std::f64::consts::PI,
            0.0,
        );
        let mut path = marks::polyline([(rect.x0, rect.y1), (rect.x0, rect.y0 + radius)]);
        path.extend(top.append_iter(0.001));
        path.line_to((rect.x1, rect.y1));
        path
    }

    fn solid_arch() -> BezPath {
        let mut arch = Self::arch(ARCH);
        arch.close_path();
        arch
    }

    fn keyhole() -> BezPath {
        let ((centre, radius), [(neck, top), (foot, bottom)]) = (KEYHOLE, KEYHOLE_SLOT);
        let gap = (neck / radius).asin();
        let (start, sweep) = (std::f64::consts::FRAC_PI_2 + gap, std::f64::consts::TAU - 2.0 * gap);
        let mut path = marks::polyline([
            (centre.x + foot, bottom),
            (centre.x - foot, bottom),
            (centre.x - neck, top),
        ]);
        path.extend(
            Circle::new(centre, radius).segment(0.0, start, sweep).outer_arc().append_iter(0.001),
        );
        path.close_path();
        path
    }

    /// The leaf swings towards its hinge on the left.
    fn door(&self, open: f64) -> Vec<Item> {
        let leaf = if open < 0.7 {
            marks::pierced(Self::solid_arch(), &Self::keyhole())
        } else {
            Self::solid_arch()
        };
        let hinge = Vec2::new(ARCH.x0, ARCH.y1);
        let swing = Affine::scale_non_uniform(
            lerp(1.0, OPEN_LEAF.0, open),
            lerp(1.0, 1.0 - OPEN_LEAF.1, open),
        );
        let leaf = self.area(
            Affine::translate(hinge) * swing * Affine::translate(-hinge) * leaf,
            self.theme.door,
        );
        let width = ARCH_LINE.max(self.pixel.min(2.0 * ARCH_LINE));
        let frame = (open > 0.0)
            .then(|| self.line(Self::arch(ARCH.inset(-width / 2.0)), width, self.theme.door));
        frame.into_iter().chain([leaf]).collect()
    }

    /// An outline would fuse with the cat's ears, so an occupied door is a tint instead.
    fn doorway(&self, occupied: f64) -> Vec<Item> {
        let tint =
            self.area(Self::arch(OCCUPIED_ARCH), self.theme.door.faded(OCCUPIED_TINT * occupied));
        let outline = self
            .door(1.0)
            .into_iter()
            .filter(|_| occupied < 1.0)
            .map(|item| item.faded(1.0 - occupied));
        (occupied > 0.0).then_some(tint).into_iter().chain(outline).collect()
    }
}
