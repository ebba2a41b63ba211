//! Runs what `mazestep code` prints, and holds it to `mazestep events`.

use std::fs;
use std::path::Path;
use std::process::Command;

const SEARCHES: [&str; 7] = [
    "-a backtrack",
    "-a backtrack --recursive",
    "-a backtrack-all",
    "-a dfs",
    "-a bfs",
    "-a all-stack",
    "-a all-queue",
];

/// How each maze is made, and flags for its search.
const MAZES: [(&str, &str); 8] = [
    ("5 5 --kind scatter --density 25", ""),
    ("4 5 --kind scatter --density 25 --as circuit", "--order SWNE"),
    ("9 12 --kind east-south", ""),
    ("4 4 --kind scatter --density 25", "--diagonal"),
    ("7 9 --loops 20 --as rock", "--order WSEN"),
    ("4 5 --kind scatter --unsolvable", "--order ESW"),
    ("3 4 --kind scatter --density 20", "--diagonal"),
    ("3 3 --kind scatter --density 0", "--start 1,1 --goal 1,1"),
];

fn output(folder: &Path, program: &str, arguments: &str) -> String {
    let output =
        Command::new(program).args(arguments.split_whitespace()).current_dir(folder).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
    let (text, complaint) =
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8_lossy(&output.stderr));
    assert!(!text.is_empty() || complaint.is_empty(), "{program} {arguments}: {complaint}");
    text
}

fn mazestep(folder: &Path, arguments: &str) -> String {
    output(folder, env!("CARGO_BIN_EXE_mazestep"), arguments)
}

fn prints_the_events(folder: &Path, language: &str, arguments: &str) {
    let (runner, file) = if language == "java" { ("java", "X.java") } else { ("python3", "x.py") };
    fs::write(
        folder.join(file),
        mazestep(folder, &format!("code --language {language} {arguments}")),
    )
    .unwrap();
    let events = mazestep(folder, &format!("events {}", arguments.replace("--recursive", "")));
    assert!(output(folder, runner, file) == events, "{language}: {arguments}");
}

/// Open cells all along the border put the exit rule to work.
fn as_rock(picture: &str) -> String {
    let cells = picture.replace('#', "5 ").replace(['.', 'S', 'G'], "0 ");
    format!("{0} {0}\n{cells}0 0\n", picture.lines().count())
}

/// Each search meets `count` seeded mazes.
fn on_random_mazes(language: &str, count: usize) {
    let folder = tempfile::tempdir().unwrap();
    for (seed, (recipe, flags)) in MAZES.iter().cycle().take(count).enumerate() {
        let maze = mazestep(folder.path(), &format!("generate {recipe} --seed {seed}"));
        let maze = if recipe.ends_with("--density 25") { as_rock(&maze) } else { maze };
        fs::write(folder.path().join("maze"), maze).unwrap();
        for search in SEARCHES {
            prints_the_events(folder.path(), language, &format!("maze {search} {flags}"));
        }
    }
    // Far deeper than either language goes by default.
    fs::write(folder.path().join("maze"), format!("S{}G", ".".repeat(30_000))).unwrap();
    prints_the_events(folder.path(), language, "maze --recursive");
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn python_searches_print_the_events() {
    on_random_mazes("python", 48);
}

#[test]
#[ignore = "needs java; .ci/run runs it"]
fn java_searches_print_the_events() {
    on_random_mazes("java", 8);
}

fn on_puzzles(language: &str) {
    let folder = tempfile::tempdir().unwrap();
    for puzzle in [
        "queens:6",
        "queens:3",
        "knight:3",
        "knight:3x4 -a backtrack-all",
        "dice:2",
        "dice:3=7",
        "dice:2=13",
        "queens:5 -a backtrack-all",
        "subsets:a\"\\é😀",
        "subsets:\");exit(1);//,\\u0022,{x} -a backtrack",
        "permutations:abca",
        "subset-sum:3,5,6,7,1000000000000=15",
        "subset-sum:2,2,4,1,3=5 -a backtrack-all",
        "word-search:ABAB:ABA/BAB/AéA -a backtrack-all",
        "word-search:SEE:ASE/BCE",
        "sudoku:easy",
        "sudoku:easy -a backtrack-all",
    ] {
        prints_the_events(folder.path(), language, puzzle);
    }
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn python_puzzles_print_the_events() {
    on_puzzles("python");
}

#[test]
#[ignore = "needs java; .ci/run runs it"]
fn java_puzzles_print_the_events() {
    on_puzzles("java");
}

#[test]
#[ignore = "needs python3 and java; .ci/run runs it"]
fn every_listing_prints_the_same_under_run() {
    let folder = tempfile::tempdir().unwrap();
    let puzzles = [
        "queens:4",
        "knight:3x4",
        "dice:2",
        "subsets:ab",
        "permutations:abc",
        "subset-sum:3,5,6=11",
        "word-search:SEE:ASE/BCE",
        "sudoku:easy",
    ];
    for arguments in
        SEARCHES.iter().map(|search| format!("prune {search}")).chain(puzzles.map(String::from))
    {
        let events =
            mazestep(folder.path(), &format!("events {}", arguments.replace("--recursive", "")));
        for (language, file) in [("python", "x.py"), ("java", "X.java")] {
            fs::write(
                folder.path().join(file),
                mazestep(folder.path(), &format!("code --language {language} {arguments}")),
            )
            .unwrap();
            assert!(
                mazestep(folder.path(), &format!("run {file} -o saved")) == events,
                "{language}: {arguments}"
            );
            let saved = fs::read_to_string(folder.path().join("saved")).unwrap();
            assert!(
                !saved.contains("[\"note\"") && saved.contains("[\"call\""),
                "{language}: {arguments}"
            );
        }
    }
}
