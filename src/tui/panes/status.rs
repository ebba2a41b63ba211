//! The top line: which maze, which search, which step.

use mazestep_core::words::capitalised;
use mazestep_view::Comparison;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::pen::Pen;
use crate::tui::screens::session::{Mode, Motion, Session};
use crate::tui::theme::Tone;
use crate::tui::way::Way;

pub(super) fn draw(pen: &mut Pen<'_>, title: &str, session: &Session, area: Rect) {
    let player = &session.player;
    let total = player.total().map_or(format!("{}+", player.counted()), |total| total.to_string());
    let state = match (&session.mode, player.motion()) {
        (_, Motion::Seeking(_) | Motion::Finding(_)) => "working (space stops)",
        (Mode::Edit, _) => "editing",
        (_, Motion::Playing { way: Way::Forward, .. }) => "playing",
        (_, Motion::Playing { way: Way::Back, .. }) => "rewinding",
        _ if player.total() != Some(player.clock()) => "paused",
        _ if player.views().any(|view| view.run().is_cut_short()) => "step limit",
        _ if player.returns().left > 0 => "returning",
        _ => "finished",
    };
    let step = format!(" step {}", player.clock()).bold();
    let right = match &session.mode {
        Mode::Predict(asking) if asking.quiz.asked == 0 => Line::from(vec![step, " ".into()]),
        Mode::Predict(asking) => Line::from(vec![
            step,
            format!("   predict: {} of {} right ", asking.quiz.score(), asking.quiz.asked).into(),
        ]),
        Mode::Compare(_) => Line::default(),
        _ => Line::from(vec![
            step,
            format!(" / {total}   {state:<8} {:>5} ", player.speed.to_string()).into(),
        ]),
    };
    let searches: Vec<String> = player.views().map(|view| view.name()).collect();
    let order =
        session.lineup.unusual_order().map(|order| format!(" · {order}")).unwrap_or_default();
    let edited = if session.is_dirty() { " (edited)" } else { "" };
    let [left_area, right_area] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(right.width() as u16)])
            .areas(area);
    let mut left = Line::from(vec![
        format!(" {title}{edited}").bold(),
        format!(" · {}{order}", searches.join(" vs ")).into(),
    ]);
    let size = session.view().extent().size;
    let size = pen.styled(format!(" · {} × {}", size.rows, size.cols), Tone::Faint);
    if session.document().is_some() && left.width() + size.width() <= usize::from(left_area.width) {
        left.spans.push(size);
    }
    if left.width() + " mazestep ".len() <= usize::from(left_area.width) {
        left.spans.insert(0, pen.styled(" mazestep ", Tone::Accent));
    }
    pen.lines(left_area, [left]);
    pen.lines(right_area, [right]);
}

/// Draws the title that tells one side from the other.
pub(super) fn draw_side_title(pen: &mut Pen<'_>, session: &Session, side: usize, area: Rect) {
    let line = if matches!(session.mode, Mode::Compare(_)) {
        Line::from(capitalised(Comparison::TITLES[side]).bold())
    } else {
        let view = session.player.view(side);
        let [visits, peak, ..] = view.counts();
        let mut line = Line::from(pen.styled(view.name(), Tone::Accent));
        for count in [visits, peak].map(|count| Span::from(format!(" · {count}"))) {
            // One column is kept free, to separate this title from the other side's.
            if line.width() + count.width() < area.width.into() {
                line.push_span(count);
            }
        }
        line
    };
    pen.lines(area, [line.centered()]);
}
