mod built_in_lessons;
mod editing;
mod faces;
mod importing;
mod legibility;
mod lessons;
mod logs;
mod programs;
mod puzzles;
mod random;
mod recursion;
mod screens;
mod stepping;
mod trees;

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use mazestep_view::job::{Opening, Setup, ThemeName, built_in};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::abilities::Abilities;
use super::app::App;
use super::screens::session::Session;
use super::theme::Theme;
use super::*;
use crate::lesson::{Cue, Lesson, Page};
use crate::source::Source;

fn file_with(name: &str, text: &str) -> (tempfile::TempDir, std::path::PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    (folder, path)
}

/// A stepper without a terminal.
struct Bench(App);

impl Bench {
    fn launch(launch: Launch) -> Self {
        let theme = Theme::new(launch.opening.theme, Abilities::from_environment(|_| None));
        Self(App::new(launch, theme)).resized(80, 24)
    }

    fn with(name: impl AsRef<std::path::Path>, algorithm: &str, opening: Opening) -> Self {
        let source = Source::named(name.as_ref());
        let setup = Setup {
            algorithms: algorithm.parse().ok().map(|algorithm| [algorithm; 2]),
            ..Setup::default()
        };
        Self::launch(Launch {
            first: Some(source.open(&setup.read)),
            sources: vec![source],
            setup,
            opening,
            ..Launch::default()
        })
    }

    fn running(name: &str, algorithm: &str) -> Self {
        Self::with(name, algorithm, Opening::default())
    }

    fn open(name: impl AsRef<std::path::Path>) -> Self {
        Self::with(name, "", Opening::default())
    }

    fn maze_list() -> Self {
        Self::launch(Launch { sources: Source::built_ins(), ..Launch::default() })
    }

    fn resized(mut self, width: u16, height: u16) -> Self {
        update::handle(&mut self.0, &Event::Resize(width, height));
        self
    }

    /// Presses keys, given as names with spaces between. `Right*3` repeats; other words are typed.
    fn press(mut self, keys: &str) -> Self {
        for word in keys.split(' ').filter(|word| !word.is_empty()) {
            let (name, times) = word
                .split_once('*')
                .filter(|_| word != "*")
                .map_or((word, 1), |(name, times)| (name, times.parse().unwrap()));
            let (name, modifiers) = match name.split_once('-') {
                Some(("Ctrl", key)) => (key, KeyModifiers::CONTROL),
                Some(("Shift", key)) => (key, KeyModifiers::SHIFT),
                _ => (name, KeyModifiers::NONE),
            };
            let named = [
                KeyCode::Left,
                KeyCode::Right,
                KeyCode::Up,
                KeyCode::Down,
                KeyCode::Home,
                KeyCode::End,
                KeyCode::Tab,
                KeyCode::Enter,
                KeyCode::Esc,
                KeyCode::Backspace,
                KeyCode::PageDown,
                KeyCode::PageUp,
            ];
            let codes: Vec<KeyCode> =
                match named.into_iter().find(|code| format!("{code:?}") == name) {
                    Some(code) => vec![code],
                    None => name.replace("Space", " ").chars().map(KeyCode::Char).collect(),
                };
            for code in codes.repeat(times) {
                update::handle(&mut self.0, &Event::Key(KeyEvent::new(code, modifiers)));
            }
        }
        self
    }

    fn paste(mut self, text: &str) -> Self {
        update::handle(&mut self.0, &Event::Paste(text.to_owned()));
        self
    }

    fn mouse(mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> Self {
        update::handle(
            &mut self.0,
            &Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }),
        );
        self
    }

    /// Presses the mouse at the first place, drags it through the rest, and lets go.
    fn drag(self, places: &[(u16, u16)]) -> Self {
        let pressed = self.mouse(MouseEventKind::Down(MouseButton::Left), places[0]);
        let dragged = places[1..].iter().fold(pressed, |bench, &place| {
            bench.mouse(MouseEventKind::Drag(MouseButton::Left), place)
        });
        dragged.mouse(MouseEventKind::Up(MouseButton::Left), places[0])
    }

    fn wait(mut self, seconds: f64) -> Self {
        self.0.tick(Duration::from_secs_f64(seconds));
        self
    }

    fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.0.area);
        panes::draw(&self.0, &mut buffer);
        buffer
    }

    fn screen(&self) -> String {
        let buffer = self.buffer();
        let line = |row: Rect| {
            row.positions().map(|at| buffer[at].symbol()).collect::<String>().trim_end().to_owned()
        };
        self.0.area.rows().map(line).collect::<Vec<_>>().join("\n")
    }

    /// Where a text first appears on the screen.
    fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let place = screen.lines().enumerate().find_map(|(row, line)| {
            Some((line[..line.find(text)?].chars().count() as u16, row as u16))
        });
        place.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    #[track_caller]
    fn shows(self, text: &str) -> Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }

    /// Where a square of the first board is drawn.
    fn tile(&self, row: usize, col: usize) -> Rect {
        let room = self.0.board_room();
        self.session().window(0, room).tile(mazestep_core::maze::Coord::new(row, col))
    }

    fn corner(&self, row: usize, col: usize) -> (u16, u16) {
        self.tile(row, col).as_position().into()
    }

    #[track_caller]
    fn hides(self, text: &str) -> Self {
        assert!(!self.screen().contains(text), "{text:?} in\n{}", self.screen());
        self
    }

    fn session(&self) -> &Session {
        self.0.session.as_ref().unwrap()
    }
}
