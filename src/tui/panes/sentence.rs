//! The words under the maze: the last event and its reason, a question, or a verdict.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::pen::{Pen, wrapped};
use crate::check::Grade;
use crate::tui::session::{Mode, Motion, Session};
use crate::tui::theme::Role;
use crate::view::EventKind;
use crate::view::{Sentence, View};
use crate::words::counted;

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, view: &dyn View, area: Rect) {
    let lines = match &session.mode {
        Mode::Predict(asking) => {
            let Some(question) = asking.quiz.question() else { return };
            let mut lines = match &asking.quiz.feedback {
                Some((is_right, text)) => {
                    headed(pen, "", text, if *is_right { Role::Good } else { Role::Bad }, area)
                }
                None => vec![Line::default()],
            };
            lines.truncate(usize::from(area.height).saturating_sub(1));
            lines.insert(0, format!(" {}", question.prompt).bold().into());
            lines
        }
        Mode::Compare(comparison) => {
            let verdict = &comparison.verdict;
            let role = if verdict.grade == Grade::Right { Role::Good } else { Role::Bad };
            let advice =
                verdict.lines.last().filter(|_| verdict.lines.len() > 1).map_or("", String::as_str);
            headed(
                pen,
                &verdict.grade.name().to_uppercase(),
                &format!("{} {advice}", verdict.lines[0]),
                role,
                area,
            )
        }
        Mode::Edit => headed(pen, "EDIT", &outcome(session, view), Role::Picked, area),
        Mode::Watch | Mode::Cursor => match view.sentence() {
            Sentence { event: None, text } => headed(pen, "READY", &text, Role::Faint, area),
            Sentence { event: Some((kind, head)), text: sentence } => {
                let role = match kind {
                    EventKind::Push => Role::Accent,
                    EventKind::Pop => Role::Bad,
                    EventKind::Visit => Role::Waiting,
                    EventKind::Found => Role::Good,
                };

                let whole = headed(pen, &head, &sentence, role, area);
                // Where not all of the last step's words fit, the outcome at their end matters most.
                let ending = sentence
                    .rsplit_once(". ")
                    .filter(|_| view.run().is_last() && whole.len() > area.height.into());
                ending.map_or(whole, |(_, ending)| headed(pen, &head, ending, role, area))
            }
        },
    };
    pen.lines(area, lines);
}

/// Wraps a text after a coloured heading. Without a heading, the text itself is coloured.
fn headed(pen: &Pen<'_>, head: &str, text: &str, role: Role, area: Rect) -> Vec<Line<'static>> {
    if head.is_empty() {
        return wrapped(text, area.width)
            .into_iter()
            .map(|line| pen.styled(line, role).into())
            .collect();
    }
    let line = |(index, mut line): (usize, String)| {
        let rest = line.split_off(if index == 0 {
            line.char_indices().nth(head.len() + 1).map_or(line.len(), |(at, _)| at)
        } else {
            0
        });
        Line::from(vec![pen.styled(line, role), Span::from(rest)])
    };
    wrapped(&format!("{head}  {text}"), area.width).into_iter().enumerate().map(line).collect()
}

/// What the search makes of the maze that is being edited.
fn outcome(session: &Session, view: &dyn View) -> String {
    let (run, search) = (view.run().measurements(), view.name());
    let result = match run.best_moves() {
        _ if !matches!(session.transport.motion(), Motion::Paused) => {
            format!("{search} is running.")
        }
        _ if view.run().is_cut_short() => {
            format!("{search} does not finish within {}.", counted(run.steps(), "step"))
        }
        Some(moves) => format!(
            "{search} finds a path of {} in {}.",
            counted(moves, "move"),
            counted(run.steps(), "step")
        ),
        None => format!("{search} finds no path."),
    };
    format!("The cursor is at {}. {result}", session.cursor.bracketed())
}
