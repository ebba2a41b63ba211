//! Finds an answer among a program's prompts and chatter, in the spellings that students print.

use std::fmt;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::maze::{Coord, Direction, Maze};
use crate::search::EventKind;

/// A regular expression that is compiled on first use.
macro_rules! pattern {
    ($pattern:literal) => {{
        static PATTERN: LazyLock<Regex> =
            LazyLock::new(|| Regex::new($pattern).expect("the pattern is valid"));
        &*PATTERN
    }};
}

/// A cell as a student names it, which may be outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spot(pub i64, pub i64);

impl Spot {
    pub fn coord(self) -> Option<Coord> {
        Some(Coord::new(self.0.try_into().ok()?, self.1.try_into().ok()?))
    }

    fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.delta();
        Self(self.0 + down as i64, self.1 + right as i64)
    }

    /// From the first two groups that matched.
    fn captured(found: &Captures<'_>) -> Option<Self> {
        let mut numbers = found.iter().skip(1).flatten().map(|number| number.as_str().parse().ok());
        Some(Self(numbers.next()??, numbers.next()??))
    }
}

impl From<Coord> for Spot {
    fn from(coord: Coord) -> Self {
        Self(coord.row as i64, coord.col as i64)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{},{}>", self.0, self.1)
    }
}

pub(super) fn without_colours(text: &str) -> String {
    pattern!(r"\x1b\[[0-9;]*[A-Za-z]").replace_all(text, "").into_owned()
}

pub(super) fn says_no_path(text: &str) -> bool {
    let words = pattern!(
        r"(?ix) \b(no|0|zero)\s+(\w+\s+)?(path|solution|way|exit|route|trace|escape)s?\b
        | \b(unsolvable|unreachable|impossible|trapped)\b
        | (not|n't|unable\s+to|failed\s+to)\s+(be\s+)?(solv|reach|escape|find\s+(a|an|any|the)\s+(path|way|exit|solution|route))
        | \b(path|solution|exit|route)\s+(was\s+|does\s+)?not\s+(found|exist)"
    );
    text.trim().is_empty() || words.is_match(text)
}

pub(super) fn says_invalid(text: &str) -> bool {
    let words = pattern!(
        r"(?ix) InvalidFileFormatException
        | \b(invalid|malformed|bad|wrong|incorrect|illegal)\s+(\w+\s+)?(file|format|maze|board|input)\b
        | \b(file|format|maze|board|input)\b[^\n]{0,60}\b(invalid|malformed|not\s+valid)\b"
    );
    words.is_match(text)
}

pub(super) struct Logged {
    /// Counted from 1.
    pub line: usize,
    pub kind: EventKind,
    /// A `pop` may come alone.
    pub spot: Option<Spot>,
}

pub(super) struct Log {
    pub events: Vec<Logged>,
    /// All of the text, if it holds no log.
    pub other_lines: String,
}

pub(super) fn log(text: &str) -> Log {
    let mut log = Log { events: Vec::new(), other_lines: String::new() };
    for (index, line) in text.lines().enumerate() {
        let before = log.events.len();
        log.events.extend(events_in(line).map(|(kind, spot)| Logged {
            line: index + 1,
            kind,
            spot,
        }));
        if log.events.len() == before {
            log.other_lines.extend([line, "\n"]);
        }
    }
    // "Found the exit at (4, 5)" is chatter unless there are steps around it.
    if log.events.iter().all(|event| event.kind == EventKind::Found) {
        return Log { events: Vec::new(), other_lines: text.to_owned() };
    }
    log
}

fn events_in(line: &str) -> impl Iterator<Item = (EventKind, Option<Spot>)> {
    let verbs = pattern!(
        r"(?i)\b(already |not |is |total |cells )?(?:(push|enqueu)|(pop|dequeu)|(visit)|found)(?:e|ed|ing|ped|ping)?\b"
    );
    let cell = pattern!(
        r#"(?i)^[^0-9\n]{0,24}?(-?[0-9]{1,9})[ ,;|"]*(?:[ ,;|]|c|col|column|y)[ "=:]*(-?[0-9]{1,9})\b"#
    );
    let mut found = verbs.captures_iter(line).peekable();
    std::iter::from_fn(move || {
        let verb = found.next()?;
        let end = found.peek().map_or(line.len(), |next| next.get_match().start());
        Some((verb, end))
    })
    .filter_map(move |(verb, end)| {
        let rest = &line[verb.get_match().end()..end];
        let kinds = [(2, EventKind::Push), (3, EventKind::Pop), (4, EventKind::Visit)];
        let kind = kinds
            .into_iter()
            .find(|(group, _)| verb.get(*group).is_some())
            .map_or(EventKind::Found, |(_, kind)| kind);
        let named = cell.captures(rest);
        let spot = named.as_ref().and_then(Spot::captured);
        let starts_list = named
            .zip(bracketed().find(rest))
            .is_some_and(|(named, listed)| listed.start() < named.get_match().end());
        let is_bare_pop = kind == EventKind::Pop && !rest.contains(char::is_alphanumeric);
        // "Path found: <1,0>, <1,1>" and "Visited: <1,0>, <1,1>" are lists, not steps.
        let is_list = starts_list
            && matches!(kind, EventKind::Found | EventKind::Visit)
            && runs(rest, bracketed()).first().is_some_and(|run| run.spots.len() > 1);
        (verb.get(1).is_none() && !is_list && (spot.is_some() || is_bare_pop))
            .then_some((kind, spot))
    })
}

fn bracketed() -> &'static Regex {
    pattern!(
        r"(?i)[<(\[{] *(-?[0-9]{1,9}) *[, ] *(-?[0-9]{1,9}) *[>)\]}]|\br([0-9]{1,9})c([0-9]{1,9})\b"
    )
}

/// Cells that were printed as one list.
struct Run {
    spots: Vec<Spot>,
    is_labelled_path: bool,
}

fn runs(text: &str, cell: &Regex) -> Vec<Run> {
    let has_words = |text: &str| {
        text.split(|symbol: char| !symbol.is_alphabetic())
            .any(|word| !["", "to", "then"].contains(&word))
    };
    let names_path = |text: &str| pattern!(r"(?i)path|solution|route").is_match(text);
    let mut runs: Vec<Run> = Vec::new();
    // The words of the line above, and how many cells it named.
    let (mut words_above, mut cells_above) = (String::new(), 0);
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let words: String =
            cell.replace_all(line, "").chars().filter(|symbol| symbol.is_alphabetic()).collect();
        let (mut end, mut cells) = (0, 0);
        for found in cell.captures_iter(line) {
            let (Some(spot), whole) = (Spot::captured(&found), found.get_match()) else { continue };
            let continues = match runs.last() {
                _ if cells > 0 => !has_words(&line[end..whole.start()]),
                // A line that begins with the run's own first cell begins another path.
                Some(run) if cells_above > 1 => words.is_empty() && run.spots[0] != spot,
                Some(run) if cells_above == 1 => {
                    words == words_above
                        || (words.is_empty() && run.is_labelled_path && run.spots[0] != spot)
                }
                _ => false,
            };
            match runs.last_mut() {
                Some(run) if continues => run.spots.push(spot),
                _ => runs.push(Run {
                    spots: vec![spot],
                    is_labelled_path: names_path(&words)
                        || (cells_above == 0 && names_path(&words_above)),
                }),
            }
            (end, cells) = (whole.end(), cells + 1);
        }
        (words_above, cells_above) = (words, cells);
    }
    runs
}

/// The path in a text. Of several lists of cells it is the last, and one called a path if any is.
pub(super) fn path(text: &str, maze: &Maze) -> Option<Vec<Spot>> {
    let choose = |cell: &Regex| {
        let runs = runs(text, cell);
        let enough = runs.iter().map(|run| run.spots.len()).max()?.min(3);
        let lists = runs.into_iter().filter(|run| run.spots.len() >= enough);
        lists.max_by_key(|run| run.is_labelled_path).map(|run| run.spots)
    };
    let cells = choose(bracketed());
    let is_list = |spots: &Vec<Spot>| spots.len() > 1;
    let bare = || choose(pattern!(r"\b([0-9]{1,9}), ?([0-9]{1,9})\b")).filter(is_list);
    cells
        .clone()
        .filter(is_list)
        .or_else(|| moves(text, maze).map(|moves| walk(maze, &moves)))
        .or_else(bare)
        .or(cells)
}

pub(super) fn walk(maze: &Maze, moves: &[Direction]) -> Vec<Spot> {
    let mut spots = vec![Spot::from(maze.start())];
    for (index, &direction) in moves.iter().enumerate() {
        spots.push(spots[index].step(direction));
    }
    spots
}

/// The moves of a word such as `north`, `EESS` or `RRDD`.
fn moves_in(word: &str, diagonal: bool) -> Option<Vec<Direction>> {
    let word = word.to_ascii_uppercase();
    let plain = ["UP", "RIGHT", "DOWN", "LEFT"]
        .iter()
        .position(|name| *name == word)
        .map(|turns| Direction::North.turned(turns * 2));
    let named = Direction::ALL.into_iter().find(|direction| {
        direction.name().replace('-', "").eq_ignore_ascii_case(&word)
            || (diagonal && direction.letters() == word)
    });
    let spelt = |alphabet: &str| {
        word.chars()
            .map(|letter| Some(Direction::North.turned(alphabet.find(letter)? * 2)))
            .collect()
    };
    plain
        .or(named)
        .map(|direction| vec![direction])
        .or_else(|| spelt("NESW"))
        .or_else(|| spelt("URDL"))
}

/// Directions that fill lines of their own, after any label, or that end a sentence in capitals.
pub(super) fn moves(text: &str, maze: &Maze) -> Option<Vec<Direction>> {
    let diagonal = maze.order().has_diagonals();
    let (mut best, mut current): (Vec<Direction>, Vec<Direction>) = (Vec::new(), Vec::new());
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let listed = line.rsplit([':', '=']).next().unwrap_or(line);
        let listed = listed
            .split_once('(')
            .filter(|(moves, _)| !moves.trim().is_empty())
            .map_or(listed, |(moves, _)| moves);
        let is_drawing = listed.contains(['|', '#', '%', '*', '+', '@']);
        let words =
            listed.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
        let whole: Option<Vec<Vec<Direction>>> =
            words.map(|word| moves_in(word, diagonal)).collect();
        let in_sentence = || {
            pattern!(r"\b([NESW]{3,})\W*$")
                .captures(line)
                .and_then(|found| moves_in(&found[1], false))
        };
        let moves = whole
            .map(|moves| moves.concat())
            .or_else(in_sentence)
            .filter(|_| !is_drawing)
            .unwrap_or_default();
        // One move on each line makes one path.
        if moves.len() == 1 {
            current.extend(moves);
        } else {
            best = [best, std::mem::take(&mut current), moves]
                .into_iter()
                .max_by_key(Vec::len)
                .unwrap_or_default();
        }
    }
    [best, current].into_iter().max_by_key(Vec::len).filter(|moves| !moves.is_empty())
}

/// The lines below an east-south report's drawing.
pub(super) struct Statistics<'t> {
    pub dimensions: Option<Spot>,
    pub goal: Option<Spot>,
    pub path_line: Option<&'t str>,
}

pub(super) fn statistics(text: &str) -> Statistics<'_> {
    let pair =
        |pattern: &Regex| pattern.captures_iter(text).last().as_ref().and_then(Spot::captured);
    Statistics {
        dimensions: pair(pattern!(r"(?i)dimensions[^0-9\n]*([0-9]{1,9})[^0-9\n]+([0-9]{1,9})")),
        goal: pair(pattern!(r"(?i)(?:coord|found #)[^0-9\n]*([0-9]{1,9})[^0-9\n]+([0-9]{1,9})")),
        path_line: pattern!(r"(?i)\bpath *[:=][^\n]*")
            .find_iter(text)
            .last()
            .map(|line| line.as_str()),
    }
}
