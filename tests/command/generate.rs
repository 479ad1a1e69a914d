//! `gridreel generate`.

mod maps;

use std::collections::HashSet;

use crate::sandbox::Sandbox;

/// These samples are a promise to every later release: never renew them.
#[test]
fn a_seed_always_gives_the_same_cases() {
    for (arguments, cases) in [
        (
            "--count 8",
            "4 --@@ -@-@ ---@ --@- --@@ -@-@ ---@ --@- 4 -@@@ @@-- -@-@ -@@- -@@- @-@- --@@ @@@- \
             4 @--- -@-@ --@@ @@@@ -@@@ --@@ -@-@ @--@ 4 -@@@ @-@@ --@@ ---- -@@@ @-@@ --@@ ---- \
             4 @--@ ---- @-@- -@-- ---@ -@-- @--- -@-@ 4 @--- -@@- @@@@ @@-- @--- -@-- @@@@ @@-- \
             4 @@-- @--- -@@@ ---- --@@ -@-@ -@-- -@-- 4 @-@@ -@@@ @@-@ @@-- @@-@ @@@- @-@@ --@@",
        ),
        (
            "--count 7 --side 3 --seed 2026",
            "3 @@- @-@ @-- @@@ --@ -@- 3 @-- --@ --- --@ @-- --- 3 @-- --- -@@ @-- --@ --@ 3 @-- \
             @@@ -@- @-- @@@ -@- 3 --@ --@ @-- --@ @-- @-- 3 @-@ @@@ --@ @-@ @@@ @@- 3 --- --@ \
             @-- -@- --- --@",
        ),
    ] {
        let out = Sandbox::new().run(&format!("generate transform {arguments}")).succeeds().out;
        assert_eq!(out, cases.replace(' ', "\n") + "\n");
    }
}

/// So are these, by their FNV-1a hashes. They cover every way in which a map can be made.
#[test]
fn a_seed_always_gives_the_same_maps_and_variants() {
    let run = |arguments| Sandbox::new().run(&format!("generate {arguments}")).succeeds().bytes;
    for (arguments, promised) in [
        ("transform --count 12 --variants 3", 0x9680_c8b6),
        ("transform --count 9 --variants 3 --side 3", 0x0c1c_6ffc),
        ("sokoban --count 6 --variants 3", 0xfe02_3b97),
        ("sokoban --count 12 --kind detour --seed 2", 0xeff4_387f),
        ("sokoban --count 12 --kind unsolvable --seed 3", 0x147e_3c45),
        ("sokoban --count 60 --kind tests --seed 4", 0x4251_e0ff),
        ("sokoban --count 4 --rows 12 --columns 17 --doors 6", 0x9c3e_88e5),
        ("sokoban --count 4 --length 80-90", 0x055d_15f3),
        ("sokoban --count 200 --rows 3 --columns 3 --doors 1", 0x1eb6_a2f3),
    ] {
        let hash = run(arguments)
            .into_iter()
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        assert_eq!(hash, promised, "{arguments}");
    }
}

#[test]
fn each_variant_is_balanced_and_has_cases_of_its_own() {
    let sandbox = Sandbox::new();
    for side in [3, 4] {
        let run =
            |more| sandbox.run(&format!("generate transform --count 12 --side {side} {more}"));
        let all = run("--variants 30").succeeds().out;
        assert!(run("--variants 1").out == run("").out && all.starts_with(&run("").out));
        let lines: Vec<&str> = all.lines().collect();
        assert_eq!(lines.chunks(1 + 2 * side).collect::<HashSet<_>>().len(), 360);
        let answers = sandbox.feed("transform", &all).succeeds().out.replace('\n', "");
        for set in answers.as_bytes().chunks(12) {
            let times = |answer| set.iter().filter(|own| **own == answer).count();
            assert!((b'1'..=b'7').all(|answer| (1..=2).contains(&times(answer))), "{set:?}");
        }
    }
}

#[test]
fn bad_requests_are_bad_usage_and_print_nothing() {
    for (arguments, cause) in [
        ("transform", "--count"),
        ("peano --count 3", "transform"),
        ("transform --count -3", "--count"),
        ("transform --count 0", "from 1 to 100000"),
        ("transform --count 7 --side 2", "at most 6"),
        ("transform --count 7 --seed x", "--seed"),
        ("transform --count 7 --variants 0", "from 1 to 14285"),
        ("transform --count 7 --doors 2", "only for generate sokoban"),
        ("sokoban --count 7 --side 2", "only for generate transform"),
        ("sokoban --count 1 --rows 0", "from 1 to 64"),
        ("sokoban --count 1 --doors 13", "from 0 to 12"),
        ("sokoban --count 1 --length 9-3", "such as 15-30"),
        ("sokoban --count 1 --rows 2 --columns 2", "no room"),
        ("sokoban --count 1 --kind detour --doors 0", "at least one door"),
        ("sokoban --count 1 --kind unsolvable --length 5-9", "no route"),
        ("sokoban --count 1 --rows 4 --columns 4 --length 500-600", "found no such map"),
        ("sokoban --count 3 --rows 1 --columns 3 --doors 0", "found only 2 of 3"),
        ("sokoban --count 100000 --rows 64 --columns 64", "past the limit"),
    ] {
        assert_eq!(Sandbox::new().run(&format!("generate {arguments}")).fails(2, cause).out, "");
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    let script = "(gridreel generate transform --count 20000; echo $? > code) | head -c 1";
    assert_eq!(sandbox.shell(script).succeeds().err, "");
    assert_eq!(sandbox.read("code"), b"0\n");
}
