//! JSON Lines manifests: an object on each line.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value as Json;

use super::limits::{check_job_count, check_job_size};
use super::row::{self, Row, Rows, Value};
use crate::cli::failure::{Failure, Fallible};

pub(super) fn read(text: &str) -> Fallible<Rows<'_>> {
    let lines = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty() && !line.trim_start().starts_with('#'));
    check_job_count(lines.clone().count())?;
    Ok(Box::new(lines.map(|(number, line)| (number, parse(line, number)))))
}

fn parse(line: &str, number: usize) -> Fallible<Row> {
    check_job_size(line)?;
    let Pairs(pairs) = serde_json::from_str(line).map_err(|fault| {
        let (text, bytes_before) = (fault.to_string(), fault.column().saturating_sub(1));
        let column = 1 + line.char_indices().take_while(|(at, _)| *at < bytes_before).count();
        let cause = text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause);
        Failure::input(cause)
            .at(number, column)
            .with_hint("each job is one JSON object on a line of its own")
    })?;
    let mut row = Row::default();
    for (key, value) in pairs {
        let value = match value {
            Json::Null => continue,
            Json::Bool(is_on) => Some(Value::Switch(is_on)),
            Json::Number(number) if number.is_f64() => number.as_f64().map(row::number),
            Json::Number(number) => Some(Value::Text(number.to_string())),
            Json::String(text) => Some(Value::Text(text)),
            Json::Array(items) => row::list(&key, items.iter().map(Json::as_str)),
            Json::Object(_) => None,
        };
        row.add(&key, value, number)?;
    }
    Ok(row)
}

/// An object's members as written. A map would silently keep only the last of two equal keys.
struct Pairs(Vec<(String, Json)>);

impl<'de> Deserialize<'de> for Pairs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Pairs {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<Self, A::Error> {
        while let Some(pair) = members.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}
