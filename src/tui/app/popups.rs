//! Opening popups, and their keys.

use mazestep_core::maze::Order;

use super::App;
use crate::tui::panes;
use crate::tui::screens::popup::{Accept, Popup, Prompt};
use crate::tui::screens::session::Lineup;
use crate::tui::way::Way;

impl App {
    pub fn close_popup(&mut self) {
        self.popup = None;
    }

    pub fn confirm(&mut self, question: String, on_yes: impl FnOnce(&mut Self) + 'static) {
        self.popup = Some(Popup::Confirm { question, on_yes: Box::new(on_yes) });
    }

    /// Asks first if there are unsaved edits, which `leave` would drop.
    pub fn leave_maze(&mut self, leave: impl FnOnce(&mut Self) + 'static) {
        if self.unsaved().is_none() {
            return leave(self);
        }
        let question = format!(
            "Drop the unsaved edits to {}? To save them, answer n, then press w in the editor.",
            self.source().title()
        );
        self.confirm(question, leave);
    }

    pub fn prompt(&mut self, question: &'static str, text: String, accept: Accept) {
        self.popup =
            Some(Popup::Prompt(Prompt { question, help: None, text, complaint: None, accept }));
    }

    pub fn on_prompt(&mut self, change: impl FnOnce(&mut Prompt)) {
        if let Some(Popup::Prompt(prompt)) = &mut self.popup {
            prompt.complaint = None;
            change(prompt);
        }
    }

    /// Accepts what was typed, or answers yes.
    pub fn accept(&mut self) {
        match self.popup.take() {
            Some(Popup::Prompt(prompt)) => {
                if let Err(why) = (prompt.accept)(self, prompt.text.trim()) {
                    self.popup = Some(Popup::Prompt(Prompt { complaint: Some(why), ..prompt }));
                }
            }
            Some(Popup::Confirm { on_yes, .. }) => on_yes(self),
            _ => {}
        }
    }

    pub fn ask_for_step(&mut self) {
        self.prompt("Go to which step?", String::new(), |app, text| {
            let step = text.replace(',', "").parse().map_err(|_| "expected a whole number")?;
            app.on_session(|session| session.go_to(step));
            Ok(())
        });
    }

    pub fn ask_for_line(&mut self) {
        self.prompt("Go to the next time that which line ran?", String::new(), |app, text| {
            let number = text.trim().parse().map_err(|_| "expected the number of a line")?;
            app.on_session(|session| session.go_to_line(number));
            Ok(())
        });
    }

    pub fn ask_for_order(&mut self) {
        self.prompt("Neighbour order, such as NESW, SENW or ES", String::new(), |app, text| {
            let order = text.parse::<Order>().map_err(|error| error.to_string())?;
            app.on_session(|session| session.change_lineup(|lineup| lineup.set_order(Some(order))));
            Ok(())
        });
    }

    pub fn open_help(&mut self) {
        self.popup = Some(Popup::Help { scroll: 0, is_whole: false });
    }

    pub fn is_help_whole(&self) -> bool {
        matches!(self.popup, Some(Popup::Help { is_whole: true, .. }))
    }

    /// Goes from the main keys to all the keys, and then closes the help.
    pub fn widen_help(&mut self) {
        self.popup = (!self.is_help_whole()).then_some(Popup::Help { scroll: 0, is_whole: true });
    }

    pub fn scroll_help(&mut self, way: Way, lines: usize) {
        let (last, _) = panes::help_extent(self);
        if let Some(Popup::Help { scroll, .. }) = &mut self.popup {
            *scroll = last.min(way.moved(*scroll as u64, lines as u64) as usize);
        }
    }

    pub fn page_help(&mut self, way: Way) {
        let (_, page) = panes::help_extent(self);
        self.scroll_help(way, page);
    }

    pub fn open_picker(&mut self) {
        let row = self.session.as_ref().map(|session| session.lineup.running_row());
        self.popup = row.map(|row| Popup::Picker { row });
    }

    pub fn move_in_picker(&mut self, way: Way) {
        if let (Some(Popup::Picker { row }), Some(session)) = (&mut self.popup, &self.session) {
            *row = way.cycle(*row, session.lineup.job.approaches().len());
        }
    }

    /// Closes the picker, and gives its selected row to `take`.
    pub fn pick(&mut self, take: fn(&mut Lineup, usize)) {
        if let Some(Popup::Picker { row }) = self.popup.take() {
            self.on_session(|session| session.change_lineup(|lineup| take(lineup, row)));
        }
    }
}
