//! A legend gives a role to every symbol of a sheet, and so turns the sheet into a maze.

use super::conventions::{self, Roles};
use super::ends;
use crate::format::ReadOptions;
use crate::format::codecs::codec::Sketch;
use crate::format::error::{Fault, quoted};
use crate::format::grid::sheet::{Role, Sheet, Symbol};
use crate::format::name::Format;
use crate::format::options::End;
use crate::format::reader::Reader;
use crate::format::style::Style;
use crate::maze::{Coord, Goal, Grid, Maze};
use crate::sorting::sort_by_key;

/// Goals are limited because a goal needs many times the memory of a cell.
const MOST_GOALS: usize = 1 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Legend(pub Vec<Role>);

/// Makes the symbols that `--start` and `--goal` name the only start and goal symbols.
pub(crate) fn name_ends(
    sheet: &Sheet,
    roles: &mut Roles,
    options: &ReadOptions,
) -> Result<(), Fault> {
    for (end, role, flag) in
        [(&options.start, Role::Start, "start"), (&options.goal, Role::Goal, "goal")]
    {
        match end {
            Some(End::Symbol(text)) => {
                let in_any_case = || {
                    sheet.symbols.iter().position(|symbol| symbol.text.eq_ignore_ascii_case(text))
                };
                let index = sheet.find(text).or_else(in_any_case).ok_or_else(|| {
                    let cure =
                        format!("--{flag} takes ROW,COL, counted from 0, or a symbol of the grid");
                    Fault::option(format!("{} is not in the grid", quoted(text))).cure(cure)
                })?;
                roles
                    .iter_mut()
                    .filter(|other| **other == Some(role))
                    .for_each(|other| *other = Some(Role::Open));
                roles[index] = Some(role);
            }
            // A symbol that appears only in this cell is the end's mark,
            // whatever it means elsewhere.
            Some(End::At(coord)) if sheet.size.contains(*coord) => {
                let index = sheet.index_at(*coord);
                let is_second_wall = options.walls.is_none()
                    && roles[index] == Some(Role::Wall)
                    && conventions::kinds(sheet, roles, Role::Wall).len() > 1;
                if sheet.symbols[index].count == 1 && (roles[index].is_none() || is_second_wall) {
                    roles[index] = Some(Role::Open);
                }
            }
            _ => {}
        }
    }
    Ok(())
}

impl Legend {
    /// Makes the legend for options that leave nothing to guess.
    pub fn of(sheet: &Sheet, options: &ReadOptions) -> Self {
        let mut roles = conventions::roles(sheet, options);
        // The error is ignored: a symbol that is not in the grid changes no role.
        let _ = name_ends(sheet, &mut roles, options);
        Self::completing(&roles)
    }

    /// Makes a legend in which every symbol without a role is open.
    pub fn completing(roles: &Roles) -> Self {
        Self(roles.iter().map(|role| role.unwrap_or(Role::Open)).collect())
    }

    /// The symbols that have this role, the commonest first.
    pub fn symbols_with(&self, sheet: &Sheet, role: Role) -> Vec<usize> {
        sheet.indexes_where(|index, _| self.0[index] == role)
    }

    pub fn grid(&self, sheet: &Sheet) -> Result<Grid, Fault> {
        let mut grid = Grid::open(sheet.size.rows, sheet.size.cols)
            .map_err(|error| Fault::new(error.to_string()))?;
        for (coord, index) in sheet.indexed_cells() {
            match self.0[index] {
                Role::Wall => grid.set_wall(coord),
                Role::Cost(cost) => grid.set(coord, cost),
                _ => {}
            }
        }
        Ok(grid)
    }

    pub fn maze(&self, sheet: &Sheet, reader: &mut Reader<'_>) -> Result<Maze, Fault> {
        let is_pointed_at =
            |end: &Option<End>| end.as_ref().is_some_and(|end| end.symbol().is_none());
        let symbols = |role: Role| {
            self.symbols_with(sheet, role).into_iter().map(|index| &sheet.symbols[index])
        };
        let mut starts: Vec<_> = symbols(Role::Start)
            .flat_map(|symbol| symbol.cells.iter().map(move |&cell| (cell, symbol)))
            .collect();
        sort_by_key(&mut starts, |((coord, _), _)| *coord);
        let start = match starts[..] {
            [((first, _), _), ((_, place), symbol), ..]
                if !is_pointed_at(&reader.options.start) =>
            {
                return Err(Fault::at(
                    place,
                    format!("a second start {}: the first is at {first}", symbol.name()),
                ));
            }
            _ => starts.first().map(|&(cell, _)| cell),
        };
        let goal_count: usize = symbols(Role::Goal).map(|symbol| symbol.count).sum();
        let goals: Vec<Coord> = match symbols(Role::Goal).next() {
            Some(symbol) if goal_count > MOST_GOALS && !is_pointed_at(&reader.options.goal) => {
                return Err(Fault::at(
                    symbol.first().1,
                    format!("the maze is over the limit of {MOST_GOALS} goals"),
                ));
            }
            Some(_) => {
                let cells = sheet.indexed_cells().filter(|&(_, index)| self.0[index] == Role::Goal);
                cells.map(|(coord, _)| coord).take(goal_count.min(MOST_GOALS)).collect()
            }
            None => Vec::new(),
        };
        let goal = (!goals.is_empty()).then(|| Goal::any_of(goals));
        let sketch = Sketch { start, goal, ..Sketch::unmarked(self.grid(sheet)?) };
        let is_unexplained = |&index: &usize| {
            let is_named = [&reader.options.start, &reader.options.goal]
                .contains(&&Some(End::At(sheet.symbols[index].first_cell())));
            !matches!(self.0[index], Role::Start | Role::Goal)
                && !is_named
                && self.symbols_with(sheet, self.0[index]).len() > 1
        };
        let may_be_marked =
            reader.options.walls.is_none() && sheet.lone_symbols().iter().any(is_unexplained);
        ends::infer(sketch, sheet, may_be_marked, reader)
    }

    /// Tries to make the maze, and drops any notes or error.
    pub fn tried(&self, sheet: &Sheet, options: &ReadOptions) -> Option<Maze> {
        self.maze(sheet, &mut Reader::new(options)).ok()
    }

    pub fn style(&self, sheet: &Sheet) -> Style {
        let only_letter = |symbol: &Symbol| symbol.letter().filter(|_| !symbol.is_in("123456789"));
        let letter = |role: Role, allowed: fn(&Symbol) -> bool| {
            let symbols =
                self.symbols_with(sheet, role).into_iter().map(|index| &sheet.symbols[index]);
            let first = symbols
                .filter(|symbol| allowed(symbol))
                .min_by_key(|symbol| symbol.first_cell())?;
            let written = first.text.chars().next().filter(|_| role == Role::Open);
            only_letter(first).map(|letter| written.unwrap_or(letter))
        };
        let usual = Style::default();
        if sheet.format == Format::Matrix && letter(Role::Wall, |_| true) == Some('0') {
            return Style { wall: '0', ..usual };
        } else if sheet.format != Format::Picture {
            return usual;
        }
        Style {
            wall: letter(Role::Wall, |_| true).unwrap_or(usual.wall),
            open: letter(Role::Open, |symbol| conventions::is_floor(symbol) && !symbol.is_blank())
                .unwrap_or(' '),
            start: letter(Role::Start, |_| true).unwrap_or(usual.start),
            goal: letter(Role::Goal, |_| true).unwrap_or(usual.goal),
            ..usual
        }
    }
}
