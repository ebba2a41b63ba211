//! The classic ways to open the walls between rooms, so that each room is reached in one way.

use super::{Dice, Pieces, Rooms};

/// Walks into a random unvisited room, and goes back when a room has no unvisited neighbours.
pub(super) fn backtracker(rooms: &mut Rooms, dice: &mut Dice) {
    let mut reached = vec![false; rooms.count()];
    let mut stack = vec![dice.roll(rooms.count())];
    while let Some(&room) = stack.last() {
        reached[room] = true;
        match dice.pick(rooms.neighbours(room).filter(|&next| !reached[next])) {
            Some(next) => {
                rooms.join(room, next);
                stack.push(next);
            }
            None => drop(stack.pop()),
        }
    }
}

/// Grows the maze from one room. Each step opens a random wall into a room that is not reached yet.
pub(super) fn prim(rooms: &mut Rooms, dice: &mut Dice) {
    let mut reached = vec![false; rooms.count()];
    let first = dice.roll(rooms.count());
    let mut walls = vec![(first, first)];
    while !walls.is_empty() {
        let (from, room) = walls.swap_remove(dice.roll(walls.len()));
        if !reached[room] {
            reached[room] = true;
            rooms.join(from, room);
            walls.extend(
                rooms.neighbours(room).filter(|&next| !reached[next]).map(|next| (room, next)),
            );
        }
    }
}

/// Opens walls in random order, unless their two rooms are connected already.
pub(super) fn kruskal(rooms: &mut Rooms, dice: &mut Dice) {
    let later = |room| {
        rooms
            .neighbours(room)
            .filter(move |&next| next > room)
            .map(move |next| (room as u32, next as u32))
    };
    let mut walls: Vec<(u32, u32)> = (0..rooms.count()).flat_map(later).collect();
    let mut pieces = Pieces::new(rooms.count());
    while !walls.is_empty() {
        let (one, other) = walls.swap_remove(dice.roll(walls.len()));
        if pieces.join(one as usize, other as usize) {
            rooms.join(one as usize, other as usize);
        }
    }
}

/// Walks randomly from each room until it meets the maze, and adds that walk without its loops.
pub(super) fn wilson(rooms: &mut Rooms, dice: &mut Dice) {
    let doors = Doors::new(rooms);
    let mut in_maze = vec![false; rooms.count()];
    in_maze[dice.roll(rooms.count())] = true;
    // Keeping only the last way out of each room erases the loops.
    let mut left_for = vec![0u32; rooms.count()];
    for first in 0..rooms.count() {
        let mut room = first;
        while !in_maze[room] {
            let next = doors.any_neighbour(room, dice);
            left_for[room] = next as u32;
            room = next;
        }
        room = first;
        while !in_maze[room] {
            in_maze[room] = true;
            rooms.join(room, left_for[room] as usize);
            room = left_for[room] as usize;
        }
    }
}

/// A table of each room's neighbours. It saves time, because in a narrow maze the number of steps
/// in a walk grows with the square of the maze's length.
struct Doors {
    /// For each room, four bits that say which edges of the maze it is on.
    edges: Vec<u8>,
    /// For each set of edges, the number of neighbours and what to add to a room to reach each one.
    offsets: [(usize, [isize; 4]); 16],
}

impl Doors {
    fn new(rooms: &Rooms) -> Self {
        let mut doors = Self { edges: Vec::new(), offsets: [(0, [0; 4]); 16] };
        let ends = |at: usize, all: usize| u8::from(at == 0) | u8::from(at + 1 == all) << 1;
        for room in 0..rooms.count() {
            let edges =
                ends(room / rooms.cols, rooms.rows) << 2 | ends(room % rooms.cols, rooms.cols);
            doors.edges.push(edges);
            if let (count @ 0, offsets) = &mut doors.offsets[usize::from(edges)] {
                for next in rooms.neighbours(room) {
                    offsets[*count] = next as isize - room as isize;
                    *count += 1;
                }
            }
        }
        doors
    }

    fn any_neighbour(&self, room: usize, dice: &mut Dice) -> usize {
        let (count, offsets) = &self.offsets[usize::from(self.edges[room])];
        room.wrapping_add_signed(offsets[dice.roll(*count)])
    }
}

/// Cuts the area in two with a wall that has one door, and then cuts each part.
pub(super) fn division(rooms: &mut Rooms, dice: &mut Dice) {
    let width = rooms.cols;
    let mut areas = vec![(0..rooms.rows, 0..rooms.cols)];
    while let Some((rows, cols)) = areas.pop() {
        if rows.len() > cols.len() {
            let cut = rows.start + 1 + dice.roll(rows.len() - 1);
            let door = cut * width + cols.start + dice.roll(cols.len());
            rooms.join(door - width, door);
            areas.extend([(rows.start..cut, cols.clone()), (cut..rows.end, cols)]);
        } else if cols.len() > 1 {
            let cut = cols.start + 1 + dice.roll(cols.len() - 1);
            let door = (rows.start + dice.roll(rows.len())) * width + cut;
            rooms.join(door - 1, door);
            areas.extend([(rows.clone(), cols.start..cut), (rows, cut..cols.end)]);
        }
    }
}
