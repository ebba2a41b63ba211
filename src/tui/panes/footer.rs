//! The bottom line, which shows as many of the available keys as fit.

use mazestep_view::Verbs;
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::pen::Pen;
use crate::tui::app::App;
use crate::tui::keys::{self, Context};
use crate::tui::screens::session::Session;
use crate::tui::theme::Tone;

/// The last hints, such as help and quit, stay when the window is narrow.
const KEPT_LAST: usize = 2;

/// A key and its word.
type Hint = (String, String);

pub(super) fn draw(pen: &mut Pen<'_>, app: &App, area: Rect) {
    draw_hints(pen, &hints(pen, app, area.width), area);
}

/// Returns the hints that fit.
fn hints(pen: &Pen<'_>, app: &App, room: u16) -> Vec<Hint> {
    let context = app.context();
    let verbs = app.shown_session().map_or(Verbs::STACK, |session| session.view().verbs());
    let bindings = keys::groups(context).flat_map(|group| group.offered(context, app));
    let mut hints: Vec<Hint> = bindings
        .filter_map(|binding| {
            let (key, word) = binding.hint?;
            Some((pen.theme.key(key), if word == "pop" { verbs.pop } else { word }.to_owned()))
        })
        .collect();
    let has_own_hints = matches!(context, Context::Lesson | Context::TextPage | Context::YourTurn);
    if app.popup.is_none() && app.shown_lesson().is_some() && !has_own_hints {
        hints.splice(
            ..0,
            [("PgDn", "next"), ("PgUp", "undo")].map(|(key, word)| (key.into(), word.into())),
        );
    } else if app.popup.is_none()
        && !has_own_hints
        && app
            .shown_session()
            .and_then(Session::asking)
            .is_some_and(|asking| asking.asks().is_some())
    {
        hints.insert(hints.len() - KEPT_LAST, ("PgDn".into(), "answer".into()));
    }
    let width = |hints: &[Hint]| {
        hints.iter().map(|(key, word)| key.width() + word.width() + 4).sum::<usize>()
    };
    while width(&hints) > usize::from(room) + 2 && hints.len() > KEPT_LAST {
        hints.remove(hints.len() - KEPT_LAST - 1);
    }
    hints
}

fn draw_hints(pen: &mut Pen<'_>, hints: &[Hint], area: Rect) {
    let spans = hints.iter().flat_map(|(key, word)| {
        [pen.styled(format!(" {key}"), Tone::Accent), format!(" {word}  ").into()]
    });
    let line: Line<'_> = spans.collect();
    pen.lines(area, [line]);
}
