//! Cuts the area in two with a wall that has one door, and then cuts each part.

use super::{Dice, Rooms};

pub(super) fn carve(rooms: &mut Rooms, dice: &mut Dice) {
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
