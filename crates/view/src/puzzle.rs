//! A search of a puzzle, in the words of choose, explore and unchoose.

mod board;
mod code;
mod frames;
mod progress;
mod questions;
mod sentence;
#[cfg(test)]
mod tests;
mod tree;

use std::ops::Range;

use board::PuzzleBoard;
use mazestep_core::board::{Board, Extent, Overlay, State};
use mazestep_core::maze::Coord;
use mazestep_core::puzzle::{Choice, Instance, Method, Outlook, Placed};
use mazestep_core::replay::{Growth, Outcome, Run, Tree, UNFINISHED};
use mazestep_core::search::{ContainerKind, EventKind, Item, Verbs};
use mazestep_core::words::grouped;
use num_bigint::BigUint;
use progress::{Progress, choices_of};

use super::code::Code;
use super::container::Container;
use super::outline::{FinalShapes, Shapes};
use super::question::Question;
use super::returns::Returns;
use super::settings::{Notation, as_choosing};
use super::step::{Entry, EntryWidths, Paths, Pick, Plot, Sentence, Story, View, signs_of_calls};

pub struct PuzzleView {
    progress: Progress,
    notation: Notation,
    final_shapes: FinalShapes,
    /// The widths for a stack of choices, and then for a stack of calls.
    entry_widths: [EntryWidths; 2],
}

impl PuzzleView {
    pub fn new(instance: &Instance, method: Method, max_steps: u64) -> Self {
        let progress = Progress::new(instance, method, max_steps);
        let entry_widths = [false, true].map(|are_calls| frames::widths(&progress, are_calls));
        Self {
            progress,
            notation: Notation::default(),
            final_shapes: FinalShapes::default(),
            entry_widths,
        }
    }

    fn is_recursive(&self) -> bool {
        self.notation.recursive != Some(false)
    }

    fn solution(&self, index: &BigUint) -> Option<Vec<Choice>> {
        let kept = self.progress.playback.best_paths().kept();
        kept.get(usize::try_from(index).ok()?).map(|route| choices_of(route))
    }

    fn solutions(&self) -> u64 {
        self.progress.playback.best_paths().count()
    }

    fn entry_at(&self, depth: usize) -> Entry {
        if self.is_recursive() {
            frames::call_at(&self.progress, depth, self.returns())
        } else {
            frames::choice_at(&self.progress, depth)
        }
    }

    /// What an event is called.
    fn word(&self, kind: EventKind) -> &'static str {
        if self.is_recursive() { as_choosing(kind) } else { kind.name() }
    }
}

impl Container for PuzzleView {
    fn container(&self) -> ContainerKind {
        ContainerKind::Stack
    }

    fn verbs(&self) -> Verbs {
        if self.is_recursive() { Verbs::CALLS } else { Verbs::STACK }
    }

    fn held(&self) -> usize {
        self.progress.stack().len() + self.unpushed() - self.returns().made
    }

    fn entries(&self, positions: Range<usize>) -> Vec<Entry> {
        let top = self.progress.stack().len().saturating_sub(self.returns().made);
        positions
            .take_while(|&position| position < self.held())
            .map(|position| self.entry_at(top - position))
            .collect()
    }

    fn departed(&self) -> Option<Entry> {
        let returns = self.returns();
        if returns.made > 0 {
            return Some(returns.departed(self.entry_at(returns.left)));
        }
        let (kind, _, cause) = self.progress.last().filter(|&(kind, ..)| kind == EventKind::Pop)?;
        Some(Entry {
            state: State::after(kind, cause),
            ..self.entry_at(self.progress.stack().len() + 1)
        })
    }

    fn entry_widths(&self) -> EntryWidths {
        self.entry_widths[usize::from(self.is_recursive())]
    }
}

impl View for PuzzleView {
    fn run(&self) -> &dyn Run {
        &self.progress.playback
    }

    fn run_mut(&mut self) -> &mut dyn Run {
        &mut self.progress.playback
    }

    fn name(&self) -> String {
        let Method { strategy, finds_all } = self.progress.method;
        format!("{strategy}{}", if finds_all { ", all" } else { "" })
    }

    fn set_notation(&mut self, notation: Notation) {
        self.notation = notation;
    }

    fn is_backtracker(&self) -> bool {
        true
    }

    fn board(&self, pick: Option<&Pick>, _overlay: Option<Overlay>) -> Box<dyn Board + '_> {
        let progress = &self.progress;
        let first = BigUint::ZERO;
        let shown = match pick {
            Some(Pick::Path(index)) => Some(index),
            _ => Some(&first).filter(|_| self.run().has_ended() && progress.stack().is_empty()),
        };
        if let Some(made) = shown.and_then(|index| self.solution(index)) {
            return Box::new(PuzzleBoard { progress, made, is_solution: true, marked: Vec::new() });
        }
        let made = progress.in_view();
        let last = progress.last();
        let is_solution = matches!(last, Some((EventKind::Found, ..)));
        let mut marked = Vec::new();
        if let Some(&Pick::Entry(at)) = pick {
            marked.extend(
                self.entries(at..at + 1)
                    .pop()
                    .and_then(|entry| entry.square)
                    .map(|square| (square, State::Picked)),
            );
        }
        if let Some((kind, _, cause)) = last.filter(|_| !is_solution) {
            let states = [State::after(kind, cause), State::Current]
                .into_iter()
                .take(if kind == EventKind::Visit { 1 } else { 2 });
            marked.extend(
                made.iter().rev().map(|&choice| progress.shown().square(choice)).zip(states),
            );
        }
        Box::new(PuzzleBoard { progress, made, is_solution, marked })
    }

    fn extent(&self) -> Extent {
        self.progress.shown().extent()
    }

    fn overlays(&self) -> &'static [Overlay] {
        &[]
    }

    fn legend(&self) -> Vec<(State, String)> {
        let [first, last] = [
            [(State::Waiting, "just chosen"), (State::Current, "current")],
            [(State::DeadEnd, "dead end"), (State::Found, "a solution")],
        ];
        let all = first.iter().chain(self.progress.shown().legend()).chain(&last);
        all.map(|&(state, name)| (state, name.to_owned())).collect()
    }

    fn labels_its_squares(&self) -> bool {
        true
    }

    fn story(&self, at: Coord) -> Story {
        let state = self.board(None, None).state(at);
        let name =
            self.legend().into_iter().find(|&(known, _)| known == state).map(|(_, name)| name);
        let is_here = |placed: Placed| {
            placed.choice.is_some_and(|choice| self.progress.shown().square(choice) == at)
        };
        let (events, is_complete) = self.progress.playback.history(is_here);
        let events = events.into_iter().map(|(step, kind)| (step, self.word(kind).to_owned()));
        Story {
            state: name.unwrap_or("empty".to_owned()),
            events: Some(events.collect()),
            is_complete,
        }
    }

    fn items_at(&self, at: Coord) -> Vec<usize> {
        let choices = self.progress.instance.all_choices();
        let here = choices.filter(|&choice| self.progress.shown().square(choice) == at);
        here.map(|choice| self.progress.playback.engine().placed(Some(choice)).index()).collect()
    }

    fn unpushed(&self) -> usize {
        self.is_recursive().into()
    }

    fn returns(&self) -> Returns {
        let progress = &self.progress;
        let calls = if self.is_recursive() { progress.stack().len() + 1 } else { 0 };
        let is_solved = || self.solutions() > 0 || progress.outlook(&[]) == Outlook::Solved;
        let value = (self.run().has_ended() && !progress.method.finds_all).then(is_solved);
        Returns::of(self.run(), calls, value, self.notation.language)
    }

    fn entry_signs(&self) -> &'static [(&'static str, &'static str)] {
        if self.is_recursive() { signs_of_calls(self.progress.method.finds_all) } else { &[] }
    }

    fn paths(&self) -> Paths {
        let listed = self.progress.playback.best_paths().kept().len().into();
        Paths {
            noun: "Solution",
            prefix: "",
            listed,
            count: self.solutions().into(),
            are_foreseen: false,
        }
    }

    fn path_detail(&self, index: &BigUint) -> String {
        self.solution(index).map(|made| self.progress.instance.solution(&made)).unwrap_or_default()
    }

    fn outcome(&self) -> Option<Outcome> {
        let run = Some(self.run()).filter(|run| run.is_last() && self.returns().made == 0)?;
        let is_solved_already = self.progress.outlook(&[]) == Outlook::Solved;
        let mut result = match (self.solutions(), self.progress.method.finds_all) {
            (1, true) => "There is 1 solution.".to_owned(),
            (count @ 2.., _) => format!("There are {} solutions.", grouped(count)),
            (1, false) => "The puzzle is solved.".to_owned(),
            _ if is_solved_already => "It is solved as it stands.".to_owned(),
            _ if run.is_cut_short() => "no solution.".to_owned(),
            _ => "There is no solution: everything has been tried.".to_owned(),
        };
        if run.is_cut_short() {
            result.insert_str(0, UNFINISHED);
        }
        Some(Outcome {
            result,
            is_success: is_solved_already || self.solutions() > 0,
            noun: "solution",
            first: None,
        })
    }

    fn plot(&self) -> Plot {
        let mut levels = self.progress.playback.engine().levels.clone();
        levels.resize(self.progress.instance.slots(), 0);
        Plot { values: levels, title: "visits at each depth".to_owned(), is_growing: false }
    }

    fn tree(&self) -> Tree {
        tree::of(&self.progress, &self.progress.playback)
    }

    fn growth(&self) -> Growth {
        tree::growth(&self.progress)
    }

    fn final_shapes(&self) -> Option<&Shapes> {
        self.final_shapes.get(|| Some(tree::of(&self.progress, &self.progress.playback.at_end()?)))
    }

    fn code(&self) -> Code {
        code::of(&self.progress, self.is_recursive(), self.returns())
    }

    fn sentence(&self) -> Sentence {
        let returns = self.returns();
        let call = |depth: usize| self.entry_at(depth).name;
        if returns.made > 0 {
            let caller = returns.left.checked_sub(1).map(call);
            return returns.sentence(&call(returns.left), caller.as_deref());
        }
        let event = self.progress.last().map(|(kind, choice, cause)| {
            let head = format!(
                "{} {}",
                self.word(kind).to_uppercase(),
                self.progress.instance.choice(choice)
            );
            (State::after(kind, cause), head)
        });
        let mut text = sentence::reason(&self.progress);
        if returns.left > 1 {
            text += &format!(" {}", returns.outlook(&call(returns.left - 1)));
        }
        Sentence { event, text }
    }

    fn questions(&self) -> Vec<Question> {
        questions::before_next_step(&self.progress, self.word(EventKind::Pop)).into_iter().collect()
    }
}
