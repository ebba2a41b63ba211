//! Draws a file's symbols, its grid as it is written, and the maze that it is read as.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::board;
use super::pen::{Pen, wrapped};
use crate::maze::Coord;
use crate::tui::layout::Frame;
use crate::tui::screens::import::{Areas, FileWindow, Import, areas};
use crate::tui::theme::Tone;
use crate::view::Board;

pub(super) fn draw(pen: &mut Pen<'_>, import: &Import, title: &str, frame: &Frame) {
    let heading =
        vec![pen.styled(" mazestep ", Tone::Accent), format!(" How is {title} to be read?").bold()];
    pen.lines(frame.status, [Line::from(heading)]);
    let Areas { symbols, file, maze, words } = areas(frame.body);
    let (view, size) = (import.view(), import.view().size());

    let room = pen.pane(symbols, "Symbols");
    draw_symbols(pen, import, room);
    let room = pen.pane(file, "The file");
    draw_file(pen, import, room);
    pen.footnote(file, &import.cursor.to_string());
    let room = pen.pane(maze, &format!("The maze · {} × {}", size.rows, size.cols));
    board::draw_still(pen, &view, &import.maze_window(room), room, Some(import.cursor));

    let wrap = |text: &str| wrapped(text, words.width).into_iter();
    let refusal = import.refusal.iter().flat_map(|refusal| wrap(refusal).take(2)).map(Line::from);
    let prompt = wrap(view.prompt()).map(|line| line.bold().into());
    let flags = wrap(&format!("As flags: {}", view.flags()))
        .map(|line| pen.styled(line, Tone::Accent).into());
    let lines: Vec<Line<'_>> = refusal.chain(prompt).chain(flags).collect();
    // If the window is too short, the reason for the refusal is dropped first.
    let surplus = lines.len().saturating_sub(words.height.into());
    pen.lines(words, lines.into_iter().skip(surplus));
}

fn draw_symbols(pen: &mut Pen<'_>, import: &Import, room: Rect) {
    let (rows, selected) = (import.view().symbols(), import.selected());
    let name =
        |text: &str| if text == " " { "blank".to_owned() } else { text.chars().take(11).collect() };
    let widest = rows.iter().map(|row| name(&row.text).width()).max().unwrap_or(0);
    let digits = rows.first().map_or(0, |row| row.count.len());
    let lines = rows.iter().enumerate().skip(import.first_listed(room)).map(|(index, row)| {
        let (name, pointer) = (name(&row.text), if index == selected { '▸' } else { ' ' });
        let gap = " ".repeat(widest - name.width());
        let text = format!("{pointer} {name}{gap} ×{:<digits$} {:<6}", row.count, row.role);
        Line::from(if index == selected {
            Span::styled(text, pen.theme.badge(Tone::Accent))
        } else {
            text.into()
        })
    });
    let lines: Vec<Line<'_>> = lines.collect();
    pen.lines(room, lines);
}

/// The symbol under the cursor is highlighted everywhere that it appears.
fn draw_file(pen: &mut Pen<'_>, import: &Import, room: Rect) {
    let (view, FileWindow { origin, pitch }) = (import.view(), import.file_window(room));
    let (size, selected) = (view.size(), view.symbol_at(import.cursor));
    for (y, row) in (room.y..room.bottom()).zip(origin.row..size.rows) {
        for (x, col) in (room.x..room.right()).step_by(pitch).zip(origin.col..size.cols) {
            let at = Coord::new(row, col);
            let symbol = view.symbol_at(at);
            let style = match symbol {
                _ if at == import.cursor => pen.theme.badge(Tone::Waiting),
                _ if symbol == selected => pen.theme.style(Tone::Accent).bold(),
                _ => Style::new(),
            };
            let text = match symbol {
                " " if symbol == selected => "·",
                _ if symbol.width() <= pitch => symbol,
                _ => &view.short_symbol_at(at).to_string(),
            };
            pen.put(room, x, y, text, style);
        }
    }
}
