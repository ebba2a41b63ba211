//! How the user asked for mazes to be read and searched.

use super::source::Source;
use crate::format::{Document, Format, ReadOptions};
use crate::maze::Order;
use crate::printable::printable;
use crate::replay::DEFAULT_MAX_STEPS;
use crate::report::default_algorithm;
use crate::search::{Algorithm, Marking, Plan};

#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub read: ReadOptions,
    /// The search for a maze that is not a circuit, and for one that is.
    pub algorithms: Option<[Algorithm; 2]>,
    pub marking: Option<Marking>,
    pub prune: bool,
    pub order: Option<Order>,
    pub diagonal: bool,
    pub max_steps: u64,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            read: ReadOptions::default(),
            algorithms: None,
            marking: None,
            prune: false,
            order: None,
            diagonal: false,
            max_steps: DEFAULT_MAX_STEPS,
        }
    }
}

impl Setup {
    /// The document with the moves that were asked for.
    pub fn with_moves(&self, document: Document) -> Document {
        let order = self.order.unwrap_or(document.format().order());
        document.with_order(if self.diagonal && !order.has_diagonals() {
            order.with_diagonals()
        } else {
            order
        })
    }

    pub fn plan(&self, format: Format) -> Plan {
        let chosen =
            self.algorithms.map(|algorithms| algorithms[usize::from(format == Format::Circuit)]);
        self.plan_of(chosen.unwrap_or(default_algorithm(format)))
    }

    pub fn plan_of(&self, algorithm: Algorithm) -> Plan {
        Plan { algorithm, marking: self.marking, prune: self.prune }
    }

    /// The command that opens the stepper on a step of a search.
    pub fn reopening(
        &self,
        source: &Source,
        format: Format,
        plan: Plan,
        order: Order,
        step: u64,
    ) -> String {
        let quoted = |text: &str| printable(&shlex::try_quote(text).unwrap_or(text.into()));
        let file = source.argument();
        let file = if file.len() > 1 && file.starts_with('-') { format!("./{file}") } else { file };
        let read = &self.read;
        let words = [
            Some(format!("mazestep {}", quoted(&file))),
            (plan.to_string() != default_algorithm(format).to_string())
                .then(|| format!("-a {plan}")),
            order.has_diagonals().then(|| "--diagonal".to_owned()),
            (order != format.order() && order != format.order().with_diagonals())
                .then(|| format!("--order {order}")),
            read.format.map(|format| format!("--format {format}")),
            read.size.map(|size| format!("--size {size}")),
            read.walls.as_ref().map(|walls| format!("--walls={}", quoted(walls))),
            read.start.map(|start| format!("--start {start}")),
            read.goal.map(|goal| format!("--goal {goal}")),
            (read.max_cells != ReadOptions::default().max_cells)
                .then(|| format!("--max-cells {}", read.max_cells)),
            (self.max_steps != DEFAULT_MAX_STEPS && plan.about().needs_bound)
                .then(|| format!("--max-steps {}", self.max_steps)),
            Some(format!("--step {step}")),
        ];
        let command = words.into_iter().flatten().collect::<Vec<_>>().join(" ");
        match source {
            Source::Made { command: Some(maker), .. } => format!("{maker} | {command}"),
            _ => command,
        }
    }
}
