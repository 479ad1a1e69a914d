//! The shells of Windows leave wildcards to the program. No file's name there can hold `*` or `?`, so
//! they are expanded in quotes too, which a folder with a space needs.

use std::ffi::OsString;

use glob::{MatchOptions, glob_with};

/// The files that match, in order, or else `path` itself.
pub(super) fn expanded(path: OsString) -> Vec<OsString> {
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']));
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    // A bracket is an ordinary character.
    let matches = pattern.and_then(|text| glob_with(&text.replace('[', "[[]"), options).ok());
    let found: Vec<OsString> = matches.into_iter().flatten().flatten().map(Into::into).collect();
    if found.is_empty() { vec![path] } else { found }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_gives_its_files_in_order_or_stays() {
        let folder = tempfile::Builder::new().prefix("lição [1] ").tempdir().unwrap();
        let path = |name| folder.path().join(name).into_os_string();
        for name in ["b.SOK", "a.sok", "c.txt"] {
            std::fs::write(path(name), "").unwrap();
        }
        assert_eq!(expanded(path("*.sok")), ["a.sok", "b.SOK"].map(path));
        assert_eq!(expanded(path("?.txt")), [path("c.txt")]);
        assert_eq!(expanded(path("*.in")), [path("*.in")]);
    }
}
