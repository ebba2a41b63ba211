//! Small pieces of English that messages share.

use std::fmt::Display;

/// "1 move", "2,000 moves".
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A whole number with commas between its thousands, from five digits up.
pub(crate) fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if digits.len() > 4 && index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "north, east and south".
pub(crate) fn listed<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// Sorts names as people do: whatever the case, and numbers by value.
pub(crate) fn natural_key(name: &str) -> (String, String) {
    let symbols: Vec<char> = name.to_lowercase().chars().collect();
    let pieces = symbols.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let padded = |piece: &[char]| {
        let text: String = piece.iter().collect();
        if piece[0].is_ascii_digit() { format!("{text:0>20}") } else { text }
    };
    (pieces.map(padded).collect(), name.to_owned())
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut symbols = text.chars();
    symbols.next().into_iter().flat_map(char::to_uppercase).chain(symbols).collect()
}
