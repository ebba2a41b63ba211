//! The stacks and queues that a program uses, and what kind each one is.

use mazestep_core::search::ContainerKind;

use super::facts::{Line, Program};
use super::memory::Memory;
use super::values::Value;

/// An entry of a container that is a class of the program's own. Times are counts of edits.
pub struct Stay {
    pub value: Value,
    pub from: u32,
    pub until: u32,
}

pub struct Container {
    pub name: String,
    pub object: u32,
    pub kind: ContainerKind,
    /// How many edits there had been when it was made.
    pub made: u32,
    /// The entries of a class, oldest first. A built-in list holds its own.
    pub stays: Option<Vec<Stay>>,
    pub(super) grows_at_front: bool,
    /// The lists that a class keeps its entries in.
    pub(super) parts: Vec<u32>,
}

impl Container {
    /// The entries, in the order that they will come out.
    pub fn entries(&self, memory: Memory<'_>) -> Vec<Value> {
        let now = memory.heap.applied();
        let mut entries: Vec<Value> = match &self.stays {
            Some(stays) => {
                let held = stays.iter().filter(|stay| (stay.from..stay.until).contains(&now));
                held.map(|stay| stay.value).collect()
            }
            None => memory.items(Value::Object(self.object)).to_vec(),
        };
        if self.kind != ContainerKind::PriorityQueue
            && (self.kind == ContainerKind::Stack) != self.grows_at_front
        {
            entries.reverse();
        }
        entries
    }
}

/// What a run showed about the order in which entries come out.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub may_be_stack: bool,
    pub may_be_queue: bool,
    /// A line that put an entry in, and one that took an entry out, or 0.
    pub put: Line,
    pub take: Line,
}

impl Order {
    /// With one entry at a time, the order shows nothing, and the methods that were used decide.
    pub fn kind(self, program: &Program) -> ContainerKind {
        let uses = |line: Line, methods: &[&str]| {
            let source = program.source_of(line).to_lowercase();
            methods.iter().any(|method| source.contains(method))
        };
        let puts_at_front =
            uses(self.put, &["appendleft(", "addfirst(", "offerfirst(", "insert(0", "add(0,"]);
        let takes_from_front = match self.take {
            Line(0) => uses(self.put, &[".add(", "offer(", "enqueue(", ".put("]),
            take => uses(
                take,
                &[
                    "left(",
                    "first(",
                    "poll(",
                    "remove()",
                    "dequeue(",
                    "get()",
                    "take(",
                    "pop(0)",
                    "remove(0)",
                ],
            ),
        };
        match (self.may_be_stack, self.may_be_queue) {
            _ if uses(self.put, &["heappush"]) || uses(self.take, &["heappop"]) => {
                ContainerKind::PriorityQueue
            }
            (true, true) if puts_at_front != takes_from_front && !uses(self.put, &["push("]) => {
                ContainerKind::Queue
            }
            (true, _) => ContainerKind::Stack,
            (_, true) => ContainerKind::Queue,
            _ => ContainerKind::PriorityQueue,
        }
    }
}
