//! The maze pane. Only the cells in view are looked at.

mod cells;
mod face;
mod overview;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Pen;
use crate::format::Document;
use crate::lesson::predict::Question;
use crate::maze::Coord;
use crate::replay::Replay;
use crate::tui::layout::inside;
use crate::tui::session::{Mode, Overlay, Selection, Session, Trace};
use crate::tui::theme::Role;
use crate::tui::viewport::{Scale, Viewport, Window};

/// Everything that may be drawn on the cells.
struct Layers<'a> {
    document: &'a Document,
    replay: Option<&'a Replay>,
    /// Highlighted paths, and their colour.
    trace: Option<(&'a Trace, Role)>,
    overlay: &'a Overlay,
    /// The cursor, or the cell at fault in a student's path.
    pointer: Option<Coord>,
    breakpoints: &'a [Coord],
}

impl<'a> Layers<'a> {
    fn bare(document: &'a Document) -> Self {
        Self {
            document,
            replay: None,
            trace: None,
            overlay: &Overlay::None,
            pointer: None,
            breakpoints: &[],
        }
    }

    fn draw(&self, pen: &mut Pen<'_>, window: &Window, room: Rect) {
        match window.scale {
            Scale::Cells { width, height } => cells::draw(pen, self, window, room, (width, height)),
            Scale::Pixels { stride } => overview::draw(pen, self, window, room, stride),
        }
    }
}

pub(super) fn draw_preview(pen: &mut Pen<'_>, document: &Document, area: Rect) {
    let grid = document.maze().grid();
    let room = pen
        .pane(area, &format!("{} × {} · {} format", grid.rows(), grid.cols(), document.format()));
    Layers::bare(document).draw(
        pen,
        &Viewport::default().window(grid, inside(area), Coord::default()),
        room,
    );
}

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, side: usize, area: Rect) {
    let (grid, window) = (session.maze().grid(), session.window(side, area));
    let mut layers = Layers::bare(&session.document);
    let mut title = format!("Maze {} × {}", grid.rows(), grid.cols());
    if let Mode::Compare(comparison) = &session.mode {
        title = ["The answer's path", "A right path"][side].to_owned();
        layers.trace = Some((&comparison.traces[side], [Role::Picked, Role::Good][side]));
        layers.pointer = comparison.fault.filter(|_| side == 0);
    } else {
        let run = &session.runs[side];
        let role = if matches!(session.selection, Selection::Entry(_)) {
            Role::Picked
        } else {
            Role::Good
        };
        let pointer = match &session.mode {
            Mode::Cursor | Mode::Edit => Some(session.cursor),
            // An exhaustive search pushes from the start before any cell is current.
            Mode::Predict(asking) if run.replay.search().current().is_none() => {
                matches!(asking.quiz.question, Some(Question::NextMove { .. }))
                    .then(|| session.maze().start())
            }
            _ => None,
        };
        layers = Layers {
            replay: Some(&run.replay),
            trace: Some((&run.highlight, role)),
            overlay: &session.overlay,
            pointer,
            breakpoints: &session.breakpoints,
            ..layers
        };
        if session.runs.len() > 1 {
            title = format!(
                "{}{}",
                run.replay.plan(),
                if run.replay.is_last() {
                    let how = if run.replay.has_ended() { "ended" } else { "stopped" };
                    format!(" · {how} at {}", run.replay.step())
                } else {
                    String::new()
                }
            );
        }
        title.extend(session.overlay.title().map(|overlay| format!(" · {overlay}")));
    }
    let room = pen.pane(area, &title);
    layers.draw(pen, &window, room);
    match window.scale {
        Scale::Pixels { stride: 1 } if window.shows_all(grid) => pen.footnote(area, "z zooms in"),
        Scale::Pixels { stride } if window.shows_all(grid) => {
            pen.footnote(area, &format!("1:{stride} · z zooms in"))
        }
        Scale::Pixels { stride: stride @ 2.. } => pen.footnote(
            area,
            &format!("1:{stride} from {} · 0 shows all", window.origin.bracketed()),
        ),
        Scale::Cells { width: ..4, .. }
            if window.shows_all(grid) && layers.overlay.title().is_some() =>
        {
            pen.footnote(area, "z makes room for long numbers")
        }
        _ if window.shows_all(grid) => {}
        _ => pen.footnote(area, &format!("from {} · 0 shows all", window.origin.bracketed())),
    }
}

/// What the marks mean, for the help.
pub(super) fn legend(pen: &Pen<'_>) -> [Line<'static>; 3] {
    let entry = |(mark, role, meaning): (&str, Role, &str)| {
        [pen.styled(format!("   {mark}"), role), format!(" {meaning:<15}").into()]
    };
    [
        [
            ("[●]", Role::Waiting, "current"),
            ("───", Role::Accent, "current path"),
            ("━━━", Role::Good, "path found"),
        ],
        [
            (" ○ ", Role::Waiting, "waiting"),
            (" · ", Role::Faint, "visited"),
            (" × ", Role::Bad, "dead end"),
        ],
        [
            (" ▲ ", Role::Waiting, "just popped"),
            ("> <", Role::Picked, "cursor"),
            (" ! ", Role::Picked, "breakpoint"),
        ],
    ]
    .map(|entries| entries.into_iter().flat_map(entry).collect())
}
