//! The screen that asks how to read a file: its state and its layout.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::popup::{Command, Reply};
use crate::format::{Reading, Role};
use crate::maze::Coord;
use crate::tui::action::{Action, ImportChange, Way};
use crate::tui::layout::{inside, scrolled};
use crate::tui::viewport::{Scale, Viewport, Window};
use crate::view::ReadingView;

/// A wider symbol is cut short in the grid.
const WIDEST_SYMBOL: usize = 3;

pub(in crate::tui) struct Import {
    pub survey: Reading,
    /// Keys act on this cell, and on the symbol in it.
    pub cursor: Coord,
    /// Why the file was refused, if it was.
    pub refusal: Option<String>,
    /// If this is true, Esc goes back to the open maze instead of the list.
    is_over_session: bool,
}

pub(in crate::tui) struct Areas {
    pub symbols: Rect,
    pub file: Rect,
    pub maze: Rect,
    pub words: Rect,
}

pub(in crate::tui) fn areas(body: Rect) -> Areas {
    let [top, words] = Layout::vertical([Fill(1), Length((body.height / 3).min(5))]).areas(body);
    let [symbols, file, maze] =
        Layout::horizontal([Length((top.width / 3).min(24)), Fill(2), Fill(3)]).areas(top);
    Areas { symbols, file, maze, words }
}

/// The part of the file's grid that is in view.
pub(in crate::tui) struct FileWindow {
    pub origin: Coord,
    /// The width of one cell, in screen columns.
    pub pitch: usize,
}

impl Import {
    pub fn new(survey: Reading, refusal: Option<String>, is_over_session: bool) -> Self {
        Self { cursor: survey.ends()[0].unwrap_or_default(), survey, refusal, is_over_session }
    }

    pub fn view(&self) -> ReadingView<'_> {
        ReadingView(&self.survey)
    }

    /// The index of the cursor's symbol in the list of symbols.
    pub fn selected(&self) -> usize {
        let text = &self.survey.at(self.cursor).0.text;
        self.survey.symbols().position(|(symbol, _)| symbol.text == *text).unwrap_or(0)
    }

    pub fn first_listed(&self, room: Rect) -> usize {
        scrolled(self.selected(), self.survey.symbols().count(), room.height.into())
    }

    pub fn file_window(&self, room: Rect) -> FileWindow {
        let (size, width) = (self.survey.size(), usize::from(room.width));
        // Long names, such as those of a picture's colours, do not make the cells wider.
        let widths = self.survey.symbols().map(|(symbol, _)| symbol.text.width());
        let widest = widths.filter(|&width| width <= WIDEST_SYMBOL).max().unwrap_or(1).max(1);
        let pitch = widest + usize::from((widest + 1) * size.cols <= width || widest > 1);
        let origin = Coord::new(
            scrolled(self.cursor.row, size.rows, room.height.into()),
            scrolled(self.cursor.col, size.cols, width / pitch),
        );
        FileWindow { origin, pitch }
    }

    pub fn maze_window(&self, room: Rect) -> Window {
        let (mut viewport, extent) = (Viewport::default(), self.survey.size().into());
        let fitted = viewport.window(extent, room, self.cursor);
        // Shrinking hides corridors, so a maze that nearly fits scrolls. A much larger one shrinks.
        if matches!(fitted.scale, Scale::Pixels { stride: 2..=4 }) {
            viewport.show_every_cell();
        }
        viewport.window(extent, room, self.cursor)
    }

    fn select(&mut self, index: usize) {
        self.cursor =
            self.survey.symbols().nth(index).map_or(self.cursor, |(symbol, _)| symbol.first_cell());
    }

    pub fn press(&mut self, action: Action) -> Reply {
        let saves = action == Action::ChangeImport(ImportChange::Save);
        match action {
            Action::Escape => Reply::Do(if self.is_over_session {
                Command::ShowSession
            } else {
                Command::ShowList
            }),
            _ if action != Action::Choose && !saves => {
                self.change(action).err().map(String::from).into()
            }
            _ if self.survey.ends().contains(&None) => Reply::say(self.view().prompt()),
            _ => Reply::Do(Command::Reread { options: self.survey.options().clone(), saves }),
        }
    }

    /// Applies an action, or returns the reason why it cannot be applied.
    fn change(&mut self, action: Action) -> Result<(), &'static str> {
        let (survey, at) = (&mut self.survey, self.cursor);
        let mut move_by = |direction, steps: usize| {
            let onward = std::iter::successors(Some(at), |cell| cell.step(direction));
            self.cursor = onward
                .take(steps + 1)
                .filter(|&cell| survey.size().contains(cell))
                .last()
                .unwrap_or(at);
        };
        match action {
            Action::Direct(direction) => move_by(direction, 1),
            Action::ChangeImport(ImportChange::Leap(direction)) => move_by(direction, 10),
            Action::ChangeImport(ImportChange::TurnRole) => survey.turn_role(at)?,
            Action::ChangeImport(ImportChange::SwapWalls) => survey.swap_walls()?,
            Action::ChangeImport(ImportChange::Start) => survey.point(Role::Start, at, false)?,
            Action::ChangeImport(ImportChange::Goal) => survey.point(Role::Goal, at, false)?,
            Action::ChangeImport(ImportChange::EveryGoal) => survey.point(Role::Goal, at, true)?,
            Action::ChangeImport(ImportChange::Reverse) => survey.reverse()?,
            Action::Select(way) => {
                self.select(Way::cycle(way, self.selected(), self.survey.symbols().count()))
            }
            _ => {}
        }
        Ok(())
    }

    pub fn click(&mut self, body: Rect, at: Position) {
        let Areas { symbols, file, maze, .. } = areas(body);
        let [symbols, file, maze] = [symbols, file, maze].map(inside);
        if symbols.contains(at) {
            self.select(self.first_listed(symbols) + usize::from(at.y - symbols.y));
        } else if file.contains(at) {
            let FileWindow { origin, pitch } = self.file_window(file);
            let cell = Coord::new(
                origin.row + usize::from(at.y - file.y),
                origin.col + usize::from(at.x - file.x) / pitch,
            );
            self.cursor = if self.survey.size().contains(cell) { cell } else { self.cursor };
        } else if let Some(cell) =
            self.maze_window(maze).coord_at(at).filter(|&cell| self.survey.size().contains(cell))
        {
            self.cursor = cell;
        }
    }
}
