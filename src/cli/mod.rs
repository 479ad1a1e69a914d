//! The command: threads, signals, paths and printing around the library's jobs.

mod args;
mod code;
mod console;
mod disk;
mod generate;
mod help;
mod interrupt;
mod man;
mod manifest;
mod run;
mod wildcards;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ArgMatches;

use crate::error::{Error, Result};
use crate::job::{Command, Source, Task};
use code::Code;
use console::Console;
use disk::Disk;
use run::{Batch, Entry};

/// Runs the `gridreel` command. It is public only for the binary's sake.
pub fn main() -> ExitCode {
    let matches = args::definition().get_matches();
    let code = dispatch(&matches).unwrap_or_else(|error| {
        let code = Code::of(&error);
        if code != Code::Done {
            Console::new(true).error("", &error);
        }
        code
    });
    ExitCode::from(code as u8)
}

fn dispatch(matches: &ArgMatches) -> Result<Code> {
    let (name, matches) = matches.subcommand().expect("a command is required");
    if let Some(command) = Command::ALL.into_iter().find(|command| command.name() == name) {
        let (job, threads) = (args::job(command, matches)?, start(matches)?);
        let (disk, console) = (Disk::of(&job), Console::new(job.quiet));
        let entry = Entry { place: None, task: Ok(Box::new(Task::new(job, &disk)?)) };
        return run::run(&[entry], None, &console, threads);
    }
    let mut text = Vec::new();
    match name {
        "batch" => return batch(matches),
        "generate" => return generate::run(matches),
        "man" => text = man::page(args::definition()).map_err(cannot_print)?,
        _ => {
            let shell: &clap_complete::Shell = matches.get_one("SHELL").expect("it is required");
            clap_complete::generate(*shell, &mut args::definition(), "gridreel", &mut text);
        }
    }
    io::stdout().write_all(&text).map(|()| Code::Done).map_err(cannot_print)
}

fn batch(matches: &ArgMatches) -> Result<Code> {
    let threads = start(matches)?;
    let path = matches.get_one::<PathBuf>("MANIFEST").filter(|path| *path != Path::new("-"));
    let batch = Batch {
        source: path.cloned().map_or(Source::Stdin, Source::File),
        shard: matches.get_one("shard").copied(),
        is_json: matches.get_flag("json"),
        is_dry_run: matches.get_flag("dry-run"),
        searches: matches.get_one("figure").cloned(),
    };
    let mut entries = manifest::entries(&batch.source, batch.searches.is_some())?;
    let is_quiet = matches.get_flag("quiet");
    for task in entries.iter_mut().flat_map(|entry| &mut entry.task) {
        task.job.json |= batch.is_json;
        task.job.quiet |= is_quiet;
    }
    run::run(&entries, Some(&batch), &Console::new(is_quiet), threads)
}

fn cannot_print(cause: io::Error) -> Error {
    Error::io("cannot write to standard output", &cause)
}

/// Sets the process up for work, and returns the number of threads.
fn start(matches: &ArgMatches) -> Result<usize> {
    interrupt::watch().map_err(|cause| Error::io("cannot watch for Ctrl-C", &cause))?;
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let asked = matches.get_one::<u16>("threads").map(|threads| usize::from(*threads));
    let threads = asked.unwrap_or_else(cores).min(affordable_threads());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    let pool = if threads == 1 { pool.use_current_thread() } else { pool }.build_global();
    pool.map_err(|cause| Error::input(format!("cannot start {threads} threads: {cause}")))?;
    Ok(threads)
}

/// The C library reserves address space for every thread, so a cap on it is a cap on threads.
fn affordable_threads() -> usize {
    #[cfg(all(unix, not(target_os = "openbsd")))]
    if let Ok((bytes, _)) = nix::sys::resource::getrlimit(nix::sys::resource::Resource::RLIMIT_AS) {
        const BYTES_EACH: u64 = 256 << 20;
        return usize::try_from(bytes / BYTES_EACH).unwrap_or(usize::MAX).max(1);
    }
    usize::MAX
}
