//! Finds where the conventions fail: a symbol has no role, or the roles make no sense together.

use super::conventions::{Roles, has_wall_symbols, kinds};
use crate::format::error::Fault;
use crate::format::grid::sheet::{Role, Sheet};
use crate::format::{Format, ReadOptions};

/// Returns the first problem. The file is refused with it, unless a guess solves it.
pub(crate) fn first(sheet: &Sheet, roles: &Roles, options: &ReadOptions) -> Option<Fault> {
    let checks = [stray_symbol, no_wall, no_floor, cost_like_a_wall, matrix_with_marks];
    // Only the first check applies to every format. The others are for a picture, and the last two
    // apply only if no format is given.
    let count = match (sheet.format, options.format) {
        (Format::Picture, None) => 5,
        (Format::Picture, _) => 3,
        _ => 1,
    };
    checks[..count].iter().find_map(|check| check(sheet, roles))
}

/// Whether a usual start or goal letter may really be this grid's wall or floor. That allows a
/// guess, but it is not a fault, because a maze may have many goals.
pub(crate) fn is_drawn_in_end_letter(sheet: &Sheet, roles: &Roles, options: &ReadOptions) -> bool {
    let is_common = |role: Role| {
        (0..roles.len()).any(|index| roles[index] == Some(role) && sheet.symbols[index].count > 3)
    };
    let lacks = |role: Role| !roles.contains(&Some(role));
    let closes_border =
        || sheet.border_symbol().is_some_and(|index| roles[index] == Some(Role::Goal));
    (is_common(Role::Start) && options.start.is_none())
        || (is_common(Role::Goal) && (closes_border() || (lacks(Role::Wall) && lacks(Role::Start))))
}

fn fault(sheet: &Sheet, index: usize, cause: String) -> Fault {
    Fault::at(sheet.symbols[index].first().1, cause)
}

fn earliest(sheet: &Sheet, indexes: Vec<usize>) -> Option<usize> {
    indexes.into_iter().min_by_key(|&index| sheet.symbols[index].first_cell())
}

fn costs(sheet: &Sheet, roles: &Roles) -> Vec<usize> {
    sheet.indexes_where(|index, _| matches!(roles[index], Some(Role::Cost(_))))
}

/// Whether the grid is large enough for its border to show which symbol is the wall.
fn is_roomy(sheet: &Sheet) -> bool {
    sheet.size.rows.min(sheet.size.cols) > 3
}

fn stray_symbol(sheet: &Sheet, roles: &Roles) -> Option<Fault> {
    let stray = earliest(sheet, sheet.indexes_where(|index, _| roles[index].is_none()))?;
    let cause = format!("{} is not a wall, an open cell, a start or a goal", sheet.names(&[stray]));
    Some(fault(sheet, stray, cause).cure(match has_wall_symbols(sheet) {
        true => "--walls names the walls, and opens the other symbols",
        false => "with --start and --goal, other symbols are open",
    }))
}

fn no_wall(sheet: &Sheet, roles: &Roles) -> Option<Fault> {
    let floors = kinds(sheet, roles, Role::Open);
    let last = *floors.get(1..)?.last()?;
    // If a floor symbol forms a closed border, a wall symbol that appears only once is a mark.
    let is_closed = || {
        is_roomy(sheet)
            && sheet.border_symbol().is_some_and(|border| !sheet.prevails_inside(border))
    };
    let has_walls = kinds(sheet, roles, Role::Wall)
        .into_iter()
        .any(|wall| sheet.symbols[wall].count > 1 || !is_closed());
    let has_costs = costs(sheet, roles).into_iter().any(|cost| sheet.symbols[cost].count > 1);
    let cause =
        format!("{} are each open in some course, so nothing is a wall", sheet.names(&floors));
    (!has_walls && !has_costs).then(|| fault(sheet, last, cause))
}

fn no_floor(sheet: &Sheet, roles: &Roles) -> Option<Fault> {
    let walls = kinds(sheet, roles, Role::Wall);
    let last = *walls.get(1..)?.last()?;
    let has_floor = roles.contains(&Some(Role::Open)) || !costs(sheet, roles).is_empty();
    let cause =
        format!("{} are each a wall in some course, so nothing is open", sheet.names(&walls));
    (!has_floor).then(|| fault(sheet, last, cause))
}

/// Finds a digit that may be the wall, in a grid with only one wall or floor symbol. Such a digit
/// forms the border, or is a 1, which would be pointless as a cost.
fn cost_like_a_wall(sheet: &Sheet, roles: &Roles) -> Option<Fault> {
    let (costs, walls) = (costs(sheet, roles), kinds(sheet, roles, Role::Wall));
    if costs.is_empty()
        || walls.len() + kinds(sheet, roles, Role::Open).len() != 1
        || !is_roomy(sheet)
    {
        return None;
    }
    let one = sheet.find("1");
    // The editor can draw a border of costs, but then the start is marked and the floor is not 0.
    let could_be_moat = |digit: usize| {
        roles.contains(&Some(Role::Start)) && sheet.count("0") == 0 && Some(digit) != one
    };
    let on_border =
        sheet.border_symbol().filter(|&digit| costs.contains(&digit) && !could_be_moat(digit));
    let digit = on_border
        .or(one.filter(|&one| costs == [one] && walls.is_empty() && sheet.symbols[one].count > 1))?;
    Some(fault(sheet, digit, format!("{} could be a cost, or the wall", sheet.names(&[digit]))))
}

fn matrix_with_marks(sheet: &Sheet, roles: &Roles) -> Option<Fault> {
    sheet.find("1").filter(|&one| roles[one] == Some(Role::Wall))?;
    let other = earliest(sheet, sheet.indexes_where(|_, symbol| !symbol.is_in("01")))?;
    let cause = format!(
        "with {} this could be a matrix, where 1 is a wall, or a picture, where 1 is a cost",
        sheet.names(&[other])
    );
    Some(fault(sheet, other, cause))
}
