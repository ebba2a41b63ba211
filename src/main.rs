//! The `mazestep` program: the command line in `cli`, and the stepper in `tui`.
//!
//! Start with `cli.rs`, or with `tui/event_loop.rs` for the stepper.

mod cli;
mod console;
mod flags;
mod lesson;
mod source;
mod tui;

use std::io::IsTerminal;
use std::process::ExitCode;

use color_eyre::config::{HookBuilder, Theme};

fn main() -> color_eyre::Result<ExitCode> {
    let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let theme =
        if no_color || !std::io::stderr().is_terminal() { Theme::new() } else { Theme::dark() };
    // Installed first, so that the stepper's own hook restores the terminal before this one reports.
    HookBuilder::default().theme(theme).install()?;
    Ok(cli::run())
}
