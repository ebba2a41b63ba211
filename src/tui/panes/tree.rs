//! The search tree.

use foldhash::HashMap;
use mazestep_view::{Ending, NodeKind, Place, State, View};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::pen::Pen;
use crate::tui::screens::session::{PlacedTree, Session};
use crate::tui::theme::Tone;

fn sign(ending: Ending) -> String {
    match ending {
        Ending::Found => "◆".into(),
        Ending::Gave => "»".into(),
        Ending::DeadEnd => "×".into(),
        Ending::Pruned => "/".into(),
        Ending::Stale => "~".into(),
        Ending::Waiting => "□".into(),
        Ending::Folded(count) => format!("+{count}"),
    }
}

/// The index adds up the directions that lines leave in: 1 is up, 2 right, 4 down and 8 left.
const JOINTS: [char; 16] =
    [' ', '│', '─', '└', '│', '│', '┌', '├', '─', '┘', '─', '┴', '┐', '┤', '┬', '┼'];

fn draw_edges(pen: &mut Pen<'_>, placed: &PlacedTree) {
    let mut joints = HashMap::<Position, (usize, State)>::default();
    for drawn in &placed.outline.nodes {
        let mut join = |place: Place, way: usize| {
            if let Some(position) = placed.position(place) {
                let (ways, state) = joints.entry(position).or_insert((0, State::Open));
                *ways |= way;
                *state = drawn.state.max(*state);
            }
        };
        for ends in drawn.edge.windows(2) {
            let (left, top) = ends[0];
            let (right, bottom) = ends[1];
            // In a large tree, most of a line is out of view.
            let ((first_x, first_y), (end_x, end_y)) = placed.corners();
            for x in left.max(first_x.saturating_sub(1))..right.min(end_x) {
                join((x, top), 2);
                join((x + 1, top), 8);
            }
            for y in top.max(first_y.saturating_sub(1))..bottom.min(end_y) {
                join((left, y), 4);
                join((left, y + 1), 1);
            }
        }
    }
    for (position, (ways, state)) in joints {
        let tone = match state {
            State::OnRoute | State::Current => Tone::Accent,
            State::Found => Tone::Good,
            _ => Tone::Faint,
        };
        pen.set(position, JOINTS[ways], pen.theme.style(tone));
    }
}

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, view: &dyn View, area: Rect) {
    let placed = session.tree.place(view, area);
    let room = pen.pane(area, "Tree");
    draw_edges(pen, &placed);
    let put = |pen: &mut Pen<'_>, place: Place, text: &str, style: Style| {
        if let Some(position) = placed.position(place) {
            pen.put(room, position.x, position.y, text, style);
        }
    };
    for drawn in &placed.outline.nodes {
        let style = match drawn.kind {
            NodeKind::Pushed(step @ Some(_)) if step == session.tree.chosen => {
                pen.theme.area(State::Picked)
            }
            NodeKind::Pushed(_) => pen.theme.area(drawn.state),
            NodeKind::Refused => pen.theme.style(Tone::Bad),
            NodeKind::Run(_) => pen.theme.style(Tone::Faint),
        };
        put(pen, drawn.at, &drawn.label, style);
        if let Some((ending, foot)) = drawn.ending {
            put(pen, foot, &sign(ending), Style::new().bold());
        }
    }
    let (width, height) = placed.outline.size;
    if width > room.width.into() || height > room.height.into() {
        let way =
            if session.panes.enlarged.is_some() { "Shift-arrows pan" } else { "4 enlarges it" };
        pen.title(area, &format!("Tree, in part · {way}"));
    }
    let mut key = placed.outline.key(sign);
    while key.join("  ").chars().count() + 2 > room.width.into() && key.pop().is_some() {}
    if !key.is_empty() {
        pen.footnote(area, &key.join("  "));
    }
}
