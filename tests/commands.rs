//! What scripts and graders rely on: exit statuses, streams, JSON fields and file names.

#[path = "support/run.rs"]
mod run;

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Stdio;

use run::{MAZESTEP, Ran, run_in};
use serde_json::{Value, json};

fn run(arguments: &str) -> Ran {
    run_in(tempfile::tempdir().unwrap().path(), arguments, "")
}

fn json_of(arguments: &str) -> Value {
    serde_json::from_str(&run(arguments).out).unwrap()
}

#[test]
fn exit_statuses_and_whether_anything_is_printed() {
    for (code, prints, commands) in [
        (
            0,
            true,
            &[
                "solve classic",
                "-q -c circuit",
                "paths circuit --nth 2",
                "generate 5 5",
                "man",
                "completions zsh",
                "--version",
            ][..],
        ),
        (
            0,
            false,
            &[
                "export classic -o a.svg",
                "export classic -o a.gif --frames 3",
                "generate 5 5 -o a.txt",
            ],
        ),
        (
            1,
            true,
            &[
                "events no-way-out",
                "compare no-trace",
                "solve no-way-out --json",
                "paths no-trace --count",
                "check classic -",
            ],
        ),
        (
            1,
            false,
            &["solve no-way-out", "-s -c no-trace", "paths no-trace", "paths circuit --nth 3"],
        ),
        (
            2,
            false,
            &[
                "",
                "classic",
                "-s -g circuit",
                "solve",
                "solve classic -a bsf",
                "solve classic --prune",
                "events circuit --mark push",
            ],
        ),
        (
            2,
            false,
            &[
                "solve classic --start 0,0",
                "solve classic --order NE,S",
                "generate 4 9 --kind east-south",
                "generate 9 9 --min-paths 2",
            ],
        ),
        (
            2,
            false,
            &[
                "export classic -o a.jpg",
                "generate 6 6 --as posts",
                "paths classic --nth 0",
                "events classic --blank --as jsonl",
            ],
        ),
        (
            3,
            false,
            &[
                "solve missing",
                "solve invalid-zero",
                "solve .",
                "generate 99999 99999",
                "solve classic --max-cells 9",
                "check classic missing",
            ],
        ),
        (3, false, &["export circuit --max-steps 5 -o a.png", "export classic -o missing/a.png"]),
        (3, true, &["events circuit --max-steps 5"]),
    ] {
        for command in commands {
            let ran = run(command);
            assert_eq!((ran.code, !ran.out.is_empty()), (code, prints), "{command}\n{}", ran.err);
        }
    }
}

#[test]
fn every_top_level_usage_error_explains_the_course_form() {
    for command in [
        "",
        "-s",
        "-s -c",
        "-s circuit",
        "-c circuit",
        "-s -q -c circuit",
        "-z -c circuit",
        "-s -c circuit extra",
        "classic --speed 0",
    ] {
        let ran = run(command);
        assert_eq!(ran.code, 2);
        assert!(
            ["-s|-q -c|-g FILE", "stack", "queue", "console", "GUI"]
                .iter()
                .all(|word| ran.err.contains(word)),
            "{command}\n{}",
            ran.err
        );
        assert!(!ran.err.contains("Exception"));
    }
}

#[test]
fn the_course_form_prints_boards_or_one_line() {
    let on = |flag: &str, board: &str| run_in(Path::new("."), &format!("{flag} -c -"), board);
    assert_eq!(on("-q", "2 2\n1 O\nO 2").out, "1 T \nO 2 \n\n1 O \nT 2 \n\n");
    assert_eq!(on("-s", "2 2\n1 O\nO 2").out, "1 O \nT 2 \n\n1 T \nO 2 \n\n");
    assert_eq!(on("-s", "1 3\n1 X 2").err, "");
    assert_eq!(
        on("-s", "1 3\n1 0 2").err,
        "InvalidFileFormatException: stdin:2:3: this is a zero; an open cell is the letter O\n"
    );
    assert!(run("-s -c missing.dat").err.starts_with("FileNotFoundException: missing.dat ("));
}

#[test]
fn a_mistyped_name_gets_a_suggestion() {
    for (command, suggestion) in [
        ("solve clasic", "`classic`"),
        ("solve classic -a dijsktra", "'dijkstra'"),
        ("sovle classic", "mazestep solve"),
    ] {
        assert!(run(command).err.contains(suggestion), "{command}");
    }
}

#[test]
fn json_fields_are_a_promise() {
    assert_eq!(
        json_of("solve prune --json"),
        json!({"version": 1, "format": "circuit", "algorithm": "all-stack", "rows": 3, "cols": 4, "found": true, "moves": 2, "cost": 2, "path": [[0, 0], [0, 1], [0, 2]]})
    );
    assert_eq!(
        json_of("solve no-way-out --json"),
        json!({"version": 1, "format": "rock", "algorithm": "backtrack", "rows": 6, "cols": 7, "found": false, "moves": null, "cost": null, "path": null})
    );
    assert_eq!(
        json_of("compare classic -a backtrack --json"),
        json!({"version": 1, "runs": [{"algorithm": "backtrack", "steps": 28, "pushes": 12, "pops": 3, "visits": 12, "peak": 9,
            "first_found_visit": 12, "first_found_moves": 8, "best_moves": 8, "finished": true, "cost": 8}]})
    );
    assert_eq!(json_of("compare circuit --max-steps 3 --json")["runs"][1]["finished"], false);
    assert!(
        run("events classic --as jsonl")
            .out
            .starts_with("{\"version\":1,\"step\":1,\"event\":\"push\",\"row\":1,\"col\":0}\n")
    );
}

#[test]
fn csv_headers_are_a_promise() {
    assert!(
        run("events classic --as csv")
            .out
            .starts_with("step,event,row,col,container\n1,push,1,0,\"<1,0>\"\n")
    );
    let header = "algorithm,steps,pushes,pops,visits,peak,first_found_visit,first_found_moves,best_moves,finished,cost\n";
    assert!(run("compare classic --as csv").out.starts_with(header));
}

#[test]
fn a_blank_worksheet_has_the_maze_and_only_the_first_answers() {
    let (blank, key) = (run("events classic --blank").out, run("events classic --as markdown").out);
    assert!(
        blank.contains("1  0  0  0  0  0  5")
            && blank.contains("| 4 | visit | 1 | 1 |")
            && blank.contains("| 28 |  |  |  |  |")
    );
    assert!(key.contains(
        "| 28 | found | 4 | 5 | <4,5> <4,4> <4,3> <4,2> <3,2> <2,2> <1,2> <1,1> and 1 more |"
    ));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut command = std::process::Command::new(MAZESTEP);
    let mut child = command
        .args(["events", "open-field", "-a", "all-stack", "--as", "csv"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn a_seed_that_was_chosen_makes_the_same_maze_again() {
    let first = run("generate 9 11 --kind wilson");
    assert_eq!(
        run(&format!(
            "generate 9 11 --kind wilson --seed {}",
            first.err.trim().strip_prefix("seed: ").unwrap()
        ))
        .out,
        first.out
    );
}

#[test]
fn homework_meets_its_wishes() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| run_in(folder.path(), arguments, "");
    for (wish, is_met) in [
        (
            "--as rock --min-backtracks 20",
            (|run| run["pops"].as_u64() >= Some(20)) as fn(&Value) -> bool,
        ),
        ("--unsolvable", |run| run["best_moves"].is_null()),
        ("--kind scatter --density 35", |run| run["best_moves"].is_u64()),
    ] {
        assert_eq!(run(&format!("generate 11 11 --seed 1 --count 3 -o set {wish}")).code, 0);
        for number in 1..=3 {
            let measured: Value =
                serde_json::from_str(&run(&format!("compare set/maze-0{number}.txt --json")).out)
                    .unwrap();
            assert!(is_met(&measured["runs"][0]), "{wish}");
        }
        std::fs::remove_dir_all(folder.path().join("set")).unwrap();
    }
    run("generate 6 6 --kind scatter --as circuit --min-paths 30 --seed 1 -o board");
    assert!(run("paths board --count").out.trim().parse::<u32>().unwrap() >= 30);
}

#[test]
fn a_class_is_graded_whatever_its_files_hold() {
    let folder = tempfile::tempdir().unwrap();
    for (path, content) in [
        ("mazes/a.txt", &b"S.G"[..]),
        ("mazes/b.dat", b"1 3\n1 0 2"),
        ("mazes/README.md", b"Due on Friday"),
        ("work/ann/a.out", b"EE"),
        ("work/ann/a.py", b"MOVES = [(-1, 0), (0, 1), (1, 0)]"),
        ("work/ann/b.out", b"Invalid file"),
        ("work/=bob/a.txt", b"(0,2) (0,1) (0,0)"),
        ("work/cy/a.png", b"\0\0\0"),
    ] {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    let run = |flags: &str| run_in(folder.path(), &format!("check mazes work {flags}"), "");
    let csv = run("--as csv --feedback notes");
    assert_eq!(
        (csv.code, csv.out.as_str()),
        (
            1,
            "student,a,b,total\n'=bob,wrong,missing,0\nann,right,right,2\ncy,unreadable,missing,0\n"
        )
    );
    assert!(
        fs::read_to_string(folder.path().join("notes/ann.txt"))
            .unwrap()
            .starts_with("ann: 2 of 2 right\n\na: right")
    );
    let marks: Value = serde_json::from_str(&run("--as json").out).unwrap();
    assert_eq!((&marks["version"], &marks["mazes"]), (&json!(1), &json!(["a", "b"])));
    assert_eq!(
        marks["students"][1],
        json!({"student": "ann", "marks": {"a": "right", "b": "right"}, "total": 2})
    );
}

#[test]
fn a_puzzle_has_its_statuses_and_names_the_way_on() {
    let folder = tempfile::tempdir().unwrap();
    let solved =
        "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
    let hopeless = format!("12345678.{}9{}", ".".repeat(8), ".".repeat(63));
    fs::write(folder.path().join("two"), format!("{hopeless}\n.{}\n", &solved[1..])).unwrap();
    let ruled: Vec<_> = solved
        .replace('5', ".")
        .as_bytes()
        .chunks(9)
        .map(|row| format!("| {} |", String::from_utf8_lossy(row)))
        .collect();
    fs::write(folder.path().join("ruled"), ruled.join("\n")).unwrap();
    for (arguments, status, said) in [
        ("solve queens:3", 1, "There is no solution."),
        ("solve queens:eight", 2, "write it as queens:8"),
        ("solve queens", 3, "such as `queens:4`"),
        ("solve queens:8 --max-steps 9", 3, "limit of 9 steps"),
        ("solve queens:4 --json", 0, r#""solution":["0,1","1,3","2,0","3,2"]"#),
        ("solve queens:4 -a bfs", 2, "not by bfs"),
        ("solve queens:4 --prune", 2, "--strategy"),
        ("solve subsets:ab --strategy brute", 2, "which has plain"),
        ("solve classic --strategy plain", 2, "only to a puzzle"),
        ("solve sudoku:two", 1, &format!("no solution\n{solved}\n")),
        ("solve sudoku:gone", 3, "error: gone: "),
        ("solve ruled", 3, "opens as sudoku:ruled"),
        ("events sudoku:two --part 2", 0, "push 0,0=1\nvisit 0,0=1\nfound 0,0=1\n"),
        ("events sudoku:two", 1, "the first of 2"),
        ("events sudoku:two --part 3", 2, "from 1 to 2"),
        ("events subsets:=a --as csv", 0, "step,event,choice,container\n1,push,take =,(take =)"),
        ("events permutations:=a --as csv", 0, "1,push,'=,(=)"),
        ("events queens:4 --as jsonl", 0, r#""event":"push","choice":"0,0"}"#),
        ("events queens:4 --blank", 0, "Put a queen"),
        ("paths queens:6 --nth 4", 0, "<0,4>, <1,2>"),
        ("paths queens:6 --nth 5", 1, "the puzzle has 4"),
        ("paths permutations:abcdefghijklmnop --limit 1", 0, "a, b, c"),
        ("code queens:4 --language java --strategy brute", 2, "no listing of brute"),
        ("code classic --language java -a astar", 2, "no listing of astar"),
        (
            "code classic --language java -a bfs --recursive",
            2,
            "applies to backtrack and backtrack-all",
        ),
        ("export queens:3 -o a.svg", 1, "no solution"),
    ] {
        let Ran { code, out, err } = run_in(folder.path(), arguments, "");
        assert!(
            code == status && (out.clone() + &err).contains(said),
            "{arguments}: {code} {out}{err}"
        );
    }
}

#[test]
fn every_file_in_mazes_is_built_in_and_only_the_invalid_ones_are_refused() {
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/mazes")).unwrap() {
        let name = file.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned();
        if name == "lessons" || name == "programs" {
            continue;
        }
        let ran = run(&format!("solve {name} --strict"));
        assert_eq!(ran.code == 3, name.starts_with("invalid"), "{name}");
        assert!(!ran.err.contains("built-in"), "{name}");
    }
}

#[test]
fn what_cannot_be_done_as_asked_is_said() {
    let map = "type octile\nheight 1\nwidth 4\nmap\n..W.\n";
    for (command, code, words) in [
        ("export classic -o a.gif --frames 2 --speed 200", 0, &["stops at 50"][..]),
        ("solve classic --max-cells 99999999999", 0, &["stops at 1073741824"]),
        ("generate 5 2000001 --kind wilson", 3, &["limit of 1,000,001", "kruskal"]),
        ("generate 5 5 --as png", 2, &["`mazestep export` draws pictures"]),
        ("solve -", 3, &["x,y", "--diagonal", "Water (W) is read as wall"]),
        ("solve - --start 0,0 --goal 1,0", 2, &["the goal 1,0 is outside", "x,y"]),
        ("solve - --start 0,0 --goal 0,1", 0, &["water (W) is read as wall"]),
    ] {
        let ran = run_in(tempfile::tempdir().unwrap().path(), command, map);
        assert!(
            ran.code == code && words.iter().all(|word| ran.err.contains(word)),
            "{command}\n{}",
            ran.err
        );
    }
    assert!(!run("generate --help").out.contains("png"));
}

#[test]
fn each_shell_completes_flags_after_a_file() {
    for (shell, repair) in [
        ("zsh", "_mazestep-stepper && ret=0"),
        ("zsh", "case $line[1] in"),
        ("zsh", "'*:files"),
        ("fish", "man help\" -l step"),
        ("elvish", "has-value [run teach solve "),
        ("powershell", "-cnotin 'run', 'teach', "),
    ] {
        assert!(run(&format!("completions {shell}")).out.contains(repair), "{shell}");
    }
}

#[cfg(unix)]
#[test]
fn output_to_a_descriptor_keeps_what_is_around_it() {
    let folder = tempfile::tempdir().unwrap();
    let make = format!("'{MAZESTEP}' generate 5 5 --seed 1 -o");
    let script = format!(
        "echo keep >log; {make} /dev/stdout >>log; {make} /dev/fd/3 3>>log; {{ {make} /dev/stdout; echo end; }} >both"
    );
    assert_cmd::Command::new("sh").args(["-c", &script]).current_dir(&folder).assert().success();
    let (maze, read) = (run("generate 5 5 --seed 1").out, |name| {
        fs::read_to_string(folder.path().join(name)).unwrap()
    });
    assert_eq!(
        (read("log"), read("both")),
        (format!("keep\n{maze}{maze}"), format!("{maze}end\n"))
    );
}

// Other systems refuse names that are not UTF-8.
#[cfg(target_os = "linux")]
#[test]
fn each_student_gets_feedback_whatever_befalls_the_others() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &[u8]| folder.path().join(std::ffi::OsStr::from_bytes(name));
    for name in [&b"mazes"[..], b"work/al", b"work/b\xe8", b"work/b\xe9", b"notes/al.txt"] {
        fs::create_dir_all(path(name)).unwrap();
    }
    fs::write(path(b"mazes/a.txt"), "S.G").unwrap();
    fs::write(path(b"work/b\xe9/a.txt"), "EE").unwrap();
    let ran = run_in(folder.path(), "check mazes work --feedback notes --as csv", "");
    assert_eq!(
        (ran.code, ran.out.as_str()),
        (3, "student,a,total\nal,missing,0\nb\\xe8,missing,0\nb\\xe9,right,1\n")
    );
    assert!(ran.err.contains("al.txt: it is a folder"));
    assert!(fs::read_to_string(path(b"notes/b\xe8.txt")).unwrap().contains("0 of 1"));
    assert!(fs::read_to_string(path(b"notes/b\xe9.txt")).unwrap().contains("1 of 1"));
}

#[test]
fn figures_hold_what_was_asked_for_and_no_more() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    for arguments in [
        "export classic --bare --width 300 -o exam.svg",
        "export classic --steps 9-11 --panes tree -o slide.svg",
        "export classic --width 450 -o small.png",
    ] {
        assert_eq!(run_in(folder.path(), arguments, "").code, 0, "{arguments}");
    }
    let exam = read("exam.svg");
    assert!(exam.contains(r#"width="300""#) && !exam.contains("<line") && !exam.contains("Stack"));
    let [first, last] = ["slide-09.svg", "slide-11.svg"].map(read);
    assert!(
        first.contains("step 9")
            && last.contains("step 11")
            && first.lines().next() == last.lines().next()
    );
    assert_eq!(fs::read(folder.path().join("small.png")).unwrap()[16..20], 450u32.to_be_bytes());
    let refused = run_in(folder.path(), "export queens:10 -a backtrack-all -o long.html", "");
    assert!(
        refused.code == 3
            && refused.err.contains("--steps")
            && !folder.path().join("long.html").exists()
    );
}

#[test]
fn a_printed_worksheet_hides_its_length_and_its_key_has_whole_paths() {
    let rows = |flags: &str| {
        run(&format!("events {flags} --as html")).out.matches("<td></td></tr>").count()
    };
    let sheets =
        ["classic --blank", "queens:5 --blank", "queens:6 --blank", "classic --blank --rows 7"];
    assert_eq!(sheets.map(rows), [20, 20, 86, 7]);
    let short = run("events classic --as html --rows 7");
    assert!(
        short.err.contains("classic needs 15") && short.out.contains("goes on"),
        "{}",
        short.err
    );
    assert_eq!(run("events classic --as html --rows 15").err, "");
    let [astar, dijkstra] = ["astar", "dijkstra"]
        .map(|search| run(&format!("events detour -a {search} --as html")).out);
    assert!(
        astar.contains("h is the rows plus the columns")
            && astar.contains("the lower h")
            && astar.contains(" f=")
    );
    assert!(dijkstra.contains(" g=1<") && !dijkstra.contains(" f=") && !dijkstra.contains("h is"));
    assert!(!run("events classic --blank --as html").out.contains("&lt;4,5&gt;"));
    let key = run("events circuit --as html").out.replace("&lt;", "<").replace("&gt;", ">");
    assert!(key.contains("<span><1,1> <2,1> <3,1> <3,2> <3,3></span>"));
}

#[test]
fn a_pattern_is_expanded_where_no_shell_has_done_it() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["out10.txt", "out9.txt"] {
        fs::write(folder.path().join(name), "EESSSEEE").unwrap();
    }
    let ran = run_in(folder.path(), "check classic out*.txt --as csv", "");
    assert_eq!(ran.out, "student,classic,total\nout9.txt,right,1\nout10.txt,right,1\n");
    assert_eq!(run_in(folder.path(), "check classic none*.txt", "").code, 3);
}

#[test]
fn a_folder_named_as_a_built_in_maze_is_not_taken_for_either() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("circuit")).unwrap();
    fs::write(folder.path().join("circuit/a.txt"), "SG").unwrap();
    let [unsure, sure] =
        ["solve circuit", "solve ./circuit"].map(|command| run_in(folder.path(), command, ""));
    assert_eq!(
        (unsure.code, unsure.out.as_str(), sure.out.as_str()),
        (3, "", "a.txt:\n<0,0>, <0,1>\n")
    );
}

#[test]
fn a_lessons_code_is_one_block_of_text_on_its_web_page() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("code.md"), "## Code\n```java\nif (a < b)\n    pop();\n```\n")
        .unwrap();
    assert_eq!(run_in(folder.path(), "teach code.md -o code.html", "").code, 0);
    let page = fs::read_to_string(folder.path().join("code.html")).unwrap();
    assert!(page.contains(r#"<pre><code class=\"language-java\">if (a &lt; b)\n    pop();"#));
}

#[test]
fn a_built_in_lesson_is_copied_once_and_the_copy_plays() {
    let folder = tempfile::tempdir().unwrap();
    let commands =
        ["find-the-bug -o my.md", "backtracking -o my.md", "my.md -o other.md", "my.md -o my.html"];
    assert_eq!(
        commands.map(|command| run_in(folder.path(), &format!("teach {command}"), "").code),
        [0, 3, 2, 0]
    );
    assert!(fs::read_to_string(folder.path().join("my.md")).unwrap().starts_with("# Find the bug"));
}

#[test]
fn the_short_help_fits_one_screen_and_all_help_begins_with_examples() {
    let short = run("-h").out;
    assert!(short.lines().count() < 24 && short.lines().all(|line| line.chars().count() <= 80));
    for command in ["-h", "--help", "run -h", "check --help", "help generate"] {
        assert_eq!(run(command).out.lines().nth(2), Some("Examples:"), "{command}");
    }
    assert!(run("--help").out.contains("--max-cells"));
    assert!(run("solve knapsack:3").err.contains("subset-sum:"));
}

#[test]
fn a_hurried_command_is_told_the_way_on() {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in [
        ("maze1.txt", "S.G"),
        ("out.txt", "It works"),
        ("Main.java", "class Main {}"),
        ("rich.rtf", "{\\rtf1\\ansi\n\\f0 2 2\\\n0 0\\\n5 5\\\n0 0}"),
        ("scan.pdf", "%PDF-1.4\n\0"),
        ("rock.txt", "3 3\n5 5 5\n5 0 5\n0 0 5\n<2,0>\n"),
    ] {
        fs::write(folder.path().join(name), content).unwrap();
    }
    for (arguments, code, words) in [
        ("solve queens 5", 2, "one word: queens:5"),
        ("queens 5", 3, "one word: queens:5"),
        ("solve maze1", 3, "did you mean maze1.txt?"),
        ("solve rich.rtf", 3, "save it as plain text"),
        ("solve scan.pdf", 3, "not a plain text file"),
        ("solve rock.txt", 3, "such as `1 0`"),
        ("check out.txt maze1.txt", 3, "mazestep check maze1.txt out.txt"),
        ("check classic Main.java", 1, "java Main.java {}"),
        ("check classic --run python3 solve.py {}", 2, "in quotes"),
        ("probe --as rock --run python3 solve.py {}", 2, "in quotes"),
        ("probe --as rock --run 'java Main {}'", 2, "javac Main.java"),
        ("probe --run true", 2, "one of rock, circuit"),
        ("export classic --step 12-14 -o s.png", 2, "--steps 12-16"),
        ("export classic --log out.txt -o s.png", 2, "a flag of the stepper"),
        ("export classic -o slides/s.png", 3, "its folder does not exist"),
        ("events classic --blank -o sheet.pdf", 2, "write a .html sheet"),
        ("events classic --blank --rows 5 -o sheet.html", 0, "classic needs 15"),
    ] {
        let ran = run_in(folder.path(), arguments, "");
        let said = ran.out + &ran.err;
        assert!(ran.code == code && said.contains(words), "{arguments}: {} {said}", ran.code);
    }
}
