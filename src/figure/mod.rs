//! Subjects as pictures: one builder a subject, and the pieces that they share.

mod abilities;
#[cfg(test)]
mod audit;
mod document;
mod easing;
mod peano;
mod selection;
mod sheet;
mod sokoban;
mod transform;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use image::RgbaImage;

pub(crate) use abilities::{Ability, ViewRow};
pub use document::Document;
pub(crate) use peano::check_first_iteration;
pub use peano::{Corners, Motion, PeanoFigure, PeanoView};
pub(crate) use selection::Steps;
use sheet::CardShape;
pub use sheet::{Card, Sheets};
pub(crate) use sheet::{Exam, Question, SheetLoad, SheetPlan};
pub(crate) use sokoban::{Feedback, check_scale};
pub use sokoban::{RouteStyle, SokobanFigure, SokobanView};
pub use transform::{TransformFigure, TransformView};

pub use crate::style::{Options, Size, Theme};
pub use crate::wording::Language;

use crate::error::{Error, Result};
use crate::export::{Export, Format, Report, rgba_image};
use crate::layout::{CardNotes, Layout};
use crate::limits;
use crate::scene::{
    Beat, Controls, Frame, Item, Moment, PixelRect, Reel, Sprite, Timeline, Timing,
};

/// Text with less contrast than this against a chosen background earns a warning.
const LEGIBLE_CONTRAST: f32 = 3.0;

/// A still or an animation, laid out and ready to be drawn in any format.
///
/// Make one with [`PeanoFigure`](crate::PeanoFigure), [`TransformFigure`](crate::TransformFigure)
/// or [`SokobanFigure`](crate::SokobanFigure). Drawing uses the current `rayon` pool, and gives the
/// same bytes for any number of threads.
///
/// ```
/// use gridreel::{Options, PeanoFigure, Size, curve::Curve};
///
/// let options = Options::new().bare(true).size(Size::from_width(200));
/// let figure = PeanoFigure::new(Curve::rectangle(1, 2.0, 1.0)?).still(&options)?;
/// assert_eq!(figure.frame(0)?.dimensions(), (200, 100));
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Debug)]
pub struct Figure {
    reel: Reel,
    frames: Arc<Vec<Frame>>,
    notes: CardNotes,
}

impl Figure {
    /// `filling` is what goes into the layout's slots.
    fn still(
        mut layout: Layout,
        filling: Vec<Item>,
        alt: String,
        options: &Options,
    ) -> Result<Self> {
        let mut items = std::mem::take(&mut layout.painted.items);
        items.extend(filling);
        Self::new(layout, alt, options, Timeline::still(), None, move |_| items.clone())
    }

    /// `fill` gives what goes into the layout's slots at each progress, from 0 to 1, through an act.
    fn animation<Act: Send + Sync + 'static>(
        mut layout: Layout,
        script: Vec<(Beat, Act)>,
        fill: impl Fn(&Act, f64) -> Vec<Item> + Send + Sync + 'static,
        alt: String,
        options: &Options,
    ) -> Result<Self> {
        // Fixed items become one sprite, so that comparing frames takes one pointer comparison.
        let fixed = std::mem::take(&mut layout.painted.items);
        let fixed = (!fixed.is_empty()).then(|| Sprite::new(fixed).at((0.0, 0.0)));
        let (beats, acts): (Vec<_>, Vec<_>) = script.into_iter().unzip();
        let items_at = move |Moment { beat, progress }| {
            fixed.iter().cloned().chain(fill(&acts[beat], progress)).collect()
        };
        Self::new(layout, alt, options, Timeline::new(beats), Some(options.timing), items_at)
    }

    fn new(
        layout: Layout,
        alt: String,
        options: &Options,
        timeline: Timeline,
        timing: Option<Timing>,
        items_at: impl Fn(Moment) -> Vec<Item> + Send + Sync + 'static,
    ) -> Result<Self> {
        let Layout { canvas, title, mut warnings, notes, .. } = layout;
        if !options.bare && options.theme.text.contrast(options.paper()) < LEGIBLE_CONTRAST {
            warnings.push(
                "the theme's text is hard to read on this background; try another theme".into(),
            );
        }
        let pixels = [canvas.width, canvas.height];
        let at_dpi = options.stored_dpi().map(|dpi| pixels.map(|side| side / f64::from(dpi)));
        let Theme { panel, hairline, text, muted, accent, .. } = options.theme;
        let (words, hides_answer) = (&options.language.wording().player, options.hides_answer);
        let reel = Reel {
            canvas: PixelRect::covering(canvas.to_rect()),
            background: options.background_color(),
            matte: options.theme.background.opaque(),
            dpi: options.stored_dpi(),
            inches: options.size.and_then(|size| size.in_inches(pixels)).or(at_dpi),
            title,
            description: alt,
            language: options.language.wording().tag,
            controls: Controls { panel, hairline, text, muted, accent, words, hides_answer },
            warnings,
            timing,
            timeline,
            items_at: Box::new(items_at),
        };
        Ok(Self { frames: reel.frames(Duration::ZERO)?.into(), reel, notes })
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

    /// How many frames [`Figure::frame`] can draw: a pause counts once, and a still has one. A
    /// format may repeat or skip some; [`Report::frames`] counts those that it stores.
    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// Draws frame `index`, from 0, in memory, with straight alpha. The result is a type of the
    /// `image` crate, version 0.25.
    pub fn frame(&self, index: usize) -> Result<RgbaImage> {
        let last = self.frame_count() - 1;
        let missing = || Error::usage(format!("there is no frame {index}: the last is {last}"));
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
        Export::new(&self.reel, &self.frames, format)
    }
}
