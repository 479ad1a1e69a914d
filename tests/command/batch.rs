//! Manifests.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::sandbox::Sandbox;

fn column(run: &crate::sandbox::Run, field: &str) -> Vec<String> {
    run.json().iter().map(|result| result[field].to_string().replace('"', "")).collect()
}

#[test]
fn a_job_gives_the_same_bytes_from_flags_toml_and_json() {
    let sandbox = Sandbox::new();
    sandbox.run("peano 2 1.5 1 --color red,blue --text-scale 1.2 --title -1 --theme examples/theme.toml --size 300 -o a.gif").succeeds();
    let toml = "[[job]]\ncommand = 'peano'\nn = 2\nl = 1.5\nw = 1\ncolor = ['red', 'blue']\ntext-scale = 1.2\n\
        title = '-1'\ntheme = 'theme.toml'\nsize = 300\nbare = false\noutput = '../b.gif'";
    sandbox.write("examples/jobs.toml", toml).run("batch examples/jobs.toml").succeeds();
    let json = r#"{"command": "peano", "n": 2.0, "l": 1.5, "w": 1, "color": "red,blue", "text-scale": 1.2, "title": "-1", "dpi": null, "theme": "examples/theme.toml", "size": "300", "output": "c.gif"}"#;
    sandbox.feed("batch", json).succeeds();
    assert!(
        sandbox.read("a.gif") == sandbox.read("b.gif")
            && sandbox.read("a.gif") == sandbox.read("c.gif")
    );
}

#[test]
fn a_default_applies_only_where_it_can() {
    let manifest = "
        [defaults]
        command = 'peano'
        n = 1
        size = 200
        fps = 5
        optimize = 'moves'
        view = 'curve'
        [[job]]
        output = 'a.png'
        [[job]]
        cells = '4x4'
        duration = 1
        size = 100
        output = 'b.gif'
        [[job]]
        command = 'sokoban'
        input = 'examples/warehouse.in'
        bare = true
        tile = 10
        output = 'c.png'
        [[job]]
        command = 'transform'
        input = 'examples/transform.in'";
    let run = Sandbox::new().feed("batch --json", manifest).succeeds();
    assert_eq!(column(&run, "width"), ["200", "100", "120", "null"]);
    assert_eq!(column(&run, "frames"), ["null", "5", "null", "null"]);
    Sandbox::new()
        .feed("batch", manifest.replace("size = 200", "size = 'wide'"))
        .fails(2, "not a size");
    Sandbox::new()
        .feed("batch", manifest.replace("fps", "fsp"))
        .fails(2, "line 6: unknown key \"fsp\"");
}

#[test]
fn a_bad_job_is_reported_with_its_place_and_the_rest_go_on() {
    let sandbox = Sandbox::new();
    let toml = "[[job]]\ncommand = 'peano'\nn = 1\ncolour = 'red'\n\n[[job]]\nn = = 2\n\n[[job]]\ncommand = 'peano'\nn = 1\ntitle = '''\n[[job]]\n```\n'''\noutput = 'a.svg'";
    let run = sandbox
        .write("jobs.toml", toml)
        .run("batch jobs.toml --json")
        .fails(1, "jobs.toml, job 1, line 4: unknown key");
    assert!(
        run.err.contains("did you mean \"color\"?") && run.err.contains("job 2, line 7, column"),
        "{}",
        run.err
    );
    assert_eq!(column(&run, "job"), ["1", "2", "3"]);
    assert!(
        String::from_utf8(sandbox.read("a.svg")).unwrap().contains("<title>[[job]]\n```</title>")
    );

    let faults = [
        (r#"{"command": "peano", "n": 1, "n": 2}"#, "given twice"),
        (r#"{"command": "peano", "n": 1"#, "line 2, column"),
        (r#"{"command": "paeno"}"#, "did you mean \"peano\""),
        (r#"{"command": "peano", "n": 1, "tile": 9}"#, "an option of sokoban"),
        (r#"{"command": "peano", "n": 1, "w": 2}"#, "without \"l\""),
        (r#"{"command": "peano", "n": 1, "bare": "yes"}"#, "true or false"),
        (r#"{"command": "peano", "n": 1, "fps": 3, "output": "b.png"}"#, "--fps applies"),
        (r#"{"command": "sokoban"}"#, "\"input\""),
        (r#"{"command": "sokoban", "input": "missing.in"}"#, "cannot read"),
    ];
    let good = r#"{"command": "transform", "input": "examples/transform.in"}"#;
    for (job, cause) in faults {
        let run = sandbox.feed("batch", [good, job, good].join("\n"));
        assert!(
            run.code != Some(0)
                && run.out == "1\nerror\n1\n"
                && run.err.contains("job 2, line 2")
                && run.err.contains(cause),
            "{run:?}"
        );
    }
    sandbox.feed("batch", format!("[\n{good}\n]")).fails(1, "JSON Lines");
    sandbox.feed("batch", "# nothing\n").fails(1, "no job");
}

fn peano_to(output: &str) -> String {
    format!("{{\"command\": \"peano\", \"n\": 1, \"size\": 80, \"output\": \"{output}\"}}\n")
}

#[test]
fn clashing_paths_are_refused_before_anything_is_written() {
    let sandbox = Sandbox::new();
    sandbox.write("in.svg", "1 @ @");
    let twice = [peano_to("a.png"), peano_to("b.png"), peano_to("x/../b.png")].concat();
    sandbox
        .feed("batch", &twice)
        .fails(2, "job 3, line 3: the output x/../b.png is also written by job 2");
    sandbox.feed("batch --shard 1/3", &twice).fails(2, "also written");
    let onto_input =
        peano_to("a.png") + &peano_to("in.svg") + r#"{"command": "transform", "input": "in.svg"}"#;
    sandbox.feed("batch", onto_input).fails(2, "an input of job 3");
    assert_eq!(sandbox.files(), ["in.svg"]);
}

#[test]
fn a_clash_that_shows_only_in_filled_names_fails_the_later_job() {
    let manifests = [
        ["{frame:1}.png", "3.png"],
        ["3.png", "{frame:1}.png"],
        ["{case}.png", "{case}.png"],
        ["{case}.png", "{frame}.png"],
    ];
    for outputs in manifests {
        let (sandbox, alone) = (Sandbox::new(), Sandbox::new());
        let run = sandbox
            .feed("batch --json --threads 4", outputs.map(peano_to).concat())
            .fails(2, "also written by job 1");
        assert_eq!(column(&run, "status"), ["null", "error"]);
        alone.feed("batch", peano_to(outputs[0])).succeeds();
        assert_eq!(sandbox.files(), alone.files());
        assert!(sandbox.files().iter().all(|file| sandbox.read(file) == alone.read(file)));
    }
}

#[test]
fn a_dry_run_finds_faults_and_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("odd.xsb", "7#|#@$-$.#|7#");
    let good = peano_to("new/a.png")
        + &peano_to("new/{frame}.png")
        + r#"{"command": "sokoban", "input": "examples/warehouse.in", "output": "b.txt"}"#;
    assert_eq!(sandbox.feed("batch --dry-run", &good).succeeds().out, "");
    sandbox
        .feed("batch --dry-run", good.replace("examples/warehouse.in", "odd.xsb"))
        .fails(1, "2 boxes, 1 goal");
    sandbox
        .feed("batch --dry-run", r#"{"command": "peano", "n": 8, "bare": true, "output": "a.svg"}"#)
        .fails(2, "limit");
    sandbox.feed("batch --dry-run", peano_to("odd.xsb/a.png")).fails(1, "odd.xsb is not a folder");
    assert!(sandbox.files() == ["odd.xsb"] && !sandbox.path("new").exists());
}

#[test]
fn shards_share_out_the_jobs_and_results_keep_manifest_order() {
    let sandbox = Sandbox::new();
    let manifest: String = (1..=200).map(|job| peano_to(&format!("{job}.png"))).collect();
    for shard in 1..=3 {
        let run = sandbox
            .feed(&format!("batch --json --threads 5 --shard {shard}/3"), &manifest)
            .succeeds();
        assert_eq!(
            column(&run, "job"),
            (shard..=200).step_by(3).map(|job| job.to_string()).collect::<Vec<_>>()
        );
    }
    assert_eq!(sandbox.files().len(), 200);
    sandbox.run("batch --shard 0/3").fails(2, "K from 1");
}

#[test]
fn manifests_past_a_limit_are_refused() {
    let sandbox = Sandbox::new();
    for job in ["{}\n", "[[job]]\n"] {
        sandbox.feed("batch", job.repeat(250_001)).fails(1, "limit of 250000 jobs");
    }
    sandbox
        .feed("batch", format!("[[job]]\ntitle = '{}'", "a".repeat(3 << 20)))
        .fails(1, "in one job");
    for opening in ["[[job]]\na = ", "{\"a\": "] {
        sandbox.feed("batch", format!("{opening}{}", "[".repeat(100_000))).fails(1, "line");
    }
}

const SEEDS: [&str; 2] = [
    "[defaults]\nsize = '8,5cm'\n[[job]]\ncommand = 'peano'\ncells = '3x4'\ncolor = ['red', 'rgb(1,2,3)']\noutput = 'a/{case:2}{frame}.png'\n",
    r#"{"command": "sokoban", "input": "examples/warehouse.in", "case": "1-1", "moves": "2(r)d", "step": "last", "output": "b.svg"}"#,
];

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn mutated_manifests_never_panic(edits in prop::collection::vec((0..200usize, 0..3usize, "[ -~\né\u{a0}]{0,3}"), 150)) {
        let sandbox = Sandbox::new();
        for seed in SEEDS {
            let mutated = |(at, cut, noise): &(usize, usize, String)| {
                let at = at % seed.len();
                format!("{}{noise}{}\n", &seed[..at], &seed[(at + cut).min(seed.len())..])
            };
            // Many jobs at once reach the options' parsers; single ones reach the manifest's own.
            let jobs: String = edits.iter().map(mutated).map(|text| text.split_once("[[job]]").map_or(text.clone(), |(_, job)| format!("[[job]]{job}"))).collect();
            for manifest in edits[..8].iter().map(mutated).chain([jobs]) {
                let run = sandbox.feed("batch --dry-run", &manifest);
                prop_assert!(matches!(run.code, Some(0..=2)) && (run.code == Some(0) || run.err.contains("error: ")), "{run:?}");
            }
        }
    }
}
