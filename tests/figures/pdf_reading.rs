//! What is copied from a PDF, and what a screen reader finds in it.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use gridreel::{Card, Document, Language, Options, Sheets, TransformFigure, TransformView};
use serde_json::Value;

use crate::fonts::font;
use crate::pictures::{WAREHOUSE, every_view, peano, sokoban};
use crate::vector::{poppler, text_of};

#[test]
#[ignore = "needs poppler, qpdf and DejaVu Sans"]
fn tools_right_to_left_text_is_copied_in_reading_order() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("figure.pdf");
    let bytes = std::fs::read("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf").unwrap();
    // Poppler has only the glyphs' places to go by.
    for words in ["שלום עולם", "مرحبا بكم"] {
        for title in [words.to_owned(), format!("Level {words}")] {
            let options = Options::new().font(font(&bytes)).title(title);
            peano(1).still(&options).unwrap().save(&path).unwrap();
            assert!(text_of(&path, 1).contains(words), "{}", text_of(&path, 1));
        }
    }
}

/// What a viewer that ignores `ActualText`, as Firefox's does, copies from the first page.
fn by_character_maps(pdf: &Path) -> String {
    let mut qpdf = Command::new("qpdf");
    let bytes = qpdf.arg("--stream-data=uncompress").arg(pdf).arg("-").output().unwrap().stdout;
    let key = b"/ActualText";
    let mut blind = bytes.clone();
    for at in (0..bytes.len()).filter(|at| bytes[*at..].starts_with(key)) {
        blind[at + 1] = b'X';
    }
    std::fs::write(pdf, blind).unwrap();
    text_of(pdf, 1)
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn tools_a_glyph_is_copied_as_what_it_stands_for_in_each_place() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("figure.pdf");
    // A letter under an accent, a letter that loses its dot, and two spellings of one glyph.
    for (first, later) in [("x\u{304}", "box"), ("i\u{30b}", "ılık"), ("a\u{303}", "mão")] {
        let options = Options::new().title("Title").subtitle(format!("{first} and {later}"));
        peano(1).still(&options).unwrap().save(&path).unwrap();
        let text = by_character_maps(&path);
        assert!(text.contains(&format!("and {later}\n")), "{text}");
    }
}

/// The alt texts in reading order, by qpdf. Each figure must also be found from its page.
fn alt_texts(pdf: &Path) -> Vec<String> {
    let json = Command::new("qpdf").arg("--json=2").arg(pdf).output().unwrap().stdout;
    let json: Value = serde_json::from_slice(&json).unwrap();
    let objects = &json["qpdf"][1];
    let at = |id: &Value| &objects[format!("obj:{}", id.as_str().unwrap())]["value"];
    let each = |list: &Value| list.as_array().unwrap().clone();
    let root = at(&at(&objects["trailer"]["value"]["/Root"])["/StructTreeRoot"]);
    let parents = &at(&root["/ParentTree"]["/Kids"][0])["/Nums"];
    let ids = each(&at(&root["/K"])["/K"]).into_iter().flat_map(|page| each(&at(&page)["/K"]));
    let alt = |id: Value| {
        let (element, number) = (at(&id), |value: &Value| value.as_u64().unwrap() as usize);
        let key = number(&at(&element["/Pg"])["/StructParents"]);
        assert_eq!(at(&parents[2 * key + 1])[number(&element["/K"])], id);
        Some(element["/Alt"].as_str()?.strip_prefix("u:")?.to_owned())
    };
    ids.filter_map(alt).collect()
}

/// The elements in reading order, by poppler: each one's role, and its text or its alt text.
fn read_aloud(pdf: &Path) -> Vec<(String, String)> {
    text_of(pdf, 1);
    let tree = String::from_utf8(poppler("pdfinfo", &["-struct-text"], pdf)).unwrap();
    let (mut elements, mut alts) = (Vec::new(), alt_texts(pdf).into_iter());
    for line in tree.lines().map(str::trim) {
        match (line.split(' ').next().unwrap(), elements.last_mut()) {
            ("Figure", _) => elements.push(("Figure".to_owned(), alts.next().unwrap())),
            (role @ ("H1" | "P"), _) => elements.push((role.to_owned(), String::new())),
            (_, Some((role, text))) if line.starts_with('"') && role != "Figure" => {
                *text += line.trim_matches('"');
            }
            _ => {}
        }
    }
    elements
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn tools_each_page_is_a_tagged_figure_and_the_metadata_fit_them_all() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("all.pdf");
    let (mut document, mut expected) = (Document::new(Vec::new()), Vec::new());
    for (n, language) in [(1, Language::English), (2, Language::Portuguese), (3, Language::English)]
    {
        let title = format!("Exercise {n}");
        let options = Options::new().title(&title).subtitle("Week 3").language(language);
        let figure = peano(n).still(&options).unwrap();
        document.add(&figure).unwrap();
        let page = [("H1", title.as_str()), ("P", "Week 3"), ("Figure", figure.alt())];
        expected.extend(page.map(|(role, text)| (role.to_owned(), text.to_owned())));
    }
    std::fs::write(&path, document.finish().unwrap()).unwrap();
    assert_eq!(read_aloud(&path), expected);
    let info = String::from_utf8(poppler("pdfinfo", &["-enc", "UTF-8"], &path)).unwrap();
    let field = |name| info.lines().find_map(|line| line.strip_prefix(name)).map(str::trim);
    assert_eq!(
        ["Title:", "Subject:", "Tagged:"].map(field),
        [Some("Exercise 1 – Exercise 3"), None, Some("yes")]
    );

    for (name, figure) in every_view(&Options::new().title("Lesson")) {
        figure.save(&path).unwrap();
        let heard: String = read_aloud(&path).into_iter().map(|(_, text)| text).collect();
        assert!(heard.starts_with("Lesson") && heard.ends_with(figure.alt()), "{name}: {heard}");
    }
    let options = Options::new().title("Lesson").fps(2).duration(Duration::from_secs(1));
    let pages = peano(1).animation(&options).unwrap().save(&path).unwrap().frames();
    let alts = alt_texts(&path);
    assert!(alts.len() as u64 == pages && alts.iter().all(|alt| alt.starts_with("Lesson\n")));

    let replay = sokoban(WAREHOUSE, |figure| figure.animation(&options));
    replay.save(&path).unwrap();
    let alts = alt_texts(&path);
    let [first, last] =
        [&alts[0], &alts[alts.len() - 1]].map(|alt| alt.lines().collect::<Vec<_>>());
    assert!(first[1] == replay.alt() && last[1] == replay.alt() && first[2] != last[2], "{alts:?}");
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn tools_each_card_is_a_tagged_figure_after_its_number() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("all.pdf");
    let puzzles =
        ["2 @- -- -@ --", "1 @ -", "3 @@- --- --- --- --- -@@"].map(|text| text.parse().unwrap());
    let builders =
        puzzles.each_ref().map(|puzzle| TransformFigure::new(puzzle).view(TransformView::Puzzle));
    let mut cards = builders.map(Card::from).to_vec();
    cards.insert(1, Card::gap());
    let mut document = Document::new(Vec::new());
    let options = Options::new().title("Homework").subtitle("Week 3");
    for page in Sheets::grid(1, 3).unwrap().pages(&cards, &options).unwrap() {
        document.add(&page.unwrap()).unwrap();
    }
    std::fs::write(&path, document.finish().unwrap()).unwrap();
    let [a, b, c] = builders.map(|builder| builder.still(&options).unwrap().alt().to_owned());
    let heard: Vec<_> =
        read_aloud(&path).into_iter().map(|(role, text)| format!("{role} {text}")).collect();
    let rule = "Turns are clockwise, and the mirror swaps left and right. \
                If several fit, the smallest number wins.";
    let expected = format!(
        "H1 Homework|P Week 3|P 1|Figure {a}|P 2|P left out|P 3|Figure {b}|P {rule}|P page 1 of 2|\
         H1 Homework|P Week 3|P 4|Figure {c}|P {rule}|P page 2 of 2"
    );
    assert_eq!(heard.join("|"), expected);
}
