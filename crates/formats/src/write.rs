//! Writes a maze as text. The text is checked by reading it back and comparing the two mazes.

use std::collections::HashSet;

use mazestep_core::maze::{Coord, Goal, Maze};

use super::style::Style;
use super::{Document, Format, ReadOptions, codecs};

/// Why a format cannot hold a maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {format} format cannot hold this maze: {reason}")]
pub struct WriteError {
    format: Format,
    reason: &'static str,
}

/// A maze written in some format, with the same cells, start and goal.
pub struct Redrawn {
    pub text: String,
    /// The text, read back.
    pub document: Document,
    /// A rule of the original maze that the new format loses, if there is one.
    pub lost: Option<&'static str>,
}

impl Document {
    /// The maze as a file of the given format, with the same cells, start and goal.
    ///
    /// The text is then solved by that format's rules: a `picture` of an `east-south` maze allows
    /// all four moves, and a `circuit` ends beside the goal cell.
    ///
    /// # Errors
    /// Fails if the format cannot hold the maze. For example, a `matrix` cannot hold costs.
    pub fn to_text(&self, format: Format) -> Result<String, WriteError> {
        self.redraw(format).map(|redrawn| redrawn.text)
    }

    /// Draws a picture without checking it, for callers that must write something for any maze.
    pub fn plain_picture(&self) -> String {
        (codecs::of(Format::Picture).write)(self.maze(), &Style::default()).unwrap_or_default()
    }

    /// The lines of a file that would be lost by writing this maze over it, such as code or prose.
    pub fn other_lines(&self, file: &str) -> Vec<String> {
        let bare = |line: &str| {
            let is_kept =
                |symbol: &char| !symbol.is_whitespace() && !",;\"'[]{}()".contains(*symbol);
            line.chars().filter(is_kept).flat_map(char::to_lowercase).collect::<String>()
        };
        let own = self.to_text(self.format()).unwrap_or_else(|_| self.plain_picture());
        let rows: HashSet<String> = own.lines().chain([""]).map(bare).collect();
        file.lines().filter(|line| !rows.contains(&bare(line))).map(String::from).collect()
    }

    /// The options that are needed to open this maze again, if its file cannot hold its ends.
    pub fn options_to_reopen(&self) -> ReadOptions {
        options_to_reopen(self.maze(), self.format())
    }

    pub fn redraw(&self, format: Format) -> Result<Redrawn, WriteError> {
        // Walls of zeros need a flag to be read, so a new file does not get them.
        let usual = Style::default();
        let own = if self.format() == Format::Matrix { &usual } else { &self.style };
        self.redraw_with(format, own)
            .or_else(|_| self.redraw_with(format, &usual))
            .map_err(|reason| WriteError { format, reason })
    }

    /// Writes the maze in its own format. Fails if that would change the goal rule.
    pub fn redraw_exactly(&self) -> Result<Redrawn, String> {
        let redrawn = self.redraw(self.format()).map_err(|error| error.to_string())?;
        let is_exact = redrawn.document.maze().goal() == self.maze().goal();
        is_exact
            .then_some(redrawn)
            .ok_or(format!("the {} format cannot hold this goal", self.format()))
    }

    fn redraw_with(&self, format: Format, style: &Style) -> Result<Redrawn, &'static str> {
        let maze = self.maze();
        if format != Format::Picture && maze.has_costs() {
            return Err("only a picture holds costs");
        }
        let text = (codecs::of(format).write)(maze, style)?;
        let options = options_to_reopen(maze, format).with_max_cells(usize::MAX);
        let unmarked = "it would not show where the start and the goal are";
        let document = Self::read(text.as_bytes(), &options).map_err(|_| unmarked)?;
        if document.format() != format {
            return Err("it would be taken for another format");
        }
        compare(maze, document.maze())?;
        let lost = match (maze.goal(), document.maze().goal()) {
            (Goal::Border, Goal::Cells(_)) => {
                Some("the exit rule: open border cells become ordinary goals")
            }
            (Goal::Beside(_), Goal::Cells(_) | Goal::Border) => {
                Some("the rule that a trace ends beside the 2")
            }
            _ if self.format().order() != format.order() && self.format() == Format::EastSouth => {
                Some("the rule that only east and south moves are allowed")
            }
            _ => None,
        };
        Ok(Redrawn { text, document, lost })
    }
}

fn options_to_reopen(maze: &Maze, format: Format) -> ReadOptions {
    match (format, goals(maze).first()) {
        (Format::MovingAi, Some(&goal)) => {
            ReadOptions::default().with_start(maze.start()).with_goal(goal)
        }
        _ => ReadOptions::default(),
    }
}

fn goals(maze: &Maze) -> Vec<Coord> {
    let mut goals: Vec<Coord> = maze.goal_cells().iter().map(|&cell| maze.coord(cell)).collect();
    goals.sort_unstable();
    goals
}

fn compare(original: &Maze, copy: &Maze) -> Result<(), &'static str> {
    let grid = original.grid();
    let copied = copy.grid();
    // When a maze with one goal cell is written as a circuit, the `2` is put on that cell.
    let component = match copy.goal() {
        Goal::Beside(target) if goals(original) == [*target] => Some(*target),
        _ => None,
    };
    if (grid.rows(), grid.cols()) != (copied.rows(), copied.cols()) {
        Err("its open edge would be lost")
    } else if grid
        .coords()
        .any(|coord| Some(coord) != component && grid.cost(coord) != copied.cost(coord))
    {
        Err("a start or a goal cannot also carry a cost")
    } else if original.start() != copy.start() {
        Err("it would start somewhere else")
    } else if component.is_none() && goals(original) != goals(copy) {
        Err("it would end somewhere else")
    } else {
        Ok(())
    }
}
