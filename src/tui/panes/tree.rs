//! The search tree, growing downward, with the node of the last event kept in view.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::pen::Pen;
use crate::tui::layout::scrolled;
use crate::tui::theme::Role;
use crate::view::{Branch, Fate, View};
use crate::words::grouped;

/// The mark after a node's name, its colour, and its word in the legend.
fn mark_of(branch: &Branch) -> (char, Role, &'static str) {
    match branch.fate {
        Fate::Found => ('◆', Role::Good, "found"),
        Fate::Pruned => ('/', Role::Picked, "pruned"),
        Fate::DeadEnd => ('×', Role::Bad, "dead end"),
        Fate::Stale => ('~', Role::Faint, "stale"),
        Fate::Waiting => ('○', Role::Waiting, "waiting"),
        Fate::Visited if branch.is_current => ('•', Role::Accent, "current"),
        Fate::Visited if branch.leads_to_goal => (' ', Role::Good, ""),
        Fate::Visited => (' ', Role::Faint, ""),
    }
}

pub(super) fn draw(pen: &mut Pen<'_>, view: &dyn View, area: Rect) {
    let (room, tree) = (pen.pane(area, "Tree"), view.tree());
    let Some(focus) = tree.focus else { return };
    let branches = || tree.shown.iter().map(|&index| (index, &tree.branches[index]));
    let pitch = view.label_width() + 2;
    let top = tree.branches[tree.shown[0]].depth;
    let extent = branches().fold((0, 0), |(columns, rows), (_, branch)| {
        (columns.max(branch.column + 1), rows.max(branch.depth - top + 1))
    });
    // Where there is room, a line joins each level to the next.
    let level = if room.height >= 20 { 2 } else { 1 };
    let (columns, rows) =
        ((usize::from(room.width) / pitch).max(1), usize::from(room.height).div_ceil(level));
    let left = scrolled(tree.branches[focus].column, extent.0, columns);
    let first_row = top + scrolled(tree.branches[focus].depth - top, extent.1, rows);
    let x = |column: usize| usize::from(room.x) + 1 + column.saturating_sub(left) * pitch;
    let mut legend: Vec<String> = Vec::new();

    for (index, branch) in
        branches().filter(|(_, branch)| (first_row..first_row + rows).contains(&branch.depth))
    {
        let (y, faint) = (
            usize::from(room.y) + (branch.depth - first_row) * level,
            pen.theme.style(Role::Faint),
        );
        // Later children hang from a line that runs east from their parent.
        let turns: Vec<usize> = branch
            .children
            .iter()
            .skip(1)
            .map(|&child| tree.branches[child].column)
            .filter(|&column| column >= left)
            .collect();
        if let Some(&last) = turns.last().filter(|_| branch.column < left + columns) {
            let from = if branch.column < left { usize::from(room.x) } else { x(branch.column) };
            pen.put(room, from, y, &"─".repeat((x(last) + 1 - from).min(room.width.into())), faint);
            turns.iter().for_each(|&column| {
                pen.put(room, x(column) + 1, y, if column == last { "┐" } else { "┬" }, faint)
            });
        }
        for child in branch
            .children
            .iter()
            .map(|&child| &tree.branches[child])
            .filter(|child| level > 1 && child.column >= left)
        {
            pen.put(
                room,
                x(child.column) + 1,
                y + 1,
                "│",
                if child.is_current { pen.theme.style(Role::Accent) } else { faint },
            );
        }
        if (left..left + columns).contains(&branch.column) {
            let (mark, role, word) = mark_of(branch);
            let style: Style =
                if index == focus { pen.theme.badge(Role::Current) } else { pen.theme.style(role) };
            pen.put(room, x(branch.column), y, format!("{}{mark}", branch.label).trim_end(), style);
            legend.extend(
                Some(format!("{mark} {word}"))
                    .filter(|entry| !word.is_empty() && !legend.contains(entry)),
            );
        }
    }
    if extent.0 > columns {
        pen.title(area, &format!("Tree · {columns} of {} wide", grouped(extent.0)));
    }
    legend.sort();
    while legend.join(" ").chars().count() + 2 > usize::from(room.width) && legend.pop().is_some() {
    }
    if !legend.is_empty() {
        pen.footnote(area, &legend.join(" "));
    }
}
