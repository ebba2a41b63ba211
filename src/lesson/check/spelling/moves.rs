//! Directions, such as `EESS` or `east, south`.

use super::Spot;
use crate::maze::{Direction, Maze};

pub(in crate::lesson::check) fn walk(maze: &Maze, moves: &[Direction]) -> Vec<Spot> {
    let mut spots = vec![Spot::from(maze.start())];
    for (index, &direction) in moves.iter().enumerate() {
        spots.push(spots[index].step(direction));
    }
    spots
}

/// The moves of a word such as `north`, `EESS` or `RRDD`.
fn moves_in(word: &str, diagonal: bool) -> Option<Vec<Direction>> {
    let word = word.to_ascii_uppercase();
    let plain = ["UP", "RIGHT", "DOWN", "LEFT"]
        .iter()
        .position(|name| *name == word)
        .map(|turns| Direction::North.turned(turns * 2));
    let named = Direction::ALL.into_iter().find(|direction| {
        direction.name().replace('-', "").eq_ignore_ascii_case(&word)
            || (diagonal && direction.letters() == word)
    });
    let spelt = |alphabet: &str| {
        word.chars()
            .map(|letter| Some(Direction::North.turned(alphabet.find(letter)? * 2)))
            .collect()
    };
    plain
        .or(named)
        .map(|direction| vec![direction])
        .or_else(|| spelt("NESW"))
        .or_else(|| spelt("URDL"))
}

/// Directions that fill lines of their own, after any label, or that end a sentence in capitals.
pub(in crate::lesson::check) fn moves(text: &str, maze: &Maze) -> Option<Vec<Direction>> {
    let diagonal = maze.order().has_diagonals();
    let (mut best, mut current): (Vec<Direction>, Vec<Direction>) = (Vec::new(), Vec::new());
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let listed = line.rsplit([':', '=']).next().unwrap_or(line);
        let listed = listed
            .split_once('(')
            .filter(|(moves, _)| !moves.trim().is_empty())
            .map_or(listed, |(moves, _)| moves);
        let is_drawing = listed.contains(['|', '#', '%', '*', '+', '@']);
        let words = listed.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| {
            !["", "move", "go"].iter().any(|filler| filler.eq_ignore_ascii_case(word))
        });
        let whole: Option<Vec<Vec<Direction>>> =
            words.map(|word| moves_in(word, diagonal)).collect();
        let in_sentence = || {
            pattern!(r"\b([NESW]{3,})\W*$")
                .captures(line)
                .and_then(|found| moves_in(&found[1], false))
        };
        let moves = whole
            .map(|moves| moves.concat())
            .or_else(in_sentence)
            .filter(|_| !is_drawing)
            .unwrap_or_default();
        // One move on each line makes one path.
        if moves.len() == 1 {
            current.extend(moves);
        } else {
            best = [best, std::mem::take(&mut current), moves]
                .into_iter()
                .max_by_key(Vec::len)
                .unwrap_or_default();
        }
    }
    [best, current].into_iter().max_by_key(Vec::len).filter(|moves| !moves.is_empty())
}
