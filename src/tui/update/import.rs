//! Opening a file as the user says it is to be read.

use super::saving;
use crate::tui::action::{Action, ImportChange};
use crate::tui::app::App;
use crate::tui::import::Import;
use crate::tui::maze_list::Loaded;
use crate::tui::popup::Purpose;

/// Shows the selected file's symbols as they are read now.
pub(super) fn begin(app: &mut App) {
    app.list.load();
    let item = app.list.item();
    match (item.survey(), item.origin().and_then(|origin| origin.format)) {
        (Some(survey), _) => app.import = Some(Import::new(survey, item.refusal())),
        (None, Some(format)) if format.is_course() => {
            app.notice = Some(format!(
                "In the {format} format every symbol has one meaning. The editor, e, moves the ends."
            ));
        }
        (None, _)
            if item
                .origin()
                .is_some_and(|origin| origin.format.is_some() && origin.bytes.is_none()) =>
        {
            app.notice = Some(
                "This file is too large to be shown so. Open it with --walls, --start and --goal."
                    .to_owned(),
            );
        }
        (None, _) => {
            app.notice = Some("There is no grid of symbols here to read in another way.".to_owned())
        }
    }
}

pub(super) fn update(app: &mut App, action: Action) {
    let Some(import) = &mut app.import else { return };
    match action {
        Action::Escape => app.import = None,
        Action::Choose => accept(app),
        Action::ChangeImport(ImportChange::Save) => {
            accept(app);
            if app.import.is_none() {
                saving::ask_where(app, Purpose::PlainMaze);
            }
        }
        _ => app.notice = import.update(action).err().map(String::from),
    }
}

/// The file is read afresh with the flags that were shown, so they are sure to do the same.
fn accept(app: &mut App) {
    let Some(import) = &app.import else { return };
    if import.survey.ends().contains(&None) {
        app.notice = Some(import.view().prompt().to_owned());
        return;
    }
    let reread = app.list.item().with_options(import.survey.options().clone());
    if let Loaded::Failed(error) = &reread.loaded {
        app.notice = Some(format!("It cannot be read so: {}.", error.cause()));
        return;
    }
    let flags = reread.options.flags();
    app.close_session();
    app.import = None;
    app.list.items[app.list.selected] = reread;
    app.open_selected();
    app.notice = Some(format!("These flags open it the same way: {flags}"));
}
