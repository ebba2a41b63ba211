//! The list of mazes: opening one, and making a new one.

use super::App;
use super::dialog::{Deed, Purpose};
use crate::format::{Document, Format, Size};
use crate::generate::{Kind, Recipe, fresh_seed};
use crate::lesson::source::Source;
use crate::maze::{Coord, Goal, Grid, Maze};
use crate::tui::action::{Action, Way};
use crate::tui::session::Session;
use crate::tui::shelf::Loaded;
use crate::tui::{Opening, layout};

/// It fits an 80 × 24 window.
const FRESH_SIZE: Size = Size { rows: 15, cols: 25 };
const FRESH_LOOPS: u8 = 8;
const BLANK_SIZE: Size = Size { rows: 7, cols: 10 };
const LARGEST_BLANK_SIDE: usize = 4096;

impl App {
    pub(super) fn update_gallery(&mut self, action: Action) {
        match action {
            Action::Select(way) => {
                self.shelf.select(way.cycle(self.shelf.selected, self.shelf.items.len()))
            }
            Action::Choose => self.after_asking_about_edits(Deed::Open),
            Action::Maze(way) => self.turn_page(way),
            Action::FreshMaze => self.add_fresh_maze(),
            Action::BlankMaze => self.ask(Purpose::BlankSize, BLANK_SIZE.to_string()),
            Action::Escape if self.shelf.is_loading() => self.shelf.abandon(),
            Action::Escape if self.session.is_some() => {
                self.shelf.select(self.opened);
                self.shows_gallery = false;
            }
            _ => {}
        }
    }

    pub(super) fn turn_page(&mut self, way: Way) {
        if self.shelf.items.len() == 1 {
            self.notice = Some(
                "This is the only maze. Open a folder or several files for a lesson.".to_owned(),
            );
        } else {
            self.after_asking_about_edits(Deed::Turn(way));
        }
    }

    /// Opens the selected maze, or shows in the list that it is loading or why it cannot be read.
    pub(super) fn open_selected(&mut self) {
        self.shelf.load();
        let item = self.shelf.item();
        let Loaded::Ready(document) = &item.loaded else {
            self.shows_gallery = true;
            return;
        };
        let document = self.setup.with_moves(document.clone());
        let built_in = if let Source::BuiltIn(maze) = item.source { Some(maze) } else { None };
        // Opened by name, a maze has its format's search, as it has in every command.
        let lesson = built_in.filter(|_| self.shelf.items.len() > 1);
        let plan =
            match lesson.and_then(|maze| maze.search).filter(|_| self.setup.algorithms.is_none()) {
                Some(algorithm) => self.setup.plan_of(algorithm),
                None => self.setup.plan(document.format()),
            };
        // The speed and the panes carry over from the maze before.
        let opening = match self.session.take() {
            Some(old) => Opening {
                speed: old.speed,
                panes: old.panes,
                step: 0,
                verdict: None,
                ..self.opening.clone()
            },
            None => self.opening.clone(),
        };
        let mut session =
            Session::new(item.source.clone(), document, plan, self.setup.clone(), &opening);
        let advice = built_in
            .and_then(|maze| maze.search)
            .filter(|&search| self.setup.algorithms.is_none() && search != plan.algorithm());
        let advice = advice.map(|search| {
            format!(
                "This maze makes its point with {search}: press a, or open it with -a {search}."
            )
        });
        session.notice = session.notice.or(advice).or(lesson.map(|maze| maze.teaches.to_owned()));
        (self.session, self.opened, self.shows_gallery) =
            (Some(session), self.shelf.selected, false);
    }

    fn add_fresh_maze(&mut self) {
        let (seed, Size { rows, cols }) = (fresh_seed(), FRESH_SIZE);
        if let Ok(maze) =
            Recipe::new(Kind::Backtracker, rows, cols).with_loops(FRESH_LOOPS).make(seed)
        {
            let command =
                format!("mazestep generate {rows} {cols} --loops {FRESH_LOOPS} --seed {seed}");
            self.shelf.add(
                Source::Made { name: format!("maze-{seed}"), command: Some(command) },
                Document::new(maze, Format::Picture),
            );
        }
    }

    pub(super) fn blank_maze(text: &str) -> Result<Maze, String> {
        let Size { rows, cols } = text.parse::<Size>()?;
        if rows.max(cols) > LARGEST_BLANK_SIDE || rows.min(cols) < 2 {
            return Err(format!("each side must be from 2 to {LARGEST_BLANK_SIDE}"));
        }
        let corner = Goal::at(Coord::new(rows - 1, cols - 1));
        Grid::open(rows, cols)
            .and_then(|grid| Maze::new(grid, Coord::new(0, 0), corner))
            .map_err(|error| error.to_string())
    }

    pub(super) fn draw_on(&mut self, maze: Maze) {
        self.shelf.add(
            Source::Made { name: "blank".to_owned(), command: None },
            Document::new(maze, Format::Picture),
        );
        self.open_selected();
        let body = layout::frame(self.area).body;
        if let Some(session) = self.stage_mut() {
            session.start_editing(layout::sides(session, body)[0].maze);
        }
    }
}
