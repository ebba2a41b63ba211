//! The symbols that courses commonly use. A letter is in upper case, and stands for both cases.

pub(super) const WALLS: &str = "#%*X█";
/// Besides the blank.
pub(super) const FLOORS: &str = ".-_0O";
pub(super) const STARTS: &str = "SA";
pub(super) const GOALS: &str = "GEFB";

/// Whether a start letter stands with a goal letter that goes with it. `count` counts any of some letters.
pub(super) fn has_both_ends(count: impl Fn(&str) -> usize) -> bool {
    (count("S") > 0 && count("GEF") > 0) || (count("A") > 0 && count("B") > 0)
}
