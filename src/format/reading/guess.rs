//! A legend for a grid of two common symbols, where the conventions leave a doubt.

use super::conventions::{has_wall_symbols, is_floor};
use super::legend::{Legend, has_path};
use crate::format::grid::letters::{GOALS, STARTS, WALLS};
use crate::format::grid::sheet::{Role, Sheet};
use crate::format::options::End;
use crate::format::{Format, ReadOptions};

pub(crate) fn legend(sheet: &Sheet, options: &ReadOptions) -> Option<Legend> {
    let [one, other] = sheet.indexes_where(|_, symbol| symbol.count > 1 || symbol.is_blank())[..]
    else {
        return None;
    };
    let marks = marks(sheet, options)?;

    let names_a_common_one = options
        .start
        .iter()
        .chain(&options.goal)
        .filter_map(End::symbol)
        .any(|text| sheet.find(text).is_some_and(|index| [one, other].contains(&index)));
    if sheet.is_only_padding(one) || sheet.is_only_padding(other) || names_a_common_one {
        return None;
    }
    let walled_by = |wall: usize| {
        let mut roles = vec![Role::Open; sheet.symbols.len()];
        roles[wall] = Role::Wall;
        marks.iter().for_each(|&(index, role)| roles[index] = role);
        Legend(roles)
    };
    if !has_wall_symbols(sheet) || sheet.format == Format::Png {
        let wall =
            [one, other].into_iter().find(|&index| sheet.symbols[index].role == Some(Role::Wall));
        return wall.map(walled_by);
    } else if sheet.format != Format::Picture {
        return None;
    }
    let has_ends = |wall: usize| walled_by(wall).tried(sheet, options).is_some();
    let leads_somewhere =
        |wall: usize| walled_by(wall).tried(sheet, options).is_some_and(|maze| has_path(&maze));
    let suggested = suggested_wall(sheet, one, other);
    let wall = match (sheet.border_symbol(), suggested) {
        (Some(border), _) if Some(border) == suggested || leads_somewhere(border) => border,
        // An open field has floor all round it, and mostly floor inside.
        (Some(border), _) if sheet.prevails_inside(border) => suggested?,
        (Some(border), None) => border,
        (Some(_), Some(_)) => return None,
        (None, Some(suggested)) => suggested,
        (None, None) => match [one, other].map(has_ends) {
            [true, false] if leads_somewhere(one) => one,
            [false, true] if leads_somewhere(other) => other,
            _ => return None,
        },
    };
    // A maze may have no path, but if only the opposite reading has one, the signs must be strong.
    let floor = if wall == one { other } else { one };
    let [wall_symbol, floor_symbol] = [wall, floor].map(|index| &sheet.symbols[index]);
    let is_enclosed = sheet.border_symbol() == Some(wall)
        && sheet.corners.iter().all(|&corner| sheet.index_at(corner) == wall);
    let is_sure = Some(wall) == suggested
        && (wall_symbol.is_in(WALLS)
            || wall_symbol.is_in("1")
            || floor_symbol.is_blank()
            || (is_enclosed && !marks.is_empty()));
    (is_sure || leads_somewhere(wall) || !leads_somewhere(floor)).then(|| walled_by(wall))
}

/// The one of two symbols that is more like a wall in the courses that are known.
pub(crate) fn suggested_wall(sheet: &Sheet, one: usize, other: usize) -> Option<usize> {
    let likeness = |index: usize, beside: usize| match &sheet.symbols[index] {
        symbol if symbol.is_in(WALLS) => 2,
        symbol if symbol.text == "1" && sheet.symbols[beside].text == "-1" => 0,
        symbol => i32::from(!is_floor(symbol)),
    };
    match likeness(one, other) - likeness(other, one) {
        0 => None,
        difference => Some(if difference > 0 { one } else { other }),
    }
}

/// The roles of the symbols that stand once, if they are no more than a start and a goal.
pub(crate) fn marks(sheet: &Sheet, options: &ReadOptions) -> Option<Vec<(usize, Role)>> {
    let (lone, symbol) = (sheet.lone_symbols(), |index: usize| &sheet.symbols[index]);
    match lone[..] {
        _ if !lone.iter().all(|&index| could_mark(sheet, index)) => None,
        [] => Some(Vec::new()),
        [only] if symbol(only).is_given_as(&options.goal) => Some(vec![(only, Role::Goal)]),
        [only] if symbol(only).is_given_as(&options.start) || symbol(only).is_in(STARTS) => {
            Some(vec![(only, Role::Start)])
        }
        [only] => symbol(only).is_in(GOALS).then(|| vec![(only, Role::Goal)]),
        [first, second] => Some(
            in_order(sheet, first, second, options)
                .into_iter()
                .zip([Role::Start, Role::Goal])
                .collect(),
        ),
        _ => None,
    }
}

/// Two marks as the start and the goal: in reading order, unless they are known the other way round.
pub(crate) fn in_order(
    sheet: &Sheet,
    first: usize,
    second: usize,
    options: &ReadOptions,
) -> [usize; 2] {
    let (early, late) = (&sheet.symbols[first], &sheet.symbols[second]);
    let is_reversed = if early.is_given_as(&options.start) || late.is_given_as(&options.goal) {
        false
    } else {
        let is_known_pair = (late.is_in("S@P🟩🟢") && !early.is_in("S"))
            || late.text.eq_ignore_ascii_case("start")
            || early.is_in("G")
            || (late.is_in("A") && early.is_in("B"));
        late.is_given_as(&options.start)
            || early.is_given_as(&options.goal)
            || late.role == Some(Role::Start)
            || is_known_pair
    };
    if is_reversed { [second, first] } else { [first, second] }
}

/// A word among single characters is a fault, such as a spreadsheet's `#N/A`.
pub(crate) fn could_mark(sheet: &Sheet, index: usize) -> bool {
    let symbol = &sheet.symbols[index];
    symbol.letter().is_some() || symbol.is_number() || sheet.format == Format::Png
}
