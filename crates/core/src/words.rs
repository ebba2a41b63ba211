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

/// Cuts text to about `room` characters, but never inside a word or a number. A cut ends in "…".
pub fn in_whole_words(text: &str, room: usize) -> String {
    /// A longer run of letters is no word, and is cut.
    const LONGEST_WORD: usize = 20;
    let symbols: Vec<char> = text.chars().collect();
    let is_in_word = |at: usize| symbols[at].is_alphanumeric() || "_.".contains(symbols[at]);
    let mut ends = (1..symbols.len()).filter(|&at| is_in_word(at - 1) && !is_in_word(at));
    let end = ends.clone().rfind(|&end| end < room).or(ends.next());
    match end.filter(|&end| {
        symbols.len() > room && end + 1 < symbols.len() && end <= LONGEST_WORD.max(room)
    }) {
        Some(end) => symbols[..end].iter().chain(&['…']).collect(),
        None => shortened(text.to_owned(), LONGEST_WORD.max(room)),
    }
}

#[cfg(test)]
mod tests {
    use super::in_whole_words;

    #[test]
    fn a_word_or_a_number_is_never_cut() {
        for (text, room, expected) in [
            ("one two three", 13, "one two three"),
            ("one two three", 12, "one two…"),
            ("[10,200,3]", 6, "[10…"),
            ("pepperoni", 5, "pepperoni"),
            ("pepperoni, ham", 5, "pepperoni…"),
        ] {
            assert_eq!(in_whole_words(text, room), expected);
        }
    }
}
