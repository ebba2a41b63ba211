//! The maze of a picture. Each state has a shape as well as a colour.

use std::sync::Arc;

use super::scene::{Font, Ink, Point, Scene, Shape};
use crate::format::Document;
use crate::maze::{Cell, Coord, Grid, Maze};
use crate::replay::{Replay, Standing};

/// The room that cells grow to fill.
const ROOM: Point = (1000, 640);
const LARGEST_CELL: i32 = 72;
/// Smaller cells are plain squares of colour.
const SMALLEST_SHAPED: i32 = 8;
const SMALLEST_LETTERED: i32 = 18;

/// Where the cells go.
pub(super) struct Sheet {
    origin: Point,
    side: i32,
    stride: usize,
    rows: usize,
    cols: usize,
}

/// A maze with more cells than there are pixels shows one row and column in so many.
pub(crate) fn stride(grid: &Grid) -> usize {
    let down = grid.rows().div_ceil(2 * ROOM.1 as usize);
    // An odd stride meets rooms and walls in turn.
    down.max(grid.cols().div_ceil(2 * ROOM.0 as usize)) | 1
}

impl Sheet {
    pub fn fit(grid: &Grid, (x, y): Point) -> Self {
        let stride = stride(grid);
        let (rows, cols) = (grid.rows().div_ceil(stride), grid.cols().div_ceil(stride));
        let side = (ROOM.0 / cols as i32).min(ROOM.1 / rows as i32).clamp(1, LARGEST_CELL);
        let labels = if side >= SMALLEST_LETTERED { 26 } else { 0 };
        Self { origin: (x + labels, y + labels), side, stride, rows, cols }
    }

    pub fn right(&self) -> i32 {
        self.origin.0 + self.cols as i32 * self.side
    }

    pub fn bottom(&self) -> i32 {
        self.origin.1 + self.rows as i32 * self.side
    }

    pub fn corner(&self, coord: Coord) -> Point {
        let along = |index: usize| (index / self.stride) as i32 * self.side;
        (self.origin.0 + along(coord.col), self.origin.1 + along(coord.row))
    }

    pub fn centre(&self, coord: Coord) -> Point {
        let (x, y) = self.corner(coord);
        (x + self.side / 2, y + self.side / 2)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Look {
    Cell(Standing),
    Line(Ink),
}

pub(super) fn draw(scene: &mut Scene, sheet: &Sheet, document: &Document, replay: &Replay) {
    let maze = replay.maze();
    let found = if replay.is_last() { replay.best_paths().kept() } else { &[] };
    let size = (sheet.right() - sheet.origin.0 + 2, sheet.bottom() - sheet.origin.1 + 2);
    scene.frame((sheet.origin.0 - 1, sheet.origin.1 - 1), size, 1, Ink::Rule, Ink::Paper);
    if sheet.side < SMALLEST_SHAPED {
        return draw_plain(scene, sheet, replay, found);
    }
    for (coord, cell) in
        maze.grid().coords().filter_map(|coord| Some((coord, maze.grid().cell(coord)?)))
    {
        let standing = match replay.standing(cell) {
            Standing::Current | Standing::OnRoute
                if replay.has_ended() && replay.plan().about().exhaustive =>
            {
                Standing::Open
            }
            Standing::Current if replay.has_ended() => Standing::Visited,
            standing => standing,
        };
        sample(scene, sheet.corner(coord), sheet.side, Look::Cell(standing));
    }
    for path in found {
        draw_path(scene, sheet, maze, path, Ink::Found);
    }
    if !replay.has_ended() {
        draw_path(scene, sheet, maze, replay.path(), Ink::Route);
    }
    draw_letters(scene, sheet, document);
}

fn line_width(side: i32, ink: Ink) -> i32 {
    (side / if ink == Ink::Found { 3 } else { 7 }).max(2)
}

/// Draws one cell, on the maze or in the legend.
pub(super) fn sample(scene: &mut Scene, (x, y): Point, side: i32, look: Look) {
    let inset = |by: i32| ((x + by, y + by), (side - 2 * by, side - 2 * by));
    let (thin, far) = ((side / 14).max(1), side - side / 3);
    let standing = match look {
        Look::Cell(Standing::Wall) => return scene.fill((x, y), (side, side), Ink::Wall),
        Look::Cell(standing) => standing,
        Look::Line(ink) => {
            return scene.fill(
                (x, y + (side - line_width(side, ink)) / 2),
                (side, line_width(side, ink)),
                ink,
            );
        }
    };
    let ground = if matches!(standing, Standing::Open | Standing::Waiting) {
        Ink::Paper
    } else {
        Ink::Visited
    };
    scene.frame((x, y), (side, side), i32::from(side >= SMALLEST_LETTERED), Ink::Visited, ground);
    match standing {
        Standing::Visited => scene.fill(inset(side * 7 / 16).0, inset(side * 7 / 16).1, Ink::Wall),
        Standing::Waiting => {
            scene.frame(inset(side / 5).0, inset(side / 5).1, thin + 1, Ink::Waiting, Ink::Paper)
        }
        Standing::Current => scene.frame((x, y), (side, side), thin + 1, Ink::Text, Ink::Current),
        Standing::Popped => {
            scene.frame(inset(side / 5).0, inset(side / 5).1, thin + 1, Ink::Text, Ink::Waiting)
        }
        Standing::Abandoned => {
            for (from, to) in [(side / 3, far), (far, side / 3)] {
                scene.shapes.push(Shape::Stroke {
                    from: (x + from, y + side / 3),
                    to: (x + to, y + far),
                    width: thin,
                    ink: Ink::Wall,
                });
            }
        }
        _ => {}
    }
}

fn draw_path(scene: &mut Scene, sheet: &Sheet, maze: &Maze, path: &[Cell], ink: Ink) {
    let width = line_width(sheet.side, ink);
    for pair in path.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|cell| sheet.centre(maze.coord(cell)));
        scene.shapes.push(Shape::Stroke { from, to, width, ink });
    }
}

fn draw_letters(scene: &mut Scene, sheet: &Sheet, document: &Document) {
    let (maze, side) = (document.maze(), sheet.side);
    let font = if side >= 36 { Font::Normal } else { Font::Small };
    let centred = |scene: &mut Scene, (x, y): Point, font: Font, text: String| {
        scene.text((x - font.width_of(&text) / 2, y - font.height() / 2), font, text)
    };
    for coord in maze.grid().coords() {
        let (x, y) = sheet.centre(coord);
        if let Some(letter) = document.end_letter(coord) {
            let badge = font.height() + 2;
            scene.frame((x - badge / 2, y - badge / 2), (badge, badge), 1, Ink::Text, Ink::Paper);
            centred(scene, (x, y), font, letter.to_string());
        } else if side >= SMALLEST_LETTERED
            && let Some(cost @ 2..) = maze.grid().cost(coord)
        {
            let (x, y) = sheet.corner(coord);
            scene.text((x + 2, y), font, cost.to_string());
        }
        if side >= SMALLEST_LETTERED && coord.row == 0 {
            centred(scene, (x, sheet.origin.1 - 13), Font::Small, coord.col.to_string());
        }
        if side >= SMALLEST_LETTERED && coord.col == 0 {
            centred(scene, (sheet.origin.0 - 13, y), Font::Small, coord.row.to_string());
        }
    }
}

fn draw_plain(scene: &mut Scene, sheet: &Sheet, replay: &Replay, found: &[Arc<[Cell]>]) {
    let (maze, stride) = (replay.maze(), sheet.stride);
    let ink = |index: usize| match maze
        .grid()
        .cell(Coord::new(index / sheet.cols * stride, index % sheet.cols * stride))
        .map(|cell| replay.standing(cell))
    {
        Some(Standing::Wall) => Ink::Wall,
        Some(Standing::Open) | None => Ink::Paper,
        Some(Standing::Waiting) => Ink::Waiting,
        Some(_) => Ink::Rule,
    };
    let mut inks: Vec<Ink> = (0..sheet.rows * sheet.cols).map(ink).collect();
    let route = if replay.has_ended() { &[] } else { replay.path() };
    let paths = found.iter().map(|path| (&path[..], Ink::Found)).chain([(route, Ink::Route)]);
    for (coord, ink) in
        paths.flat_map(|(path, ink)| path.iter().map(move |&cell| (maze.coord(cell), ink)))
    {
        inks[coord.row / stride * sheet.cols + coord.col / stride] = ink;
    }
    for (row, inks) in inks.chunks(sheet.cols).enumerate() {
        let (mut x, y) = sheet.corner(Coord::new(row * stride, 0));
        for same in inks.chunk_by(PartialEq::eq) {
            let width = same.len() as i32 * sheet.side;
            if same[0] != Ink::Paper {
                scene.fill((x, y), (width, sheet.side), same[0]);
            }
            x += width;
        }
    }
}
