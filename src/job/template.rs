//! Output paths with placeholders in them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};

const DEFAULT_DIGITS: usize = 4;
const MOST_DIGITS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placeholder {
    Case,
    Frame,
}

const NAMES: [(&str, Placeholder); 2] =
    [("case", Placeholder::Case), ("frame", Placeholder::Frame)];

#[derive(Clone, Debug)]
enum Part {
    Text(OsString),
    Mistyped(String),
    /// With its name and its least number of digits.
    Number(&'static (&'static str, Placeholder), usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Template(Box<[Part]>);

impl Template {
    pub fn new(path: &Path) -> Self {
        let Some(mut rest) = path.to_str() else { return Self([Part::Text(path.into())].into()) };
        let mut parts = Vec::new();
        while let Some((before, inside, after)) = next_placeholder(rest) {
            let (name, digits) = match inside.split_once(':') {
                Some((name, digits)) => (name, digits.parse().unwrap_or(0)),
                None => (inside, DEFAULT_DIGITS),
            };
            let part = match NAMES.iter().find(|(known, _)| *known == name) {
                Some(known) if (1..=MOST_DIGITS).contains(&digits) => Part::Number(known, digits),
                _ => Part::Mistyped(format!("{{{inside}}}")),
            };
            parts.extend([Part::Text(before.into()), part]);
            rest = after;
        }
        parts.push(Part::Text(rest.into()));
        Self(parts.into())
    }

    pub fn check(&self) -> Result<()> {
        self.0.iter().try_for_each(|part| {
            let Part::Mistyped(text) = part else { return Ok(()) };
            Err(Error::usage(format!("{text} in the output path is not a placeholder"))
                .with_hint("the placeholders are {case} and {frame}, with a width as in {case:2}"))
        })
    }

    pub fn has(&self, wanted: Placeholder) -> bool {
        self.0.iter().any(|part| matches!(part, Part::Number((_, own), _) if *own == wanted))
    }

    pub fn is_fixed(&self) -> bool {
        self.0.len() == 1
    }

    /// A placeholder without a value stays as it is.
    pub fn fill(&self, values: &[(Placeholder, u64)]) -> PathBuf {
        let text = |part: &Part| match *part {
            Part::Text(ref text) => text.clone(),
            Part::Mistyped(ref text) => text.into(),
            Part::Number((name, own), digits) => match values.iter().find(|(key, _)| key == own) {
                Some((_, value)) => format!("{value:0digits$}").into(),
                None if digits == DEFAULT_DIGITS => format!("{{{name}}}").into(),
                None => format!("{{{name}:{digits}}}").into(),
            },
        };
        self.0.iter().map(text).collect::<OsString>().into()
    }
}

/// The text before the next braces that hold a placeholder or a near miss of one, what they hold,
/// and the text after. Other braces are part of the name.
fn next_placeholder(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices('{').find_map(|(at, _)| {
        let (inside, after) = text[at + 1..].split_once('}')?;
        let name = inside.split(':').next()?.to_lowercase();
        let is_meant = !inside.contains('{')
            && NAMES.iter().any(|(known, _)| strsim::osa_distance(known, &name) <= 1);
        is_meant.then_some((&text[..at], inside, after))
    })
}
