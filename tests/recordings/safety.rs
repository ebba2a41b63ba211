//! Recording a program loses nothing, leaks nothing, and always ends.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::GzDecoder;
use serde_json::Value;
use tempfile::TempDir;

use super::{MAZESTEP, run, text};

const GO: &str = "def go(n):\n    if n:\n        go(n - 1)\n";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, source)| fs::write(folder.path().join(name), source).unwrap());
    folder
}

fn summary(folder: &Path, arguments: &[&str]) -> Value {
    let ran = run(folder, &[&[MAZESTEP, "run", "--json"], arguments].concat());
    serde_json::from_slice(&ran.stdout).unwrap_or_else(|_| panic!("{}", text(&ran.stderr)))
}

fn files_in(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries
        .map(|entry| {
            (entry.file_name().into_string().unwrap(), text(&fs::read(entry.path()).unwrap()))
        })
        .collect()
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn output_exit_status_and_files_are_those_of_a_plain_run() {
    let writes = "def go(n, out):\n    print(n, file=out)\n    if n: go(n - 1, out)\n";
    let log = "class Log:\n    def __init__(self): self.out = open('a.txt', 'w')\n    \
               def go(self, n):\n        self.out.write(str(n))\n        if n: self.go(n - 1)\n";
    let read_back = "print(open('a.txt').read())\n";
    for source in [
        "out = open('a.txt', 'w')\ndef go(n):\n    print(n, file=out)\n    if n: go(n - 1)\ngo(3)\n",
        &format!("{writes}out = open('a.txt', 'w')\ngo(3, out)\nout = None\n{read_back}"),
        &format!("{writes}out = open('a.txt', 'w')\ngo(3, out)\nraise SystemExit(7)\n"),
        &format!("{writes}out = open('a.txt', 'w')\ngo(3, out)\n1 / 0\n"),
        &format!("{log}log = Log()\nlog.go(3)\n"),
        &format!("{log}Log().go(3)\n{read_back}"),
        &format!("{log}logs = {{1: [Log()]}}\nlogs[1][0].go(3)\ndel logs\n{read_back}"),
        &format!("{log}log = Log()\nlog.go(3)\nlog = 0\nopen('a.txt', 'w').write('later')\n"),
        &format!(
            "{writes}def main():\n    f = open('a.txt', 'w')\n    todo = [2]\n    \
             go(todo.pop(), f)\n    f = open('a.txt')\n    print(f.read())\nmain()\n"
        ),
        &format!(
            "import csv\n{GO}rows = [csv.writer(open('a.txt', 'w'))]\ngo(2)\n\
             rows[0].writerow([1, 2])\nrows = 0\n{read_back}"
        ),
        &format!(
            "{GO}class Node:\n    def __del__(self): print('freed')\nnodes = [Node(), Node()]\n\
             go(2)\nnodes.pop()\nprint('one')\nnodes = None\nprint('both')\n"
        ),
    ] {
        let [plain, recorded] = [(); 2].map(|()| folder_with(&[("p.py", source)]));
        let alone = run(plain.path(), &["python3", "p.py"]);
        let summary = summary(recorded.path(), &["p.py"]);
        assert_eq!(summary["output"], text(&alone.stdout), "{source}");
        assert_eq!(summary["exit_status"], alone.status.code().unwrap(), "{source}");
        assert_eq!(files_in(recorded.path()), files_in(plain.path()), "{source}");
    }
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn a_stopped_program_keeps_what_it_wrote_to_a_file() {
    let source = format!("{GO}out = open('a.txt', 'w')\nout.write('kept')\nwhile True: go(1)\n");
    let folder = folder_with(&[("p.py", &source)]);
    assert_eq!(summary(folder.path(), &["p.py", "--max-steps", "50"])["status"], "stopped");
    assert_eq!(files_in(folder.path())["a.txt"], "kept");
}

#[test]
#[ignore = "needs python3 and java; .ci/run runs it"]
fn an_exit_with_an_error_is_a_crash_on_its_line() {
    let java = "class P {\n public static void main(String[] a) {\n  System.exit(4);\n }\n}";
    for (name, source, last_step) in [
        ("p.py", "import sys\nsys.exit(7)", "error,2,exit: status 7"),
        ("p.py", "import sys\nsys.exit('no maze')", "error,2,exit: no maze (status 1)"),
        ("p.py", "import os\n\nos._exit(3)", "error,3,exit: status 3"),
        ("P.java", java, "error,3,exit: status 4"),
    ] {
        let folder = folder_with(&[(name, source)]);
        assert_eq!(summary(folder.path(), &[name, "-o", "r.jsonl"])["status"], "crashed");
        let steps = run(folder.path(), &[MAZESTEP, "events", "r.jsonl", "--as", "csv"]);
        assert!(text(&steps.stdout).trim().ends_with(last_step), "{}", text(&steps.stdout));
    }
    let folder = folder_with(&[("p.py", "import sys\nsys.exit(0)")]);
    assert_eq!(summary(folder.path(), &["p.py"])["status"], "finished");
}

const PRIVATE_PYTHON: &str = "import getpass, os, config
env = os.environ.copy()
key = 'SECRET'.lower()
password = getpass.getpass()
letters = list(password)
place = os.path.expanduser('~/maze.txt')
settings = config.load(env['PRIVATE'])
class Solver:
    def __init__(self):
        self.env, self.path = env, []
    def go(self, n):
        for key in [n]:
            self.path.append((key, place, password + '!', letters))
        if n > 9:
            print(env)
        if n:
            self.go(n - 1)
Solver().go(2)
print(place, password)
";

const PRIVATE_JAVA: &str = r#"import java.util.*;
class P {
    static Map<String, String> env = new HashMap<>(System.getenv());
    String token = System.getenv("PRIVATE");
    List<String> path = new ArrayList<>();
    void go(int n, String place) {
        path.add(place);
        if (n > 9) System.out.println(env);
        if (n > 0) go(n - 1, place);
    }
    public static void main(String[] args) {
        String key = System.getenv("PRIVATE");
        String place = System.getenv("HOME") + "/maze.txt";
        new P().go(2, place);
    }
}"#;

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs python3 and java; .ci/run runs it"]
fn a_saved_recording_holds_only_what_the_search_named() {
    let config = "TOKEN = 'token-in-config'\ndef load(name):\n    return [name, TOKEN]\n";
    let folder =
        folder_with(&[("p.py", PRIVATE_PYTHON), ("config.py", config), ("P.java", PRIVATE_JAVA)]);
    let python =
        text(&run(folder.path(), &["python3", "-c", "import sys; print(sys.prefix)"]).stdout);
    for (program, output) in [("p.py", "r.jsonl"), ("p.py", "r.html"), ("P.java", "r.jsonl")] {
        // `setsid` takes the terminal away, so that `getpass` reads standard input.
        let ran = assert_cmd::Command::new("setsid")
            .args(["-w", MAZESTEP, "run", program, "-o", output])
            .current_dir(&folder)
            .envs([("PRIVATE", "from-the-environment"), ("HOME", "/home/ana-silva")])
            .env("VIRTUAL_ENV", python.trim())
            .write_stdin("qzqzqz\n")
            .output()
            .unwrap();
        let mut saved = files_in(folder.path())[output].clone();
        if let Some((_, rest)) = saved.split_once(r#""steps":""#) {
            let gzipped = BASE64_STANDARD.decode(rest.split_once('"').unwrap().0).unwrap();
            // Base64 could spell a short secret by chance.
            saved = saved.replace(&BASE64_STANDARD.encode(&gzipped), "");
            GzDecoder::new(&gzipped[..]).read_to_string(&mut saved).unwrap();
        }
        for private in ["from-the-environment", "token-in", "secret", "qzqz", "\"q\"", "ana-silva"]
        {
            assert!(!saved.contains(private), "{program} holds {private}");
        }
        assert!(saved.contains("~/maze.txt"), "{saved}");
        assert_eq!(saved.starts_with("<!doctype html>"), output == "r.html");
        let said = text(&ran.stderr).lines().last().unwrap().to_owned();
        assert!(said.contains(&format!("{output} holds the source of {program}, the")), "{said}");
        assert!(said.contains("place") && !said.contains("env"), "{said}");
        fs::remove_dir_all(folder.path().join("__pycache__")).ok();
    }
}

const ENDLESS_JAVA: &str = "class P { public static void main(String[] a) { while (true) BODY; } }";

#[test]
#[ignore = "needs python3 and java; .ci/run runs it"]
fn endless_output_stops_the_program() {
    let java = ENDLESS_JAVA.replace("BODY", "System.out.println(\"x\".repeat(9999))");
    let folder = folder_with(&[("p.py", "while True: print('x' * 9999)"), ("P.java", &java)]);
    for program in ["p.py", "P.java"] {
        let summary = summary(folder.path(), &[program]);
        assert_eq!(summary["status"], "stopped");
        assert!(summary["output"].as_str().unwrap().len().abs_diff(16 << 20) < 1 << 16);
    }
}

#[test]
#[ignore = "needs python3 and java; .ci/run runs it"]
fn a_recorder_ends_and_clears_up_when_mazestep_is_killed() {
    use std::io::{BufRead, BufReader, Read};

    let java = ENDLESS_JAVA.replace("while (true) BODY", "System.out.println(); while (true)");
    let folder = folder_with(&[("p.py", "print()\nwhile True: pass"), ("P.java", &java)]);
    for program in ["p.py", "P.java"] {
        let scratch = tempfile::tempdir().unwrap();
        let mut mazestep = Command::new(MAZESTEP)
            .args(["run", program, "-o", "r.jsonl"])
            .current_dir(&folder)
            .env("TMPDIR", scratch.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut output = BufReader::new(mazestep.stdout.take().unwrap());
        output.read_line(&mut String::new()).unwrap();
        mazestep.kill().and_then(|()| mazestep.wait()).unwrap();
        // The pipe closes when the program has ended.
        let (sender, ended) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(output.read_to_end(&mut Vec::new())));
        ended.recv_timeout(Duration::from_secs(120)).unwrap().unwrap();
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0, "{program}");
    }
}

#[test]
#[ignore = "needs python3 and java; .ci/run runs it"]
fn of_two_searches_at_once_one_is_recorded_whole() {
    let python = "import threading, time\ndef go(n):\n    time.sleep(0.05)\n    if n: go(n - 1)\n\
        both = [threading.Thread(target=go, args=[4]) for _ in 'ab']\n\
        for each in both: each.start()\n";
    let java = "class P { static void go(int n) { try { Thread.sleep(50); } catch (Exception e) {}\n\
        if (n > 0) go(n - 1); }\npublic static void main(String[] a) {\n\
        new Thread(() -> go(4)).start(); new Thread(() -> go(4)).start(); } }";
    let folder = folder_with(&[("p.py", python), ("P.java", java)]);
    for program in ["p.py", "P.java"] {
        let summary = summary(folder.path(), &[program]);
        assert_eq!(summary["peak"], 5, "{program}");
        assert_eq!(summary["pushes"], summary["pops"], "{program}");
    }
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn the_active_environments_python_is_used() {
    let folder = folder_with(&[("p.py", "import sys\nprint(sys.prefix)")]);
    assert!(
        run(folder.path(), &["python3", "-m", "venv", "--without-pip", "own"]).status.success()
    );
    let ran = Command::new(MAZESTEP)
        .args(["run", "p.py", "-o", "r.jsonl"])
        .current_dir(&folder)
        .env("VIRTUAL_ENV", folder.path().join("own"))
        .output();
    assert!(text(&ran.unwrap().stdout).trim().ends_with("own"));
}

/// Each round has less stack, so the overflow falls at another point of the recorder's work.
#[test]
#[ignore = "needs java; .ci/run runs it"]
fn a_full_stack_loses_no_return() {
    let source = "class Deep {
        static boolean isOpen(int[] cells, int n) { return cells[n % 2] == 0; }
        static void go(int[] cells, int n) {
            for (int i = 0; i < 3; i++) isOpen(cells, i);
            go(cells, n + 1);
        }
        public static void main(String[] args) throws Exception {
            for (int round = 0; round < 12; round++) {
                Thread thread = new Thread(null, () -> go(new int[2], 0), \"deep\", 400_000 - 4096 * round);
                thread.start();
                thread.join();
            }
        }
    }";
    let folder = folder_with(&[("Deep.java", source)]);
    let ran = run(folder.path(), &[MAZESTEP, "run", "Deep.java", "-o", "deep.jsonl"]);
    assert!(text(&ran.stderr).contains("StackOverflowError\n\tat Deep.go(Deep.java:"));
    let events = text(&run(folder.path(), &[MAZESTEP, "events", "deep.jsonl"]).stdout);
    assert!(events.starts_with("push go(") && !events.contains("isOpen"));
}

#[test]
#[ignore = "needs java; .ci/run runs it"]
fn java_recurses_as_deep_as_it_can_alone() {
    let source = "class Deep {
        static int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }
        public static void main(String[] args) { System.out.println(sum(17_000)); }
    }";
    let folder = folder_with(&[("Deep.java", source)]);
    assert_eq!(summary(folder.path(), &["Deep.java"])["output"], "144508500\n");
}
