//! Lists of cells, such as `<1,0>, <1,1>`.

use regex::Regex;

use super::{Spot, moves, walk};
use crate::maze::Maze;

pub(super) fn bracketed() -> &'static Regex {
    pattern!(
        r"(?ix) [<(\[{] \ * (-?[0-9]{1,9}) \ * (?:[,\ ]|\]\[) \ * (-?[0-9]{1,9}) \ * [>)\]}]
        | \b r(?:ow)? [\ =:]* ([0-9]{1,9}) [\ ,]* c(?:ol|olumn)? [\ =:]* ([0-9]{1,9}) \b"
    )
}

pub(super) fn names_path(text: &str) -> bool {
    pattern!(r"(?i)path|solution|route").is_match(text)
}

/// Whether a list of several cells begins before `limit`.
pub(super) fn starts_list(line: &str, limit: usize) -> bool {
    bracketed().find(line).is_some_and(|first| first.start() < limit)
        && runs(line, bracketed()).iter().any(|run| run.spots.len() > 1)
}

/// Cells that were printed as one list.
pub(in crate::lesson::check) struct Run {
    pub spots: Vec<Spot>,
    /// Its last line, counted from 0.
    pub line: usize,
    /// It was printed under a word such as "path".
    is_called_path: bool,
    /// It has words of its own on each line, as in "Now at (1, 0)".
    is_narrated: bool,
}

impl Run {
    /// Beside a log, only a clear list is an answer.
    pub fn is_clear(&self) -> bool {
        self.is_called_path || (self.spots.len() > 1 && !self.is_narrated)
    }
}

fn runs(text: &str, cell: &Regex) -> Vec<Run> {
    let parts_cells = |gap: &str| {
        gap.contains(':')
            || gap
                .split(|symbol: char| !symbol.is_alphabetic())
                .any(|word| !["", "to", "then"].contains(&word))
    };
    let mut runs: Vec<Run> = Vec::new();
    // The words of the line above, and how many cells it named.
    let (mut words_above, mut cells_above) = (String::new(), 0);
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        let words: String =
            cell.replace_all(line, "").chars().filter(|symbol| symbol.is_alphabetic()).collect();
        let (mut end, mut cells) = (0, 0);
        for found in cell.captures_iter(line) {
            let (Some(spot), whole) = (Spot::captured(&found), found.get_match()) else { continue };
            let continues = match runs.last() {
                _ if cells > 0 => !parts_cells(&line[end..whole.start()]),
                // A line that begins with the run's own first cell begins another path.
                Some(run) if cells_above > 1 => words.is_empty() && run.spots[0] != spot,
                Some(run) if cells_above == 1 => {
                    words == words_above
                        || (words.is_empty() && run.is_called_path && run.spots[0] != spot)
                }
                _ => false,
            };
            match runs.last_mut() {
                Some(run) if continues => {
                    run.spots.push(spot);
                    (run.line, run.is_narrated) = (index, cells == 0 && !words.is_empty());
                }
                _ => {
                    let is_called_path =
                        names_path(&words) || (cells_above == 0 && names_path(&words_above));
                    runs.push(Run {
                        spots: vec![spot],
                        line: index,
                        is_called_path,
                        is_narrated: false,
                    });
                }
            }
            (end, cells) = (whole.end(), cells + 1);
        }
        (words_above, cells_above) = (words, cells);
    }
    runs
}

/// The path in a text. Of several lists of cells it is the last, and one called a path if any is.
pub(in crate::lesson::check) fn path(text: &str, maze: &Maze) -> Option<Run> {
    let choose = |cell: &Regex| {
        let runs = runs(text, cell);
        let enough = runs.iter().map(|run| run.spots.len()).max()?.min(3);
        runs.into_iter()
            .filter(|run| run.spots.len() >= enough)
            .max_by_key(|run| run.is_called_path)
    };
    let is_list = |run: &Run| run.spots.len() > 1;
    let cells = choose(bracketed());
    if cells.as_ref().is_some_and(is_list) {
        return cells;
    }
    let walked = moves(text, maze).map(|moves| Run {
        spots: walk(maze, &moves),
        line: 0,
        is_called_path: false,
        is_narrated: false,
    });
    walked
        .or_else(|| choose(pattern!(r"\b([0-9]{1,9}), ?([0-9]{1,9})\b")).filter(is_list))
        .or(cells)
}
