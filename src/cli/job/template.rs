//! Output paths with `{case}` and `{frame}` in them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::cli::failure::{Failure, Fallible};

const DEFAULT_DIGITS: usize = 4;
const MOST_DIGITS: usize = 20;

#[derive(Clone, PartialEq, Eq)]
enum Part {
    Text(OsString),
    /// Each has its least number of digits.
    Case(usize),
    Frame(usize),
}

#[derive(Clone)]
pub(in crate::cli) struct Template {
    parts: Vec<Part>,
}

impl Template {
    /// A relative `path` starts at `folder`, whose own name is taken as it is.
    pub fn new(path: &Path, folder: &Path) -> Fallible<Self> {
        let start = if path.is_absolute() { PathBuf::new() } else { folder.join("") };
        let mut parts = vec![Part::Text(start.into())];
        let Some(mut rest) = path.to_str() else {
            parts.push(Part::Text(path.into()));
            return Ok(Self { parts });
        };
        while let Some((before, (inside, after))) = next_placeholder(rest) {
            let (name, digits) = inside
                .split_once(':')
                .map_or((inside, None), |(name, digits)| (name, Some(digits)));
            let digits = digits
                .map_or(Some(DEFAULT_DIGITS), |digits| digits.parse().ok())
                .filter(|digits| (1..=MOST_DIGITS).contains(digits));
            let part = match (name, digits) {
                ("case", Some(digits)) => Part::Case(digits),
                ("frame", Some(digits)) => Part::Frame(digits),
                _ => {
                    let hint =
                        "the placeholders are {case} and {frame}, with a width as in {case:2}";
                    return Err(Failure::usage(format!(
                        "{{{inside}}} in the output path is not a placeholder"
                    ))
                    .with_hint(hint));
                }
            };
            parts.extend([Part::Text(before.into()), part]);
            rest = after;
        }
        parts.push(Part::Text(rest.into()));
        Ok(Self { parts })
    }

    pub fn has_case(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Case(_)))
    }

    pub fn has_frame(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Frame(_)))
    }

    /// The path itself, if it has no placeholder.
    pub fn fixed(&self) -> Option<PathBuf> {
        (!self.has_case() && !self.has_frame()).then(|| self.fill(0, None))
    }

    /// Without a `frame`, that placeholder stays as it is.
    pub fn fill(&self, case: usize, frame: Option<u64>) -> PathBuf {
        let mut path = OsString::new();
        for part in &self.parts {
            match (part, frame) {
                (Part::Text(text), _) => path.push(text),
                (Part::Case(digits), _) => path.push(format!("{case:0digits$}")),
                (Part::Frame(digits), Some(frame)) => path.push(format!("{frame:0digits$}")),
                (Part::Frame(DEFAULT_DIGITS), None) => path.push("{frame}"),
                (Part::Frame(digits), None) => path.push(format!("{{frame:{digits}}}")),
            }
        }
        path.into()
    }
}

/// The text before the next braces that hold a placeholder or a near miss of one, what they hold,
/// and the text after. Other braces are part of the name.
fn next_placeholder(text: &str) -> Option<(&str, (&str, &str))> {
    text.match_indices('{').find_map(|(at, _)| {
        let (inside, after) = text[at + 1..].split_once('}')?;
        let name = inside.split(':').next()?.to_lowercase();
        let is_meant = !inside.contains('{')
            && ["case", "frame"].iter().any(|known| strsim::osa_distance(known, &name) <= 1);
        is_meant.then_some((&text[..at], (inside, after)))
    })
}
