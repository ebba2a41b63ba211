//! What a release wrote still opens, and its commands print what they printed.
//!
//! `released/` holds files that 1.0.0 wrote, each beside the maze that it read from them, and what
//! its commands printed. A folder such as `released/1.1.0/` holds what that release added.
//! Nothing there may be changed.

#[path = "support/run.rs"]
mod run;

use std::fmt::Write;
use std::fs;
use std::path::Path;

use mazestep::format::{Document, ReadOptions};
use mazestep::maze::{Coord, Goal};
use serde_json::Value;

/// All that makes the maze: the rules, and each cell's cost.
fn described(document: &Document) -> String {
    let (maze, grid) = (document.maze(), document.maze().grid());
    let goal = match maze.goal() {
        Goal::Cells(cells) => cells.iter().map(Coord::to_string).collect::<Vec<_>>().join(" "),
        Goal::Beside(target) => format!("beside {target}"),
        Goal::Border => "the border".to_owned(),
    };
    let mut text =
        format!("{} from {} to {goal} by {}\n", document.format(), maze.start(), maze.order());
    for row in 0..grid.rows() {
        let symbol =
            |col| grid.cost(Coord::new(row, col)).map_or('#', |cost| char::from(b'0' + cost));
        writeln!(text, "{}", (0..grid.cols()).map(symbol).collect::<String>()).unwrap();
    }
    text
}

#[test]
fn a_file_of_each_format_opens_as_the_same_maze() {
    let mut formats = Vec::new();
    for entry in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/files")).unwrap()
    {
        let path = entry.unwrap().path();
        if path.extension().unwrap() == "maze" {
            continue;
        }
        let ends = ReadOptions::default().with_start(Coord::new(1, 0)).with_goal(Coord::new(5, 10));
        let options =
            if path.extension().unwrap() == "map" { ends } else { ReadOptions::default() };
        let document = Document::read(fs::File::open(&path).unwrap(), &options).unwrap();
        assert_eq!(
            described(&document),
            fs::read_to_string(path.with_extension("maze")).unwrap(),
            "{path:?}"
        );
        formats.push(document.format().to_string());
    }
    formats.sort();
    formats.dedup();
    assert_eq!(formats.join(" "), "circuit east-south matrix movingai picture png posts rock");
}

/// The one command whose JSON has gained a field since.
const CLASS_JSON: &str = "check docs/examples/mazes docs/examples/submissions --json";

#[test]
fn the_commands_print_what_they_printed() {
    let recorded = fs::read_to_string("tests/released/commands.md").unwrap();
    let (before, rest) = recorded.split_once(&format!("$ mazestep {CLASS_JSON}\n? 1\n")).unwrap();
    let (old, after) = rest.split_once("\n\n").unwrap();
    let ran = run::run_in(".".as_ref(), CLASS_JSON, "");
    assert_eq!(ran.code, 1);
    let new: Value = serde_json::from_str(&ran.out).unwrap();
    for (field, value) in serde_json::from_str::<Value>(old).unwrap().as_object().unwrap() {
        assert_eq!(&new[field], value);
    }

    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("released-commands.md");
    fs::write(&copy, [before, after].concat()).unwrap();
    let cases = trycmd::TestCases::new();
    cases.case(copy);
    // Its JSON has file names, which Windows writes with backslashes.
    if cfg!(unix) {
        cases.case("tests/released/1.1.0/commands.md");
    }
}

const SECOND: &str = "tests/released/1.1.0";

#[test]
fn a_lesson_opens_with_all_its_pages() {
    let folder = tempfile::tempdir().unwrap();
    for name in [
        "1.1.0/lessons/added",
        "1.1.0/lessons/stack-or-queue",
        "1.1.0/lessons/written",
        "1.2.0/lesson",
    ] {
        let lesson = std::path::absolute(format!("tests/released/{name}.md")).unwrap();
        let word = shlex::try_quote(lesson.to_str().unwrap()).unwrap();
        let ran = run::run_in(folder.path(), &format!("teach {word} -o page.html"), "");
        assert_eq!(ran.code, 0, "{}", ran.err);
        let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
        let text = fs::read_to_string(lesson).unwrap();
        for heading in text.lines().filter_map(|line| line.strip_prefix("## ")) {
            assert!(page.contains(heading), "{name} has lost {heading}");
        }
    }
}

#[test]
fn a_recording_gives_the_steps_that_it_gave() {
    let first = ["bfs.py", "colouring.py", "missing_undo.py", "Permutations.java"];
    let second = ["missing_undo.py", "LateMark.java"];
    let all = first
        .map(|program| ("1.2.0", program))
        .into_iter()
        .chain(second.map(|program| ("2.0.0", program)));
    for (release, program) in all {
        let folder = &Path::new("tests/released").join(release);
        let ran = run::run_in(folder, &format!("events {program}.jsonl"), "");
        assert_eq!(
            ran.out,
            fs::read_to_string(folder.join(format!("{program}.txt"))).unwrap(),
            "{}",
            ran.err
        );
    }
}

#[test]
fn a_recording_of_version_2_keeps_its_lines() {
    let folder = Path::new("tests/released/2.0.0");
    for program in ["missing_undo.py", "LateMark.java"] {
        // The words of a line may improve, so only its number is held.
        let listed = run::run_in(folder, &format!("events {program}.jsonl --lines"), "").out;
        let numbers = listed.lines().filter_map(|line| line.strip_prefix(' ')?.split_once(':'));
        let numbers: Vec<&str> = numbers.map(|(number, _)| number.trim()).collect();
        let saved = fs::read_to_string(folder.join(format!("{program}.lines"))).unwrap();
        assert_eq!(numbers, saved.lines().collect::<Vec<_>>());
    }
}

#[test]
fn a_filled_worksheet_is_right() {
    let sheets = [
        ("classic", "classic"),
        ("bfs", "detour -a bfs"),
        ("queens", "queens:4"),
        ("subsets", "subsets:ab"),
    ];
    for (name, task) in sheets {
        for ending in ["csv", "md"] {
            let command = format!("check {task} worksheets/{name}.{ending}");
            let ran = run::run_in(SECOND.as_ref(), &command, "");
            assert!(ran.out.starts_with("right"), "{command}: {}", ran.out);
        }
    }
}

#[test]
fn a_roster_gives_each_student_the_same_folder_and_maze() {
    let folder = tempfile::tempdir().unwrap();
    let roster = fs::read_to_string(format!("{SECOND}/class.csv")).unwrap();
    let command = "generate 9 9 --as rock --min-backtracks 2 --roster - --seed 1 -o .";
    assert_eq!(run::run_in(folder.path(), command, &roster).code, 0);
    for student in ["Lee, Ann (7)", "Lee, Ann (9)", "Núñez, Zoë"] {
        let maze = |homework: &Path| fs::read(homework.join(student).join("maze.txt")).unwrap();
        assert_eq!(maze(folder.path()), maze(&Path::new(SECOND).join("homework")));
    }
}
