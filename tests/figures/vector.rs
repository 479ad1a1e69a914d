//! SVG drawn by resvg, and PDF drawn by poppler, against our own pixels.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use gridreel::curve::Curve;
use gridreel::{Color, Corners, Document, Figure, Format, Motion, Options, PeanoFigure, Theme};
use image::RgbaImage;
use resvg::{tiny_skia, usvg};

use crate::fonts::{POSTSCRIPT, TRUETYPE, font};
use crate::pictures::{decoded, encoded, every_animation, every_view, peano, psnr, reduced, sized};

const HOSTILE_TITLE: &str = "</title><script>a && \"b\"</script> (\\) ]]> \u{1} é";

fn by_resvg(svg: &[u8], figure: &Figure) -> RgbaImage {
    let tree = usvg::Tree::from_data(svg, &usvg::Options::default(), &Default::default()).unwrap();
    let mut pixmap = tiny_skia::Pixmap::new(figure.width(), figure.height()).unwrap();
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    RgbaImage::from_raw(figure.width(), figure.height(), pixmap.take()).unwrap()
}

pub fn poppler(tool: &str, arguments: &[&str], pdf: &Path) -> Vec<u8> {
    let output =
        Command::new(tool).args(arguments).arg(pdf).output().expect("poppler is installed");
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    output.stdout
}

pub fn text_of(pdf: &Path, page: u64) -> String {
    let checked = Command::new("qpdf").arg("--check").arg(pdf).output().expect("qpdf is installed");
    assert!(checked.status.success(), "{}", String::from_utf8_lossy(&checked.stderr));
    let page = page.to_string();
    let mut tool = Command::new("pdftotext");
    let output = tool.args(["-f", &page, "-l", &page]).arg(pdf).arg("-").output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn by_poppler(pdf: &Path, page: u64, figure: &Figure) -> RgbaImage {
    let page = page.to_string();
    let image = decoded(&poppler("pdftoppm", &["-png", "-r", "96", "-f", &page, "-l", &page], pdf));
    image::imageops::crop_imm(&image, 0, 0, figure.width(), figure.height()).to_image()
}

fn assert_alike(name: &str, theirs: &RgbaImage, ours: &RgbaImage) {
    let likeness = psnr(&reduced(theirs, 4), &reduced(ours, 4));
    assert!(likeness >= 30.0, "{name}: {likeness} dB");
}

fn all_stills() -> Vec<(&'static str, Figure)> {
    let themes = [Theme::light(), Theme::dark(), Theme::print()];
    let mut figures: Vec<_> =
        themes.into_iter().flat_map(|theme| every_view(&Options::new().theme(theme))).collect();
    let translucent = [Color::rgba(200, 0, 0, 120), Color::rgba(0, 0, 200, 200)];
    figures.push((
        "sharp",
        peano(3).corners(Corners::Sharp).stroke(0.6).still(&Options::new()).unwrap(),
    ));
    figures.push(("translucent", peano(2).colors(translucent).still(&Options::new()).unwrap()));
    for (name, bytes) in [("TrueType", TRUETYPE), ("PostScript", POSTSCRIPT)] {
        let options = Options::new().font(font(bytes)).title("∀ x 中中").text_scale(4.0);
        figures.push((name, peano(1).still(&options).unwrap()));
    }
    figures.push(("point", peano(0).still(&Options::new().bare(true)).unwrap()));
    figures
}

#[test]
fn svg_matches_our_pixels_and_is_compact() {
    for (name, figure) in all_stills() {
        let svg = encoded(&figure, Format::Svg);
        assert_alike(name, &by_resvg(&svg, &figure), &figure.frame(0).unwrap());
        assert!(svg.len() < 120_000, "{name}: {} bytes", svg.len());
    }
}

#[test]
fn svg_frames_match_in_mid_motion() {
    for (name, figure) in every_animation(
        &sized("600").fps(10).duration(Duration::from_millis(1900)).hold(Duration::ZERO),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let path = |format: Format, frame: u64| folder.path().join(format!("{frame}.{format}"));
        let [report, _] = [Format::Svg, Format::Png]
            .map(|format| figure.export(format).save_frames(|frame| path(format, frame)).unwrap());
        for frame in 0..report.frames().min(12) {
            let read = |format| std::fs::read(path(format, frame)).unwrap();
            assert_alike(
                &format!("{name}, frame {frame}"),
                &by_resvg(&read(Format::Svg), &figure),
                &decoded(&read(Format::Png)),
            );
        }
    }
}

#[test]
fn no_path_of_a_translucent_curve_is_too_long_for_libxml2() {
    let curve =
        PeanoFigure::new(Curve::grid(999, 999).unwrap()).colors([Color::rgba(0, 0, 0, 128)]);
    let svg = encoded(&curve.still(&Options::new().bare(true)).unwrap(), Format::Svg);
    assert!(svg.len() > 10_000_000);
    assert!(svg.split(|byte| *byte == b'<').all(|element| element.len() < 5_000_000));
}

#[test]
fn svg_has_its_true_size_and_keeps_text_as_text() {
    let figure = peano(1).still(&sized("80x60mm").title(HOSTILE_TITLE)).unwrap();
    let svg = String::from_utf8(encoded(&figure, Format::Svg)).unwrap();
    let document = usvg::roxmltree::Document::parse(&svg).unwrap();
    let text_of = |tag: &str| {
        document
            .descendants()
            .find(|node| node.has_tag_name(tag))
            .map(|node| node.text().unwrap_or_default())
    };
    assert_eq!(
        ["width", "height"].map(|side| document.root_element().attribute(side)),
        [Some("80mm"), Some("60mm")]
    );
    assert_eq!(text_of("title"), Some(HOSTILE_TITLE.replace('\u{1}', " ").as_str()));
    assert_eq!(
        (text_of("desc"), text_of("script"), text_of("image")),
        (Some(figure.alt()), None, None)
    );
}

#[test]
#[ignore = "needs poppler"]
fn tools_pdf_matches_our_pixels() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("figure.pdf");
    for (name, figure) in all_stills() {
        figure.save(&path).unwrap();
        assert_alike(name, &by_poppler(&path, 1, &figure), &figure.frame(0).unwrap());
        assert!(path.metadata().unwrap().len() < 60_000, "{name}");
    }
    for (name, figure) in every_animation(&Options::new().fps(10).duration(Duration::from_secs(2)))
        .into_iter()
        .skip(1)
    {
        let pages = figure.save(&path).unwrap().frames();
        assert_eq!(pages, 20 + 20, "{name}: the hold is repeated");
        assert_alike(name, &by_poppler(&path, 1, &figure), &figure.frame(0).unwrap());
        assert_alike(
            name,
            &by_poppler(&path, pages, &figure),
            &figure.frame(figure.frame_count() - 1).unwrap(),
        );
    }
}

#[test]
#[ignore = "needs poppler"]
fn tools_pdf_has_its_true_size_and_keeps_text_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("figure.pdf");
    let figure = peano(1).still(&sized("4x3in").title(HOSTILE_TITLE)).unwrap();
    figure.save(&path).unwrap();
    let info = String::from_utf8(poppler("pdfinfo", &["-enc", "UTF-8"], &path)).unwrap();
    for expected in ["288 x 216 pts", &HOSTILE_TITLE.replace('\u{1}', " "), figure.alt()] {
        assert!(info.contains(expected), "{expected} is not in {info}");
    }
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn tools_pdf_text_can_be_copied_and_its_fonts_are_embedded_subsets() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("figure.pdf");
    // Accents whole and apart, a ligature, PDF's own delimiters, and characters without a glyph.
    let titles =
        ["Reflexão e rotação", "Reflexa\u{303}o q\u{301}", "office (a\\b) )", "∀ε 中 猫 ℝ"];
    let (plain, bytes) = (Options::new().subtitle("Lição três"), [TRUETYPE, POSTSCRIPT]);
    for options in
        bytes.map(|bytes| plain.clone().font(font(bytes))).into_iter().chain([plain.clone()])
    {
        for title in titles {
            peano(1).still(&options.clone().title(title)).unwrap().save(&path).unwrap();
            let text = text_of(&path, 1);
            assert!(text.starts_with(&format!("{title}\nLição três\n")), "{text}");
        }
        let fonts = String::from_utf8(poppler("pdffonts", &[], &path)).unwrap();
        let rows: Vec<&str> = fonts.lines().skip(2).collect();
        assert!(rows.len() >= 2 && rows.iter().all(|row| row.contains("yes yes yes")), "{fonts}");
    }
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn tools_a_document_has_each_figure_as_a_page_of_its_own_size() {
    let folder = tempfile::tempdir().unwrap();
    let (path, figures) =
        (folder.path().join("all.pdf"), every_view(&Options::new().title("Lição")));
    let mut document = Document::new(std::fs::File::create(&path).unwrap());
    figures.iter().for_each(|(_, figure)| drop(document.add(figure).unwrap()));
    document.finish().unwrap();
    for (page, (name, figure)) in (1..).zip(&figures) {
        assert_alike(name, &by_poppler(&path, page, figure), &figure.frame(0).unwrap());
        assert!(text_of(&path, page).contains("Lição"), "{name}");
    }
}

#[test]
#[ignore = "needs poppler"]
fn tools_pages_that_share_a_curve_match_in_mid_motion() {
    let folder = tempfile::tempdir().unwrap();
    let options = Options::new().fps(2).hold(Duration::ZERO);
    let translucent = [Color::rgba(200, 0, 0, 120), Color::rgba(0, 0, 200, 255)];
    for builder in
        [peano(4).motion(Motion::Morph), peano(2).motion(Motion::Draw).colors(translucent)]
    {
        let (figure, path) = (builder.animation(&options).unwrap(), folder.path().join("all.pdf"));
        let frame_path = |frame: u64| folder.path().join(format!("{frame}.png"));
        figure.export(Format::Png).save_frames(frame_path).unwrap();
        for frame in 0..figure.save(&path).unwrap().frames() {
            let ours = decoded(&std::fs::read(frame_path(frame)).unwrap());
            assert_alike(&format!("frame {frame}"), &by_poppler(&path, frame + 1, &figure), &ours);
        }
    }
}

#[test]
fn an_animated_pdf_stores_what_does_not_change_once() {
    let curve = peano(5).motion(Motion::Morph);
    let still = encoded(&curve.still(&Options::new()).unwrap(), Format::Pdf).len();
    let animation = encoded(&curve.animation(&Options::new()).unwrap(), Format::Pdf).len();
    assert!(animation < 2_500_000 && animation < 6 * still, "{animation} bytes for {still}");
}

#[test]
fn a_document_writes_pages_as_they_come_and_needs_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("all.pdf");
    let mut document = Document::new(std::fs::File::create(&path).unwrap());
    let figure = peano(4).still(&Options::new()).unwrap();
    let sizes =
        [(); 3].map(|()| document.add(&figure).map(|_| path.metadata().unwrap().len()).unwrap());
    assert!(0 < sizes[0] && sizes[0] < sizes[1] && sizes[1] < sizes[2], "{sizes:?}");
    assert!(Document::new(Vec::new()).finish().is_err());
}
