//! A search as a person does it on paper, in whole moves.

use mazestep_core::search::{ContainerKind, EventKind, Label};

use super::{Job, Steps};

/// What one move changes.
#[derive(Default)]
pub struct HandMove {
    pub taken: Option<String>,
    pub put: Vec<String>,
    pub is_found: bool,
}

pub struct HandMoves {
    pub made: Vec<HandMove>,
    /// Whether the search continues after these moves.
    pub goes_on: bool,
}

impl HandMoves {
    /// Nobody would do more moves than this by hand.
    pub const MOST: usize = 5000;

    /// In backtracking, a move is one push or one pop.
    /// In other searches, a move is a pop and the pushes that follow it.
    pub fn of(job: &Job, most: usize) -> Self {
        let mut steps = Steps::new(job.clone(), u64::MAX);
        let about = job.about();
        let mut made: Vec<HandMove> = Vec::new();
        loop {
            let next_out = steps.whole_entry(0);
            let Some((kind, item)) = steps.next() else { return Self { made, goes_on: false } };
            if kind == EventKind::Pop
                || (kind == EventKind::Push && about.holds_route)
                || made.is_empty()
            {
                if made.len() == most {
                    return Self { made, goes_on: true };
                }
                made.push(HandMove::default());
            }
            let last = made.len() - 1;
            match kind {
                EventKind::Push if about.container == ContainerKind::PriorityQueue => {
                    made[last].put.extend(with_rank(&steps, &item))
                }
                EventKind::Push => made[last].put.push(item.bracketed()),
                EventKind::Pop => made[last].taken = next_out,
                EventKind::Found => made[last].is_found = true,
                EventKind::Visit => {}
            }
        }
    }
}

/// A cell is added again only with a lower rank, so its first entry is also its newest.
fn with_rank(steps: &Steps, cell: &Label) -> Option<String> {
    steps.whole_entry(steps.entries(steps.held()).iter().position(|entry| entry == cell)?)
}
