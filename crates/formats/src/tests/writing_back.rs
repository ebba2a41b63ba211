//! A maze is written back into its file, and nothing else in the file changes.

use proptest::sample::{Index, select};

use super::as_saved::{EVEN_STRICTLY, FORGIVEN};
use super::*;

const PROGRAMS: [&str; 3] = [
    "# é\nmaze = [\n    [0, 0, 1],  # top\n    [1, 0, 0],\n    [1, 1, 0],\n]\nprint(maze)\n",
    "class A {\n  char[][] m = {\n    {'S', '.', '#'},\n    {'#', '.', '.'},\n    {'#', '#', 'G'}};\n}\n",
    "rows = [\"S.#.\", \"#...\", \"..#G\"]\n",
];

/// Every sample, saved in every way.
fn files() -> Vec<Vec<u8>> {
    let saved = |text| EVEN_STRICTLY.iter().chain(&FORGIVEN).map(move |(_, change)| change(text));
    let clean = SAMPLES.iter().chain(&PROGRAMS).map(|text| text.as_bytes().to_vec());
    clean.chain(SAMPLES.into_iter().flat_map(saved)).collect()
}

/// The maze with a wall opened, or an open cell made a wall, at a cell that is not on the border.
fn toggled(maze: &Maze, cell: Index) -> Option<Maze> {
    let mut grid = maze.grid().clone();
    let at = Coord::new(1 + cell.index(grid.rows() - 2), 1 + cell.index(97) % (grid.cols() - 2));
    if grid.is_open(at) {
        grid.set_wall(at)
    } else {
        grid.set(at, 1)
    }
    Some(Maze::new(grid, maze.start(), maze.goal().clone()).ok()?.with_order(maze.order()))
}

#[test]
fn an_unchanged_maze_gives_the_same_bytes() {
    for bytes in files() {
        let template = Template::of(&bytes, &ReadOptions::default()).unwrap();
        assert_eq!(template.filled(template.document.maze()).unwrap().0, bytes);
    }
}

#[test]
fn only_the_changed_cell_is_written() {
    let template = Template::of(PROGRAMS[0].as_bytes(), &ReadOptions::default()).unwrap();
    let (bytes, _) = template.filled(document("0 0 0\n1 0 0\n1 1 0").maze()).unwrap();
    assert_eq!(bytes, PROGRAMS[0].replace("[0, 0, 1]", "[0, 0, 0]").as_bytes());
    assert!(template.filled(document("S9.\n#..\n##G").maze()).is_none());
}

#[test]
fn a_cost_is_never_written_as_a_ghost() {
    let text = "%%%%%%\n%P  .%\n%%%%%%\n";
    let pacman = document(text);
    let costly = document("######\n#S3.G#\n######");
    let template = Template::of(text.as_bytes(), &ReadOptions::default()).unwrap();
    assert!(template.filled(costly.maze()).is_none());
    let saved = pacman.edited(costly.maze().clone()).to_text(Format::Picture).unwrap();
    assert_eq!(document(&saved).maze(), costly.maze());
    assert!(document("%%%%%%\n%P3 .%\n%%%%%%").inferred().any(|note| note.contains("ghost")));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_changed_maze_reads_back_as_changed(bytes in select(files()), cell: Index) {
        let template = Template::of(&bytes, &ReadOptions::default()).unwrap();
        let Some(maze) = toggled(template.document.maze(), cell) else { return Ok(()) };
        // A drawing of posts has no way to fill a room, or to leave out a post.
        let Some((written, _)) = template.filled(&maze) else {
            prop_assert_eq!(template.document.format(), Format::Posts, "{}", String::from_utf8_lossy(&bytes));
            return Ok(());
        };
        let copy = Document::read(&written[..], &ReadOptions::default()).unwrap();
        prop_assert_eq!(copy.maze(), &maze);
        let kept = |one: &mut dyn Iterator<Item = (&u8, &u8)>| one.take_while(|(old, new)| old == new).count();
        let same = kept(&mut bytes.iter().zip(&written)) + kept(&mut bytes.iter().rev().zip(written.iter().rev()));
        prop_assert!(same + 6 >= bytes.len(), "more than one cell changed");
    }
}

#[test]
fn a_matrix_with_walls_of_zeros_keeps_its_digits_but_a_new_file_has_the_usual_ones() {
    let options = ReadOptions::default().with_walls("0");
    let document = Document::read(&b"1 1 0\n0 1 0\n0 1 1\n"[..], &options).unwrap();
    assert_eq!([1, 2].map(|col| document.symbol(Coord::new(0, col))), ['1', '0']);
    assert_eq!(document.to_text(Format::Matrix).unwrap(), "0 0 1\n1 0 1\n1 0 0\n");
    assert_eq!(document.to_text(Format::Picture).unwrap(), "S.#\n#.#\n#.G\n");
}
