//! The notes and examples that end each command's `--help`.

use crate::job::Command;

pub(super) const GENERAL: &str = "\
Examples:
  gridreel peano 3 -o peano-3.gif
  gridreel transform transform.in -o transform.png
  gridreel sokoban warehouse.in -o warehouse.gif

Exit codes: 0 done, 1 bad input or a failed read or write, 2 bad usage, 3 a search gave up.";

const PEANO: &str = "\
Without -o, the curve is printed as ASCII art.

Examples:
  gridreel peano 2
  gridreel peano 4 16 9 -o wide.gif
  gridreel peano 3 --step all --size 16x9cm -o slides.pdf
  gridreel peano 3 --view series --lang pt --size 160mm -o series.pdf
  gridreel peano 3 --curve hilbert --at 0.3 -o interval.svg
  gridreel peano --cells 15x12 --bare --color navy,teal -o grid.svg";

const TRANSFORM: &str = "\
Each case is N, then N rows of @ and - before, then N rows after. The answer is 1, 2 or 3 for a \
clockwise turn of 90°, 180° or 270°; 4 for a left-right mirror; 5 for that mirror and then a turn; \
6 for unchanged; 7 for none. The smallest number wins.

Examples:
  gridreel transform transform.in -o transform.out
  gridreel transform transform.in -o turn.gif
  gridreel transform transform.in --view symmetries -o 'sheets/{case}.png'
  gridreel transform transform.in --view puzzle --sheet auto -o worksheet.pdf
  gridreel transform class.in --exam 7 -o papers.pdf";

const SOKOBAN: &str = "\
A judge's map gets DOORS MOVES, and a classic level MOVES PUSHES LURD; -1 is unsolvable, and ? a \
search that gave up.

Examples:
  gridreel sokoban warehouse.in -o warehouse.gif
  gridreel sokoban warehouse.in --step all --coordinates -o class.pdf
  gridreel sokoban warehouse.in --view search -o search.html
  gridreel sokoban warehouse.in --view compare --moves rrdr -o feedback.png
  gridreel sokoban levels.sok --list
  gridreel sokoban levels.sok --case 1-2 -o 'replays/{case}.gif'
  gridreel sokoban levels.sok --step 0 --sheet auto -o overview.pdf
  gridreel sokoban levels.sok --optimize none -o solved.sok";

pub(super) const GENERATE: &str = "\
transform: the seven answers come equally often, shuffled. No case is repeated, and each 7 is one \
cell away from a match. Sides 1, 2 and 3 give at most 2, 6 and 2022 cases, and all the cases together \
take at most 32 MiB.

sokoban: different maps of the cat and the doors. A solvable map's best route opens a door; on a \
detour the fewest moves open more doors than the best route; an unsolvable map's block can move, but \
not to the target; and tests are a judge's data, from 2 x 2 up to the size given, made to catch wrong \
programs.

Examples:
  gridreel generate transform --count 28 > class.in
  gridreel generate transform --count 7 --side 6 --seed 2 | gridreel transform
  gridreel generate sokoban --count 6 --variants 30 --length 15-25 > exam.in
  gridreel generate sokoban --kind tests --count 60 > judge.in";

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

pub(super) fn placeholders(subject: Command) -> &'static str {
    match subject {
        Command::Peano => "{frame} or {step}",
        Command::Transform => "{case}, {name}, {page}, {frame} and {step}",
        Command::Sokoban => "{case}, {name}, {submission}, {page}, {frame} and {step}",
    }
}

/// A subject's summary, and its notes.
pub(super) fn of(subject: Command) -> (&'static str, &'static str) {
    match subject {
        Command::Peano => ("Draw a Peano curve in a square, a rectangle or an exact grid", PEANO),
        Command::Transform => (
            "Find the turn or mirror that maps one pattern to another (USACO \"Transformations\")",
            TRANSFORM,
        ),
        Command::Sokoban => {
            ("Solve and replay the cat-and-doors judge problem or classic Sokoban levels", SOKOBAN)
        }
    }
}
