//! The listings of the puzzles, and the code that writes a puzzle into them.

use mazestep_core::puzzle::{Constant, Instance, Method, Strategy};

use super::cut::{Language, Listing, files};

pub fn of_puzzle(instance: &Instance, method: Method, language: Language) -> Option<Listing> {
    let own = match instance.kind.name {
        _ if method.strategy != Strategy::Plain => return None,
        "queens" => files!("queens", "Queens"),
        "subsets" => files!("subsets", "Subsets"),
        "permutations" => files!("permutations", "Permutations"),
        "dice" => files!("dice", "Dice"),
        "subset-sum" => files!("subset_sum", "SubsetSum"),
        "word-search" => files!("word_search", "WordSearch"),
        "knight" => files!("knight", "Knight"),
        "sudoku" => files!("sudoku", "Sudoku"),
        _ => return None,
    };
    let shared = language.choose(files!("puzzle", "Puzzle"))?;
    // A block may also depend on whether the puzzle has a constant, such as the dice's TOTAL.
    let mut conditions: Vec<_> = instance.constants().into_iter().map(|(name, _)| name).collect();
    conditions.push(if method.finds_all { "all" } else { "first" });
    Some(Listing { language, own: language.choose(own)?, shared, conditions })
}

/// Writes a string literal in plain ASCII. Escapes stop the text from ending the literal early, and
/// make it the same in every encoding.
fn string(text: &str, language: Language) -> String {
    let escaped = |symbol: char| match symbol {
        '"' | '\\' => format!("\\{symbol}"),
        ' '..='~' => symbol.to_string(),
        _ if language == Language::Python => format!("\\U{:08x}", u32::from(symbol)),
        _ => symbol.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// Writes a puzzle as constants.
pub fn puzzle_data(instance: &Instance, language: Language) -> String {
    let is_java = language == Language::Java;
    let list = |values: Vec<String>| {
        if is_java {
            format!("{{{}}}", values.join(", "))
        } else {
            format!("[{}]", values.join(", "))
        }
    };
    let words = |items: &[String]| list(items.iter().map(|item| string(item, language)).collect());

    let long = |number: &u64| format!("{number}{}", if is_java { "L" } else { "" });
    let typed = |(name, constant): (&'static str, Constant)| match constant {
        Constant::Int(number) => ("int", name, number.to_string()),
        Constant::Long(number) => ("long", name, long(&number)),
        Constant::Longs(numbers) => ("long[]", name, list(numbers.iter().map(long).collect())),
        Constant::Text(text) => ("String", name, string(&text, language)),
        Constant::Texts(texts) => ("String[]", name, words(&texts)),
        Constant::Grid(rows) => {
            ("String[][]", name, list(rows.iter().map(|row| words(row)).collect()))
        }
    };
    let line = |(kind, name, value): (&str, &str, String)| {
        if is_java {
            format!("static final {kind} {name} = {value};\n")
        } else {
            format!("{name} = {value}\n")
        }
    };
    instance.constants().into_iter().map(typed).map(line).collect()
}
