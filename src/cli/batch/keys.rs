//! From keys to a job, by way of the command line's own definition and parser.

use std::path::Path;

use clap::{Arg, Command, FromArgMatches, Subcommand};

use super::row::{Field, Row, Value};
use crate::cli::args::{self, Subject, key};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::job::{Job, Work};
use crate::cli::source::Source;

/// A known name is suggested for one that is at least this like it, by Jaro's measure.
const SIMILAR: f64 = 0.75;

pub(super) struct JobMaker<'a> {
    definition: Command,
    defaults: Row,
    folder: &'a Path,
}

impl<'a> JobMaker<'a> {
    /// Relative paths will start at `folder`.
    pub fn new(defaults: Row, folder: &'a Path) -> Outcome<Self> {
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
            return Err(at(field, unknown("key", &field.key, keys())));
        }
        Ok(Self { definition, defaults, folder })
    }

    /// A default is left out if the command has no such option, or if it conflicts with the job.
    pub fn job(&mut self, row: &Row) -> Outcome<Job> {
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

fn command_name<'f>(definition: &Command, field: Option<&'f Field>) -> Outcome<&'f str> {
    const HINT: &str = "the commands are peano, transform and sokoban";
    match field.map(|field| (field, &field.value)) {
        Some((_, Value::Text(name))) if definition.find_subcommand(name).is_some() => Ok(name),
        Some((field, Value::Text(name))) => {
            let failure =
                unknown("command", name, definition.get_subcommands().map(Command::get_name));
            Err(at(field, Failure { hint: failure.hint.clone().or(Some(HINT.into())), ..failure }))
        }
        _ => Err(Failure::usage("the job has no \"command\"").with_hint(HINT)),
    }
}

fn argument<'d>(definition: &'d Command, command: &str, name: &str) -> Option<&'d Arg> {
    definition.find_subcommand(command)?.get_arguments().find(|arg| key(arg) == name)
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
) -> Outcome<Job> {
    let (mut words, mut positionals) = (vec![name.to_owned()], Vec::new());
    for field in fields {
        let arg = argument(definition, name, &field.key)
            .ok_or_else(|| at(field, not_an_option(definition, name, &field.key)))?;
        match (&field.value, arg.get_action().takes_values()) {
            _ if field.key == "threads" => {
                return Err(at(
                    field,
                    Failure::usage("\"threads\" is for the whole batch")
                        .with_hint("give --threads to gridreel batch"),
                ));
            }
            (Value::Text(text), true) if arg.is_positional() => {
                positionals.push((field.key.as_str(), text.clone()))
            }
            (Value::Text(text), true) => words.push(format!("--{}={text}", field.key)),
            (Value::Switch(is_on), false) => {
                words.extend(is_on.then(|| format!("--{}", field.key)))
            }
            (Value::Text(_), false) => {
                return Err(at(
                    field,
                    Failure::usage(format!("{:?} must be true or false", field.key)),
                ));
            }
            (Value::Switch(_), true) => {
                return Err(at(
                    field,
                    Failure::usage(format!("{:?} takes a value, not true or false", field.key)),
                ));
            }
        }
    }
    words.push("--".into());
    let mut missing = None;
    for wanted in
        definition.find_subcommand(name).into_iter().flat_map(Command::get_positionals).map(key)
    {
        match (positionals.iter().find(|(given, _)| *given == wanted), missing) {
            (None, _) => missing = Some(wanted),
            (Some((_, text)), None) => words.push(text.clone()),
            (Some(_), Some(missing)) => {
                return Err(Failure::conflict(
                    &[wanted],
                    format!("{wanted:?} is given without {missing:?}"),
                ));
            }
        }
    }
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

fn not_an_option(definition: &Command, command: &str, name: &str) -> Failure {
    match definition
        .get_subcommands()
        .find(|other| argument(definition, other.get_name(), name).is_some())
    {
        Some(other) => Failure::usage(format!(
            "{name:?} is an option of {}, not of {command}",
            other.get_name()
        )),
        None => unknown(
            "key",
            name,
            definition
                .find_subcommand(command)
                .into_iter()
                .flat_map(Command::get_arguments)
                .map(key),
        ),
    }
}

fn at(field: &Field, failure: Failure) -> Failure {
    failure.within(format_args!("line {}", field.line))
}

/// An unknown `name`, with the most similar of the `known` ones as a hint.
pub(super) fn unknown<'k>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = &'k str>,
) -> Failure {
    const LONGEST_SHOWN: usize = 60;
    let name: String = name.chars().take(LONGEST_SHOWN).collect();
    let likeness = |known: &'k str| (strsim::jaro(known, &name.to_lowercase()), known);
    let nearest = known
        .into_iter()
        .map(likeness)
        .filter(|(score, _)| *score >= SIMILAR)
        .max_by(|a, b| a.0.total_cmp(&b.0));
    Failure {
        hint: nearest.map(|(_, known)| format!("did you mean {known:?}?")),
        ..Failure::usage(format!("unknown {what} {name:?}"))
    }
}
