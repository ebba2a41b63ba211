//! A Sudoku's givens, its guesses, and the candidates left in each empty cell.

use super::shown::{Refusal, Shown, labelled};
use crate::board::{Extent, Face, State};
use crate::maze::{Coord, Size};
use crate::puzzle::sudoku::Unit;
use crate::puzzle::{Choice, Sudoku};

fn coord(cell: usize) -> Coord {
    Coord::new(cell / 9, cell % 9)
}

/// Lists each digit in the same row, column or box as `cell`, with its cell and the shared unit.
fn seen_from(sudoku: &Sudoku, made: &[Choice], cell: usize) -> Vec<(usize, usize, Unit)> {
    let givens = sudoku.givens.iter().enumerate().map(|(other, &digit)| (other, digit.into()));
    let guesses = made.iter().map(|choice| (sudoku.cell(choice.slot), choice.candidate));
    let written = givens.chain(guesses).filter(|&(_, digit)| digit > 0);
    written
        .filter_map(|(other, digit)| Some((digit, other, Sudoku::shared_unit(cell, other)?)))
        .collect()
}

impl Shown for Sudoku {
    fn extent(&self) -> Extent {
        Extent { block: 3, ..Size { rows: 9, cols: 9 }.into() }
    }

    fn task(&self) -> String {
        "Fill each empty cell, so that no row, column or box has a digit twice.".to_owned()
    }

    fn slot_name(&self, slot: usize) -> String {
        format!("cell {}", coord(self.cell(slot)))
    }

    fn candidate_name(&self, choice: Choice) -> String {
        choice.candidate.to_string()
    }

    fn square(&self, choice: Choice) -> Coord {
        coord(self.cell(choice.slot))
    }

    fn piece(&self, choice: Choice) -> Option<String> {
        Some(self.candidate_name(choice))
    }

    fn badge(&self, choice: Choice) -> Option<usize> {
        Some(choice.candidate)
    }

    fn refusal(&self, made: &[Choice], choice: Choice) -> Refusal {
        let seen = seen_from(self, made, self.cell(choice.slot));
        let same = seen.into_iter().filter(|&(digit, ..)| digit == choice.candidate);
        let (_, cell, unit) = same.min_by_key(|&(.., unit)| unit).unwrap_or((0, 0, Unit::Row));
        Refusal { why: format!("in its {unit}"), square: Some(coord(cell)) }
    }

    fn face(&self, made: &[Choice], at: Coord) -> Face {
        let cell = at.row * 9 + at.col;
        match (self.givens[cell], made.iter().find(|choice| self.cell(choice.slot) == cell)) {
            (digit @ 1.., _) => labelled(State::Wall, digit),
            (_, Some(guess)) => labelled(State::OnRoute, guess.candidate),
            _ => {
                let seen = seen_from(self, made, cell);
                let left = (1..=9).filter(|&digit| seen.iter().all(|seen| seen.0 != digit));
                let note: String = left.map(|digit| digit.to_string()).collect();
                Face {
                    state: if note.is_empty() { State::DeadEnd } else { State::Open },
                    note,
                    ..Face::of(State::Open)
                }
            }
        }
    }

    fn legend(&self) -> &'static [(State, &'static str)] {
        &[(State::Wall, "given"), (State::OnRoute, "guessed")]
    }
}
