//! Ranks the possible readings of a sheet by the maze that each one makes. The guess, the `try:`
//! line and the stepper's import screen all use the top of this list.

use super::conventions::{self, is_floor};
use super::legend::Legend;
use super::{ambiguity, marks};
use crate::format::grid::letters::WALLS;
use crate::format::grid::sheet::{Role, Sheet, Symbol};
use crate::format::options::End;
use crate::format::{Format, ReadOptions};
use crate::search::ShortestPaths;
use crate::sorting::sort_by;

/// With more kinds of symbols than this, each is probably a code for the four walls of its cell.
const MOST_KINDS: usize = 6;
/// A reading is used without asking only if its score beats the next by at least this much.
const CLEAR_LEAD: f64 = 0.2;

pub(crate) struct Ranked {
    /// The options name the walls and both ends.
    pub options: ReadOptions,
    pub has_path: bool,
    pub is_believable: bool,
    pub walls: Vec<usize>,
    is_enclosed: bool,
    has_ends: bool,
    /// Whether its wall symbols look more like walls than its floor symbols do. `is_strong` says
    /// that the evidence is clear.
    is_usual: bool,
    is_strong: bool,
    score: f64,
}

/// Returns the readings, the best first. There is always at least one.
pub(crate) fn readings(sheet: &Sheet, given: &ReadOptions) -> Vec<Ranked> {
    let mut all: Vec<Ranked> = match given.walls.is_some() || !conventions::has_wall_symbols(sheet)
    {
        true => vec![rank(sheet, given, given)],
        false => wall_sets(sheet, given)
            .iter()
            .map(|walls| rank(sheet, &with_walls(sheet, walls, given), given))
            .collect(),
    };
    // With two symbols, the one that encloses a maze with a path is the wall. Otherwise the
    // convention wins, unless it is weak and only the other reading has a path.
    let has_any_path = all.iter().any(|reading| reading.has_path);
    let is_favoured = |reading: &Ranked| {
        reading.has_ends
            && reading.is_usual
            && (reading.is_strong || reading.has_path || !has_any_path)
    };
    let enclosing = all.iter().position(|reading| reading.has_path && reading.is_enclosed);
    if let Some(index) =
        enclosing.or(all.iter().position(is_favoured)).filter(|_| two_symbols(sheet).is_some())
    {
        all[index].score += 2.0;
    }
    sort_by(&mut all, |one, other| other.score.total_cmp(&one.score));
    all
}

/// Returns the best reading if it clearly wins, and the grid has only a wall symbol,
/// a floor symbol and at most two marks.
pub(crate) fn guess(sheet: &Sheet, given: &ReadOptions) -> Option<Legend> {
    let [one, other] = two_symbols(sheet)?;
    let mut roles = vec![Role::Open; sheet.symbols.len()];
    let lone = sheet.lone_symbols();
    let ends = marks::among(sheet, &lone, given);
    for (index, role) in ends.into_iter().zip([Role::Start, Role::Goal]) {
        index.into_iter().for_each(|index| roles[index] = role);
    }
    let is_common_end = |index: usize| {
        given.start.iter().chain(&given.goal).any(|end| *end == sheet.symbols[index].as_end())
    };
    if ends.iter().flatten().count() < lone.len()
        || is_common_end(one)
        || is_common_end(other)
        || sheet.format == Format::MovingAi
    {
        return None;
    }
    let all = readings(sheet, given);
    let is_clear = all.get(1).is_none_or(|next| all[0].score - next.score >= CLEAR_LEAD);
    roles[*all[0].walls.first().filter(|_| is_clear)?] = Role::Wall;
    Some(Legend(roles))
}

fn two_symbols(sheet: &Sheet) -> Option<[usize; 2]> {
    let two: [usize; 2] =
        sheet.indexes_where(|_, symbol| symbol.count > 1 || symbol.is_blank()).try_into().ok()?;
    two.iter().all(|&index| !sheet.is_only_padding(index)).then_some(two)
}

fn common_symbols(sheet: &Sheet) -> Vec<usize> {
    sheet.indexes_where(|index, symbol| symbol.count > 1 && !sheet.is_only_padding(index))
}

fn is_line(symbol: &Symbol) -> bool {
    symbol.letter().is_some_and(|letter| "|+-_=".contains(letter) || ('─'..='╿').contains(&letter))
}

/// The sets of symbols that may be the walls. Each leaves something for the floor.
fn wall_sets(sheet: &Sheet, given: &ReadOptions) -> Vec<Vec<usize>> {
    let (roles, common) = (conventions::roles(sheet, given), common_symbols(sheet));
    let usual = sheet.indexes_where(|index, symbol| {
        roles[index] == Some(Role::Wall) && (symbol.count > 2 || sheet.format != Format::Picture)
    });
    let has_costs = roles.iter().any(|role| matches!(role, Some(Role::Cost(_))))
        && ambiguity::first(sheet, &roles, given).is_none();
    // The commonest wall is also tried alone, because a route in a dark colour is not a wall.
    let mut sets = vec![usual.clone(), usual.iter().copied().take(1).collect()];
    if sheet.format == Format::Picture && !has_costs {
        let border = sheet.border_symbol();
        sets.extend(common.iter().take(MOST_KINDS).map(|&index| vec![index]));
        sets.push(sheet.indexes_where(|index, _| Some(index) == border || usual.contains(&index)));
        sets.push(sheet.indexes_where(|_, symbol| is_line(symbol)));
        sets.retain(|walls| {
            walls.iter().chain(&usual).any(|wall| common.contains(wall)) && !walls.is_empty()
        });
        sets.retain(|walls| {
            sheet.count(" ") > 0 || common.iter().any(|index| !walls.contains(index))
        });
    }
    let mut seen = std::collections::HashSet::new();
    sets.retain(|walls| seen.insert(walls.clone()));
    if sets.is_empty() {
        vec![sheet.indexes_where(|index, _| roles[index] == Some(Role::Wall))]
    } else {
        sets
    }
}

/// Names the walls in the options, and keeps the other digits of a matrix from becoming costs.
fn with_walls(sheet: &Sheet, walls: &[usize], given: &ReadOptions) -> ReadOptions {
    let options = ReadOptions { walls: Some(sheet.walls_flag(walls)), ..given.clone() };
    let has_costs =
        Legend::of(sheet, &options).0.iter().any(|role| matches!(role, Role::Cost(2..)));
    let was_matrix = conventions::format(sheet, given) == Format::Matrix && sheet.count("0") > 0;
    if has_costs && was_matrix { options.with_format(Format::Matrix) } else { options }
}

/// How commonly courses use a symbol as a wall, from 0 to 1.
fn likeness(sheet: &Sheet, index: usize) -> f64 {
    match &sheet.symbols[index] {
        symbol if symbol.is_in("#█") => 1.0,
        symbol if symbol.is_in(WALLS) => 0.9,
        symbol
            if is_floor(symbol)
                || (symbol.text == "1"
                    && sheet.find("-1").is_some()
                    && sheet.find("0").is_none()) =>
        {
            0.0
        }
        symbol if symbol.text == "1" || symbol.text == "-1" => 0.75,
        _ => 0.5,
    }
}

fn rank(sheet: &Sheet, options: &ReadOptions, given: &ReadOptions) -> Ranked {
    let mut options = marks::with_ends(sheet, options);
    let legend = Legend::of(sheet, &options);
    let (walls, mut floors) = (legend.symbols_with(sheet, Role::Wall), common_symbols(sheet));
    let kinds = floors.len().max(sheet.symbols.len() - 2.min(sheet.symbols.len()));
    floors.retain(|index| !walls.contains(index));
    let is_told = |(now, asked): (&Option<End>, &Option<End>)| {
        *now != Some(End::Unknown) && (asked.is_none() || asked == now)
    };
    let has_ends =
        [(&options.start, &given.start), (&options.goal, &given.goal)].into_iter().all(is_told);
    let has_path = has_ends
        && legend
            .tried(sheet, &options)
            .is_some_and(|maze| ShortestPaths::new(&maze).moves().is_some());

    let Shape { connected, closed, walled } = Shape::of(sheet, &legend);
    let most_like =
        |indexes: &[usize]| indexes.iter().map(|&index| likeness(sheet, index)).fold(0.0, f64::max);
    let is_enclosed = sheet
        .border_symbol()
        .is_some_and(|index| walls.contains(&index) && (has_path || !sheet.prevails_inside(index)));
    let has_blank_floor = floors.iter().any(|&index| sheet.symbols[index].is_blank());
    let is_strong = most_like(&walls) > 0.5 || has_blank_floor || is_enclosed;
    let convention = most_like(&walls) - most_like(&floors);
    let balance = (walled.min(1.0 - walled) * 5.0).min(1.0);
    let mut score = connected * connected
        + closed * closed / 2.0
        + 0.6 * balance
        + 0.25 * convention
        + 0.15 * f64::from(has_ends)
        + 0.25 * f64::from(has_path);

    // Bars and dashes that leave the border open are thin walls between cells,
    // not cells themselves.
    let has_thin_walls = sheet.count("|") > 1
        && sheet.indexes_where(|_, symbol| is_line(symbol) && symbol.count > 1).len() > 1;
    let is_plain = (kinds <= MOST_KINDS || convention > 0.5) && !has_thin_walls;
    let numbers_fit = has_ends
        || legend.grid(sheet).is_ok_and(|grid| sheet.numbers.candidates(&grid, [&[], &[]]).is_ok())
        || sheet.numbers.include_size(sheet.size);
    let is_believable = given.walls.is_some()
        || sheet.format != Format::Picture
        || ((is_plain || closed > 0.75) && (connected >= 0.5 || has_path) && numbers_fit);
    // The corners are not offered as ends if the path between them goes around the outside.
    let [first, last] = sheet.corners;
    let is_open_along = |row: usize, col: usize| {
        sheet
            .border()
            .filter(|at| at.row == row || at.col == col)
            .all(|at| !walls.contains(&sheet.index_at(at)))
    };
    if [&options.start, &options.goal] == sheet.corners.map(|at| Some(End::At(at))).each_ref()
        && given.start.is_none()
        && sheet.numbers.named.place().is_none()
        && sheet.numbers.count() < 4
        && (is_open_along(first.row, last.col) || is_open_along(last.row, first.col))
    {
        options.start = Some(End::Unknown);
        options.goal =
            options.goal.filter(|_| given.goal == Some(End::At(last))).or(Some(End::Unknown));
        score -= 0.25 * f64::from(has_path);
    }
    let is_usual = convention > 0.0 || (convention == 0.0 && is_enclosed);
    Ranked {
        options,
        has_path,
        is_believable,
        walls,
        is_enclosed,
        has_ends,
        is_usual,
        is_strong,
        score,
    }
}

/// Three fractions, each from 0 to 1.
struct Shape {
    /// The fraction of the floor that is in its largest connected piece.
    connected: f64,
    /// The fraction of the border that is wall.
    closed: f64,
    /// The fraction of all cells that are walls.
    walled: f64,
}

impl Shape {
    fn of(sheet: &Sheet, legend: &Legend) -> Self {
        let (cols, cells) = (sheet.size.cols, sheet.cells.len());
        let mut is_left: Vec<bool> =
            sheet.cells.iter().map(|&index| legend.0[usize::from(index)] != Role::Wall).collect();
        let open = is_left.iter().filter(|&&is_open| is_open).count();
        let border: Vec<usize> = sheet.border().map(|at| at.row * cols + at.col).collect();
        let mut closed =
            border.iter().filter(|&&at| !is_left[at]).count() as f64 / border.len() as f64;
        let is_all_open = closed == 0.0;
        let mut pieces = (0..cells).map(|first| {
            let (mut size, mut stack) = (0, vec![first; usize::from(is_left[first])]);
            while let Some(at) = stack.pop() {
                if at < cells && std::mem::take(&mut is_left[at]) {
                    size += 1;
                    stack.extend([at.wrapping_sub(cols), at + cols]);
                    stack.extend((at % cols > 0).then(|| at - 1));
                    stack.extend(((at + 1) % cols > 0).then_some(at + 1));
                }
            }
            size
        });
        let first = pieces.next().unwrap_or_default();
        let rest = pieces.max().unwrap_or_default();
        let mut connected = first.max(rest) as f64 / open.max(1) as f64;
        // Floor all around a walled maze is only a margin, so it is not counted.
        if is_all_open && rest * 4 > first {
            (connected, closed) = (rest as f64 / (open - first) as f64, 1.0);
        }
        Self { connected, closed, walled: 1.0 - open as f64 / cells as f64 }
    }
}
