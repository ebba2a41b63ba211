//! Explains in a plain sentence why a step happened, using the search's own state.

use super::maze::looked_at;
use super::outcome::{Outcome, maze_outcome};
use super::{Playback, Replay, Run};
use crate::maze::{Cell, Goal, Maze, Obstacle};
use crate::search::{
    About, Cause, ContainerKind, Event, EventKind, Finding, InspectMaze, Look, Search, Verbs,
};
use crate::words::{counted, listed};

impl Replay {
    /// Why the present step happened, in plain words. The wording may improve between releases.
    pub fn sentence(&self) -> String {
        Narrator { replay: self, wall_words: ["a wall", "walls"], verbs: Verbs::STACK }.whole()
    }
}

/// Puts a replay's present step into words.
pub struct Narrator<'r> {
    pub replay: &'r Replay,
    /// The words for a wall after "north is", and for walls after "north and east are".
    pub wall_words: [&'static str; 2],
    pub verbs: Verbs,
}

impl Narrator<'_> {
    pub fn playback(&self) -> &Playback<Search> {
        &self.replay.playback
    }

    pub fn search(&self) -> &dyn InspectMaze {
        self.playback().engine().state()
    }

    pub fn maze(&self) -> &Maze {
        self.search().maze()
    }

    pub fn about(&self) -> &'static About {
        self.replay.plan.about()
    }

    /// The reason for the step. At the last step, it may also say how the search ended.
    pub fn whole(&self) -> String {
        let has_more_to_say = |outcome: &Outcome| !outcome.is_success || self.about().finds_all;
        let is_closed = self.playback().is_last() && self.replay.event().is_some();
        match is_closed.then(|| maze_outcome(self.replay)).filter(has_more_to_say) {
            Some(outcome) => format!("{} {}", self.reason(), outcome.result),
            None => self.reason(),
        }
    }

    pub fn reason(&self) -> String {
        let (Some(event), Some(cause)) =
            (self.replay.event(), self.playback().last().map(|last| last.cause))
        else {
            return self.opening();
        };
        match event.kind {
            EventKind::Push => self.push(event, cause),
            EventKind::Pop => self.pop(event, cause),
            EventKind::Visit => self.visit(cause),
            EventKind::Found => self.found(cause),
        }
    }

    /// Describes what a look found, in words that follow "north is".
    pub fn describe(&self, finding: Finding) -> String {
        match finding {
            Finding::Open => "open",
            Finding::Pushed => self.verbs.pushed,
            Finding::Blocked(Obstacle::Wall) => self.wall_words[0],
            Finding::Blocked(Obstacle::Outside) | Finding::Exit => "outside",
            Finding::Blocked(Obstacle::Corner) => "round a corner",
            Finding::Visited => "visited",
            Finding::Waiting => {
                return format!("in the {} already", self.about().container.name());
            }
            Finding::NoCheaper => "no cheaper this way",
            Finding::OnPath => "on this path",
            Finding::Tried => "already tried",
            Finding::Cut => "cut off",
            Finding::WayIn => "the way in",
        }
        .to_owned()
    }

    /// Describes the looks in order, such as "north and east are rock; south is visited".
    pub fn recount(&self, looks: &[Look]) -> String {
        let clause = |same: &[Look]| {
            let names = listed(same.iter().map(|look| look.direction.name()));
            match (same[0].finding, same.len()) {
                (finding, 1) => format!("{names} is {}", self.describe(finding)),
                (Finding::Blocked(Obstacle::Wall), _) => {
                    format!("{names} are {}", self.wall_words[1])
                }
                (finding, _) => format!("{names} are {}", self.describe(finding)),
            }
        };
        looks
            .chunk_by(|one, next| one.finding == next.finding)
            .map(clause)
            .collect::<Vec<_>>()
            .join("; ")
    }

    fn name(&self, cell: Cell) -> String {
        self.maze().coord(cell).bracketed()
    }

    fn opening(&self) -> String {
        let order = self.maze().order();
        let directions: Vec<&str> =
            order.directions().iter().map(|direction| direction.name()).collect();
        let maze = self.maze();
        let start = maze.start().bracketed();
        let what = if self.about().finds_all { "every shortest path" } else { "a path" };
        let aim = match (maze.goal(), maze.goal_cells()) {
            (Goal::Beside(_), _) => format!(
                "{what} of wire from the component 1 to the component 2. O is open, and X is blocked"
            ),
            (Goal::Border, _) => format!("{what} from {start} to a way out"),
            (_, &[goal]) => format!("{what} from {start} to the goal at {}", self.name(goal)),
            _ => format!("{what} from {start} to any goal"),
        };
        format!("The search wants {aim}. From each cell it looks {}.", directions.join(", then "))
    }

    fn push(&self, event: Event, cause: Cause) -> String {
        let search = self.search();
        let about = self.about();
        let goes = match about.container {
            ContainerKind::Stack => "goes on the stack",
            ContainerKind::Queue => "joins the back of the queue",
            ContainerKind::PriorityQueue => "joins the priority queue",
        };
        if search.node().depth == 0 {
            return format!("The start {goes}.");
        }
        let (from, mut looks) = looked_at(self.replay).unwrap_or_default();
        let Some(chosen) = looks.pop() else { return format!("It {goes}.") };
        let before = if looks.is_empty() { String::new() } else { self.recount(&looks) + "; " };
        let scores = self.replay.scores(event.cell);
        let (state, again) = match (cause, scores) {
            (Cause::Again, Some(_)) => ("cheaper this way", " again"),
            (Cause::Again, None) => ("not visited yet", " again"),
            _ => ("open", ""),
        };
        let what = if about.holds_paths { "the path with that move" } else { "it" };
        let rank = scores.map(|scores| format!(" with {} = {:.2}", about.rank_letter(), scores.f));
        let rank = rank.unwrap_or_default();
        format!(
            "From {}: {before}{} is {state}, so {what} {goes}{again}{rank}.",
            from.bracketed(),
            chosen.direction.name()
        )
    }

    fn pop(&self, event: Event, cause: Cause) -> String {
        let search = self.search();
        let about = self.about();
        let back = search
            .current()
            .map(|cell| format!(" Back to {}.", self.name(cell)))
            .unwrap_or_default();
        let back = if about.revisits { format!(" Unmark it.{back}") } else { back };
        let looks = || self.recount(&search.looks());
        let what = if about.holds_paths { "path" } else { "cell" };
        match (cause, about.container) {
            (Cause::DeadEnd, _) => format!("Dead end: {}.{back}", looks()),
            (Cause::Exhausted, _) => format!("Nothing left to try: {}.{back}", looks()),
            (Cause::Pruned, _) => self.pruned() + &back,
            (Cause::Recorded, _) => {
                format!("That path is saved. Now the search looks for others.{back}")
            }
            (Cause::Stale, _) => {
                "It was visited while this entry waited, so the entry is thrown away.".to_owned()
            }
            (_, ContainerKind::Stack) => {
                format!("The newest {what} comes off the top of the stack.")
            }
            (_, ContainerKind::Queue) => {
                format!("The oldest {what} leaves the front of the queue.")
            }
            (_, ContainerKind::PriorityQueue) => {
                let letter = about.rank_letter();
                let own = self.replay.scores(event.cell).map(|scores| match letter {
                    'f' => format!(
                        " than its {:.2} (g is {:.2}, h is {:.2})",
                        scores.f, scores.g, scores.h
                    ),
                    _ => format!(" than its {:.2}", scores.f),
                });
                format!(
                    "It comes out because no entry has a lower {letter}{}.",
                    own.unwrap_or_default()
                )
            }
        }
    }

    pub fn pruned(&self) -> String {
        let best = self.replay.measurements().best_moves().unwrap_or_default();
        format!(
            "Pruned: the best path has {}, and going on from here would take more.",
            counted(best, "move")
        )
    }

    fn visit(&self, cause: Cause) -> String {
        let search = self.search();
        let about = self.about();
        let marked = if about.holds_paths {
            format!("This path of {} is now the current one.", counted(search.node().depth, "move"))
        } else {
            "It is marked visited and becomes the current cell.".to_owned()
        };
        match cause {
            Cause::Goal => format!("{marked} It is {}.", self.goal_word()),
            Cause::DeadEnd if !about.holds_route => {
                format!(
                    "There is nothing new to {}: {}.",
                    self.verbs.push,
                    self.recount(&search.looks())
                )
            }
            Cause::Pruned if !about.holds_route => self.pruned(),
            Cause::Fork => {
                let open = search.looks().into_iter().filter(|look| look.finding == Finding::Open);
                format!(
                    "{marked} A fork: {} are open.",
                    listed(open.map(|look| look.direction.name()))
                )
            }
            _ => marked,
        }
    }

    pub fn goal_word(&self) -> &'static str {
        match self.maze().goal() {
            Goal::Beside(_) => "beside the 2",
            Goal::Border => "on the border, so it is a way out",
            Goal::Cells(_) => "a goal",
        }
    }

    fn found(&self, cause: Cause) -> String {
        let search = self.search();
        let about = self.about();
        let moves = search.node().depth;
        let mut text = String::new();
        if cause == Cause::Exit {
            let (_, looks) = looked_at(self.replay).unwrap_or_default();
            text = format!("The way out: {}. ", self.recount(&looks));
        }
        text += &format!("Found a path of {}", counted(moves, "move"));
        if self.maze().has_uneven_moves() {
            // A search for one path already knows the cost. Adding up a long path again is slow.
            let known = self.replay.measurements().cost().filter(|_| !about.finds_all);
            let cost = known.unwrap_or_else(|| self.maze().cost_of(self.replay.path()));
            text += &format!(" that costs {cost:.2}");
        }
        let best = self.replay.measurements().best_moves().unwrap_or(moves);
        text + &match (about.finds_all, self.playback().best_paths().count()) {
            (false, _) if about.holds_route => ": the stack holds it.".to_owned(),
            (false, _) => ".".to_owned(),
            _ if moves > best => format!(", longer than the best ({best}), so it is not kept."),
            (true, 1) => ": the shortest so far.".to_owned(),
            (true, _) => ": it ties with the shortest so far.".to_owned(),
        }
    }
}
