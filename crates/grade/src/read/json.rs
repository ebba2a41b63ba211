//! Rewrites JSON as one line for each field, however it was indented.

use std::borrow::Cow;
use std::fmt::Write;

use serde_json::Value;

/// The limit in bytes. A parsed value needs many times more memory than its text.
const LONGEST: usize = 8 << 20;

/// Rewrites the first JSON document in the text as lines such as `path: [[1,0], [1,1]]`. A log of
/// JSON steps is left unchanged.
pub fn flattened(text: &str) -> Cow<'_, str> {
    let opening = pattern!(r#"(?m)^[ \t]*(\{\s*"|\[\s*\n|\[\s*\{)"#);
    let found = if text.len() <= LONGEST { opening.find(text) } else { None };
    let Some(start) = found.map(|found| found.start()) else { return text.into() };
    let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter::<Value>();
    match values.next() {
        Some(Ok(value)) if value.get("event").is_none() => {
            let mut lines = text[..start].to_owned();
            spell(&mut lines, "", &value);
            (lines + &text[start + values.byte_offset()..]).into()
        }
        _ => text.into(),
    }
}

/// Whether the text is a puzzle's `solve --json` output, which has only the first solution.
pub fn is_first_only(flattened: &str) -> bool {
    pattern!(r"(?m)^version: 1\npuzzle: ").is_match(flattened)
}

fn cell(value: &Value) -> Option<String> {
    let pairs = [["row", "col"], ["row", "column"], ["r", "c"], ["y", "x"]];
    pairs
        .into_iter()
        .find_map(|[row, col]| Some(format!("[{},{}]", value.get(row)?, value.get(col)?)))
}

fn spell(lines: &mut String, key: &str, value: &Value) {
    let plain = |value: &Value| match value {
        Value::String(text) => text.replace('\n', " "),
        _ => cell(value).unwrap_or_else(|| value.to_string()),
    };
    // Writing to a string cannot fail.
    let _ = match value {
        Value::Object(fields) if cell(value).is_none() => {
            return fields.iter().for_each(|(key, field)| spell(lines, key, field));
        }
        Value::Array(items) if items.iter().any(|item| item.get("event").is_some()) => {
            items.iter().try_for_each(|item| writeln!(lines, "{item}"))
        }
        Value::Array(items) => {
            let label = if key.is_empty() { String::new() } else { format!("{key}: ") };
            writeln!(lines, "{label}[{}]", items.iter().map(plain).collect::<Vec<_>>().join(", "))
        }
        _ => writeln!(lines, "{key}: {}", plain(value)),
    };
}
