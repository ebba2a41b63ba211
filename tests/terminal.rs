//! The real program in a pseudo-terminal.
#![cfg(unix)]

#[path = "support/pty.rs"]
mod pty;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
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
        && !screen.bracketed_paste()
        && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
}

fn signal(child: &dyn portable_pty::Child, name: &str) {
    let command = format!("kill -{name} {}", child.process_id().unwrap());
    assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
}

fn exit_code(terminal: &mut Terminal) -> u32 {
    terminal.wait_until("a restored terminal", is_restored).child.wait().unwrap().exit_code()
}

#[test]
fn a_search_is_stepped_played_and_left() {
    let mut terminal = stepper(&["classic", "--speed", "1000"], Path::new("/"));
    terminal.press(&RIGHT.repeat(13)).wait_for("POP <2,4>").press(" ").wait_for("Path 1 · 8 moves");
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
        .wait_for("Path 1 of 20");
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
    let stepper = format!("'{MAZESTEP}' classic --step 5");
    for job in [stepper.clone(), format!("sh -c \"{stepper}; true\"")] {
        let script = format!("{job}; echo stopped; read line; fg");
        let mut terminal = Terminal::run(&["sh", "-mc", &script], Path::new("/"), (80, 24));
        terminal
            .wait_for("step 5")
            .press("\x1a")
            .wait_for("stopped")
            .wait_until("a restored terminal", is_restored);
        terminal.press("\n").wait_for("q quit").press(RIGHT).wait_for("step 6");
    }
}

#[test]
fn a_paste_and_an_alt_key_run_no_command() {
    let mut terminal = stepper(&["classic"], Path::new("/"));
    terminal.wait_until("pastes to be marked", vt100::Screen::bracketed_paste);
    terminal.press("\x1b[200~/home/al/quiz.txt\x1b[201~\x1bq").press(RIGHT).wait_for("step 1 /");
    terminal.press("g\x1b[200~17\x1b[201~\r").wait_for("step 17 /");
}

#[test]
fn a_save_goes_to_the_home_folder_and_never_to_a_pipe() {
    let (folder, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    assert!(Command::new("mkfifo").arg(folder.path().join("pipe")).status().unwrap().success());
    let variable = format!("HOME={}", home.path().display());
    let mut terminal =
        Terminal::run(&["env", &variable, MAZESTEP, "classic"], folder.path(), (80, 24));
    terminal.wait_for("q quit").press("ew\x15pipe\r").wait_for("a pipe or a device");
    terminal.press("\x15~/x.txt\r").wait_for("Saved");
    assert!(fs::read_to_string(home.path().join("x.txt")).unwrap().starts_with("6 6\n"));
}

#[test]
fn a_signal_restores_the_terminal_and_rescues_the_edits() {
    for (name, code) in [("TERM", 143), ("HUP", 129)] {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = stepper(&["classic"], folder.path());
        terminal.press("ejj ").wait_for("(edited)");
        signal(&*terminal.child, name);
        assert_eq!(exit_code(terminal.wait_for("unsaved edits are in")), code);
        let rescued = fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
        assert!(fs::read_to_string(rescued).unwrap().contains("\n0 5 0 5 5 5\n"));
    }
}

/// A terminal that is read only on demand, and can be closed.
struct Window {
    keyboard: Box<dyn Write + Send>,
    screen: BufReader<Box<dyn Read + Send>>,
    _master: Box<dyn portable_pty::MasterPty + Send>,
}

impl Window {
    fn open(script: &str, folder: &Path) -> (Self, Box<dyn portable_pty::Child + Send + Sync>) {
        let (master, child) = pty::spawn(&["sh", "-c", script, MAZESTEP], folder, (80, 24));
        let (keyboard, screen) =
            (master.take_writer().unwrap(), BufReader::new(master.try_clone_reader().unwrap()));
        (Self { keyboard, screen, _master: master }, child)
    }

    /// All that is sent up to a text, after some keys.
    fn sent(&mut self, keys: &str, wanted: &str) -> String {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        let mut seen = Vec::new();
        while !String::from_utf8_lossy(&seen).contains(wanted) {
            assert!(self.screen.read_until(0x1b, &mut seen).unwrap() > 0);
        }
        String::from_utf8(seen).unwrap()
    }
}

#[test]
fn a_closed_window_ends_the_program_and_rescues_the_edits() {
    // A script that traps the signal does not pass it on.
    for script in ["exec \"$0\" classic", "trap : HUP; \"$0\" classic; exit"] {
        let folder = tempfile::tempdir().unwrap();
        let (mut window, mut child) = Window::open(script, folder.path());
        window.sent("", "quit");
        window.sent("ejj ", "(edited)");
        drop(window);
        assert_eq!(child.wait().unwrap().exit_code(), 129, "{script}");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn a_signal_ends_a_stepper_whose_terminal_takes_no_output() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, mut child) =
        Window::open("exec \"$0\" open-room -a all-stack --speed max", folder.path());
    window.sent("", "quit");
    window.sent("ej ", "(edited)");
    // Each theme redraws the whole screen, which soon fills a terminal that nobody reads.
    for _ in 0..100 {
        window.sent("T", "");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    signal(&*child, "TERM");
    assert_eq!(child.wait().unwrap().exit_code(), 143);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn an_old_terminal_gets_only_what_it_has() {
    for (name, has_colour) in [("linux", true), ("vt100", false)] {
        let (mut window, mut child) =
            Window::open(&format!("TERM={name} exec \"$0\" classic --step 13"), Path::new("/"));
        let sent = window.sent("", "quit");
        assert!(sent.is_ascii() && !sent.contains("8;5;"), "{name}");
        assert_eq!(sent.contains("[36;"), has_colour, "{name}");
        child.kill().unwrap();
    }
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
    assert_eq!(exit_code(terminal.wait_for("step 5 /").wait_for("This is line 3").press("q")), 1);
}
