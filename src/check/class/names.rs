//! Decides whether two spellings may be the same person's name.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A real name has at most this many words, so no more orders of its words are tried.
const MOST_WORDS: usize = 12;

/// The ways in which systems write a letter that has an accent.
const SPELLINGS: [fn(char) -> String; 3] = [plain_letter, german_letter, ascii_letter];

fn plain_letter(letter: char) -> String {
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

fn german_letter(letter: char) -> String {
    if "äöü".contains(letter) { plain_letter(letter) + "e" } else { plain_letter(letter) }
}

/// Some systems leave out Latin letters with accents. Letters of other scripts are kept.
fn ascii_letter(letter: char) -> String {
    if !letter.is_ascii() && plain_letter(letter).is_ascii() {
        String::new()
    } else {
        letter.into()
    }
}

/// The words of a name in lower case, with their accents.
fn words(name: &str) -> Vec<String> {
    let name: String =
        name.to_lowercase().nfc().filter(|mark| !"'’\u{307}".contains(*mark)).collect();
    let parts = name.split(|symbol: char| !symbol.is_alphanumeric() && !is_combining_mark(symbol));
    parts.filter(|word| !word.is_empty()).map(String::from).collect()
}

fn spelt(words: &[String], spelling: fn(char) -> String) -> Vec<String> {
    words.iter().map(|word| word.chars().map(spelling).collect()).collect()
}

/// A key that is equal for `Ana Silva` and `SILVA, Ana`, but different for `Ána Silva`.
fn in_any_order(words: &[String]) -> String {
    let mut words = words.to_vec();
    words.sort_unstable();
    words.join(" ")
}

/// A key for each way to write the name without accents, with spaces between the words.
fn parted_keys(words: &[String]) -> impl Iterator<Item = String> {
    SPELLINGS.into_iter().map(|spelling| in_any_order(&spelt(words, spelling)))
}

/// Keys like those of `parted_keys`, but with the words joined, starting from each word in turn.
fn joined_keys(words: &[String]) -> Vec<String> {
    let mut keys = Vec::new();
    for mut words in SPELLINGS.map(|spelling| spelt(words, spelling)) {
        for _ in 0..words.len().min(MOST_WORDS) {
            keys.push(words.concat());
            words.rotate_left(1);
        }
    }
    keys
}

/// Whether the same letters, split into different words, may still be this name. That is true for
/// `silvaana` and for long names, but `Lina` and `Li Na` are two people.
fn may_be_parted_otherwise(name: &str) -> bool {
    const LONG: usize = 10;
    let letters: Vec<char> = name.nfc().filter(|symbol| symbol.is_alphabetic()).collect();
    let is_one_capitalised_word = letters.split_first().is_some_and(|(first, rest)| {
        first.is_uppercase() && rest.iter().all(|letter| letter.is_lowercase())
    });
    letters.len() >= LONG || (words(name).len() == 1 && !is_one_capitalised_word)
}

/// Whether a word of `name` appears in `other`, whose words may be joined together.
pub(super) fn shares_a_word(name: &str, other: &str) -> bool {
    let other = spelt(&words(other), plain_letter).concat();
    spelt(&words(name), plain_letter).iter().any(|word| word.len() > 1 && other.contains(word))
}

/// Finds a name in a list of names.
#[derive(Default)]
pub(super) struct Index {
    exact: HashMap<String, Vec<usize>>,
    parted: HashMap<String, Vec<usize>>,
    joined: HashMap<String, Vec<usize>>,
    /// For each name, the result of `may_be_parted_otherwise`.
    is_loose: Vec<bool>,
}

impl Index {
    pub fn of<'n>(names: impl IntoIterator<Item = &'n str>) -> Self {
        let mut index = Self::default();
        for (position, name) in names.into_iter().enumerate() {
            let words = words(name);
            index.exact.entry(in_any_order(&words)).or_default().push(position);
            for key in parted_keys(&words) {
                index.parted.entry(key).or_default().push(position);
            }
            for key in joined_keys(&words) {
                index.joined.entry(key).or_default().push(position);
            }
            index.is_loose.push(may_be_parted_otherwise(name));
        }
        index.exact.remove("");
        index
    }

    /// The names with exactly the same words. If there are none, all the names that are alike.
    pub fn find(&self, name: &str) -> Vec<usize> {
        self.exact.get(&in_any_order(&words(name))).cloned().unwrap_or_else(|| self.alike(name))
    }

    /// The names that differ from `name` only in case, accents and word order.
    pub fn alike(&self, name: &str) -> Vec<usize> {
        let (words, is_loose) = (words(name), may_be_parted_otherwise(name));
        let under = |map: &HashMap<String, Vec<usize>>, key: String| {
            map.get(&key).filter(|_| !key.trim().is_empty()).cloned().unwrap_or_default()
        };
        let joined = joined_keys(&words).into_iter().flat_map(|key| under(&self.joined, key));
        let mut found: Vec<usize> = parted_keys(&words)
            .flat_map(|key| under(&self.parted, key))
            .chain(joined.filter(|&at| is_loose || self.is_loose[at]))
            .collect();
        found.sort_unstable();
        found.dedup();
        found
    }
}
