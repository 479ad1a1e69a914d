//! Boards in a course's own letters, and others that must not pass for text.

use gridreel::ErrorKind;
use gridreel::sokoban::{Level, Symbols, read, read_with};
use proptest::prelude::*;
use proptest::sample::subsequence;

use crate::{assert_fault, levels, seeded, sketch};

const BOARD: &str = "#####\n#@$.#\n#####";

fn read_in(symbols: &str, text: &str) -> Vec<gridreel::Result<Level>> {
    read_with(text, &symbols.parse().unwrap()).unwrap()
}

fn describe(cases: Vec<gridreel::Result<Level>>) -> Vec<String> {
    let describe = |level: Level| {
        let lurd = level.stored_solution().map(|replay| replay.lurd()).unwrap_or_default();
        format!("{} {} {lurd}", level.title().unwrap_or("-"), sketch(&level))
    };
    cases.into_iter().map(|case| describe(case.unwrap())).collect()
}

fn alphabets() -> impl Strategy<Value = Vec<char>> {
    let letters: Vec<char> = ('!'..='~').chain("é█墙🧱·".chars()).collect();
    subsequence(letters, 7).prop_shuffle()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_letters_give_the_same_levels(letters in alphabets()) {
        let names = ["wall", "floor", "goal", "box", "box-on-goal", "player", "player-on-goal"];
        let pairs: Vec<_> = names.iter().zip(&letters).map(|(name, letter)| format!("{name}={letter}")).collect();
        let respell = |board: &str| -> String {
            board.chars().map(|usual| "#-.$*@+".find(usual).map_or(usual, |at| letters[at])).collect()
        };
        let boards = ["  ####\n###--#\n#@$.*#\n######", "######\n#-$+-#\n#----#\n######"];
        let text = |[a, b]: [String; 2]| format!("Level 12\n{a}\nSolution\nR\n\n{b}\nTitle: Box #2, at $5");
        let expected = describe(read(&text(boards.map(str::to_owned))).unwrap());
        prop_assert_eq!(describe(read_in(&pairs.join(","), &text(boards.map(respell)))), expected);
    }
}

#[test]
fn courses_spell_a_level_in_many_ways() {
    let digits = "wall=1,floor=0,player=2,box=3,goal=4";
    for (symbols, text, title) in [
        ("wall=X", "#XXX#\nX@b.X\n#XXX#", "-"),
        ("wall=X", "5X|X@$.X|5X", "-"),
        ("wall=+,wall=-, wall=|", "+---+\n|@$.|\n+---+", "-"),
        ("goal= ,floor=.", "  #####\n  #@$ #  \n  #####", "-"),
        ("wall=⬛\u{fe0f},player=🙂", "⬛⬛⬛⬛⬛\n⬛\u{fe0f}🙂$.⬛\n⬛⬛⬛⬛⬛", "-"),
        ("wall=W,box=O", "WOW\nWWWWW\nW@O.W\nWWWWW", "WOW"),
        (digits, "12\n11111\n12341\n11111", "12"),
        (digits, "121\n\n11111\n12341\n11111", "121"),
        (digits, "10 10\n11111\n12341\n11111", "10 10"),
        ("wall=X,box=&", "<Level Id='X'><L>XXXXX</L><L>X@&amp;.X</L><L>XXXXX</L></Level>", "X"),
    ] {
        assert_eq!(describe(read_in(symbols, text)), [format!("{title} #####|#@$.#|##### ")]);
    }
}

#[test]
fn a_fault_in_other_letters_has_its_true_place() {
    for (symbols, text, place, cause) in [
        ("wall=█,player=☺", "Ação\n █████\n █☺$é█\n █████", (3, 5), "unexpected 'é'"),
        ("wall=█,player=☺", "█████\n█☺$☺█\n█████", (2, 4), "second player"),
        ("wall=1,player=2,box=3,goal=4", "111111\n123451\n111111", (2, 5), "unexpected '5'"),
        ("wall=X", "WWWWW\nW@$.W\nWWWWW", (1, 1), "--symbols"),
    ] {
        assert_fault(read_in(symbols, text)[0].as_ref().unwrap_err(), place, cause);
    }
}

#[test]
fn bad_symbols_are_refused() {
    for (symbols, cause) in [
        ("", "pairs"),
        ("wall=X,box", "pairs"),
        ("crate=X", "unknown name \"crate\""),
        ("wall=", "one character"),
        ("wall=XY", "one character"),
        ("floor=,wall=X", "one character"),
        ("floor=\t", "one character"),
        ("wall= ", "space"),
        ("box=o,wall=X,goal=o", "'o' is both box and goal"),
    ] {
        let error = symbols.parse::<Symbols>().unwrap_err();
        assert!(error.kind() == ErrorKind::Usage && error.message().contains(cause), "{error}");
    }
}

/// Holds `bad` to one error at its first line, alone and between good levels.
#[track_caller]
fn assert_refused(bad: &str, cause: &str) {
    let cases = read(&format!("{BOARD}\n\nBad\n{bad}\n\nGood\n{BOARD}")).unwrap();
    let [Ok(_), Err(error), Ok(good)] = &cases[..] else { panic!("{bad}\n{cases:?}") };
    assert_fault(error, (6, 1), cause);
    assert_eq!(good.title(), Some("Good"));
    assert_fault(read(bad).unwrap()[0].as_ref().unwrap_err(), (1, 1), cause);
}

#[test]
fn a_board_in_unknown_letters_is_refused() {
    for board in [
        "  WWWW\nWWW  W\nW@$ .W\nWWWWWW",
        "XXXXX\nXPBGX\nXXXXX",
        "wwwwwww\nwepebgw\nwwwwwww",
        "#######\n#AoooO#\n#ooxoo#\n#######",
        "%%%%%%\n%P o.%\n%%%%%%",
        "******\n*A o.*\n******",
        "001111\n111001\n123041\n111111",
        "1 1 1 1 1\n1 2 3 4 1\n1 1 1 1 1",
        "[1,1,1,1,1],\n[1,2,3,4,1],\n[1,1,1,1,1]",
        "+----+\n|@ $.|\n+----+",
        "🧱🧱🧱🧱🧱\n🧱🙂📦🎯🧱\n🧱🧱🧱🧱🧱",
        "5X|X@$.X|5X",
    ] {
        assert_refused(board, "--symbols");
    }
    let sized = read("3 5\nWWWWW\nWPo.W\nWWWWW").unwrap();
    assert_fault(sized[0].as_ref().unwrap_err(), (2, 1), "--symbols");
}

#[test]
fn banners_tables_and_moves_are_text() {
    for text in [
        "==========\nMy levels\n==========",
        "-----\n-----\n-----",
        "***********\n*         *\n* SOKOBAN *\n*  1994   *\n***********",
        "#########\n#Level 1#\n#########",
        "XXXXXXXXXXX\nX Sokoban X\nXXXXXXXXXXX",
        "+-------------+\n| ana@mail.pt |\n+-------------+",
        "+---+----+\n| 1 | 35 |\n| 2 | 48 |\n+---+----+",
        "**************\n*  _   _  _  *\n* (_  / \\ |/ *\n* ._) \\_/ |\\ *\n**************",
        " ___  ___\n/ __|/ _ \\\n\\__ \\ (_) |\n|___/\\___/",
        "rrrrr\nrUdLr\nrrrrr",
        "; XXXXX\n; X@$.X\n; XXXXX",
        "# wall | @ player | $ box | . goal",
        "1. Push\n2. Never pull\n3. Win",
    ] {
        assert_eq!(levels(&format!("{text}\n\nA\n{BOARD}\n\n{text}")).len(), 1, "{text}");
    }
}

#[test]
fn numbered_rows_are_refused() {
    let forms = ["N ", "N: ", "N. ", "N) ", "N\t", "    N  ", "0N | ", "[N] ", "N"];
    for (form, numbers) in forms.iter().flat_map(|form| {
        [[1, 2, 3, 4], [0, 1, 2, 3], [8, 9, 10, 11], [4, 3, 2, 1]].map(|numbers| (form, numbers))
    }) {
        let rows = numbers.iter().zip(["  ####", "###  #", "#@$ .#", "######"]);
        let rows = rows.map(|(number, row)| form.replace('N', &number.to_string()) + row);
        assert_refused(&rows.collect::<Vec<_>>().join("\n"), "line numbers");
    }
    // Counts that happen to run in order are still counts.
    assert_eq!(levels("4 3#\n3 2#@2#\n2 2#-$-2#\n3#2-.2-#\n9#").len(), 1);
}
