//! Finds a test that cannot go both ways.

use super::{Hint, HintKind, Hints};
use crate::Language;
use crate::sites::{Note, Site, SiteKind};
use crate::values::Value;

impl Hints<'_> {
    /// A site's source, as it is written.
    pub(super) fn text_of(&self, site: &Site) -> String {
        let program = &self.recording.program;
        let piece = |&piece: &Value| match piece {
            Value::Text(text) => mazestep_core::printable::printable(program.values.text(text)),
            Value::Int(inner) if !site.kind.is_statement() => {
                self.text_of(&program.sites[inner as usize])
            }
            _ => String::new(),
        };
        site.pieces.iter().map(piece).collect()
    }

    /// Why a test, which has only ever gone one way, could not have gone the other. `operands` are
    /// the notes just before its own.
    fn cause(&self, test: &Site, operands: &[Note]) -> Option<String> {
        let sites = &self.recording.program.sites;
        let own = self.text_of(test);
        let condition = self.text_of(&sites[test.condition? as usize]);
        let is_true = test.counts[1] > 0;
        let has_or = condition.contains(" or ") || condition.contains("||");
        let is_fixed =
            test.pieces.iter().all(|piece| matches!(piece, Value::Text(_))) && !own.contains('(');
        let text = |value: Value| {
            if let Value::Word(word) = value { self.memory().values.text(word) } else { "" }
        };
        let mut values =
            operands.iter().rev().filter(|note| sites[note.site as usize].kind == SiteKind::Value);
        let is_java = self.recording.choices.language == Language::Java;
        match (values.next().map(|note| note.value), values.next().map(|note| note.value)) {
            _ if is_fixed && is_true && has_or && !["true", "True"].contains(&&*own) => {
                Some(format!("`{own}` on its own is always true"))
            }
            _ if is_java && (own.ends_with(" = true") || own.ends_with(" = false")) => {
                Some(format!(
                    "`{own}` sets the variable, and does not compare it. It is always {is_true}"
                ))
            }
            (Some(value), _)
                if test.pieces.len() == 1
                    && ["<method>", "<function>", "<builtin_function_or_method>"]
                        .contains(&text(value)) =>
            {
                Some(format!(
                    "`{own}` has no `()`, so it is the function itself, which is always true"
                ))
            }
            (Some(right @ Value::Text(_)), left) if is_java && !is_true && own.contains(" == ") => {
                let written = self.naming.writer.show(right, crate::Wording::Full, 40);
                (left == Some(right) || own.ends_with(&format!(" == {written}"))).then(|| {
                    format!("`{own}` asks whether two texts are one object, and is never true, even for {written}. `equals` compares their letters")
                })
            }
            _ => None,
        }
    }

    /// `x != "#" or x != "v"`
    fn has_two_differences(&self, condition: &Site) -> bool {
        let text = self.text_of(condition).replace("||", "or").replace("&&", "and");
        let is_constant = |text: &str| {
            (text.starts_with(['"', '\'']) && !text.contains(" and "))
                || text.parse::<i32>().is_ok()
        };
        // Brackets end a run of `or`, and so does an `and`, whose part then has no constant end.
        text.split(['(', ')']).any(|run| {
            let parts: Vec<_> = run.split(" or ").map(|part| part.split_once(" != ")).collect();
            parts.windows(2).any(|pair| match *pair {
                [Some((left, one)), Some((same, other))] => {
                    left == same && one != other && is_constant(one) && is_constant(other)
                }
                _ => false,
            })
        })
    }

    pub fn always_same(&self) -> Option<Hint> {
        let program = &self.recording.program;
        let mut is_open: Vec<bool> = program
            .sites
            .iter()
            .map(|site| {
                site.kind.is_test() && program.sites[site.statement as usize].kind == SiteKind::If
            })
            .collect();
        for (index, moment) in self.moments(0..u32::MAX) {
            let notes = &program.noted[moment.notes.start as usize..moment.notes.end as usize];
            for (position, note) in notes.iter().enumerate() {
                let test = &program.sites[note.site as usize];
                if !is_open[note.site as usize] {
                    continue;
                }
                // Only texts that are compared can show something new later.
                is_open[note.site as usize] = test.counts[1] == 0
                    && matches!(notes[..position].last(), Some(Note { value: Value::Text(_), .. }));
                let condition = &program.sites[test.condition? as usize];
                let cause = match test.counts {
                    _ if self.has_two_differences(condition) => Some(format!(
                        "In `{}`, one of the two `!=` is always true, since no value is equal to both",
                        self.text_of(condition)
                    )),
                    [0, _] | [_, 0] => self.cause(test, &notes[..position]),
                    _ => None,
                };
                if let Some(cause) = cause {
                    let words = format!(
                        "{cause}. So that test on {} goes the same way every time.",
                        self.place(self.line_of(moment))
                    );
                    return Some(self.hint_on_line(HintKind::AlwaysSame, index, words));
                }
            }
        }
        None
    }
}
