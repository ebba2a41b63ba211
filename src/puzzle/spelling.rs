//! How a puzzle, its choices and its solutions are written.

use std::fmt;

use super::backtracker::Choice;
use super::instance::Instance;
use super::subsets::{taken, verb};

impl Instance {
    /// As events print it.
    pub fn choice(&self, Choice { slot, candidate }: Choice) -> String {
        let verb = verb(candidate);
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
            Self::Subsets(puzzle) => set(taken(choices, &puzzle.items)),
            Self::SubsetSum(puzzle) => set(taken(choices, &puzzle.numbers)),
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

fn set(members: impl Iterator<Item = impl ToString>) -> String {
    format!("{{{}}}", members.map(|member| member.to_string()).collect::<Vec<_>>().join(", "))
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
