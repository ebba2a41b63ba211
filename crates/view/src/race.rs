//! Two things side by side: a race, or a student's path beside a right one.

use mazestep_core::maze::Coord;
use mazestep_core::replay::Outcome;

use super::maze::Still;
use super::step::View;

/// Says which search found a result first. Returns `None` until both are at their last step.
pub fn race_result(mut views: [&dyn View; 2]) -> Option<String> {
    let first_step = |view: &dyn View| view.run().measurements().first_found_step();
    views.sort_by_key(|&view| first_step(view).unwrap_or(u64::MAX));
    let [Outcome { noun, first: early, is_success, .. }, Outcome { first: late, .. }] =
        [views[0].outcome()?, views[1].outcome()?];
    let [winner, other] = views.map(View::name);
    let opening = match views.map(first_step) {
        // There is no race if the puzzle was solved from the start.
        [None, _] if is_success => return None,
        [None, _] => return Some(format!("Neither found a {noun}.")),
        [_, None] => return Some(format!("Only {winner} found a {noun}.")),
        [one, next] if one == next => format!("Both found a {noun} at the same step"),
        _ => format!("{winner} found a {noun} first"),
    };
    Some(match early.zip(late) {
        Some(((early, less), (late, _))) if late < early => {
            format!("{opening}, but {other}'s first was {less}.")
        }
        Some(((early, less), (late, _))) if early < late => {
            format!("{opening}, and {winner}'s was {less}.")
        }
        Some(_) => format!("{opening}, and the two are equally good."),
        None => format!("{opening}."),
    })
}

/// Moves each run to `step`, or to its end if it is shorter. Returns the furthest step reached.
pub fn seek_all(views: &mut [Box<dyn View>], step: u64) -> u64 {
    views.iter_mut().map(|view| view.run_mut().seek(step)).max().unwrap_or(0)
}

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
