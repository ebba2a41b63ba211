//! Five searches share this loop. With a stack it is depth-first search, and with a queue it is
//! breadth-first search. With a priority queue it is Dijkstra's search, A* or greedy search.

mod cell_bytes;
mod container;
mod inspect;
pub mod marks;
mod steps;

pub(super) use cell_bytes::{CellBytes, Paged, Whole};
pub(super) use container::{CellContainer, CellToTry};
use steps::State;

use super::EventKind::{Found, Pop, Push, Visit};
use super::about::{About, ContainerKind, LineRole, Marking, Options};
use super::{Event, InspectMaze};
use crate::maze::Maze;

#[derive(Clone)]
pub(super) struct GraphSearch<C: CellContainer> {
    state: State<C>,
}

impl<C: CellContainer> Iterator for GraphSearch<C> {
    type Item = Event;

    /// The last event decides what to do next.
    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        let search = &mut self.state;
        match search.last_event() {
            None => search.push_start(),
            Some(Pop) if !search.popped_cell_is_visited() => search.visit_popped_cell(),
            Some(Visit) if search.current_is_goal() => search.found(),
            Some(Visit | Push | Pop) => match search.next_neighbour_to_push() {
                Some(neighbour) => search.push(neighbour),
                None => search.pop(),
            },
            Some(Found) => None,
        }
    }
}

impl<C: CellContainer> GraphSearch<C> {
    pub fn new(maze: &Maze, options: Options) -> Self {
        Self { state: State::new(maze, options.marks_on_push) }
    }

    pub fn inspect(&self) -> &dyn InspectMaze {
        &self.state
    }

    /// The number of moves from the start to the entry that was last pushed or popped.
    #[inline]
    pub fn latest_depth(&self) -> u32 {
        self.state.latest.depth
    }
}

pub(super) const DFS: About = About {
    name: "dfs",
    summary: "a stack of cells to try: deep first",
    container: ContainerKind::Stack,
    holds_route: false,
    holds_paths: false,
    ranking: None,
    revisits: false,
    finds_all: false,
    needs_bound: false,
    marking: Some(Marking::Pop),
    code: |options| {
        code(
            "  cell = {pop}",
            if options.marks_on_push {
                "    {push} it if never {pushed}"
            } else {
                "    {push} it if not visited"
            },
        )
    },
};

pub(super) const BFS: About = About {
    name: "bfs",
    summary: "a queue of cells to try: fewest moves",
    container: ContainerKind::Queue,
    marking: Some(Marking::Push),
    ..DFS
};

/// The pseudocode of the loop. Only the pop line and the push line differ between the searches.
pub(super) fn code(pop: &'static str, push: &'static str) -> Vec<(LineRole, &'static str)> {
    vec![
        (LineRole::Start, "{push} the start"),
        (LineRole::Other, "until {container} is empty:"),
        (LineRole::Pop, pop),
        (LineRole::Skip, "  if it is visited: skip it"),
        (LineRole::Visit, "  mark it visited"),
        (LineRole::Found, "  if it is a goal: stop"),
        (LineRole::Other, "  for each open neighbour:"),
        (LineRole::Push, push),
    ]
}
