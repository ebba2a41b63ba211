//! The stepper while it plays a lesson.

use std::time::Duration;

use mazestep_core::failure::Failure;
use mazestep_formats::ReadOptions;
use mazestep_view::job::{Job, Opening};

use super::{App, Front};
use crate::lesson::Lesson;
use crate::source::Source;
use crate::tui::screens::import::Import;
use crate::tui::screens::lesson_player::{Clicked, LessonPlayer};
use crate::tui::screens::session::Session;
use crate::tui::way::Way;

const FILE_POLL: Duration = Duration::from_millis(300);

impl App {
    pub(super) fn play(&mut self, lesson: Lesson, page: usize) {
        if mazestep_system::files::is_markdown(lesson.name.as_ref()) {
            self.lesson_file = lesson.name.clone();
        }
        self.close_session();
        self.lesson_player = Some(LessonPlayer::new(lesson, page));
        self.show_page();
    }

    /// Opens the lesson's current page, at the step that the clicker has reached.
    pub fn show_page(&mut self) {
        let kept = self.keep_edits();
        self.close_session();
        let Some(lesson_player) = &mut self.lesson_player else { return };
        let cue = lesson_player.cue();
        let step = lesson_player.step;
        let opening = Opening {
            step,
            predict: cue.opening.predict && step < cue.until,
            ..cue.opening.clone()
        };
        let (mut session, notice) = Session::open(cue.job(), cue.setup.clone(), &opening);
        session.player.first_mut().run_mut().set_returned(lesson_player.returned);
        // The page's own text says what to look for in a program, so no notice is needed.
        let notice = notice.filter(|_| !cue.is_text && cue.job.recording().is_none());
        self.theme = opening.theme.map_or(self.theme, |name| self.theme.named(name));
        self.list.present(&cue.source, &cue.setup.read, &cue.job);
        lesson_player.page_revision = Some(session.revision());
        lesson_player.is_asking = opening.predict;
        let import = lesson_player.cue().unread.as_ref().and_then(|unread| {
            Import::of_refusal(unread.title.clone(), &unread.error, &unread.options, true)
        });
        self.notice = kept.or(notice);
        self.begin(session);
        if let Some(import) = import {
            self.front = Front::Import(import.into());
        }
    }

    /// A clicker's two keys take a step, reveal an answer or turn a lesson's page.
    pub fn click(&mut self, way: Way) {
        let pane = self.frame().lesson;
        let is_in_lesson = self.shown_lesson().is_some();
        match (&mut self.lesson_player, &mut self.session) {
            (Some(lesson), Some(session)) if is_in_lesson => match lesson.click(way, session, pane)
            {
                Clicked::Done => session.selection.keep_valid(&session.player),
                Clicked::NeedsPage => self.show_page(),
                Clicked::PastTheEnd => {
                    self.say("That was the last page. m lists the mazes, and q quits.")
                }
            },
            _ => self.on_session(|session| session.click(way)),
        }
    }

    pub fn return_to_lesson(&mut self) {
        if self.shown_lesson().is_some() {
            self.show_page();
        } else if self.lesson_player.is_some() {
            self.leave_maze(Self::show_page);
        } else {
            self.say("No lesson is open. `mazestep teach` lists them.");
        }
    }

    /// Reads the page's maze with these options, if it was asked about. Returns whether it was.
    pub(super) fn answer_for_lesson(&mut self, options: &ReadOptions) -> Result<bool, String> {
        let Some(player) = &mut self.lesson_player else { return Ok(false) };
        let (Some(unread), Some(_)) = (player.cue().unread.clone(), player.page_revision) else {
            return Ok(false);
        };
        player.replace(player.lesson.with_answer(&unread, options).map_err(Failure::into_message)?);
        self.show_page();
        let flags = options.flags();
        self.notice = Some(format!("To skip the questions, add this to the page's fence: {flags}"));
        Ok(true)
    }

    /// Adds a page's edited maze to the list, because a clicker cannot answer a yes/no question.
    fn keep_edits(&mut self) -> Option<String> {
        let edited = self.shown_lesson().and(self.unsaved())?;
        let name = format!("{}-edited", edited.name);
        let notice =
            format!("The edited maze is kept as {name}. It is last in the list of mazes (m).");
        self.list.add(Source::Made { name, command: None }, Job::of_maze(edited.document));
        self.list.items[self.list.selected].is_unsaved = true;
        Some(notice)
    }

    /// Returns the lesson player, but only while the lesson's own maze is shown.
    pub fn shown_lesson(&self) -> Option<&LessonPlayer> {
        self.lesson_player.as_ref().filter(|lesson_player| {
            lesson_player.page_revision.is_some() && self.shown_session().is_some()
        })
    }

    pub fn shows_only_text(&self) -> bool {
        self.shown_lesson().is_some_and(|lesson_player| lesson_player.cue().is_text)
    }

    pub(super) fn next_look_at_lesson(&self) -> Option<Duration> {
        self.lesson_player.as_ref()?.read_at.map(|_| FILE_POLL)
    }

    /// Reads the lesson again if its file has changed, and returns whether it had changed.
    pub(super) fn reload_lesson(&mut self) -> bool {
        let shown = self.shown_lesson().zip(self.shown_session());
        let is_on_page = shown.is_some_and(|(lesson, session)| lesson.is_on_page(session));
        let Some(lesson_player) = &mut self.lesson_player else { return false };
        // An editor may remove the file for a moment while it saves.
        let stamp = lesson_player.lesson.stamp();
        if stamp.is_none() || stamp == lesson_player.read_at || self.popup.is_some() {
            return false;
        }
        lesson_player.read_at = stamp;
        // Keep the notice about a page added with `A`, but drop an old reload error.
        let said = self.notice.take().filter(|notice| !notice.starts_with(NOT_RELOADED));
        match lesson_player.lesson.read_again() {
            Ok(lesson) => {
                lesson_player.replace(lesson);
                if is_on_page {
                    self.show_page();
                }
                self.notice = said.or(self.notice.take());
            }
            Err(failure) => {
                self.notice =
                    Some(format!("{NOT_RELOADED} {}", failure.into_message().replace('\n', " ")))
            }
        }
        true
    }
}

const NOT_RELOADED: &str = "The saved lesson has an error, so the old one is still shown.";
