//! From each room, wanders until it meets the maze, and adds that walk without its loops.

use super::{Dice, Rooms};

pub(super) fn carve(rooms: &mut Rooms, dice: &mut Dice) {
    let mut in_maze = vec![false; rooms.count()];
    in_maze[dice.roll(rooms.count())] = true;
    // Keeping only the last way out of each room erases the loops.
    let mut left_for = vec![0u32; rooms.count()];
    for first in 0..rooms.count() {
        let mut room = first;
        while !in_maze[room] {
            let next = dice.pick(rooms.neighbours(room)).unwrap_or(room);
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
