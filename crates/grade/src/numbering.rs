//! The ways in which courses name a cell.

use mazestep_core::maze::Maze;
use mazestep_formats::{Document, Format};

use super::read::Spot;

/// The default is mazestep's own: the row and then the column, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbering {
    pub is_x_first: bool,
    pub is_from_one: bool,
    /// It counts only the rooms of a drawing with posts, and not the doors between them.
    pub is_by_rooms: bool,
}

impl Numbering {
    /// The numberings that are possible for this maze, with the default first.
    pub fn all(document: &Document) -> impl Iterator<Item = Self> + use<> {
        let has_rooms = matches!(document.format(), Format::Posts | Format::Pyamaze | Format::Png);
        (0..if has_rooms { 8 } else { 4 }).map(|bits| Self {
            is_x_first: bits & 1 > 0,
            is_from_one: bits & 2 > 0,
            is_by_rooms: bits & 4 > 0,
        })
    }

    /// Converts a cell to the default numbering.
    pub(super) fn cell(self, Spot(first, second): Spot) -> Spot {
        let index = |number: i32| {
            let number = number - i32::from(self.is_from_one);
            if self.is_by_rooms { 2 * number + 1 } else { number }
        };
        if self.is_x_first {
            Spot(index(second), index(first))
        } else {
            Spot(index(first), index(second))
        }
    }

    /// Converts a path to the default numbering. With `are_moves`, `spots` came from following
    /// moves from the start, so only their scale may need to change.
    pub(super) fn path(self, maze: &Maze, spots: &[Spot], are_moves: bool) -> Vec<Spot> {
        let start = Spot::from(maze.start());
        let meant = |&spot: &Spot| match (are_moves, self.is_by_rooms) {
            (true, true) => Spot(2 * spot.0 - start.0, 2 * spot.1 - start.1),
            (true, false) => spot,
            (false, _) => self.cell(spot),
        };
        let cells: Vec<Spot> = spots.iter().map(meant).collect();
        if self.is_by_rooms { with_doors(maze, cells) } else { cells }
    }

    /// Describes the numbering, as in "cells as x,y, counted from 1".
    pub fn words(self) -> String {
        let what = if self.is_by_rooms { "rooms" } else { "cells" };
        let order = if self.is_x_first { "x,y" } else { "row,column" };
        format!("{what} as {order}, counted from {}", u8::from(self.is_from_one))
    }
}

/// Adds the door between each two rooms. The start and the goal may be doors in the outer wall.
fn with_doors(maze: &Maze, rooms: Vec<Spot>) -> Vec<Spot> {
    let is_door_of =
        |door: &Spot, room: Option<&Spot>| room.is_some_and(|room| room.distance(*door) == 1);
    let mut path: Vec<Spot> = Some(maze.start().into())
        .filter(|start| is_door_of(start, rooms.first()))
        .into_iter()
        .collect();
    for &room in &rooms {
        let last = path.last().filter(|last| last.distance(room) == 2);
        path.extend(last.map(|last| Spot(last.0.midpoint(room.0), last.1.midpoint(room.1))));
        path.push(room);
    }
    let mut goals = maze.goal_cells().iter().map(|&cell| Spot::from(maze.coord(cell)));
    path.extend(goals.find(|goal| is_door_of(goal, rooms.last())));
    path
}
