//! Where a path leads.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// The end of any chain of symbolic links from `path`, and what is there, if anything yet.
pub(super) fn followed(path: &Path) -> io::Result<(PathBuf, Option<Metadata>)> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::symlink_metadata(&path) {
            Ok(found) if found.is_symlink() => path = path.with_file_name(fs::read_link(&path)?),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok((path, None)),
            found => return Ok((path, Some(found?))),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}
