//! Manifests and themes written for a release keep working. The files of each release are in
//! `tests/cases/released`, and are never edited.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::sandbox::{Sandbox, files_in, package};

fn releases() -> Vec<PathBuf> {
    let folders = fs::read_dir(package().join("tests/cases/released")).unwrap();
    folders.map(|folder| folder.unwrap().path()).filter(|path| path.is_dir()).collect()
}

fn sandbox_with(release: &Path) -> Sandbox {
    let sandbox = Sandbox::new();
    for file in files_in(release) {
        sandbox.write(&file, fs::read(release.join(&file)).unwrap());
    }
    sandbox
}

#[test]
fn released_manifests_give_the_fields_that_they_gave() {
    for release in releases() {
        let sandbox = sandbox_with(&release);
        let good = sandbox.run("batch manifest.toml").succeeds();
        let mixed = sandbox.run("batch manifest.jsonl --json").fails(1, "missing.in");
        let results = [good.json(), mixed.json()].concat();
        let promised = fs::read_to_string(release.join("results.jsonl")).unwrap();
        assert_eq!(results.len(), promised.lines().count());
        for (result, promised) in results.iter().zip(promised.lines()) {
            for (field, value) in
                serde_json::from_str::<Value>(promised).unwrap().as_object().unwrap()
            {
                // A sentence may be reworded, so "*" stands for any.
                let is_kept =
                    if value == "*" { result[field].is_string() } else { result[field] == *value };
                assert!(is_kept, "{field} in {result}");
            }
            assert!(result["output"].as_str().is_none_or(|output| sandbox.path(output).exists()));
        }
    }
}

#[test]
fn every_colour_of_a_released_theme_is_drawn() {
    let figures = [
        "peano 1",
        "transform patterns.in --case 2 --view symmetries",
        "sokoban examples/warehouse.in",
        "sokoban examples/warehouse.in --view compare --moves 9u",
    ];
    for release in releases() {
        let sandbox = sandbox_with(&release);
        let svg = |figure| {
            sandbox.run(&format!("{figure} --theme theme.toml --format svg")).succeeds().out
        };
        let drawn = figures.map(svg).concat();
        let theme = fs::read_to_string(release.join("theme.toml")).unwrap();
        for color in theme.split('"').filter(|value| value.starts_with('#')) {
            assert!(drawn.contains(color), "{color}");
        }
    }
}

/// So that an option cannot be released without being held to the promise.
#[test]
fn every_option_is_in_a_released_manifest() {
    let read = |release: &PathBuf| fs::read_to_string(release.join("manifest.toml")).unwrap();
    let manifests: String = releases().iter().map(read).collect();
    for command in ["peano", "transform", "sokoban"] {
        let help = Sandbox::new().run(&format!("{command} --help")).succeeds().out;
        let entries = help.lines().map(str::trim_start).filter(|line| line.starts_with('-'));
        let options = entries.filter_map(|line| line.split("--").nth(1)?.split(' ').next());
        let keys: Vec<&str> =
            options.filter(|option| !["help", "threads"].contains(option)).collect();
        assert!(keys.len() > 10);
        for key in keys {
            assert!(manifests.contains(&format!("\n{key} = ")), "{key}");
        }
    }
}
