//! What the conventions leave open in a sheet, and how a command says that.

use mazestep_core::words::{counted, grouped};

use super::conventions::{self, Roles};
use super::legend;
use crate::grid::sheet::{Role, Sheet};
use crate::options::End;
use crate::reader::Reader;
use crate::{Format, ReadOptions};

/// A message lists at most this many symbols.
const MOST_LISTED: usize = 12;

/// What is known of a sheet that could not be read.
#[derive(Clone)]
pub(super) struct Known {
    pub roles: Roles,
    /// `None` if the user must say what the wall is.
    pub walls: Option<Vec<usize>>,
    pub ends: [Option<End>; 2],
}

impl Known {
    pub fn of(sheet: &Sheet, options: &ReadOptions) -> Self {
        let mut roles =
            conventions::roles(sheet, options).unwrap_or(vec![None; sheet.symbols.len()]);
        let with_role = |role: Role| sheet.indexes_where(|index, _| roles[index] == Some(role));
        let mut ends =
            [(&options.start, Role::Start), (&options.goal, Role::Goal)].map(|(given, role)| {
                let marked = match with_role(role)[..] {
                    [only] if role == Role::Goal || sheet.symbols[only].count == 1 => {
                        Some(sheet.symbols[only].as_end())
                    }
                    _ => None,
                };
                given.clone().or(marked)
            });
        let walls = with_role(Role::Wall);
        let has_mark = sheet.lone_symbols().into_iter().any(|index| roles[index].is_none());
        // Beside an unknown mark, a letter without its partner may be either end.
        if has_mark && ends.contains(&None) {
            ends = [options.start.clone(), options.goal.clone()];
            let is_marked = |role: &mut Role| matches!(role, Role::Start | Role::Goal);
            for (role, symbol) in roles.iter_mut().zip(&sheet.symbols) {
                role.take_if(|role| is_marked(role) && !ends.contains(&Some(symbol.as_end())));
            }
        }
        // A grid of 0s and 1s with no way in may have them the other way round.
        let may_be_inverted = ends == [None, None] && sheet.count("01") == sheet.cells.len();
        let is_sure = options.walls.is_some() || !(walls.is_empty() || may_be_inverted);
        let mut known = Self { roles, walls: is_sure.then_some(walls), ends };
        known.find_unmarked_ends(sheet, options);
        known
    }

    /// Once the walls are known, the numbers or the border may give the ends.
    pub fn find_unmarked_ends(&mut self, sheet: &Sheet, options: &ReadOptions) {
        if self.walls.is_none() || !self.ends.contains(&None) {
            return;
        }
        let options = self.options(sheet, options);
        let reader = &mut Reader::new(&options);
        if legend::read(sheet, reader).is_ok()
            && let Some(found) = reader.remarks.ends.take()
        {
            self.ends = found.map(Some);
        }
    }

    /// The given options, with flags added for all that is known.
    pub fn options(&self, sheet: &Sheet, given: &ReadOptions) -> ReadOptions {
        let walls = self.walls.as_ref().filter(|_| conventions::has_wall_symbols(sheet));
        let [start, goal] = self.ends.clone();
        let walls = walls.map(|walls| sheet.walls_flag(walls));
        let options = ReadOptions { walls, start, goal, ..given.clone() };
        // `--walls` makes the other digits costs, which a digit without a role must not become.
        let roles = conventions::roles(sheet, &options).unwrap_or_default();
        let becomes_cost = |(new, old): (&Option<Role>, &Option<Role>)| {
            matches!(new, Some(Role::Cost(2..))) && !matches!(old, Some(Role::Cost(_)))
        };
        if given.format.is_none() && roles.iter().zip(&self.roles).any(becomes_cost) {
            options.with_format(Format::Matrix)
        } else {
            options
        }
    }

    /// One line of flags, with words in capitals for the user to replace.
    fn flags(&self, sheet: &Sheet, given: &ReadOptions) -> String {
        let ReadOptions { walls, start, goal, format, .. } = self.options(sheet, given);
        let blank = |word: &str| End::Symbol(word.to_owned());
        let has_walls = conventions::has_wall_symbols(sheet);
        let flags = ReadOptions {
            walls: walls.or(has_walls.then(|| "SYMBOLS".to_owned())),
            start: start.or(Some(blank("START"))),
            goal: goal.or(Some(blank("GOAL"))),
            format: format.filter(|_| given.format.is_none()),
            ..ReadOptions::default()
        };
        flags.flags()
    }
}

/// Lists the symbols that have no role, and gives the flags to fill in.
pub fn describe(sheet: &Sheet, options: &ReadOptions) -> String {
    let mut known = Known::of(sheet, options);
    let unknown =
        sheet.indexes_where(|index, symbol| known.roles[index].is_none() && !symbol.is_blank());
    let mut lines = Vec::new();
    if !unknown.is_empty() {
        lines.push("These symbols have no role yet:".to_owned());
    }
    for symbol in unknown.iter().take(MOST_LISTED).map(|&index| &sheet.symbols[index]) {
        let name = symbol.name();
        let first = symbol.first_cell();
        lines.push(match symbol.count {
            1 => format!("  {name}, once, at {first}"),
            count => format!("  {name}, {} times, first at {first}", grouped(count)),
        });
    }
    if unknown.len() > MOST_LISTED {
        lines.push(format!("  and {}", counted(unknown.len() - MOST_LISTED, "other symbol")));
    }
    lines.push("Add these flags, or open the file in the stepper and answer its questions:".into());
    let marks: Vec<usize> =
        sheet.lone_symbols().into_iter().filter(|mark| unknown.contains(mark)).collect();
    if let ([one, other], [None, None]) = (&marks[..], &known.ends) {
        known.ends = [one, other].map(|&mark| Some(sheet.symbols[mark].as_end()));
        lines.push(format!("  {}", known.flags(sheet, options)));
        known.ends.reverse();
        lines.push("or, if the path goes the other way:".to_owned());
    }
    lines.push(format!("  {}", known.flags(sheet, options)));
    if known.walls.is_none() && conventions::has_wall_symbols(sheet) {
        lines.push("In place of SYMBOLS, write the symbols that are walls.".to_owned());
    }
    match known.ends {
        [Some(_), Some(_)] => {}
        [None, None] => lines
            .push("In place of START and GOAL, write a symbol, or ROW,COL counted from 0.".into()),
        [None, _] => {
            lines.push("In place of START, write a symbol, or ROW,COL counted from 0.".into())
        }
        [_, None] => {
            lines.push("In place of GOAL, write a symbol, or ROW,COL counted from 0.".into())
        }
    }
    if unknown.len() > marks.len().min(2) && conventions::has_wall_symbols(sheet) {
        lines.push("A symbol that --walls does not name is open.".to_owned());
    }
    lines.join("\n")
}
