//! Where a teacher is in a lesson.

use std::rc::Rc;

use mazestep_view::RecordingView;
use mazestep_view::lesson::Quiz;
use mazestep_view::lesson::prose::Stress;
use ratatui::layout::Rect;

use super::session::{Mode, Motion, Session};
use crate::lesson::{Cue, Lesson, Page, Stamp};
use crate::tui::layout;
use crate::tui::way::Way;

pub(in crate::tui) struct LessonPlayer {
    pub lesson: Rc<Lesson>,
    /// The index of the current page, counted from 0.
    pub number: usize,
    /// How many of the page's quotations are shown.
    pub revealed: usize,
    /// The step that the clicker has reached.
    pub step: u64,
    /// How many calls it has let return after the run's last step. It may be more than there are.
    pub returned: usize,
    /// How many lines the text is scrolled, if it is too long for its pane.
    pub scroll: usize,
    /// The session's revision when the page opened it, or `None` while another maze is open.
    pub page_revision: Option<u64>,
    /// Whether the session's quiz was started by the page.
    pub is_asking: bool,
    /// The stamp of the lesson's file when it was last read.
    pub read_at: Option<Stamp>,
}

pub(in crate::tui) enum Clicked {
    Done,
    /// The session must be opened again, on the player's page and step.
    NeedsPage,
    PastTheEnd,
}

/// One line of a page after wrapping.
#[derive(Default)]
pub(in crate::tui) struct TextRow {
    pub spans: Vec<(Stress, String)>,
    pub quotation: usize,
}

impl LessonPlayer {
    pub fn new(lesson: Lesson, page: usize) -> Self {
        let mut lesson_player = Self {
            read_at: lesson.stamp(),
            lesson: lesson.into(),
            number: page,
            revealed: 0,
            step: 0,
            returned: 0,
            scroll: 0,
            page_revision: None,
            is_asking: false,
        };
        lesson_player.turn_to(page, false);
        lesson_player
    }

    pub fn page(&self) -> &Page {
        &self.lesson.pages[self.number]
    }

    pub fn cue(&self) -> &Cue {
        &self.page().cue
    }

    /// A page that reaches the last step goes on until the first call has returned.
    pub fn shows_returns(&self) -> bool {
        let cue = self.cue();
        !cue.is_text && !cue.opening.predict && cue.opening.rival.is_none()
    }

    /// Goes to the beginning of a page, or to its end.
    pub fn turn_to(&mut self, page: usize, is_at_end: bool) {
        self.number = page;
        self.returned = if is_at_end && self.shows_returns() { usize::MAX } else { 0 };
        (self.revealed, self.step, self.scroll) = if is_at_end {
            (self.page().prose.quotations, self.cue().until, usize::MAX)
        } else {
            (0, self.cue().opening.step, 0)
        };
    }

    /// Switches to a newly saved version of the lesson, and stays on the page with
    /// the same heading.
    pub fn replace(&mut self, lesson: Lesson) {
        let same = (0..lesson.pages.len())
            .filter(|&page| lesson.pages[page].heading == self.page().heading);
        let page = same.min_by_key(|page| page.abs_diff(self.number));
        let had_steps = (self.cue().opening.step, self.cue().until);
        self.number = page.unwrap_or(self.number.min(lesson.pages.len() - 1));
        self.lesson = lesson.into();
        self.revealed = self.revealed.min(self.page().prose.quotations);
        if had_steps != (self.cue().opening.step, self.cue().until) {
            self.step = self.cue().opening.step;
        }
    }

    /// Whether the session shows the page's own search, at one of the page's steps.
    pub fn is_on_page(&self, session: &Session) -> bool {
        self.page_revision == Some(session.revision())
            && (self.cue().opening.step..=self.cue().until).contains(&session.player.clock())
    }

    /// Reveals the next quotation, or else takes a step, or else turns the page. `Way::Back` undoes
    /// that. `pane` is the area of the text.
    pub fn click(&mut self, way: Way, session: &mut Session, pane: Rect) -> Clicked {
        let first = self.cue().opening.step;
        let until = self.cue().until;
        if session.asking().is_some() && !self.is_asking {
            // The teacher started this quiz, so the clicker controls the quiz and not the lesson.
            session.click(way);
            return Clicked::Done;
        } else if matches!(session.player.motion(), Motion::Seeking(step) if *step == self.step) {
            return Clicked::Done;
        } else if !self.is_on_page(session) || matches!(session.mode, Mode::Edit) {
            return Clicked::NeedsPage;
        }
        session.player.stop();
        let furthest = self.furthest_scroll(pane);
        let screenful = usize::from(layout::inside(pane).height.max(1));
        self.step = session.player.clock();
        self.scroll = self.scroll.min(furthest);
        let is_on_a_line = session.player.program().is_some_and(RecordingView::is_on_a_line);
        let returns = session.player.returns();
        match way {
            Way::Forward if self.scroll < furthest => self.scroll += screenful,
            Way::Forward if self.revealed < self.page().prose.quotations => {
                self.revealed += 1;
                self.scroll += screenful.saturating_sub(1);
            }
            Way::Forward if self.step < until => {
                session.click(way);
                self.step = session.player.clock().min(until);
            }
            Way::Forward if returns.left > 0 && self.shows_returns() => session.player.step(way),
            Way::Forward if self.number + 1 < self.lesson.pages.len() => {
                self.turn_to(self.number + 1, false);
                return Clicked::NeedsPage;
            }
            Way::Forward => return Clicked::PastTheEnd,
            Way::Back if returns.made > 0 => session.player.step(way),
            Way::Back if self.step > first && self.cue().opening.predict => {
                self.step =
                    Quiz::earlier_question(session.player.first_mut()).unwrap_or(first).max(first);
                return Clicked::NeedsPage;
            }
            Way::Back if self.cue().opening.is_by_line && (self.step > first || is_on_a_line) => {
                session.click(way);
                self.step = session.player.clock().max(first);
                let is_past = session.player.program().is_some_and(RecordingView::is_past_its_step);
                if session.player.clock() < first || (self.step == first && !is_past) {
                    session.go_to(first);
                }
            }
            Way::Back if self.step > first => {
                self.step -= 1;
                session.go_to(self.step);
            }
            Way::Back if self.revealed > 0 => self.revealed -= 1,
            Way::Back if self.scroll > 0 => self.scroll = self.scroll.saturating_sub(screenful),
            Way::Back if self.number > 0 => {
                self.turn_to(self.number - 1, true);
                return Clicked::NeedsPage;
            }
            Way::Back => {}
        }
        self.returned = session.player.returns().made;
        Clicked::Done
    }

    /// Ends the page's own quiz once it reaches the page's last step. Returns its last feedback.
    pub fn end_finished_quiz(&mut self, session: &mut Session) -> Option<String> {
        let until = self.cue().until;
        self.is_asking &= session.asking().is_some() && self.page_revision.is_some();
        let asking =
            session.asking().filter(|_| self.is_asking && session.player.clock() >= until)?;
        let words = asking.quiz.feedback.as_ref().map(|(_, text)| text.clone());
        session.mode = Mode::Watch;
        self.step = until;
        self.is_asking = false;
        session.go_to(until);
        words
    }

    /// All of the page's text, including the quotations that are not revealed yet.
    pub fn rows(&self, width: u16) -> Vec<TextRow> {
        let mut rows: Vec<TextRow> = Vec::new();
        for paragraph in &self.page().prose.paragraphs {
            let text = paragraph.text();
            let quotation = paragraph.quotation;
            // A wide, short pane has no room for blank lines between paragraphs.
            if !paragraph.is_tight && !rows.is_empty() && (width < 60 || self.cue().is_text) {
                rows.push(TextRow { spans: Vec::new(), quotation });
            }
            let mut stresses = paragraph
                .spans
                .iter()
                .flat_map(|(stress, text)| text.chars().map(|symbol| (*stress, symbol)));
            let room = usize::from(width)
                .saturating_sub(paragraph.marker.len() + if quotation > 0 { 3 } else { 2 });
            // When a line of code wraps, the rest of it is indented further.
            let indent = text.len() - text.trim_start_matches(' ').len();
            let hanging = if paragraph.is_verbatim { (indent + 4).min(room / 2) } else { 0 };
            let padding = " ".repeat(hanging);
            let options = textwrap::Options::new(room.max(2))
                .subsequent_indent(&padding)
                .word_splitter(textwrap::WordSplitter::NoHyphenation);
            for (index, line) in textwrap::wrap(&text, options).into_iter().enumerate() {
                let (marker, line) = if index == 0 {
                    (paragraph.marker.clone(), &line[..])
                } else {
                    let rest = line.strip_prefix(&padding).unwrap_or(&line);
                    (" ".repeat(paragraph.marker.len() + hanging), rest)
                };
                // Wrapping drops only spaces, so each character can be found in
                // order in the original.
                let mut spans = vec![(Stress::None, marker)];
                for symbol in line.chars() {
                    let (stress, _) =
                        stresses.find(|&(_, next)| next == symbol).unwrap_or_default();
                    // An accent or a joiner has no width, and is lost in a span of its own.
                    match spans.last_mut().filter(|(last, _)| *last == stress) {
                        Some((_, text)) => text.push(symbol),
                        None => spans.push((stress, symbol.into())),
                    }
                }
                rows.push(TextRow { spans, quotation });
            }
        }
        rows
    }

    pub fn shown_rows(&self, pane: Rect) -> Vec<TextRow> {
        let mut rows = self.rows(layout::inside(pane).width);
        rows.retain(|row| row.quotation <= self.revealed);
        rows
    }

    pub fn furthest_scroll(&self, pane: Rect) -> usize {
        self.shown_rows(pane).len().saturating_sub(layout::inside(pane).height.max(1).into())
    }
}
