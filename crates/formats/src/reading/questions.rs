//! The questions that the stepper asks about a file, one at a time.

use std::sync::Arc;

use mazestep_core::maze::{Coord, Size};

use super::conventions;
use super::unknown::Known;
use crate::grid::sheet::{Role, Sheet, Symbol};
use crate::options::End;
use crate::{Format, ReadOptions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Wall,
    Start,
    Goal,
    /// Asked while symbols are left that might be walls too.
    OtherWall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A symbol, by its index.
    Symbol(usize),
    Cell(Coord),
    NoWall,
    AllWalls,
    Costs,
}

/// A file's grid, and what has been answered about it so far.
#[derive(Clone)]
pub struct Interview {
    sheet: Arc<Sheet>,
    given: ReadOptions,
    known: Known,
    /// The ends that the conventions give. They are offered first if they are asked about again.
    usual_ends: [Option<End>; 2],
    asks_everything: bool,
    has_all_walls: bool,
}

impl Interview {
    /// With `asks_everything`, it also asks about what the conventions and the flags have decided.
    pub fn new(sheet: Sheet, options: &ReadOptions, asks_everything: bool) -> Self {
        let mut known = Known::of(&sheet, options);
        let usual_ends = known.ends.clone();
        let has_wall_symbols = conventions::has_wall_symbols(&sheet);
        if asks_everything {
            known.ends = [None, None];
            known.walls.take_if(|_| has_wall_symbols);
        }
        let has_all_walls = !has_wall_symbols || (options.walls.is_some() && !asks_everything);
        Self {
            sheet: sheet.into(),
            given: options.clone(),
            known,
            usual_ends,
            asks_everything,
            has_all_walls,
        }
    }

    /// Returns `None` when everything is answered.
    pub fn question(&self) -> Option<Question> {
        match &self.known {
            Known { walls: None, .. } => Some(Question::Wall),
            Known { ends: [None, _], .. } => Some(Question::Start),
            Known { ends: [_, None], .. } => Some(Question::Goal),
            _ if self.has_all_walls || self.possible_walls().is_empty() => None,
            _ => Some(Question::OtherWall),
        }
    }

    fn is_wall(&self, index: usize) -> bool {
        self.known.walls.as_ref().is_some_and(|walls| walls.contains(&index))
    }

    fn is_end(&self, index: usize) -> bool {
        self.known.ends.contains(&Some(self.sheet.symbols[index].as_end()))
    }

    /// A blank is floor, and so is the last symbol that repeats and is no wall.
    fn must_be_floor(&self, index: usize) -> bool {
        let symbols = &self.sheet.symbols;
        let mut left = (0..symbols.len()).filter(|&other| {
            symbols[other].count > 1 && !self.is_wall(other) && !self.is_end(other)
        });
        symbols[index].is_blank() || (left.next() == Some(index) && left.next().is_none())
    }

    fn possible_walls(&self) -> Vec<usize> {
        self.sheet.indexes_where(|index, symbol| {
            let is_open = matches!(self.known.roles[index], Some(Role::Open | Role::Cost(_)));
            // `-` and `_` are usually floor, but beside blanks they may be walls drawn as lines.
            let may_be_line = symbol.is_in("-_") && self.sheet.count(" ") > 0;
            let is_decided = self.is_wall(index) || self.is_end(index) || self.must_be_floor(index);
            !is_decided && (!is_open || may_be_line)
        })
    }

    /// The answers to offer, the likeliest first. Any open cell also answers where an end is.
    pub fn answers(&self) -> Vec<Answer> {
        let sheet = &self.sheet;
        let is_free = |index: usize| !self.is_wall(index) && !self.is_end(index);
        let symbols = |indexes: Vec<usize>| indexes.into_iter().map(Answer::Symbol);
        match self.question() {
            None => Vec::new(),
            Some(Question::Wall) => {
                let was_wall = |index: usize| self.known.roles[index] == Some(Role::Wall);
                let mut offered =
                    sheet.indexes_where(|index, symbol| symbol.count > 1 || was_wall(index));
                let border = sheet.border_symbol();
                offered.sort_by_key(|&index| {
                    (!was_wall(index), sheet.symbols[index].is_blank(), Some(index) != border)
                });
                symbols(offered).chain([Answer::NoWall]).collect()
            }
            Some(question @ (Question::Start | Question::Goal)) => {
                let mut offered = sheet.lone_symbols();
                if question == Question::Goal {
                    offered.extend(sheet.indexes_where(|index, symbol| {
                        let role = self.known.roles[index];
                        symbol.count > 1
                            && (role == Some(Role::Goal) || self.possible_walls().contains(&index))
                    }));
                }
                offered.retain(|&index| is_free(index));
                symbols(offered).collect()
            }
            Some(Question::OtherWall) => {
                let offered = self.possible_walls();
                let has_digits =
                    offered.iter().any(|&index| sheet.symbols[index].is_in("23456789"));
                let costs = has_digits.then_some(Answer::Costs);
                let all = (offered.len() > 1).then_some(Answer::AllWalls);
                [Answer::NoWall]
                    .into_iter()
                    .chain(symbols(offered))
                    .chain(all)
                    .chain(costs)
                    .collect()
            }
        }
    }

    /// The answer to offer first.
    pub fn likeliest(&self) -> Answer {
        let question = self.question();
        let listed = self.answers();
        if !matches!(question, Some(Question::Start | Question::Goal)) {
            return listed.first().copied().unwrap_or(Answer::NoWall);
        }
        let is_goal = question == Some(Question::Goal);
        let usual = self.usual_ends[usize::from(is_goal)].as_ref().and_then(|end| match end {
            End::At(cell) => Some(Answer::Cell(*cell)),
            End::Symbol(text) => self.sheet.find(text).map(Answer::Symbol),
        });
        let marks = self.sheet.lone_symbols().into_iter().map(Answer::Symbol);
        let mut open =
            self.sheet.size.coords().filter(|&cell| self.role_at(cell) == Some(Role::Open));
        let corner = if is_goal { open.next_back() } else { open.next() };
        let mut offered = usual.into_iter().chain(marks).chain(corner.map(Answer::Cell));
        offered.find(|&answer| self.after(answer).is_ok()).unwrap_or(Answer::Cell(Coord::default()))
    }

    /// The first cell that an answer is about.
    pub fn cell_of(&self, answer: Answer) -> Option<Coord> {
        match answer {
            Answer::Symbol(index) => Some(self.sheet.symbols[index].first_cell()),
            Answer::Cell(cell) => Some(cell),
            _ => None,
        }
    }

    fn cell_of_end(&self, end: &End) -> Option<Coord> {
        end.cell().or_else(|| self.cell_of(Answer::Symbol(self.sheet.find(end.symbol()?)?)))
    }

    /// Returns the interview after this answer, or why the answer cannot be right.
    pub fn after(&self, answer: Answer) -> Result<Self, &'static str> {
        let mut next = self.clone();
        let symbol = match answer {
            Answer::Symbol(index) => Some(index),
            Answer::Cell(cell) => Some(self.sheet.index_at(cell)),
            _ => None,
        };
        if let Some(question @ (Question::Start | Question::Goal)) = self.question() {
            let cell = self.cell_of(answer).ok_or("Choose a cell.")?;
            match self.role_at(cell) {
                Some(Role::Wall) => return Err("That is a wall. Choose an open cell."),
                Some(Role::Start) => return Err("That is the start. Choose another cell."),
                _ => {}
            }
            next.known.ends[usize::from(question == Question::Goal)] = Some(match answer {
                Answer::Symbol(index) => self.sheet.symbols[index].as_end(),
                _ => self.sheet.end_at(cell),
            });
            return Ok(next);
        }
        let mut end_cells =
            self.known.ends.iter().flatten().filter_map(|end| self.cell_of_end(end));
        if end_cells.any(|cell| Some(self.sheet.index_at(cell)) == symbol) {
            return Err("The start or the goal is on that symbol, so it cannot be a wall.");
        }
        let walls = next.known.walls.get_or_insert_default();
        walls.extend(symbol.filter(|&index| !self.is_wall(index)));
        match answer {
            Answer::AllWalls => walls.extend(self.possible_walls()),
            Answer::NoWall => next.has_all_walls = self.question() == Some(Question::OtherWall),
            Answer::Costs => {
                (next.has_all_walls, next.given.format) = (true, Some(Format::Picture))
            }
            Answer::Symbol(_) | Answer::Cell(_) => {}
        }
        if !self.asks_everything {
            next.known.find_unmarked_ends(&self.sheet, &self.given);
        }
        Ok(next)
    }

    /// The flags that give the answers so far.
    pub fn options(&self) -> ReadOptions {
        self.known.options(&self.sheet, &self.given)
    }

    pub fn size(&self) -> Size {
        self.sheet.size
    }

    pub fn symbols(&self) -> &[Symbol] {
        &self.sheet.symbols
    }

    pub fn symbol_at(&self, cell: Coord) -> usize {
        self.sheet.index_at(cell)
    }

    /// The start and the first goal, where they are known.
    pub fn ends(&self) -> [Option<Coord>; 2] {
        self.known.ends.each_ref().map(|end| self.cell_of_end(end.as_ref()?))
    }

    /// Returns `None` for a cell whose symbol has no role yet.
    pub fn role_at(&self, cell: Coord) -> Option<Role> {
        let index = self.sheet.index_at(cell);
        let is_here = |end: &Option<End>| match end {
            Some(End::At(at)) => *at == cell,
            Some(End::Symbol(text)) => *text == self.sheet.symbols[index].text,
            None => false,
        };
        match (&self.known.ends, self.known.roles[index]) {
            ([start, _], _) if is_here(start) => Some(Role::Start),
            ([_, goal], _) if is_here(goal) => Some(Role::Goal),
            _ if self.is_wall(index) => Some(Role::Wall),
            (_, role @ Some(Role::Open | Role::Cost(_))) => role,
            _ if self.must_be_floor(index) => Some(Role::Open),
            _ => None,
        }
    }
}
