//! Finds a memo whose key leaves out an argument that the answer depends on.

use std::collections::HashMap;

use super::{FURTHEST, Hint, HintKind, Hints, mentions};
use crate::facts::Line;
use crate::sites::{Site, SiteKind};
use crate::trace::Node;
use crate::values::Value;

/// A call has put its own result into a variable.
struct Store<'r> {
    call: &'r Node,
    variable: usize,
    line: Line,
    /// The parts of the key.
    key: Vec<Value>,
}

impl<'r> Hints<'r> {
    /// The stores of the first line that makes one.
    fn stores(&self) -> Vec<Store<'r>> {
        let trace = self.trace;
        let stores = trace.changes.iter().take(FURTHEST).filter_map(|change| {
            let call = trace.node(trace.maker(change)?);
            let result = call.result?;
            let slots = trace.slots(self.memory(), change);
            let slot = slots.iter().find(|slot| slot.new == Some(result))?;
            let key = [&[slot.key.0, slot.key.1], self.memory().items(slot.key.0)].concat();
            let line = trace.step(change.step)?.line;
            Some(Store { call, variable: trace.place(change).variable, line, key })
        });
        let mut first_line = None;
        stores.filter(|store| *first_line.get_or_insert(store.line) == store.line).collect()
    }

    /// The lines on which a test or a subscript has this name in it.
    fn lines_decided_by(&self, name: &str) -> impl Iterator<Item = Line> {
        let program = &self.recording.program;
        let has_name = move |&piece: &Value| matches!(piece, Value::Text(text) if mentions(program.values.text(text), name));
        let decides = move |site: &&Site| {
            let kinds = [SiteKind::Test, SiteKind::Negated, SiteKind::Value, SiteKind::Read];
            kinds.contains(&site.kind) && site.pieces.iter().any(has_name)
        };
        program
            .sites
            .iter()
            .filter(decides)
            .map(|site| program.sites[site.statement as usize].line())
    }

    pub fn memo_key(&self) -> Option<Hint> {
        let stores = self.stores();
        let &Store { call: first, variable, line, .. } = stores.first()?;
        let function = &self.recording.program.functions[first.function? as usize];
        let memo = &self.trace.variables[variable].name;
        let lookup = self.lines_decided_by(memo).find(|line| function.lines.contains(line))?;
        let argument = |call: &Node, at: usize| self.memory().item(call.value, at);
        let (in_key, left_out): (Vec<usize>, Vec<usize>) = (0..function.parameters.len())
            .partition(|&at| {
                let holds = |store: &Store<'_>| {
                    argument(store.call, at).is_some_and(|value| store.key.contains(&value))
                };
                stores.iter().all(holds)
            });
        // The arguments that are not in the key, and yet decide the answer that is stored.
        let forgotten: Vec<(usize, &str)> = left_out
            .into_iter()
            .filter_map(|at| {
                let Value::Text(name) = function.parameters[at] else { return None };
                let name = self.memory().values.text(name);
                let mut uses = self.lines_decided_by(name);
                uses.any(|used| lookup < used && used <= line).then_some((at, name))
            })
            .collect();
        if in_key.is_empty() || forgotten.is_empty() {
            return None;
        }
        let key_of = |call| in_key.iter().map(|&at| argument(call, at)).collect::<Vec<_>>();
        let mut storers = HashMap::<_, Vec<&Node>>::new();
        for store in &stores {
            storers.entry(key_of(store.call)).or_default().push(store.call);
        }

        let leaves = self.trace.nodes.iter().take(FURTHEST);
        leaves.filter(|call| call.children == 0 && call.function == first.function).find_map(|call| {
            let returning = self.source(self.trace.step(call.pop)?.line);
            let earlier = storers.get(&key_of(call)).filter(|_| mentions(returning, memo))?;
            let storer = earlier[..earlier.partition_point(|each| each.pop < call.push)].last();
            let storer = storer.filter(|storer| storer.result == call.result)?;
            let (_, name) = forgotten.iter().find(|&&(at, _)| {
                let own = argument(call, at);
                own.is_some_and(Value::is_scalar) && own != argument(storer, at)
            })?;
            let words = format!(
                "`{}` returns the answer that `{}` stored in `{memo}`. The key on {} does not have `{name}` in it.",
                self.name(call),
                self.name(storer),
                self.place(line)
            );
            Some(Hint { line, ..self.hint(HintKind::MemoKey, call.pop, words)? })
        })
    }
}
