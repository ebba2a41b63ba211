//! The list of lessons, mazes and puzzles, with a preview of the selected one.

use mazestep_core::words::capitalised;
use mazestep_view::Still;
use mazestep_view::job::Job;
use mazestep_view::job::built_in::INVALID;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::board;
use super::pen::{Pen, wrapped};
use crate::source::Source;
use crate::tui::app::App;
use crate::tui::layout::{self, Frame, inside, scrolled};
use crate::tui::screens::list_item::Loaded;
use crate::tui::screens::maze_list::{ListRow, MazeList};
use crate::tui::theme::Tone;

fn visible(list: &MazeList, room: Rect) -> Vec<ListRow> {
    let rows = list.rows();
    let height = usize::from(room.height);
    let selected = rows.iter().position(|&row| row == ListRow::Item(list.selected)).unwrap_or(0);
    let first = scrolled(selected, rows.len(), height);
    rows.into_iter().skip(first).take(height).collect()
}

pub(in crate::tui) fn row_at(list: &MazeList, body: Rect, at: Position) -> Option<usize> {
    let room = Some(inside(layout::maze_list(body)[0])).filter(|room| room.contains(at))?;
    match *visible(list, room).get(usize::from(at.y - room.y))? {
        ListRow::Item(index) | ListRow::Folded(index) => Some(index),
        ListRow::Heading(_) => None,
    }
}

pub(super) fn draw(pen: &mut Pen<'_>, app: &App, frame: &Frame) {
    let list = &app.list;
    pen.lines(
        frame.status,
        [Line::from(vec![
            pen.styled(" mazestep ", Tone::Accent),
            " Step through a search, one push, pop or visit at a time.".into(),
        ])],
    );
    let [border, preview] = layout::maze_list(frame.body);
    let room = pen.pane(border, "Mazes and puzzles");
    let line = |&row: &ListRow| {
        let (index, item) = match row {
            ListRow::Heading(topic) => return Line::from(format!(" {topic}").bold()),
            ListRow::Folded(_) => return pen.styled(format!(" {INVALID} …"), Tone::Faint).into(),
            ListRow::Item(index) => (index, &list.items[index]),
        };
        let title = item.title();
        let name = if index == list.selected {
            Span::styled(format!(" ▸ {title} "), pen.theme.badge(Tone::Accent))
        } else {
            format!("   {title} ").into()
        };
        Line::from(vec![
            name,
            pen.styled(if matches!(item.loaded, Loaded::Failed(_)) { "×" } else { "" }, Tone::Bad),
        ])
    };
    let rows = visible(list, room);
    pen.lines(room, rows.iter().map(line).collect::<Vec<_>>());
    if rows.last() != list.rows().last() {
        pen.footnote(border, "↓ more");
    }

    let item = list.item();
    let [picture, caption] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(preview);
    let say = |pen: &mut Pen<'_>, title: &str, text: &str| {
        let room = pen.pane(picture, title);
        pen.lines(room, text.lines().flat_map(|line| wrapped(line, room.width)).map(Line::from));
    };
    match &item.loaded {
        Loaded::Ready(job @ (Job::Puzzle(..) | Job::Recording(..))) => {
            let view = app.setup.job(job.clone()).view(1);
            let room = pen.pane(picture, &item.title());
            board::draw_preview(pen, &*view.board(None, None), room);
        }
        Loaded::Ready(Job::Maze(document, _)) => {
            let size = document.maze().grid().size();
            let title = if item.is_lesson() {
                "Enter plays this lesson".to_owned()
            } else {
                format!("{} × {} · {} format", size.rows, size.cols, document.format())
            };
            let room = pen.pane(picture, &title);
            board::draw_preview(pen, &*Still::bare(document).board(), room);
        }
        Loaded::Failed(error) if error.is_a_question() => {
            let words = format!(
                "{}.\n\nPress Enter, and mazestep asks you how to read it.",
                capitalised(error.cause())
            );
            say(pen, "There is a question about this file", &words)
        }
        Loaded::Failed(error) => {
            say(pen, "This file cannot be opened", &error.with_caret(&item.source.title()))
        }
        Loaded::Loading(_) => say(pen, "Loading", "Loading this large file. Esc stops."),
        Loaded::NotYet => say(pen, "Not read yet", "Enter reads this file."),
    }
    let words = match &item.source {
        Source::Made { command: Some(command), .. } => command,
        source => source.teaches().unwrap_or_default(),
    };
    pen.lines(caption, wrapped(words, caption.width).into_iter().map(|line| line.bold().into()));
}
