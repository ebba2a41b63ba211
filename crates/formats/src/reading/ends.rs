//! Finds the start and the goal: from the options, or else the file's marks, numbers or border.

use mazestep_core::maze::{Coord, Goal, Grid, Maze, MazeError};

use crate::Format;
use crate::codecs::Sketch;
use crate::error::{Fault, quoted};
use crate::grid::numbers::Candidate;
use crate::grid::sheet::Sheet;
use crate::options::End;
use crate::reader::Reader;

const SCENARIOS: &str = "A scenario file gives x,y, which is COL,ROW, and its lengths assume \
    --diagonal. Water (W) is read as wall";

/// Sets the ends of a maze in a course format, where nothing is guessed.
pub fn settle(mut sketch: Sketch, reader: &Reader<'_>) -> Result<Maze, Fault> {
    let options = reader.options;
    if let Some(symbol) = options.start.iter().chain(&options.goal).find_map(End::symbol) {
        let cause =
            format!("in this format a cell is given as ROW,COL, and not as {}", quoted(symbol));
        return Err(Fault::option(cause));
    }
    take_given(&mut sketch, reader);
    finish(sketch, reader)
}

/// Finds the ends of a sheet. `may_be_marked` says that an unexplained symbol may be a missing end.
pub fn infer(
    mut sketch: Sketch,
    sheet: &Sheet,
    may_be_marked: bool,
    reader: &mut Reader<'_>,
) -> Result<Maze, Fault> {
    let is_unmarked = sketch.start.is_none() && sketch.goal.is_none() && !may_be_marked;
    let marked = cells_of(&sketch);
    take_given(&mut sketch, reader);
    if sheet.format == Format::MovingAi {
        return finish_map(sketch, reader);
    }
    let is_numbered = take_numbers(&mut sketch, sheet, &marked, reader)?;
    let [starts, goals] = cells_of(&sketch);
    let usual = by_border(&sketch.grid, sheet).filter(|_| is_unmarked && !is_numbered);
    let other_gap = || {
        let is_gap = |coord: &Coord| {
            sketch.grid.is_open(*coord)
                && !starts.contains(coord)
                && goals.binary_search(coord).is_err()
        };
        let mut gaps = sheet.border().filter(is_gap);
        gaps.next().filter(|_| gaps.next().is_none() && !may_be_marked)
    };
    let known = starts.first().or(goals.first()).copied();
    let (found, note) = match (known, usual) {
        _ if !starts.is_empty() && !goals.is_empty() => return finish(sketch, reader),
        (None, Some((from, to, why))) => (
            [Some(from), Some(to)],
            format!("the file gives no start or goal: going from {from} to {to}, {why}"),
        ),
        (None, None) => return finish(sketch, reader),
        (Some(known), usual) => {
            let usual =
                usual.map(|(from, to, _)| if starts.is_empty() { [from, to] } else { [to, from] });
            let usual = usual.map(|ends| (ends[usize::from(ends[0] == known)], ""));
            let gap = || Some((other_gap()?, ", the gap in the border"));
            let Some((cell, why)) = usual.or_else(gap) else { return finish(sketch, reader) };
            let what = if starts.is_empty() { "start: starting at" } else { "goal: going to" };
            ([Some(cell); 2], format!("the file gives no {what} {cell}{why}"))
        }
    };
    reader.infer(note);
    fill_in(&mut sketch, found);
    finish(sketch, reader)
}

/// The start and the goals that are known so far.
fn cells_of(sketch: &Sketch) -> [Vec<Coord>; 2] {
    let goals =
        if let Some(Goal::Cells(cells)) = &sketch.goal { cells.to_vec() } else { Vec::new() };
    [sketch.start.map(|(coord, _)| coord).into_iter().collect(), goals]
}

fn fill_in(sketch: &mut Sketch, [start, goal]: [Option<Coord>; 2]) {
    sketch.start = sketch.start.or(start.map(|coord| (coord, Default::default())));
    sketch.goal = sketch.goal.take().or(goal.map(Goal::at));
}

fn take_given(sketch: &mut Sketch, reader: &Reader<'_>) {
    let cell = |end: &Option<End>| end.as_ref()?.cell();
    let start = cell(&reader.options.start);
    let goal = cell(&reader.options.goal);
    sketch.start.take_if(|_| start.is_some());
    sketch.goal.take_if(|marked| goal.is_some_and(|cell| *marked != Goal::Beside(cell)));
    fill_in(sketch, [start, goal]);
}

/// Takes the missing ends from the numbers around the grid, and returns whether they gave any.
fn take_numbers(
    sketch: &mut Sketch,
    sheet: &Sheet,
    marked: &[Vec<Coord>; 2],
    reader: &mut Reader<'_>,
) -> Result<bool, Fault> {
    let known = cells_of(sketch);
    let options = reader.options;
    let candidates = sheet.numbers.candidates(&sketch.grid, [&marked[0], &marked[1]]);
    let is_whole = known.iter().all(|cells| !cells.is_empty());
    if is_whole && (options.start.is_some() || options.goal.is_some()) {
        reader.remarks.inferred.extend(match candidates {
            Ok(candidates) if candidates.len() > 1 => Some(sheet.numbers.could_mean(&candidates)),
            Ok(_) => None,
            Err(_) => Some("the numbers around the grid are not used".to_owned()),
        });
        return Ok(false);
    }
    let mut candidates = candidates?;
    candidates.iter_mut().for_each(|each| {
        (0..2).filter(|&end| !known[end].is_empty()).for_each(|end| each.ends[end] = None)
    });
    candidates.dedup_by_key(|each| each.ends);
    // The border may confirm one of the candidates.
    let by_border = by_border(&sketch.grid, sheet).map(|(from, to, _)| [Some(from), Some(to)]);
    if !sheet.numbers.named.disagree() && candidates.iter().any(|each| Some(each.ends) == by_border)
    {
        candidates.retain(|each| Some(each.ends) == by_border);
    }
    let Candidate { ends, counting } = match &candidates[..] {
        [] => return Ok(false),
        [only] => only,
        _ => return Err(sheet.numbers.ambiguity(&candidates)),
    };
    let what = match *ends {
        [Some(from), Some(to)] => format!("going from {from} to {to}"),
        [Some(from), None] => format!("starting at {from}"),
        [None, Some(to)] => format!("going to {to}"),
        [None, None] => return Ok(false),
    };
    reader.infer(format!("the numbers around the grid are read as {counting}: {what}"));
    fill_in(sketch, *ends);
    Ok(true)
}

fn by_border(grid: &Grid, sheet: &Sheet) -> Option<(Coord, Coord, &'static str)> {
    let [first, last] = sheet.corners;
    let mut gaps: Vec<Coord> =
        sheet.border().filter(|&coord| grid.is_open(coord)).take(3).collect();
    gaps.sort_by_key(|&coord| (coord.row != first.row && coord.col != first.col, coord));
    if let [from, to] = gaps[..] {
        return Some((from, to, "the two gaps in the border"));
    }
    (grid.is_open(first) && grid.is_open(last)).then_some((first, last, "corner to corner"))
}

fn finish(sketch: Sketch, reader: &Reader<'_>) -> Result<Maze, Fault> {
    let missing = |cause: &str, cure: &str| Err(Fault::new(cause).cure(cure));
    let ((start, place), goal) = match (sketch.start, sketch.goal) {
        (Some(start), Some(goal)) => (start, goal),
        (None, Some(_)) => {
            return missing("the file gives no start", "give it with --start ROW,COL");
        }
        (Some(_), None) => return missing("the file gives no goal", "give it with --goal ROW,COL"),
        (None, None) => {
            let cure = "give them with --start ROW,COL and --goal ROW,COL";
            return missing(
                "the file gives no start or goal, and the border does not show them",
                cure,
            );
        }
    };
    Maze::new(sketch.grid, start, goal).map_err(|error| match error {
        MazeError::StartOutside(_) | MazeError::StartBlocked(_)
            if reader.options.start.is_none() =>
        {
            Fault::at(place, error.to_string())
        }
        _ => Fault::option(error.to_string()),
    })
}

/// A benchmark map is not meant to be crossed from corner to corner, so its ends are not guessed.
fn finish_map(sketch: Sketch, reader: &Reader<'_>) -> Result<Maze, Fault> {
    if sketch.start.is_none() || sketch.goal.is_none() {
        let cure = format!("give them with --start ROW,COL and --goal ROW,COL. {SCENARIOS}");
        return Err(Fault::new("a Moving AI map has no start and no goal").cure(cure));
    }
    finish(sketch, reader)
        .map_err(|fault| fault.cure(format!("a cell is ROW,COL, counted from 0. {SCENARIOS}")))
}
