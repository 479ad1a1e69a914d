//! Shapes to coverage, by tiny-skia.

use kurbo::{Affine, BezPath, PathEl};
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, PathBuilder, Stroke, Transform};

use crate::scene::{Geometry, PixelRect, Shape, Stencil};

/// tiny-skia samples a pixel 4 × 4 times, which leaves thin strokes uneven. Text, and shapes up
/// to this many pixels, are drawn at twice the size and reduced.
const FINE_AREA: usize = 200 * 200;

/// The coverage of `shape` inside `tile`.
pub(super) fn cut(shape: &Shape, tile: PixelRect) -> Stencil {
    let is_text = matches!(shape.geometry(), Geometry::Text(_));
    let zoom = if is_text || shape.bounds().area() <= FINE_AREA { 2 } else { 1 };
    let coverage = match mask(shape, tile, zoom) {
        Some(mask) if zoom == 2 => halved(mask.data(), tile.width()),
        Some(mask) => mask.take(),
        // A shape with no extent covers nothing.
        None => vec![0; tile.area()],
    };
    Stencil::new(&coverage, tile.width())
}

fn mask(shape: &Shape, tile: PixelRect, zoom: u32) -> Option<Mask> {
    let placement = Affine::scale(zoom.into())
        * Affine::translate(-tile.to_rect().origin().to_vec2())
        * shape.transform;
    let outline = match shape.geometry() {
        Geometry::Area(path) => converted(path, placement)?,
        Geometry::Text(label) => converted(&label.outline(), placement)?,
        // Filling the stroke's outline avoids tiny-skia's hairlines, which are too faint.
        Geometry::Line { path, width } => {
            let stroke = Stroke {
                width: *width as f32,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            let [sx, ky, kx, sy, tx, ty] = placement.as_coeffs().map(|value| value as f32);
            let outline = converted(path, Affine::IDENTITY)?.stroke(&stroke, 2.0 * zoom as f32)?;
            outline.transform(Transform::from_row(sx, ky, kx, sy, tx, ty))?
        }
    };
    let mut mask = Mask::new(tile.width() as u32 * zoom, tile.height() as u32 * zoom)?;
    mask.fill_path(&outline, FillRule::Winding, true, Transform::identity());
    Some(mask)
}

fn converted(path: &BezPath, placement: Affine) -> Option<tiny_skia::Path> {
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
