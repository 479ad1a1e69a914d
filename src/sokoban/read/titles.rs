//! Finds each level's title in the text between boards.

use super::stored_moves::moves_on;
use super::words::{Gap, field, is_word, words};
use crate::input::without_heading_marks;

/// Fields that describe a level or a collection without naming it.
const OTHER_FIELDS: [&str; 20] = [
    "author",
    "authors",
    "collection",
    "comment",
    "copyright",
    "created",
    "date",
    "description",
    "difficulty",
    "e-mail",
    "email",
    "homepage",
    "id",
    "moves",
    "pushes",
    "set",
    "solution",
    "time",
    "url",
    "web site",
];

/// A line of at most this many characters is a name, even if it reads as moves.
const LONGEST_TAG: usize = 3;

/// The titles of the levels between the gaps, of which there is one fewer.
pub(super) fn titles<'a>(gaps: &[Gap<'a>]) -> impl Iterator<Item = Option<&'a str>> {
    let placement = TitlePlacement::of(gaps);
    gaps.windows(2)
        .enumerate()
        .map(move |(level, pair)| placement.title(pair[0], pair[1], level == 0))
}

fn is_blank(line: &str) -> bool {
    line.trim_ascii().is_empty()
}

/// The first `Title:` among some lines.
fn title_field<'a>(lines: Gap<'a>) -> Option<&'a str> {
    let mut fields = lines.iter().filter_map(|line| field(words(line)));
    let title = fields.find(|(key, value)| key.eq_ignore_ascii_case("title") && !value.is_empty());
    title.map(|(_, value)| value)
}

/// A line as a title, unless it is a field or has nothing to read.
fn label(line: &str) -> Option<&str> {
    let text = without_heading_marks(words(line));
    let is_field = field(text).is_some_and(|(key, _)| {
        OTHER_FIELDS.iter().chain(&["title"]).any(|name| key.eq_ignore_ascii_case(name))
    });
    let is_rule = text.bytes().all(|byte| b" #*-=_~".contains(&byte));
    (!is_field && !is_rule).then_some(text)
}

/// The last paragraph before a board, unless it hangs on the board before it instead.
fn lead<'a>(gap: Gap<'a>, is_first: bool) -> Gap<'a> {
    let end = gap.iter().rposition(|line| !is_blank(line));
    let end = end.map_or(0, |last| last + 1);
    match gap[..end].iter().rposition(|line| is_blank(line)) {
        Some(blank) => &gap[blank + 1..end],
        None if is_first || end == gap.len() => &gap[..end],
        None => &[],
    }
}

/// The last label of a paragraph, unless the paragraph is about stored moves.
fn last_label<'a>(paragraph: Gap<'a>) -> Option<&'a str> {
    let (line, text) = paragraph.iter().rev().find_map(|line| Some((line, label(line)?)))?;
    // Alone, "L1" or "3D" is a name.
    let is_tag = paragraph.len() == 1 && text.len() <= LONGEST_TAG;
    (line.contains(';') || is_word(text) || is_tag || moves_on(line).is_none()).then_some(text)
}

/// Which side of its boards a collection puts titles on. One gap cannot tell, but the ends can.
struct TitlePlacement {
    fields_before: bool,
    labels_after: bool,
}

impl TitlePlacement {
    fn of(gaps: &[Gap]) -> Self {
        let (first, between, last) = match gaps {
            [first, between @ .., last] => (*first, between, *last),
            _ => (&[][..], &[][..], &[][..]),
        };
        let leads_with_field = |gap: &Gap| title_field(lead(gap, false)).is_some();
        let hangs_field =
            |gap: &Gap| gap.split(|line| is_blank(line)).next().and_then(title_field).is_some();
        let fields_before = title_field(last).is_none()
            && title_field(first).is_some()
            && between.iter().all(|gap| !hangs_field(gap) || leads_with_field(gap));

        let is_one_paragraph = |gap: &Gap| {
            let mut paragraphs = gap.split(|line| is_blank(line));
            paragraphs.by_ref().find(|lines| !lines.is_empty());
            paragraphs.all(|lines| lines.is_empty())
        };
        let hangs_on_board = |gap: &Gap| gap.first().is_some_and(|line| !is_blank(line));
        let first_label = last_label(lead(first, true));
        let first_has_label = first_label.is_some();
        let labels_after = opening_comment(last).is_some()
            && (!first_has_label
                || between.first().is_some_and(|gap| {
                    hangs_on_board(gap) && is_one_paragraph(gap) && hangs_on_board(&last)
                }));
        // Where levels are numbered, the end that lacks a number holds no title.
        let is_number = |label: Option<&str>| {
            label.is_some_and(|text| text.starts_with(|letter: char| letter.is_ascii_digit()))
        };
        let is_numbered = between.first().is_some_and(|gap| is_number(opening_comment(gap)));
        let labels_after = match (is_number(first_label), is_number(opening_comment(last))) {
            (before, after) if is_numbered && before != after => after,
            _ => labels_after,
        };
        Self { fields_before, labels_after }
    }

    fn title<'a>(&self, before: Gap<'a>, after: Gap<'a>, is_first: bool) -> Option<&'a str> {
        let lead = lead(before, is_first);
        if self.fields_before {
            return title_field(lead).or_else(|| last_label(lead)).or_else(|| title_field(before));
        }
        title_field(after).or_else(|| match self.labels_after {
            true => opening_comment(after),
            false => last_label(lead),
        })
    }
}

/// The label of a gap that starts with a `;` line.
fn opening_comment<'a>(gap: Gap<'a>) -> Option<&'a str> {
    let line = gap.iter().find(|line| !is_blank(line))?;
    label(line).filter(|_| line.trim_ascii().starts_with(';'))
}
