//! A picture that has been divided into cells.

use std::ops::Range;

use mazestep_core::maze::{Coord, Order, Size};

use super::image::{HUES, Image};
use crate::reader::Reader;

pub struct Blocks {
    pub size: Size,
    /// The top left and bottom right cells of the maze itself, without any margin.
    pub corners: [Coord; 2],
    /// For each cell, whether it is dark, and its hue.
    pub cells: Vec<(bool, u8)>,
    /// Where each row begins, and each column, in pixels.
    pub starts: [Vec<f64>; 2],
}

impl Blocks {
    /// Divides the image into squares of `side` pixels.
    /// A margin around the outer wall becomes wall.
    pub fn even(image: &Image, side: usize, reader: &mut Reader<'_>) -> Self {
        if side > 1 {
            reader.infer(format!("a cell is {side} x {side} pixels"));
        }
        let size = Size { rows: image.size.rows / side, cols: image.size.cols / side };
        let pixel = |at: Coord| image.at(Coord::new(at.row * side, at.col * side));
        let is_dark = |at: Coord| pixel(at).is_dark();
        let is_inside = |[rows, cols]: &[Range<usize>; 2], at: Coord| {
            rows.contains(&at.row) && cols.contains(&at.col)
        };
        let frame = outer_wall(size, is_dark)
            .filter(|frame| size.coords().all(|at| is_inside(frame, at) || !is_dark(at)))
            .unwrap_or([0..size.rows, 0..size.cols]);
        if frame != [0..size.rows, 0..size.cols] {
            reader.infer("the margin is taken as wall");
        }
        let cell = |at: Coord| match is_inside(&frame, at) {
            true => (is_dark(at), pixel(at).hue),
            false => (true, 0),
        };
        let [rows, cols] = &frame;
        Self {
            size,
            corners: [Coord::new(rows.start, cols.start), Coord::new(rows.end - 1, cols.end - 1)],
            cells: size.coords().map(cell).collect(),
            starts: [size.rows, size.cols]
                .map(|count| (0..count).map(|index| (index * side) as f64).collect()),
        }
    }

    pub fn is_dark(&self, at: Coord) -> bool {
        self.cells[at.row * self.size.cols + at.col].0
    }

    /// Whether a spot has run over a whole cell beside its own, where there may have been a wall.
    pub fn is_hidden_by(&self, image: &Image, centre: Coord) -> bool {
        let own = self.at_pixel(centre);
        let [rows, cols] = &self.starts;
        let pixels = |starts: &[f64], index: usize| {
            starts[index].round() as usize..starts[index + 1].round() as usize
        };
        let sides = Order::CLOCKWISE.directions().iter().filter_map(|&way| own.step(way));
        let is_inner = |at: &Coord| {
            (1..rows.len() - 1).contains(&at.row) && (1..cols.len() - 1).contains(&at.col)
        };
        sides.filter(|at| is_inner(at) && !self.is_dark(*at)).any(|at| {
            let mut inside = pixels(rows, at.row)
                .flat_map(|row| pixels(cols, at.col).map(move |col| Coord::new(row, col)));
            inside
                .all(|pixel| image.at(pixel).hue == image.at(centre).hue && image.at(pixel).hue > 0)
        })
    }

    /// The name of a cell's colour, as it is written in `--walls`.
    pub fn name(&self, at: Coord) -> &'static str {
        const DARK_HUES: [&str; 7] =
            ["dark", "dark-red", "brown", "dark-green", "teal", "dark-blue", "dark-purple"];
        match self.cells[at.row * self.size.cols + at.col] {
            (true, hue) => DARK_HUES[usize::from(hue)],
            (false, 0) => "light",
            (false, hue) => HUES[usize::from(hue)],
        }
    }

    /// The cell that is nearest to a pixel, leaving out the margin.
    pub fn at_pixel(&self, pixel: Coord) -> Coord {
        let index = |axis: usize, at: usize| {
            self.starts[axis].partition_point(|&start| start <= at as f64 + 0.5).saturating_sub(1)
        };
        let [first, last] = self.corners;
        Coord::new(
            index(0, pixel.row).clamp(first.row, last.row),
            index(1, pixel.col).clamp(first.col, last.col),
        )
    }
}

/// Finds the rows and columns of a rectangle that has mostly dark sides and some light inside.
pub(super) fn outer_wall(size: Size, is_dark: impl Fn(Coord) -> bool) -> Option<[Range<usize>; 2]> {
    let mut counts = [vec![0usize; size.rows], vec![0usize; size.cols]];
    for at in size.coords().filter(|&at| is_dark(at)) {
        counts[0][at.row] += 1;
        counts[1][at.col] += 1;
    }
    let extent = |counts: &[usize]| {
        let most = *counts.iter().max()?;
        let is_wall = |&count: &usize| count * 2 > most;
        Some(counts.iter().position(is_wall)?..counts.iter().rposition(is_wall)? + 1)
    };
    let (rows, cols) = (extent(&counts[0])?, extent(&counts[1])?);
    let across = |row: usize| cols.clone().filter(|&col| is_dark(Coord::new(row, col))).count();
    let down = |col: usize| rows.clone().filter(|&row| is_dark(Coord::new(row, col))).count();
    let sides = [
        (across(rows.start), cols.len()),
        (across(rows.end - 1), cols.len()),
        (down(cols.start), rows.len()),
        (down(cols.end - 1), rows.len()),
    ];
    let is_closed = sides.iter().all(|&(dark, length)| dark * 2 > length && length > 2);
    let has_inside = rows.clone().any(|row| across(row) < cols.len());
    (is_closed && has_inside).then_some([rows, cols])
}
