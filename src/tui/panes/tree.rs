//! The search tree, growing downward, with the node of the last event kept in view.

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::pen::Pen;
use crate::tui::layout::scrolled;
use crate::tui::theme::Tone;
use crate::view::{Ending, Knot, Outline, State, View};

/// The line of each knot, with `level` lines from a parent to its child.
fn lines_of(outline: &Outline, level: usize) -> Vec<usize> {
    let mut lines = Vec::new();
    for knot in &outline.knots {
        let down = if knot.skipped > 0 { level.max(2) } else { level };
        lines.push(knot.parent.map_or(0, |parent| lines[parent] + down));
    }
    lines
}

fn sign(ending: Ending) -> char {
    match ending {
        Ending::Found => '◆',
        Ending::DeadEnd => '×',
        Ending::Pruned => '/',
        Ending::Stale => '~',
        Ending::Waiting => '□',
    }
}

/// What is written under a knot that has none below it.
fn foot(knot: &Knot) -> Option<String> {
    let folded = (knot.folded > 0).then(|| format!("+{}", knot.folded));
    folded.or(knot.ending.map(|ending| sign(ending).to_string()))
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
    // It scrolls by whole leaves, so that most steps move nothing.
    let pitch = outline.pitch;
    let (left, top) = (
        (pitch * scrolled(focus.x / pitch, usize::MAX, (width / pitch).max(1)))
            .min(outline.width.saturating_sub(width)),
        scrolled(lines[outline.focus], depth(&lines), height),
    );
    let put = |pen: &mut Pen<'_>, x: usize, line: usize, text: &str, style: Style| {
        if (left..left + width).contains(&x) && (top..top + height).contains(&line) {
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
    let middle = |knot: &Knot| {
        if knot.is_stub {
            0
        } else {
            (knot.label.width() - knot.label.trim_start().width() + 1).min(knot.label.width() - 1)
        }
    };
    let mut has_line = vec![false; lines.len()];
    for (index, knot) in outline.knots.iter().enumerate().rev() {
        let Some(parent) = knot.parent else { continue };
        let style = pen.theme.style(match knot.state {
            State::OnRoute | State::Current => Tone::Accent,
            State::Found => Tone::Good,
            _ => Tone::Faint,
        });
        let (from, x) = (outline.knots[parent].x, knot.x + middle(knot));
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
    for (knot, &line) in outline.knots.iter().zip(&lines) {
        let style =
            if knot.is_stub { pen.theme.style(Tone::Bad) } else { pen.theme.area(knot.state) };
        put(pen, knot.x, line, &knot.label, style);
        if let Some(foot) = foot(knot) {
            let x = knot.x
                + Some(middle(knot)).filter(|middle| foot.width() + middle < pitch).unwrap_or(0);
            put(pen, x, line + 1, &foot, Style::new().bold());
        }
    }
    if outline.width > width {
        pen.title(area, &format!("Tree · {}% of its width", 100 * width / outline.width));
    }
    let mut legend = outline.key(|ending| Some(sign(ending)), '┊');
    while legend.join("  ").chars().count() > width && legend.pop().is_some() {}
    if !legend.is_empty() {
        pen.footnote(area, &legend.join("  "));
    }
}
