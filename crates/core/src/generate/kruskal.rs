//! Opens walls in random order, unless their two rooms are connected already.

use super::{Dice, Pieces, Rooms};

pub(super) fn carve(rooms: &mut Rooms, dice: &mut Dice) {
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
