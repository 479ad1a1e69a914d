//! Boards with blanks between their cells, in JSON and in comments; and coordinates, which are not read.

use gridreel::sokoban::{Level, read, read_with};
use serde_json::json;

use crate::{assert_fault, level, levels, sketch};

const ROWS: [&str; 4] = ["  ####", "###  #", "#@$.*#", "######"];
const SKETCH: &str = "__####|###--#|#@$.*#|######";

fn cells(row: &str) -> Vec<String> {
    row.chars().map(String::from).collect()
}

fn first_error(text: &str) -> gridreel::Error {
    read(text).map_or_else(Some, |cases| cases.into_iter().find_map(Result::err)).unwrap()
}

#[test]
fn every_embedding_gives_the_clean_board() {
    let lines = |edit: &dyn Fn(&str) -> String| ROWS.map(edit).join("\n");
    for text in [
        lines(&|row| cells(row).join(" ")),
        lines(&|row| format!("   {} ", cells(&row.replace(' ', "_")).join(" "))),
        json!(ROWS).to_string(),
        json!(ROWS.map(cells)).to_string(),
        format!("{:#}", json!({ "size": [6, 4], "grid": ROWS.map(cells) })),
        format!("My level\n```json\n{:#}\n```", json!({ "levels": [{ "rows": ROWS }] })),
        json!({ "note": "See #3\nand #4", "level": ROWS.join("\r\n") + "\n" }).to_string(),
        json!(["2-4#|3#2-#|#@$.*#|6#"]).to_string(),
        lines(&|row| format!(";; {row}")) + "\n(define (problem p)\n  (:objects pos-1-1 pos-1-2))",
        format!(
            "(define (problem p)\n{})\n",
            lines(&|row| format!("  ;;{}", cells(row).join(" "))) + "\n"
        ),
    ] {
        assert_eq!(sketch(&level(&text)), SKETCH, "{text}");
    }
}

#[test]
fn a_courses_letters_may_be_embedded_too() {
    let symbols = "wall=1,floor=0,player=2,box=3,goal=4".parse().unwrap();
    for text in [
        "1 1 1 1 1\n1 2 3 4 1\n1 1 1 1 1",
        "{\"grid\": [[1,1,1,1,1],\n[1,2,3,4,1],\n[1,1,1,1,1]]}",
        ";; 11111\n;; 12341\n;; 11111\n(define)",
    ] {
        let cases = read_with(text, &symbols).unwrap();
        let sketches: Vec<_> = cases.iter().map(|case| sketch(case.as_ref().unwrap())).collect();
        assert_eq!(sketches, ["#####|#@$.#|#####"], "{text}");
        assert!(first_error(text).to_string().contains("--symbols"), "{text}");
    }
}

#[test]
fn levels_in_json_keep_their_order_titles_and_solutions() {
    let text = r######"{"z": {"solution": ["right"], "name": "Ação", "map": "#####\n#@$.#\n#####"},
        "a": {"map": ["#####", "#.$@#", "#####"], "moves": 1}}
        {"Title": "Third", "map": "5#|#.$@#|5#", "solution": "L"}"######;
    let describe = |level: &Level| {
        format!("{:?} {:?}", level.title(), level.stored_solution().map(|replay| replay.lurd()))
    };
    let described: Vec<_> = levels(text).iter().map(describe).collect();
    assert_eq!(described, [r#"Some("Ação") Some("R")"#, "None None", r#"Some("Third") Some("L")"#]);
}

#[test]
fn a_board_in_comments_counts_only_where_there_is_no_other() {
    let commented = ";; #####\n;; #@$.#\n;; #####";
    assert_eq!(sketch(&level(&format!("{commented}\n\n{}", ROWS.join("\n")))), SKETCH);
    assert_fault(&first_error(&format!("{commented}\n\n#####\n#-$.#\n#####")), (5, 1), "no player");
}

#[test]
fn a_fault_in_an_embedded_board_has_its_true_place() {
    for (text, place, cause) in [
        ("# # # # #\n# @ $ @ #\n# # # # #", (2, 7), "second player"),
        ("# # # # #\n# @ $. #\n# # # # #", (2, 6), "one blank between its cells"),
        (";; #####\n;; #@$x#\n;; #####", (2, 7), "unexpected 'x'"),
        ("[\n \"#####\",\n \"#@$x#\",\n \"#####\"\n]", (3, 6), "unexpected 'x'"),
        ("{\"a\": \"#####\\n#@$x#\\n#####\"}", (1, 18), "unexpected 'x'"),
        ("Title\n[\"#####\",\n\"#@$.#\",\n\"#####\",]", (4, 9), "JSON"),
        ("{\"rows\": [\n\"#####\",\n\"#@$.#\"", (3, 7), "ends early"),
    ] {
        assert_fault(&first_error(text), place, cause);
    }
}

#[test]
fn coordinates_are_named() {
    for text in [
        "3 5\n12 1 1 1 2 1 3 1 4 1 5 2 1 2 5 3 1 3 2 3 3 3 4 3 5\n1 2 3\n1 2 2\n2 4",
        "5 3\n4\n0,0\n0,1\n0,2\n1,0\n2,1\n3,1\n1,1",
        "walls = [(0, 0), (0, 1), (0, 2)]\nboxes = [(1, 2)]\nplayer = (1, 1)",
        "{\"walls\": [[0, 0], [0, 1], [0, 2]], \"boxes\": [[1, 2]], \"player\": [1, 1]}",
        "wall(0,0). wall(0,1).\nbox(1,2).\ngoal(1,3).\nplayer(1,1).",
    ] {
        assert_fault(&first_error(text), (1, 1), "coordinates");
    }
    assert!(
        !first_error("2 3\njb?\n...\n2 3\njb?\n...\n1 2 3 4").message().contains("coordinates")
    );
}
