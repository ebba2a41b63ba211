//! The board of a picture. Each state has a shape as well as a colour.

use super::scene::{Font, Ink, Point, Scene, Shape};
use crate::maze::{Coord, Direction, Size};
use crate::view::{Board, Face, Overview, State, Trial};

/// The room that cells grow to fill.
const ROOM: Point = (1000, 640);
const LARGEST_CELL: i32 = 72;
/// Smaller cells are plain squares of colour.
const SMALLEST_SHAPED: i32 = 8;
const SMALLEST_LETTERED: i32 = 18;

/// Whether the squares of a board are large enough for numbers.
pub(crate) fn has_room_for_numbers(size: Size) -> bool {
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

/// A maze with more cells than there are pixels shows one row and column in so many.
pub(crate) fn stride(size: Size) -> usize {
    let down = size.rows.div_ceil(2 * ROOM.1 as usize);
    // An odd stride meets rooms and walls in turn.
    down.max(size.cols.div_ceil(2 * ROOM.0 as usize)) | 1
}

impl Placement {
    pub fn fit(size: Size, (x, y): Point) -> Self {
        let stride = stride(size);
        let (rows, cols) = (size.rows.div_ceil(stride), size.cols.div_ceil(stride));
        let side = (ROOM.0 / cols as i32).min(ROOM.1 / rows as i32).clamp(1, LARGEST_CELL);
        let labels = if side >= SMALLEST_LETTERED { 26 } else { 0 };
        Self { origin: (x + labels, y + labels), side, stride, rows, cols }
    }

    /// With its first square at the origin.
    pub fn with_side(Size { rows, cols }: Size, side: i32) -> Self {
        Self { origin: (0, 0), side, stride: 1, rows, cols }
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
    let faces: Vec<(Coord, Face)> =
        board.size().coords().map(|at| (at, shown(board.face(at)))).collect();
    faces
        .iter()
        .for_each(|(at, face)| draw_state(scene, placement.corner(*at), placement.side, face));
    draw_blocks(scene, placement, board.extent().block);
    faces
        .iter()
        .for_each(|(at, face)| draw_links(scene, placement.centre(*at), placement.side, face));
    faces
        .iter()
        .for_each(|(at, face)| draw_text(scene, placement.corner(*at), placement.side, face));
    if placement.side >= SMALLEST_LETTERED {
        draw_rulers(scene, placement);
    }
    if placement.side >= 2 * SMALLEST_LETTERED {
        board.trials().into_iter().for_each(|trial| draw_trial(scene, placement, trial));
    }
}

/// Small print would give an exam's answers away, and a given digit needs no wall around it.
fn for_paper(face: Face) -> Face {
    let is_given = face.state == State::Wall && face.label.is_some();
    Face { state: if is_given { State::Open } else { face.state }, note: String::new(), ..face }
}

/// The board alone.
pub(super) fn bare(board: &dyn Board) -> Scene {
    const MARGIN: i32 = 16;
    let placement = Placement::fit(board.size(), (MARGIN, MARGIN));
    let mut scene = Scene {
        width: placement.right() + MARGIN,
        height: placement.bottom() + MARGIN,
        shapes: Vec::new(),
    };
    draw_faces(&mut scene, &placement, board, for_paper);
    scene
}

/// One square by itself, at the origin.
pub(super) fn draw_square(scene: &mut Scene, side: i32, face: &Face) {
    draw_state(scene, (0, 0), side, face);
    draw_links(scene, (side / 2, side / 2), side, face);
    draw_text(scene, (0, 0), side, face);
}

pub(super) fn draw_blocks(scene: &mut Scene, placement: &Placement, block: usize) {
    let (left, top) = placement.origin;
    for line in
        (0..placement.rows).step_by(block).skip(1).map(|index| index as i32 * placement.side - 2)
    {
        scene.fill((left, top + line), (placement.right() - left, 4), Ink::Route);
        scene.fill((left + line, top), (4, placement.bottom() - top), Ink::Route);
    }
}

pub(super) fn draw_rulers(scene: &mut Scene, placement: &Placement) {
    let font =
        if placement.side >= 48 && placement.rows <= 100 { Font::Normal } else { Font::Small };
    for col in 0..placement.cols {
        centred(
            scene,
            (placement.centre(Coord::new(0, col)).0, placement.origin.1 - 13),
            font,
            col.to_string(),
        );
    }
    for row in 0..placement.rows {
        centred(
            scene,
            (placement.origin.0 - 13, placement.centre(Coord::new(row, 0)).1),
            font,
            row.to_string(),
        );
    }
}

fn centred(scene: &mut Scene, (x, y): Point, font: Font, text: String) {
    scene.text((x - font.width_of(&text) / 2, y - font.height() / 2), font, text);
}

/// A numbered badge in the corner of a square, or on the edge where the look is off the board.
pub(super) fn draw_trial(scene: &mut Scene, placement: &Placement, trial: Trial) {
    let number = trial.number.to_string();
    let further = Font::Small.width_of(&number[1..]);
    let size = (28 + further, 18);
    let along = |index: isize, count: usize, origin: i32, size: i32| {
        let far = (index as i32 + 1) * placement.side - size - 2;
        origin + far.clamp(-size / 2, count as i32 * placement.side - size / 2)
    };
    let x = along(trial.col, placement.cols, placement.origin.0, size.0);
    let y = along(trial.row, placement.rows, placement.origin.1, size.1);
    scene.frame((x, y), size, 1, Ink::Text, Ink::Paper);
    scene.text((x + 3, y + 1), Font::Small, number);
    let strokes = if trial.is_taken {
        [((15, 10), (18, 13), Ink::Found), ((18, 13), (25, 6), Ink::Found)]
    } else {
        [((16, 5), (24, 13), Ink::Refused), ((16, 13), (24, 5), Ink::Refused)]
    };
    for (from, to, ink) in strokes {
        let [from, to] = [from, to].map(|(across, down)| (x + further + across, y + down));
        scene.shapes.push(Shape::Stroke { from, to, width: 2, ink });
    }
}

/// The colour of a line through squares of this state.
fn line_ink(state: State) -> Option<Ink> {
    match state {
        State::OnRoute | State::Current => Some(Ink::Route),
        State::Found | State::Picked => Some(Ink::Found),
        _ => None,
    }
}

fn line_width(side: i32, ink: Ink) -> i32 {
    (side / if ink == Ink::Found { 3 } else { 7 }).max(2)
}

/// `has_lines` says whether the board draws routes as lines.
pub(super) fn draw_key(scene: &mut Scene, (x, y): Point, side: i32, state: State, has_lines: bool) {
    draw_state(scene, (x, y), side, &Face::of(state));
    if let Some(ink) = line_ink(state).filter(|_| has_lines && state != State::Current) {
        scene.fill((x, y + (side - line_width(side, ink)) / 2), (side, line_width(side, ink)), ink);
    }
}

pub(super) fn ground(state: State) -> Ink {
    match state {
        State::Open | State::Waiting => Ink::Paper,
        State::OnRoute => Ink::RouteGround,
        State::Current => Ink::Current,
        State::Found | State::Picked => Ink::FoundGround,
        _ => Ink::Visited,
    }
}

fn draw_state(scene: &mut Scene, (x, y): Point, side: i32, face: &Face) {
    let inset = |by: i32| ((x + by, y + by), (side - 2 * by, side - 2 * by));
    let (state, thin) = (face.state, (side / 14).max(1));
    if state == State::Wall {
        return scene.fill((x, y), (side, side), Ink::Wall);
    }
    scene.frame(
        (x, y),
        (side, side),
        i32::from(side >= SMALLEST_LETTERED),
        Ink::Visited,
        ground(state),
    );
    match state {
        State::Visited => scene.fill(inset(side * 7 / 16).0, inset(side * 7 / 16).1, Ink::Wall),
        State::Waiting => {
            scene.frame(inset(side / 5).0, inset(side / 5).1, thin + 1, Ink::Waiting, Ink::Paper)
        }
        State::Current => scene.frame((x, y), (side, side), thin + 1, Ink::Text, Ink::Current),
        State::Popped => {
            scene.frame(inset(side / 5).0, inset(side / 5).1, thin + 1, Ink::Text, Ink::Waiting)
        }
        State::Tied => {
            scene.frame(inset(side / 3).0, inset(side / 3).1, thin, Ink::Found, Ink::Paper)
        }
        State::DeadEnd => {
            // The cross must show round a label.
            let near = if face.label.is_some() { side / 10 } else { side / 3 };
            let far = side - near;
            for (from, to) in [(near, far), (far, near)] {
                scene.shapes.push(Shape::Stroke {
                    from: (x + from, y + near),
                    to: (x + to, y + far),
                    width: thin,
                    ink: Ink::Wall,
                });
            }
        }
        _ => {}
    }
}

/// Each of the two squares that a line joins draws its own half.
fn draw_links(scene: &mut Scene, (x, y): Point, side: i32, face: &Face) {
    let Some(ink) = line_ink(face.state) else { return };
    for (down, across) in face.links.directions().map(Direction::delta) {
        let to = (x + across as i32 * (side / 2), y + down as i32 * (side / 2));
        scene.shapes.push(Shape::Stroke { from: (x, y), to, width: line_width(side, ink), ink });
    }
}

fn draw_text(scene: &mut Scene, (left, top): Point, side: i32, face: &Face) {
    let (x, y) = (left + side / 2, top + side / 2);
    let font = if side >= 36 { Font::Normal } else { Font::Small };
    if let Some(label) = &face.label {
        let font = if font.width_of(label) + 8 > side { Font::Small } else { font };
        let label: String =
            label.chars().take(((side - 4) / font.width_of("m")).max(1) as usize).collect();
        let (width, height) =
            ((font.width_of(&label) + 6).max(font.height() + 2), font.height() + 2);
        scene.frame((x - width / 2, y - height / 2), (width, height), 1, Ink::Text, Ink::Paper);
        centred(scene, (x, y), font, label);
    } else if let Some(cost) = face.cost.filter(|_| side >= SMALLEST_LETTERED) {
        scene.text((left + 2, top), font, cost.to_string());
    }
    if let Some(number) = face.number.filter(|_| side >= SMALLEST_LETTERED) {
        let text = format!("{}", (number * 10.0).round() / 10.0);
        let font = if face.label.is_some() || font.width_of(&text) + 8 > side {
            Font::Small
        } else {
            font
        };
        let size = (font.width_of(&text) + 4, font.height());
        // A label keeps the middle.
        let y = if face.label.is_some() { top + side - size.1 / 2 } else { y };
        scene.fill((x - size.0 / 2, y - size.1 / 2), size, Ink::Paper);
        centred(scene, (x, y), font, text);
    }
    let note: Vec<char> = face.note.chars().filter(|_| side >= 3 * SMALLEST_LETTERED).collect();
    for (line, symbols) in (0..).zip(note.chunks(5).rev()) {
        centred(scene, (x, y + side / 2 - 12 - 16 * line), Font::Small, String::from_iter(symbols));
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
            let ink = match same[0] {
                State::Open => None,
                State::Wall => Some(Ink::Wall),
                State::Visited | State::DeadEnd | State::Tied => Some(Ink::Rule),
                State::Waiting | State::Popped => Some(Ink::Waiting),
                state => line_ink(state),
            };
            ink.into_iter().for_each(|ink| scene.fill((x, y), (width, placement.side), ink));
            x += width;
        }
    }
}
