//! What the playground's page asks of the library. The page has no rules of its own.
//!
//! A request is a line of JSON and then the input. A reply is a line of JSON and then any file.

use std::io::{self, Read};
use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};

use super::case::{Case, Subject};
use super::options::{Command, Job, Key, Needs};
use super::record::Record;
use super::source::Files;
use super::task::Task;
use crate::error::{Error, Result};
use crate::figure::Theme;
use crate::input::read_text;
use crate::limits;
use crate::sokoban::{InputFormat, Level, Solver};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    /// Each command's options, and the themes.
    Catalog,
    /// The built-in font, so that the page matches its figures.
    Font {
        bold: bool,
    },
    /// The input as text, however it was saved.
    Decode,
    /// Which of these jobs break a rule. Nothing is solved or drawn.
    Check(Vec<Value>),
    /// The job's one case as an input of its own, so that a link need not hold its whole file.
    Extract(Value),
    /// As `Run`, for one case, but a picture too large for a browser to show is not drawn.
    Preview(Value),
    Run(Value),
}

/// The page's one input.
struct Pasted<'a>(&'a [u8]);

impl Files for Pasted<'_> {
    fn open(&self, _: &Path) -> io::Result<Box<dyn Read + '_>> {
        Err(io::Error::other("the playground has no such file"))
    }

    fn standard_input(&self) -> Box<dyn Read + '_> {
        Box::new(self.0)
    }
}

/// Answers one request. It serves only the page, and may change with it.
pub fn playground_reply(request: &[u8]) -> Vec<u8> {
    let mut parts = request.splitn(2, |byte| *byte == b'\n');
    let (line, input) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let mut file = Vec::new();
    let request = serde_json::from_slice(line).map_err(as_usage);
    let reply = match request.and_then(|request| answer(request, input, &mut file)) {
        Ok(value) => json!({ "value": value }),
        Err(error) => json!({ "fault": fault(&error) }),
    };
    [reply.to_string().as_bytes(), b"\n", &file].concat()
}

fn answer(request: Request, input: &[u8], file: &mut Vec<u8>) -> Result<Value> {
    Ok(match request {
        Request::Catalog => {
            let subject = |command: Command| {
                let options: Vec<_> = command.keys().map(option).collect();
                json!({ "name": command.name(), "options": options })
            };
            json!({ "subjects": Command::ALL.map(subject), "themes": Theme::NAMES })
        }
        Request::Font { bold } => {
            file.extend(if bold { notosans::BOLD_TTF } else { notosans::REGULAR_TTF });
            Value::Null
        }
        Request::Decode => read_text(input)?.into(),
        Request::Check(jobs) => {
            let check = |keys| job(keys, input).and_then(|(job, files)| Task::new(job, &files));
            jobs.iter().map(|keys| check(keys).err().as_ref().map(fault)).collect()
        }
        Request::Extract(keys) => with_case(&keys, input, |case| match &case.subject {
            Subject::Level(level, _) => {
                json!({ "text": level_text(level), "isClassic": level.format() == InputFormat::Classic })
            }
            Subject::Puzzle(puzzle) => json!({ "text": puzzle.to_string() }),
            Subject::Curve(_) => json!({}),
        })?,
        Request::Preview(keys) => {
            let record = with_case(&keys, input, |case| {
                case.run(Some(&Solver::solve), |export, report| {
                    let pixels = u64::from(report.width()) * u64::from(report.height());
                    let is_shown = pixels <= limits::HELD_PIXELS.most;
                    if is_shown { export.write(file).map(drop) } else { Ok(()) }
                })
            })?;
            reported(&[record])?
        }
        Request::Run(keys) => {
            let (job, files) = job(&keys, input)?;
            reported(&job.run(&files, file)?)?
        }
    })
}

/// The failure of a job's only case is the job's.
fn reported(records: &[Record]) -> Result<Value> {
    match records {
        [only] => only.error().cloned().map_or(Ok(json!(records)), Err),
        _ => Ok(json!(records)),
    }
}

fn with_case<T>(keys: &Value, input: &[u8], then: impl FnOnce(Case<'_>) -> T) -> Result<T> {
    let (job, files) = job(keys, input)?;
    let task = Task::new(job, &files)?;
    let (_, case) = task.cases(&files)?.pop().ok_or_else(|| Error::input("there is no case"))?;
    case.map(then)
}

/// `None` if it would be read back as another level, as one with a board for a title might.
fn level_text(level: &Level) -> Option<String> {
    let written = |level: &Level| level.entry(level.stored_solution().as_ref());
    let text = written(level);
    text.parse()
        .is_ok_and(|again| written(&again) == text)
        .then(|| text.trim_end().to_owned() + "\n")
}

fn job<'a>(keys: &Value, bytes: &'a [u8]) -> Result<(Job, Pasted<'a>)> {
    Ok((Job::deserialize(keys).map_err(as_usage)?, Pasted(bytes)))
}

fn as_usage(error: serde_json::Error) -> Error {
    Error::usage(error.to_string())
}

fn option(key: Key) -> Value {
    let about = key.about();
    json!({
        "name": about.name,
        "value": about.value,
        "help": about.help.trim(),
        "choices": about.choices,
        "isPositional": key.is_positional(),
        "isForAnimation": about.needs == Needs::Animation,
    })
}

fn fault(error: &Error) -> Value {
    json!({ "text": error.to_string(), "line": error.position().map(|place| place.line()) })
}
