//! The gallery, the manual and the example documents stay true.

use std::fs;
use std::path::{Path, PathBuf};

use image::{AnimationDecoder, RgbaImage};

use crate::sandbox::{Sandbox, files_in, package};

/// Another platform's arithmetic may move an edge by a level or two, or pick other palette entries.
const MEAN_TOLERANCE: f64 = 0.25;
const PIXEL_TOLERANCE: u8 = 40;

fn frames(path: &Path) -> Box<dyn Iterator<Item = RgbaImage>> {
    if path.extension().is_some_and(|extension| extension == "png") {
        return Box::new([image::open(path).unwrap().to_rgba8()].into_iter());
    }
    let decoder =
        image::codecs::gif::GifDecoder::new(std::io::Cursor::new(fs::read(path).unwrap())).unwrap();
    Box::new(decoder.into_frames().map(|frame| frame.unwrap().into_buffer()))
}

fn look_alike(a: &Path, b: &Path) -> bool {
    let alike = |(a, b): (RgbaImage, RgbaImage)| {
        let errors = || a.iter().zip(b.iter()).map(|(a, b)| a.abs_diff(*b));
        let mean = errors().map(f64::from).sum::<f64>() / a.len() as f64;
        a.dimensions() == b.dimensions()
            && mean <= MEAN_TOLERANCE
            && errors().filter(|error| *error > PIXEL_TOLERANCE).count() < 30
    };
    // A player's frames are compressed, so the least change of a number would change them all.
    let size = |path: &Path| path.metadata().unwrap().len();
    let markup = |path| {
        let page = fs::read_to_string(path).unwrap();
        page.lines().filter(|line| line.len() < 1000).collect::<String>()
    };
    match a.extension().unwrap().to_str() {
        _ if fs::read(a).unwrap() == fs::read(b).unwrap() => true,
        Some("txt") => false,
        Some("html") => markup(a) == markup(b) && size(a).abs_diff(size(b)) < size(a) / 100,
        _ => frames(a).count() == frames(b).count() && frames(a).zip(frames(b)).all(alike),
    }
}

/// Where two pictures differ, in red on a pale copy of the first. It gives the path.
fn save_difference(kept: &Path, fresh: &Path) -> Option<PathBuf> {
    let [old, new] = [kept, fresh].map(|path| image::open(path).ok().map(|image| image.to_rgba8()));
    let (old, new) = old.zip(new)?;
    let pixel = |x, y| match old.get_pixel_checked(x, y) == new.get_pixel_checked(x, y) {
        true => image::Rgba(
            old.get_pixel_checked(x, y).map_or([255; 4], |own| own.0.map(|level| 192 + level / 4)),
        ),
        false => image::Rgba([255, 0, 0, 255]),
    };
    let picture =
        RgbaImage::from_fn(old.width().max(new.width()), old.height().max(new.height()), pixel);
    let path =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(kept.file_name()?).with_extension("diff.png");
    picture.save(&path).ok().map(|()| path)
}

/// The playground is in the gallery's folder, but is built only for a release.
fn pictures_in(folder: &Path) -> Vec<PathBuf> {
    files_in(folder).into_iter().filter(|name| name != Path::new("playground.html")).collect()
}

#[test]
fn the_committed_playground_is_this_release() {
    let page = fs::read_to_string(package().join("output/playground.html")).unwrap();
    let version = concat!("gridreel ", env!("CARGO_PKG_VERSION"));
    assert!(page.lines().any(|line| line == version), "run .ci/release");
}

/// Holds the pictures in the `kept` folder to what `manifest` makes now, and gives their bytes.
fn assert_fresh(sandbox: &Sandbox, manifest: &str, folder: &str) -> u64 {
    sandbox.run(&format!("batch {manifest}")).succeeds();
    let (kept, fresh) = (package().join(folder), sandbox.path(folder));
    assert_eq!(pictures_in(&kept), files_in(&fresh));
    for name in files_in(&fresh) {
        let (kept, fresh) = (kept.join(&name), fresh.join(&name));
        assert!(
            look_alike(&kept, &fresh),
            "{} is stale (the difference: {:?}): run gridreel batch {manifest}",
            name.display(),
            save_difference(&kept, &fresh)
        );
    }
    files_in(&fresh).iter().map(|name| kept.join(name).metadata().unwrap().len()).sum()
}

#[test]
fn the_gallery_is_fresh_and_small() {
    assert!(assert_fresh(&Sandbox::new(), "examples/gallery.toml", "output") < 8_000_000);
}

#[test]
fn the_hard_cases_look_as_they_did() {
    let (sandbox, folder) = (Sandbox::new(), "tests/cases/hard");
    fs::create_dir_all(sandbox.path(folder)).unwrap();
    let inputs =
        files_in(&package().join(folder)).into_iter().filter(|name| !name.starts_with("pictures"));
    for name in inputs.map(|name| Path::new(folder).join(name)) {
        fs::copy(package().join(&name), sandbox.path(name.to_str().unwrap())).unwrap();
    }
    assert_fresh(&sandbox, "tests/cases/hard/manifest.toml", "tests/cases/hard/pictures");
}

#[test]
fn the_gallerys_comparison_notices_one_changed_word() {
    let sandbox = Sandbox::new();
    sandbox.run("peano 3 --title 'The Peano curves' -o a.png").succeeds();
    let kept = package().join("output/peano-3.png");
    assert!(!look_alike(&kept, &sandbox.path("a.png")));
    image::open(&kept).unwrap().save(sandbox.path("same.png")).unwrap();
    assert!(look_alike(&kept, &sandbox.path("same.png")));
}

/// The table of modules in the architecture page, from the top layer down.
fn layers() -> Vec<Vec<String>> {
    let page = fs::read_to_string(package().join("docs/architecture.md")).unwrap();
    let names = |row: &str| row.split('`').skip(1).step_by(2).map(str::to_owned).collect();
    let rows = page.lines().filter(|line| line.starts_with("| `"));
    rows.map(|row| names(row.split('|').nth(1).unwrap())).collect()
}

#[test]
fn modules_import_only_from_the_layers_below_them() {
    let layers = layers();
    let depth =
        |module: &str| layers.iter().position(|layer| layer.iter().any(|name| name == module));
    let is_rust = |file: &PathBuf| file.extension().is_some_and(|extension| extension == "rs");
    for file in files_in(&package().join("src")).into_iter().filter(is_rust) {
        let module = Path::new(file.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
        let code = fs::read_to_string(package().join("src").join(&file)).unwrap();
        let paths = code
            .lines()
            .filter(|line| !line.contains("//"))
            .flat_map(|line| line.split("crate::").skip(1));
        for used in paths.filter_map(|path| path.split([':', ';', ')']).next()) {
            let is_below = depth(module).is_some_and(|own| depth(used) > Some(own));
            assert!(used == module || is_below, "{} uses {used}", file.display());
        }
    }
}

/// The text of the README and of each page in `docs`.
#[cfg(unix)]
fn pages() -> Vec<String> {
    let docs = package().join("docs");
    let paths = files_in(&docs).into_iter().map(|page| docs.join(page));
    paths
        .chain([package().join("README.md")])
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

/// The pieces of `text` that come after an `opening` and before the next `closing`.
#[cfg(unix)]
fn between<'a>(text: &'a str, opening: &str, closing: &str) -> Vec<&'a str> {
    text.split(opening).skip(1).map(|rest| rest.split(closing).next().unwrap()).collect()
}

/// The code blocks of the manual that are marked with `language`.
#[cfg(unix)]
fn blocks(language: &str) -> Vec<String> {
    let manual = pages().concat();
    let blocks = between(&manual, &format!("```{language}\n"), "```");
    assert!(!blocks.is_empty(), "{language}");
    blocks.into_iter().map(str::to_owned).collect()
}

/// `sh` blocks need only gridreel; `console` blocks also show what it prints.
#[cfg(unix)]
#[test]
fn the_manuals_commands_give_what_it_shows() {
    let sandbox = Sandbox::new();
    let mut compared = 0;
    for page in pages() {
        let script = between(&page, "```sh\n", "```").concat();
        let script = script.replace("cargo run --release --", "gridreel");
        let lines: Vec<&str> = script.lines().filter(|line| !line.starts_with("cargo ")).collect();
        sandbox.shell(&lines.join("\n")).succeeds();
        for name in between(&page, "<img src=\"../output/", "\"") {
            let shown = package().join("output").join(name);
            assert!(shown.exists(), "{name}");
            if script.contains(&format!("-o {name}")) {
                assert!(look_alike(&shown, &sandbox.path(name)), "{name} is not its command's");
                compared += 1;
            }
        }
    }
    assert!(compared > 20);
    for block in blocks("console") {
        for exchange in format!("\n{block}").split("\n$ ").skip(1) {
            let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            assert_eq!(
                sandbox.shell(&format!("{command} 2>&1")).out.trim_end(),
                shown.trim_end(),
                "{command}"
            );
        }
    }
    for block in
        blocks("toml").iter().filter(|block| block.contains("[[job]]")).chain(&blocks("json"))
    {
        sandbox.feed("batch --dry-run", block).succeeds();
    }
}

/// `bash` blocks need other programs too.
#[cfg(unix)]
#[test]
#[ignore = "needs ffmpeg, pdflatex and GNU parallel"]
fn tools_the_manuals_recipes_run() {
    let sandbox = Sandbox::new();
    blocks("bash").iter().for_each(|block| drop(sandbox.shell(block).succeeds()));
    assert_eq!(
        files_in(&sandbox.path("output")),
        pictures_in(&package().join("output")),
        "the shards make the whole gallery"
    );
    assert!(sandbox.read("examples/beamer/deck.pdf").starts_with(b"%PDF"));
}

#[test]
fn the_fonts_licence_is_the_one_that_the_font_states() {
    use skrifa::MetadataProvider;
    use skrifa::string::StringId;
    let manual = Sandbox::new().run("man").succeeds().out;
    for font in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
        let font = skrifa::FontRef::new(font).unwrap();
        let stated = |id| font.localized_strings(id).english_or_first().unwrap().to_string();
        assert!(manual.contains(&stated(StringId::COPYRIGHT_NOTICE)));
        assert!(manual.contains(&stated(StringId::LICENSE_DESCRIPTION)));
    }
    assert!(manual.contains("END OF TERMS AND CONDITIONS"));
}
