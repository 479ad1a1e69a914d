//! What a dry run can tell about an output without writing it.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use gridreel::Format;

use super::links::followed;
use crate::cli::failure::{Failure, Fallible};

static HAS_FFMPEG: LazyLock<bool> =
    LazyLock::new(|| Command::new("ffmpeg").arg("-version").output().is_ok());

pub(super) fn check(path: Option<&Path>, format: Option<Format>) -> Fallible<()> {
    let Some(path) = path else { return Ok(()) };
    let lacks_ffmpeg = format.is_some_and(Format::is_video) && !*HAS_FFMPEG;
    let fault = obstacle(path)
        .or_else(|| lacks_ffmpeg.then(|| "video needs ffmpeg, which is not on the PATH".into()));
    fault.map_or(Ok(()), |fault| {
        Err(Failure::input(format!("cannot write {}: {fault}", path.display())))
    })
}

/// Why no file can be put at `path`, if so.
fn obstacle(path: &Path) -> Option<String> {
    // A device or a pipe is written in place.
    if path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        return None;
    }
    let is_link = path.is_symlink();
    if !is_link && let Some(fault) = folder_obstacle(path) {
        return Some(fault);
    }
    match followed(path) {
        Err(cause) => Some(cause.to_string()),
        Ok((_, Some(found))) if found.is_dir() => Some("it is a folder".into()),
        Ok((_, Some(found))) if found.permissions().readonly() => {
            Some("the file is read-only".into())
        }
        Ok((target, _)) if is_link => folder_obstacle(&target),
        Ok(_) => None,
    }
}

/// What is wrong with the nearest thing above `path` that exists.
fn folder_obstacle(path: &Path) -> Option<String> {
    let mut above = path.ancestors().skip(1);
    let folder = above.find(|folder| folder.symlink_metadata().is_ok()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Some(format!("{} is not a folder", folder.display()));
    }
    (!may_write_in(folder)).then(|| format!("no file can be made in {}", folder.display()))
}

#[cfg(unix)]
fn may_write_in(folder: &Path) -> bool {
    use rustix::fs::{Access, access};
    access(folder, Access::WRITE_OK | Access::EXEC_OK).is_ok()
}

#[cfg(not(unix))]
fn may_write_in(_: &Path) -> bool {
    true
}
