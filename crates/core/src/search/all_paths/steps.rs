//! The steps that the loop in `all_paths` calls, tuned for speed.

use super::tree::{PartialPath, PathTree};
use crate::maze::{Cell, Maze, MoveSet, Moves};
use crate::search::container::Container;
use crate::search::{Event, EventKind};

#[derive(Clone)]
pub(super) struct State<C> {
    pub moves: Moves,
    pub container: C,
    /// Every path that is in the container, and the current one.
    pub paths: PathTree,
    prunes: bool,
    /// A path with this many moves is not extended.
    longest: u32,
    last: Option<EventKind>,
    /// The path of the last push or pop.
    pub latest: PartialPath,
    /// The moves that could extend the current path when it was visited.
    pub chosen: MoveSet,
    /// The moves in `chosen` that have not been pushed yet.
    pub to_push: MoveSet,
}

impl<C: Container<PartialPath>> State<C> {
    pub fn new(maze: &Maze, prunes: bool) -> Self {
        let mut state = Self {
            moves: Moves::new(maze),
            container: C::default(),
            paths: PathTree::new(maze),
            prunes,
            longest: u32::MAX,
            last: None,
            latest: PartialPath::START,
            chosen: MoveSet::NONE,
            to_push: MoveSet::NONE,
        };
        state.choose_extensions();
        state
    }

    #[inline]
    pub fn last_event(&self) -> Option<EventKind> {
        self.last
    }

    #[inline]
    pub fn path_ends_at_goal(&self) -> bool {
        self.moves.maze.is_goal(self.paths.end())
    }

    /// Makes the next longer path: the current path plus a neighbour that is not on it.
    #[inline]
    pub fn next_extension(&mut self) -> Option<PartialPath> {
        let step = self.moves.take(self.paths.end(), &mut self.to_push)?;
        Some(self.paths.extend(step.to))
    }

    #[inline]
    pub fn push(&mut self, path: PartialPath) -> Option<Event> {
        self.latest = path;
        self.container.push(path);
        self.record(EventKind::Push, self.paths.last_cell(path))
    }

    /// An empty container ends the search.
    #[inline]
    pub fn pop(&mut self) -> Option<Event> {
        self.latest = self.container.pop()?;
        self.record(EventKind::Pop, self.paths.last_cell(self.latest))
    }

    #[inline]
    pub fn visit_popped_path(&mut self) -> Option<Event> {
        self.paths.make_current(self.latest);
        if C::LAST_IN_FIRST_OUT {
            // Every path that was pushed after this one has already been popped.
            self.paths.forget_after(self.latest);
        }
        self.choose_extensions();
        self.record(EventKind::Visit, self.paths.end())
    }

    #[inline(always)]
    fn choose_extensions(&mut self) {
        self.chosen = if self.path_ends_at_goal() || self.latest.depth >= self.longest {
            MoveSet::NONE
        } else {
            self.moves.choices(self.paths.end(), |step| !self.paths.is_on_current(step.to))
        };
        self.to_push = self.chosen;
    }

    pub fn found(&mut self) -> Option<Event> {
        if self.prunes {
            self.longest = self.longest.min(self.latest.depth);
        }
        self.record(EventKind::Found, self.paths.end())
    }

    #[inline]
    fn record(&mut self, kind: EventKind, cell: Cell) -> Option<Event> {
        self.last = Some(kind);
        Some(kind.at(cell))
    }
}
