//! No command destroys a file, and no fault becomes a grade.

use std::fs;

use crate::desk::{Desk, REVERSED, RIGHT, zipped};

/// The rows of the grades, without their heading.
fn grades(desk: &Desk, arguments: &str) -> String {
    let ran = desk.run(&format!("check {arguments} --as csv"));
    ran.out.lines().skip(1).collect::<Vec<_>>().join(" ")
}

fn names_in(desk: &Desk, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(desk.path(folder)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn no_command_writes_over_what_it_reads() {
    let files = [
        ("mazes/ana.txt", "S.G"),
        ("subs/ana/ana.txt", RIGHT),
        ("maze.svg", "S.G"),
        ("step-00.svg", "S.G"),
        ("lesson.html", "## A\n"),
        ("solve.py", "print()"),
        ("class.txt", "Ana"),
        ("grid.txt", &".".repeat(81)),
    ];
    let desk = Desk::with(&files);
    for command in [
        "check mazes subs --feedback mazes",
        "check mazes subs --feedback subs/ana",
        "check mazes subs --feedback subs/feedback",
        "check mazes --run 'python3 solve.py' --as text -o solve.py",
        "export maze.svg -o maze.svg",
        "export step-00.svg --steps 0-1 -o step.svg",
        "teach lesson.html -o lesson.html",
        "probe --run 'python3 solve.py {}' --as rock -o solve.py",
        "generate 9 9 --roster class.txt -o class.txt",
        "solve sudoku:grid.txt -o grid.txt",
    ] {
        let ran = desk.run(command);
        assert!(ran.code == 2 && ran.err.contains("this command reads"), "{command}: {}", ran.err);
    }
    assert_eq!(desk.run("check mazes/ana.txt subs/ana/ana.txt --feedback mazes").code, 0);
    assert_eq!(desk.run("check mazes/ana.txt subs --feedback mazes").code, 3);
    files.iter().for_each(|(name, text)| assert_eq!(desk.read(name), *text));
    assert_eq!(names_in(&desk, "subs"), ["ana"]);
}

#[test]
fn each_student_has_a_feedback_file_of_their_own() {
    let desk = Desk::with(&[("maze.txt", "S.G"), ("a b.txt", RIGHT), ("A_b.txt", REVERSED)]);
    desk.run("check maze.txt 'a b.txt' A_b.txt --feedback fb");
    assert!(desk.read("fb/a_b_txt.txt").starts_with("a b.txt: 1 of 1"));
    assert!(desk.read("fb/A_b_txt (2).txt").starts_with("A_b.txt: 0 of 1"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_the_old_file_and_no_draft() {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let desk = Desk::with(&[("steps.txt", "old")]);
    let mut command = Command::new(crate::run::MAZESTEP);
    command.current_dir(desk.path("")).args(["events", "-", "-o", "steps.txt"]);
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    // This is more than a pipe holds, so the command has begun its work when the write returns.
    child.stdin.as_mut().unwrap().write_all(&[b'\n'; 1 << 20]).unwrap();
    Command::new("sh").arg("-c").arg(format!("kill -TERM {}", child.id())).status().unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(
        (names_in(&desk, ""), desk.read("steps.txt")),
        (vec!["steps.txt".into()], "old".into())
    );
}

/// A limit on the size of a file stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_full_disk_gives_no_grades_and_keeps_the_old_file() {
    let desk =
        Desk::with(&[("maze.txt", "S.G"), ("marks.csv", "old"), ("code/ana/a.sh", "echo EE")]);
    let long = RIGHT.to_owned() + &"\n".repeat(100_000);
    desk.write("work.zip", zipped(&[("ana/maze.txt", long.as_bytes()), ("bo/maze.txt", b"EE")]));
    desk.write("own/ana.zip", zipped(&[("maze.txt", long.as_bytes())]));
    fs::hard_link(desk.path("marks.csv"), desk.path("twin.csv")).unwrap();
    for arguments in [
        "check maze.txt work.zip",
        "check maze.txt own",
        "check maze.txt code --build 'dd if=/dev/zero of=big count=999' --run 'sh a.sh'",
        "events queens:8",
    ] {
        let script = format!("trap '' XFSZ; ulimit -f 16; exec \"$0\" {arguments} -o marks.csv");
        let mut shell = std::process::Command::new("sh");
        let ran =
            shell.current_dir(desk.path("")).args(["-c", &script, crate::run::MAZESTEP]).output();
        assert_eq!(ran.unwrap().status.code(), Some(3), "{arguments}");
        assert_eq!(desk.read("marks.csv"), "old");
    }
}

#[test]
fn a_damaged_entry_is_unreadable_and_no_older_attempt_stands_in_for_it() {
    let desk = Desk::with(&[("maze.txt", "S.G")]);
    let long_name = format!("cy_3_4_{}.txt", "x".repeat(300));
    let whole = zipped(&[
        ("ana_1_2_maze-1.txt", RIGHT.as_bytes()),
        ("ana_1_1_maze.txt", REVERSED.as_bytes()),
        ("bo_2_3_maze.txt", RIGHT.as_bytes()),
        (&long_name, RIGHT.as_bytes()),
    ]);
    let directory = whole.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    let (checksum, method, deflate64) = (directory + 16, directory + 10, 9);
    for (at, byte) in [(checksum, !whole[checksum]), (method, deflate64)] {
        let mut damaged = whole.clone();
        damaged[at] = byte;
        desk.write("work.zip", damaged);
        assert_eq!(
            grades(&desk, "maze.txt work.zip"),
            "ana,unreadable,0 bo,right,1 cy,unreadable,0"
        );
    }
}

#[cfg(unix)]
#[test]
fn one_students_accident_is_theirs_alone() {
    let desk = Desk::with(&[
        ("hw/maze1.txt", "S.G"),
        ("hw/maze2.txt", "S.G"),
        ("work/ana/solve.sh", "echo EE; rm -r \"$PWD\""),
        ("work/bo/solve.sh", "echo EE"),
        ("work/cy/solve.sh", "echo EE"),
    ]);
    // Each name is given so often that no system takes the command.
    let build = format!("true{}", " *.java".repeat(100));
    (0..400).for_each(|number| desk.write(&format!("work/cy/{number:0200}.java"), ""));
    assert_eq!(
        grades(&desk, &format!("hw work --build '{build}' --run 'sh solve.sh'")),
        "ana,right,unreadable,1 bo,right,right,2 cy,unreadable,unreadable,0"
    );
}

#[cfg(unix)]
#[test]
fn a_program_that_canvas_renamed_with_a_code_gets_its_name_back() {
    let late = "work/ana_1_2_solve-3f2b8c1e-7a4d-4e02-9b31-5c6d7e8f9a0b.sh";
    let desk =
        Desk::with(&[("maze.txt", "S.G"), ("work/ana_1_1_solve.sh", "exit 9"), (late, "echo EE")]);
    assert_eq!(grades(&desk, "maze.txt work --run 'sh solve.sh'"), "ana,right,1");
}

#[test]
fn the_title_of_a_typed_answer_says_nothing() {
    let page =
        |text: &str| format!("<title>No Way Out</title><h1>No Way Out</h1><div>{text}</div>");
    let desk = Desk::with(&[
        ("work/ana_1_text.html", &page("<b>No</b>&#32;pa<i>th</i>")),
        ("work/bo_2_text.html", &page("sorry")),
        ("work/cy_3_text.html", &page("")),
    ]);
    assert_eq!(grades(&desk, "no-way-out work"), "ana,right,1 bo,unreadable,0 cy,unreadable,0");
}

#[test]
fn every_zip_is_a_student_unless_it_is_the_download_itself() {
    for (entries, students) in [
        ("hw_3_1001_ana.zip hw_3_1002_bo.zip", "hw_3_1001_ana hw_3_1002_bo"),
        ("ana.zip bo.zip cy_attempt_2026-12-01_final.zip", "ana bo cy"),
        ("ana/maze.txt bo/maze.txt cy.zip", "ana bo cy"),
        ("ana_1_1_hw.zip ana_1_2_hw-1.zip", "ana"),
        ("ana_1_1_a.zip ana_1_2_b.zip bo_2_3_a.zip", "ana bo"),
    ] {
        let desk = Desk::with(&[("maze.txt", "S.G")]);
        for name in entries.split(' ') {
            let is_zip = name.ends_with(".zip");
            let content =
                if is_zip { zipped(&[("maze.txt", RIGHT.as_bytes())]) } else { RIGHT.into() };
            desk.write(&format!("work/{name}"), content);
        }
        assert_eq!(grades(&desk, "maze.txt work").replace(",right,1", ""), students);
    }
    let desk = Desk::with(&[
        ("maze.txt", "S.G"),
        ("work/ana_1_1_a.txt", RIGHT),
        ("work/bo_2_2_a.txt", RIGHT),
    ]);
    desk.write("work/submissions.zip", zipped(&[("ana_1_1_a.txt", RIGHT.as_bytes())]));
    assert_eq!(grades(&desk, "maze.txt work"), "ana,right,1 bo,right,1");
}

#[test]
fn work_is_never_credited_to_someone_of_a_similar_name() {
    let desk = Desk::with(&[
        ("hw/José Lima/maze.txt", "S.G"),
        ("hw/Jose Lima/maze.txt", "S.G"),
        ("hw/Li Na/maze.txt", "S.G"),
        ("work/Jose Lima/maze.txt", RIGHT),
        ("work/Lina/maze.txt", RIGHT),
    ]);
    assert_eq!(
        grades(&desk, "hw work"),
        "Jose Lima,unreadable,0 José Lima,unreadable,0 Li Na,missing,0"
    );
    desk.write("roster.txt", "Li Na\nLina Berg");
    desk.write("other/lina/maze.txt", RIGHT);
    assert_eq!(
        grades(&desk, "no-way-out other --roster roster.txt"),
        "Li Na,missing,0 Lina Berg,missing,0"
    );
}

#[test]
fn a_latecomer_alone_gets_a_maze_of_her_own() {
    let desk = Desk::with(&[
        ("class.txt", "Ana\nBo\nCy"),
        ("late.txt", "Di"),
        ("all.txt", "Ana\nBo\nCy\nDi"),
    ]);
    for roster in ["class", "late", "all"] {
        assert_eq!(desk.run(&format!("generate 9 9 --seed 1 --roster {roster}.txt -o hw")).code, 0);
    }
    let key = |name| desk.run(&format!("solve hw/{name}/maze.txt")).out;
    assert_eq!(std::collections::HashSet::from(["Ana", "Bo", "Cy", "Di"].map(key)).len(), 4);
}

#[test]
fn a_looping_list_of_solutions_is_called_a_repeat() {
    let desk = Desk::with(&[("loop.txt", &"[1, 3, 0, 2]\n".repeat(4000))]);
    let ran = desk.run("check queens:4 loop.txt -a backtrack-all");
    assert!(ran.out.starts_with("wrong: all 4000 of your solutions are the same."), "{}", ran.out);
}

#[test]
fn files_that_could_each_be_the_answer_must_agree() {
    let readme = "Directions are tried in order: north, east, south, west.";
    for (other, text, answer, expected) in [
        ("README.txt", readme, RIGHT, "unreadable"),
        ("answer_old.txt", REVERSED, RIGHT, "unreadable"),
        ("answer_old.txt", RIGHT, RIGHT, "right"),
        ("notes.txt", "It took me an hour.", RIGHT, "right"),
        ("scan.pdf", "%PDF-1.4\n", readme, "unreadable"),
        ("maze.txt", "S.G", REVERSED, "wrong"),
        ("maze_out.txt", RIGHT, REVERSED, "right"),
        ("answer (2).txt", RIGHT, REVERSED, "right"),
    ] {
        let desk = Desk::with(&[("maze.txt", "S.G"), ("work/ana/answer.txt", answer)]);
        desk.write(&format!("work/ana/{other}"), text);
        let ran = desk.run("check maze.txt work --as csv");
        assert!(ran.out.contains(&format!("ana,{expected},")), "{other}: {}{}", ran.out, ran.err);
        let are_named =
            ran.err.contains(&format!("{other} is")) && ran.err.contains("answer.txt is");
        assert_eq!(are_named, expected == "unreadable", "{}", ran.err);
    }
}

#[test]
fn silence_means_no_path_only_beside_a_real_answer() {
    let desk = Desk::with(&[
        ("hw/open.txt", "S.G"),
        ("hw/shut.txt", "S#G\n.#."),
        ("work/ana/open.txt", RIGHT),
        ("work/ana/shut.txt", ""),
        ("work/bo/open.txt", ""),
        ("work/bo/shut.txt", "\n"),
    ]);
    assert_eq!(grades(&desk, "hw work"), "ana,right,right,2 bo,missing,missing,0");
    assert!(desk.run("check hw/shut.txt work/bo/shut.txt").out.starts_with("right"));
    #[cfg(unix)]
    assert_eq!(grades(&desk, "hw --run true"), "program,missing,missing,0");
}

#[test]
fn files_side_by_side_are_never_one_students() {
    let desk = Desk::with(&[("maze.txt", "S.G"), ("roster.txt", "Ana\nBen\nCy")]);
    let files = [("ana", RIGHT), ("ben", RIGHT), ("cy", REVERSED)]
        .map(|(name, text)| (format!("answers/{name}.txt"), text));
    files.iter().for_each(|(name, text)| desk.write(&format!("outer/{name}"), text));
    desk.write("a.zip", zipped(&files.each_ref().map(|(name, text)| (&**name, text.as_bytes()))));
    for download in ["a.zip", "outer", "outer/answers"] {
        let ran = desk.run(&format!("check maze.txt {download}"));
        assert!(ran.code == 3 && ran.out.is_empty() && ran.err.contains("ben.txt"), "{}", ran.err);
        assert_eq!(
            grades(&desk, &format!("maze.txt {download} --roster roster.txt")),
            "Ana,right,1 Ben,right,1 Cy,wrong,0"
        );
    }
}

#[cfg(unix)]
#[test]
fn what_this_computer_lacks_costs_nobody_a_point() {
    let fails = |line: &str| format!("echo \"{line}\" >&2; exit 1");
    let desk = Desk::with(&[("maze.txt", "S.G"), ("grades.csv", "old")]);
    for student in ["ana", "bo", "cy"] {
        desk.write(&format!("work/{student}/a.sh"), fails("No such file: data.txt"));
    }
    let ran = desk.run("check maze.txt work --run 'sh a.sh' -o grades.csv");
    assert!(ran.code == 3 && ran.err.contains("No such file: data.txt"), "{}", ran.err);
    assert_eq!(desk.read("grades.csv"), "old");

    desk.write("work/bo/a.sh", fails("ModuleNotFoundError: No module named 'numpy'"));
    desk.write(
        "work/cy/a.sh",
        "echo EE; ".to_owned() + &fails("EOFError: EOF when reading a line"),
    );
    assert_eq!(
        grades(&desk, "maze.txt work --run 'sh a.sh'"),
        "ana,wrong,0 bo,unreadable,0 cy,right,1"
    );
}

#[cfg(unix)]
#[test]
fn a_careless_program_cannot_destroy_the_maze() {
    let desk = Desk::with(&[("maze.txt", "S.G"), ("a.sh", "echo EE; : > \"$1\"")]);
    assert_eq!(desk.run("check maze.txt --run 'sh a.sh {}'").code, 0);
    assert_eq!(desk.read("maze.txt"), "S.G");
}

#[test]
fn a_new_set_never_replaces_a_maze() {
    for flags in ["", "--distinct"] {
        let desk = Desk::with(&[("set/maze-02.txt", "mine")]);
        let make = format!("generate 9 9 --count 3 --seed 1 {flags} -o");
        assert_eq!(desk.run(&format!("{make} set")).code, 3);
        assert_eq!(names_in(&desk, "set"), ["maze-02.txt"]);
        assert_eq!(desk.read("set/maze-02.txt"), "mine");
        assert_eq!([(); 2].map(|()| desk.run(&format!("{make} new")).code), [0, 0]);
    }
}
