//! The cells that a search reads or writes by their row and column.

use std::collections::HashMap;

use super::cells::Spot;
use super::facts::Program;
use super::memory::Memory;
use super::sites::{Note, SiteKind};
use super::trace::Trace;
use super::values::Value;

/// The first lines of a search are enough to show which grid it uses, and how.
pub(super) const SAMPLED_LINES: usize = 100_000;

#[derive(Clone, Copy)]
pub(super) struct Touch {
    /// The last step before it.
    pub step: u32,
    pub moment: Option<u32>,
    pub variable: usize,
    pub spot: Spot,
}

struct Reader<'r> {
    memory: Memory<'r>,
    program: &'r Program,
    trace: &'r Trace,
    /// The variable and the position of each row, for code that gives a row its own name.
    rows: HashMap<Value, (usize, i32)>,
}

impl Reader<'_> {
    fn source(&self, piece: Value) -> &str {
        if let Value::Text(text) = piece { self.program.values.text(text) } else { "" }
    }

    /// The variable that holds a container, or else that has the name in the source. A tuple is
    /// not watched, so it has only its name.
    fn variable(&self, container: Value, source: &str) -> Option<usize> {
        let variables = &self.trace.variables;
        let by_value = variables.iter().position(|variable| variable.first == container);
        let field = source.rsplit('.').next();
        by_value.or_else(|| variables.iter().position(|each| each.name.rsplit('.').next() == field))
    }

    fn touch(&self, step: u32, moment: u32, note: Note) -> Option<Touch> {
        let site = &self.program.sites[note.site as usize];
        let (&name, keys) = site.pieces.split_first()?;
        // `moves[k][0]` takes a pair apart, and does not name a cell.
        let is_fixed = |&key: &Value| self.source(key).parse::<i32>().is_ok();
        if !matches!(site.kind, SiteKind::Read | SiteKind::Write) || keys.iter().any(is_fixed) {
            return None;
        }
        let (container, spot) = match *self.memory.items(note.value) {
            [container, Value::Int(row), Value::Int(col)] => (container, (row, col)),
            [container, Value::Int(col)] => {
                let &(variable, row) = self.rows.get(&container)?;
                (self.trace.variables[variable].first, (row, col))
            }
            [container, pair] => (container, self.memory.cell(pair)?),
            _ => return None,
        };
        let variable = self.variable(container, self.source(name))?;
        Some(Touch { step, moment: Some(moment), variable, spot })
    }
}

/// A recording without lines has no reads, so its touches are its changes.
fn of_changes(memory: Memory<'_>, trace: &Trace) -> Vec<Touch> {
    let mut touches = Vec::new();
    for change in trace.changes.iter().take(SAMPLED_LINES) {
        let place = trace.place(change);
        for spot in trace.slots(memory, change).iter().filter_map(|slot| slot.spot(memory)) {
            touches.push(Touch { step: change.step, moment: None, variable: place.variable, spot });
        }
    }
    touches
}

/// `memory` is that of the search's first step.
pub(super) fn find(memory: Memory<'_>, program: &Program, trace: &Trace) -> Vec<Touch> {
    if program.sites.is_empty() {
        return of_changes(memory, trace);
    }
    let mut reader = Reader { memory, program, trace, rows: HashMap::new() };
    for (index, variable) in trace.variables.iter().enumerate() {
        let rows = memory.items(variable.first).iter().zip(0..);
        if memory.table_size(variable.first).is_some() {
            let lists = rows.filter(|(row, _)| matches!(row, Value::Object(_)));
            reader.rows.extend(lists.map(|(&row, position)| (row, (index, position))));
        }
    }
    let mut touches = Vec::new();
    let mut step = 0;
    for (index, moment) in (0..).zip(&trace.lines.moments).take(SAMPLED_LINES) {
        let notes = &program.noted[moment.notes.start as usize..moment.notes.end as usize];
        touches.extend(notes.iter().filter_map(|&note| reader.touch(step, index, note)));
        step = moment.steps;
    }
    touches
}
