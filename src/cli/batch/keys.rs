//! From keys to a job, by way of the command line's own definition and parser.

use std::path::Path;

use clap::{Arg, Command, FromArgMatches, Subcommand};

use super::row::{Field, Row, Value};
use super::suggestion::unknown;
use crate::cli::args::{self, Subject, arguments, key};
use crate::cli::failure::{Failure, Fallible};
use crate::cli::job::{Job, Work};
use crate::cli::source::Source;

pub(super) struct JobMaker<'a> {
    definition: Command,
    defaults: Row,
    folder: &'a Path,
}

impl<'a> JobMaker<'a> {
    /// Relative paths will start at `folder`.
    pub fn new(defaults: Row, folder: &'a Path) -> Fallible<Self> {
        let definition =
            Subject::augment_subcommands(Command::new("gridreel").no_binary_name(true));
        let definition = definition
            .disable_help_subcommand(true)
            .mut_subcommands(|command| command.disable_help_flag(true));
        let keys = || {
            definition
                .get_subcommands()
                .flat_map(Command::get_arguments)
                .map(key)
                .chain(["command"])
        };
        if let Some(field) =
            defaults.fields.iter().find(|field| keys().all(|known| known != field.key))
        {
            return Err(unknown("key", &field.key, keys()).on_line(field.line));
        }
        Ok(Self { definition, defaults, folder })
    }

    /// A default is left out if the command has no such option, or if it conflicts with the job.
    pub fn job(&mut self, row: &Row) -> Fallible<Job> {
        let name =
            command_name(&self.definition, row.get("command").or(self.defaults.get("command")))?;
        let own = row.fields.iter().filter(|field| field.key != "command");
        let is_open = |field: &&Field| {
            row.get(&field.key).is_none() && can_use(&self.definition, name, field)
        };
        let mut inherited: Vec<&Field> = self.defaults.fields.iter().filter(is_open).collect();
        loop {
            let made = make(
                &mut self.definition,
                name,
                own.clone().chain(inherited.iter().copied()),
                self.folder,
            );
            let position = |option: &str| inherited.iter().position(|field| field.key == option);
            match made {
                Err(failure) => {
                    match failure.conflicting.iter().find_map(|option| position(option)) {
                        Some(yielding) => _ = inherited.remove(yielding),
                        None => return Err(failure),
                    }
                }
                Ok(mut job) => {
                    if let Work::Sokoban { work, .. } = &mut job.work {
                        work.optimize_is_default = position("optimize").is_some();
                    }
                    return Ok(job);
                }
            }
        }
    }
}

fn command_name<'f>(definition: &Command, field: Option<&'f Field>) -> Fallible<&'f str> {
    const HINT: &str = "the commands are peano, transform and sokoban";
    match field.map(|field| (field, &field.value)) {
        Some((_, Value::Text(name))) if definition.find_subcommand(name).is_some() => Ok(name),
        Some((field, Value::Text(name))) => {
            let failure =
                unknown("command", name, definition.get_subcommands().map(Command::get_name));
            Err(failure.or_hint(HINT).on_line(field.line))
        }
        _ => Err(Failure::usage("the job has no \"command\"").with_hint(HINT)),
    }
}

fn argument<'d>(definition: &'d Command, command: &str, name: &str) -> Option<&'d Arg> {
    arguments(definition, command).find(|arg| key(arg) == name)
}

/// Whether a default is for this command. A `view` of another subject is not; a value that no
/// command takes is, so that it gets its error.
fn can_use(definition: &Command, command: &str, field: &Field) -> bool {
    let names_value = |command: &str| {
        let mut choices = argument(definition, command, &field.key)
            .into_iter()
            .flat_map(Arg::get_possible_values);
        matches!(&field.value, Value::Text(text) if choices.any(|choice| choice.get_name() == text))
    };
    let is_anothers = !names_value(command)
        && definition.get_subcommands().any(|other| names_value(other.get_name()));
    argument(definition, command, &field.key).is_some() && !is_anothers
}

fn make<'f>(
    definition: &mut Command,
    name: &str,
    fields: impl Iterator<Item = &'f Field>,
    folder: &Path,
) -> Fallible<Job> {
    let words = command_line(definition, name, fields)?;
    let matches = definition.try_get_matches_from_mut(words)?;
    let job =
        Job::new(Subject::from_arg_matches(&matches)?, &args::given(definition, &matches), folder)?;
    if job.work.input().is_some_and(|input| matches!(input.source, Source::Stdin)) {
        return Err(Failure::usage(
            "the job needs an \"input\" file: jobs cannot share standard input",
        ));
    }
    if job.destination.is_stdout() && job.destination.picture().is_some() {
        return Err(Failure::conflict(
            &["format"],
            "a picture needs an \"output\" file: jobs cannot share standard output",
        ));
    }
    Ok(job)
}

/// The words that would be typed for a job.
fn command_line<'f>(
    definition: &Command,
    name: &str,
    fields: impl Iterator<Item = &'f Field>,
) -> Fallible<Vec<String>> {
    let (mut words, mut positionals) = (vec![name.to_owned()], Vec::new());
    for Field { key, value, line } in fields {
        let arg = argument(definition, name, key)
            .ok_or_else(|| not_an_option(definition, name, key).on_line(*line))?;
        let refusal = |fault: &str| Failure::usage(format!("{key:?} {fault}")).on_line(*line);
        match (value, arg.get_action().takes_values()) {
            _ if key == "threads" => {
                return Err(
                    refusal("is for the whole batch").with_hint("give --threads to gridreel batch")
                );
            }
            (Value::Text(text), true) if arg.is_positional() => positionals.push((key, text)),
            (Value::Text(text), true) => words.push(format!("--{key}={text}")),
            (Value::Switch(is_on), false) => words.extend(is_on.then(|| format!("--{key}"))),
            (Value::Text(_), false) => return Err(refusal("must be true or false")),
            (Value::Switch(_), true) => return Err(refusal("takes a value, not true or false")),
        }
    }
    words.push("--".into());
    let mut missing = None;
    for wanted in arguments(definition, name).filter(|arg| arg.is_positional()).map(key) {
        match (positionals.iter().find(|(given, _)| *given == wanted), missing) {
            (None, _) => missing = Some(wanted),
            (Some((_, text)), None) => words.push(text.to_string()),
            (Some(_), Some(missing)) => {
                let message = format!("{wanted:?} is given without {missing:?}");
                return Err(Failure::conflict(&[wanted], message));
            }
        }
    }
    Ok(words)
}

fn not_an_option(definition: &Command, command: &str, name: &str) -> Failure {
    let mut commands = definition.get_subcommands().map(Command::get_name);
    match commands.find(|other| argument(definition, other, name).is_some()) {
        Some(other) => {
            Failure::usage(format!("{name:?} is an option of {other}, not of {command}"))
        }
        None => unknown("key", name, arguments(definition, command).map(key)),
    }
}
