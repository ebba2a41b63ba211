//! Reads Sudokus, each a line of 81 cells or nine rows.
//! Titles, ruled lines and comments are skipped.

use std::cell::LazyCell;
use std::io::Read;

use mazestep_core::puzzle::Sudoku;

use crate::error::{Fault, ReadError, Whole, quoted};
use crate::text::{tokens, with_text};

const SEPARATORS: &str = " \t|!+-=,;:\"'`[](){}";
/// A line with fewer cells than this is a title, and not a row with a typing mistake.
const NEARLY_A_ROW: usize = 7;

/// Returns the puzzle that `part` names, or else all of them,
/// and the number of puzzles in the file.
pub fn read_sudokus(
    input: impl Read,
    part: Option<usize>,
) -> Result<(Vec<Sudoku>, usize), ReadError> {
    with_text(input, |text| {
        let wanted = |all: Vec<Result<Sudoku, Fault>>| {
            let count = all.len();
            let wanted =
                (1..).zip(all).filter(|(number, _)| part.is_none_or(|part| part == *number));
            Ok((wanted.map(|(_, puzzle)| puzzle).collect::<Result<_, _>>()?, count))
        };
        puzzles(text).and_then(wanted).map_err(|fault| ReadError::locate(fault, text))
    })?
}

fn is_cell(symbol: &str) -> bool {
    matches!(symbol.as_bytes(), [] | [b'0'..=b'9' | b'.' | b'_'])
}

/// The symbols of a line, without grid lines and separators.
fn symbols(line: &str) -> Vec<&str> {
    // A spreadsheet writes an empty cell as an empty field.
    let fields: Vec<&str> =
        line.split(tokens::FIELD_SEPARATORS).map(|field| field.trim_matches([' ', '"'])).collect();
    if fields.len() == 9 && fields.iter().all(|field| field.len() <= 1) {
        return fields;
    }
    // A whole puzzle may be followed by its solution, or its rating.
    let first = line
        .split([',', ';', '\t', ' '])
        .map(|field| field.trim_matches('"'))
        .find(|field| field.len() == 81);
    let is_rule = |symbol: char| SEPARATORS.contains(symbol) || ('─'..='╿').contains(&symbol);
    let line = first.filter(|field| !field.contains(is_rule)).unwrap_or(line);
    line.matches(|symbol: char| !is_rule(symbol)).collect()
}

/// Whether a line is a row of nine written cells, with at least one `0`, `.` or `_`.
fn marks_an_empty_cell(line: &str) -> bool {
    let row = symbols(line);
    row.len() == 9
        && row.iter().all(|symbol| is_cell(symbol) && !symbol.is_empty())
        && row.iter().any(|symbol| matches!(*symbol, "0" | "." | "_"))
}

fn puzzles(text: &str) -> Result<Vec<Result<Sudoku, Fault>>, Fault> {
    let whole = Whole::of(text);
    let mut puzzles = Vec::new();
    let mut cells = Vec::<&str>::new();
    let mut flaw = None;
    let lines = || text.lines().map(|line| line.split('#').next().unwrap_or(line));
    let marks_empty_cells = LazyCell::new(|| lines().any(marks_an_empty_cell));
    for line in lines() {
        let symbols = symbols(line);
        let count = symbols.iter().filter(|symbol| is_cell(symbol)).count();
        let is_title = cells.is_empty() && (count < NEARLY_A_ROW || count * 4 < symbols.len() * 3);
        // If the file has a symbol for empty cells,
        // a blank spreadsheet row is not part of the grid.
        let is_blank = symbols.is_empty()
            || (symbols.iter().all(|symbol| symbol.is_empty()) && *marks_empty_cells);
        if is_blank || is_title {
            continue;
        }
        let size = if cells.is_empty() && symbols.len() > 40 { 81 } else { 9 };
        match symbols.iter().find(|symbol| !is_cell(symbol)) {
            Some(_) if count < NEARLY_A_ROW => {
                puzzles.push(Err(flaw
                    .take()
                    .unwrap_or(unfinished(whole, &std::mem::take(&mut cells)))));
                continue;
            }
            Some(&stray) => {
                flaw = flaw.or(Some(
                    whole
                        .fault(stray, format!("{} is not a Sudoku cell", quoted(stray)))
                        .cure("write 1 to 9, and 0 or . for an empty cell"),
                ))
            }
            None if count != size => {
                flaw = flaw.or(Some(whole.fault(
                    line,
                    format!("this line has {count} cells, where a row has 9 and a puzzle 81"),
                )))
            }
            None => {}
        }
        // A row with a mistake still counts, so that the puzzles after it keep their numbers.
        cells.extend(symbols.into_iter().chain(std::iter::repeat("")).take(size));
        if cells.len() == 81 {
            let cells = std::mem::take(&mut cells);
            puzzles.push(flaw.take().map_or_else(|| puzzle(whole, &cells), Err));
        }
    }
    match (cells.is_empty(), puzzles.is_empty()) {
        (false, _) => Err(flaw.unwrap_or(unfinished(whole, &cells))),
        (_, true) => Err(Fault::new("there is no Sudoku here")
            .cure("write nine rows of nine cells, or 81 on one line")),
        _ => Ok(puzzles),
    }
}

fn unfinished(whole: Whole, cells: &[&str]) -> Fault {
    whole
        .fault(cells[0], format!("the grid that begins here has {} of its 9 rows", cells.len() / 9))
}

pub fn puzzle(whole: Whole, cells: &[&str]) -> Result<Sudoku, Fault> {
    let givens: [u8; 81] = std::array::from_fn(|cell| cells[cell].parse().unwrap_or(0));
    Sudoku::new(givens).ok_or_else(|| {
        let (cell, cause) = Sudoku::first_clash(&givens).unwrap_or_default();
        whole.fault(cells[cell], cause)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: &str =
        ".34.2.8...918.3......4..563.572..43.86....7..423.85..134.9.81272753...8.....7..4.";

    fn read(text: &str) -> Result<Vec<Sudoku>, String> {
        read_sudokus(text.as_bytes(), None).map(|(all, _)| all).map_err(|error| error.to_string())
    }

    fn grid(row: impl Fn(Vec<String>) -> String) -> String {
        let cells: Vec<String> = LINE.chars().map(String::from).collect();
        cells.chunks(9).map(|cells| row(cells.to_vec()) + "\n").collect()
    }

    #[test]
    fn a_fault_in_one_puzzle_does_not_hide_another() {
        let text = format!("{LINE}\n{}\n{LINE}", LINE.replacen('.', "3", 1));
        let opens = [1, 2, 3].map(|part| read_sudokus(text.as_bytes(), Some(part)).is_ok());
        assert_eq!(opens, [true, false, true]);
    }

    #[test]
    fn each_spelling_gives_the_same_puzzle() {
        let clean = read(LINE).unwrap();
        for text in [
            format!("Grid 01\r\n{}", grid(|row| row.concat().replace('.', "0"))),
            format!("# by 2026-01-01\n{}", grid(|row| format!("| {} |\n+---+", row.join(" ")))),
            grid(|row| row.join(",").replace('.', "")),
            format!(
                "board = [\n{}]",
                grid(|row| format!("[{}],", row.join(", ").replace('.', "0")))
            ),
            format!(
                "Week two,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n",
                grid(|row| row.join(",").replace('.', "0"))
            ),
            format!("quiz,answer\n{LINE},{}", "1".repeat(81)),
            format!("1\n```\n{LINE} 4.5 easy\n```"),
        ] {
            assert_eq!(read(&text), Ok(clean.clone()), "{text}");
        }
        assert_eq!(read(&",,,,,,,,\n".repeat(9)), read(&".".repeat(81)));
        assert_eq!(read(&format!("{LINE}\n\n{}", grid(|row| row.concat()))).unwrap().len(), 2);
    }

    #[test]
    fn a_fault_is_named_with_its_line_and_column() {
        let rows = grid(|row| row.join(" "));
        for (text, said) in [
            (
                rows.replacen("9 1", "9 3", 1),
                "2:5: the 3 at 1,2 clashes with the 3 at 0,1, in the same box",
            ),
            (rows.replacen("9 1", "9 l", 1), "2:5: `l` is not a Sudoku cell"),
            (rows.replacen("9 1", "9", 1), "2:1: this line has 8 cells"),
            (rows[..18 * 8].to_owned(), "1:1: the grid that begins here has 8 of its 9 rows"),
            ("hello".to_owned(), "there is no Sudoku here"),
        ] {
            assert!(read(&text).unwrap_err().starts_with(said), "{:?}", read(&text));
            let both = format!("{text}\nNext\n{LINE}");
            assert!(
                text == "hello"
                    || read_sudokus(both.as_bytes(), Some(2)).unwrap() == (read(LINE).unwrap(), 2)
            );
        }
    }
}
