//! Walks into a random unvisited room, and goes back when a room has no unvisited neighbours.

use super::{Dice, Rooms};

pub(super) fn carve(rooms: &mut Rooms, dice: &mut Dice) {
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
