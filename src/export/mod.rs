//! Figures to files.
//!
//! SVG, PDF and HTML read scenes; the other formats read pixels. Work is done in parallel, in batches
//! of bounded size, and written in order, so bytes do not depend on the number of threads.

mod access;
mod deflate;
mod dry_run;
mod encoder_input;
mod file;
mod format;
mod frame_batches;
mod gif;
mod html;
mod leftovers;
mod pages;
mod patches;
mod plan;
mod png;
mod progress;
mod vector;
mod video;
mod warnings;
mod webp_jpeg;
mod yuv;

use std::cell::OnceCell;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

pub use file::OutputFile;
pub(crate) use format::Capabilities;
pub use format::Format;
pub(crate) use pages::Pages;
pub use plan::Report;
pub(crate) use plan::check_memory;
pub(crate) use webp_jpeg::rgba_image;
#[cfg(feature = "cli")]
pub(crate) use {
    dry_run::check_writable,
    file::{cannot_write, follow_links},
    leftovers::remove_leftovers,
};

use crate::error::{Error, Result, refuse};
use crate::scene::{Frame, Reel};
use encoder_input::EncoderInput;
use plan::Plan;
use progress::Progress;

/// Numbered frames are encoded side by side, as many as make up this many pixels.
const NUMBERED_BATCH_PIXELS: usize = 16 << 20;

/// A figure on its way to one format; made by [`Figure::export`](crate::Figure::export).
///
/// ```
/// use std::ops::ControlFlow;
/// use gridreel::{Format, Options, PeanoFigure, curve::Curve};
///
/// let figure = PeanoFigure::new(Curve::square(2)?).animation(&Options::new().size("300".parse()?))?;
/// let mut gif = Vec::new();
/// let export = figure.export(Format::Gif).on_progress(|done, total| {
///     eprintln!("{done} of {total}");
///     ControlFlow::Continue(())
/// });
/// let report = export.write(&mut gif)?;
/// assert!(gif.starts_with(b"GIF89a") && report.frames() > 1);
/// # Ok::<(), gridreel::Error>(())
/// ```
#[must_use = "nothing is written until `save`, `save_frames` or `write` is called"]
#[derive(Debug)]
pub struct Export<'a> {
    reel: &'a Reel,
    frames: &'a Arc<Vec<Frame>>,
    format: Format,
    progress: Progress<'a>,
    /// What `check` has worked out, kept for the writing that usually follows.
    plan: OnceCell<Result<Plan>>,
}

impl<'a> Export<'a> {
    pub(crate) fn new(reel: &'a Reel, frames: &'a Arc<Vec<Frame>>, format: Format) -> Self {
        Self { reel, frames, format, progress: Progress::default(), plan: OnceCell::new() }
    }

    /// Has `callback` told, now and then, how many parts of how many are done. If it breaks, the
    /// export ends with [`ErrorKind::Cancelled`](crate::ErrorKind::Cancelled).
    pub fn on_progress(self, callback: impl FnMut(u64, u64) -> ControlFlow<()> + 'a) -> Self {
        Self { progress: Progress::new(callback), ..self }
    }

    /// Checks the figure against the format's limits and says what would be written. An animation
    /// in a format that holds one picture is checked as numbered frames.
    pub fn check(&self) -> Result<Report> {
        let plan = self.plan.get_or_init(|| Plan::new(self.reel, self.frames, self.format));
        plan.as_ref().map(|plan| plan.report.clone()).map_err(Error::clone)
    }

    /// Writes the figure to `path`, whatever its extension, through an [`OutputFile`].
    pub fn save(mut self, path: impl AsRef<Path>) -> Result<Report> {
        let (path, plan) = (path.as_ref(), self.plan_one_file()?);
        let mut file = OutputFile::create(path)?;
        let report = self.encode_plan(plan, &mut file, |cause| file::cannot_write(path, cause))?;
        file.finish()?;
        Ok(report)
    }

    /// Writes the figure to `out`.
    pub fn write(mut self, out: impl Write) -> Result<Report> {
        let plan = self.plan_one_file()?;
        let mut out = io::BufWriter::new(out);
        self.encode_plan(plan, &mut out, |cause| Error::io("cannot write the picture", cause))
    }

    /// Writes each frame, numbered from 0, as a still at the path that `path_of` gives. Pauses are
    /// repeated at the frame rate.
    ///
    /// ```
    /// use gridreel::{Format, Motion, Options, PeanoFigure, curve::Curve};
    ///
    /// # let folder = tempfile::tempdir().unwrap();
    /// # let folder = folder.path();
    /// let steps = PeanoFigure::new(Curve::square(2)?).motion(Motion::Steps);
    /// let figure = steps.animation(&Options::new().fps(1).hold(std::time::Duration::ZERO))?;
    /// let report = figure.export(Format::Svg).save_frames(|frame| folder.join(format!("{frame}.svg")))?;
    /// assert!(report.frames() == 2 && folder.join("1.svg").exists());
    /// # Ok::<(), gridreel::Error>(())
    /// ```
    pub fn save_frames(mut self, mut path_of: impl FnMut(u64) -> PathBuf) -> Result<Report> {
        let (reel, format) = (self.reel, self.format);
        if format.is_animated() {
            return Err(Error::usage(format!("numbered frames need a still format, not {format}")));
        }
        let Plan { frames, report } = self.take_plan()?;
        let at_once =
            (NUMBERED_BATCH_PIXELS / reel.canvas.area()).clamp(1, 4 * rayon::current_num_threads());
        let (encode, mut number) = (format.capabilities().encode, 0);
        for batch in frames.chunks(at_once) {
            let encoded = |frame: &Frame| {
                let (single, mut bytes) = ([Frame { repeats: 1, ..*frame }], Vec::new());
                let progress = &mut Progress::default();
                encode(EncoderInput { reel, frames: &single, out: &mut bytes, progress })
                    .map(|()| bytes)
            };
            let files: io::Result<Vec<_>> = batch.par_iter().map(encoded).collect();
            let files = files.map_err(|cause| Error::io("cannot encode a frame", &cause))?;
            for (frame, bytes) in batch.iter().zip(files) {
                for _ in 0..frame.repeats {
                    self.progress
                        .report(number, report.frames())
                        .map_err(|_| Error::cancelled())?;
                    let path = path_of(number);
                    let mut file = OutputFile::create(&path)?;
                    file.write_all(&bytes).map_err(|cause| file::cannot_write(&path, &cause))?;
                    file.finish()?;
                    number += 1;
                }
            }
        }
        Ok(report)
    }

    fn take_plan(&mut self) -> Result<Plan> {
        let lacks_ffmpeg = cfg!(target_family = "wasm") && self.format.is_video();
        refuse(lacks_ffmpeg, "video needs ffmpeg, which WebAssembly cannot run")?;
        let plan =
            self.plan.take().unwrap_or_else(|| Plan::new(self.reel, self.frames, self.format))?;
        check_memory(plan.report.peak_memory()).map_err(plan::smaller)?;
        Ok(plan)
    }

    fn plan_one_file(&mut self) -> Result<Plan> {
        let holds_many = self.format.is_animated() || self.format.capabilities().has_pages;
        if self.reel.timing.is_some() && !holds_many {
            let message =
                format!("a {} file holds one picture, and this is an animation", self.format);
            return Err(Error::usage(message).with_hint("make a still, or save numbered frames"));
        }
        self.take_plan()
    }

    fn encode_plan(
        mut self,
        plan: Plan,
        out: &mut dyn Write,
        failed: impl FnOnce(&io::Error) -> Error,
    ) -> Result<Report> {
        let input = EncoderInput {
            reel: self.reel,
            frames: &plan.frames,
            out,
            progress: &mut self.progress,
        };
        let written =
            (self.format.capabilities().encode)(input).and_then(|()| self.progress.finish());
        // Encoders return `io::Error`, which wraps our own for a cancellation or a failed ffmpeg.
        let unwrapped =
            |cause: io::Error| cause.downcast::<Error>().unwrap_or_else(|cause| failed(&cause));
        written.and_then(|()| out.flush()).map_err(unwrapped)?;
        Ok(plan.report)
    }
}
