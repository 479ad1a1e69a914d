//! Subjects as pictures: one builder a subject, and the pieces that they share.

mod easing;
mod layout;
mod marks;
mod options;
mod peano;
mod size;
mod sokoban;
mod theme;
mod transform;
mod wording;

use std::path::Path;
use std::time::Duration;

use image::RgbaImage;

pub use options::Options;
pub use peano::{Corners, Motion, PeanoFigure, PeanoView};
pub use size::Size;
pub use sokoban::{SokobanFigure, SokobanView};
pub use theme::Theme;
pub use transform::{TransformFigure, TransformView};
pub use wording::Language;

use crate::error::{Error, Result};
use crate::export::{Export, Format, Report, rgba_image};
use crate::limits;
use crate::scene::{Beat, Frame, Item, Moment, PixelRect, Reel, Sprite, Timeline};
use layout::Layout;

/// Text with less contrast than this against a chosen background earns a warning.
const LEGIBLE_CONTRAST: f32 = 3.0;

/// A still or an animation, laid out and ready to be drawn in any format.
///
/// Make one with [`PeanoFigure`], [`TransformFigure`] or [`SokobanFigure`]. Drawing uses the
/// current `rayon` pool, and gives the same bytes for any number of threads.
///
/// ```
/// use gridreel::{Options, PeanoFigure, Size, curve::Curve};
///
/// let options = Options::new().bare(true).size(Size::width(200));
/// let figure = PeanoFigure::new(Curve::rectangle(1, 2.0, 1.0)?).still(&options)?;
/// assert_eq!(figure.frame(0)?.dimensions(), (200, 100));
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Debug)]
pub struct Figure {
    reel: Reel,
    frames: Vec<Frame>,
}

impl Figure {
    fn still(layout: Layout, options: &Options, alt: String) -> Result<Self> {
        Self::new(layout, options, alt, None, |_| Vec::new())
    }

    /// `director` gives the items that lie on top of the layout's own at each moment.
    fn new(
        layout: Layout,
        options: &Options,
        alt: String,
        beats: Option<Vec<Beat>>,
        director: impl Fn(Moment) -> Vec<Item> + Send + Sync + 'static,
    ) -> Result<Self> {
        let Layout { canvas, sheet, title, mut warnings, .. } = layout;
        if !options.bare && options.theme.text.contrast(options.paper()) < LEGIBLE_CONTRAST {
            warnings.push(
                "the theme's text is hard to read on this background; try another theme".into(),
            );
        }
        let pixels = [canvas.width, canvas.height];
        let at_dpi = options.stored_dpi().map(|dpi| pixels.map(|side| side / f64::from(dpi)));
        let fixed = match beats.is_some() && !sheet.items.is_empty() {
            true => vec![Sprite::new(sheet.items).at((0.0, 0.0))],
            false => sheet.items,
        };
        let reel = Reel {
            canvas: PixelRect::covering(canvas.to_rect()),
            background: options.background_color(),
            matte: options.theme.background.opaque(),
            dpi: options.stored_dpi(),
            inches: options.size.and_then(|size| size.in_inches(pixels)).or(at_dpi),
            title,
            description: alt,
            language: options.language.wording().tag,
            warnings,
            timing: beats.is_some().then_some(options.timing),
            timeline: Timeline::new(beats.unwrap_or_else(|| vec![Beat::pause(1.0)])),
            director: Box::new(move |moment| {
                fixed.iter().cloned().chain(director(moment)).collect()
            }),
        };
        Ok(Self { frames: reel.frames(Duration::ZERO)?, reel })
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.reel.canvas.width() as u32
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.reel.canvas.height() as u32
    }

    /// A sentence that describes the picture, in its language.
    pub fn alt(&self) -> &str {
        &self.reel.description
    }

    /// The number of frames; a pause counts once, and a still has one.
    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// Draws frame `index`, from 0, in memory.
    pub fn frame(&self, index: usize) -> Result<RgbaImage> {
        let missing = || {
            Error::usage(format!(
                "there is no frame {index}: the last is {}",
                self.frames.len() - 1
            ))
        };
        let frame = self.frames.get(index).ok_or_else(missing)?;
        limits::HELD_PIXELS.check(self.reel.canvas.area() as u64)?;
        Ok(rgba_image(&self.reel.scene(frame.moment)))
    }

    /// Writes the figure in the format that the extension of `path` names. A failure leaves any
    /// earlier file as it was.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Report> {
        let path = path.as_ref();
        let format = Format::from_path(path).ok_or_else(|| {
            Error::usage(format!("{} does not end in a known extension", path.display()))
                .with_hint(Format::extension_hint())
        })?;
        self.export(format).save(path)
    }

    /// Prepares to write the figure as `format`: to any writer, as numbered frames, or with progress.
    pub fn export(&self, format: Format) -> Export<'_> {
        Export::new(&self.reel, format)
    }
}

/// Refuses a canvas that no format could take, before anything is drawn on it.
fn check_canvas(canvas: kurbo::Size) -> Result<()> {
    limits::PIXEL_SIDE
        .check(canvas.max_side() as u64)
        .map_err(|error| error.with_hint("ask for a smaller size"))
}
