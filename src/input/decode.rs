//! From the bytes of a saved file to text.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use quick_xml::events::Event;

use crate::error::{Error, Position, Result};
use crate::limits;

/// What DOS editors put at the end of a file.
pub(super) const CTRL_Z: char = '\x1a';

/// Reads text however it was saved.
///
/// UTF-8 and UTF-16 are recognised with or without a byte-order mark. A legacy encoding, such as
/// Windows-1252 or GBK, is taken from the XML declaration or else guessed. Line ends become `\n`,
/// and the mark and a final Ctrl-Z are dropped. Nothing else changes.
///
/// ```
/// let saved: &[u8] = b"Rota\xe7\xe3o\r\n90\xb0\r\n";
/// assert_eq!(gridreel::read_text(saved)?, "Rotação\n90°\n");
/// # Ok::<(), gridreel::Error>(())
/// ```
///
/// # Errors
///
/// A failed read, binary data, or more than 64 MiB, in which case the rest is left unread.
pub fn read_text(source: impl Read) -> Result<String> {
    Decoded::read(source).map(|decoded| decoded.text)
}

pub(crate) struct Decoded {
    pub text: String,
    /// Its encoding, if that was a guess.
    guess: Option<&'static Encoding>,
}

impl Decoded {
    /// See [`read_text`].
    pub fn read(source: impl Read) -> Result<Self> {
        let mut bytes = Vec::new();
        source
            .take(limits::INPUT_BYTES.most + 1)
            .read_to_end(&mut bytes)
            .map_err(|cause| Error::io("cannot read the input", &cause))?;
        if bytes.len() as u64 > limits::INPUT_BYTES.most {
            return Err(limits::INPUT_BYTES.passed());
        }
        let Self { mut text, guess } = decode(bytes)?;
        if let Some(offset) = text.bytes().position(|byte| byte < b'\t') {
            let byte = text.as_bytes()[offset];
            let message = format!("this is binary data, not text (byte {byte:#04x})");
            return Err(Error::input(message)
                .at(Position::of_offset(&text, offset))
                .with_hint("save it as plain text"));
        }
        if let Some(kept) = text.trim_end().strip_suffix(CTRL_Z) {
            text.truncate(kept.trim_end_matches(CTRL_Z).len());
        }
        Ok(Self { text: unify_line_ends(text), guess })
    }

    /// What to say where a title that is not ASCII is shown.
    pub fn warning(&self) -> Option<Error> {
        let message = format!("its encoding was guessed to be {}", self.guess?.name());
        Some(Error::input(message).with_hint("if titles are garbled, save the file as UTF-8"))
    }
}

fn decode(bytes: Vec<u8>) -> Result<Decoded> {
    let declared = Encoding::for_bom(&bytes).or_else(|| Some((unmarked_utf16(&bytes)?, 0)));
    let Some((encoding, mark)) = declared else {
        let bytes = match String::from_utf8(bytes) {
            Ok(text) => return Ok(Decoded { text, guess: None }),
            Err(failure) => failure.into_bytes(),
        };
        let named = named_in_xml(&bytes);
        let encoding = named.unwrap_or_else(|| guessed(&bytes));
        let text = encoding.decode(&bytes).0.into_owned();
        return Ok(Decoded { text, guess: named.is_none().then_some(encoding) });
    };
    let body = &bytes[mark..];
    if encoding != UTF_8 && body.starts_with(&[0, 0]) {
        return Err(Error::input("this is UTF-32 or binary data").with_hint("save it as UTF-8"));
    }
    let (text, damaged) = encoding.decode_without_bom_handling(body);
    if damaged {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let message = format!("the text starts as {} but is damaged", encoding.name());
        return Err(Error::input(message).at(Position::of_offset(&text, offset)));
    }
    Ok(Decoded { text: text.into_owned(), guess: None })
}

/// The legacy encoding of bytes that are not UTF-8.
fn guessed(bytes: &[u8]) -> &'static Encoding {
    // The detector skips leading ASCII, but would take seconds over the rest of a large file.
    const SAMPLE_BYTES: usize = 64 << 10;
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // Without Brazil as a hint, some short Portuguese titles come out as Central European.
    detector.guess(Some(b"br"), Utf8Detection::Deny)
}

/// The legacy encoding in an XML declaration. Real files declare UTF-8 and UTF-16 wrongly.
fn named_in_xml(bytes: &[u8]) -> Option<&'static Encoding> {
    let mut reader = quick_xml::Reader::from_reader(bytes.trim_ascii_start());
    let Ok(Event::Decl(declaration)) = reader.read_event() else { return None };
    Encoding::for_label(declaration.encoding()?.ok()?.as_bytes())
        .filter(|named| named.is_ascii_compatible() && *named != UTF_8)
}

/// No library detects UTF-16 without a mark. Our inputs are mostly ASCII, so in UTF-16 most pairs
/// of bytes have a zero on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    const SAMPLE_PAIRS: usize = 2048;
    let pairs = || bytes.chunks_exact(2).take(SAMPLE_PAIRS);
    let mostly_zero = |side: usize| {
        let ascii = pairs().filter(|pair| pair[side] == 0 && pair[1 - side] != 0);
        2 * ascii.count() > pairs().count()
    };
    if mostly_zero(1) { Some(UTF_16LE) } else { mostly_zero(0).then_some(UTF_16BE) }
}

/// Turns CRLF and CR into LF. So too CR CR LF, which is CRLF converted a second time.
pub(super) fn unify_line_ends(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    let mut unified = String::with_capacity(text.len());
    for (offset, letter) in text.char_indices() {
        match (letter, &text.as_bytes()[offset + 1..]) {
            ('\r', [b'\n', ..] | [b'\r', b'\n', ..]) => {}
            ('\r', _) => unified.push('\n'),
            _ => unified.push(letter),
        }
    }
    unified
}
