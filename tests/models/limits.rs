//! Each input limit, from both sides where that is cheap.

use std::fmt::Debug;

use gridreel::sokoban::{self, Level, Moves};
use gridreel::transform::{self, Puzzle};
use gridreel::{ErrorKind, Result, read_text};

#[track_caller]
fn assert_refused<T: Debug>(result: Result<T>, limit: &str) {
    let error = result.map(|_| ()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
    assert!(error.message().contains(limit), "{error}");
}

#[test]
fn endless_input_is_refused() {
    assert_refused(read_text(std::io::repeat(b'#')), "bytes of input");
    assert_refused(sokoban::read(&"a".repeat(33 << 20)), "bytes of levels");
    assert_refused(sokoban::read(&"a\n".repeat(4_000_001)), "lines of input");
}

#[test]
fn cases_are_limited() {
    assert_eq!(transform::read(&"1 @ @ ".repeat(100_000)).unwrap().len(), 100_000);
    assert_refused(transform::read(&"1 @ @ ".repeat(100_001)), "cases");
    for case in ["1 3 jbx\n", "#@#\n\n", "<Level />"] {
        assert_refused(sokoban::read(&case.repeat(100_001)), "cases");
    }
}

#[test]
fn sides_are_limited() {
    let rows = format!(" {}", "@".repeat(256)).repeat(512);
    assert_eq!(format!("256{rows}").parse::<Puzzle>().unwrap().answer(), 1);
    assert_refused("257 @".parse::<Puzzle>(), "side of a pattern");
    assert_refused("99999999999999999999999 @".parse::<Puzzle>(), "side of a pattern");

    let largest = "256#|#@$.251-#|253(#254-#|)256#";
    assert!(crate::solution(crate::level(largest).solve()).is_some());
    let tall_xml = format!("<Level >{}</Level>", "<L>#</L>".repeat(300));
    for board in ["1 257 jbx", "257#|#@#", "#@#|256(#|)", "@99999(99999(99999(99999#)))", &tall_xml]
    {
        assert_refused(board.parse::<Level>(), "side of a board");
    }
}

#[test]
fn doors_are_limited() {
    assert_refused(format!("1 68 jbx{}", "#".repeat(65)).parse::<Level>(), "65 doors");
}

#[test]
fn moves_and_nesting_are_limited() {
    assert!("500000(lr)".parse::<Moves>().is_ok());
    assert_refused("500000(lr)l".parse::<Moves>(), "moves");
    assert_refused("()".repeat(1_500_001).parse::<Moves>(), "signs among moves");
    let json = |depth| format!("{}\"5#|#@$.#|5#\"{}", "[".repeat(depth), "]".repeat(depth));
    assert!(json(32).parse::<Level>().is_ok());
    assert_refused(json(33).parse::<Level>(), "nested");
    let nested = |depth, core| format!("{}{core}{}", "(".repeat(depth), ")".repeat(depth));
    assert!(nested(32, "r").parse::<Moves>().is_ok());
    assert_refused(nested(33, "r").parse::<Moves>(), "nested");
    assert_refused(nested(100_000, "#@#").parse::<Level>(), "nested");
}

#[test]
fn what_run_lengths_expand_to_is_limited_in_sum() {
    assert_refused(sokoban::read(&"@@|255(255#|)\n\n".repeat(400)), "squares in one input");
    assert_refused(sokoban::read(&"#|255(255*|)\n\n".repeat(40)), "boxes and goals");
    let lists = "\n500000(lr)\n".repeat(101);
    assert_refused(sokoban::read(&format!("5#|#@$.#|5#\n{lists}")), "stored moves");
}
