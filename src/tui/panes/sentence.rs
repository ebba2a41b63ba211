//! The words under the maze: the last event and its reason, a question, or a verdict.

use mazestep_core::words::counted;
use mazestep_view::{Asks, Offer, Question, RecordingView, Sentence, State, View, race_result};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::pen::{Pen, wrapped};
use crate::tui::layout::columns;
use crate::tui::screens::session::{Mode, Motion, Session};
use crate::tui::theme::Tone;

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, area: Rect) {
    let views: Vec<&dyn View> = session.player.views().collect();
    if let [left, right] = views[..]
        && let Some(result) = race_result([left, right])
    {
        let mut lines = headed("RESULT", pen.theme.area(State::Found), &result, area);
        for (view, outcome) in views.iter().filter_map(|view| Some((view, view.outcome()?))) {
            lines.extend(headed(
                &view.name(),
                pen.theme.style(Tone::Accent),
                &outcome.result,
                area,
            ));
        }
        return pen.lines(area, lines);
    }
    for (&view, area) in views.iter().zip(columns(area, views.len())) {
        // A gap keeps the two sides' sentences apart.
        let area =
            Rect { width: area.width.saturating_sub(if views.len() > 1 { 2 } else { 0 }), ..area };
        let lines = lines_of(pen, session, view, area);
        pen.lines(area, lines);
    }
}

fn lines_of(pen: &Pen<'_>, session: &Session, view: &dyn View, area: Rect) -> Vec<Line<'static>> {
    match &session.mode {
        Mode::Predict(asking) => {
            let Some(question) = asking.quiz.question() else { return Vec::new() };
            let prompt = wrapped(&question.prompt, area.width);
            let mut lines: Vec<Line<'_>> =
                prompt.into_iter().map(|line| line.bold().into()).collect();
            if question.asks == Asks::Choice {
                lines.push(choices(pen, question, asking.pointed, area.width));
            }
            if let Some((is_right, text)) = &asking.quiz.feedback {
                let tone = if *is_right { Tone::Good } else { Tone::Bad };
                lines.extend(
                    wrapped(text, area.width).into_iter().map(|line| pen.styled(line, tone).into()),
                );
            }
            lines
        }
        Mode::Compare(comparison) => {
            let tone = if comparison.is_right { Tone::Good } else { Tone::Bad };
            let text = format!("{} {}", comparison.headline, comparison.advice);
            headed(&comparison.grade.to_uppercase(), pen.theme.badge(tone), &text, area)
        }
        Mode::Edit => headed("EDIT", pen.theme.badge(Tone::Picked), &outcome(session, view), area),
        Mode::Watch | Mode::Cursor => step_lines(pen, view, area),
    }
}

/// Lists the possible answers, scrolled so that the selected one is in view.
fn choices(
    pen: &Pen<'_>,
    question: &Question,
    pointed: Option<usize>,
    width: u16,
) -> Line<'static> {
    let name = |(index, choice): (usize, &Offer)| {
        let style = if pointed == Some(index) {
            pen.theme.badge(Tone::Picked)
        } else {
            pen.theme.style(Tone::Accent)
        };
        [" ".into(), Span::styled(format!("[{}]", choice.name), style)]
    };
    let mut spans: Vec<Span<'_>> = question.offers.iter().enumerate().flat_map(name).collect();
    let mut end = 2 * pointed.map_or(1, |index| index + 1);
    while end > 2 && spans[..end].iter().map(Span::width).sum::<usize>() > width.into() {
        spans.drain(..2);
        end -= 2;
    }
    spans.into()
}

/// Explains the last event. At the end of a run, this is cut short to make room for the result.
fn step_lines(pen: &Pen<'_>, view: &dyn View, area: Rect) -> Vec<Line<'static>> {
    let program = view.program();
    let headed = |head: &str, style: Style, text: &str| {
        if program.is_some_and(RecordingView::marks_code) {
            headed_with_code(pen, head, style, text, area)
        } else {
            headed(head, style, text, area)
        }
    };
    let mut lines = match view.sentence_beside_result() {
        Some(Sentence { event: Some((state, head)), text }) => {
            headed(&head, pen.theme.area(state), &text)
        }
        Some(Sentence { text, .. }) => headed("READY", pen.theme.style(Tone::Faint), &text),
        None => Vec::new(),
    };
    let result = view.outcome().map_or_else(Vec::new, |outcome| {
        let state = if outcome.is_success { State::Found } else { State::DeadEnd };
        let leads_on = program.is_some_and(RecordingView::ending_leads_to_a_line);
        let way = if leads_on { " H goes there." } else { "" };
        headed("RESULT", pen.theme.area(state), &(outcome.result + way))
    });
    let room = usize::from(area.height).saturating_sub(result.len());
    if lines.len() > room {
        lines.truncate(room);
        if let Some(line) = lines.last_mut() {
            line.push_span("…");
        }
    }
    lines.extend(result);
    lines
}

/// Wraps a text after a heading.
fn headed(head: &str, style: Style, text: &str, area: Rect) -> Vec<Line<'static>> {
    let mut lines = wrapped(&format!("{head}  {text}"), area.width).into_iter();
    let first = split_heading(head, style, lines.next().unwrap_or_default());
    [Line::from(first.to_vec())].into_iter().chain(lines.map(Line::from)).collect()
}

fn headed_with_code(
    pen: &Pen<'_>,
    head: &str,
    style: Style,
    text: &str,
    area: Rect,
) -> Vec<Line<'static>> {
    let mut lines = pen.coded(&format!("{head}  {text}"), area.width);
    // The heading is the start of the first span, since it has no code.
    if let Some(Line { spans, .. }) = lines.first_mut() {
        let first = spans.remove(0).content;
        spans.splice(..0, split_heading(head, style, first.into()));
    }
    lines
}

fn split_heading(head: &str, style: Style, mut text: String) -> [Span<'static>; 2] {
    let end = text.char_indices().nth(head.chars().count() + 2).map_or(text.len(), |(at, _)| at);
    let rest = text.split_off(end);
    [Span::styled(text, style), rest.into()]
}

/// Describes the result of the search on the maze that is being edited.
fn outcome(session: &Session, view: &dyn View) -> String {
    let run = view.run().measurements();
    let search = view.name();
    let result = match run.best_moves() {
        _ if !matches!(session.player.motion(), Motion::Paused) => {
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
