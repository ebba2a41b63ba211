use std::sync::Arc;

use mazestep_core::maze::{Coord, Goal, Maze, Order};
use mazestep_core::printable::printable;
use mazestep_core::search::ShortestPaths;
use mazestep_core::words::listed;

use super::options::End;
use super::reader::{NOTE, Origin, Remarks, TITLE};
use super::style::Style;
use super::{Format, codecs};

/// A maze, with what is known of the file that it came from.
#[derive(Clone, Debug)]
pub struct Document {
    maze: Maze,
    format: Format,
    pub(super) style: Style,
    remarks: Arc<Remarks>,
}

impl Document {
    /// A document for a maze that came from no file.
    pub fn new(maze: Maze, format: Format) -> Self {
        Self { maze, format, style: Style::default(), remarks: Arc::default() }
    }

    pub(super) fn as_read(maze: Maze, style: Style, remarks: Remarks) -> Self {
        let format = remarks.origin.format.unwrap_or(Format::Picture);
        Self { maze: maze.with_order(format.order()), format, style, remarks: remarks.into() }
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The format that it was read as.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Notes on what was assumed because the file does not say it, such as the start.
    pub fn inferred(&self) -> impl Iterator<Item = &str> {
        self.remarks.inferred.iter().map(String::as_str)
    }

    /// What a strict reading would have refused, such as a title.
    pub fn forgiven(&self) -> impl Iterator<Item = &str> {
        self.remarks.forgiven.iter().copied()
    }

    /// One line that lists what was forgiven. It leaves out a title or a note that is shown anyway.
    pub fn forgiven_line(&self, shows_caption: bool) -> Option<String> {
        let is_said = |what: &&str| !(shows_caption && [TITLE, NOTE].contains(what));
        let said = listed(self.forgiven().filter(is_said));
        (!said.is_empty()).then(|| format!("the file has {said}, which is accepted"))
    }

    /// The file's title and note, safe to show.
    pub fn caption(&self) -> Option<String> {
        Some(printable(&self.remarks.caption.join(" · "))).filter(|caption| !caption.is_empty())
    }

    /// If a grid of 0s and 1s has no path, says which of them was the wall.
    pub fn doubt_about_walls(&self) -> Option<&'static str> {
        (self.remarks.may_be_inverted && ShortestPaths::new(&self.maze).moves().is_none())
            .then_some(
                "1 was taken as the wall, and there is no path; if 0 is the wall, give --walls 0",
            )
    }

    /// How flags would name the start and the goal, outside the course formats.
    pub fn ends(&self) -> Option<&[End; 2]> {
        self.remarks.ends.as_ref()
    }

    pub fn origin(&self) -> &Origin {
        &self.remarks.origin
    }

    pub fn with_order(mut self, order: Order) -> Self {
        self.maze = self.maze.with_order(order);
        self
    }

    /// A document for an edited maze, which keeps this file's format, symbols and caption.
    pub fn edited(&self, maze: Maze) -> Self {
        let style = Style { drawn: None, component: None, ..self.style.clone() };
        let remarks =
            Remarks { caption: self.remarks.caption.clone(), ..Remarks::default() }.into();
        Self { maze, format: self.format, style, remarks }
    }

    /// The letter that marks a start or a goal on a drawing, in the symbols of the course.
    pub fn end_letter(&self, coord: Coord) -> Option<char> {
        let maze = &self.maze;
        let (start, goal) = match self.format {
            Format::Circuit => ('1', 'G'),
            Format::EastSouth => ('@', '#'),
            _ if self.style.start == 'A' => ('A', 'B'),
            _ => ('S', 'G'),
        };
        match maze.goal() {
            _ if coord == maze.start() => Some(start),
            Goal::Beside(target) => (coord == *target).then_some('2'),
            Goal::Cells(_) => maze.is_goal_at(coord).then_some(goal),
            Goal::Border => None,
        }
    }

    pub fn has_walls_of_zeros(&self) -> bool {
        self.style.wall == '0'
    }

    /// A cell as its format draws it.
    pub fn symbol(&self, coord: Coord) -> char {
        (codecs::of(self.format).symbol)(&self.maze, &self.style, coord)
    }
}
