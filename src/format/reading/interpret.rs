//! Turns symbols into a maze. It follows the conventions, or else it guesses and tells the user.

use super::conventions::{self, Roles};
use super::legend::{self, Legend};
use super::{ambiguity, ranked};
use crate::format::error::Fault;
use crate::format::grid::letters;
use crate::format::grid::sheet::{Role, Sheet};
use crate::format::reader::Reader;
use crate::format::{Format, ReadOptions};
use crate::maze::Maze;
use crate::search::ShortestPaths;
use crate::words::listed;

pub(crate) fn maze(sheet: &Sheet, reader: &mut Reader<'_>) -> Result<(Legend, Maze), Fault> {
    let (legend, is_guessed) = legend(sheet, reader)?;
    let maze = legend.maze(sheet, reader)?;
    let may_be_inverted =
        matches!(conventions::format(sheet, reader.options), Format::Matrix | Format::Png);
    if reader.options.walls.is_none() && (is_guessed || may_be_inverted) {
        reader.remarks.other_reading = other_reading(sheet, &legend, &maze, reader.options);
        reader.remarks.inferred.extend(reader.remarks.other_reading.clone());
    }
    Ok((legend, maze))
}

/// Returns the legend, and whether it was guessed.
fn legend(sheet: &Sheet, reader: &mut Reader<'_>) -> Result<(Legend, bool), Fault> {
    let options = reader.options;
    let mut roles = conventions::roles(sheet, options);
    let usual = roles.clone();
    legend::name_ends(sheet, &mut roles, options)?;
    let is_told = conventions::given_walls(sheet, options).is_some()
        || (sheet.format != Format::Picture
            && sheet.format != Format::MovingAi
            && options.start.is_some()
            && options.goal.is_some());
    let doubt = ambiguity::first(sheet, &roles, options).filter(|_| !is_told);
    if !is_told && (doubt.is_some() || ambiguity::is_drawn_in_end_letter(sheet, &roles, options)) {
        if let Some(legend) = ranked::guess(sheet, options) {
            reader.infer(described(sheet, &legend, options));
            return Ok((legend, true));
        }
        doubt.map_or(Ok(()), Err)?;
    }
    say_what_is_unusual(sheet, &usual, &roles, reader)?;
    Ok((Legend::completing(&roles), false))
}

/// Describes a guess, as in "`W` is taken as a wall, a blank as open and `P` as the start".
fn described(sheet: &Sheet, legend: &Legend, options: &ReadOptions) -> String {
    let is_picture = sheet.format == Format::Picture;
    let roles = [
        (Role::Wall, "a wall", is_picture),
        (Role::Open, "open", is_picture),
        (Role::Start, "the start", options.start.is_none()),
        (Role::Goal, "the goal", options.goal.is_none()),
    ];
    let said = roles.into_iter().filter(|&(.., is_said)| is_said);
    let symbols = said
        .filter_map(|(role, words, _)| Some((*legend.symbols_with(sheet, role).first()?, words)));
    listed(symbols.enumerate().map(|(place, (index, words))| {
        format!(
            "{} {}as {words}",
            sheet.symbols[index].name(),
            if place == 0 { "is taken " } else { "" }
        )
    }))
}

/// Notes the roles that may surprise the user. For example, one course draws a path or a goal with
/// a symbol that is a wall in another course.
fn say_what_is_unusual(
    sheet: &Sheet,
    usual: &Roles,
    roles: &Roles,
    reader: &mut Reader<'_>,
) -> Result<(), Fault> {
    let options = reader.options;
    let strays = sheet.indexes_where(|index, _| roles[index].is_none());
    if !strays.is_empty() {
        let verb = if strays.len() > 1 { "are" } else { "is" };
        reader.infer(format!("{} {verb} taken as open", sheet.names(&strays)));
    }
    if sheet.format != Format::Picture {
        return Ok(());
    }
    let ghosts = sheet.indexes_where(|index, symbol| {
        symbol.is_in("1234") && usual[index] == Some(Role::Open) && options.walls.is_none()
    });
    if !ghosts.is_empty() {
        reader.infer(format!("a lone digit, {}, is taken as a Pacman ghost, which is an open cell; to make it a cost, write S and G for the start and the goal", sheet.names(&ghosts)));
    }
    let given = options.walls.as_deref().unwrap_or_default();
    let lower_case = sheet.indexes_where(|index, symbol| {
        let is_named = given.contains(&symbol.text) || usual[index] != roles[index];
        usual[index].is_some()
            && !is_named
            && symbol.text.starts_with(|letter: char| letter.is_ascii_lowercase())
    });
    if let Some((_, place)) =
        lower_case.iter().map(|&index| sheet.symbols[index].first()).min_by_key(|&(coord, _)| coord)
    {
        reader.forgive_at("lower-case letters", place)?;
    }
    let costs = sheet.indexes_where(|index, _| matches!(roles[index], Some(Role::Cost(_))));
    let walls = conventions::kinds(sheet, roles, Role::Wall);
    match walls[..] {
        _ if options.walls.is_some() => {}
        [] if !costs.is_empty() && options.format.is_none() => {
            reader.infer("nothing is a wall, and digits are costs; --walls chooses otherwise");
        }
        [_, second, ..] => {
            if options.strict {
                reader.forgive_at("several wall symbols", sheet.symbols[second].first().1)?;
            }
            reader.infer(format!(
                "{} are each taken as a wall; --walls chooses otherwise",
                sheet.names(&walls)
            ));
        }
        _ => {}
    }
    Ok(())
}

/// If wall and floor may be the other way round, returns a note with the flags that swap them.
fn other_reading(
    sheet: &Sheet,
    legend: &Legend,
    maze: &Maze,
    options: &ReadOptions,
) -> Option<String> {
    let ([wall], [floor]) =
        (&legend.symbols_with(sheet, Role::Wall)[..], &legend.symbols_with(sheet, Role::Open)[..])
    else {
        return None;
    };
    // Nobody draws a floor of `#`, or a wall of blanks, without saying so.
    if !conventions::has_wall_symbols(sheet)
        || sheet.symbols[*wall].is_in(letters::WALLS)
        || sheet.symbols[*floor].is_blank()
    {
        return None;
    }
    let is_walled_by = |index: usize| sheet.border_symbol() == Some(index);
    let is_marked = !legend.symbols_with(sheet, Role::Start).is_empty();
    let is_solved = ShortestPaths::new(maze).moves().is_some();

    if is_solved && (is_marked || !is_walled_by(*floor)) {
        return None;
    }
    let mut swapped = legend.clone();
    swapped.0.swap(*wall, *floor);
    // The outside of a walled maze always has a path from corner to corner, so that proves nothing.
    let is_inside =
        |other: &Maze| is_marked || !is_walled_by(*wall) || other.start() != sheet.corners[0];
    ShortestPaths::new(&swapped.tried(sheet, options).filter(is_inside)?).moves()?;
    let named = |role: Role| {
        legend.symbols_with(sheet, role).first().map(|&index| sheet.symbols[index].as_end())
    };
    let flags = ReadOptions {
        walls: Some(sheet.walls_flag(&[*floor])),
        start: named(Role::Start).filter(|_| options.start.is_none()),
        goal: named(Role::Goal).filter(|_| options.goal.is_none()),
        ..ReadOptions::default()
    };
    let (wall, flags) = (sheet.symbols[*wall].name(), flags.flags());
    Some(match is_solved {
        false => format!(
            "there is no path with {wall} as a wall, but there is one if it is open: {flags}"
        ),
        true => format!("{wall} is taken as a wall; if it is open, give {flags}"),
    })
}
