//! What a dry run can tell about an output without writing it.

use std::path::{Path, PathBuf};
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
    } else if path.metadata().is_ok_and(|found| found.is_file() && found.permissions().readonly()) {
        "the file is read-only".to_owned()
    } else if let Some(folder) = closed_folder(path) {
        format!("no file can be made in {}", folder.display())
    } else if format.is_some_and(Format::is_video) && !*HAS_FFMPEG {
        "video needs ffmpeg, which is not on the PATH".to_owned()
    } else {
        return Ok(());
    };
    Err(Failure::input(format!("cannot write {}: {fault}", path.display())))
}

/// The nearest folder above `path` that exists, if this user may not write in it.
#[cfg(unix)]
fn closed_folder(path: &Path) -> Option<PathBuf> {
    use rustix::fs::{Access, access};
    // Links, devices and pipes are written elsewhere, or in place.
    if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
        return None;
    }
    let path = std::path::absolute(path).ok()?;
    let folder = path.ancestors().skip(1).find(|folder| folder.is_dir())?;
    access(folder, Access::WRITE_OK | Access::EXEC_OK).is_err().then(|| folder.to_owned())
}

#[cfg(not(unix))]
fn closed_folder(_: &Path) -> Option<PathBuf> {
    None
}
