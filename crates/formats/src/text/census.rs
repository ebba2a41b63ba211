//! Counts a text's symbols once, so that each format can check whether most are its own.

use super::tokens;
use crate::grid::letters::{self, WALLS};
use crate::grid::numbers;
use crate::grid::row_shape::Alphabet;

/// The letters that rows may hold in some format. A line with a word of other letters is prose.
const ROW_LETTERS: &str = "OXSGEFABPT";

/// The alphabet that separates prose from rows before the format is known.
pub fn any_alphabet() -> Alphabet<'static> {
    Alphabet::separated(ROW_LETTERS)
}

/// The count of each symbol, outside prose, lines of numbers and separators.
#[derive(Clone)]
pub struct Counts([usize; 256]);

impl Counts {
    fn add(&mut self, line: &str) {
        for byte in line.bytes() {
            self.0[usize::from(byte)] += 1;
        }
    }

    /// Counts these symbols. Letters count in either case, and any non-ASCII symbol counts as `█`.
    pub fn of(&self, symbols: &str) -> usize {
        let count = |symbol: char| match u8::try_from(symbol) {
            Ok(byte) if byte.is_ascii_uppercase() => {
                self.0[usize::from(byte)] + self.0[usize::from(byte | 0x20)]
            }
            Ok(byte) if byte.is_ascii() => self.0[usize::from(byte)],
            _ => self.0[0xc0..].iter().sum(),
        };
        symbols.chars().map(count).sum()
    }

    pub fn total(&self) -> usize {
        self.0[..0x80].iter().sum::<usize>() + self.of("█") - self.of(" \t,;\"'")
    }

    pub fn mostly(&self, symbols: &str) -> bool {
        self.of(symbols) * 2 > self.total()
    }

    /// Whether both a start letter and a goal letter appear.
    pub fn has_end_letters(&self) -> bool {
        letters::has_both_ends(|letters| self.of(letters))
    }

    /// Whether the symbols are those of a drawing in `|`, `-` and `+`.
    pub fn is_line_drawing(&self) -> bool {
        self.mostly("|-+O@#SG") && self.of("|+") > self.of(WALLS) + self.of("@")
    }
}

pub struct Census<'t> {
    pub text: &'t str,
    pub all: Counts,
    /// Like `all`, but without the entry line.
    pub inner: Counts,
    pub has_size_line: bool,
    /// Whether the last line is two numbers.
    pub has_entry_line: bool,
}

impl<'t> Census<'t> {
    pub fn of(text: &'t str) -> Self {
        let mut rows = tokens::lines(text).filter(|line| !any_alphabet().is_prose(line));
        let mut top = rows.clone();
        let has_size_line = top.next().is_some_and(|first| is_size_line(first, top.next()));
        if has_size_line {
            rows.next();
        }
        let entry_line =
            rows.clone().next_back().filter(|line| tokens::two_numbers(line).is_some());
        if entry_line.is_some() {
            rows.next_back();
        }
        let mut inner = Counts([0; 256]);
        // Skip the numbers of a start and a goal,
        // so that their digits do not count as rock or components.
        let width = rows.clone().map(|row| tokens::cells(row).count()).take(8).max();
        let is_aside = |line: &str| {
            numbers::in_line(line).is_some_and(|found| found.len() % 2 == 0)
                && Some(tokens::cells(line).count()) < width
        };
        rows.filter(|row| !is_aside(row)).for_each(|row| inner.add(row));
        let mut all = inner.clone();
        all.add(entry_line.unwrap_or_default());
        Self { text, all, inner, has_size_line, has_entry_line: entry_line.is_some() }
    }
}

/// Whether the first line is a size line, even a wrong one, and not a row.
fn is_size_line(first: &str, second: Option<&str>) -> bool {
    let words: Vec<&str> = tokens::words(first).take(5).collect();
    let width = |line: &str| tokens::cells(line).count();
    let is_matrix_row = tokens::has_only_bits(first)
        && words.iter().all(|word| word.len() == 1)
        && second
            .is_none_or(|next| tokens::has_only_bits(next) && (width(next) > 1 || words.len() > 2));
    let is_word =
        |word: &str| word.len() > 2 && word.chars().all(|letter| letter.is_ascii_lowercase());
    let numbers = match words[..] {
        [rows, cols] => tokens::is_number(rows) && (tokens::is_number(cols) || is_word(cols)),
        [rows, "x" | "X" | "×", cols] => tokens::is_number(rows) && tokens::is_number(cols),
        _ => false,
    };
    numbers && !is_matrix_row
}
