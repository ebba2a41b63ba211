//! The mazes of the lesson, with a preview of the selected one.

use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::maze;
use super::pen::{Pen, wrapped};
use crate::lesson::source::Source;
use crate::tui::app::App;
use crate::tui::layout::{self, Frame, inside, scrolled};
use crate::tui::shelf::{Item, Loaded, Shelf};
use crate::tui::theme::Role;
use crate::view::Still;

fn first_row(shelf: &Shelf, list: Rect) -> usize {
    scrolled(shelf.selected, shelf.items.len(), list.height.into())
}

pub(in crate::tui) fn row_at(shelf: &Shelf, body: Rect, at: Position) -> Option<usize> {
    let list = Some(inside(layout::gallery(body)[0])).filter(|list| list.contains(at))?;
    Some(first_row(shelf, list) + usize::from(at.y - list.y)).filter(|&row| row < shelf.items.len())
}

pub(super) fn draw(pen: &mut Pen<'_>, app: &App, frame: &Frame) {
    let shelf = &app.shelf;
    pen.lines(
        frame.status,
        [Line::from(vec![
            pen.styled(" mazestep ", Role::Accent),
            " Step through a search, one push, pop or visit at a time.".into(),
        ])],
    );
    let [list, preview] = layout::gallery(frame.body);
    let list = pen.pane(list, "Mazes");
    let row = |(index, item): (usize, &Item)| {
        let title = item.source.title();
        let name = if index == shelf.selected {
            Span::styled(format!("▸ {title} "), pen.theme.badge(Role::Accent))
        } else {
            format!("  {title} ").into()
        };
        Line::from(vec![
            name,
            pen.styled(if matches!(item.loaded, Loaded::Failed(_)) { "×" } else { "" }, Role::Bad),
        ])
    };
    let rows: Vec<Line<'_>> = shelf
        .items
        .iter()
        .enumerate()
        .skip(first_row(shelf, list))
        .take(list.height.into())
        .map(row)
        .collect();
    pen.lines(list, rows);

    let item = shelf.item();
    let [picture, caption] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(preview);
    let say = |pen: &mut Pen<'_>, title: &str, text: &str| {
        let room = pen.pane(picture, title);
        pen.lines(room, text.lines().flat_map(|line| wrapped(line, room.width)).map(Line::from));
    };
    match &item.loaded {
        Loaded::Ready(document) => {
            let size = document.maze().grid().size();
            let title = format!("{} × {} · {} format", size.rows, size.cols, document.format());
            maze::draw_preview(pen, &title, &*Still::bare(document).board(), picture);
        }
        Loaded::Failed(error) => {
            say(pen, "This file cannot be opened", &error.with_caret(&item.source.title()))
        }
        Loaded::Loading(_) => say(pen, "Loading", "Loading this large file. Esc stops."),
        Loaded::NotYet => say(pen, "Not read yet", "Enter reads this file."),
    }
    let words = match &item.source {
        Source::BuiltIn(maze) => maze.teaches,
        Source::Made { command: Some(command), .. } => command,
        _ => "",
    };
    pen.lines(caption, wrapped(words, caption.width).into_iter().map(|line| line.bold().into()));
}
