//! What only Windows does differently. `.ci/windows` runs these under Wine.

use std::fs;

use crate::desk::{Desk, RIGHT, zipped};
use crate::run::MAZESTEP;

#[test]
fn a_crash_after_no_path_is_named_as_a_crash() {
    let desk = Desk::with(&[("s.bat", "@echo No path\r\n@exit -1073741676\r\n")]);
    let ran = desk.run("check no-way-out --run 'cmd /c s.bat'");
    assert!(ran.code == 1 && ran.out.contains("a division by zero"), "{}", ran.out);
}

#[test]
fn a_child_that_is_left_running_is_no_time_out() {
    let script = format!("@start /b s.exe solve queens:32 --strategy brute\r\n@echo {RIGHT}\r\n");
    let desk = Desk::with(&[("maze.txt", "S.G"), ("s.bat", &script)]);
    fs::copy(MAZESTEP, desk.path("s.exe")).unwrap();
    let ran = desk.run("check maze.txt --run 'cmd /c s.bat'");
    assert_eq!(ran.code, 0, "{}", ran.out);
}

#[test]
fn a_program_in_the_present_folder_is_found_and_backslashes_are_kept() {
    let desk = Desk::with(&[("maze.txt", "S.G"), ("my work/answer.txt", RIGHT)]);
    fs::copy(MAZESTEP, desk.path("s.exe")).unwrap();
    // `type` does not take a slash between folders.
    for command in
        ["s.exe solve {}", "s solve {}", r".\s.exe solve {}", r#"cmd /c type "my work\answer.txt""#]
    {
        let ran = desk.run(&format!("check maze.txt --run '{command}'"));
        assert_eq!(ran.code, 0, "{command}: {}{}", ran.out, ran.err);
    }
}

#[test]
fn the_stand_in_for_python_is_not_blamed_on_the_student() {
    let desk = Desk::with(&[("s.bat", "@exit 9009\r\n")]);
    let ran = desk.run("check classic --run 'cmd /c s.bat'");
    assert!(ran.code > 1 && ran.err.contains("not installed"), "{}{}", ran.out, ran.err);
}

#[test]
fn a_name_that_windows_forbids_is_still_graded() {
    let (desk, right) = (Desk::with(&[("maze.txt", "S.G")]), RIGHT.as_bytes());
    desk.write(
        "work.zip",
        zipped(&[("ann/answer 10:30.txt", right), ("bo/aux.txt", right), ("cy?/a.txt", right)]),
    );
    let ran = desk.run("check maze.txt work.zip --as csv");
    assert_eq!(ran.out.matches(",right,").count(), 3, "{}{}", ran.out, ran.err);
}
