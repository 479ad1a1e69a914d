//! Which job may write which file.

use std::collections::HashMap;
use std::fs::Metadata;
use std::hash::{BuildHasher, RandomState};
use std::path::{Component, Path, PathBuf};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::origin::Origin;
use super::{Entry, Place};
use crate::error::{Error, Result};
use crate::export::follow_links;

#[derive(Clone, Copy)]
enum Use {
    Read,
    Written,
}

/// A file's use, and the job that has it if this is a batch.
type Owner = (Use, Option<usize>);

#[derive(Default)]
struct Ledger {
    /// By a hash of the real path: numbered frames make far too many paths to keep.
    owners: HashMap<u64, Owner>,
    /// The inputs by device and inode, whatever name leads to them.
    inputs: HashMap<(u64, u64), Owner>,
    hasher: RandomState,
    real_folders: HashMap<PathBuf, PathBuf>,
    /// The position of the case whose turn it is.
    next: usize,
}

impl Ledger {
    /// The hash of the file's real path, and its inode if it exists; `None` for a device or a pipe, which anyone may use.
    fn identity(&mut self, path: &Path) -> Option<(u64, Option<(u64, u64)>)> {
        // A path that cannot be followed cannot be written either, and fails then.
        let (path, found) = follow_links(path).ok()?;
        if found.as_ref().is_some_and(|found| !found.is_file()) {
            return None;
        }
        let folder = self
            .real_folders
            .entry(path.parent()?.to_owned())
            .or_insert_with_key(|folder| real_folder(folder));
        let real = folder.join(path.file_name()?);
        let name = match cfg!(any(windows, target_os = "macos")) {
            // Letter case does not tell files apart there.
            true => self.hasher.hash_one(real.to_string_lossy().to_lowercase()),
            false => self.hasher.hash_one(real),
        };
        Some((name, found.as_ref().and_then(inode)))
    }

    fn note_read(&mut self, path: &Path, job: Option<usize>) {
        if let Some((name, inode)) = self.identity(path) {
            self.owners.entry(name).or_insert((Use::Read, job));
            self.inputs.extend(inode.map(|inode| (inode, (Use::Read, job))));
        }
    }

    fn claim(&mut self, path: &Path, job: Option<usize>, may_share: bool) -> Result<()> {
        let Some((name, inode)) = self.identity(path) else { return Ok(()) };
        let Some(&(kind, owner)) = self.owners.get(&name).or_else(|| self.inputs.get(&inode?))
        else {
            self.owners.insert(name, (Use::Written, job));
            return Ok(());
        };
        let whose = match (kind, owner) {
            (Use::Read, None) => "is also an input, and would be overwritten".to_owned(),
            (Use::Read, Some(owner)) => {
                format!("is an input of job {owner}, and would be overwritten")
            }
            // The cases of one job may share a text file, a PDF or a sheet.
            (Use::Written, owner) if owner == job && may_share => return Ok(()),
            (Use::Written, None) => "would be written twice".to_owned(),
            (Use::Written, Some(owner)) => format!("is also written by job {owner}"),
        };
        Err(Error::usage(format!("the output {} {whose}", path.display())))
    }
}

#[cfg(unix)]
fn inode(file: &Metadata) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    Some((file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn inode(_: &Metadata) -> Option<(u64, u64)> {
    None
}

/// `folder` without links, `.` or `..`, whether or not all of it exists yet.
fn real_folder(folder: &Path) -> PathBuf {
    let absolute =
        std::path::absolute(Path::new(".").join(folder)).unwrap_or_else(|_| folder.to_owned());
    absolute.components().fold(PathBuf::new(), |mut real, component| {
        if component == Component::ParentDir {
            real.pop();
        } else {
            real.push(component);
        }
        real.canonicalize().unwrap_or(real)
    })
}

pub(super) struct Claims {
    ledger: Mutex<Ledger>,
    advanced: Condvar,
}

impl Claims {
    /// Refuses the whole run if paths without placeholders clash.
    pub fn new(entries: &[Entry], manifest: Option<&Path>) -> Result<Self> {
        let jobs =
            || entries.iter().filter_map(|entry| Some((entry.place, entry.task.as_ref().ok()?)));
        let mut ledger = Ledger::default();
        manifest.into_iter().for_each(|path| ledger.note_read(path, None));
        for (place, task) in jobs() {
            task.reads.iter().for_each(|path| ledger.note_read(path, place.map(|place| place.job)));
        }
        let inputs = ledger.owners.clone();
        for (place, task) in jobs() {
            let Some(path) =
                task.job.file().filter(|file| file.is_fixed()).and(task.job.file_path())
            else {
                continue;
            };
            ledger.claim(&path, place.map(|place| place.job), false).map_err(
                |error| match place {
                    Some(Place { job, line }) => error
                        .within(format_args!("job {job}, line {line}"))
                        .with_hint("nothing was written"),
                    None => error,
                },
            )?;
        }
        // Outputs are claimed again as cases run, so that of two the earlier job always wins.
        ledger.owners = inputs;
        Ok(Self { ledger: Mutex::new(ledger), advanced: Condvar::new() })
    }

    /// The right of the case at `position` to claim its files. Every position must take its turn.
    pub fn turn(&self, position: usize) -> Turn<'_> {
        Turn { claims: self, position }
    }
}

pub(super) struct Turn<'a> {
    claims: &'a Claims,
    position: usize,
}

impl<'a> Turn<'a> {
    fn wait(&self) -> MutexGuard<'a, Ledger> {
        let ledger = self.claims.ledger.lock().unwrap_or_else(PoisonError::into_inner);
        self.claims
            .advanced
            .wait_while(ledger, |ledger| ledger.next < self.position)
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Claims `paths` for a case, after all earlier cases have claimed theirs.
    pub fn claim(self, origin: &Origin, paths: impl IntoIterator<Item = PathBuf>) -> Result<()> {
        let mut ledger = self.wait();
        let may_share =
            origin.job().is_some_and(|job| job.picture().is_none()) || origin.is_bound();
        paths.into_iter().try_for_each(|path| ledger.claim(&path, origin.job_number(), may_share))
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.wait().next += 1;
        self.claims.advanced.notify_all();
    }
}
