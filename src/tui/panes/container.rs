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
    draw_contents(pen, &Contents::of(session, view), area);
}

/// Draws a recorded program's containers. Only the first has entries that can be picked.
pub(super) fn draw_all(pen: &mut Pen<'_>, session: &Session, areas: &[Rect]) {
    session.view().with_containers(|containers| {
        for (index, (&view, &area)) in containers.iter().zip(areas).enumerate() {
            let followed = Contents::of(session, session.view());
            let picked = followed.picked.filter(|_| index == 0);
            let contents =
                Contents { view, picked, most: followed.most.max(view.held()), ..followed };
            if !area.is_empty() {
                draw_contents(pen, &contents, area);
            }
        }
    });
}

fn draw_contents(pen: &mut Pen<'_>, contents: &Contents<'_>, area: Rect) {
    match contents.view.container() {
        ContainerKind::Stack => stack::draw(pen, contents, area),
        ContainerKind::Queue => queue::draw(pen, contents, area),
        ContainerKind::PriorityQueue => ranked::draw(pen, contents, area),
    }
}
