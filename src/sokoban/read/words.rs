//! The lines of text between boards.

/// The names of the line that closes a `Comment:` block.
pub(super) const COMMENT_ENDS: [&str; 2] = ["comment-end", "comment_end"];

/// The lines between two boards, or between a board and an end of the text.
pub(super) type Gap<'a> = &'a [&'a str];

/// The key and value of a line such as `Author: Ana`.
pub(super) fn field(line: &str) -> Option<(&str, &str)> {
    let colon = line.bytes().position(|byte| byte == b':')?;
    Some((line[..colon].trim_ascii(), line[colon + 1..].trim_ascii()))
}

/// A line without its margin and comment marks.
pub(super) fn words(line: &str) -> &str {
    line.trim_ascii().trim_start_matches(';').trim_ascii()
}
