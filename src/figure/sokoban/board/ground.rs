//! The part of a board that never changes: floor, grid and walls.

use std::ops::Range;

use kurbo::{BezPath, Point, Rect, RoundedRectRadii, Shape, Size, Vec2};

use super::{coordinates, in_tiles};
use crate::figure::sokoban::story::Story;
use crate::figure::sokoban::window::Window;
use crate::layout::Page;
use crate::scene::Item;
use crate::scene::marks::{self, TOLERANCE};
use crate::sokoban::{InputFormat, Level, Square, Tile};

/// In tiles.
const WALL_RADIUS: f64 = 0.14;
const FRAME: f64 = 0.16;
const FRAME_RADIUS: f64 = 0.22;

/// The opacity of the line around a part of a board.
const EDGE_INK: f64 = 0.6;

/// Tiles smaller than this many pixels have no grid between them.
pub(super) const SMALLEST_GRID_TILE: f64 = 8.0;

/// The offsets of a tile's corners, clockwise from the top left.
const CORNERS: [(isize, isize); 4] = [(-1, -1), (1, -1), (1, 1), (-1, 1)];

/// The measures of a board.
#[derive(Clone, Copy)]
pub(in crate::figure::sokoban) struct Ground<'s> {
    level: &'s Level,
    /// The part that is drawn, and all that could be.
    pub window: Window,
    whole: Window,
    pub tile: f64,
    /// The wall that surrounds a cat's map.
    pub frame: f64,
    /// The room that the rulers take, to the left and above.
    pub rulers: Size,
    pub has_letters: bool,
}

impl<'s> Ground<'s> {
    /// With tiles of whole pixels, at most `scale` wide. A bare board keeps all its squares, so
    /// that a script can tell where each is.
    pub fn new(page: &Page<'_>, story: &'s Story, scale: f64) -> Self {
        let (level, tile) = (&story.level, page.whole(scale));
        let has_frame = story.is_cats() && !page.is_bare();
        let frame = if has_frame { page.nearest_whole(FRAME * tile) } else { 0.0 };
        let whole = if page.is_bare() { Window::whole(level) } else { story.window };
        Self { level, window: whole, whole, tile, frame, rulers: Size::ZERO, has_letters: false }
    }

    /// With rulers and letters if the story has coordinates.
    pub fn of(page: &Page<'_>, story: &'s Story, scale: f64) -> Self {
        let has_letters = story.has_coordinates && (page.options.bare || !page.is_bare());
        Self { has_letters, ..Self::new(page, story, scale).ruled(page, has_letters) }
    }

    pub fn cropped(self, window: Option<Window>) -> Self {
        Self { window: window.unwrap_or(self.window), ..self }
    }

    pub fn ruled(self, page: &Page<'_>, has_rulers: bool) -> Self {
        let rulers = has_rulers.then(|| coordinates::thickness(page, self.level.rows()));
        Self { rulers: rulers.unwrap_or_default(), ..self }
    }

    /// The tiles without frame or rulers, with the level's first square at the origin.
    pub(super) fn area(&self) -> Rect {
        let tiles = Size::new(self.window.columns as f64, self.window.rows as f64);
        self.tile_rect(self.window.first).with_size(tiles * self.tile)
    }

    pub fn size(&self) -> Size {
        self.area().inset(self.frame).size() + self.rulers
    }

    /// From the board's corner to that of the level's first square.
    pub(super) fn inset(&self) -> Vec2 {
        let hidden = in_tiles(self.window.first).to_vec2() * self.tile;
        self.rulers.to_vec2() + Vec2::new(self.frame, self.frame) - hidden
    }

    pub(super) fn tile_rect(&self, square: Square) -> Rect {
        let corner = in_tiles(square).to_vec2() * self.tile;
        Rect::from_origin_size(corner.to_point(), (self.tile, self.tile))
    }

    fn tile_at(&self, x: isize, y: isize) -> Tile {
        let square = usize::try_from(y).ok().zip(usize::try_from(x).ok());
        match square
            .map_or(Tile::Outside, |(row, column)| self.level.tile(Square::new(row, column)))
        {
            Tile::Outside if self.level.format() == InputFormat::Judge => Tile::Wall,
            Tile::Door => Tile::Floor,
            tile => tile,
        }
    }

    /// The items, with the top left corner of the level's first square at the origin.
    pub fn draw(&self, page: &Page<'_>) -> Vec<Item> {
        let [columns, rows] = [self.window.column_range(), self.window.row_range()]
            .map(|range| range.start as isize..range.end as isize);
        let (mut floor, mut grid, mut walls) = (BezPath::new(), BezPath::new(), BezPath::new());
        let line = page.snap_px;
        let is_floor = |x, y| self.tile_at(x, y) == Tile::Floor;
        for y in rows.clone() {
            runs(&columns, |x| is_floor(x, y))
                .for_each(|[from, to]| add(&mut floor, self.rect([from, to], [y, y + 1])));
            for [from, to] in runs(&columns, |x| is_floor(x, y) && is_floor(x, y - 1)) {
                let run = self.rect([from, to], [y, y]);
                add(&mut grid, run.with_size((run.width(), line)));
            }
            for [from, to] in runs(&columns, |x| self.tile_at(x, y) == Tile::Wall) {
                self.add_wall([from, to], y, &mut walls, &mut floor);
            }
        }
        for x in columns.clone() {
            for [from, to] in runs(&rows, |y| is_floor(x, y) && is_floor(x - 1, y)) {
                let run = self.rect([x, x], [from, to]);
                add(&mut grid, run.with_size((line, run.height())));
            }
        }
        if self.frame > 0.0 {
            walls.extend(self.frame_path());
        }
        let grid =
            (self.tile >= SMALLEST_GRID_TILE * line).then(|| Item::area(grid, page.theme.grid));
        let width = page.nearest_whole(page.hairline());
        let edge = (self.window != self.whole).then(|| {
            Item::line(self.area().inset(-width / 2.0), width, page.theme.wall.faded(EDGE_INK))
        });
        [Item::area(floor, page.theme.floor)]
            .into_iter()
            .chain(grid)
            .chain(edge)
            .chain([Item::area(walls, page.theme.wall)])
            .collect()
    }

    /// A part of a map has its frame only on the sides that the whole has it on.
    fn frame_path(&self) -> BezPath {
        let (inner, whole) = (self.area(), self.cropped(Some(self.whole)).area());
        let outer = inner.inset(self.frame);
        let width = |own: f64, all: f64| if own == all { 0.0 } else { -self.frame };
        let sides = (
            width(inner.x0, whole.x0),
            width(inner.y0, whole.y0),
            width(inner.x1, whole.x1),
            width(inner.y1, whole.y1),
        );
        let radius = if inner == whole { FRAME_RADIUS * self.tile } else { 0.0 };
        let outer = outer.inset(sides).to_rounded_rect(radius);
        marks::pierced(outer.into_path(TOLERANCE), &inner.into_path(TOLERANCE))
    }

    fn rect(&self, columns: [isize; 2], rows: [isize; 2]) -> Rect {
        let corner =
            |end: usize| Point::new(columns[end] as f64 * self.tile, rows[end] as f64 * self.tile);
        Rect::from_points(corner(0), corner(1))
    }

    /// A run of wall, rounded at each corner that joins no other wall, with floor under such a
    /// corner where it faces the inside.
    fn add_wall(&self, [from, to]: [isize; 2], y: isize, walls: &mut BezPath, floor: &mut BezPath) {
        let run = self.rect([from, to], [y, y + 1]);
        let [a, b, c, d] = CORNERS.map(|(across, down)| {
            let x = if across < 0 { from } else { to - 1 };
            let beside = [self.tile_at(x + across, y), self.tile_at(x, y + down)];
            if beside.contains(&Tile::Wall) {
                return 0.0;
            }
            if beside.contains(&Tile::Floor) {
                let corner = Point::new(
                    if across < 0 { run.x0 } else { run.x1 },
                    if down < 0 { run.y0 } else { run.y1 },
                );
                let reach = (WALL_RADIUS * self.tile).ceil();
                add(
                    floor,
                    Rect::from_points(
                        corner,
                        corner - Vec2::new(across as f64, down as f64) * reach,
                    ),
                );
            }
            WALL_RADIUS * self.tile
        });
        match a + b + c + d > 0.0 {
            true => add(walls, run.to_rounded_rect(RoundedRectRadii::new(a, b, c, d))),
            false => add(walls, run),
        }
    }
}

fn add(path: &mut BezPath, shape: impl Shape) {
    path.extend(shape.path_elements(TOLERANCE));
}

/// The stretches of `range` in which `holds`, each as its start and its end.
fn runs(range: &Range<isize>, holds: impl Fn(isize) -> bool) -> impl Iterator<Item = [isize; 2]> {
    let (mut next, count) = (range.start, range.end);
    std::iter::from_fn(move || {
        let from = (next..count).find(|at| holds(*at))?;
        next = (from..count).find(|at| !holds(*at)).unwrap_or(count);
        Some([from, next])
    })
}
