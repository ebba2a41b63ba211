//! Finds a loop that leaves entries in its stack, queue or list.

use std::collections::HashMap;

use mazestep_core::search::ContainerKind;
use mazestep_core::words::{capitalised, counted};

use super::bounds::Comparison;
use super::{Hint, HintKind, Hints};
use crate::follow::Followed;
use crate::memory::Heap;
use crate::values::Value;

impl Hints<'_> {
    /// A function reads all its input, and says yes with no look at what is still on its stack.
    pub fn left_over(&self) -> Option<Hint> {
        let &Followed::Container { object: followed, .. } = &self.recording.followed else {
            return None;
        };
        if self.recording.discipline.container != ContainerKind::Stack || self.trace.has_cells() {
            return None;
        }
        let (lines, name) = (&self.trace.lines, self.recording.container()?);
        let mut heap = Heap::default();
        self.moments(0..u32::MAX).find_map(|(index, moment)| {
            let line = self.line_of(moment);
            let before = self.source(self.line_of(lines.moment(moment.previous?))).trim_start();
            let says_yes = ["return True", "return true;"]
                .iter()
                .any(|words| self.source(line).trim_start().starts_with(words));
            if !says_yes || !(before.starts_with("for ") || before.starts_with("for(")) {
                return None;
            }
            self.recording.seek_moment(&mut heap, moment.previous?);
            let memory = self.recording.naming(&heap).writer.memory;
            let variables = memory.items(memory.scope(lines.frame(moment.frame).depth as usize));
            let stack = self.trace.containers.iter().find(|each| {
                each.name == name && variables.contains(&Value::Object(each.object))
            })?;
            let held = if stack.object == followed {
                self.trace.step(moment.steps)?.held as usize
            } else {
                stack.entries(memory).len()
            };
            let words = format!(
                "{} returns {} while `{name}` still holds {}. No test looks at `{name}` after the loop.",
                capitalised(&self.place(line)),
                self.naming.writer.show(Value::Bool(true), crate::Wording::Full, 10),
                counted(held, "item"),
            );
            (held > 0).then(|| self.hint_on_line(HintKind::LeftOver, index, words))
        })
    }

    /// A loop counts up to a size that it makes smaller.
    pub fn shrinking_bound(&self) -> Option<Hint> {
        let mut last_rounds = HashMap::new();
        self.moments(0..u32::MAX).find_map(|(index, moment)| {
            let line = Some(self.line_of(moment)).filter(|&line| self.is_loop(line))?;
            let Comparison { test, left, right, .. } =
                self.comparisons(moment).into_iter().find(|each| each.operator == "<")?;
            let (left_before, right_before) = last_rounds.insert((moment.frame, line), (left, right))?;
            if left.checked_sub(left_before) != Some(1) || right >= right_before {
                return None;
            }
            let text = self.text_of(test);
            let bound = text.rsplit('<').next()?.trim();
            let is_size = bound.starts_with("len(") || bound.ends_with(".size()");
            let words = format!(
                "`{text}` on {} is `{left_before} < {right_before}`, and in the next round `{left} < {right}`. The loop asks for the size again each time, so it can end early.",
                self.place(line)
            );
            is_size.then(|| self.hint_on_line(HintKind::LeftOver, index, words))
        })
    }
}
