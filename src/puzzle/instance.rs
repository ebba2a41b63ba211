//! One of the built-in puzzles, with its size or its items, and how its choices are written.

use std::fmt;

use super::backtracker::{Backtracker, Choice};
use super::permutations::Permutations;
use super::queens::Queens;
use super::rules::Puzzle;
use super::running::Running;
use super::strategy::Strategy;
use super::subset_sum::SubsetSum;
use super::subsets::{Subsets, TAKE};
use super::sudoku::Sudoku;
use super::word_search::WordSearch;
use crate::search::Algorithm;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Instance {
    Queens(Queens),
    Subsets(Subsets),
    Permutations(Permutations),
    SubsetSum(SubsetSum),
    WordSearch(WordSearch),
    Sudoku(Box<Sudoku>),
}

/// How a puzzle is searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Method {
    pub strategy: Strategy,
    pub finds_all: bool,
}

impl Method {
    pub fn algorithm(self) -> Algorithm {
        if self.finds_all { Algorithm::BacktrackAll } else { Algorithm::Backtrack }
    }

    fn start<P: Puzzle + Clone + 'static>(self, puzzle: &P) -> Box<dyn Running> {
        let search = Backtracker::new(puzzle.clone(), self.strategy);
        Box::new(if self.finds_all { search.finding_all() } else { search })
    }
}

impl Instance {
    pub fn start(&self, method: Method) -> Box<dyn Running> {
        match self {
            Self::Queens(puzzle) => method.start(puzzle),
            Self::Subsets(puzzle) => method.start(puzzle),
            Self::Permutations(puzzle) => method.start(puzzle),
            Self::SubsetSum(puzzle) => method.start(puzzle),
            Self::WordSearch(puzzle) => method.start(puzzle),
            Self::Sudoku(puzzle) => method.start(&**puzzle),
        }
    }

    /// What comes before the colon.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Queens(_) => "queens",
            Self::Subsets(_) => "subsets",
            Self::Permutations(_) => "permutations",
            Self::SubsetSum(_) => "subset-sum",
            Self::WordSearch(_) => "word-search",
            Self::Sudoku(_) => "sudoku",
        }
    }

    /// The slots, and a number above that of any candidate.
    pub fn bounds(&self) -> (usize, usize) {
        match self {
            Self::Queens(puzzle) => (puzzle.slots(), puzzle.size),
            Self::Subsets(puzzle) => (puzzle.slots(), 2),
            Self::Permutations(puzzle) => (puzzle.slots(), puzzle.items.len()),
            Self::SubsetSum(puzzle) => (puzzle.slots(), 2),
            Self::WordSearch(puzzle) => (puzzle.slots(), puzzle.letters.len()),
            Self::Sudoku(puzzle) => (puzzle.slots(), 10),
        }
    }

    /// Those that make a difference to it.
    pub fn strategies(&self) -> &'static [Strategy] {
        match self {
            Self::Queens(_) | Self::Sudoku(_) => Strategy::ALL,
            Self::SubsetSum(_) => &[Strategy::Brute, Strategy::Plain, Strategy::LookAhead],
            _ => &[Strategy::Plain],
        }
    }

    pub fn usual_method(&self) -> Method {
        let finds_all = matches!(self, Self::Subsets(_) | Self::Permutations(_));
        Method { strategy: Strategy::Plain, finds_all }
    }

    /// As events print it.
    pub fn choice(&self, Choice { slot, candidate }: Choice) -> String {
        let verb = if candidate == TAKE { "take" } else { "skip" };
        match self {
            Self::Queens(_) => format!("{slot},{candidate}"),
            Self::Subsets(puzzle) => format!("{verb} {}", puzzle.items[slot]),
            Self::Permutations(puzzle) => puzzle.items[candidate].clone(),
            Self::SubsetSum(puzzle) => format!("{verb} {}", puzzle.numbers[slot]),
            Self::WordSearch(puzzle) => puzzle.coord(candidate).to_string(),
            Self::Sudoku(puzzle) => {
                format!("{},{}={candidate}", puzzle.cell(slot) / 9, puzzle.cell(slot) % 9)
            }
        }
    }

    /// Each choice, in slot order.
    pub fn choices(&self, choices: &[Choice]) -> Vec<String> {
        let mut choices = choices.to_vec();
        choices.sort_unstable();
        choices.into_iter().map(|choice| self.choice(choice)).collect()
    }

    /// As `solve` prints it.
    pub fn solution(&self, choices: &[Choice]) -> String {
        match self {
            Self::Queens(_) | Self::WordSearch(_) => {
                format!("<{}>", self.choices(choices).join(">, <"))
            }
            Self::Permutations(_) => self.choices(choices).join(", "),
            Self::Subsets(_) | Self::SubsetSum(_) => {
                let named = self.choices(choices);
                let taken: Vec<&str> =
                    named.iter().filter_map(|name| name.strip_prefix("take ")).collect();
                format!("{{{}}}", taken.join(", "))
            }
            Self::Sudoku(puzzle) => {
                let mut digits = puzzle.givens;
                choices
                    .iter()
                    .for_each(|choice| digits[puzzle.cell(choice.slot)] = choice.candidate as u8);
                digits.iter().map(|digit| char::from(b'0' + digit)).collect()
            }
        }
    }
}

/// As it is typed.
impl fmt::Display for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |items: &[String]| match items {
            _ if items.iter().all(|item| item.chars().count() == 1) => items.concat(),
            [word] => format!("{word},"),
            words => words.join(","),
        };
        let details = match self {
            Self::Queens(puzzle) => puzzle.size.to_string(),
            Self::Subsets(puzzle) => listed(&puzzle.items),
            Self::Permutations(puzzle) => listed(&puzzle.items),
            Self::SubsetSum(puzzle) => {
                let numbers: Vec<String> = puzzle.numbers.iter().map(u64::to_string).collect();
                format!("{}={}", numbers.join(","), puzzle.target)
            }
            Self::WordSearch(puzzle) => {
                let rows: Vec<String> =
                    puzzle.letters.chunks(puzzle.size.cols).map(String::from_iter).collect();
                format!("{}:{}", String::from_iter(&puzzle.word), rows.join("/"))
            }
            Self::Sudoku(_) => self.solution(&[]).replace('0', "."),
        };
        write!(f, "{}:{details}", self.kind())
    }
}
