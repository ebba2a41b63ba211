//! The verdict on a path.

use mazestep_core::maze::Order;
use mazestep_core::words::counted;

use super::legality::{judge, nearest_right_path, with_usual_ends};
use super::usual_mistakes;
use crate::read::{Spot, longest_list};
use crate::{Assignment, Demand, Evidence, Verdict};

pub(super) fn grade(assignment: &Assignment, printed: &[Spot]) -> Verdict {
    let spots = with_usual_ends(assignment, printed);
    let (order, right) = nearest_right_path(assignment, &spots);
    let theirs =
        spots.iter().filter_map(|spot| assignment.maze().grid().cell(spot.coord()?)).collect();
    let (verdict, fault) = match judge(assignment, &spots) {
        Ok(()) => (Verdict::right(praise(assignment, spots.len() - 1, order)), None),
        Err(mistake) => {
            let is_endless = printed.len() >= longest_list(assignment.maze());
            let slip = (!is_endless).then(|| usual_mistakes::name(assignment, printed, &mistake));
            let mistake = slip.flatten().unwrap_or(mistake);
            let mut verdict = Verdict::wrong(mistake.kind, mistake.what);
            verdict.progress = mistake.index;
            if mistake.index > 1 {
                let cells = counted(mistake.index, "cell");
                let last = spots[mistake.index - 1];
                verdict = verdict.and(format!("The first {cells}, as far as {last}, are fine."));
            }
            if is_endless {
                verdict = verdict.and("It goes on for longer than any walk of this maze could: look for a loop that never ends.");
            }
            if right.is_empty() {
                verdict = verdict.and("This maze has no path at all.");
            }
            (
                verdict.and(mistake.look_at),
                spots.get(mistake.index).or(spots.last()).and_then(|spot| spot.coord()),
            )
        }
    };
    verdict.showing(Evidence::Paths { theirs, right, fault, order })
}

fn praise(assignment: &Assignment, moves: usize, order: Order) -> String {
    let moves = counted(moves, "move");
    match assignment.demand {
        Demand::Legal => format!("a legal path of {moves}."),
        Demand::Own if !assignment.plan.about().finds_all => {
            format!("the path that {} finds in the order {order}, {moves}.", assignment.plan)
        }
        _ => format!("a shortest path, {moves}."),
    }
}
