//! Threads that wake the event loop for terminal events, a closed terminal, and signals.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event};

use super::rescue::Rescue;

/// The number of SIGHUP. It is reported for a closed window even if no signal was sent.
pub(super) const HANG_UP: i32 = 1;
/// How often to check whether the terminal has closed.
const WATCH: Duration = Duration::from_millis(250);

pub(super) enum Input {
    Terminal(io::Result<Event>),
    /// A signal that tells the program to end.
    Signal(i32),
    /// The process continues after being stopped. A shell may have used the terminal meanwhile.
    #[cfg_attr(not(unix), expect(dead_code))]
    Resumed,
}

pub(super) struct Inputs {
    sender: Sender<Input>,
    pub receiver: Receiver<Input>,
}

impl Inputs {
    /// Catches signals from now on.
    pub fn new(rescue: &Rescue) -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        forward_signals(sender.clone(), rescue.clone())?;
        Ok(Self { sender, receiver })
    }

    /// Starts reading the terminal. It also checks for a closed window, because only the session
    /// leader gets a signal for that, and crossterm would keep reading forever.
    pub fn read_terminal(&self) {
        let sender = self.sender.clone();
        let had_keyboard = io::stdin().is_terminal();
        thread::spawn(move || {
            while !has_closed() && io::stdin().is_terminal() == had_keyboard {
                let event = match event::poll(WATCH) {
                    Ok(false) => continue,
                    ready => ready.and_then(|_| event::read()),
                };
                sender.send(Input::Terminal(event))?;
            }
            sender.send(Input::Signal(HANG_UP))
        });
    }
}

pub(super) fn has_closed() -> bool {
    !io::stdout().is_terminal()
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Input>, rescue: Rescue) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            if signal == SIGCONT {
                let _ = sender.send(Input::Resumed);
            } else {
                let _ = sender.send(Input::Signal(signal));
                end_if_stuck(signal, &rescue);
            }
        }
    });
    Ok(())
}

/// Ends the process even if the event loop is stuck, such as on a terminal that blocks output.
#[cfg(unix)]
fn end_if_stuck(signal: i32, rescue: &Rescue) -> ! {
    use std::io::Write;
    const PATIENCE: Duration = Duration::from_secs(2);
    thread::sleep(PATIENCE);
    let message = rescue.write();
    let _ = crossterm::terminal::disable_raw_mode();
    // Restoring the terminal may get stuck too, so it gets its own thread and a time limit.
    thread::spawn(move || {
        super::terminal::restore();
        message.map(|message| writeln!(io::stderr(), "{message}"))
    });
    thread::sleep(PATIENCE / 4);
    signal_hook::low_level::exit(128 + signal)
}

#[cfg(not(unix))]
fn forward_signals(_: Sender<Input>, _: Rescue) -> io::Result<()> {
    Ok(())
}
