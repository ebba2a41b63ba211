//! The listings of the puzzles, and a puzzle as their data.

use super::cut::{Listing, files};
use super::language::Language;
use crate::puzzle::{Instance, Method, Strategy};

pub(crate) fn of_puzzle(
    instance: &Instance,
    method: Method,
    language: Language,
) -> Option<Listing> {
    let own = match instance {
        _ if method.strategy != Strategy::Plain => return None,
        Instance::Queens(_) => files!("queens", "Queens"),
        Instance::Subsets(_) => files!("subsets", "Subsets"),
        Instance::Permutations(_) => files!("permutations", "Permutations"),
        Instance::SubsetSum(_) => files!("subset_sum", "SubsetSum"),
        Instance::WordSearch(_) => files!("word_search", "WordSearch"),
        Instance::Sudoku(_) => files!("sudoku", "Sudoku"),
    };
    let shared = language.choose(files!("puzzle", "Puzzle"))?;
    Some(Listing { language, own: language.choose(own)?, shared, conditions: Vec::new() })
}

/// A literal in ASCII alone, so that no text can end it and no encoding can change it.
fn string(text: &str, language: Language) -> String {
    let escaped = |symbol: char| match symbol {
        '"' | '\\' => format!("\\{symbol}"),
        ' '..='~' => symbol.to_string(),
        _ if language == Language::Python => format!("\\U{:08x}", u32::from(symbol)),
        _ => symbol.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// The constants that hold a puzzle.
pub(crate) fn puzzle_data(instance: &Instance, method: Method, language: Language) -> String {
    let is_java = language == Language::Java;
    let list = |values: Vec<String>| {
        if is_java {
            format!("{{{}}}", values.join(", "))
        } else {
            format!("[{}]", values.join(", "))
        }
    };
    let words = |items: &[String]| list(items.iter().map(|item| string(item, language)).collect());
    let letters =
        |letters: &[char]| words(&letters.iter().map(char::to_string).collect::<Vec<_>>());
    let long = |number: &u64| format!("{number}{}", if is_java { "L" } else { "" });
    let mut constants = match instance {
        Instance::Queens(puzzle) => vec![("int", "SIZE", puzzle.size.to_string())],
        Instance::Subsets(puzzle) => vec![("String[]", "ITEMS", words(&puzzle.items))],
        Instance::Permutations(puzzle) => vec![("String[]", "ITEMS", words(&puzzle.items))],
        Instance::SubsetSum(puzzle) => vec![
            ("long[]", "NUMBERS", list(puzzle.numbers.iter().map(long).collect())),
            ("long", "TARGET", long(&puzzle.target)),
        ],
        Instance::WordSearch(puzzle) => vec![
            ("String[]", "WORD", letters(&puzzle.word)),
            (
                "String[][]",
                "GRID",
                list(puzzle.letters.chunks(puzzle.size.cols).map(letters).collect()),
            ),
        ],
        Instance::Sudoku(_) => {
            vec![("String", "GIVENS", string(&instance.solution(&[]), language))]
        }
    };
    let truth = if method.finds_all { "True" } else { "False" };
    constants.push((
        "boolean",
        "FIND_ALL",
        if is_java { truth.to_lowercase() } else { truth.to_owned() },
    ));
    let line = |(kind, name, value): (&str, &str, String)| {
        if is_java {
            format!("static final {kind} {name} = {value};\n")
        } else {
            format!("{name} = {value}\n")
        }
    };
    constants.into_iter().map(line).collect()
}
