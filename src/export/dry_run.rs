//! What a dry run can tell about an output without writing it.

use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use super::file::{cannot_write, replaceable};
use super::format::Format;
use crate::error::Result;

static HAS_FFMPEG: LazyLock<bool> =
    LazyLock::new(|| Command::new("ffmpeg").arg("-version").output().is_ok());

/// Fails if no file can be put at `path`, or if `format` needs a program that is missing.
pub(crate) fn check_writable(path: &Path, format: Option<Format>) -> Result<()> {
    let mut checked = check_path(path);
    if checked.is_ok() && format.is_some_and(Format::is_video) && !*HAS_FFMPEG {
        checked = Err(io::Error::other("video needs ffmpeg, which is not on the PATH"));
    }
    checked.map_err(|cause| cannot_write(path, &cause))
}

fn check_path(path: &Path) -> io::Result<()> {
    // A device or a pipe is written in place, whatever its folder allows.
    let is_device = path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir());
    if !is_device && !path.is_symlink() {
        check_folder(path)?;
    }
    if path.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    replaceable(path)?.map_or(Ok(()), |(target, _)| check_folder(&target))
}

/// Checks the nearest thing above `path` that exists.
fn check_folder(path: &Path) -> io::Result<()> {
    let mut above = path.ancestors().skip(1);
    let folder = above.find(|folder| folder.symlink_metadata().is_ok()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(io::Error::other(format!("{} is not a folder", folder.display())));
    }
    #[cfg(unix)]
    nix::unistd::access(folder, nix::unistd::AccessFlags::W_OK | nix::unistd::AccessFlags::X_OK)
        .map_err(|_| io::Error::other(format!("no file can be made in {}", folder.display())))?;
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;
    use crate::error::ErrorKind;
    use crate::export::file::follow_links;

    #[test]
    fn each_obstacle_is_named_and_nothing_is_written() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        fs::write(at("locked"), "").unwrap();
        fs::set_permissions(at("locked"), fs::Permissions::from_mode(0o444)).unwrap();
        for (link, target) in [("to-locked", "locked"), ("loop", "loop"), ("ahead", "new/a.png")] {
            symlink(target, at(link)).unwrap();
        }
        for (name, cause) in [
            ("", "it is a folder"),
            ("locked", "the file is read-only"),
            ("to-locked", "the file is read-only"),
            ("locked/a.png", "locked is not a folder"),
            ("loop", "too many levels of symbolic links"),
        ] {
            let error = check_writable(&at(name), None).unwrap_err();
            assert!(error.kind() == ErrorKind::Io && error.message().ends_with(cause), "{error}");
        }
        for path in [at("new/a.png"), at("ahead"), "/dev/null".into()] {
            assert_eq!(check_writable(&path, Some(Format::Png)), Ok(()));
        }
        assert_eq!(follow_links(&at("ahead")).unwrap().0, at("new/a.png"));
        assert!(!at("new").exists());
    }
}
