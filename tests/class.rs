//! From a roster to marks, through each kind of download.
#![cfg(feature = "program")]

#[path = "support/desk.rs"]
mod desk;
#[path = "class/faults.rs"]
mod faults;
#[path = "class/gradebook.rs"]
mod gradebook;
#[path = "support/run.rs"]
mod run;
#[cfg(windows)]
#[path = "class/windows.rs"]
mod windows;

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;

use desk::{Desk, REVERSED, RIGHT, zipped};
use serde_json::{Value, json};

const TWO_MAZES: [(&str, &str); 3] =
    [("hw/maze1.txt", "S.G"), ("hw/maze2.txt", "S.G"), ("hw/desktop.ini", "[x]")];

#[test]
fn each_student_has_a_maze_on_which_no_other_answer_is_right() {
    let names: Vec<String> = (0..30).map(|number| format!("Student {number}")).collect();
    let desk = Desk::with(&[("roster.txt", &names.join("\n"))]);
    let make =
        "generate 11 11 --as rock --min-backtracks 3 --max-steps 90 --roster roster.txt -o hw";
    assert_eq!(desk.run(&format!("{make} --seed 1")).code, 0);
    assert_eq!(desk.run("solve hw -o keys").code, 0);
    assert_eq!(desk.run("events hw --blank -o sheets").code, 0);
    let mut keys = HashSet::new();
    for name in &names {
        assert!(keys.insert(desk.read(&format!("keys/{name}/maze.txt"))));
        let rows = desk.read(&format!("sheets/{name}/maze.md")).matches("\n| ").count() - 1;
        assert!((3..=90).contains(&rows), "{rows}");
    }
    let marks = desk.run("check hw keys --as csv");
    assert_eq!((marks.code, marks.out.lines().nth(1)), (0, Some("Student 0,right,1")));

    let maze = desk.read("hw/Student 0/maze.txt");
    assert_eq!(
        (desk.run(&format!("{make} --seed 2")).code, desk.run("solve hw -o hw").code),
        (3, 2)
    );
    desk.write("roster.txt", format!("Late Comer\n{}", names.join("\n")));
    assert_eq!(desk.run(&format!("{make} --seed 1")).code, 0);
    assert_eq!(desk.read("hw/Student 0/maze.txt"), maze);
    assert!(keys.insert(desk.run("solve 'hw/Late Comer/maze.txt'").out));
}

#[test]
fn repeats_get_a_warning_and_an_impossible_set_writes_nothing() {
    let desk = Desk::with(&[]);
    let repeated = desk.run("generate 5 5 --count 9 --seed 1 -o loose");
    assert!(
        repeated.code == 0 && repeated.err.contains("only 2 different answers"),
        "{}",
        repeated.err
    );
    let refused = desk.run("generate 5 5 --count 9 --seed 1 --distinct -o set");
    assert!(
        refused.code == 2
            && refused.err.contains("only 2 different answers")
            && !desk.path("set").exists()
    );
}

#[test]
fn each_layout_is_graded_as_a_zip_and_as_a_folder() {
    let canvas = [
        ("leeann_11_500_Maze1.txt", REVERSED),
        ("leeann_LATE_11_900_Maze1-1.txt", RIGHT),
        ("leeann_11_501_maze2_output.txt", RIGHT),
        ("nunezzoe_12_502_maze2.txt", REVERSED),
    ];
    let moodle = [
        ("Ann Lee_11_assignsubmission_file_/hw3/maze1.txt", RIGHT),
        ("Ann Lee_11_assignsubmission_file_/maze2.txt", REVERSED),
        ("Ann Lee_11_assignsubmission_file_/maze2 (1).txt", RIGHT),
        ("Zoë Núñez_12_assignsubmission_file_maze2.txt", REVERSED),
    ];
    let blackboard = [
        ("HW_3_a_lee_attempt_2026-01-02-10-00-00_maze1.txt", REVERSED),
        ("HW_3_a_lee_attempt_2026-01-03-09-00-00_maze1.txt", RIGHT),
        ("HW_3_a_lee_attempt_2026-01-03-09-00-00_maze2.txt", RIGHT),
        ("HW_3_zn7_attempt_2026-01-02-10-00-00.txt", "Name: Zoë Núñez (zn7)\nAssignment: HW 3"),
        ("HW_3_zn7_attempt_2026-01-02-10-00-00_maze2.txt", REVERSED),
    ];
    for (files, [ann, zoe]) in [
        (&canvas[..], ["leeann", "nunezzoe"]),
        (&moodle, ["Ann Lee", "Zoë Núñez"]),
        (&blackboard, ["a_lee", "zn7"]),
    ] {
        let desk = Desk::with(&TWO_MAZES);
        files.iter().for_each(|(name, text)| desk.write(&format!("work/{name}"), text));
        let inside: Vec<_> = files.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
        desk.write("work.zip", zipped(&inside));
        for download in ["work", "work.zip"] {
            let ran = desk.run(&format!("check hw {download} --as csv"));
            assert_eq!(
                ran.out,
                format!("student,maze1,maze2,total\n{ann},right,right,2\n{zoe},missing,wrong,0\n")
            );
            assert!(ran.err.contains(&format!("1  reversed, by 1 student: {zoe}")), "{}", ran.err);
            assert!(ran.err.contains(&format!("note: {ann}: ")), "{}", ran.err);
        }
        desk.write("own/NÚÑEZ, Zoë/maze2.txt", "S.G");
        let own = desk.run("check own work.zip --as csv");
        assert_eq!(own.out, "student,maze2,total\n\"NÚÑEZ, Zoë\",wrong,0\n");
        assert!(own.err.contains("has no folder of mazes"));
    }
}

#[test]
fn two_students_of_one_name_are_told_apart_only_by_an_id() {
    let desk = Desk::with(&[
        ("work/leeann_11_1_maze.txt", RIGHT),
        ("work/leeann_12_2_output.txt", REVERSED),
        ("hw/Ann Lee (line 1)/maze.txt", "S.G"),
        ("hw/Ann Lee (line 2)/maze.txt", "S.G"),
        ("hw/Bo Li/maze.txt", "S.G"),
        ("maze.txt", "S.G"),
    ]);
    let marks = |mazes: &str| desk.run(&format!("check {mazes} work --as csv"));
    let doubtful = marks("hw");
    assert_eq!(
        doubtful.out,
        "student,maze,total\nAnn Lee (line 1),unreadable,0\nAnn Lee (line 2),unreadable,0\nBo Li,missing,0\n"
    );
    assert!(
        doubtful.err.contains("leeann (12) may be Ann Lee (line 1) or Ann Lee (line 2)")
            && doubtful.err.contains("Bo Li")
    );
    fs::rename(desk.path("hw/Ann Lee (line 1)"), desk.path("hw/Ann Lee (12)")).unwrap();
    fs::rename(desk.path("hw/Ann Lee (line 2)"), desk.path("hw/leeann (11)")).unwrap();
    assert_eq!(
        marks("hw").out,
        "student,maze,total\nAnn Lee (12),wrong,0\nBo Li,missing,0\nleeann (11),right,1\n"
    );
    assert_eq!(
        marks("maze.txt").out,
        "student,maze,total\nleeann (11),right,1\nleeann (12),wrong,0\n"
    );
}

#[test]
fn an_archive_stays_inside_its_folder_and_its_limit() {
    let desk = Desk::with(&TWO_MAZES);
    let outside = desk.path("escaped.txt");
    let (own, bomb) = (
        zipped(&[("hw/maze1.txt", RIGHT.as_bytes())]),
        zipped(&[("maze1.txt", &vec![0; 65 << 20])]),
    );
    let climbing = format!("{}{}", "../".repeat(9), outside.display());
    desk.write(
        "work.zip",
        zipped(&[
            (&climbing, b"x"),
            (outside.to_str().unwrap(), b"x"),
            ("ann/all.zip", &own),
            ("bo/all.zip", &bomb),
        ]),
    );
    let ran = desk.run("check hw work.zip --as csv");
    assert_eq!(
        ran.out,
        "student,maze1,maze2,total\nann,right,missing,1\nbo,unreadable,unreadable,0\n"
    );
    assert!(
        ran.err.contains("limit of 64 MiB")
            && ran.err.matches("leads outside").count() == 2
            && !outside.exists()
    );
    File::create(desk.path("cut.zip")).unwrap().write_all(&own[..40]).unwrap();
    let cut = desk.run("check hw cut.zip");
    assert!(cut.code == 3 && cut.err.contains("damaged"));
}

#[cfg(unix)]
#[test]
fn programs_are_built_and_run_in_a_copy() {
    let desk = Desk::with(&[
        ("hw/maze1.txt", "S.G"),
        ("hw/maze2.txt", "S.G"),
        ("work/ann_1_1_solve.sh", "exit 9"),
        ("work/ann_1_2_solve-1.sh", "grep -q S.G \"$1\" && echo EE; echo x > \"$1\"; touch litter"),
        ("work/bo_2_3_solve.sh", "sleep 60"),
        ("work/cy_3_4_solve.sh", "exit 9"),
        ("work/di_4_5_solve.sh", "if then"),
    ]);
    desk.write(
        "work/ed_5_6_all.zip",
        zipped(&[("hw3/src/solve.sh", b"echo EE"), ("hw3/notes.txt", b"")]),
    );
    let ran =
        desk.run("check hw work --build 'sh -n *.sh' --run 'sh solve.sh {}' --timeout 1.5 --json");
    let marks: Value = serde_json::from_str(&ran.out).unwrap();
    let mistake =
        |kind: &str, student: &str| json!({"kind": kind, "count": 2, "students": [student]});
    assert_eq!(
        marks["mistakes"],
        json!([
            mistake("it does not build", "di"),
            mistake("a crash", "cy"),
            mistake("a time-out or a flood", "bo")
        ])
    );
    assert_eq!(
        (&marks["students"][0]["total"], &marks["students"][4]["total"]),
        (&json!(2), &json!(2))
    );
    assert_eq!(
        (desk.read("hw/maze1.txt").as_str(), fs::read_dir(desk.path("work")).unwrap().count()),
        ("S.G", 6)
    );
    assert_eq!(desk.run("check hw work --run 'no-such-tool {}'").code, 2);
}

#[test]
fn grades_go_to_excel_and_to_gradescope_and_names_stay_text() {
    let desk = Desk::with(&TWO_MAZES);
    for name in ["=Zoë", "007", "a\u{202e}b"] {
        desk.write(&format!("work/{name}/maze1.txt"), RIGHT);
    }
    assert_eq!(desk.run("check hw work -o marks.csv").out, "");
    assert_eq!(
        desk.read("marks.csv"),
        "\u{feff}student,maze1,maze2,total\n'007,right,missing,1\n'=Zoë,right,missing,1\na\\u{202e}b,right,missing,1\n"
    );
    let text = desk.run("check hw work --json").out;
    assert!(text.contains(r#""a\u202eb""#) && text.contains(r#""student":"007""#));

    desk.write("submission/out/maze1.txt", RIGHT);
    desk.write("submission/out/maze2.txt", REVERSED);
    assert_eq!(desk.run("check hw submission --as gradescope -o results.json").code, 0);
    let results: Value = serde_json::from_str(&desk.read("results.json")).unwrap();
    let test = |at: usize| {
        ["name", "score", "max_score", "status"]
            .map(|field| results["tests"][at][field].to_string())
            .join(" ")
    };
    assert_eq!([test(0), test(1)], [r#""maze1" 1 1 "passed""#, r#""maze2" 0 1 "failed""#]);
    assert!(results["tests"][1]["output"].as_str().unwrap().contains("reversed"));
    let one = desk.run("check hw/maze2.txt submission/out/maze2.txt --json");
    let marks: Value = serde_json::from_str(&one.out).unwrap();
    assert_eq!((one.code, &marks["mistakes"][0]["kind"]), (1, &json!("reversed")));
}

#[test]
fn nothing_is_lost_and_nobody_is_left_out() {
    let desk = Desk::with(&[
        ("one/maze-01.txt", "S.G"),
        ("work/ann/hw3.txt", RIGHT),
        ("a.txt", RIGHT),
        ("b.txt", REVERSED),
        ("class.txt", "Ann Lee"),
    ]);
    desk.write("work/bo.zip", zipped(&[("maze12.txt", RIGHT.as_bytes())]));
    assert_eq!(
        desk.run("check one work --as csv").out,
        "student,maze-01,total\nann,right,1\nbo,missing,0\n"
    );
    for output in ["one/maze-01.txt", "one/marks.csv", "work/marks.csv"] {
        assert_eq!(desk.run(&format!("check one work -o {output}")).code, 2, "{output}");
    }
    desk.run("check one/maze-01.txt a.txt b.txt --feedback notes");
    assert_eq!(fs::read_dir(desk.path("notes")).unwrap().count(), 2);
    // Whatever its folders, a submission to Gradescope has one test for each maze.
    let results: Value =
        serde_json::from_str(&desk.run("check one work --as gradescope").out).unwrap();
    assert_eq!(results["tests"].as_array().unwrap().len(), 1);

    let make = "generate 9 9 --roster class.txt --seed 1 -o hw";
    desk.run(make);
    desk.write("class.txt", "Ann Lee\nAnn Lee");
    assert!(desk.run(make).err.contains("rename that folder to `Ann Lee (line 1)`"));
}

#[test]
fn a_typed_answer_is_read_and_a_program_is_no_answer() {
    let desk = Desk::with(&[
        ("maze.txt", "S.G"),
        (
            "work/ann_1_text.html",
            "<html><head><title>No path</title></head><p>&lt;0,0&gt;, &lt;0,1&gt;,&nbsp;&lt;0,2&gt;</p>",
        ),
        ("work/HW_bo_attempt_2026-01-02-10-00-00.txt", "Name: Bo Li (bo)"),
        ("solve.py", "print('no path')"),
    ]);
    assert_eq!(
        desk.run("check maze.txt work --as csv").out,
        "student,maze,total\nann,right,1\nbo,unreadable,0\n"
    );
    assert!(desk.run("check no-way-out solve.py").out.starts_with("unreadable: this is a program"));
    assert!(
        desk.run("check no-way-out solve.py --as csv").out.ends_with("solve.py,unreadable,0\n")
    );
    assert_eq!(desk.run("probe --as rock --run 'python3 slove.py {}'").code, 2);
}

#[cfg(unix)]
#[test]
fn the_latest_copy_of_a_program_is_run_and_a_misnamed_one_is_pointed_out() {
    let desk = Desk::with(&[
        ("maze.txt", "S.G"),
        ("work/ann_1_1_solve.sh", "exit 9"),
        ("work/ann_1_2_solve (1).sh", "echo EE"),
        ("work/bo_2_3_solve.sh", "exit 9"),
        ("work/cy_3_5_mine.sh", "echo EE"),
    ]);
    desk.write("work/bo_2_4_hw.zip", zipped(&[("hw/solve.sh", b"echo EE")]));
    let ran = desk.run("check maze.txt work --run 'sh solve.sh' --as csv");
    assert_eq!(ran.out, "student,maze,total\nann,right,1\nbo,right,1\ncy,unreadable,0\n");
    assert!(ran.err.contains("cy: there is no solve.sh; the files include mine.sh"), "{}", ran.err);
}

#[test]
fn work_that_cannot_be_read_is_not_called_missing_and_without_a_maze_nobody_is_graded() {
    let desk = Desk::with(&[
        ("maze.txt", "S.G"),
        ("broken/maze.txt", "S?#\n#"),
        ("work/ann/scan.pdf", "%PDF-1.4\n"),
        ("work/bo/out.txt", RIGHT),
    ]);
    assert_eq!(
        desk.run("check maze.txt work --as csv").out,
        "student,maze,total\nann,unreadable,0\nbo,right,1\n"
    );
    let ran = desk.run("check broken work --as csv");
    assert_eq!((ran.code, &ran.out[..]), (3, ""));
    assert!(ran.err.contains("nobody is graded"), "{}", ran.err);
}
