//! The row and column numbers that a printout or a spreadsheet shows beside a grid.

use crate::text::{slices, tokens};

/// Fewer numbers than this could count up by chance.
const FEWEST: usize = 4;

fn counts_up(numbers: &[usize], modulus: usize) -> bool {
    numbers.len() >= FEWEST
        && numbers[0] < 2
        && (numbers[0]..).zip(numbers).all(|(due, &found)| due % modulus == found)
}

/// Whether a line numbers the columns, like `0,1,2,3` or `0123456789012`.
pub fn is_ruler(line: &str) -> bool {
    let words: Option<Vec<usize>> =
        tokens::words(line).take(1 << 16).map(|word| word.parse().ok()).collect();
    let digits: Option<Vec<usize>> = tokens::cells(line)
        .take(1 << 16)
        .map(|(digit, _)| Some(digit.to_digit(10)? as usize))
        .collect();
    words.is_some_and(|words| counts_up(&words, usize::MAX))
        || digits.is_some_and(|digits| counts_up(&digits, 10))
}

/// A line's number, and the row that follows it.
fn labelled(line: &str) -> Option<(usize, &str)> {
    let digits = line.trim_start();
    let rest = digits.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let number = digits[..digits.len() - rest.len()].parse().ok()?;
    let is_gap = |symbol: char| " :".contains(symbol) || tokens::FIELD_SEPARATORS.contains(&symbol);
    Some((number, rest.strip_prefix(is_gap)?))
}

/// Blanks out the row numbers and the column numbers, or returns `None` if there are none. Every
/// other byte stays where it was, so that a fault is reported at the right place.
pub fn blanked(rows: &str) -> Option<String> {
    let top = tokens::lines(rows).next()?;
    let ruler = Some(top).filter(|top| is_ruler(top));
    let below = ruler.map_or(rows, |ruler| slices::after(rows, ruler));
    let labels: Vec<_> = tokens::lines(below).map_while(labelled).collect();
    // Four rows are too few, because a matrix's rows may begin with 0, 1 and the marks 2 and 3.
    let are_numbered = labels.len() > if ruler.is_some() { 1 } else { FEWEST }
        && labels.len() == tokens::lines(below).count()
        && labels[0].0 < 2
        && labels.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0);
    let could_be_costs = tokens::words(top).nth(1).is_none()
        && !top.contains('0')
        && below.contains(|digit| matches!(digit, '2'..='9'));
    if !are_numbered && (ruler.is_none() || could_be_costs || tokens::lines(below).next().is_none())
    {
        return None;
    }
    let without_number = |line: &str| match labelled(line) {
        _ if tokens::lines(line).next().is_none() => "\n".repeat(line.len()),
        Some((_, row)) if are_numbered => " ".repeat(line.len() - row.len()) + row,
        _ => line.to_owned(),
    };
    let lines: Vec<String> = below.split('\n').map(without_number).collect();
    Some("\n".repeat(rows.len() - below.len()) + &lines.join("\n"))
}
