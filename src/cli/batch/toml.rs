//! TOML manifests: `[defaults]` and a `[[job]]` for each job.
//!
//! Each table is parsed by itself. That keeps memory flat, and a typing error in one job leaves
//! the others readable.

use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::limits::{check_job_count, check_job_size};
use super::row::{self, Row, Rows, Value};
use super::suggestion::unknown;
use crate::cli::failure::{Failure, Fallible};

/// A table with its header, or the text before the first header.
#[derive(Clone, Copy)]
struct Section<'a> {
    text: &'a str,
    line: usize,
}

pub(super) fn read(text: &str) -> Fallible<(Row, Rows<'_>)> {
    let sections = sections(text)?;
    let is_job = |section: &Section<'_>| section.text.starts_with("[[");
    let (mut defaults, mut inline_jobs) = (Row::default(), Vec::new());
    for section in sections.iter().filter(|section| !is_job(section)) {
        for (key, value) in &section.parse()? {
            match (key.get_ref().as_ref(), value.get_ref()) {
                ("defaults", DeValue::Table(table)) => section.add_fields(table, &mut defaults)?,
                ("job", DeValue::Array(jobs)) => {
                    inline_jobs.extend(jobs.iter().map(|job| {
                        (section.line_at(job.span().start), section.row(job.get_ref()))
                    }));
                }
                (name, _) => {
                    return Err(misplaced(name).on_line(section.line_at(key.span().start)));
                }
            }
        }
    }
    let jobs = sections.into_iter().filter(is_job).map(|section| (section.line, section.job()));
    Ok((defaults, Box::new(inline_jobs.into_iter().chain(jobs))))
}

fn misplaced(name: &str) -> Failure {
    match name {
        "job" | "defaults" => Failure::usage(format!("{name:?} has the wrong brackets"))
            .with_hint("write [defaults] and [[job]]"),
        _ => unknown("table", name, ["job", "defaults"])
            .or_hint("keys go under [defaults] or [[job]]"),
    }
}

/// Cuts `text` before each bracket that starts a line, outside strings.
fn sections(text: &str) -> Fallible<Vec<Section<'_>>> {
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
    fn line_at(&self, offset: usize) -> usize {
        self.line + self.text.bytes().take(offset).filter(|byte| *byte == b'\n').count()
    }

    fn parse(&self) -> Fallible<DeTable<'a>> {
        check_job_size(self.text)?;
        DeTable::parse(self.text).map(toml::Spanned::into_inner).map_err(|fault| {
            let offset = fault.span().map_or(0, |span| span.start);
            let before = self.text.get(..offset).unwrap_or_default();
            let column = 1 + before.chars().rev().take_while(|letter| *letter != '\n').count();
            Failure::input(fault.message()).at(self.line_at(offset), column)
        })
    }

    fn job(&self) -> Fallible<Row> {
        let table = self.parse()?;
        let header =
            table.iter().next().map(|(key, value)| (key.get_ref().as_ref(), value.get_ref()));
        match header {
            Some(("job", DeValue::Array(jobs))) if jobs.len() == 1 => self.row(jobs[0].get_ref()),
            other => Err(misplaced(other.map_or("", |(name, _)| name))),
        }
    }

    fn row(&self, job: &DeValue<'_>) -> Fallible<Row> {
        let mut row = Row::default();
        self.add_fields(
            job.as_table().ok_or_else(|| Failure::input("a job must be a table"))?,
            &mut row,
        )?;
        Ok(row)
    }

    fn add_fields(&self, table: &DeTable<'_>, row: &mut Row) -> Fallible<()> {
        table.iter().try_for_each(|(key, value)| {
            let value = match value.get_ref() {
                DeValue::Boolean(is_on) => Some(Value::Switch(*is_on)),
                DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
                    .ok()
                    .map(|number| Value::Text(number.to_string())),
                DeValue::Float(number) => number.as_str().parse().ok().map(row::number),
                DeValue::String(text) => Some(Value::Text(text.to_string())),
                DeValue::Array(items) => {
                    row::list(key.get_ref(), items.iter().map(|item| item.get_ref().as_str()))
                }
                DeValue::Datetime(_) | DeValue::Table(_) => None,
            };
            row.add(key.get_ref(), value, self.line_at(key.span().start))
        })
    }
}
