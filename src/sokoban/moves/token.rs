//! The words, numbers and signs of a line.

use super::vocabulary::{self, DIRECTIONS, FILLERS, JARGON, VERBS, is_among};
use crate::error::{Position, Result};
use crate::limits;
use crate::sokoban::{Direction, Symbols};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// A move for each character.
    Letters,
    Word(Direction),
    Arrow(Direction),
    Number,
    /// Almost moves. It must not pass for a note, or a shorter list would be played.
    Typo,
    Verb,
    Filler,
    Prose,
    Mark(char),
    /// A closing tag, which ends a field as a line end would.
    End,
}

/// What parts a token from the one before. Of several, the last in this order counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Blank,
    /// A dash or a semicolon, which may also start a remark.
    Dash,
    /// A comma, a quote, a bar or `->`.
    Comma,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub at: Position,
    pub gap: Gap,
}

impl Token<'_> {
    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Letters | Kind::Word(_) | Kind::Arrow(_))
    }

    /// Whether it is an arrow that also serves between other moves.
    pub fn is_link(&self) -> bool {
        matches!(self.text, "→" | "⇒")
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(char::is_alphabetic)
    }

    /// With a course's symbols, digits may be moves too.
    pub fn is_digits(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub fn is_mark(&self, marks: &str) -> bool {
        matches!(self.kind, Kind::Mark(mark) if marks.contains(mark))
    }

    /// How many moves it stands for.
    pub fn moves(&self) -> usize {
        if self.kind == Kind::Letters { self.text.chars().count() } else { self.is_move().into() }
    }

    /// A number's value. It saturates.
    pub fn value(&self) -> u64 {
        self.text.parse().unwrap_or(u64::MAX)
    }
}

/// The characters that are moves: LURD, or a course's own.
#[derive(Clone, Copy)]
pub(super) struct Alphabet<'a>(pub Option<&'a Symbols>);

/// Characters for private use, which stand for a course's signs.
const STAND_INS: [char; 4] = ['\u{e000}', '\u{e001}', '\u{e002}', '\u{e003}'];

impl Alphabet<'_> {
    pub const LURD: Self = Self(None);

    pub fn is_own(self) -> bool {
        self.0.is_some()
    }

    /// The hint for something that is not a move.
    pub fn legend(self) -> &'static str {
        match self.0 {
            Some(_) => "only the letters named with --symbols are moves, and there are no counts",
            None => {
                "moves are l, u, r and d, words such as up, or arrows; name others with --symbols, \
                 and start a comment with #"
            }
        }
    }

    /// `text` with stand-ins for the moves that are signs, as `>` and `;` have other meanings.
    pub fn protect(self, text: &str) -> String {
        let way = |letter: char| self.0?.direction(letter).filter(|_| !letter.is_alphanumeric());
        text.chars()
            .map(|letter| way(letter).map_or(letter, |way| STAND_INS[way as usize]))
            .collect()
    }

    pub fn direction(self, letter: char) -> Option<Direction> {
        let Some(symbols) = self.0 else { return Direction::of_letter(letter.try_into().ok()?) };
        let standing_in = Direction::ALL.into_iter().find(|way| STAND_INS[*way as usize] == letter);
        standing_in.or_else(|| symbols.direction(letter))
    }

    fn is_move(self, letter: char) -> bool {
        self.direction(letter).is_some()
    }

    /// The tokens of a `text` that starts `at` a place and has no line end.
    pub fn tokens(self, text: &str, mut at: Position) -> Result<Vec<Token<'_>>> {
        let (mut tokens, mut rest, mut gap) = (Vec::new(), text, Gap::Blank);
        while let Some(first) = rest.chars().next() {
            let length = if let Some((length, kind)) = separator(rest) {
                gap = gap.max(kind);
                length
            } else {
                let mut start = 0;
                for (length, kind) in self.pieces(rest, first) {
                    let (text, at) =
                        (&rest[start..][..length], at.after(&rest.as_bytes()[..start]));
                    tokens.extend(kind.map(|kind| Token { kind, text, at, gap }));
                    (start, gap) = (start + length, Gap::None);
                }
                limits::MOVE_TOKENS.check(tokens.len() as u64).map_err(|error| error.at(at))?;
                start
            };
            (at, rest) = (at.after(&rest.as_bytes()[..length]), &rest[length..]);
        }
        Ok(tokens)
    }

    /// The lengths and kinds of what starts `text`: one token, or the parts of a tag or a compound.
    fn pieces(self, text: &str, first: char) -> Vec<(usize, Option<Kind>)> {
        let is_letter = |letter: char| letter.is_alphabetic() || self.is_move(letter);
        let run = |belongs: &dyn Fn(char) -> bool| text.split(|c| !belongs(c)).next().unwrap_or("");
        if first.is_ascii_digit() {
            let digits = run(&|letter| letter.is_ascii_digit());
            let are_moves = digits.chars().all(|digit| self.is_move(digit));
            let is_close = digits.len() > 4 && self.is_mistyped(digits);
            let other = if is_close { Kind::Typo } else { Kind::Number };
            return vec![(digits.len(), Some(if are_moves { Kind::Letters } else { other }))];
        } else if text.starts_with("A*") {
            return vec![("A*".len(), Some(Kind::Prose))];
        } else if is_letter(first) {
            return self.word(run(&is_letter));
        } else if let Some(name) = tag(text) {
            // `<answer>` is the key of a field.
            return match name.starts_with('/') {
                true => vec![(name.len() + 2, Some(Kind::End))],
                false => {
                    vec![(1, None), (name.len(), Some(Kind::Prose)), (1, Some(Kind::Mark(':')))]
                }
            };
        }
        let kind = match vocabulary::arrow(first) {
            Some(way) if !self.is_own() => Kind::Arrow(way),
            _ => Kind::Mark(first),
        };
        vec![(first.len_utf8(), Some(kind))]
    }

    fn word(self, word: &str) -> Vec<(usize, Option<Kind>)> {
        let kind = if is_among(word, &JARGON) {
            Kind::Prose
        } else if word.chars().all(|letter| self.is_move(letter)) {
            Kind::Letters
        } else if let Some(parts) = compound(word).or_else(|| action_name(word)) {
            if !self.is_own() || parts.iter().all(|(_, kind)| *kind == Some(Kind::Verb)) {
                return parts;
            }
            Kind::Typo
        } else if is_among(word, &FILLERS) {
            Kind::Filler
        } else if self.is_mistyped(word) || vocabulary::is_misspelt(&word.to_lowercase()) {
            Kind::Typo
        } else {
            Kind::Prose
        };
        vec![(word.len(), Some(kind))]
    }

    fn is_mistyped(self, word: &str) -> bool {
        let is_usual = || word.len() > 1 && word.chars().all(|letter| Self::LURD.is_move(letter));
        vocabulary::is_mistyped(word, |letter| self.is_move(letter)) || is_usual()
    }
}

/// The length and kind of a separator that starts `text`. `*` marks a saved position.
fn separator(text: &str) -> Option<(usize, Gap)> {
    let first = text.chars().next()?;
    let gap = match first {
        '-' | '=' if text[1..].starts_with('>') => return Some((2, Gap::Comma)),
        // A terminal's colour code, in a saved log.
        '\x1b' if text[1..].starts_with('[') => {
            let rest =
                text[2..].trim_start_matches(|next: char| next.is_ascii_digit() || next == ';');
            return Some((text.len() - rest.strip_prefix('m')?.len(), Gap::None));
        }
        ' ' | '\t' | '*' => Gap::Blank,
        '-' | '–' | '—' | ';' => Gap::Dash,
        ',' | '|' | '\'' | '"' | '`' | '‘' | '’' | '“' | '”' => Gap::Comma,
        '\u{fe0e}' | '\u{fe0f}' => Gap::None,
        _ => return None,
    };
    Some((first.len_utf8(), gap))
}

/// The name in a tag that starts `text`, with the slash of a closing one. `<Up>` is a key.
fn tag(text: &str) -> Option<&str> {
    let inner = text.strip_prefix('<')?;
    let length =
        inner.find(|letter: char| !letter.is_ascii_alphabetic() && !"/_".contains(letter))?;
    let name = &inner[..length];
    (inner[length..].starts_with('>') && length > 2 && compound(name).is_none()).then_some(name)
}

/// A word that is all verbs and directions, such as `up` or `MoveDown`, in its parts.
fn compound(mut word: &str) -> Option<Vec<(usize, Option<Kind>)>> {
    const MOST_PARTS: usize = 64;
    let mut parts = Vec::new();
    while !word.is_empty() && parts.len() < MOST_PARTS {
        let directions = DIRECTIONS.iter().map(|(name, way)| (*name, Kind::Word(*way)));
        // "mover" is a verb, but "moveright" starts with "move".
        let fits = |(name, _): &(&str, Kind)| {
            word.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
                && !word[name.len()..]
                    .get(..4)
                    .is_some_and(|rest| rest.eq_ignore_ascii_case("ight"))
        };
        let known = directions.chain(VERBS.map(|verb| (verb, Kind::Verb))).filter(fits);
        let (name, kind) = known.max_by_key(|(name, _)| name.len())?;
        parts.push((name.len(), Some(kind)));
        word = &word[name.len()..];
    }
    word.is_empty().then_some(parts)
}

/// The parts of an action's name such as `pushboxleft`.
fn action_name(word: &str) -> Option<Vec<(usize, Option<Kind>)>> {
    let word = word.to_ascii_lowercase();
    let verb = ["move", "push"].into_iter().find(|verb| word.starts_with(verb))?;
    let (name, way) = DIRECTIONS.iter().find(|(name, _)| word[verb.len()..].ends_with(name))?;
    Some(vec![(word.len() - name.len(), Some(Kind::Verb)), (name.len(), Some(Kind::Word(*way)))])
}
