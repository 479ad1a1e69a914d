//! Shapes to coverage, by tiny-skia.

use std::sync::Arc;

use kurbo::{Affine, BezPath, PathEl};
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};

use super::recent;
use crate::scene::{Geometry, PixelRect, Shape, Stencil};

/// tiny-skia samples a pixel 4 × 4 times, which leaves thin strokes uneven. Text, and shapes up
/// to this many pixels, are drawn at twice the size and reduced.
const FINE_AREA: usize = 200 * 200;

/// The coverage of `shape` inside `tile`.
pub(super) fn cut(shape: &Shape, tile: PixelRect) -> Arc<Stencil> {
    match Outline::of(shape, tile) {
        Some(outline) => recent::stencil(outline.key(), || outline.cut()),
        // A shape with no extent covers nothing.
        None => Arc::new(Stencil::new(&vec![0; tile.area()], tile.width())),
    }
}

/// All that a stencil depends on. It is the same for a shape that is moved by whole pixels.
struct Outline {
    path: Path,
    /// For a line: its width, and the transform that applies after stroking.
    stroke: Option<(f32, [f32; 6])>,
    size: [u32; 2],
    zoom: u32,
}

impl Outline {
    fn of(shape: &Shape, tile: PixelRect) -> Option<Self> {
        let is_text = matches!(shape.geometry(), Geometry::Text(_));
        let zoom = if is_text || shape.bounds().area() <= FINE_AREA { 2 } else { 1 };
        let placement = Affine::scale(zoom.into())
            * Affine::translate(-tile.to_rect().origin().to_vec2())
            * shape.transform;
        let (path, stroke) = match shape.geometry() {
            Geometry::Area(path) => (converted(path, placement)?, None),
            Geometry::Text(label) => (converted(&label.outline(), placement)?, None),
            Geometry::Cells(cells) => (converted(&cells.outline(), placement)?, None),
            Geometry::Line { path, width } => {
                let start = path.elements().first()?.end_point()?.to_vec2();
                let after = placement.pre_translate(start).as_coeffs().map(|value| value as f32);
                (converted(path, Affine::translate(-start))?, Some((*width as f32, after)))
            }
        };
        Some(Self { path, stroke, size: [tile.width() as u32, tile.height() as u32], zoom })
    }

    fn key(&self) -> Vec<u32> {
        let Self { path, stroke, size: [width, height], zoom } = self;
        let (pen, after) = stroke.unwrap_or((f32::NAN, [0.0; 6]));
        let mut key = Vec::with_capacity(11 + path.len() + 2 * path.points().len());
        key.extend([*width, *height, *zoom, path.len() as u32, pen.to_bits()]);
        key.extend(after.map(f32::to_bits));
        key.extend(path.verbs().iter().map(|verb| *verb as u32));
        key.extend(path.points().iter().flat_map(|point| [point.x, point.y].map(f32::to_bits)));
        key
    }

    fn cut(self) -> Stencil {
        let ([width, height], zoom) = (self.size.map(|side| side as usize), self.zoom);
        let coverage = match self.mask() {
            Some(mask) if zoom == 2 => halved(mask.data(), width),
            Some(mask) => mask.take(),
            None => vec![0; width * height],
        };
        Stencil::new(&coverage, width)
    }

    fn mask(self) -> Option<Mask> {
        let area = match self.stroke {
            None => self.path,
            // Filling the stroke's outline avoids tiny-skia's hairlines, which are too faint.
            Some((width, [sx, ky, kx, sy, tx, ty])) => {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
                let outline = self.path.stroke(&stroke, 2.0 * self.zoom as f32)?;
                outline.transform(Transform::from_row(sx, ky, kx, sy, tx, ty))?
            }
        };
        let mut mask = Mask::new(self.size[0] * self.zoom, self.size[1] * self.zoom)?;
        mask.fill_path(&area, FillRule::Winding, true, Transform::identity());
        Some(mask)
    }
}

fn converted(path: &BezPath, placement: Affine) -> Option<Path> {
    let mut out = PathBuilder::new();
    for element in path {
        match placement * element {
            PathEl::MoveTo(p) => out.move_to(p.x as f32, p.y as f32),
            PathEl::LineTo(p) => out.line_to(p.x as f32, p.y as f32),
            PathEl::QuadTo(c, p) => out.quad_to(c.x as f32, c.y as f32, p.x as f32, p.y as f32),
            PathEl::CurveTo(c, d, p) => {
                out.cubic_to(
                    c.x as f32, c.y as f32, d.x as f32, d.y as f32, p.x as f32, p.y as f32,
                );
            }
            PathEl::ClosePath => out.close(),
        }
    }
    out.finish()
}

/// Averages blocks of 2 × 2 into rows of `width`.
fn halved(fine: &[u8], width: usize) -> Vec<u8> {
    let sum = |pair: &[u8; 2]| u16::from(pair[0]) + u16::from(pair[1]);
    let mut coarse = Vec::with_capacity(fine.len() / 4);
    for rows in fine.chunks(4 * width) {
        let (upper, lower) = rows.as_chunks::<2>().0.split_at(width);
        coarse.extend(upper.iter().zip(lower).map(|(a, b)| ((sum(a) + sum(b) + 2) / 4) as u8));
    }
    coarse
}

#[cfg(test)]
mod tests {
    use kurbo::{Circle, Line};

    use super::*;
    use crate::color::Color;
    use crate::scene::Item;

    fn shape_of(item: &Item) -> Arc<Shape> {
        match item {
            Item::Fill(shape, _) => Arc::clone(shape),
            Item::Group(group) => shape_of(&group.flattened()[0]),
            _ => unreachable!(),
        }
    }

    #[test]
    fn only_a_move_by_whole_pixels_keeps_the_key() {
        let line =
            |width| Item::line(Line::new((4.25, 4.25), (20.5, 9.5)), width, Color::TRANSPARENT);
        let disc = Circle::new((12.0, 12.0), 7.25);
        let moved = |item, by: (f64, f64)| Item::transformed(vec![item], Affine::translate(by));
        let key = |item: &Item, size: [i32; 2]| {
            let shape = shape_of(item);
            let corner = [shape.bounds().left, shape.bounds().top];
            Outline::of(&shape, PixelRect::new(0..size[0], 0..size[1]).moved(corner)).unwrap().key()
        };
        let items = [
            line(2.0),
            line(2.125),
            moved(line(2.0), (0.125, 0.0)),
            Item::area(disc, Color::TRANSPARENT),
            Item::line(disc, 0.0, Color::TRANSPARENT),
            moved(Item::area(disc, Color::TRANSPARENT), (0.0, 0.125)),
        ];
        for (at, item) in items.iter().enumerate() {
            let own = key(item, [30, 20]);
            assert_eq!(own, key(&moved(item.clone(), (300.0, -7.0)), [30, 20]), "{at}");
            assert_ne!(own, key(item, [20, 30]), "{at}");
            assert!(items[..at].iter().all(|other| key(other, [30, 20]) != own), "{at}");
        }
    }
}
