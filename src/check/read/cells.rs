//! Lists of cells, such as `<1,0>, <1,1>`.

use regex::Regex;

use super::moves::{moves, turns};
use super::{Spot, longest_list, walk};
use crate::maze::{Direction, Maze};

const MOST_RIVALS: usize = 256;

pub(super) fn bracketed() -> &'static Regex {
    pattern!(
        r"(?ix) [<(\[{] \ * (-?[0-9]{1,9}) \ * (?:[,\ ]|\]\[) \ * (-?[0-9]{1,9}) \ * [>)\]}]
        | \b r(?:ow)? [\ =:]* ([0-9]{1,9}) [\ ,]* c(?:ol|olumn)? [\ =:]* ([0-9]{1,9}) \b"
    )
}

pub(super) fn path_word() -> &'static Regex {
    pattern!(r"(?i)path|solution|route")
}

/// Whether a list of several cells begins before `limit`.
pub(super) fn starts_list(line: &str, limit: usize) -> bool {
    let mut cells = bracketed().find_iter(line);
    let Some(mut last) = cells.next().filter(|first| first.start() < limit) else { return false };
    cells.any(|next| !parts_cells(&line[std::mem::replace(&mut last, next).end()..next.start()]))
}

/// Whether what stands between two cells ends a list.
fn parts_cells(gap: &str) -> bool {
    let mut words = gap.split(|symbol: char| !symbol.is_alphabetic());
    gap.contains(':') || words.any(|word| !["", "to", "then"].contains(&word))
}

/// Cells that were printed as one list.
#[derive(Default)]
pub(in crate::check) struct CellList {
    pub spots: Vec<Spot>,
    /// Its last line, counted from 0.
    pub line: usize,
    /// It was printed under a word such as "path".
    pub is_called_path: bool,
    /// It has words of its own on each line, as in "Now at (1, 0)".
    is_narrated: bool,
    /// It was printed under a word such as "visited", or without brackets.
    is_doubtful: bool,
    /// Other paths that were printed just as it was.
    pub rivals: Vec<Vec<Spot>>,
}

impl CellList {
    /// Whether it may be a trace of the search, or the rows of a mask, and so yields to a drawing.
    pub fn may_be_no_path(&self) -> bool {
        !self.is_called_path && (self.is_narrated || self.is_doubtful)
    }

    /// Beside a log, only a clear list is an answer.
    pub fn is_clear(&self) -> bool {
        self.is_called_path || (self.spots.len() > 1 && !self.is_narrated)
    }
}

/// Of the lists in a text, the last of those that are longest, up to three cells, and are called
/// a path if any of them is. Of an endless one, the beginning is kept.
fn best_list(text: &str, cell: &Regex, maze: &Maze) -> Option<CellList> {
    let (most, start) = (longest_list(maze), Spot::from(maze.start()));
    let (mut best, mut list) = (CellList::default(), CellList::default());
    let mut close = |list: &mut CellList| {
        let rank =
            |list: &CellList| (list.spots.len().min(3), list.is_called_path, !list.is_doubtful);
        if rank(list) >= rank(&best) {
            let is_rival = rank(list) == rank(&best) && list.is_called_path;
            std::mem::swap(list, &mut best);
            best.rivals = if is_rival { vec![list.spots.clone()] } else { Vec::new() };
        }
        list.spots.clear();
    };
    let letters_of = |line: &str, letters: &mut String| {
        letters.clear();
        letters
            .extend(cell.split(line).flat_map(str::chars).filter(|symbol| symbol.is_alphabetic()));
    };
    // The line above, and how many cells it named.
    let (mut above, mut cells_above) = ("", 0);
    let (mut words, mut words_above) = (String::new(), String::new());
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        let (mut end, mut cells, mut is_called_path) = (0, 0, None);
        let may_name_cell = line.bytes().any(|byte| byte.is_ascii_digit());
        for found in may_name_cell.then(|| cell.find_iter(line)).into_iter().flatten() {
            let Some(spot) = Spot::written_in(found.as_str()) else { continue };
            if cells == 0 {
                std::mem::swap(&mut words, &mut words_above);
                letters_of(line, &mut words);
                if cells_above == 0 {
                    letters_of(above, &mut words_above);
                }
            }
            let continues = match cells_above {
                _ if cells > 0 => !parts_cells(&line[end..found.start()]),
                0 => false,
                1 if words == words_above => true,
                // A line that begins with the list's own first cell begins another path.
                _ => {
                    // With piped input, the start may stand on the line of a prompt.
                    words.is_empty()
                        && (cells_above > 1 || list.is_called_path || list.spots == [start])
                        && list.spots[0] != spot
                }
            };
            if !continues {
                close(&mut list);
                list.is_called_path = *is_called_path.get_or_insert_with(|| {
                    path_word().is_match(&words)
                        || (cells_above == 0 && path_word().is_match(&words_above))
                });
                list.is_doubtful =
                    pattern!(r"(?i)visit|explor|tried|seen|frontier").is_match(&words);
            }
            list.spots.extend((list.spots.len() < most).then_some(spot));
            (list.line, list.is_narrated) = (index, continues && cells == 0 && !words.is_empty());
            (end, cells) = (found.end(), cells + 1);
        }
        (above, cells_above) = (line, cells);
    }
    close(&mut list);
    Some(best).filter(|best| !best.spots.is_empty())
}

/// The path in a text. Of several lists of cells it is the last, and one called a path if any is.
/// It may have several readings, of which one must be right.
pub(in crate::check) fn paths(text: &str, maze: &Maze) -> Vec<CellList> {
    let choose = |cell: &Regex| cell.is_match(text).then(|| best_list(text, cell, maze)).flatten();
    let is_list = |list: &CellList| list.spots.len() > 1;
    let walked = |moves: Vec<Direction>, line: usize| {
        let is_called_path = text.lines().nth(line).is_some_and(|line| path_word().is_match(line));
        CellList { spots: walk(maze, moves).collect(), line, is_called_path, ..CellList::default() }
    };
    let cells = choose(bracketed());
    // Two cells far apart are the ends, and the path may follow in another spelling.
    if cells.as_ref().is_some_and(|list| {
        list.spots.len() > 2 || (is_list(list) && list.spots[0].touches(list.spots[1]))
    }) {
        return cells.into_iter().collect();
    }
    let (listed, turned) = (moves(text, maze), turns(text, maze));
    if !turned.is_empty()
        && listed.as_ref().is_none_or(|listed| listed.moves.len() <= turned[0].len())
    {
        return turned.into_iter().map(|moves| walked(moves, 0)).collect();
    }
    let bare = || {
        let pairs = [
            pattern!(r"\b[0-9]{1,9}, ?[0-9]{1,9}\b"),
            pattern!(r"(?m)^[ \t]*[0-9]{1,9}[ \t]+[0-9]{1,9}[ \t]*$"),
        ];
        let list = pairs.into_iter().find_map(|pair| choose(pair).filter(is_list))?;
        // The rows of a matrix are no path, however their digits pair up.
        let is_matrix = list.spots.iter().all(|spot| spot.0.max(spot.1) < 2)
            && text.lines().nth(list.line).is_some_and(|line| line.matches(['0', '1']).count() > 2);
        (!is_matrix).then_some(CellList { is_doubtful: true, ..list })
    };
    let listed = listed.map(|listed| walked(listed.moves, listed.line));
    let longer = match (listed, bare()) {
        (Some(listed), Some(bare)) if listed.spots.len() < 3 && bare.spots.len() > 2 => Some(bare),
        (listed, bare) => listed.or(bare),
    };
    // Several words of directions are one path in pieces, or several paths.
    let words = pattern!(r"\b(?:[NESW]{3,}|[URDL]{3,})\b").find_iter(text).take(MOST_RIVALS);
    let mut spelt: Vec<CellList> =
        words.filter_map(|word| Some(walked(moves(word.as_str(), maze)?.moves, 0))).collect();
    let rivals: Vec<Vec<Spot>> = spelt.iter().map(|list| list.spots.clone()).collect();
    let mut lists: Vec<CellList> = longer.or(cells).into_iter().collect();
    if let (Some(last), 2..) = (spelt.pop(), rivals.len()) {
        lists
            .iter_mut()
            .filter(|list| rivals.contains(&list.spots))
            .for_each(|list| list.rivals = rivals.clone());
        lists.push(CellList { rivals, ..last });
    }
    lists
}

/// Whether a text has a path or a board with a trace, whatever maze it is for.
pub(in crate::check) fn holds_an_answer(text: &str) -> bool {
    bracketed().find_iter(text).nth(2).is_some()
        || pattern!(r"(?m)^[ OX12]*T[ OXT12]*$|\b[NESW]{3,}\b").is_match(text)
}
