//! Where the conventions do not settle a sheet: a symbol has no role, or the roles make nonsense.

use super::conventions::{Roles, has_wall_symbols, kinds};
use crate::format::error::Fault;
use crate::format::grid::sheet::{Role, Sheet};
use crate::format::{Format, ReadOptions};

/// The first doubt, as the refusal that it becomes if no guess settles it.
pub(crate) fn first(sheet: &Sheet, roles: &Roles, options: &ReadOptions) -> Option<Fault> {
    let grid = Doubted { sheet, roles };
    let of_picture = || {
        let of_digits = || grid.cost_like_a_wall().or_else(|| grid.matrix_with_marks());
        grid.no_wall()
            .or_else(|| grid.no_floor())
            .or_else(|| options.format.is_none().then(of_digits)?)
    };
    grid.stray_symbol().or_else(|| (sheet.format == Format::Picture).then(of_picture)?)
}

/// Whether a letter that usually marks an end may be what the grid is drawn in. That allows a
/// guess, but is no fault: a maze may have many goals.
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

struct Doubted<'s> {
    sheet: &'s Sheet,
    roles: &'s Roles,
}

impl Doubted<'_> {
    fn fault(&self, index: usize, cause: String) -> Fault {
        Fault::at(self.sheet.symbols[index].first().1, cause)
    }

    fn earliest(&self, indexes: Vec<usize>) -> Option<usize> {
        indexes.into_iter().min_by_key(|&index| self.sheet.symbols[index].first_cell())
    }

    fn kinds(&self, role: Role) -> Vec<usize> {
        kinds(self.sheet, self.roles, role)
    }

    fn costs(&self) -> Vec<usize> {
        self.sheet.indexes_where(|index, _| matches!(self.roles[index], Some(Role::Cost(_))))
    }

    fn repeats(&self, index: usize) -> bool {
        self.sheet.symbols[index].count > 1
    }

    /// Nothing can be told from the border of a smaller grid.
    fn is_roomy(&self) -> bool {
        self.sheet.size.rows.min(self.sheet.size.cols) > 3
    }

    fn stray_symbol(&self) -> Option<Fault> {
        let stray =
            self.earliest(self.sheet.indexes_where(|index, _| self.roles[index].is_none()))?;
        let cause = format!(
            "{} is not a wall, an open cell, a start or a goal",
            self.sheet.names(&[stray])
        );
        Some(self.fault(stray, cause).cure(match has_wall_symbols(self.sheet) {
            true => "--walls names the walls, and opens the other symbols",
            false => "with --start and --goal, other marks are open",
        }))
    }

    fn no_wall(&self) -> Option<Fault> {
        let floors = self.kinds(Role::Open);
        let last = *floors.get(1..)?.last()?;
        // Inside a border that one of the floors closes, a wall symbol that stands once is a mark.
        let is_closed = || {
            self.is_roomy()
                && self
                    .sheet
                    .border_symbol()
                    .is_some_and(|border| !self.sheet.prevails_inside(border))
        };
        let has_walls =
            self.kinds(Role::Wall).into_iter().any(|wall| self.repeats(wall) || !is_closed());
        let has_costs = self.costs().into_iter().any(|cost| self.repeats(cost));
        let cause = format!(
            "{} are each open in some course, so nothing is a wall",
            self.sheet.names(&floors)
        );
        (!has_walls && !has_costs).then(|| self.fault(last, cause))
    }

    fn no_floor(&self) -> Option<Fault> {
        let walls = self.kinds(Role::Wall);
        let last = *walls.get(1..)?.last()?;
        let has_floor = self.roles.contains(&Some(Role::Open)) || !self.costs().is_empty();
        let cause = format!(
            "{} are each a wall in some course, so nothing is open",
            self.sheet.names(&walls)
        );
        (!has_floor).then(|| self.fault(last, cause))
    }

    /// Beside one other symbol, a digit closes the border, or is a 1, which as a cost says nothing.
    fn cost_like_a_wall(&self) -> Option<Fault> {
        let (sheet, costs, walls) = (self.sheet, self.costs(), self.kinds(Role::Wall));
        if costs.is_empty() || walls.len() + self.kinds(Role::Open).len() != 1 || !self.is_roomy() {
            return None;
        }
        let one = sheet.find("1");
        // The editor may have drawn a moat of costs, but round marked ends and a floor that is no digit.
        let could_be_moat = |digit: usize| {
            self.roles.contains(&Some(Role::Start)) && sheet.count("0") == 0 && Some(digit) != one
        };
        let on_border =
            sheet.border_symbol().filter(|&digit| costs.contains(&digit) && !could_be_moat(digit));
        let digit = on_border
            .or(one.filter(|&one| costs == [one] && walls.is_empty() && self.repeats(one)))?;
        Some(self.fault(digit, format!("{} could be a cost, or the wall", sheet.names(&[digit]))))
    }

    fn matrix_with_marks(&self) -> Option<Fault> {
        self.sheet.find("1").filter(|&one| self.roles[one] == Some(Role::Wall))?;
        let other = self.earliest(self.sheet.indexes_where(|_, symbol| !symbol.is_in("01")))?;
        let cause = format!(
            "with {} this could be a matrix, where 1 is a wall, or a picture, where 1 is a cost",
            self.sheet.names(&[other])
        );
        Some(self.fault(other, cause))
    }
}
