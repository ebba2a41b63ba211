//! The whole state of the stepper.

mod teaching;

use std::time::Duration;

use mazestep_formats::ReadOptions;
use mazestep_view::job::{Approach, Job, Opening, Setup};
use mazestep_view::{Asks, Pane};
use ratatui::layout::Rect;

use super::action::Action;
use super::keys::Context;
use super::launch::{Launch, Teaching};
use super::layout::{self, Body, Frame};
use super::rescue::Unsaved;
use super::screens::import::Import;
use super::screens::lesson_player::LessonPlayer;
use super::screens::list_item::Loaded;
use super::screens::maze_list::MazeList;
use super::screens::popup::{Popup, Reply};
use super::screens::session::{Mode, Session};
use super::theme::Theme;
use crate::lesson::{Page, reading};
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
        self.body()
            .and_then(|body| body.sides[0].room(Pane::Board).or(body.sides[0].room(Pane::Tree)))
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
            (Some(session), _) => session.lineup.refusal(action).is_none(),
            (None, Action::Resize(_)) => matches!(self.list.item().source, Source::Puzzle(_)),
            (None, _) => true,
        }
    }

    /// Where the session's maze came from.
    pub fn source(&self) -> &Source {
        &self.list.opened().source
    }

    pub fn close_session(&mut self) {
        if self
            .lesson_player
            .as_mut()
            .and_then(|lesson_player| lesson_player.page_revision.take())
            .is_some()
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
        let (job, mut setup, is_listed) =
            (self.setup.job(job.clone()), self.setup.clone(), self.list.items.len() > 1);
        let (mut advice, teaches) = (None, item.source.teaches().filter(|_| is_listed));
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

    /// Asks all the questions about the selected file, also those that the conventions answer.
    pub fn begin_import(&mut self) -> Reply {
        self.list.load();
        let (item, is_over_session) = (self.list.item(), self.shown_session().is_some());
        if let Loaded::Ready(Job::Maze(document, _)) = &item.loaded
            && document.format().is_course()
        {
            return Reply::Say(format!(
                "In the {} format every symbol has one meaning. The editor, e, moves the ends.",
                document.format()
            ));
        }
        let origin = item.origin().filter(|origin| origin.format.is_some());
        if let Some(interview) = origin.and_then(|origin| origin.interview(&item.options, true)) {
            self.front =
                Front::Import(Import::new(item.title(), interview, None, is_over_session).into());
            Reply::Nothing
        } else if origin.is_some_and(|origin| origin.bytes.is_none()) {
            Reply::say(
                "This file is too large for questions. Open it with --walls, --start and --goal.",
            )
        } else {
            Reply::say("There is no grid of symbols here to read in another way.")
        }
    }

    /// Reads the file again with the flags that were shown, so those flags give the same maze.
    pub fn reread(&mut self, options: ReadOptions) -> Result<(), String> {
        if self.answer_for_lesson(&options)? {
            return Ok(());
        }
        let (flags, reread) = (options.flags(), self.list.item().with_options(options));
        if let Loaded::Failed(error) = &reread.loaded {
            return Err(format!("It cannot be read in that way: {}.", error.cause()));
        }
        self.close_session();
        self.list.items[self.list.selected] = reread;
        self.open_selected();
        self.notice = Some(format!("Next time, these flags skip the questions: {flags}"));
        Ok(())
    }

    fn begin(&mut self, session: Session) {
        self.list.mark_selected_as_open();
        (self.session, self.front) = (Some(session), Front::Session);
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
