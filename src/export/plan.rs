//! What an export will write, checked against the format's limits before any file is opened.

use std::time::Duration;

use super::Format;
use crate::error::{Error, Result};
use crate::limits;
use crate::scene::{Frame, Item, Reel, Scene, Trace};

/// Browsers play a shorter GIF frame as 100 ms.
const SHORTEST_GIF_FRAME: Duration = Duration::from_millis(20);

/// GIF and APNG store a delay as 16 bits of centiseconds at most. A longer one takes two frames.
const LONGEST_FRAME: Duration = Duration::from_secs(650);

/// A cell this many pixels wide shows its line clearly.
const CLEAR_CELL: f64 = 4.0;

/// What an export writes.
#[derive(Clone, Debug)]
pub struct Report {
    size: [u32; 2],
    frames: u64,
    warnings: Vec<String>,
}

impl Report {
    /// The width in pixels. A video's sides are rounded up to even numbers.
    pub fn width(&self) -> u32 {
        self.size[0]
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.size[1]
    }

    /// How many frames, pages or numbered files there are.
    pub fn frames(&self) -> u64 {
        self.frames
    }

    /// What the user should know: a lowered frame rate, a missing glyph, a line too fine to show.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

pub(super) struct Plan {
    pub frames: Vec<Frame>,
    pub report: Report,
}

impl Plan {
    /// With `numbered`, each frame is to be a file of its own.
    pub fn new(reel: &Reel, format: Format, numbered: bool) -> Result<Self> {
        let frames = frames_for(reel, format)?;
        let stores_pauses = matches!(format, Format::Gif | Format::Apng);
        let count = match stores_pauses {
            true => frames.len() as u64,
            false => frames.iter().map(|frame| frame.repeats).sum(),
        };
        let size = [reel.canvas.width() as u32, reel.canvas.height() as u32];
        let size = size.map(|side| if format.is_video() { side.next_multiple_of(2) } else { side });
        let last = reel.scene(reel.timeline.last_moment());
        if format.is_vector() {
            let pages = if numbered { &frames[..1] } else { &frames[..] };
            check_vector(reel, &last, pages)?;
        } else {
            check_raster(format, size, if stores_pauses { 1 } else { count })?;
        }
        let mut warnings = reel.warnings.clone();
        warnings.extend(format_warnings(reel, format, &last));
        Ok(Self { frames, report: Report { size, frames: count, warnings } })
    }
}

fn frames_for(reel: &Reel, format: Format) -> Result<Vec<Frame>> {
    let shortest = if format == Format::Gif { SHORTEST_GIF_FRAME } else { Duration::ZERO };
    let sampled = reel.frames(shortest)?;
    if !matches!(format, Format::Gif | Format::Apng) {
        return Ok(sampled);
    }
    let (mut frames, mut start) = (Vec::with_capacity(sampled.len()), Duration::ZERO);
    for frame in sampled {
        while frame.until - start > LONGEST_FRAME {
            start += LONGEST_FRAME / 2;
            frames.push(Frame { until: start, ..frame });
        }
        frames.push(frame);
        start = frame.until;
    }
    Ok(frames)
}

fn check_raster(format: Format, size: [u32; 2], full_frames: u64) -> Result<()> {
    let (pixels, side) = (u64::from(size[0]) * u64::from(size[1]), size[0].max(size[1]).into());
    let smaller = |error: Error| error.with_hint("ask for a smaller size");
    let whole = if format == Format::Png { limits::PIXELS } else { limits::HELD_PIXELS };
    whole.check(pixels).map_err(smaller)?;
    limits::FULL_FRAME_PIXELS.check(pixels * full_frames).map_err(smaller)?;
    match format {
        Format::Apng => limits::APNG_PIXELS.check(pixels).map_err(smaller),
        Format::WebP => limits::WEBP_SIDE.check(side).map_err(smaller),
        Format::Mp4 | Format::WebM => limits::VIDEO_SIDE.check(side).map_err(smaller),
        _ => Ok(()),
    }
}

fn check_vector(reel: &Reel, last: &Scene, pages: &[Frame]) -> Result<()> {
    let vertices = |scene: &Scene| {
        let shown =
            traces(scene).into_iter().map(|trace| trace.end().index - trace.start().index + 1);
        shown.fold(0, u64::saturating_add)
    };
    let as_pixels = |error: Error| error.with_hint("write a PNG or a GIF instead");
    limits::VECTOR_VERTICES.check(vertices(last)).map_err(as_pixels)?;
    limits::PDF_PAGES.check(pages.iter().map(|page| page.repeats).sum()).map_err(as_pixels)?;
    if vertices(last) == 0 {
        return Ok(());
    }
    let total =
        pages.iter().map(|page| vertices(&reel.scene(page.moment))).fold(0, u64::saturating_add);
    limits::PDF_VERTICES.check(total).map_err(as_pixels)
}

fn traces(scene: &Scene) -> Vec<std::sync::Arc<Trace>> {
    let mut traces = Vec::new();
    scene.each_leaf(|item| {
        if let Item::Trace(trace) = item {
            traces.push(trace.clone());
        }
    });
    traces
}

fn format_warnings(reel: &Reel, format: Format, last: &Scene) -> Vec<String> {
    let mut warnings = Vec::new();
    let fastest = (1.0 / SHORTEST_GIF_FRAME.as_secs_f64()).round() as u32;
    if let Some(timing) = reel.timing.filter(|timing| format == Format::Gif && timing.fps > fastest)
    {
        let fps = timing.fps;
        warnings.push(format!(
            "a GIF plays at most {fastest} frames a second: lowered from {fps} to {fastest} fps"
        ));
    }
    if matches!(format, Format::Jpeg | Format::Mp4) && !reel.background.is_opaque() {
        warnings
            .push(format!("{format} has no transparency: the theme's background shows instead"));
    }
    if format == Format::Gif && (1..u8::MAX).contains(&reel.background.alpha()) {
        warnings.push(
            "a GIF pixel is either opaque or clear: APNG keeps a translucent background".into(),
        );
    }
    if !format.is_vector() {
        warnings.extend(
            traces(last)
                .iter()
                .rfind(|trace| trace.is_tone())
                .map(|trace| tone_warning(last, trace)),
        );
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
    let size = (width * zoom.unwrap_or(CLEAR_CELL / cell) - 1e-6).ceil();
    let remedy = match zoom {
        Some(_) => format!("--size {size} would show the line"),
        None => format!(
            "the line would take --size {size}, past the limit on pixels, so it takes fewer cells to see one"
        ),
    };
    format!("the curve is finer than the pixels and is drawn as an even tone; {remedy}")
}
