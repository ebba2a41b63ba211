//! The numbers around a grid: its size, its start and its goal.

use mazestep_core::maze::{Coord, Grid, Size};
use mazestep_core::words::counted;

use super::named_ends::{NamedEnds, Pair};
use crate::error::{Fault, Span, Whole, quoted};
use crate::text::tokens;

/// A size, a start and a goal make six numbers.
const MOST_IN_LINE: usize = 6;
const LONGEST_LINE: usize = 200;

/// The numbers of a short line that holds nothing else: `7 9`, `7x9`, `(1, 0)`.
pub fn in_line(line: &str) -> Option<Vec<usize>> {
    let is_between = |symbol: char| tokens::is_separator(symbol) || "()xX×".contains(symbol);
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
        1 => {
            numbers.len() == 2 && line.split(is_times).all(|side| tokens::words(side).count() == 1)
        }
        _ => false,
    };
    (is_whole && (1..=MOST_IN_LINE).contains(&numbers.len())).then_some(numbers)
}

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
pub struct Candidate {
    pub ends: [Option<Coord>; 2],
    /// How the numbers were read, such as "x,y from 1".
    pub counting: String,
}

#[derive(Clone, Debug, Default)]
pub struct Numbers {
    /// The numbers above the grid, followed by the numbers below it.
    values: Vec<usize>,
    above: usize,
    /// Where the first line of numbers is.
    place: Span,
    first_line: String,
    pub named: NamedEnds,
    damaged: Option<Fault>,
    /// The size of a drawing in rooms. The numbers may give this instead of the size in cells.
    pub rooms: Option<Size>,
}

impl Numbers {
    /// Adds a line of numbers. If the line has a mistake, the fault is kept for later.
    pub fn add(&mut self, whole: Whole, line: &str, is_above: bool) {
        let line = line.trim_matches(tokens::is_separator);
        if self.first_line.is_empty() {
            self.place = whole.span(line);
            self.first_line = quoted(line);
        }
        match in_line(line) {
            Some(values) => self.values.extend(values),
            None => {
                let which = if is_above { "the size line" } else { "a line of numbers" };
                let cause =
                    format!("{which} must be exactly two whole numbers, not {}", quoted(line));
                self.damaged.get_or_insert(whole.fault(line, cause));
            }
        }
        self.above = if is_above { self.values.len() } else { self.above };
    }

    /// Returns the numbers without the size, and whether the size gave the width first.
    fn without_size(&self, grid: Size) -> (Vec<usize>, bool) {
        let mut values = self.values.clone();
        let sizes = [grid, self.rooms.unwrap_or(grid)];
        let fits = |rows: usize, cols: usize| sizes.contains(&Size { rows, cols });
        // A number that has no pair is the side of a square, or the number of rows.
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

    pub fn include_size(&self, grid: Size) -> bool {
        self.without_size(grid).0.len() < self.values.len()
    }

    /// Every different way to read the numbers as open cells that agree with `marked`, the
    /// likeliest first. The list is empty if the numbers name no cell.
    pub fn candidates(&self, grid: &Grid, marked: [&[Coord]; 2]) -> Result<Vec<Candidate>, Fault> {
        self.damaged.clone().map_or(Ok(()), Err)?;
        let (values, is_width_first) = self.without_size(grid.size());
        let written = match values[..] {
            // If the grid marks an end, any words about that end are only a note.
            [] => self.named.combinations(marked.map(<[_]>::is_empty)),
            [_, _] if self.above == 2 && self.values.len() == 2 => {
                return Err(self.wrong_size(grid.size()));
            }
            [one, other] if self.rooms.is_none() => vec![[Some((one, other)), None]],
            [a, b, c, d] if self.rooms.is_none() => vec![[Some((a, b)), Some((c, d))]],
            _ => return Err(self.unexplained(grid.size())),
        };
        let mut countings = [0, 1]
            .map(|from| {
                [is_width_first, !is_width_first].map(|is_x_first| Counting { is_x_first, from })
            })
            .concat();
        if values.is_empty() && self.named.has_axes {
            countings = vec![Counting { is_x_first: false, from: 0 }];
        }
        let mut candidates: Vec<Candidate> = Vec::new();
        for (counting, pairs) in
            countings.iter().flat_map(|counting| written.iter().map(move |pairs| (counting, pairs)))
        {
            let cell = |pair| counting.cell(pair).filter(|&cell| grid.is_open(cell));
            let mut ends = pairs.map(|pair| pair.and_then(cell));
            if ends.iter().flatten().count() < pairs.iter().flatten().count() {
                continue;
            }
            // If the grid marks the start, a single pair that names another cell is the goal.
            if values.len() == 2 && !marked[0].is_empty() && ends[0] != Some(marked[0][0]) {
                ends.swap(0, 1);
            }
            let agrees = |end: usize| {
                marked[end].is_empty() || ends[end].is_none_or(|cell| marked[end].contains(&cell))
            };
            if agrees(0) && agrees(1) && candidates.iter().all(|other| other.ends != ends) {
                candidates.push(Candidate { ends, counting: counting.name() });
            }
        }
        match written.first() {
            Some(&pairs) if candidates.is_empty() => Err(self.misplaced(grid, pairs, countings[0])),
            _ => Ok(candidates),
        }
    }

    /// Says why the ends that the file names cannot be used. They are never moved.
    fn misplaced(&self, grid: &Grid, pairs: [Option<Pair>; 2], counting: Counting) -> Fault {
        let named =
            pairs.into_iter().zip(["start", "goal"]).filter_map(|(pair, end)| Some((pair?, end)));
        for (pair @ (one, other), end) in named {
            let what = match counting.cell(pair).filter(|&cell| grid.size().contains(cell)) {
                Some(cell) if grid.is_open(cell) => continue,
                Some(_) => "a wall",
                None => "off the grid",
            };
            let cause = format!("the file gives {one},{other} as the {end}, but that is {what}");
            return Fault::at(self.place_of_ends(), cause);
        }
        self.unexplained(grid.size())
    }

    fn place_of_ends(&self) -> Span {
        self.named.place().filter(|_| self.values.len() <= 2).unwrap_or(self.place)
    }

    pub fn could_mean(&self, candidates: &[Candidate]) -> String {
        let described = candidates.iter().map(|candidate| {
            let cells: Vec<String> =
                candidate.ends.iter().flatten().map(Coord::to_string).collect();
            format!("{} ({})", cells.join(" to "), candidate.counting)
        });
        format!(
            "the numbers around the grid could mean {}",
            described.collect::<Vec<_>>().join(", or ")
        )
    }

    pub fn ambiguity(&self, candidates: &[Candidate]) -> Fault {
        Fault::at(self.place_of_ends(), self.could_mean(candidates))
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
