//! Cuts a text where one maze may end and another begin.

use super::census::any_alphabet;
use super::{decoration, frame, slices, tokens};
use crate::grid::list::List;
use crate::grid::numbers;
use crate::grid::row_shape::commonest_symbols;

/// A text with more pieces than this is one maze with empty lines in it.
const MOST: usize = 10_000;

/// Cuts the whole text into pieces. Each has a block of rows and the lines that belong to it.
pub fn pieces<'t>(text: &'t str, lists: &[List<'_>]) -> Vec<&'t str> {
    let fences: Vec<&str> = frame::fences(text).take(2 * MOST).collect();
    let cuts: Vec<&str> = if fences.len() > 2 {
        fences
            .chunks_exact(2)
            .rev()
            .skip(1)
            .rev()
            .map(|pair| slices::after(text, pair[1]))
            .collect()
    } else if lists.iter().any(|list| list.is_nested) {
        // The cut is at the start of the list's line, so that the list keeps its name.
        let line_of = |list: &List<'_>| {
            let before = slices::before(text, list.whole);
            &text[before.rfind('\n').map_or(before.len(), |end| end + 1)..]
        };
        let pairs = lists.windows(2);
        pairs
            .map(|pair| {
                [line_of(&pair[1]), slices::after(text, pair[0].whole)]
                    .into_iter()
                    .min_by_key(|rest| rest.len())
                    .unwrap_or(text)
            })
            .collect()
    } else {
        cuts_between_blocks(text)
    };
    let starts = [text].into_iter().chain(cuts.iter().copied());
    let ends = cuts.iter().map(|rest| rest.len()).chain([0]);
    starts.zip(ends).map(|(piece, rest)| &piece[..piece.len() - rest]).collect()
}

/// Returns the text after each cut. Each block gets as many lines of numbers above it as the first
/// block has. Any other numbers belong to the block before.
fn cuts_between_blocks(text: &str) -> Vec<&str> {
    let alphabet = any_alphabet().and(commonest_symbols(text));
    let is_numbers = |line: &str| match numbers::in_line(line).as_deref() {
        Some([_]) => line.trim().len() <= 2,
        Some([_, _]) => true,
        Some(values @ [_, _, _, _]) => values.iter().filter(|&&value| value > 1).count() > 1,
        _ => false,
    };
    let is_drawn_with = |mark: char| {
        tokens::lines(text)
            .take(64)
            .any(|line| line.contains(mark) && decoration::rule_symbol(line).is_none())
    };
    let is_between = |line: &str| {
        line.chars().all(tokens::is_separator)
            || is_numbers(line)
            || alphabet.is_prose(line)
            || decoration::rule_symbol(line).is_some_and(|mark| !is_drawn_with(mark))
    };
    let mut cuts = Vec::new();
    let mut gap = Vec::new();
    let mut heading = None;
    for line in text.split('\n') {
        if is_between(line) {
            gap.extend(
                Some(line).filter(|line| gap.is_empty() || (!line.is_empty() && gap.len() < 64)),
            );
            continue;
        }
        let numbers: Vec<&str> = gap.iter().copied().filter(|line| is_numbers(line)).collect();
        match heading {
            None => heading = Some(numbers.len()),
            Some(_) if gap.is_empty() || cuts.len() == MOST => {}
            Some(count) => cuts.push(match numbers.len().saturating_sub(count) {
                0 => slices::joined(text, gap[0], text),
                below => slices::after(text, numbers[below - 1]),
            }),
        }
        gap.clear();
    }
    if cuts.len() == MOST { Vec::new() } else { cuts }
}
