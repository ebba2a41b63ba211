//! What a call or an entry is called in the tree and in its container.

use std::collections::HashSet;

use mazestep_core::words::in_whole_words;
use mazestep_record::{Form, Giving, Node, Slot, Texts, Value, Wording};

use super::position::Position;

const SAMPLED_CALLS: usize = 200;
/// The label of a call that is made with nothing new on the board.
const NO_CHOICE: &str = "-";
const LONGEST_RESULT: usize = 14;
const SHORT_RESULT: usize = 5;

/// What is the same for all the nodes of a run.
#[derive(Default)]
pub(super) struct Labelling {
    /// The arguments do not tell the calls apart, so the change before each call names it.
    by_choices: bool,
    /// Different values are chosen for the squares of a grid, and not always the same mark.
    chooses_values: bool,
    /// Some call returns a value, so Python's `None` is a result too.
    pub has_results: bool,
}

impl Labelling {
    pub fn of(position: &Position) -> Self {
        let trace = position.trace();
        let calls = || trace.nodes.iter().take(SAMPLED_CALLS).filter(|node| node.parent.is_some());
        let choices: Vec<Option<Value>> = calls().map(|node| position.choice(node)?.new).collect();
        let labels: Vec<_> =
            calls().map(|node| (node.parent, position.texts(node).label)).collect();
        let has_twins = labels.iter().collect::<HashSet<_>>().len() < labels.len();
        let has_no_label = labels.iter().all(|(_, label)| label.is_empty());
        Self {
            by_choices: !trace.has_cells()
                && choices.iter().any(Option::is_some)
                && (has_no_label || has_twins),
            chooses_values: choices.iter().flatten().collect::<HashSet<_>>().len() > 1,
            has_results: trace
                .nodes
                .iter()
                .any(|node| !matches!(node.result, None | Some(Value::Void | Value::Null))),
        }
    }
}

impl Position {
    pub fn texts(&self, node: &Node) -> Texts {
        self.naming().node(self.trace(), node)
    }

    /// The caller's last change to the board, just before a call.
    fn choice(&self, node: &Node) -> Option<Slot> {
        let trace = self.trace();
        let board = self
            .recording
            .boards
            .first()
            .filter(|board| !board.is_aside && node.function.is_some())?;
        let before = (1..node.push)
            .rev()
            .take_while(|&number| trace.step(number).is_some_and(|step| step.node.is_none()));
        let mut changes = before.flat_map(|number| trace.changes_of(number));
        let change = changes.find(|change| Some(trace.place(change).variable) == board.variable)?;
        trace.slots(self.naming().writer.memory, change).into_iter().next()
    }

    fn labels_of_choice(&self, node: &Node) -> Option<[String; 2]> {
        let slot =
            (self.labelling.by_choices && node.parent.is_some()).then(|| self.choice(node))??;
        let board = &self.recording.boards[0];
        let writer = self.naming().writer;
        let [key, new] = [slot.key.0, slot.new?]
            .map(|value| in_whole_words(&writer.show(value, Wording::Plain, 60), 12));
        Some(match (board.spot(writer.memory, &slot), board.form) {
            (Some((row, col)), Form::Grid) if self.labelling.chooses_values => {
                [format!("{row},{col}={new}"), new]
            }
            (Some((row, col)), _) => [format!("{row},{col}"), format!("{row},{col}")],
            (_, Form::Map) => [format!("{key}={new}"), new],
            _ if matches!(slot.new, Some(Value::Bool(_))) => [key.clone(), key],
            _ => [new.clone(), new],
        })
    }

    /// A node's full and short label when it is pushed.
    pub fn labels(&self, node: &Node) -> [String; 2] {
        if let Some(labels) = self.labels_of_choice(node) {
            return labels;
        }
        let Texts { label, short, .. } = self.texts(node);
        let function =
            node.function.map(|function| &self.recording.program.functions[function as usize].name);
        match (node.cell.map(|(row, col)| format!("{row},{col}")), function) {
            (Some(cell), _) => [cell.clone(), cell],
            _ if self.labelling.by_choices && node.parent.is_none() => {
                ["start", "*"].map(String::from)
            }
            _ if self.labelling.by_choices => [NO_CHOICE; 2].map(String::from),
            (_, Some(function)) if label.is_empty() => [function.clone(), function.clone()],
            _ => [label, short],
        }
    }

    /// The labels after the pop, with what the call returned, yielded or printed. True and false
    /// are left out, since the node's colour and sign say them.
    pub fn final_labels(&self, node: &Node) -> [String; 2] {
        let [label, short] = self.labels(node);
        let is_said =
            node.is_found || self.state_after_pop(node) == mazestep_core::board::State::DeadEnd;
        let (giving, text) = match (node.gave.as_deref(), node.result) {
            _ if is_said => return [label, short],
            (_, Some(result))
                if self.labelling.has_results && result.is_scalar() && result != Value::Void =>
            {
                (Giving::Returns, self.naming().writer.show(result, Wording::Plain, 40))
            }
            (Some((giving, text)), _) => (*giving, text.clone()),
            _ => return [label, short],
        };
        let text = in_whole_words(&text.replace(", ", ","), LONGEST_RESULT);
        match giving {
            Giving::Returns if text.chars().count() <= SHORT_RESULT => {
                [format!("{label}→{text}"), format!("{short}→{text}")]
            }
            Giving::Returns => [format!("{label}→{text}"), format!("{short}→…")],
            Giving::Yields => [format!("{label} yields {text}"), short],
            Giving::Prints => [format!("{label} prints {text}"), short],
        }
    }

    /// A node's name in its container, and a shorter one.
    pub fn entry_names(&self, node: &Node) -> [String; 2] {
        let Texts { name, frame, label, .. } = self.texts(node);
        let [own, _] = self.labels(node);
        match (node.function, node.cell) {
            (Some(function), _)
                if label.is_empty() && node.parent.is_some() && self.labelling.by_choices =>
            {
                [
                    format!("{} · {own}", self.recording.program.functions[function as usize].name),
                    own,
                ]
            }
            (Some(_), None) if !label.is_empty() => [frame, label],
            // The numbers beside the cell may be the entry's priority.
            (None, Some((row, col))) if frame != name && label.contains('…') => {
                [format!("<{row},{col}>"), own]
            }
            (None, _) if !label.contains('…') => [frame, label],
            _ => [frame, own],
        }
    }
}
