//! One open maze or puzzle: its parts, and what an action does to them together.

mod asking;
mod brush;
mod comparison;
mod editor;
mod lineup;
mod open_panes;
mod problem;
mod selection;
mod strategies;
mod transport;

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

pub(super) use asking::Asking;
pub(super) use comparison::Comparison;
pub(super) use lineup::PickerRow;
pub(super) use problem::Problem;
pub(super) use transport::{Motion, Transport};

use super::action::{Action, SearchChange, Travel, Viewing};
use super::viewport::{Scale, Viewport, Window};
use crate::check::{Evidence, Verdict};
use crate::format::Document;
use crate::lesson::opening::Opening;
use crate::lesson::subject::Job;
use crate::maze::{Coord, Direction, Order};
use crate::replay::PlayableLog;
use crate::view::Pane;
use crate::view::{Asks, Board, Guess, Notation, Overlay, Pick, State, Verbs, View};
use editor::{Edited, Editor};
use open_panes::OpenPanes;
use problem::Kept;
use selection::Selection;

/// Where a viewer was in a maze, to come back to.
pub(super) struct Bookmark {
    kept: Kept,
    step: u64,
}

pub(super) enum Mode {
    Watch,
    Cursor,
    Edit,
    Predict(Asking),
    Compare(Box<Comparison>),
}

/// A method that returns a text wants it said to the viewer. `room` is that of the first board.
pub(super) struct Session {
    pub problem: Problem,
    pub transport: Transport,
    pub selection: Selection,
    pub mode: Mode,
    pub panes: OpenPanes,
    pub overlay: Option<Overlay>,
    pub viewport: Viewport,
    pub cursor: Coord,
    /// A student's steps, which play beside the search until that or the maze is changed.
    log: Option<Arc<PlayableLog>>,
    revision: u64,
}

/// What was guessed and forgiven, and the key that corrects a guess.
fn note_on(document: &Document) -> Option<String> {
    let notes: Vec<String> =
        document.inferred().map(String::from).chain(document.forgiven_line(true)).collect();
    let remedy =
        if document.inferred().next().is_some() { " If that is wrong, press i." } else { "" };
    (!notes.is_empty()).then(|| format!("Note: {}.{remedy}", notes.join("; ")))
}

impl Session {
    pub fn open(job: Job, max_steps: u64, opening: &Opening) -> (Self, Option<String>) {
        let mut notice = if let Job::Maze(document, _) = &job { note_on(document) } else { None };
        let mut session = Self {
            problem: Problem::new(job, max_steps, opening.list_all_paths),
            transport: Transport::new(opening.speed, opening.notation),
            selection: Selection::default(),
            mode: Mode::Watch,
            panes: OpenPanes { optional: opening.panes.clone(), enlarged: None },
            overlay: opening.overlay,
            viewport: Viewport::default(),
            cursor: Coord::default(),
            log: opening.log.clone(),
            revision: 0,
        };
        if let Some(rival) = opening.rival {
            session.problem.race(rival);
        }
        session.restart();
        let start = session.board(0).focus();
        session.cursor = start;
        session.go_to(opening.step);
        if let Some(verdict) = &opening.verdict {
            notice = session.show(verdict);
        } else if opening.predict {
            session.start_quiz();
        }
        (session, notice)
    }

    fn show(&mut self, verdict: &Verdict) -> Option<String> {
        match (&self.log, &verdict.evidence) {
            // At a first difference, the sentences say all.
            (Some(log), _) => {
                verdict.hint.clone().or(log.difference.is_none().then(|| verdict.summary()))
            }
            (None, Some(Evidence::Paths { .. })) => {
                self.mode = Mode::Compare(Box::new(Comparison::of(verdict, self.document()?)?));
                None
            }
            (None, _) => Some(verdict.summary()),
        }
    }

    /// None where the steps are those of edits that are about to be dropped.
    pub fn into_bookmark(self) -> Option<Bookmark> {
        let step = if matches!(self.mode, Mode::Edit) { 0 } else { self.transport.clock() };
        (!self.problem.is_dirty()).then(|| Bookmark { kept: self.problem.into_kept(), step })
    }

    pub fn return_to(&mut self, Bookmark { kept, step }: Bookmark) {
        if self.change_problem(|problem| problem.take_up(kept)) {
            self.go_to(step);
        }
        if self.asking().is_some() {
            self.start_quiz();
        }
    }

    /// It changes whenever the maze or the searches do.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn has_log(&self) -> bool {
        self.log.is_some()
    }

    pub fn log_file(&self) -> Option<&str> {
        self.log.as_ref()?.file.as_deref()
    }

    /// A puzzle has none.
    pub fn document(&self) -> Option<&Document> {
        self.problem.editor().map(Editor::document)
    }

    /// The first run, which keys refer to.
    pub fn view(&self) -> &dyn View {
        self.transport.view(0)
    }

    pub fn asking(&self) -> Option<&Asking> {
        if let Mode::Predict(asking) = &self.mode { Some(asking) } else { None }
    }

    pub fn pick(&self) -> Option<Pick> {
        self.asking().map_or_else(|| self.selection.0.clone(), Asking::pick)
    }

    pub fn board(&self, side: usize) -> Box<dyn Board + '_> {
        match &self.mode {
            Mode::Compare(comparison) => comparison.boards[side].board(),
            _ => self.transport.view(side).board(self.pick().as_ref(), self.overlay),
        }
    }

    /// The square that is pointed at: the cursor, a student's mistake, or where a question is asked.
    pub fn pointer(&self, side: usize) -> Option<Coord> {
        match &self.mode {
            Mode::Cursor | Mode::Edit => Some(self.cursor),
            Mode::Compare(comparison) => comparison.fault.filter(|_| side == 0),
            Mode::Predict(asking) => match asking.asks() {
                Some(Asks::Move(from)) if self.board(side).current().is_none() => Some(from),
                Some(Asks::Choice) => asking.pointed_choice()?.square,
                _ => None,
            },
            Mode::Watch => None,
        }
    }

    pub fn window(&self, side: usize, room: Rect) -> Window {
        let board = self.board(side);
        let followed = match &self.mode {
            Mode::Compare(comparison) => comparison.fault.unwrap_or(board.focus()),
            Mode::Cursor | Mode::Edit => self.cursor,
            Mode::Watch | Mode::Predict(_) => board.focus(),
        };
        self.viewport.window(board.extent(), room, followed)
    }

    /// Runs the searches, as they now are, from the start.
    fn restart(&mut self) {
        self.revision += 1;
        let theirs = self.log.clone().map(|log| self.problem.job().log_view(log));
        self.transport.load(theirs.into_iter().chain(self.problem.views()));
        let offered: Vec<_> = self.transport.views().flat_map(View::overlays).collect();
        self.overlay.take_if(|shown| !offered.contains(&&*shown));
        self.selection = Selection::default();
        // The editor shows where each edit leads.
        self.go_to(if matches!(self.mode, Mode::Edit) { u64::MAX } else { 0 });
    }

    pub fn go_to(&mut self, step: u64) {
        self.transport.go_to(step);
        self.selection.keep_valid(&self.transport);
    }

    pub fn change_problem<T>(&mut self, change: impl FnOnce(&mut Problem) -> T) -> T {
        let result = change(&mut self.problem);
        self.log = None;
        self.restart();
        result
    }

    pub fn change_maze(&mut self, change: impl FnOnce(&mut Editor) -> Edited) -> Option<String> {
        let edited = change(self.problem.editor_mut()?);
        if edited.has_changed {
            self.restart();
        }
        edited.refusal.map(String::from)
    }

    pub fn end_stroke(&mut self) -> Option<String> {
        self.change_maze(Editor::end_stroke)
    }

    pub fn adopt_saved(&mut self, document: Document) {
        self.change_problem(|problem| {
            problem.editor_mut().map(|editor| editor.adopt_saved(document))
        });
    }

    pub fn set_order(&mut self, order: Order) {
        self.change_problem(|problem| problem.editor_mut().map(|editor| editor.set_order(order)));
    }

    pub fn guess(&mut self, guess: Guess) {
        if let Mode::Predict(asking) = &mut self.mode {
            asking.guess(self.transport.first_mut(), guess);
        }
    }

    fn has_wet_paint(&self) -> bool {
        self.problem.editor().is_some_and(Editor::has_wet_paint)
    }

    pub fn next_tick(&self) -> Option<Duration> {
        if self.has_wet_paint() { Some(Duration::ZERO) } else { self.transport.next_tick() }
    }

    pub fn tick(&mut self, elapsed: Duration) -> Option<String> {
        if self.has_wet_paint() {
            return self.change_maze(Editor::apply_stroke);
        }
        let notice = self.transport.tick(elapsed);
        self.selection.keep_valid(&self.transport);
        notice
    }

    pub fn update(&mut self, action: Action, room: Rect) -> Option<String> {
        let mut notice = None;
        match (action, &mut self.mode) {
            (Action::Recursion, _) => notice = self.toggle_recursion(),
            (Action::Viewing(change), _) => self.change_viewing(change, room),
            (_, Mode::Predict(asking)) if asking.is_ended_by(action) => self.mode = Mode::Watch,
            (_, Mode::Predict(asking)) => {
                notice = asking.answer(self.transport.first_mut(), action)
            }
            (Action::Clicker(_), Mode::Edit) => {}
            (Action::Clicker(way), _) => {
                notice = self.transport.travel(Travel::Step(way), self.cursor)
            }
            (Action::Travel(travel), _) => notice = self.transport.travel(travel, self.cursor),
            (Action::Search(change), _) => {
                notice = self.change_problem(|problem| problem.change(change))
            }
            (Action::Edit(edit), _) => {
                let at = self.cursor;
                notice = self.change_maze(|editor| editor.edit(edit, at));
            }
            (Action::Select(way), _) => {
                notice = self.selection.next_path(way, &self.transport);
                self.show_path_letters(room);
            }
            (Action::SelectEntry(way), _) => self.selection.next_entry(way, &self.transport),
            (Action::Direct(direction), _) => self.move_cursor(direction, room),
            (Action::Breakpoint, _) => notice = self.transport.toggle_breakpoint(self.cursor),
            (Action::Predict, _) => self.start_quiz(),
            (Action::Editor, _) => {
                self.end_race();
                self.panes.enlarged.take_if(|pane| *pane != Pane::Board);
                self.point(Mode::Edit, room);
                self.selection = Selection::default();
                self.go_to(u64::MAX);
            }
            (Action::Cursor, Mode::Watch) => {
                let focus = self.board(0).focus();
                self.cursor = focus;
                self.point(Mode::Cursor, room);
            }
            (Action::Escape | Action::Cursor, _) => self.escape(),
            _ => {}
        }
        self.selection.keep_valid(&self.transport);
        notice
    }

    fn toggle_recursion(&mut self) -> Option<String> {
        let Some(view) = self.transport.views().find(|view| view.is_backtracker()) else {
            return Some(format!(
                "{} is a loop: its entries wait their turn, and calls cannot. Press a for backtrack.",
                self.view().name()
            ));
        };
        let recursive = Some(view.verbs() != Verbs::Calls);
        self.transport.set_notation(Notation { recursive, ..self.transport.notation() });
        if let Mode::Predict(asking) = &mut self.mode {
            asking.quiz.reword(self.transport.view(0));
        }
        None
    }

    fn end_race(&mut self) {
        if self.log.is_some() {
            self.change_problem(|_| ());
        } else if self.transport.is_race() {
            self.change_problem(|problem| problem.change(SearchChange::Race));
        }
    }

    fn start_quiz(&mut self) {
        self.end_race();
        self.transport.stop();
        (self.overlay, self.panes.enlarged, self.selection) = (None, None, Selection::default());
        self.mode = Mode::Predict(Asking::start(self.transport.first_mut()));
        self.viewport.follow();
    }

    /// Enters a mode that has a cursor.
    fn point(&mut self, mode: Mode, room: Rect) {
        self.mode = mode;
        self.viewport.show_cells(&self.window(0, room));
        self.viewport.follow();
    }

    /// Two courses write a path in letters, for which an overview has no room.
    fn show_path_letters(&mut self, room: Rect) {
        let (window, board) = (self.window(0, room), self.board(0));
        let mut path = board.paths(usize::MAX);
        path.retain(|&(_, state)| state == State::Found);
        let middle = path
            .get(path.len() / 2)
            .map(|&(at, _)| at)
            .filter(|&at| board.face(at).path_letter.is_some());
        drop(board);
        if let Some(middle) = middle.filter(|_| window.scale == (Scale::Pixels { stride: 1 })) {
            self.viewport.show_cells(&window);
            self.viewport.centre_on(middle);
        }
    }

    fn escape(&mut self) {
        self.transport.stop();
        match std::mem::replace(&mut self.mode, Mode::Watch) {
            Mode::Watch => (self.selection, self.panes.enlarged) = (Selection::default(), None),
            Mode::Edit => self.go_to(0),
            _ => {}
        }
        self.viewport.follow();
    }

    fn move_cursor(&mut self, direction: Direction, room: Rect) {
        let (window, size) = (self.window(0, room), self.board(0).size());
        self.cursor =
            self.cursor.step(direction).filter(|&next| size.contains(next)).unwrap_or(self.cursor);
        self.viewport.reveal(&window, self.cursor);
    }

    fn change_viewing(&mut self, change: Viewing, room: Rect) {
        let (window, extent) = (self.window(0, room), self.view().extent());
        match change {
            Viewing::Enlarge(pane) => self.panes.toggle_enlarged(pane),
            Viewing::Toggle(pane) => self.panes.toggle(pane),
            Viewing::NextLanguage => {
                let notation = self.transport.notation();
                self.transport
                    .set_notation(Notation { language: notation.language.next(), ..notation });
                self.panes.open(Pane::Code);
            }
            Viewing::NextOverlay => {
                let mut overlays = self.view().overlays().iter().copied();
                if let Some(shown) = self.overlay {
                    overlays.find(|&overlay| overlay == shown);
                }
                self.overlay = overlays.next();
            }
            Viewing::ZoomIn => self.viewport.zoom_in(&window),
            Viewing::ZoomOut => self.viewport.zoom_out(&window, extent, room),
            Viewing::Fit => self.viewport = Viewport::default(),
            Viewing::Pan(direction) => self.viewport.pan(&window, direction),
            Viewing::Follow => self.viewport.follow(),
        }
        if matches!(change, Viewing::ZoomIn | Viewing::ZoomOut)
            && matches!(self.mode, Mode::Cursor | Mode::Edit)
        {
            self.viewport.centre_on(self.cursor);
        }
    }
}
