//! The list of searches, and their options.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::Pen;
use crate::search::{Algorithm, ContainerKind, Marking};
use crate::tui::layout::scrolled;
use crate::tui::session::Session;
use crate::tui::theme::Role;

fn heading(algorithm: Algorithm) -> &'static str {
    match algorithm.about() {
        about if about.container == ContainerKind::PriorityQueue => "With a priority queue",
        about if about.exhaustive => "Every route, with a stack or a queue",
        _ => "One path, with a stack or a queue",
    }
}

/// Every search under its heading, and the line of the selected one.
pub(super) fn searches(pen: &Pen<'_>, selected: Option<usize>) -> (Vec<Line<'static>>, usize) {
    let (mut lines, mut selected_line) = (Vec::new(), 0);
    for (row, &algorithm) in Algorithm::ALL.iter().enumerate() {
        if row == 0 || heading(algorithm) != heading(Algorithm::ALL[row - 1]) {
            lines.push(format!(" {}", heading(algorithm)).bold().into());
        }
        let name = if selected == Some(row) {
            selected_line = lines.len();
            Span::styled(format!(" ▸ {algorithm:<14}"), pen.theme.badge(Role::Accent))
        } else {
            pen.styled(format!("   {algorithm:<14}"), Role::Accent)
        };
        lines.push(Line::from(vec![name, format!(" {}", algorithm.about().summary).into()]));
    }
    (lines, selected_line)
}

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, row: usize, area: Rect) {
    let (mut lines, selected_line) = searches(pen, Some(row));
    let (plan, order) = (session.replay().plan(), session.maze().order());
    let switch = |is_on: bool| if is_on { "on" } else { "off" };
    let marking = match plan.marking {
        None => "usual",
        Some(Marking::Push) => "on push",
        Some(Marking::Pop) => "on pop",
    };
    let options = [
        ('o', "neighbour order", order.to_string(), ""),
        ('d', "diagonal moves", switch(order.has_diagonals()).to_owned(), ""),
        ('m', "mark cells", marking.to_owned(), "for dfs and bfs"),
        ('p', "prune", switch(plan.prune).to_owned(), "for the searches of every route"),
    ];
    lines.push(" Options".bold().into());
    for (key, name, value, scope) in options {
        lines.push(Line::from(vec![
            pen.styled(format!("   {key}"), Role::Accent),
            format!(" {name:<16}").into(),
            format!("{value:<9}").bold(),
            pen.styled(scope, Role::Faint),
        ]));
    }
    let room = pen.popup(area, "Search", 67, lines.len());
    let first = scrolled(selected_line, lines.len(), room.height.into());
    pen.lines(room, lines.into_iter().skip(first));
}
