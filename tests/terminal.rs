//! The real program in a pseudo-terminal.
#![cfg(unix)]

#[path = "support/pty.rs"]
mod pty;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Command;

use pty::{MAZESTEP, Terminal};

const RIGHT: &str = "\x1b[C";
const END: &str = "\x1b[F";

fn stepper(arguments: &[&str], folder: &Path) -> Terminal {
    let mut terminal = Terminal::run(&[&[MAZESTEP], arguments].concat(), folder, (80, 24));
    terminal.wait_for("q quit");
    terminal
}

fn is_restored(screen: &vt100::Screen) -> bool {
    !screen.alternate_screen()
        && !screen.hide_cursor()
        && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
}

fn signal(terminal: &Terminal, name: &str) {
    let command = format!("kill -{name} {}", terminal.child.process_id().unwrap());
    assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
}

fn exit_code(terminal: &mut Terminal) -> u32 {
    terminal.wait_until("a restored terminal", is_restored).child.wait().unwrap().exit_code()
}

#[test]
fn a_search_is_stepped_played_and_left() {
    let mut terminal = stepper(&["classic", "--speed", "1000"], Path::new("/"));
    terminal.press(&RIGHT.repeat(13)).wait_for("POP <2,4>").press(" ").wait_for("Path 1  8 moves");
    terminal.press("h").wait_for("step 27").press("q").wait_for("mazestep classic --step 27");
    assert_eq!(exit_code(&mut terminal), 0);
}

#[test]
fn the_gui_form_lists_the_paths_before_any_step() {
    let mut terminal = stepper(&["-q", "-g", "tied-traces"], Path::new("/"));
    terminal
        .wait_for("Queue")
        .wait_for("Paths · 20")
        .press("j")
        .wait_for("▸ Path 1")
        .wait_for("T━");
    assert_eq!(exit_code(terminal.press("\x03")), 0);
}

#[test]
fn keys_work_when_the_maze_is_piped_in() {
    let pipeline = format!("printf 'S..G' | '{MAZESTEP}' -");
    Terminal::run(&["sh", "-c", &pipeline], Path::new("/"), (80, 24))
        .wait_for("step 0")
        .press(END)
        .wait_for("3 moves");
}

#[test]
fn the_mouse_can_be_released() {
    let has_mouse =
        |screen: &vt100::Screen| screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    stepper(&["classic"], Path::new("/"))
        .wait_until("the mouse", has_mouse)
        .press("M")
        .wait_until("no mouse", |screen| !has_mouse(screen));
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_job_resumes() {
    let script = format!("'{MAZESTEP}' classic --step 5; echo stopped; read line; fg");
    let mut terminal = Terminal::run(&["sh", "-mc", &script], Path::new("/"), (80, 24));
    terminal
        .wait_for("step 5")
        .press("\x1a")
        .wait_for("stopped")
        .wait_until("a restored terminal", is_restored);
    terminal.press("\n").wait_for("step 5").press(RIGHT).wait_for("step 6");
}

#[test]
fn a_signal_restores_the_terminal_and_rescues_the_edits() {
    for (name, code) in [("TERM", 143), ("HUP", 129)] {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = stepper(&["classic"], folder.path());
        terminal.press("ejj ").wait_for("(edited)");
        signal(&terminal, name);
        assert_eq!(exit_code(terminal.wait_for("unsaved edits are in")), code);
        let rescued = fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
        assert!(fs::read_to_string(rescued).unwrap().contains("\n0 5 0 5 5 5\n"));
    }
}

#[test]
fn a_closed_window_ends_the_program_and_rescues_the_edits() {
    let folder = tempfile::tempdir().unwrap();
    let pair = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command =
        portable_pty::CommandBuilder::from_argv(vec![MAZESTEP.into(), "classic".into()]);
    command.cwd(folder.path());
    command.env("TERM", "xterm");
    let mut child = pair.slave.spawn_command(command).unwrap();
    let (mut keyboard, mut screen) = (
        pair.master.take_writer().unwrap(),
        BufReader::new(pair.master.try_clone_reader().unwrap()),
    );
    for (wanted, keys) in [("quit", "ejj "), ("(edited)", "")] {
        let mut seen = Vec::new();
        while !String::from_utf8_lossy(&seen).contains(wanted) {
            assert!(screen.read_until(0x1b, &mut seen).unwrap() > 0);
        }
        keyboard.write_all(keys.as_bytes()).unwrap();
    }
    drop((keyboard, screen, pair));
    assert!(!child.wait().unwrap().success());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn no_color_sends_no_colour_but_keeps_bold() {
    let mut terminal = Terminal::run(
        &["env", "NO_COLOR=1", MAZESTEP, "classic", "--step", "13"],
        Path::new("/"),
        (80, 24),
    );
    let screen = terminal.wait_for("q quit").parser.screen();
    let cells = || (0..24).flat_map(|row| (0..80).filter_map(move |col| screen.cell(row, col)));
    assert!(
        cells().all(|cell| (cell.fgcolor(), cell.bgcolor())
            == (vt100::Color::Default, vt100::Color::Default))
    );
    assert!(cells().any(vt100::Cell::bold) && cells().any(vt100::Cell::inverse));
}

#[test]
fn check_shows_the_first_wrong_step_of_a_log() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("log"), "push 1,0\npush 1,1\npush 2,1\n").unwrap();
    let mut terminal = stepper(&["check", "classic", "log", "--show"], folder.path());
    assert_eq!(exit_code(terminal.wait_for("step 5 /").wait_for("line 3 says").press("q")), 1);
}
