//! A recording of the user's own program, shown as the built-in searches are.

mod board;
mod position;
mod sentence;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use board::{History, NoBoard, ValueBoard};
use mazestep_core::board::{Board, Extent, Overlay, State};
use mazestep_core::maze::Coord;
use mazestep_core::printable::printable;
use mazestep_core::replay::{Growth, Outcome, Run, Tree};
use mazestep_core::search::{ContainerKind, Verbs};
use mazestep_core::words::{counted, grouped};
use mazestep_record::{Kind, Line, Recording, StepKind, Value, Wording};
use num_bigint::BigUint;
use position::Position;

use super::code::Code;
use super::outline::{FinalShapes, Shapes};
use super::question::Question;
use super::settings::{Notation, Pane};
use super::step::{Entry, EntryWidths, Paths, Pick, Sentence, Story, View};

/// The code pane gets at most this many lines.
const SOURCE_LINES: usize = 36;
const OUTPUT_LINES: usize = 60;
const WIDEST_ENTRY: usize = 30;
/// The final layout of a tree is worked out in advance only up to this many nodes.
const MOST_PLANNED_NODES: usize = 1500;

pub struct RecordingView {
    position: Position,
    board: Option<(usize, History)>,
    entry_width: usize,
    final_shapes: FinalShapes,
}

impl RecordingView {
    pub fn new(recording: Arc<Recording>, board: Option<usize>) -> Self {
        let position = Position::new(recording);
        let recording = &position.recording;
        let memory = position.naming().writer.memory;
        let board =
            board.map(|board| (board, History::of(recording, memory, &recording.boards[board])));
        let widths = recording
            .trace
            .nodes
            .iter()
            .take(500)
            .map(|node| position.entry_name(node).chars().count());
        let entry_width = widths.max().unwrap_or(0).clamp(5, WIDEST_ENTRY);
        Self { position, board, entry_width, final_shapes: FinalShapes::default() }
    }

    fn values(&self) -> Option<ValueBoard<'_>> {
        self.board.as_ref().map(|(board, history)| {
            ValueBoard::new(&self.position, &self.position.recording.boards[*board], history)
        })
    }

    fn has_cells(&self) -> bool {
        self.board.as_ref().is_some_and(|(_, history)| history.has_cells())
    }

    fn entry(&self, position: usize, index: u32, state: State) -> Entry {
        let node = self.position.trace().node(index);
        let square = node
            .cell
            .filter(|_| self.has_cells())
            .and_then(|(row, col)| Some(Coord::new(row.try_into().ok()?, col.try_into().ok()?)));
        let name = self.position.entry_name(node);
        let is_new = node.push == self.position.now;
        let (detail, brief) = Default::default();
        Entry { position, name, state, is_new, square, depth: 0, detail, brief, is_stale: false }
    }

    /// The steps at which something happens to a square.
    fn steps_at(&self, at: Coord) -> Vec<u32> {
        let (Some(board), trace) = (self.values(), self.position.trace()) else {
            return Vec::new();
        };
        let of_nodes =
            board.nodes(at).iter().flat_map(|&node| [trace.node(node).push, trace.node(node).pop]);
        let mut steps: Vec<u32> = board
            .changes(at)
            .iter()
            .map(|&(step, _)| step)
            .chain(of_nodes)
            .filter(|&step| step != u32::MAX)
            .collect();
        steps.sort_unstable();
        steps
    }

    /// Lists the followed code's variables, the fields of `self` or `this`, and the
    /// global variables.
    fn variables(&self) -> Vec<String> {
        let recording = &self.position.recording;
        let writer = self.position.naming().writer;
        let memory = writer.memory;
        let depth = self.position.last().map_or(0, |step| step.depth as usize);
        let name = |name: Value| writer.show(name, Wording::Plain, 40);
        let mut hidden: Vec<String> = self
            .board
            .iter()
            .map(|(board, _)| recording.boards[*board].name.clone())
            .chain(recording.container().map(String::from))
            .collect();
        let mut lines = Vec::new();
        for pair in
            [depth, 0].into_iter().flat_map(|depth| memory.items(memory.scope(depth)).chunks(2))
        {
            let fields = memory.open(pair[1]).filter(|(kind, _)| {
                matches!(kind, Kind::Class(_)) && ["self", "this"].contains(&&*name(pair[0]))
            });
            for pair in fields.map_or(pair, |(_, fields)| fields).chunks(2) {
                if !hidden.contains(&name(pair[0])) {
                    lines.push((
                        (name(pair[0]).starts_with(char::is_uppercase), !pair[1].is_scalar()),
                        format!("{} = {}", name(pair[0]), writer.show(pair[1], Wording::Full, 120)),
                    ));
                    hidden.push(name(pair[0]));
                }
            }
        }
        // Simple values go first, as they change most. Capitalised names (constants) go last.
        lines.sort_by_key(|&(rank, _)| rank);
        lines.into_iter().map(|(_, line)| line).collect()
    }

    /// The lines of the function that contains `line`, or else the part of the file around it.
    fn source_around(&self, line: Line) -> Range<usize> {
        let program = &self.position.recording.program;
        let length = program.sources[line.file()].lines.len();
        let own = program
            .functions
            .iter()
            .filter(|function| function.lines.contains(&line))
            .max_by_key(|function| function.lines.start());
        let (first, last) = own.map_or((1, length), |function| {
            (function.lines.start().number().max(1), function.lines.end().number().min(length))
        });
        // Long code scrolls by half a page at a time.
        let page = (line.number().saturating_sub(first + SOURCE_LINES / 4)) / (SOURCE_LINES / 2)
            * (SOURCE_LINES / 2);
        let first = (first + page).min((last + 1).saturating_sub(SOURCE_LINES).max(first));
        first..(first + SOURCE_LINES).min(last + 1)
    }
}

impl View for RecordingView {
    fn run(&self) -> &dyn Run {
        &self.position
    }

    fn run_mut(&mut self) -> &mut dyn Run {
        &mut self.position
    }

    fn name(&self) -> String {
        let recording = &self.position.recording;
        recording
            .container()
            .or(recording.function())
            .unwrap_or(recording.choices.language.title())
            .to_owned()
    }

    fn set_notation(&mut self, _: Notation) {}

    fn is_backtracker(&self) -> bool {
        false
    }

    fn is_program(&self) -> bool {
        true
    }

    fn has_board(&self) -> bool {
        self.board.is_some()
    }

    fn board(&self, pick: Option<&Pick>, _: Option<Overlay>) -> Box<dyn Board + '_> {
        let Some(mut board) = self.values() else { return Box::new(NoBoard) };
        let picked =
            pick.and_then(Pick::entry).and_then(|position| self.position.held.get(position));
        board.picked = picked
            .filter(|_| self.has_cells())
            .and_then(|&node| self.position.trace().node(node).cell);
        Box::new(board)
    }

    fn extent(&self) -> Extent {
        self.board
            .as_ref()
            .map_or(NoBoard.extent(), |(board, _)| self.position.recording.boards[*board].extent())
    }

    fn listed_in(&self, pane: Pane) -> Vec<String> {
        if pane == Pane::Variables {
            return self.variables();
        }
        let output = &self.position.trace().output
            [..self.position.last().map_or(0, |step| step.output as usize)];
        let line = |line: &str| {
            printable(&line.chars().take(300).collect::<String>().replace('\t', "    "))
        };
        let mut lines: Vec<String> =
            output.trim_end().lines().rev().take(OUTPUT_LINES).map(line).collect();
        lines.reverse();
        lines
    }

    fn overlays(&self) -> &'static [Overlay] {
        &[]
    }

    fn legend(&self) -> Vec<(State, String)> {
        use State::{Current, DeadEnd, Found, OnRoute, Visited, Waiting};
        let states: &[(State, &str)] =
            match (self.has_board(), self.has_cells(), self.position.recording.container()) {
                (false, ..) => &[],
                (_, false, _) => &[
                    (Current, "just changed"),
                    (OnRoute, "call waiting"),
                    (DeadEnd, "undone"),
                    (Visited, "not undone"),
                    (Found, "call said yes"),
                ],
                (_, true, None) => &[
                    (Current, "current"),
                    (Waiting, "just changed"),
                    (OnRoute, "call waiting"),
                    (DeadEnd, "backed out"),
                    (Visited, "not undone"),
                    (Found, "call said yes"),
                ],
                (_, true, Some(_)) => &[
                    (Waiting, "waiting"),
                    (Current, "current"),
                    (OnRoute, "route"),
                    (Visited, "visited"),
                    (DeadEnd, "dead end"),
                    (Found, "read out"),
                ],
            };
        states.iter().map(|&(state, name)| (state, name.to_owned())).collect()
    }

    fn labels_its_squares(&self) -> bool {
        true
    }

    fn story(&self, at: Coord) -> Story {
        let state = self.board(None, None).state(at);
        let trace = self.position.trace();
        let name =
            self.legend().into_iter().find(|&(known, _)| known == state).map(|(_, name)| name);
        let so_far = self.steps_at(at).into_iter().filter(|&step| step <= self.position.now);
        let events = so_far.filter_map(|step| {
            Some((step.into(), <&str>::from(trace.step(step)?.kind).to_owned()))
        });
        Story {
            state: name.unwrap_or("unchanged".to_owned()),
            events: Some(events.collect()),
            is_complete: true,
        }
    }

    /// For a recording, the items are the numbers of the steps that touch the square.
    fn items_at(&self, at: Coord) -> Vec<usize> {
        self.steps_at(at).into_iter().map(|step| step as usize).collect()
    }

    fn container(&self) -> ContainerKind {
        self.position.recording.discipline.container
    }

    fn verbs(&self) -> Verbs {
        self.position.verbs()
    }

    fn held(&self) -> usize {
        self.position.held.len()
    }

    fn entries(&self, positions: Range<usize>) -> Vec<Entry> {
        let state =
            |position: usize| match (self.position.recording.discipline.holds_route, position) {
                (false, _) => State::Waiting,
                (true, 0) => State::Current,
                (true, _) => State::OnRoute,
            };
        let held = self.position.held.iter().enumerate().take(positions.end).skip(positions.start);
        held.map(|(position, &node)| self.entry(position, node, state(position))).collect()
    }

    fn departed(&self) -> Option<Entry> {
        let index = self.position.last().filter(|step| step.kind == StepKind::Pop)?.node?;
        Some(self.entry(0, index, self.position.state_after_pop(self.position.trace().node(index))))
    }

    fn entry_widths(&self) -> EntryWidths {
        EntryWidths { name: self.entry_width, detail: 0, brief: 0, least: self.entry_width }
    }

    fn paths(&self) -> Paths {
        Paths {
            noun: "Solution",
            prefix: "",
            listed: BigUint::ZERO,
            count: BigUint::ZERO,
            are_foreseen: false,
        }
    }

    fn path_detail(&self, _: &BigUint) -> String {
        String::new()
    }

    fn outcome(&self) -> Option<Outcome> {
        let result = self.position.ending().to_owned();
        let is_success = self.position.recording.has_finished();
        self.run().is_last().then_some(Outcome {
            result,
            is_success,
            noun: "solution",
            first: None,
        })
    }

    fn counts(&self) -> [String; 4] {
        let run = self.run().measurements();
        let verbs = self.verbs();
        let changes = self.position.last().map_or(0, |step| step.changes);
        [
            counted(changes, "change"),
            format!("peak {}", grouped(run.peak())),
            counted(run.pushes(), verbs.push),
            counted(run.pops(), verbs.pop),
        ]
    }

    fn tree(&self) -> Tree {
        self.position.tree_at(self.position.now)
    }

    fn growth(&self) -> Growth {
        self.position.growth()
    }

    fn final_shapes(&self) -> Option<&Shapes> {
        let trace = self.position.trace();
        self.final_shapes.get(|| {
            (trace.nodes.len() <= MOST_PLANNED_NODES)
                .then(|| self.position.tree_at(trace.steps.len() as u32))
        })
    }

    fn code(&self) -> Code {
        let trace = self.position.trace();
        let sources = &self.position.recording.program.sources;
        let is_known = |line: &Line| {
            sources
                .get(line.file())
                .is_some_and(|source| (1..=source.lines.len()).contains(&line.number()))
        };
        let running = self.position.last().map(|step| step.line).filter(is_known);
        let first_call = trace.nodes.first().and_then(|node| {
            Some(*self.position.recording.program.functions[node.function? as usize].lines.start())
        });
        let Some(line) = running
            .or(first_call.filter(is_known))
            .or(trace.steps.iter().map(|step| step.line).find(is_known))
            .or(Some(Line(1)).filter(is_known))
        else {
            return Code {
                title: "no source".to_owned(),
                missing: None,
                lines: Vec::new(),
                marked: None,
                waiting: None,
            };
        };
        let source = &sources[line.file()];
        let numbers = self.source_around(line);
        let texts = &source.lines
            [(numbers.start - 1).min(numbers.end.saturating_sub(1))..numbers.end.saturating_sub(1)];
        let indent = |text: &str| text.len() - text.trim_start_matches(' ').len();
        let margin = texts
            .iter()
            .filter(|text| !text.trim().is_empty())
            .map(|text| indent(text))
            .min()
            .unwrap_or(0);
        // The indentation is halved to leave room for the board.
        let digits = (numbers.end - 1).to_string().len();
        let written = |(number, text): (usize, &String)| {
            format!(
                "{number:>digits$} {:1$}{2}",
                "",
                indent(text).saturating_sub(margin).div_ceil(2),
                text.trim().chars().take(110).collect::<String>()
            )
        };
        let place = |own: Line| {
            (own.file() == line.file() && numbers.contains(&own.number()))
                .then(|| own.number() - numbers.start)
        };
        let calling = self
            .position
            .current()
            .map(|node| trace.node(node))
            .filter(|node| node.function.is_some() && node.parent.is_some());
        let waiting = calling
            .and_then(|node| place(trace.step(node.push)?.line))
            .map(|line| (line, self.held() - 1));
        Code {
            title: source.name.clone(),
            missing: None,
            lines: numbers.clone().zip(texts).map(written).collect(),
            marked: running.and_then(place),
            waiting,
        }
    }

    fn sentence(&self) -> Sentence {
        self.position.sentence()
    }

    fn sentence_beside_result(&self) -> Option<Sentence> {
        Some(self.sentence())
    }

    fn questions(&self) -> Vec<Question> {
        Vec::new()
    }
}
