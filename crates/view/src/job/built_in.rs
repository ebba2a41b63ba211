//! The built-in mazes from `mazes/`, in the order in which a first lesson would use them.

use mazestep_core::puzzle;
use mazestep_core::search::Algorithm::{self, AStar, AllQueue, BacktrackAll, Bfs, Dfs, Greedy};

use crate::listing::Language;

#[derive(Debug)]
pub struct BuiltIn {
    pub name: &'static str,
    /// The heading that the maze is listed under.
    pub topic: &'static str,
    pub text: &'static str,
    pub teaches: &'static str,
    /// The search that best shows what the maze teaches, if that is not the format's default.
    pub search: Option<Algorithm>,
}

/// The topic of the files that show how a mistake is reported.
pub const INVALID: &str = "Invalid files";

macro_rules! mazes {
    ($([$topic:expr] $($name:literal, $search:expr, $teaches:literal;)*)*) => {
        pub const ALL: &[BuiltIn] = &[$($(BuiltIn {
            name: $name,
            topic: $topic,
            text: include_str!(concat!("../../../../mazes/", $name, ".txt")),
            teaches: $teaches,
            search: $search,
        },)*)*];
    };
}

mazes! {
    ["Backtracking"]
    "classic", None, "Start here. The filled cells are rock, or walls. Push to go on, and pop at a dead end.";
    "long-dead-end", None, "A long wrong turn, undone one pop at a time.";
    "loop", None, "Marking cells as visited is what keeps the search from going round for ever.";
    "top-entry", None, "The first look is north and outside, but a look from the entry never counts.";
    "no-way-out", None, "Everything is tried and popped. An empty stack means that there is no path.";
    ["Stack or queue"]
    "detour", None, "A stack finds a path, not the shortest. Press Tab to see a queue do better.";
    "open-room", Some(Dfs), "A stack dives and a queue spreads. Press v to race them.";
    ["East and south"]
    "east-south", None, "With only east and south moves, a wrong turn is soon a dead end.";
    "east-south-large", None, "A full-size maze of that course. Press Space to play, and + for speed.";
    ["Every route"]
    "circuit", None, "Every route from 1 to 2 is tried, and the shortest are kept. Press v to race.";
    "touching", None, "The components touch, but a trace still needs cells of its own.";
    "tied-traces", Some(AllQueue), "Many traces tie for shortest. Press End, then go down the list of paths.";
    "prune", Some(BacktrackAll), "Choose, explore, unchoose. Press t for the tree, then a and 4 to prune it.";
    "no-trace", None, "A wall of components: every partial trace is tried, and none arrives.";
    ["The priority queue"]
    "mud", Some(Bfs), "bfs takes the fewest moves, but goes through costly mud. Press a and choose dijkstra.";
    "greedy-trap", Some(Greedy), "greedy goes straight for the goal, and finds a longer path. Press v to race astar.";
    "open-field", Some(AStar), "astar visits far fewer cells than dijkstra for the same cost. Press v to race.";
    [INVALID]
    "invalid-zero", None, "A zero where the letter O was meant.";
    "invalid-short-row", None, "A row with a cell missing.";
    "invalid-entry", None, "An entry that is on rock.";
}

pub const LESSONS_TOPIC: &str = "Lessons";

macro_rules! lessons {
    ($($name:literal, $cover:literal, $teaches:literal;)*) => {
        /// Each lesson has a list entry, which holds the maze shown for it, and its Markdown text.
        pub const LESSONS: &[(BuiltIn, &str)] = &[$((
            BuiltIn {
                name: $name,
                topic: LESSONS_TOPIC,
                text: include_str!(concat!("../../../../mazes/", $cover, ".txt")),
                teaches: $teaches,
                search: None,
            },
            include_str!(concat!("../../../../mazes/lessons/", $name, ".md")),
        ),)*];
    };
}

lessons! {
    "backtracking", "classic", "A first lecture: a maze, a stack, and then the same search as recursion.";
    "choose-explore-unchoose", "prune", "A second lecture: dice, subsets and permutations.";
    "queens-and-pruning", "prune", "A third lecture: queens, the best solution, and giving up early.";
    "find-the-bug", "loop", "The class finds the bug in each of seven programs.";
    "stacks-and-queues", "touching", "No maze: push, pop and peek, brackets, postfix, and how a stack is made.";
    "stack-or-queue", "circuit", "One loop with two containers, ending in the circuit board.";
    "priority-queue", "mud", "Costs and guesses, with Dijkstra, greedy search and A*.";
}

/// A page with this comment is in Java if no language was asked for. Any other is in Python.
const JAVA_FIRST: &str = "<!-- Java, unless Python is asked for. -->\n";

/// A lesson's text in one language. Its file has `{{this for Python}}{{this for Java}}`.
pub fn lesson(name: &str, language: Option<Language>) -> Option<String> {
    let (_, both) = LESSONS.iter().find(|(lesson, _)| lesson.name == name)?;
    let mut text = String::new();
    for mut rest in both.split_inclusive("\n## ") {
        let is_java = language.map_or(rest.contains(JAVA_FIRST), |asked| asked == Language::Java);
        while let Some((before, versions)) = rest.split_once("{{") {
            let (python, versions) = versions.split_once("}}{{")?;
            let (java, after) = versions.split_once("}}")?;
            text.extend([before, if is_java { java } else { python }]);
            rest = after;
        }
        text += rest;
    }
    Some(text.replace(JAVA_FIRST, ""))
}

pub const PUZZLES_TOPIC: &str = "Puzzles";

/// The built-in Sudokus. Each has exactly one solution.
pub fn sudoku(name: &str) -> Option<&'static str> {
    match name {
        "easy" => Some(
            ".34.2.8...918.3......4..563.572..43.86....7..423.85..134.9.81272753...8.....7..4.",
        ),
        "hard" => Some(
            ".341....7.2......69.8.4...3....7.3.4..7..15....9....1.2.376.........9....86......",
        ),
        _ => None,
    }
}

macro_rules! recordings {
    ($($name:literal, $python:literal, $java:literal;)*) => {
        /// The lessons show these saved recordings, so they work without Python or Java.
        const RECORDINGS: &[BuiltIn] = &[$(
            recordings!(@one $name, concat!($python, ".py")),
            recordings!(@one concat!($name, "-java"), concat!($java, ".java")),
        )*];
    };
    (@one $name:expr, $file:expr) => {
        BuiltIn {
            name: $name,
            topic: LESSONS_TOPIC,
            text: include_str!(concat!("../../../../mazes/programs/recordings/", $file, ".jsonl")),
            teaches: "A recorded program.",
            search: None,
        }
    };
}

recordings! {
    "no-marks", "no_marks", "NoMarks";
    "best-bag", "knapsack", "Knapsack";
    "bug-1", "gives_up", "GivesUp";
    "bug-2", "ignores_result", "IgnoresResult";
    "bug-3", "missing_undo", "MissingUndo";
    "bug-4", "no_copy", "NoCopy";
    "bug-5", "shared_rows", "SharedRows";
    "bug-6", "wrong_bound", "WrongBound";
    "bug-7", "late_mark", "LateMark";
    "plates", "plates", "Plates";
    "waiting-line", "waiting_line", "WaitingLine";
    "brackets", "brackets", "Brackets";
    "postfix", "postfix", "Postfix";
    "turn-round", "turn_round", "TurnRound";
    "array-stack", "array_stack", "ArrayStack";
    "linked-stack", "linked_stack", "LinkedStack";
}

macro_rules! programs {
    ($($name:literal, $file:literal, $teaches:literal;)*) => {
        /// Each example program has its saved recording, the name of its file, and its source.
        pub const PROGRAMS: &[(BuiltIn, &str, &str)] = &[$((
            BuiltIn {
                topic: "Recorded programs",
                teaches: $teaches,
                ..recordings!(@one $name, $file)
            },
            $file,
            include_str!(concat!("../../../../mazes/programs/", $file)),
        ),)*];
    };
}

programs! {
    "missing-undo", "missing_undo.py", "A Python maze solver with a bug. Press H for a hint.";
    "wrong-bound", "wrong_bound.py", "It stops too soon. Press H, and read why.";
    "no-copy", "no_copy.py", "Every subset that it saves ends up empty.";
    "late-mark", "late_mark.py", "A queue gets the same cell again and again.";
    "four-queens", "queens.py", "A right program. The down arrow goes line by line.";
    "nearest", "nearest.py", "Breadth-first search, with a queue.";
    "stairs", "stairs.py", "Counting by recursion. The tree shows what each call returns.";
    "rock-maze", "RockMaze.java", "A Java maze solver with a stack of its own.";
}

pub fn program(name: &str) -> Option<&'static str> {
    PROGRAMS.iter().find(|(example, ..)| example.name == name).map(|&(.., source)| source)
}

pub fn named(name: &str) -> Option<&'static BuiltIn> {
    let programs = PROGRAMS.iter().map(|(example, ..)| example);
    ALL.iter().chain(RECORDINGS).chain(programs).find(|maze| maze.name == name)
}

/// The built-in maze or puzzle that a mistyped name is closest to, if any is close.
pub fn resembling(name: &str) -> Option<String> {
    let kind = |name: &str| name.split(':').next().unwrap_or_default().to_owned();
    let known = ALL.iter().map(|maze| maze.name.to_owned()).chain(puzzle::samples());
    let scored = known.map(|known| (strsim::jaro_winkler(&kind(name), &kind(&known)), known));
    scored
        .filter(|(score, _)| *score > 0.8)
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use mazestep_core::replay::Measurements;
    use mazestep_testing::built_in;

    use super::*;

    #[test]
    fn the_priority_mazes_make_their_points() {
        let run = |name: &str, algorithm: Algorithm| {
            Measurements::of(built_in(name).maze(), algorithm, 0)
        };
        assert!(run("mud", Algorithm::Bfs).cost() > run("mud", Algorithm::Dijkstra).cost());
        assert!(
            run("greedy-trap", Algorithm::Greedy).cost()
                > run("greedy-trap", Algorithm::AStar).cost()
        );
        assert!(
            run("open-field", Algorithm::AStar).visits() * 4
                < run("open-field", Algorithm::Dijkstra).visits()
        );
    }
}
