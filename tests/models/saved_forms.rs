//! However a file was saved or typed, every reader gives the clean file's result.

use encoding_rs::{Encoding, GBK, ISO_8859_2, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use gridreel::sokoban::{self, Moves};
use gridreel::{ErrorKind, Result, read_text, transform};

use crate::{assert_fault, sketch};

pub const PUZZLES: &str = "3\n@-@\n---\n@@-\n@-@\n@--\n--@\n2\n@-\n--\n--\n-@\n";
pub const MAPS: &str = "2 4\njb#x\n....\n1 5\nj#b.x\n";
pub const COLLECTION: &str =
    "; Ação\n  ####\n###  #\n#@ $.#\n######\nSolution\nrR\n\n; 2\n5#|#@$.#|5#\n";
pub const SLC: &str = "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n<SokobanLevels>\n\
    <Level Id=\"Ação\">\n<L> ####</L>\n<L>#@ $.#</L>\n<L> ####</L>\n</Level>\n</SokobanLevels>\n";
pub const MOVES: &str = "2(ur) dL\n3R\n";

/// Reads a text, and describes all that was read.
type Reader = fn(&str) -> Result<String>;

const READERS: [(&str, Reader); 5] =
    [(PUZZLES, puzzles), (MAPS, levels), (COLLECTION, levels), (SLC, levels), (MOVES, moves)];

fn puzzles(text: &str) -> Result<String> {
    let puzzles: Result<Vec<_>> = transform::read(text)?.into_iter().collect();
    Ok(format!("{:?}", puzzles?))
}

fn levels(text: &str) -> Result<String> {
    let describe = |level: sokoban::Level| {
        let lurd = level.stored_solution().map(|replay| replay.lurd());
        format!("{:?} {} {lurd:?}\n", level.title(), sketch(&level))
    };
    sokoban::read(text)?.into_iter().map(|level| level.map(describe)).collect()
}

fn moves(text: &str) -> Result<String> {
    Ok(format!("{:?}", text.parse::<Moves>()?))
}

#[track_caller]
fn assert_same(reader: Reader, clean: &str, other: &str) {
    assert_eq!(reader(other), Ok(reader(clean).unwrap()), "{other:?}");
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_encoding_gives_the_same_text() {
    for (clean, _) in READERS {
        let windows = clean.replace('\n', "\r\n");
        let marked = format!("\u{feff}{windows}");
        for bytes in [
            marked.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&windows, u16::to_le_bytes),
            utf16(&windows, u16::to_be_bytes),
            clean.chars().map(|letter| letter as u8).collect(),
            clean.replace('\n', "\r").into_bytes(),
            format!("{windows}\x1a").into_bytes(),
        ] {
            assert_eq!(read_text(&bytes[..]).unwrap(), clean);
        }
    }
}

#[track_caller]
fn assert_read_back(text: &str, encoding: &'static Encoding) {
    let (bytes, _, is_lossy) = encoding.encode(text);
    assert!(!is_lossy);
    assert_eq!(read_text(&bytes[..]).unwrap(), text, "{}", encoding.name());
}

#[test]
fn titles_in_legacy_encodings_are_read() {
    let portuguese =
        ["Maçã", "Ação", "Nível", "Fácil", "Avô", "Pão", "Você", "Lições", "É", "Último"];
    let others =
        [("推箱子第一关", GBK), ("倉庫番のレベル", SHIFT_JIS), ("Первый уровень", WINDOWS_1251)];
    for (title, encoding) in portuguese.map(|title| (title, WINDOWS_1252)).into_iter().chain(others)
    {
        assert_read_back(&COLLECTION.replace("Ação", title), encoding);
    }
}

#[test]
fn typed_signs_in_windows_1252_are_not_taken_for_another_script() {
    for (clean, _) in READERS {
        assert_read_back(&clean.replace(' ', "\u{a0}"), WINDOWS_1252);
        assert_read_back(&clean.replace('\n', "\n\u{a0}\u{a0}"), WINDOWS_1252);
    }
    for times in ["×", " × ", "\u{a0}×\u{a0}"] {
        assert_read_back(&MAPS.replace(' ', times), WINDOWS_1252);
    }
}

#[test]
fn a_declared_encoding_counts_if_it_is_a_legacy_one_and_the_bytes_are_not_utf8() {
    for (declared, title, saved_as) in [
        ("ISO-8859-2", "Łódź", ISO_8859_2),
        ("windows-1251", "Я", WINDOWS_1251),
        ("windows-1251", "Ação", UTF_8),
        ("UTF-8", "Ação", WINDOWS_1252),
        ("UTF-16", "Ação", WINDOWS_1252),
    ] {
        let text = SLC.replace("ISO-8859-1", declared).replace("Ação", title);
        assert_read_back(&text, saved_as);
        assert_read_back(&format!("\n {text}"), saved_as);
    }
}

#[test]
fn decoding_changes_nothing_else() {
    let text = "```\n  title = \"a\u{a0}b\"  \n\n\t> ×";
    assert_eq!(read_text(text.as_bytes()).unwrap(), text);
    assert_eq!(read_text(&b"\x93a\x94"[..]).unwrap(), "“a”");
}

#[test]
fn what_is_not_text_is_named() {
    for (bytes, cause) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], "binary"),
        (b"\xff\xfe\0\0a\0\0\0", "UTF-32"),
        (b"a\0\0\0\xe7\0\0\0", "binary"),
        (b"\xff\xfea\0b", "UTF-16LE"),
        (b"\xef\xbb\xbfa\xe7", "UTF-8"),
    ] {
        let error = read_text(bytes).unwrap_err();
        assert!(error.kind() == ErrorKind::Input && error.message().contains(cause), "{error}");
    }
}

#[test]
fn every_reader_takes_every_typed_form() {
    for (clean, reader) in READERS {
        let each_line = |before: &str, after: &str| -> String {
            clean.lines().map(|line| format!("{before}{line}{after}\n")).collect()
        };
        for form in [
            each_line("", "\r"),
            each_line("", "\r\r"),
            clean.replace('\n', "\r"),
            format!("\u{feff}{clean}"),
            each_line("", " \t\u{a0}"),
            each_line("    ", ""),
            each_line("\t", ""),
            each_line("> ", ""),
            clean.replace(' ', "\u{a0}"),
            format!("\n\n{clean}\n \n"),
            clean.trim_end().to_owned(),
            format!("{clean}\x1a"),
            format!("```text\n{clean}```\n"),
            format!("~~~\n{clean}~~~"),
        ] {
            assert_same(reader, clean, &form);
        }
    }
}

#[test]
fn a_title_line_is_passed_over() {
    for (clean, reader) in READERS {
        for title in
            ["Sample input 1:", "# Aula 3", "2024 final exam, second day", "Exercício\n====="]
        {
            assert_same(reader, clean, &format!("{title}\n\n{clean}"));
            assert_same(reader, clean, &format!("{title}\n```\n{clean}```"));
        }
    }
    assert_same(levels, MAPS, "Case 1\n2 4\njb#x\n....\nCase 2\n1 5\nj#b.x\nThe end");
    assert_same(moves, MOVES, &format!("Solution: {MOVES}"));
}

#[test]
fn judge_input_is_words() {
    for (clean, reader) in [READERS[0], READERS[1]] {
        assert_same(reader, clean, &clean.replace('\n', " "));
        assert_same(reader, clean, &clean.replace(['\n', ' '], "\n\n"));
    }
    assert_same(levels, MAPS, &MAPS.to_uppercase());
    for times in ["×", " × ", "x", " X "] {
        assert_same(levels, MAPS, &MAPS.replace(' ', times));
        assert_same(puzzles, PUZZLES, &PUZZLES.replace('3', &format!("3{times}3")));
    }
}

#[test]
fn places_are_those_of_the_file_as_typed() {
    let error = puzzles("Title\r\n```\r\n\u{a0} 1×1 @ ?\r\n```").unwrap_err();
    assert_fault(&error, (3, 9), "unexpected '?'");
}
