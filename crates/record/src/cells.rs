//! Decides which values are grids, and which are cells of a grid.

use std::collections::HashSet;

use mazestep_core::maze::Size;

use super::memory::Memory;
use super::values::{Kind, Value};

/// A row and a column, which may be off the board.
pub type Spot = (i32, i32);

const MOST_SQUARES: usize = 1 << 20;

impl Memory<'_> {
    /// Returns the size if the value is a grid. Rows may be lists or strings, of unequal lengths.
    pub fn grid_size(self, value: Value) -> Option<Size> {
        let (_, rows) =
            self.open(value).filter(|(kind, rows)| kind.is_sequence() && rows.len() > 1)?;
        let width = |&row: &Value| match self.open(row) {
            Some((kind, items)) => (kind.is_sequence()
                && items
                    .first()
                    .is_none_or(|&item| self.length(item).is_none() || item.is_scalar()))
            .then_some(items.len()),
            None => self.length(row),
        };
        let widths: Vec<usize> = rows.iter().map(width).collect::<Option<_>>()?;
        let least = *widths.iter().min()?;
        let cols = *widths.iter().max()?;
        // A list of words, of pairs or of neighbours must not be mistaken for a grid.
        let has_texts = rows[0].is_scalar();
        let is_even = if has_texts {
            cols > 2 && least == cols && rows.len() > 2
        } else {
            least * 2 > cols && (cols > 2 || matches!(rows[0], Value::Object(_)) && rows.len() == 2)
        };
        (is_even && rows.len() * cols <= MOST_SQUARES).then_some(Size { rows: rows.len(), cols })
    }

    /// What a square of a grid shows. An object shows the field that is most likely its state.
    pub fn square(self, grid: Value, row: usize, col: usize) -> Option<Value> {
        let value = self.item(self.item(grid, row)?, col)?;
        let Some((Kind::Class(_), fields)) = self.open(value) else { return Some(value) };
        let scalars = || {
            fields
                .chunks(2)
                .map(|field| field[1])
                .filter(|value| value.is_scalar() && *value != Value::Null)
        };
        scalars().find(|value| !matches!(value, Value::Int(_))).or(scalars().next_back())
    }

    /// Reads a cell, which is a pair of whole numbers in a tuple, a list or an object.
    pub fn cell(self, value: Value) -> Option<Spot> {
        match self.open(value)? {
            (Kind::Class(_), &[_, Value::Int(row), _, Value::Int(col)]) => Some((row, col)),
            (kind, &[Value::Int(row), Value::Int(col)]) if kind.is_sequence() => Some((row, col)),
            _ => None,
        }
    }

    /// Collects the whole numbers in an entry or an argument. Two may be its row and column.
    pub(super) fn numbers(self, value: Value, depth: usize, found: &mut Vec<i32>) {
        match (value, self.open(value)) {
            (Value::Int(number), _) => found.push(number),
            _ if depth == 3 || self.grid_size(value).is_some() => {}
            // The position of a path is its last cell.
            (_, Some((Kind::List | Kind::Deque, &[.., last]))) if !last.is_scalar() => {
                self.numbers(last, depth + 1, found)
            }
            (_, Some((kind, items))) if items.len() <= 16 => {
                let is_link = |item: Value| {
                    matches!(kind, Kind::Class(_))
                        && self.open(item).is_some_and(|(other, _)| other == kind)
                };
                let values = items.chunks(kind.width()).map(|entry| entry[entry.len() - 1]);
                values
                    .filter(|&item| !is_link(item))
                    .for_each(|item| self.numbers(item, depth + 1, found));
            }
            _ => {}
        }
    }
}

/// Which two of a node's numbers are its row and its column.
#[derive(Clone, Copy)]
pub(super) struct Pairing {
    pub first: usize,
    pub is_swapped: bool,
}

impl Pairing {
    pub fn spot(self, numbers: &[i32]) -> Option<Spot> {
        let &[one, other] = numbers.get(self.first..self.first + 2)? else { return None };
        Some(if self.is_swapped { (other, one) } else { (one, other) })
    }
}

pub(super) fn distance(one: Spot, other: Spot) -> u32 {
    one.0.abs_diff(other.0).max(one.1.abs_diff(other.1))
}

/// A node's numbers, and the nodes that it may have come from.
pub(super) struct Sample {
    pub numbers: Vec<i32>,
    pub sources: [Option<u32>; 2],
}

/// Returns the pairing that makes the search move from cell to cell, if there is one.
/// If several do, the best has the most `marked` squares.
/// Ties go to the one with the most moves between nearby cells.
pub(super) fn pairing(
    samples: &[Sample],
    marked: &HashSet<Spot>,
    symbol: impl Fn(Spot) -> Option<Value>,
) -> Option<Pairing> {
    let score = |pairing: Pairing| {
        let spots: Vec<Spot> =
            samples.iter().map(|sample| pairing.spot(&sample.numbers)).collect::<Option<_>>()?;
        let moves = samples.iter().zip(&spots).filter(|(sample, _)| sample.sources != [None; 2]);
        // A knight moves two squares. If no cells are marked, only one-square moves count.
        let is_move = |one: Spot, other: Spot| {
            if marked.is_empty() {
                distance(one, other) == 1 && (one.0 == other.0 || one.1 == other.1)
            } else {
                (1..=2).contains(&distance(one, other))
            }
        };
        let is_near = |&(sample, &spot): &(&Sample, &Spot)| {
            sample.sources.iter().flatten().any(|&source| is_move(spot, spots[source as usize]))
        };
        let near = moves.clone().filter(is_near).count();
        let distinct = spots.iter().copied().collect::<HashSet<Spot>>();
        let on_board: Vec<Value> = distinct.iter().filter_map(|&spot| symbol(spot)).collect();
        let symbols = on_board.iter().collect::<HashSet<_>>().len();
        let is_believable = near * 10 >= moves.count() * 7 && on_board.len() * 3 >= distinct.len();
        is_believable.then(|| {
            (
                distinct.intersection(marked).count(),
                near,
                on_board.len(),
                std::cmp::Reverse(symbols),
                !pairing.is_swapped,
                std::cmp::Reverse(pairing.first),
            )
        })
    };
    let all =
        (0..6).flat_map(|first| [false, true].map(|is_swapped| Pairing { first, is_swapped }));
    all.filter_map(|pairing| Some((score(pairing)?, pairing)))
        .max_by_key(|&(score, _)| score)
        .map(|(_, pairing)| pairing)
}
