//! A grid in any style is read correctly, or is asked about.

use proptest::sample::select;

use super::*;

/// What reading gives: the maze, or the lines of flags to fill in.
fn outcome(text: &str, options: &ReadOptions) -> String {
    match Document::read(text.as_bytes(), options) {
        Err(error) if error.is_a_question() => {
            let message = error.with_caret("f");
            let flags = message.lines().filter_map(|line| line.strip_prefix("  --"));
            flags
                .map(|flags| format!("ask --{flags}"))
                .collect::<Vec<_>>()
                .join(", or ")
                // Windows has other quotes.
                .replace('"', "'")
        }
        _ => read_as(text, options),
    }
}

#[test]
fn the_conventions_read_a_grid_or_it_is_asked_about() {
    for (text, expected) in [
        ("WWWWW\nWP  W\nWWWGW", "picture #####/#S..#/###G#"),
        ("#####\n#S**#\n###G#", "picture #####/#S..#/###G#"),
        ("1 1 1 1\n1 2 0 1\n1 0 3 1\n1 1 1 1", "matrix ####/#S.#/#.G#/####"),
        ("S 0 1\n1 0 G", "picture S.#/#.G"),
        ("1111\n1S 1\n1 E1\n1111", "picture ####/#S.#/#.G#/####"),
        ("XXXXX\nXe xX\nXXXXX", "picture #####/#S.G#/#####"),
        ("0 -1 0\n0 0 0\n-1 -1 0", "matrix S#./.../##G"),
        ("0.0,1.0\n0.0,0.0", "matrix S#/.G"),
        ("S0000\n0WWW0\n0000G\n00000\n00000", "picture S..../.###./....G/...../....."),
        ("#####\n#S,,#\n#,,G#", "picture #####/#S..#/#..G#"),
        ("%%%%%%\n%P133.\n%%%%%%", "picture ######/#S.33G/######"),
        ("#.###\n#..F#\n#####", "picture #S###/#..G#/#####"),
        ("#.###\n#..E#\n#####", "ask --walls '#' --start START --goal GOAL"),
        ("..-\n-.-\n-..", "ask --walls SYMBOLS --start START --goal GOAL"),
        ("=====\n=S  =\n===E=", "ask --walls SYMBOLS --start S --goal E"),
        ("SFFF\nFHFH\nFFFH\nHFFG", "ask --walls SYMBOLS --start S --goal G"),
        ("SEEW\nWEEW\nWEEE", "ask --walls W --start S --goal GOAL"),
        ("0 2 0\n0 2 2\n0 0 0", "ask --walls SYMBOLS --start START --goal GOAL"),
        ("1 1 0\n0 1 1\n1 0 1", "ask --walls SYMBOLS --start START --goal GOAL"),
        (
            "# ###\n#S X#\n#####",
            "ask --walls '#' --start S --goal X, or ask --walls '#' --start X --goal S",
        ),
        ("#####\n#S$ G\n#####", "ask --walls '#' --start S --goal G"),
        ("#####\n#S  #\n#####", "ask --walls '#' --start S --goal GOAL"),
        ("#####\n#SSG#\n#####", "ask --walls '#' --start START --goal G"),
        ("0 -1 7\n0 7 -1\n-1 0 0", "ask --format matrix --walls=-1 --start 0,0 --goal 2,2"),
        ("2 2\n1 0\nO 2", "2:3: this is a zero; an open cell is the letter O"),
    ] {
        assert_eq!(outcome(text, &ReadOptions::default()), expected, "{text}");
    }
}

#[test]
fn a_question_lists_each_symbol_without_a_role_and_a_named_end_is_never_moved() {
    let refusal = |text: &str| text.parse::<Document>().unwrap_err().with_caret("f");
    let said = refusal("#####\ne k #\n#$#$#\n#   x\n#####");
    assert!(said.contains("`$`, 2 times, first at 2,1\n  `k`, once, at 1,2"), "{said}");
    let said = refusal("0,0\n0,2\n..#.\n....");
    assert!(said.contains("gives 0,2 as the goal, but that is a wall"), "{said}");
}

#[test]
fn rows_are_split_however_they_are_written() {
    for text in [
        "g = [['S', '.', '#'],\n     ['#', '.', 'G']]",
        "char g[2][3] = {\n  {'S','.','#'}, /* top */\n  {'#','.','G'}};",
        "String[] rows = {\n  \"S.#\",\n  \"#.G\"\n};",
        "m = [list('S.#'), list('#.G')]\nmoves = [(0, 1), (1, 0)]",
        "['S', '.', '#']\n['#', '.', 'G']",
        "[[0. 0. 1.]\n [1. 0. 0.]]",
        "{\"start\": [0, 0], \"grid\": [[0,0,1],[1,0,0]], \"end\": [1, 2]}",
        "sep=;\nS;.;#\n#;.;G",
        "2x3\nS.#\n#.G",
        "m = []\nm.append(['S', '.', '#'])\nm.append(['#', '.', 'G'])",
        "m = [0 0 1;\n     1 0 0];",
        "0 0 1;\n1 0 0;",
        "2\n3\nS.#\n#.G",
        "start: (0, 0)\nexit: (1, 2)\n..#\n#..",
    ] {
        assert!(
            read_as(text, &ReadOptions::default()).ends_with(" S.#/#.G"),
            "{text}: {}",
            outcome(text, &ReadOptions::default())
        );
    }
}

#[test]
fn ends_may_be_named_in_the_program_around_a_list() {
    for named in [
        "start = [0,2], destination = [1,0]",
        "start, goal = (0, 2), (1, 0)",
        "Point source = {0, 2};\nPoint dest = {1, 0};",
        "int startRow = 0, startCol = 2;\nint endRow = 1, endCol = 0;",
        "goal, start = (1, 0), (0, 2)",
        "int startRow = 0, endRow = 1;\nint endCol = 0, startCol = 2;",
        "const start = {x: 2, y: 0};\nconst end = {x: 0, y: 1};",
    ] {
        assert_eq!(
            read_as(&format!("m = [[1,0,0],[0,0,1]], {named}"), &ReadOptions::default()),
            "matrix #.S/G.#",
            "{named}"
        );
    }
}

#[test]
fn a_line_that_names_an_end_is_no_row_at_any_width() {
    for width in 3..=9 {
        let wall = "1 ".repeat(width);
        let last = width - 1;
        let grid = format!("{wall}\n{}\n{wall}\n", "0 ".repeat(width));
        let expected = format!("matrix {0}/G{1}S/{0}", "#".repeat(width), ".".repeat(width - 2));
        for named in [
            format!("start = (1, {last})\nendRow = 1, endCol = 0\n"),
            format!("startRow = 1, startCol = {last}\nendRow = 1, endCol = 0\n"),
            format!("start: 1 {last}\nexit: 1 0\n"),
            format!("start, goal = (1, {last}), (1, 0)\n"),
        ] {
            for text in [format!("{named}{grid}"), format!("{grid}{named}")] {
                assert_eq!(outcome(&text, &ReadOptions::default()), expected, "{text}");
            }
        }
    }
}

#[test]
fn the_numbers_of_rows_and_columns_are_no_cells() {
    for text in
        ["  01234\n0 S.#..\n1 #...G", "01234\nS.#..\n#...G", ",0,1,2,3,4\n0,0,0,1,0,0\n1,1,0,0,0,0"]
    {
        assert!(
            read_as(text, &ReadOptions::default()).ends_with(" S.#../#...G"),
            "{text}: {}",
            outcome(text, &ReadOptions::default())
        );
    }
}

#[test]
fn what_a_file_leaves_in_doubt_is_never_settled_in_silence() {
    let maze = "m = [[0,0,0,0],[0,1,1,0],[0,0,0,0]]\ngoal = (2, 3)";
    for (text, expected) in [
        (
            &*format!("{maze}\n# start = (0, 0)\nstart = (0, 3)"),
            "ask --walls SYMBOLS --start START",
        ),
        ("m = [[0,1,0],[0,1],[0,1,0]]\nseen = [[0,0,0],[0,0,0],[0,0,0]]", "1:18: too few columns"),
        ("names = ['up', 'down']\nm = [[0,1,0],[0,0,0]]", "matrix S#./..G"),
        (",0,1,2,3,4\n0,0,0,1,0,0\n1,1,0,0,0,0\n2,0,0,0,0", "4:10: too few columns"),
        ("1234\nS##5\n111G", "picture .234/S##5/...G"),
    ] {
        let found = outcome(text, &ReadOptions::default());
        assert!(found.starts_with(expected), "{text}: {found}");
    }
    let numbered = "  01234\n0 S.#..\n\n1 #.?.G";
    assert!(
        read_as(numbered, &ReadOptions::default()).starts_with("4:5: it is not clear what `?`")
    );
    assert!(read_as(numbered, &ReadOptions::default().with_strict(true)).contains("--strict"));
    let without_minus_one = read_as("0 1 0\n0 1 0", &ReadOptions::default().with_walls("-1"));
    assert!(without_minus_one.ends_with("S../..G"), "{without_minus_one}");
}

#[test]
fn blocks_without_ends_of_their_own_are_one_maze_and_it_is_said() {
    let text = "010\n000\n010\n\n000\n110\n000";
    assert!(document(text).inferred().any(|note| note.contains("read as one maze")));
    assert_eq!(
        read_as(text, &ReadOptions { part: Some(2), ..ReadOptions::default() }),
        "matrix S../##./..G"
    );
}

#[test]
fn rooms_may_be_drawn_or_listed() {
    let options = ReadOptions::default().with_start(Coord::new(3, 3)).with_goal(Coord::new(1, 1));
    for text in [
        "2 2\n+-+-+\n|   |\n+-+ +\n|   |\n+-+-+",
        " _ _\n|_  |\n|_ _|",
        "_ _\n|_  |\n|_ _|",
        " _____\n|__   |\n|_____|",
        "  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,1\n\"(2, 2)\",0,1,1,0",
    ] {
        assert!(
            read_as(text, &options).ends_with(" #####/#G..#/###.#/#..S#/#####"),
            "{text}: {}",
            read_as(text, &options)
        );
    }
}

#[test]
fn flags_name_symbols() {
    let text = "#####\n#S?L#\n#T#E#";
    let options = |start: &str, goal: &str| ReadOptions {
        start: start.parse().ok(),
        goal: goal.parse().ok(),
        ..ReadOptions::default().with_walls("#")
    };
    assert_eq!(read_as(text, &options("L", "t")), "picture #####/#..S#/#G#.#");
    assert_eq!(read_as(text, &options("1,2", "E")), "picture #####/#.S.#/#.#G#");
    assert!(outcome(text, &options("Z", "E")).starts_with("`Z` is not in the grid"));
    let on_a_mark = ReadOptions::default().with_start(Coord::new(1, 1));
    assert_eq!(read_as("####\n#* E\n####", &on_a_mark), "picture ####/#S.G/####");
    assert_eq!(
        read_as("0 1 -1\n-1 1 0", &ReadOptions::default().with_walls("-1")),
        "picture S.#/#.G"
    );
}

#[test]
fn several_mazes_are_never_merged() {
    let second = ReadOptions { part: Some(2), ..ReadOptions::default() };
    for text in [
        "S#\n.G\n\nS.#\n#.G",
        "2\n2 3\n0 1 1\n0 0 0\n2 3\n0 0 1\n1 0 0",
        "One\nS#\n.G\n-----\nTwo\nS.#\n#.G",
        "```\nS#\n.G\n```\nThen:\n```\nS.#\n#.G\n```",
        "a = [[0,1,1],[0,0,0]]\nb = [[0,0,1],[1,0,0]]",
    ] {
        assert!(document(text).inferred().any(|note| note.contains("first of 2 mazes")), "{text}");
        assert!(read_as(text, &second).ends_with(" S.#/#.G"), "{text}");
    }
    assert_eq!(read_as("S#\n\n.G", &second), "it holds 1 maze; --part goes from 1 to 1");
}

#[test]
fn a_matrix_without_a_path_says_which_digit_was_the_wall() {
    let doubt = |text: &str| document(text).doubt_about_walls();
    assert!(doubt("0 1 0\n1 0 0\n0 0 0").is_some_and(|doubt| doubt.ends_with("--walls 0")));
    assert_eq!([doubt(MATRIX), doubt("S#G\n.#.")], [None, None]);
}

#[derive(Clone, Copy, Debug)]
enum Ends {
    Gaps,
    Marks(char, char),
    Numbers { is_x_first: bool, from: usize, is_below: bool },
}

/// A maze, and its text in some unfamiliar style.
#[derive(Clone)]
struct Drawn {
    maze: Maze,
    text: String,
}

impl std::fmt::Debug for Drawn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.text.fmt(f)
    }
}

fn drawn() -> impl Strategy<Value = Drawn> {
    let symbols = |all: &str| select(all.chars().collect::<Vec<_>>());
    let ends = prop_oneof![
        Just(Ends::Gaps),
        (symbols("SMp$2"), symbols("GET?39y")).prop_map(|(start, goal)| Ends::Marks(start, goal)),
        (any::<bool>(), 0..2usize, any::<bool>())
            .prop_map(|(is_x_first, from, is_below)| Ends::Numbers { is_x_first, from, is_below }),
    ];
    let shape = (2..7usize, 2..7usize, any::<u64>());
    (shape, symbols("#%*█W+|@=~w10-▓"), symbols(" ._0O*c+H1-░"), ends, 0..5u8, 0..3u8)
        .prop_filter_map(
            "the conventions say otherwise",
            |((rows, cols, seed), wall, floor, ends, layout, size_line)| {
                let rank = |symbol: char| "#█%X*+W@1".find(symbol).unwrap_or(usize::MAX);
                let is_reversed = rank(floor) < rank(wall);
                let made =
                    Recipe::new(Kind::Kruskal, rows * 2 + 1, cols * 2 + 1).make(seed).ok()?;
                let (maze, text) = draw(&made, [wall, floor], ends, layout, size_line);
                (wall != floor && !is_reversed).then_some(Drawn { maze, text })
            },
        )
}

fn draw(
    made: &Maze,
    [wall, floor]: [char; 2],
    ends: Ends,
    layout: u8,
    size_line: u8,
) -> (Maze, String) {
    let mut grid = made.grid().clone();
    let (rows, cols) = (grid.rows(), grid.cols());
    made.grid().border().for_each(|coord| grid.set_wall(coord));
    let [start, goal] = match ends {
        Ends::Gaps => [Coord::new(1, 0), Coord::new(rows - 2, cols - 1)],
        _ => [Coord::new(1, cols - 2), Coord::new(rows - 2, 1)],
    };
    [start, goal].into_iter().for_each(|end| grid.set(end, 1));
    let symbol = |coord: Coord| match ends {
        Ends::Marks(mark, _) if coord == start => mark,
        Ends::Marks(_, mark) if coord == goal => mark,
        _ if grid.is_open(coord) => floor,
        _ => wall,
    };
    let row = |row: usize| {
        let cells: Vec<String> =
            (0..cols).map(|col| symbol(Coord::new(row, col)).to_string()).collect();
        match layout {
            0 | 1 => cells.concat(),
            2 => cells.join(" "),
            3 => cells.join(","),
            _ => format!("['{}']", cells.join("', '")),
        }
    };
    let mut above = [vec![], vec![format!("{rows} {cols}")], vec![format!("{cols} {rows}")]]
        [usize::from(size_line)]
    .clone();
    let mut below = Vec::new();
    if let Ends::Numbers { is_x_first, from, is_below } = ends {
        let pair = |Coord { row, col }| match is_x_first {
            true => format!("{} {}", col + from, row + from),
            false => format!("{} {}", row + from, col + from),
        };
        if is_below {
            below.push(format!("{} {}", pair(start), pair(goal)))
        } else {
            above.extend([start, goal].map(pair))
        }
    }
    let lines: Vec<String> = above.into_iter().chain((0..rows).map(row)).chain(below).collect();
    (Maze::new(grid, start, Goal::at(goal)).unwrap(), lines.join("\n"))
}

/// Answers as someone who knows the maze would: by pointing at a wall or at an end.
fn answered(mut interview: Interview, maze: &Maze) -> ReadOptions {
    while let Some(question) = interview.question() {
        let answer = match question {
            Question::Wall => Answer::Cell(Coord::new(0, 0)),
            Question::Start => Answer::Cell(maze.start()),
            Question::Goal => Answer::Cell(maze.coord(maze.goal_cells()[0])),
            Question::OtherWall => Answer::NoWall,
        };
        interview = interview.after(answer).unwrap();
    }
    interview.options()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_maze_in_any_symbols_is_read_as_itself_or_is_asked_about(Drawn { maze, text } in drawn()) {
        match text.parse::<Document>() {
            Ok(read) => prop_assert!(*read.maze() == maze, "misread as\n{}", read.plain_picture()),
            Err(error) => {
                // A grid of `0` and `O` is refused as a mistyped circuit, and is asked about after `i`.
                let is_fixed = error.origin().format.is_some_and(Format::has_fixed_symbols);
                prop_assert!(error.is_a_question() || is_fixed, "{}", error);
                let interview = error.origin().interview(&ReadOptions::default(), false).unwrap();
                let options = answered(interview, &maze);
                let read = Document::read(text.as_bytes(), &options);
                prop_assert!(read.is_ok_and(|read| *read.maze() == maze), "{}", options.flags());
            }
        }
    }
}
