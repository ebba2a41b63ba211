//! A puzzle as it is typed, such as `queens:8`.

use strum::VariantArray;

use super::instance::{Instance, Kind};
use super::permutations::Permutations;
use super::queens::Queens;
use super::subset_sum::SubsetSum;
use super::subsets::Subsets;
use super::sudoku::Sudoku;
use super::word_search::WordSearch;
use crate::maze::Size;
use crate::printable::printable;

pub(super) const MOST_ITEMS: usize = 64;
const LONGEST_ITEM: usize = 24;
pub(super) const LARGEST_NUMBER: u64 = 1_000_000_000_000;
const LARGEST_GRID: usize = 32;

/// A right way to write one.
fn example(kind: Kind) -> &'static str {
    match kind {
        Kind::Queens => "queens:8",
        Kind::Subsets => "subsets:abc, or subsets:red,green,blue",
        Kind::Permutations => "permutations:abc, or permutations:red,green,blue",
        Kind::SubsetSum => "subset-sum:3,5,6=11",
        Kind::WordSearch => "word-search:SEE:ASE/BCE, with / between the rows",
        Kind::Sudoku => "sudoku:FILE, or sudoku: and 81 digits with . or 0 for an empty cell",
    }
}

pub(crate) enum Named<'t> {
    Puzzle(Instance),
    SudokuFile(&'t str),
}

#[derive(Debug)]
pub(crate) struct Malformed {
    pub cause: String,
    pub example: &'static str,
}

/// `None` where the text names no kind of puzzle.
pub(crate) fn parse(text: &str) -> Option<Result<Named<'_>, Malformed>> {
    let (kind, details) = text.split_once(':')?;
    let &kind = Kind::VARIANTS.iter().find(|known| known.to_string().eq_ignore_ascii_case(kind))?;
    let parsed = match kind {
        Kind::Sudoku if !details.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') => {
            return Some(Ok(Named::SudokuFile(details)));
        }
        _ if printable(details) != details => Err("it holds a control character".to_owned()),
        Kind::Queens => queens(details),
        Kind::Subsets => items(details).map(|items| Instance::Subsets(Subsets { items })),
        Kind::Permutations => {
            items(details).map(|items| Instance::Permutations(Permutations::new(items)))
        }
        Kind::SubsetSum => subset_sum(details),
        Kind::WordSearch => word_search(details),
        Kind::Sudoku => sudoku(details),
    };
    Some(parsed.map(Named::Puzzle).map_err(|cause| Malformed { cause, example: example(kind) }))
}

fn queens(size: &str) -> Result<Instance, String> {
    let queens = size.trim().parse().ok().and_then(Queens::new).map(Instance::Queens);
    queens.ok_or(format!("the number of queens must be in digits, from 1 to {}", Queens::LARGEST))
}

fn within_limit(count: usize, what: &str) -> Result<(), String> {
    match count {
        0 => Err(format!("there are no {what}")),
        1..=MOST_ITEMS => Ok(()),
        _ => Err(format!("{count} {what} are over the limit of {MOST_ITEMS}")),
    }
}

fn items(text: &str) -> Result<Vec<String>, String> {
    let items: Vec<String> = if text.contains(',') {
        text.strip_suffix(',')
            .unwrap_or(text)
            .split(',')
            .map(|word| word.trim().to_owned())
            .collect()
    } else if text.contains(char::is_whitespace) {
        return Err("put commas between the items, or nothing".to_owned());
    } else {
        text.chars().map(String::from).collect()
    };
    within_limit(items.len(), "items")?;
    match items.iter().position(|item| !(1..=LONGEST_ITEM).contains(&item.chars().count())) {
        Some(index) => {
            Err(format!("item {} must have from 1 to {LONGEST_ITEM} characters", index + 1))
        }
        None => Ok(items),
    }
}

fn subset_sum(text: &str) -> Result<Instance, String> {
    let (numbers, target) = text.split_once('=').ok_or("the target is missing, after an =")?;
    let number = |text: &str, least: u64| {
        let number =
            text.trim().parse().ok().filter(|number| (least..=LARGEST_NUMBER).contains(number));
        number.ok_or(match text.trim() {
            "" => "a number is missing".to_owned(),
            text => format!("`{text}` is not a whole number from {least} to 10^12"),
        })
    };
    let numbers = numbers.strip_suffix(',').unwrap_or(numbers);
    let numbers = numbers.split(',').map(|text| number(text, 1)).collect::<Result<Vec<_>, _>>()?;
    within_limit(numbers.len(), "numbers")?;
    Ok(Instance::SubsetSum(SubsetSum::new(numbers, number(target, 0)?)))
}

fn word_search(text: &str) -> Result<Instance, String> {
    let (word, grid) = text.split_once(':').ok_or("the grid is missing, after a second colon")?;
    let (word, rows): (Vec<char>, Vec<&str>) = (word.chars().collect(), grid.split('/').collect());
    within_limit(word.len(), "letters in the word")?;
    let size = Size { rows: rows.len(), cols: rows[0].chars().count() };
    if let Some(row) = rows.iter().position(|row| row.chars().count() != size.cols) {
        return Err(format!("row {row} is not as long as row 0, which has {}", size.cols));
    } else if size.cols == 0 || size.rows.max(size.cols) > LARGEST_GRID {
        return Err(format!("the grid must have from 1 to {LARGEST_GRID} rows and columns"));
    }
    Ok(Instance::WordSearch(WordSearch::new(word, size, rows.concat().chars().collect())))
}

fn sudoku(text: &str) -> Result<Instance, String> {
    let digits: Vec<u8> = text.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
    let givens = digits.try_into().map_err(|_| format!("it has {} cells, not 81", text.len()))?;
    let sudoku = Sudoku::new(givens).map(|sudoku| Instance::Sudoku(Box::new(sudoku)));
    sudoku.ok_or_else(|| Sudoku::first_clash(&givens).map(|(_, cause)| cause).unwrap_or_default())
}
