//! A job: a subject, its options and a destination, checked once for flags and manifests alike.

mod destination;
mod template;
mod work;

use std::path::{Path, PathBuf};

use clap::Arg;
use gridreel::{Format, Options, Theme};

pub(super) use destination::{Destination, Kind};
pub(super) use template::Template;
pub(super) use work::{Input, SokobanWork, Work};

use super::args::{ANIMATION, CommonArgs, PICTURE, Subject, key};
use super::failure::{Failure, Outcome, forbid};
use super::source::Source;
use super::tidy::tidied;

pub(super) struct Job {
    pub work: Work,
    pub options: Options,
    pub destination: Destination,
    /// Every file that the job reads.
    pub reads: Vec<PathBuf>,
    pub is_json: bool,
    pub is_quiet: bool,
}

impl Job {
    /// `given` holds the arguments that the user set. Relative paths start at `folder`.
    pub fn new(subject: Subject, given: &[&Arg], folder: &Path) -> Outcome<Self> {
        let common = subject.common();
        let destination = Destination::new(common, folder)?;
        check_applicable(given, &destination)?;
        check_picture(common, &destination)?;
        let mut reads = Vec::new();
        let options = options(common, folder, &mut reads)?;
        let (is_json, is_quiet) = (common.process.json, common.process.quiet);
        let work = Work::new(subject, &destination, folder, &mut reads)?;
        Ok(Self { work, options, destination, reads, is_json, is_quiet })
    }

    /// Whether the answer goes to standard output as text.
    pub fn prints_answer(&self) -> bool {
        let is_the_output = self.destination.is_stdout() && self.destination.picture().is_none();
        let accompanies_file = !self.destination.is_stdout()
            && !self.is_quiet
            && !matches!(self.work, Work::Peano { .. });
        !self.is_json && (is_the_output || accompanies_file)
    }
}

/// Refuses options for a picture, or an animation, when none is written.
fn check_applicable(given: &[&Arg], destination: &Destination) -> Outcome<()> {
    for arg in given {
        let (needs, hint) = match arg.get_help_heading() {
            Some(ANIMATION) if !destination.is_animation => (
                "an animation",
                "write a gif, apng, mp4 or webm, a PATH with {frame}, or a pdf with --animate",
            ),
            Some(PICTURE) if destination.picture().is_none() => {
                ("a picture", "add an output such as -o figure.png")
            }
            _ => continue,
        };
        let message = format!("--{} applies to {needs}, and none is written", key(arg));
        return Err(Failure::conflict(&[key(arg)], message).with_hint(hint));
    }
    Ok(())
}

fn check_picture(args: &CommonArgs, destination: &Destination) -> Outcome<()> {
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

/// `set(target, value)` if there is a value.
fn with<T, V>(target: T, value: Option<V>, set: impl FnOnce(T, V) -> T) -> T {
    match value {
        Some(value) => set(target, value),
        None => target,
    }
}

fn options(args: &CommonArgs, folder: &Path, reads: &mut Vec<PathBuf>) -> Outcome<Options> {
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

fn theme(name: &Path, folder: &Path, reads: &mut Vec<PathBuf>) -> Outcome<Theme> {
    let (named, path) = (name.to_string_lossy().parse::<Theme>(), folder.join(name));
    if named.is_ok() || (name.extension().is_none() && !path.exists()) {
        return named.map_err(|error| {
            Failure::from(error).with_hint("give light, dark, print or a FILE.toml")
        });
    }
    reads.push(path.clone());
    Source::File(path).parse("a theme", |text| Theme::from_toml(&tidied(text)))
}
