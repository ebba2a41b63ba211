//! Delays Ctrl-C while there is something to clean up: a scratch folder, a draft file, or a child
//! program. A child program is in its own process group, so it does not receive the signal.

use std::io;
use std::path::Path;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use mazestep_core::failure::Failure;
use tempfile::TempDir;

struct Watch {
    /// The signal that has arrived, or 0.
    signal: Arc<AtomicUsize>,
    /// This is true while no `Busy` exists. A signal then has its default effect.
    is_idle: Arc<AtomicBool>,
    running: Mutex<usize>,
}

static WATCH: LazyLock<Watch> = LazyLock::new(|| {
    let watch =
        Watch { signal: Arc::default(), is_idle: Arc::new(true.into()), running: Mutex::new(0) };
    for signal in signals_that_end() {
        // Errors are ignored: at worst, a signal leaves a child program running.
        let _ = signal_hook::flag::register_conditional_default(signal, watch.is_idle.clone());
        let _ = signal_hook::flag::register_usize(signal, watch.signal.clone(), signal as usize);
    }
    watch
});

/// Under `nohup` no stream is a terminal, and the hang-up signal must stay ignored.
#[cfg(unix)]
fn signals_that_end() -> impl Iterator<Item = i32> {
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let has_terminal = io::stdin().is_terminal() || io::stderr().is_terminal();
    [SIGINT, SIGTERM].into_iter().chain(has_terminal.then_some(SIGHUP))
}

#[cfg(not(unix))]
fn signals_that_end() -> impl Iterator<Item = i32> {
    std::iter::once(signal_hook::consts::SIGINT)
}

/// Delays signals. When the last `Busy` is dropped, any signal that has arrived takes effect.
pub struct Busy;

impl Busy {
    pub fn begin() -> Self {
        let mut running = WATCH.running.lock().unwrap_or_else(PoisonError::into_inner);
        *running += 1;
        WATCH.is_idle.store(false, SeqCst);
        Self
    }
}

/// Whether a signal is waiting for the current work to stop.
pub fn is_interrupted() -> bool {
    WATCH.signal.load(SeqCst) != 0
}

/// A temporary folder, which is removed before a signal takes effect.
pub struct Scratch {
    // Fields are dropped in this order.
    folder: TempDir,
    _running: Busy,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let running = Busy::begin();
        let folder = tempfile::tempdir()?;
        // It holds students' work or a program's values, which other users must not read.
        #[cfg(unix)]
        std::fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        Ok(Self { folder, _running: running })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

pub fn cannot_write_scratch(error: io::Error) -> Failure {
    Failure::cannot("write", &std::env::temp_dir(), &error)
}

impl Drop for Busy {
    fn drop(&mut self) {
        let mut running = WATCH.running.lock().unwrap_or_else(PoisonError::into_inner);
        *running -= 1;
        WATCH.is_idle.store(*running == 0, SeqCst);
        if *running == 0 && is_interrupted() {
            let _ =
                signal_hook::low_level::emulate_default_handler(WATCH.signal.load(SeqCst) as i32);
        }
    }
}

/// Leaves signals to the stepper, which has a terminal to restore.
pub fn leave_signals_alone() {
    std::mem::forget(Busy::begin());
}

/// Treats a waiting Ctrl-C as handled. Any other signal still ends the program.
pub fn accept_ctrl_c() {
    const SIGINT: usize = 2;
    let _ = WATCH.signal.compare_exchange(SIGINT, 0, SeqCst, SeqCst);
}
