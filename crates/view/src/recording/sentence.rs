//! What a step of a recording did, in one sentence.

use mazestep_core::board::State;
use mazestep_core::search::Verbs;
use mazestep_core::words::{capitalised, counted, in_whole_words, listed, shortened};
use mazestep_record::{Crash, Followed, Node, Status, Step, StepKind, Value, Wording};

use super::position::Position;
use crate::step::Sentence;

/// The room for helper results, in characters. The earliest results are dropped to fit.
const ROOM_FOR_HELPERS: usize = 100;
const LONGEST_HEAD: usize = 36;

/// Explanations of common exceptions, for a student who has not seen them before.
const EXCEPTIONS: [(&[&str], &str); 11] = [
    (
        &["RecursionError", "StackOverflowError"],
        "Too many calls were waiting at once, so the recursion never reached its end.",
    ),
    (
        &[
            "IndexError",
            "ArrayIndexOutOfBoundsException",
            "IndexOutOfBoundsException",
            "StringIndexOutOfBoundsException",
        ],
        "The program used a position that its list, array or text does not have.",
    ),
    (&["KeyError"], "The program asked for a key that is not in its dictionary or set."),
    (&["NullPointerException"], "The program used null as if it were an object."),
    (
        &["EmptyStackException", "NoSuchElementException", "Empty"],
        "The program asked for an entry, or for input, when there was none left.",
    ),
    (&["NameError", "UnboundLocalError"], "The program used a name that has no value there."),
    (
        &["TypeError", "AttributeError", "ClassCastException"],
        "A value was not of the type that this line needs.",
    ),
    (&["ZeroDivisionError", "ArithmeticException"], "The program divided by zero."),
    (
        &["FileNotFoundError", "FileNotFoundException", "NoSuchFileException"],
        "The program could not find a file. It looks in the folder in which it was started.",
    ),
    (&["EOFError"], "The program asked for input when there was none left."),
    (
        &["ConcurrentModificationException"],
        "The program changed a collection while a loop was going through it.",
    ),
];

impl Position {
    fn name(&self, node: &Node) -> String {
        self.texts(node).name
    }

    pub fn verbs(&self) -> Verbs {
        if self.recording.container().is_some() {
            Verbs::of(self.recording.discipline.container)
        } else {
            Verbs::CALLS
        }
    }

    fn opening(&self) -> String {
        let recording = &self.recording;
        let trace = self.trace();
        let followed = match (&recording.followed, recording.function()) {
            (Followed::Container { name, .. }, _) => format!("You will see what goes in and out of the {} `{name}`.", recording.discipline.container.name()),
            (Followed::Calls { are_recursive: true, .. }, Some(name)) => format!("You will see each call of `{name}`."),
            (_, Some(_)) => "It has no recursion, stack or queue, so this follows the calls of its functions.".to_owned(),
            _ if recording.only_defines() => "It only defines functions, and never calls them. Give mazestep a call to make (--call).".to_owned(),
            _ => "It called none of its own functions, and used no stack or queue.".to_owned(),
        };
        format!("The program took {}. {followed}", counted(trace.steps.len(), "step"))
    }

    /// Lists the results of helper calls: "`is_safe(2, 0)` is False, `is_safe(2, 1)` is True. "
    fn helpers(&self, step: &Step) -> String {
        let naming = self.naming();
        let first = self.trace().step(self.now - 1).map_or(0, |before| before.helpers);
        let first_edit =
            self.trace().step(self.now - 1).map_or(self.trace().first_edits, |before| before.edits);
        let named = |edit: u32| {
            let object = Value::Object(self.trace().edits.get(edit).object);
            (
                object,
                self.trace()
                    .variables
                    .iter()
                    .find(|variable| variable.first == object)
                    .map(|variable| &*variable.name),
            )
        };
        let edited: Vec<_> = (first_edit..step.edits).map(named).collect();
        let result = |&(call, value): &(_, Value)| {
            format!(
                "`{}` is {}",
                naming.call(call, &edited),
                naming.writer.show(value, Wording::Full, 24)
            )
        };
        let mut results: Vec<String> = self.trace().helpers[first as usize..step.helpers as usize]
            .iter()
            .map(result)
            .collect();
        let mut cut = "";
        while results.len() > 1 && results.concat().len() > ROOM_FOR_HELPERS {
            _ = results.remove(0);
            cut = "… ";
        }
        if results.is_empty() { String::new() } else { format!("{cut}{}. ", results.join(", ")) }
    }

    fn of_call(&self, step: &Step, node: &Node) -> (State, String, String) {
        let name = self.name(node);
        let caller = node.parent.map(|parent| self.name(self.trace().node(parent)));
        if step.kind == StepKind::Push {
            let text = caller.map_or(format!("The program calls `{name}`."), |caller| {
                format!("`{caller}` calls `{name}`, and waits for it.")
            });
            return (State::Current, format!("CALL {name}"), text);
        }
        let result =
            self.naming().result(node).map(|result| format!(" {result}")).unwrap_or_default();
        let back = caller.map(|caller| format!(" to `{caller}`")).unwrap_or_default();
        let has_run_out = node.function.is_some_and(|function| {
            *self.recording.program.functions[function as usize].lines.start() == step.line
        }) && node.result == Some(Value::Null);
        // If no call returns a value, Python's `None` is not mentioned.
        let is_void = node.result == Some(Value::Null) && !self.labelling.has_results;
        let result = if is_void { String::new() } else { result };
        let text = match node.result {
            None => format!("An exception ends `{name}`."),
            _ if has_run_out && is_void => format!("`{name}` comes to its end, and returns{back}."),
            _ if has_run_out => {
                format!("`{name}` comes to its end with no `return`, so it gives{result}{back}.")
            }
            _ => format!("`{name}` returns{result}{back}."),
        };
        (self.state_after_pop(node), format!("RETURN{result}"), text)
    }

    fn of_entry(&self, step: &Step, node: &Node) -> (State, String, String) {
        let name = self.name(node);
        let container = self.recording.container().unwrap_or_default();
        let name = if name.chars().count() > 44 {
            format!("The entry {}", self.entry_names(node)[0])
        } else {
            name
        };
        let (state, verb, does) = match step.kind {
            StepKind::Push => (State::Waiting, self.verbs().push, "goes into"),
            _ => (self.state_after_pop(node), self.verbs().pop, "comes out of"),
        };
        (
            state,
            format!("{} {}", verb.to_uppercase(), self.entry_names(node)[0]),
            format!("{name} {does} `{container}`."),
        )
    }

    /// A change that puts one entry into another stack or queue, or takes one out.
    fn of_other_entry(&self) -> Option<(State, String, String)> {
        let [change] = self.trace().changes_of(self.now) else { return None };
        let edit = self.trace().edits.get(change.edit);
        let container = self.containers().into_iter().find(|each| each.object == edit.object)?;
        let verbs = Verbs::of(container.kind);
        let (state, verb, does, entry) = match (edit.old, edit.new) {
            ([], &[entry]) => (State::Waiting, verbs.push, "goes into", entry),
            (&[entry], []) => (State::Popped, verbs.pop, "comes out of", entry),
            _ => return None,
        };
        let texts = self.naming().entry(entry);
        let head = format!("{} {}", verb.to_uppercase(), texts.frame);
        Some((state, head, format!("{} {does} `{}`.", texts.name, container.name)))
    }

    fn of_changes(&self) -> (State, String, String) {
        let changes = self.trace().changes_of(self.now);
        let told =
            changes.iter().take(3).map(|change| self.naming().change(self.trace(), change).words);
        let more = (changes.len() > 3).then(|| counted(changes.len() - 3, "more change"));
        (State::Current, "SET".to_owned(), listed(told.chain(more)) + ".")
    }

    fn of_crash(&self) -> String {
        let crash = self.recording.program.crash.as_ref();
        if let Some(exit) = crash.filter(|crash| crash.name == Crash::EXIT) {
            return format!("The program ends with an error: {}.", exit.message);
        }
        // Python also raises IndexError for an empty stack.
        let name = crash.map_or("", |crash| {
            if crash.name == "IndexError" && crash.message.contains("empty") {
                "Empty"
            } else {
                &crash.name
            }
        });
        let meaning = EXCEPTIONS
            .iter()
            .find(|(names, _)| names.contains(&name))
            .map_or("", |(_, meaning)| meaning);
        let meaning = self.explainer().crash(meaning).unwrap_or(meaning.to_string());
        format!("{} ({})", meaning, shortened(self.recording.event(&self.heap, self.now), 120))
            .trim_start()
            .to_owned()
    }

    /// Adds why the step happened. Where lines are not kept, the helpers' results stand in for that.
    fn with_reason(&self, step: &Step, text: String) -> String {
        let Some(moment) = step.moment else { return self.helpers(step) + &text };
        // The helpers' results say why a loop's last items were passed over.
        if step.kind == StepKind::Pop && self.explainer().follows_a_loop(moment) {
            let helpers = self.helpers(step);
            if !helpers.is_empty() {
                return format!("{helpers}The loop has no more items, so {text}");
            }
        }
        let has_reason = matches!(step.kind, StepKind::Push | StepKind::Pop | StepKind::Set);
        match self.explainer().reason(moment).filter(|_| has_reason) {
            Some(reason) => format!("{text} Why: {reason}."),
            None => text,
        }
    }

    pub fn sentence(&self) -> Sentence {
        if let Some((index, hint)) = self.hint() {
            let head = match self.recording.advice.hints.len() {
                1 => "HINT".to_owned(),
                count => format!("HINT {} of {count}", index + 1),
            };
            return Sentence { event: Some((State::Picked, head)), text: hint.words.clone() };
        }
        if let Some(moment) = self.moment {
            let explainer = self.explainer();
            let head = format!("LINE {}", explainer.line(moment).number());
            return Sentence {
                event: Some((State::OnRoute, head)),
                text: explainer.sentence(moment),
            };
        }
        let Some(step) = self.last() else { return Sentence { event: None, text: self.opening() } };
        let (state, head, text) = match (step.kind, step.node.map(|node| self.trace().node(node))) {
            (_, Some(node)) if node.function.is_some() => self.of_call(step, node),
            (_, Some(node)) => self.of_entry(step, node),
            (StepKind::Set, _) => self.of_other_entry().unwrap_or_else(|| self.of_changes()),
            (StepKind::Print, _) => (
                State::Visited,
                "PRINT".to_owned(),
                format!(
                    "The program prints {}",
                    shortened(self.recording.event(&self.heap, self.now), 100)
                ),
            ),
            _ => (State::DeadEnd, "ERROR".to_owned(), self.of_crash()),
        };
        let is_circle = self.now == self.recording.advice.first_step
            && step.kind == StepKind::Push
            && self.recording.advice.hints.iter().all(|hint| hint.step != self.now)
            && self.recording.choices.status == Status::Crashed;
        let text = match step.node.filter(|_| is_circle) {
            Some(node) => format!(
                "`{}` is called while a call like it is still waiting. In the end, too many calls were waiting.",
                self.name(self.trace().node(node))
            ),
            None => self.with_reason(step, text),
        };
        let place = self
            .recording
            .place(step.line)
            .map(|place| capitalised(&place) + ": ")
            .unwrap_or_default();
        Sentence { event: Some((state, in_whole_words(&head, LONGEST_HEAD))), text: place + &text }
    }

    /// Where a program that never ends has spent its time.
    fn busiest_line(&self) -> Option<String> {
        let statements =
            self.recording.program.sites.iter().filter(|site| site.kind.is_statement());
        let busiest =
            statements.rev().max_by_key(|site| site.counts[0]).filter(|site| site.counts[0] > 1)?;
        let place = capitalised(&self.recording.place(busiest.line())?);
        Some(format!(" {place} ran most often: {}.", counted(busiest.counts[0], "time")))
    }

    pub fn ending(&self) -> String {
        match (self.recording.choices.status, &self.recording.advice.observation) {
            (_, Some(observation)) => observation.words.clone(),
            (Status::Finished, _) => "The program finished.".to_owned(),
            (Status::Crashed, _) => "The program crashed.".to_owned(),
            (Status::Stopped, _) => {
                format!(
                    "The program was stopped before it had finished.{}",
                    self.busiest_line().unwrap_or_default()
                )
            }
        }
    }
}
