//! The file formats, and one table of what each can do.

use std::path::Path;
use std::str::FromStr;
use std::{fmt, io};

use super::encoder_input::EncoderInput;
use super::{gif, html, png, vector, video, webp_jpeg};
use crate::error::{Error, Result};
use crate::limits::{self, Limit};
use crate::scene::Reel;

/// A picture or video format. It parses from its file extension, in any letter case.
///
/// ```
/// use gridreel::Format;
///
/// assert_eq!(Format::from_path("aula.v2.JPEG"), Some(Format::Jpeg));
/// assert!("webm".parse::<Format>()?.is_video());
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A still, streamed so that it can be very large.
    Png,
    /// A vector still, with text as outlines.
    Svg,
    /// A vector still with real text, or an animation with one page a frame.
    Pdf,
    /// A lossless still.
    WebP,
    /// A lossy still without transparency.
    Jpeg,
    /// An animation in up to 255 colours.
    Gif,
    /// An animation in full colour, with alpha.
    Apng,
    /// H.264 video, made by the `ffmpeg` on the `PATH`.
    Mp4,
    /// VP9 video, made by the `ffmpeg` on the `PATH`.
    WebM,
    /// A web page that plays the animation as vectors, and can pause and step through it.
    Html,
}

pub(crate) struct Capabilities {
    format: Format,
    /// The usual one comes first.
    extensions: &'static [&'static str],
    pub(super) encode: fn(EncoderInput) -> io::Result<()>,
    pub has_alpha: bool,
    /// Whether a pixel is either opaque or clear.
    pub(super) has_one_bit_alpha: bool,
    pub stores_dpi: bool,
    pub has_pages: bool,
    /// Whether it is an animated image, with a count of plays and a length for each frame.
    pub loops: bool,
    is_video: bool,
    pub(super) is_vector: bool,
    pub is_text: bool,
    pub(super) highest_fps: Option<u32>,
    pub(super) pixel_limits: &'static [Limit],
    pub(super) side_limit: Option<Limit>,
    /// The most bytes that the encoder holds, given those of one RGBA picture.
    pub(super) memory: fn(u64) -> u64,
    /// What only this format has to say of a figure.
    pub(super) warning: fn(&Reel) -> Option<String>,
}

/// The first row, from which the others take what they do not state.
const PNG: Capabilities = Capabilities {
    format: Format::Png,
    extensions: &["png"],
    encode: png::write_still,
    has_alpha: true,
    has_one_bit_alpha: false,
    stores_dpi: true,
    has_pages: false,
    loops: false,
    is_video: false,
    is_vector: false,
    is_text: false,
    highest_fps: None,
    pixel_limits: &[limits::PIXELS],
    side_limit: None,
    memory: |picture| picture.min(png::PEAK_BYTES),
    warning: |_| None,
};
const VECTOR: Capabilities =
    Capabilities { is_vector: true, memory: |picture| picture.min(vector::PEAK_BYTES), ..PNG };
/// For encoders that hold the whole picture, and about three working copies.
const HELD: Capabilities =
    Capabilities { pixel_limits: &[limits::HELD_PIXELS], memory: |picture| 4 * picture, ..PNG };
const VIDEO: Capabilities = Capabilities {
    is_video: true,
    stores_dpi: false,
    side_limit: Some(limits::VIDEO_SIDE),
    ..HELD
};

/// In the order of the variants of [`Format`].
static FORMATS: &[Capabilities] = &[
    PNG,
    Capabilities {
        format: Format::Svg,
        extensions: &["svg"],
        encode: vector::write_svg,
        is_text: true,
        ..VECTOR
    },
    Capabilities {
        format: Format::Pdf,
        extensions: &["pdf"],
        encode: vector::write_pdf,
        has_pages: true,
        ..VECTOR
    },
    Capabilities {
        format: Format::WebP,
        extensions: &["webp"],
        encode: webp_jpeg::write_webp,
        stores_dpi: false,
        side_limit: Some(limits::WEBP_SIDE),
        memory: |picture| 3 * picture,
        ..HELD
    },
    Capabilities {
        format: Format::Jpeg,
        extensions: &["jpg", "jpeg"],
        encode: webp_jpeg::write_jpeg,
        has_alpha: false,
        side_limit: Some(limits::JPEG_SIDE),
        memory: |picture| picture,
        ..HELD
    },
    Capabilities {
        format: Format::Gif,
        extensions: &["gif"],
        encode: gif::write,
        has_one_bit_alpha: true,
        stores_dpi: false,
        loops: true,
        highest_fps: Some(gif::HIGHEST_FPS),
        memory: |picture| picture,
        ..HELD
    },
    Capabilities {
        format: Format::Apng,
        extensions: &["apng"],
        encode: png::write_animation,
        loops: true,
        highest_fps: Some(png::HIGHEST_FPS),
        pixel_limits: &[limits::HELD_PIXELS, limits::APNG_PIXELS],
        ..HELD
    },
    Capabilities {
        format: Format::Mp4,
        extensions: &["mp4"],
        encode: video::write_mp4,
        warning: video::mp4_warning,
        has_alpha: false,
        ..VIDEO
    },
    Capabilities {
        format: Format::WebM,
        extensions: &["webm"],
        encode: video::write_webm,
        ..VIDEO
    },
    Capabilities {
        format: Format::Html,
        extensions: &["html"],
        encode: html::write,
        stores_dpi: false,
        loops: true,
        is_text: true,
        ..VECTOR
    },
];

impl Format {
    /// The format that the extension of `path` names.
    pub fn from_path(path: impl AsRef<Path>) -> Option<Self> {
        path.as_ref().extension()?.to_str()?.parse().ok()
    }

    /// Whether the format is one that plays by itself: GIF, APNG, video or HTML.
    pub fn is_animated(self) -> bool {
        self.capabilities().loops || self.is_video()
    }

    /// Whether the format is a video, such as MP4 or WebM.
    pub fn is_video(self) -> bool {
        self.capabilities().is_video
    }

    pub(crate) fn capabilities(self) -> &'static Capabilities {
        &FORMATS[self as usize]
    }

    /// The usual extensions of the formats that pass `test`, as "png, svg, pdf".
    pub(crate) fn listed(test: impl Fn(Self) -> bool) -> String {
        let passing = FORMATS.iter().filter(|row| test(row.format));
        passing.map(|row| row.extensions[0]).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn extension_hint() -> String {
        let all: Vec<_> = FORMATS.iter().flat_map(|row| row.extensions).copied().collect();
        format!("the picture formats are {}", all.join(", "))
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let is_named = |known: &&str| known.eq_ignore_ascii_case(name);
        FORMATS
            .iter()
            .find(|row| row.extensions.iter().any(is_named))
            .map(|row| row.format)
            .ok_or_else(|| {
                Error::usage(format!("{name:?} is not a format")).with_hint(Self::extension_hint())
            })
    }
}

/// The usual extension.
impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.capabilities().extensions[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_format_finds_its_own_row() {
        for row in FORMATS {
            assert_eq!(row.format.capabilities().format, row.format);
            assert!(row.extensions.iter().all(|name| name.parse() == Ok(row.format)));
        }
    }

    #[test]
    fn formats_are_listed_by_what_they_can_do() {
        assert_eq!(Format::listed(|format| !format.capabilities().has_alpha), "jpg, mp4");
        let without_dpi = Format::listed(|format| !format.capabilities().stores_dpi);
        assert_eq!(without_dpi, "webp, gif, mp4, webm, html");
        assert_eq!(Format::listed(|format| format.capabilities().loops), "gif, apng, html");
        assert_eq!(Format::listed(|format| format.capabilities().has_pages), "pdf");
        assert_eq!(Format::listed(|format| format.capabilities().is_text), "svg, html");
    }
}
