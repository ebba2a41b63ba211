//! The search tree, growing downward, with the node of the last event kept in view.

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::pen::Pen;
use crate::tui::layout::scrolled;
use crate::tui::theme::Tone;
use crate::view::{DrawnNode, Ending, Outline, State, View};

/// The line of each drawn, with `level` lines from a parent to its child.
fn lines_of(outline: &Outline, level: usize) -> Vec<usize> {
    let mut lines = Vec::new();
    for drawn in &outline.nodes {
        let down = if drawn.skipped > 0 { level.max(2) } else { level };
        lines.push(drawn.parent.map_or(0, |parent| lines[parent] + down));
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

/// What is written under a drawn that has none below it.
fn foot(drawn: &DrawnNode) -> Option<String> {
    let folded = (drawn.folded > 0).then(|| format!("+{}", drawn.folded));
    folded.or(drawn.ending.map(|ending| sign(ending).to_string()))
}

pub(super) fn draw(pen: &mut Pen<'_>, view: &dyn View, area: Rect) {
    let room = pen.pane(area, "Tree");
    let (width, height) = (usize::from(room.width).saturating_sub(2), usize::from(room.height));
    let outline = view.outline(width);
    let Some(focus) = outline.nodes.get(outline.focus) else { return };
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
    let middle = |drawn: &DrawnNode| {
        if drawn.is_stub {
            0
        } else {
            (drawn.label.width() - drawn.label.trim_start().width() + 1)
                .min(drawn.label.width() - 1)
        }
    };
    let mut has_line = vec![false; lines.len()];
    for (index, drawn) in outline.nodes.iter().enumerate().rev() {
        let Some(parent) = drawn.parent else { continue };
        let style = pen.theme.style(match drawn.state {
            State::OnRoute | State::Current => Tone::Accent,
            State::Found => Tone::Good,
            _ => Tone::Faint,
        });
        let (from, x) = (outline.nodes[parent].x, drawn.x + middle(drawn));
        if drawn.x > from {
            let is_last = !std::mem::replace(&mut has_line[parent], true);
            if is_last {
                (from.max(left)..x.min(left + width))
                    .for_each(|x| put(pen, x, lines[parent], "─", style));
            }
            put(pen, x, lines[parent], if is_last { "┐" } else { "┬" }, style);
        }
        let edge = if drawn.skipped > 0 { "┊" } else { "│" };
        (lines[parent] + 1..lines[index]).for_each(|line| put(pen, x, line, edge, style));
        if drawn.skipped > 0 {
            put(pen, x + 1, (lines[parent] + lines[index]) / 2, &drawn.skipped.to_string(), style);
        }
    }
    for (drawn, &line) in outline.nodes.iter().zip(&lines) {
        let style =
            if drawn.is_stub { pen.theme.style(Tone::Bad) } else { pen.theme.area(drawn.state) };
        put(pen, drawn.x, line, &drawn.label, style);
        if let Some(foot) = foot(drawn) {
            let x = drawn.x
                + Some(middle(drawn)).filter(|middle| foot.width() + middle < pitch).unwrap_or(0);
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
