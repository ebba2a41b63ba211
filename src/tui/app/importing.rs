//! Asking how to read a file, and reading it again with the answers.

use mazestep_formats::{Answer, ReadOptions};
use mazestep_view::job::Job;

use super::{App, Front};
use crate::tui::screens::import::Import;
use crate::tui::screens::list_item::Loaded;

impl App {
    pub fn on_import(&mut self, change: impl FnOnce(&mut Import)) {
        if let Front::Import(import) = &mut self.front {
            change(import);
        }
    }

    pub fn ask_how_to_read(&mut self) {
        self.leave_maze(Self::ask_everything);
    }

    /// Asks all the questions about the selected file, also those that the conventions answer.
    fn ask_everything(&mut self) {
        self.list.load();
        let item = self.list.item();
        if let Loaded::Ready(Job::Maze(document, _)) = &item.loaded
            && document.format().is_course()
        {
            return self.say(format!(
                "In the {} format every symbol has one meaning. The editor, e, moves the ends.",
                document.format()
            ));
        }
        let origin = item.origin().filter(|origin| origin.format.is_some());
        if let Some(interview) = origin.and_then(|origin| origin.interview(&item.options, true)) {
            let is_over_session = self.shown_session().is_some();
            self.front =
                Front::Import(Import::new(item.title(), interview, None, is_over_session).into());
        } else if origin.is_some_and(|origin| origin.bytes.is_none()) {
            self.say(
                "This file is too large for questions. Open it with --walls, --start and --goal.",
            );
        } else {
            self.say("There is no grid of symbols here to read in another way.");
        }
    }

    pub fn cancel_questions(&mut self) {
        match &self.front {
            Front::Import(import) if import.is_over_session => self.show_session(),
            _ => self.show_list(),
        }
    }

    pub fn answer_question(&mut self, choose: impl FnOnce(&Import) -> Option<Answer>) {
        let Front::Import(import) = &mut self.front else { return };
        let Some(answer) = choose(import) else { return };
        match import.interview.after(answer) {
            Err(why) => self.say(why),
            Ok(next) if next.question().is_some() => import.go_on(next),
            Ok(finished) => {
                if let Err(why) = self.read_again(finished.options()) {
                    self.say(why);
                }
            }
        }
    }

    /// Reads the file with the flags that are then shown, so that those flags give the same maze.
    fn read_again(&mut self, options: ReadOptions) -> Result<(), String> {
        if self.answer_for_lesson(&options)? {
            return Ok(());
        }
        let flags = options.flags();
        let item = self.list.item().with_options(options);
        if let Loaded::Failed(error) = &item.loaded {
            return Err(format!("It cannot be read in that way: {}.", error.cause()));
        }
        self.close_session();
        self.list.items[self.list.selected] = item;
        self.open_selected();
        self.say(format!("Next time, these flags skip the questions: {flags}"));
        Ok(())
    }
}
