//! What can be seen of a search that failed: where it never looked, and which line never ran.

use std::collections::HashSet;

use super::Hints;
use crate::cells::Spot;
use crate::lines::Moment;
use crate::sites::{Note, Site, SiteKind};
use crate::touches::SAMPLED_LINES;
use crate::trace::Node;
use crate::values::Value;

const WAYS: [(Spot, &str); 4] =
    [((-1, 0), "up"), ((0, 1), "right"), ((1, 0), "down"), ((0, -1), "left")];

pub struct Observation {
    pub words: String,
    /// The line that it leads to.
    pub moment: Option<u32>,
}

impl Hints<'_> {
    /// A recursion returned no success, or a container ran empty.
    fn has_failed(&self) -> bool {
        let trace = self.trace;
        let is_failure =
            |node: &Node| !node.is_true && node.result.is_some_and(|result| result != Value::Void);
        match self.recording.container() {
            _ if !self.recording.has_finished() || trace.nodes.is_empty() => false,
            Some(_) => trace.nodes.iter().all(|node| node.pop != u32::MAX && !node.is_found),
            None => {
                trace.nodes.iter().all(|node| !node.has_given)
                    && trace.nodes.iter().filter(|node| node.parent.is_none()).all(is_failure)
            }
        }
    }

    /// A `return` of something other than a failure, in a function of the search, that never ran.
    fn unreached_success(&self) -> Option<String> {
        let program = &self.recording.program;
        let line = self.trace.step(self.trace.nodes[0].pop)?.line;
        let function = program.function_at(line)?;
        let returns = program.sites.iter().filter(|site| site.kind == SiteKind::Return);
        // A search with a container succeeds inside its loop, and may do so at its last entry.
        let is_in_search = |site: &&Site| {
            self.recording.container().is_none()
                || program.loops.get(&site.line()).is_some_and(|lines| lines.contains(&line))
        };
        let unreached = returns.filter(is_in_search).filter(|site| site.counts[0] == 0);
        unreached.map(|site| site.line()).filter(|line| function.lines.contains(line)).find_map(
            |line| {
                let source = self.source(line);
                let code = source[source.find("return")?..].split([';', '#']).next()?.trim();
                let is_failure = ["", "false", "none", "null", "0", "-1", "[]"]
                    .contains(&&*code[6..].trim().to_lowercase());
                (!is_failure).then(|| format!("The `{code}` on {} never ran.", self.place(line)))
            },
        )
    }

    /// The moment of the test that kept the search from a cell, which `from` is beside.
    fn turning_away(&self, (index, from): (u32, &Node), spot: Spot, way: Spot) -> Option<u32> {
        let trace = self.trace;
        if let Some(call) =
            trace.nodes.iter().find(|node| node.cell == Some(spot) && node.function.is_some())
        {
            return trace.lines.moment(trace.step(call.pop)?.moment?).previous;
        }
        // The line ends with a bound on the new row or column, and the next one reads no cell.
        let program = &self.recording.program;
        let grid = self.recording.grid.as_ref()?;
        let kind = |note: &Note| program.sites[note.site as usize].kind;
        let wanted = Value::Int(if way.0 == 0 { spot.1 } else { spot.0 });
        let is_own = |moment: &Moment| {
            trace.step(moment.steps).is_some_and(|step| step.current == Some(index))
        };
        let mut own = self.moments(from.push..u32::MAX).filter(|(_, moment)| is_own(moment));
        let (found, _) = own.find(|&(number, moment)| {
            let notes = &program.noted[moment.notes.start as usize..moment.notes.end as usize];
            let mut last_operands =
                notes.iter().rev().skip(1).take_while(|note| kind(note) == SiteKind::Value);
            let is_bound = notes.last().is_some_and(|note| {
                self.text_of(&program.sites[note.site as usize]).contains(['<', '>'])
            });
            is_bound
                && !self.is_loop(self.line_of(moment))
                && last_operands.any(|note| note.value == wanted)
                && grid
                    .touches
                    .iter()
                    .all(|touch| touch.moment != Some(number) && touch.moment != Some(number + 1))
        })?;
        Some(found)
    }

    /// An open cell that the search never read, beside one that it entered.
    fn unread_floor(&self) -> Option<Observation> {
        let trace = self.trace;
        let grid =
            self.recording.grid.as_ref().filter(|grid| {
                grid.mazes.len() == 1 && trace.lines.moments.len() <= SAMPLED_LINES
            })?;
        let read: HashSet<Spot> = grid.touches.iter().map(|touch| touch.spot).collect();
        let symbol = |(row, col): Spot| {
            self.memory().square(grid.mazes[0].1, row.try_into().ok()?, col.try_into().ok()?)
        };
        let entered = || (0..).zip(&trace.nodes).filter(|(_, node)| node.has_entered);
        let floor: HashSet<Value> = entered()
            .filter_map(|(_, node)| symbol(node.cell?))
            .chain(grid.ends.iter().copied())
            .collect();
        let visited: HashSet<Spot> = entered().filter_map(|(_, node)| node.cell).collect();
        // The entry that came out last may have been the goal, where the search rightly stopped.
        let last_pop =
            trace.nodes.iter().filter(|node| node.function.is_none()).map(|node| node.pop).max();
        let is_goal = |node: &Node| {
            Some(node.pop) == last_pop
                && !grid
                    .touches
                    .iter()
                    .any(|touch| touch.step >= node.pop && Some(touch.spot) != node.cell)
        };
        for (index, node) in entered().filter(|(_, node)| !is_goal(node) && !read.is_empty()) {
            let (row, col) = node.cell?;
            for (way, name) in WAYS {
                let spot = (row + way.0, col + way.1);
                if read.contains(&spot)
                    || visited.contains(&spot)
                    || !symbol(spot).is_some_and(|symbol| floor.contains(&symbol))
                {
                    continue;
                }
                let opening =
                    format!("The search never looked at the open cell ({}, {}).", spot.0, spot.1);
                let goes_that_way = |node: &Node| {
                    let from = node.parent.and_then(|parent| trace.node(parent).cell);
                    from.zip(node.cell)
                        .is_some_and(|(from, to)| (to.0 - from.0, to.1 - from.1) == way)
                };
                let test = self.turning_away((index, node), spot, way);
                if let Some((moment, reason)) = test.and_then(|moment| {
                    Some((moment, self.explained(moment, |explainer| explainer.reason(moment))?))
                }) {
                    return Some(Observation {
                        words: format!("{opening} It turned back because {reason}."),
                        moment: Some(moment),
                    });
                } else if !trace.nodes.iter().any(goes_that_way) {
                    let child = trace.nodes.iter().find(|child| child.parent.is_some());
                    let moment = child.and_then(|child| trace.step(child.push)?.moment);
                    return Some(Observation {
                        words: format!("{opening} It never moved {name}."),
                        moment,
                    });
                }
            }
        }
        None
    }

    pub fn observation(&self) -> Option<Observation> {
        if !self.has_failed() {
            return None;
        }
        match (self.unreached_success(), self.unread_floor()) {
            (Some(unreached), Some(floor)) => {
                Some(Observation { words: format!("{} {unreached}", floor.words), ..floor })
            }
            (unreached, floor) => {
                floor.or(unreached.map(|words| Observation { words, moment: None }))
            }
        }
    }
}
