//! Makes names and errors safe to show.

use std::io;
use std::path::Path;

/// A control character, or one that changes the direction of the text.
pub fn is_unprintable(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Makes text safe for a terminal by escaping its unprintable characters.
pub fn printable(text: &str) -> String {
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

/// Joins people's names with semicolons, because a name may contain a comma.
pub fn listed_names(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    names.into_iter().map(|name| printable(name.as_ref())).collect::<Vec<_>>().join("; ")
}

/// Escapes text for SVG or HTML. The result is not safe inside an attribute.
pub fn markup_text(text: &str) -> String {
    let text = text.replace(['\u{fffe}', '\u{ffff}'], "?");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Quotes one word of a command, so that it can be pasted into this system's shell.
pub fn shell_word(text: &str) -> String {
    printable(&if cfg!(windows) {
        windows_word(text)
    } else {
        shlex::try_quote(text).unwrap_or(text.into()).into_owned()
    })
}

/// A file's name as one shell word that cannot be mistaken for a flag or for the program's name.
pub fn file_word(file: &str) -> String {
    let is_mistaken = file == "mazestep" || (file.len() > 1 && file.starts_with('-'));
    let folder = if is_mistaken { "./" } else { "" };
    shell_word(&format!("{folder}{file}"))
}

/// Double quotes work in both cmd and PowerShell. Text that either shell would change inside them
/// gets PowerShell's single quotes instead.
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

pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The text of an error, without the operating system's error number.
pub fn reason(error: &io::Error) -> String {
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
