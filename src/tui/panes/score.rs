//! The end of a quiz: the score, and the missed questions, which can be tried again.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::pen::Pen;
use crate::tui::layout::scrolled;
use crate::tui::screens::session::Asking;
use crate::tui::theme::Tone;

const MOST_SHOWN: usize = 6;

pub(super) fn draw(pen: &mut Pen<'_>, asking: &Asking, area: Rect) {
    let quiz = &asking.quiz;
    let pointed = asking.pointed.unwrap_or(0);
    let mut lines = vec![Line::from(
        format!(" {} of {} right at the first try.", quiz.score(), quiz.asked).bold(),
    )];
    if !quiz.misses.is_empty() {
        lines.push(" Missed:".into());
    }
    let first = scrolled(pointed, quiz.misses.len(), MOST_SHOWN);
    for (index, miss) in quiz.misses.iter().enumerate().skip(first).take(MOST_SHOWN) {
        let step = format!("step {}", miss.step);
        let step = if index == pointed {
            Span::styled(format!(" ▸ {step} "), pen.theme.badge(Tone::Accent))
        } else {
            format!("   {step} ").into()
        };
        lines.push(Line::from(vec![step, format!(" {}", miss.why).into()]));
    }
    // The popup is at the bottom of the screen, so that the maze stays in view.
    let height = (lines.len() as u16 + 2).min(area.height);
    let room = pen.popup(
        Rect { y: area.bottom() - height, height, ..area },
        "Score",
        area.width.saturating_sub(2),
        lines.len(),
    );
    pen.lines(room, lines);
}
