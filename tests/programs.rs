//! `check --run` and `probe`, on small shell scripts.
#![cfg(all(unix, feature = "program"))]

use std::path::Path;
use std::process::Command;

const MAZESTEP: &str = env!("CARGO_BIN_EXE_mazestep");

fn mazestep(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let output = Command::new(MAZESTEP).args(arguments).current_dir(folder).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn checked(folder: &Path, maze: &str, script: &str, seconds: &str) -> (i32, String) {
    std::fs::write(folder.join("solve.sh"), script).unwrap();
    mazestep(folder, &["check", maze, "--run", "sh solve.sh {}", "--timeout", seconds])
}

#[test]
fn each_way_of_ending_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for (maze, script, expected) in [
        ("classic", "echo EESSSEEE", "right: the path"),
        (
            "classic",
            "echo EESSSEEE; echo 'IndexError: 7' >&2; exit 1",
            "wrong: a crash: your program ended with status 1.\n  What it printed before that is right.\n  To see the steps",
        ),
        ("classic", "echo 'Which maze?'; echo EOFError >&2; exit 1", "wrong: a crash"),
        (
            "classic",
            "echo EESSSEEE; echo 'Exception in thread \"main\" NoSuchElementException\n at java.util.Scanner.next' >&2; exit 1",
            "right: the path",
        ),
        ("classic", "[ \"$PYTHONIOENCODING\" = utf-8 ] && echo EESSSEEE", "right: the path"),
        ("classic", "kill -SEGV $$", "wrong: a crash: a segmentation fault"),
        ("classic", "kill -ABRT $$", "wrong: a crash: your program was ended by signal 6"),
        (
            "classic",
            "echo RecursionError >&2; exit 1",
            "wrong: a crash: your program recursed without end",
        ),
        (
            "subsets:a",
            "echo '[]'; echo '[a]'; exit 1",
            "wrong: a crash: your program ended with status 1.\n  What it printed",
        ),
        ("classic", "yes 'push 1,0'", "wrong: too much output"),
        ("no-way-out", "true", "right: nothing was printed"),
        ("no-way-out", "exit 1", "wrong: a crash"),
        ("no-way-out", "echo 'Exception: no solution' >&2; exit 1", "right: this maze has no path"),
        ("no-trace", "exit 1", "right: nothing was printed"),
        (
            "invalid-zero",
            "echo 'InvalidFileFormatException: 0' >&2; exit 2",
            "right: the file is invalid",
        ),
        ("invalid-zero", "echo 'NullPointerException' >&2; exit 2", "wrong: a crash"),
        ("queens:4", "grep -qx 4 \"$1\" && echo 1 3 0 2", "right: a solution"),
    ] {
        let (status, said) = checked(folder.path(), maze, script, "60");
        assert!(
            said.starts_with(expected) && status == i32::from(expected.starts_with("wrong")),
            "{script}: {said}"
        );
    }
}

#[test]
fn nothing_that_it_started_outlives_it() {
    let folder = tempfile::tempdir().unwrap();
    for (rest, seconds, expected) in
        [("sleep 600", "1", "wrong: a time-out"), ("echo EESSSEEE", "60", "right")]
    {
        let (_, said) = checked(
            folder.path(),
            "classic",
            &format!("sleep 600 & echo $! > child; {rest}"),
            seconds,
        );
        assert!(said.starts_with(expected), "{said}");
        let child = std::fs::read_to_string(folder.path().join("child")).unwrap();
        let pid = rustix::process::Pid::from_raw(child.trim().parse().unwrap()).unwrap();
        // One that has ended may not be reaped yet, and then has no command line.
        let is_running = || {
            let command = std::fs::read(format!("/proc/{}/cmdline", child.trim()));
            command.map_or(rustix::process::test_kill_process(pid).is_ok(), |command| {
                !command.is_empty()
            })
        };
        assert!((0..500).any(|_| !is_running() || {
            std::thread::sleep(std::time::Duration::from_millis(10));
            false
        }));
    }
}

#[test]
fn without_braces_the_maze_is_standard_input() {
    let (folder, command) = (tempfile::tempdir().unwrap(), format!("'{MAZESTEP}' solve -"));
    assert_eq!(mazestep(folder.path(), &["check", "east-south", "--run", &command]).0, 0);
    let (status, said) = mazestep(folder.path(), &["check", "classic", "--run", "./not-there"]);
    assert!(status == 2 && said.contains("cannot run ./not-there"), "{said}");
}

#[test]
fn probe_saves_a_maze_on_which_check_agrees_and_overwrites_no_other() {
    let (folder, command) =
        (tempfile::tempdir().unwrap(), format!("'{MAZESTEP}' solve {{}} --order NES"));
    std::fs::write(folder.path().join("probe.txt"), "mine").unwrap();
    let probed = || mazestep(folder.path(), &["probe", "--run", &command, "--as", "rock"]);
    let (status, said) = probed();
    assert!(status == 1 && said.contains("mazestep check probe-2.txt --run"), "{said}");
    assert_eq!(probed().1, said);
    assert_eq!(std::fs::read_to_string(folder.path().join("probe.txt")).unwrap(), "mine");
    let (_, verdict) = mazestep(folder.path(), &["check", "probe-2.txt", "--run", &command]);
    assert!(verdict.starts_with("wrong") && said.contains(&verdict), "{verdict}");
}

#[test]
fn probe_says_when_a_program_does_not_read_its_mazes() {
    let folder = tempfile::tempdir().unwrap();
    for (rest, advice) in [
        ("classic", Some("add {} to the command")),
        ("- --walls {}", Some("whose name replaces {}")),
        ("{} --order NES", None),
    ] {
        let command = format!("'{MAZESTEP}' solve {rest}");
        let (status, said) = mazestep(folder.path(), &["probe", "--run", &command, "--as", "rock"]);
        assert_eq!(
            (status, said.contains("does not read the maze")),
            (1, advice.is_some()),
            "{said}"
        );
        assert!(said.contains(advice.unwrap_or("To see the mistake")), "{said}");
    }
}

#[test]
fn the_flags_of_a_question_work_when_they_are_pasted_into_a_shell() {
    let folder = tempfile::tempdir().unwrap();
    for grid in [
        "#####\n#$ *#\n# ! #\n# ! #\n#####",
        "0 -1 7\n0 7 -1\n-1 0 0",
        "######\n#'?? #\n#    (\n######",
    ] {
        std::fs::write(folder.path().join("grid"), grid).unwrap();
        let (_, refusal) = mazestep(folder.path(), &["solve", "grid"]);
        let flags = refusal.lines().find(|line| line.starts_with("  --")).expect(&refusal);
        let pasted = format!("'{MAZESTEP}' solve grid {flags}");
        let output =
            Command::new("sh").args(["-c", &pasted]).current_dir(folder.path()).output().unwrap();
        assert!(output.status.success(), "{pasted}: {output:?}");
    }
}

#[test]
fn a_program_that_cannot_have_read_the_maze_is_told_how_it_is_given() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("solve.sh"), "cat \"$1\"").unwrap();
    for (command, note) in [
        ("sh solve.sh", Some("add {} to the command")),
        ("sh solv.sh {}", Some("names solv.sh, and there is no such file")),
        ("echo EESSSEE", None),
    ] {
        let (status, said) = mazestep(folder.path(), &["check", "classic", "--run", command]);
        assert_eq!((status, said.contains("note:")), (1, note.is_some()), "{said}");
        assert!(said.contains(note.unwrap_or("stops short")), "{said}");
    }
}

#[test]
fn probe_writes_its_mazes_into_a_copy_of_a_file_and_first_sees_that_they_are_read() {
    let folder = tempfile::tempdir().unwrap();
    let own = "Level 1\nWWWWWWW\nWe    W\nW WWW W\nW W   W\nW W W W\nW   WxW\nWWWWWWW\n";
    std::fs::write(folder.path().join("level.txt"), own).unwrap();
    let probe = |command: &str| {
        mazestep(
            folder.path(),
            &["probe", "--like", "level.txt", "--run", command, "-o", "found.txt"],
        )
    };
    let solver = format!("'{MAZESTEP}' solve {{}} --order");
    assert_eq!(probe(&format!("{solver} WSEN")).0, 0);
    let (status, said) = probe(&format!("{solver} SEW"));
    assert!(status == 1 && said.contains("gave up") && !said.contains("not read"), "{said}");
    let found = std::fs::read_to_string(folder.path().join("found.txt")).unwrap();
    assert!(found.starts_with("Level 1\nWWWWWWW\nWe") && found.len() == own.len(), "{found}");
    std::fs::remove_file(folder.path().join("found.txt")).unwrap();
    for unread in ["echo EEEESSSS", "echo no path", "sh -c 'echo EEEESSSS; echo run x$$x'"] {
        let (status, said) = probe(unread);
        assert!(status == 1 && said.contains("does not read the maze"), "{said}");
        assert!(!folder.path().join("found.txt").exists());
    }
    let fixed_name = |order: &str| {
        let script = format!("'{MAZESTEP}' solve level.txt --order {order}; : > level.txt");
        std::fs::write(folder.path().join("solve.sh"), script).unwrap();
        probe("sh solve.sh")
    };
    assert_eq!(fixed_name("WSEN").0, 0);
    assert!(fixed_name("SEW").1.contains("opens level.txt by name"));
    assert_eq!(std::fs::read_to_string(folder.path().join("level.txt")).unwrap(), own);
}
