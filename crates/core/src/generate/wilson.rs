//! Walks randomly from each room until it meets the maze, and adds that walk without its loops.

use super::{Dice, Rooms};

pub(super) fn carve(rooms: &mut Rooms, dice: &mut Dice) {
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
