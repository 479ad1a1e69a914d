//! "Did you mean": the error for a mistyped name.

use crate::cli::failure::Failure;

/// A known name is suggested for one that is at least this like it, by Jaro's measure.
const SIMILAR: f64 = 0.75;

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
