//! Decides which values are grids, and which are cells of a grid.

use mazestep_core::maze::Size;

use super::memory::Memory;
use super::values::{Kind, Value};

/// A row and a column, which may be off the board.
pub type Spot = (i32, i32);

/// The farthest that one move goes. A knight moves two squares.
pub(super) const NEARBY: u32 = 2;
const MOST_SQUARES: usize = 1 << 20;

impl Memory<'_> {
    /// The size of a value whose rows are lists or texts. Lists of very unequal lengths are the
    /// neighbours in a graph, and no table.
    pub fn table_size(self, value: Value) -> Option<Size> {
        let (_, rows) = self.open(value).filter(|(kind, _)| kind.is_sequence())?;
        let width = |&row: &Value| match self.open(row) {
            Some((kind, _)) if !kind.is_sequence() => None,
            _ => self.length(row),
        };
        let widths: Vec<usize> = rows.iter().map(width).collect::<Option<_>>()?;
        let cols = *widths.iter().max()?;
        let is_drawing = matches!(self.square(value, 0, 0), Some(Value::Char(_) | Value::Text(_)));
        let is_even = is_drawing || widths.iter().all(|&width| width == 0 || 2 * width > cols);
        (is_even && (1..=MOST_SQUARES).contains(&(rows.len() * cols)))
            .then_some(Size { rows: rows.len(), cols })
    }

    /// The size of a value that looks like a grid, however it is used.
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

pub(super) fn is_inside((row, col): Spot, size: Size) -> bool {
    (0..size.rows as i32).contains(&row) && (0..size.cols as i32).contains(&col)
}

pub(super) fn distance(one: Spot, other: Spot) -> u32 {
    one.0.abs_diff(other.0).max(one.1.abs_diff(other.1))
}
