//! The fixed rules that give symbols their roles. A symbol that no rule covers gets none.

use crate::error::{Fault, quoted};
use crate::grid::letters::{FLOORS, WALLS};
use crate::grid::sheet::{Role, Sheet, Symbol};
use crate::options::End;
use crate::{Format, ReadOptions};

/// The wall is the first of these that stands in the grid more than once.
const WALLS_IN_ORDER: [&str; 10] = ["#", "█", "%", "X", "*", "+", "W", "@", "1", "-1"];
/// A start and a goal that go together, in either letter case.
const PAIRS: [[&str; 2]; 7] =
    [["S", "G"], ["S", "E"], ["S", "F"], ["A", "B"], ["P", "G"], ["E", "X"], ["2", "3"]];

/// A role for each symbol of a sheet, where it has one.
pub type Roles = Vec<Option<Role>>;

pub fn is_floor(symbol: &Symbol) -> bool {
    symbol.is_blank() || symbol.is_in(FLOORS)
}

/// Whether the sheet's walls are symbols, which `--walls` can name.
pub fn has_wall_symbols(sheet: &Sheet) -> bool {
    !matches!(sheet.format, Format::Posts | Format::Pyamaze)
}

/// The symbols that `--walls` names, if it applies.
pub fn given_walls(sheet: &Sheet, options: &ReadOptions) -> Option<Vec<bool>> {
    let named = sheet.walls_in_flag(options.walls.as_deref().filter(|_| has_wall_symbols(sheet))?);
    (sheet.format != Format::Png || named.contains(&true)).then_some(named)
}

/// Whether the digits are codes, as in a matrix of 0s and 1s. Otherwise they are costs.
fn digits_are_codes(sheet: &Sheet, options: &ReadOptions) -> bool {
    let minus_ones = sheet.find("-1").map_or(0, |index| sheet.symbols[index].count);
    let drawn = sheet.cells.len() - sheet.count(" ");
    let is_mostly_bits = (sheet.count("01") + minus_ones) * 2 > drawn;
    let has_drawn_walls = sheet.symbols.iter().any(|symbol| {
        symbol.is_in(WALLS) && (symbol.count > 1 || symbol.is_in("#█") || sheet.count("1") == 0)
    });
    match (options.format, options.walls.as_deref()) {
        (Some(format), _) => format == Format::Matrix,
        (_, None | Some("0" | "1")) => (is_mostly_bits || sheet.is_list) && !has_drawn_walls,
        (_, Some(_)) => false,
    }
}

pub fn format(sheet: &Sheet, options: &ReadOptions) -> Format {
    let is_numbers = options.format.is_some() || sheet.symbols.iter().all(Symbol::is_number);
    let is_matrix =
        sheet.format == Format::Picture && is_numbers && digits_are_codes(sheet, options);
    if is_matrix { Format::Matrix } else { sheet.format }
}

/// The role of each symbol. An error means that a flag names a symbol which is not in the grid.
pub fn roles(sheet: &Sheet, options: &ReadOptions) -> Result<Roles, Fault> {
    let mut rules = Rules { sheet, options, roles: vec![None; sheet.symbols.len()] };
    let given_walls = given_walls(sheet, options);
    for (role, _) in rules.roles.iter_mut().zip(given_walls.iter().flatten()).filter(|each| *each.1)
    {
        *role = Some(Role::Wall);
    }
    rules.take_given_ends()?;
    if sheet.format == Format::Picture {
        rules.read_picture(given_walls.is_some());
    } else {
        rules.read_own_symbols(given_walls.is_some());
    }
    Ok(rules.roles)
}

/// Each rule gives roles only to symbols that have none yet.
struct Rules<'s> {
    sheet: &'s Sheet,
    options: &'s ReadOptions,
    roles: Roles,
}

impl Rules<'_> {
    /// The symbols without a role that pass a test.
    fn free(&self, test: impl Fn(&Symbol) -> bool) -> Vec<usize> {
        self.sheet.indexes_where(|index, symbol| self.roles[index].is_none() && test(symbol))
    }

    /// How many cells hold one of these letters, and have no role.
    fn count(&self, letters: &str) -> usize {
        let free = self.free(|symbol| symbol.is_in(letters));
        free.into_iter().map(|index| self.sheet.symbols[index].count).sum()
    }

    fn give(&mut self, role: Role, test: impl Fn(&Symbol) -> bool) {
        self.free(test).into_iter().for_each(|index| self.roles[index] = Some(role));
    }

    fn has(&self, role: Role) -> bool {
        self.roles.contains(&Some(role))
    }

    fn flag_of(&self, end: Role) -> &Option<End> {
        if end == Role::Start { &self.options.start } else { &self.options.goal }
    }

    fn knows(&self, end: Role) -> bool {
        self.has(end) || self.flag_of(end).is_some()
    }

    fn knows_both_ends(&self) -> bool {
        self.knows(Role::Start) && self.knows(Role::Goal)
    }

    fn take_given_ends(&mut self) -> Result<(), Fault> {
        for (role, flag) in [(Role::Start, "start"), (Role::Goal, "goal")] {
            let Some(End::Symbol(text)) = self.flag_of(role) else { continue };
            let mut symbols = self.sheet.symbols.iter();
            let in_any_case = || symbols.position(|symbol| symbol.text.eq_ignore_ascii_case(text));
            let index = self.sheet.find(text).or_else(in_any_case).ok_or_else(|| {
                Fault::option(format!("{} is not in the grid", quoted(text))).cure(format!(
                    "--{flag} takes ROW,COL, counted from 0, or a symbol of the grid"
                ))
            })?;
            self.roles[index] = Some(role);
        }
        Ok(())
    }

    /// Gives symbols the role of an end. If a flag has named another symbol, they are just open.
    fn mark(&mut self, end: Role, test: impl Fn(&Symbol) -> bool) {
        let is_taken = matches!(self.flag_of(end), Some(End::Symbol(_)));
        self.give(if is_taken { Role::Open } else { end }, test);
    }

    /// A symbol that stands only in a cell which a flag names is that end's mark.
    fn open_pointed_marks(&mut self) {
        let ReadOptions { start, goal, .. } = self.options;
        let is_pointed_at =
            |symbol: &Symbol| [start, goal].contains(&&Some(End::At(symbol.first_cell())));
        self.give(Role::Open, |symbol| symbol.count == 1 && is_pointed_at(symbol));
    }

    /// Reads a format that has its own meaning for each symbol.
    fn read_own_symbols(&mut self, are_walls_given: bool) {
        let wall = if are_walls_given { Role::Open } else { Role::Wall };
        self.give(wall, |symbol| symbol.role == Some(Role::Wall));
        self.give(Role::Open, |symbol| symbol.role == Some(Role::Open));
        self.mark(Role::Start, |symbol| symbol.role == Some(Role::Start));
        self.mark(Role::Goal, |symbol| symbol.role == Some(Role::Goal));
        self.open_pointed_marks();
    }

    fn read_picture(&mut self, are_walls_given: bool) {
        if self.sheet.count("%") > 0 && self.count("P") > 0 && self.count("S") == 0 {
            self.read_pacman();
        } else {
            self.find_ends();
        }
        if !are_walls_given {
            self.find_wall();
        }
        self.find_costs(are_walls_given);
        self.find_floor();
        if !are_walls_given && self.has(Role::Wall) {
            // A second kind of wall that stands only once may be the mark of a missing end.
            self.open_pointed_marks();
            let is_whole = self.knows_both_ends();
            self.give(Role::Wall, |symbol| symbol.is_in(WALLS) && (symbol.count > 1 || is_whole));
        }
        self.open_pointed_marks();
    }

    /// Ghosts are open cells. A ghost's digit stands only once, but a cost usually repeats.
    fn read_pacman(&mut self) {
        self.mark(Role::Start, |symbol| symbol.is_in("P"));
        self.mark(Role::Goal, |symbol| symbol.is_in("."));
        self.give(Role::Open, |symbol| {
            symbol.is_in("G") || (symbol.is_in("1234") && symbol.count == 1)
        });
    }

    fn find_ends(&mut self) {
        if let Some([start, goal]) = PAIRS.into_iter().find(|&pair| self.has_pair(pair)) {
            // In a maze whose walls are `X`, only the single `x` is the goal.
            let is_goal =
                |symbol: &Symbol| symbol.is_in(goal) && (goal != "X" || symbol.count == 1);
            self.mark(Role::Start, |symbol| symbol.is_in(start));
            return self.mark(Role::Goal, is_goal);
        }
        // `E` may be an entrance or an exit, so alone it is a goal only if the start is given.
        let starts = if self.options.goal.is_some() { "SA" } else { "S" };
        let goals = if self.options.start.is_some() { "GEFB" } else { "GF" };
        for (end, letters) in [(Role::Start, starts), (Role::Goal, goals)] {
            let mut letters = letters.split_inclusive(|_| true);
            let is_end = |letter: &&str| {
                self.count(letter) == 1
                    || (*letter == "G" && self.count("G") > 1 && self.knows(Role::Start))
            };
            if let Some(letter) = letters.find(is_end) {
                self.mark(end, |symbol| symbol.is_in(letter));
            }
        }
    }

    fn has_pair(&self, [start, goal]: [&str; 2]) -> bool {
        let stands_once =
            |letter| !self.free(|each| each.is_in(letter) && each.count == 1).is_empty();
        // A goal may repeat, but in a grid that lacks a wall or a floor, the letter may be that.
        let is_drawn = (self.count(WALLS) > 0 || self.has(Role::Wall))
            && self.count(FLOORS) + self.count(" 23456789") > self.sheet.padding;
        match [start, goal] {
            ["S", "G"] => self.count("S") > 0 && self.count("G") > 0,
            ["S" | "A", _] => {
                self.count(start) == 1 && (stands_once(goal) || (is_drawn && self.count(goal) > 0))
            }
            // In a grid with other ends or other digits, 2 and 3 are costs or codes.
            ["2", _] => {
                stands_once("2")
                    && stands_once("3")
                    && self.count("SGEFAB456789") == 0
                    && self.options.format != Some(Format::Picture)
                    && !self.knows_both_ends()
            }
            _ => self.count(start) == 1 && stands_once(goal),
        }
    }

    /// Whether a `1` is a wall, and not the cost of a cell.
    fn is_one_a_wall(&self) -> bool {
        let has_floor = !self.free(|symbol| !symbol.is_in("123456789")).is_empty();
        let may_be_cost = self.options.format.is_some() || self.count("23456789") > 0;
        has_floor && (digits_are_codes(self.sheet, self.options) || !may_be_cost)
    }

    fn find_wall(&mut self) {
        let stands_for = |symbol: &Symbol, wall: &str| symbol.text.eq_ignore_ascii_case(wall);
        let mut walls =
            WALLS_IN_ORDER.into_iter().filter(|&wall| wall != "1" || self.is_one_a_wall());
        let repeated = walls.clone().find(|wall| {
            !self.free(|symbol| stands_for(symbol, wall) && symbol.count > 1).is_empty()
        });
        // A small maze may have one wall. `X`, `*` and `%` may be marks, unless both ends are known.
        let single = || {
            walls.find(|wall| {
                let is_sure =
                    "#█1".contains(wall) || (WALLS.contains(wall) && self.knows_both_ends());
                is_sure && !self.free(|symbol| stands_for(symbol, wall)).is_empty()
            })
        };
        if let Some(wall) = repeated.or_else(single) {
            self.give(Role::Wall, |symbol| stands_for(symbol, wall));
        }
    }

    fn find_costs(&mut self, are_walls_given: bool) {
        // In a grid that has a floor but no wall, one of the digits is probably the wall.
        let has_floor = !self.free(is_floor).is_empty();
        let may_be_wall = !self.has(Role::Wall)
            && !are_walls_given
            && self.options.format.is_none()
            && (self.count("0") > 0 || (has_floor && !self.has(Role::Start)));
        let is_one_the_wall = !are_walls_given
            && self.sheet.find("1").is_some_and(|one| self.roles[one] == Some(Role::Wall));
        // While an end is missing, a digit that stands only once may be its mark.
        let may_be_mark = !self.knows_both_ends()
            && self.options.format.is_none()
            && self.free(|symbol| symbol.is_in("123456789") && symbol.count > 1).is_empty()
            && (has_floor || self.has(Role::Wall));
        if !may_be_wall
            && !may_be_mark
            && !is_one_the_wall
            && !digits_are_codes(self.sheet, self.options)
        {
            for cost in 1..=9 {
                self.give(Role::Cost(cost), |symbol| symbol.text == cost.to_string());
            }
        }
    }

    fn find_floor(&mut self) {
        let padding = self.sheet.padding;
        self.give(Role::Open, |symbol| symbol.is_blank() && symbol.count == padding);
        let costs =
            self.sheet.indexes_where(|index, _| matches!(self.roles[index], Some(Role::Cost(_))));
        let has_costs = costs.iter().any(|&cost| self.sheet.symbols[cost].count > 1);
        let floors = self.free(is_floor);
        let Some(&first) = floors.first() else {
            if let [only] = self.free(|symbol| symbol.count > 1)[..]
                && self.has(Role::Wall)
                && !has_costs
            {
                self.roles[only] = Some(Role::Open);
            }
            return;
        };
        // With no wall, one of several kinds of floor is probably the wall.
        let commonest = self.sheet.symbols[first].letter();
        if self.has(Role::Wall) || has_costs || self.options.walls.is_some() {
            // A second kind of floor that stands only once may be the mark of a missing end.
            let is_whole = self.knows_both_ends();
            self.give(Role::Open, |symbol| {
                is_floor(symbol)
                    && (symbol.letter() == commonest
                        || symbol.count > 1
                        || symbol.is_blank()
                        || is_whole)
            });
        } else if floors.iter().all(|&index| self.sheet.symbols[index].letter() == commonest) {
            self.give(Role::Open, is_floor);
        }
    }
}
