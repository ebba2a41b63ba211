//! Finds a result that is thrown away, and a `return` that cuts a loop short.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use mazestep_core::words::capitalised;

use super::{Hint, HintKind, Hints};
use crate::facts::Line;
use crate::lines::{Beginning, Ending};
use crate::sites::SiteKind;
use crate::trace::Node;
use crate::values::Value;

impl Hints<'_> {
    fn is_ignored(&self, node: &Node) -> bool {
        self.trace
            .step(node.push)
            .is_some_and(|step| self.recording.program.ignoring.contains(&step.line))
    }

    /// A node's result as it was then.
    fn result(&self, node: &Node) -> String {
        let mut heap = crate::Heap::default();
        self.recording.seek(&mut heap, node.pop);
        self.recording.naming(&heap).result(node).unwrap_or_default()
    }

    pub fn result_ignored(&self) -> Option<Hint> {
        let trace = self.trace;
        // A flood fill also ignores "no", but from each of several neighbours.
        let tries_one_way = trace.nodes.iter().all(|node| node.children < 2);
        let is_lost = |node: &&Node| {
            let (Some(caller), Some(result)) =
                (node.parent.map(|parent| trace.node(parent)), node.result)
            else {
                return false;
            };
            let differs = caller.result.is_some_and(|own| own != result)
                && !matches!(result, Value::Null | Value::Void);
            differs
                && self.is_ignored(node)
                && (node.is_true || tries_one_way || caller.result == Some(Value::Null))
        };
        let node =
            trace.nodes.iter().filter(is_lost).min_by_key(|node| (!node.is_true, node.pop))?;
        // A search that prints each answer, and whose own result is not wanted, loses nothing.
        let first = trace.node(trace.lineage(node.parent).last()?);
        if self.is_ignored(first)
            && (!node.is_true || trace.nodes.iter().any(|node| node.has_given))
        {
            return None;
        }
        let caller = trace.node(node.parent?);
        let line = trace.step(node.push)?.line;
        let words = format!(
            "`{}` returns {}, but {}, which called it, does not use the result. Then `{}` returns {}.",
            self.name(node),
            self.result(node),
            self.place(line),
            self.name(caller),
            self.result(caller)
        );
        Some(Hint { line, ..self.hint(HintKind::ResultIgnored, node.pop, words)? })
    }

    pub fn returns_in_loop(&self) -> Option<Hint> {
        self.gives_up_in_loop().or_else(|| {
            self.recording.program.loops.values().find_map(|lines| self.has_one_round(lines))
        })
    }

    /// A search fails, and none of its calls has tried a second choice.
    fn gives_up_in_loop(&self) -> Option<Hint> {
        let trace = self.trace;
        let inner = trace.nodes.iter().filter(|node| node.parent.is_some());
        let calling: HashSet<Line> =
            inner.filter_map(|node| Some(trace.step(node.push)?.line)).collect();
        if trace.nodes.iter().any(|node| node.children > 1 || node.function.is_none()) {
            return None;
        }
        let gives_up = |&(index, node): &(u32, &Node)| {
            let own_loop =
                trace.step(node.pop).and_then(|step| self.recording.program.loops.get(&step.line));
            let has_failed = |node: &Node| {
                node.result.is_some_and(|result| result != Value::Void)
                    && !node.is_true
                    && !node.has_given
            };
            own_loop.is_some_and(|lines| calling.iter().any(|line| lines.contains(line)))
                && trace.lineage(Some(index)).all(|node| has_failed(trace.node(node)))
        };
        let (_, node) =
            (0..).zip(&trace.nodes).take(1000).filter(gives_up).min_by_key(|(_, node)| node.pop)?;
        let words = format!(
            "`{}` returns from inside its loop on {}, so the rest of its choices are never tried. No call in this run tried a second choice.",
            self.name(node),
            self.place(trace.step(node.pop)?.line)
        );
        self.hint(HintKind::ReturnsInLoop, node.pop, words)
    }

    /// A loop that both says yes and says no, and always in its first round.
    fn has_one_round(&self, lines: &RangeInclusive<Line>) -> Option<Hint> {
        let sites = &self.recording.program.sites;
        let mut returns = sites
            .iter()
            .filter(|site| site.kind == SiteKind::Return && lines.contains(&site.line()));
        let last = returns.clone().next_back()?;
        if last.counts[0] == 0
            || !returns.any(|site| site.counts[0] > 0 && site.line() != last.line())
        {
            return None;
        }
        let mut found = None;
        for (index, moment) in self.moments(0..u32::MAX) {
            let line = self.line_of(moment);
            let before =
                moment.previous.map(|before| self.line_of(self.trace.lines.moment(before)));
            let comes_round = line == *lines.start()
                && moment.beginning == Beginning::Statement
                && before > Some(line);
            if comes_round && before.is_some_and(|before| lines.contains(&before)) {
                return None;
            } else if line == last.line() && moment.ending == Ending::Return {
                found.get_or_insert(index);
            }
        }
        let words = format!(
            "{} returns in the first round of the loop on {}. That loop never has a second round in this run.",
            capitalised(&self.place(last.line())),
            self.place(*lines.start())
        );
        Some(self.hint_on_line(HintKind::ReturnsInLoop, found?, words))
    }
}
