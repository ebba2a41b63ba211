//! Finds a test of a bound that lets a number through.

use mazestep_core::words::capitalised;

use super::{Hint, HintKind, Hints};
use crate::lines::Moment;
use crate::sites::Site;
use crate::trace::Node;
use crate::values::Value;

/// A bound is tested at most this many lines before the line that it guards.
const NEAR_ITS_USE: usize = 12;

/// Two whole numbers that a test compared.
pub(super) struct Comparison<'r> {
    pub test: &'r Site,
    pub left: i32,
    pub operator: &'r str,
    pub right: i32,
}

impl<'r> Hints<'r> {
    pub(super) fn comparisons(&self, moment: &Moment) -> Vec<Comparison<'r>> {
        let program = &self.recording.program;
        let notes = &program.noted[moment.notes.start as usize..moment.notes.end as usize];
        let mut comparisons = Vec::new();
        for test in notes
            .iter()
            .map(|note| &program.sites[note.site as usize])
            .filter(|site| site.kind.is_test())
        {
            let mut parts: Vec<Result<i32, &str>> = Vec::new();
            for &piece in &test.pieces {
                match piece {
                    Value::Text(text) => parts.extend(
                        program
                            .values
                            .text(text)
                            .split_whitespace()
                            .map(|word| word.parse().or(Err(word))),
                    ),
                    _ => parts.push(
                        match notes
                            .iter()
                            .find(|note| Value::Int(note.site as i32) == piece)
                            .map(|note| note.value)
                        {
                            Some(Value::Int(number)) => Ok(number),
                            _ => Err(""),
                        },
                    ),
                }
            }
            for parts in parts.windows(3) {
                if let [Ok(left), Err(operator), Ok(right)] = *parts {
                    comparisons.push(Comparison { test, left, operator, right });
                }
            }
        }
        comparisons
    }

    /// The index that crashed was compared with itself by `>` or `<=`, which let it through.
    pub fn bound_off_by_one(&self) -> Option<Hint> {
        let crash =
            self.recording.program.crash.as_ref().filter(|crash| crash.name.contains("Index"))?;
        let (container, keys) = self.memory().items(crash.subscript?.value).split_first()?;
        let size = self.memory().table_size(*container);
        let lengths = [self.memory().length(*container), size.map(|size| size.cols)];
        let (_, length) = keys
            .iter()
            .zip(lengths)
            .find(|&(&key, length)| length.map(|length| Value::Int(length as i32)) == Some(key))?;
        let index = length? as i32;
        let moments =
            self.trace.lines.moments.iter().enumerate().filter(|_| !self.trace.lines.is_cut);
        moments.rev().take(NEAR_ITS_USE).find_map(|(number, moment)| {
            let lets_through = |each: &Comparison<'_>| (each.left, each.right) == (index, index) && [">", "<="].contains(&each.operator);
            let Comparison { test, operator, .. } = self.comparisons(moment).into_iter().find(lets_through)?;
            let words = format!(
                "{} lets {index} through: `{}` compares `{index} {operator} {index}`. The last position is {}, so {} then fails.",
                capitalised(&self.place(self.line_of(moment))),
                self.text_of(test),
                index - 1,
                self.place(crash.line)
            );
            Some(self.hint_on_line(HintKind::OffGrid, number as u32, words))
        })
    }

    /// Python takes a negative index from the other end, so the search leaves the maze unnoticed.
    pub fn off_grid(&self) -> Option<Hint> {
        let grid = self.recording.grid.as_ref()?;
        let is_outside = |(row, col): (i32, i32)| row < 0 || col < 0;
        let mut nodes = self.trace.nodes.iter();
        let node = nodes.find(|node| node.children > 0 && node.cell.is_some_and(is_outside))?;
        let touch = grid.touches.iter().find(|touch| Some(touch.spot) == node.cell)?;
        let (row, col) = touch.spot;
        let name = &self.trace.variables[touch.variable].name;
        let index = touch.moment?;
        let moments = &self.trace.lines.moments[..=index as usize];
        let reading = self.line_of(moments.last()?);
        // The test of the other bound is where this one is missing.
        let is_bound = |each: &Comparison<'_>| {
            each.left == row.min(col) && each.operator.starts_with(['<', '>'])
        };
        let mut near = moments.iter().rev().take(NEAR_ITS_USE);
        let testing = near.find(|moment| self.comparisons(moment).iter().any(is_bound));
        let line = testing.map_or(reading, |moment| self.line_of(moment));
        let cause = match testing {
            Some(_) => format!("The test on {} lets a negative index through", self.place(line)),
            None => "No test stops a negative index".to_owned(),
        };
        let words = format!(
            "{} reads `{name}[{row}][{col}]`, which Python counts from the other end. {cause}, so the search goes on from there.",
            capitalised(&self.place(reading))
        );
        Some(Hint { line, ..self.hint_on_line(HintKind::OffGrid, index, words) })
    }

    /// In a recursion without end, a number moves away from the value that a test waits for.
    pub(super) fn missed_base_case(&self) -> Option<Hint> {
        let waiting =
            self.trace.nodes.iter().filter(|node| node.pop == u32::MAX && node.function.is_some());
        let first_test = |call: &Node| {
            let mut own = self.moments(call.push..call.push + 1);
            own.find_map(|(index, moment)| {
                Some((
                    index,
                    self.comparisons(moment).into_iter().find(|each| each.operator == "==")?,
                ))
            })
        };
        let tests: Vec<_> = waiting.take(200).filter_map(first_test).collect();
        let gap = |(_, each): &(u32, Comparison<'_>)| each.left.abs_diff(each.right);
        let nearest = (0..tests.len()).min_by_key(|&at| gap(&tests[at]))?;
        let away = &tests[nearest..];
        let (index, Comparison { test, right, .. }) = away.get(1).filter(|_| away.len() > 20)?;
        if !away.windows(2).all(|pair| gap(&pair[0]) <= gap(&pair[1]) && pair[1].1.right == *right)
            || gap(&away[0]) == gap(&away[20])
        {
            return None;
        }
        let values: Vec<String> = tests[nearest.saturating_sub(1)..]
            .iter()
            .take(4)
            .map(|(_, each)| each.left.to_string())
            .collect();
        let words = format!(
            "`{}` on {} waits for {right}. From call to call it gets {}, and so on for ever.",
            self.text_of(test),
            self.place(self.line_of(self.trace.lines.moment(*index))),
            values.join(", ")
        );
        Some(self.hint_on_line(HintKind::Repeats, *index, words))
    }
}
