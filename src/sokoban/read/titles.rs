//! Finds each level's title in the text between boards, by the rule of the SOK format.

use super::words::{Gap, field, words};
use crate::input::without_heading_marks;
use crate::sokoban::moves::{holds_moves, is_capitalised};

/// Fields that describe a level, a solution or a collection. So does any that starts with "date".
const NOTES: &str = "author,authors,collection,comment,copyright,created,description,difficulty,\
    e-mail,email,homepage,id,moves,optimizer,pushes,set,solution,solver,time,url,web site";

/// A line of at most this many characters is a name, such as "L1", even if it reads as moves.
const LONGEST_TAG: usize = 3;

/// The titles of the levels between the gaps, of which there is one fewer.
pub(super) fn titles<'a>(gaps: &[Gap<'a>]) -> impl Iterator<Item = Option<&'a str>> {
    let (fields_lead, comments_follow) = (fields_lead(gaps), comments_follow(gaps));
    gaps.windows(2).enumerate().map(move |(level, pair)| {
        let line = title_line(pair[0], level == 0);
        match (fields_lead, comments_follow) {
            (true, _) => line.or_else(|| pair[0].iter().rev().find_map(|line| title_field(line))),
            (_, true) => noted_title(pair[1]).or_else(|| opening_comment(pair[1])),
            _ => noted_title(pair[1]).or(line),
        }
    })
}

/// The last line before a board, if a blank line precedes it or it is the only text there.
fn title_line<'a>(gap: Gap<'a>, is_first: bool) -> Option<&'a str> {
    // Fields may stand between a title and its board, where all three touch.
    let gap = &gap[..gap.len() - gap.iter().rev().take_while(|line| is_note(line)).count()];
    let at = gap.iter().rposition(|line| !is_blank(line))?;
    let (line, above) = (gap[at], gap[..at].last());
    let text = label(line)?;
    let is_comment = line.trim_ascii().starts_with(';');
    let is_title = if above.map_or(is_first || gap.len() == 1, |above| is_blank(above)) {
        is_comment || text.len() <= LONGEST_TAG || is_capitalised(text) || !holds_moves(line)
    } else if above.is_none_or(|above| is_moves(above)) {
        // It hangs on a board or a solution, whose moves or field it may be.
        is_comment || (!is_moves(line) && (field(text).is_none() || at + 1 == gap.len()))
    } else {
        // `; 7` and `; 7 'Name'` need no blank line.
        is_comment && text.split(" '").next().is_some_and(|number| number.parse::<u32>().is_ok())
    };
    is_title.then_some(text)
}

/// The `Title:` among a level's notes, which end where its solutions start.
fn noted_title<'a>(gap: Gap<'a>) -> Option<&'a str> {
    gap.iter().take_while(|line| !is_moves(line)).find_map(|line| title_field(line))
}

/// Whether `Title:` stands before each board. One gap cannot tell, but the ends can.
fn fields_lead(gaps: &[Gap]) -> bool {
    let [first, between @ .., last] = gaps else { return false };
    let hangs_on_board = |gap: &Gap| {
        let blank = gap.iter().position(|line| is_blank(line)).unwrap_or(0);
        noted_title(&gap[..blank]).is_some() && noted_title(&gap[blank..]).is_none()
    };
    first.iter().any(|line| title_field(line).is_some())
        && noted_title(last).is_none()
        && !between.iter().any(hangs_on_board)
}

/// Whether `; 1` stands after each board.
fn comments_follow(gaps: &[Gap]) -> bool {
    let [first, between @ .., last] = gaps else { return false };
    let Some(closing) = opening_comment(last) else { return false };
    let opening = first.iter().rfind(|line| !is_blank(line) && !is_note(line));
    let Some(opening) = opening.and_then(|line| label(line)) else { return true };
    let is_number = |text: &str| text.starts_with(|letter: char| letter.is_ascii_digit());
    between.first().is_some_and(|gap| {
        let paragraphs = gap.split(|line| is_blank(line)).filter(|lines| !lines.is_empty());
        let hangs = matches!(gap, [top, .., bottom] if !is_blank(top) && is_blank(bottom));
        // Where levels are numbered, the end that lacks a number holds no title.
        match (is_number(opening), is_number(closing)) {
            (before, after) if before != after && opening_comment(gap).is_some_and(is_number) => {
                after
            }
            _ => hangs && paragraphs.count() == 1,
        }
    })
}

/// The label of a gap that starts with a `;` line.
fn opening_comment<'a>(gap: Gap<'a>) -> Option<&'a str> {
    let line = gap.iter().find(|line| !is_blank(line))?;
    label(line).filter(|_| line.trim_ascii().starts_with(';'))
}

/// A line as a title, unless it is a field that says something else.
pub(super) fn label(line: &str) -> Option<&str> {
    let is_field = is_note(line) || key(line).is_some_and(|key| key == "title");
    (!is_field).then(|| without_heading_marks(words(line)))
}

fn title_field(line: &str) -> Option<&str> {
    let (key, value) = field(words(line))?;
    (key.eq_ignore_ascii_case("title") && !value.is_empty()).then_some(value)
}

pub(super) fn key(line: &str) -> Option<String> {
    field(without_heading_marks(words(line))).map(|(key, _)| key.to_ascii_lowercase())
}

pub(super) fn is_note(line: &str) -> bool {
    key(line).is_some_and(|key| key.starts_with("date") || NOTES.split(',').any(|note| key == note))
}

/// Whether a line is moves and nothing else.
fn is_moves(line: &str) -> bool {
    !line.contains([':', ';']) && holds_moves(line)
}

/// A rule parts paragraphs as an empty line does.
pub(super) fn is_blank(line: &str) -> bool {
    line.bytes().all(|byte| b" \t;#*-=_~".contains(&byte))
}
