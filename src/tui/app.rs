//! The whole state of the stepper, and what each action does to it.

mod dialog;
mod lesson;
mod mouse;
mod saving;

use std::time::Duration;

use crossterm::event::Event;
use ratatui::layout::Rect;

pub(super) use dialog::Popup;

use super::action::{Action, SearchChange, Way};
use super::keys::{self, Context};
use super::session::{Mode, Session};
use super::shelf::Shelf;
use super::theme::Theme;
use super::{Launch, Opening, layout, panes};
use crate::lesson::predict::Question;
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::search::Algorithm;
use dialog::{Deed, Purpose};

const LOADING_POLL: Duration = Duration::from_millis(30);

/// What only the event loop can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Quit,
    Suspend,
}

pub(super) struct App {
    pub shelf: Shelf,
    pub session: Option<Session>,
    /// The place on the shelf of the session's maze.
    opened: usize,
    pub shows_gallery: bool,
    pub popup: Option<Popup>,
    pub theme: Theme,
    pub has_mouse: bool,
    pub area: Rect,
    /// Shown until the next key.
    pub notice: Option<String>,
    pub request: Option<Request>,
    setup: Setup,
    opening: Opening,
    /// The mouse went down on the timeline, and is not up yet.
    is_scrubbing: bool,
}

impl App {
    pub fn new(launch: Launch, theme: Theme) -> Self {
        let opens_at_once = launch.document.is_some();
        let mut app = Self {
            shelf: Shelf::new(launch.sources, launch.document, &launch.setup.read),
            session: None,
            opened: 0,
            shows_gallery: true,
            popup: None,
            theme,
            has_mouse: true,
            area: Rect::ZERO,
            notice: None,
            request: None,
            setup: launch.setup,
            opening: launch.opening,
            is_scrubbing: false,
        };
        if opens_at_once {
            app.open_selected();
        }
        app
    }

    /// The session, if it is what the screen shows.
    pub fn stage(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| !self.shows_gallery)
    }

    fn stage_mut(&mut self) -> Option<&mut Session> {
        self.session.as_mut().filter(|_| !self.shows_gallery)
    }

    pub fn context(&self) -> Context {
        self.popup.as_ref().map_or_else(|| self.context_behind_popup(), Popup::context)
    }

    pub fn context_behind_popup(&self) -> Context {
        match self.stage().map(|session| &session.mode) {
            None => Context::Gallery,
            Some(Mode::Watch) => Context::Watch,
            Some(Mode::Cursor) => Context::Cursor,
            Some(Mode::Edit) => Context::Edit,
            Some(Mode::Compare(_)) => Context::Compare,
            Some(Mode::Predict(asking)) => match asking.quiz.question {
                Some(Question::NextMove { .. }) => Context::GuessMove,
                Some(Question::NextOut { .. }) => Context::GuessEntry,
                None => Context::Score,
            },
        }
    }

    /// Says whether the screen may have changed.
    pub fn handle(&mut self, event: &Event) -> bool {
        match *event {
            Event::Key(key) => {
                keys::action(self.context(), key).map(|action| self.update(action)).is_some()
            }
            Event::Paste(ref text) => self.paste(text),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Resize(width, height) => {
                self.area = Rect::new(0, 0, width, height);
                true
            }
            _ => false,
        }
    }

    fn clear_notices(&mut self) {
        self.notice = None;
        if let Some(session) = &mut self.session {
            session.notice = None;
        }
    }

    pub fn update(&mut self, action: Action) {
        self.clear_notices();
        // A key ends a drag, so that whatever it does sees every edit.
        self.session.iter_mut().for_each(Session::end_stroke);
        match action {
            Action::Quit => self.after_asking_about_edits(Deed::Quit),
            Action::Suspend => self.request = Some(Request::Suspend),
            Action::ToggleMouse => {
                self.has_mouse = !self.has_mouse;
                self.notice = Some(String::from(if self.has_mouse {
                    "The mouse works in the stepper again."
                } else {
                    "The mouse now selects text. M takes it back."
                }));
            }
            Action::NextTheme => {
                self.theme = self.theme.next();
                self.notice = Some(format!("Theme: {}", self.theme.name.name()));
            }
            _ => match self.popup.take() {
                Some(popup) => self.update_popup(popup, action),
                None if action == Action::Help => self.popup = Some(Popup::Help { scroll: 0 }),
                None if self.stage().is_none() => self.update_gallery(action),
                None => self.update_stage(action),
            },
        }
    }

    fn update_stage(&mut self, action: Action) {
        let body = layout::frame(self.area).body;
        let Some(session) = self.stage_mut() else { return };
        match action {
            Action::Gallery => self.shows_gallery = true,
            Action::Maze(way) => self.turn_page(way),
            Action::Picker => {
                let running = session.replay().plan().algorithm();
                self.popup = Some(Popup::Picker {
                    row: Algorithm::ALL.iter().position(|&each| each == running).unwrap_or(0),
                });
            }
            Action::AskStep => self.ask(Purpose::Step, String::new()),
            Action::SavePicture => self.ask_where_to_save(Purpose::Picture),
            Action::SaveMaze => self.ask_where_to_save(Purpose::Maze),
            _ => session.update(action, body),
        }
    }

    fn update_popup(&mut self, popup: Popup, action: Action) {
        match (popup, action) {
            (_, Action::Escape) => {}
            (Popup::Help { scroll }, action) => {
                let (last, page) = panes::help_extent(self);
                let scroll = match action {
                    Action::Select(Way::Forward) => scroll + 1,
                    Action::Select(Way::Back) => scroll.saturating_sub(1),
                    Action::Page(Way::Forward) => scroll + page,
                    Action::Page(Way::Back) => scroll.saturating_sub(page),
                    _ => scroll,
                };
                self.popup = Some(Popup::Help { scroll: scroll.min(last) });
            }
            (Popup::Picker { row }, action) => self.update_picker(row, action),
            (popup, action) => self.update_dialog(popup, action),
        }
    }

    fn update_picker(&mut self, mut row: usize, action: Action) {
        let body = layout::frame(self.area).body;
        let Some(session) = self.stage_mut() else { return };
        match action {
            Action::Choose => return session.choose(Algorithm::ALL[row]),
            Action::Search(SearchChange::Race) => return session.race_against(Algorithm::ALL[row]),
            Action::AskOrder => return self.ask(Purpose::Order, String::new()),
            Action::Select(way) => row = way.cycle(row, Algorithm::ALL.len()),
            _ => session.update(action, body),
        }
        self.popup = Some(Popup::Picker { row });
    }

    /// How long until `tick` has work to do, if it ever will.
    pub fn next_tick(&self) -> Option<Duration> {
        if self.shelf.is_loading() { Some(LOADING_POLL) } else { self.stage()?.next_tick() }
    }

    /// Lets time pass, and says whether the screen has changed.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        if self.shelf.poll() {
            self.open_selected();
            return true;
        }
        self.stage_mut().is_some_and(|session| session.tick(elapsed))
    }

    /// For someone who quit in mid-search, perhaps meaning "queue".
    pub fn reopening(&self) -> Option<String> {
        let session = self.stage().filter(|session| {
            !session.editor.is_dirty
                && !matches!(session.source, Source::Made { command: None, .. })
        })?;
        let replay =
            Some(session.replay()).filter(|replay| replay.step() > 0 && !replay.is_last())?;
        let command = session.setup.reopening(
            &session.source,
            session.document.format(),
            replay.plan(),
            session.maze().order(),
            replay.step(),
        );
        Some(format!("To reopen this step (Tab swaps stack and queue):\n  {command}"))
    }
}
