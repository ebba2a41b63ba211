//! Waits for keys, signals and time. With nothing to do, it sleeps until something arrives.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::abilities::Abilities;
use super::app::{App, Request};
use super::input::{self, Input, Inputs};
use super::launch::{Exit, Launch};
use super::rescue::Rescue;
use super::terminal::Screen;
use super::theme::Theme;
use super::{panes, reopening, update};

/// The shortest time between two frames, unless a key press causes the redraw.
const FRAME: Duration = Duration::from_millis(16);

pub(crate) fn run(launch: Launch) -> io::Result<Exit> {
    let abilities = Abilities::from_environment(|name| std::env::var(name).ok());
    let theme = Theme::new(launch.opening.theme, abilities);
    let mut app = App::new(launch, theme);
    let rescue = Rescue::default();
    let inputs = Inputs::new(&rescue)?;
    mazestep_system::interrupt::leave_signals_alone();
    let screen = Screen::take(abilities.colours)?;
    inputs.read_terminal();
    let drive = AssertUnwindSafe(|| drive(&mut app, screen, &inputs.receiver, &rescue));
    // Catch panics, so that even a bug does not lose unsaved edits.
    let signal = match panic::catch_unwind(drive) {
        Ok(Ok(None)) => {
            rescue.hold(Vec::new());
            return Ok(Exit { message: reopening::exit_message(&app), signal: None });
        }
        Ok(Err(_)) if input::has_closed() => Ok(Some(input::HANG_UP)),
        Ok(ending) => ending,
        Err(_) => Err(io::Error::other("a bug, which is reported above")),
    };
    match (signal, rescue.write()) {
        (Err(error), Some(message)) => Err(io::Error::other(format!("{error}. {message}"))),
        (signal, message) => Ok(Exit { message, signal: signal? }),
    }
}

/// Runs until the user quits or a signal arrives, and returns the signal if there was one.
fn drive(
    app: &mut App,
    mut screen: Screen,
    inputs: &Receiver<Input>,
    rescue: &Rescue,
) -> io::Result<Option<i32>> {
    let mut ticked = Instant::now();
    let mut drawn = Instant::now();
    let mut is_urgent = true;
    let mut is_stale = false;
    loop {
        if is_urgent
            || (is_stale && (drawn.elapsed() >= FRAME || app.next_tick() != Some(Duration::ZERO)))
        {
            screen.capture_mouse(app.has_mouse)?;
            let size = screen.terminal.size()?;
            app.area = Rect::new(0, 0, size.width, size.height);
            screen.terminal.draw(|frame| panes::draw(app, frame.buffer_mut()))?;
            drawn = Instant::now();
            is_urgent = false;
            is_stale = false;
        }
        let first = match app.next_tick() {
            Some(wait) => inputs.recv_timeout(wait).ok(),
            None => inputs.recv().ok(),
        };
        let elapsed = std::mem::replace(&mut ticked, Instant::now()).elapsed();
        is_stale |= app.tick(elapsed);
        rescue.hold(app.all_unsaved());
        for input in first.into_iter().chain(inputs.try_iter()) {
            match input {
                Input::Signal(signal) => return Ok(Some(signal)),
                Input::Resumed => (screen, is_urgent) = (screen.take_again()?, true),
                Input::Terminal(event) => is_urgent |= update::handle(app, &event?),
            }
            rescue.hold(app.all_unsaved());
            match app.request.take() {
                Some(Request::Quit) => return Ok(None),
                Some(Request::Suspend) => (screen, ticked) = (screen.suspend()?, Instant::now()),
                None => {}
            }
        }
    }
}
