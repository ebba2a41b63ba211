//! The whole state of the stepper.

use std::time::Duration;

use ratatui::layout::Rect;

use super::action::Action;
use super::import::Import;
use super::keys::Context;
use super::launch::{Launch, Teaching};
use super::layout::{self, Body, Frame};
use super::lectern::Lectern;
use super::maze_list::{Loaded, MazeList};
use super::popup::Popup;
use super::rescue::Unsaved;
use super::session::{Mode, Session};
use super::theme::Theme;
use crate::lesson::checked::{Lesson, Page};
use crate::lesson::opening::Opening;
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::lesson::subject::Job;
use crate::view::{Asks, Pane};

const LOADING_POLL: Duration = Duration::from_millis(30);

/// What only the event loop can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Quit,
    Suspend,
}

pub(super) struct App {
    pub list: MazeList,
    pub session: Option<Session>,
    pub shows_list: bool,
    /// In front of the session and of the list, for the selected file.
    pub import: Option<Import>,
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
    pub lectern: Option<Lectern>,
    lesson_named: Option<fn(&str) -> Option<Lesson>>,
    /// Where the last page was added, as it was typed.
    pub lesson_file: String,
}

impl App {
    pub fn new(launch: Launch, theme: Theme) -> Self {
        let opens_at_once = launch.first.is_some();
        let mut app = Self {
            list: MazeList::new(launch.sources, launch.first, &launch.setup.read),
            session: None,
            shows_list: true,
            import: None,
            popup: None,
            theme,
            has_mouse: true,
            area: Rect::ZERO,
            notice: None,
            request: None,
            setup: launch.setup,
            opening: launch.opening,
            is_scrubbing: false,
            lectern: None,
            lesson_named: launch.lesson_named,
            lesson_file: "lesson.md".to_owned(),
        };
        match launch.teaching {
            Teaching::No if opens_at_once => app.open_selected(),
            Teaching::No => {}
            Teaching::Choose => app.list.select(0),
            Teaching::Play(lesson, page) => app.play(lesson, page),
        }
        app
    }

    fn play(&mut self, lesson: Lesson, page: usize) {
        if crate::files::is_markdown(lesson.name.as_ref()) {
            self.lesson_file = lesson.name.clone();
        }
        self.close_session();
        self.lectern = Some(Lectern::new(lesson, page));
        self.show_page();
    }

    /// Opens the lesson's present page, at the step that the clicker has reached.
    pub fn show_page(&mut self) {
        self.close_session();
        let Some(lectern) = &mut self.lectern else { return };
        let (cue, step) = (lectern.cue(), lectern.step);
        let opening = Opening {
            step,
            predict: cue.opening.predict && step < cue.until,
            ..cue.opening.clone()
        };
        let (session, notice) = Session::open(cue.job(), cue.setup.max_steps, &opening);
        self.theme = opening.theme.map_or(self.theme, |name| self.theme.named(name));
        self.list.present(&cue.source, &cue.setup.read, &cue.subject);
        (lectern.page_revision, lectern.is_asking) = (Some(session.revision()), opening.predict);
        self.notice = notice;
        self.begin(session);
    }

    /// While its maze is the one that is shown.
    pub fn shown_lectern(&self) -> Option<&Lectern> {
        self.lectern
            .as_ref()
            .filter(|lectern| lectern.page_revision.is_some() && self.shown_session().is_some())
    }

    pub fn frame(&self) -> Frame {
        let frame = layout::frame(self.area);
        match self.shown_lectern().zip(self.shown_session()) {
            Some((lectern, session)) if session.panes.enlarged.is_none() => {
                let Page { heading, prose, .. } = lectern.page();
                let unbroken = heading.chars().count().max(prose.verbatim_width());
                frame.with_lesson(session, unbroken, |width| lectern.rows(width).len())
            }
            _ => frame,
        }
    }

    pub fn body(&self) -> Option<Body> {
        Some(layout::body(self.shown_session()?, self.frame().body))
    }

    /// That of the first board, which keys refer to.
    pub fn board_room(&self) -> Rect {
        self.body().and_then(|body| body.sides[0].room(Pane::Board)).unwrap_or(self.area)
    }

    pub fn shown_session(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| !self.shows_list && self.import.is_none())
    }

    pub fn shown_session_mut(&mut self) -> Option<&mut Session> {
        self.session.as_mut().filter(|_| !self.shows_list && self.import.is_none())
    }

    pub fn context(&self) -> Context {
        self.popup.as_ref().map_or_else(|| self.context_behind_popup(), Popup::context)
    }

    pub fn context_behind_popup(&self) -> Context {
        match self.shown_session().map(|session| &session.mode) {
            None if self.import.is_some() => Context::Import,
            None => Context::MazeList,
            Some(Mode::Watch) => Context::Watch,
            Some(Mode::Cursor) => Context::Cursor,
            Some(Mode::Edit) => Context::Edit,
            Some(Mode::Compare(_)) => Context::Compare,
            Some(Mode::Predict(asking)) => match asking.asks() {
                Some(Asks::Move(_)) => Context::GuessMove,
                Some(Asks::Choice) => Context::GuessChoice,
                Some(Asks::Entry) => Context::GuessEntry,
                None => Context::Score,
            },
        }
    }

    /// Whether an action means anything for what is on the screen.
    pub fn allows(&self, action: Action) -> bool {
        match (self.shown_session(), action) {
            (Some(session), Action::Select(_) | Action::Choose)
                if session.asking().is_some_and(|asking| {
                    asking.asks().is_none() && asking.quiz.misses.is_empty()
                }) =>
            {
                false
            }
            (Some(session), _) => session.problem.refusal(action).is_none(),
            (None, Action::Resize(_)) => matches!(self.list.item().source, Source::Puzzle(_)),
            (None, _) => true,
        }
    }

    /// Where the session's maze came from.
    pub fn source(&self) -> &Source {
        &self.list.opened().source
    }

    pub fn close_session(&mut self) {
        if self.lectern.as_mut().and_then(|lectern| lectern.page_revision.take()).is_some() {
            self.session = None;
        }
        // The speed and the panes carry over from the maze before.
        if let Some(old) = self.session.take() {
            self.opening = Opening {
                speed: old.transport.speed,
                panes: old.panes.optional.clone(),
                notation: old.transport.notation(),
                step: 0,
                rival: None,
                overlay: None,
                verdict: None,
                log: None,
                ..self.opening.clone()
            };
            self.list.opened_mut().bookmark = old.into_bookmark();
        }
    }

    /// Opens the selected maze, or asks how to read it, or shows in the list why it cannot be opened.
    pub fn open_selected(&mut self) {
        self.list.load();
        let item = self.list.item();
        if item.is_lesson()
            && let Some(lesson) = self.lesson_named.and_then(|named| named(&item.title()))
        {
            return self.play(lesson, 0);
        }
        let Loaded::Ready(subject) = &item.loaded else {
            self.shows_list = true;
            self.import = item.survey().map(|survey| Import::new(survey, item.refusal()));
            return;
        };
        let (mut job, is_listed) = (self.setup.job(subject.clone()), self.list.items.len() > 1);
        let (mut advice, teaches) = (None, item.source.teaches().filter(|_| is_listed));
        if let (Source::BuiltIn(maze), Job::Maze(_, plan), None) =
            (&item.source, &mut job, self.setup.algorithms)
            && let Some(search) = maze.search.filter(|&search| search != plan.algorithm())
        {
            // Opened by name, a maze has its format's search, as it has in every command.
            if is_listed {
                *plan = self.setup.plan_of(search);
            } else {
                advice = Some(format!(
                    "This maze makes its point with {search}: press a, or open it with -a {search}."
                ));
            }
        }
        self.close_session();
        let (mut session, notice) = Session::open(job, self.setup.max_steps, &self.opening);
        if let Some(bookmark) = self.list.items[self.list.selected].bookmark.take() {
            session.return_to(bookmark);
        }
        let way_back = self.lectern.is_some().then(|| "B returns to the lesson.".to_owned());
        self.notice = notice.or(way_back).or(advice).or(teaches.map(String::from));
        self.begin(session);
    }

    fn begin(&mut self, session: Session) {
        self.list.mark_selected_as_open();
        (self.session, self.shows_list) = (Some(session), false);
    }

    /// How long until `tick` has work to do, if it ever will.
    pub fn next_tick(&self) -> Option<Duration> {
        if self.list.is_loading() { Some(LOADING_POLL) } else { self.shown_session()?.next_tick() }
    }

    /// Lets time pass, and says whether the screen may have changed.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        if self.list.poll() {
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
        let session = self.session.as_ref().filter(|session| session.problem.is_dirty())?;
        Some(Unsaved { name: self.source().stem(), document: session.document()?.clone() })
    }
}
