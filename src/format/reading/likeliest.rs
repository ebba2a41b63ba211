//! The likeliest reading of a sheet that was refused, as the options that give it.

use super::conventions::{self, is_floor};
use super::legend::{Legend, has_path};
use super::{ambiguity, guess};
use crate::format::grid::letters::WALLS;
use crate::format::grid::sheet::{Role, Sheet};
use crate::format::options::End;
use crate::format::{Format, ReadOptions};
use crate::maze::{Goal, Grid};

/// The first reading that keeps the ends that were given and has a path; failing that, the first.
pub(crate) fn options(sheet: &Sheet, given: &ReadOptions) -> ReadOptions {
    if given.walls.is_some() || !conventions::has_wall_symbols(sheet) {
        return with_ends(sheet, given);
    }
    let readings: Vec<ReadOptions> = wall_choices(sheet, given)
        .iter()
        .map(|walls| with_ends(sheet, &with_walls(sheet, walls, given)))
        .collect();
    let is_sound = |options: &&ReadOptions| {
        let is_kept = |old: &Option<End>, new: &Option<End>| {
            *new != Some(End::Unknown) && (old.is_none() || old == new)
        };
        is_kept(&given.start, &options.start)
            && is_kept(&given.goal, &options.goal)
            && Legend::of(sheet, options).tried(sheet, options).is_some_and(|maze| has_path(&maze))
    };
    readings.iter().find(is_sound).or(readings.first()).unwrap_or(given).clone()
}

/// Among many symbols, none of them like a wall, each cell is more likely a code for its own four walls.
pub(crate) fn has_a_legend(sheet: &Sheet) -> bool {
    const MOST_KINDS: usize = 6;
    let common = sheet.indexes_where(|_, symbol| symbol.count > 1);
    common.len() <= MOST_KINDS
        || sheet.format != Format::Picture
        || sheet.count(WALLS) > 2
        || outer_wall(sheet).is_some()
        || common[..2].iter().map(|&index| sheet.symbols[index].count).sum::<usize>() * 2
            > sheet.cells.len()
}

/// The other digits of a matrix do not become costs by its walls being named.
fn with_walls(sheet: &Sheet, walls: &[usize], given: &ReadOptions) -> ReadOptions {
    let options = ReadOptions { walls: Some(sheet.walls_flag(walls)), ..given.clone() };
    let has_costs =
        Legend::of(sheet, &options).0.iter().any(|role| matches!(role, Role::Cost(2..)));
    let was_matrix = conventions::format(sheet, given) == Format::Matrix && sheet.count("0") > 0;
    if has_costs && was_matrix { options.with_format(Format::Matrix) } else { options }
}

/// The sets of symbols that may be the walls, the likeliest first.
fn wall_choices(sheet: &Sheet, given: &ReadOptions) -> Vec<Vec<usize>> {
    let roles = conventions::roles(sheet, given);
    let is_common = |index: &usize| sheet.symbols[*index].count > 2;
    let mut usual = sheet.indexes_where(|index, _| roles[index] == Some(Role::Wall));
    if sheet.format != Format::Picture {
        // A route that is drawn in a dark colour is no wall.
        return vec![usual.clone(), usual.into_iter().take(1).collect()];
    } else if usual.iter().any(is_common) {
        usual.retain(is_common);
    }
    let common = sheet.indexes_where(|_, symbol| symbol.count > 1);
    if usual.len() > 1 && common.iter().all(|index| usual.contains(index)) {
        usual.clear();
    }
    let is_in_doubt = ambiguity::first(sheet, &roles, given).is_some();
    let outer = outer_wall(sheet);
    let mut plain: Vec<usize> =
        usual.iter().copied().filter(|&index| sheet.symbols[index].is_in(WALLS)).collect();
    // Something must be left for the floor.
    if outer.as_ref().is_some_and(|outer| {
        common.iter().all(|index| outer.contains(index) || plain.contains(index))
    }) {
        plain.clear();
    }

    let has_costs = !is_in_doubt && roles.iter().any(|role| matches!(role, Some(Role::Cost(_))));
    let guessed = guess::legend(sheet, given).filter(|_| is_in_doubt);
    let mut choices: Vec<Vec<usize>> =
        guessed.iter().map(|legend| legend.symbols_with(sheet, Role::Wall)).collect();
    choices.extend(outer.clone().map(|outer| {
        sheet.indexes_where(|index, _| outer.contains(&index) || plain.contains(&index))
    }));
    choices.extend((!usual.is_empty() || has_costs).then(|| usual.clone()));
    let is_open_question =
        (outer.is_none() || may_be_unwalled(sheet)) && plain.is_empty() && !has_costs;
    if let (true, &[one, other, ..]) = (is_open_question, &common[..]) {
        // Failing any sign, there is more floor than wall.
        let border = sheet.border_symbol().filter(|&index| !sheet.prevails_inside(index));
        let likelier = border.or(guess::suggested_wall(sheet, one, other)).unwrap_or(other);
        choices.extend([vec![likelier], vec![if likelier == one { other } else { one }]]);
    }
    choices.extend(choices.is_empty().then_some(usual));
    choices
}

/// Whether what closes the border may be the floor: a mark stands in a corner, or it is cut twice.
fn may_be_unwalled(sheet: &Sheet) -> bool {
    let border = sheet.border_symbol();
    let gaps = sheet.border().filter(|&coord| Some(sheet.index_at(coord)) != border);
    let is_mark = |&corner| sheet.symbols[sheet.index_at(corner)].count == 1;
    let has_blanks = sheet.count(" ") > 0;
    !has_blanks
        && (sheet.corners.iter().all(is_mark)
            || (sheet.lone_symbols().is_empty() && gaps.count() > 1))
}

/// The symbols that plainly close the maze: one that is no floor, or lines and corners together.
fn outer_wall(sheet: &Sheet) -> Option<Vec<usize>> {
    let is_line = |letter: char| "|+-_=".contains(letter) || ('─'..='╿').contains(&letter);
    let lines = sheet.indexes_where(|_, symbol| symbol.letter().is_some_and(is_line));
    let counts = sheet.counts_on_border();
    let in_lines: usize = lines.iter().map(|&index| counts[index]).sum();
    let kinds = lines.iter().filter(|&&index| counts[index] > 0).count();
    if kinds > 1
        && !sheet
            .indexes_where(|index, symbol| symbol.count > 1 && !lines.contains(&index))
            .is_empty()
        && in_lines * 4 > counts.iter().sum::<usize>() * 3
    {
        return Some(lines);
    }
    let is_wall =
        |&index: &usize| !is_floor(&sheet.symbols[index]) && !sheet.prevails_inside(index);
    sheet.border_symbol().filter(is_wall).map(|index| vec![index])
}

/// The options with both ends spelt out: as given if they fit, or else as the file tells them.
pub(crate) fn with_ends(sheet: &Sheet, options: &ReadOptions) -> ReadOptions {
    let bare = ReadOptions { start: None, goal: None, ..options.clone() };
    let legend = Legend::of(sheet, &bare);
    let Ok(grid) = legend.grid(sheet) else { return bare };
    let mut ends =
        [(&options.start, Role::Start), (&options.goal, Role::Goal)].map(|(end, role)| {
            end.clone()
                .filter(|end| fits(sheet, &grid, end, role))
                .or_else(|| marked(sheet, &legend, role))
        });
    let numbered =
        sheet.numbers.candidates(&grid, [&[], &[]]).ok().and_then(|all| all.into_iter().next());
    let told = match numbered {
        Some(numbered) => numbered.ends.map(|end| end.map(End::At)),
        None => unusual_marks(sheet, &legend, &ends),
    };
    fill_in(&mut ends, told);
    let [start, goal] = ends.clone();
    fill_in(&mut ends, ends_without_numbers(sheet, &ReadOptions { start, goal, ..bare.clone() }));
    let [start, goal] = ends.map(|end| end.or(Some(End::Unknown)));
    ReadOptions { start, goal, ..bare }
}

fn fill_in(ends: &mut [Option<End>; 2], more: [Option<End>; 2]) {
    ends.iter_mut().zip(more).for_each(|(end, more)| *end = end.take().or(more));
}

fn fits(sheet: &Sheet, grid: &Grid, end: &End, role: Role) -> bool {
    match end {
        End::At(coord) => grid.is_open(*coord),
        End::Symbol(text) => sheet
            .find(text)
            .is_some_and(|index| role == Role::Goal || sheet.symbols[index].count == 1),
        End::Unknown => true,
    }
}

/// By the conventions. Goal letters without a start are more likely the two ends, or walls.
fn marked(sheet: &Sheet, legend: &Legend, role: Role) -> Option<End> {
    let [only] = legend.symbols_with(sheet, role)[..] else { return None };
    let may_repeat = role == Role::Goal && legend.0.contains(&Role::Start);
    (sheet.symbols[only].count == 1 || may_repeat).then(|| sheet.symbols[only].as_end())
}

/// Symbols that stand once, or one that stands twice, where they are just the ends that are missing.
fn unusual_marks(sheet: &Sheet, legend: &Legend, ends: &[Option<End>; 2]) -> [Option<End>; 2] {
    let named = |index: usize| Some(sheet.symbols[index].as_end());
    let is_free = |&index: &usize| {
        let cell = Some(End::At(sheet.symbols[index].first_cell()));
        legend.0[index] != Role::Wall && !ends.contains(&named(index)) && !ends.contains(&cell)
    };
    let lone: Vec<usize> = sheet.lone_symbols().into_iter().filter(is_free).collect();
    let twins = sheet.indexes_where(|index, symbol| {
        symbol.count == 2 && !is_floor(symbol) && !symbol.is_number() && is_free(&index)
    });
    match (ends, &lone[..], &twins[..]) {
        ([None, None], &[first, second], _) => {
            guess::in_order(sheet, first, second, &ReadOptions::default()).map(named)
        }
        ([None, _], &[only], _) if guess::could_mark(sheet, only) => [named(only), None],
        (_, &[only], _) if guess::could_mark(sheet, only) => [None, named(only)],
        ([None, None], [], &[twin]) => {
            [0, 1].map(|end| Some(End::At(sheet.symbols[twin].cells[end].0)))
        }
        _ => [None, None],
    }
}

/// The ends that the reader finds under these options, whatever the numbers say.
fn ends_without_numbers(sheet: &Sheet, options: &ReadOptions) -> [Option<End>; 2] {
    if options.start.is_some() && options.goal.is_some()
        || [&options.start, &options.goal].contains(&&Some(End::Unknown))
    {
        return [None, None];
    }
    let mut unnumbered = sheet.clone();
    unnumbered.numbers = Default::default();
    let Some(maze) = Legend::of(sheet, options).tried(&unnumbered, options) else {
        return [None, None];
    };
    let goal = if let Goal::Cells(cells) = maze.goal() { cells.first().copied() } else { None };
    [Some(End::At(maze.start())), goal.map(End::At)]
}
