//! What an export will write, checked against the format's limits before any file is opened.

use std::sync::Arc;
use std::time::Duration;

use super::format::{Capabilities, Format};
use super::frame_batches::batch_memory;
use super::vector::page_size;
use super::warnings::format_warnings;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::raster::Pixel;
use crate::scene::{Frame, Geometry, Item, Reel, Scene};

/// GIF and APNG store a delay as 16 bits of centiseconds at most. A longer one takes two frames.
const LONGEST_FRAME: Duration = Duration::from_secs(650);

/// What an export writes.
#[derive(Clone, Debug)]
pub struct Report {
    size: [u32; 2],
    frames: u64,
    warnings: Vec<String>,
    peak_memory: u64,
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

    /// About how many bytes the export holds at once.
    pub(crate) fn peak_memory(&self) -> u64 {
        self.peak_memory
    }
}

#[derive(Debug)]
pub(super) struct Plan {
    pub frames: Arc<Vec<Frame>>,
    pub report: Report,
}

impl Plan {
    /// `sampled` is the figure's frames at the asked rate.
    pub fn new(reel: &Reel, sampled: &Arc<Vec<Frame>>, format: Format) -> Result<Self> {
        let can = format.capabilities();
        let shortest = can.highest_fps.map_or(Duration::ZERO, |fps| Duration::from_secs(1) / fps);
        let mut frames = if reel.is_too_fast_for(shortest) {
            reel.frames(shortest)?.into()
        } else {
            Arc::clone(sampled)
        };
        let mut count = frames.iter().map(|frame| frame.repeats).sum();
        if can.loops {
            frames = Arc::new(split_long_pauses(&frames));
            count = frames.len() as u64;
        }
        let size = [reel.canvas.width() as u32, reel.canvas.height() as u32];
        let size = size.map(|side| if format.is_video() { side.next_multiple_of(2) } else { side });
        let pixels = u64::from(size[0]) * u64::from(size[1]);
        let last = reel.scene(reel.timeline.last_moment());
        match can {
            _ if format == Format::Html => super::html::check(reel, &frames),
            Capabilities { has_pages: true, .. } => check_pages(reel, &last, &frames),
            Capabilities { is_vector: true, .. } => check_vertices(&last),
            _ => check_raster(can, size, count).map_err(smaller),
        }?;
        let picture = pixels * size_of::<Pixel>() as u64;
        let peak_memory = (can.memory)(picture) + if count > 1 { batch_memory(picture) } else { 0 };
        let peak_memory = peak_memory + if format == Format::Svg { cell_markup(&last) } else { 0 };
        let warnings = [reel.warnings.clone(), format_warnings(reel, format, &last)].concat();
        Ok(Self { frames, report: Report { size, frames: count, warnings, peak_memory } })
    }
}

/// A failed allocation aborts the process, so much memory is asked for beforehand.
pub(crate) fn check_memory(bytes: u64) -> Result<()> {
    /// Less than this is within the error of an estimate.
    const LEAST_BYTES: u64 = 8 << 20;
    let mut trial = Vec::<u8>::new();
    if bytes < LEAST_BYTES || trial.try_reserve_exact(bytes as usize).is_ok() {
        std::hint::black_box(trial);
        return Ok(());
    }
    let message = format!("out of memory: this picture needs about {} MiB more", bytes >> 20);
    Err(Error::new(ErrorKind::Io, message))
}

fn split_long_pauses(sampled: &[Frame]) -> Vec<Frame> {
    let (mut frames, mut start) = (Vec::with_capacity(sampled.len()), Duration::ZERO);
    for &frame in sampled {
        while frame.until - start > LONGEST_FRAME {
            start += LONGEST_FRAME / 2;
            frames.push(Frame { until: start, ..frame });
        }
        frames.push(frame);
        start = frame.until;
    }
    frames
}

fn check_raster(can: &Capabilities, [width, height]: [u32; 2], frames: u64) -> Result<()> {
    let pixels = u64::from(width) * u64::from(height);
    can.pixel_limits.iter().try_for_each(|limit| limit.check(pixels))?;
    // An animated image stores only what changes after its first frame.
    limits::FULL_FRAME_PIXELS.check(pixels * if can.loops { 1 } else { frames })?;
    can.side_limit.iter().try_for_each(|limit| limit.check(width.max(height).into()))
}

fn check_vertices(last: &Scene) -> Result<()> {
    limits::VECTOR_VERTICES.check(vertices(last)).map_err(as_pixels)
}

fn check_pages(reel: &Reel, last: &Scene, pages: &[Frame]) -> Result<()> {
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

/// An SVG is built in memory, where runs of cells take far more than they do in the scene.
fn cell_markup(scene: &Scene) -> u64 {
    const BYTES_A_RUN: u64 = 48;
    let mut runs = 0;
    scene.each_leaf(|item| {
        if let Item::Fill(shape, _) = item
            && let Geometry::Cells(cells) = shape.geometry()
        {
            runs += cells.run_count() as u64;
        }
    });
    runs * BYTES_A_RUN
}

pub(super) fn smaller(error: Error) -> Error {
    error.with_hint("ask for a smaller size")
}

fn as_pixels(error: Error) -> Error {
    error.with_hint("write a PNG or a GIF instead")
}
