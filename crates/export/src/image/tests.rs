use std::collections::HashMap;
use std::io::Cursor;

use mazestep_core::generate::{Kind, Recipe};
use mazestep_core::maze::Coord;
use mazestep_core::search::Algorithm;
use mazestep_formats::Document;
use mazestep_testing::{CLASSIC, document};
use mazestep_view::job::built_in;
use mazestep_view::{MazeView, Pane};

use super::board::Placement;
use super::scene::Ink;
use super::*;

fn view_at(document: &Document, step: u64) -> MazeView {
    let mut view = MazeView::new(document, Algorithm::Backtrack.into(), 0);
    view.run_mut().seek(step);
    view
}

fn picture(name: &str, view: &dyn View) -> Picture {
    let side = Side { view, board: view.board(None, None), caption: Caption::Step };
    Picture::of_sides(&Framing { name: name.into(), ..Framing::default() }, &[side])
}

/// The pixels of each square of a step's picture, in reading order.
fn painted_squares(view: &dyn View) -> Vec<Vec<u8>> {
    let canvas = picture("", view).canvas().unwrap();
    let size = view.board(None, None).size();
    let placement = Placement::fit(size, figure::BOARD_CORNER);
    let square = |at: Coord| {
        let (left, top) = placement.corner(at);
        let (right, bottom) = placement.corner(Coord::new(at.row + 1, at.col + 1));
        let row =
            |y: i32| &canvas.pixels[y as usize * canvas.width..][left as usize..right as usize];
        (top..bottom).map(row).collect::<Vec<_>>().concat()
    };
    size.coords().map(square).collect()
}

#[test]
fn no_two_states_of_a_square_look_the_same() {
    let count = if mazestep_testing::is_thorough() { usize::MAX } else { 1 };
    for maze in built_in::ALL.iter().filter(|maze| maze.topic != built_in::INVALID).take(count) {
        let document = document(maze.text);
        let search = maze.search.unwrap_or(mazestep_formats::course::of(document.format()).search);
        let mut view = MazeView::new(&document, search.into(), u64::MAX);
        let mut meanings = HashMap::new();
        for step in 1.. {
            if view.run_mut().seek(step) < step {
                break;
            }
            let board = view.board(None, None);
            for (at, pixels) in board.size().coords().zip(painted_squares(&view)) {
                let face = board.face(at);
                if face.label.is_none() {
                    let meant = meanings.entry(pixels).or_insert(face.state);
                    assert_eq!(*meant, face.state, "{} at step {step}, {at}", maze.name);
                }
            }
        }
    }
}

/// The colours of a decoded PNG, a little above the middle of some cells.
fn decoded_inks(
    document: &Document,
    step: u64,
    cells: &[(usize, usize)],
    above: i32,
) -> Vec<[u8; 3]> {
    let mut bytes = Vec::new();
    picture("maze", &view_at(document, step)).write_png(&mut bytes).unwrap();
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as i32;
    let placement = Placement::fit(document.maze().grid().size(), figure::BOARD_CORNER);
    let ink = |(x, y): (i32, i32)| {
        pixels[3 * ((y - above) * width + x) as usize..][..3].try_into().unwrap()
    };
    cells.iter().map(|&(row, col)| ink(placement.centre(Coord::new(row, col)))).collect()
}

#[test]
fn a_png_shows_each_cell_as_it_stands() {
    let classic = document(CLASSIC);
    let cells = [(0, 0), (3, 2), (1, 2), (1, 4)];
    assert_eq!(
        decoded_inks(&classic, 16, &cells, 30),
        [Ink::Wall, Ink::Paper, Ink::Current, Ink::DeadEnd].map(Ink::rgb)
    );
    assert_eq!(decoded_inks(&classic, 28, &cells[2..3], 30), [Ink::Found.rgb()]);
}

#[test]
fn a_large_maze_keeps_its_walls_and_its_path() {
    let maze = Document::new(
        Recipe::new(Kind::Prim, 201, 301).make(1).unwrap(),
        mazestep_formats::Format::Picture,
    );
    assert_eq!(
        decoded_inks(&maze, u64::MAX, &[(0, 0), (1, 1), (199, 299)], 0),
        [Ink::Wall, Ink::Found, Ink::Found].map(Ink::rgb)
    );
}

#[test]
fn a_gif_ends_on_the_picture_of_its_last_step() {
    let classic = document(CLASSIC);
    let mut bytes = Vec::new();
    let mut views: [Box<dyn View>; 1] = [Box::new(view_at(&classic, 0))];
    write_gif(
        &mut bytes,
        Picture::series(&Framing::default(), &mut views, &sample(28, 5)),
        4.0,
        |_| (),
    )
    .unwrap();
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let mut screen = vec![0; usize::from(decoder.width()) * usize::from(decoder.height())];
    let mut frames = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        screen
            .iter_mut()
            .zip(&*frame.buffer)
            .filter(|(_, new)| Some(**new) != frame.transparent)
            .for_each(|(old, new)| *old = *new);
        frames += 1;
    }
    assert_eq!(frames, 5);
    assert!(screen == picture("", &view_at(&classic, 28)).canvas().unwrap().pixels);
}

#[test]
fn sampling_keeps_the_first_and_the_last_step() {
    assert_eq!(sample(3, 150), [0, 1, 2, 3]);
    assert_eq!(sample(100, 3), [0, 50, 100]);
    assert_eq!(sample(0, 2), [0]);
}

#[test]
fn an_svg_has_the_walls_and_keeps_a_name_as_text() {
    let classic = document(CLASSIC);
    let mut bytes = Vec::new();
    picture("<script>&\x01", &view_at(&classic, 0)).write_svg(&mut bytes).unwrap();
    let svg = String::from_utf8(bytes).unwrap();
    assert!(svg.contains("&lt;script&gt;&amp;\\u{1}: backtrack"));
    assert_eq!(svg.matches(r##"width="72" height="72" fill="#585858""##).count(), 23);
}

#[test]
fn a_run_that_is_cut_short_keeps_its_route_and_current_cell() {
    let board = mazestep_testing::built_in("prune");
    let svg = |max_steps| {
        let mut view = MazeView::new(&board, Algorithm::BacktrackAll.into(), max_steps);
        let mut bytes = Vec::new();
        view.run_mut().seek(4);
        picture("prune", &view).write_svg(&mut bytes).unwrap();
        let svg = String::from_utf8(bytes).unwrap();
        svg.lines().filter(|line| !line.starts_with("<text")).collect::<String>()
    };
    assert_eq!(svg(4), svg(100));
}

#[test]
fn each_text_of_an_svg_keeps_its_spaces() {
    let classic = document(CLASSIC);
    let mut bytes = Vec::new();
    picture("classic", &view_at(&classic, 9)).write_svg(&mut bytes).unwrap();
    let svg = String::from_utf8(bytes).unwrap();
    assert!(svg.contains(r#"xml:space="preserve">      &lt;1,0&gt;</text>"#));
}

#[test]
fn a_puzzles_picture_has_its_result_its_caption_and_a_true_key() {
    for (name, step, wanted, unwanted) in [
        ("queens:24", 31, "not finished", "pruned"),
        ("queens:12", 24, "✗ refused", "pruned"),
        ("subset-sum:3,5,6=11", 5, "sum 8 of 11", "✓ found"),
    ] {
        let instance = mazestep_testing::puzzle(name);
        let mut bytes = Vec::new();
        let view = mazestep_view::PuzzleView::new(&instance, instance.usual_method(), step);
        let framing = Framing { panes: vec![mazestep_view::Pane::Tree], ..Framing::default() };
        Picture::at(&framing, &mut [Box::new(view)], step).write_svg(&mut bytes).unwrap();
        let svg = String::from_utf8(bytes).unwrap();
        assert!(svg.contains(wanted) && !svg.contains(unwanted), "{name}");
    }
}

#[test]
fn a_badge_has_all_of_its_number() {
    let trial = mazestep_view::Trial { number: Some(11), row: 0, col: 0, is_taken: false };
    let view = view_at(&document(CLASSIC), 0);
    assert_eq!(trial.name(&*view.board(None, None)), "11");
}

#[test]
fn a_bare_sudoku_has_its_givens_and_no_small_print() {
    let instance = mazestep_testing::puzzle(&format!("sudoku:12345{}", ".".repeat(76)));
    let view = mazestep_view::PuzzleView::new(&instance, instance.usual_method(), 0);
    let board = view.board(None, None);
    let faces: Vec<_> = board.size().coords().map(|at| board.face(at)).collect();
    assert!(faces.iter().any(|face| !face.note.is_empty()));
    let givens = faces.iter().filter(|face| face.label.is_some()).count();
    let row_and_column_numbers = 18;
    assert_eq!(markup::bare(&*board).matches("<text").count(), givens + row_and_column_numbers);
}

#[test]
fn a_circuit_has_its_letters_and_a_bare_tree_has_every_leaf() {
    let svg = |view: Box<dyn View>, framing: Framing| {
        let mut bytes = Vec::new();
        Picture::at(&framing, &mut [view], 999).write_svg(&mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    };
    let circuit =
        MazeView::new(&mazestep_testing::built_in("circuit"), Algorithm::AllStack.into(), 999);
    let board = svg(Box::new(circuit), Framing::default());
    assert_eq!([">T<", ">X<", "✗"].map(|text| board.matches(text).count()), [4, 4, 0]);

    let instance = mazestep_testing::puzzle("subsets:abcdef");
    let subsets = mazestep_view::PuzzleView::new(&instance, instance.usual_method(), 999);
    let tree = svg(
        Box::new(subsets),
        Framing { is_bare: true, panes: vec![Pane::Tree], ..Framing::default() },
    );
    assert_eq!(tree.matches(">✓<").count(), 64);
}
