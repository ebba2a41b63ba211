//! A page of a lesson, and what the clicker does next.

use mazestep_core::words::counted;
use mazestep_view::lesson::prose::{Stress, for_terminal};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pen::Pen;
use crate::tui::screens::lesson_player::{LessonPlayer, TextRow};
use crate::tui::screens::session::Session;
use crate::tui::theme::Tone;

pub(super) fn draw(pen: &mut Pen<'_>, lesson_player: &LessonPlayer, session: &Session, area: Rect) {
    let page = lesson_player.page();
    let pages = lesson_player.lesson.pages.len();
    let room = pen.pane(area, &for_terminal(&page.heading));
    let furthest = lesson_player.furthest_scroll(area);
    let line = |row: TextRow| {
        let (bar, base) = if row.quotation > 0 && !row.spans.is_empty() {
            ("┃ ", pen.theme.style(Tone::Good))
        } else {
            (" ", Style::new())
        };
        let span = |(stress, text): (Stress, String)| {
            Span::styled(
                text,
                match stress {
                    Stress::None => base,
                    Stress::Light => base.italic(),
                    Stress::Strong => base.bold().underlined(),
                    Stress::Struck => base.crossed_out(),
                    Stress::Code => pen.theme.style(Tone::Accent),
                },
            )
        };
        Line::from_iter(
            [Span::styled(bar, base)].into_iter().chain(row.spans.into_iter().map(span)),
        )
    };
    let lines: Vec<Line<'_>> = lesson_player
        .shown_rows(area)
        .into_iter()
        .skip(lesson_player.scroll.min(furthest))
        .map(line)
        .collect();
    pen.lines(room, lines);
    let left = page.cue.until.saturating_sub(session.player.clock());
    let returns = if lesson_player.shows_returns() { session.player.returns().left } else { 0 };
    let next = match () {
        _ if !lesson_player.is_on_page(session) => "B returns".to_owned(),
        _ if lesson_player.scroll < furthest => "▸ more".to_owned(),
        _ if lesson_player.is_asking || lesson_player.revealed < page.prose.quotations => {
            "▸ answer".to_owned()
        }
        _ if left > 0 => format!("▸ {}", counted(left, "step")),
        _ if returns > 0 => format!("▸ {}", counted(returns, "return")),
        _ if lesson_player.number + 1 < pages => "▸ next page".to_owned(),
        _ => "the end".to_owned(),
    };
    pen.footnote(area, &format!("{next} · {}/{pages}", lesson_player.number + 1));
}
