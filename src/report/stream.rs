//! A search of a maze or of a puzzle, as its steps are printed.

use std::fmt::{self, Display};
use std::ops::Range;

use serde::Serialize;

use crate::maze::{Cell, Coord, Maze};
use crate::puzzle::{AnyBacktracker, Instance};
use crate::search::{ContainerKind, Event, EventKind, Held, Plan, Search};

pub(crate) trait Stream {
    /// What a step is done to. Its fields are those of a JSON line.
    type Item: Display + Serialize;
    const COLUMNS: &'static [&'static str];

    fn step(&mut self) -> Option<(EventKind, Self::Item)>;

    fn cells(item: Self::Item) -> Vec<String>;

    fn container(&self) -> ContainerKind;

    /// The names of the next entries out, `most` at most, and how many are held.
    fn entries(&self, most: usize) -> (Vec<String>, usize);

    /// Entries in full: a path with all its cells, and a cell with its priority.
    fn whole_entries(&self, positions: Range<usize>) -> Vec<String> {
        self.entries(positions.end).0.into_iter().skip(positions.start).collect()
    }
}

#[derive(Serialize)]
pub(crate) struct Square {
    row: usize,
    col: usize,
}

impl Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

pub(crate) struct MazeStream<'m> {
    maze: &'m Maze,
    plan: Plan,
    search: Search,
}

impl<'m> MazeStream<'m> {
    pub fn new(maze: &'m Maze, plan: Plan) -> Self {
        Self { maze, plan, search: Search::new(maze, plan) }
    }
}

impl Stream for MazeStream<'_> {
    type Item = Square;
    const COLUMNS: &'static [&'static str] = &["row", "col"];

    fn step(&mut self) -> Option<(EventKind, Square)> {
        let Event { kind, cell } = self.search.next()?;
        let Coord { row, col } = self.maze.coord(cell);
        Some((kind, Square { row, col }))
    }

    fn cells(Square { row, col }: Square) -> Vec<String> {
        vec![row.to_string(), col.to_string()]
    }

    fn container(&self) -> ContainerKind {
        self.plan.about().container
    }

    fn entries(&self, most: usize) -> (Vec<String>, usize) {
        let (maze, search) = (self.maze, self.search.state());
        let names =
            search.entries(0..most).into_iter().map(|entry| maze.coord(entry.item).bracketed());
        (names.collect(), search.held())
    }

    fn whole_entries(&self, positions: Range<usize>) -> Vec<String> {
        let (search, name) = (self.search.state(), |cell| self.maze.coord(cell).bracketed());
        let whole = |(position, entry): (usize, Held<Cell>)| match entry.scores {
            Some(scores) => format!("{} f={}", name(entry.item), scores.f),
            None if self.plan.about().holds_paths => {
                search.route_to(position).into_iter().map(name).collect::<Vec<_>>().join(" ")
            }
            None => name(entry.item),
        };
        positions.clone().zip(search.entries(positions)).map(whole).collect()
    }
}

#[derive(Serialize)]
pub(crate) struct Chosen {
    choice: String,
}

impl Display for Chosen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.choice)
    }
}

pub(crate) struct PuzzleStream<'i> {
    pub instance: &'i Instance,
    pub search: Box<dyn AnyBacktracker>,
}

impl Stream for PuzzleStream<'_> {
    type Item = Chosen;
    const COLUMNS: &'static [&'static str] = &["choice"];

    fn step(&mut self) -> Option<(EventKind, Chosen)> {
        let event = self.search.next()?;
        Some((event.kind, Chosen { choice: self.instance.choice(event.choice) }))
    }

    fn cells(item: Chosen) -> Vec<String> {
        vec![item.choice]
    }

    fn container(&self) -> ContainerKind {
        ContainerKind::Stack
    }

    fn entries(&self, most: usize) -> (Vec<String>, usize) {
        let (instance, choices) = (self.instance, self.search.choices());
        let names =
            choices.iter().rev().take(most).map(|&choice| format!("({})", instance.choice(choice)));
        (names.collect(), choices.len())
    }
}
