//! Ctrl-C. It ends the process at once, unless a temporary file exists: then the writers stop and
//! clean up first.

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// `signal_hook` names it only on Unix.
const SIGHUP: i32 = 1;

struct State {
    is_idle: Arc<AtomicBool>,
    /// The signal that has arrived, or zero.
    signal: Arc<AtomicUsize>,
    writers: Mutex<usize>,
}

static STATE: LazyLock<State> = LazyLock::new(|| State {
    is_idle: Arc::new(true.into()),
    signal: Arc::default(),
    writers: Mutex::new(0),
});

pub(super) fn watch() -> io::Result<()> {
    // A signal that the caller ignores stays so: Ctrl-C for a script's background job, a closed
    // terminal under `nohup`. Where that cannot be known, the latter is left alone.
    let ignored = ignored_signals().unwrap_or(bit(SIGHUP));
    for signal in [SIGINT, SIGTERM, SIGHUP].into_iter().filter(|signal| ignored & bit(*signal) == 0)
    {
        flag::register_usize(signal, Arc::clone(&STATE.signal), signal as usize)?;
        flag::register_conditional_default(signal, Arc::clone(&STATE.is_idle))?;
    }
    // Caught, a file-size quota is a failed write like any other, and not sudden death.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    Ok(())
}

fn ignored_signals() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}

fn bit(signal: i32) -> u64 {
    1 << (signal - 1)
}

pub(super) fn has_arrived() -> bool {
    STATE.signal.load(SeqCst) != 0
}

/// Runs `write`, holding back a signal until it and every other writer has returned.
pub(super) fn shielded<T>(write: impl FnOnce() -> T) -> T {
    let count = |change: isize| {
        let mut writers = STATE.writers.lock().unwrap_or_else(PoisonError::into_inner);
        *writers = writers.saturating_add_signed(change);
        STATE.is_idle.store(*writers == 0, SeqCst);
        if *writers == 0 && has_arrived() {
            // Dying by the signal tells a shell to stop its loop too.
            let signal = STATE.signal.load(SeqCst) as i32;
            let _ = low_level::emulate_default_handler(signal);
            std::process::exit(128 + signal);
        }
    };
    count(1);
    let result = write();
    count(-1);
    result
}

/// Whether writing `path` goes through a temporary file. A device or a pipe is written in place,
/// and may block for ever, so no signal must wait for it.
pub(super) fn needs_shield(path: &Path) -> bool {
    !path.metadata().is_ok_and(|found| !found.is_file())
}

/// A writer that fails once a signal has arrived.
pub(super) struct Interruptible<W>(pub W);

impl<W: Write> Write for Interruptible<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if has_arrived() { Err(io::ErrorKind::BrokenPipe.into()) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
