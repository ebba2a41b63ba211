//! What a line changed: its variables, and the containers that they lead to.

use super::Explainer;
use crate::lines::{Ending, Moment};
use crate::memory::Edited;
use crate::names::split;
use crate::sites::SiteKind;
use crate::values::{Kind, Value};

const MOST_CHANGES: usize = 4;

impl Explainer<'_> {
    pub(super) fn changes(self, moment: &Moment) -> Vec<String> {
        let mut indexes = moment.edits.clone();
        // The last edit before a call only gives the callee its arguments.
        if matches!(moment.ending, Ending::Call(_)) {
            indexes.next_back();
        }
        let edits: Vec<Edited> = indexes.map(|edit| self.recording.trace.edits.get(edit)).collect();
        let is_loop = self.site(moment.statement).kind == SiteKind::For;
        let mut told = Vec::new();
        for edits in edits.chunk_by(|one, next| one.object == next.object) {
            let object = edits[0].object;
            if told.len() >= MOST_CHANGES {
                told.push("more changes".to_owned());
                break;
            } else if object as usize >= self.recording.program.values.objects.len() {
                told.extend(edits.iter().filter_map(|edit| self.variable(edit, is_loop)));
                continue;
            }
            let name = self.name_of(object, moment);
            match edits {
                // A heap or a sort moves many items at once.
                [_, _, _, ..] => {
                    told.push(format!("`{name}` is now {}", self.show(Value::Object(object))))
                }
                _ => told.extend(edits.iter().map(|edit| self.item(&name, edit))),
            }
        }
        told
    }

    fn variable(self, edit: &Edited, is_loop: bool) -> Option<String> {
        let &[name, new] = edit.new else { return None };
        let name = self.source(name);
        let shown = self.show(new);
        Some(match *edit.old {
            _ if is_loop => format!("`{name}` is now {shown}"),
            [_, old @ Value::Object(_)] if old == new => return None,
            [_, old] if old == new => format!("`{name}` stays {shown}"),
            [_, old] => format!("`{name}` goes from {} to {shown}", self.show(old)),
            _ => format!("`{name}` is set to {shown}"),
        })
    }

    fn name_of(self, object: u32, moment: &Moment) -> String {
        let writer = self.writer();
        let callers = self.lines().callers(moment.frame).take(5);
        let mut scopes: Vec<usize> =
            callers.map(|frame| self.lines().frame(frame).depth as usize).collect();
        scopes.insert(1, 0);
        let Some((path, _)) = writer.memory.find(&scopes, object) else { return "…".to_owned() };
        let (fields, keys) = split(&path);
        writer.memory.name(fields) + &writer.keys(keys)
    }

    fn item(self, name: &str, &Edited { object, at, old, new }: &Edited) -> String {
        let kind =
            self.writer().memory.open(Value::Object(object)).map_or(Kind::List, |(kind, _)| kind);
        let slot = match (kind, old.first().or(new.first())) {
            (Kind::Class(_), Some(&field)) => format!("{name}.{}", self.source(field)),
            (Kind::Map, Some(&key)) => format!("{name}[{}]", self.show(key)),
            _ => format!("{name}[{at}]"),
        };
        match (kind.width(), old, new) {
            (2, [], &[_, value]) => format!("`{slot}` is set to {}", self.show(value)),
            (2, _, []) => format!("`{slot}` is removed"),
            (2, &[_, old], &[_, new]) | (1, &[old], &[new]) => {
                format!("`{slot}` goes from {} to {}", self.show(old), self.show(new))
            }
            (_, [], &[item]) => format!("`{name}` gains {}", self.show(item)),
            (_, &[item], []) => format!("`{name}` loses {}", self.show(item)),
            _ => format!("`{name}` is now {}", self.show(Value::Object(object))),
        }
    }
}
