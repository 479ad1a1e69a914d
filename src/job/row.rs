//! A job's keys and values as a manifest or a page writes them, and the job that they fill.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use serde::de::{self, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::options::{Command, Job, Key};
use crate::error::{Error, Result};
use crate::limits;

/// A known name is suggested for one that is at least this like it, by Jaro's measure.
const SIMILAR: f64 = 0.75;

enum Value {
    Switch(bool),
    /// A string, or a number as it would be typed.
    Text(String),
    Paths(Vec<String>),
}

/// Any value that JSON or TOML can hold.
#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Written {
    Null,
    Switch(bool),
    Whole(u64),
    Number(f64),
    Text(String),
    List(Vec<String>),
    Mixed(Vec<Written>),
    Other(IgnoredAny),
}

impl Written {
    /// A position or a range in a list of cases.
    fn into_case(self) -> Option<String> {
        match self {
            Self::Whole(number) => Some(number.to_string()),
            Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

struct Entry {
    name: String,
    value: Value,
    line: Option<usize>,
}

#[derive(Default)]
pub(crate) struct Row(Vec<Entry>);

impl Row {
    pub fn add(&mut self, name: &str, value: Written, line: Option<usize>) -> Result<()> {
        let refusal = |fault: &str| Err(Error::input(format!("{name:?} {fault}")).on_line(line));
        let lists_paths = name == "input" || name == "submissions";
        let value = match value {
            Written::Null => return Ok(()),
            _ if self.get(name).is_some() => return refusal("is given twice"),
            Written::Switch(is_on) => Value::Switch(is_on),
            Written::Whole(number) => Value::Text(number.to_string()),
            // Scripts often write a whole number as 3.0, which this prints as 3.
            Written::Number(number) => Value::Text(number.to_string()),
            Written::Text(text) => Value::Text(text),
            Written::List(items) if name == "color" || name == "case" => {
                Value::Text(items.join(","))
            }
            Written::Mixed(items) if name == "case" => {
                match items.into_iter().map(Written::into_case).collect::<Option<Vec<_>>>() {
                    Some(cases) => Value::Text(cases.join(",")),
                    None => return refusal("must list positions and ranges"),
                }
            }
            Written::List(items) if lists_paths && !items.is_empty() => Value::Paths(items),
            _ if lists_paths => return refusal("must be a path, or a list of one or more"),
            _ => return refusal("must be a string, a number, true or false, or a list of colours"),
        };
        self.0.push(Entry { name: name.to_owned(), value, line });
        limits::JOB_KEYS.check(self.0.len() as u64).map_err(|error| error.on_line(line))
    }

    fn get(&self, name: &str) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.name == name)
    }

    #[cfg(feature = "cli")]
    pub(super) fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// Takes out the options of its command that are `unwanted`.
    #[cfg(feature = "cli")]
    pub(super) fn remove(&mut self, unwanted: impl Fn(Key) -> bool) {
        let Ok(command) = command(self.get("command")) else { return };
        self.0.retain(|entry| !command.key(&entry.name).is_some_and(&unwanted));
    }

    /// Refuses a key that no command has, as defaults may hold those of any.
    pub fn check_defaults(&self) -> Result<()> {
        let names = || Key::ALL.iter().map(|key| key.about().name).chain(["command", "threads"]);
        match self.0.iter().find(|entry| names().all(|name| name != entry.name)) {
            Some(entry) => Err(unknown("key", &entry.name, names()).on_line(entry.line)),
            None => Ok(()),
        }
    }

    /// The job, with those `defaults` that its command has. In a manifest it has a `folder`.
    pub fn job(&self, defaults: &Self, folder: Option<Arc<Path>>) -> Result<Job> {
        let mut job = Job::new(command(self.get("command").or(defaults.get("command")))?);
        job.folder = folder;
        if let Some(entry) = self.get("threads").or(defaults.get("threads")) {
            let error = Error::usage("\"threads\" is for the whole batch").on_line(entry.line);
            return Err(error.with_hint("give --threads to gridreel batch"));
        }
        for entry in self.0.iter().filter(|entry| entry.name != "command") {
            let key = job.command.key(&entry.name);
            let key =
                key.ok_or_else(|| not_an_option(job.command, &entry.name).on_line(entry.line))?;
            entry.fill(&mut job, key)?;
        }
        for entry in defaults.0.iter().filter(|entry| self.get(&entry.name).is_none()) {
            if let Some(key) = entry.key_as_default_of(job.command) {
                entry.fill(&mut job, key)?;
                job.inherited.push(key);
            }
        }
        Ok(job)
    }
}

impl Entry {
    fn fill(&self, job: &mut Job, key: Key) -> Result<()> {
        let fault = match (&self.value, key.is_switch()) {
            (Value::Text(text), false) => return job.set(key, text.as_ref()),
            (Value::Paths(paths), _) => {
                return paths.iter().try_for_each(|path| job.set(key, path.as_ref()));
            }
            (Value::Switch(true), true) => return job.set(key, "".as_ref()),
            (Value::Switch(false), true) => return Ok(()),
            (Value::Text(_), true) => "must be true or false",
            (Value::Switch(_), false) => "takes a value, not true or false",
        };
        Err(Error::usage(format!("{:?} {fault}", self.name)).on_line(self.line))
    }

    /// A `view` of another subject is not for `command`; a value that none takes is, so that it
    /// gets its error. A `step` is for Sokoban, which was the only subject to have any.
    fn key_as_default_of(&self, command: Command) -> Option<Key> {
        let is_choice = |key: Key| matches!(&self.value, Value::Text(text) if key.about().choices.iter().any(|name| text == name));
        let mut all = Command::ALL.into_iter().filter_map(|other| other.key(&self.name));
        let key = command.key(&self.name).filter(|key| is_choice(*key) || !all.any(is_choice));
        key.filter(|key| *key != Key::Step || command == Command::Sokoban)
    }
}

fn command(entry: Option<&Entry>) -> Result<Command> {
    const HINT: &str = "the commands are peano, transform and sokoban";
    let Some(Entry { value: Value::Text(name), line, .. }) = entry else {
        return Err(Error::usage("the job has no \"command\"").with_hint(HINT));
    };
    Command::ALL.into_iter().find(|command| name == command.name()).ok_or_else(|| {
        let names = Command::ALL.map(Command::name);
        unknown("command", name, names).or_hint(HINT).on_line(*line)
    })
}

fn not_an_option(command: Command, name: &str) -> Error {
    match Command::ALL.into_iter().find(|other| other.key(name).is_some()) {
        Some(other) => {
            let (other, command) = (other.name(), command.name());
            Error::usage(format!("{name:?} is an option of {other}, not of {command}"))
        }
        None => unknown("key", name, command.keys().map(|key| key.about().name)),
    }
}

/// An unknown `name`, with the most similar of the `known` ones as a hint.
pub(crate) fn unknown<'k>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = &'k str>,
) -> Error {
    const LONGEST_SHOWN: usize = 60;
    let name: String = name.chars().take(LONGEST_SHOWN).collect();
    let error = Error::usage(format!("unknown {what} {name:?}"));
    let scored = known.into_iter().map(|known| (strsim::jaro(known, &name.to_lowercase()), known));
    match scored.filter(|(score, _)| *score >= SIMILAR).max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((_, nearest)) => error.with_hint(format!("did you mean {nearest:?}?")),
        None => error,
    }
}

/// A map would silently keep only the last of two equal keys, so the members are taken one by one.
impl<'de> Visitor<'de> for Row {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(
        mut self,
        mut members: A,
    ) -> std::result::Result<Self, A::Error> {
        while let Some((name, value)) = members.next_entry::<String, Written>()? {
            self.add(&name, value, None).map_err(de::Error::custom)?;
        }
        Ok(self)
    }
}

impl<'de> Deserialize<'de> for Row {
    fn deserialize<D: Deserializer<'de>>(source: D) -> std::result::Result<Self, D::Error> {
        source.deserialize_map(Self::default())
    }
}

impl<'de> Deserialize<'de> for Job {
    fn deserialize<D: Deserializer<'de>>(source: D) -> std::result::Result<Self, D::Error> {
        Row::deserialize(source)?.job(&Row::default(), None).map_err(de::Error::custom)
    }
}
