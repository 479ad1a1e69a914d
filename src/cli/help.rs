//! The examples in `--help`, the manual page and completions.

use std::io;

use clap::CommandFactory;
use clap_mangen::Man;

use super::args::Cli;

pub(super) const GENERAL: &str = "\
Examples:
  gridreel peano 3 -o peano-3.gif
  gridreel transform transform.in -o transform.png
  gridreel sokoban warehouse.in -o warehouse.gif

Exit codes: 0 done, 1 bad input or a failed read or write, 2 bad usage, 3 a search gave up.";

pub(super) const PEANO: &str = "\
Without -o, the curve is printed as ASCII art.

Examples:
  gridreel peano 2
  gridreel peano 4 16 9 -o wide.gif
  gridreel peano 3 --view series --lang pt --size 160mm -o series.pdf
  gridreel peano --cells 15x12 --bare --color navy,teal -o grid.svg";

pub(super) const TRANSFORM: &str = "\
Each case is N, then N rows of @ and - before, then N rows after. The answer is 1, 2 or 3 for a \
clockwise turn of 90°, 180° or 270°; 4 for a left-right mirror; 5 for that mirror and then a turn; \
6 for unchanged; 7 for none. The smallest number wins.

Examples:
  gridreel transform transform.in -o transform.out
  gridreel transform transform.in -o turn.gif
  gridreel transform transform.in --view symmetries -o 'sheets/{case}.png'";

pub(super) const SOKOBAN: &str = "\
A judge's map gets DOORS MOVES, and a classic level MOVES PUSHES LURD; -1 is unsolvable, and ? a \
search that gave up.

Examples:
  gridreel sokoban warehouse.in -o warehouse.gif
  gridreel sokoban warehouse.in --moves rrdr --step last -o attempt.png
  gridreel sokoban levels.sok --list
  gridreel sokoban levels.sok --case 1-2 -o 'replays/{case}.gif'";

pub(super) const BATCH: &str = "\
A job's keys are the long option names, plus command, input, n, l and w. In TOML each job is a \
[[job]] table, and [defaults] is shared; in JSON Lines each is an object on a line. Relative paths \
start at the manifest's folder.

Examples:
  gridreel batch gallery.toml --dry-run
  gridreel batch gallery.toml --shard 2/8 --json";

pub(super) const COMPLETIONS: &str = "\
Examples:
  gridreel completions bash > ~/.local/share/bash-completion/completions/gridreel";

pub(super) const MAN: &str = "\
Examples:
  gridreel man | man -l -";

pub(super) fn completions(shell: clap_complete::Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gridreel", &mut script);
    script
}

/// One page, with a section for each command.
pub(super) fn man_page() -> io::Result<Vec<u8>> {
    let mut definition = Cli::command().disable_help_subcommand(true);
    definition.build();
    let (whole, mut page) = (Man::new(definition.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    page.extend(sections(&definition)?.bytes());
    for command in definition.get_subcommands() {
        let heading = format!(".SH \"GRIDREEL {}\"\n", command.get_name().to_uppercase());
        page.extend((heading + &sections(command)?.replace(".SH ", ".SS ")).bytes());
    }
    Ok(page)
}

fn sections(command: &clap::Command) -> io::Result<String> {
    let (man, mut text) = (Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut text)?;
    man.render_description_section(&mut text)?;
    man.render_options_section(&mut text)?;
    man.render_extra_section(&mut text)?;
    Ok(String::from_utf8_lossy(&text).replace(".SH EXTRA", ".SH NOTES"))
}
