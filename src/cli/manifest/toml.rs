//! TOML manifests: `[defaults]` and a `[[job]]` for each job.
//!
//! Each table is parsed by itself. That keeps memory flat, and a typing error in one job leaves
//! the others readable.

use serde::Deserialize;
use serde::de::{IgnoredAny, IntoDeserializer};
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::{Rows, check_job_count};
use crate::error::{Error, Position, Result};
use crate::job::{Row, Written, unknown};
use crate::limits;

/// A table with its header, or the text before the first header.
#[derive(Clone, Copy)]
struct Section<'a> {
    text: &'a str,
    line: usize,
}

pub(super) fn read(text: &str) -> Result<(Row, Rows<'_>)> {
    let sections = sections(text)?;
    let is_job = |section: &Section<'_>| section.text.starts_with("[[");
    let (mut defaults, mut inline_jobs) = (Row::default(), Vec::new());
    for section in sections.iter().filter(|section| !is_job(section)) {
        for (key, value) in &section.parse()? {
            match (key.get_ref().as_ref(), value.get_ref()) {
                ("defaults", DeValue::Table(table)) => section.add_fields(table, &mut defaults)?,
                ("job", DeValue::Array(jobs)) => {
                    inline_jobs.extend(jobs.iter().map(|job| {
                        (section.place(job.span().start).line(), section.row(job.get_ref()))
                    }));
                }
                (name, _) => {
                    return Err(
                        misplaced(name).on_line(Some(section.place(key.span().start).line()))
                    );
                }
            }
        }
    }
    let jobs = sections.into_iter().filter(is_job).map(|section| (section.line, section.job()));
    Ok((defaults, Box::new(inline_jobs.into_iter().chain(jobs))))
}

fn misplaced(name: &str) -> Error {
    match name {
        "job" | "defaults" => Error::usage(format!("{name:?} has the wrong brackets"))
            .with_hint("write [defaults] and [[job]]"),
        _ => unknown("table", name, ["job", "defaults"])
            .or_hint("keys go under [defaults] or [[job]]"),
    }
}

/// Cuts `text` before each bracket that starts a line, outside strings.
fn sections(text: &str) -> Result<Vec<Section<'_>>> {
    let (mut starts, mut jobs, mut is_line_start) = (vec![0], 0, true);
    for token in toml_parser::Source::new(text).lex() {
        if token.kind() == TokenKind::LeftSquareBracket && is_line_start {
            starts.push(token.span().start());
            jobs += usize::from(text[token.span().start()..].starts_with("[["));
            // Other headers are errors, but are not parsed before all are found.
            check_job_count(jobs.max(starts.len() / 2))?;
        }
        is_line_start = token.kind() == TokenKind::Newline
            || (is_line_start && token.kind() == TokenKind::Whitespace);
    }
    starts.push(text.len());
    let mut next_line = 1;
    let section = |bounds: &[usize]| {
        let (text, line) = (&text[bounds[0]..bounds[1]], next_line);
        next_line += text.matches('\n').count();
        Section { text, line }
    };
    Ok(starts.windows(2).map(section).collect())
}

impl<'a> Section<'a> {
    fn place(&self, offset: usize) -> Position {
        let inside = Position::of_offset(self.text, offset);
        Position::new(self.line + inside.line() - 1, inside.column())
    }

    fn parse(&self) -> Result<DeTable<'a>> {
        limits::JOB_BYTES.check(self.text.len() as u64)?;
        DeTable::parse(self.text).map(toml::Spanned::into_inner).map_err(|fault| {
            Error::input(fault.message()).at(self.place(fault.span().map_or(0, |span| span.start)))
        })
    }

    fn job(&self) -> Result<Row> {
        let table = self.parse()?;
        let header =
            table.iter().next().map(|(key, value)| (key.get_ref().as_ref(), value.get_ref()));
        match header {
            Some(("job", DeValue::Array(jobs))) if jobs.len() == 1 => self.row(jobs[0].get_ref()),
            other => Err(misplaced(other.map_or("", |(name, _)| name))),
        }
    }

    fn row(&self, job: &DeValue<'_>) -> Result<Row> {
        let mut row = Row::default();
        self.add_fields(
            job.as_table().ok_or_else(|| Error::input("a job must be a table"))?,
            &mut row,
        )?;
        Ok(row)
    }

    fn add_fields(&self, table: &DeTable<'_>, row: &mut Row) -> Result<()> {
        table.iter().try_for_each(|(key, value)| {
            let value = Written::deserialize(value.clone().into_deserializer());
            let line = self.place(key.span().start).line();
            row.add(key.get_ref(), value.unwrap_or(Written::Other(IgnoredAny)), Some(line))
        })
    }
}
