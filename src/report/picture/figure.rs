//! Lays out the picture of a step. Its size depends on the board alone, so frames line up.
//!
//! ```text
//! title                          step
//! board                      container
//! legend
//! sentence
//! ```

use super::board::{self, Sheet};
use super::scene::{Font, Ink, Point, Scene};
use crate::printable::printable;
use crate::view::{ContainerKind, Entry, Verbs, View};
use crate::words::grouped;

const MARGIN: i32 = 24;
const LINE: i32 = 28;
pub(super) const BOARD_CORNER: Point = (MARGIN, MARGIN + LINE + 8);
const LEAST_PANEL_WIDTH: i32 = 250;
const LEAST_WIDTH: i32 = 900;
const LEAST_BOARD_HEIGHT: i32 = 12 * LINE;
const SENTENCE_LINES: usize = 4;

pub(super) fn draw(name: &str, view: &dyn View) -> Scene {
    let board = view.board(None, None);
    let sheet = Sheet::fit(board.size(), BOARD_CORNER);
    let bottom = sheet.bottom().max(MARGIN + LINE + LEAST_BOARD_HEIGHT);
    let width = (sheet.right() + panel_width(view) + 2 * MARGIN).max(LEAST_WIDTH);
    let height = bottom + 12 + LINE * (1 + SENTENCE_LINES as i32) + MARGIN;
    let mut scene = Scene { width, height, shapes: Vec::new() };
    let columns = ((width - 2 * MARGIN) / Font::Normal.width_of("m")) as usize;

    let step = format!("step {}", grouped(view.run().step()));
    let title = format!("{}: {}", printable(name), view.name());
    let surplus = title.chars().count().saturating_sub(columns - 20);
    scene.text((MARGIN, MARGIN), Font::Normal, title.chars().skip(surplus).collect());
    scene.text((width - MARGIN - Font::Normal.width_of(&step), MARGIN), Font::Normal, step);
    board::draw(&mut scene, &sheet, &*board);
    draw_container(&mut scene, view, (width - MARGIN - panel_width(view), BOARD_CORNER.1), bottom);
    draw_legend(&mut scene, view, (MARGIN, bottom + 12));

    let sentence = view.sentence();
    let mut text =
        sentence.event.map(|(_, heading)| heading + "  ").unwrap_or_default() + &sentence.text;
    text.extend(view.outcome().map(|outcome| format!("\n{}", outcome.result)));
    for (row, line) in (1..).zip(textwrap::wrap(&text, columns)).take(SENTENCE_LINES) {
        scene.text((MARGIN, bottom + 18 + LINE * row), Font::Normal, line.into_owned());
    }
    scene
}

fn panel_width(view: &dyn View) -> i32 {
    let widths = view.entry_widths();
    let longest = if view.verbs() == Verbs::Calls { widths.name + widths.detail + 7 } else { 0 };
    LEAST_PANEL_WIDTH.max(longest as i32 * Font::Normal.width_of("m") + 24)
}

/// A stack stands on the floor of its panel, and a queue hangs from the top.
fn draw_container(scene: &mut Scene, view: &dyn View, (x, y): Point, bottom: i32) {
    let (held, kind) = (view.held(), view.container());
    let (width, is_calls) = (panel_width(view), view.verbs() == Verbs::Calls);
    scene.frame((x, y), (width, bottom - y), 2, Ink::Rule, Ink::Paper);
    scene.text(
        (x + 12, y + 6),
        Font::Normal,
        format!("{} ({})", view.container_title(), grouped(held)).chars().take(20).collect(),
    );
    let room = ((bottom - y - 12) / LINE - 1) as usize;
    let shown = if held > room { room - 1 } else { room };
    let line = |entry: Entry| {
        let outlet = if entry.position == 0 { kind.outlet() } else { "" };
        format!("{outlet:>5} {} {}", entry.name, if is_calls { entry.detail } else { entry.brief })
            .trim_end()
            .to_owned()
    };
    let mut lines: Vec<String> = view.entries(0..shown).into_iter().map(line).collect();
    if held > shown {
        lines.push(format!("{:>5} {} more", "", grouped(held - shown)));
    }
    let first = if kind == ContainerKind::Stack { room - lines.len() } else { 0 };
    for (index, line) in lines.into_iter().enumerate() {
        let font =
            if Font::Normal.width_of(&line) > width - 16 { Font::Small } else { Font::Normal };
        let line = line.chars().take(((width - 16) / font.width_of("m")) as usize).collect();
        scene.text((x + 12, y + 6 + LINE * (first + index + 1) as i32), font, line);
    }
}

fn draw_legend(scene: &mut Scene, view: &dyn View, (mut x, y): Point) {
    const SIDE: i32 = 24;
    for (state, name) in view.legend() {
        board::draw_key(scene, (x, y), SIDE, state);
        let width = Font::Small.width_of(&name);
        scene.text((x + SIDE + 6, y + 4), Font::Small, name);
        x += SIDE + 30 + width;
    }
}
