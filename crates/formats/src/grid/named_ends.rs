//! Finds a start and a goal that a text gives by name, such as in a program's variables.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::error::{Span, Whole};

/// If an end is named several times, at most this many different cells are kept for it.
const MOST: usize = 3;
const AXIS: &str = r#""?(row|col|column|r|c|x|y)"?[ \t]*[:=][ \t]*([0-9]+)"#;
/// Matches the name of an end. Its only capture group matches if the end is the start.
const NAME: &str = "(?:(start|source|src|entry|entrance|begin|init)|goal|end|exit|finish|target|dest|destination)\
    (?:[ _]?(?:pos|position|point|cell|at))?";

/// Matches `start = (0, 1)`, `"exit": [5, 7]`, or a line such as `Exit: 5 7`.
static PAIRED: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    let pair = r"([0-9]+)(?:,\s*|[ \t]+)([0-9]+)";
    [
        format!(r#"(?i-u)\b{NAME}"?[ \t:=]*(?:new \w+)?[(\[{{<]\s*{pair}\s*[)\]}}>]"#),
        format!(r"(?im-u)^[#/ \t]*{NAME}[ \t:=]+{pair}[ \t;,.]*$"),
    ]
    .map(|pattern| Regex::new(&pattern).expect("the pattern is valid"))
});

/// Matches `start, goal = (0, 1), (5, 7)`.
static UNPACKED: LazyLock<Regex> = LazyLock::new(|| {
    let pair = r"[(\[]([0-9]+), *([0-9]+)[)\]]";
    Regex::new(&format!(r"(?i-u)\b{NAME} *, *{NAME} *= *{pair}, *{pair}"))
        .expect("the pattern is valid")
});

/// Matches `start = {x: 4, y: 0}`.
static BOTH_AXES: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = format!(r#"(?i-u)\b{NAME}["_. \t:=({{]*{AXIS}[;,\s]+(?:int )?{AXIS}"#);
    Regex::new(&pattern).expect("the pattern is valid")
});
/// Matches `startRow = 0`.
static ONE_AXIS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(r"(?i-u)\b{NAME}[_. ]?{AXIS}")).expect("the pattern is valid")
});

pub type Pair = (usize, usize);

#[derive(Clone, Debug, Default)]
pub struct NamedEnds {
    /// The different pairs that are given for the start, and for the goal.
    pub pairs: [Vec<(Pair, Span)>; 2],
    /// Whether the names say which number is the row.
    /// Such names come from a program, so the numbers count from 0.
    pub has_axes: bool,
}

/// Returns 0 for the start and 1 for the goal. `group` is the capture group of a `NAME`.
fn end(found: &Captures<'_>, group: usize) -> usize {
    usize::from(found.get(group).is_none())
}

/// Returns 0 for the row and 1 for the column. `group` is the first capture group of an `AXIS`.
fn axis(found: &Captures<'_>, group: usize) -> usize {
    usize::from(!found[group].starts_with(['r', 'R', 'y', 'Y']))
}

fn number(found: &Captures<'_>, group: usize) -> usize {
    found[group].parse().unwrap_or(usize::MAX)
}

/// Whether a line gives an end, or one of its two numbers.
pub fn names_an_end(line: &str) -> bool {
    PAIRED.iter().chain([&*UNPACKED, &*BOTH_AXES, &*ONE_AXIS]).any(|pattern| pattern.is_match(line))
}

impl NamedEnds {
    pub fn add_from(&mut self, whole: Whole, text: &str) {
        let mut rest = Vec::new();
        let mut from = 0;
        for found in UNPACKED.captures_iter(text) {
            for (name, pair) in [(1, 3), (2, 5)] {
                let pair = (number(&found, pair), number(&found, pair + 1));
                self.add(whole, end(&found, name), pair, &found[0]);
            }
            rest.push(&text[from..found.get_match().start()]);
            from = found.get_match().end();
        }
        for text in rest.into_iter().chain([&text[from..]]) {
            for found in PAIRED.iter().flat_map(|pattern| pattern.captures_iter(text)) {
                self.add(whole, end(&found, 1), (number(&found, 2), number(&found, 3)), &found[0]);
            }
        }
        self.add_by_axes(whole, text);
    }

    fn add_by_axes(&mut self, whole: Whole, text: &str) {
        for found in BOTH_AXES.captures_iter(text).filter(|found| axis(found, 2) != axis(found, 4))
        {
            let [row, col] = if axis(&found, 2) == 0 { [3, 5] } else { [5, 3] };
            self.add(whole, end(&found, 1), (number(&found, row), number(&found, col)), &found[0]);
            self.has_axes = true;
        }
        let mut known = [[None; 2]; 2];
        for found in ONE_AXIS.captures_iter(text) {
            let end = end(&found, 1);
            known[end][axis(&found, 2)] = Some(number(&found, 3));
            if let [Some(row), Some(col)] = known[end] {
                self.add(whole, end, (row, col), &found[0]);
                known[end] = [None; 2];
                self.has_axes = true;
            }
        }
    }

    /// The newest pair goes first, because in a program the last assignment is the one that counts.
    fn add(&mut self, whole: Whole, end: usize, pair: Pair, place: &str) {
        let pairs = &mut self.pairs[end];
        pairs.retain(|&(other, _)| other != pair);
        pairs.insert(0, (pair, whole.span(place.trim())));
        pairs.truncate(MOST);
    }

    /// Whether one end is given as different cells.
    pub fn disagree(&self) -> bool {
        self.pairs.iter().any(|pairs| pairs.len() > 1)
    }

    pub fn place(&self) -> Option<Span> {
        self.pairs.iter().flatten().next().map(|&(_, place)| place)
    }

    /// Every way to choose one pair for each end that is `wanted` and that the text names.
    pub fn combinations(&self, wanted: [bool; 2]) -> Vec<[Option<Pair>; 2]> {
        let [starts, goals] = [0, 1].map(|end| match &self.pairs[end][..] {
            pairs @ [_, ..] if wanted[end] => pairs.iter().map(|&(pair, _)| Some(pair)).collect(),
            _ => vec![None],
        });
        let all = starts.iter().flat_map(|&start| goals.iter().map(move |&goal| [start, goal]));
        all.filter(|&ends| ends != [None; 2]).collect()
    }
}
