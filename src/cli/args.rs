//! The command line's definition. A subject's flags come from the job's table of options.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, ValueHint, arg, value_parser};

use super::{generate, help, wildcards};
use crate::error::Result;
use crate::job::{Command, Job, Key, OutputKind};

const HELP_WIDTH: usize = 100;
const MOST_THREADS: i64 = 1024;

pub(super) fn definition() -> clap::Command {
    let command = |name, about, notes| clap::Command::new(name).about(about).after_help(notes);
    let batch = command("batch", "Run many jobs from a TOML or JSON Lines manifest", help::BATCH)
        .args([
            arg!([MANIFEST] "The manifest; standard input if absent or -")
                .value_parser(value_parser!(PathBuf)),
            arg!(--"dry-run" "Check every job, without searching, and write nothing"),
            arg!(--shard <"K/N"> "Do only every Nth job, starting at the Kth").value_parser(shard),
            // It serves only the Python package, and may change with it.
            arg!(--figure <FOLDER>).value_parser(value_parser!(PathBuf)).hide(true),
            flag(Key::Json).help_heading(None),
            flag(Key::Quiet).help_heading(None),
            threads(),
        ]);
    let generate = command("generate", "Print exercises, as input for a command", help::GENERATE)
        .allow_negative_numbers(true)
        .args(generate::arguments());
    let completions =
        command("completions", "Print a completion script for a shell", help::COMPLETIONS)
            .arg(arg!(<SHELL> "The shell").value_parser(value_parser!(clap_complete::Shell)));
    let about = env!("CARGO_PKG_DESCRIPTION");
    command("gridreel", about, help::GENERAL)
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(HELP_WIDTH)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(Command::ALL.map(|subject| {
            let (about, notes) = help::of(subject);
            command(subject.name(), about, notes)
                .allow_negative_numbers(true)
                .args(subject.keys().map(|key| subject_flag(subject, key)))
                .arg(threads().help_heading(Key::Output.about().group))
        }))
        .subcommands([
            generate,
            batch,
            completions,
            command("man", "Print the manual page", help::MAN),
        ])
}

fn subject_flag(subject: Command, key: Key) -> Arg {
    match key {
        Key::Output => flag(key).help(format!(
            "{}. The extension picks the format: {}. PATH may hold {}",
            key.about().help.trim(),
            OutputKind::listed(subject),
            help::placeholders(subject)
        )),
        // A curve is one case, so its sheet would have a single card.
        Key::Sheet => flag(key).hide(!subject.has_answers()),
        _ => flag(key),
    }
}

fn flag(key: Key) -> Arg {
    let about = key.about();
    let flag = Arg::new(about.name)
        .long((!key.is_positional()).then_some(about.name))
        .short(matches!(key, Key::Output | Key::Quiet).then(|| about.name.chars().next()).flatten())
        .help(about.help.trim())
        .help_heading(about.group);
    if key.is_switch() {
        return flag.action(ArgAction::SetTrue);
    }
    let is_path = about.value.contains("FILE") || about.value == "PATH";
    let flag = flag.value_name(about.value).value_hint(is_path.then_some(ValueHint::AnyPath));
    let flag = match key {
        Key::Input => flag.action(ArgAction::Append),
        Key::Submissions => flag.action(ArgAction::Append).num_args(1..),
        _ => flag,
    };
    // A board may start with floor.
    let flag = flag.allow_hyphen_values(key == Key::InputText);
    match about.choices {
        [] => flag.value_parser(value_parser!(OsString)),
        choices => flag.value_parser(PossibleValuesParser::new(choices).map(OsString::from)),
    }
}

fn threads() -> Arg {
    arg!(--threads <N> "How many threads to use [default: one a core]")
        .value_parser(value_parser!(u16).range(1..=MOST_THREADS))
}

pub(super) fn job(command: Command, matches: &ArgMatches) -> Result<Job> {
    let mut job = Job::new(command);
    for key in command.keys() {
        let name = key.about().name;
        let mut texts: Vec<OsString> = match key.is_switch() {
            true => matches.get_flag(name).then(OsString::new).into_iter().collect(),
            false => matches.get_many(name).into_iter().flatten().cloned().collect(),
        };
        if cfg!(windows) && matches!(key, Key::Input | Key::Submissions) {
            texts = texts.into_iter().flat_map(wildcards::expanded).collect();
        }
        texts.iter().try_for_each(|text| job.set(key, text))?;
    }
    Ok(job)
}

/// Every `count`th job, from the one at `first`.
#[derive(Clone, Copy)]
pub(super) struct Shard {
    pub first: usize,
    pub count: usize,
}

fn shard(text: &str) -> std::result::Result<Shard, &'static str> {
    let numbers: Vec<_> = text.split('/').map(|number| number.trim().parse()).collect();
    match numbers[..] {
        [Ok(first), Ok(count)] if (1..=count).contains(&first) => Ok(Shard { first, count }),
        _ => Err("expected K/N with K from 1 to N, such as 2/8"),
    }
}
