//! A puzzle's solutions, as `solve` prints them or as a program would.

use super::cells::bracketed;
use super::spot::Spot;
use crate::puzzle::Instance;

/// What one solution names.
pub(in crate::check) struct Solution {
    /// Counted from 1.
    pub line: usize,
    /// Cells, items or digits, as `Instance::choice` writes them, less any `take`.
    pub parts: Vec<String>,
}

/// More than any class is asked to print.
const MOST: usize = 1 << 20;

pub(in crate::check) fn solutions(text: &str, instance: &Instance) -> Vec<Solution> {
    let lines = || {
        (1..)
            .zip(text.lines())
            .map(|(number, line)| (number, line.rsplit(": ").next().unwrap_or(line).trim()))
    };
    let each_line = |read: &dyn Fn(&str) -> Option<Vec<String>>| -> Vec<Solution> {
        let lists = lines()
            .flat_map(|(line, text)| inner_lists(text).into_iter().map(move |text| (line, text)));
        lists
            .filter_map(|(line, text)| Some(Solution { line, parts: read(text)? }))
            .take(MOST)
            .collect()
    };
    let whole_lines = |read: &dyn Fn(&str) -> Option<Vec<String>>| -> Vec<Solution> {
        lines()
            .filter_map(|(line, text)| Some(Solution { line, parts: read(text)? }))
            .take(MOST)
            .collect()
    };
    let (slots, _) = instance.bounds();
    match instance {
        Instance::Queens(_) => {
            let or = |found: Vec<Solution>, other: &dyn Fn() -> Vec<Solution>| {
                if found.is_empty() { other() } else { found }
            };
            let listed = or(whole_lines(&|line| cells(line).filter(|_| slots != 2)), &|| {
                boards(text, slots)
            });
            or(listed, &|| each_line(&|line| columns(line, slots)))
        }
        Instance::WordSearch(_) => whole_lines(&|line| {
            cells(line).or_else(|| {
                (slots == 1).then(|| Some(vec![cell(bracketed().find(line)?.as_str())?])).flatten()
            })
        }),
        Instance::Sudoku(_) => grids(text),
        Instance::Permutations(puzzle) => each_line(&|line| {
            items(line, &puzzle.items).filter(|parts| parts.len() + 1 >= slots.max(2))
        }),
        Instance::Subsets(puzzle) => each_line(&|line| items(line, &puzzle.items)),
        Instance::SubsetSum(puzzle) => {
            let numbers: Vec<String> = puzzle.numbers.iter().map(u64::to_string).collect();
            each_line(&|line| {
                items(line.split(" = ").next()?, &numbers).filter(|parts| {
                    !parts.is_empty() && (parts.len() > 1 || line.starts_with(['{', '[']))
                })
            })
        }
    }
}

/// Those of `[[a], [a, b]]`, or else the line itself.
fn inner_lists(line: &str) -> Vec<&str> {
    match pattern!(r"^[\[{(]\s*[\[{(]").is_match(line) {
        true => pattern!(r"[\[{(][^\[\]{}()]*[\]})]")
            .find_iter(line)
            .map(|found| found.as_str())
            .collect(),
        false => vec![line],
    }
}

fn cell(text: &str) -> Option<String> {
    Spot::written_in(text).map(|Spot(row, col)| format!("{row},{col}"))
}

fn cells(line: &str) -> Option<Vec<String>> {
    let found = pattern!(r"[0-9]{1,4}, ?[0-9]{1,4}").find_iter(line).count();
    let pattern = if bracketed().find_iter(line).count() == found || !line.contains(", ") {
        pattern!(r"[0-9]{1,4}, ?[0-9]{1,4}")
    } else {
        return quoted_cells(line);
    };
    Some(pattern.find_iter(line).filter_map(|found| cell(found.as_str())).collect::<Vec<_>>())
        .filter(|cells| {
            cells.len() > 1 && line.contains(['<', '(', '[']) && bracketed().is_match(line)
        })
}

/// `[0,1, 1,3]`, as JSON's strings are spelt out.
fn quoted_cells(line: &str) -> Option<Vec<String>> {
    let parts = line.strip_prefix('[')?.strip_suffix(']')?.split(", ");
    parts.map(|part| pattern!(r"^[0-9]+,[0-9]+$").is_match(part).then(|| part.to_owned())).collect()
}

/// The queen's column in each row, from 0 or from 1.
fn columns(line: &str, size: usize) -> Option<Vec<String>> {
    let words = line
        .split(|symbol: char| symbol.is_whitespace() || ",[]{}()".contains(symbol))
        .filter(|word| !word.is_empty());
    let numbers: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let from = usize::from(numbers.contains(&size) && !numbers.contains(&0));
    (numbers.len() == size && size > 1).then(|| {
        numbers.iter().enumerate().map(|(row, col)| format!("{row},{}", col - from)).collect()
    })
}

/// Boards with a `Q`, or a 1 among 0s, for each queen.
fn boards(text: &str, size: usize) -> Vec<Solution> {
    let row = |line: &str| {
        let squares: Vec<char> =
            line.chars().filter(|symbol| !" \t,|[]'\"".contains(*symbol)).collect();
        let is_row = squares.len() == size
            && squares.iter().all(|symbol| "Qq♛♕1.-_0*xX#·".contains(*symbol));
        is_row.then(|| (0..size).filter(|&col| "Qq♛♕1".contains(squares[col])).collect::<Vec<_>>())
    };
    let (mut boards, mut rows) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.contains("+-")) {
        match row(line) {
            Some(queens) => rows.push(queens),
            None => rows.clear(),
        }
        if rows.len() == size && boards.len() < MOST {
            let named = |(row, queens): (usize, Vec<usize>)| {
                queens.into_iter().map(move |col| format!("{row},{col}"))
            };
            let parts: Vec<String> = rows.drain(..).enumerate().flat_map(named).collect();
            boards
                .extend((!parts.is_empty()).then_some(Solution { line: number + 1 - size, parts }));
        }
    }
    boards
}

/// A line of nothing but items: `{a, c}`, `['a', 'c']`, `ac`, or `{}` for none.
fn items(line: &str, known: &[String]) -> Option<Vec<String>> {
    let is_between = |symbol: char| symbol.is_whitespace() || ",[]{}()'\"".contains(symbol);
    let is_known = |word: &str| known.iter().any(|item| item == word);
    let mut words: Vec<&str> = line.split(is_between).filter(|word| !word.is_empty()).collect();
    if words.iter().any(|word| ["take", "skip"].contains(word) && !is_known(word)) {
        words = words
            .chunks(2)
            .filter(|pair| pair[0] == "take")
            .filter_map(|pair| pair.get(1).copied())
            .collect();
    }
    match words[..] {
        [] => (line.starts_with(['{', '[', '(']) && line.len() > 1).then(Vec::new),
        [packed] if !is_known(packed) => packed
            .chars()
            .map(|letter| {
                Some(letter.to_string()).filter(|item| {
                    is_known(item) && !letter.is_numeric()
                        || is_known(item) && known.iter().all(|item| item.len() == 1)
                })
            })
            .collect(),
        _ => words.into_iter().map(|word| is_known(word).then(|| word.to_owned())).collect(),
    }
}

/// Runs of 81 digits, in one line or in nine. One with an empty cell is the puzzle echoed.
fn grids(text: &str) -> Vec<Solution> {
    let (mut grids, mut digits, mut first) = (Vec::new(), String::new(), 0);
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.rsplit(": ").next().unwrap_or(line);
        let row: String = line
            .chars()
            .filter(|symbol| symbol.is_ascii_digit() || "._".contains(*symbol))
            .collect();
        match row.len() {
            _ if line.contains(char::is_alphabetic) => digits.clear(),
            0 => {}
            9 | 81 => {
                first = if digits.is_empty() { number } else { first };
                digits += &row;
            }
            _ => digits.clear(),
        }
        if digits.len() >= 81 {
            let is_full =
                digits.len() == 81 && !digits.contains(['0', '.', '_']) && grids.len() < MOST;
            grids.extend(is_full.then(|| Solution {
                line: first,
                parts: digits.chars().map(String::from).collect(),
            }));
            digits.clear();
        }
    }
    grids
}
