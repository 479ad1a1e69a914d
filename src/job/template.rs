//! Output paths with placeholders in them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::case_id::CaseId;
use crate::error::{Error, Result};

const DEFAULT_DIGITS: usize = 4;
const MOST_DIGITS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placeholder {
    Case,
    Frame,
    /// The input's stem. It and a submission's name are the only ones that are not numbers.
    Name,
    Page,
    Step,
    Submission,
}

impl Placeholder {
    /// These count in any path, where a near miss of one is an error. The others are plain text
    /// unless a job enables them.
    const ALWAYS: [Self; 2] = [Self::Case, Self::Frame];

    const OPTIONAL: [Self; 4] = [Self::Name, Self::Page, Self::Step, Self::Submission];

    pub fn name(self) -> &'static str {
        match self {
            Self::Case => "case",
            Self::Frame => "frame",
            Self::Name => "name",
            Self::Page => "page",
            Self::Step => "step",
            Self::Submission => "submission",
        }
    }

    /// What a job must have for it to be filled in.
    pub fn need(self) -> &'static str {
        match self {
            Self::Case | Self::Frame => "an output",
            Self::Name => "an input file",
            Self::Page => "--sheet",
            Self::Step => "a range of steps",
            Self::Submission => "--submissions",
        }
    }
}

#[derive(Clone, Debug)]
enum Part {
    Text(OsString),
    Mistyped(String),
    /// With its least number of digits.
    Hole(Placeholder, usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Template(Box<[Part]>);

impl Template {
    pub fn new(path: &Path) -> Self {
        Self::parse(path, &[])
    }

    /// The same path, in which exactly these of the optional placeholders count.
    pub fn enabling(&self, enabled: &[Placeholder]) -> Self {
        Self::parse(&self.fill(&[], None), enabled)
    }

    /// The optional placeholders that stand in the path as plain text.
    pub fn disabled(&self) -> Vec<Placeholder> {
        let all = self.enabling(&Placeholder::OPTIONAL);
        Placeholder::OPTIONAL.into_iter().filter(|own| all.has(*own) && !self.has(*own)).collect()
    }

    fn parse(path: &Path, enabled: &[Placeholder]) -> Self {
        let Some(mut rest) = path.to_str() else { return Self([Part::Text(path.into())].into()) };
        let mut parts = Vec::new();
        while let Some((before, part, after)) = next_placeholder(rest, enabled) {
            parts.extend([Part::Text(before.into()), part]);
            rest = after;
        }
        parts.push(Part::Text(rest.into()));
        Self(parts.into())
    }

    pub fn check(&self) -> Result<()> {
        self.0.iter().try_for_each(|part| {
            let Part::Mistyped(text) = part else { return Ok(()) };
            Err(Error::usage(format!("{text} in the output path is not a placeholder")).with_hint(
                "the placeholders are {case}, {frame}, {name}, {page}, {step} and {submission}, with a width as in {case:2}",
            ))
        })
    }

    pub fn has(&self, wanted: Placeholder) -> bool {
        self.0.iter().any(|part| matches!(part, Part::Hole(own, _) if *own == wanted))
    }

    pub fn is_fixed(&self) -> bool {
        self.0.len() == 1
    }

    /// A placeholder without a value stays as it is.
    pub fn fill(&self, numbers: &[(Placeholder, u64)], case: Option<&CaseId>) -> PathBuf {
        let name =
            |part: &Part| if let Part::Hole(own, _) = part { case?.text(*own) } else { None };
        let text = |part: &Part| match (part, name(part)) {
            (Part::Text(text), _) => text.clone(),
            (Part::Mistyped(text), _) => text.into(),
            (_, Some(name)) => name.into(),
            (&Part::Hole(own, digits), _) => match numbers.iter().find(|(key, _)| *key == own) {
                Some((_, value)) => format!("{value:0digits$}").into(),
                None if digits == DEFAULT_DIGITS => format!("{{{}}}", own.name()).into(),
                None => format!("{{{}:{digits}}}", own.name()).into(),
            },
        };
        self.0.iter().map(text).collect::<OsString>().into()
    }
}

/// The next placeholder or near miss of one, between the text before and after it. Other braces
/// are part of the name.
fn next_placeholder<'a>(
    text: &'a str,
    enabled: &[Placeholder],
) -> Option<(&'a str, Part, &'a str)> {
    text.match_indices('{').find_map(|(at, _)| {
        let (inside, after) = text[at + 1..].split_once('}')?;
        let part = (!inside.contains('{')).then(|| placeholder(inside, enabled))??;
        Some((&text[..at], part, after))
    })
}

fn placeholder(inside: &str, enabled: &[Placeholder]) -> Option<Part> {
    let (name, digits) = match inside.split_once(':') {
        Some((name, digits)) => (name, digits.parse().unwrap_or(0)),
        None => (inside, DEFAULT_DIGITS),
    };
    let is_near =
        |known: &Placeholder| strsim::osa_distance(known.name(), &name.to_lowercase()) <= 1;
    let is_meant = match Placeholder::ALWAYS.iter().chain(enabled).find(|own| own.name() == name) {
        Some(Placeholder::Name | Placeholder::Submission) if name != inside => false,
        Some(&known) if (1..=MOST_DIGITS).contains(&digits) => {
            return Some(Part::Hole(known, digits));
        }
        Some(_) => true,
        None => Placeholder::ALWAYS.iter().any(is_near),
    };
    is_meant.then(|| Part::Mistyped(format!("{{{inside}}}")))
}
