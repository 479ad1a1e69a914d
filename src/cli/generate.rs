//! The command that prints exercises.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, arg, value_parser};

use super::{Code, Console, cannot_print};
use crate::error::{Error, Result};
use crate::limits::{self, bounds};
use crate::sokoban::generate::{Dimensions, Kind, Request};
use crate::transform::generate_variants;

const KINDS: [(&str, Kind); 4] = [
    ("solvable", Kind::Solvable),
    ("detour", Kind::Detour),
    ("unsolvable", Kind::Unsolvable),
    ("tests", Kind::Tests),
];

/// The options that only one subject has.
const OWN_OPTIONS: [(&str, &[&str]); 2] =
    [("transform", &["side"]), ("sokoban", &["rows", "columns", "doors", "length", "kind"])];

const SIDE: usize = 4;
const EXERCISE: Dimensions = Dimensions { rows: 6, columns: 8, doors: 3 };
const JUDGE_LIMITS: Dimensions = Dimensions { rows: 25, columns: 25, doors: 5 };

pub(super) fn arguments() -> [Arg; 10] {
    let number = |flag: Arg| flag.value_parser(value_parser!(usize));
    let kinds = PossibleValuesParser::new(KINDS.map(|(name, _)| name))
        .map(|name| KINDS.into_iter().find(|kind| kind.0 == name).expect("it is listed").1);
    [
        arg!(<SUBJECT> "The problem to make exercises of")
            .value_parser(OWN_OPTIONS.map(|(subject, _)| subject)),
        number(arg!(--count <C> "How many cases, up to 100000")).required(true),
        number(arg!(--variants <V> "Print V sets of C cases, each balanced by itself"))
            .default_value("1"),
        arg!(--seed <S> "Picks the cases; a seed gives the same ones in every release")
            .value_parser(value_parser!(u64))
            .default_value("1"),
        number(arg!(--side <N> "transform: cells on a side, up to 256 [default: 4]")),
        number(arg!(--rows <R> "sokoban: rows, up to 64 [default: 6; for tests, 25]")),
        number(arg!(--columns <M> "sokoban: columns, up to 64 [default: 8; for tests, 25]")),
        number(arg!(--doors <D> "sokoban: doors, up to 12 [default: 3; for tests, 5]")),
        arg!(--length <"MIN-MAX"> "sokoban: the moves of the best route").value_parser(length),
        arg!(--kind <K> "sokoban: which maps [default: solvable]").value_parser(kinds),
    ]
}

fn length(text: &str) -> std::result::Result<RangeInclusive<usize>, String> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match [least, most].map(|number| number.trim().parse::<u64>()) {
        [Ok(least), Ok(most)] if most.min(limits::MOVES.most) >= least.max(1) => {
            Ok(least as usize..=most.min(limits::MOVES.most) as usize)
        }
        _ => Err("expected the fewest and the most moves, such as 15-30".into()),
    }
}

pub(super) fn run(matches: &ArgMatches) -> Result<Code> {
    let subject: &String = matches.get_one("SUBJECT").expect("it is required");
    for (owner, options) in OWN_OPTIONS.into_iter().filter(|(owner, _)| owner != subject) {
        if let Some(option) = options.iter().find(|option| matches.contains_id(option)) {
            return Err(Error::usage(format!("--{option} is only for generate {owner}")));
        }
    }
    let number = |name, default| matches.get_one(name).copied().unwrap_or(default);
    let (count, variants) = (number("count", 1), number("variants", 1));
    let most = limits::CASES.most as usize;
    bounds(1..=most, "the count").check(Some(count))?;
    bounds(1..=most / count, "with this count, the variants").check(Some(variants))?;
    let seed = *matches.get_one("seed").expect("it has a default");
    if subject == "transform" {
        return print(&generate_variants(count, variants, number("side", SIDE), seed)?);
    }
    let kind = matches.get_one("kind").copied().unwrap_or(Kind::Solvable);
    let usual = if kind == Kind::Tests { JUDGE_LIMITS } else { EXERCISE };
    let size = Dimensions {
        rows: number("rows", usual.rows),
        columns: number("columns", usual.columns),
        doors: number("doors", usual.doors),
    };
    let length = matches.get_one("length").cloned();
    let (maps, missed) = Request { kind, count, variants, size, length, seed }.generate()?;
    if !missed.is_empty() {
        let (missed, remedy) = (missed.join(", "), "try a larger --count or size, or more --doors");
        Console::new(false).warning("", &format!("no map is made to catch {missed}; {remedy}"));
    }
    print(&maps)
}

fn print(cases: &[impl Display]) -> Result<Code> {
    let mut out = BufWriter::new(io::stdout().lock());
    cases.iter().try_for_each(|case| writeln!(out, "{case}")).map_err(cannot_print)?;
    out.flush().map(|()| Code::Done).map_err(cannot_print)
}
