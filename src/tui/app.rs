//! The whole state of the stepper.

mod capture;
mod importing;
mod opening;
mod popups;
mod saving;
mod teaching;

use std::time::Duration;

use mazestep_core::printable::printable;
use mazestep_core::words::listed;
use mazestep_view::job::{Opening, Setup};
use mazestep_view::{Asks, Pane};
use ratatui::layout::Rect;

use super::keys::{Context, Needs};
use super::launch::{Launch, Teaching};
use super::layout::{self, Body, Frame};
use super::rescue::Unsaved;
use super::screens::import::Import;
use super::screens::lesson_player::LessonPlayer;
use super::screens::list_item::Loaded;
use super::screens::maze_list::MazeList;
use super::screens::popup::Popup;
use super::screens::session::{Mode, Session};
use super::theme::Theme;
use crate::lesson::Page;
use crate::source::Source;

const LOADING_POLL: Duration = Duration::from_millis(30);

/// A request that only the event loop can carry out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Quit,
    Suspend,
}

/// The screen that is shown. The list and the session keep their state while they are hidden.
pub(super) enum Front {
    List,
    Import(Box<Import>),
    Session,
}

/// What a screen's method returns: nothing, or a message for the viewer.
pub(super) trait Notice {
    fn text(self) -> Option<String>;
}

impl Notice for () {
    fn text(self) -> Option<String> {
        None
    }
}

impl Notice for Option<String> {
    fn text(self) -> Option<String> {
        self
    }
}

pub(super) struct App {
    pub front: Front,
    pub list: MazeList,
    pub session: Option<Session>,

    pub popup: Option<Popup>,
    pub theme: Theme,
    pub has_mouse: bool,
    pub area: Rect,
    /// A message that is shown until the next key press.
    pub notice: Option<String>,
    pub request: Option<Request>,
    pub setup: Setup,
    opening: Opening,
    /// Whether the user is dragging the mouse along the timeline.
    pub is_scrubbing: bool,
    pub lesson_player: Option<LessonPlayer>,
    pub is_blank: bool,
    /// The name of the lesson file that the last page was added to, as the user typed it.
    pub lesson_file: String,
}

impl App {
    pub fn new(launch: Launch, theme: Theme) -> Self {
        let opens_at_once = launch.first.is_some();
        let mut app = Self {
            list: MazeList::new(launch.sources, launch.first, &launch.setup.read),
            session: None,
            front: Front::List,
            popup: None,
            theme,
            has_mouse: true,
            area: Rect::ZERO,
            notice: None,
            request: None,
            setup: launch.setup,
            opening: launch.opening,
            is_scrubbing: false,
            lesson_player: None,
            is_blank: false,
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

    pub fn frame(&self) -> Frame {
        let frame = layout::frame(self.area);
        match self.shown_lesson().zip(self.shown_session()) {
            Some((lesson_player, _)) if lesson_player.cue().is_text => {
                frame.with_text_alone(lesson_player.page().prose.verbatim_width())
            }
            Some((lesson_player, session)) if session.panes.enlarged.is_none() => {
                let Page { heading, prose, .. } = lesson_player.page();
                let unbroken = heading.chars().count().max(prose.verbatim_width());
                frame.with_lesson(session, unbroken, |width| lesson_player.rows(width).len())
            }
            _ => frame,
        }
    }

    pub fn body(&self) -> Option<Body> {
        Some(layout::body(self.shown_session()?, self.frame().body))
    }

    /// The area that keys act on: the first board, or the tree if it fills the screen.
    pub fn board_room(&self) -> Rect {
        let enlarged = self.shown_session().and_then(|session| session.panes.enlarged);
        let panes = [Pane::Board, enlarged.unwrap_or(Pane::Tree)];
        self.body()
            .and_then(|body| panes.into_iter().find_map(|pane| body.sides[0].room(pane)))
            .unwrap_or(self.area)
    }

    pub fn shown_session(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| matches!(self.front, Front::Session))
    }

    pub fn shown_session_mut(&mut self) -> Option<&mut Session> {
        self.session.as_mut().filter(|_| matches!(self.front, Front::Session))
    }

    pub fn context(&self) -> Context {
        self.popup.as_ref().map_or_else(|| self.context_behind_popup(), Popup::context)
    }

    pub fn context_behind_popup(&self) -> Context {
        match self.shown_session().map(|session| &session.mode) {
            None if matches!(self.front, Front::Import(_)) => Context::Import,
            None => Context::MazeList,
            Some(Mode::Watch) if self.shown_session().is_some_and(Session::is_in_tree) => {
                Context::Tree
            }
            Some(Mode::Watch) if self.shows_only_text() => Context::TextPage,
            Some(Mode::Watch) if self.shown_lesson().is_some() => Context::Lesson,
            Some(Mode::Watch)
                if self.shown_session().is_some_and(|session| session.view().is_program()) =>
            {
                Context::Program
            }
            Some(Mode::Watch) => Context::Watch,
            Some(Mode::Cursor) => Context::Cursor,
            Some(Mode::Edit) => Context::Edit,
            Some(Mode::Compare(_)) => Context::Compare,
            Some(Mode::Predict(asking)) => match asking.asks() {
                Some(_) if self.shown_lesson().is_some() && !asking.is_answering => {
                    Context::YourTurn
                }
                Some(Asks::Move(_)) => Context::GuessMove,
                Some(Asks::Choice) => Context::GuessChoice,
                Some(Asks::Entry) => Context::GuessEntry,
                None => Context::Score,
            },
        }
    }

    /// Why a key with this need cannot work on the open maze, if it cannot.
    pub fn refusal(&self, needs: Needs) -> Option<&'static str> {
        self.shown_session()?.lineup.refusal(needs)
    }

    pub fn has(&self, needs: Needs) -> bool {
        match needs {
            Needs::SelectedPuzzle => matches!(self.list.item().source, Source::Puzzle(_)),
            Needs::WholeHelp => self.is_help_whole(),
            Needs::MainHelp => !self.is_help_whole(),
            Needs::Miss => self
                .shown_session()
                .and_then(Session::asking)
                .is_some_and(|asking| !asking.quiz.misses.is_empty()),
            _ => self.refusal(needs).is_none(),
        }
    }

    /// Where the session's maze came from.
    pub fn source(&self) -> &Source {
        &self.list.opened().source
    }

    pub fn say(&mut self, notice: impl Into<String>) {
        self.notice = Some(notice.into());
    }

    /// Clears the old notice, and ends any drag so that the input sees every edit.
    pub fn begin_input(&mut self) {
        self.notice = self.session.as_mut().and_then(Session::end_stroke);
    }

    pub fn on_session<T: Notice>(&mut self, change: impl FnOnce(&mut Session) -> T) {
        let room = self.board_room();
        let Some(session) = &mut self.session else { return };
        session.room = room;
        self.notice = change(session).text().or(self.notice.take());
        session.selection.keep_valid(&session.player);
    }

    pub fn quit(&mut self) {
        let quit = |app: &mut Self| app.request = Some(Request::Quit);
        if !self.list.items.iter().any(|item| item.is_unsaved) {
            return self.leave_maze(quit);
        }
        let names = listed(self.all_unsaved().iter().map(|maze| printable(&maze.name)));
        let question = format!(
            "Quit without saving {names}? To save a maze, answer n, open it from the list (m), and press e and then w."
        );
        self.confirm(question, quit);
    }

    pub fn suspend(&mut self) {
        self.request = Some(Request::Suspend);
    }

    pub fn toggle_mouse(&mut self) {
        self.has_mouse = !self.has_mouse;
        self.say(if self.has_mouse {
            "The mouse works in the stepper again."
        } else {
            "The mouse now selects text. M takes it back."
        });
    }

    /// Hides everything until the next key.
    pub fn blank(&mut self) {
        self.is_blank = true;
    }

    pub fn next_theme(&mut self) {
        self.theme = self.theme.next();
        self.say(format!("Theme: {}", <&str>::from(self.theme.name)));
    }

    /// The time until `tick` has work to do, or `None` if it has none.
    pub fn next_tick(&self) -> Option<Duration> {
        let loading = self.list.is_loading().then_some(LOADING_POLL);
        let playing = self.shown_session().and_then(Session::next_tick);
        [loading, playing, self.next_look_at_lesson()].into_iter().flatten().min()
    }

    /// Lets time pass, and returns whether the screen may have changed.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        if self.list.poll() {
            self.open_selected();
            return true;
        }
        if self.reload_lesson() {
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

    /// All the edits that would be lost if the stepper ended now.
    pub fn all_unsaved(&self) -> Vec<Unsaved> {
        let kept = self.list.items.iter().filter(|item| item.is_unsaved).filter_map(|item| {
            let Loaded::Ready(job) = &item.loaded else { return None };
            Some(Unsaved { name: item.source.stem(), document: job.document()?.clone() })
        });
        self.unsaved().into_iter().chain(kept).collect()
    }

    /// The edits to the open maze, if they are not saved.
    pub fn unsaved(&self) -> Option<Unsaved> {
        let session = self.session.as_ref().filter(|session| session.is_dirty())?;
        Some(Unsaved { name: self.source().stem(), document: session.document()?.clone() })
    }
}
