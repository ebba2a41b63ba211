//! Going from one maze to another, and the keys of the list that need more than the list.

use mazestep_core::maze::{Coord, Goal, Grid, Maze, Size};
use mazestep_core::puzzle;
use mazestep_core::words::listed;
use mazestep_formats::{Document, Format, ReadOptions};
use mazestep_view::Pane;
use mazestep_view::job::{Approach, Job, Opening};

use super::{App, Front};
use crate::lesson::reading;
use crate::source::Source;
use crate::tui::screens::import::Import;
use crate::tui::screens::list_item::Loaded;
use crate::tui::screens::session::Session;
use crate::tui::way::Way;

const USUAL_BLANK_SIZE: Size = Size { rows: 7, cols: 10 };
const LARGEST_BLANK_SIDE: usize = 4096;

fn blank_maze(text: &str) -> Result<Maze, String> {
    let Size { rows, cols } = text.parse::<Size>()?;
    if rows.max(cols) > LARGEST_BLANK_SIDE || rows.min(cols) < 2 {
        return Err(format!("each side must be from 2 to {LARGEST_BLANK_SIDE}"));
    }
    let corner = Goal::at(Coord::new(rows - 1, cols - 1));
    Grid::open(rows, cols)
        .and_then(|grid| Maze::new(grid, Coord::new(0, 0), corner))
        .map_err(|error| error.to_string())
}

impl App {
    pub fn close_session(&mut self) {
        if let Some(lesson_player) = &mut self.lesson_player
            && lesson_player.page_revision.take().is_some()
        {
            self.session = None;
        }
        // The next maze keeps this maze's speed and panes.
        if let Some(old) = self.session.take() {
            self.opening = Opening {
                speed: old.player.speed,
                panes: old.panes.optional.clone(),
                notation: old.player.notation(),
                step: 0,
                rival: None,
                overlay: None,
                notice: None,
                comparison: None,
                log: None,
                ..self.opening.clone()
            };
            self.list.opened_mut().bookmark = old.into_bookmark();
        }
    }

    /// Opens the selected maze. If that fails, it asks how to read the file or shows the error.
    pub fn open_selected(&mut self) {
        self.list.load();
        let item = self.list.item();
        if item.is_lesson()
            && let Some(lesson) = reading::built_in(&item.title())
        {
            return self.play(lesson, 0);
        }
        let job = match &item.loaded {
            Loaded::Ready(job) => job,
            Loaded::Failed(error) => {
                let import = Import::of_refusal(item.title(), error, &item.options, false);
                self.front = import.map_or(Front::List, |import| Front::Import(import.into()));
                return;
            }
            _ => return self.front = Front::List,
        };
        let job = self.setup.job(job.clone());
        let mut setup = self.setup.clone();
        let is_listed = self.list.items.len() > 1;
        let teaches = if is_listed { item.source.teaches() } else { None };
        let mut advice = None;
        if let (Source::BuiltIn(maze), Job::Maze(_, plan), None) =
            (&item.source, &job, self.setup.algorithms)
            && let Some(search) = maze.search.filter(|&search| search != plan.algorithm())
        {
            // A maze opened by name uses its format's search, as in every other command.
            if is_listed {
                setup.choose(Approach::Search(search));
            } else {
                advice = Some(format!(
                    "This maze is best seen with {search}. Press a to choose it, or open the maze with -a {search}."
                ));
            }
        }
        self.close_session();
        let mut opening = self.opening.clone();
        if is_listed {
            opening = opening.suited_to(&job);
        }
        opening.panes.retain(|pane| job.recording().is_some() || !Pane::OF_PROGRAMS.contains(pane));
        let (mut session, notice) = Session::open(job, setup, &opening);
        if let Some(bookmark) = self.list.items[self.list.selected].bookmark.take() {
            session.return_to(bookmark);
        }
        let way_back = self.lesson_player.is_some().then(|| "B returns to the lesson.".to_owned());
        self.notice = notice.or(way_back).or(advice).or(teaches.map(String::from));
        self.begin(session);
    }

    pub(super) fn begin(&mut self, session: Session) {
        self.list.mark_selected_as_open();
        self.session = Some(session);
        self.front = Front::Session;
    }

    pub fn show_list(&mut self) {
        self.front = Front::List;
    }

    pub fn show_session(&mut self) {
        if self.session.is_some() {
            self.list.select_opened();
            self.front = Front::Session;
        }
    }

    pub fn leave_list(&mut self) {
        if self.list.is_loading() { self.list.stop_loading() } else { self.show_session() }
    }

    pub fn open_from_list(&mut self) {
        self.leave_maze(Self::open_selected);
    }

    pub fn open_neighbour(&mut self, way: Way) {
        if self.list.items.len() == 1 {
            return self
                .say("This is the only maze. Open a folder, or several files, to have more.");
        }
        self.leave_maze(move |app| {
            app.list.turn(way);
            app.open_selected();
        });
    }

    pub fn ask_for_blank_maze(&mut self) {
        self.prompt("Size, as ROWSxCOLS", USUAL_BLANK_SIZE.to_string(), |app, text| {
            let job = Job::of_maze(Document::new(blank_maze(text)?, Format::Picture));
            app.leave_maze(|app| {
                app.list.add(Source::Made { name: "blank".to_owned(), command: None }, job);
                app.open_selected();
                app.on_session(Session::start_editing);
            });
            Ok(())
        });
    }

    pub fn ask_for_puzzle(&mut self) {
        let text =
            if let Source::Puzzle(text) = &self.list.item().source { text } else { "queens:8" };
        self.prompt("A puzzle, such as queens:8 or sudoku:FILE", text.to_owned(), |app, text| {
            let source = Source::Puzzle(text.to_owned());
            if puzzle::parse(text).is_none() || source.is_read_once() {
                let kinds = listed(puzzle::KINDS.iter().map(|kind| kind.name));
                return Err(format!("begin with one of {kinds}, and a colon"));
            }
            let job = source.open(&ReadOptions::default()).map_err(|error| error.to_string())?;
            app.put_puzzle(text.to_owned(), job);
            Ok(())
        });
    }

    pub fn resize_puzzle(&mut self, way: Way) {
        let Loaded::Ready(Job::Puzzle(instance, _)) = &self.list.item().loaded else {
            return self.say("Only a puzzle has a size to change.");
        };
        match instance.next_size(way == Way::Forward) {
            Some(resized) => self.put_puzzle(resized.to_string(), Job::of_puzzle(resized)),
            None => self.say("That is not a size that it can have. Press e to type another."),
        }
    }

    fn put_puzzle(&mut self, text: String, job: Job) {
        self.list.put_puzzle(text, job);
        // If the replaced puzzle was open, its session is closed too.
        if self.list.is_selected_open() {
            self.close_session();
            self.list.opened_mut().bookmark = None;
        }
    }
}
