//! The symbols that courses commonly use. A letter is in upper case, and stands for both cases.

pub(crate) const WALLS: &str = "#%*X█";
/// Besides the blank.
pub(crate) const FLOORS: &str = ".-_0O";
pub(crate) const STARTS: &str = "SA";
pub(crate) const GOALS: &str = "GEFB";

/// Whether a start letter stands with a goal letter that goes with it. `count` counts any of some letters.
pub(crate) fn has_both_ends(count: impl Fn(&str) -> usize) -> bool {
    (count("S") > 0 && count("GEF") > 0) || (count("A") > 0 && count("B") > 0)
}
