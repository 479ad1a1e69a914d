//! `gridreel generate`.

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

#[test]
fn bad_requests_are_bad_usage_and_print_nothing() {
    for (arguments, cause) in [
        ("transform", "--count"),
        ("peano --count 3", "transform"),
        ("transform --count -3", "--count"),
        ("transform --count 0", "from 1 to 100000"),
        ("transform --count 7 --side 2", "at most 6"),
        ("transform --count 7 --seed x", "--seed"),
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
