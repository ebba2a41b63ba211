//! Decides whether a line is a row of a maze, perhaps with a mistake, or words around the maze.

use std::collections::BTreeMap;

use super::named_ends::names_an_end;
use crate::text::slices;
use crate::text::tokens::{self, is_separator};

const SAMPLED_LINES: usize = 64;

/// The symbols that rows are made of.
pub struct Alphabet<'a> {
    /// The symbols of the format. Each upper-case letter means both cases.
    known: &'a str,
    /// The symbols that this file is mostly drawn in, if the format allows any symbol.
    learnt: Vec<char>,
    blanks_are_cells: bool,
}

/// The few symbols that a text is mostly drawn in. Only its first lines are counted.
pub fn commonest_symbols(text: &str) -> Vec<char> {
    const MOST: usize = 3;
    const SAMPLED_SYMBOLS: usize = 1024;
    let sample = || {
        tokens::lines(text)
            .take(SAMPLED_LINES)
            .map(|line| tokens::cells(line).take(SAMPLED_SYMBOLS))
    };
    let mut counts = BTreeMap::<char, usize>::new();
    sample().flatten().for_each(|(symbol, _)| *counts.entry(symbol).or_default() += 1);
    let mut symbols: Vec<char> = counts.keys().copied().collect();
    symbols.sort_by_key(|symbol| std::cmp::Reverse(counts[symbol]));
    symbols.truncate(MOST);
    let least = symbols.first().map_or(0, |first| counts[first] / 8).max(3);
    let lines_with =
        |symbol: char| sample().filter_map(|mut cells| cells.find(|cell| cell.0 == symbol)).count();
    symbols.retain(|&symbol| counts[&symbol] >= least && lines_with(symbol) > 1);
    symbols
}

impl<'a> Alphabet<'a> {
    pub fn separated(known: &'a str) -> Self {
        Self { known, learnt: Vec::new(), blanks_are_cells: false }
    }

    pub fn with_blanks(known: &'a str) -> Self {
        Self { blanks_are_cells: true, ..Self::separated(known) }
    }

    pub fn and(self, learnt: Vec<char>) -> Self {
        Self { learnt, ..self }
    }

    fn has(&self, symbol: char) -> bool {
        self.known.contains(symbol.to_ascii_uppercase()) || self.learnt.contains(&symbol)
    }

    /// The words of a line: runs of two or more letters that are not all maze symbols.
    pub fn words_in<'l>(&self, line: &'l str) -> impl Iterator<Item = &'l str> {
        // Most lines are rows without letters, and checking the bytes finds those quickly.
        let has_letters = line.bytes().max().is_some_and(|byte| byte >= b'A');
        let line = if has_letters { line } else { "" };
        // U+FFFD is a letter that was not saved as UTF-8.
        line.split(|symbol: char| !symbol.is_alphabetic() && symbol != char::REPLACEMENT_CHARACTER)
            .filter(|run| {
                run.chars().nth(1).is_some() && !run.chars().all(|letter| self.has(letter))
            })
    }

    /// Whether a line has a word.
    /// A row of this file's own letters with a mark or two does not count.
    pub fn is_prose(&self, line: &str) -> bool {
        let learnt = line.chars().filter(|symbol| self.learnt.contains(symbol));
        let is_drawn = || {
            let own = learnt.count();
            let all = tokens::cells(line).count();
            own >= 2 && own + 2 >= all && own * 2 >= all
        };
        self.words_in(line).next().is_some() && !is_drawn()
    }

    fn width(&self, line: &str) -> usize {
        if self.blanks_are_cells {
            line.trim().chars().count()
        } else {
            tokens::cells(line).count()
        }
    }

    /// Counts the cells of a line: the symbols of this alphabet that are outside any word.
    fn cells_in(&self, line: &str) -> usize {
        let own = |text: &str| tokens::cells(text).filter(|&(symbol, _)| self.has(symbol)).count();
        own(line) - self.words_in(line).map(own).sum::<usize>()
    }
}

/// What the rows of one maze look like.
pub struct RowShape<'a> {
    alphabet: Alphabet<'a>,
    /// A row of median width.
    typical: &'a str,
    width: usize,
}

impl<'a> RowShape<'a> {
    pub fn of(text: &'a str, alphabet: Alphabet<'a>) -> Option<Self> {
        let wordless = tokens::lines(text).filter(|line| !alphabet.is_prose(line));
        let mut sample: Vec<&str> = wordless.take(SAMPLED_LINES).collect();
        sample.sort_by_key(|line| alphabet.width(line));
        let typical = *sample.get(sample.len() / 2)?;
        Some(Self { width: alphabet.width(typical), typical, alphabet })
    }

    /// A line is skipped only if this is false, so a row with a mistake is refused, not dropped.
    pub fn could_be_row(&self, line: &str) -> bool {
        let bare = line.trim_matches(is_separator);
        let (cells, all) = (self.alphabet.cells_in(bare), tokens::cells(bare).count());
        let is_row = match self.alphabet.words_in(bare).next() {
            Some(word) if self.alphabet.is_prose(bare) => {
                let before = slices::before(bare, word);
                let is_nearly_all_cells = cells * 4 > all * 3 && !before.is_empty();
                let begins_with_a_row = self.alphabet.cells_in(before) >= self.width.max(3);
                let is_as_wide = self.alphabet.width(bare) == self.width;
                is_nearly_all_cells
                    || begins_with_a_row
                    || (is_as_wide && (cells * 2 > all || self.is_mistyped_row(bare, word)))
            }
            Some(_) => true,
            None => {
                cells * 2 > all
                    || tokens::words(bare).all(|word| word.parse::<f64>().is_ok())
                    || self.alphabet.width(bare).abs_diff(self.width) <= 1
                    || (self.alphabet.blanks_are_cells
                        && line.chars().count() == self.typical.chars().count())
            }
        };
        (is_row || self.has_one_damaged_field(line)) && !self.only_names_ends(bare)
    }

    /// `endRow = 1, endCol = 3` is not a row, though it has as many digits as a narrow row.
    fn only_names_ends(&self, line: &str) -> bool {
        // One symbol before the word is allowed, since it may begin a comment.
        let opens_it = |word| self.alphabet.cells_in(slices::before(line, word)) <= 1;
        self.alphabet.words_in(line).next().is_some_and(opens_it) && names_an_end(line)
    }

    /// `#oop#` and `ll0` are rows with typing mistakes, but `Lab1` is a title.
    fn is_mistyped_row(&self, line: &str, word: &str) -> bool {
        let is_sign = |symbol: char| self.alphabet.has(symbol) && !symbol.is_alphabetic();
        let is_walled = line
            .chars()
            .next()
            .is_some_and(|first| is_sign(first) && !first.is_numeric() && line.ends_with(first));
        let is_capitalised =
            word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase);
        let has_cell = line.starts_with(['X', 'O']) || line.contains(is_sign);
        is_walled || (has_cell && !is_capitalised && !line.contains(' '))
    }

    /// Whether the line is a row of separate cells, one of which is a word such as `NaN`.
    fn has_one_damaged_field(&self, line: &str) -> bool {
        let is_cell = |word: &&str| {
            word.chars().count() == 1
                && (self.alphabet.cells_in(word) == 1 || self.typical.contains(word))
        };
        let cells = tokens::words(line).filter(is_cell).count();
        // If blanks are cells, a Markdown heading such as `# Maze 1` would look like such a row.
        let is_heading = self.alphabet.blanks_are_cells && line.starts_with("# ");
        cells >= 2
            && cells + 1 >= tokens::words(self.typical).count()
            && cells * 2 >= tokens::words(line).count()
            && tokens::words(self.typical).all(|word| is_cell(&word))
            && !is_heading
    }
}
