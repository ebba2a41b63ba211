//! Grows the maze from one room. Each step opens a random wall into a room that is not reached yet.

use super::{Dice, Rooms};

pub(super) fn carve(rooms: &mut Rooms, dice: &mut Dice) {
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
