//! What a scene shows: its labels, boards and lines, each in its place on the canvas.

use kurbo::{Affine, BezPath, Point, Rect, Shape, Vec2};

use crate::color::Color;
use crate::scene::{Geometry, Item, Scene, Sprite};
use crate::style::Theme;

pub(super) struct Label {
    pub text: String,
    pub em: f64,
    pub ink: Rect,
}

pub(super) struct Board {
    pub floor: Rect,
    /// With its walls.
    pub extent: Rect,
    pub tile: f64,
    /// The corner of the level's first square.
    pub origin: Point,
}

#[derive(Default)]
pub(super) struct Picture {
    pub labels: Vec<Label>,
    pub boards: Vec<Board>,
    pub lines: Vec<BezPath>,
    /// Everything but text.
    pub marks: Vec<(Rect, Color)>,
}

impl Picture {
    pub fn of(scene: &Scene, theme: &Theme) -> Self {
        let mut picture = Self::default();
        picture.read(&scene.items, Affine::IDENTITY, theme);
        picture
    }

    pub fn text(&self) -> String {
        self.labels.iter().map(|label| label.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// Whether something of this colour lies on `board`.
    pub fn has_on(&self, board: &Board, color: Color) -> bool {
        self.marks.iter().any(|(at, own)| *own == color && board.extent.contains(at.center()))
    }

    fn read(&mut self, items: &[Item], place: Affine, theme: &Theme) {
        for item in items {
            let bounds = place.transform_rect_bbox(item.bounds().to_rect());
            match item {
                _ if item.bounds().is_empty() => {}
                Item::Fill(shape, color) => match shape.geometry() {
                    Geometry::Text(label) => self.labels.push(Label {
                        text: label.run.text.clone(),
                        em: label.size * place.determinant().abs().sqrt(),
                        ink: (place * label.outline()).bounding_box(),
                    }),
                    geometry => {
                        if let Geometry::Line { path, .. } = geometry {
                            self.lines.push(place * path);
                        }
                        self.marks.push((bounds, *color));
                    }
                },
                Item::Sprite(sprite, [x, y]) => {
                    let place = place.pre_translate(Vec2::new((*x).into(), (*y).into()));
                    self.boards.extend(board(sprite, place, bounds, theme));
                    self.read(sprite.items(), place, theme);
                }
                Item::Group(group) if group.clip.is_some() => {
                    self.marks.push((bounds, theme.panel))
                }
                Item::Group(group) => self.read(&group.items, place * group.transform, theme),
                // A stretch of a curve lies within its panel.
                Item::Trace(trace)
                    if trace.end().index - trace.start().index + 1 < trace.path().len() => {}
                Item::Trace(trace) => {
                    let [first, last] = [[0, 0], trace.path().size().map(|side| side - 1)];
                    let ink = Rect::from_points(trace.centre(first), trace.centre(last));
                    self.marks.push((place.transform_rect_bbox(ink), theme.panel));
                }
            }
        }
    }
}

/// A board is a sprite that starts with its floor, in strips of one row, and ends with its walls.
fn board(sprite: &Sprite, place: Affine, extent: Rect, theme: &Theme) -> Option<Board> {
    let (Item::Fill(shape, first), Item::Fill(_, last)) =
        (sprite.items().first()?, sprite.items().last()?)
    else {
        return None;
    };
    let Geometry::Area(floor) = shape.geometry() else { return None };
    let tile = floor.segments().map(|side| side.bounding_box().height()).fold(0.0, f64::max);
    let floor = place.transform_rect_bbox(floor.bounding_box());
    ([*first, *last] == [theme.floor, theme.wall]).then(|| Board {
        floor,
        extent,
        tile,
        origin: place * Point::ZERO,
    })
}

/// The same items without their text.
pub(super) fn without_text(items: &[Item]) -> Vec<Item> {
    let keep = |item: &Item| match item {
        Item::Fill(shape, _) if matches!(shape.geometry(), Geometry::Text(_)) => None,
        Item::Sprite(sprite, at) => {
            Some(Item::Sprite(Sprite::new(without_text(sprite.items())), *at))
        }
        Item::Group(group) if group.clip.is_none() => {
            Some(Item::transformed(without_text(&group.items), group.transform))
        }
        other => Some(other.clone()),
    };
    items.iter().filter_map(keep).collect()
}
