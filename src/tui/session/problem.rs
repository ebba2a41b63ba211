//! What a session searches, and with what: a maze, or a puzzle.

use super::editor::Editor;
use super::lineup::{self, Lineup, PickerRow, Switch};
use super::strategies::Strategies;
use crate::lesson::subject::{Job, Rival};
use crate::maze::Order;
use crate::search::Algorithm;
use crate::tui::action::{Action, SearchChange, Viewing};
use crate::view::View;

pub(in crate::tui) enum Problem {
    Maze(Box<Editor>, Lineup),
    Puzzle(Strategies),
}

/// The viewer's choices, without what is large and can be made again.
pub(super) enum Kept {
    Maze(Lineup, Order),
    Puzzle(Strategies),
}

impl Problem {
    pub fn new(job: Job, max_steps: u64, foresees: bool) -> Self {
        match job {
            Job::Maze(document, plan) => {
                let lineup = Lineup::new(&document, plan, max_steps, foresees);
                Self::Maze(Box::new(Editor::new(document)), lineup)
            }
            Job::Puzzle(instance, method) => {
                Self::Puzzle(Strategies::new(instance, method, max_steps))
            }
        }
    }

    /// The first search, as it now is.
    pub fn job(&self) -> Job {
        match self {
            Self::Maze(editor, lineup) => Job::Maze(editor.document().clone(), lineup.plan()),
            Self::Puzzle(strategies) => strategies.job(),
        }
    }

    pub fn editor(&self) -> Option<&Editor> {
        if let Self::Maze(editor, _) = self { Some(editor) } else { None }
    }

    pub fn editor_mut(&mut self) -> Option<&mut Editor> {
        if let Self::Maze(editor, _) = self { Some(editor) } else { None }
    }

    pub fn is_dirty(&self) -> bool {
        self.editor().is_some_and(Editor::is_dirty)
    }

    /// Why an action means nothing here, if it does not.
    pub fn refusal(&self, action: Action) -> Option<&'static str> {
        use SearchChange::{Diagonal, Mark, Prune, Race, Solutions, Swap};
        match (self, action) {
            (Self::Maze(..), Action::Search(Solutions)) => {
                Some("For every route, choose backtrack-all.")
            }
            (Self::Maze(..), _) => None,
            (_, Action::Search(Swap)) => {
                Some("A puzzle is searched with a stack alone. Press a for its strategies.")
            }
            (_, Action::Editor) => Some("To change a puzzle, press m, and then + or - or e."),
            (Self::Puzzle(strategies), Action::Search(Race))
                if strategies.picker_rows().len() == 1 =>
            {
                Some("This puzzle has only one strategy, so there is none to race.")
            }
            (
                _,
                Action::Search(Diagonal | Mark | Prune)
                | Action::AskOrder
                | Action::Viewing(Viewing::NextOverlay),
            ) => Some("That is only for a maze."),
            _ => None,
        }
    }

    /// Each search at step 0, made when it is asked for.
    pub fn views(&mut self) -> Box<dyn Iterator<Item = Box<dyn View>> + '_> {
        match self {
            Self::Maze(editor, lineup) => Box::new(lineup.views(editor.document())),
            Self::Puzzle(strategies) => Box::new(strategies.views()),
        }
    }

    pub fn picker_rows(&self) -> Vec<PickerRow> {
        match self {
            Self::Maze(..) => lineup::picker_rows(),
            Self::Puzzle(strategies) => strategies.picker_rows(),
        }
    }

    pub fn running_row(&self) -> usize {
        match self {
            Self::Maze(_, lineup) => Algorithm::ALL
                .iter()
                .position(|&each| each == lineup.plan().algorithm())
                .unwrap_or(0),
            Self::Puzzle(strategies) => strategies.running_row(),
        }
    }

    pub fn switches(&self) -> Vec<Switch> {
        match self {
            Self::Maze(editor, lineup) => lineup.switches(editor.document()),
            Self::Puzzle(strategies) => strategies.switches(),
        }
    }

    pub fn choose(&mut self, row: usize) {
        match self {
            Self::Maze(_, lineup) => lineup.choose(Algorithm::ALL[row]),
            Self::Puzzle(strategies) => strategies.choose(row),
        }
    }

    pub fn race_against(&mut self, row: usize) {
        match self {
            Self::Maze(_, lineup) => lineup.race_against(Algorithm::ALL[row]),
            Self::Puzzle(strategies) => strategies.race_against(row),
        }
    }

    /// One that does not fit is left out.
    pub fn race(&mut self, rival: Rival) {
        let fits = self.job().with(rival).is_some();
        match (self, rival) {
            (Self::Maze(_, lineup), Rival::Search(algorithm)) => lineup.race_against(algorithm),
            (Self::Puzzle(strategies), Rival::Strategy(strategy)) if fits => {
                strategies.rival = Some(strategy)
            }
            _ => {}
        }
    }

    pub fn rival(&self) -> Option<Rival> {
        match self {
            Self::Maze(_, lineup) => lineup.rival.map(Rival::Search),
            Self::Puzzle(strategies) => strategies.rival.map(Rival::Strategy),
        }
    }

    /// Returns what is to be said of the change.
    pub fn change(&mut self, change: SearchChange) -> Option<String> {
        match (self, change) {
            (Self::Maze(_, lineup), SearchChange::Swap) => return lineup.swap(),
            (Self::Maze(_, lineup), SearchChange::Race) => lineup.toggle_race(),
            (Self::Maze(_, lineup), SearchChange::Prune) => lineup.toggle_pruning(),
            (Self::Maze(_, lineup), SearchChange::Mark) => lineup.next_marking(),
            (Self::Maze(editor, _), SearchChange::Diagonal) => {
                let order = editor.document().maze().order();
                editor.set_order(if order.has_diagonals() {
                    order.without_diagonals()
                } else {
                    order.with_diagonals()
                });
            }
            (Self::Puzzle(strategies), SearchChange::Race) => strategies.toggle_race(),
            (Self::Puzzle(strategies), SearchChange::Solutions) => strategies.toggle_finding_all(),
            _ => {}
        }
        None
    }

    /// The neighbour order, where it is not the format's own.
    pub fn unusual_order(&self) -> Option<Order> {
        let document = self.editor()?.document();
        Some(document.maze().order()).filter(|&order| order != document.format().order())
    }

    pub(super) fn into_kept(self) -> Kept {
        match self {
            Self::Maze(editor, lineup) => {
                Kept::Maze(lineup.lightened(), editor.document().maze().order())
            }
            Self::Puzzle(strategies) => Kept::Puzzle(strategies),
        }
    }

    /// Says whether the choices were made for this very subject.
    pub(super) fn take_up(&mut self, kept: Kept) -> bool {
        match (self, kept) {
            (Self::Maze(editor, lineup), Kept::Maze(kept, order)) => {
                lineup.take_up(kept);
                editor.set_order(order);
            }
            (Self::Puzzle(strategies), Kept::Puzzle(kept))
                if kept.instance == strategies.instance =>
            {
                *strategies = kept
            }
            _ => return false,
        }
        true
    }
}
