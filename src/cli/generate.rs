//! The command that prints exercises.

use std::io::{self, BufWriter, Write};

use clap::{Arg, ArgMatches, arg, value_parser};

use super::{Code, cannot_print};
use crate::error::Result;
use crate::transform::generate;

pub(super) fn arguments() -> [Arg; 4] {
    [
        arg!(<SUBJECT> "The problem to make exercises of").value_parser(["transform"]),
        arg!(--count <C> "How many cases, up to 100000")
            .value_parser(value_parser!(usize))
            .required(true),
        arg!(--side <N> "Cells on a side, up to 256")
            .value_parser(value_parser!(usize))
            .default_value("4"),
        arg!(--seed <S> "Picks the cases; a seed gives the same ones in every release")
            .value_parser(value_parser!(u64))
            .default_value("1"),
    ]
}

pub(super) fn run(matches: &ArgMatches) -> Result<Code> {
    let number = |name| *matches.get_one(name).expect("it is required or has a default");
    let seed = *matches.get_one("seed").expect("it has a default");
    let mut out = BufWriter::new(io::stdout().lock());
    for puzzle in generate(number("count"), number("side"), seed)? {
        writeln!(out, "{puzzle}").map_err(cannot_print)?;
    }
    out.flush().map(|()| Code::Done).map_err(cannot_print)
}
