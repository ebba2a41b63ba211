//! Writes down what a view shows. A frame holds only what differs from the frame before.

use std::collections::HashMap;

use indexmap::IndexMap;
use mazestep_core::printable::printable;
use mazestep_core::words::grouped;
use mazestep_view::{Container, ContainerKind, Entry, RecordingView, View};
use num_bigint::BigUint;
use serde::Serialize;
use serde_json::{Map, Value, json};

/// No screen has room for more entries than these, from the start or from the back of a queue.
const FIRST_ENTRIES: usize = 32;
const LAST_ENTRIES: usize = 8;
const LISTED_PATHS: u8 = 100;

/// An entry's name, its detail in full and in brief, its state, and whether it has just arrived.
#[derive(PartialEq, Serialize)]
pub(super) struct Row(String, String, String, &'static str, bool);

impl Row {
    pub fn of(entry: Entry) -> Self {
        let Entry { name, detail, brief, state, is_new, is_stale, .. } = entry;
        let [detail, brief] =
            if is_stale { [detail + " stale", "stale".into()] } else { [detail, brief] };
        Self(name, detail, brief, state.into(), is_new)
    }
}

/// What stays the same about a container. `widths` are those of a name, a detail and a brief.
#[derive(Serialize)]
pub(super) struct Shape {
    title: String,
    kind: &'static str,
    outlet: &'static str,
    widths: [usize; 3],
}

#[derive(Default)]
pub(super) struct FrameWriter {
    pub frames: Vec<Map<String, Value>>,
    /// Each container that has been seen, by its title.
    pub containers: IndexMap<String, Shape>,
    frame: Map<String, Value>,
    values: HashMap<String, Value>,
    lists: HashMap<String, Vec<Value>>,
    /// How many bytes of a program's output the frames hold.
    printed: usize,
}

/// Describes `new` as edits to `old`: `[from, count]` copies rows, and `{"row": …}` adds one.
fn edits(old: &[Value], new: &[Value]) -> Vec<Value> {
    let mut edits = Vec::new();
    let mut rest = new;
    while let Some(row) = rest.first() {
        if let Some(from) = old.iter().position(|known| known == row) {
            let count = old[from..].iter().zip(rest).take_while(|(a, b)| a == b).count();
            edits.push(json!([from, count]));
            rest = &rest[count..];
        } else {
            edits.push(json!({ "row": row }));
            rest = &rest[1..];
        }
    }
    edits
}

pub(super) fn listed_paths(view: &dyn View) -> impl Iterator<Item = BigUint> {
    let listed = view.paths().listed;
    (0..LISTED_PATHS).map(BigUint::from).take_while(move |index| *index < listed)
}

impl FrameWriter {
    pub fn value(&mut self, name: &str, value: Value) {
        if self.values.get(name) != Some(&value) {
            self.frame.insert(name.to_owned(), value.clone());
            self.values.insert(name.to_owned(), value);
        }
    }

    /// Writes the rest of the frame, and ends it.
    pub fn finish(&mut self, view: &dyn View) {
        self.board(view);
        self.words(view);
        self.paths(view);
        view.with_containers(|containers| self.containers(containers));
        match view.program() {
            Some(program) => self.program(program),
            None => {
                let code = view.code();
                self.value("running", json!(code.marked.map(|line| (0, line))));
                self.value("waiting", json!(code.waiting.map(|(line, _)| (0, line))));
            }
        }
        self.frames.push(std::mem::take(&mut self.frame));
    }

    fn lines(&mut self, name: &str, lines: impl IntoIterator<Item = impl Into<Value>>) {
        let new: Vec<Value> = lines.into_iter().map(Into::into).collect();
        let old = self.lists.entry(name.to_owned()).or_default();
        if *old != new {
            self.frame.insert(name.to_owned(), json!({ "edits": edits(old, &new) }));
            *old = new;
        }
    }

    /// A container that does not exist at this step is written as an empty one.
    fn containers(&mut self, containers: &[&dyn Container]) {
        for each in containers {
            let (title, kind) = (each.container_title(), each.container());
            let shape = self.containers.entry(title.clone()).or_insert(Shape {
                title,
                kind: kind.name(),
                outlet: kind.outlet(),
                widths: [0; 3],
            });
            let widths = each.entry_widths();
            shape.widths = [widths.name.max(shape.widths[0]), widths.detail, widths.brief];
        }
        for index in 0..self.containers.len() {
            let title = &self.containers[index].title;
            let container = containers.iter().find(|each| each.container_title() == *title);
            let held = container.map_or(0, |container| container.held());
            let is_queue = container.is_some_and(|each| each.container() == ContainerKind::Queue);
            let back = held.saturating_sub(if is_queue { LAST_ENTRIES } else { 0 });
            self.value(&format!("held{index}"), held.into());
            for (name, positions) in
                [("first", 0..FIRST_ENTRIES.min(held)), ("last", back.max(FIRST_ENTRIES)..held)]
            {
                let entries = container.filter(|_| !positions.is_empty());
                let entries = entries.into_iter().flat_map(|each| each.entries(positions.clone()));
                self.lines(&format!("{name}{index}"), entries.map(|entry| json!(Row::of(entry))));
            }
        }
    }

    fn board(&mut self, view: &dyn View) {
        let board = view.board(None, None);
        let trials = board.trials().into_iter();
        let trials =
            trials.map(|trial| json!([trial.row, trial.col, trial.name(&*board), trial.is_taken]));
        self.value("trials", trials.collect());
        self.value("caption", json!(board.caption()));
        self.value("focus", json!([board.focus().row, board.focus().col]));
    }

    fn words(&mut self, view: &dyn View) {
        let sentence = view.sentence_beside_result().map(|sentence| {
            let (state, heading) = sentence.event.unzip();
            json!([state.map(<&str>::from), heading, sentence.text])
        });
        self.value("sentence", json!(sentence));
        self.value("result", json!(view.outcome().map(|outcome| outcome.result)));
        for (name, count) in ["visits", "peak", "pushes", "pops"].into_iter().zip(view.counts()) {
            self.value(name, count.into());
        }
    }

    /// The list changes only when its count or its first path does.
    fn paths(&mut self, view: &dyn View) {
        let paths = view.paths();
        let first = (paths.listed > BigUint::ZERO).then(|| view.path_detail(&BigUint::ZERO));
        let found = json!([grouped(&paths.count), first]);
        if self.values.get("found") != Some(&found) {
            self.value("found", found);
            let line = |index: BigUint| {
                format!("{}{}: {}", paths.prefix, &index + 1u8, view.path_detail(&index))
            };
            self.lines("paths", listed_paths(view).map(line));
        }
    }

    fn program(&mut self, program: &RecordingView) {
        self.value("running", json!(program.running_place(None)));
        self.value("waiting", json!(program.waiting_place()));
        self.value("function", json!(program.function_of(None)));
        self.value("stop", json!(program.stop()));
        self.lines("variables", program.variables_of(None, false));
        let call = |entry: usize| {
            Some(json!([program.running_place(Some(entry)), program.own_variables(entry)?]))
        };
        self.lines("calls", (0..program.held().min(FIRST_ENTRIES)).map_while(call));
        if let Some(new) = program.printed().get(self.printed..).filter(|new| !new.is_empty()) {
            self.printed += new.len();
            let text = new.replace('\t', "    ").replace("\r\n", "\n");
            let lines: Vec<String> = text.split('\n').map(printable).collect();
            self.frame.insert("printed".to_owned(), lines.join("\n").into());
        }
    }
}
