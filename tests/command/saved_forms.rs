//! Every kind of file that the command reads, as people save it.

use crate::sandbox::Sandbox;

fn forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let each_line =
        |edit: fn(&str) -> String| text.lines().map(edit).collect::<String>().into_bytes();
    let units =
        || format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().collect::<Vec<_>>();
    vec![
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("byte-order mark", format!("\u{feff}{text}").into()),
        ("UTF-16LE", units().into_iter().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", units().into_iter().flat_map(u16::to_be_bytes).collect()),
        ("Latin-1", text.chars().map(|letter| letter as u8).collect()),
        ("trailing blanks", each_line(|line| format!("{line} \t\n"))),
        ("indentation", each_line(|line| format!("    {line}\n"))),
        ("no-break spaces", each_line(|line| format!("\u{a0}\u{a0}{line}\u{a0}\n"))),
        ("empty rows", format!("\n\n{text}\n\n").into()),
        ("no final newline", text.trim_end().into()),
        ("Ctrl-Z", format!("{text}\x1a").into()),
        ("fence", format!("```text\n{text}```\n").into()),
        ("title", format!("Aula de sexta\n\n{text}").into()),
    ]
}

#[test]
fn each_form_gives_the_clean_files_result() {
    let files = [
        ("transform file", "2\n@-\n--\n-@\n--\n"),
        ("sokoban file", "2 4\njb#x\n....\n"),
        ("sokoban file", "######\n#@ $.#\n######\n"),
        ("sokoban examples/warehouse.in --moves @file", "rrdr\nldll\n"),
        (
            "peano 1 --size 200 --theme file --format svg",
            "base = 'dark' # à noite\npanel = 'navy'\n",
        ),
        ("batch file --json", "[[job]]\ncommand = 'peano'\nn = 1\noutput = 'ação.svg'\n"),
        ("batch file --json", "{\"command\": \"peano\", \"n\": 1, \"output\": \"ação.svg\"}\n"),
    ];
    let sandbox = Sandbox::new();
    for (arguments, text) in files {
        let clean = sandbox.write("file", text).run(arguments).succeeds().out;
        for (form, bytes) in forms(text) {
            let run = sandbox.write("file", bytes).run(arguments);
            assert!(run.out == clean, "{arguments}, {form}: {}", run.err);
        }
    }
}
