//! Counts a text's symbols once, so that each format can say whether the majority is its own.

use super::frame::{self, Alphabet};
use super::table;

/// Letters that rows of some format hold. A word with any other letter makes its line prose.
const ROW_LETTERS: &str = "OXSGEFABPT";

pub(super) fn is_prose(line: &str) -> bool {
    Alphabet::separated(ROW_LETTERS).words_in(line).next().is_some()
}

/// The count of each symbol, outside prose, the size line and separators.
#[derive(Clone)]
pub(super) struct Counts([usize; 256]);

impl Counts {
    fn add(&mut self, line: &str) {
        for byte in line.bytes() {
            self.0[usize::from(byte)] += 1;
        }
    }

    /// Letters count in either case, and any symbol beyond ASCII counts as `█`.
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
        (self.of("S") > 0 && self.of("GEF") > 0) || (self.of("A") > 0 && self.of("B") > 0)
    }

    /// Whether the symbols are those of a drawing in `|`, `-` and `+`.
    pub fn is_line_drawing(&self) -> bool {
        self.mostly("|-+O@#SG") && self.of("|+") > self.of("#%*X█@")
    }
}

pub(super) struct Census<'t> {
    pub text: &'t str,
    pub all: Counts,
    /// As `all`, without the entry line.
    pub inner: Counts,
    pub has_size_line: bool,
    /// The last line is two numbers.
    pub has_entry_line: bool,
}

impl<'t> Census<'t> {
    pub fn of(text: &'t str) -> Self {
        let mut rows = table::lines(text).filter(|line| !is_prose(line));
        let mut top = rows.clone();
        let has_size_line = top.next().is_some_and(|first| frame::is_size_line(first, top.next()));
        if has_size_line {
            rows.next();
        }
        let entry_line = rows.clone().next_back().filter(|line| table::two_numbers(line).is_some());
        if entry_line.is_some() {
            rows.next_back();
        }
        let mut inner = Counts([0; 256]);
        rows.for_each(|row| inner.add(row));
        let mut all = inner.clone();
        all.add(entry_line.unwrap_or_default());
        Self { text, all, inner, has_size_line, has_entry_line: entry_line.is_some() }
    }
}
