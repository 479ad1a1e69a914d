//! What an export will write, checked against the format's limits before any file is opened.

use std::time::Duration;

use super::Format;
use super::vector::page_size;
use super::warnings::format_warnings;
use crate::error::{Error, Result};
use crate::limits;
use crate::scene::{Frame, Reel, Scene};

/// GIF and APNG store a delay as 16 bits of centiseconds at most. A longer one takes two frames.
const LONGEST_FRAME: Duration = Duration::from_secs(650);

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

#[derive(Debug)]
pub(super) struct Plan {
    pub frames: Vec<Frame>,
    pub report: Report,
}

impl Plan {
    pub fn new(reel: &Reel, format: Format) -> Result<Self> {
        let frames = frames_for(reel, format)?;
        let stores_pauses = format.stores_pauses();
        let count = match stores_pauses {
            true => frames.len() as u64,
            false => frames.iter().map(|frame| frame.repeats).sum(),
        };
        let size = [reel.canvas.width() as u32, reel.canvas.height() as u32];
        let size = size.map(|side| if format.is_video() { side.next_multiple_of(2) } else { side });
        let last = reel.scene(reel.timeline.last_moment());
        match format {
            Format::Svg => check_vertices(&last)?,
            Format::Pdf => check_pdf(reel, &last, &frames)?,
            _ => check_raster(format, size, if stores_pauses { 1 } else { count })?,
        }
        let mut warnings = reel.warnings.clone();
        warnings.extend(format_warnings(reel, format, &last));
        Ok(Self { frames, report: Report { size, frames: count, warnings } })
    }
}

fn frames_for(reel: &Reel, format: Format) -> Result<Vec<Frame>> {
    let sampled = reel.frames(format.shortest_frame())?;
    if !format.stores_pauses() {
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
    let whole = if format == Format::Png { limits::PIXELS } else { limits::HELD_PIXELS };
    whole.check(pixels).map_err(smaller)?;
    limits::FULL_FRAME_PIXELS.check(pixels * full_frames).map_err(smaller)?;
    match format {
        Format::Apng => limits::APNG_PIXELS.check(pixels).map_err(smaller),
        Format::Jpeg => limits::JPEG_SIDE.check(side).map_err(smaller),
        Format::WebP => limits::WEBP_SIDE.check(side).map_err(smaller),
        Format::Mp4 | Format::WebM => limits::VIDEO_SIDE.check(side).map_err(smaller),
        _ => Ok(()),
    }
}

fn check_vertices(last: &Scene) -> Result<()> {
    limits::VECTOR_VERTICES.check(vertices(last)).map_err(as_pixels)
}

fn check_pdf(reel: &Reel, last: &Scene, pages: &[Frame]) -> Result<()> {
    let [width, height] = page_size(reel);
    limits::PDF_SIDE.check(width.max(height).round() as u64).map_err(smaller)?;
    check_vertices(last)?;
    limits::PDF_PAGES.check(pages.iter().map(|page| page.repeats).sum()).map_err(as_pixels)?;
    if vertices(last) == 0 {
        return Ok(());
    }
    let each_page = pages.iter().map(|page| vertices(&reel.scene(page.moment)));
    limits::PDF_VERTICES.check(each_page.fold(0, u64::saturating_add)).map_err(as_pixels)
}

fn vertices(scene: &Scene) -> u64 {
    let shown = scene.traces().into_iter().map(|trace| trace.end().index - trace.start().index + 1);
    shown.fold(0, u64::saturating_add)
}

fn smaller(error: Error) -> Error {
    error.with_hint("ask for a smaller size")
}

fn as_pixels(error: Error) -> Error {
    error.with_hint("write a PNG or a GIF instead")
}
