//! Small pieces of English that messages share: plurals, lists and capitals.

use std::fmt::Display;

/// Writes a count with its noun, such as "1 move" or "20,000 moves".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    let ending = match noun {
        _ if count == "1" => "",
        _ if noun.ends_with("sh") => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

/// Writes a whole number, with commas between the thousands if it has five or more digits.
pub fn grouped(number: impl Display) -> String {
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

/// Joins items into a list, such as "north, east and south".
pub fn listed<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut symbols = text.chars();
    symbols.next().into_iter().flat_map(char::to_uppercase).chain(symbols).collect()
}

/// Cuts text to at most `room` characters. If it is cut, the last character is "…".
pub fn shortened(text: String, room: usize) -> String {
    if text.chars().count() <= room {
        text
    } else {
        text.chars().take(room.saturating_sub(1)).chain(['…']).collect()
    }
}
