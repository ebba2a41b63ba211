//! Says in words what a line did, and why a step happened.

mod changes;
mod crash;
mod decisions;

use mazestep_core::printable::printable;
use mazestep_core::words::{listed, shortened};

use super::facts::Line;
use super::lines::{Beginning, Ending, Lines, Moment};
use super::memory::Heap;
use super::show::{Wording, Writer};
use super::sites::{Note, Site, SiteKind};
use super::values::Value;
use super::whole::Recording;

/// The longest value in a sentence, in characters.
const LONGEST_VALUE: usize = 40;

/// `heap` should be at the end of the moment that is explained. If it is not, a container that has
/// changed since is left as the source has it.
#[derive(Clone, Copy)]
pub struct Explainer<'r> {
    pub recording: &'r Recording,
    pub heap: &'r Heap,
}

impl<'r> Explainer<'r> {
    fn lines(self) -> &'r Lines {
        &self.recording.trace.lines
    }

    fn writer(self) -> Writer<'r> {
        self.recording.naming(self.heap).writer
    }

    fn site(self, site: u32) -> &'r Site {
        &self.recording.program.sites[site as usize]
    }

    fn show(self, value: Value) -> String {
        self.writer().show(value, Wording::Full, LONGEST_VALUE)
    }

    fn source(self, piece: Value) -> String {
        self.writer().show(piece, Wording::Plain, 200)
    }

    pub fn line(self, index: u32) -> Line {
        self.site(self.lines().moment(index).statement).line()
    }

    /// What a moment noted. A lambda that it called may have noted other statements' sites too.
    pub fn notes(self, moment: &Moment) -> impl DoubleEndedIterator<Item = Note> + use<'r> {
        let notes = moment.notes.start as usize..moment.notes.end as usize;
        self.recording.program.noted[notes].iter().copied()
    }

    fn function_name(self, frame: u32) -> &'r str {
        let functions = &self.recording.program.functions;
        self.lines().frame(frame).call.map_or("", |call| &functions[call.function as usize].name)
    }

    /// The site of the call that a moment ends with.
    fn call_site(self, moment: &Moment) -> Option<&'r Site> {
        let Ending::Call(frame) = moment.ending else { return None };
        let name = self.function_name(frame);
        let site = self.notes(moment).rev().map(|note| self.site(note.site)).find(|site| {
            matches!(site.kind, SiteKind::Call | SiteKind::Unused)
                && site.statement == moment.statement
        })?;
        let callee = self.source(*site.pieces.first()?);
        (name == "__init__" || callee.rsplit('.').next() == Some(name)).then_some(site)
    }

    /// "It calls `paint`: `row` gets `col + 1`, which is 1."
    fn call(self, moment: &Moment, frame: u32) -> String {
        let program = &self.recording.program;
        let Some(call) = self.lines().frame(frame).call else { return String::new() };
        let function = &program.functions[call.function as usize];
        let pieces = self.call_site(moment).map_or(&[][..], |site| &site.pieces[1..]);
        let sources: Vec<String> = pieces.iter().map(|&piece| self.source(piece)).collect();
        let given = function.parameters.iter().zip(program.values.group(call.arguments).1);
        let mut told = Vec::new();
        for (position, (&name, &value)) in given.skip(function.is_method.into()).enumerate() {
            let name = self.source(name);
            let shown = self.show(value);
            told.push(match source_of(&sources, position, &name) {
                Some(source) if source == name && !value.is_scalar() => continue,
                Some(source) if shown.ends_with('…') => format!("`{name}` gets `{source}`"),
                Some(source)
                    if source.replace('"', "'") != shown.replace('"', "'") && source != name =>
                {
                    format!("`{name}` gets `{source}`, which is {shown}")
                }
                _ => format!("`{name}` gets {shown}"),
            });
        }
        let colon = if told.is_empty() { "" } else { ": " };
        format!("It calls `{}`{colon}{}.", function.name, told.join("; "))
    }

    /// What the line gets from the call that has just ended.
    fn arrival(self, index: u32) -> Option<String> {
        let callee = self.lines().moment(index.checked_sub(1)?).frame;
        let name = self.function_name(callee);
        let calling = self.lines().moment(index).previous.map(|index| self.lines().moment(index));
        let site = calling.and_then(|moment| self.call_site(moment));
        match self.lines().frame(callee).result {
            None => Some(format!("An exception comes out of `{name}`.")),
            Some(Value::Void) => None,
            Some(Value::Null) if name == "__init__" => None,
            Some(result) if site.is_some_and(|site| site.kind == SiteKind::Unused) => {
                Some(format!("It gets {} from `{name}`, and does not use it.", self.show(result)))
            }
            Some(result) => Some(format!("It gets {} from `{name}`.", self.show(result))),
        }
    }

    /// The words that follow "so": what runs after a test or a loop's head.
    fn consequence(self, index: u32) -> Option<String> {
        let moment = self.lines().moment(index);
        let next = self.lines().moments.get(index as usize + 1)?;
        let line = self.site(next.statement).line();
        match next.beginning {
            _ if moment.ending != Ending::Statement || next.frame != moment.frame => None,
            Beginning::End => Some("the call comes to its end".to_owned()),
            _ if line == self.line(index) && next.statement != moment.statement => {
                Some("the rest of the line runs".to_owned())
            }
            _ => Some(format!("line {} runs", line.number())),
        }
    }

    fn leaving(self, moment: &Moment) -> String {
        let name = self.function_name(moment.frame);
        match (self.lines().frame(moment.frame).result, moment.beginning) {
            (None, _) => format!("An exception ends `{name}`."),
            (Some(Value::Null), Beginning::End) if name != "__init__" => {
                format!("`{name}` comes to its end with no `return`, so it gives None.")
            }
            (_, Beginning::End) => format!("`{name}` comes to its end."),
            (Some(Value::Void), _) => format!("`{name}` returns."),
            (Some(result), _) => format!("`{name}` returns {}.", self.show(result)),
        }
    }

    /// What a line did, without the line's number.
    pub fn sentence(self, index: u32) -> String {
        let moment = self.lines().moment(index);
        let kind = self.site(moment.statement).kind;
        if moment.beginning == Beginning::End {
            return self.leaving(moment);
        }
        let mut sentences = Vec::new();
        if moment.beginning == Beginning::AfterCall {
            sentences.extend(self.arrival(index));
        }
        let changes = self.changes(moment);
        let so = self.consequence(index).map(|words| format!(", so {words}")).unwrap_or_default();
        match self.decision(index).filter(|decision| decision.moment == index) {
            Some(decision) if kind == SiteKind::If => {
                sentences.push(format!("{}{so}.", decision.words))
            }
            Some(decision) => sentences.push(format!("{}.", decision.words)),
            None if self.ends_a_loop(moment) => {
                sentences.push(format!("The loop has no more items{so}."));
            }
            None => {}
        }
        if !changes.is_empty() {
            sentences.push(listed(changes) + ".");
        }
        let yields = self.notes(moment).filter(|note| self.site(note.site).kind == SiteKind::Yield);
        sentences.extend(yields.map(|note| format!("It yields {}.", self.show(note.value))));
        let output = moment.output.start as usize..moment.output.end as usize;
        if let Some(text) = self.recording.trace.output.get(output).filter(|text| !text.is_empty())
        {
            let quoted = printable(&serde_json::Value::from(text).to_string());
            sentences.push(format!("It prints {}.", shortened(quoted, 100)));
        }
        match moment.ending {
            Ending::Call(frame) => sentences.push(self.call(moment, frame)),
            Ending::Return => sentences.push(self.leaving(moment)),
            Ending::Crash => {
                sentences.push(self.crash("It fails.").unwrap_or("It fails.".to_owned()))
            }
            Ending::Statement if sentences.is_empty() => {
                sentences.push(match self.consequence(index) {
                    Some(words) => format!("Nothing changes here, and then {words}."),
                    None => "Nothing changes here.".to_owned(),
                })
            }
            Ending::Statement => {}
        }
        sentences.join(" ")
    }

    /// A loop's head gives its variable a value, unless there is no item left.
    fn ends_a_loop(self, moment: &Moment) -> bool {
        self.site(moment.statement).kind == SiteKind::For
            && moment.ending == Ending::Statement
            && moment.edits.is_empty()
    }
}

/// The source of the argument for a parameter, which may be given by its name.
fn source_of<'s>(sources: &'s [String], position: usize, name: &str) -> Option<&'s str> {
    let is_named = |source: &str| {
        let (word, rest) = source.split_once('=').unwrap_or_default();
        !word.is_empty()
            && !rest.starts_with('=')
            && word.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_')
    };
    let by_name = sources
        .iter()
        .filter(|source| is_named(source))
        .find_map(|source| source.strip_prefix(name)?.strip_prefix('='));
    let mut in_order =
        sources.iter().take_while(|source| !source.starts_with('*') && !is_named(source));
    by_name.or(in_order.nth(position).map(String::as_str))
}
