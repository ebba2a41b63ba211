//! Finds a change that a call did not undo, and that then mattered.
//!
//! A visited mark is left behind too. It only keeps the search out of its own cell, and gets no hint.

use std::collections::HashSet;

use super::leftovers::{Habit, Leftover, Leftovers};
use super::{Hint, HintKind, Hints, mentions};
use crate::facts::Line;
use crate::lines::Moment;
use crate::sites::SiteKind;
use crate::trace::{Node, StepKind};
use crate::values::{Kind, Value};

/// Only the first leftovers of each line are looked into.
const MOST_OF_A_LINE: usize = 12;

/// The leftovers of one line in one variable.
struct Case<'c> {
    hints: &'c Hints<'c>,
    habit: &'c Habit,
    all: Vec<&'c Leftover<'c>>,
    /// Every name that the changed variable has had.
    names: HashSet<&'c str>,
}

impl<'c> Case<'c> {
    fn new(hints: &'c Hints<'c>, leftovers: &'c Leftovers<'c>, key: (Line, usize)) -> Self {
        let trace = hints.trace;
        let all: Vec<_> =
            leftovers.list.iter().filter(|left| (left.line, left.variable) == key).collect();
        let place = trace.place(all[0].change);
        let mut names = HashSet::from_iter(trace.variables[place.variable].name.rsplit('.').next());
        for edit in (0..trace.edits.count()).map(|index| trace.edits.get(index)) {
            for pair in edit.new.chunks(2) {
                if let [Value::Text(name), value] = *pair
                    && value == place.root
                {
                    names.insert(hints.memory().values.text(name));
                }
            }
        }
        Self { hints, habit: &leftovers.habits[&key], all, names }
    }

    fn node(&self, left: &Leftover<'_>) -> &'c Node {
        self.hints.trace.node(left.node)
    }

    fn is_named_in(&self, source: &str) -> bool {
        self.names.iter().any(|name| mentions(source, name))
    }

    /// The calls that begin after the leftover's call has returned, in the same search.
    fn later_calls(&self, left: &Leftover<'_>) -> impl Iterator<Item = &'c Node> + use<'c> {
        let nodes = &self.hints.trace.nodes;
        let pop = self.node(left).pop;
        nodes[nodes.partition_point(|node| node.push < pop)..]
            .iter()
            .take_while(|node| node.parent.is_some())
    }

    /// Whether the line adds to what was there, as `tally[k] += 1` and a swap do.
    fn builds_on_it(&self, left: &Leftover<'_>) -> bool {
        let source = self.hints.source(left.line);
        let is_read = source.split_once('=').is_some_and(|(_, value)| self.is_named_in(value));
        is_read || ["+=", "-=", "++", "--"].iter().any(|operator| source.contains(operator))
    }

    fn is_flag(&self, left: &Leftover<'_>) -> bool {
        let kind = self.hints.memory().open(Value::Object(left.square.0)).map(|(kind, _)| kind);
        matches!(kind, Some(Kind::Set | Kind::Map)) || matches!(left.put, Some(Value::Bool(_)))
    }

    /// A line after the first of these steps, and before the last, that uses the variable, other than to test it or to change it.
    fn use_in(&self, steps: std::ops::Range<u32>) -> Option<Line> {
        let hints = self.hints;
        let is_use = |moment: &&Moment| {
            let line = hints.line_of(moment);
            let is_test =
                hints.recording.program.sites[moment.statement as usize].kind == SiteKind::If;
            !is_test && line != self.all[0].line && self.is_named_in(hints.source(line))
        };
        hints
            .moments(steps)
            .skip(1)
            .map(|(_, moment)| moment)
            .find(is_use)
            .map(|moment| hints.line_of(moment))
    }

    fn is_undone_by_others(&self, left: &Leftover<'_>) -> Option<String> {
        let line = self.habit.undone_on?;
        self.later_calls(left)
            .find(|later| later.children > 0)
            .filter(|later| later.push < left.until)?;
        Some(format!("Other calls undo that on {}.", self.hints.place(line)))
    }

    fn is_in_later_answer(&self, left: &Leftover<'_>) -> Option<String> {
        let piles_up = self.builds_on_it(left) && self.habit.keys.len() > 1;
        let is_replaced = self.habit.overwrites || self.habit.is_choice || left.left != left.put;
        if !piles_up && (is_replaced || self.is_flag(left))
            || self.node(left).last_child < left.change.step
        {
            return None;
        }
        let answer = self
            .later_calls(left)
            .find(|later| later.has_given)
            .filter(|later| piles_up || later.pop < left.until)?;
        let line = self.use_in(answer.push..answer.pop)?;
        Some(format!("It is still there when {} gives a later answer.", self.hints.place(line)))
    }

    /// The call failed, and in the end its change looks like one of the calls that succeeded.
    fn is_in_final_answer(&self, left: &Leftover<'_>) -> Option<String> {
        let trace = self.hints.trace;
        let first = trace.node(trace.lineage(Some(left.node)).last()?);
        let is_grown = left.original.is_none();
        let is_alike = |other: &&Leftover<'_>| {
            self.node(other).is_true && (is_grown || other.left == left.left)
        };
        if self.node(left).is_true
            || !first.is_true
            || left.until != u32::MAX
            || self.is_flag(left)
            || self.habit.is_choice
        {
            return None;
        }
        self.all.iter().find(|other| is_alike(other))?;
        trace.steps.get(first.pop as usize..)?.iter().find(|step| step.kind == StepKind::Print)?;
        let is_returned = first.result == Some(trace.place(left.change).root);
        let is_used = is_returned
            || trace.lines.moments.is_empty()
            || self.use_in(first.pop..u32::MAX).is_some();
        is_used.then(|| "It is still there when the answer is printed.".to_owned())
    }

    /// Whether the change names the call itself, or the call that it is made for.
    fn is_own_mark(&self, left: &Leftover<'_>) -> bool {
        let trace = self.hints.trace;
        let memory = self.hints.memory();
        let parts = |value: Value| {
            if value.is_scalar() { vec![value] } else { memory.items(value).to_vec() }
        };
        let key = match left.square.1 {
            (row, col @ Value::Int(_)) => vec![row, col],
            _ if left.original.is_none() && !self.is_flag(left) => Vec::from_iter(left.put),
            (key, _) => vec![key],
        };
        let next =
            trace.nodes.get(trace.nodes.partition_point(|node| node.push < left.change.step));
        [self.node(left)].into_iter().chain(next).any(|call| {
            let arguments = memory
                .items(call.value)
                .iter()
                .filter(|&&value| value != trace.place(left.change).root);
            let known: Vec<Value> = arguments
                .flat_map(|&value| {
                    if memory.length(value) > Some(3) {
                        vec![value]
                    } else {
                        [vec![value], parts(value)].concat()
                    }
                })
                .collect();
            key.iter().all(|part| {
                known.contains(part)
                    || (!part.is_scalar() && parts(*part).iter().all(|part| known.contains(part)))
            })
        })
    }

    /// A test of the search that uses the variable, and is not itself the recursive call.
    fn test_of_it(&self) -> Option<Line> {
        let hints = self.hints;
        let program = &hints.recording.program;
        let first = &hints.trace.nodes[0];
        let calling: HashSet<Line> = hints
            .trace
            .nodes
            .iter()
            .take(1000)
            .filter_map(|node| Some(hints.trace.step(node.push)?.line))
            .collect();
        let searching: HashSet<u32> =
            hints.moments(first.push..first.pop).map(|(_, moment)| moment.statement).collect();
        let tests = program
            .sites
            .iter()
            .filter(|site| site.kind.is_test() && searching.contains(&site.statement));
        let lines = tests
            .filter(|site| self.is_named_in(&hints.text_of(site)))
            .map(|site| program.sites[site.statement as usize].line());
        let in_comprehensions = program
            .sites
            .iter()
            .filter(|site| site.kind == SiteKind::Read && searching.contains(&site.statement));
        let reading = in_comprehensions
            .filter(|site| {
                self.is_named_in(&hints.naming.writer.show(
                    *site.pieces.first().unwrap_or(&Value::Void),
                    crate::Wording::Plain,
                    80,
                ))
            })
            .map(|site| &program.sites[site.statement as usize]);
        let returning = reading
            .filter(|statement| statement.kind == SiteKind::Return)
            .map(|statement| statement.line());
        lines.chain(returning).find(|line| !calling.contains(line))
    }

    /// Whether the head of a loop of its call runs after the change.
    fn is_in_loop(&self, left: &Leftover<'_>) -> bool {
        let hints = self.hints;
        let lines = &hints.trace.lines;
        let last = hints.trace.step(self.node(left).pop).and_then(|step| step.moment);
        let own = std::iter::successors(last, |&index| lines.moment(index).previous)
            .map(|index| lines.moment(index));
        let mut later = own
            .take_while(|moment| moment.steps > left.change.step)
            .map(|moment| hints.line_of(moment));
        let is_own_function = |line: Line| {
            self.node(left).function.is_some_and(|function| {
                hints.recording.program.functions[function as usize].lines.contains(&line)
            })
        };
        later.any(|line| hints.is_loop(line) && (line <= left.line || !is_own_function(left.line)))
    }

    /// A line that reads the square after the call has returned, and before it is written again.
    fn stale_read(&self, left: &Leftover<'_>) -> Option<Line> {
        let hints = self.hints;
        let program = &hints.recording.program;
        let root = hints.trace.place(left.change).root;
        let first = hints.trace.node(hints.trace.lineage(Some(left.node)).last()?);
        let end = first.pop.min(left.until);
        for (_, moment) in hints.moments(self.node(left).pop..end).skip(1) {
            for note in &program.noted[moment.notes.start as usize..moment.notes.end as usize] {
                let is_there = match *hints.memory().items(note.value) {
                    [container, row, col] => container == root && (row, col) == left.square.1,
                    [container, key] => container == root && (key, Value::Void) == left.square.1,
                    _ => false,
                };
                match program.sites[note.site as usize].kind {
                    SiteKind::Read if is_there => return Some(hints.line_of(moment)),
                    SiteKind::Write if is_there => return None,
                    _ => {}
                }
            }
        }
        None
    }

    /// In a word search, what a cell must hold depends on the call. So a cell that failed for one
    /// call may suit another, which its mark then keeps out.
    fn blocks_another_state(&self, left: &Leftover<'_>) -> Option<String> {
        let hints = self.hints;
        let program = &hints.recording.program;
        let node = self.node(left);
        let grid = hints.recording.grid_name()?.rsplit('.').next()?;
        let function = node
            .function
            .filter(|_| node.result == Some(Value::Bool(false)) && node.children > 0)?
            as usize;
        let varying = program.functions[function]
            .parameters
            .iter()
            .zip(&hints.naming.varies[function])
            .filter(|(_, varies)| **varies);
        let varying: Vec<String> = varying
            .map(|(&name, _)| hints.naming.writer.show(name, crate::Wording::Plain, 40))
            .collect();
        program.sites.iter().filter(|site| site.kind.is_test()).find(|site| {
            let text = hints.text_of(site).replace("!=", "==");
            text.split_once(" == ").is_some_and(|(one, other)| {
                let wanted = if mentions(one, grid) { other } else { one };
                mentions(&text, grid)
                    && !mentions(wanted, grid)
                    && varying.iter().any(|name| mentions(wanted, name))
            })
        })?;
        let is_kept_out = |later: &&Node| {
            later.cell == node.cell && later.value != node.value && later.push < left.until
        };
        let later = self.later_calls(left).find(is_kept_out)?;
        Some(format!("It is still there when `{}` comes to that cell.", hints.name(later)))
    }

    /// A search that adds up the ways to one goal must be able to use a cell again.
    fn blocks_another_way(&self, left: &Leftover<'_>) -> Option<String> {
        let trace = self.hints.trace;
        let count = |node: &Node| {
            if let Some(Value::Int(count)) = node.result { i64::from(count) } else { 0 }
        };
        let children = trace.nodes.iter().filter(|child| child.parent == Some(left.node));
        let own = count(self.node(left));
        let mut goals = trace.nodes.iter().filter(|node| node.children == 0 && count(node) > 0);
        let goal = goals.next()?.cell?;
        if own == 0
            || children.map(count).sum::<i64>() != own
            || goals.any(|other| other.cell != Some(goal))
        {
            return None;
        }
        let line = self.stale_read(left).filter(|_| self.habit.values.len() == 1)?;
        Some(format!("It is still there when {} tries another way.", self.hints.place(line)))
    }

    fn blocks_another_choice(&self, left: &Leftover<'_>) -> Option<String> {
        let trace = self.hints.trace;
        let node = self.node(left);
        if node.last_child < left.change.step || node.parent.is_none() || node.is_found {
            return None;
        }
        let is_stored = left.put.is_some()
            && (left.original.is_some()
                || (self.is_flag(left)
                    && self.habit.values.len() > 1
                    && left.put != Some(left.square.1.0)));
        let line = if left.put.is_none() {
            // A parser also uses up a list, but no two of its calls find the list empty.
            let starts_empty = |later: &&Node| later.children == 0 && later.pop == later.push + 1;
            let length = self.hints.memory().length(trace.place(left.change).root)?;
            let emptied = self
                .all
                .iter()
                .map(|left| left.change.step)
                .max()
                .filter(|_| self.all.len() == length)?;
            trace.nodes.iter().filter(|later| later.push > emptied).filter(starts_empty).nth(2)?;
            self.test_of_it()?
        } else if is_stored
            && (self.habit.is_choice || (self.habit.values.len() > 1 && !trace.nodes[0].is_true))
        {
            self.stale_read(left)
                .filter(|_| self.habit.is_choice || node.result == Some(Value::Bool(false)))?
        } else {
            // A key that is made from the whole state is a visited mark too.
            let is_simple = |key: Value| {
                matches!(key, Value::Int(_) | Value::Char(_))
                    || self.hints.memory().length(key) == Some(1)
            };
            let is_own =
                self.all.iter().take(50).all(|left| self.is_own_mark(left)) || trace.has_cells();
            if is_own
                || !is_simple(left.square.1.0)
                || !self.is_in_loop(left)
                || self.habit.overwrites
            {
                return None;
            }
            self.test_of_it()?
        };
        Some(format!("It is still there when {} tests the next choice.", self.hints.place(line)))
    }

    /// The first leftover that matters, and why.
    fn finding(&self) -> Option<(&'c Leftover<'c>, String)> {
        let failed = self.all.iter().filter(|left| self.node(left).parent.is_some());
        failed.take(MOST_OF_A_LINE).find_map(|&left| {
            let why = (self.is_undone_by_others(left))
                .or_else(|| self.is_in_later_answer(left))
                .or_else(|| self.is_in_final_answer(left))
                .or_else(|| self.blocks_another_state(left))
                .or_else(|| self.blocks_another_way(left))
                .or_else(|| self.blocks_another_choice(left))?;
            Some((left, why))
        })
    }
}

impl Hints<'_> {
    pub fn not_undone(&self) -> Option<Hint> {
        let trace = self.trace;
        if !self.recording.is_recursive() {
            return None;
        }
        let leftovers = self.leftovers();
        let mut keys = Vec::new();
        for left in
            leftovers.list.iter().filter(|left| !self.recording.results.contains(&left.variable))
        {
            if !keys.contains(&(left.line, left.variable)) {
                keys.push((left.line, left.variable));
            }
        }
        let cases: Vec<Case<'_>> =
            keys.iter().take(10).map(|&key| Case::new(self, &leftovers, key)).collect();
        let (left, why) = cases.iter().find_map(Case::finding)?;
        let node = trace.node(left.node);
        let result = self.naming.result(node).filter(|_| {
            node.result.is_some_and(|result| result.is_scalar() && result != Value::Null)
        });
        let words = format!(
            "`{}` returns{}, and does not undo {}, where {}. {why}",
            self.name(node),
            result.map(|result| format!(" {result}")).unwrap_or_default(),
            self.place(left.line),
            self.naming.change(trace, left.change).words
        );
        Some(Hint { line: left.line, ..self.hint(HintKind::NotUndone, node.pop, words)? })
    }
}
