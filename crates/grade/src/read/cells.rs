//! Lists of cells, such as `<1,0>, <1,1>`.

use std::collections::VecDeque;

use mazestep_core::maze::{Direction, Maze};
use regex::Regex;

use super::headings::{heading_of, introduces, tells_of_trying};
use super::lines::{beginning_of, lines_with};
use super::moves::{MoveList, moves, turns};
use super::{Spot, longest_list, walk};

const MOST_OTHERS: usize = 64;
/// This is more routes than any class is asked to print.
const MOST_ROUTES: usize = 1 << 17;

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

/// Whether the text between two cells ends a list.
fn parts_cells(gap: &str) -> bool {
    let mut words = gap.split(|symbol: char| !symbol.is_alphabetic());
    gap.contains(':') || words.any(|word| !["", "to", "then"].contains(&word))
}

/// Cells that were printed as one list.
#[derive(Clone, Default)]
pub struct CellList {
    pub spots: Vec<Spot>,
    /// Its first line, counted from 1.
    pub line: usize,
    /// The cells were found by following a list of moves from the start.
    pub are_moves: bool,
    /// The words before it say that it is the answer.
    pub is_introduced: bool,
    /// The words before it say that these are the cells that were tried.
    pub is_trace: bool,
    /// It was printed under a word such as "path".
    pub is_called_path: bool,
    /// It has words of its own on each line, as in "Now at (1, 0)".
    pub is_narrated: bool,
    /// It was printed under a word such as "visited", or without brackets.
    is_doubtful: bool,
    /// Other paths that were printed in the same way as this one.
    pub rivals: Vec<CellList>,
    /// The first list of the output and the last few, if they are long enough to be a path too.
    pub others: Vec<CellList>,
}

impl CellList {
    /// Whether this may be a trace of the search or the rows of a mask. If so, a drawing
    /// is preferred.
    pub fn may_be_no_path(&self) -> bool {
        !self.is_called_path && (self.is_narrated || self.is_doubtful)
    }

    /// How many of its cells touch the one before.
    pub fn touching(&self) -> usize {
        self.spots.windows(2).filter(|pair| pair[0].touches(pair[1])).count()
    }

    /// If the output also has a log, only a clear list counts as an answer.
    pub fn is_clear(&self) -> bool {
        self.is_called_path || (self.spots.len() > 1 && !self.is_narrated)
    }
}

/// The list that is most likely the path. Longer lists win, but all with three or more cells count
/// as equal. Then a list that is called a path wins, and then the last one.
fn best_list(text: &str, cell: &Regex, maze: &Maze) -> Option<CellList> {
    let mut best = CellList::default();
    let mut all = VecDeque::new();
    each_list(text, cell, maze, |list| {
        let rank =
            |list: &CellList| (list.spots.len().min(3), list.is_called_path, !list.is_doubtful);
        if list.spots.len() > 2 {
            if all.len() == MOST_OTHERS {
                all.remove(1);
            }
            all.push_back(list.clone());
        }
        if rank(&list) >= rank(&best) {
            let is_rival = rank(&list) == rank(&best) && list.is_called_path;
            let earlier = std::mem::replace(&mut best, list);
            best.rivals.extend(is_rival.then(|| CellList { rivals: Vec::new(), ..earlier }));
        }
    });
    Some(CellList { others: all.into(), ..best }).filter(|best| !best.spots.is_empty())
}

fn each_list(text: &str, cell: &Regex, maze: &Maze, mut take: impl FnMut(CellList)) {
    let most = longest_list(maze);
    let start = Spot::from(maze.start());
    let mut list = CellList::default();
    let mut close = |list: &mut CellList| {
        if !list.spots.is_empty() {
            take(std::mem::take(list))
        }
    };
    let letters_of = |line: &str, letters: &mut String| {
        letters.clear();
        if line.contains(char::is_alphabetic) {
            letters.extend(
                cell.split(line).flat_map(str::chars).filter(|symbol| symbol.is_alphabetic()),
            );
        }
    };
    // The line above, and how many cells it named.
    let mut above = "";
    let mut cells_above = 0;
    let mut words = String::new();
    let mut words_above = String::new();
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        let mut end = 0;
        let mut cells = 0;
        let mut is_called_path = None;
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
                    // With piped input, the start may be on the same line as a prompt.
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
                if cells == 0 || list.is_called_path {
                    let before = &line[end..found.start()];
                    let heading = if cells_above == 0 { above } else { "" };
                    list.is_introduced = introduces(before, heading);
                    list.is_trace = tells_of_trying(before, heading);
                }
                list.line = index + 1;
            }
            list.spots.extend((list.spots.len() < most).then_some(spot));
            list.is_narrated = continues && cells == 0 && !words.is_empty();
            end = found.end();
            cells += 1;
        }
        above = line;
        cells_above = cells;
    }
    close(&mut list);
}

fn walked(text: &str, maze: &Maze, listed: MoveList) -> CellList {
    let line = beginning_of(text.lines().nth(listed.line).unwrap_or_default());
    let is_introduced = introduces(line, heading_of(text, listed.line + 1));
    CellList {
        is_called_path: path_word().is_match(line),
        is_introduced,
        ..of_moves(maze, listed.line + 1, listed.moves)
    }
}

fn of_moves(maze: &Maze, line: usize, moves: Vec<Direction>) -> CellList {
    CellList { spots: walk(maze, moves).collect(), line, are_moves: true, ..CellList::default() }
}

/// Reads each word such as `RRDD` as a separate path.
fn spelt_lists(text: &str, maze: &Maze, word: &Regex) -> impl Iterator<Item = CellList> {
    let lines = lines_with(text, word).flat_map(move |(index, line)| {
        word.find_iter(line).map(move |word| (index, line, word.as_str()))
    });
    lines.filter_map(|(index, line, word)| {
        let word = &word[..word.len().min(longest_list(maze))];
        Some(CellList {
            is_introduced: introduces(beginning_of(line), ""),
            ..of_moves(maze, index + 1, moves(word, maze)?.moves)
        })
    })
}

fn bare_pairs() -> [&'static Regex; 2] {
    [
        pattern!(r"\b[0-9]{1,9}, ?[0-9]{1,9}\b"),
        pattern!(r"(?m)^[ \t]*[0-9]{1,9}[ \t]+[0-9]{1,9}[ \t]*$"),
    ]
}

/// Every path in an output that lists many. A list is split wherever its first cell appears again.
pub fn routes(text: &str, maze: &Maze) -> Vec<CellList> {
    let listed = |cell: &Regex| {
        let mut routes = Vec::new();
        each_list(text, cell, maze, |list| {
            let pieces = list.spots.chunk_by(|_, next| *next != list.spots[0]);
            let is_route = |spots: &&[Spot]| {
                !list.is_trace && (spots.len() > 2 || spots[0].touches(spots[spots.len() - 1]))
            };
            let room = MOST_ROUTES - routes.len();
            routes.extend(pieces.filter(is_route).take(room).map(|spots| CellList {
                spots: spots.to_vec(),
                line: list.line,
                ..CellList::default()
            }));
        });
        routes
    };
    let spelt = || {
        spelt_lists(text, maze, pattern!(r"\b(?:[NESW]{2,}|[URDL]{2,})\b"))
            .take(MOST_ROUTES)
            .collect()
    };
    let by_line = || {
        let lists = (1..)
            .zip(text.lines())
            .filter_map(|(line, words)| Some(of_moves(maze, line, moves(words, maze)?.moves)));
        lists.take(MOST_ROUTES).collect()
    };
    let ways: [&dyn Fn() -> Vec<CellList>; 4] =
        [&|| listed(bracketed()), &spelt, &by_line, &|| {
            bare_pairs().into_iter().flat_map(listed).collect()
        }];
    ways.into_iter().map(|way| way()).find(|routes| !routes.is_empty()).unwrap_or_default()
}

/// The path in a text. Among several lists, it is the last one, and one called a path is preferred.
/// The text may have several readings, and it is enough for one to be right.
pub fn paths(text: &str, maze: &Maze) -> Vec<CellList> {
    let choose = |cell: &Regex| cell.is_match(text).then(|| best_list(text, cell, maze)).flatten();
    let is_list = |list: &CellList| list.spots.len() > 1;
    let cells = choose(bracketed());
    // Two cells far apart are the start and the goal. The path may follow in another form.
    if cells.as_ref().is_some_and(|list| {
        list.spots.len() > 2 || (is_list(list) && list.spots[0].touches(list.spots[1]))
    }) {
        return cells.into_iter().collect();
    }
    let listed = moves(text, maze);
    let turned = turns(text, maze);
    if !turned.is_empty()
        && listed.as_ref().is_none_or(|listed| listed.moves.len() <= turned[0].moves.len())
    {
        return turned.into_iter().map(|listed| walked(text, maze, listed)).collect();
    }
    let bare = || {
        let is_answer = |list: &CellList| {
            is_list(list) || (list.is_introduced && cells.is_none() && listed.is_none())
        };
        let list = bare_pairs().into_iter().find_map(|pair| choose(pair).filter(is_answer))?;
        // The rows of a matrix are not a path, even if their digits look like pairs.
        let is_matrix = list.spots.iter().all(|spot| spot.0.max(spot.1) < 2)
            && text
                .lines()
                .nth(list.line - 1)
                .is_some_and(|line| line.matches(['0', '1']).count() > 2);
        (!is_matrix).then_some(CellList { is_doubtful: true, ..list })
    };
    let bare = bare();
    let listed = listed.map(|listed| walked(text, maze, listed));
    let longer = match (listed, bare) {
        (Some(listed), Some(bare)) if listed.spots.len() < 3 && bare.spots.len() > 2 => Some(bare),
        (listed, bare) => listed.or(bare),
    };
    // Several words of directions may be one path in pieces, or several paths.
    let spelt: Vec<CellList> = spelt_lists(text, maze, pattern!(r"\b(?:[NESW]{3,}|[URDL]{3,})\b"))
        .take(4 * MOST_OTHERS)
        .collect();
    let mut lists: Vec<CellList> = longer.or(cells).into_iter().collect();
    if let [_, .., last] = &spelt[..] {
        lists.push(last.clone());
        for list in
            lists.iter_mut().filter(|list| spelt.iter().any(|other| other.spots == list.spots))
        {
            list.rivals = spelt.clone();
            list.others = spelt.clone();
        }
    }
    lists
}

/// Whether a text has a path or a board with a trace, whatever maze it is for.
pub fn holds_an_answer(text: &str) -> bool {
    bracketed().find_iter(text).nth(2).is_some()
        || pattern!(r"(?m)^[ OX12]*T[ OXT12]*$|\b[NESW]{3,}\b").is_match(text)
}
