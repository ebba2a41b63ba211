//! What the colours and signs on the board mean.

use mazestep_core::board::Board;
use mazestep_core::maze::{Coord, Direction};
use mazestep_view::{Links, State, View};
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};

use super::board::{badge, mark};
use super::pen::Pen;
use crate::tui::layout::LEGEND_WIDTH;
use crate::tui::screens::session::Session;
use crate::tui::theme::Theme;

fn swatch(theme: Theme, state: State, has_marks: bool, board: &dyn Board) -> Span<'static> {
    let texture = Some(theme.texture(state)).filter(|_| !theme.paints()).unwrap_or(' ');
    let east = Links::of([], Some(Direction::East));
    // Some course formats show their own letter on a found path and on a tied path.
    let on_path =
        |&(at, _): &(Coord, State)| board.face(at).letter.filter(|_| board.state(at) == state);
    let letter = match state {
        State::Found => board.paths(8).iter().find_map(on_path),
        State::Tied => board.size().coords().take(400).find_map(|at| on_path(&(at, state))),
        _ => None,
    };
    let middle =
        letter.or(mark(state, east)).filter(|_| has_marks && texture == ' ').unwrap_or(texture);
    Span::styled(String::from_iter([texture, middle, texture]), theme.area(state))
}

/// Lists the states shown so far, or all of them if `is_whole`, and then the badges for moves.
fn entries(theme: Theme, session: &Session, is_whole: bool) -> Vec<Line<'static>> {
    let own = |(side, view): (usize, &dyn View)| {
        if is_whole { view.legend() } else { view.legend_so_far(&*session.board(side)) }
    };
    let mut states: Vec<(State, String)> = Vec::new();
    for (state, name) in session.player.views().enumerate().flat_map(own) {
        match states.iter_mut().find(|(known, _)| *known == state) {
            Some((State::Waiting, known)) if *known != name => *known = "waiting".to_owned(),
            Some(_) => {}
            None => states.push((state, name)),
        }
    }
    let has_marks = !session.view().labels_its_squares();
    let run = session.view().run();
    let states = states
        .into_iter()
        .map(|(state, name)| (swatch(theme, state, has_marks, &*session.board(0)), name));
    let looks = [(false, "refused"), (true, "taken")].map(|(is_taken, name)| {
        let (text, style) = badge(theme, " ", is_taken);
        (Span::styled(text + " ", style), name.to_owned())
    });
    // A maze shows badges only on some steps, but their legend entries should not blink.
    let is_under_way = has_marks && run.measurements().pushes() > 1 && !run.is_last();
    let has_looks = is_whole || is_under_way || !session.board(0).trials().is_empty();
    states
        .chain(looks.into_iter().filter(|_| has_looks).take(if has_marks { 2 } else { 1 }))
        .map(|(swatch, name)| vec![" ".into(), swatch, format!(" {name} ").into()].into())
        .collect()
}

/// Puts the entries side by side. They line up in columns unless they must share one line.
fn in_lines(entries: Vec<Line<'static>>, width: u16, is_one_line: bool) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for mut entry in entries {
        if !is_one_line {
            entry.push_span(" ".repeat(usize::from(LEGEND_WIDTH).saturating_sub(entry.width())));
        }
        match lines.last_mut().filter(|line| line.width() + entry.width() <= width.into()) {
            Some(line) => line.extend(entry),
            None => lines.push(entry),
        }
    }
    lines
}

pub(super) fn whole(theme: Theme, session: &Session, width: u16) -> Vec<Line<'static>> {
    in_lines(entries(theme, session, true), width, false)
}

/// The layout is that of the whole legend, so a new entry does not move the others.
pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, area: Rect) {
    let [all, seen] = [true, false].map(|is_whole| entries(pen.theme, session, is_whole));
    if area.width > LEGEND_WIDTH || area.height < 5 {
        let is_one_line =
            area.height == 1 || all.iter().map(Line::width).sum::<usize>() <= area.width.into();
        let width = in_lines(all, area.width, is_one_line).first().map_or(0, Line::width) as u16;
        return pen.lines(
            area.centered_horizontally(Constraint::Length(width)),
            in_lines(seen, width, is_one_line),
        );
    }
    let pitch = if usize::from(area.height) >= 2 * all.len() { 2 } else { 1 };
    let top = area.y + area.height.saturating_sub(all.len() as u16 * pitch + 1 - pitch) / 2;
    for (y, entry) in (top..area.bottom()).step_by(pitch.into()).zip(seen) {
        pen.lines(Rect { y, height: 1, ..area }, [entry]);
    }
}
