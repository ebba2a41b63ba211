//! Builds commands that reopen the current view, for use after quitting or on a lesson's page.

use mazestep_core::printable::shell_word;
use mazestep_view::job::{Job, Setup};
use mazestep_view::listing::Language;
use mazestep_view::{Pane, Verbs};

use super::app::App;
use super::screens::lesson_player::LessonPlayer;
use super::screens::list_item::Item;
use super::screens::session::Session;
use crate::source::Source;

/// Says how to come back after quitting midway. The user may have pressed `q` for "queue".
pub(super) fn exit_message(app: &App) -> Option<String> {
    if let Some(LessonPlayer { lesson, number: page, .. }) = app.shown_lesson() {
        let is_under_way = (1..lesson.pages.len() - 1).contains(page);
        let command = format!("mazestep teach {} --page {}", shell_word(&lesson.name), page + 1);
        return is_under_way.then(|| format!("To go on from this page:\n  {command}"));
    }
    let Some(session) = app.shown_session() else { return chosen_readings(app) };
    let item = app.list.opened();
    let job = session.lineup.job.clone();
    let clock = session.player.clock();
    let is_gone = session.is_dirty() || matches!(item.source, Source::Made { command: None, .. });
    if is_gone || clock == 0 || session.player.total() == Some(clock) {
        return chosen_readings(app);
    }
    let setup = Setup { read: item.options.clone(), ..app.setup.clone() };
    let command = item.source.command(&arguments(&setup, &item.source, &job, session, clock));
    let swapping = if matches!(job, Job::Maze(..)) { " (Tab swaps stack and queue)" } else { "" };
    Some(format!("To reopen this step{swapping}:\n  {command}"))
}

/// Lists commands that reopen files with the options that the user chose in the stepper.
fn chosen_readings(app: &App) -> Option<String> {
    let command =
        |item: &Item| format!("\n  mazestep {} {}", item.source.word(), item.options.flags());
    let commands: String =
        app.list.items.iter().filter(|item| item.is_corrected).map(command).collect();
    (!commands.is_empty()).then(|| format!("To open it the same way again:{commands}"))
}

pub(super) fn arguments(
    setup: &Setup,
    source: &Source,
    job: &Job,
    session: &Session,
    step: u64,
) -> String {
    let search = setup.arguments(&source.word(), job, step);
    [vec![search], view_flags(session)].concat().join(" ")
}

/// The flags that reopen the stepper with the current panes and display options.
pub(super) fn view_flags(session: &Session) -> Vec<String> {
    let shown = session.panes.shown();
    let panes: Vec<&str> = shown.iter().map(Into::into).collect();
    let language = session.player.notation().language;
    let is_asking = session.asking().is_some();
    let flags = [
        session.lineup.choices.rival.map(|rival| format!("--race {rival}")),
        (!panes.is_empty()).then(|| format!("--panes {}", panes.join(","))),
        session.overlay.map(|overlay| format!("--numbers {}", <&str>::from(overlay))),
        (language != Language::default() && shown.contains(&Pane::Code))
            .then(|| format!("--language {}", <&str>::from(language))),
        (session.view().verbs() == Verbs::CALLS && session.document().is_some())
            .then(|| "--recursive".to_owned()),
        session.log_file().map(|file| format!("--log {}", shell_word(file))),
        is_asking.then(|| "--predict".to_owned()),
    ];
    flags.into_iter().flatten().collect()
}
