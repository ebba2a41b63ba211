//! The table of all the puzzles, and the parser for names such as `queens:8`.

use std::sync::Arc;

use super::described::Described;
use super::instance::{Instance, Kind};
use super::sudoku::Sudoku;
use crate::printable::printable;

macro_rules! puzzles {
    ($($puzzle:ty, $name:literal,
        sample $sample:literal: $teaches:literal, written as $example:literal;)*) => {
        /// Every kind of puzzle, in the order that the stepper lists them.
        pub const KINDS: &[Kind] = &[$(Kind {
            name: $name,
            sample: $sample,
            teaches: $teaches,
            example: $example,
            parse: |details| Ok(Arc::new(<$puzzle>::parse(details)?)),
        },)*];
    };
}

puzzles! {
    super::queens::Queens, "queens",
        sample "4": "Choose, explore and unchoose, without a maze. Press t for the tree.",
        written as "queens:8";
    super::subsets::Subsets, "subsets",
        sample "abc": "Take it or skip it. Nothing is refused, so the tree is whole.",
        written as "subsets:abc, or subsets:red,green,blue";
    super::permutations::Permutations, "permutations",
        sample "abc": "Unchoosing is what frees an item for the next order.",
        written as "permutations:abc, or permutations:red,green,blue";
    super::dice::Dice, "dice",
        sample "3=7": "A number is refused when the dice left cannot make the total. Press v to race brute.",
        written as "dice:3, or dice:3=7 for the rolls that add up to 7";
    super::subset_sum::SubsetSum, "subset-sum",
        sample "3,5,6,7=15": "A sum that passes the target is refused. Press v to look ahead too.",
        written as "subset-sum:3,5,6=11";
    super::word_search::WordSearch, "word-search",
        sample "SEED:SEE/EAS/DEE": "A maze again, whose walls depend on the next letter.",
        written as "word-search:SEE:ASE/BCE, with / between the rows";
    super::knight::Knight, "knight",
        sample "3x4": "A maze again, with a knight's moves, in which every square must be visited.",
        written as "knight:5, or knight:3x4";
    Sudoku, "sudoku",
        sample "easy": "Guess a digit, and take it back if it fails. Press a for fewest-first, which needs few guesses.",
        written as "sudoku:FILE, or sudoku: and 81 digits with . or 0 for an empty cell";
}

/// Sudoku is the only kind that can also be read from a file.
const SUDOKU: &str = "sudoku";

pub enum Named<'t> {
    Puzzle(Instance),
    SudokuFile(&'t str),
}

#[derive(Debug)]
pub struct Malformed {
    pub cause: String,
    pub example: &'static str,
}

/// Splits text such as `queens:8` into the kind of puzzle and its details.
pub fn kind_of(text: &str) -> Option<(&'static Kind, &str)> {
    let (name, details) = text.split_once(':')?;
    Some((KINDS.iter().find(|kind| kind.name.eq_ignore_ascii_case(name))?, details))
}

/// Returns `None` if the text does not start with a kind of puzzle and a colon.
pub fn parse(text: &str) -> Option<Result<Named<'_>, Malformed>> {
    let (kind, details) = kind_of(text)?;
    if kind.name == SUDOKU && !details.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
        return Some(Ok(Named::SudokuFile(details)));
    }
    let parsed = match printable(details) == details {
        true => (kind.parse)(details).map(|puzzle| Named::Puzzle(Instance::new(kind, puzzle))),
        false => Err("it holds a control character".to_owned()),
    };
    Some(parsed.map_err(|cause| Malformed { cause, example: kind.example }))
}

/// Makes an instance from a Sudoku that was read from a file.
pub fn of_sudoku(sudoku: Sudoku) -> Option<Instance> {
    Some(Instance::new(KINDS.iter().find(|kind| kind.name == SUDOKU)?, Arc::new(sudoku)))
}

/// One sample of each kind of puzzle, as it is typed.
pub fn samples() -> impl Iterator<Item = String> {
    KINDS.iter().map(|kind| format!("{}:{}", kind.name, kind.sample))
}
