//! A recording of the user's own program, shown as the built-in searches are.

mod advice;
mod board;
mod containers;
mod labels;
mod lines;
mod maze;
mod position;
mod sentence;
mod source;
#[cfg(test)]
mod tests;
mod uses;
mod variables;
mod whole;

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use board::{History, NoBoard, ValueBoard};
use maze::{MazeBoard, Visits};
use mazestep_core::board::{Board, Extent, Overlay, State};
use mazestep_core::maze::Coord;
use mazestep_core::printable::printable;
use mazestep_core::replay::{Growth, Outcome, Run, Tree};
use mazestep_core::search::{ContainerKind, Verbs};
use mazestep_core::words::{counted, grouped};
use mazestep_record::{ProgramBoard, Recording, StepKind};
use num_bigint::BigUint;
use position::Position;

use super::code::Code;
use super::container::Container;
use super::outline::{FinalShapes, Shapes};
use super::question::Question;
use super::settings::Notation;
use super::step::{Entry, EntryWidths, Paths, Pick, Sentence, Story, View};

const LONGEST_OUTPUT_LINE: usize = 1000;
const WIDEST_ENTRY: usize = 30;
/// The final layout of a tree is worked out in advance only up to this many nodes.
const MOST_PLANNED_NODES: usize = 1500;

pub struct RecordingView {
    position: Position,
    board: Option<(usize, History)>,
    /// The history of a variable whose changes are not drawn.
    no_history: History,
    visits: Visits,
    entry_widths: EntryWidths,
    marks_code: bool,
    final_shapes: FinalShapes,
    uses: OnceCell<uses::Uses>,
    code_width: OnceCell<usize>,
}

impl RecordingView {
    pub fn new(recording: Arc<Recording>, board: Option<usize>) -> Self {
        let position = Position::new(recording);
        let recording = &position.recording;
        let is_on_grid = board.is_some_and(|board| recording.boards[board].is_on_grid);
        let names: Vec<_> =
            recording.trace.nodes.iter().take(500).map(|node| position.entry_names(node)).collect();
        let [name, least] = [0, 1].map(|form| {
            names
                .iter()
                .map(|names| names[form].chars().count())
                .max()
                .unwrap_or(0)
                .clamp(5, WIDEST_ENTRY)
        });
        Self {
            board: board.map(|board| (board, History::of(&position, &recording.boards[board]))),
            no_history: History::default(),
            visits: if is_on_grid { maze::visits(&recording.trace) } else { Visits::new() },
            entry_widths: EntryWidths { name, detail: 0, brief: 0, least: least.min(name) },
            marks_code: !recording.program.values.has_text_with('`'),
            final_shapes: FinalShapes::default(),
            uses: OnceCell::new(),
            code_width: OnceCell::new(),
            position,
        }
    }

    /// Whether every backtick in a sentence marks code, because the program's texts have none.
    pub fn marks_code(&self) -> bool {
        self.marks_code
    }

    /// The output so far, as the program wrote it.
    pub fn printed(&self) -> &str {
        let trace = self.position.trace();
        let of_moment = self.position.moment.map(|moment| trace.lines.moment(moment).output.end);
        let length = of_moment.or(self.position.last().map(|step| step.output)).unwrap_or(0);
        &trace.output[..length as usize]
    }

    /// The last lines of the output so far.
    pub fn output(&self, most: usize) -> Vec<String> {
        let line = |line: &str| {
            printable(
                &line.chars().take(LONGEST_OUTPUT_LINE).collect::<String>().replace('\t', "    "),
            )
        };
        let mut earlier = self.printed().trim_end().lines();
        let mut lines: Vec<String> = earlier.by_ref().rev().take(most).map(line).collect();
        if earlier.next().is_some() {
            lines.push("… earlier lines are not shown".to_owned());
        }
        lines.reverse();
        lines
    }

    fn values(&self) -> Option<ValueBoard<'_>> {
        let (board, history) = self.board.as_ref()?;
        Some(ValueBoard::new(&self.position, &self.position.recording.boards[*board], history))
    }

    fn has_cells(&self) -> bool {
        !self.visits.is_empty()
    }

    fn entry(&self, position: usize, index: u32, state: State) -> Entry {
        let node = self.position.trace().node(index);
        let square = node
            .cell
            .filter(|_| self.has_cells())
            .and_then(|(row, col)| Some(Coord::new(row.try_into().ok()?, col.try_into().ok()?)));
        let [name, short] = self.position.entry_names(node);
        let is_new = node.push == self.position.now && !self.is_past_its_step();
        Entry {
            position,
            name,
            short,
            state,
            is_new,
            square,
            depth: 0,
            detail: String::new(),
            brief: String::new(),
            is_stale: false,
        }
    }

    /// The steps at which something happens to a square.
    fn steps_at(&self, at: Coord) -> Vec<u32> {
        let (Some(board), trace) = (self.values(), self.position.trace()) else {
            return Vec::new();
        };
        let of_nodes = self
            .visits
            .get(&board::spot_of(at))
            .into_iter()
            .flatten()
            .flat_map(|&node| [trace.node(node).push, trace.node(node).pop]);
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
}

impl Container for RecordingView {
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
        let state = |position: usize| match (self.position.is_on_a_route(), position) {
            (false, _) => State::Waiting,
            (true, 0) => State::Current,
            (true, _) => State::OnRoute,
        };
        let held = self.position.held.iter().enumerate().take(positions.end).skip(positions.start);
        held.map(|(position, &node)| self.entry(position, node, state(position))).collect()
    }

    fn departed(&self) -> Option<Entry> {
        let step = self.position.last().filter(|_| !self.is_past_its_step());
        let index = step.filter(|step| step.kind == StepKind::Pop)?.node?;
        Some(self.entry(0, index, self.position.state_after_pop(self.position.trace().node(index))))
    }

    fn entry_widths(&self) -> EntryWidths {
        self.entry_widths
    }

    fn variable(&self) -> Option<&str> {
        self.position.recording.container()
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

    fn program(&self) -> Option<&RecordingView> {
        Some(self)
    }

    fn program_mut(&mut self) -> Option<&mut RecordingView> {
        Some(self)
    }

    fn has_board(&self) -> bool {
        self.board.is_some()
    }

    fn board(&self, pick: Option<&Pick>, _: Option<Overlay>) -> Box<dyn Board + '_> {
        let Some(mut marks) = self.values() else { return Box::new(NoBoard) };
        marks.touched = self.touched();
        let recording = &self.position.recording;
        let Some(grid) = recording.grid.as_ref().filter(|_| marks.board.is_on_grid) else {
            return Box::new(marks);
        };
        let is_other = |board: &&ProgramBoard| {
            board.is_on_grid
                && !board.is_aside
                && ![marks.board.variable, Some(grid.variable)].contains(&board.variable)
        };
        let others = recording.boards.iter().filter(is_other);
        let others =
            others.map(|board| ValueBoard::new(&self.position, board, &self.no_history)).collect();
        let mut board = MazeBoard::new(marks, others, grid, &self.visits);
        let picked =
            pick.and_then(Pick::entry).and_then(|position| self.position.held.get(position));
        board.picked = picked.and_then(|&node| recording.trace.node(node).cell);
        Box::new(board)
    }

    /// Entries come from each other only in a maze, or where each is taken out and worked on.
    fn has_tree(&self) -> bool {
        let recording = &self.position.recording;
        let nodes = &recording.trace.nodes;
        let has_own_grids = recording.boards.first().is_some_and(|board| board.variable.is_none());
        let is_work_list = nodes.get(1).is_some_and(|second| nodes[0].pop < second.push)
            && nodes.iter().any(|node| node.children > 1);
        match recording.container() {
            Some(_) => recording.trace.has_cells() || has_own_grids || is_work_list,
            None => nodes.len() > 1,
        }
    }

    fn extent(&self) -> Extent {
        self.board
            .as_ref()
            .map_or(NoBoard.extent(), |(board, _)| self.position.recording.boards[*board].extent())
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
                    (Current, "in use"),
                    (OnRoute, "call waiting"),
                    (DeadEnd, "undone"),
                    (Visited, "changed"),
                    (Found, "call said yes"),
                ],
                (_, true, None) => &[
                    (Current, "current"),
                    (OnRoute, "call waiting"),
                    (DeadEnd, "backed out"),
                    (Visited, "visited"),
                    (Found, "call said yes"),
                ],
                (_, true, Some(_)) => &[
                    (Waiting, "waiting"),
                    (Current, "current"),
                    (OnRoute, "way here"),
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
        let result = self.position.ending();
        let recording = &self.position.recording;
        let is_success = recording.has_finished() && recording.advice.observation.is_none();
        (self.run().is_last() && !self.is_on_a_line()).then_some(Outcome {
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
        self.code_of(None)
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
