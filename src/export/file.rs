//! Writing a file so that a failure loses nothing.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::error::{Error, Result};

/// As many links as Linux follows before it reports a loop.
const MOST_LINKS: usize = 40;

/// A file that appears only when it is complete.
///
/// Bytes go to a temporary file beside the target, and [`OutputFile::finish`] renames it. Dropping
/// it unfinished leaves any earlier file as it was. Missing folders are created, symbolic links are
/// followed, and devices and pipes are written in place.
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
    /// The temporary file and the path that it will take.
    pending: Option<(TempPath, PathBuf)>,
    name: PathBuf,
}

impl OutputFile {
    /// Starts writing the file at `path`.
    pub fn create(path: impl AsRef<Path>) -> Result<Self> {
        let name = path.as_ref();
        Self::open(name).map_err(|cause| cannot_write(name, &cause))
    }

    fn open(name: &Path) -> io::Result<Self> {
        let (file, pending) = match replaceable(name)? {
            Some((target, earlier)) => {
                let (file, temporary) = temporary_beside(&target)?.into_parts();
                if let Some(earlier) = earlier {
                    file.set_permissions(earlier.permissions())?;
                }
                (file, Some((temporary, target)))
            }
            // Appending keeps what a shell has already sent to a redirected /dev/stdout.
            None => (File::options().append(true).open(name)?, None),
        };
        Ok(Self { file: BufWriter::new(file), pending, name: name.to_owned() })
    }

    /// Puts the file in its place.
    pub fn finish(self) -> Result<()> {
        let failed = |cause: &io::Error| cannot_write(&self.name, cause);
        drop(self.file.into_inner().map_err(|unwritten| failed(unwritten.error()))?);
        match self.pending {
            Some((temporary, target)) => {
                temporary.persist(target).map_err(|kept| failed(&kept.error))
            }
            None => Ok(()),
        }
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

pub(super) fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    Error::io(format_args!("cannot write {}", path.display()), cause)
}

/// The ordinary file that `path` leads to and what is there now, or `None` for a device or a pipe.
fn replaceable(path: &Path) -> io::Result<Option<(PathBuf, Option<Metadata>)>> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        // These name open descriptors; renaming over the file behind one would cut it loose.
        if path.starts_with("/dev/fd") || path.starts_with("/proc") {
            return Ok(None);
        }
        match fs::symlink_metadata(&path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Some((path, None))),
            Err(cause) => return Err(cause),
            Ok(found) if found.is_symlink() => path = path.with_file_name(fs::read_link(&path)?),
            Ok(found) if !found.is_file() => return Ok(None),
            Ok(found) if found.permissions().readonly() => {
                return Err(io::Error::new(
                    io::ErrorKind::PermissionDenied,
                    "the file is read-only",
                ));
            }
            Ok(found) => return Ok(Some((path, Some(found)))),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn temporary_beside(target: &Path) -> io::Result<tempfile::NamedTempFile> {
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    // Opening it ourselves gives the usual permissions, not a temporary file's private ones.
    let create = || {
        let open = |path: &Path| File::options().write(true).create_new(true).open(path);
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
