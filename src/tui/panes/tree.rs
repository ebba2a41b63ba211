//! The search tree, growing downward, with the node of the last event kept in view.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::pen::Pen;
use crate::tui::layout::scrolled;
use crate::tui::theme::Role;
use crate::view::{Knot, Outline, State, View};
use crate::words::grouped;

/// The line of each knot, with `level` lines from a parent to its child.
fn lines_of(outline: &Outline, level: usize) -> Vec<usize> {
    let mut lines = Vec::new();
    for knot in &outline.knots {
        let down = if knot.skipped > 0 { level.max(2) } else { level };
        lines.push(knot.parent.map_or(0, |parent| lines[parent] + down));
    }
    lines
}

/// What is written under a knot that has none below it.
fn foot(knot: &Knot) -> Option<String> {
    let folded = (knot.folded > 0).then(|| format!("+{}", knot.folded));
    folded.or(knot.ending.map(|(sign, _)| sign.to_string()))
}

pub(super) fn draw(pen: &mut Pen<'_>, view: &dyn View, area: Rect) {
    let room = pen.pane(area, "Tree");
    let (width, height) = (usize::from(room.width).saturating_sub(2), usize::from(room.height));
    let outline = view.outline(width);
    let Some(focus) = outline.knots.get(outline.focus) else { return };
    let depth = |lines: &[usize]| lines.iter().max().map_or(0, |last| last + 2);
    let levels = (2..=if height >= 40 { 4 } else { 2 }).rev();
    let roomy = levels.map(|level| lines_of(&outline, level)).find(|lines| depth(lines) <= height);
    let lines = roomy.unwrap_or_else(|| lines_of(&outline, 1));
    let (pitch, columns) = (outline.pitch, (outline.width + 1) / outline.pitch);
    let shown = ((width + 1) / pitch).max(1);
    let (left, top) = (
        pitch * scrolled(focus.x / pitch, columns, shown),
        scrolled(lines[outline.focus], depth(&lines), height),
    );
    let put = |pen: &mut Pen<'_>, x: usize, line: usize, text: &str, style: Style| {
        if (left..left + shown * pitch).contains(&x) && (top..top + height).contains(&line) {
            pen.put(
                room,
                room.x + 1 + (x - left) as u16,
                room.y + (line - top) as u16,
                text,
                style,
            );
        }
    };

    // Later children first, so that each nearer one turns the corner of their line into a branching.
    let (middle, mut has_line) =
        (outline.knots[0].label.chars().count().saturating_sub(1) / 2, vec![false; lines.len()]);
    for (index, knot) in outline.knots.iter().enumerate().rev() {
        let Some(parent) = knot.parent else { continue };
        let style = pen.theme.style(match knot.state {
            State::OnRoute | State::Current => Role::Accent,
            State::Found => Role::Good,
            _ => Role::Faint,
        });
        let (from, x) = (outline.knots[parent].x, knot.x + middle);
        if knot.x > from {
            let is_last = !std::mem::replace(&mut has_line[parent], true);
            if is_last {
                (from.max(left)..x.min(left + width))
                    .for_each(|x| put(pen, x, lines[parent], "─", style));
            }
            put(pen, x, lines[parent], if is_last { "┐" } else { "┬" }, style);
        }
        let edge = if knot.skipped > 0 { "┊" } else { "│" };
        (lines[parent] + 1..lines[index]).for_each(|line| put(pen, x, line, edge, style));
        if knot.skipped > 0 {
            put(pen, x + 1, (lines[parent] + lines[index]) / 2, &knot.skipped.to_string(), style);
        }
    }
    let mut legend: Vec<String> = Vec::new();
    for (knot, &line) in outline.knots.iter().zip(&lines) {
        put(pen, knot.x, line, &knot.label, pen.theme.area(knot.state));
        if let Some(foot) = foot(knot) {
            let x = if foot.chars().count() + middle < pitch { knot.x + middle } else { knot.x };
            put(pen, x, line + 1, &foot, Style::new().bold());
        }
        let ending = knot.ending.map(|(sign, name)| format!("{sign} {name}"));
        let counts = [(knot.skipped, "┊n in a row"), (knot.folded, "+n folded")];
        let counts =
            counts.into_iter().filter(|&(count, _)| count > 0).map(|(_, name)| name.to_owned());
        for entry in ending.into_iter().chain(counts) {
            legend.extend(Some(entry).filter(|entry| !legend.contains(entry)));
        }
    }
    if columns > shown {
        pen.title(area, &format!("Tree · {shown} of {} wide", grouped(columns)));
    }
    legend.sort_by_key(|entry| (entry.starts_with('┊'), entry.clone()));
    while legend.join("  ").chars().count() > width && legend.pop().is_some() {}
    if !legend.is_empty() {
        pen.footnote(area, &legend.join("  "));
    }
}
