//! Ctrl-C and its kin. They end the process at once, whatever it is doing, and leave nothing behind.

use std::io;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::export::remove_leftovers;

/// The watcher's stack. A small one matters under a cap on address space.
const STACK_BYTES: usize = 128 << 10;

pub(super) fn watch() -> io::Result<()> {
    let wait = waiter()?;
    let watcher = move || {
        let signal = wait();
        remove_leftovers(|| {
            // Dying by the signal tells a shell to stop its loop too.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            std::process::exit(128 + signal);
        });
    };
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(watcher).map(drop)
}

/// Catches the signals, and gives a function that waits for the first.
#[cfg(unix)]
fn waiter() -> io::Result<impl FnOnce() -> i32> {
    use signal_hook::consts::{SIGHUP, SIGXFSZ};
    // Caught, a file-size quota is a failed write like any other, and not sudden death.
    flag::register(SIGXFSZ, std::sync::Arc::default())?;
    // A signal that the caller ignores stays so: Ctrl-C for a script's background job, a closed
    // terminal under `nohup`.
    let ending = [SIGHUP, SIGINT, SIGTERM];
    let heeded = heeded_by_proc(&ending).or_else(|| heeded_by_shell(&ending));
    let mut signals = signal_hook::iterator::Signals::new(heeded.unwrap_or(ending.into()))?;
    Ok(move || signals.forever().next().unwrap_or(SIGTERM))
}

#[cfg(not(unix))]
fn waiter() -> io::Result<impl FnOnce() -> i32> {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicUsize, Ordering};
    let arrived = Arc::new(AtomicUsize::new(0));
    for signal in [SIGINT, SIGTERM] {
        flag::register_usize(signal, Arc::clone(&arrived), signal as usize)?;
    }
    Ok(move || {
        while arrived.load(Ordering::SeqCst) == 0 {
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
        arrived.load(Ordering::SeqCst) as i32
    })
}

/// Those of `signals` that are not ignored.
#[cfg(unix)]
fn heeded_by_proc(signals: &[i32]) -> Option<Vec<i32>> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    let ignored = u64::from_str_radix(mask.trim(), 16).ok()?;
    Some(signals.iter().copied().filter(|signal| ignored >> (signal - 1) & 1 == 0).collect())
}

/// The same without `/proc`, as asking the system takes unsafe code. A shell inherits what is
/// ignored, and cannot trap it.
#[cfg(unix)]
fn heeded_by_shell(signals: &[i32]) -> Option<Vec<i32>> {
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", r#"for s do trap "echo $s" $s; kill -$s $$; done"#, "sh"]);
    let trapped = shell.args(signals.iter().map(i32::to_string)).output().ok()?.stdout;
    String::from_utf8(trapped).ok()?.lines().map(|signal| signal.parse().ok()).collect()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_shell_agrees_with_proc_on_what_is_ignored() {
        let agree = || assert_eq!(heeded_by_shell(&[1, 2, 15]), heeded_by_proc(&[1, 2, 15]));
        agree();
        // Once more, in a copy of this test that ignores a hangup.
        if heeded_by_proc(&[1]) == Some(vec![1]) {
            let mut copy = std::process::Command::new("sh");
            copy.args(["-c", "trap '' HUP; exec \"$0\" the_shell_agrees"]);
            let output = copy.arg(std::env::current_exe().unwrap()).output().unwrap();
            assert!(String::from_utf8_lossy(&output.stdout).contains("ok. 1 passed"));
        }
    }
}
