//! Every notation of moves is read back exactly, or what was not is reported.

use gridreel::job::{Files, Job};
use gridreel::sokoban::Moves;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};

use crate::{assert_fault, level, seeded};

/// The player stands in the middle, with room for 40 moves each way.
const ROOM: &str = "83#|40(#81-#|)#40-@40-#|40(#81-#|)83#";

/// The moves that `text` is read as, and its warnings.
fn read(text: &str) -> (String, Vec<String>) {
    let moves: Moves = text.parse().unwrap_or_else(|error| panic!("{error} in\n{text}"));
    let warnings = moves.warnings().iter().map(ToString::to_string).collect();
    (level(ROOM).replay(&moves).unwrap().lurd(), warnings)
}

/// The record of a job that reads no file.
fn record(job: Value) -> Value {
    struct Nothing;
    impl Files for Nothing {
        fn open(&self, _: &std::path::Path) -> std::io::Result<Box<dyn std::io::Read + '_>> {
            Err(std::io::ErrorKind::NotFound.into())
        }
    }
    match serde_json::from_value::<Job>(job).unwrap().run(&Nothing, std::io::sink()) {
        Ok(records) => json!(records[0]),
        Err(error) => json!({ "error": error.to_string() }),
    }
}

fn with_symbols(symbols: &str, moves: &str) -> Value {
    record(json!({ "command": "sokoban", "input-text": ROOM, "symbols": symbols, "moves": moves }))
}

#[test]
fn what_is_plain_is_read_without_a_warning() {
    for text in [
        "rrud",
        "2r 1u 1d",
        "2r\n1u\n1d",
        "R-R-U-D",
        "r;r;u;d",
        "Right, right, up, down.",
        "RightRightUpDown",
        "2right up down",
        "right, then right, then up and down",
        "- para a direita\n- para a direita\n- para cima\n- para baixo",
        "[Direction.RIGHT, Direction.RIGHT, Direction.UP, Direction.DOWN]",
        "push right, move right, move_up, MoveDown",
        "<think>Four moves will do.</think>\n<answer>Right || Right || Up || Down</answer>",
        "[\n  \"r\",\n  \"r\",\n  \"u\",\n  \"d\"\n]",
        "[{\"step\": 1, \"action\": \"R\"}, {\"step\": 2, \"action\": \"R\"},\n\
         {\"step\": 3, \"action\": \"U\"}, {\"step\": 4, \"action\": \"D\"}]",
        "2→↑↓",
        "Start -> goal\nright → right → up → down",
        "0 R\n1 R\n2 U\n3 D",
        "[1] r\n[2] r\n[3] u\n[4] d",
        "Step #1: R\n#####\n#@$.#\nStep #2: R\nreward 0\nStep #3: U\n\nStep #4: D",
        "Passo 1 - direita\nPasso 2 - direita\nPasso 3 - cima\nPasso 4 - baixo",
        "Action: R\nReward: 0\nAction: R\nReward: 0\nAction: U\nAction: D",
        "step;action;reward;done\n0;R;-1;False\n1;R;-1;False\n2;U;-1;False\n3;D;10;True",
        "action,step\nR,1\nR,2\nU,3\nD,4",
        "\x1b[1;32mSolution: rr\x1b[0mud",
        "episode,step,action\n7,1,R\n7,2,R\n7,3,U\n7,4,D",
        "| Step | Move |\n|---|---|\n| 1 | Right |\n| 2 | Right |\n| 3 | Up |\n| 4 | Down |",
        "1. R (2, 3)\n2. R (2, 4)\n3. U (1, 4)\n4. D (2, 4)",
        "1. Walk right\n2. Push the box right\n3. Go up\n4. Move down again",
        "step 0: MOVE P-1 POS-1-1 POS-2-1 DIR-RIGHT\n1: MOVE P-1 POS-2-1 POS-3-1 DIR-RIGHT\n\
         2: PUSH-TO-GOAL P-1 S-1 DIR-UP\n3: MOVE P-1 POS-3-0 POS-3-1 DIR-DOWN",
        "(move-right a b right)\n(pushbox l1 l2 right)\n(up d1 d2)\n(move 1 2 1 3 down)",
        "(pushboxright a b)\n(shove p_a p_b right)\n(move up)\n(slide-down a b)",
        "move(right).\npush(b1, right).\nmove(up).\nmove(down).",
        "# My answer\nrr  # go right twice\nud // and back",
        "rrud ; the end",
        "Moves left: 3\nrrud\nTime: 3 hrs",
        "Name: Dudu\nrrud (0.3 s)",
        "4\nrrud\n\nTotal\n4",
    ] {
        assert_eq!(read(text), ("rrud".into(), vec![]), "{text}");
    }
    assert_eq!(read("-"), (String::new(), vec![]));
}

#[test]
fn a_guess_or_what_is_left_out_is_named_with_its_place() {
    for (text, moves, warning) in [
        ("3\ndrr u", "drru", "line 1, column 1: 3 is not the number of moves, 4"),
        ("1\n1r", "r", ""),
        ("3 r 2 d", "rrrdd", "line 1, column 1: 3 is taken to repeat the next move"),
        ("3 r d d", "rdd", "line 1, column 1: 3 is taken as the number of moves"),
        ("r3 d", "rddd", "column 2: 3 is taken to repeat the next move, as rddd; it may mean rrrd"),
        ("r3\nd", "rddd", "it may mean rrrd"),
        ("right 3, down", "rddd", "it may mean rrrd"),
        ("rr2\nd", "rrdd", ""),
        ("1 R\n3 D", "rddd", "line 2, column 1: 3 is taken to repeat"),
        ("1 d\n2 r\n2 d", "drrdd", "line 2, column 1: 2 is taken to repeat"),
        ("1. R\n2. R\n4. D", "rrd", "line 3, column 1: 4 is taken as the number of a step"),
        (
            "2,R\n3,R\n4,U\n5,D\n6,D",
            "rrudd",
            "line 1, column 1: 2 is taken as the number of a step",
        ),
        ("1. rr\n2. dd", "rrdd", "the lines as one list"),
        ("count,move\n1,R\n2,D", "rd", "line 2, column 1: 1 is taken as the number of a step"),
        ("step,move,times\n1,R,3\n2,D,2", "rd", "line 2, column 5: 3 is not taken as a count"),
        ("1,R,3\n2,D,2", "rd", "3 is not taken as a count"),
        ("up\nright (3 times)", "ur", "line 2, column 8: 3 is not taken as a count"),
        ("Move up\nMove right 3 times", "ur", "3 is not taken as a count"),
        ("Dudu\nrrrdd", "rrrdd", "line 1, column 1: \"Dudu\" looks like moves"),
        ("Ruud 2024117\n\n1 R\n2 D", "rd", "\"Ruud\" looks like moves"),
        ("Raul\nleft, up", "lu", "\"Raul\" looks like moves"),
        ("lulu\nrrrdd", "lulurrrdd", "\"lulu\" is played, though it may be a name"),
        ("rrrdd\nDudu", "rrrdddudu", "line 2, column 1: \"Dudu\" is played"),
        ("rr\n# dd\n", "rr", "line 2, column 3: \"dd\" looks like moves"),
        ("# BFS\nrr\n# DFS\ndd", "rrdd", "line 4, column 1: \"dd\" is played"),
        ("rr\nand at last go down", "rr", "\"down\" looks like moves"),
        ("rr\nResult: dd", "rr", "line 2, column 9: \"dd\" looks like moves"),
        ("rr\nagain\nrr", "rr", "line 3, column 1: \"rr\" looks like moves"),
        ("rr\nSolution: NNEE", "rr", "\"NNEE\" looks like moves"),
    ] {
        let (read, warnings) = read(text);
        assert_eq!((&*read, warnings.is_empty()), (moves, warning.is_empty()), "{text}");
        assert!(warnings.join("\n").contains(warning), "{text}: {warnings:?}");
    }
}

#[test]
fn what_fits_no_notation_is_refused_at_its_cause() {
    for (text, place, cause) in [
        ("r3 d2", (1, 5), "a count stands before its move"),
        ("up, rigth, down", (1, 5), "\"rigth\" is not a move, after move 1"),
        ("up\nup\nlfet", (3, 1), "\"lfet\" is not a move"),
        ("up, up, jump, down", (1, 9), "\"jump\" is not a move"),
        ("up, d, left", (1, 5), "another notation"),
        ("r → → d", (1, 3), "another notation"),
        ("rrr go above\ndd", (1, 5), "start a comment with #"),
        ("rr (go down) uu", (1, 5), "'g' is not a move"),
        ("1,R\n2,R\n,U\n4,D\n5,D", (3, 2), "no step number"),
        ("Each step\nR 3\nD 2", (3, 3), "nothing to repeat"),
        ("rr#dd", (1, 3), "'#' is not a move"),
        ("(move a b up)\n(push a b c)", (2, 2), "does not name one direction"),
        ("(move a up left)", (1, 2), "does not name one direction"),
        ("Solution 1: rrd\nSolution 2: ddr", (2, 13), "lines 1 and 2"),
        ("BFS: rrd, DFS: ddr", (1, 16), "two lists"),
        ("Done\nThe moves are rrdd, I think", (2, 15), "among words"),
        ("Solution: NNEE", (1, 11), "'N' is not a move"),
        ("sddwdss", (1, 1), "--symbols"),
    ] {
        assert_fault(&text.parse::<Moves>().unwrap_err(), place, cause);
    }
}

#[test]
fn with_a_courses_symbols_nothing_else_is_a_move() {
    let (keys, digits) = ("up=w,left=a,down=s,right=d", "up=0,down=1,left=2,right=3");
    for (symbols, text) in [
        (keys, "DdWs"),
        (keys, "Keys: 4\n1. d\n2. d\n3. w\n4. s  # done"),
        (digits, "3301"),
        (digits, "Total time: 7.5\nactions = [3 3 0 1]"),
        (digits, "Step 1: 3\nStep 2: 3\nStep 3: 0\nStep 4: 1"),
        ("up=^,down=v,left=<,right=>", ">>^v"),
        ("up=k,down=j,left=l,right=;", ";;\nkj"),
        ("up=c,down=b,left=e,right=d", "D, D, C, B"),
    ] {
        let record = with_symbols(symbols, text);
        assert_eq!(
            (&record["solution"], &record["warnings"]),
            (&json!("rrud"), &Value::Null),
            "{text}: {record}"
        );
    }
    for (symbols, text, field, message) in [
        (keys, "2dws", "error", "'2' is not a move"),
        (keys, "dd\nup", "error", "line 2"),
        (keys, "ddws\nrrud", "error", "line 2, column 1"),
        (digits, "3, 3, 4, 1", "error", "column 7: '4' is not a move"),
        (digits, "3\n3 0 1", "warnings", "the number of moves"),
        (digits, "1,3\n2,3\n3,0", "warnings", "the number of a step"),
        (digits, "Moves: 3\n3 0 1", "warnings", "line 1, column 8"),
    ] {
        let record = with_symbols(symbols, text);
        assert!(record[field].to_string().contains(message), "{text}: {record}");
    }
}

#[test]
fn a_stored_solution_is_used_or_its_line_is_named() {
    for (notes, solution, warning) in [
        ("Solution: left right right right", "lrRR", ""),
        ("Solução\n1. esquerda\n2. direita\n3. direita\n4. direita", "lrRR", ""),
        ("\n←→→→", "lrRR", ""),
        ("; Solution: lr\n; RR", "lrRR", ""),
        ("Solution: l r2 R", "lrRR", "line 2, column 14: 2 is taken to repeat"),
        ("Author: Ana\nSolution: addd", "RR", "line 3: the stored solution is not used"),
        ("Solution: west east east east", "RR", "line 2: "),
        ("Solution:\n2 3 3 3", "RR", "line 3: "),
        ("Best Solution\nWEEE", "RR", "line 3: "),
        ("Solution\nleft\nup", "RR", "line 3: the stored solution is not used: move 2"),
        ("Solution: none\nSolution: 4/2\nMoves: 12", "RR", ""),
        ("Push Right\n\nUp", "RR", ""),
    ] {
        let text = format!("7#|#-@$-.#|7#\n{notes}");
        let record = record(json!({ "command": "sokoban", "input-text": text }));
        assert_eq!(record["solution"], solution, "{notes}");
        assert_eq!(record["warnings"].is_null(), warning.is_empty(), "{notes}: {record}");
        assert!(record["warnings"].to_string().contains(warning), "{notes}: {record}");
    }
}

#[test]
fn a_title_may_be_words_for_moves() {
    for title in ["Up", "Push Up", "Left, Right, Left", "L-1", "Down the hall", "1. L"] {
        let levels = crate::levels(&format!("5#|#@$.#|5#\n\n{title}\n\n5#|#@$.#|5#"));
        assert_eq!(levels[1].title(), Some(title));
    }
}

const SPELLINGS: [[&str; 4]; 8] = [
    ["l", "u", "r", "d"],
    ["L", "U", "R", "D"],
    ["left", "up", "right", "down"],
    ["Left", "Up", "Right", "Down"],
    ["esquerda", "cima", "direita", "baixo"],
    ["push left", "move up", "MoveRight", "go down"],
    ["←", "↑", "→", "↓"],
    ["⬅️", "⬆️", "➡️", "⬇️"],
];

/// `N` is the number of the step, and `M` its move.
const STEPS: [&str; 11] = [
    "M",
    "- M",
    "N M",
    "N. M",
    "N) M",
    "N,M",
    "N\tM",
    "\"N\";\"M\"",
    "| N | M |",
    "Move N: M",
    "action = M",
];

const PLANS: [&str; 3] =
    ["(move man c-N-2 c-N-3 dir-M)", "N: (pushM a1 b2) [0]", "push-to-goal p s-N dir-M (1)"];

/// Counts that the reader has to guess at or refuse. `N` is the count.
const LOOSE_COUNTS: [&str; 6] = ["N M", "MN", "M N", "M xN", "M (N times)", "N x M"];

const PLAIN_NOTES: [&str; 8] = [
    "A*",
    "Ana Lima da Silva",
    "Author: Rudd",
    "Nodes: 120, Time (ms): 0.42",
    "# found by hand",
    "; cost = 7 (unit cost)",
    "Solução encontrada",
    "==========",
];

/// Notes that a reader could take for moves or for counts.
const TRICKY_NOTES: [&str; 9] =
    ["Dudu", "lulu", "Ruud", "3", "12", "Result: dull", "# rrd", "Right", "Time is up"];

/// Each way to write `route`, and whether it leaves no room for doubt.
fn writings(route: &str, spelling: [&str; 4], first: usize, comment: &str) -> Vec<(String, bool)> {
    let name =
        |letter: u8, names: [&str; 4]| names["lurd".find(letter as char).unwrap()].to_owned();
    let each = |form: &str, names| -> Vec<String> {
        let step = |(letter, number): (u8, usize)| {
            form.replace("Move", "move")
                .replace('N', &number.to_string())
                .replace('M', &name(letter, names))
        };
        route.bytes().zip(first..).map(step).collect()
    };
    let runs = |form: &str| -> Vec<String> {
        let run = |run: &[u8]| match run.len() {
            1 => name(run[0], spelling),
            count => form.replace('N', &count.to_string()).replace('M', &name(run[0], spelling)),
        };
        route.as_bytes().chunk_by(|a, b| a == b).map(run).collect()
    };
    let (moves, line_end) = (each("M", spelling), format!("{comment}\n"));
    let mut plain: Vec<String> =
        [" ", ", ", " || ", " -> "].map(|gap| moves.join(gap) + comment).into();
    plain.push(format!("Solution: ['{}']", moves.join("', '")));
    plain.push(format!("{}\n{}", route.len(), moves.join(" ")));
    plain.push(moves.chunks(3).map(|chunk| chunk.join(" ")).collect::<Vec<_>>().join(&line_end));
    plain.extend(STEPS.map(|form| each(form, spelling).join(&line_end)));
    plain.extend(PLANS.map(|form| each(form, SPELLINGS[2]).join(&line_end)));
    // A count before a verb is no notation.
    let counted = [" ", "\n"].map(|gap| (runs("NM").join(gap), spelling != SPELLINGS[5]));
    let loose = LOOSE_COUNTS.iter().flat_map(|form| [", ", "\n"].map(|gap| runs(form).join(gap)));
    plain
        .into_iter()
        .map(|text| (text, true))
        .chain(counted)
        .chain(loose.map(|text| (text, false)))
        .collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_route_is_changed_in_silence(
        route in "(l{1,3}|u{1,3}|r{1,3}|d{1,3}){1,10}",
        spelling in select(&SPELLINGS[..]),
        first in 0..2_usize,
        comment in select(&["", "", "  # go up to the box", " // 2 more"][..]),
        above in subsequence(&PLAIN_NOTES[..], 0..3),
        below in subsequence(&PLAIN_NOTES[..], 0..3),
        tricky in select(&TRICKY_NOTES[..]),
    ) {
        let meant: Moves = route.parse().unwrap();
        for (writing, is_plain) in writings(&route, spelling, first, comment) {
            let among = |above_it: &[&str], below_it: &[&str]| {
                [&above[..], above_it, &[&*writing], below_it, &below].concat().join("\n")
            };
            let text = among(&[], &[]);
            if is_plain {
                let read = text.parse::<Moves>();
                prop_assert_eq!(read.as_ref(), Ok(&meant), "{}", text);
                prop_assert_eq!(read.unwrap().warnings().to_vec(), [], "{}", text);
            }
            for text in [text, among(&[tricky], &[]), among(&[], &[tricky])] {
                // A word that touches a list of words is one of them, to any reader.
                let is_part = tricky == "Right" && text.contains("Right");
                if let Ok(read) = text.parse::<Moves>() && !is_part {
                    prop_assert!(read == meant || !read.warnings().is_empty(), "{}", text);
                }
            }
        }
    }

    #[test]
    fn a_courses_symbols_are_read_back(
        route in "[lurd]{1,20}",
        symbols in select(&["awds", "2031", "4862", "<^>v", "ecdb", "WNES"][..]),
        form in select(&["M", "M ", "M,", "M\n", "N. M\n", "Step N: M\n"][..]),
        notes in subsequence(&["Ana Lima", "Solução encontrada", "# found by hand"][..], 0..3),
    ) {
        let symbols: Vec<String> = symbols.chars().map(String::from).collect();
        let step = |(letter, number): (char, usize)| {
            form.replace('N', &number.to_string()).replace('M', &symbols["lurd".find(letter).unwrap()])
        };
        let text = format!("{}\n{}", notes.join("\n"), route.chars().zip(1..).map(step).collect::<String>());
        let names = ["left", "up", "right", "down"].iter().zip(&symbols);
        let pairs: Vec<_> = names.map(|(name, symbol)| format!("{name}={symbol}")).collect();
        let record = with_symbols(&pairs.join(","), &text);
        prop_assert_eq!(&record["solution"], &json!(route), "{}: {}", text, record);
    }
}

/// The examples in the cell at `column` of each row, in the manual's table under `heading`.
fn documented(heading: &str, column: usize) -> Vec<Vec<String>> {
    let manual = crate::file("docs/input.md");
    let lines = manual.lines().skip_while(|line| *line != heading);
    let table = lines.skip_while(|line| !line.starts_with("|--")).skip(1);
    let examples = |row: &str| {
        let cell = row.split(" | ").nth(column).unwrap();
        cell.split('`').skip(1).step_by(2).map(|code| code.replace('⏎', "\n")).collect()
    };
    let rows: Vec<_> = table.take_while(|line| line.starts_with('|')).map(examples).collect();
    assert!(rows.len() > 5);
    rows
}

#[test]
fn the_manuals_tables_are_true() {
    for text in documented("### What is read", 1).concat() {
        assert_eq!(read(&text), ("rru".into(), vec![]), "{text}");
    }
    let [written, played] = [0, 1].map(|at| documented("### What gets a warning", at).concat());
    for (text, played) in written.iter().zip(played) {
        let (moves, warnings) = read(text);
        assert!(moves == played && !warnings.is_empty(), "{text}: {moves} {warnings:?}");
    }
    for text in documented("### What is refused", 0).concat() {
        assert!(text.parse::<Moves>().is_err(), "{text}");
    }
}
