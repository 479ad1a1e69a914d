//! Names, formats and numbering of what is written.

use crate::sandbox::Sandbox;

#[test]
fn exactly_the_named_path_and_format_are_written() {
    let sandbox = Sandbox::new();
    let signatures: [(&str, &[u8]); 7] = [
        ("aula 3/solução.v2.GIF", b"GIF89a"),
        ("b.Png", b"\x89PNG"),
        ("c.apng", b"\x89PNG"),
        ("d.jpeg", b"\xff\xd8"),
        ("e.webp", b"RIFF"),
        ("f.pdf", b"%PDF"),
        ("{g}.svg", b"<svg"),
    ];
    for (name, signature) in signatures {
        assert_eq!(sandbox.run(&format!("peano 1 --size 200 -o '{name}'")).succeeds().err, "");
        assert!(sandbox.read(name).starts_with(signature), "{name}");
    }
    assert_eq!(sandbox.files(), signatures.map(|(name, _)| name));
    sandbox.run("peano 1 --format png -o h.dat").succeeds();
    assert!(sandbox.read("h.dat").starts_with(b"\x89PNG"));
}

#[test]
fn frames_are_padded_without_gaps_and_leftovers_are_pointed_out() {
    let sandbox = Sandbox::new();
    sandbox.run("peano 2 --size 90 --fps 10 --duration 10 -o f/{frame}.png").succeeds();
    let names: Vec<String> = (0..120).map(|frame| format!("f/{frame:04}.png")).collect();
    assert_eq!(sandbox.files(), names);
    assert!(
        sandbox.read(&names[99]) == sandbox.read(&names[119])
            && sandbox.read(&names[50]) != sandbox.read(&names[119])
    );
    let again = sandbox
        .run("peano 2 --size 90 --fps 10 --duration 1,2 --hold 0 -o f/{frame}.png")
        .succeeds();
    assert!(again.err.contains("108 from f/0012.png"), "{}", again.err);
    assert_eq!(sandbox.files(), names);
}

#[test]
fn older_pages_steps_and_cases_are_pointed_out_too() {
    let sandbox = Sandbox::new();
    sandbox.write("long.in", "1 6 jb...x\n".repeat(4)).write("short.in", "1 4 jb.x\n".repeat(2));
    for (arguments, notice) in [
        (
            "--sheet 1x1 -o p{page}.svg",
            "pages are left over and were not deleted: 2 from p0003.svg",
        ),
        ("--case 1 --step 1-2 -o s{step}.svg", "2 from s0003.svg"),
        ("-o c{case}.txt", "cases are left over and were not deleted: 2 from c0003.txt"),
    ] {
        let longer = format!("sokoban long.in {}", arguments.replace("1-2", "all"));
        for _ in 0..2 {
            assert_eq!(sandbox.run(&longer).succeeds().err, "");
        }
        let (before, run) =
            (sandbox.files(), sandbox.run(&format!("sokoban short.in {arguments}")));
        assert!(run.err.contains(notice) && run.err.lines().count() == 1, "{}", run.err);
        assert_eq!(sandbox.files(), before);
    }
    assert_eq!(sandbox.run("sokoban long.in --case 2 -o c{case}.txt").succeeds().err, "");
}

#[test]
fn a_placeholder_that_the_job_cannot_fill_stays_in_the_name_with_one_warning() {
    for (arguments, name, need) in [
        ("--case 1 --step 1 -o s{step}.svg", "s{step}.svg", "a range of steps"),
        ("-o p{page:2}.pdf", "p{page:2}.pdf", "--sheet"),
        ("-o {name}.txt", "{name}.txt", "an input file"),
    ] {
        let sandbox = Sandbox::new();
        let run = sandbox.feed(&format!("sokoban {arguments}"), "1 3 jbx\n1 3 jbx").succeeds();
        assert!(
            run.err.ends_with(&format!("{need}\n")) && run.err.lines().count() == 1,
            "{}",
            run.err
        );
        assert_eq!(sandbox.files(), [name]);
    }
}

#[test]
fn cases_keep_their_positions_in_names() {
    let sandbox = Sandbox::new();
    sandbox.run("sokoban examples/showcase.in --case 2-3 --size 99 -o a/{case}.png").succeeds();
    sandbox.run("sokoban examples/showcase.in --case 4-5 -o b{case:1}.txt").succeeds();
    assert_eq!(sandbox.files(), ["a/0002.png", "a/0003.png", "b4.txt", "b5.txt"]);
    assert_eq!(sandbox.read("b5.txt"), b"2 35\n");
}

#[test]
fn a_rebuild_anywhere_gives_the_same_bytes() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    for extension in ["png", "svg", "pdf", "gif", "apng", "jpg", "webp"] {
        let arguments = format!("sokoban examples/warehouse.in --size 400 -o a.{extension}");
        here.run(&format!("{arguments} --threads 1")).succeeds();
        let mut elsewhere = there.command(&format!("{arguments} --threads 7"));
        assert!(
            elsewhere
                .env("TZ", "Asia/Tokyo")
                .env("LC_ALL", "pt_BR.UTF-8")
                .output()
                .unwrap()
                .status
                .success()
        );
        assert!(
            here.read(format!("a.{extension}")) == there.read(format!("a.{extension}")),
            "{extension}"
        );
    }
}

#[test]
fn no_input_is_overwritten() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.txt", "1 3 jbx")
        .write("moves.txt", "r")
        .write("1.txt", "1 @ @")
        .write("theme.svg", "base = 'dark'");
    let attempts = [
        "sokoban a.txt -o a.txt",
        "sokoban a.txt -o ./new/../a.txt",
        "sokoban a.txt --moves @moves.txt -o moves.txt",
        "transform 1.txt -o {case:1}.txt",
        "peano 1 --theme theme.svg -o theme.svg",
    ];
    for arguments in attempts {
        sandbox.run(arguments).fails(2, "overwritten");
    }
    assert_eq!(
        ["a.txt", "moves.txt", "1.txt"].map(|name| sandbox.read(name)),
        [&b"1 3 jbx"[..], b"r", b"1 @ @"]
    );
}

#[test]
fn without_ffmpeg_the_message_says_so_and_nothing_is_left() {
    let sandbox = Sandbox::new();
    let output =
        sandbox.command("peano 1 -o a.mp4").env("PATH", sandbox.path("none")).output().unwrap();
    crate::sandbox::Run::from(output).fails(1, "needs ffmpeg");
    assert!(sandbox.files().is_empty());
}

#[test]
#[ignore = "needs the level collections in GRIDREEL_LEVELS"]
fn every_published_level_is_drawn() {
    let folder =
        std::path::PathBuf::from(std::env::var_os("GRIDREEL_LEVELS").expect("GRIDREEL_LEVELS"));
    let counts = [
        ("Microban.txt", 155),
        ("Microban_II.txt", 135),
        ("microban.slc", 155),
        ("sasquatch.slc", 50),
        ("YASGen.sok", 28),
        ("boxoban_hard_003.txt", 332),
    ];
    for (name, count) in counts {
        let sandbox = Sandbox::new();
        let run = sandbox
            .feed("sokoban --step 0 -o {case}.png", std::fs::read(folder.join(name)).unwrap());
        assert_eq!((run.succeeds().err.as_str(), sandbox.files().len()), ("", count), "{name}");
    }
}
