//! Finds what goes wrong in a search through a maze or a graph.

use std::collections::HashMap;

use mazestep_core::search::ContainerKind;
use mazestep_core::words::{capitalised, counted, grouped};

use super::{Hint, HintKind, Hints};
use crate::trace::{Node, StepKind};

/// A right search may work on an entry twice by the way. This many times is a pattern.
const AGAIN_AND_AGAIN: usize = 2;

impl Hints<'_> {
    /// An entry is marked only after it has come out, and the line that marks it runs again for
    /// entries that are marked already.
    pub fn repeated_work(&self) -> Option<Hint> {
        let trace = self.trace;
        let container =
            self.recording.container().filter(|_| !self.recording.discipline.holds_route)?;
        let mut after_pop = trace
            .steps
            .windows(2)
            .take(1000)
            .filter(|pair| pair[0].kind == StepKind::Pop && pair[1].kind == StepKind::Set);
        let marking = after_pop.next()?[1].line;
        // For each entry that the line ran for, whether it changed anything.
        let mut runs = HashMap::<u32, bool>::new();
        for (_, moment) in
            self.moments(0..u32::MAX).filter(|(_, moment)| self.line_of(moment) == marking)
        {
            let is_test =
                self.recording.program.sites[moment.statement as usize].kind == crate::SiteKind::If;
            let step = trace.step(moment.steps)?;
            if let Some(node) = step.current.filter(|_| !is_test && step.kind != StepKind::Push) {
                *runs.entry(node).or_default() |= step.kind == StepKind::Set;
            }
        }
        let key = |node: &Node| {
            node.cell.map_or_else(
                || self.naming.node(trace, node).label,
                |(row, col)| format!("({row}, {col})"),
            )
        };
        let mut first_with = HashMap::new();
        let mut again = Vec::new();
        for (index, node) in
            (0..).zip(&trace.nodes).take(100_000).filter(|(index, _)| runs.contains_key(index))
        {
            if first_with.insert(key(node), index).is_some() {
                again.push(node);
            }
        }
        let idle = runs.values().filter(|&&has_changed| !has_changed).count();
        let node = again.first().filter(|_| again.len().min(idle) >= AGAIN_AND_AGAIN)?;
        let noun = if trace.has_cells() { "cell" } else { "item" };
        let words = format!(
            "{} was put into `{container}` again. There were {} entries for {}. {} is marked only when it comes out, on {}.",
            key(node),
            grouped(runs.len()),
            counted(first_with.len(), noun),
            if trace.has_cells() { "A cell" } else { "An item" },
            self.place(marking)
        );
        Some(Hint { line: marking, ..self.hint(HintKind::RepeatedWork, node.push, words)? })
    }

    /// What is named as a queue gives its newest entry, or what is named as a stack its oldest. The
    /// name may be that of the function, such as `bfs`.
    pub fn order(&self) -> Option<Hint> {
        let trace = self.trace;
        let name = self.recording.container()?;
        let kind = self.recording.discipline.container;
        let (named, search, taken, usual) = match kind {
            ContainerKind::Stack => ("queue", "bfs", "newest", "oldest"),
            ContainerKind::Queue => ("stack", "dfs", "oldest", "newest"),
            ContainerKind::PriorityQueue => return None,
        };
        let (number, step) = (1..)
            .zip(&trace.steps)
            .find(|(_, step)| step.kind == StepKind::Pop && step.held > 0)?;
        let function = self.recording.program.function_at(step.line);
        let names = format!("{name} {}", function.map_or("", |each| &each.name)).to_lowercase();
        let what = if name.to_lowercase().contains(named) {
            format!("A {named} gives")
        } else if names.contains(search) {
            format!("A {} takes", search.to_uppercase())
        } else {
            return None;
        };
        // Two stacks that make one queue, or the reverse, are an exercise of their own.
        if names.contains(kind.name()) || self.recording.container_names().len() > 1 {
            return None;
        }
        let words = format!(
            "{} takes the {taken} entry out of `{name}`, as a {} does. {what} its {usual} entry.",
            capitalised(&self.place(step.line)),
            kind.name()
        );
        self.hint(HintKind::Order, number, words)
    }
}
