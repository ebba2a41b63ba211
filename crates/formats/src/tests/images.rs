//! Tests with the kinds of maze pictures that people really have.

use super::*;

type Colour = [u8; 3];
const BLACK: Colour = [0; 3];
const WHITE: Colour = [255; 3];

fn png(rows: usize, cols: usize, pixel: impl Fn(usize, usize) -> Colour) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut bytes, cols as u32, rows as u32);
    encoder.set_color(::png::ColorType::Rgb);
    let data: Vec<u8> = (0..rows * cols).flat_map(|at| pixel(at / cols, at % cols)).collect();
    encoder.write_header().unwrap().write_image_data(&data).unwrap();
    bytes
}

/// Draws a PNG in which `#` is a wall, `S` is green and `G` is red. Even rows and columns are
/// `wall` pixels wide, and odd ones are `room` pixels wide.
pub(super) fn drawing(rows: &[&str], [wall, room, margin]: [usize; 3], scale: [f64; 2]) -> Vec<u8> {
    let length = |blocks: usize| blocks / 2 * (wall + room) + blocks % 2 * wall + 2 * margin;
    let block = |at: usize, axis: usize| {
        let inside = ((at as f64 / scale[axis]) as usize).checked_sub(margin)?;
        Some(inside / (wall + room) * 2 + usize::from(inside % (wall + room) >= wall))
    };
    let scaled = |blocks: usize, axis: usize| (length(blocks) as f64 * scale[axis]) as usize;
    png(scaled(rows.len(), 0), scaled(rows[0].len(), 1), |row, col| {
        let symbol = || rows.get(block(row, 0)?)?.as_bytes().get(block(col, 1)?).copied();
        match symbol() {
            Some(b'#') => [30, 20, 60],
            Some(b'S') => [0, 140, 0],
            Some(b'G') => [230, 0, 0],
            _ => [250, 240, 200],
        }
    })
}

fn read(bytes: &[u8]) -> String {
    match Document::read(bytes, &ReadOptions::default()) {
        Ok(read) => read.plain_picture().trim_end().replace('\n', "/"),
        Err(error) => error.to_string(),
    }
}

#[test]
fn even_cells_keep_their_coordinates_and_a_margin_is_wall() {
    let rows = ["#.###", "#...#", "###.#"];
    for side in [1, 7] {
        assert_eq!(read(&drawing(&rows, [side, side, 0], [1.0; 2])), "#S###/#...#/###G#");
        assert_eq!(
            read(&drawing(&rows, [side, side, side], [1.0; 2])),
            "#######/##S####/##...##/####G##/#######"
        );
    }
}

#[test]
fn an_open_field_has_no_margin() {
    let rows = [".....", ".###.", "...#.", "....."];
    assert_eq!(read(&drawing(&rows, [3, 3, 0], [1.0; 2])), "S..../.###./...#./....G");
}

#[test]
fn a_wall_that_a_spot_may_hide_is_never_read_as_open() {
    let rows =
        ["#########", "#S#.....#", "#.#.###.#", "#...#...#", "###.#.###", "#...#..G#", "#########"];
    assert_eq!(read(&drawing(&rows, [1, 14, 4], [1.0; 2])), rows.join("/"));
    let covered = rows.map(|row| row.replace("S#", "SS"));
    let covered = drawing(&covered.each_ref().map(String::as_str), [1, 14, 4], [1.0; 2]);
    assert!(read(&covered).contains("may be a wall"), "{}", read(&covered));
}

#[test]
fn what_is_no_maze_is_refused_with_the_reason() {
    let photo = png(200, 200, |row, col| [((row + col * 3) / 4) as u8; 3]);
    assert!(read(&photo).contains("many shades"), "{}", read(&photo));
    let is_on_ring = |row: usize, col: usize| {
        (row.abs_diff(100).pow(2) + col.abs_diff(100).pow(2)).isqrt() % 20 < 3
    };
    let rings = png(200, 200, |row, col| if is_on_ring(row, col) { BLACK } else { WHITE });
    assert!(read(&rings).contains("do not lie on a grid"));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn walls_of_any_thickness_at_any_scale_give_the_same_maze(
        (rows, cols, seed) in (3..9usize, 3..9usize, any::<u64>()),
        (wall, room) in prop_oneof![(1..4usize, 6..15usize), (3..9usize).prop_map(|side| (side, side))],
        margin in 0..12usize,
        scale in [1.1..2.5, 1.1..2.5],
        is_marked: bool,
    ) {
        let made = Recipe::new(Kind::Kruskal, rows * 2 + 1, cols * 2 + 1).make(seed).unwrap();
        let mut grid = made.grid().clone();
        made.grid().border().for_each(|coord| grid.set_wall(coord));
        let inset = usize::from(is_marked);
let start = Coord::new(1, inset);
let goal = Coord::new(rows * 2 - 1, cols * 2 - inset);
        [start, goal].into_iter().for_each(|end| grid.set(end, 1));
        let picture = Document::new(Maze::new(grid, start, Goal::at(goal)).unwrap(), Format::Picture).plain_picture();
        let drawn = if is_marked { picture.clone() } else { picture.replace(['S', 'G'], ".") };
        let bytes = drawing(&drawn.lines().collect::<Vec<_>>(), [wall, room, margin], scale);
        prop_assert_eq!(read(&bytes), picture.trim_end().replace('\n', "/"));
    }
}
