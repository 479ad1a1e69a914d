//! The moves on one line or in one field, with the numbers before them and what follows.

use std::ops::Range;

use super::token::{Gap, Kind, Token};
use super::vocabulary::{STEPS, is_among, is_capitalised, is_name};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Notation {
    Letters,
    Words,
    Arrows,
}

/// What introduces moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Label {
    None,
    /// A key such as `Solution:`.
    Moves,
    /// A key that may introduce anything, such as `Result:`.
    Other,
}

#[derive(Debug)]
pub(super) struct Row<'a> {
    /// Numbers that stand apart, then the moves, then what is not plainly a remark.
    pub tokens: Vec<Token<'a>>,
    pub moves: Range<usize>,
    /// Whether a word or a sign makes its first number that of a step, as in `Step 1` or `1.`.
    pub is_step: bool,
    pub has_remark: bool,
    /// Something in its remark that may have been meant as moves, or as a count.
    pub doubt: Option<Token<'a>>,
    pub notation: Notation,
    pub label: Label,
    /// The last word of its key.
    pub key: &'a str,
}

impl<'a> Row<'a> {
    /// `None` for a note. A row need not be sound: its list will find the fault.
    pub fn of(tokens: &[Token<'a>], label: Label) -> Option<Self> {
        let (start, is_step) = numbering(tokens);
        let (lead, body) = (&tokens[..start], &tokens[start..]);
        let (notation, fitting) = (notation(body), fitting(body));
        let last = body[..fitting].iter().rposition(Token::is_move);
        let end = last.map_or(0, |last| {
            last + 1 + body[last + 1..fitting].iter().take_while(|next| next.is_mark(")]}")).count()
        });
        let row = |moves: &[Token<'a>], tail: &[Token<'a>], notation| {
            let mut tokens: Vec<_> = lead.iter().copied().filter(Token::is_digits).collect();
            let range = tokens.len()..tokens.len() + moves.len();
            tokens.extend(moves.iter().chain(tail));
            let (has_remark, doubt, key) = (false, None, "");
            Self { tokens, moves: range, is_step, has_remark, doubt, notation, label, key }
        };
        let is_whole = fitting == body.len();
        if let Some(directions) = actions(body, is_whole) {
            let doubt = body.split(|token| token.kind == Kind::Verb).find_map(doubt_in_action);
            return Some(Self { doubt, ..row(&directions, &[], Notation::Words) });
        }
        let (moves, tail) = body.split_at(end);
        if end > 0 && is_remark(tail, label) {
            let row = row(moves, &[], notation);
            let doubt = suspect(tail, false).or_else(|| count_in_remark(tail, row.is_one_move()));
            return Some(Self { doubt, has_remark: tail.iter().any(Token::is_word), ..row });
        }
        let row = row(moves, tail, notation);
        // A group may be wrapped anywhere, even so that a line has only its ends.
        let depth = |mark| tokens.iter().filter(|token| token.is_mark(mark)).count();
        let is_sound = is_whole && (end > 0 || (!is_step && depth("(") != depth(")")));
        let is_in_table = start > 0 && row.is_one_move();
        (is_sound || (label != Label::Other && (is_in_table || is_meant(body)))).then_some(row)
    }

    /// A line that holds nothing but numbers, or one that has to be read whatever it holds.
    pub fn verbatim(tokens: Vec<Token<'a>>) -> Self {
        let (moves, notation) = (0..tokens.len(), notation(&tokens));
        let (label, key) = (Label::None, "");
        Self { tokens, moves, is_step: false, has_remark: false, doubt: None, notation, label, key }
    }

    /// Whether `tokens` are an action, whatever colons its arguments have.
    pub fn is_action(tokens: &[Token]) -> bool {
        tokens[0].is_mark("(") && actions(tokens, false).is_some()
    }

    pub fn lead(&self) -> &[Token<'a>] {
        &self.tokens[..self.moves.start]
    }

    pub fn body(&self) -> &[Token<'a>] {
        &self.tokens[self.moves.clone()]
    }

    pub fn tail(&self) -> &[Token<'a>] {
        &self.tokens[self.moves.end..]
    }

    /// Its first move, or whatever stands for it.
    pub fn first(&self) -> Token<'a> {
        let first = self.body().iter().find(|token| token.is_move());
        *first.unwrap_or(&self.tokens[0])
    }

    pub fn is_one_move(&self) -> bool {
        let is_played = |token: &&Token| self.notation == Notation::Arrows || !token.is_link();
        self.body().iter().filter(is_played).map(Token::moves).sum::<usize>() == 1
            && self.body().iter().all(|token| token.kind != Kind::Number)
    }

    /// Whether it is all words and arrows that fit its notation.
    pub fn is_sound(&self) -> bool {
        !self.moves.is_empty() && fitting(&self.tokens) == self.tokens.len()
    }

    /// Whether it may as well be a person's name, with or without a number.
    pub fn is_name(&self) -> bool {
        let is_part = |token: &Token| match token.kind {
            Kind::Letters => is_name(token.text),
            Kind::Typo => is_capitalised(token.text),
            kind => kind == Kind::Number && token.gap != Gap::None,
        };
        self.label == Label::None && self.tokens[0].is_word() && self.tokens.iter().all(is_part)
    }
}

/// How many tokens at the start are numbers that touch no move, or signs around them; and whether
/// they are marked as a step.
pub(super) fn numbering(tokens: &[Token]) -> (usize, bool) {
    let has_word = tokens.first().is_some_and(|first| is_among(first.text, &STEPS));
    let (mut found, mut depth, mut numbers, mut is_step) = ((0, false), 0, 0, has_word);
    for (at, token) in tokens.iter().enumerate().skip(has_word.into()) {
        let next = tokens.get(at + 1);
        let touches = next.is_some_and(|next| next.gap == Gap::None);
        // A digit that is a move is a step only in `Step 1 3`, `1. 3` and `1,3`.
        let is_number = token.kind == Kind::Number
            || (token.is_digits()
                && numbers == 0
                && match &tokens[at + 1..] {
                    [mark, next, ..] if mark.is_mark(".:)") => next.gap != Gap::None,
                    [next] => next.moves() == 1,
                    _ => false,
                });
        if is_number && !(touches && next.is_some_and(|next| next.is_move() || next.is_mark("("))) {
            numbers += 1;
        } else if token.is_mark("([") && numbers == 0 {
            depth += 1;
        } else if token.is_mark("#") || (numbers > 0 && token.is_mark(".:)]/")) {
            (depth, is_step) = (depth - i32::from(token.is_mark(")]")), true);
        } else {
            break;
        }
        if numbers > 0 && depth <= 0 {
            found = (at + 1, is_step);
        }
    }
    found
}

fn notation(tokens: &[Token]) -> Notation {
    let moves = || tokens.iter().filter(|token| token.is_move() || token.kind == Kind::Typo);
    match moves().find(|token| !token.is_link()).or(moves().next()).map(|token| token.kind) {
        Some(Kind::Word(_)) => Notation::Words,
        Some(Kind::Arrow(_)) => Notation::Arrows,
        _ => Notation::Letters,
    }
}

impl Notation {
    pub fn takes(self, token: &Token) -> bool {
        match token.kind {
            Kind::Letters => self == Self::Letters,
            Kind::Word(_) | Kind::Verb | Kind::Filler => self == Self::Words,
            Kind::Arrow(_) => self == Self::Arrows || token.is_link(),
            Kind::Number => true,
            _ => token.is_mark("()[]{}") || (self == Self::Words && token.is_mark("._<>")),
        }
    }
}

/// How many tokens at the start are in one notation.
fn fitting(tokens: &[Token]) -> usize {
    let notation = notation(tokens);
    tokens.iter().take_while(|token| notation.takes(token)).count()
}

/// The direction of each action, as in `(push a b dir-up)` or `Push the box up`. An action of a
/// plan that does not name one is left as its verb, which is an error.
fn actions<'a>(tokens: &[Token<'a>], is_plain_list: bool) -> Option<Vec<Token<'a>>> {
    let is_plan = tokens.first()?.is_mark("(");
    let words = &tokens[is_plan.into()..];
    let name = words.first()?;
    let has_verb = name.kind == Kind::Verb;
    // An argument such as `pos-1-2` tells a plan from a remark in parentheses.
    let is_argument = |token: &Token| {
        token.is_mark("_")
            || token.gap == Gap::Dash
            || (token.kind == Kind::Number && token.gap == Gap::None)
    };
    let is_named = matches!(name.kind, Kind::Word(_) | Kind::Prose | Kind::Typo)
        && (name.text.starts_with("push") || words[1..].iter().any(is_argument));
    if !(has_verb || (is_plan && is_named)) || (is_plain_list && !(is_plan && has_verb)) {
        return None;
    }
    let (mut directions, mut is_named) = (Vec::<Token>::new(), false);
    for token in words {
        match token.kind {
            Kind::Verb => is_named = false,
            Kind::Word(_) if !is_named => {
                directions.push(Token { gap: Gap::Blank, ..*token });
                is_named = true;
            }
            // As in `(move-up a b up)`.
            Kind::Word(_) if !is_plain_list && is_plan && directions.last()?.kind == token.kind => {
            }
            Kind::Word(_) => return is_plan.then(|| vec![verb(name)]),
            _ => {}
        }
    }
    match is_named {
        true => Some(directions),
        false => (is_plan && has_verb).then(|| vec![verb(name)]),
    }
}

fn verb<'a>(name: &Token<'a>) -> Token<'a> {
    Token { kind: Kind::Verb, ..*name }
}

/// What may be a count or more moves after a verb, as in `move right 3 times` or `go up, rigth`.
/// Coordinates come in pairs, and a cost is 0 or 1.
fn doubt_in_action<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    let is_free = |&(at, token): &(usize, &Token)| {
        let before = tokens[..at].last().map_or("", |before| before.text);
        token.kind == Kind::Number
            && token.value() > 1
            && (matches!(token.gap, Gap::Blank | Gap::Comma) || is_among(before, &["x", "×", "("]))
    };
    let has_pair = tokens.windows(2).any(|pair| pair.iter().all(|one| one.kind == Kind::Number));
    let count = tokens.iter().enumerate().find(is_free).filter(|_| !has_pair);
    let is_moves =
        |token: &&Token| matches!(token.kind, Kind::Letters | Kind::Typo) && token.text.len() > 3;
    count.map(|(_, token)| token).or(tokens.iter().find(is_moves)).copied()
}

/// The number in `right (3 times)`, `R (x3)` or `R (3 squares)`.
fn count_in_remark<'a>(remark: &[Token<'a>], follows_one_move: bool) -> Option<Token<'a>> {
    let words: Vec<_> = remark.iter().filter(|token| !token.is_mark("()")).take(2).collect();
    let is_count = |word: &Token| is_among(word.text, &["x", "×", "times", "vezes"]);
    match words[..] {
        [sign, number] if number.kind == Kind::Number && is_count(sign) => Some(*number),
        [number, word] if number.kind == Kind::Number && word.is_word() => {
            (follows_one_move || is_count(word)).then_some(*number)
        }
        _ => None,
    }
}

/// Whether what follows moves is plainly not more of them.
fn is_remark(tail: &[Token], label: Label) -> bool {
    let Some(first) = tail.first() else { return false };
    let word = tail.iter().find(|token| token.is_word());
    let mut after_remark = tail.iter().skip_while(|token| !token.is_mark(")"));
    if after_remark.any(Token::is_move) {
        return false;
    }
    let is_set_off = (first.gap == Gap::Dash && first.is_word())
        || (first.is_mark("(") && first.gap != Gap::None);
    let has_prose = tail.iter().any(|token| token.is_word() && token.text.len() > 1);
    let has_moves = tail.iter().any(|token| token.is_move() || token.kind == Kind::Typo);
    let is_measure = tail.iter().any(|token| token.kind == Kind::Number) && word.is_some();
    tail.iter().all(|token| token.is_mark(".!") || token.text == "unsolved")
        || (is_set_off && (has_prose || is_measure) && word.is_some_and(|w| w.kind != Kind::Typo))
        || (label != Label::None && has_prose && !has_moves)
}

/// Whether a line that is not sound moves was meant as moves all the same.
fn is_meant(tokens: &[Token]) -> bool {
    let count = |is: fn(&Token) -> bool| tokens.iter().filter(|token| is(token)).count();
    let moves = count(|token| (token.is_move() && !token.is_link()) || token.kind == Kind::Typo);
    // A letter by itself is a wrong key, unless it is a word of a sentence or the unit of a number.
    let keys = count(|token| token.is_word() && token.text.len() == 1 && !token.is_move());
    let prose = count(|token| token.is_word() && !token.is_move() && token.kind != Kind::Typo);
    let is_stray_key = keys > 0 && keys == prose && (moves > 0 || tokens.len() == 1);
    is_stray_key || starts_with_moves(tokens) || moves > prose
}

/// Whether a line starts with more moves than a sentence would.
pub(super) fn starts_with_moves(tokens: &[Token]) -> bool {
    let is_sure = |token: &&Token| !token.is_link() && !is_name(token.text);
    let moves: usize = tokens[..fitting(tokens)].iter().filter(is_sure).map(Token::moves).sum();
    moves >= 3
}

/// The first token of a note that looks like moves. One letter does so only as its first.
pub(super) fn suspect<'a>(tokens: &[Token<'a>], is_whole_note: bool) -> Option<Token<'a>> {
    const LONGEST_WORD: usize = 5;
    let is_suspect = |(at, token): &(usize, &Token)| match token.kind {
        Kind::Letters if token.moves() == 1 => {
            (*at == 0 && is_whole_note) || tokens.get(at + 1).is_some_and(Token::is_move)
        }
        Kind::Letters => {
            !(is_capitalised(token.text) && (is_name(token.text) || token.text == "Dr"))
                && !token.text.eq_ignore_ascii_case("lurd")
        }
        Kind::Typo => token.text.len() > LONGEST_WORD,
        // Between two words, as in "start → goal", it is a link.
        _ if token.is_link() => *at == 0 || tokens.get(at + 1).is_none_or(Token::is_link),
        _ => token.is_move(),
    };
    tokens.iter().enumerate().find(is_suspect).map(|(_, token)| *token)
}
