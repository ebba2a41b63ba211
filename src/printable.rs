//! Names and errors as they may be shown.

use std::io;
use std::path::Path;

/// A control character, or one that changes the direction of the text.
pub(crate) fn is_unprintable(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Makes text safe for a terminal, by spelling out what is unprintable.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        if is_unprintable(symbol) {
            safe.extend(symbol.escape_default());
        } else {
            safe.push(symbol);
        }
    }
    safe
}

/// People's names, which may hold commas.
pub(crate) fn listed_names(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    names.into_iter().map(|name| printable(name.as_ref())).collect::<Vec<_>>().join("; ")
}

/// Text as it stands in SVG or HTML, outside any attribute.
pub(crate) fn markup_text(text: &str) -> String {
    let text = text.replace(['\u{fffe}', '\u{ffff}'], "?");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// One word of a command to paste into this system's shell.
pub(crate) fn shell_word(text: &str) -> String {
    // Unit tests expect the same messages on every system.
    printable(&if cfg!(all(windows, not(test))) {
        windows_word(text)
    } else {
        shlex::try_quote(text).unwrap_or(text.into()).into_owned()
    })
}

/// Both cmd and PowerShell take double quotes. What one of them would expand there is quoted for PowerShell.
fn windows_word(text: &str) -> String {
    if !text.is_empty()
        && text.chars().all(|symbol| symbol.is_alphanumeric() || "-_./:".contains(symbol))
    {
        text.to_owned()
    } else if text.contains(['$', '`', '"'])
        || text.ends_with('\\')
        || text.matches('%').count() > 1
    {
        format!("'{}'", text.replace('\'', "''"))
    } else {
        format!("\"{text}\"")
    }
}

pub(crate) fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// An error without the system's number for it.
pub(crate) fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_quoted_for_the_shells_of_windows() {
        let words = ["queens:8", "#", r"hw\Ann O'Neil\maze.txt", "$it's", ""].map(windows_word);
        assert_eq!(
            words,
            ["queens:8", r##""#""##, r#""hw\Ann O'Neil\maze.txt""#, "'$it''s'", r#""""#]
        );
    }
}
