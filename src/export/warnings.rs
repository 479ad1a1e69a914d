//! What a format cannot do for a figure, in words for the user.

use super::Format;
use crate::limits;
use crate::scene::{Reel, Scene, Trace};

/// A cell this many pixels wide shows its line clearly.
const CLEAR_CELL: f64 = 4.0;

/// A width this close to a whole number of pixels is not rounded up past it.
const SLACK: f64 = 1e-6;

/// `last` is the scene on which the figure ends.
pub(super) fn format_warnings(reel: &Reel, format: Format, last: &Scene) -> Vec<String> {
    let (can, mut warnings) = (format.capabilities(), Vec::new());
    if let Some((fps, highest)) = reel.timing.map(|timing| timing.fps).zip(can.highest_fps)
        && fps > highest
    {
        warnings.push(format!(
            "browsers slow a faster {format} down: lowered from {fps} to {highest} fps"
        ));
    }
    if !can.has_alpha && !reel.background.is_opaque() {
        warnings
            .push(format!("{format} has no transparency: the theme's background shows instead"));
    }
    if can.has_one_bit_alpha && (1..u8::MAX).contains(&reel.background.alpha()) {
        let name = format.to_string().to_uppercase();
        warnings.push(format!(
            "a {name} pixel is either opaque or clear: APNG keeps a translucent background"
        ));
    }
    warnings.extend((can.warning)(reel));
    if !can.is_vector
        && let Some(trace) = last.traces().iter().rfind(|trace| trace.is_tone())
    {
        warnings.push(tone_warning(last, trace));
    }
    warnings
}

fn tone_warning(scene: &Scene, trace: &Trace) -> String {
    let cell = trace.cell_side();
    let [width, height] = [scene.canvas.width(), scene.canvas.height()].map(|side| side as f64);
    let allowed = |zoom: &f64| {
        width.max(height) * zoom <= limits::PIXEL_SIDE.most as f64
            && width * height * zoom * zoom <= limits::PIXELS.most as f64
    };
    let zoom = [CLEAR_CELL / cell, trace.finest_cell() / cell].into_iter().find(allowed);
    let size = (width * zoom.unwrap_or(CLEAR_CELL / cell) - SLACK).ceil();
    let remedy = match zoom {
        Some(_) => format!("--size {size} would show the line"),
        None => format!(
            "the line would take --size {size}, past the limit on pixels, so it takes fewer cells to see one"
        ),
    };
    format!("the curve is finer than the pixels and is drawn as an even tone; {remedy}")
}
