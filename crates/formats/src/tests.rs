mod any_grid;
mod as_saved;
mod images;
mod refusals;
mod writing_back;

use mazestep_core::generate::{Kind, Recipe};
use mazestep_core::maze::{Coord, Goal, Maze};
use mazestep_testing::{CLASSIC, mazes, seeded};
use proptest::prelude::*;

use super::*;

fn document(text: &str) -> Document {
    text.parse().unwrap()
}

const CIRCUIT: &str = "3 4\n1 O X O\nO O O X\nX X O 2\n";
const EAST_SOUTH: &str = "----+-+\n@   | |\n| --+ |\n|    #|\n+-----+\n";
const PICTURE: &str = "#####\n#S  #\n# # #\n#  G#\n#####\n";
const DOTTED: &str = "S.#.\n#...\n..#G\n";
const MATRIX: &str = "0 1 0\n0 0 0\n1 1 0\n";
const POSTS: &str = "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n";
const SAMPLES: [&str; 7] = [CLASSIC, CIRCUIT, EAST_SOUTH, PICTURE, DOTTED, MATRIX, POSTS];

/// The format, and the maze as a plain picture with `/` between its rows.
fn read_as(text: &str, options: &ReadOptions) -> String {
    match Document::read(text.as_bytes(), options) {
        Ok(document) => format!(
            "{} {}",
            document.format(),
            document.plain_picture().trim_end().replace('\n', "/")
        ),
        Err(error) => error.to_string(),
    }
}

#[test]
fn each_style_is_read_as_its_maze() {
    for (text, expected) in [
        ("1 2\n1 2", "circuit S#"),
        ("2 2\n0 0\n0 0\n0 1", "rock GS/GG"),
        ("3 4\nXXXX\nS  E\nXXXX", "picture ####/S..G/####"),
        ("4 3\n****\nS  F\n****", "picture ####/S..G/####"),
        ("█████\nA   B\n█████", "picture #####/S...G/#####"),
        ("%%%%%\n%PG.%\n%. %%\n%%%%%", "picture #####/#S.G#/#G.##/#####"),
        ("--@\n@--", "picture S.#/#.G"),
        ("S O X\nX O G", "picture S.#/#.G"),
        ("999\nS#G", "picture 999/S#G"),
        ("S # G\n...", "picture S#G/..."),
        ("Lab1\n0100\n0000", "matrix S#../...G"),
        ("#S92G#", "picture #S92G#"),
        ("## ##\n#   #\n# ###", "picture ##S##/#...#/#G###"),
        ("####\n#\n   #\n####", "picture ####/#..G/S..#/####"),
        ("S #\n   \n# G", "picture S#/../#G"),
        ("S#\n \n#G", "picture S#/../#G"),
        ("S#G\n # \n   \n", "picture S#G/.#./..."),
        ("   \nS#G\n", "picture .../S#G"),
        ("####\n#SG#\n####\n    \n", "picture ####/#SG#/####"),
        ("#,#,#,\nS,,G,\n#,#,#,", "picture ###/S.G/###"),
        ("0 1\n0 0", "matrix S#/.G"),
        ("3 2\n001\n100", "matrix S.#/#.G"),
        ("maze = [[0, 1], [0, 0]]", "matrix S#/.G"),
        ("int[][] maze = {\n  {0, 1}, // top\n  {0, 0},\n};", "matrix S#/.G"),
        ("[0, 1]\n[0, 0]", "matrix S#/.G"),
        ("+-+-+\n    |\n+-+ +", "posts #####/S...#/###G#"),
        ("o---o---o\n| S   G |\no---o---o", "posts #####/#S.G#/#####"),
        ("+--+--+\n|S |G |\n+--+--+", "posts #####/#S#G#/#####"),
    ] {
        assert_eq!(read_as(text, &ReadOptions::default()), expected, "{text}");
    }
}

#[test]
fn options_override_every_guess() {
    let usual = ReadOptions::default;
    let ends = || usual().with_start(Coord::new(0, 1)).with_goal(Coord::new(1, 2));
    for (text, options, expected) in [
        ("type octile\nheight 2\nwidth 3\nmap\nT.@\nSG.", ends(), "movingai #S#/..G"),
        ("S 0 1\n1 0 G", usual().with_walls("1"), "picture S.#/#.G"),
        ("S 0 1\n1 0 G", usual().with_format(Format::Picture), "picture S../..G"),
        ("1 1 0\n0 1 1", usual().with_walls("0"), "matrix S.#/#.G"),
        ("WWWW\nS*.G", usual().with_walls("W"), "picture ####/S..G"),
        (DOTTED, usual().with_goal(Coord::new(0, 3)), "picture S.#G/#.../..#."),
        (MATRIX, usual().with_start(Coord::new(2, 2)), "matrix G#./.../##S"),
        (
            &EAST_SOUTH.replace('\n', ""),
            usual().with_size(5, 7),
            "east-south #######/S...#.#/#.###.#/#....G#/#######",
        ),
    ] {
        assert_eq!(read_as(text, &options), expected, "{text}");
    }
}

#[test]
fn every_generated_maze_can_be_written_in_the_formats_of_its_shape() {
    let maze = Recipe::new(Kind::Kruskal, 7, 9).make(3).unwrap();
    for &format in Format::ALL.iter().filter(|format| format.is_written()) {
        assert_eq!(
            Document::new(maze.clone(), Format::Picture)
                .redraw(format)
                .map(|copy| copy.document.format()),
            Ok(format)
        );
    }
    let refusal = document("S9G").to_text(Format::Matrix).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "the matrix format cannot hold this maze: only a picture holds costs"
    );
}

#[test]
fn a_file_is_written_back_as_it_was() {
    for text in SAMPLES {
        assert_eq!(document(text).to_text(document(text).format()).as_deref(), Ok(text));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_maze_survives_its_own_format(maze in mazes(7)) {
        let mut grid = maze.grid().clone();
        let format = match maze.goal() {
            Goal::Border => Format::Rock,
            Goal::Beside(_) => Format::Circuit,
            Goal::Cells(_) => Format::Picture,
        };
        for coord in grid.coords().filter(|&coord| format != Format::Picture && maze.grid().is_open(coord)) {
            grid.set(coord, 1);
        }
        let maze = Maze::new(grid, maze.start(), maze.goal().clone()).unwrap();
        prop_assume!(!maze.is_goal_at(maze.start()));
        let text = (codecs::of(format).write)(&maze, &style::Style::default()).unwrap();
        let copy = text.parse::<Document>().map(|copy| (copy.format(), copy.maze().clone())).map_err(|error| error.to_string());
        prop_assert!(copy == Ok((format, maze)), "{}\n{:?}", text, copy.err());
    }

    #[test]
    fn damaged_files_are_read_or_refused_in_printable_words(
        sample in 0..=SAMPLES.len(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![any::<u8>(), prop::sample::select(&b" \n\t,0125OX#|+-[]@S`"[..])], 0..3u8), 0..6),
        format in prop::option::of(prop::sample::select(Format::ALL)),
        strict: bool,
    ) {
        let mut bytes = SAMPLES.get(sample).map_or_else(|| images::drawing(&[".#", ".."], [2, 2, 0], [1.0; 2]), |text| text.as_bytes().to_vec());
        for (at, byte, kind) in edits {
            let at = at.index(bytes.len());
            match kind {
                0 => bytes[at] = byte,
                1 => bytes.insert(at, byte),
                _ => drop(bytes.remove(at)),
            }
        }
        match Document::read(&bytes[..], &ReadOptions { format, strict, ..ReadOptions::default() }) {
            Ok(read) => {
                let lenient = Document::read(&bytes[..], &ReadOptions { format, ..ReadOptions::default() });
                prop_assert!(lenient.is_ok_and(|lenient| lenient.maze() == read.maze()));
                prop_assert!(!read.inferred().any(|note| note.contains(char::is_control)));
            }
            Err(error) => prop_assert!(!error.with_caret("f").replace('\n', "").contains(char::is_control)),
        }
    }
}
