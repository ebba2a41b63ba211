//! Runs a program in a pseudo-terminal, and reads its screen.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub const MAZESTEP: &str = env!("CARGO_BIN_EXE_mazestep");
/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    _master: Box<dyn MasterPty + Send>,
}

pub fn spawn(
    command: &[&str],
    folder: &Path,
    (cols, rows): (u16, u16),
) -> (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>) {
    let pair = native_pty_system()
        .openpty(PtySize { rows, cols, ..PtySize::default() })
        .expect("a pseudo-terminal opens");
    let mut builder = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
    builder.cwd(folder);
    builder.env("TERM", "xterm-256color");
    builder.env("LC_ALL", "C.UTF-8");
    builder.env_remove("NO_COLOR");
    let child = pair.slave.spawn_command(builder).expect("the program starts");
    (pair.master, child)
}

impl Terminal {
    pub fn run(command: &[&str], folder: &Path, (cols, rows): (u16, u16)) -> Self {
        let (master, child) = spawn(command, folder, (cols, rows));
        let mut reader = master.try_clone_reader().expect("the terminal can be read");
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        });
        let [rows, cols] =
            [rows, cols].map(|side| side.try_into().expect("the window is not empty"));
        let keyboard = master.take_writer().expect("the terminal can be written");
        Self { child, parser: vt100::Parser::new(rows, cols, 0), keyboard, output, _master: master }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).expect("the keys are sent");
        self
    }

    pub fn wait_until(&mut self, what: &str, is_met: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_met(self.parser.screen()) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!("never saw {what:?} in\n{}", self.parser.screen().contents()),
            }
        }
        self
    }

    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contents().contains(text))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
