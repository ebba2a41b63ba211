//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, BufWriter, Stdout, stdout};
use std::mem::ManuallyDrop;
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
    /// Never dropped: ratatui's own drop panics if the window has closed.
    pub terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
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
            terminal: ManuallyDrop::new(Terminal::new(CrosstermBackend::new(BufWriter::new(
                stdout(),
            )))?),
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

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::Screen;

    const IS_CHILD: &str = "MAZESTEP_TEST_PANIC";

    /// Runs itself again in a pseudo-terminal, where it panics with the screen taken.
    #[test]
    fn a_panic_restores_the_terminal_once_and_before_its_message() {
        if std::env::var_os(IS_CHILD).is_some() {
            let mut screen = Screen::take().unwrap();
            screen.capture_mouse(true).unwrap();
            panic!("on purpose");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env(IS_CHILD, "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = String::new();
        pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());

        let (before, _) = output.split_once("on purpose").unwrap();
        let (leave_screen, release_mouse) = ("\x1b[?1049l", "\x1b[?1000l");
        assert!(before.contains(leave_screen) && before.contains(release_mouse));
        assert_eq!(output.matches(leave_screen).count(), 1);
    }
}
