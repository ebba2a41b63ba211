//! One open maze or puzzle: its parts, and what an action does to them together.

mod asking;
mod brush;
mod editor;
mod lineup;
mod looking;
mod player;
mod selection;
mod tree_window;

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

pub(in crate::tui) use asking::Asking;
use editor::{Edited, Editor};
pub(in crate::tui) use lineup::PickerRow;
use lineup::{Choices, Lineup};
use mazestep_core::board::WithoutHints;
use mazestep_core::maze::Coord;
use mazestep_core::replay::PlayableLog;
use mazestep_formats::Document;
use mazestep_view::job::{Job, Opening, Setup};
use mazestep_view::{Board, Comparison, Guess, Notation, Overlay, Pane, Pick, Verbs, View};
pub(in crate::tui) use player::{Motion, Player};
use ratatui::layout::Rect;
use selection::{OpenPanes, Selection};
pub(in crate::tui) use tree_window::{PlacedTree, TreeWindow};

use super::popup::{Popup, Purpose, Reply};
use crate::tui::action::{Action, SearchChange, Travel, Viewing};
use crate::tui::viewport::Viewport;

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

/// Text that a method returns is a notice for the viewer. `room` is the first board's area.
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
    /// A student's steps. They play beside the search until the viewer changes the search.
    log: Option<Arc<PlayableLog>>,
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
        let hints = job.recording().filter(|recording| {
            recording.hints.iter().any(|hint| u64::from(hint.step) != opening.step)
        });
        let note =
            note.or(hints.map(|_| "There is a hint about this run. Press H to see it.".to_owned()));
        let mut session = Self {
            editor: job.document().cloned().map(Editor::new),
            lineup: Lineup::new(job, setup, opening.rival, opening.list_all_paths),
            player: Player::new(opening.speed, opening.notation),
            selection: Selection::default(),
            mode: Mode::Watch,
            panes: OpenPanes { optional: opening.panes.clone(), enlarged: None },
            overlay: opening.overlay,
            viewport: Viewport::default(),
            tree: TreeWindow::default(),
            cursor: Coord::default(),
            log: opening.log.clone(),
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
        (self.selection, self.tree) = Default::default();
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

    pub fn guess(&mut self, guess: Guess) {
        if let Mode::Predict(asking) = &mut self.mode {
            asking.guess(self.player.first_mut(), guess);
        }
    }

    fn has_wet_paint(&self) -> bool {
        self.editor.as_ref().is_some_and(Editor::has_wet_paint)
    }

    pub fn next_tick(&self) -> Option<Duration> {
        if self.has_wet_paint() { Some(Duration::ZERO) } else { self.player.next_tick() }
    }

    pub fn tick(&mut self, elapsed: Duration) -> Option<String> {
        if self.has_wet_paint() {
            return self.change_maze(Editor::apply_stroke);
        }
        let notice = self.player.tick(elapsed);
        self.selection.keep_valid(&self.player);
        notice
    }

    pub fn press(&mut self, action: Action, room: Rect) -> Reply {
        match action {
            Action::Picker => Reply::Open(Popup::Picker { row: self.lineup.running_row() }),
            Action::AskStep => Reply::Open(Popup::prompt(Purpose::Step, String::new())),
            Action::Select(_)
            | Action::Choose
            | Action::Unfold
            | Action::Viewing(Viewing::Pan(_) | Viewing::Follow)
                if self.is_in_tree() =>
            {
                match self.tree.press(action, self.player.view(0), room) {
                    Ok(step) => {
                        step.into_iter().for_each(|step| self.go_to(step));
                        Reply::Nothing
                    }
                    Err(why) => Reply::say(why),
                }
            }
            _ => self.update(action, room).into(),
        }
    }

    /// Handles a key in the list of searches, where `row` is selected.
    pub fn pick_search(&mut self, mut row: usize, action: Action) -> Reply {
        match action {
            Action::Choose => {
                self.change_lineup(|lineup| lineup.choose(row));
                return Reply::Nothing;
            }
            Action::Search(SearchChange::Race) => {
                self.change_lineup(|lineup| lineup.race_against(row));
                return Reply::Nothing;
            }
            Action::AskOrder => return Reply::Open(Popup::prompt(Purpose::Order, String::new())),
            Action::Select(way) => row = way.cycle(row, self.lineup.picker_rows().len()),
            Action::Search(change) => drop(self.change_lineup(|lineup| lineup.change(change))),
            _ => {}
        }
        Reply::Open(Popup::Picker { row })
    }

    pub fn update(&mut self, action: Action, room: Rect) -> Option<String> {
        let mut notice = None;
        match (action, &mut self.mode) {
            (Action::Recursion, _) => notice = self.toggle_recursion(),
            (Action::Viewing(change), _) => self.change_viewing(change, room),
            (_, Mode::Predict(asking)) if asking.is_ended_by(action) => self.mode = Mode::Watch,
            (_, Mode::Predict(asking)) => notice = asking.answer(self.player.first_mut(), action),
            (Action::Clicker(_), Mode::Edit) => {}
            (Action::Clicker(way), _) => {
                notice = self.player.travel(Travel::Step(way), self.cursor)
            }
            (Action::Travel(travel), _) => notice = self.player.travel(travel, self.cursor),
            (Action::Search(change), _) => {
                notice = self.change_lineup(|lineup| lineup.change(change))
            }
            (Action::Edit(edit), _) => {
                let at = self.cursor;
                notice = self.change_maze(|editor| editor.edit(edit, at));
            }
            (Action::Select(way), _) => {
                notice = self.selection.next_path(way, &self.player);
                self.show_path_letters(room);
            }
            (Action::SelectEntry(way), _) => self.selection.next_entry(way, &self.player),
            (Action::Direct(direction), _) => self.move_cursor(direction, room),
            (Action::Breakpoint, _) => notice = self.player.toggle_breakpoint(self.cursor),
            (Action::NextBoard, _) => {
                let step = self.player.clock();
                self.change_lineup(Lineup::next_board);
                self.go_to(step);
            }
            (Action::Predict, _) => self.start_quiz(),
            (Action::Editor, _) => {
                self.step_before_editing = self.player.clock();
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
        self.selection.keep_valid(&self.player);
        notice
    }

    fn toggle_recursion(&mut self) -> Option<String> {
        let Some(view) = self.player.views().find(|view| view.is_backtracker()) else {
            return Some(format!(
                "{} cannot be shown as recursion. Press a and choose backtrack, which can.",
                self.view().name()
            ));
        };
        let recursive = Some(view.verbs() != Verbs::CALLS);
        self.player.set_notation(Notation { recursive, ..self.player.notation() });
        if let Mode::Predict(asking) = &mut self.mode {
            asking.quiz.reword(self.player.view(0));
        }
        None
    }

    fn end_race(&mut self) {
        if self.log.is_some() {
            self.change_lineup(|_| ());
        } else if self.player.is_race() {
            self.change_lineup(|lineup| lineup.change(SearchChange::Race));
        }
    }

    fn start_quiz(&mut self) {
        self.end_race();
        self.player.stop();
        (self.overlay, self.panes.enlarged, self.selection) = (None, None, Selection::default());
        self.mode = Mode::Predict(Asking::start(self.player.first_mut()));
        self.viewport.follow();
    }

    fn escape(&mut self) {
        self.player.stop();
        match std::mem::replace(&mut self.mode, Mode::Watch) {
            Mode::Watch => (self.selection, self.panes.enlarged, self.tree) = Default::default(),
            Mode::Edit => self.go_to(self.step_before_editing),
            _ => {}
        }
        self.viewport.follow();
    }
}
