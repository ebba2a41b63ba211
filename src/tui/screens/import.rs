//! The screen that asks how to read a file: its state and its layout.

use mazestep_core::maze::{Coord, Direction};
use mazestep_core::words::capitalised;
use mazestep_formats::{Answer, Interview, Question, ReadError, ReadOptions};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use unicode_width::UnicodeWidthStr;

use crate::tui::layout::{inside, scrolled};
use crate::tui::viewport::{Scale, Viewport, Window};
use crate::tui::way::Way;

/// A wider symbol is cut short in the grid.
const WIDEST_SYMBOL: usize = 3;
const MOST_ANSWERS_SHOWN: usize = 6;

pub(in crate::tui) struct Import {
    pub title: String,
    pub interview: Interview,
    /// The interview before each answer, so that an answer can be taken back.
    earlier: Vec<Interview>,
    /// What Enter would answer.
    pub chosen: Answer,
    /// Why the file is asked about, if the questions alone would not show that.
    pub reason: Option<String>,
    /// If this is true, Esc goes back to the open maze instead of the list.
    pub is_over_session: bool,
}

pub(in crate::tui) struct Areas {
    pub question: Rect,
    pub answers: Rect,
    pub file: Rect,
    pub maze: Rect,
}

/// The part of the file's grid that is in view.
pub(in crate::tui) struct FileWindow {
    pub origin: Coord,
    /// The width of one cell, in screen columns.
    pub pitch: usize,
}

impl Import {
    pub fn new(
        title: String,
        interview: Interview,
        reason: Option<String>,
        is_over_session: bool,
    ) -> Self {
        let chosen = interview.likeliest();
        Self { title, interview, earlier: Vec::new(), chosen, reason, is_over_session }
    }

    /// Asks what is needed to read a file that was refused, if a question can help.
    pub fn of_refusal(
        title: String,
        error: &ReadError,
        options: &ReadOptions,
        is_over_session: bool,
    ) -> Option<Self> {
        let interview = error.interview(options)?;
        let unasked = error.origin().interview(options, false)?;
        let has_unknown_symbol =
            unasked.size().coords().any(|cell| unasked.role_at(cell).is_none());
        let is_plain = has_unknown_symbol || error.line().is_none();
        let reason = (!is_plain).then(|| capitalised(error.cause()) + ".");
        Some(Self::new(title, interview, reason, is_over_session))
    }

    fn asks_for_a_cell(&self) -> bool {
        matches!(self.interview.question(), Some(Question::Start | Question::Goal))
    }

    /// Chooses a cell, or its symbol if that stands only there.
    fn point_at(&mut self, cell: Coord) {
        let symbol = self.interview.symbol_at(cell);
        let is_mark = self.interview.symbols()[symbol].count == 1
            && self.interview.answers().contains(&Answer::Symbol(symbol));
        self.chosen = if is_mark { Answer::Symbol(symbol) } else { Answer::Cell(cell) };
    }

    pub fn is_chosen(&self, cell: Coord) -> bool {
        [Answer::Cell(cell), Answer::Symbol(self.interview.symbol_at(cell))].contains(&self.chosen)
    }

    /// The cell that is pointed at, while an end is asked for.
    pub fn cursor(&self) -> Option<Coord> {
        self.interview.cell_of(self.chosen).filter(|_| self.asks_for_a_cell())
    }

    /// The maze to draw. It already has the wall that is chosen.
    pub fn preview(&self) -> Interview {
        let after = self.interview.after(self.chosen).ok().filter(|_| !self.asks_for_a_cell());
        after.unwrap_or_else(|| self.interview.clone())
    }

    pub fn areas(&self, body: Rect) -> Areas {
        let listed = self.interview.answers().len().min(MOST_ANSWERS_SHOWN) as u16;
        let words = 3 + u16::from(self.reason.is_some());
        let [pictures, question, answers] =
            Layout::vertical([Fill(1), Length(words), Length(listed.max(3))]).areas(body);
        let [file, maze] = Layout::horizontal([Fill(2), Fill(3)]).areas(pictures);
        Areas { question, answers, file, maze }
    }

    /// The answers that are in view.
    pub fn listed(&self, room: Rect) -> Vec<Answer> {
        let all = self.interview.answers();
        let chosen = all.iter().position(|&answer| answer == self.chosen).unwrap_or(0);
        let first = scrolled(chosen, all.len(), room.height.into());
        all.into_iter().skip(first).take(room.height.into()).collect()
    }

    pub fn file_window(&self, room: Rect) -> FileWindow {
        let size = self.interview.size();
        let width = usize::from(room.width);
        // Long names, such as those of a picture's colours, do not make the cells wider.
        let widths = self.interview.symbols().iter().map(|symbol| symbol.text.width());
        let widest = widths.filter(|&width| width <= WIDEST_SYMBOL).max().unwrap_or(1).max(1);
        let pitch = widest + usize::from((widest + 1) * size.cols <= width || widest > 1);
        let focus = self.interview.cell_of(self.chosen).unwrap_or_default();
        let origin = Coord::new(
            scrolled(focus.row, size.rows, room.height.into()),
            scrolled(focus.col, size.cols, width / pitch),
        );
        FileWindow { origin, pitch }
    }

    pub fn maze_window(&self, room: Rect) -> Window {
        let mut viewport = Viewport::default();
        let extent = self.interview.size().into();
        let focus = self.cursor().unwrap_or_default();
        // Shrinking hides corridors, so a maze that nearly fits scrolls. A much larger one shrinks.
        if matches!(viewport.window(extent, room, focus).scale, Scale::Pixels { stride: 2..=4 }) {
            viewport.show_every_cell();
        }
        viewport.window(extent, room, focus)
    }

    /// The answer that is given by typing this symbol, if there is one.
    pub fn typed(&self, key: char) -> Option<Answer> {
        let index =
            self.interview.symbols().iter().position(|symbol| symbol.text.chars().eq([key]))?;
        Some(Answer::Symbol(index)).filter(|answer| self.interview.answers().contains(answer))
    }

    pub fn go_on(&mut self, next: Interview) {
        self.earlier.push(std::mem::replace(&mut self.interview, next));
        self.chosen = self.interview.likeliest();
    }

    pub fn go_back(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            self.interview = earlier;
            self.chosen = self.interview.likeliest();
        }
    }

    pub fn choose_next(&mut self, way: Way) {
        let all = self.interview.answers();
        let next = all
            .iter()
            .position(|&answer| answer == self.chosen)
            .map_or(0, |at| way.cycle(at, all.len()));
        self.chosen = all.get(next).copied().unwrap_or(self.chosen);
    }

    pub fn move_cursor(&mut self, direction: Direction, cells: usize) {
        let Some(cursor) = self.cursor() else {
            let is_onward = matches!(direction, Direction::South | Direction::East);
            return self.choose_next(if is_onward { Way::Forward } else { Way::Back });
        };
        let onward = std::iter::successors(Some(cursor), |cell| cell.step(direction));
        let inside = onward.take(cells + 1).filter(|&cell| self.interview.size().contains(cell));
        self.point_at(inside.last().unwrap_or(cursor));
    }

    /// The answer that a click here gives.
    pub fn answer_at(&self, body: Rect, at: Position) -> Option<Answer> {
        let Areas { answers, file, maze, .. } = self.areas(body);
        let file = inside(file);
        let maze = inside(maze);
        if answers.contains(at) {
            self.listed(answers).get(usize::from(at.y - answers.y)).copied()
        } else {
            let FileWindow { origin, pitch } = self.file_window(file);
            let in_file = file.contains(at).then(|| {
                let down = usize::from(at.y - file.y);
                let across = usize::from(at.x - file.x);
                Coord::new(origin.row + down, origin.col + across / pitch)
            });
            let cell = in_file.or_else(|| self.maze_window(maze).coord_at(at));
            cell.filter(|&cell| self.interview.size().contains(cell)).map(Answer::Cell)
        }
    }
}
