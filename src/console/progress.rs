//! The progress of long work.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

/// A progress bar or spinner. It is shown on stderr, if that is a terminal, until it is dropped.
pub(crate) struct Progress {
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

    /// A spinner for work that prints. It is hidden on a terminal, where the output shows progress.
    pub fn while_printing(what: &str) -> Self {
        Self::new(what.to_owned(), None, "{spinner} {msg} {elapsed}", !io::stdout().is_terminal())
    }

    fn new(what: String, total: Option<u64>, template: &str, is_wanted: bool) -> Self {
        let style = ProgressStyle::with_template(template)
            .unwrap_or_else(|_| ProgressStyle::default_spinner())
            // Every terminal can show these characters.
            .tick_chars("|/-\\ ")
            .progress_chars("#-");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style)
            .with_message(what);
        let painter = (is_wanted && io::stderr().is_terminal()).then(|| {
            let (stop, stopped) = mpsc::channel();
            let bar = bar.clone();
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

    /// Hides the progress while `write` prints something else.
    pub fn suspended<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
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
