//! The looks at its neighbours that decided a search's step.

use super::Replay;
use crate::maze::{Cell, Coord};
use crate::search::{Cause, EventKind, Finding, InspectMaze, Look};

/// For a replay's last step.
pub(crate) fn looked_at(replay: &Replay) -> Option<(Coord, Vec<Look>)> {
    let last = replay.playback.last()?;
    deciding_looks(replay.playback.engine().state(), last.kind, last.item)
}

/// The cell that the search looked from in the step that it has just taken, and those looks in
/// order. A look that was taken is the last.
pub(crate) fn deciding_looks(
    search: &dyn InspectMaze,
    kind: EventKind,
    cell: Cell,
) -> Option<(Coord, Vec<Look>)> {
    let (here, mut looks) = (search.maze().coord(cell), search.looks());
    match (kind, search.cause()) {
        (EventKind::Push, _) if search.node().depth == 0 => None,
        (EventKind::Push, _) => {
            looks.truncate(looks.iter().position(|look| look.cell == cell)? + 1);
            Some((here.step(looks.last()?.direction.turned(4))?, looks))
        }
        (EventKind::Found, Cause::Exit) => {
            looks.truncate(looks.iter().position(|look| look.finding == Finding::Exit)? + 1);
            Some((here, looks))
        }
        (_, Cause::DeadEnd | Cause::Exhausted) => Some((here, looks)),
        _ => None,
    }
}
