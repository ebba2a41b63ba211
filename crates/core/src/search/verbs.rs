//! The words for putting an entry into a container and taking it out.

use super::about::ContainerKind;
use super::event::EventKind;

/// These verbs are used only in text for people. The events keep their own names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verbs {
    pub push: &'static str,
    pub pushed: &'static str,
    pub pop: &'static str,
    pub popped: &'static str,
}

impl Verbs {
    pub const STACK: Self = Self { push: "push", pushed: "pushed", pop: "pop", popped: "popped" };
    pub const QUEUE: Self =
        Self { push: "enqueue", pushed: "enqueued", pop: "dequeue", popped: "dequeued" };
    pub const CALLS: Self =
        Self { push: "call", pushed: "called", pop: "return", popped: "returned" };

    pub fn of(container: ContainerKind) -> Self {
        if container == ContainerKind::Stack { Self::STACK } else { Self::QUEUE }
    }

    pub fn name(self, kind: EventKind) -> &'static str {
        match kind {
            EventKind::Push => self.push,
            EventKind::Pop => self.pop,
            EventKind::Visit | EventKind::Found => kind.name(),
        }
    }
}
