//! Writing a file so that a failure loses nothing.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use super::access;
use super::leftovers::{Leftover, Listed, listed};
use crate::error::{Error, Result, refuse};

/// As many links as Linux follows before it reports a loop.
const MOST_LINKS: usize = 40;

type Destination = (PathBuf, Option<Metadata>);

/// A file that appears only when it is complete.
///
/// Bytes go to a temporary file beside the target, and [`OutputFile::finish`] renames it. Dropping
/// it unfinished leaves any earlier file as it was. Missing folders are created, symbolic links are
/// followed, and devices and pipes are written in place. A file that the user may not write is
/// refused. One that is replaced keeps its owner, group and permissions as far as the system allows,
/// and nobody gains access to it.
///
/// ```
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("curve.csv");
/// let mut file = gridreel::OutputFile::create(&path)?;
/// gridreel::curve::Curve::square(2)?.write_csv(&mut file)?;
/// assert!(!path.exists());
/// file.finish()?;
/// assert!(path.exists());
/// # Ok::<(), gridreel::Error>(())
/// ```
#[derive(Debug)]
pub struct OutputFile {
    file: BufWriter<File>,
    /// `None` for a device or a pipe.
    pending: Option<Pending>,
    name: PathBuf,
}

/// A temporary file, and the path that it will take.
#[derive(Debug)]
struct Pending {
    temporary: TempPath,
    target: PathBuf,
    replaces: bool,
    _listed: Listed,
}

impl OutputFile {
    /// Starts writing the file at `path`.
    pub fn create(path: impl AsRef<Path>) -> Result<Self> {
        refuse(cfg!(all(target_family = "wasm", target_os = "unknown")), "a browser has no files")?;
        let name = path.as_ref();
        Self::open(name).map_err(|cause| cannot_write(name, &cause))
    }

    fn open(name: &Path) -> io::Result<Self> {
        let (file, pending) = match replaceable(name)? {
            Some((target, earlier)) => {
                let leftover = |file: &NamedTempFile| Leftover::File(file.path().to_owned());
                let (file, _listed) =
                    listed(|| temporary_beside(&target, earlier.is_some()), leftover)?;
                let (file, temporary) = file.into_parts();
                if let Some(earlier) = &earlier {
                    access::inherit(&file, &target, earlier);
                }
                (file, Some(Pending { temporary, target, replaces: earlier.is_some(), _listed }))
            }
            // Appending keeps what a shell has already sent to a redirected /dev/stdout.
            None => (File::options().append(true).open(name)?, None),
        };
        Ok(Self { file: BufWriter::new(file), pending, name: name.to_owned() })
    }

    /// Puts the file in its place.
    pub fn finish(self) -> Result<()> {
        let Self { file, pending, name } = self;
        let finish = || {
            let file = file.into_inner()?;
            // A full quota or a network drive may report a failed write only now. Waiting for the
            // disk is slow, so it is kept for where there is a file to lose.
            if pending.as_ref().is_some_and(|pending| pending.replaces) {
                sync(&file)?;
            }
            close(file)?;
            pending.map_or(Ok(()), |pending| Ok(pending.temporary.persist(pending.target)?))
        };
        finish().map_err(|cause| cannot_write(&name, &cause))
    }
}

fn sync(file: &File) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};
    match file.sync_data() {
        // Some file systems cannot be asked.
        Err(cause) if matches!(cause.kind(), InvalidInput | Unsupported) => Ok(()),
        synced => synced,
    }
}

/// Dropping a file would lose the error.
fn close(file: File) -> io::Result<()> {
    #[cfg(unix)]
    nix::unistd::close(file)?;
    #[cfg(not(unix))]
    drop(file);
    Ok(())
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

pub(crate) fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    Error::io(format_args!("cannot write {}", path.display()), cause)
}

/// The end of any chain of symbolic links from `path`, and what is there, if anything yet.
pub(crate) fn follow_links(path: &Path) -> io::Result<Destination> {
    follow_links_until(path, |_| false)
}

fn follow_links_until(path: &Path, stop: impl Fn(&Path) -> bool) -> io::Result<Destination> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::symlink_metadata(&path) {
            _ if stop(&path) => return Ok((path, None)),
            Ok(found) if found.is_symlink() => path = path.with_file_name(fs::read_link(&path)?),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok((path, None)),
            found => return Ok((path, Some(found?))),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// The ordinary file that `path` leads to and what is there now, or `None` for a device or a pipe.
pub(super) fn replaceable(path: &Path) -> io::Result<Option<Destination>> {
    // Windows tells nothing about its null device.
    if cfg!(windows) && path.as_os_str().eq_ignore_ascii_case("nul") {
        return Ok(None);
    }
    // Renaming over the file behind an open descriptor would detach it from the descriptor.
    let is_descriptor = |path: &Path| path.starts_with("/dev/fd") || path.starts_with("/proc");
    match follow_links_until(path, is_descriptor)? {
        (target, _) if is_descriptor(&target) => Ok(None),
        (_, Some(found)) if !found.is_file() => Ok(None),
        (_, Some(found)) if found.permissions().readonly() => {
            Err(io::Error::other("the file is read-only"))
        }
        (target, Some(found)) => access::check(&target).map(|()| Some((target, Some(found)))),
        destination => Ok(Some(destination)),
    }
}

fn temporary_beside(target: &Path, is_private: bool) -> io::Result<NamedTempFile> {
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    let create = || {
        let open = |path: &Path| access::create(path, is_private);
        tempfile::Builder::new().prefix(".gridreel-").make_in(folder, open)
    };
    match create() {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            fs::create_dir_all(folder)?;
            create()
        }
        created => created,
    }
}
