//! From a course system's export to the same file with its grades.

use std::fs;

use super::desk::{Desk, REVERSED, RIGHT, zipped};

struct System {
    /// `?` is where Ann's grade goes, and `!` Zoë's. Bo hands in nothing, and keeps his 7.
    export: &'static str,
    column: &'static str,
    /// The folders of Ann and Zoë, and how the download names their files.
    students: [(&'static str, &'static str); 2],
}

const SYSTEMS: [System; 4] = [
    System {
        export: "Student,ID,SIS Login ID,HW3 (55),Final\r\n,,,Manual Posting,\r\n    Points Possible,,,10.00,(read only)\r\n\"Lee, Ann\",101,al,?,\r\n\"Núñez, Zoë\",102,zn,!,\r\n\"Li, Bo\",103,bl,7,\r\n\"Student, Test\",199,x,,\r\n",
        column: "HW3",
        students: [("Lee, Ann", "leeannie_101_9001_"), ("Núñez, Zoë", "nunezzoe_LATE_102_9002_")],
    },
    System {
        export: "\u{feff}Identifier,\"Full name\",Grade,\"Grade can be changed\"\n\"Participant 71\",\"Ann Lee\",?,Yes\n\"Participant 72\",\"Ann Lee\",!,Yes\n\"Participant 73\",\"Bo Li\",7,Yes\n",
        column: "Grade",
        students: [
            ("Ann Lee (71)", "Ann Lee_71_assignsubmission_file/"),
            ("Ann Lee (72)", "Ann Lee_72_assignsubmission_file/"),
        ],
    },
    System {
        export: "\u{feff}\"Last Name\"\t\"First Name\"\t\"Username\"\t\"HW3 |12\"\r\n\"Lee\"\t\"Ann\"\t\"cs_lee\"\t\"?\"\r\n\"Núñez\"\t\"Zoë\"\t\"cs_zn\"\t\"!\"\r\n\"Li\"\t\"Bo\"\t\"lee\"\t\"7\"\r\n",
        column: "HW3",
        students: [
            ("Ann Lee", "HW 3_cs_lee_attempt_2026-01-02-10-00-00_"),
            ("Zoë Núñez", "HW 3_cs_zn_attempt_2026-01-02-10-00-00_"),
        ],
    },
    System {
        export: "OrgDefinedId,Last Name,First Name,HW3 Points Grade,End-of-Line Indicator\n#11,Lee,Ann,?,#\n#12,Núñez,Zoë,!,#\n#2026,Li,Bo,7,#\n",
        column: "HW3",
        students: [
            ("Ann Lee", "901-55 - Ann Lee - Oct 12, 2026 905 AM/"),
            ("Zoë Núñez", "902-55 - Zoë Núñez - Oct 11, 2026 1159 PM - "),
        ],
    },
];

#[test]
fn each_systems_export_gives_mazes_and_comes_back_with_one_column_filled() {
    for System { export, column, students } in SYSTEMS {
        let saved = |ann: &str, zoe: &str| {
            let text = export.replace('?', ann).replace('!', zoe);
            if text.contains('\t') {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            } else {
                text.into_bytes()
            }
        };
        let desk = Desk::with(&[]);
        desk.write("export.xls", saved("", ""));
        let made = desk.run("generate 9 9 --roster export.xls --count 2 --seed 1 -o hw");
        assert!(made.err.contains("3 names, from the column"), "{}", made.err);
        let key = |student: usize, maze: &str| {
            desk.run(&format!("solve 'hw/{}/{maze}'", students[student].0)).out
        };
        let files = [(0, "maze-01.txt"), (0, "maze-02.txt"), (1, "maze-02.txt")]
            .map(|(student, maze)| (students[student].1.to_owned() + maze, key(student, maze)));
        desk.write(
            "work.zip",
            zipped(&files.each_ref().map(|(name, text)| (name.as_str(), text.as_bytes()))),
        );
        let ran = desk.run(&format!(
            "check hw work.zip --roster export.xls --fill {column} --points 5 -o up.xls"
        ));
        assert_eq!(fs::read(desk.path("up.xls")).ok(), Some(saved("5", "2.5")), "{}", ran.err);
        assert!(ran.err.contains("the cell stays as it was"), "{}", ran.err);
        let onto_itself = desk
            .run(&format!("check hw work.zip --roster export.xls --fill {column} -o export.xls"));
        assert_eq!(
            (onto_itself.code, fs::read(desk.path("export.xls")).unwrap()),
            (2, saved("", ""))
        );
    }
}

/// The cells of Ann Lee, Bo Li and Cy Diaz.
fn cells(files: &[(&str, &str)]) -> String {
    let roster = "Name,ID,GitHub\nAnn Lee,101,ann\nBo Li,102,bolt\nCy Diaz,12,bolt-2\n";
    let desk = Desk::with(&[("maze.txt", "S.G"), ("roster.csv", roster)]);
    files.iter().for_each(|(name, text)| desk.write(&format!("work/{name}"), text));
    let table = desk.run("check maze.txt work --roster roster.csv --as csv").out;
    table.lines().skip(1).filter_map(|row| row.split(',').nth(1)).collect::<Vec<_>>().join(" ")
}

#[test]
fn work_is_found_by_the_roster_and_never_given_to_another() {
    for (first, second, expected) in [
        ("hw3-bolt/out.txt", "hw3-bolt-2/out.txt", "missing right wrong"),
        ("my-maze-octo-ann/out.txt", "my-maze-bolt/out.txt", "missing wrong missing"),
        ("hw_3_101_x.txt", "hw_3_102_y.txt", "missing missing missing"),
        ("class/Ann Lee.txt", "class/DIAZ_cy.txt", "right missing wrong"),
        ("class/class/ann.txt", "class/class/102.txt", "right wrong missing"),
        ("Ann Lee Costa/out.txt", "Oct 12 - Bo Li/out.txt", "missing missing missing"),
        ("annlee/out.txt", "Bo/out.txt", "missing missing missing"),
        ("Ann Lee/out.txt", "Ann Lee (12)/out.txt", "unreadable missing missing"),
        ("Ann Lee and Bo Li/out.txt", "Ann Lee - Cy Diaz/out.txt", "missing missing missing"),
        ("Cy Diaz_12_assignsubmission_file/a.txt", "libo_102_1_a.txt", "missing wrong right"),
        // An id on the roster outranks a name.
        ("libo_101_9001_out.txt", "leeann_102_9002_out.txt", "right wrong missing"),
        ("leeann_101_9001_out.txt", "leeann_555_9002_out.txt", "right missing missing"),
        ("leeann_555_9001_out.txt", "libo_556_9002_out.txt", "right wrong missing"),
        ("Team A_101_assignsubmission_file/out.txt", "102_9001_out.txt", "missing wrong missing"),
        ("101_9001_out.txt", "LATE_102_9002_out.txt", "right wrong missing"),
        (
            "x101_question_102_9002_out.txt",
            "x101_question_102_9001_out.txt",
            "right missing missing",
        ),
        (
            "1-5 - Bo Li - Oct 5, 2026 105 PM/a.txt",
            "1-5 - Bo Li - Oct 5, 2026 1205 PM/maze.txt",
            "missing right missing",
        ),
        (
            "1-5 - Bo Li - 5 okt 2026 1305/a.txt",
            "1-5 - Bo Li - 6 okt 2026 1205/a.txt",
            "missing unreadable missing",
        ),
    ] {
        assert_eq!(cells(&[(first, RIGHT), (second, REVERSED)]), expected, "{first}");
    }
}

#[test]
fn moodles_ids_are_read_in_any_language() {
    let desk = Desk::with(&[
        ("maze.txt", "S.G"),
        ("roster.csv", "ID,Name\nTeilnehmer/in4712,Ann Lee\nTeilnehmer/in4713,Ann Lee\n"),
        ("work/Ann Lee_4713_assignsubmission_file/a.txt", RIGHT),
    ]);
    assert_eq!(
        desk.run("check maze.txt work --roster roster.csv --as csv").out,
        "student,maze,total\nAnn Lee (4712),missing,0\nAnn Lee (4713),right,1\n"
    );
}

#[test]
fn without_a_roster_a_download_that_mixes_students_is_refused() {
    for (first, second, is_refused) in [
        ("101_9001_out.txt", "102_9002_out.txt", true),
        ("anon_aB3xZ_9001_out.txt", "anon_Qw7Er_9002_out.txt", true),
        ("lee_ann101_question_5_9001_a.txt", "lee_ann101_question_6_9002_b.txt", true),
        ("lee_ann101_question_5_9001_a.txt", "li_bo102_question_5_9002_a.txt", false),
        (
            "1-5 - Ann Lee - Oct 5, 2026 905 AM - a.txt",
            "2-5 - Bo Li - Oct 5, 2026 905 AM - a.txt",
            true,
        ),
        ("1-5 - Bo Li - Oct 5, 2026 905 AM/a.txt", "1-5 - Bo Li - Oct 6, 2026 905 AM/a.txt", true),
        (
            "1-5 - Ann Lee - Oct 5, 2026 905 AM/a.txt",
            "2-5 - Bo Li - Oct 5, 2026 905 AM/a.txt",
            false,
        ),
    ] {
        let desk = Desk::with(&[
            ("maze.txt", "S.G"),
            (&format!("work/{first}"), RIGHT),
            (&format!("work/{second}"), RIGHT),
        ]);
        let ran = desk.run("check maze.txt work");
        assert_eq!(
            (ran.code, ran.err.contains("--roster")),
            (if is_refused { 3 } else { 0 }, is_refused),
            "{first}"
        );
    }
}

#[test]
fn only_a_wrong_answer_earns_a_zero() {
    let desk = Desk::with(&[
        ("hw/maze.txt", "S.G"),
        ("roster.csv", "Name,HW\nAnn,\nBo,\nCy,\nDi,3\nEd,-\nFay,EX\n"),
        ("work/Ann/scan.pdf", "%PDF-1.4\n"),
        ("work/Bo/solve.py", "print('EE')"),
        ("work/Di/maze.txt", REVERSED),
        ("work/Ed/maze.txt", RIGHT),
        ("work/Fay/maze.txt", REVERSED),
    ]);
    let fill = "check hw work --roster roster.csv --fill HW -o";
    let ran = desk.run(&format!("{fill} up.csv"));
    assert_eq!(desk.read("up.csv"), "Name,HW\nAnn,\nBo,\nCy,\nDi,0\nEd,1\nFay,EX\n");
    for note in ["the grade of Di changes from 3 to 0", "found: Bo; Cy", "holds `EX`: Fay"] {
        assert!(ran.err.contains(note), "{}", ran.err);
    }
    desk.write("hw/broken.txt", "S?#\n#");
    assert_eq!(
        (desk.run(&format!("{fill} new.csv")).code, desk.path("new.csv").exists()),
        (3, false)
    );
}

#[test]
fn every_printed_page_has_its_student_and_no_key_is_cut() {
    let desk = Desk::with(&[("roster.txt", "Ann Lee\nBo Li\nCy Diaz")]);
    let made =
        desk.run("generate 15 15 --as rock --min-backtracks 9 --roster roster.txt --seed 1 -o hw");
    assert!(made.err.contains("a student's search takes from"), "{}", made.err);
    let [keys, sheets] =
        ["", "--blank"].map(|flag| desk.run(&format!("events hw --as html {flag}")));
    assert_eq!((keys.out.matches('✓').count(), keys.err + &sheets.err), (3, String::new()));
    let pages = sheets.out.matches("<section").count();
    assert!(pages > 3 && !sheets.out.contains("<span></span>"));
    assert_eq!(
        [sheets.out.matches("Name: ").count(), sheets.out.matches("<p>Page ").count()],
        [pages; 2]
    );
    assert!(desk.run("events hw --as html --rows 9").err.contains("Bo Li"));
}

#[cfg(unix)]
#[test]
#[ignore = "needs a JDK"]
fn the_gradescope_scripts_write_results_in_its_layout() {
    use std::os::unix::fs::PermissionsExt;
    let solver = "class MazeSolver { public static void main(String[] a) { System.out.println(\"EE\"); } } // ✓";
    let desk = Desk::with(&[
        ("source/setup.sh", include_str!("../../docs/gradescope/setup.sh")),
        ("run_autograder", include_str!("../../docs/gradescope/run_autograder")),
        (
            "source/mazestep",
            &format!("#!/bin/sh\nexec '{}' \"$@\"", env!("CARGO_BIN_EXE_mazestep")),
        ),
        ("source/mazes/maze.txt", "S.G"),
        ("submission/MazeSolver.java", solver),
        ("tools/apt-get", "#!/bin/sh\necho \"$@\" >> \"$0.log\""),
    ]);
    fs::set_permissions(desk.path("tools/apt-get"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", desk.path("tools").display(), std::env::var("PATH").unwrap());
    let succeeds = |script: &str| {
        let ran =
            std::process::Command::new("sh").arg(desk.path(script)).env("PATH", &path).output();
        ran.unwrap().status.success()
    };
    assert!(succeeds("source/setup.sh") && desk.read("tools/apt-get.log").contains("openjdk-17"));
    assert!(succeeds("run_autograder") && desk.read("results/results.json").contains("\"passed\""));
    fs::remove_file(desk.path("results/results.json")).unwrap();
    desk.write("source/mazes/maze.txt", "S?#\n#");
    assert!(!succeeds("run_autograder") && !desk.path("results/results.json").exists());
}
