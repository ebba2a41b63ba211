//! Measurements of several runs: a table with a row for each, or JSON.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::json;
use super::table::{self, TableStyle};

/// A column's name in JSON and CSV, its name for people, and its value.
pub(super) type Column = (&'static str, &'static str, Value);

pub(super) fn write_json(
    out: &mut impl Write,
    runs: impl Iterator<Item = impl IntoIterator<Item = Column>>,
) -> io::Result<()> {
    let objects =
        runs.map(|run| run.into_iter().map(|(key, _, value)| (key.to_owned(), value)).collect());
    json::write(out, json!({ "runs": objects.collect::<Vec<Map<_, _>>>() }))
}

pub(super) fn write_table<const N: usize>(
    out: &mut impl Write,
    style: TableStyle,
    runs: Vec<[Column; N]>,
) -> io::Result<()> {
    let for_people = style != TableStyle::Csv;
    let cell = |value: Value| match value {
        Value::Null => String::from(if for_people { "-" } else { "" }),
        Value::Bool(finished) if for_people => {
            String::from(if finished { "yes" } else { "unfinished" })
        }
        Value::String(text) => text,
        Value::Number(number) if number.is_f64() => {
            format!("{:.4}", number.as_f64().unwrap_or_default())
        }
        value => value.to_string(),
    };
    let Some(first) = runs.first() else { return Ok(()) };
    let header = first
        .iter()
        .map(|&(key, name, _)| String::from(if for_people { name } else { key }))
        .collect();
    table::write(
        out,
        style,
        header,
        &mut runs.into_iter().map(|run| run.map(|(.., value)| cell(value)).to_vec()),
    )
}
