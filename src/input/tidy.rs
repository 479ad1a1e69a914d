//! Undoes what editors, web pages, Markdown and e-mail do to a pasted board.

use std::iter::repeat_n;

use super::decode::{CTRL_Z, unify_line_ends};
use crate::error::Result;
use crate::limits;

/// The text with `\n` line ends, plain spaces and no trailing blanks; without Markdown fences,
/// e-mail quotes and invisible characters. What is visible keeps its line and column.
pub(crate) fn tidy(text: &str) -> Result<String> {
    limits::CASE_BYTES.check(text.len() as u64)?;
    let text = text.trim_end_matches(|letter: char| letter == CTRL_Z || letter.is_whitespace());
    let text = unify_line_ends(plain_spaces(text));
    let line_ends = text.bytes().filter(|&byte| byte == b'\n').count();
    limits::INPUT_LINES.check(line_ends as u64 + 1)?;

    // In XML a line may start with the end of a tag.
    let is_xml = text.trim_start().starts_with('<');
    let is_margin = |letter| matches!(letter, ' ' | '\t') || (letter == '>' && !is_xml);
    let mut tidied = String::with_capacity(text.len() + 1);
    for line in text.lines().map(str::trim_end) {
        let body = line.trim_start_matches(is_margin);
        if !body.is_empty() && !is_fence(body) {
            let margin = line[..line.len() - body.len()].chars();
            tidied.extend(margin.map(|letter| if letter == '>' { ' ' } else { letter }));
            let code = body.trim_start_matches('`');
            tidied.extend(repeat_n(' ', body.len() - code.len()));
            tidied.push_str(match code.len() < body.len() {
                true => code.trim_end_matches('`'),
                false => code,
            });
        }
        tidied.push('\n');
    }
    Ok(tidied)
}

fn plain_spaces(text: &str) -> String {
    if text.is_ascii() && !text.contains('\x0b') && !text.contains('\x0c') {
        return text.to_owned();
    }
    let plain = |letter| match letter {
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' | '\n' | '\r' => Some(letter),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    };
    let mut spaced = String::with_capacity(text.len());
    spaced.extend(text.chars().filter_map(plain));
    spaced
}

/// Three backticks or tildes, and perhaps the name of a language.
fn is_fence(line: &str) -> bool {
    (line.starts_with("```") || line.starts_with("~~~"))
        && line.trim_start_matches(['`', '~']).trim_start().chars().all(char::is_alphabetic)
}

/// The words of a Markdown heading such as `## Level 1`; any other line as it is.
pub(crate) fn without_heading_marks(line: &str) -> &str {
    match line.trim_start_matches('#').strip_prefix(' ') {
        Some(words) if !words.contains('#') => words.trim_start(),
        _ => line,
    }
}
