//! The options of every picture, from arguments to the library's own.

use std::path::{Path, PathBuf};

use gridreel::{Format, Options, Theme};

use super::{Destination, with};
use crate::cli::args::CommonArgs;
use crate::cli::failure::{Failure, Fallible, forbid};
use crate::cli::source::Source;
use crate::cli::tidy::tidied;

/// Refuses options that contradict each other or the format.
pub(super) fn check(args: &CommonArgs, destination: &Destination) -> Fallible<()> {
    let format = destination.picture();
    let has_title = args.title.as_ref().is_some_and(|title| !title.is_empty());
    forbid(
        args.bare && has_title,
        &["title", "bare"],
        "--bare draws no heading, so --title cannot apply",
    )?;
    forbid(
        args.bare && args.text_scale.is_some(),
        &["text-scale", "bare"],
        "--bare draws no text, so --text-scale cannot apply",
    )?;
    let loops = matches!(format, Some(Format::Gif | Format::Apng));
    forbid(args.plays.is_some() && !loops, &["plays"], "--plays applies only to gif and apng")?;
    let is_clear = args.background.is_some_and(|color| color.to_rgba()[3] < u8::MAX);
    let message = "jpg and mp4 have no transparency, so --background must be opaque; png, apng and webm keep it";
    forbid(
        is_clear && matches!(format, Some(Format::Jpeg | Format::Mp4)),
        &["background"],
        message,
    )?;
    let stores_dpi =
        !matches!(format, Some(Format::Gif | Format::WebP | Format::Mp4 | Format::WebM));
    let is_physical = args.size.is_some_and(|size| size.is_physical());
    let message =
        "this format stores no resolution, so --dpi applies only with a --size that has a unit";
    forbid(args.dpi.is_some() && !stores_dpi && !is_physical, &["dpi"], message)
}

/// A theme file is added to `reads`.
pub(super) fn options(
    args: &CommonArgs,
    folder: &Path,
    reads: &mut Vec<PathBuf>,
) -> Fallible<Options> {
    let theme = args.theme.as_deref().map(|name| theme(name, folder, reads)).transpose()?;
    let mut options = Options::new().bare(args.bare);
    options = with(options, args.size, Options::size);
    options = with(options, args.text_scale, Options::text_scale);
    options = with(options, args.dpi, Options::dpi);
    options = with(options, theme, Options::theme);
    options = with(options, args.background, Options::background);
    options = with(options, args.lang, Options::language);
    options = with(options, args.title.clone(), Options::title);
    options = with(options, args.fps, Options::fps);
    options = with(options, args.duration, Options::duration);
    options = with(options, args.hold, Options::hold);
    options = with(options, args.plays, Options::plays);
    options.check().map_err(Failure::from_options)?;
    Ok(options)
}

fn theme(name: &Path, folder: &Path, reads: &mut Vec<PathBuf>) -> Fallible<Theme> {
    let (named, path) = (name.to_string_lossy().parse::<Theme>(), folder.join(name));
    if named.is_ok() || (name.extension().is_none() && !path.exists()) {
        return named.map_err(|error| {
            Failure::from(error).with_hint("give light, dark, print or a FILE.toml")
        });
    }
    reads.push(path.clone());
    Source::File(path).parse("a theme", |text| Theme::from_toml(&tidied(text)))
}
