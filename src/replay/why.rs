//! One plain sentence on why a step happened, from the search's own state.

use super::Replay;
use crate::maze::{Cell, Goal, Obstacle};
use crate::search::{Cause, ContainerKind, Event, EventKind, Family, Look, Verdict};
use crate::words::{counted, listed};

pub(super) fn sentence(replay: &Replay) -> String {
    let (Some(event), Some(cause)) = (replay.event(), replay.cause()) else {
        return opening(replay);
    };
    let reason = match event.kind {
        EventKind::Push => push(replay, event, cause),
        EventKind::Pop => pop(replay, event, cause),
        EventKind::Visit => visit(replay, cause),
        EventKind::Found => found(replay, cause),
    };
    if replay.is_last() { reason + &closing(replay) } else { reason }
}

/// What a look found, to follow "north is".
pub(crate) fn describe(replay: &Replay, verdict: Verdict) -> String {
    match verdict {
        Verdict::Open => "open",
        Verdict::Pushed => "pushed",
        Verdict::Blocked(Obstacle::Wall) => replay.wall_word,
        Verdict::Blocked(Obstacle::Outside) | Verdict::Exit => "outside",
        Verdict::Blocked(Obstacle::Corner) => "round a corner",
        Verdict::Visited => "visited",
        Verdict::Waiting => {
            return format!("in the {} already", replay.plan.about().container.name());
        }
        Verdict::NoCheaper => "no cheaper this way",
        Verdict::OnPath => "on this path",
        Verdict::Tried => "already tried",
        Verdict::Cut => "cut off",
        Verdict::WayIn => "the way in",
    }
    .to_owned()
}

/// "north and east are rock; south is visited", in the order looked.
fn recount(replay: &Replay, looks: &[Look]) -> String {
    let clause = |same: &[Look]| {
        let names = listed(same.iter().map(|look| look.direction.name()));
        let verb = if same.len() == 1 { "is" } else { "are" };
        match (describe(replay, same[0].verdict).as_str(), same.len()) {
            ("a wall", 2..) => format!("{names} are walls"),
            (what, _) => format!("{names} {verb} {what}"),
        }
    };
    looks
        .chunk_by(|one, next| one.verdict == next.verdict)
        .map(clause)
        .collect::<Vec<_>>()
        .join("; ")
}

fn name(replay: &Replay, cell: Cell) -> String {
    replay.maze.coord(cell).bracketed()
}

fn opening(replay: &Replay) -> String {
    let order = replay.maze.order();
    let directions: Vec<&str> =
        order.directions().iter().map(|direction| direction.name()).collect();
    let start = replay.maze.start().bracketed();
    format!("The search starts at {start}. From each cell it looks {}.", directions.join(", then "))
}

fn closing(replay: &Replay) -> String {
    let (best, about) = (replay.best_paths(), replay.plan.about());
    let container = about.container.name();
    match best.kept().first() {
        _ if replay.is_cut_short() => {
            " The search stops here unfinished; --max-steps lets it go on.".to_owned()
        }
        None => format!(" The {container} is empty, so there is no path."),
        Some(_) if !about.exhaustive => String::new(),
        Some(path) => {
            let (paths, moves) =
                (counted(best.count(), "shortest path"), counted(path.len() - 1, "move"));
            format!(" The {container} is empty: {paths} of {moves}.")
        }
    }
}

fn push(replay: &Replay, event: Event, cause: Cause) -> String {
    let (search, about) = (replay.search(), replay.plan.about());
    let goes = match about.container {
        ContainerKind::Stack => "goes on the stack",
        ContainerKind::Queue => "joins the back of the queue",
        ContainerKind::PriorityQueue => "joins the priority queue",
    };
    if search.node().depth == 0 {
        return format!("The start {goes}.");
    }
    let mut looks = search.looks();
    looks.truncate(looks.iter().position(|look| look.cell == event.cell).map_or(0, |at| at + 1));
    let Some(chosen) = looks.pop() else { return format!("It {goes}.") };
    let from = replay.maze.coord(event.cell).step(chosen.direction.turned(4)).unwrap_or_default();
    let before = if looks.is_empty() { String::new() } else { recount(replay, &looks) + "; " };
    let scores = search.scores(event.cell);
    let (state, again) = match (cause, scores) {
        (Cause::Again, Some(_)) => ("cheaper this way", " again"),
        (Cause::Again, None) => ("not visited yet", " again"),
        _ => ("open", ""),
    };
    let what = if about.family == Family::PartialPaths { "the path with that move" } else { "it" };
    let rank = scores.map(|scores| format!(" with f = {:.2}", scores.f)).unwrap_or_default();
    format!(
        "From {}: {before}{} is {state}, so {what} {goes}{again}{rank}.",
        from.bracketed(),
        chosen.direction.name()
    )
}

fn pop(replay: &Replay, event: Event, cause: Cause) -> String {
    let (search, about) = (replay.search(), replay.plan.about());
    let back = search
        .current()
        .map(|cell| format!(" Back to {}.", name(replay, cell)))
        .unwrap_or_default();
    let back = if about.exhaustive { format!(" Unmark it.{back}") } else { back };
    let looks = || recount(replay, &search.looks());
    let what = if about.family == Family::PartialPaths { "path" } else { "cell" };
    match (cause, about.container) {
        (Cause::DeadEnd, _) => format!("Dead end: {}.{back}", looks()),
        (Cause::Exhausted, _) => format!("Nothing left to try: {}.{back}", looks()),
        (Cause::Pruned, _) => pruned(replay) + &back,
        (Cause::Recorded, _) => format!("That path is noted; now look for others.{back}"),
        (Cause::Stale, _) => {
            "It was visited while this entry waited, so the entry is thrown away.".to_owned()
        }
        (_, ContainerKind::Stack) => format!("The newest {what} comes off the top of the stack."),
        (_, ContainerKind::Queue) => format!("The oldest {what} leaves the front of the queue."),
        (_, ContainerKind::PriorityQueue) => match search.scores(event.cell) {
            Some(scores) => format!(
                "It comes out because no entry has a lower f than its {:.2} (g is {:.2}, h is {:.2}).",
                scores.f, scores.g, scores.h
            ),
            None => "It comes out because no entry has a lower f.".to_owned(),
        },
    }
}

fn pruned(replay: &Replay) -> String {
    let best = replay.measurements().best_moves().unwrap_or_default();
    format!(
        "Pruned: the best path has {}, and going on from here would take more.",
        counted(best, "move")
    )
}

fn visit(replay: &Replay, cause: Cause) -> String {
    let (search, about) = (replay.search(), replay.plan.about());
    let marked = match about.family {
        Family::PartialPaths => {
            format!("This path of {} is now the current one.", counted(search.node().depth, "move"))
        }
        _ => "It is marked visited and becomes the current cell.".to_owned(),
    };
    match cause {
        Cause::Goal => format!("{marked} It is {}.", goal_word(replay)),
        Cause::DeadEnd if about.family != Family::CurrentPath => {
            format!("Nothing new to push: {}.", recount(replay, &search.looks()))
        }
        Cause::Pruned if about.family != Family::CurrentPath => pruned(replay),
        Cause::Fork => {
            let open = search.looks().into_iter().filter(|look| look.verdict == Verdict::Open);
            format!("{marked} A fork: {} are open.", listed(open.map(|look| look.direction.name())))
        }
        _ => marked,
    }
}

fn goal_word(replay: &Replay) -> &'static str {
    match replay.maze.goal() {
        Goal::Beside(_) => "beside the 2",
        Goal::Border => "on the border, so it is a way out",
        Goal::Cells(_) => "a goal",
    }
}

fn found(replay: &Replay, cause: Cause) -> String {
    let (search, about) = (replay.search(), replay.plan.about());
    let moves = search.node().depth;
    let mut text = String::new();
    if cause == Cause::Exit {
        let mut looks = search.looks();
        looks.truncate(
            looks.iter().position(|look| look.verdict == Verdict::Exit).map_or(0, |at| at + 1),
        );
        text = format!("The way out: {}. ", recount(replay, &looks));
    }
    text += &format!("Found a path of {}", counted(moves, "move"));
    if replay.maze.has_costs() || replay.maze.order().has_diagonals() {
        // A search of one path has added it up already, and that path may be very long.
        let known = replay.measurements().cost().filter(|_| !about.exhaustive);
        let cost = known.unwrap_or_else(|| replay.maze.cost_of(replay.path()));
        text += &format!(" that costs {cost:.2}");
    }
    let best = replay.measurements().best_moves().unwrap_or(moves);
    text + &match (about.exhaustive, replay.best_paths().count()) {
        (false, _) if about.family == Family::CurrentPath => ": the stack holds it.".to_owned(),
        (false, _) => ".".to_owned(),
        _ if moves > best => format!(", longer than the best ({best}), so it is not kept."),
        (true, 1) => ": the shortest so far.".to_owned(),
        (true, _) => ": it ties with the shortest so far.".to_owned(),
    }
}
