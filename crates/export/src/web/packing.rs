//! Compresses the data of the steps. `data.js` unpacks it.

use indexmap::IndexSet;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

/// JSON texts with `\0` in place of each number.
/// Most steps differ only in their numbers, so each pattern is stored once.
#[derive(Default)]
pub(super) struct Patterns(IndexSet<String>);

impl Patterns {
    /// Returns the number of the value's pattern, and then the numbers that fill it: `7 2 4`.
    pub fn pack(&mut self, value: &impl Serialize) -> String {
        let text = serde_json::to_string(value).unwrap_or_default();
        let (mut pattern, mut numbers, mut was_digit) = (String::new(), String::new(), false);
        for symbol in text.chars() {
            let is_digit = symbol.is_ascii_digit();
            if is_digit && !was_digit {
                pattern.push('\0');
                numbers.push(' ');
            }
            if is_digit { &mut numbers } else { &mut pattern }.push(symbol);
            was_digit = is_digit;
        }
        format!("{}{numbers}", self.0.insert_full(pattern).0)
    }
}

impl Serialize for Patterns {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|pattern| Vec::from_iter(pattern.split('\0'))))
    }
}

/// Describes `new` as edits to `old`: `[from, count]` copies rows, and `{"row": …}` adds one.
pub(super) fn edits<T: PartialEq + Serialize>(old: &[T], new: &[T]) -> Vec<Value> {
    let (mut edits, mut rest) = (Vec::new(), new);
    while let Some(row) = rest.first() {
        let shared = |from: usize| old[from..].iter().zip(rest).take_while(|(a, b)| a == b).count();
        let from = old.iter().position(|known| known == row);
        let count = from.map_or(1, shared);
        edits.push(from.map_or_else(|| json!({ "row": row }), |from| json!([from, count])));
        rest = &rest[count..];
    }
    edits
}
