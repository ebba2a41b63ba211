//! A student's path beside a correct one.

use mazestep_core::maze::Coord;

use super::maze::Still;

pub struct Comparison {
    pub boards: [Still; 2],
    pub fault: Option<Coord>,
    /// The grade as one word. `headline` explains it, and `advice` says what to look at.
    pub grade: &'static str,
    pub is_right: bool,
    pub headline: String,
    pub advice: String,
}

impl Comparison {
    pub const TITLES: [&str; 2] = ["the answer's path", "a right path"];
}
