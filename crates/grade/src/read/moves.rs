//! Directions, such as `EESS` or `east, south`.

use mazestep_core::maze::{Direction, Maze};

use super::Spot;
use super::lines::{lines_with, longest_list};

#[derive(Default)]
pub struct MoveList {
    pub moves: Vec<Direction>,
    /// Its first line, counted from 0.
    pub line: usize,
}

/// The start, and each cell that the moves lead to.
pub fn walk(maze: &Maze, moves: impl IntoIterator<Item = Direction>) -> impl Iterator<Item = Spot> {
    let mut moves = moves.into_iter();
    std::iter::successors(Some(maze.start().into()), move |spot: &Spot| {
        Some(spot.step(moves.next()?))
    })
}

/// If `word` is like `north`, `EESS` or `RRDD`, adds its moves and returns true. `moves` never
/// grows past `most`.
fn add_word(word: &str, diagonal: bool, moves: &mut Vec<Direction>, most: usize) -> bool {
    const NAMES: [&str; 8] =
        ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];
    let is = |name: &&str| name.eq_ignore_ascii_case(word);
    let eighths = NAMES
        .iter()
        .position(is)
        .or_else(|| Some(2 * ["up", "right", "down", "left"].iter().position(is)?));
    let named = eighths.map(|eighths| Direction::North.turned(eighths));
    let room = most - moves.len();
    if let Some(direction) = named.or_else(|| Direction::from_letters(word).filter(|_| diagonal)) {
        moves.extend((room > 0).then_some(direction));
        return true;
    }
    [b"NESW", b"URDL"].into_iter().any(|alphabet| {
        let quarters =
            |letter: u8| alphabet.iter().position(|&each| each == letter.to_ascii_uppercase());
        let is_spelt = word.bytes().all(|letter| quarters(letter).is_some());
        let spelt = word.bytes().take(if is_spelt { room } else { 0 }).filter_map(quarters);
        moves.extend(spelt.map(|quarters| Direction::North.turned(2 * quarters)));
        is_spelt
    })
}

/// Reads a line that has only directions after any label, or that ends in a word such as `EESS`.
fn read_line(line: &str, diagonal: bool, moves: &mut Vec<Direction>, most: usize) {
    moves.clear();
    let listed =
        &line[line.bytes().rposition(|byte| matches!(byte, b':' | b'=')).map_or(0, |at| at + 1)..];
    let listed = listed
        .split_once('(')
        .filter(|(moves, _)| !moves.trim().is_empty())
        .map_or(listed, |(moves, _)| moves);
    // The steps may be numbered: `1. Move right`.
    let unnumbered = listed.trim_start().trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let listed = unnumbered.strip_prefix(['.', ')']).unwrap_or(listed);
    if listed.bytes().any(|byte| b"|#%*+@".contains(&byte)) {
        return;
    }
    let mut words = listed
        .split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !["", "move", "go"].iter().any(|filler| filler.eq_ignore_ascii_case(word)));
    if !words.all(|word| add_word(word, diagonal, moves, most)) {
        moves.clear();
        if !line.contains(['N', 'E', 'S', 'W']) {
            return;
        }
        let is_wordy = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
        let last = line.rsplit(|symbol| !is_wordy(symbol)).find(|word| !word.is_empty());
        if let Some(last) =
            last.filter(|last| last.len() > 2 && last.bytes().all(|byte| b"NESW".contains(&byte)))
        {
            add_word(last, false, moves, most);
        }
    }
}

/// The longest list of directions: on one line, or one on each line.
pub fn moves(text: &str, maze: &Maze) -> Option<MoveList> {
    let diagonal = maze.order().has_diagonals();
    let most = longest_list(maze);
    let [mut best, mut column, mut row] = [(); 3].map(|()| MoveList::default());
    let offer = |best: &mut MoveList, list: &mut MoveList| {
        if list.moves.len() >= best.moves.len().max(1) {
            std::mem::swap(best, list);
        }
        list.moves.clear();
    };
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        read_line(line, diagonal, &mut row.moves, most);
        row.line = index;
        if let [only] = row.moves[..] {
            column.line = if column.moves.is_empty() { index } else { column.line };
            column.moves.push(only);
        } else {
            offer(&mut best, &mut column);
            offer(&mut best, &mut row);
        }
        // No later list can be longer.
        if best.moves.len().max(column.moves.len()) == most {
            break;
        }
    }
    offer(&mut best, &mut column);
    Some(best).filter(|best| !best.moves.is_empty())
}

/// Reads the last line of forward, left and right moves, such as `2F R F`. There is one reading for
/// each direction that leads from the border into the maze at the start.
pub(super) fn turns(text: &str, maze: &Maze) -> Vec<MoveList> {
    let listed = pattern!(
        r"(?m)(?:^|[:=]|\bis\b)[ \t]*((?:[0-9]*[ \t]*[LR][ ,]*)*[0-9]*[ \t]*F[FLR0-9 ,\t]*)\.?[ \t]*$"
    );
    let Some((index, line)) = lines_with(text, listed)
        .last()
        .and_then(|(index, line)| Some((index, listed.captures(line)?)))
    else {
        return Vec::new();
    };
    let start = maze.start();
    let grid = maze.grid();
    let inward = [
        (start.col == 0, Direction::East),
        (start.row == 0, Direction::South),
        (start.col + 1 == grid.cols(), Direction::West),
        (start.row + 1 == grid.rows(), Direction::North),
    ];
    let walked = |mut heading: Direction| {
        let mut moves = Vec::new();
        let most = longest_list(maze);
        for order in pattern!(r"([0-9]*)[ \t]*([FLR])").captures_iter(&line[1]) {
            let times = if order[1].is_empty() { 1 } else { order[1].parse().unwrap_or(most) };
            match &order[2] {
                "F" => moves.extend(std::iter::repeat_n(heading, times.min(most - moves.len()))),
                "R" => heading = heading.turned(2 * (times % 4)),
                _ => heading = heading.turned(6 * (times % 4) % 8),
            }
        }
        moves
    };
    inward
        .into_iter()
        .filter(|&(is_there, _)| is_there)
        .map(|(_, heading)| MoveList { moves: walked(heading), line: index })
        .collect()
}
