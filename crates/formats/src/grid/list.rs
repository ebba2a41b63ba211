//! Reads a grid that is written in a program, as a list of lists or a list of strings.

use std::sync::LazyLock;

use regex::Regex;

use crate::text::census::any_alphabet;
use crate::text::{decoration, slices, tokens};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];
const MOST_ROWS: usize = 1 << 20;
const MOST_LISTS: usize = 1 << 10;

/// Matches the opening bracket of a list of rows, any comments, and the start of the first row.
static NESTED: LazyLock<Regex> = LazyLock::new(|| {
    let comments = r"(?:(?:#|//)[^\n]*\n\s*)*";
    let row = r#"[\[{(]\s*(?:["']|-?[0-9]|[A-Za-z_]+\s*,)|(?:list\()?(?:"[^"\n]{2,}"|'[^'\n]{2,}')(?:\)|\.toCharArray\(\))?\s*,"#;
    Regex::new(&format!(r"[\[{{(]\s*{comments}(?:{row})")).expect("the pattern is valid")
});

/// Matches a line that is one row, as a program prints it.
static PRINTED: LazyLock<Regex> = LazyLock::new(|| {
    let row = r#"[\[{][ \t]*(?:["']|-?[0-9])[^\n]*[\]}]|"[^"\n]{2,}"|'[^'\n]{2,}'"#;
    Regex::new(&format!(r"(?m)^[ \t]*({row})[ \t,;]*$")).expect("the pattern is valid")
});

/// Matches rows of numbers with semicolons between them, as in MATLAB.
static MATLAB: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\[\s*[-0-9][-0-9 ,.]*;[-0-9,.;\s]+\]").expect("the pattern is valid")
});

/// What is wrong with a list, and where.
pub struct Flaw<'t>(pub &'t str, pub String);

pub struct List<'t> {
    /// The whole list, as it is written in the text.
    pub whole: &'t str,
    /// What is inside each row's brackets, or its string with the quotes.
    pub rows: Result<Vec<&'t str>, Flaw<'t>>,
    pub is_nested: bool,
}

/// Finds the lists that could be mazes. It finds none if the text is mostly rows of another kind.
pub fn all(text: &str) -> Vec<List<'_>> {
    let mut lists = Vec::<List<'_>>::new();
    let mut rest = text;
    let has_any = |marks: &[char]| marks.iter().any(|&mark| text.contains(mark));
    if !has_any(&OPENING) && !has_any(&QUOTES) {
        return lists;
    }
    while let Some(found) = NESTED.find(rest).filter(|_| lists.len() < MOST_LISTS) {
        let list = nested(&rest[found.start()..], &rest[..found.start()]);
        rest = slices::after(rest, list.whole);
        match (lists.last_mut(), &list.rows) {
            // Consecutive lines such as `maze.append([0, 1])` form one list.
            (Some(List { whole, rows: Ok(rows), .. }), Ok(row))
                if row.len() == 1 && is_appended(text, whole, list.whole) =>
            {
                rows.extend(row);
                *whole = slices::joined(text, whole, list.whole);
            }
            _ => lists.push(list),
        }
    }
    if let Some(whole) = MATLAB.find(text).filter(|_| lists.is_empty()).map(|found| found.as_str())
    {
        let rows = whole[1..whole.len() - 1].split(';').filter(|row| !row.trim().is_empty());
        lists.push(List { whole, rows: Ok(rows.collect()), is_nested: true });
    }
    // If one list is a grid, any list of pairs is probably its moves or a path.
    let is_grid = |list: &List<'_>| list.rows.as_ref().is_ok_and(|rows| could_be_grid(rows));
    let has_grid = lists.iter().any(is_grid);
    if has_grid {
        lists.retain(is_grid);
    } else if let Some(printed) =
        printed(text).filter(|printed| lists.iter().all(|list| !overlap(list, printed)))
    {
        return if is_most_of(text, printed.whole, 3) { vec![printed] } else { Vec::new() };
    }
    let (Some(first), Some(last)) = (lists.first(), lists.last()) else { return lists };
    let least_row = if has_grid { 3 } else { 1 };
    if is_most_of(text, slices::joined(text, first.whole, last.whole), least_row) {
        lists
    } else {
        Vec::new()
    }
}

fn is_appended(text: &str, earlier: &str, later: &str) -> bool {
    let between = slices::before(slices::after(text, earlier), later);
    earlier.starts_with('(') && later.starts_with('(') && between.matches('\n').count() == 1
}

fn overlap(one: &List<'_>, other: &List<'_>) -> bool {
    let [one, other] = [one, other].map(|list| list.whole.as_bytes().as_ptr_range());
    one.start < other.end && other.start < one.end
}

/// Whether `part` holds most of the text's rows. A row has at least `least_row` cells.
fn is_most_of(text: &str, part: &str, least_row: usize) -> bool {
    let cells =
        |text: &str| tokens::cells(text).filter(|(symbol, _)| !"[]{}()".contains(*symbol)).count();
    // Text on the same line as the part is only its name or the end of its statement.
    let above = slices::before(text, part).rsplit_once('\n').unwrap_or_default().0;
    let below = slices::after(text, part).split_once('\n').unwrap_or_default().1;
    let is_row =
        |line: &&str| !any_alphabet().is_prose(line) && decoration::rule_symbol(line).is_none();
    let rows: Vec<usize> = tokens::lines(above)
        .chain(tokens::lines(below))
        .filter(is_row)
        .map(cells)
        .filter(|&count| count >= least_row)
        .take(MOST_LISTS)
        .collect();
    rows.len() < 2 || rows.iter().sum::<usize>() < cells(part)
}

/// Uneven rows count as a grid unless they are words, so that a broken maze is refused,
/// not skipped.
fn could_be_grid(rows: &[&str]) -> bool {
    let widths: Vec<usize> = rows.iter().take(2).map(|row| cells(row).len()).collect();
    let are_words = || rows.iter().take(2).any(|row| any_alphabet().is_prose(row));
    widths.iter().any(|&width| width > 2) && (widths.first() == widths.last() || !are_words())
}

/// Finds rows that a program printed one on each line. Neighbouring lines that begin or end like
/// the first such row are included, so that a broken row is not dropped.
fn printed(text: &str) -> Option<List<'_>> {
    let model = PRINTED.captures(text)?.get(1)?.as_str();
    let bare = |line: &'_ str| -> (bool, bool) {
        let line = line.trim().trim_end_matches([',', ';']);
        (line.starts_with(&model[..1]), line.ends_with(&model[model.len() - 1..]))
    };
    let belongs = |line: &&str| {
        let (opens, closes) = bare(line);
        (opens || (closes && !line.contains('='))) && tokens::cells(line).nth(1).is_some()
    };
    let first = tokens::lines(slices::before(text, model)).rev().take_while(belongs).last();
    let last = tokens::lines(slices::after(text, model)).take_while(belongs).take(MOST_ROWS).last();
    let whole = slices::joined(text, first.unwrap_or(model), last.unwrap_or(model));
    let whole_row = |line| {
        let (row, rest) = row(str::trim(line))?;
        match past_gap(rest.trim_start_matches([']', '}', ';'])) {
            "" => Ok(row),
            rest => Err(Flaw(rest, "this follows the end of the row".into())),
        }
    };
    Some(List { whole, rows: tokens::lines(whole).map(whole_row).collect(), is_nested: false })
}

/// The list that `text` begins with.
fn nested<'t>(text: &'t str, before: &str) -> List<'t> {
    let mut rows = Vec::new();
    let mut rest = &text[1..];
    let broken = |fault| List { whole: text, rows: Err(fault), is_nested: true };
    if before.trim_end().ends_with(['[', '{']) {
        return broken(Flaw(
            &rest[..0],
            "the list is nested too deeply; a maze is one list of rows".into(),
        ));
    }
    loop {
        rest = past_gap(rest);
        if let Some(after) = rest.strip_prefix(CLOSING) {
            return List { whole: slices::before(text, after), rows: Ok(rows), is_nested: true };
        } else if rows.len() == MOST_ROWS {
            return broken(Flaw(rest, format!("the list is over the limit of {MOST_ROWS} rows")));
        }
        match row(rest) {
            Ok((row, after)) => {
                rows.push(row);
                rest = after;
            }
            Err(fault) => return broken(fault),
        }
    }
}

/// Skips the blanks, commas and comments between rows.
fn past_gap(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches([' ', '\t', '\n', ',']);
        let end = match text {
            _ if text.starts_with('#') || text.starts_with("//") => "\n",
            _ if text.starts_with("/*") => "*/",
            _ => return text,
        };
        text = text.split_once(end).map_or(&text[text.len()..], |(_, after)| after);
    }
}

/// The string that a text begins with, including its quotes.
fn string(text: &str) -> Option<&str> {
    let quote = text.chars().next().filter(|first| QUOTES.contains(first))?;
    Some(&text[..text[1..].find([quote, '\n'])? + 2]).filter(|found| found.ends_with(quote))
}

/// The row that a text begins with, and what follows it.
fn row(text: &str) -> Result<(&str, &str), Flaw<'_>> {
    let first = tokens::symbols(text).next().map_or(text, |(_, place)| place);
    if let Some(row) = string(text) {
        let after = &text[row.len()..];
        return Ok((row, after.strip_prefix(".toCharArray()").unwrap_or(after)));
    }
    let inside =
        text.strip_prefix("list").unwrap_or(text).strip_prefix(OPENING).ok_or_else(|| {
            Flaw(
                first,
                "expected another row in brackets, or the bracket that ends the list".into(),
            )
        })?;
    let mut rest = inside;
    while let Some(at) = rest.find(|next| QUOTES.contains(&next) || CLOSING.contains(&next)) {
        if rest[at..].starts_with(CLOSING) {
            return Ok((slices::before(inside, &rest[at..]), &rest[at + 1..]));
        }
        rest = &rest[at + string(&rest[at..]).map_or(1, str::len)..];
    }
    Err(Flaw(first, "this bracket is never closed".into()))
}

/// The symbols of a row: its items, or the characters of the item if there is only one.
pub fn cells(row: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let mut rest = row;
    let is_gap = |symbol: char| symbol.is_whitespace() || ",;".contains(symbol);
    loop {
        rest = rest.trim_start_matches(is_gap);
        let bare = || &rest[..rest.find(is_gap).unwrap_or(rest.len())];
        let item = string(rest).unwrap_or_else(bare);
        if item.is_empty() {
            break;
        }
        items.push(string(rest).map_or(item, |quoted| &quoted[1..quoted.len() - 1]));
        rest = &rest[item.len()..];
    }
    match items[..] {
        [only] => tokens::symbols(only).map(|(_, place)| place).collect(),
        _ => items,
    }
}
