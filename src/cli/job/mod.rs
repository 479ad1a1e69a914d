//! A job: a subject, its options and a destination, checked once for flags and manifests alike.

mod destination;
mod picture;
mod template;
mod work;

use std::path::{Path, PathBuf};

use clap::Arg;
use gridreel::Options;

pub(super) use destination::Destination;
pub(super) use template::Template;
pub(super) use work::{Input, SokobanWork, Work};

use super::args::{ANIMATION, PICTURE, Subject, key};
use super::failure::{Failure, Fallible};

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
    pub fn new(subject: Subject, given: &[&Arg], folder: &Path) -> Fallible<Self> {
        let common = subject.common();
        let destination = Destination::new(common, folder)?;
        check_applicable(given, &destination)?;
        picture::check(common, &destination)?;
        let mut reads = Vec::new();
        let options = picture::options(common, folder, &mut reads)?;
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
fn check_applicable(given: &[&Arg], destination: &Destination) -> Fallible<()> {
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

/// `set(target, value)` if there is a value.
fn with<T, V>(target: T, value: Option<V>, set: impl FnOnce(T, V) -> T) -> T {
    match value {
        Some(value) => set(target, value),
        None => target,
    }
}
