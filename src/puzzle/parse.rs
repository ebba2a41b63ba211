//! A puzzle as it is typed, such as `queens:8`.

use super::instance::Instance;
use super::permutations::Permutations;
use super::queens::Queens;
use super::subset_sum::SubsetSum;
use super::subsets::Subsets;
use super::sudoku::Sudoku;
use super::word_search::WordSearch;
use crate::maze::Size;
use crate::printable::printable;

const MOST_ITEMS: usize = 64;
const LONGEST_ITEM: usize = 24;
const LARGEST_NUMBER: u64 = 1_000_000_000_000;
const LARGEST_GRID: usize = 32;

/// Each kind of puzzle, and a right way to write one.
pub(crate) const EXAMPLES: [(&str, &str); 6] = [
    ("queens", "queens:8"),
    ("subsets", "subsets:abc, or subsets:red,green,blue"),
    ("permutations", "permutations:abc, or permutations:red,green,blue"),
    ("subset-sum", "subset-sum:3,5,6=11"),
    ("word-search", "word-search:SEE:ASE/BCE, with / between the rows"),
    ("sudoku", "sudoku:FILE, or sudoku: and 81 digits with . or 0 for an empty cell"),
];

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
    let &(kind, example) = EXAMPLES.iter().find(|(known, _)| known.eq_ignore_ascii_case(kind))?;
    let parsed = match kind {
        "sudoku" if !details.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') => {
            return Some(Ok(Named::SudokuFile(details)));
        }
        _ if printable(details) != details => Err("it holds a control character".to_owned()),
        "queens" => queens(details),
        "subsets" => items(details).map(|items| Instance::Subsets(Subsets { items })),
        "permutations" => {
            items(details).map(|items| Instance::Permutations(Permutations::new(items)))
        }
        "subset-sum" => subset_sum(details),
        "word-search" => word_search(details),
        _ => sudoku(details),
    };
    Some(parsed.map(Named::Puzzle).map_err(|cause| Malformed { cause, example }))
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
        number.ok_or(format!("`{}` is not a whole number from {least} to 10^12", text.trim()))
    };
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

impl Instance {
    /// With one slot more or one fewer, where its kind has a size to change.
    pub fn resized(&self, is_larger: bool) -> Option<Self> {
        fn resized<T: Clone>(items: &[T], is_larger: bool, fresh: Option<T>) -> Option<Vec<T>> {
            let items = if is_larger {
                [items, &[fresh?]].concat()
            } else {
                items[..items.len() - 1].to_vec()
            };
            (1..=MOST_ITEMS).contains(&items.len()).then_some(items)
        }
        let lettered = |items: &[String]| {
            resized(
                items,
                is_larger,
                ('a'..='z').map(String::from).find(|letter| !items.contains(letter)),
            )
        };
        match self {
            Self::Queens(puzzle) => {
                Queens::new(if is_larger { puzzle.size + 1 } else { puzzle.size - 1 })
                    .map(Self::Queens)
            }
            Self::Subsets(puzzle) => {
                Some(Self::Subsets(Subsets { items: lettered(&puzzle.items)? }))
            }
            Self::Permutations(puzzle) => {
                Some(Self::Permutations(Permutations::new(lettered(&puzzle.items)?)))
            }
            Self::SubsetSum(SubsetSum { numbers, target, .. }) => {
                let fresh = numbers.iter().max().map(|largest| (largest + 1).min(LARGEST_NUMBER));
                Some(Self::SubsetSum(SubsetSum::new(resized(numbers, is_larger, fresh)?, *target)))
            }
            Self::WordSearch(_) | Self::Sudoku(_) => None,
        }
    }
}
