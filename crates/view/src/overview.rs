//! A large board as pixels. Each pixel is sampled from a block of squares.

use mazestep_core::board::{Board, State};
use mazestep_core::maze::{Coord, Size};

/// Which part of a board is shown, and how finely.
pub struct Overview {
    pub origin: Coord,
    pub pixels: Size,
    /// One pixel shows a block of `stride` × `stride` squares.
    pub stride: usize,
    /// Only `sampled` × `sampled` squares of each block are read.
    pub sampled: usize,
}

impl Overview {
    /// The pixel that holds a square, if any does.
    pub fn pixel_of(&self, at: Coord) -> Option<Coord> {
        let (row, col) =
            (at.row.checked_sub(self.origin.row)?, at.col.checked_sub(self.origin.col)?);
        Some(Coord::new(row / self.stride, col / self.stride))
            .filter(|&pixel| self.pixels.contains(pixel))
    }

    /// The state of each pixel, row by row. At most `most_plotted` squares of each path are drawn.
    pub fn states(&self, board: &dyn Board, most_plotted: usize) -> Vec<State> {
        let mut states: Vec<State> =
            self.pixels.coords().map(|pixel| self.sample(board, pixel)).collect();
        // A path is thinner than a pixel, so sampling would miss it.
        for (at, state) in board.paths(most_plotted) {
            if let Some(pixel) = self.pixel_of(at) {
                states[pixel.row * self.pixels.cols + pixel.col] = state;
            }
        }
        states
    }

    fn sample(&self, board: &dyn Board, pixel: Coord) -> State {
        let (top, left) =
            (self.origin.row + pixel.row * self.stride, self.origin.col + pixel.col * self.stride);
        let size = board.size();
        let mut count = 0;
        let mut walls = 0;
        let mut foremost = State::Open;
        for row in top..size.rows.min(top + self.sampled) {
            for col in left..size.cols.min(left + self.sampled) {
                let state = board.state(Coord::new(row, col));
                count += 1;
                walls += usize::from(state == State::Wall);
                foremost = foremost.max(state);
            }
        }
        if foremost == State::Open && walls * 2 > count { State::Wall } else { foremost }
    }
}
