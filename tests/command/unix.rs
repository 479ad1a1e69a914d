//! Signals, pipes, links, permissions and terminals.

use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use crate::sandbox::{Run, Sandbox};

/// An animation that takes far longer than any test waits.
const ENDLESS: &str = "peano 3 --size 3000 --duration 3000";

#[test]
fn an_interrupt_keeps_the_earlier_file_and_leaves_no_other() {
    let hangup = cfg!(target_os = "linux").then_some(("HUP", 1));
    for (signal, number) in [("INT", 2), ("TERM", 15)].into_iter().chain(hangup) {
        // If these tests were started with the signal ignored, the command would inherit that.
        signal_hook::flag::register_conditional_default(number, Arc::new(true.into())).unwrap();
        let sandbox = Sandbox::new();
        sandbox.write("a.gif", "earlier");
        let mut child = sandbox.command(&format!("{ENDLESS} -o a.gif")).spawn().unwrap();
        while sandbox.files().len() < 2 {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(5));
        }
        sandbox.shell(&format!("kill -{signal} {}", child.id())).succeeds();
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(
            (sandbox.files(), sandbox.read("a.gif")),
            (vec!["a.gif".to_owned()], b"earlier".to_vec())
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_that_the_caller_ignores_is_ignored() {
    let script = "trap '' INT TERM HUP
        gridreel peano 3 --duration 20 -o out/a.gif &
        until [ -d out ]; do kill -0 $!; done
        kill -INT $!; kill -TERM $!; kill -HUP $!; wait $!";
    let sandbox = Sandbox::new();
    sandbox.shell(script).succeeds();
    assert_eq!(sandbox.files(), ["out/a.gif"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs ffmpeg and util-linux's setsid"]
fn tools_ffmpeg_is_out_of_reach_of_an_ignored_interrupt() {
    let script = "trap '' INT
        TMPDIR=. gridreel peano 3 --size 500 --duration 20 -o a.mp4 &
        until [ -e gridreel-*/video ]; do kill -0 $!; done
        kill -INT 0; wait $!";
    let sandbox = Sandbox::new();
    // In a session of its own, the script's interrupt reaches nothing else.
    sandbox.write("script", script).shell("setsid -w sh -e script").succeeds();
    assert_eq!(sandbox.files(), ["a.mp4", "script"]);
}

#[test]
fn a_full_disk_keeps_the_earlier_file_and_leaves_no_other() {
    for name in ["a.gif", "a.png", "a.apng", "a.svg", "a.pdf", "a.jpg", "a.webp", "a.csv"] {
        let sandbox = Sandbox::new();
        sandbox
            .write(name, "earlier")
            .shell(&format!("ulimit -f 2; gridreel peano 3 -o {name}"))
            .fails(1, name);
        assert_eq!(
            (sandbox.files(), sandbox.read(name)),
            (vec![name.to_owned()], b"earlier".to_vec())
        );
    }
}

#[test]
fn a_failing_ffmpeg_is_quoted_and_leaves_nothing() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.webm", "earlier")
        .write("bin/ffmpeg", "#!/bin/sh\necho 'Unknown encoder' >&2\nexit 1\n");
    sandbox
        .shell("chmod +x bin/ffmpeg; TMPDIR=. PATH=bin:$PATH gridreel peano 1 -o a.webm")
        .fails(1, "Unknown encoder");
    assert_eq!((sandbox.files().len(), sandbox.read("a.webm")), (2, b"earlier".to_vec()));
}

#[test]
fn new_files_get_the_usual_permissions_and_old_ones_keep_theirs() {
    let sandbox = Sandbox::new();
    sandbox.shell("umask 027; touch old.png; chmod 604 old.png; gridreel peano 1 -o new.png; gridreel peano 1 -o old.png").succeeds();
    let mode = |name| sandbox.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode("new.png"), mode("old.png")], [0o640, 0o604]);
}

/// Only root can set this up, so for anyone else there is nothing to try.
#[test]
fn a_replaced_file_keeps_its_owners_and_nobody_gains_access() {
    const USER: u32 = 4000;
    let sandbox = Sandbox::new();
    if sandbox.path("").metadata().unwrap().uid() != 0 {
        return;
    }
    sandbox.shell("cp \"$(command -v gridreel)\" .; chmod a+rwx . gridreel").succeeds();
    // Who writes; the file's owner, group and mode before; and after, unless it is refused.
    let cases = [
        (0, [USER, 50, 0o640], Some([USER, 50, 0o640])),
        (USER, [USER, USER, 0o640], Some([USER, USER, 0o640])),
        (USER, [0, USER, 0o660], Some([USER, USER, 0o660])),
        (USER, [USER, 50, 0o640], Some([USER, USER, 0o600])),
        (USER, [USER, 50, 0o604], Some([USER, USER, 0o600])),
        (USER, [USER, 50, 0o664], Some([USER, USER, 0o644])),
        (USER, [0, 0, 0o644], None),
        (USER, [0, USER, 0o646], None),
    ];
    for (user, before @ [owner, group, mode], after) in cases {
        let script = format!("chown {owner}:{group} key.txt; chmod {mode:o} key.txt");
        sandbox.write("key.txt", "earlier").shell(&script).succeeds();
        let mut command = Command::new(sandbox.path("gridreel"));
        command.args(["peano", "1", "-o", "key.txt"]).current_dir(sandbox.path(""));
        let run = Run::from(command.uid(user).gid(user).output().unwrap());
        let found = sandbox.path("key.txt").metadata().unwrap();
        assert_eq!([found.uid(), found.gid(), found.mode() & 0o777], after.unwrap_or(before));
        assert_eq!(sandbox.read("key.txt") == b"earlier", after.is_none());
        match after {
            Some(_) => run.succeeds(),
            None => run.fails(1, "cannot write key.txt: Permission denied"),
        };
    }
    assert_eq!(sandbox.files(), ["gridreel", "key.txt"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs setfacl"]
fn tools_a_replaced_file_keeps_its_access_list_and_takes_none_from_its_folder() {
    let script = "touch own.txt plain.txt; chmod 600 own.txt; chmod 640 plain.txt
        setfacl -m u:4000:r own.txt; setfacl -d -m u:4001:r .
        getfacl own.txt plain.txt > before
        gridreel peano 1 -o own.txt; gridreel peano 1 -o plain.txt
        getfacl own.txt plain.txt | diff before - >&2";
    Sandbox::new().shell(script).succeeds();
}

#[test]
fn a_dry_run_and_a_real_one_agree_on_what_may_be_written() {
    const NOBODY: u32 = 65534;
    let sandbox = Sandbox::new();
    let script = "cp \"$(command -v gridreel)\" .; chmod a+rwx . gridreel
        mkdir closed; touch kept.txt; ln -s ../out.txt closed/out.txt; chmod 555 closed kept.txt
        ln -s closed/a.txt in.txt; ln -s loop.txt loop.txt; ln -s nowhere dangling";
    sandbox.shell(script).succeeds();
    // Root may write anywhere.
    let user = sandbox.path("closed").metadata().unwrap().uid();
    let user = if user == 0 { NOBODY } else { user };
    let refused = ["kept.txt", "closed/new/a.txt", "in.txt", "loop.txt", "dangling/a.txt"];
    for output in refused.into_iter().chain(["open/a.txt", "closed/out.txt"]) {
        let job = format!(r#"{{"command": "peano", "n": 1, "output": "{output}"}}"#);
        sandbox.write("job", job).shell("chmod a+r job").succeeds();
        for arguments in [&["batch", "job", "--dry-run"][..], &["batch", "job"]] {
            let mut command = Command::new(sandbox.path("gridreel"));
            let run =
                command.args(arguments).current_dir(sandbox.path("")).uid(user).output().unwrap();
            assert_eq!(
                run.status.code(),
                Some(refused.contains(&output).into()),
                "{output}, {arguments:?}"
            );
        }
    }
    sandbox.shell("chmod u+w closed").succeeds();
}

#[test]
fn devices_pipes_and_links_work_as_outputs() {
    let sandbox = Sandbox::new();
    let script = "gridreel peano 1 -o plain.png
        gridreel peano 1 --format png -o /dev/stdout | cat > piped.png
        mkfifo pipe.png; cat pipe.png > fifo.png & gridreel peano 1 -o pipe.png; wait
        mkdir real; ln -s real/linked.png link.png; gridreel peano 1 -o link.png
        gridreel peano 1 --format png -o /dev/null
        echo first > log; gridreel transform examples/transform.in -o /dev/stdout >> log";
    sandbox.shell(script).succeeds();
    assert!(
        ["piped.png", "fifo.png", "real/linked.png"]
            .iter()
            .all(|name| sandbox.read(name) == sandbox.read("plain.png"))
    );
    assert!(sandbox.path("link.png").is_symlink());
    assert_eq!(sandbox.read("log"), b"first\n1\n");
    sandbox.shell("ln -s examples/transform.in in.txt; gridreel transform examples/transform.in -o in.txt").fails(2, "overwritten");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("many.in", "1 @ @\n".repeat(90_000));
    for arguments in
        ["peano 7", "peano 7 --format csv", "transform many.in", &format!("{ENDLESS} --format gif")]
    {
        let run = sandbox
            .shell(&format!("(gridreel {arguments}; echo $? > code) | head -c 1"))
            .succeeds();
        assert_eq!((run.err.as_str(), sandbox.read("code")), ("", b"0\n".to_vec()), "{arguments}");
    }
}

#[test]
fn a_closed_pipe_does_not_stop_files_from_being_written() {
    let sandbox = Sandbox::new();
    sandbox
        .write("many.in", "1 @ @\n".repeat(90_000))
        .shell("gridreel transform many.in -o all.txt | head -c 1")
        .succeeds();
    assert_eq!(sandbox.read("all.txt").len(), 2 * 90_000);
}

#[cfg(target_os = "linux")]
#[test]
fn under_a_memory_cap_ordinary_jobs_run_and_huge_searches_give_up() {
    let sandbox = Sandbox::new();
    sandbox.shell("ulimit -v 524288; gridreel peano 2 -o a.gif --threads 16").succeeds();
    sandbox.write("wide.xsb", "256#|#@$.251-#|8(#-126(*-)-#|#254-#|)237(#254-#|)256#");
    sandbox.shell("ulimit -v 524288; gridreel sokoban wide.xsb").fails(3, "gave up");
    sandbox.write("full.xsb", "256#|#@253-#|#254-#|125(#-126($.)-#|#254-#|)256#");
    sandbox.run("sokoban full.xsb --max-states 10").fails(3, "gave up");
}

#[cfg(target_os = "linux")]
#[test]
fn redirected_input_is_not_overwritten_and_endless_input_is_refused() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.txt", "1 @ @")
        .shell("gridreel transform -o a.txt < a.txt")
        .fails(2, "overwritten");
    sandbox.shell("yes | gridreel sokoban").fails(1, "limit");
    sandbox.shell("gridreel peano 2 > /dev/full").fails(1, "No space");
}

/// `script` gives the command a terminal.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs util-linux's script"]
fn tools_a_terminal_gets_a_prompt_and_a_bar_but_no_binary_data() {
    let sandbox = Sandbox::new();
    let on_terminal = |command: &str| {
        sandbox
            .shell(&format!("script -qec 'stty cols 80 rows 24; TERM=xterm {command}' /dev/null"))
            .out
    };
    assert!(on_terminal("gridreel peano 1 --format png").contains("not written to a terminal"));
    assert!(on_terminal("gridreel transform").contains("Type or paste"));
    let slow = format!("timeout 2 gridreel {ENDLESS} -o a.gif");
    assert!(on_terminal(&slow).contains("% drawing"));
    assert_eq!(on_terminal(&format!("{slow} -q")), "");
    assert_eq!(sandbox.shell(&slow).err, "");
}
