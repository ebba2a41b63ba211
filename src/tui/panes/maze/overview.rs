//! A large maze as pixels, two to a character, each sampled from a square of cells.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, Widget};

use super::cells::halves;
use super::{Layers, Pen};
use crate::maze::{Cell, Coord};
use crate::replay::Standing;
use crate::tui::theme::Role;
use crate::tui::viewport::Window;

/// At most this many cells of the paths are plotted in one frame.
const MOST_PLOTTED: usize = 1 << 17;

/// From the least to the most important, each with its glyph.
const MARKS: [(Role, &str); 5] = [
    (Role::Trodden, "·"),
    (Role::Waiting, "○"),
    (Role::Accent, "•"),
    (Role::Picked, "◆"),
    (Role::Good, "◆"),
];

pub(super) fn draw(
    pen: &mut Pen<'_>,
    layers: &Layers<'_>,
    window: &Window,
    room: Rect,
    stride: usize,
) {
    let (maze, area) = (layers.document.maze(), window.area);
    // Without labels, the edge of an open maze would not show.
    let outline = area.outer(Margin::new(1, 1));
    if outline.intersection(room) == outline {
        Block::bordered().border_style(pen.theme.style(Role::Faint)).render(outline, pen.buffer);
    }
    let (width, height) = (usize::from(area.width), usize::from(area.height) * 2);
    let corner = |index: usize| {
        Coord::new(
            window.origin.row + index / width * stride,
            window.origin.col + index % width * stride,
        )
    };
    let mut pixels: Vec<Option<Role>> =
        (0..width * height).map(|index| sample(layers, corner(index), stride)).collect();
    let pixel_of = |coord: Coord| {
        window.contains(coord).then(|| {
            ((coord.col - window.origin.col) / stride, (coord.row - window.origin.row) / stride)
        })
    };

    // A path is thinner than a pixel, so sampling would miss it.
    let mut plot = |path: &[Cell], most: usize, role: Role| {
        for (x, y) in path
            .iter()
            .step_by(path.len() / most + 1)
            .filter_map(|&cell| pixel_of(maze.coord(cell)))
        {
            pixels[y * width + x] = Some(role);
        }
    };
    if let Some(replay) = layers.replay.filter(|replay| !replay.has_ended()) {
        plot(replay.path(), MOST_PLOTTED, Role::Accent);
    }
    if let Some((trace, role)) = layers.trace {
        trace
            .paths()
            .iter()
            .for_each(|path| plot(path, MOST_PLOTTED / trace.paths().len() + 1, role));
    }
    for (x, y) in (0..height / 2).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let (upper, lower) = (pixels[y * 2 * width + x], pixels[(y * 2 + 1) * width + x]);
        // Where colour is painted, a visited cell gives way to the wall beside it.
        let gives_way = |role| role == Role::Trodden && pen.theme.paints() && upper != lower;
        let mark = MARKS
            .into_iter()
            .rfind(|&(role, _)| [upper, lower].contains(&Some(role)) && !gives_way(role));
        let (glyph, style) = match mark {
            Some((role, glyph)) if pen.theme.paints() => {
                (glyph, Style::reset().bg(pen.theme.colour(role)))
            }
            Some((Role::Trodden, glyph)) => (glyph, pen.theme.style(Role::Bad)),
            Some((role, glyph)) => (glyph, pen.theme.style(role)),
            None => halves(pen.theme, upper, lower),
        };
        pen.put(area, usize::from(area.x) + x, usize::from(area.y) + y, glyph, style);
    }

    let goals = maze.goal_cells().iter().take(64).map(|&goal| maze.coord(goal));
    let letters = goals
        .chain([maze.start()])
        .filter_map(|coord| Some((coord, layers.document.end_letter(coord)?, Role::Picked)));
    let current = layers
        .replay
        .filter(|replay| !replay.has_ended())
        .and_then(|replay| replay.search().current());
    let points = current
        .map(|cell| (maze.coord(cell), '●', Role::Current))
        .into_iter()
        .chain(layers.pointer.map(|coord| (coord, '+', Role::Picked)));
    for (coord, glyph, role) in letters.chain(points) {
        if let Some((x, y)) = pixel_of(coord) {
            pen.put(
                area,
                usize::from(area.x) + x,
                usize::from(area.y) + y / 2,
                &glyph.to_string(),
                pen.theme.badge(role),
            );
        }
    }
}

/// Looks at up to four cells, so that a maze's rooms and its walls are both met.
fn sample(layers: &Layers<'_>, corner: Coord, stride: usize) -> Option<Role> {
    let (maze, side) = (layers.document.maze(), stride.min(2));
    let cells = (0..side * side).filter_map(|index| {
        maze.grid().cell(Coord::new(corner.row + index / side, corner.col + index % side))
    });
    let (mut count, mut walls, mut foremost) = (0, 0, Standing::Open);
    for cell in cells {
        if let Some((trace, role)) = layers.trace
            && trace.at(cell).is_some()
        {
            return Some(role);
        }
        let standing = layers.standing(cell);
        (count, walls, foremost) =
            (count + 1, walls + usize::from(standing == Standing::Wall), foremost.max(standing));
    }
    match foremost {
        Standing::Wall | Standing::Open => (walls * 2 > count).then_some(Role::Wall),
        Standing::Visited | Standing::Abandoned => Some(Role::Trodden),
        Standing::Waiting | Standing::Popped => Some(Role::Waiting),
        Standing::OnRoute | Standing::Current => Some(Role::Accent),
    }
}
