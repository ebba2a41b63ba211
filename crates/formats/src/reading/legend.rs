//! A legend gives a role to every symbol of a sheet, and so turns the sheet into a maze.

use mazestep_core::maze::{Coord, Goal, Grid, Maze};

use super::conventions::{self, Roles};
use super::ends;
use crate::ReadOptions;
use crate::codecs::Sketch;
use crate::error::Fault;
use crate::grid::sheet::{Role, Sheet, Symbol};
use crate::name::Format;
use crate::options::End;
use crate::reader::Reader;
use crate::style::Style;

/// Goals are limited because a goal needs many times the memory of a cell.
const MOST_GOALS: usize = 1 << 20;

#[derive(Clone, Debug)]
struct Legend(Vec<Role>);

/// Reads a sheet by the conventions and the flags. If they do not decide it, that is the error.
pub fn read(sheet: &Sheet, reader: &mut Reader<'_>) -> Result<(Style, Maze), Fault> {
    let options = reader.options;
    let roles = conventions::roles(sheet, options)?;
    let unknown = sheet.indexes_where(|index, _| roles[index].is_none());
    let has_own_walls = !matches!(sheet.format, Format::Picture | Format::MovingAi);
    let are_unknown_open = conventions::given_walls(sheet, options).is_some()
        || (has_own_walls && options.start.is_some() && options.goal.is_some());
    let first_unknown =
        unknown.iter().map(|&index| &sheet.symbols[index]).min_by_key(|symbol| symbol.first_cell());
    if let Some(symbol) = first_unknown.filter(|_| !are_unknown_open) {
        return Err(Fault::at(
            symbol.first().1,
            format!("it is not clear what {} means", symbol.name()),
        ));
    }
    let legend = Legend(roles.iter().map(|role| role.unwrap_or(Role::Open)).collect());
    if !unknown.is_empty() {
        let verb = if unknown.len() > 1 { "are" } else { "is" };
        reader.infer(format!("{} {verb} taken as open", sheet.names(&unknown)));
    }
    if sheet.format == Format::Picture {
        legend.say_what_is_unusual(sheet, &roles, reader)?;
    }
    let may_be_marked = unknown.iter().any(|&index| sheet.symbols[index].count == 1);
    let maze = ends::infer(legend.sketch(sheet, options)?, sheet, may_be_marked, reader)?;
    if let [goal] = *maze.goal_cells() {
        reader.remarks.ends = Some([maze.start(), maze.coord(goal)].map(|cell| sheet.end_at(cell)));
    }
    Ok((legend.style(sheet), maze))
}

impl Legend {
    /// Notes the roles that may surprise the user. For example, one course draws a path with a
    /// symbol that is a wall in another course.
    fn say_what_is_unusual(
        &self,
        sheet: &Sheet,
        roles: &Roles,
        reader: &mut Reader<'_>,
    ) -> Result<(), Fault> {
        let ReadOptions { walls: given, start, goal, .. } = reader.options;
        let lower_case = sheet.symbols.iter().zip(roles).filter(|(symbol, role)| {
            let is_named = given.as_ref().is_some_and(|walls| walls.contains(&symbol.text))
                || [start, goal].contains(&&Some(symbol.as_end()));
            role.is_some()
                && !is_named
                && symbol.text.starts_with(|letter: char| letter.is_ascii_lowercase())
        });
        if let Some((_, place)) =
            lower_case.map(|(symbol, _)| symbol.first()).min_by_key(|first| first.0)
        {
            reader.forgive_at("lower-case letters", place)?;
        }
        if given.is_some() {
            return Ok(());
        }
        let ghosts = sheet.indexes_where(|index, symbol| {
            symbol.is_in("1234") && self.0[index] == Role::Open && sheet.count("%") > 0
        });
        if !ghosts.is_empty() {
            reader.infer(format!("a lone digit, {}, is taken as a Pacman ghost, which is an open cell; to make it a cost, write S and G for the start and the goal", sheet.names(&ghosts)));
        }
        let mut walls = self.symbols_with(sheet, Role::Wall);
        walls.dedup_by_key(|wall| sheet.symbols[*wall].letter());
        let has_costs = self.0.iter().any(|role| matches!(role, Role::Cost(_)));
        match walls[..] {
            [] if has_costs && reader.options.format.is_none() => {
                reader.infer("nothing is a wall, and digits are costs; --walls chooses otherwise");
            }
            [wall] => {
                reader.remarks.may_be_inverted =
                    sheet.symbols[wall].text == "1" && sheet.count("0") > 0
            }
            [_, second, ..] => {
                if reader.options.strict {
                    reader.forgive_at("several wall symbols", sheet.symbols[second].first().1)?;
                }
                let walls = sheet.names(&walls);
                reader
                    .infer(format!("{walls} are each taken as a wall; --walls chooses otherwise"));
            }
            [] => {}
        }
        Ok(())
    }

    /// The symbols that have this role, the commonest first.
    fn symbols_with(&self, sheet: &Sheet, role: Role) -> Vec<usize> {
        sheet.indexes_where(|index, _| self.0[index] == role)
    }

    fn grid(&self, sheet: &Sheet) -> Result<Grid, Fault> {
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

    /// The grid, with the ends that its symbols mark.
    fn sketch(&self, sheet: &Sheet, options: &ReadOptions) -> Result<Sketch, Fault> {
        let is_pointed_at =
            |end: &Option<End>| end.as_ref().is_some_and(|end| end.symbol().is_none());
        let symbols = |role: Role| {
            self.symbols_with(sheet, role).into_iter().map(|index| &sheet.symbols[index])
        };
        let mut starts: Vec<_> = symbols(Role::Start)
            .flat_map(|symbol| symbol.cells.iter().map(move |&cell| (cell, symbol)))
            .collect();
        starts.sort_by_key(|((coord, _), _)| *coord);
        let start = match starts[..] {
            [((first, _), _), ((_, place), symbol), ..] if !is_pointed_at(&options.start) => {
                return Err(Fault::at(
                    place,
                    format!("a second start {}: the first is at {first}", symbol.name()),
                ));
            }
            _ => starts.first().map(|&(cell, _)| cell),
        };
        let goal_count: usize = symbols(Role::Goal).map(|symbol| symbol.count).sum();
        let goals: Vec<Coord> = match symbols(Role::Goal).next() {
            Some(symbol) if goal_count > MOST_GOALS && !is_pointed_at(&options.goal) => {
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
        Ok(Sketch { start, goal, ..Sketch::unmarked(self.grid(sheet)?) })
    }

    fn style(&self, sheet: &Sheet) -> Style {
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
