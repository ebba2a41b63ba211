//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, Write, stdout};
use std::mem::ManuallyDrop;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::abilities::Colours;

/// This makes sure that the panic hook and `Screen::drop` do not both restore the terminal.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Restores the terminal when it is dropped.
pub(super) struct Screen {
    /// This is never dropped, because ratatui's own drop panics if the window has closed.
    pub terminal: ManuallyDrop<Terminal<CrosstermBackend<Output>>>,
    colours: Colours,
    has_mouse: bool,
}

impl Screen {
    pub fn take(colours: Colours) -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        // With NO_COLOR, crossterm writes codes that erase bold.
        // The theme handles NO_COLOR instead.
        crossterm::style::force_color_output(true);
        let backend = CrosstermBackend::new(Output { frame: Vec::new(), colours });
        let terminal = ManuallyDrop::new(Terminal::new(backend)?);
        let screen = Self { terminal, colours, has_mouse: false };
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
        // This stops pasted letters from acting as keys. The Windows console cannot do this.
        if cfg!(unix) {
            execute!(stdout(), EnableBracketedPaste)?;
        }
        Ok(screen)
    }

    pub fn take_again(self) -> io::Result<Self> {
        self.give_up_during(|| Ok(()))
    }

    fn give_up_during(self, pause: impl FnOnce() -> io::Result<()>) -> io::Result<Self> {
        let colours = self.colours;
        drop(self);
        pause()?;
        Self::take(colours)
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => execute!(stdout(), EnableMouseCapture),
            (true, false) => execute!(stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Suspends the whole job, as Ctrl-Z does in a shell. This includes a script that started us.
    #[cfg(unix)]
    pub fn suspend(self) -> io::Result<Self> {
        use rustix::process::{Signal, kill_current_process_group};
        self.give_up_during(|| Ok(kill_current_process_group(Signal::TSTP)?))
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

/// Errors are ignored, because the terminal may have closed and each step is still worth trying.
pub(super) fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdout(), DisableMouseCapture);
        let _ = execute!(stdout(), DisableBracketedPaste);
        // A terminal without a second screen would otherwise keep the last frame.
        let _ = execute!(stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0));
        let _ = execute!(stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// Writes one whole frame at a time, using codes that the terminal understands.
pub(super) struct Output {
    frame: Vec<u8>,
    colours: Colours,
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut frame = std::mem::take(&mut self.frame);
        if self.colours == Colours::Eight {
            frame = with_short_colour_codes(&String::from_utf8_lossy(&frame)).into_bytes();
        }
        stdout().write_all(&frame)?;
        stdout().flush()
    }
}

/// crossterm writes even the eight basic colours as 256-colour codes, such as `38;5;1` for `31`.
fn with_short_colour_codes(frame: &str) -> String {
    let shortened = |piece: &str| {
        let (codes, text) = piece.split_at(piece.find(char::is_alphabetic).unwrap_or(0));
        let is_style = text.starts_with('m');
        let codes =
            if is_style { codes.replace("38;5;", "3").replace("48;5;", "4") } else { codes.into() };
        codes + text
    };
    frame.split_inclusive('\x1b').map(shortened).collect()
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::{Colours, Screen};

    const IS_CHILD: &str = "MAZESTEP_TEST_PANIC";

    /// The test runs itself again in a pseudo-terminal, and panics while it controls the screen.
    #[test]
    fn a_panic_restores_the_terminal_once_and_before_its_message() {
        if std::env::var_os(IS_CHILD).is_some() {
            let mut screen = Screen::take(Colours::Many).unwrap();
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
        let leave_screen = "\x1b[?1049l";
        let release_mouse = "\x1b[?1000l";
        assert!(before.contains(leave_screen) && before.contains(release_mouse));
        assert_eq!(output.matches(leave_screen).count(), 1);
    }
}
