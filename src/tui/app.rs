//! The whole state of the stepper.

use std::time::Duration;

use ratatui::layout::Rect;

use super::keys::Context;
use super::launch::{Launch, Opening};
use super::popup::Popup;
use super::rescue::Unsaved;
use super::session::{Mode, Session};
use super::shelf::{Loaded, Shelf};
use super::theme::Theme;
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::view::{Asks, Verbs};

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
    pub opened: usize,
    pub shows_gallery: bool,
    pub popup: Option<Popup>,
    pub theme: Theme,
    pub has_mouse: bool,
    pub area: Rect,
    /// Shown until the next key.
    pub notice: Option<String>,
    pub request: Option<Request>,
    pub setup: Setup,
    opening: Opening,
    /// The mouse went down on the timeline, and is not up yet.
    pub is_scrubbing: bool,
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

    pub fn shown_session(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| !self.shows_gallery)
    }

    pub fn shown_session_mut(&mut self) -> Option<&mut Session> {
        self.session.as_mut().filter(|_| !self.shows_gallery)
    }

    pub fn context(&self) -> Context {
        self.popup.as_ref().map_or_else(|| self.context_behind_popup(), Popup::context)
    }

    pub fn context_behind_popup(&self) -> Context {
        match self.shown_session().map(|session| &session.mode) {
            None => Context::Gallery,
            Some(Mode::Watch) => Context::Watch,
            Some(Mode::Cursor) => Context::Cursor,
            Some(Mode::Edit) => Context::Edit,
            Some(Mode::Compare(_)) => Context::Compare,
            Some(Mode::Predict(asking)) => match asking.asks() {
                Some(Asks::Move(_)) => Context::GuessMove,
                Some(Asks::Entry) => Context::GuessEntry,
                None => Context::Score,
            },
        }
    }

    /// Where the session's maze came from.
    pub fn source(&self) -> &Source {
        &self.shelf.items[self.opened].source
    }

    /// Opens the selected maze, or shows in the list that it is loading or why it cannot be read.
    pub fn open_selected(&mut self) {
        self.shelf.load();
        let item = self.shelf.item();
        let Loaded::Ready(document) = &item.loaded else {
            self.shows_gallery = true;
            return;
        };
        let document = self.setup.with_moves(document.clone());
        let built_in = if let Source::BuiltIn(maze) = item.source { Some(maze) } else { None };
        let suited =
            built_in.and_then(|maze| maze.search).filter(|_| self.setup.algorithms.is_none());
        // Opened by name, a maze has its format's search, as it has in every command.
        let lesson = built_in.filter(|_| self.shelf.items.len() > 1);
        let plan = lesson
            .and(suited)
            .map_or(self.setup.plan(document.format()), |algorithm| self.setup.plan_of(algorithm));
        // The speed and the panes carry over from the maze before.
        if let Some(old) = self.session.take() {
            self.opening = Opening {
                speed: old.transport.speed,
                panes: old.panes.clone(),
                notation: old.transport.notation(),
                step: 0,
                verdict: None,
                ..self.opening.clone()
            };
            self.shelf.items[self.opened].bookmark = old.into_bookmark();
        }
        let (mut session, notice) =
            Session::open(document, plan, self.setup.max_steps, &self.opening);
        if let Some(bookmark) = self.shelf.items[self.shelf.selected].bookmark.take() {
            session.return_to(bookmark);
        }
        let advice = suited.filter(|&search| search != plan.algorithm()).map(|search| {
            format!(
                "This maze makes its point with {search}: press a, or open it with -a {search}."
            )
        });
        self.notice = notice.or(advice).or(lesson.map(|maze| maze.teaches.to_owned()));
        (self.session, self.opened, self.shows_gallery) =
            (Some(session), self.shelf.selected, false);
    }

    /// How long until `tick` has work to do, if it ever will.
    pub fn next_tick(&self) -> Option<Duration> {
        if self.shelf.is_loading() { Some(LOADING_POLL) } else { self.shown_session()?.next_tick() }
    }

    /// Lets time pass, and says whether the screen may have changed.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        if self.shelf.poll() {
            self.open_selected();
            return true;
        }
        let Some(session) =
            self.shown_session_mut().filter(|session| session.next_tick().is_some())
        else {
            return false;
        };
        self.notice = session.tick(elapsed).or(self.notice.take());
        true
    }

    /// The edits that would be lost if the stepper ended now.
    pub fn unsaved(&self) -> Option<Unsaved> {
        let session = self.session.as_ref().filter(|session| session.editor.is_dirty())?;
        Some(Unsaved { name: self.source().stem(), document: session.document().clone() })
    }

    /// For someone who quit in mid-search, perhaps meaning "queue".
    pub fn reopening(&self) -> Option<String> {
        let (session, item) = (self.shown_session()?, &self.shelf.items[self.opened]);
        let (run, document) = (session.view().run(), session.document());
        let is_gone =
            session.editor.is_dirty() || matches!(item.source, Source::Made { command: None, .. });
        if is_gone || run.step() == 0 || run.is_last() {
            return None;
        }
        let setup = Setup { read: item.options.clone(), ..self.setup.clone() };
        let command = setup.reopening(
            &item.source,
            document.format(),
            session.lineup.plan(),
            document.maze().order(),
            run.step(),
        );
        let command =
            command + if session.view().verbs() == Verbs::Calls { " --recursive" } else { "" };
        Some(format!("To reopen this step (Tab swaps stack and queue):\n  {command}"))
    }
}
