//! Fonts of the user's own, and subtitles.
//!
//! The two fonts in `tests/cases/fonts` were made for these tests. Each has only ∀, a triangle,
//! and 中, a solid square of 0.8 em.

use gridreel::{ErrorKind, Font, Format, Options};
use image::RgbaImage;

use crate::pictures::{encoded, peano, sized};

pub const TRUETYPE: &[u8] = include_bytes!("../cases/fonts/shapes.ttf");
pub const POSTSCRIPT: &[u8] = include_bytes!("../cases/fonts/shapes.otf");

pub fn font(bytes: &[u8]) -> Font {
    Font::from_bytes(bytes.to_vec()).unwrap()
}

fn drawn(options: &Options) -> RgbaImage {
    peano(1).still(options).unwrap().frame(0).unwrap()
}

fn warnings(options: &Options) -> String {
    peano(1).still(options).unwrap().export(Format::Png).check().unwrap().warnings().join("\n")
}

#[test]
fn a_font_gives_its_own_glyphs_and_the_built_in_one_the_rest() {
    let latin = sized("600").title("Reflexa\u{303}o");
    for shapes in [TRUETYPE, POSTSCRIPT].map(font) {
        let [plain, own] = [latin.clone(), latin.clone().font(shapes.clone())];
        assert!(drawn(&own) == drawn(&plain));
        let [plain, own] = [plain, own].map(|options| options.title("∀x 中"));
        assert!(drawn(&own) != drawn(&plain));
        assert_eq!(warnings(&own), "");
        let missing = warnings(&plain);
        assert!(
            ["U+2200", "U+4E2D", "--font"].iter().all(|part| missing.contains(part)),
            "{missing}"
        );
        assert!(warnings(&own.subtitle("猫")).contains("U+732B"));
    }
}

#[test]
fn bold_text_takes_the_bold_font_or_else_the_other() {
    let (regular, bold) = (font(notosans::REGULAR_TTF), font(notosans::BOLD_TTF));
    let plain = drawn(&sized("600"));
    assert!(drawn(&sized("600").font(regular.clone()).bold_font(bold.clone())) == plain);
    assert!(drawn(&sized("600").bold_font(bold)) == plain);
    let all_regular = drawn(&sized("600").font(regular.clone()));
    assert!(all_regular != plain && all_regular == drawn(&sized("600").bold_font(regular)));
}

#[test]
#[ignore = "needs DejaVu Sans and Lohit Devanagari"]
fn tools_a_word_has_the_same_glyphs_alone_and_after_latin() {
    for (file, word) in [
        ("lohit-devanagari/Lohit-Devanagari.ttf", "क्षत्रिय किताब"),
        ("dejavu/DejaVuSans.ttf", "مرحبا بالعالم"),
    ] {
        let own = font(&std::fs::read(format!("/usr/share/fonts/truetype/{file}")).unwrap());
        let glyphs = |title: &str| -> Vec<String> {
            let figure = peano(0).still(&Options::new().font(own.clone()).title(title)).unwrap();
            let svg = String::from_utf8(encoded(&figure, Format::Svg)).unwrap();
            let label = svg.split_once(&format!("aria-label=\"{title}\"")).unwrap().1;
            let uses = label.split_once("</g>").unwrap().0.split("href=\"").skip(1);
            uses.map(|rest| rest.split_once('"').unwrap().0.to_owned()).collect()
        };
        let alone = glyphs(word);
        assert!(alone.len() > 5 && glyphs(&format!("A {word}"))[1..] == alone, "{word}");
    }
}

#[test]
fn a_font_that_is_cut_short_is_refused() {
    for length in [0, 3, 12, 200, 5_000, notosans::ITALIC_TTF.len() - 100] {
        let error = Font::from_bytes(notosans::ITALIC_TTF[..length].to_vec()).unwrap_err();
        assert!(error.kind() == ErrorKind::Input && error.message().contains("damaged"), "{error}");
    }
}

#[test]
fn no_damaged_byte_in_a_font_causes_a_panic() {
    for bytes in [TRUETYPE, POSTSCRIPT] {
        let mut refused = 0;
        for at in 0..bytes.len() {
            let mut damaged = bytes.to_vec();
            damaged[at] = !damaged[at];
            let write = |font| {
                let figure = peano(0).still(&sized("200x200").font(font).title("∀ 中"))?;
                figure.export(Format::Pdf).write(Vec::new())
            };
            refused += usize::from(Font::from_bytes(damaged).and_then(write).is_err());
        }
        assert!(refused > 20 && refused < bytes.len() / 2, "{refused}");
    }
}

#[test]
fn a_subtitle_replaces_or_removes_that_line_alone() {
    let labels = |options: &Options| {
        let svg =
            String::from_utf8(encoded(&peano(1).still(options).unwrap(), Format::Svg)).unwrap();
        ["The Peano curve", "Each iteration", "Week 3"]
            .map(|text| svg.contains(&format!("aria-label=\"{text}")))
    };
    assert_eq!(labels(&Options::new()), [true, true, false]);
    assert_eq!(labels(&Options::new().subtitle("")), [true, false, false]);
    for size in ["1200", "300"] {
        assert_eq!(labels(&sized(size).subtitle("Week 3")), [true, false, true]);
    }
    assert!(
        warnings(&sized("150x150").subtitle("Week 3, ".repeat(40)))
            .contains("subtitle does not fit")
    );
}
