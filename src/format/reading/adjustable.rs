//! A file's symbols and their roles, which the user can correct.

use super::legend::Legend;
use super::{conventions, interpret, marks, ranked};
use crate::format::codecs::codec::Found;
use crate::format::error::quoted;
use crate::format::grid::sheet::{Role, Sheet, Symbol};
use crate::format::options::End;
use crate::format::reader::Reader;
use crate::format::text::input::Input;
use crate::format::{Format, ReadOptions, stages};
use crate::maze::{Coord, Size};
use crate::search::ShortestPaths;
use crate::words::counted;

#[derive(Clone)]
pub(crate) struct Reading {
    sheet: Sheet,
    /// These options leave nothing to guess, and `legend` is computed from them.
    options: ReadOptions,
    legend: Legend,
}

impl Reading {
    /// Returns how the file is read. If the file is refused, returns the best believable reading. A
    /// file in a course format has no reading to correct.
    pub(crate) fn of(input: &Input, options: &ReadOptions) -> Option<Self> {
        let sheet_under = |options: &ReadOptions| {
            let sheet = |found, _: &mut Reader<'_>| {
                Ok(if let Found::Sheet(sheet) = found { Some(*sheet) } else { None })
            };
            let reader = &mut Reader::new(options);
            (stages::read(input, reader, sheet).ok().flatten(), reader.remarks.origin.format)
        };
        let sheet = match sheet_under(options) {
            (Some(sheet), _) => sheet,
            (None, Some(format)) if options.format.is_none() => {
                let (sheet, _) = sheet_under(&options.clone().with_format(Format::Picture));
                sheet.filter(|sheet| only_resembles(sheet, format))?
            }
            _ => return None,
        };
        let options = match interpret::maze(&sheet, &mut Reader::new(options)) {
            Ok((legend, maze)) => {
                let end = |given: &Option<End>, role: Role, cell: Option<Coord>| match legend
                    .symbols_with(&sheet, role)[..]
                {
                    _ if given.is_some() => given.clone(),
                    [only] => Some(sheet.symbols[only].as_end()),
                    _ => cell.map(End::At),
                };
                ReadOptions {
                    walls: conventions::has_wall_symbols(&sheet)
                        .then(|| sheet.walls_flag(&legend.symbols_with(&sheet, Role::Wall))),
                    start: end(&options.start, Role::Start, Some(maze.start())),
                    goal: end(
                        &options.goal,
                        Role::Goal,
                        maze.goal_cells().first().map(|&cell| maze.coord(cell)),
                    ),
                    ..options.clone()
                }
            }
            Err(_) => {
                ranked::readings(&sheet, options)
                    .into_iter()
                    .find(|reading| reading.is_believable)?
                    .options
            }
        };
        Some(Self { legend: Legend::of(&sheet, &options), sheet, options })
    }

    /// Describes the reading, as in "walls `#`, from `e` at 0,0 to `x` at 4,4: a path of 10 moves".
    pub fn meaning(&self) -> String {
        let walls = match self.walls().as_deref() {
            Ok([]) => "no walls, ".to_owned(),
            Ok(walls) => format!("walls {}, ", self.sheet.names(walls)),
            Err(_) => String::new(),
        };
        let said = |end: &Option<End>, cell: Option<Coord>, name: &str| match (end, cell) {
            (Some(End::Symbol(text)), Some(cell)) if self.at(cell).0.count == 1 => {
                format!("{} at {cell}", quoted(text))
            }
            (Some(End::Symbol(text)), _) => format!("any {}", quoted(text)),
            (_, Some(cell)) => cell.to_string(),
            _ => format!("a {name} that you choose"),
        };
        let [start, goal] = self.ends();
        let result = match self
            .legend
            .tried(&self.sheet, &self.options)
            .filter(|_| start.and(goal).is_some())
        {
            Some(maze) => {
                ShortestPaths::new(&maze).moves().map_or(": there is no path".to_owned(), |moves| {
                    format!(": a path of {}", counted(moves, "move"))
                })
            }
            None => " (write a row and a column in place of R,C)".to_owned(),
        };
        format!(
            "{walls}from {} to {}{result}",
            said(&self.options.start, start, "start"),
            said(&self.options.goal, goal, "goal")
        )
    }

    pub fn options(&self) -> &ReadOptions {
        &self.options
    }

    pub fn size(&self) -> Size {
        self.sheet.size
    }

    /// Each symbol with its role, the commonest first.
    pub fn symbols(&self) -> impl Iterator<Item = (&Symbol, Role)> {
        self.sheet.indexes_where(|_, _| true).into_iter().map(|index| self.symbol(index))
    }

    pub fn at(&self, coord: Coord) -> (&Symbol, Role) {
        self.symbol(self.sheet.index_at(coord))
    }

    fn symbol(&self, index: usize) -> (&Symbol, Role) {
        let role = match self.legend.0[index] {
            // This end is not given as a symbol, so its usual letter is just an open cell.
            Role::Start if self.options.start.as_ref().and_then(End::symbol).is_none() => {
                Role::Open
            }
            Role::Goal if self.options.goal.as_ref().and_then(End::symbol).is_none() => Role::Open,
            role => role,
        };
        (&self.sheet.symbols[index], role)
    }

    /// The role of a cell: the start or the goal if it was chosen as one,
    /// or else its symbol's role.
    pub fn role_at(&self, coord: Coord) -> Role {
        match Some(End::At(coord)) {
            cell if cell == self.options.start => Role::Start,
            cell if cell == self.options.goal => Role::Goal,
            _ => self.at(coord).1,
        }
    }

    /// The start and the goal, or the first of the goals, where they are known.
    pub fn ends(&self) -> [Option<Coord>; 2] {
        [&self.options.start, &self.options.goal].map(|end| match end.as_ref()? {
            End::At(coord) => Some(*coord),
            End::Symbol(text) => Some(self.sheet.symbols[self.sheet.find(text)?].first_cell()),
            End::Unknown => None,
        })
    }

    /// Gives the symbol of a cell its next role: wall, open, and for a digit a cost.
    pub fn turn_role(&mut self, coord: Coord) -> Result<(), &'static str> {
        let index = self.sheet.index_at(coord);
        let (is_digit, mut walls) = (self.sheet.symbols[index].is_in("23456789"), self.walls()?);
        let format = &mut self.options.format;
        match self.legend.0[index] {
            Role::Wall => walls.retain(|&wall| wall != index),
            Role::Open if is_digit && *format != Some(Format::Matrix) => {
                *format = Some(Format::Picture)
            }
            Role::Cost(_) if is_digit && *format != Some(Format::Picture) => {
                *format = Some(Format::Matrix)
            }
            _ => {
                format.take_if(|_| is_digit);
                walls.push(index);
            }
        }
        self.set_walls(&walls);
        Ok(())
    }

    /// Makes the walls open, and the commonest open symbol a wall.
    pub fn swap_walls(&mut self) -> Result<(), &'static str> {
        self.walls()?;
        let floors = self
            .sheet
            .indexes_where(|index, _| matches!(self.legend.0[index], Role::Open | Role::Cost(_)));
        self.set_walls(&floors[..floors.len().min(1)]);
        Ok(())
    }

    fn walls(&self) -> Result<Vec<usize>, &'static str> {
        let walls = self.legend.symbols_with(&self.sheet, Role::Wall);
        conventions::has_wall_symbols(&self.sheet)
            .then_some(walls)
            .ok_or("The walls of this drawing are its lines. Only its ends can be chosen.")
    }

    /// If an end becomes a wall, a new end is looked for.
    fn set_walls(&mut self, walls: &[usize]) {
        let is_lost = |end: &mut End| match end {
            End::Symbol(text) => self.sheet.find(text).is_some_and(|index| walls.contains(&index)),
            End::At(coord) => walls.contains(&self.sheet.index_at(*coord)),
            End::Unknown => true,
        };
        self.options.start.take_if(is_lost);
        self.options.goal.take_if(is_lost);
        self.options.walls = Some(self.sheet.walls_flag(walls));
        self.options = marks::with_ends(&self.sheet, &self.options);
        self.legend = Legend::of(&self.sheet, &self.options);
    }

    /// Makes a cell the start or the goal.
    /// With `is_every`, all cells with its symbol get that role.
    pub fn point(&mut self, role: Role, coord: Coord, is_every: bool) -> Result<(), &'static str> {
        let (symbol, old_role) = self.at(coord);
        let end = match old_role {
            _ if symbol.count == 1 && !symbol.is_blank() => symbol.as_end(),
            Role::Wall => {
                return Err("That is a wall. Choose another cell, or open its symbol with Space.");
            }
            _ if is_every => symbol.as_end(),
            _ => End::At(coord),
        };
        let [start, goal] = [&mut self.options.start, &mut self.options.goal];
        let (this, other) = if role == Role::Start { (start, goal) } else { (goal, start) };
        if other.as_ref() == Some(&end) {
            *other = Some(End::Unknown);
        }
        *this = Some(end);
        self.legend = Legend::of(&self.sheet, &self.options);
        if let Ok(walls) = self.walls().map(|walls| self.sheet.walls_flag(&walls)) {
            self.options.walls = self.options.walls.as_ref().map(|_| walls);
        }
        Ok(())
    }

    pub fn reverse(&mut self) -> Result<(), &'static str> {
        if self
            .legend
            .symbols_with(&self.sheet, Role::Goal)
            .iter()
            .any(|&index| self.symbol(index).1 == Role::Goal && self.sheet.symbols[index].count > 1)
        {
            return Err("The ends cannot be swapped, because there are several goals.");
        }
        std::mem::swap(&mut self.options.start, &mut self.options.goal);
        self.legend = Legend::of(&self.sheet, &self.options);
        Ok(())
    }
}

/// Whether a refused file only looks like `format`, and is not a broken file of that format.
fn only_resembles(sheet: &Sheet, format: Format) -> bool {
    let has = |letters: &str| sheet.count(letters) > 0;
    let has_foreign_walls =
        sheet.symbols.iter().any(|symbol| symbol.count > 2 && !symbol.is_in("05OX12T "));
    match format {
        // This sheet is only a mistyped entry line, such as `<2,0>`, and not the grid.
        Format::Rock if sheet.size.rows == 1 && !has("05") => false,
        Format::Rock | Format::Circuit if has_foreign_walls => true,
        Format::Rock => {
            !has("5") || !sheet.numbers.include_size(sheet.size) || sheet.numbers.count() == 6
        }
        Format::Circuit => {
            !has("12") || !has("O0") || sheet.count("1") > 2 || (has("SG") && !has("1"))
        }
        Format::EastSouth => !has("#") || !has("|"),
        Format::Posts => !has("#"),
        _ => false,
    }
}
