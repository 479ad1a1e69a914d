//! What must not outlive an interrupted process: temporary files, and a running ffmpeg.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

/// Processes come first, so that none is still writing when its folder goes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Leftover {
    Process(u32),
    File(PathBuf),
    Folder(PathBuf),
}

static LEFTOVERS: Mutex<BTreeSet<Leftover>> = Mutex::new(BTreeSet::new());

fn locked() -> MutexGuard<'static, BTreeSet<Leftover>> {
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps a leftover on the list until it is dropped.
#[derive(Debug)]
pub(super) struct Listed(Leftover);

impl Drop for Listed {
    fn drop(&mut self) {
        locked().remove(&self.0);
    }
}

/// Makes something and lists what it leaves, with no moment between for an interrupt.
pub(super) fn listed<T>(
    make: impl FnOnce() -> io::Result<T>,
    leftover: impl FnOnce(&T) -> Leftover,
) -> io::Result<(T, Listed)> {
    let mut all = locked();
    let made = make()?;
    let leftover = leftover(&made);
    all.insert(leftover.clone());
    Ok((made, Listed(leftover)))
}

/// Removes every leftover and calls `exit`. Until then, other threads can neither start a file nor
/// report the loss of one.
pub(crate) fn remove_leftovers(exit: impl FnOnce()) {
    let all = locked();
    for leftover in all.iter() {
        // The process is ending, so a failure has no remedy.
        let _ = match leftover {
            Leftover::Process(id) => kill(*id),
            Leftover::File(path) => fs::remove_file(path),
            Leftover::Folder(path) => fs::remove_dir_all(path),
        };
    }
    exit();
}

#[cfg(unix)]
fn kill(process: u32) -> io::Result<()> {
    use nix::sys::{signal, wait};
    let process = nix::unistd::Pid::from_raw(process as i32);
    signal::kill(process, signal::SIGKILL)?;
    Ok(wait::waitpid(process, None).map(drop)?)
}

/// The console's Ctrl-C reaches every process on it.
#[cfg(not(unix))]
fn kill(_: u32) -> io::Result<()> {
    Ok(())
}
