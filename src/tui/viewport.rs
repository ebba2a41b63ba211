//! Which cells are on screen, and where.

use mazestep_core::maze::{Coord, Direction, Size};
use mazestep_view::Extent;
use ratatui::layout::{Margin, Position, Rect};

/// A cell's width and height in characters. An odd width has a middle column for lines.
const CELL_SIZES: [(usize, usize); 10] =
    [(2, 1), (3, 1), (5, 2), (7, 3), (9, 4), (11, 5), (13, 6), (15, 7), (19, 9), (23, 11)];

const FURTHEST_OUT: i32 = -30;

/// 0 and above are indexes into `CELL_SIZES`.
/// Below 0 is an overview, with two pixels per character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Zoom(i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    Cells {
        width: usize,
        height: usize,
    },
    /// One pixel shows a block of `stride` × `stride` cells.
    Pixels {
        stride: usize,
    },
}

impl Zoom {
    /// Limits the zoom for comparing layouts. Beyond these limits, the other panes matter more.
    pub fn legibility(self) -> Self {
        Self(self.0.clamp(-2, 3))
    }

    fn scale(self) -> Scale {
        match usize::try_from(self.0) {
            Ok(index) => Scale::Cells { width: CELL_SIZES[index].0, height: CELL_SIZES[index].1 },
            // The strides are 1, 2, 3, 4, 6, 8, 12, 16, …
            Err(_) if self.0 == -1 => Scale::Pixels { stride: 1 },
            Err(_) => Scale::Pixels { stride: (2 + (-self.0 % 2) as usize) << (-self.0 / 2 - 1) },
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Viewport {
    /// `None` uses the largest zoom that shows the whole maze.
    zoom: Option<Zoom>,
    /// The cell in the middle. `None` follows the current cell.
    pinned: Option<Coord>,
}

/// A viewport worked out for one pane.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    zoom: Zoom,
    pub scale: Scale,
    /// The area where the cells are drawn.
    pub area: Rect,
    /// `area` together with its border, if there is room for one.
    pub framed: Rect,

    /// A dividing line follows every `block` rows and columns.
    block: usize,
    pub origin: Coord,
    pub rows: usize,
    pub cols: usize,
}

impl Window {
    fn at(zoom: Zoom, Extent { size, block, least_width, .. }: Extent, pane: Rect) -> Self {
        let scale = match zoom.scale() {
            Scale::Cells { width, height } => {
                Scale::Cells { width: width.max(least_width), height }
            }
            pixels => pixels,
        };
        let edge = usize::from(pane.width > 12 && pane.height > 3);
        let digits = (size.rows - 1).to_string().len();
        // The row numbers go to the left of the border.
        let gutter = if matches!(scale, Scale::Cells { .. }) { edge * digits } else { 0 };
        let width = usize::from(pane.width).saturating_sub(gutter + 2 * edge);
        let height = usize::from(pane.height).saturating_sub(2 * edge);
        let (rows, cols, used) = match scale {
            Scale::Cells { width: across, height: down } => {
                let lines = |count: usize| {
                    count.saturating_sub(1).div_ceil(block).min((size.rows - 1) / block)
                };
                let rows = size.rows.min(height.saturating_sub(lines(size.rows)) / down);
                let cols = size.cols.min(width.saturating_sub(lines(size.cols)) / across);
                (rows, cols, (cols * across + lines(cols), rows * down + lines(rows)))
            }
            Scale::Pixels { stride } => {
                let (rows, cols) =
                    (size.rows.min(height * 2 * stride), size.cols.min(width * stride));
                (rows, cols, (cols.div_ceil(stride), rows.div_ceil(2 * stride)))
            }
        };
        let x = usize::from(pane.x) + gutter + edge + (width - used.0) / 2;
        let y = usize::from(pane.y) + edge + (height - used.1) / 2;
        let area = Rect::new(x as u16, y as u16, used.0 as u16, used.1 as u16);
        let framed = area.outer(Margin::new(edge as u16, edge as u16));
        Self { zoom, scale, area, framed, block, origin: Coord::default(), rows, cols }
    }

    /// Where a visible cell is drawn. In an overview, this is the character that contains it.
    pub fn tile(&self, at: Coord) -> Rect {
        let (row, col) = (at.row - self.origin.row, at.col - self.origin.col);
        let (x, y, width, height) = match self.scale {
            Scale::Cells { width, height } => {
                let lines = |index: usize, first: usize| index / self.block - first / self.block;
                (
                    col * width + lines(at.col, self.origin.col),
                    row * height + lines(at.row, self.origin.row),
                    width,
                    height,
                )
            }
            Scale::Pixels { stride } => (col / stride, row / (2 * stride), 1, 1),
        };
        Rect::new(self.area.x + x as u16, self.area.y + y as u16, width as u16, height as u16)
    }

    /// Every cell in view.
    pub fn coords(&self) -> impl Iterator<Item = Coord> {
        let size = Size { rows: self.rows, cols: self.cols };
        let origin = self.origin;
        size.coords().map(move |at| Coord::new(origin.row + at.row, origin.col + at.col))
    }

    pub fn shows_all(&self, size: Size) -> bool {
        (self.rows, self.cols) == (size.rows, size.cols)
    }

    fn middle(&self) -> Coord {
        Coord::new(self.origin.row + self.rows / 2, self.origin.col + self.cols / 2)
    }

    pub fn contains(&self, coord: Coord) -> bool {
        (self.origin.row..self.origin.row + self.rows).contains(&coord.row)
            && (self.origin.col..self.origin.col + self.cols).contains(&coord.col)
    }

    pub fn coord_at(&self, position: Position) -> Option<Coord> {
        let (x, y) = (
            usize::from(position.x.checked_sub(self.area.x)?),
            usize::from(position.y.checked_sub(self.area.y)?),
        );
        let (row, col) = match self.scale {
            Scale::Cells { .. } => {
                return self.coords().find(|&at| self.tile(at).contains(position));
            }
            Scale::Pixels { stride } => (y * 2 * stride, x * stride),
        };
        Some(Coord::new(self.origin.row + row, self.origin.col + col))
            .filter(|&coord| self.contains(coord))
    }
}

/// The position after `by` pans. One pan moves a quarter of what is shown, and at least 1.
pub(super) fn panned(at: usize, by: isize, shown: usize) -> usize {
    at.saturating_add_signed(by * (shown as isize / 4).max(1))
}

impl Viewport {
    pub fn is_fitted(&self) -> bool {
        self.zoom.is_none()
    }

    /// The largest zoom that shows the whole board.
    pub fn fitting(extent: Extent, pane: Rect) -> Zoom {
        let mut zooms = (FURTHEST_OUT..CELL_SIZES.len() as i32).rev().map(Zoom);
        zooms
            .find(|&zoom| Window::at(zoom, extent, pane).shows_all(extent.size))
            .unwrap_or(Zoom(FURTHEST_OUT))
    }

    pub fn window(&self, extent: Extent, pane: Rect, followed: Coord) -> Window {
        let mut window =
            Window::at(self.zoom.unwrap_or_else(|| Self::fitting(extent, pane)), extent, pane);
        // The view follows in jumps of a third of its size, so most steps do not move it.
        let snap = |at: usize, shown: usize| at - at % (shown / 3).max(1) + shown / 6;
        let middle = self.pinned.unwrap_or(Coord::new(
            snap(followed.row, window.rows),
            snap(followed.col, window.cols),
        ));
        let first = |middle: usize, shown: usize, all: usize| {
            middle.saturating_sub(shown / 2).min(all - shown)
        };
        window.origin = Coord::new(
            first(middle.row, window.rows, extent.size.rows),
            first(middle.col, window.cols, extent.size.cols),
        );
        window
    }

    pub fn zoom_in(&mut self, window: &Window) {
        self.zoom = Some(Zoom((window.zoom.0 + 1).min(CELL_SIZES.len() as i32 - 1)));
    }

    /// Zooming out stops when the whole maze is visible.
    pub fn zoom_out(&mut self, window: &Window, extent: Extent, pane: Rect) {
        self.zoom =
            Some(Zoom(window.zoom.0 - 1)).filter(|&zoom| zoom > Self::fitting(extent, pane));
    }

    /// Sets the smallest scale at which no cell is left out.
    pub fn show_every_cell(&mut self) {
        self.zoom = Some(Zoom(-1));
    }

    /// Zooms in until single cells can be pointed at.
    pub fn show_cells(&mut self, window: &Window) {
        if window.zoom.0 < 0 {
            self.zoom = Some(Zoom(0));
        }
    }

    pub fn pan(&mut self, window: &Window, direction: Direction) {
        let (down, right) = direction.delta();
        let middle = window.middle();
        self.pinned = Some(Coord::new(
            panned(middle.row, down, window.rows),
            panned(middle.col, right, window.cols),
        ));
    }

    /// Holds the view still, unless it must move to show a cell.
    pub fn reveal(&mut self, window: &Window, coord: Coord) {
        self.pinned = Some(if window.contains(coord) { window.middle() } else { coord });
    }

    pub fn centre_on(&mut self, coord: Coord) {
        self.pinned = Some(coord);
    }

    pub fn follow(&mut self) {
        self.pinned = None;
    }
}
