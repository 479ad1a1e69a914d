//! The command line. Flags and manifest rows both become jobs, and one runner does them.

mod args;
mod batch;
mod console;
mod failure;
mod help;
mod interrupt;
mod job;
mod run;
mod source;
mod tidy;
mod values;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches};

use args::{Cli, Command, ProcessArgs};
use console::Console;
use failure::{Failure, Fallible};
use job::Job;
use run::{Entry, Runner};

pub(crate) fn main() -> ExitCode {
    let mut definition = Cli::command();
    let matches = definition.get_matches_mut();
    let code = dispatch(&definition, &matches).unwrap_or_else(|failure| {
        Console::new(true).error("", &failure);
        failure.code
    });
    ExitCode::from(code as u8)
}

fn dispatch(definition: &clap::Command, matches: &ArgMatches) -> Fallible<failure::Code> {
    let printed = |bytes: Vec<u8>| {
        std::io::stdout()
            .write_all(&bytes)
            .map(|()| failure::Code::Done)
            .map_err(Failure::from_stdout)
    };
    match Cli::from_arg_matches(matches)?.command {
        Command::Subject(subject) => {
            let threads = start(&subject.common().process)?;
            let job = Job::new(subject, &args::given(definition, matches), Path::new(""))?;
            let console = Console::new(job.is_quiet);
            Runner::new(&console, threads).run(&[Entry::alone(job)], None)
        }
        Command::Batch(batch) => batch::run(&batch, start(&batch.process)?),
        Command::Completions { shell } => printed(help::completions(shell)),
        Command::Man => printed(help::man_page().map_err(Failure::from_stdout)?),
    }
}

/// Sets the process up for work, and returns the number of threads.
fn start(process: &ProcessArgs) -> Fallible<usize> {
    interrupt::watch()
        .map_err(|cause| Failure::input(format!("cannot watch for Ctrl-C: {cause}")))?;
    let threads = process
        .threads
        .map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
    let threads = threads.min(affordable_threads());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
    pool.map_err(|cause| Failure::input(format!("cannot start {threads} threads: {cause}")))?;
    Ok(threads)
}

/// The C library reserves address space for every thread, so a cap on it is a cap on threads.
fn affordable_threads() -> usize {
    #[cfg(unix)]
    if let Some(bytes) = rustix::process::getrlimit(rustix::process::Resource::As).current {
        const BYTES_EACH: u64 = 256 << 20;
        return usize::try_from(bytes / BYTES_EACH).unwrap_or(usize::MAX).max(1);
    }
    usize::MAX
}
