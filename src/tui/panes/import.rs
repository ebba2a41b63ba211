//! Draws a file's grid as it is written, the maze that it makes so far, and one question.

use mazestep_core::maze::Coord;
use mazestep_view::ReadingView;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::board;
use super::pen::Pen;
use crate::tui::layout::Frame;
use crate::tui::screens::import::{Areas, FileWindow, Import};
use crate::tui::theme::Tone;

pub(super) fn draw(pen: &mut Pen<'_>, import: &Import, frame: &Frame) {
    let heading = format!(" How should {} be read?", import.title);
    pen.lines(
        frame.status,
        [Line::from(vec![pen.styled(" mazestep ", Tone::Accent), heading.into()])],
    );
    let Areas { question, answers, file, maze } = import.areas(frame.body);
    let view = ReadingView(&import.interview);
    let size = import.interview.size();

    let room = pen.pane(file, "The file");
    draw_file(pen, import, room);
    let room = pen.pane(maze, &format!("The maze · {} × {}", size.rows, size.cols));
    let window = import.maze_window(room);
    board::draw_still(pen, &ReadingView(&import.preview()), &window, room, import.cursor());
    if let Some(cursor) = import.cursor() {
        pen.footnote(maze, &format!("row {}, column {}", cursor.row, cursor.col));
    }

    let reason = import.reason.iter().map(|reason| Line::from(format!(" {reason}")));
    let asked = Line::from(pen.styled(format!(" {}", view.question()), Tone::Accent).bold());
    let advice = Line::from(format!(" {}", view.advice()));
    pen.lines(question, [Line::default()].into_iter().chain(reason).chain([asked, advice]));
    let lines = import.listed(answers).into_iter().map(|answer| {
        let label = view.label(answer);
        if answer == import.chosen {
            Line::from(vec![
                " ".into(),
                Span::styled(format!("▸ {label} "), pen.theme.badge(Tone::Accent)),
            ])
        } else {
            Line::from(format!("   {label}"))
        }
    });
    let lines: Vec<Line<'_>> = lines.collect();
    pen.lines(answers, lines);
}

/// The symbol that is chosen is highlighted everywhere that it appears.
fn draw_file(pen: &mut Pen<'_>, import: &Import, room: Rect) {
    let view = ReadingView(&import.interview);
    let size = import.interview.size();
    let FileWindow { origin, pitch } = import.file_window(room);
    for (y, row) in (room.y..room.bottom()).zip(origin.row..size.rows) {
        for (x, col) in (room.x..room.right()).step_by(pitch).zip(origin.col..size.cols) {
            let at = Coord::new(row, col);
            let symbol = view.symbol_at(at);
            let style =
                if import.is_chosen(at) { pen.theme.badge(Tone::Accent) } else { Style::new() };
            let text = if symbol.width() <= pitch {
                symbol
            } else {
                &view.short_symbol_at(at).to_string()
            };
            pen.put(room, x, y, text, style);
        }
    }
}
