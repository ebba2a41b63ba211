//! Commands that open the stepper as it now is: to paste after quitting, and for a lesson's page.

use super::app::App;
use super::lectern::Lectern;
use super::maze_list::Item;
use super::session::Session;
use crate::lesson::setup::Setup;
use crate::lesson::source::Source;
use crate::lesson::subject::Job;
use crate::listing::Language;
use crate::printable::shell_word;
use crate::view::Verbs;

/// For someone who quit in mid-search, perhaps meaning "queue".
pub(super) fn exit_message(app: &App) -> Option<String> {
    if let Some(Lectern { lesson, number: page, .. }) = app.shown_lectern() {
        let is_under_way = (1..lesson.pages.len() - 1).contains(page);
        let command = format!("mazestep teach {} --page {}", shell_word(&lesson.name), page + 1);
        return is_under_way.then(|| format!("To go on from this page:\n  {command}"));
    }
    let Some(session) = app.shown_session() else { return chosen_readings(app) };
    let (item, job, clock) = (app.list.opened(), session.problem.job(), session.transport.clock());
    let is_gone =
        session.problem.is_dirty() || matches!(item.source, Source::Made { command: None, .. });
    if is_gone || clock == 0 || session.transport.total() == Some(clock) {
        return chosen_readings(app);
    }
    let setup = Setup { read: item.options.clone(), ..app.setup.clone() };
    let command = item.source.command(&arguments(&setup, &item.source, &job, session));
    let swapping = if matches!(job, Job::Maze(..)) { " (Tab swaps stack and queue)" } else { "" };
    Some(format!("To reopen this step{swapping}:\n  {command}"))
}

/// The commands that open files as they were said to be read, so that nobody has to say it twice.
fn chosen_readings(app: &App) -> Option<String> {
    let command =
        |item: &Item| format!("\n  mazestep {} {}", item.source.word(), item.options.flags());
    let commands: String =
        app.list.items.iter().filter(|item| item.is_corrected).map(command).collect();
    (!commands.is_empty()).then(|| format!("To open it the same way again:{commands}"))
}

pub(super) fn arguments(setup: &Setup, source: &Source, job: &Job, session: &Session) -> String {
    let search = setup.arguments(source, job, session.transport.clock());
    [vec![search], view_flags(session)].concat().join(" ")
}

/// The flags that open the stepper with what is now shown beside the search.
pub(super) fn view_flags(session: &Session) -> Vec<String> {
    let panes: Vec<&str> = session.panes.shown().into_iter().map(Into::into).collect();
    let (language, is_asking) = (session.transport.notation().language, session.asking().is_some());
    let flags = [
        session.problem.rival().map(|rival| format!("--race {rival}")),
        (!panes.is_empty()).then(|| format!("--panes {}", panes.join(","))),
        session.overlay.map(|overlay| format!("--numbers {}", <&str>::from(overlay))),
        (language != Language::default() && panes.contains(&"code"))
            .then(|| format!("--language {}", <&str>::from(language))),
        (session.view().verbs() == Verbs::Calls && session.document().is_some())
            .then(|| "--recursive".to_owned()),
        session.log_file().map(|file| format!("--log {}", shell_word(file))),
        is_asking.then(|| "--predict".to_owned()),
    ];
    flags.into_iter().flatten().collect()
}
