//! Finds each level's title and stored moves in the text between boards.

use crate::error::Result;
use crate::input::without_heading_marks;
use crate::limits;
use crate::sokoban::level::Notes;
use crate::sokoban::{Direction, Moves};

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

const LONGEST_TAG: usize = 3;

/// The lines between two boards, or between a board and an end of the text.
type Gap<'a> = &'a [&'a str];

/// The notes of the levels between the gaps, of which there is one fewer.
pub(super) fn read_notes(gaps: &[Gap]) -> Result<Vec<Notes>> {
    let habit = Habit::of(gaps);
    let mut total_moves = 0;
    let mut notes = Vec::new();
    for (level, pair) in gaps.windows(2).enumerate() {
        let title = habit.title(pair[0], pair[1], level == 0);
        notes.push(Notes {
            title: title.map(str::to_owned),
            move_lists: move_lists(pair[1], &mut total_moves)?,
        });
    }
    Ok(notes)
}

/// The key and value of a line such as `Author: Ana`.
pub(super) fn field(line: &str) -> Option<(&str, &str)> {
    let colon = line.bytes().position(|byte| byte == b':')?;
    Some((line[..colon].trim_ascii(), line[colon + 1..].trim_ascii()))
}

/// A line without its margin and comment marks.
fn words(line: &str) -> &str {
    line.trim_ascii().trim_start_matches(';').trim_ascii()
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
        (OTHER_FIELDS.iter().chain(&["title"])).any(|name| key.eq_ignore_ascii_case(name))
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

/// "Dull" and "Lulu" could be moves, but a solution in mixed case ends with a push.
fn is_word(text: &str) -> bool {
    const LONGEST: usize = 12;
    match text.as_bytes() {
        [b'A'..=b'Z', rest @ ..] if (1..LONGEST).contains(&rest.len()) => {
            rest.iter().all(u8::is_ascii_lowercase)
        }
        _ => false,
    }
}

/// The last label of a paragraph, unless the paragraph is about stored moves.
fn last_label<'a>(paragraph: Gap<'a>) -> Option<&'a str> {
    let (line, text) = (paragraph.iter().rev()).find_map(|line| Some((line, label(line)?)))?;
    // Alone, "L1" or "3D" is a name.
    let is_tag = paragraph.len() == 1 && text.len() <= LONGEST_TAG;
    (line.contains(';') || is_word(text) || is_tag || moves_on(line).is_none()).then_some(text)
}

/// Which side of its boards a collection puts titles on. One gap cannot tell, but the ends can.
struct Habit {
    fields_before: bool,
    labels_after: bool,
}

impl Habit {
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
            && (between.iter()).all(|gap| !hangs_field(gap) || leads_with_field(gap));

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
            return (title_field(lead).or_else(|| last_label(lead)))
                .or_else(|| title_field(before));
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

/// The moves on a line of their own or after `Solution:`, and whether they were after that.
fn moves_on(line: &str) -> Option<(&str, bool)> {
    let is_solution = |key: &str| {
        let mut stems = key.as_bytes().windows(4);
        stems.any(|stem| [b"solu", b"move", b"lurd"].iter().any(|s| stem.eq_ignore_ascii_case(*s)))
    };
    let (text, is_headed) = match words(line).rsplit_once(':') {
        Some((key, value)) if is_solution(key) => (value.trim_ascii(), true),
        _ => (words(line), false),
    };
    // Lists with brackets are taken whole, so that no part of one passes for a list.
    let is_moves = (text.bytes()).all(|byte| Moves::is_notation(byte) || b"[]{}".contains(&byte))
        && ((text.bytes()).any(|byte| Direction::of_letter(byte).is_some())
            || text.starts_with([')', '[', ']']));
    is_moves.then_some((text, is_headed))
}

/// Every list of moves in a gap. A list runs on until a line of anything else.
fn move_lists(gap: Gap, total_moves: &mut u64) -> Result<Vec<String>> {
    let mut lists = Vec::new();
    let mut lines = gap.iter().map(|line| moves_on(line)).peekable();
    while let Some(line) = lines.next() {
        let Some((start, _)) = line else { continue };
        let mut list = start.to_owned();
        let continues = |line: &_| !is_word(start) && matches!(line, Some((_, false)));
        while let Some(Some((more, _))) = lines.next_if(continues) {
            list.push_str(more);
        }
        if let Ok(runs) = Moves::measure(&list)
            && runs.length <= limits::MOVES.most
        {
            *total_moves += runs.length;
            limits::TOTAL_MOVES.check(*total_moves)?;
            lists.push(list);
        }
    }
    Ok(lists)
}
