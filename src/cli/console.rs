//! Standard output, standard error, and progress.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::Failure;
use crate::format::{Document, ReadError};
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;

/// Work that ends sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

pub(super) type Out = BufWriter<StdoutLock<'static>>;

pub(super) fn print<T>(write: impl FnOnce(&mut Out) -> io::Result<T>) -> Result<T, Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let result = write(&mut out)?;
    out.flush()?;
    Ok(result)
}

/// Unlike `eprintln!`, this does not panic where stderr is closed.
pub(super) fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Says what a person would want to know and a script would not.
pub(super) fn say_to_person(message: impl Display) {
    if io::stderr().is_terminal() {
        say(message);
    }
}

pub(super) fn has_screen() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|kind| kind != "dumb")
}

/// Reads a maze, showing that it is loading if that takes long.
pub(super) fn read(source: &Source, setup: &Setup) -> Result<Document, ReadError> {
    // Someone who is typing the maze needs no spinner.
    let is_typed = matches!(source, Source::Stdin) && io::stdin().is_terminal();
    let _progress = (!is_typed)
        .then(|| Progress::spinner(format!("loading {} (Ctrl-C stops)", source.title())));
    source.read(&setup.read).map(|document| setup.with_moves(document))
}

pub(super) fn say_what_was_assumed(document: &Document) {
    document.inferred().for_each(|guess| say(format_args!("note: {guess}")));
    document
        .forgiven_line()
        .into_iter()
        .for_each(|line| say_to_person(format_args!("note: {line}")));
}

/// Reads a maze for a console command.
pub(super) fn load(source: &Source, setup: &Setup) -> Result<Document, Failure> {
    let document = read(source, setup).map_err(|error| Failure::reading(source, &error))?;
    say_what_was_assumed(&document);
    Ok(document)
}

/// Shows on stderr, where that is a terminal, until it is dropped.
pub(super) struct Progress {
    bar: ProgressBar,
    /// Dropping the sender ends the thread that draws.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn spinner(what: impl Into<String>) -> Self {
        Self::new(what.into(), None, "{spinner} {msg} {elapsed}", true)
    }

    pub fn counter(what: impl Into<String>, total: Option<u64>) -> Self {
        let template = if total.is_some() {
            "{msg} {wide_bar} {human_pos}/{human_len}"
        } else {
            "{spinner} {msg}: {human_pos}"
        };
        Self::new(what.into(), total, template, true)
    }

    /// For work that prints as it goes. On a terminal, the output is its own sign of life.
    pub fn while_printing(what: &str) -> Self {
        Self::new(what.to_owned(), None, "{spinner} {msg} {elapsed}", !io::stdout().is_terminal())
    }

    fn new(what: String, total: Option<u64>, template: &str, is_wanted: bool) -> Self {
        let style = ProgressStyle::with_template(template)
            .unwrap_or_else(|_| ProgressStyle::default_spinner())
            // Every terminal has these.
            .tick_chars("|/-\\ ")
            .progress_chars("#-");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style)
            .with_message(what);
        let painter = (is_wanted && io::stderr().is_terminal()).then(|| {
            let ((stop, stopped), bar) = (mpsc::channel(), bar.clone());
            let painter = thread::spawn(move || {
                if stopped.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                        bar.tick();
                    }
                }
            });
            (stop, painter)
        });
        Self { bar, painter }
    }

    pub fn set(&self, done: u64) {
        self.bar.set_position(done);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, painter)) = self.painter.take() {
            drop(stop);
            let _ = painter.join();
        }
        self.bar.finish_and_clear();
    }
}
