//! Fill a 9 × 9 grid so that no row, column or 3 × 3 box has a digit twice.

use super::bits::Bits;
use super::rules::Puzzle;

/// The digits 1 to 9, as a set of bits.
const ALL_DIGITS: u16 = 0b11_1111_1110;

/// A Sudoku. A slot is an empty cell, in reading order, and a candidate is a digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    /// In reading order, with 0 for an empty cell.
    pub(crate) givens: [u8; 81],
    /// By slot: its row, its column and its box.
    empties: Vec<[u8; 3]>,
    /// The digits in each row, each column and each box.
    used: [[u16; 16]; 3],
}

/// The row, the column and the box of a cell.
fn units(cell: usize) -> [u8; 3] {
    let (row, column) = (cell as u8 / 9, cell as u8 % 9);
    [row, column, row / 3 * 3 + column / 3]
}

impl Sudoku {
    /// From its cells in reading order, with 0 for an empty one. `None` if givens clash or pass 9.
    pub fn new(givens: [u8; 81]) -> Option<Self> {
        if givens.iter().any(|&digit| digit > 9) || Self::first_clash(&givens).is_some() {
            return None;
        }
        let mut sudoku = Self { givens, empties: Vec::new(), used: [[0; 16]; 3] };
        for (cell, digit) in givens.into_iter().enumerate() {
            match digit {
                0 => sudoku.empties.push(units(cell)),
                _ => sudoku.flip(units(cell), digit.into()),
            }
        }
        Some(sudoku)
    }

    /// What two cells share: "row", "column" or "box".
    pub(crate) fn shared_unit(one: usize, other: usize) -> Option<&'static str> {
        let unit = (0..3).find(|&unit| units(one)[unit] == units(other)[unit])?;
        Some(["row", "column", "box"][unit])
    }

    /// The first cell whose digit is there already, and what is wrong with it.
    pub(crate) fn first_clash(givens: &[u8; 81]) -> Option<(usize, String)> {
        let mut pairs = (0..81).flat_map(|cell| (0..cell).map(move |earlier| (cell, earlier)));
        pairs.find_map(|(cell, earlier)| {
            let digit = Some(givens[cell]).filter(|&digit| digit > 0 && digit == givens[earlier])?;
            let (unit, [row, column, _], [other_row, other_column, _]) =
                (Self::shared_unit(cell, earlier)?, units(cell), units(earlier));
            Some((cell, format!("the {digit} at {row},{column} clashes with the {digit} at {other_row},{other_column}, in the same {unit}")))
        })
    }

    /// A slot's place in the grid, in reading order.
    pub(crate) fn cell(&self, slot: usize) -> usize {
        let [row, column, _] = self.empties[slot];
        usize::from(row * 9 + column)
    }

    /// Writes a digit in, or rubs it out.
    #[inline]
    fn flip(&mut self, units: [u8; 3], digit: usize) {
        for (used, unit) in self.used.iter_mut().zip(units) {
            used[usize::from(unit % 16)] ^= 1 << digit;
        }
    }
}

impl Puzzle for Sudoku {
    fn slots(&self) -> usize {
        self.empties.len()
    }

    fn candidates(&self, _slot: usize) -> impl Iterator<Item = usize> {
        1..=9
    }

    #[inline]
    fn allowed(&self, slot: usize) -> impl Iterator<Item = usize> {
        // Taking the remainder changes nothing, and spares a check of the index.
        let [row, column, square] = self.empties[slot].map(|unit| usize::from(unit % 16));
        let used = self.used[0][row] | self.used[1][column] | self.used[2][square];
        Bits((ALL_DIGITS & !used).into())
    }

    #[inline]
    fn choose(&mut self, slot: usize, digit: usize) {
        self.flip(self.empties[slot], digit);
    }

    #[inline]
    fn unchoose(&mut self, slot: usize, digit: usize) {
        self.flip(self.empties[slot], digit);
    }
}
