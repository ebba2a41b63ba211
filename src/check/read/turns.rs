//! Forward, left and right: `FFRF`, or `2F R F`.

use super::scan::{lines_with, longest_list};
use crate::maze::{Direction, Maze};

/// The moves of the last such line, for each way in from the border that the start has.
pub(super) fn turns(text: &str, maze: &Maze) -> Vec<Vec<Direction>> {
    let listed = pattern!(
        r"(?m)(?:^|[:=]|\bis\b)[ \t]*((?:[0-9]*[ \t]*[LR][ ,]*)*[0-9]*[ \t]*F[FLR0-9 ,\t]*)\.?[ \t]*$"
    );
    let Some(line) = lines_with(text, listed).last().and_then(|(_, line)| listed.captures(line))
    else {
        return Vec::new();
    };
    let (start, grid) = (maze.start(), maze.grid());
    let inward = [
        (start.col == 0, Direction::East),
        (start.row == 0, Direction::South),
        (start.col + 1 == grid.cols(), Direction::West),
        (start.row + 1 == grid.rows(), Direction::North),
    ];
    let walked = |mut heading: Direction| {
        let (mut moves, most) = (Vec::new(), longest_list(maze));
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
        .map(|(_, heading)| walked(heading))
        .collect()
}
