//! The options that every picture takes.

use std::time::Duration;

use super::{Size, Theme};
use crate::color::Color;
use crate::error::{Error, Result};
use crate::limits;
use crate::scene::{Font, Timing, Weight};
use crate::wording::Language;

/// The resolution of a physical size when none is given.
const PRINT_DPI: u32 = 300;

/// What a sheet asks of a card. Lengths are in pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CardRoom {
    pub size: kurbo::Size,
    pub unit: f64,
    pub largest_scale: f64,
}

/// How a figure looks and, if it moves, its timing. Values are checked when a figure is made.
///
/// ```
/// use gridreel::{Language, Options, Theme};
///
/// let handout = Options::new().size("80mm".parse()?).theme(Theme::print()).language(Language::Portuguese);
/// handout.check()?;
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(crate) size: Option<Size>,
    pub(crate) text_scale: f64,
    dpi: Option<u32>,
    pub(crate) theme: Theme,
    background: Option<Color>,
    pub(crate) language: Language,
    pub(crate) title: Option<String>,
    pub(crate) subtitle: Option<String>,
    font: Option<Font>,
    bold_font: Option<Font>,
    pub(crate) bare: bool,
    /// Whether nothing may tell a total, or what comes after the step that is shown.
    pub(crate) hides_answer: bool,
    pub(crate) timing: Timing,
    /// Set by a sheet for its cards. The size stays that of the sheet.
    pub(crate) card: Option<CardRoom>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            size: None,
            text_scale: 1.0,
            dpi: None,
            theme: Theme::light(),
            background: None,
            language: Language::English,
            title: None,
            subtitle: None,
            font: None,
            bold_font: None,
            bare: false,
            hides_answer: false,
            timing: Timing { fps: 25, duration: None, hold: Duration::from_secs(2), plays: None },
            card: None,
        }
    }
}

impl Options {
    /// The defaults: the light theme, in English, 1200 pixels on the longer side.
    pub fn new() -> Self {
        Self::default()
    }

    /// The size of the canvas. Content is fitted and centred in it.
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Makes text larger or smaller, from 0.25 to 8 times; never under 7 pt or 10 pixels.
    pub fn text_scale(self, text_scale: f64) -> Self {
        Self { text_scale, ..self }
    }

    /// The resolution stored in the file; 300 by default when the size is physical.
    pub fn dpi(self, dpi: u32) -> Self {
        Self { dpi: Some(dpi), ..self }
    }

    /// The colours.
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Replaces the theme's background; it may be transparent.
    pub fn background(self, background: Color) -> Self {
        Self { background: Some(background), ..self }
    }

    /// The language of the labels and of the alt text.
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Replaces the heading. An empty title removes heading and subtitle, and keeps the labels.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Replaces the line under the heading. An empty subtitle removes it.
    pub fn subtitle(self, subtitle: impl Into<String>) -> Self {
        Self { subtitle: Some(subtitle.into()), ..self }
    }

    /// The font of all text. What it lacks comes from the built-in one.
    pub fn font(self, font: Font) -> Self {
        Self { font: Some(font), ..self }
    }

    /// The font of bold text; by default that of [`Options::font`].
    pub fn bold_font(self, font: Font) -> Self {
        Self { bold_font: Some(font), ..self }
    }

    /// The drawing alone: no heading, captions, counters, panel, markers or margin.
    pub fn bare(self, bare: bool) -> Self {
        Self { bare, ..self }
    }

    /// Frames a second; 25 by default.
    pub fn fps(self, fps: u32) -> Self {
        Self { timing: Timing { fps, ..self.timing }, ..self }
    }

    /// The length of an animation without its final hold. The default suits the content.
    pub fn duration(self, duration: Duration) -> Self {
        Self { timing: Timing { duration: Some(duration), ..self.timing }, ..self }
    }

    /// How much longer the last frame stays; 2 seconds by default.
    pub fn hold(self, hold: Duration) -> Self {
        Self { timing: Timing { hold, ..self.timing }, ..self }
    }

    /// How often a GIF or APNG plays; for ever by default.
    pub fn plays(self, plays: u32) -> Self {
        Self { timing: Timing { plays: Some(plays), ..self.timing }, ..self }
    }

    /// Refuses values that no figure could use, as making a figure would.
    pub fn check(&self) -> Result<()> {
        let Timing { fps, duration, hold, plays } = self.timing;
        limits::TEXT_SCALES.check(Some(self.text_scale))?;
        limits::DPIS.check(self.dpi)?;
        limits::FRAME_RATES.check(Some(fps))?;
        limits::DURATIONS.check(duration.map(|time| time.as_secs_f64()))?;
        limits::HOLDS.check(Some(hold.as_secs_f64()))?;
        limits::PLAYS.check(plays)?;
        for text in self.title.iter().chain(&self.subtitle) {
            limits::TITLE_CHARACTERS.check(text.chars().count() as u64)?;
        }
        for side in self.asked_pixels().into_iter().flatten() {
            if side < 1.0 {
                return Err(Error::usage("the size is less than one pixel"));
            }
            limits::PIXEL_SIDE.check(side as u64)?;
        }
        Ok(())
    }

    pub(crate) fn for_card(&self, card: CardRoom) -> Self {
        Self { card: Some(card), title: Some(String::new()), subtitle: None, ..self.clone() }
    }

    /// `None` is the built-in font.
    pub(crate) fn font_for(&self, weight: Weight) -> Option<&Font> {
        self.bold_font.as_ref().filter(|_| weight == Weight::Bold).or(self.font.as_ref())
    }

    pub(crate) fn is_physical(&self) -> bool {
        self.size.is_some_and(|size| size.is_physical())
    }

    pub(crate) fn stored_dpi(&self) -> Option<u32> {
        self.dpi.or(self.is_physical().then_some(PRINT_DPI))
    }

    /// How many pixels act as one when a layout is rounded, so that 600 dpi is exactly twice 300.
    pub(crate) fn snap_px(&self) -> f64 {
        let whole_multiple = |dpi: &u32| self.is_physical() && dpi.is_multiple_of(PRINT_DPI);
        self.dpi.filter(whole_multiple).map_or(1.0, |dpi| (dpi / PRINT_DPI).into())
    }

    pub(crate) fn asked_pixels(&self) -> [Option<f64>; 2] {
        if let Some(card) = self.card {
            return [card.size.width, card.size.height].map(Some);
        }
        self.size.map_or([None; 2], |size| size.in_pixels(self.stored_dpi().unwrap_or(PRINT_DPI)))
    }

    pub(crate) fn background_color(&self) -> Color {
        self.background.unwrap_or(self.theme.background)
    }

    /// The opaque colour that the background is taken to have when colours are mixed with it.
    pub(crate) fn paper(&self) -> Color {
        self.background_color().laid_on(self.theme.background.opaque())
    }
}
