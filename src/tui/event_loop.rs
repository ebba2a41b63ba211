//! Waits for keys, signals and time. With nothing to do, it sleeps until something arrives.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};
use ratatui::layout::Rect;

use super::app::{App, Request};
use super::terminal::Screen;
use super::theme::Theme;
use super::{Farewell, Launch, panes};

/// The least time between two frames that no key asked for.
const FRAME: Duration = Duration::from_millis(16);

enum Input {
    Terminal(io::Result<Event>),
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(i32),
}

pub(crate) fn run(launch: Launch) -> io::Result<Farewell> {
    let theme = Theme::from_environment(launch.opening.theme, |name| std::env::var(name).ok());
    let mut app = App::new(launch, theme);
    let (sender, inputs) = mpsc::channel();
    forward_signals(sender.clone())?;
    let screen = Screen::take()?;
    // On its own thread, a read that never returns from a closed window cannot keep us alive.
    thread::spawn(move || while sender.send(Input::Terminal(event::read())).is_ok() {});
    let ending = panic::catch_unwind(AssertUnwindSafe(|| drive(&mut app, screen, &inputs)));
    // Even a bug loses no edits.
    match ending.unwrap_or_else(|_| Err(io::Error::other("a bug, which is reported above"))) {
        Ok(None) => Ok(Farewell { message: app.reopening(), signal: None }),
        Ok(signal) => Ok(Farewell { message: app.rescue_edits(), signal }),
        Err(error) => Err(match app.rescue_edits() {
            Some(message) => io::Error::other(format!("{error}. {message}")),
            None => error,
        }),
    }
}

/// Runs until the user quits, or until the signal that it returns.
fn drive(app: &mut App, mut screen: Screen, inputs: &Receiver<Input>) -> io::Result<Option<i32>> {
    let (mut ticked, mut drawn) = (Instant::now(), Instant::now());
    let (mut is_urgent, mut is_stale) = (true, false);
    loop {
        if is_urgent
            || (is_stale && (drawn.elapsed() >= FRAME || app.next_tick() != Some(Duration::ZERO)))
        {
            screen.capture_mouse(app.has_mouse)?;
            let size = screen.terminal.size()?;
            app.area = Rect::new(0, 0, size.width, size.height);
            screen.terminal.draw(|frame| panes::draw(app, frame.area(), frame.buffer_mut()))?;
            (drawn, is_urgent, is_stale) = (Instant::now(), false, false);
        }
        let first = match app.next_tick() {
            Some(wait) => inputs.recv_timeout(wait).ok(),
            None => inputs.recv().ok(),
        };
        let elapsed = std::mem::replace(&mut ticked, Instant::now()).elapsed();
        is_stale |= app.tick(elapsed);
        for input in first.into_iter().chain(inputs.try_iter()) {
            match input {
                Input::Signal(signal) => return Ok(Some(signal)),
                Input::Terminal(event) => is_urgent |= app.handle(&event?),
            }
            match app.request.take() {
                Some(Request::Quit) => return Ok(None),
                Some(Request::Suspend) => (screen, ticked) = (screen.suspend()?, Instant::now()),
                None => {}
            }
        }
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| sender.send(Input::Signal(signal)))
    });
    Ok(())
}

#[cfg(not(unix))]
fn forward_signals(_: Sender<Input>) -> io::Result<()> {
    Ok(())
}
