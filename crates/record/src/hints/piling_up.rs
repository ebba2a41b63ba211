//! Finds a parameter that a loop adds each choice to, and never sets back.

use std::collections::HashMap;

use mazestep_core::words::capitalised;

use super::{Hint, HintKind, Hints, mentions};
use crate::Wording;
use crate::facts::Line;
use crate::lines::Ending;
use crate::values::Value;

impl Hints<'_> {
    /// `total += price` or `path = path + move`, but not a counter.
    fn adds_to(&self, line: Line, name: &str) -> bool {
        let source = self.source(line).replace(' ', "");
        let forms = ["+=", "-=", &format!("={name}+"), &format!("={name}-")]
            .map(|form| format!("{name}{form}"));
        forms
            .iter()
            .find_map(|form| source.strip_prefix(form))
            .is_some_and(|added| added.trim_end_matches(';') != "1")
    }

    pub fn piles_up(&self) -> Option<Hint> {
        let trace = self.trace;
        let program = &self.recording.program;
        let writer = self.naming.writer;
        // For each call and parameter: the line that added to it, and whether it was then passed on.
        let mut added = HashMap::<u32, HashMap<Value, (Line, bool)>>::new();
        for (index, moment) in self.moments(0..u32::MAX).filter(|_| self.recording.is_recursive()) {
            let Some(call) = trace.lines.frame(moment.frame).call else { continue };
            let line = self.line_of(moment);
            if let Ending::Call(callee) = moment.ending {
                let is_recursion = trace
                    .lines
                    .frame(callee)
                    .call
                    .is_some_and(|inner| inner.function == call.function);
                for (&name, (own, is_passed)) in added.get_mut(&moment.frame).into_iter().flatten()
                {
                    *is_passed |= is_recursion
                        && *own != line
                        && mentions(self.source(line), &writer.show(name, Wording::Plain, 40));
                }
                continue;
            }
            for edit in moment.edits.clone().map(|edit| trace.edits.get(edit)) {
                let (&[_, old], &[name, new]) = (edit.old, edit.new) else { continue };
                if (edit.object as usize) < program.values.objects.len()
                    || old == new
                    || !program.functions[call.function as usize].parameters.contains(&name)
                {
                    continue;
                }
                let own = added.entry(moment.frame).or_default();
                let written = writer.show(name, Wording::Plain, 40);
                if own.remove(&name) == Some((line, true)) {
                    let [old, new] = [old, new].map(|value| writer.show(value, Wording::Full, 24));
                    let words = format!(
                        "{} takes `{written}` from {old} to {new}. It still holds what that line did for the choice before, since nothing undid it.",
                        capitalised(&self.place(line))
                    );
                    return Some(self.hint_on_line(HintKind::NotUndone, index, words));
                } else if self.adds_to(line, &written)
                    && moment.beginning == crate::Beginning::Statement
                {
                    own.insert(name, (line, false));
                }
            }
        }
        None
    }
}
