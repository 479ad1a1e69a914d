//! What a job writes, and where.

use std::io::{self, IsTerminal};
use std::path::Path;

use gridreel::Format;

use super::Template;
use crate::cli::args::CommonArgs;
use crate::cli::failure::{Failure, Fallible, forbid};
use crate::cli::values::{KINDS, Kind};

const STDOUT_NAMES: [&str; 4] = ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"];

pub(in crate::cli) struct Destination {
    pub kind: Kind,
    /// `None` is standard output.
    pub path: Option<Template>,
    pub is_animation: bool,
}

impl Destination {
    pub(super) fn new(args: &CommonArgs, folder: &Path) -> Fallible<Self> {
        let file = args
            .output
            .as_deref()
            .filter(|path| !STDOUT_NAMES.iter().any(|name| *path == Path::new(name)));
        let extension = file.and_then(|path| path.extension()?.to_str()?.parse::<Kind>().ok());
        let kind = match (extension, args.format, file) {
            (Some(own), Some(asked), Some(path)) if own != asked => {
                return Err(Failure::conflict(
                    &["format"],
                    format!("--format contradicts the extension of {}", path.display()),
                ));
            }
            (None, None, Some(path)) => {
                let message =
                    format!("{} has no known extension, and there is no --format", path.display());
                return Err(Failure::usage(message).with_hint(KINDS));
            }
            _ => extension.or(args.format).unwrap_or(Kind::Text),
        };
        let path = file.map(|path| Template::new(path, folder)).transpose()?;
        let format = kind.picture();
        let has_frames = path.as_ref().is_some_and(Template::has_frame);
        if has_frames && format.is_none_or(Format::is_animated) {
            return Err(Failure::usage("{frame} needs a still format: png, svg, pdf, webp or jpg"));
        }
        let message =
            "--animate makes one PDF with a page a frame, so it needs a pdf output without {frame}";
        forbid(args.animate && (format != Some(Format::Pdf) || has_frames), &["animate"], message)?;
        let claims_stdout = path.is_none() && (args.output.is_some() || args.format.is_some());
        forbid(
            args.process.json && claims_stdout,
            &["json", "format"],
            "--json and the output both need standard output; give -o a file",
        )?;
        let is_animation = has_frames || args.animate || format.is_some_and(Format::is_animated);
        Ok(Self { kind, path, is_animation })
    }

    pub fn is_stdout(&self) -> bool {
        self.path.is_none()
    }

    pub fn picture(&self) -> Option<Format> {
        self.kind.picture()
    }

    pub fn check_terminal(&self) -> Fallible<()> {
        let is_binary = self.picture().is_some_and(|format| format != Format::Svg);
        let is_terminal = match self.path.as_ref().map(Template::fixed) {
            None => io::stdout().is_terminal(),
            Some(path) => path.is_some_and(|path| is_terminal_device(&path)),
        };
        if is_binary && is_terminal {
            return Err(Failure::usage("binary data is not written to a terminal")
                .with_hint("redirect it, or give -o a file"));
        }
        Ok(())
    }
}

#[cfg(unix)]
fn is_terminal_device(path: &Path) -> bool {
    use std::os::unix::fs::FileTypeExt;
    // Only devices are opened: opening a pipe would disturb its reader.
    let is_device = path.starts_with("/dev")
        && path.metadata().is_ok_and(|found| found.file_type().is_char_device());
    is_device
        && std::fs::File::options().write(true).open(path).is_ok_and(|device| device.is_terminal())
}

#[cfg(not(unix))]
fn is_terminal_device(_: &Path) -> bool {
    false
}
