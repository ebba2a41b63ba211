//! The live stack or queue. Each has a shape of its own.

mod boxes;
mod queue;
mod ranked;
mod stack;

use boxes::Contents;
use mazestep_view::{ContainerKind, Row, View};
use ratatui::layout::{Position, Rect};

use super::pen::Pen;
use crate::tui::screens::session::Session;

pub(in crate::tui) fn entry_at(
    session: &Session,
    run: usize,
    area: Rect,
    at: Position,
) -> Option<usize> {
    let contents = Contents::of(session, session.player.view(run));
    let placed = match contents.view.container() {
        ContainerKind::Stack => stack::place(&contents, area),
        ContainerKind::Queue => queue::place(&contents, area),
        ContainerKind::PriorityQueue => ranked::place(&contents, area),
    };
    placed.into_iter().find_map(|(room, slot)| match slot {
        Row::Entry(entry) if room.contains(at) => Some(entry.position),
        _ => None,
    })
}

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, view: &dyn View, area: Rect) {
    let contents = Contents::of(session, view);
    match view.container() {
        ContainerKind::Stack => stack::draw(pen, &contents, area),
        ContainerKind::Queue => queue::draw(pen, &contents, area),
        ContainerKind::PriorityQueue => ranked::draw(pen, &contents, area),
    }
}
