//! Which symbols or cells are the start and the goal, once the walls are chosen.

use super::legend::Legend;
use crate::format::grid::letters::{GOALS, STARTS};
use crate::format::grid::sheet::{Role, Sheet};
use crate::format::options::End;
use crate::format::{Format, ReadOptions};

/// Common pairs of a start and a goal, such as entrance and exit, mouse and cheese, or in and out.
const PAIRS: [&str; 10] = ["SG", "SE", "SF", "AB", "EX", "23", "MC", "ME", "IO", "IF"];
const OTHER_STARTS: &str = "S@P🟩🟢";

/// Picks the start and the goal from `lone`, the symbols that appear once, in reading order.
pub(crate) fn among(sheet: &Sheet, lone: &[usize], given: &ReadOptions) -> [Option<usize>; 2] {
    // A word among single characters, such as a spreadsheet's `#N/A`, is a mistake and not a mark.
    let could_mark = |&&index: &&usize| {
        sheet.symbols[index].letter().is_some()
            || sheet.symbols[index].is_number()
            || sheet.format == Format::Png
    };
    let free = |taken: Option<usize>| {
        lone.iter().filter(could_mark).copied().filter(move |&index| Some(index) != taken)
    };
    let find =
        |letters: &str, taken| free(taken).find(|&index| sheet.symbols[index].is_in(letters));
    let [mut start, mut goal] = [&given.start, &given.goal]
        .map(|end| free(None).find(|&index| sheet.symbols[index].is_given_as(end)));
    let pair = PAIRS
        .iter()
        .map(|pair| [find(&pair[..1], goal), find(&pair[1..], start)])
        .find(|pair| !pair.contains(&None));
    let [first, second] = pair.unwrap_or_default();
    let by_colour = free(goal).find(|&index| sheet.symbols[index].role == Some(Role::Start));
    start = start.or(find("S", goal)).or(first).or(by_colour).or(find(OTHER_STARTS, goal));
    goal = goal.or(second.filter(|_| first == start)).or(find("G", start));
    if lone.len() == 2 {
        start = start.or(free(goal).next());
        goal = goal.or(free(start).next());
    }
    [start.or(find(STARTS, goal)), goal.or(find(GOALS, start))]
}

/// Returns the options with both ends filled in: as given if they fit, or else from the file.
pub(crate) fn with_ends(sheet: &Sheet, given: &ReadOptions) -> ReadOptions {
    let bare = ReadOptions { start: None, goal: None, ..given.clone() };
    let legend = Legend::of(sheet, &bare);
    let Ok(grid) = legend.grid(sheet) else { return bare };
    let fits = |end: &End, may_repeat: bool| match end {
        End::At(coord) => grid.is_open(*coord),
        End::Symbol(text) => {
            sheet.find(text).is_some_and(|index| may_repeat || sheet.symbols[index].count == 1)
        }
        End::Unknown => true,
    };
    let mut ends = [
        given.start.clone().filter(|end| fits(end, false)),
        given.goal.clone().filter(|end| fits(end, true)),
    ];
    let mut lone = sheet.lone_symbols();
    lone.retain(|&index| legend.0[index] != Role::Wall);
    let mut marked = among(sheet, &lone, given);
    let is_usual = |index: usize| matches!(legend.0[index], Role::Start | Role::Goal);
    let numbered =
        sheet.numbers.candidates(&grid, [&[], &[]]).ok().and_then(|all| all.into_iter().next());
    if let Some(numbered) =
        numbered.filter(|_| !marked.iter().flatten().any(|&index| is_usual(index)))
    {
        fill_in(&mut ends, numbered.ends.map(|end| end.map(End::At)));
    }
    // A goal letter may appear several times.
    // But if it is very common, or there is no start, it is more likely a floor.
    let repeated = legend
        .symbols_with(sheet, Role::Goal)
        .first()
        .copied()
        .filter(|_| marked[0].is_some() || ends[0].is_some());
    marked[1] = repeated
        .filter(|&index| (2..=sheet.cells.len() / 8).contains(&sheet.symbols[index].count))
        .or(marked[1]);
    fill_in(&mut ends, marked.map(|index| Some(sheet.symbols[index?].as_end())));

    // A leftover symbol is used only if it fills the gap exactly: one that appears once gives a
    // missing end, and one that appears twice gives both ends.
    lone.retain(|&index| !ends.iter().any(|end| sheet.symbols[index].is_given_as(end)));
    let twins = sheet.indexes_where(|index, symbol| {
        symbol.count == 2
            && legend.0[index] != Role::Wall
            && symbol.letter().is_some_and(|letter| !" .-_O".contains(letter))
            && !symbol.is_number()
    });
    match (ends.iter().position(Option::is_none), &lone[..], &twins[..]) {
        (Some(end), &[only], _) if sheet.symbols[only].letter().is_some() => {
            ends[end] = Some(sheet.symbols[only].as_end())
        }
        (_, [], &[twin]) if ends == [None, None] => {
            ends = [0, 1].map(|end| Some(End::At(sheet.symbols[twin].cells[end].0)))
        }
        _ => {}
    }
    if ends.contains(&None) && !ends.contains(&Some(End::Unknown)) {
        let [start, goal] = ends.clone();
        fill_in(
            &mut ends,
            by_border(sheet, &ReadOptions { start, goal, ..bare.clone() }).unwrap_or_default(),
        );
    }
    let [start, goal] = ends.map(|end| end.or(Some(End::Unknown)));
    ReadOptions { start, goal, ..bare }
}

fn fill_in(ends: &mut [Option<End>; 2], more: [Option<End>; 2]) {
    ends.iter_mut().zip(more).for_each(|(end, more)| *end = end.take().or(more));
}

/// The ends that the reader finds with these options, ignoring the numbers around the grid.
fn by_border(sheet: &Sheet, options: &ReadOptions) -> Option<[Option<End>; 2]> {
    let unnumbered = Sheet { numbers: Default::default(), ..sheet.clone() };
    let maze = Legend::of(sheet, options).tried(&unnumbered, options)?;
    let ends = [maze.start(), maze.coord(*maze.goal_cells().first()?)];
    Some(ends.map(|end| Some(End::At(end))))
}
