//! The file formats.

use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use crate::error::{Error, Result};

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
    /// A vector still, or an animation with one page a frame.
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
}

/// Every extension. A format's usual one comes first.
const EXTENSIONS: [(&str, Format); 10] = [
    ("png", Format::Png),
    ("svg", Format::Svg),
    ("pdf", Format::Pdf),
    ("webp", Format::WebP),
    ("jpg", Format::Jpeg),
    ("jpeg", Format::Jpeg),
    ("gif", Format::Gif),
    ("apng", Format::Apng),
    ("mp4", Format::Mp4),
    ("webm", Format::WebM),
];

impl Format {
    /// The format that the extension of `path` names.
    pub fn from_path(path: impl AsRef<Path>) -> Option<Self> {
        path.as_ref().extension()?.to_str()?.parse().ok()
    }

    /// Whether the format is one that plays by itself: GIF, APNG or video.
    pub fn is_animated(self) -> bool {
        matches!(self, Self::Gif | Self::Apng | Self::Mp4 | Self::WebM)
    }

    pub(super) fn is_vector(self) -> bool {
        matches!(self, Self::Svg | Self::Pdf)
    }

    /// Whether the format is a video, such as MP4 or WebM.
    pub fn is_video(self) -> bool {
        matches!(self, Self::Mp4 | Self::WebM)
    }

    /// Whether each frame has a length of its own, so that a pause is stored once.
    pub(super) fn stores_pauses(self) -> bool {
        matches!(self, Self::Gif | Self::Apng)
    }

    /// Browsers play a frame of 10 ms or less as 100 ms. GIF counts in steps of 10 ms, and APNG
    /// here in steps of 1 ms.
    pub(super) fn highest_fps(self) -> Option<u32> {
        match self {
            Self::Gif => Some(50),
            Self::Apng => Some(90),
            _ => None,
        }
    }

    pub(super) fn shortest_frame(self) -> Duration {
        self.highest_fps().map_or(Duration::ZERO, |fps| Duration::from_secs(1) / fps)
    }

    pub(crate) fn extension_hint() -> String {
        format!("the picture formats are {}", EXTENSIONS.map(|(name, _)| name).join(", "))
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let found = EXTENSIONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, format)| *format).ok_or_else(|| {
            Error::usage(format!("{name:?} is not a format")).with_hint(Self::extension_hint())
        })
    }
}

/// The usual extension.
impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = EXTENSIONS.iter().find(|(_, format)| format == self);
        out.write_str(found.map_or("", |(name, _)| name))
    }
}
