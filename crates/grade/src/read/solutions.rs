//! A puzzle's solutions, as `solve` prints them or as a program would.

use mazestep_core::maze::{Coord, Size};
use mazestep_core::puzzle::{Form, Instance};

use super::cells::bracketed;
use super::lines::{after_prompt, lines_with};
use super::spot::Spot;

/// One solution that a program printed.
#[derive(Clone)]
pub struct PrintedSolution {
    /// The solution's line, counted from 1.
    pub line: usize,
    /// Cells, items or digits, as `Instance::choice` writes them but without the word `take`.
    pub parts: Vec<String>,
    /// It is a list of items after a word such as "input".
    pub may_be_input: bool,
}

impl PrintedSolution {
    fn at(line: usize, parts: Vec<String>) -> Self {
        Self { line, parts, may_be_input: false }
    }
}

/// This is more solutions than any class is asked to print.
const MOST: usize = 1 << 20;

pub fn solutions(text: &str, instance: &Instance) -> Vec<PrintedSolution> {
    let input = pattern!(
        r"(?i)\b(enter|input|given|original|items|elements|numbers|nums|array|string)\b[^:]*: "
    );
    let has_items = matches!(instance.form, Form::Sequence(_) | Form::Set(_) | Form::Sum(_));
    let echoes = lines_with(text, input).map(|(index, _)| index + 1).take_while(|_| has_items);
    let echoes: Vec<usize> = echoes.take(MOST).collect();
    let mut solutions = spelt(text, instance);
    // If subsets are printed without brackets, the empty subset is an empty line or `null`.
    let has_empty_set = solutions.iter().any(|solution| solution.parts.is_empty());
    let are_bare = || {
        solutions
            .last()
            .and_then(|last| text.lines().nth(last.line - 1))
            .is_some_and(|line| !line.contains(['[', '{', '(']))
    };
    if matches!(instance.form, Form::Set(_)) && !has_empty_set && are_bare() {
        solutions.extend(
            text.lines()
                .position(|line| ["", "null", "∅"].contains(&line.trim()))
                .map(|index| PrintedSolution::at(index + 1, Vec::new())),
        );
    }
    solutions
        .iter_mut()
        .for_each(|solution| solution.may_be_input = echoes.binary_search(&solution.line).is_ok());
    solutions
}

/// Whether a line holds words, and not only the puzzle's items or a row of its board.
pub fn is_heading(line: &str, instance: &Instance) -> bool {
    let known: &[String] = match &instance.form {
        Form::Sequence(items) | Form::Set(items) | Form::Sum(items) => items,
        _ => &[],
    };
    let is_word = |word: &str| {
        items(word, known).is_none()
            && !["null", "row", "col", "column", "take", "skip"].contains(&word)
            && word.contains(|letter| !"QqxX".contains(letter))
    };
    pattern!(r"[[:alpha:]]{3,}").find_iter(line).any(|word| is_word(word.as_str()))
        && (line.trim_end().ends_with(':') || prompt_of(line).is_empty())
}

/// The label or the prompt that a line begins with.
pub fn prompt_of(line: &str) -> &str {
    &line[..line.len() - after_prompt(line).len()]
}

/// Describes what was looked for, for the message that no solution was found.
pub fn sought(instance: &Instance) -> String {
    let slots = instance.slots();
    match instance.form {
        Form::Columns => format!("list of {slots} columns or cells, board of {slots} rows"),
        Form::Cells(_) => "list of cells".to_owned(),
        Form::Digits(_) => "full grid".to_owned(),
        Form::Sequence(_) | Form::Set(_) | Form::Sum(_) => "list of the puzzle's items".to_owned(),
    }
}

fn spelt(text: &str, instance: &Instance) -> Vec<PrintedSolution> {
    let lines =
        || (1..).zip(text.lines()).map(|(number, line)| (number, after_prompt(line).trim()));
    let each_list = |read: &dyn Fn(&str) -> Option<Vec<String>>| -> Vec<PrintedSolution> {
        let lists = lines().flat_map(|(line, text)| {
            inner_lists(text, instance).into_iter().map(move |text| (line, text))
        });
        lists
            .filter_map(|(line, text)| Some(PrintedSolution::at(line, read(text)?)))
            .take(MOST)
            .collect()
    };
    let whole_lines = |read: &dyn Fn(&str) -> Option<Vec<String>>| -> Vec<PrintedSolution> {
        lines()
            .filter_map(|(line, text)| Some(PrintedSolution::at(line, read(text)?)))
            .take(MOST)
            .collect()
    };
    let slots = instance.slots();
    let or = |found: Vec<PrintedSolution>, other: &dyn Fn() -> Vec<PrintedSolution>| {
        if found.is_empty() { other() } else { found }
    };
    match &instance.form {
        Form::Columns => {
            let listed =
                or(whole_lines(&|line| cells(line, slots.min(2))), &|| boards(text, slots));
            let listed = or(listed, &|| queens_by_line(text, slots));
            or(listed, &|| each_list(&|line| columns(line, slots)))
        }
        Form::Cells(size) => {
            or(whole_lines(&|line| cells(line, slots.min(2))), &|| numbered_boards(text, *size))
        }
        Form::Digits(givens) => or(grids(text), &|| whole_lines(&|line| filled(line, *givens))),
        Form::Sequence(known) => {
            each_list(&|line| items(line, known).filter(|parts| parts.len() + 1 >= slots.max(2)))
        }
        Form::Set(known) => each_list(&|line| items(line, known)),
        Form::Sum(numbers) => each_list(&|line| {
            items(line.split(" = ").next()?, numbers).filter(|parts| {
                !parts.is_empty() && (parts.len() > 1 || line.starts_with(['{', '[']))
            })
        }),
    }
}

/// The inner lists of `[[a], [a, b]]` or `[a] [a, b]`, the words of `[abc, acb]`, or else
/// the whole line.
fn inner_lists<'t>(line: &'t str, instance: &Instance) -> Vec<&'t str> {
    let lists: Vec<&str> =
        pattern!(r"[\[{(][^\[\]{}()]*[\]})]").find_iter(line).map(|found| found.as_str()).collect();
    let words = || pattern!(r#"''|""|\w+"#).find_iter(line).map(|found| found.as_str());
    let are_packed = |items: &[String]| {
        let is_packed = |word: &str| {
            word.chars().all(|letter| "'\"".contains(letter) || items.contains(&letter.to_string()))
        };
        words().all(is_packed)
            && words().nth(1).is_some()
            && words().any(|word| word.chars().nth(1).is_some())
    };
    match &instance.form {
        _ if lists.len() > 1 && line.starts_with(['[', '{', '('])
            || pattern!(r"^[\[{(]\s*[\[{(]").is_match(line) =>
        {
            lists
        }
        Form::Sequence(items) | Form::Set(items) if are_packed(items) => words().collect(),
        _ => vec![line],
    }
}

fn cell(text: &str) -> Option<String> {
    Spot::written_in(text).map(|Spot(row, col)| format!("{row},{col}"))
}

fn cells(line: &str, least: usize) -> Option<Vec<String>> {
    let cells: Vec<String> =
        bracketed().find_iter(line).filter_map(|found| cell(found.as_str())).collect();
    if cells.len() >= least { Some(cells) } else { quoted_cells(line) }
}

/// Reads `[0,1, 1,3]`, which is how `flattened` writes a JSON list of strings.
fn quoted_cells(line: &str) -> Option<Vec<String>> {
    let parts = line.strip_prefix('[')?.strip_suffix(']')?.split(", ");
    parts.map(|part| pattern!(r"^[0-9]+,[0-9]+$").is_match(part).then(|| part.to_owned())).collect()
}

/// Reads a list of the queen's column in each row, counted from 0 or from 1.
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

/// A line such as "row 1, column 3" for each queen, counted from 0 or from 1.
fn queens_by_line(text: &str, size: usize) -> Vec<PrintedSolution> {
    let named =
        pattern!(r"(?i)\b(?:row|queen)\W*([0-9]{1,3})\D{0,20}?col(?:umn)?\W*([0-9]{1,3})\b");
    let lines = lines_with(text, named)
        .flat_map(|(index, line)| named.captures_iter(line).map(move |found| (index + 1, found)));
    let queens: Vec<(usize, usize, usize)> = lines
        .filter_map(|(line, found)| Some((line, found[1].parse().ok()?, found[2].parse().ok()?)))
        .take(MOST)
        .collect();
    let from = usize::from(queens.iter().all(|&(_, row, col)| row > 0 && col > 0));
    let solution = |queens: &[(usize, usize, usize)]| {
        let parts = queens.iter().map(|(_, row, col)| format!("{},{}", row - from, col - from));
        PrintedSolution::at(queens[0].0, parts.collect())
    };
    queens.chunks(size.max(1)).map(solution).collect()
}

/// Finds a list whose entries are all the same list, and returns its line and its length.
pub fn same_lists(text: &str, instance: &Instance) -> Option<(usize, usize)> {
    let (index, line) = lines_with(text, pattern!(r"\[\s*\[")).last()?;
    let lists: Vec<&str> =
        pattern!(r"\[[^\[\]]*\]").find_iter(line).map(|list| list.as_str()).collect();
    // The rows of one empty board are the same too.
    let is_board = lists.len() == instance.slots() && lists[0] != "[]";
    (lists.len() > 1 && !is_board && lists.iter().all(|list| *list == lists[0]))
        .then_some((index + 1, lists.len()))
}

/// Boards with a `Q`, or a 1 among 0s, for each queen.
fn boards<'t>(text: &'t str, size: usize) -> Vec<PrintedSolution> {
    let row = |line: &str| {
        let squares: Vec<char> =
            line.chars().filter(|symbol| !" \t,|[]'\"".contains(*symbol)).collect();
        let is_row = squares.len() == size
            && squares.iter().all(|symbol| "Qq♛♕1.-_0*xX#·".contains(*symbol));
        is_row.then(|| (0..size).filter(|&col| "Qq♛♕1".contains(squares[col])).collect::<Vec<_>>())
    };
    let mut boards = Vec::new();
    let mut rows = Vec::new();
    // The rows of a board may be strings on one line: `[".Q..", "...Q"]`.
    let pieces = |(number, line): (usize, &'t str)| {
        let is_nested = line.contains("], [") || line.contains("],[");
        let between = if is_nested && !line.contains(['Q', 'q'])
            || pattern!(r#"[\[ ,]['"]?[Qq]['"]?[,\]]"#).is_match(line)
        {
            "],"
        } else {
            ","
        };
        line.split_inclusive(between).map(move |piece| (number, piece))
    };
    let lines = (1..).zip(text.lines().map(after_prompt)).filter(|(_, line)| !line.contains("+-"));
    for (number, line) in lines.flat_map(|line| {
        if row(line.1).is_some() || line.1.is_empty() { vec![line] } else { pieces(line).collect() }
    }) {
        match row(line) {
            Some(queens) => rows.push(queens),
            None => rows.clear(),
        }
        if rows.len() == size && boards.len() < MOST {
            let named = |(row, queens): (usize, Vec<usize>)| {
                queens.into_iter().map(move |col| format!("{row},{col}"))
            };
            let parts: Vec<String> = rows.drain(..).enumerate().flat_map(named).collect();
            boards.extend(
                (!parts.is_empty()).then_some(PrintedSolution::at(
                    (number + 1).saturating_sub(size).max(1),
                    parts,
                )),
            );
        }
    }
    boards
}

/// Boards on which the cells are numbered in the order of a tour, from 0 or from 1.
fn numbered_boards(text: &str, size: Size) -> Vec<PrintedSolution> {
    let row = |line: &str| {
        let words = after_prompt(line)
            .split(|symbol: char| symbol.is_whitespace() || ",|[]".contains(symbol));
        let numbers = words.filter(|word| !word.is_empty()).map(|word| word.parse::<usize>().ok());
        numbers.collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() == size.cols)
    };
    let mut boards = Vec::new();
    let mut numbers = Vec::new();
    for (number, line) in
        (1..).zip(text.lines()).filter(|(_, line)| line.contains(char::is_alphanumeric))
    {
        match row(line) {
            Some(row) => numbers.extend(row),
            None => numbers.clear(),
        }
        if numbers.len() == size.rows * size.cols && boards.len() < MOST {
            let mut walk: Vec<(usize, Coord)> = numbers.drain(..).zip(size.coords()).collect();
            walk.sort_unstable();
            if walk.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0) {
                let parts = walk.iter().map(|(_, at)| at.to_string()).collect();
                boards.push(PrintedSolution::at(number + 1 - size.rows, parts));
            }
        }
    }
    boards
}

/// Reads a line that has only items: `{a, c}`, `['a', 'c']`, `ac`, or `{}` for none.
fn items(line: &str, known: &[String]) -> Option<Vec<String>> {
    let is_between = |symbol: char| symbol.is_whitespace() || ",+[]{}()'\"".contains(symbol);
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
        [] => (line.starts_with(['{', '[', '(', '\'', '"']) && line.len() > 1).then(Vec::new),
        [packed] if !is_known(packed) && known.iter().all(|item| item.chars().count() == 1) => {
            packed.matches(|_| true).map(|item| is_known(item).then(|| item.to_owned())).collect()
        }
        _ => words.into_iter().map(|word| is_known(word).then(|| word.to_owned())).collect(),
    }
}

/// Runs of 81 digits, on one line or on nine. A grid with an empty cell is only the puzzle itself.
fn grids(text: &str) -> Vec<PrintedSolution> {
    let mut grids = Vec::new();
    let mut digits = String::new();
    let mut first = 0;
    for (number, line) in (1..).zip(text.lines()) {
        let line = after_prompt(line);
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
            grids.extend(
                is_full.then(|| {
                    PrintedSolution::at(first, digits.chars().map(String::from).collect())
                }),
            );
            digits.clear();
        }
    }
    grids
}

/// Fills in the grid from a line of choices such as `4,5=7`.
fn filled(line: &str, mut digits: [u8; 81]) -> Option<Vec<String>> {
    for found in pattern!("([0-8]),([0-8])=([1-9])").captures_iter(line) {
        let [row, col, digit] = [1, 2, 3].map(|group| found[group].as_bytes()[0] - b'0');
        digits[usize::from(row * 9 + col)] = digit;
    }
    (line.contains('=') && !digits.contains(&0)).then(|| digits.iter().map(u8::to_string).collect())
}
