//! The result of a maze search at its last step.

use super::{Replay, Run};
use crate::words::{counted, grouped};

pub fn maze_outcome(replay: &Replay) -> Outcome {
    let playback = &replay.playback;
    let about = replay.plan.about();
    let run = replay.measurements();
    let maze = playback.engine().state().maze();
    let is_costed = !about.finds_all && maze.has_uneven_moves();
    let cost = run.cost().filter(|_| is_costed);
    let mut result =
        match (run.best_moves().map(|best| counted(best, "move")), playback.best_paths().count()) {
            (Some(moves), count @ 2..) => {
                format!("There are {} shortest paths, of {moves} each.", grouped(count))
            }
            (Some(moves), _) if about.finds_all => format!("The shortest path has {moves}."),
            (Some(moves), _) => {
                let cost = cost.map(|cost| format!(" and costs {cost:.2}")).unwrap_or_default();
                format!("The path has {moves}{cost}.")
            }
            _ if playback.is_cut_short() => "no path.".to_owned(),
            _ => format!("There is no path: the {} is empty.", about.container.name()),
        };
    if playback.is_cut_short() {
        result.insert_str(0, UNFINISHED);
    }
    let by_moves = || Some((run.first_found_moves()? as f64, "shorter"));
    let by_cost = cost.map(|cost| (cost.to_f64(), "cheaper"));
    Outcome {
        result,
        is_success: run.best_moves().is_some(),
        noun: "path",
        first: by_cost.or_else(by_moves),
    }
}

/// The result starts with these words if the run was stopped by its step limit.
pub const UNFINISHED: &str = "The search is not finished, and --max-steps lets it go on. So far: ";

/// The result of a run.
pub struct Outcome {
    pub result: String,
    pub is_success: bool,
    /// The word for what the search looks for, such as "path".
    pub noun: &'static str,
    /// The length or cost of the first result, and the word for a better one, such as "shorter".
    pub first: Option<(f64, &'static str)>,
}
