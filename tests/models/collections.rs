//! Classic boards, and the text and XML around them.

use gridreel::sokoban::{InputFormat, Level, Square, Tile, read};

use crate::{assert_fault, level, levels, sketch};

const BOARD: &str = "#####\n#@$.#\n#####";

/// The titles in a text where each `%` stands for a board. No title is `-`.
fn titles(layout: &str) -> String {
    let levels = levels(&layout.replace('%', BOARD));
    let titles: Vec<&str> = levels.iter().map(|level| level.title().unwrap_or("-")).collect();
    titles.join(",")
}

#[test]
fn every_spelling_of_a_board_reads_alike() {
    for text in [
        "  ####\n###  #\n#@$.*#\n######",
        "__####\n###--#\n#pb.B#\n######__",
        "2-4#|3#2-#|#@$.*#|6#",
        "2-4#|3#2-#|\n#@$.*#|2(3(#))|",
        "------\n--####\n###--#\n#@$.*#\n######\n-",
        "\t  ####\n\t###  #\t\n\t#@$.*#\n\t######",
        ">   ####\n> ###  #\n> #@$.*#\n> ######\n>",
        "> >  ####\n> >###  #\n> >#@$.*#\n> >######",
        "`2-4#|3#2-#|#@$.*#|6#`",
        "6x4\n\n--####\n###--#\n#@$.*#\n######",
    ] {
        let level = level(text);
        assert_eq!(sketch(&level), "__####|###--#|#@$.*#|######", "{text}");
        assert_eq!(level.format(), InputFormat::Classic);
    }
}

#[test]
fn only_floor_connected_to_the_player_is_inside() {
    let level = level("* * *\n-\n #######\n#@$.# #\n #######");
    assert_eq!(sketch(&level), "*_*_*___|________|_#######|#@$.#_#_|_#######");
    for beyond in [Square::new(0, 0), Square::new(5, 1), Square::new(3, usize::MAX)] {
        assert_eq!(level.tile(beyond), Tile::Outside);
    }
}

#[test]
fn boxes_on_goals_may_stand_in_for_walls() {
    assert_eq!(sketch(&level("*****\n*@$.*\n*****")), "*****|*@$.*|*****");
    assert_eq!(sketch(&level("######\n#@$.*\n######")), "######|#@$.*_|######");
    for counted_blanks in ["5*|*@$.*|*3 *|5*", "5*\n*@$.*\n*3 *\n5*"] {
        assert_eq!(sketch(&level(counted_blanks)), "*****|*@$.*|*---*|*****");
    }
    assert_eq!(sketch(&level("BBBBB\nBpb.B\nBBBBB")), "*****|*@$.*|*****");
}

#[test]
fn titles_are_found_on_either_side() {
    for (layout, expected) in [
        ("%\n\n%", "-,-"),
        ("; Set\n;\n; 1\n\n%\n\n; 2 'Two'\n\n%", "1,2 'Two'"),
        ("; 0\n%\n; 1\n%", "0,1"),
        ("%\n; 1\n\n%\n; 2", "1,2"),
        ("%\n; 1\n%\n; 2", "1,2"),
        ("; Set\n\n%\n; 1\n\n%\n; 2\n", "1,2"),
        ("; 1\n%\n; easy\n\n; 2\n%\n; hard", "1,2"),
        ("Title: Set\n\n%\nID: 7\nTitle: A\nAuthor: Ana\n\n%\nTITLE:B", "A,B"),
        ("1\n%\ntitle: A\n\n2\n%", "A,2"),
        ("Title: A\nAuthor: Ana\n%\n\nTitle: B\nAuthor: Ana\n\n%", "A,B"),
        ("Title: Set\n\nLevel 37\n%\n\nLevel 37a\nAuthor: Ana\n%", "Level 37,Level 37a"),
        ("#50 (3)\n%\n#51\n%\n## Level 3\n%", "#50 (3),#51,Level 3"),
        ("A\n%\nSolution\nR\n\n%\n\nSolution\nR\n\n%\n\nDull\n%", "A,-,-,Dull"),
        ("A\n%\nSome notes\nand more\n\n%", "A,-"),
        ("- 4 -\n%\n* 5 *\n%", "- 4 -,* 5 *"),
        ("1.\n%\n\nB\n%", "1.,B"),
        ("##########\n# My own levels #\n##########\n\n* * *\n\nA\n%", "A"),
        ("A\n%\n\n**********\n* My other levels *\n**********\n\nB\n%", "A,B"),
        ("Part 1: the start\n%", "Part 1: the start"),
    ] {
        assert_eq!(titles(layout), expected, "{layout}");
    }
}

#[test]
fn a_title_is_the_last_line_if_it_stands_alone() {
    for (layout, expected) in [
        ("Attic\n\n%\n\nMade on a train\nbetween two towns.\n\n%", "Attic,-"),
        ("Attic\n%\nCellar\n\n%\nYard\n%", "Attic,Cellar,Yard"),
        ("My set\nMarch 2011\n\n%", "-"),
        ("; My set\n; 3 March 2011\n\n%", "-"),
        ("; My set\n; 1\n\n%\n; easy\n; 2 'Two'\n%", "1,2 'Two'"),
        (":: A header\nDate of Last Change: 2011-03-03\n\n%", "-"),
        (":: A header\nAttic\n:: a remark\n\n%", "Attic"),
        ("Attic\n=====\n\n%\nnotes\n-----\nCellar\n%", "Attic,Cellar"),
        ("%\nR\n\n%\nSolution\nlr\nRr\n\n%", "-,-,-"),
        ("%\n\nBest\nR\nFound by: Ana\n\n%\nRating: 4\n\n%\n\nOptimizer: X\n\n%", "-,-,-,-"),
        ("%\nSolution\nR\nCellar\n\n%\n\nFinale: the roof\n\n%", "-,Cellar,Finale: the roof"),
        ("Attic\n%\n\nMine\nR\nTitle: quick\n\n%\nTitle: Cellar\n\nR\nTitle: slow", "Attic,Cellar"),
        ("%\nSolution: R\nTitle: Attic", "Attic"),
        ("Title: Attic\n%\nSolution\nR\n\n2\nTitle: Cellar\n%", "Attic,Cellar"),
        ("; Set\n\n%\n; Attic\n\n%\n; Cellar", "Attic,Cellar"),
        ("#7.\n%\n#12+\n%\n\n#3 (b)\n\n%\n\n#2B\n\n%", "#7.,#12+,#3 (b),#2B"),
    ] {
        assert_eq!(titles(layout), expected, "{layout}");
    }
}

#[test]
fn a_rule_of_stars_is_no_row() {
    let levels = levels(&format!("*********\n{BOARD}\n***\n{BOARD}\n*****\nAuthor: Ana"));
    assert_eq!(levels.iter().map(sketch).collect::<Vec<_>>(), ["#####|#@$.#|#####"; 2]);
    assert_eq!(sketch(&level("*****\n#@$.#\n#####")), "*****|#@$.#|#####");
}

#[test]
fn beyond_a_doorway_is_wall() {
    for (rows, expected, lurd) in [
        ("#@#|#$#|#.#|###", "#@#|#$#|#.#|###", "D"),
        ("####|@$.#|####", "####|@$.#|####", "R"),
        ("####|#.$@|#--###|######", "####__|#.$@__|#--###|######", "L"),
        ("#####|#-.-#|#-$-#|##@##|-#-#", "#####|#-.-#|#-$-#|##@##|_#_#_", "U"),
    ] {
        let level = level(rows);
        assert_eq!(sketch(&level), expected);
        assert_eq!(crate::solution(level.solve()).unwrap().lurd(), lurd);
    }
    for (leaky, place) in [
        ("#####\n#.$@\n#   #\n#####", (2, 5)),
        ("########\n#   #  #\n#.$ @\n#   #  #\n########", (3, 8)),
        ("########\n#.$@ $.\n########", (2, 8)),
        ("#@###\n# $.#\n## ##", (3, 3)),
    ] {
        assert_fault(&leaky.parse::<Level>().unwrap_err(), place, "gap");
    }
}

#[test]
fn an_slc_cut_anywhere_says_so() {
    let start = "<?xml version='1.0'?>\n<SokobanLevels>";
    let whole = format!(
        "{start}<LevelCollection>\n<Level Id='a &amp; b > c'>{ROWS}</Level>\n<!-- <next> -->\n\
         <Level><L><![CDATA[#]]></L>{ROWS}</Level>\n</LevelCollection>"
    );
    for end in start.len()..whole.len() {
        let cases = read(&whole[..end]).unwrap();
        let error = cases.last().unwrap().as_ref().unwrap_err();
        assert!(error.message().contains("the file ends early"), "{error} in {}", &whole[..end]);
    }
    assert_eq!(levels(&whole).len(), 2);
}

#[test]
fn boards_in_comments_are_not_levels() {
    let quoted = ":: #####\n:: #@$.#\n:: #####\n:: 1 3 jbx";
    assert_eq!(titles(&format!("{quoted}\n\nA\n%")), "A");
    assert_eq!(titles("A\n%\nComment:\n%\nTitle: no\ncomment-end:\n\nB\n%"), "A,B");
    assert_eq!(titles("A\n%\nComment: short\n\nB\n%\nComment:\n\n%\nComment-End:"), "A,B");
}

#[test]
fn levels_of_one_line_need_nothing_between_them() {
    assert_eq!(levels("5#|#@$.#|5#\n5#|#.$@#|5#").len(), 2);
}

#[test]
fn a_broken_level_is_placed_and_the_next_is_read() {
    for (bad, place, cause) in [
        ("#####\n#@$x#\n#####", (3, 4), "unexpected 'x'"),
        ("  #####\n  #@$é#\n  #####", (3, 6), "unexpected 'é'"),
        ("######\n#@$.#\nx#####", (4, 1), "unexpected 'x'"),
        ("######\n#@$. #\n#Oops#\n######", (4, 2), "unexpected 'O'"),
        ("#####\n#@$.:\n#####", (3, 5), "unexpected ':'"),
        ("#####\n#@$.\t#\n#####", (3, 5), "tab"),
        ("#####\n#-$.#\n#####", (2, 1), "no player"),
        ("#####\n#@$+#\n#####", (3, 4), "second player"),
        ("#####\n#@$.#\n## ##", (4, 3), "gap"),
        ("#####\n#@$.\n#####", (3, 5), "gap"),
        ("5#|#@$.#|2(5#", (2, 11), "never closed"),
    ] {
        let cases = read(&format!("; 1\n{bad}\n\n; 2\n{BOARD}")).unwrap();
        assert_eq!(cases.len(), 2, "{bad}");
        assert_fault(cases[0].as_ref().unwrap_err(), place, cause);
        assert_eq!(cases[1].as_ref().unwrap().title(), Some("2"));
    }
}

#[test]
fn no_level_or_several_is_an_error_where_one_is_wanted() {
    for text in ["", " \n", "Just words.\n#####\n", "<SokobanLevels/>"] {
        assert!(read(text).unwrap_err().message().contains("no level"), "{text}");
    }
    let error = format!("{BOARD}\n\n{BOARD}").parse::<Level>().unwrap_err();
    assert!(error.message().contains("found 2"));
}

const ROWS: &str = "<L>#####</L><L>#@$.#</L><L>#####</L>";

#[test]
fn slc_keeps_spaces_and_empty_rows() {
    let level = level(
        "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>
         <!DOCTYPE SokobanLevels SYSTEM \"SokobanLev.dtd\">
         <SokobanLevels><Title>Tom & Ana<br></Title><LevelCollection>
         <!-- <Level Id='old'><L>#</L></Level> -->
         <Level Width='5' Id=\"A &amp; &#231;\"
         ><L>  #</L><L/><L></L><L>#####</L><L>#&#64;$.#</L><L><![CDATA[#####]]></L></Level>
         </LevelCollection></SokobanLevels>",
    );
    assert_eq!(level.title(), Some("A & ç"));
    assert_eq!(sketch(&level), "__#__|_____|_____|#####|#@$.#|#####");
}

#[test]
fn slc_is_read_in_the_encoding_that_it_names() {
    for (label, saved, title) in [
        ("windows-1251", &b"\xcf\xf0\xe8\xe2\xe5\xf2"[..], "Привет"),
        ("ISO-8859-2", b"\xa3\xf3d\xbc", "Łódź"),
        // Editors save files again without changing the declaration.
        ("ISO-8859-2", "Łódź".as_bytes(), "Łódź"),
        ("UTF-8", b"A\xe7\xe3o", "Ação"),
        ("UTF-16", b"A\xe7\xe3o", "Ação"),
    ] {
        let start = format!("<?xml version='1.0' encoding = '{label}'?><Level Id='");
        let file = [start.as_bytes(), saved, format!("'>{ROWS}</Level>").as_bytes()].concat();
        assert_eq!(level(&gridreel::read_text(&file[..]).unwrap()).title(), Some(title));
    }
}

#[test]
fn slc_may_start_with_a_comment_and_wrap_a_title() {
    let text =
        format!("<!-- mine --><SokobanLevels><Level Id='a\nb'>{ROWS}</Level></SokobanLevels>");
    assert_eq!(level(&text).title(), Some("a b"));
}

#[test]
fn xml_entities_are_never_expanded() {
    let cases = read(&format!(
        "<!DOCTYPE x [<!ENTITY wall \"#####\"> <!ENTITY file SYSTEM \"Cargo.toml\">]>
<SokobanLevels><Level Id='&file;'>{ROWS}</Level>
<Level><L>&wall;</L>{ROWS}</Level></SokobanLevels>"
    ))
    .unwrap();
    assert_eq!(cases[0].as_ref().unwrap().title(), Some("&file;"));
    assert_fault(cases[1].as_ref().unwrap_err(), (3, 11), "unexpected '&'");
}

#[test]
fn broken_xml_keeps_the_levels_before_it() {
    for (rest, cause) in [
        ("<Level Id='2'><L>##", "never closed"),
        ("<Level Id='2", "ends early"),
        ("<!what></SokobanLevels>", "cannot be read"),
        ("<Level/></SokobanLevels>", "no player"),
        ("</Level></SokobanLevels>", "has no <Level>"),
    ] {
        let cases = read(&format!("<SokobanLevels><Level>{ROWS}</Level>\n{rest}")).unwrap();
        assert!(cases.len() == 2 && cases[0].is_ok());
        assert_fault(cases[1].as_ref().unwrap_err(), (2, 1), cause);
    }
}

#[test]
fn titles_stay_with_their_levels_whatever_surrounds_the_collection() {
    let layouts = [
        ("; My set\n; by Ana\n\nX\n\n; 1\n\nX\n\n; 2\n", ["1", "2"]),
        ("; 1\nX\n; 2\nX\n; end\n", ["1", "2"]),
        ("Title: One\n\nAuthor: x\n\nX\n\nTitle: Two\n\nAuthor: x\n\nX", ["One", "Two"]),
        ("L1\nX\n\n3D\nX", ["L1", "3D"]),
    ];
    for (layout, expected) in layouts {
        let levels = gridreel::sokoban::read(&layout.replace('X', "#####\n#@$.#\n#####")).unwrap();
        let titles: Vec<_> = levels.iter().map(|level| level.as_ref().unwrap().title()).collect();
        assert_eq!(titles, expected.map(Some), "{layout}");
    }
}

#[test]
fn a_level_of_the_other_game_is_reported_and_not_dropped() {
    for (text, line) in
        [("#####\n#@$.#\n#####\n\n2 4\njb#x\n....\n", 6), ("1 3\njbx\n\n5#|#@$.#|5#\n", 4)]
    {
        let levels = gridreel::sokoban::read(text).unwrap();
        assert!(levels[0].is_ok());
        assert_eq!(levels[1].as_ref().unwrap_err().position().map(|at| at.line()), Some(line));
    }
}
