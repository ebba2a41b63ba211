//! Holds Ctrl-C back while there is something to clear away: a scratch folder, a draft, or a
//! program, which is in its own process group and does not hear it.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use tempfile::TempDir;

struct Watch {
    /// The signal that has come, or 0.
    signal: Arc<AtomicUsize>,
    /// While nothing runs, a signal does what it always does.
    is_idle: Arc<AtomicBool>,
    running: Mutex<usize>,
}

static WATCH: LazyLock<Watch> = LazyLock::new(|| {
    let watch =
        Watch { signal: Arc::default(), is_idle: Arc::new(true.into()), running: Mutex::new(0) };
    #[cfg(unix)]
    for signal in signals_that_end() {
        // Without these, a signal only leaves the program running.
        let _ = signal_hook::flag::register_conditional_default(signal, watch.is_idle.clone());
        let _ = signal_hook::flag::register_usize(signal, watch.signal.clone(), signal as usize);
    }
    watch
});

/// `nohup` takes every stream off the terminal, and its hang-up must stay ignored.
#[cfg(unix)]
fn signals_that_end() -> impl Iterator<Item = i32> {
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let has_terminal = io::stdin().is_terminal() || io::stderr().is_terminal();
    [SIGINT, SIGTERM].into_iter().chain(has_terminal.then_some(SIGHUP))
}

/// When the last of these is dropped, a signal that came meanwhile takes effect.
pub(crate) struct Busy;

impl Busy {
    pub fn begin() -> Self {
        let mut running = WATCH.running.lock().unwrap_or_else(PoisonError::into_inner);
        *running += 1;
        WATCH.is_idle.store(false, SeqCst);
        Self
    }
}

/// Whether a signal waits for the work in hand to be dropped.
pub(crate) fn is_interrupted() -> bool {
    WATCH.signal.load(SeqCst) != 0
}

/// A temporary folder, which is removed before a signal takes effect.
pub(crate) struct Scratch {
    // Fields are dropped in this order.
    folder: TempDir,
    _running: Busy,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let running = Busy::begin();
        Ok(Self { folder: tempfile::tempdir()?, _running: running })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        let mut running = WATCH.running.lock().unwrap_or_else(PoisonError::into_inner);
        *running -= 1;
        WATCH.is_idle.store(*running == 0, SeqCst);
        #[cfg(unix)]
        if *running == 0 && is_interrupted() {
            let _ =
                signal_hook::low_level::emulate_default_handler(WATCH.signal.load(SeqCst) as i32);
        }
    }
}

/// Leaves signals to the stepper, which has a terminal to restore.
pub(crate) fn leave_signals_alone() {
    std::mem::forget(Busy::begin());
}

/// Takes a Ctrl-C that has come as dealt with. Any other signal still ends us.
pub(crate) fn accept_ctrl_c() {
    const SIGINT: usize = 2;
    let _ = WATCH.signal.compare_exchange(SIGINT, 0, SeqCst, SeqCst);
}
