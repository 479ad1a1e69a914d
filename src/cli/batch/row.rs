//! One job's keys and values, whichever format they were written in.

use super::limits::MOST_KEYS;
use crate::cli::failure::{Failure, Fallible};

#[derive(Clone)]
pub(super) enum Value {
    Switch(bool),
    /// A string, a number as it would be typed, or a list of strings joined by commas.
    Text(String),
}

pub(super) struct Field {
    pub key: String,
    pub value: Value,
    pub line: usize,
}

#[derive(Default)]
pub(super) struct Row {
    pub fields: Vec<Field>,
}

/// Each job's first line, and its keys or what is wrong with them.
pub(super) type Rows<'a> = Box<dyn Iterator<Item = (usize, Fallible<Row>)> + 'a>;

impl Row {
    /// `value` is `None` for a kind of value that no option takes.
    pub fn add(&mut self, key: &str, value: Option<Value>, line: usize) -> Fallible<()> {
        let fault = match value {
            _ if self.get(key).is_some() => format!("{key:?} is given twice"),
            _ if self.fields.len() == MOST_KEYS => {
                format!("the job is past the limit of {MOST_KEYS} keys")
            }
            None => {
                format!("{key:?} must be a string, a number, true or false, or a list of colours")
            }
            Some(value) => {
                self.fields.push(Field { key: key.to_owned(), value, line });
                return Ok(());
            }
        };
        Err(Failure::input(fault).on_line(line))
    }

    pub fn get(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }
}

/// A number as it would be typed; scripts often write a whole one as 3.0.
pub(super) fn number(value: f64) -> Value {
    Value::Text(value.to_string())
}

/// The value of `key` given as a list of strings.
pub(super) fn list<'a>(key: &str, items: impl Iterator<Item = Option<&'a str>>) -> Option<Value> {
    let items: Vec<&str> = items.collect::<Option<_>>().filter(|_| key == "color")?;
    Some(Value::Text(items.join(",")))
}
