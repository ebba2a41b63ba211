//! The roles that courses commonly give to symbols.

use std::collections::HashSet;

use crate::format::grid::letters::{self, FLOORS, GOALS, STARTS, WALLS};
use crate::format::grid::sheet::{Role, Sheet, Symbol};
use crate::format::{Format, ReadOptions};

/// A role for each symbol of a sheet, where it has one.
pub(crate) type Roles = Vec<Option<Role>>;

pub(crate) fn is_floor(symbol: &Symbol) -> bool {
    symbol.is_blank() || symbol.is_in(FLOORS)
}

/// Whether 1 is a wall and other digits are codes, as in a matrix. Otherwise they are costs.
fn digits_are_codes(sheet: &Sheet, options: &ReadOptions) -> bool {
    let has = |letters: &str| sheet.count(letters) > 0;
    let minus_ones = sheet.find("-1").map_or(0, |index| sheet.symbols[index].count);
    let drawn = sheet.size.rows * sheet.size.cols - sheet.count(" ");
    let is_mostly_bits = (sheet.count("01") + minus_ones) * 2 > drawn;
    let has_ends = letters::has_both_ends(|letters| sheet.count(letters));
    // One `x` among 0s and 1s is a mark.
    let has_walls = sheet
        .symbols
        .iter()
        .any(|symbol| symbol.is_in(WALLS) && (symbol.count > 1 || has_ends || !has("1")));
    match (options.format, options.walls.as_deref()) {
        (Some(format), _) => format == Format::Matrix,
        (_, None) => (is_mostly_bits || sheet.is_list) && !has_walls,
        (_, Some("0" | "1")) => {
            (is_mostly_bits || sheet.is_list) && !has_walls && !has(STARTS) && !has(GOALS)
        }
        (_, Some(_)) => false,
    }
}

pub(crate) fn format(sheet: &Sheet, options: &ReadOptions) -> Format {
    let is_numbers = options.format.is_some() || sheet.symbols.iter().all(Symbol::is_number);
    let is_matrix =
        sheet.format == Format::Picture && is_numbers && digits_are_codes(sheet, options);
    if is_matrix { Format::Matrix } else { sheet.format }
}

/// Whether the sheet's walls are symbols, which `--walls` can name.
pub(crate) fn has_wall_symbols(sheet: &Sheet) -> bool {
    !matches!(sheet.format, Format::Posts | Format::Pyamaze)
}

/// The symbols that `--walls` names, if it applies.
pub(crate) fn given_walls(sheet: &Sheet, options: &ReadOptions) -> Option<Vec<bool>> {
    let named = sheet.walls_in_flag(options.walls.as_deref().filter(|_| has_wall_symbols(sheet))?);
    (sheet.format != Format::Png || named.contains(&true)).then_some(named)
}

/// The role of each symbol, according to the conventions and `--walls`.
pub(crate) fn roles(sheet: &Sheet, options: &ReadOptions) -> Roles {
    let given = given_walls(sheet, options);
    let usual = if sheet.format == Format::Picture {
        in_picture(sheet, options, given.as_deref())
    } else {
        sheet.symbols.iter().map(|symbol| symbol.role).collect()
    };
    let Some(given) = given else { return usual };
    let role = |(role, is_given)| match role {
        _ if is_given => Some(Role::Wall),
        Some(Role::Wall) => Some(Role::Open),
        _ => role,
    };
    usual.into_iter().zip(given).map(role).collect()
}

fn in_picture(sheet: &Sheet, options: &ReadOptions, given: Option<&[bool]>) -> Roles {
    let has = |letters: &str| {
        !sheet
            .indexes_where(|index, symbol| {
                symbol.is_in(letters) && !given.is_some_and(|walls| walls[index])
            })
            .is_empty()
    };
    let is_pacman = sheet.count("%") > 0 && has("P") && !has("S");
    let (start, goal) = if is_pacman {
        ('P', Some('.'))
    } else if !has("S") && has("AB") {
        ('A', Some('B'))
    } else {
        ('S', "GEF".chars().find(|letter| has(&letter.to_string())))
    };
    let are_codes = digits_are_codes(sheet, options);
    let role = |symbol: &Symbol| match symbol.letter()? {
        letter if letter == start => Some(Role::Start),
        letter if Some(letter) == goal => Some(Role::Goal),
        // In a Pacman maze, ghosts are open cells.
        // A ghost's digit appears once, but a cost usually repeats.
        'G' if is_pacman => Some(Role::Open),
        '1'..='4' if is_pacman && symbol.count == 1 => Some(Role::Open),
        '1' if are_codes => Some(Role::Wall),
        digit @ '1'..='9' => (!are_codes).then(|| Role::Cost(digit as u8 - b'0')),
        '@' if has("-") && !has(WALLS) => Some(Role::Wall),
        _ if symbol.is_in(WALLS) => Some(Role::Wall),
        _ => is_floor(symbol).then_some(Role::Open),
    };
    sheet.symbols.iter().map(role).collect()
}

/// The symbols that have this role. Both cases of a letter count as one, and padding is left out.
pub(crate) fn kinds(sheet: &Sheet, roles: &Roles, role: Role) -> Vec<usize> {
    let mut kinds =
        sheet.indexes_where(|index, _| roles[index] == Some(role) && !sheet.is_only_padding(index));
    let mut seen = HashSet::new();
    kinds.retain(|&index| seen.insert(sheet.symbols[index].text.to_ascii_uppercase()));
    kinds
}
