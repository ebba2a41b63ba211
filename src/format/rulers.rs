//! The numbers of a grid's rows and columns, which a printout or a spreadsheet has beside it.

use super::table;

/// Fewer numbers than this could count up by chance.
const FEWEST: usize = 4;

fn counts_up(numbers: &[usize], modulus: usize) -> bool {
    numbers.len() >= FEWEST
        && numbers[0] < 2
        && (numbers[0]..).zip(numbers).all(|(due, &found)| due % modulus == found)
}

/// `0,1,2,3`, or `0123456789012`.
pub(super) fn is_ruler(line: &str) -> bool {
    let words: Option<Vec<usize>> =
        table::words(line).take(1 << 16).map(|word| word.parse().ok()).collect();
    let digits: Option<Vec<usize>> = table::cells(line)
        .take(1 << 16)
        .map(|(digit, _)| Some(digit.to_digit(10)? as usize))
        .collect();
    words.is_some_and(|words| counts_up(&words, usize::MAX))
        || digits.is_some_and(|digits| counts_up(&digits, 10))
}

/// A line's number, and the rest of it. A blank that the number leaves keeps the rows in line.
fn labelled(line: &str) -> Option<(usize, String)> {
    let digits = line.trim_start();
    let rest = digits.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let number = digits[..digits.len() - rest.len()].parse().ok()?;
    match rest.strip_prefix([',', ';', '\t']) {
        Some(fields) => Some((number, fields.to_owned())),
        None => {
            let row = rest.strip_prefix([' ', ':'])?;
            Some((number, " ".repeat(line.len() - row.len()) + row))
        }
    }
}

/// The rows without their numbers and their ruler, if they have either.
pub(super) fn without(rows: &str) -> Option<String> {
    let has_ruler = is_ruler(table::lines(rows).next()?);
    let lines = || table::lines(rows).skip(has_ruler.into());
    let mut due =
        lines().next().and_then(labelled).map(|(first, _)| first).filter(|&first| first < 2);
    let mut next = |line: &str| {
        let (number, row) = labelled(line).filter(|&(number, _)| Some(number) == due)?;
        due = Some(number + 1);
        Some(row)
    };
    // A matrix may begin its rows with 0, 1 and the marks 2 and 3.
    let unnumbered = lines().map(&mut next).collect::<Option<Vec<String>>>();
    match unnumbered.filter(|rows| rows.len() > if has_ruler { 1 } else { FEWEST }) {
        Some(rows) => Some(rows.join("\n")),
        None => has_ruler
            .then(|| lines().collect::<Vec<_>>().join("\n"))
            .filter(|rest| !rest.is_empty()),
    }
}
