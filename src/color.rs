//! Colours.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};

/// An sRGB colour with straight alpha. It parses from any CSS colour.
///
/// ```
/// use gridreel::Color;
///
/// assert_eq!("teal".parse::<Color>()?, Color::rgb(0, 128, 128));
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color([u8; 4]);

impl Color {
    /// No colour at all.
    pub const TRANSPARENT: Self = Self([0; 4]);

    /// An opaque colour.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue, u8::MAX])
    }

    /// A colour whose `alpha` goes from 0, transparent, to 255, opaque.
    pub const fn rgba(red: u8, green: u8, blue: u8, alpha: u8) -> Self {
        Self([red, green, blue, alpha])
    }

    /// Red, green, blue and alpha.
    pub const fn to_rgba(self) -> [u8; 4] {
        self.0
    }

    pub(crate) const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self::rgb(red, green, blue)
    }

    pub(crate) fn alpha(self) -> u8 {
        self.0[3]
    }

    pub(crate) fn is_opaque(self) -> bool {
        self.alpha() == u8::MAX
    }

    pub(crate) fn is_grey(self) -> bool {
        self.0[0] == self.0[1] && self.0[1] == self.0[2]
    }

    pub(crate) fn opaque(self) -> Self {
        Self::rgb(self.0[0], self.0[1], self.0[2])
    }

    pub(crate) fn faded(mut self, opacity: f64) -> Self {
        self.0[3] = (f64::from(self.0[3]) * opacity).round() as u8;
        self
    }

    /// The colour `share` of the way to `other`, channel by channel, as compositing would mix.
    pub(crate) fn mix(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f64::from(self.0[channel]), f64::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }

    /// What shows when this colour lies on the opaque `paper`.
    pub(crate) fn laid_on(self, paper: Self) -> Self {
        paper.mix(self.opaque(), f64::from(self.alpha()) / 255.0)
    }

    /// The WCAG contrast ratio, from 1 to 21.
    pub(crate) fn contrast(self, other: Self) -> f32 {
        let luminance = |Self([r, g, b, a])| {
            let [red, green, blue, _] =
                csscolorparser::Color::from_rgba8(r, g, b, a).to_linear_rgba();
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        let ratio = luminance(self) / luminance(other);
        ratio.max(1.0 / ratio)
    }

    /// The colour `share` of the way to `other` in OKLab, where equal steps look equal.
    pub(crate) fn mix_perceptually(self, other: Self, share: f64) -> Self {
        let css = |Self([r, g, b, a])| csscolorparser::Color::from_rgba8(r, g, b, a);
        Self(css(self).interpolate_oklab(&css(other), share as f32).clamp().to_rgba8())
    }

    /// The largest difference in one channel.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.0.into_iter().zip(other.0).map(|(a, b)| a.abs_diff(b)).max().unwrap_or(0)
    }
}

impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match csscolorparser::parse(text.trim()) {
            Ok(color) => Ok(Self(color.clamp().to_rgba8())),
            Err(_) => Err(Error::usage(format!("{text:?} is not a colour"))
                .with_hint("write a CSS colour such as navy, #0B65B1 or rgb(11, 101, 177)")),
        }
    }
}

/// `#rrggbb`, or `#rrggbbaa` when the colour is not opaque.
impl fmt::Display for Color {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let channels = if self.is_opaque() { &self.0[..3] } else { &self.0[..] };
        out.write_str("#")?;
        channels.iter().try_for_each(|channel| write!(out, "{channel:02x}"))
    }
}
