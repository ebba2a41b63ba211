//! One open maze or puzzle: its parts, and what a key does to them together.

mod asking;
mod brush;
mod editor;
mod lines;
mod lineup;
mod looking;
mod player;
mod selection;
mod tree_window;

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

pub(in crate::tui) use asking::Asking;
pub(in crate::tui) use brush::Brush;
use editor::{Edited, Editor};
use lineup::Choices;
pub(in crate::tui) use lineup::{Lineup, PickerRow};
use mazestep_core::board::WithoutHints;
use mazestep_core::maze::Coord;
use mazestep_core::replay::{Landmark, PlayableLog};
use mazestep_formats::Document;
use mazestep_view::job::{Job, Opening, Setup};
use mazestep_view::{Board, Comparison, Notation, Overlay, Pane, Pick, RecordingView, Verbs, View};
pub(in crate::tui) use player::{Motion, Player};
use ratatui::layout::Rect;
use selection::{OpenPanes, Selection};
pub(in crate::tui) use tree_window::{PlacedTree, TreeWindow};

use crate::tui::viewport::Viewport;
use crate::tui::way::Way;

/// Where a viewer was in a maze, so that they can come back to it.
pub(in crate::tui) struct Bookmark {
    choices: Choices,
    step: u64,
}

pub(in crate::tui) enum Mode {
    Watch,
    Cursor,
    Edit,
    Predict(Asking),
    Compare(Rc<Comparison>),
}

/// Text that a method returns is a notice for the viewer.
pub(in crate::tui) struct Session {
    pub lineup: Lineup,
    /// Only a maze has an editor.
    pub editor: Option<Editor>,
    pub player: Player,
    pub selection: Selection,
    pub mode: Mode,
    pub panes: OpenPanes,
    pub overlay: Option<Overlay>,
    pub viewport: Viewport,
    pub tree: TreeWindow,
    pub cursor: Coord,
    /// The area that keys act on: the first board, or the pane that fills the screen.
    pub room: Rect,
    /// A student's steps. They play beside the search until the viewer changes the search.
    log: Option<Arc<PlayableLog>>,
    /// Whether a clicker goes line by line.
    is_by_line: bool,
    revision: u64,
    /// The editor shows the last step, so this remembers the step to return to afterwards.
    step_before_editing: u64,
}

/// A note on what the reader assumed or let pass in the file, and how to correct that.
fn note_on(document: &Document) -> Option<String> {
    let assumed = document.inferred().chain(document.doubt_about_walls());
    let mut notes: Vec<String> = assumed.map(String::from).collect();
    let remedy = if notes.is_empty() { "" } else { " If that is wrong, press i." };
    notes.extend(document.forgiven_line(true));
    (!notes.is_empty()).then(|| format!("Note: {}.{remedy}", notes.join("; ")))
}

impl Session {
    pub fn open(job: Job, setup: Setup, opening: &Opening) -> (Self, Option<String>) {
        let note = job
            .document()
            .filter(|_| opening.log.is_none() && opening.comparison.is_none())
            .and_then(note_on);
        let mut session = Self {
            editor: job.document().cloned().map(Editor::new),
            lineup: Lineup::new(job, setup, opening.rival, opening.list_all_paths),
            player: Player::new(opening.speed, opening.notation),
            selection: Selection::default(),
            mode: Mode::Watch,
            panes: OpenPanes { optional: opening.panes.clone(), enlarged: None, scroll: 0 },
            overlay: opening.overlay,
            viewport: Viewport::default(),
            tree: TreeWindow::default(),
            cursor: Coord::default(),
            room: Rect::ZERO,
            log: opening.log.clone(),
            is_by_line: opening.is_by_line,
            revision: 0,
            step_before_editing: 0,
        };

        session.restart();
        let start = session.board(0).focus();
        session.cursor = start;
        session.go_to(opening.step);
        if let Some(comparison) = &opening.comparison {
            session.mode = Mode::Compare(comparison.clone());
        } else if opening.predict {
            session.start_quiz();
        }
        let note = note.or_else(|| session.player.program()?.note_on_hints());
        (session, opening.notice.clone().or(note))
    }

    /// Returns `None` if there are unsaved edits, because the step belongs to the edited maze.
    pub fn into_bookmark(self) -> Option<Bookmark> {
        let step = if matches!(self.mode, Mode::Edit) {
            self.step_before_editing
        } else {
            self.player.clock()
        };
        (!self.is_dirty()).then_some(Bookmark { choices: self.lineup.choices, step })
    }

    pub fn return_to(&mut self, Bookmark { choices, step }: Bookmark) {
        self.change_lineup(|lineup| lineup.choices = choices);
        self.go_to(step);
        if self.asking().is_some() {
            self.start_quiz();
        }
    }

    /// A number that changes whenever the maze or the searches change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_open(&self, pane: Pane) -> bool {
        match pane {
            Pane::Cell => matches!(self.mode, Mode::Cursor),
            _ => self.panes.has(pane),
        }
    }

    pub fn has_log(&self) -> bool {
        self.log.is_some()
    }

    pub fn log_file(&self) -> Option<&str> {
        self.log.as_ref()?.file.as_deref()
    }

    /// Returns `None` for a puzzle or a recording.
    pub fn document(&self) -> Option<&Document> {
        self.lineup.job.document()
    }

    pub fn is_dirty(&self) -> bool {
        self.editor.as_ref().is_some_and(Editor::is_dirty)
    }

    /// The first run, which is the one that keys act on.
    pub fn view(&self) -> &dyn View {
        self.player.view(0)
    }

    /// Whether keys go to the tree, because it fills the screen.
    pub fn is_in_tree(&self) -> bool {
        matches!(self.mode, Mode::Watch) && self.panes.enlarged == Some(Pane::Tree)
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
            Mode::Predict(asking)
                if asking.asks().is_some() && self.view().labels_its_squares() =>
            {
                Box::new(WithoutHints(self.view().board(None, None)))
            }
            _ => self.player.view(side).board(self.pick().as_ref(), self.overlay),
        }
    }

    /// Restarts the searches with the current maze and options.
    fn restart(&mut self) {
        self.revision += 1;
        let edited = self.editor.as_ref().map(|editor| Job::of_maze(editor.document().clone()));
        let views = self.lineup.start(edited.unwrap_or_else(|| self.lineup.job.clone()));
        let theirs = self.log.clone().map(|log| self.lineup.job.log_view(log));
        self.player.load(theirs.into_iter().chain(views));
        let offered: Vec<_> = self.player.views().flat_map(View::overlays).collect();
        self.overlay.take_if(|shown| !offered.contains(&&*shown));
        self.selection = Selection::default();
        self.tree = TreeWindow::default();
        // The editor shows the last step, so that the effect of each edit is visible.
        self.go_to(if matches!(self.mode, Mode::Edit) { u64::MAX } else { 0 });
    }

    pub fn go_to(&mut self, step: u64) {
        self.player.go_to(step);
        self.selection.keep_valid(&self.player);
    }

    pub fn change_lineup<T>(&mut self, change: impl FnOnce(&mut Lineup) -> T) -> T {
        let result = change(&mut self.lineup);
        self.log = None;
        self.restart();
        result
    }

    pub fn change_maze(&mut self, change: impl FnOnce(&mut Editor) -> Edited) -> Option<String> {
        let edited = change(self.editor.as_mut()?);
        if edited.has_changed {
            self.restart();
        }
        edited.refusal.map(String::from)
    }

    pub fn end_stroke(&mut self) -> Option<String> {
        self.change_maze(Editor::end_stroke)
    }

    /// Continues with the file that was just saved. A different format resets the neighbour order.
    pub fn adopt_saved(&mut self, document: Document) {
        let Some(editor) = &mut self.editor else { return };
        if editor.document().format() != document.format() {
            self.lineup.set_order(None);
        }
        editor.adopt_saved(document);
        self.change_lineup(|_| ());
    }

    fn has_unpainted_cells(&self) -> bool {
        self.editor.as_ref().is_some_and(Editor::has_unpainted_cells)
    }

    pub fn next_tick(&self) -> Option<Duration> {
        if self.has_unpainted_cells() { Some(Duration::ZERO) } else { self.player.next_tick() }
    }

    pub fn tick(&mut self, elapsed: Duration) -> Option<String> {
        if self.has_unpainted_cells() {
            return self.change_maze(Editor::apply_stroke);
        }
        let notice = self.player.tick(elapsed);
        self.selection.keep_valid(&self.player);
        notice
    }

    /// What a clicker does outside a lesson.
    pub fn click(&mut self, way: Way) {
        match &self.mode {
            Mode::Predict(asking) if asking.asks().is_none() && way == Way::Forward => {
                self.end_quiz()
            }
            Mode::Predict(_) => self.on_quiz(|asking, view| asking.click(view, way)),
            Mode::Edit => {}
            _ => {
                if !self.is_by_line || self.step_line(way).is_some() {
                    self.player.step(way);
                }
            }
        }
    }

    pub fn select_path(&mut self, way: Way) -> Option<String> {
        if self.view().is_program() {
            return self.step_line(way);
        }
        let notice = self.selection.next_path(way, &self.player);
        self.show_path_letters();
        notice
    }

    pub fn select_entry(&mut self, way: Way) {
        self.selection.next_entry(way, &self.player);
    }

    pub fn find_event_at_cursor(&mut self, way: Way) -> Option<String> {
        if self.player.program().is_some_and(RecordingView::has_lines) {
            return self.go_to_use_of_cursor(way);
        }
        self.player.find(Landmark::Items(self.view().items_at(self.cursor)), way)
    }

    pub fn toggle_breakpoint(&mut self) -> Option<String> {
        self.player.toggle_breakpoint(self.cursor)
    }

    pub fn next_board(&mut self) {
        let step = self.player.clock();
        self.change_lineup(Lineup::next_board);
        self.go_to(step);
    }

    pub fn start_editing(&mut self) {
        self.step_before_editing = self.player.clock();
        self.end_race();
        self.panes.enlarged.take_if(|pane| *pane != Pane::Board);
        self.point(Mode::Edit);
        self.selection = Selection::default();
        self.go_to(u64::MAX);
    }

    pub fn paint(&mut self, brush: Brush) -> Option<String> {
        let at = self.cursor;
        self.change_maze(|editor| editor.paint(brush, at))
    }

    pub fn toggle_wall(&mut self) -> Option<String> {
        self.paint(self.editor.as_ref()?.wall_brush(self.cursor))
    }

    pub fn toggle_recursion(&mut self) -> Option<String> {
        let Some(view) = self.player.views().find(|view| view.is_backtracker()) else {
            return Some(format!(
                "{} cannot be shown as recursion. Press a and choose backtrack, which can.",
                self.view().name()
            ));
        };
        let recursive = Some(view.verbs() != Verbs::CALLS);
        self.player.set_notation(Notation { recursive, ..self.player.notation() });
        self.on_quiz(|asking, view| asking.quiz.reword(view));
        None
    }

    fn end_race(&mut self) {
        if self.log.is_some() {
            self.change_lineup(|_| ());
        } else if self.player.is_race() {
            self.change_lineup(Lineup::toggle_race);
        }
    }

    pub fn escape(&mut self) {
        self.player.stop();
        match std::mem::replace(&mut self.mode, Mode::Watch) {
            Mode::Watch => {
                self.selection = Selection::default();
                self.panes.enlarged = None;
                self.tree = TreeWindow::default();
            }
            Mode::Edit => self.go_to(self.step_before_editing),
            _ => {}
        }
        self.viewport.follow();
    }
}
