//! The run-length form that boards and moves share: `3#`, `2(3(dr)R)`.
//!
//! Line ends are skipped, since a long text may be wrapped anywhere. Every other byte but
//! digits and parentheses is a symbol.

use crate::error::Error;
use crate::limits;

/// What is wrong, at which byte. It is cheap, as most lines tried turn out to be plain text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fault {
    pub offset: usize,
    cause: Cause,
}

#[derive(Clone, Copy, Debug)]
enum Cause {
    Syntax(&'static str),
    Nesting(u64),
}

impl Fault {
    pub fn error(self) -> Error {
        match self.cause {
            Cause::Syntax(message) => Error::input(message),
            Cause::Nesting(depth) => limits::NESTING.refusal(depth),
        }
    }

    pub fn is_limit(self) -> bool {
        matches!(self.cause, Cause::Nesting(_))
    }
}

/// A well-formed run-length text. Its length is known before anything is allocated.
pub(super) struct RunLength<'a> {
    text: &'a str,
    is_skipped: fn(u8) -> bool,
    /// The number of symbols that it expands to. It saturates.
    pub length: u64,
}

enum Token {
    Run(u64, u8),
    Open(u64),
    Close,
}

impl<'a> RunLength<'a> {
    pub fn new(text: &'a str, is_skipped: fn(u8) -> bool) -> Result<Self, Fault> {
        let (mut length, mut outer) = (0_u64, Vec::new());
        scan(text, is_skipped, |token| match token {
            Token::Run(count, _) => length = length.saturating_add(count),
            Token::Open(count) => outer.push((std::mem::take(&mut length), count)),
            Token::Close => {
                let (before, count) = outer.pop().unwrap_or_default();
                length = length.saturating_mul(count).saturating_add(before);
            }
        })?;
        Ok(Self { text, is_skipped, length })
    }

    /// The symbols. Hold `length` to a limit first.
    pub fn expand(&self) -> Vec<u8> {
        let mut symbols = Vec::with_capacity(self.length as usize);
        let mut groups = Vec::new();
        let scanned = scan(self.text, self.is_skipped, |token| match token {
            Token::Run(1, symbol) => symbols.push(symbol),
            Token::Run(count, symbol) => symbols.resize(symbols.len() + count as usize, symbol),
            Token::Open(count) => groups.push((symbols.len(), count)),
            Token::Close => {
                let (start, count) = groups.pop().unwrap_or_default();
                let group = start..symbols.len();
                if !group.is_empty() {
                    (1..count).for_each(|_| symbols.extend_from_within(group.clone()));
                }
            }
        });
        debug_assert!(scanned.is_ok());
        symbols
    }
}

fn scan(text: &str, is_skipped: fn(u8) -> bool, mut emit: impl FnMut(Token)) -> Result<(), Fault> {
    const DANGLING: &str = "this count has nothing to repeat";
    let fault = |offset, cause| Err(Fault { offset, cause });
    let (mut depth, mut outermost) = (0, 0);
    // The count being read, with its offset; and whether a blank has ended its digits.
    let (mut count, mut count_ended) = (None::<(usize, u64)>, false);
    for (offset, byte) in text.bytes().enumerate() {
        match (byte, count) {
            (b'\n', _) => {}
            (b'0'..=b'9', Some((start, _))) if count_ended => {
                return fault(start, Cause::Syntax(DANGLING));
            }
            (b'0'..=b'9', _) => {
                let (start, value) = count.unwrap_or((offset, 0));
                let value = value.saturating_mul(10).saturating_add((byte - b'0').into());
                (count, count_ended) = (Some((start, value)), false);
            }
            _ if is_skipped(byte) => count_ended = true,
            (_, Some((start, 0))) => return fault(start, Cause::Syntax("a count cannot be 0")),
            (b')', Some((start, _))) => return fault(start, Cause::Syntax(DANGLING)),
            (b')', None) if depth == 0 => return fault(offset, Cause::Syntax("this ) has no (")),
            (b')', None) => {
                depth -= 1;
                emit(Token::Close);
            }
            (b'(', _) => {
                if depth == 0 {
                    outermost = offset;
                }
                depth += 1;
                if depth > limits::NESTING.most {
                    return fault(offset, Cause::Nesting(depth));
                }
                emit(Token::Open(count.take().map_or(1, |(_, value)| value)));
            }
            _ => emit(Token::Run(count.take().map_or(1, |(_, value)| value), byte)),
        }
    }
    match count {
        Some((start, _)) => fault(start, Cause::Syntax(DANGLING)),
        None if depth > 0 => fault(outermost, Cause::Syntax("this ( is never closed")),
        None => Ok(()),
    }
}
