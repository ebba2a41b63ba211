//! `mazestep run`, and what a saved recording is good for.

#[path = "recordings/hints.rs"]
mod hints;
#[path = "recordings/oracle.rs"]
mod oracle;
#[path = "recordings/safety.rs"]
mod safety;

use std::fs;
use std::path::Path;
use std::process::{Command, Output, Stdio};

const MAZESTEP: &str = env!("CARGO_BIN_EXE_mazestep");

fn run(folder: &Path, command: &[&str]) -> Output {
    Command::new(command[0])
        .args(&command[1..])
        .current_dir(folder)
        .stdin(Stdio::null())
        .output()
        .unwrap()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn examples() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/mazes/programs"))
}

#[test]
fn a_saved_recording_opens_without_python_and_is_no_maze() {
    let (folder, saved) =
        (tempfile::tempdir().unwrap(), examples().join("recordings/queens.py.jsonl"));
    let with = |arguments: &str| {
        let mut words: Vec<&str> = arguments.split(' ').collect();
        words.insert(1, saved.to_str().unwrap());
        Command::new(MAZESTEP).args(words).current_dir(&folder).env("PATH", "").output().unwrap()
    };
    assert!(text(&with("events").stdout).starts_with("push solve(0)\nset board[0][0] = 'Q'\n"));
    assert!(text(&with("events --as csv").stdout).contains("1,push,27,solve(0)"));
    for file in ["a.svg", "a.png", "a.html"] {
        assert!(
            with(&format!("export -o {file}")).status.success()
                && folder.path().join(file).exists()
        );
    }
    assert!(fs::read_to_string(folder.path().join("a.svg")).unwrap().contains("Code: queens.py"));
    for refused in
        ["solve", "paths", "compare", "events --blank", "events -a bfs", "events --board nope"]
    {
        assert_eq!(with(refused).status.code(), Some(2), "{refused}");
    }
}

#[test]
fn a_missing_language_says_what_to_install_and_a_program_is_never_overwritten() {
    for (program, advice) in
        [("queens.py", "install Python"), ("Permutations.java", "install a JDK")]
    {
        let ran = Command::new(MAZESTEP)
            .args(["run", program, "--json"])
            .current_dir(examples())
            .env("PATH", "")
            .env_remove("VIRTUAL_ENV")
            .output()
            .unwrap();
        assert!(ran.status.code() == Some(2) && text(&ran.stderr).contains(advice), "{ran:?}");
    }
    assert_eq!(
        run(examples(), &[MAZESTEP, "run", "queens.py", "-o", "queens.py"]).status.code(),
        Some(2)
    );
    assert!(
        text(&run(examples(), &[MAZESTEP, "solve", "queens.py"]).stderr)
            .contains("mazestep run queens.py")
    );
}

#[test]
#[ignore = "needs python3 and java; .ci/run runs it"]
fn the_examples_still_give_their_saved_steps() {
    let folder = tempfile::tempdir().unwrap();
    let fresh = folder.path().join("fresh.jsonl");
    for saved in
        fs::read_dir(examples().join("recordings")).unwrap().map(|entry| entry.unwrap().path())
    {
        let program = saved.file_stem().unwrap().to_str().unwrap();
        run(
            examples(),
            &[MAZESTEP, "run", program, "-o", fresh.to_str().unwrap(), "--", "../classic.txt"],
        );
        // How deep an endless recursion gets differs between versions of Python.
        let [old, new] = [&saved, &fresh].map(|file| {
            text(&run(examples(), &[MAZESTEP, "events", file.to_str().unwrap()]).stdout)
                .lines()
                .take(200)
                .collect::<Vec<_>>()
                .join("\n")
        });
        assert!(!old.is_empty() && old == new, "{program}:\n{new}");
    }
}

#[test]
#[ignore = "needs python3 and java; .ci/run runs it"]
fn an_awkward_program_does_just_what_it_does_alone() {
    let (programs, folder) = (
        Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs")),
        tempfile::tempdir().unwrap(),
    );
    let (saved, classes) = (folder.path().join("saved.jsonl"), folder.path().to_str().unwrap());
    assert!(run(programs, &["javac", "-g", "-d", classes, "Awkward.java"]).status.success());
    for (program, alone) in [
        ("awkward.py", &["python3", "-B", "awkward.py"][..]),
        ("Awkward.java", &["java", "-cp", classes, "Awkward"]),
    ] {
        let (recorded, alone) = (
            run(programs, &[MAZESTEP, "run", program, "-o", saved.to_str().unwrap()]),
            run(programs, alone),
        );
        let errors = text(&recorded.stderr);
        let (errors, _) = errors.split_once(saved.to_str().unwrap()).unwrap();
        assert_eq!(
            (text(&recorded.stdout), errors, recorded.status.code()),
            (text(&alone.stdout), &*text(&alone.stderr), Some(1))
        );
    }
    assert_eq!(
        fs::read_dir(programs).unwrap().count(),
        2,
        "the program's folder is left as it was"
    );
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn a_stopped_program_keeps_its_steps() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("p.py"), "todo = [1]\nwhile True:\n    todo.append(todo.pop())\n")
        .unwrap();
    let ran = run(
        folder.path(),
        &[MAZESTEP, "run", "p.py", "--max-steps", "70", "--json", "-o", "r.jsonl"],
    );
    assert!(
        ran.status.code() == Some(1)
            && text(&ran.stdout).contains(r#""steps":70,"status":"stopped""#)
            && text(&ran.stdout).contains("repeats"),
        "{ran:?}"
    );
    assert_eq!(
        text(&run(folder.path(), &[MAZESTEP, "events", "r.jsonl"]).stdout).lines().count(),
        70
    );
}

/// The steps of a program that is given as text.
fn steps_of(name: &str, source: &str, flags: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    run(folder.path(), &[&[MAZESTEP, "run", name, "-o", "r.jsonl"], flags].concat());
    text(&run(folder.path(), &[MAZESTEP, "events", "r.jsonl"]).stdout)
}

#[test]
#[ignore = "needs python3 and java; .ci/run runs it"]
fn an_array_with_a_top_index_is_a_stack() {
    let python = "
todo = [0] * 9
todo[0] = 2
top = 1
while top > 0:
    top -= 1
    n = todo[top]
    for smaller in range(n):
        todo[top] = smaller
        top += 1
";
    let java = "
class Todo {
    public static void main(String[] args) {
        int[] todo = new int[9];
        int top = -1;
        todo[++top] = 2;
        while (top >= 0) {
            int n = todo[top--];
            for (int smaller = 0; smaller < n; smaller++) {
                todo[++top] = smaller;
            }
        }
    }
}";
    let steps = "push 2\npop 2\npush 0\npush 1\npop 1\npush 0\npop 0\npop 0\n";
    assert_eq!(steps_of("todo.py", python, &[]), steps);
    assert_eq!(steps_of("Todo.java", java, &[]), steps);
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn an_array_with_two_indexes_is_a_queue_and_so_is_pythons_queue() {
    let array = "
todo = [2, 0, 0, 0]
front, rear = 0, 1
while front < rear:
    n = todo[front]
    front += 1
    for smaller in range(n):
        todo[rear] = smaller
        rear += 1
";
    let library = "
import queue
todo = queue.Queue()
todo.put(2)
while not todo.empty():
    for smaller in range(todo.get()):
        todo.put(smaller)
";
    let steps = "push 2\npop 2\npush 0\npush 1\npop 0\npop 1\npush 0\npop 0\n";
    assert_eq!(steps_of("array_queue.py", array, &[]), steps);
    assert_eq!(steps_of("library.py", library, &[]), steps);
}

#[test]
#[ignore = "needs java; .ci/run runs it"]
fn java_without_a_main_method_can_be_called() {
    let source = "
class Solution {
    int down(int n) {
        return n == 0 ? 7 : down(n - 1);
    }

    static void line() {
        java.util.Queue<Integer> waiting = new java.util.ArrayDeque<>();
        waiting.offer(1);
        waiting.poll();
    }
}";
    let steps = |call| steps_of("Solution.java", source, &["--call", call]);
    assert!(
        steps("new Solution().down(1)")
            .starts_with("push down(1)\npush down(0)\npop down(0) -> 7\n")
    );
    assert_eq!(steps("line()"), "push 1\npop 1\n");
}

#[test]
fn a_line_says_which_values_decided_it() {
    let lines = |name: &str| {
        let file = format!("recordings/{name}.jsonl");
        text(&run(examples(), &[MAZESTEP, "events", &file, "--lines"]).stdout)
    };
    let queens = lines("queens.py");
    for sentence in [
        "  line 16: `row == N` is `0 == 4`, false, so line 18 runs.\n",
        "  line 21: It calls `solve`: `row` gets `row + 1`, which is 1.\n",
    ] {
        assert!(queens.contains(sentence), "{sentence}");
    }
    assert!(lines("ignores_result.py").contains("It gets True from `solve`, and does not use it."));
}
