//! The board of a picture. Each state has a shape as well as a colour.

use mazestep_core::maze::{Coord, Size};
use mazestep_view::{Board, Face, Overview, State, Trial};

use super::scene::{Font, Ink, Point, Scene};
use super::square::{self, SMALLEST_LETTERED};

/// Cells are made as large as will fit in this width and height.
const ROOM: Point = (1000, 640);
const LARGEST_CELL: i32 = 72;
const WORKSHEET_BOARD: i32 = 360;
/// The smallest cell beside which two digits fit in the normal font.
const ROOM_FOR_NUMBER: i32 = 26;
/// Smaller cells are plain squares of colour.
const SMALLEST_SHAPED: i32 = 8;

/// Whether the squares of a board are large enough for numbers.
pub fn has_room_for_numbers(size: Size) -> bool {
    Placement::fit(size, (0, 0)).side >= SMALLEST_LETTERED
}

/// Where the cells go.
pub(super) struct Placement {
    origin: Point,
    side: i32,
    stride: usize,
    rows: usize,
    cols: usize,
}

/// If a maze has more cells than pixels, only every nth row and column is drawn. This returns n.
pub fn stride(size: Size) -> usize {
    let down = size.rows.div_ceil(2 * ROOM.1 as usize);
    // An odd stride samples both rooms and walls, since they alternate.
    down.max(size.cols.div_ceil(2 * ROOM.0 as usize)) | 1
}

impl Placement {
    pub fn fit(size: Size, at: Point) -> Self {
        Self::with_cells_up_to(LARGEST_CELL, size, at)
    }

    fn with_cells_up_to(largest: i32, size: Size, (x, y): Point) -> Self {
        let stride = stride(size);
        let (rows, cols) = (size.rows.div_ceil(stride), size.cols.div_ceil(stride));
        let side = (ROOM.0 / cols as i32).min(ROOM.1 / rows as i32).clamp(1, largest);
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

pub(super) fn draw(scene: &mut Scene, placement: &Placement, board: &dyn Board) {
    draw_faces(scene, placement, board, |face| face);
}

fn draw_faces(
    scene: &mut Scene,
    placement: &Placement,
    board: &dyn Board,
    shown: fn(Face) -> Face,
) {
    let size =
        (placement.right() - placement.origin.0 + 2, placement.bottom() - placement.origin.1 + 2);
    scene.frame((placement.origin.0 - 1, placement.origin.1 - 1), size, 1, Ink::Rule, Ink::Paper);
    if placement.side < SMALLEST_SHAPED {
        return draw_plain(scene, placement, board);
    }
    for at in board.size().coords() {
        let is_shaded = board.extent().is_chequered && (at.row + at.col) % 2 == 1;
        square::draw(
            scene,
            placement.corner(at),
            placement.side,
            &shown(board.face(at)),
            is_shaded,
        );
    }
    draw_blocks(scene, placement, board.extent().block);
    if placement.side >= SMALLEST_LETTERED && board.extent().is_numbered {
        draw_rulers(scene, placement);
    }
    if placement.side >= 2 * SMALLEST_LETTERED {
        board
            .trials()
            .into_iter()
            .for_each(|trial| draw_trial(scene, placement, trial, &trial.name(board)));
    }
}

/// Removes the small print, which would show an exam's answers, and the wall behind a given digit.
fn for_paper(face: Face) -> Face {
    let is_given = face.state == State::Wall && face.label.is_some();
    Face { state: if is_given { State::Open } else { face.state }, note: String::new(), ..face }
}

/// Draws only the board.
pub(super) fn bare(board: &dyn Board) -> Scene {
    bare_with_cells_up_to(LARGEST_CELL, board)
}

/// A worksheet shrinks its board. Small cells leave the rows' and columns' numbers large enough.
pub(super) fn for_worksheet(board: &dyn Board) -> Scene {
    let longer = board.size().rows.max(board.size().cols).clamp(1, 1000) as i32;
    bare_with_cells_up_to((WORKSHEET_BOARD / longer).clamp(ROOM_FOR_NUMBER, LARGEST_CELL), board)
}

fn bare_with_cells_up_to(largest: i32, board: &dyn Board) -> Scene {
    const MARGIN: i32 = 16;
    let placement = Placement::with_cells_up_to(largest, board.size(), (MARGIN, MARGIN));
    let mut scene = Scene {
        width: placement.right() + MARGIN,
        height: placement.bottom() + MARGIN,
        shapes: Vec::new(),
    };
    draw_faces(&mut scene, &placement, board, for_paper);
    scene
}

fn draw_blocks(scene: &mut Scene, placement: &Placement, block: usize) {
    let (left, top) = placement.origin;
    for line in
        (0..placement.rows).step_by(block).skip(1).map(|index| index as i32 * placement.side - 2)
    {
        scene.fill((left, top + line), (placement.right() - left, 4), Ink::Text);
        scene.fill((left + line, top), (4, placement.bottom() - top), Ink::Text);
    }
}

fn draw_rulers(scene: &mut Scene, placement: &Placement) {
    let font = if placement.side >= ROOM_FOR_NUMBER && placement.rows <= 100 {
        Font::Normal
    } else {
        Font::Small
    };
    for col in 0..placement.cols {
        scene.centred(
            (placement.centre(Coord::new(0, col)).0, placement.origin.1 - 13),
            font,
            col.to_string(),
            Ink::Text,
        );
    }
    for row in 0..placement.rows {
        scene.centred(
            (placement.origin.0 - 13, placement.centre(Coord::new(row, 0)).1),
            font,
            row.to_string(),
            Ink::Text,
        );
    }
}

fn draw_plain(scene: &mut Scene, placement: &Placement, board: &dyn Board) {
    let pixels = Size { rows: placement.rows, cols: placement.cols };
    let overview =
        Overview { origin: Coord::default(), pixels, stride: placement.stride, sampled: 1 };
    for (row, states) in overview.states(board, usize::MAX).chunks(placement.cols).enumerate() {
        let (mut x, y) = placement.corner(Coord::new(row * placement.stride, 0));
        for same in states.chunk_by(PartialEq::eq) {
            let width = same.len() as i32 * placement.side;
            let ink = (same[0] != State::Open).then(|| square::inks(same[0]).0);
            ink.into_iter().for_each(|ink| scene.fill((x, y), (width, placement.side), ink));
            x += width;
        }
    }
}

/// Draws a badge over the square that was tried, or on the edge if that square is off the board.
fn draw_trial(scene: &mut Scene, placement: &Placement, trial: Trial, name: &str) {
    let (text, ink) = if trial.is_taken {
        (format!("{name}✓"), Ink::Found)
    } else {
        (format!("{name}✗"), Ink::Refused)
    };
    let size = (Font::Normal.width_of(&text) + 8, Font::Normal.height() + 4);
    let along = |index: isize, count: usize, origin: i32| {
        origin
            + (index as i32 * placement.side + placement.side / 2)
                .clamp(0, count as i32 * placement.side)
    };
    let (x, y) = (
        along(trial.col, placement.cols, placement.origin.0),
        along(trial.row, placement.rows, placement.origin.1),
    );
    scene.fill((x - size.0 / 2, y - size.1 / 2), size, ink);
    scene.centred((x, y), Font::Normal, text, Ink::White);
}
