//! The panels around the board in a picture: the container, the code, the counters and the legend.

use mazestep_core::board::Board;
use mazestep_core::words::{capitalised, grouped, shortened};
use mazestep_view::{ContainerKind, Pane, Row, Verbs, View, first_rows};

use super::scene::{Font, Ink, Scene};
use super::square;

pub(super) const LINE: i32 = 28;
const LEAST_WIDTH: i32 = 250;

/// A border with a title.
pub(super) fn framed(title: &str, (width, height): (i32, i32)) -> Scene {
    let mut scene = Scene { width, height, shapes: Vec::new() };
    scene.frame((0, 0), (width, height), 2, Ink::Rule, Ink::Paper);
    let room = ((width - 16) / Font::Normal.width_of("m")) as usize;
    scene.text((12, 6), Font::Normal, title.chars().take(room).collect());
    scene
}

/// A stack is drawn from the bottom of its panel, and a queue from the top.
pub(super) fn container(view: &dyn View, height: i32, hides_order: bool) -> Scene {
    let held = view.held();
    let kind = view.container();
    let widths = view.entry_widths();
    let is_calls = view.verbs() == Verbs::CALLS;
    let longest = if is_calls || view.is_program() { widths.name + widths.detail + 7 } else { 0 };
    let width = LEAST_WIDTH.max(longest as i32 * Font::Normal.width_of("m") + 24);
    let mut scene =
        framed(&format!("{} ({})", view.container_title(), grouped(held)), (width, height));
    let room = ((height - 12) / LINE - 1) as usize;

    let line = |row: Row| {
        let entry = match row {
            Row::Entry(entry) => entry,
            Row::Gap(count) => return format!("{:>5} {} more", "", grouped(count)),
        };
        let outlet = if entry.position == 0 && !hides_order { kind.outlet() } else { "" };
        format!("{outlet:>5} {} {}", entry.name, if is_calls { entry.detail } else { entry.brief })
            .trim_end()
            .to_owned()
    };
    let lines: Vec<String> = first_rows(view, room, hides_order).into_iter().map(line).collect();
    let first = if kind == ContainerKind::Stack { room - lines.len() } else { 0 };
    for (index, line) in lines.into_iter().enumerate() {
        let font =
            if Font::Normal.width_of(&line) > width - 16 { Font::Small } else { Font::Normal };
        let line = line.chars().take(((width - 16) / font.width_of("m")) as usize).collect();
        scene.text((12, 6 + LINE * (first + index + 1) as i32), font, line);
    }
    scene
}

pub(super) fn code(view: &dyn View) -> Scene {
    let code = view.code();
    let font = Font::Normal;
    let title = format!("Code: {}", code.title);
    let width =
        code.lines.iter().chain([&title]).map(|line| font.width_of(line)).max().unwrap_or(0) + 50;
    let mut scene = framed(&title, (width, LINE * (code.lines.len() as i32 + 1) + 20));
    for (index, line) in code.lines.iter().enumerate() {
        let y = 10 + LINE * (index as i32 + 1);
        let (sign, ground) = match Some(index) {
            here if here == code.marked => ('>', Ink::Current),
            here if here == code.waiting.map(|(line, _)| line) => ('…', Ink::Visited),
            _ => (' ', Ink::Paper),
        };
        scene.fill((4, y - 2), (width - 8, LINE), ground);
        scene.text((10, y), font, format!("{sign} {line}"));
    }
    scene
}

pub(super) fn counters(view: &dyn View) -> Scene {
    const SIZE: (i32, i32) = (400, 310);
    const PLOT: (i32, i32) = (SIZE.0 - 24, 90);
    let mut scene = framed("Counters", SIZE);
    let plot = view.plot();
    for (row, count) in (1..).zip(view.counts().into_iter().chain(view.first_find())) {
        scene.text((12, 6 + LINE * row), Font::Normal, count);
    }
    scene.text((12, 12 + 6 * LINE), Font::Small, plot.title);
    let most = plot.values.iter().copied().max().unwrap_or(0).max(1);
    let bars = plot.values.len() as i32;
    let edge = |index: i32| (index * PLOT.0 / bars).min(index * 16);
    for (index, value) in (0..).zip(plot.values) {
        let height = (value as f64 / most as f64 * f64::from(PLOT.1)).ceil() as i32;
        scene.fill(
            (12 + edge(index), SIZE.1 - 10 - height),
            (edge(index + 1) - edge(index), height),
            Ink::Route,
        );
    }
    scene
}

pub(super) fn legend(view: &dyn View, board: &dyn Board) -> Scene {
    const SIDE: i32 = 24;
    let mut scene = Scene::default();
    let mut x = 0;
    for (state, name) in view.legend_so_far(board) {
        square::draw_key(&mut scene, (x, 0), SIDE, state, !view.labels_its_squares());
        let width = Font::Small.width_of(&name);
        scene.text((x + SIDE + 6, 4), Font::Small, name);
        x += SIDE + 30 + width;
    }
    scene
}

/// A program's first variables, or its last lines of output.
pub(super) fn listed(view: &dyn View, pane: Pane) -> Scene {
    const SHOWN: usize = 4;
    let lines = view.program().map_or_else(Vec::new, |program| match pane {
        Pane::Variables => program.variables_of(None, false),
        _ => program.output(60),
    });
    let mut scene = framed(&capitalised(pane.into()), (560, LINE * (SHOWN as i32 + 1) + 16));
    let first = if pane == Pane::Output { lines.len().saturating_sub(SHOWN) } else { 0 };
    for (row, line) in (1..).zip(lines.into_iter().skip(first).take(SHOWN)) {
        scene.text((12, 6 + LINE * row), Font::Normal, shortened(line, 48));
    }
    scene
}
