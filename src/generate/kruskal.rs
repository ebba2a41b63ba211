//! Opens walls in random order, unless their two rooms are connected already.

use super::{Dice, Rooms};

pub(super) fn carve(rooms: &mut Rooms, dice: &mut Dice) {
    let later = |room| {
        rooms
            .neighbours(room)
            .filter(move |&next| next > room)
            .map(move |next| (room as u32, next as u32))
    };
    let mut walls: Vec<(u32, u32)> = (0..rooms.count()).flat_map(later).collect();
    // Following `leader` from any two connected rooms ends at the same room.
    let mut leader: Vec<u32> = (0..rooms.count() as u32).collect();
    while !walls.is_empty() {
        let (one, other) = walls.swap_remove(dice.roll(walls.len()));
        let (first, second) = (find(&mut leader, one), find(&mut leader, other));
        if first != second {
            leader[first as usize] = second;
            rooms.join(one as usize, other as usize);
        }
    }
}

fn find(leader: &mut [u32], mut room: u32) -> u32 {
    while leader[room as usize] != room {
        leader[room as usize] = leader[leader[room as usize] as usize];
        room = leader[room as usize];
    }
    room
}
