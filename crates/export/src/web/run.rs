//! A run as frames, one for each step. A frame holds only what differs from the frame before.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use mazestep_core::printable::printable;
use mazestep_core::words::grouped;
use mazestep_view::{ContainerKind, Entry, Overlay, Pane, Pick, View};
use num_bigint::BigUint;
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::squares::{Changes, Look, Squares};
use super::tree::{GrowingTree, Node, Standing};

/// No screen has room for more entries than these, from the start or from the back of a queue.
const FIRST_ENTRIES: usize = 32;
const LAST_ENTRIES: usize = 8;
const LISTED_PATHS: u8 = 100;

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct RecordedRun {
    /// The facts that are the same at every step. `data.js` lists the fields.
    about: Value,
    looks: Vec<Look>,
    nodes: Vec<Node>,
    first_standings: Vec<Standing>,
    frames: Vec<Map<String, Value>>,
    changes: Vec<Changes>,
    /// For each listed path, how the last board changes when the user picks that path.
    picks: Vec<Changes>,
}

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

/// Writes each field that has changed.
#[derive(Default)]
struct FrameWriter {
    frame: Map<String, Value>,
    values: HashMap<&'static str, Value>,
    lists: HashMap<&'static str, Vec<Value>>,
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

impl FrameWriter {
    fn value(&mut self, name: &'static str, value: Value) {
        if self.values.get(name) != Some(&value) {
            self.frame.insert(name.to_owned(), value.clone());
            self.values.insert(name, value);
        }
    }

    fn lines(&mut self, name: &'static str, lines: impl IntoIterator<Item = impl Into<Value>>) {
        let new: Vec<Value> = lines.into_iter().map(Into::into).collect();
        let old = self.lists.entry(name).or_default();
        if *old != new {
            self.frame.insert(name.to_owned(), json!({ "edits": edits(old, &new) }));
            *old = new;
        }
    }

    fn entries(&mut self, name: &'static str, entries: Vec<Entry>) {
        self.lines(name, entries.into_iter().map(|entry| json!(Row::of(entry))));
    }

    fn container(&mut self, view: &dyn View) {
        let held = view.held();
        let last = if view.container() == ContainerKind::Queue { LAST_ENTRIES } else { 0 };
        self.value("held", held.into());
        self.entries("entries", view.entries(0..FIRST_ENTRIES));
        let start = held.saturating_sub(last).max(FIRST_ENTRIES);
        self.entries(
            "lastEntries",
            if start < held { view.entries(start..held) } else { Vec::new() },
        );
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

    fn panes(&mut self, view: &dyn View) {
        let code = view.code();
        let paths = view.paths();
        self.value("codeTitle", printable(&code.title).into());
        self.value("marked", json!([code.marked, code.waiting.map(|(line, _)| line)]));
        self.lines("code", code.lines);
        Pane::OF_PROGRAMS
            .into_iter()
            .for_each(|pane| self.lines(pane.into(), view.listed_in(pane)));
        // The list changes only when its count or its first path does.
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
}

fn listed_paths(view: &dyn View) -> impl Iterator<Item = BigUint> {
    let listed = view.paths().listed;
    (0..LISTED_PATHS).map(BigUint::from).take_while(move |index| *index < listed)
}

impl RecordedRun {
    /// If the run ends before the last of `steps`, it has fewer frames.
    pub fn of(
        source: &str,
        view: &mut dyn View,
        steps: &RangeInclusive<u64>,
        overlay: Option<Overlay>,
    ) -> Self {
        view.run_mut().seek(*steps.start());
        let mut squares = Squares::of(view);
        let mut tree = GrowingTree::of(&view.tree());
        let mut writer = FrameWriter::default();
        let first_standings = tree.standings();
        let extent = view.extent();
        let mut frames = Vec::new();
        let mut changes = Vec::new();
        let mut touched = extent.size.coords().collect();
        loop {
            changes.push(squares.update(&*view.board(None, overlay), touched));
            writer.board(view);
            writer.container(view);
            writer.words(view);
            writer.panes(view);
            writer.value("current", json!(tree.current));
            frames.push(std::mem::take(&mut writer.frame));
            if view.run().is_last() || view.run().step() == *steps.end() {
                break;
            }
            touched = view.step_on();
            writer.value("node", json!(tree.grow(view.growth(), frames.len())));
        }
        let picked = |index| squares.difference(&*view.board(Some(&Pick::Path(index)), overlay));
        let picks = listed_paths(view).map(picked).collect();
        let widths = view.entry_widths();
        let ends = view.board(None, None).letters();
        let about = json!({
            "source": printable(source),
            "name": view.name(),
            "rows": extent.size.rows,
            "cols": extent.size.cols,
            "block": Some(extent.block).filter(|&block| block < extent.size.cols),
            "isChequered": extent.is_chequered,
            "isNumbered": extent.is_numbered,
            "hasBoard": view.has_board(),

            "needsText": view.labels_its_squares() || overlay.is_some(),
            "ends": ends.iter().map(|(at, letter)| json!([at.row, at.col, letter])).collect::<Value>(),
            "legend": squares.legend(view, overlay),
            "signs": view.entry_signs().iter().copied().chain(squares.small_print()).collect::<Vec<_>>(),
            "container": view.container().name(),
            "containerTitle": view.container_title(),
            "outlet": view.container().outlet(),
            "widths": [widths.name, widths.detail, widths.brief],
            "pathsTitle": format!("{}s", view.paths().noun),
        });
        let looks = squares.looks.into_iter().collect();
        Self { about, looks, nodes: tree.nodes, first_standings, frames, changes, picks }
    }
}
