//! How a log names what its steps are done to: a cell, or a puzzle's choice. Each is kept as a `Spot`.

use super::spot::Spot;
use crate::puzzle::{Choice, Instance};

pub(in crate::check) enum Names {
    Cells,
    /// `4,5=7`, kept as its cell's number and its digit.
    Digits,
    /// `take a`, kept as its place in this list.
    Words(Vec<String>),
}

impl Names {
    pub fn of(instance: &Instance) -> Self {
        match instance {
            Instance::Queens(_) | Instance::WordSearch(_) => Self::Cells,
            Instance::Sudoku(_) => Self::Digits,
            _ => {
                let mut names: Vec<String> =
                    instance.all_choices().map(|choice| instance.choice(choice)).collect();
                names.sort_unstable();
                names.dedup();
                Self::Words(names)
            }
        }
    }

    /// What a text names near its beginning, and where that name ends.
    pub fn first_in(&self, text: &str) -> Option<(Spot, usize)> {
        match self {
            Self::Cells => {
                let cell = pattern!(
                    r#"(?i)^[^0-9\n]{0,24}?-?[0-9]{1,9}[ \t,;|"]*(?:[ \t,;|]|c|col|column|y)[ "=:]*-?[0-9]{1,9}\b"#
                );
                let found = cell.find(text)?;
                Some((Spot::written_in(found.as_str())?, found.end()))
            }
            Self::Digits => {
                let at_cell = pattern!(r"^\D{0,24}([0-8])\D{1,3}([0-8])\D{1,6}([1-9])\b");
                let digit_first =
                    pattern!(r"^\D{0,24}([1-9]) (?:at|in|from) \D?([0-8])\D{1,3}([0-8])\b");
                let (found, order) = digit_first
                    .captures(text)
                    .map(|found| (found, [2, 3, 1]))
                    .or_else(|| Some((at_cell.captures(text)?, [1, 2, 3])))?;
                let [row, col, digit] =
                    order.map(|group| i32::from(found[group].as_bytes()[0] - b'0'));
                Some((Spot(row * 9 + col, digit), found.get(0)?.end()))
            }
            Self::Words(names) => {
                let rest = text
                    .rsplit("\"choice\":")
                    .next()?
                    .trim_start_matches([' ', '\t', ':', ',', '|', '"', '\'', '(']);
                let is_named = |name: &String| {
                    rest.strip_prefix(name)
                        .is_some_and(|after| !after.starts_with(char::is_alphanumeric))
                };
                let (index, name) = names
                    .iter()
                    .enumerate()
                    .filter(|(_, name)| is_named(name))
                    .max_by_key(|(_, name)| name.len())?;
                Some((Spot(index as i32, 0), text.len() - rest.len() + name.len()))
            }
        }
    }

    /// As events print it.
    pub fn show(&self, spot: Spot) -> String {
        match self {
            Self::Cells => spot.to_string(),
            Self::Digits => format!("{},{}={}", spot.0 / 9, spot.0 % 9, spot.1),
            Self::Words(names) => names.get(spot.0 as usize).cloned().unwrap_or_default(),
        }
    }

    pub fn spot(&self, instance: &Instance, choice: Choice) -> Spot {
        let name = instance.choice(choice);
        match self {
            Self::Words(names) => Spot(names.binary_search(&name).unwrap_or_default() as i32, 0),
            _ => self.first_in(&name).map_or(Spot(-1, -1), |(spot, _)| spot),
        }
    }

    /// Everything that a text names, in order.
    pub fn all_in(&self, mut text: &str) -> Vec<Spot> {
        let mut spots = Vec::new();
        while let Some((spot, end)) = self.first_in(text) {
            spots.push(spot);
            text = text[end..].trim_start_matches([')', '>', ']']);
        }
        spots
    }
}
