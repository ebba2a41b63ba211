//! The clicker's two keys in a lesson.

use super::confirm::after_asking_about_edits;
use crate::lesson::predict::Quiz;
use crate::tui::action::{Action, Way};
use crate::tui::app::App;
use crate::tui::layout;
use crate::tui::popup::OnYes;
use crate::tui::session::{Mode, Motion};

/// Reveals the next quotation, or else takes a step, or else turns the page; or undoes that.
pub(super) fn press(app: &mut App, way: Way) {
    let (pane, room) = (app.frame().lesson, app.board_room());
    let (Some(lectern), Some(session)) = (&mut app.lectern, &mut app.session) else { return };
    let (first, until, asks) =
        (lectern.cue().opening.step, lectern.cue().until, lectern.cue().opening.predict);
    if session.asking().is_some() && !lectern.is_asking {
        // The teacher began this quiz, so the clicker is its own.
        app.notice = session.update(Action::Clicker(way), room);
        return;
    } else if matches!(session.transport.motion(), Motion::Seeking(step) if *step == lectern.step) {
        return;
    } else if !lectern.is_on_page(session) || matches!(session.mode, Mode::Edit) {
        return after_asking_about_edits(app, OnYes::ShowPage);
    }
    session.transport.stop();
    let (furthest, screenful) =
        (lectern.furthest_scroll(pane), usize::from(layout::inside(pane).height.max(1)));
    (lectern.step, lectern.scroll) = (session.transport.clock(), lectern.scroll.min(furthest));
    match way {
        Way::Forward if lectern.scroll < furthest => lectern.scroll += screenful,
        Way::Forward if lectern.revealed < lectern.page().prose.quotations => {
            lectern.revealed += 1;
            lectern.scroll += screenful.saturating_sub(1);
        }
        Way::Forward if lectern.step < until => {
            app.notice = session.update(Action::Clicker(way), room);
            lectern.step = session.transport.clock().min(until);
        }
        Way::Forward if lectern.number + 1 < lectern.lesson.pages.len() => {
            lectern.turn_to(lectern.number + 1, false);
            app.show_page();
        }
        Way::Forward => {
            app.notice = Some("That was the last page. m lists the mazes, and q quits.".into())
        }
        Way::Back if lectern.step > first && asks => {
            lectern.step =
                Quiz::earlier_question(session.transport.first_mut()).unwrap_or(first).max(first);
            app.show_page();
        }
        Way::Back if lectern.step > first => {
            lectern.step -= 1;
            session.go_to(lectern.step);
        }
        Way::Back if lectern.revealed > 0 => lectern.revealed -= 1,
        Way::Back if lectern.scroll > 0 => {
            lectern.scroll = lectern.scroll.saturating_sub(screenful)
        }
        Way::Back if lectern.number > 0 => {
            lectern.turn_to(lectern.number - 1, true);
            app.show_page();
        }
        Way::Back => {}
    }
}

/// A page's own quiz ends at its last step, however the answers were given.
pub(super) fn end_finished_quiz(app: &mut App) {
    let Some((lectern, session)) = app.lectern.as_mut().zip(app.session.as_mut()) else { return };
    let until = lectern.cue().until;
    lectern.is_asking &= session.asking().is_some() && lectern.page_revision.is_some();
    if let Some(asking) =
        session.asking().filter(|_| lectern.is_asking && session.transport.clock() >= until)
    {
        app.notice = asking.quiz.feedback.as_ref().map(|(_, text)| text.clone());
        (session.mode, lectern.step, lectern.is_asking) = (Mode::Watch, until, false);
        session.go_to(until);
    }
}
