//! The symbols that courses commonly use. Each upper-case letter here means both cases.

pub const WALLS: &str = "#%*X█";
/// The symbols for an open cell, other than the blank.
pub const FLOORS: &str = ".-_0O";
pub const STARTS: &str = "SA";
pub const GOALS: &str = "GEFB";

/// Whether there is a start letter and a goal letter that goes with it. `count` says how many cells
/// hold any of the given letters.
pub fn has_both_ends(count: impl Fn(&str) -> usize) -> bool {
    (count("S") > 0 && count("GEF") > 0) || (count("A") > 0 && count("B") > 0)
}
