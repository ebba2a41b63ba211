//! Lays out the picture of a step. Only the tree's size depends on the step, so frames line up.
//!
//! ```text
//! title                              step
//! board      container      code, counters
//! legend
//! sentence
//! tree
//! ```
//!
//! A race shows two of these layouts side by side.

use mazestep_core::printable::printable;
use mazestep_core::words::grouped;
use mazestep_view::{Board, Overlay, Pane, View, race_result};

use super::board::{self, Placement};
use super::panels::{self, LINE};
use super::scene::{Font, Point, Scene};
use super::tree;

const MARGIN: i32 = 24;
pub(super) const BOARD_CORNER: Point = (MARGIN, MARGIN + LINE + 8);
const LEAST_WIDTH: i32 = 900;
const LEAST_BOARD_HEIGHT: i32 = 12 * LINE;
const SENTENCE_LINES: usize = 4;

/// What a picture shows of its runs.
#[derive(Clone, Default)]
pub struct Framing {
    pub name: String,
    /// The panes to show in addition to the board and the container.
    pub panes: Vec<Pane>,
    pub overlay: Option<Overlay>,
    /// Whether to draw only the board, or only the tree if `panes` includes it.
    pub is_bare: bool,
    /// The width in pixels. `None` keeps the picture's natural width.
    pub width: Option<u32>,
}

/// One run in a picture.
pub struct Side<'v> {
    pub view: &'v dyn View,
    pub board: Box<dyn Board + 'v>,
    pub caption: Caption,
}

pub enum Caption {
    /// The sentence of the step.
    Step,
    /// A question. The container must not show its answer.
    Question(String),
    /// A title and a verdict, for a board that is not a step of the run.
    Verdict(&'static str, String),
}

pub(super) fn draw(framing: &Framing, sides: &[Side]) -> Scene {
    let mut scene = Scene::default();
    for side in sides {
        let drawn = match (framing.is_bare, framing.panes.contains(&Pane::Tree)) {
            (true, true) => tree::bare(side.view),
            (true, false) => board::bare(&*side.board),
            (false, _) => draw_side(framing, side),
        };
        scene.place(drawn, (scene.width, 0));
    }
    if let ([left, right], false) = (sides, framing.is_bare) {
        let result = matches!(left.caption, Caption::Step)
            .then(|| race_result([left.view, right.view]))
            .flatten();
        scene.text((MARGIN, scene.height), Font::Normal, result.unwrap_or_default());
        scene.height += LINE + MARGIN;
    }
    scene
}

fn draw_side(framing: &Framing, Side { view, board, caption }: &Side) -> Scene {
    let view = *view;
    let mut scene = Scene::default();
    let is_open = |pane: Pane| framing.panes.contains(&pane);
    let placement = Placement::fit(board.size(), BOARD_CORNER);
    if view.has_board() {
        board::draw(&mut scene, &placement, &**board);
    }

    let mut column = Scene::default();
    for panel in [
        is_open(Pane::Code).then(|| panels::code(view)),
        is_open(Pane::Counters).then(|| panels::counters(view)),
        is_open(Pane::Variables).then(|| panels::listed(view, Pane::Variables)),
        is_open(Pane::Output).then(|| panels::listed(view, Pane::Output)),
    ]
    .into_iter()
    .flatten()
    {
        column.place(panel, (MARGIN, column.height + if column.height > 0 { 12 } else { 0 }));
    }
    let caption_width = if view.is_program() { 10 * MARGIN } else { 0 };
    let top = BOARD_CORNER.1;
    let mut bottom = placement.bottom();
    if let Some(caption) = board.caption() {
        let room = placement.right().max(LEAST_WIDTH / 2) / Font::Normal.width_of("m");
        for line in textwrap::wrap(&caption, room as usize) {
            scene.text((MARGIN, bottom + 8), Font::Normal, line.into());
            bottom += LINE;
        }
        bottom += 8;
    }
    let bottom = bottom.max(MARGIN + LINE + LEAST_BOARD_HEIGHT).max(top + column.height);
    let container = match caption {
        Caption::Verdict(..) => Scene::default(),
        _ => panels::container(view, bottom - top, matches!(caption, Caption::Question(_))),
    };
    let width =
        (placement.right().max(caption_width) + container.width + column.width + 2 * MARGIN)
            .max(LEAST_WIDTH);
    let right = width - MARGIN - column.width;
    scene.place(column, (right, top));
    let left = right - container.width;
    scene.place(container, (left, top));

    let columns = ((width - 2 * MARGIN) / Font::Normal.width_of("m")) as usize;
    let (what, step) = match caption {
        Caption::Verdict(title, _) => ((*title).to_owned(), String::new()),
        _ => (view.name(), format!("step {}", grouped(view.run().step()))),
    };
    let title = format!("{}: {what}", printable(&framing.name));
    let surplus = title.chars().count().saturating_sub(columns - 20);
    scene.text((MARGIN, MARGIN), Font::Normal, title.chars().skip(surplus).collect());
    scene.text((width - MARGIN - Font::Normal.width_of(&step), MARGIN), Font::Normal, step);
    let mut y = bottom + 12;
    if !matches!(caption, Caption::Verdict(..)) {
        scene.place(panels::legend(view, &**board), (MARGIN, y));
    }
    if let Some(overlay) = framing.overlay {
        y += LINE;
        scene.text((MARGIN, y + 4), Font::Small, format!("numbers: {}", overlay.title()));
    }
    for (row, line) in (1..).zip(lines_of(view, caption, columns)) {
        scene.text((MARGIN, y + 6 + LINE * row), Font::Normal, line);
    }
    scene.width = width;
    scene.height = y + LINE * (1 + SENTENCE_LINES as i32);
    if is_open(Pane::Tree) {
        scene.place(tree::panel(view, width - 2 * MARGIN), (MARGIN, scene.height + 8));
    }
    scene.height += MARGIN;
    scene
}

/// If there are too many lines, the sentence is shortened to make room for the result.
fn lines_of(view: &dyn View, caption: &Caption, columns: usize) -> Vec<String> {
    let wrapped = |text: &str| -> Vec<String> {
        textwrap::wrap(text, columns - 1)
            .into_iter()
            .map(String::from)
            .take(SENTENCE_LINES + 1)
            .collect()
    };
    let (mut lines, mut result) = match caption {
        Caption::Step => (
            view.sentence_beside_result()
                .map_or_else(Vec::new, |sentence| wrapped(&sentence.whole())),
            view.outcome().map_or_else(Vec::new, |outcome| wrapped(&outcome.result)),
        ),
        Caption::Question(words) | Caption::Verdict(_, words) => (wrapped(words), Vec::new()),
    };
    result.truncate(SENTENCE_LINES - 1);
    let room = SENTENCE_LINES - result.len();
    if lines.len() > room {
        lines.truncate(room);
        lines[room - 1].push('…');
    }
    [lines, result].concat()
}
