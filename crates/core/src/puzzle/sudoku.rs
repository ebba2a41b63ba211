//! Fill a 9 × 9 grid so that no row, column or 3 × 3 box has a digit twice.

use super::backtracker::Choice;
use super::bits::Bits;
use super::described::{Constant, Described, Form};
use super::rules::{Puzzle, Strategy};

/// The digits 1 to 9, as a set of bits.
const ALL_DIGITS: u16 = 0b11_1111_1110;

/// A Sudoku. A slot is an empty cell, in reading order, and a candidate is a digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    /// The starting digits in reading order, with 0 for an empty cell.
    pub givens: [u8; 81],
    /// The row, column and box of each slot.
    empties: Vec<Units>,
    /// The digits in each row, each column and each box, as sets of bits.
    in_row: [u16; 9],
    in_column: [u16; 9],
    in_box: [u16; 9],
}

/// A group of cells in which no digit may appear twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Unit {
    Row,
    Column,
    Box,
}

/// The row, the column and the box of a cell.
type Units = [usize; 3];

fn units(cell: usize) -> Units {
    let row = cell / 9;
    let column = cell % 9;
    [row, column, row / 3 * 3 + column / 3]
}

impl Sudoku {
    /// Makes a Sudoku from its cells in reading order, with 0 for an empty cell. Returns `None` if
    /// two digits clash or a number is above 9.
    pub fn new(givens: [u8; 81]) -> Option<Self> {
        if givens.iter().any(|&digit| digit > 9) || Self::first_clash(&givens).is_some() {
            return None;
        }
        let mut sudoku =
            Self { givens, empties: Vec::new(), in_row: [0; 9], in_column: [0; 9], in_box: [0; 9] };
        for (cell, digit) in givens.into_iter().enumerate() {
            match digit {
                0 => sudoku.empties.push(units(cell)),
                _ => sudoku.flip(units(cell), digit.into()),
            }
        }
        Some(sudoku)
    }

    pub fn shared_unit(one: usize, other: usize) -> Option<Unit> {
        let shared = (0..3).find(|&unit| units(one)[unit] == units(other)[unit])?;
        Some([Unit::Row, Unit::Column, Unit::Box][shared])
    }

    /// Finds the first cell whose digit clashes with an earlier one, and describes the clash.
    pub fn first_clash(givens: &[u8; 81]) -> Option<(usize, String)> {
        let named = |cell: usize| format!("the {} at {},{}", givens[cell], cell / 9, cell % 9);
        for cell in (0..81).filter(|&cell| givens[cell] > 0) {
            for earlier in (0..cell).filter(|&earlier| givens[earlier] == givens[cell]) {
                if let Some(unit) = Self::shared_unit(cell, earlier) {
                    let this = named(cell);
                    let that = named(earlier);
                    return Some((cell, format!("{this} clashes with {that}, in the same {unit}")));
                }
            }
        }
        None
    }

    /// A slot's place in the grid, in reading order.
    pub fn cell(&self, slot: usize) -> usize {
        let [row, column, _] = self.empties[slot];
        row * 9 + column
    }

    /// Adds a digit to a cell's row, column and box, or removes it from them.
    #[inline]
    fn flip(&mut self, [row, column, its_box]: Units, digit: usize) {
        self.in_row[row] ^= 1 << digit;
        self.in_column[column] ^= 1 << digit;
        self.in_box[its_box] ^= 1 << digit;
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
        let [row, column, its_box] = self.empties[slot];
        let used = self.in_row[row] | self.in_column[column] | self.in_box[its_box];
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

impl Described for Sudoku {
    fn parse(text: &str) -> Result<Self, String> {
        let digits: Vec<u8> = text.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
        let givens =
            digits.try_into().map_err(|_| format!("it has {} cells, not 81", text.len()))?;
        let sudoku = Self::new(givens);
        sudoku.ok_or_else(|| Self::first_clash(&givens).map(|(_, cause)| cause).unwrap_or_default())
    }

    fn details(&self) -> String {
        self.givens
            .iter()
            .map(|&digit| if digit == 0 { '.' } else { char::from(b'0' + digit) })
            .collect()
    }

    fn choice(&self, choice: Choice) -> String {
        let [row, column, _] = self.empties[choice.slot];
        format!("{row},{column}={}", choice.candidate)
    }

    fn candidate_limit(&self) -> usize {
        10
    }

    fn strategies(&self) -> &'static [Strategy] {
        Strategy::ALL
    }

    fn form(&self) -> Form {
        Form::Digits(self.givens)
    }

    fn broken_rule(&self) -> &'static str {
        "is in its row, column or box already"
    }

    fn constants(&self) -> Vec<(&'static str, Constant)> {
        vec![("GIVENS", Constant::Text(self.givens.iter().map(u8::to_string).collect()))]
    }
}
