//! The numbers around a grid: its size, its start and its goal.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::error::{Fault, Span, quoted};
use super::table;
use crate::maze::{Coord, Grid, Size};
use crate::words::counted;

/// A size, a start and a goal.
const MOST_IN_LINE: usize = 6;
const LONGEST_LINE: usize = 200;

/// The name of an end. Its one group is there if it is the start.
const NAME: &str = "(?:(start|source|src|entry|entrance|begin|init)|goal|end|exit|finish|target|dest|destination)\
    (?:[ _]?(?:pos|position|point|cell|at))?";

/// `start = (0, 1)` or `"exit": [5, 7]`, or a line such as `Exit: 5 7`.
static PAIRED: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    let pair = r"([0-9]+)(?:,\s*|[ \t]+)([0-9]+)";
    [
        format!(r#"(?i-u)\b{NAME}"?[ \t:=]*(?:new \w+)?[(\[{{<]\s*{pair}\s*[)\]}}>]"#),
        format!(r"(?im-u)^[#/ \t]*{NAME}[ \t:=]+{pair}[ \t;,.]*$"),
    ]
    .map(|pattern| Regex::new(&pattern).expect("the pattern is valid"))
});

/// `start, goal = (0, 1), (5, 7)`.
static UNPACKED: LazyLock<Regex> = LazyLock::new(|| {
    let pair = r"[(\[]([0-9]+), *([0-9]+)[)\]]";
    Regex::new(&format!(r"(?i-u)\b{NAME} *, *{NAME} *= *{pair}, *{pair}"))
        .expect("the pattern is valid")
});

/// `startRow = 0, startCol = 4`, or `start = {x: 4, y: 0}`.
static BY_AXES: LazyLock<Regex> = LazyLock::new(|| {
    let axis = r#""?(row|col|column|r|c|x|y)"?[ \t]*[:=][ \t]*([0-9]+)"#;
    let pattern =
        format!(r#"(?i-u)\b{NAME}["_. \t:=({{]*{axis}[;,\s]+(?:int )?(?:[a-z]+?[_.]?)??{axis}"#);
    Regex::new(&pattern).expect("the pattern is valid")
});

/// The numbers of a short line that holds nothing else: `7 9`, `7x9`, `(1, 0)`.
pub(super) fn in_line(line: &str) -> Option<Vec<usize>> {
    let is_between = |symbol: char| table::is_separator(symbol) || "()xX×".contains(symbol);
    if line.trim().len() > LONGEST_LINE
        || !line.chars().all(|next| next.is_ascii_digit() || is_between(next))
    {
        return None;
    }
    let words = line.split(is_between).filter(|word| !word.is_empty());
    let numbers: Vec<usize> = words.map(|word| word.parse().unwrap_or(usize::MAX)).collect();
    let is_times = |symbol| matches!(symbol, 'x' | 'X' | '×');
    let is_whole = match line.matches(is_times).count() {
        0 if line.contains(['(', ')']) => numbers.len().is_multiple_of(2),
        0 => true,
        1 => numbers.len() == 2 && line.split(is_times).all(|side| table::words(side).count() == 1),
        _ => false,
    };
    (is_whole && (1..=MOST_IN_LINE).contains(&numbers.len())).then_some(numbers)
}

type Pair = (usize, usize);

/// One way to read a pair of numbers as a cell.
#[derive(Clone, Copy)]
struct Counting {
    is_x_first: bool,
    from: usize,
}

impl Counting {
    fn cell(self, (one, other): Pair) -> Option<Coord> {
        let (row, col) = if self.is_x_first { (other, one) } else { (one, other) };
        Some(Coord::new(row.checked_sub(self.from)?, col.checked_sub(self.from)?))
    }

    fn name(self) -> String {
        format!("{} from {}", if self.is_x_first { "x,y" } else { "row,col" }, self.from)
    }
}

/// The start and the goal, as far as the numbers give them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Named {
    pub ends: [Option<Coord>; 2],
    /// How the numbers were read: "x,y from 1".
    pub counting: String,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Numbers {
    /// Those above the grid, and then those below.
    values: Vec<usize>,
    above: usize,
    /// The first of their lines.
    place: Span,
    first_line: String,
    /// A start and a goal that are named in words.
    named: [Option<(Pair, Span)>; 2],
    /// They say which number is the row, and are a program's, which counts from 0.
    has_axes: bool,
    spoilt: Option<Fault>,
    /// A size that they may give in place of the grid's: that of a drawing, in rooms.
    pub rooms: Option<Size>,
}

impl Numbers {
    /// Takes a line of numbers, or one that is meant as such.
    pub fn add(&mut self, line: &str, is_above: bool) {
        let line = line.trim_matches(table::is_separator);
        if self.first_line.is_empty() {
            (self.place, self.first_line) = (line.into(), quoted(line));
        }
        match in_line(line) {
            Some(values) => self.values.extend(values),
            None => {
                let which = if is_above { "the size line" } else { "a line of numbers" };
                let cause =
                    format!("{which} must be exactly two whole numbers, not {}", quoted(line));
                self.spoilt.get_or_insert(Fault::at(line, cause));
            }
        }
        self.above = if is_above { self.values.len() } else { self.above };
    }

    /// Takes the first start and the first goal that a text names in words.
    pub fn add_named(&mut self, text: &str) {
        if let Some(found) = UNPACKED.captures(text).filter(|found| found.get(1).is_some()) {
            let pair = |group: usize| {
                [group, group + 1].map(|group| found[group].parse().unwrap_or(usize::MAX)).into()
            };
            self.named = [3, 5].map(|group| Some((pair(group), found[0].into())));
        }
        let mut take = |found: &Captures<'_>, [one, other]: [usize; 2]| {
            let number = |group: usize| found[group].parse().unwrap_or(usize::MAX);
            self.named[usize::from(found.get(1).is_none())]
                .get_or_insert(((number(one), number(other)), found[0].trim().into()));
        };
        PAIRED
            .iter()
            .flat_map(|pattern| pattern.captures_iter(text))
            .for_each(|found| take(&found, [2, 3]));
        let mut has_axes = false;
        for found in BY_AXES.captures_iter(text) {
            has_axes = true;
            take(&found, if found[2].starts_with(['r', 'R', 'y', 'Y']) { [3, 5] } else { [5, 3] });
        }
        self.has_axes |= has_axes;
    }

    /// What is left when the size is taken away, and whether that gave the width first.
    fn without_size(&self, grid: Size) -> (Vec<usize>, bool) {
        let (mut values, sizes) = (self.values.clone(), [grid, self.rooms.unwrap_or(grid)]);
        let fits = |rows: usize, cols: usize| sizes.contains(&Size { rows, cols });
        // One number alone is the side of a square, or the count of rows.
        if values.len() % 2 == 1 && sizes.iter().any(|size| size.rows == values[0]) {
            values.remove(0);
            return (values, false);
        }
        // After a start and a goal, a third pair can only be the size.
        let places = if values.len() == 6 { &[0, 4][..] } else { &[0] };
        for &at in places {
            if let Some(&[one, other]) = values.get(at..at + 2)
                && (fits(one, other) || fits(other, one))
            {
                values.drain(at..at + 2);
                return (values, !fits(one, other));
            }
        }
        (values, false)
    }

    pub fn count(&self) -> usize {
        self.values.len()
    }

    pub fn give_the_size(&self, grid: Size) -> bool {
        self.without_size(grid).0.len() < self.values.len()
    }

    /// Each different reading that lands on open cells and agrees with what is `marked`, the
    /// likeliest first. There is none where the numbers name no cell.
    pub fn readings(&self, grid: &Grid, marked: [&[Coord]; 2]) -> Result<Vec<Named>, Fault> {
        self.spoilt.clone().map_or(Ok(()), Err)?;
        let (values, is_width_first) = self.without_size(grid.size());
        let (pairs, place) = match values[..] {
            [] => {
                // Words about an end that is marked anyway are only a note.
                let named = [0, 1].map(|end| self.named[end].filter(|_| marked[end].is_empty()));
                let Some((_, place)) = named[0].or(named[1]) else { return Ok(Vec::new()) };
                (named.map(|end| end.map(|(pair, _)| pair)), place)
            }
            [_, _] if self.above == 2 && self.values.len() == 2 => {
                return Err(self.wrong_size(grid.size()));
            }
            [one, other] if self.rooms.is_none() => ([Some((one, other)), None], self.place),
            [a, b, c, d] if self.rooms.is_none() => ([Some((a, b)), Some((c, d))], self.place),
            _ => return Err(self.unexplained(grid.size())),
        };
        let mut readings: Vec<Named> = Vec::new();
        for from in [0, 1] {
            for counting in
                [is_width_first, !is_width_first].map(|is_x_first| Counting { is_x_first, from })
            {
                if values.is_empty() && self.has_axes && (counting.is_x_first || from > 0) {
                    continue;
                }
                let cell = |pair| counting.cell(pair).filter(|&cell| grid.is_open(cell));
                let mut ends = pairs.map(|pair| pair.and_then(cell));
                if ends.iter().flatten().count() < pairs.iter().flatten().count() {
                    continue;
                }
                // Beside a marked start, one other cell is the goal.
                if values.len() == 2 && !marked[0].is_empty() && ends[0] != Some(marked[0][0]) {
                    ends.swap(0, 1);
                }
                let agrees = |end: usize| {
                    marked[end].is_empty()
                        || ends[end].is_none_or(|cell| marked[end].contains(&cell))
                };
                if agrees(0) && agrees(1) && readings.iter().all(|other| other.ends != ends) {
                    readings.push(Named { ends, counting: counting.name() });
                }
            }
        }
        match readings[..] {
            [] if values.is_empty() => Err(Fault::at(
                place,
                "the start and the goal that the file names are not open cells",
            )),
            [] => Err(self.unexplained(grid.size())),
            _ => Ok(readings),
        }
    }

    pub fn could_mean(&self, readings: &[Named]) -> String {
        let described = readings.iter().map(|reading| {
            let cells: Vec<String> = reading.ends.iter().flatten().map(Coord::to_string).collect();
            format!("{} ({})", cells.join(" to "), reading.counting)
        });
        format!(
            "the numbers around the grid could mean {}",
            described.collect::<Vec<_>>().join(", or ")
        )
    }

    pub fn ambiguity(&self, readings: &[Named]) -> Fault {
        let named = self.named[0].or(self.named[1]).map(|(_, place)| place);
        Fault::at(
            named.filter(|_| self.values.len() <= 2).unwrap_or(self.place),
            self.could_mean(readings),
        )
    }

    fn wrong_size(&self, grid: Size) -> Fault {
        let (rows, cols) = (counted(grid.rows, "row"), counted(grid.cols, "column"));
        let cause =
            format!("the size line says {}, but the grid has {rows} and {cols}", self.first_line);
        Fault::at(self.place, cause)
    }

    fn unexplained(&self, grid: Size) -> Fault {
        let all: Vec<String> = self.values.iter().map(usize::to_string).collect();
        let cause = format!(
            "the numbers around the grid, {}, are not its size ({grid}) and the open cells of its ends",
            quoted(&all.join(" "))
        );
        let fault = Fault::at(self.place, cause);
        if all.len() == 1 {
            fault.cure("if it is a row of costs, --format picture keeps it")
        } else {
            fault
        }
    }
}
