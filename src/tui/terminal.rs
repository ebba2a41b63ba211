//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, BufWriter, Stdout, stdout};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

/// So that a panic and the guard, between them, restore once only.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Restores the terminal when it is dropped.
pub(super) struct Screen {
    pub terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    has_mouse: bool,
}

impl Screen {
    pub fn take() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        // Under NO_COLOR crossterm would write codes that erase bold; the theme sees to it instead.
        crossterm::style::force_color_output(true);
        let screen = Self {
            terminal: Terminal::new(CrosstermBackend::new(BufWriter::new(stdout())))?,
            has_mouse: false,
        };
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
        Ok(screen)
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => execute!(stdout(), EnableMouseCapture),
            (true, false) => execute!(stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Stops the process as Ctrl-Z does in a shell, and takes the terminal again when it resumes.
    #[cfg(unix)]
    pub fn suspend(self) -> io::Result<Self> {
        drop(self);
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        Self::take()
    }

    #[cfg(not(unix))]
    pub fn suspend(self) -> io::Result<Self> {
        Ok(self)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // Shown here, or ratatui's own drop would complain on a terminal that has gone.
        let _ = self.terminal.show_cursor();
        restore();
    }
}

/// Errors are ignored: the terminal may have gone, and each step is worth trying.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdout(), DisableMouseCapture);
        let _ = execute!(stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
