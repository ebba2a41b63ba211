//! One open maze: its running searches, and how the viewer is looking at them.

mod editor;
mod overlay;
mod quiz;
mod searches;
mod selection;
mod trace;
mod travel;

use std::sync::Arc;

use ratatui::layout::Rect;

pub(super) use editor::Editor;
pub(super) use overlay::Overlay;
pub(super) use quiz::Asking;
pub(super) use selection::{AllPaths, Selection};
pub(super) use trace::Trace;
pub(super) use travel::Motion;

use super::action::{Action, Look};
use super::layout::{self, Pane};
use super::viewport::{Scale, Viewport, Window};
use super::{Opening, Speed};
use crate::format::{Document, Format};
use crate::lesson::check::{Evidence, Verdict};
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::maze::{Coord, Direction, Maze};
use crate::replay::Replay;
use crate::search::{Algorithm, Plan};

pub(super) struct Run {
    pub replay: Replay,
    /// The final paths, or what is selected.
    pub highlight: Trace,
}

/// A student's path beside a right one.
pub(super) struct Comparison {
    pub traces: [Trace; 2],
    pub fault: Option<Coord>,
    pub verdict: Verdict,
}

pub(super) enum Mode {
    Watch,
    Cursor,
    Edit,
    Predict(Asking),
    Compare(Box<Comparison>),
}

pub(super) struct Session {
    pub source: Source,
    pub document: Document,
    pub setup: Setup,
    /// One, or two in a race.
    pub runs: Vec<Run>,
    pub motion: Motion,
    pub speed: Speed,
    pub mode: Mode,
    pub panes: Vec<Pane>,
    pub overlay: Overlay,
    pub viewport: Viewport,
    pub cursor: Coord,
    pub breakpoints: Vec<Coord>,
    pub selection: Selection,
    pub all_paths: Option<AllPaths>,
    pub editor: Editor,
    /// The backtracker that `Tab` or the end of a race goes back to.
    home: Option<Algorithm>,
    /// Shown until the next key.
    pub notice: Option<String>,
}

impl Session {
    pub fn new(
        source: Source,
        document: Document,
        plan: Plan,
        setup: Setup,
        opening: &Opening,
    ) -> Self {
        let notes: Vec<String> =
            document.inferred().map(String::from).chain(document.forgiven_line()).collect();
        let mut session = Self {
            source,
            setup,
            runs: Vec::new(),
            motion: Motion::Paused,
            speed: opening.speed,
            mode: Mode::Watch,
            panes: opening.panes.clone(),
            overlay: Overlay::None,
            viewport: Viewport::default(),
            cursor: document.maze().start(),
            breakpoints: Vec::new(),
            selection: Selection::None,
            all_paths: opening.list_all_paths.then(|| AllPaths::of(document.maze(), plan)),
            editor: Editor::new(&document),
            home: None,
            notice: (!notes.is_empty()).then(|| format!("Note: {}.", notes.join("; "))),
            document,
        };
        session.run(&[plan]);
        session.go_to(opening.step);
        if let Some(verdict) = &opening.verdict {
            session.show(verdict);
        } else if opening.predict {
            session.start_quiz();
        }
        session
    }

    fn show(&mut self, verdict: &Verdict) {
        match &verdict.evidence {
            Some(Evidence::Paths { theirs, right, fault, order }) => {
                self.set_order(*order);
                let maze = self.maze();
                let traces = [theirs, right].map(|path| Trace::of(maze, &[Arc::from(&path[..])]));
                self.mode = Mode::Compare(Box::new(Comparison {
                    traces,
                    fault: *fault,
                    verdict: verdict.clone(),
                }));
                return;
            }
            Some(Evidence::Step { step, order }) => {
                self.set_order(*order);
                self.go_to(*step);
            }
            None => {}
        }
        self.notice = Some(format!("{}: {}", verdict.outcome.name(), verdict.lines[0]));
    }

    pub fn maze(&self) -> &Maze {
        self.document.maze()
    }

    /// The first run, which keys and the mouse refer to.
    pub fn replay(&self) -> &Replay {
        &self.runs[0].replay
    }

    /// The cell that a pane keeps in view.
    pub fn followed(&self, side: usize) -> Coord {
        let run = &self.runs[side.min(self.runs.len() - 1)];
        let picked = run.highlight.end().filter(|_| matches!(self.selection, Selection::Entry(_)));
        match &self.mode {
            Mode::Compare(comparison) => comparison.fault,
            Mode::Cursor | Mode::Edit => Some(self.cursor),
            _ => picked.or(run.replay.search().current()).map(|cell| self.maze().coord(cell)),
        }
        .unwrap_or(self.maze().start())
    }

    pub fn window(&self, side: usize, pane: Rect) -> Window {
        self.viewport.window(self.maze().grid(), layout::inside(pane), self.followed(side))
    }

    /// `body` is the part of the screen that the panes share.
    pub fn update(&mut self, action: Action, body: Rect) {
        let pane = layout::sides(self, body)[0].maze;
        match (action, &self.mode) {
            (Action::Look(look), _) => self.look(look, pane),
            (_, Mode::Predict(_)) => self.answer(action),
            (Action::Travel(travel), _) => self.travel(travel),
            (Action::Search(change), _) => self.change_search(change),
            (Action::Edit(edit), _) => self.edit(edit),
            (Action::Select(way), _) => {
                self.select_path(way);
                self.show_path_letters(pane);
            }
            (Action::SelectEntry(way), _) => self.select_entry(way),
            (Action::Direct(direction), _) => self.move_cursor(direction, pane),
            (Action::Breakpoint, _) => self.toggle_breakpoint(),
            (Action::Predict, _) => self.start_quiz(),
            (Action::Editor, _) => self.start_editing(pane),
            (Action::Cursor, Mode::Watch) => {
                self.cursor = self.followed(0);
                self.point(Mode::Cursor, pane);
            }
            (Action::Escape | Action::Cursor, _) => self.escape(),
            _ => {}
        }
    }

    /// Enters a mode that has a cursor.
    fn point(&mut self, mode: Mode, pane: Rect) {
        self.mode = mode;
        self.viewport.show_cells(&self.window(0, pane));
        self.viewport.follow();
    }

    /// Two courses write a path in letters, for which an overview has no room.
    fn show_path_letters(&mut self, pane: Rect) {
        let window = self.window(0, pane);
        let has_letters = matches!(self.document.format(), Format::Circuit | Format::EastSouth);
        if let Some(path) = self.runs[0].highlight.paths().first()
            && has_letters
            && window.scale == (Scale::Pixels { stride: 1 })
        {
            self.viewport.show_cells(&window);
            self.viewport.centre_on(self.document.maze().coord(path[path.len() / 2]));
        }
    }

    fn escape(&mut self) {
        self.stop();
        match std::mem::replace(&mut self.mode, Mode::Watch) {
            Mode::Watch => self.select(Selection::None),
            Mode::Edit => self.go_to(0),
            _ => {}
        }
        self.viewport.follow();
    }

    fn move_cursor(&mut self, direction: Direction, pane: Rect) {
        let window = self.window(0, pane);
        self.cursor = self
            .cursor
            .step(direction)
            .filter(|&next| self.maze().grid().contains(next))
            .unwrap_or(self.cursor);
        self.viewport.reveal(&window, self.cursor);
    }

    fn toggle_breakpoint(&mut self) {
        match self.breakpoints.iter().position(|&coord| coord == self.cursor) {
            Some(index) => drop(self.breakpoints.remove(index)),
            None if self.maze().grid().is_open(self.cursor) => self.breakpoints.push(self.cursor),
            None => {
                self.notice =
                    Some("The search never enters a wall, so it cannot pause there.".to_owned())
            }
        }
    }

    fn look(&mut self, look: Look, pane: Rect) {
        let window = self.window(0, pane);
        match look {
            Look::Toggle(toggled) if self.panes.contains(&toggled) => {
                self.panes.retain(|&shown| shown != toggled)
            }
            Look::Toggle(toggled) => self.panes.push(toggled),
            Look::NextOverlay => self.overlay = self.overlay.next(self.replay()),
            Look::ZoomIn => self.viewport.zoom_in(&window),
            Look::ZoomOut => {
                self.viewport.zoom_out(&window, self.document.maze().grid(), layout::inside(pane))
            }
            Look::Fit => self.viewport = Viewport::default(),
            Look::Pan(direction) => self.viewport.pan(&window, direction),
            Look::Follow => self.viewport.follow(),
        }
        if matches!(look, Look::ZoomIn | Look::ZoomOut)
            && matches!(self.mode, Mode::Cursor | Mode::Edit)
        {
            self.viewport.centre_on(self.cursor);
        }
    }
}
