//! Decides whether two spellings are the same name.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

fn without_accent(letter: char) -> String {
    match letter {
        'ß' => "ss".into(),
        'æ' => "ae".into(),
        'œ' => "oe".into(),
        'þ' => "th".into(),
        'ø' => "o".into(),
        'ł' => "l".into(),
        'ı' => "i".into(),
        'đ' | 'ð' => "d".into(),
        _ => letter.nfkd().filter(|&part| !is_combining_mark(part)).collect(),
    }
}

/// The words of a name, in lower case and without accents.
pub(super) fn words(name: &str) -> Vec<String> {
    let letters = name.to_lowercase().replace(['\'', '’'], "");
    let plain: String = letters.chars().map(without_accent).collect();
    let parts = plain.split(|symbol: char| !symbol.is_alphanumeric());
    parts.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// A key that is equal for `José Lima` and `LIMA, Jose`, but different for `Li Na` and `Lina`.
pub(super) fn key(name: &str) -> String {
    let mut words = words(name);
    words.sort_unstable();
    words.join(" ")
}

/// How Canvas may write a name: the family name first, with no spaces. Any of the words may begin
/// the family name, and a letter with an accent may be left out.
pub(super) fn as_in_canvas(name: &str) -> Vec<String> {
    let is_accented = |letter: &char| !letter.is_ascii() && without_accent(*letter).is_ascii();
    let shortened: String =
        name.to_lowercase().nfc().filter(|letter| !is_accented(letter)).collect();
    let mut spellings = Vec::new();
    for mut words in [words(name), words(&shortened)] {
        for _ in 0..words.len() {
            spellings.push(words.concat());
            words.rotate_left(1);
        }
    }
    spellings
}
