//! What a dry run can tell about an output without writing it.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use gridreel::Format;

use crate::cli::failure::{Failure, Fallible};

static HAS_FFMPEG: LazyLock<bool> =
    LazyLock::new(|| Command::new("ffmpeg").arg("-version").output().is_ok());

pub(super) fn check(path: Option<&Path>, format: Option<Format>) -> Fallible<()> {
    let Some(path) = path else { return Ok(()) };
    let fault = if path.is_dir() {
        "it is a folder".to_owned()
    } else if let Some(file) = path.ancestors().skip(1).find(|folder| folder.is_file()) {
        format!("{} is not a folder", file.display())
    } else if format.is_some_and(Format::is_video) && !*HAS_FFMPEG {
        "video needs ffmpeg, which is not on the PATH".to_owned()
    } else {
        return Ok(());
    };
    Err(Failure::input(format!("cannot write {}: {fault}", path.display())))
}
