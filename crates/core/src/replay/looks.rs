//! The neighbours that a search looked at when it decided on a step.

use super::Replay;
use crate::maze::{Cell, Coord};
use crate::search::{Cause, EventKind, Finding, InspectMaze, Look};

/// The deciding looks for a replay's last step.
pub fn looked_at(replay: &Replay) -> Option<(Coord, Vec<Look>)> {
    let last = replay.playback.last()?;
    deciding_looks(replay.playback.engine().state(), last.kind, last.item)
}

/// Returns the cell that the search looked from in its last step, and the looks in order. If the
/// search followed one of the looks, that look is the last.
pub fn deciding_looks(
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
