//! A run as frames. There is one for each step, and between those one for each line of a program.
//! After the last step there is one for each call that returns.

use std::ops::RangeInclusive;

use mazestep_core::maze::Coord;
use mazestep_core::printable::printable;
use mazestep_view::{Code, Overlay, Pick, RecordingView, View};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::frames::{FrameWriter, listed_paths};
use super::squares::{Changes, Look, Squares};
use super::tree::{GrowingTree, Node, Standing};

/// A page keeps no more lines than this. It still has every step, and the line of each hint.
const MOST_LINES: usize = 20_000;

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
    /// The step after which lines are left out, if any are.
    #[serde(skip)]
    pub lines_end: Option<u64>,
}

fn source(code: Code) -> Value {
    json!({ "title": printable(&code.title), "lines": code.lines, "runs": code.runs })
}

fn of_program(program: &RecordingView) -> Value {
    json!({
        "marksCode": program.marks_code(),
        "firstPlace": program.first_place(),
        "lead": program.lead(),
    })
}

impl RecordedRun {
    /// If the run ends before the last of `steps`, it has fewer frames. In a race it has one for
    /// each step and no others, so that the two runs keep together.
    pub fn of(
        name: &str,
        view: &mut dyn View,
        steps: &RangeInclusive<u64>,
        overlay: Option<Overlay>,
        is_in_race: bool,
    ) -> Self {
        view.run_mut().seek(*steps.start());
        let mut squares = Squares::of(view);
        let mut tree = GrowingTree::of(&view.tree());
        let mut writer = FrameWriter::default();
        let first_standings = tree.standings();
        let extent = view.extent();
        let all = || extent.size.coords().collect::<Vec<Coord>>();
        let mut changes = Vec::new();
        let mut picks = None;
        let mut lines = 0;
        let mut lines_end = None;
        let (mut kind, mut touched) = ("step", all());
        loop {
            changes.push(squares.update(&*view.board(None, overlay), touched));
            writer.value("kind", kind.into());
            writer.value("current", json!(tree.current));
            writer.finish(view);
            let is_last = view.run().is_last() || view.run().step() == *steps.end();
            if is_last && picks.is_none() {
                let board = |index| view.board(Some(&Pick::Path(index)), overlay);
                picks =
                    Some(listed_paths(view).map(|at| squares.difference(&*board(at))).collect());
            }
            lines_end = lines_end.or((lines == MOST_LINES).then(|| view.run().step()));
            (kind, touched) = if (view.program_mut())
                .is_some_and(|program| program.go_to_line_before_step(lines_end.is_some()))
            {
                lines += 1;
                ("line", all())
            } else if !is_last {
                let touched = view.step_on();
                writer.value("node", json!(tree.grow(view.growth(), changes.len())));
                ("step", touched)
            } else if !is_in_race && view.move_in_returns(true) {
                let moved = view.entries(0..1).into_iter().chain(view.departed());
                ("return", moved.filter_map(|call| call.square).collect())
            } else {
                break;
            };
        }
        view.run_mut().seek(*steps.end());
        let ends = view.board(None, None).letters();
        let sources = view.program().map_or_else(|| vec![view.code()], RecordingView::sources);
        let about = json!({
            "source": printable(name),
            "name": view.name(),
            "rows": extent.size.rows,
            "cols": extent.size.cols,
            "block": Some(extent.block).filter(|&block| block < extent.size.cols),
            "isChequered": extent.is_chequered,
            "isNumbered": extent.is_numbered,
            "hasBoard": view.has_board(),
            "hasTree": view.has_tree(),
            "needsText": view.labels_its_squares() || overlay.is_some(),
            "ends": ends.iter().map(|(at, letter)| json!([at.row, at.col, letter])).collect::<Value>(),
            "legend": squares.legend(view, overlay),
            "signs": view.entry_signs().iter().copied().chain(squares.small_print()).collect::<Vec<_>>(),
            "containers": writer.containers.values().collect::<Vec<_>>(),
            "sources": sources.into_iter().map(source).collect::<Value>(),
            "program": view.program().map(of_program),
            "pathsTitle": format!("{}s", view.paths().noun),
        });
        Self {
            about,
            looks: squares.looks.into_iter().collect(),
            nodes: tree.nodes,
            first_standings,
            frames: writer.frames,
            changes,
            picks: picks.unwrap_or_default(),
            lines_end,
        }
    }
}
