//! A system that fails at a bad moment, and a decoder that is stricter than most.

use std::os::unix::process::ExitStatusExt;
use std::sync::Arc;
use std::time::Duration;

use crate::sandbox::Sandbox;

/// Runs `gridreel peano 1` under strace, with a `fault` in a system call.
fn with_fault(sandbox: &Sandbox, fault: &str, output: &str) -> crate::sandbox::Run {
    let command = "gridreel peano 1 --threads 1";
    // The closes before the temporary file's belong to the loader and to start-up.
    sandbox.shell(&format!(
        "strace -o examples/calls -y -e trace=close {command} -o examples/{output}
        nth=$(grep -n -m1 '/[.]gridreel-' examples/calls | cut -d: -f1)
        strace -o /dev/null -e inject={fault} {command} -o {output}"
    ))
}

#[test]
#[ignore = "needs strace"]
fn tools_an_error_at_sync_or_close_keeps_the_earlier_file() {
    for name in ["a.png", "a.txt"] {
        let sandbox = Sandbox::new();
        with_fault(&sandbox, "close:error=EDQUOT:when=$nth", name).fails(1, "quota");
        assert!(sandbox.files().is_empty());
        sandbox.write(name, "earlier");
        for fault in ["close:error=EDQUOT:when=$nth", "fdatasync:error=EDQUOT"] {
            with_fault(&sandbox, fault, name).fails(1, "quota");
            assert_eq!(
                (sandbox.files(), sandbox.read(name)),
                (vec![name.into()], b"earlier".into())
            );
        }
    }
}

#[test]
#[ignore = "needs strace"]
fn tools_a_drive_without_permissions_or_syncing_is_still_written() {
    for fault in ["fchmod:error=EPERM", "fdatasync:error=EINVAL"] {
        let sandbox = Sandbox::new();
        with_fault(sandbox.write("a.png", "earlier"), fault, "a.png").succeeds();
        assert!(sandbox.read("a.png").starts_with(b"\x89PNG"), "{fault}");
    }
}

#[test]
fn an_interrupt_ends_an_ffmpeg_that_would_never_finish() {
    // If these tests were started with the signal ignored, the command would inherit that.
    signal_hook::flag::register_conditional_default(15, Arc::new(true.into())).unwrap();
    let sandbox = Sandbox::new();
    sandbox.write("examples/ffmpeg", "#!/bin/sh\necho $$ > id; mv id examples; exec sleep 9999\n");
    sandbox.shell("chmod +x examples/ffmpeg").succeeds();
    let mut command = sandbox.command("peano 2 -o a.mp4");
    let mut child =
        command.env("PATH", "examples:/usr/bin:/bin").env("TMPDIR", ".").spawn().unwrap();
    while !sandbox.path("examples/id").exists() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
    sandbox.shell(&format!("kill -TERM {}", child.id())).succeeds();
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    sandbox.shell("test ! -e /proc/$(cat examples/id); test \"$(ls -A)\" = examples").succeeds();
}

#[test]
fn in_256_mib_the_largest_pattern_turns_and_a_huge_picture_fails_cleanly() {
    let sandbox = Sandbox::new();
    let (even, odd) = ("@-".repeat(128), "-@".repeat(128));
    let (before, after) = (format!("{even}\n{odd}\n"), format!("{odd}\n{even}\n"));
    sandbox.write("examples/a.in", format!("256\n{}{}", before.repeat(128), after.repeat(128)));
    sandbox.shell("ulimit -v 262144; gridreel transform examples/a.in -o a.gif").succeeds();
    for output in ["--bare --size 6300 -o b.webp", "--bare --size 4000 -o b.apng"] {
        sandbox.shell(&format!("ulimit -v 262144; gridreel peano 3 {output}")).fails(1, "memory");
    }
    assert_eq!(sandbox.files(), ["a.gif"]);
}

#[test]
fn an_input_is_not_overwritten_under_another_name() {
    let sandbox = Sandbox::new();
    let script = "ln Level.txt level.txt; gridreel sokoban Level.txt -o level.txt";
    sandbox.write("Level.txt", "1 3 jbx").shell(script).fails(2, "overwritten");
    assert_eq!(sandbox.read("level.txt"), b"1 3 jbx");
}

/// Decodes frame by frame, as `stbi_load_gif_from_memory` does without keeping them all.
const STB_READER: &str = r#"
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_GIF
#include <stb/stb_image.h>
int main(void) {
    static stbi__gif gif;
    stbi__context in;
    stbi__start_file(&in, stdin);
    for (int frames = 0, channels;; frames++) {
        stbi_uc *frame = stbi__gif_load_next(&in, &gif, &channels, 4, 0);
        if (!frame) return fputs(stbi_failure_reason(), stderr), 1;
        if (frame == (stbi_uc *)&in) return printf("%d", frames), 0;
    }
}"#;

#[test]
#[ignore = "needs a C compiler and libstb-dev"]
fn tools_stb_image_loads_every_frame_of_the_default_gifs() {
    let sandbox = Sandbox::new();
    sandbox.write("read.c", STB_READER).shell("cc -O1 read.c -o read -lm").succeeds();
    for subject in ["peano 3", "transform examples/transform.in", "sokoban examples/warehouse.in"] {
        let written = sandbox.run(&format!("{subject} --json -o a.gif")).succeeds().json();
        assert_eq!(
            sandbox.shell("./read < a.gif").succeeds().out,
            written[0]["frames"].to_string()
        );
    }
}
