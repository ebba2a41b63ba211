//! All that can be shown of one run at its present step.

use mazestep_core::board::{Board, Extent, Overlay, State};
use mazestep_core::maze::Coord;
use mazestep_core::replay::{Growth, Outcome, Run, Tree};
use mazestep_core::words::{counted, grouped};
use num_bigint::BigUint;

use super::code::Code;
use super::container::Container;
use super::outline::{DrawnNode, NodeKind, Outline, Room, Shapes};
use super::question::Question;
use super::recording::RecordingView;
use super::returns::Returns;
use super::settings::Notation;

/// A board with more squares than this shows its whole legend from the start.
const LARGEST_SCANNED: usize = 2500;

pub trait View: Container {
    fn run(&self) -> &dyn Run;

    fn run_mut(&mut self) -> &mut dyn Run;

    /// The name of the search, as it would be typed: `bfs --mark pop`.
    fn name(&self) -> String;

    fn set_notation(&mut self, notation: Notation);

    /// Whether it can be shown as recursion.
    fn is_backtracker(&self) -> bool;

    fn board(&self, pick: Option<&Pick>, overlay: Option<Overlay>) -> Box<dyn Board + '_>;

    fn extent(&self) -> Extent;

    /// Takes one step, and returns the squares that it may have changed.
    fn step_on(&mut self) -> Vec<Coord> {
        let next = self.run().step() + 1;
        self.run_mut().seek(next);
        self.extent().size.coords().collect()
    }

    /// The same view, if it is a recording of the user's own program.
    fn program(&self) -> Option<&RecordingView> {
        None
    }

    fn program_mut(&mut self) -> Option<&mut RecordingView> {
        None
    }

    fn is_program(&self) -> bool {
        self.program().is_some()
    }

    /// A program may have nothing that can be drawn.
    fn has_board(&self) -> bool {
        true
    }

    /// Whether the run has a tree that means something.
    fn has_tree(&self) -> bool {
        true
    }

    /// The overlays that make sense for this run.
    fn overlays(&self) -> &'static [Overlay];

    /// The states that can appear on the board, with their names, in their usual
    /// order of appearance.
    fn legend(&self) -> Vec<(State, String)>;

    /// Whether a chosen square shows a label, which no sign or badge may hide.
    fn labels_its_squares(&self) -> bool {
        false
    }

    fn story(&self, at: Coord) -> Story;

    /// The indexes of the items that lie on a square.
    fn items_at(&self, at: Coord) -> Vec<usize>;

    /// The number of entries held without a push. The first call of a recursion has no event.
    fn unpushed(&self) -> usize {
        0
    }

    /// The calls that return after the last step, if the run is shown as recursion.
    fn returns(&self) -> Returns {
        Returns::default()
    }

    /// The signs and letters in the entries, each with its meaning.
    fn entry_signs(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    fn paths(&self) -> Paths;

    /// What follows the name of a listed path: "8 moves".
    fn path_detail(&self, index: &BigUint) -> String;

    /// Returns `None` until the run is at its last step, and while calls return after that.
    fn outcome(&self) -> Option<Outcome>;

    /// The counts so far, with the most important first.
    fn counts(&self) -> [String; 4] {
        let run = self.run().measurements();
        let verbs = self.verbs();
        let peak = format!("peak {}", grouped(run.peak() + self.unpushed() as u64));
        [
            counted(run.visits(), "visit"),
            peak,
            counted(run.pushes(), verbs.push),
            counted(run.pops() + self.returns().made as u64, verbs.pop),
        ]
    }

    fn plot(&self) -> Plot {
        let title = format!("size of the {} so far", self.container().name());
        Plot { values: self.run().sizes().to_vec(), title, is_growing: true }
    }

    fn tree(&self) -> Tree;

    fn growth(&self) -> Growth;

    /// The sizes that the tree of a short run will grow to.
    fn final_shapes(&self) -> Option<&Shapes>;

    fn code(&self) -> Code;

    fn sentence(&self) -> Sentence;

    /// Returns the sentence, or `None` if only the result should be shown. A search that has tried
    /// everything ends on a step that has nothing to do with what it found.
    fn sentence_beside_result(&self) -> Option<Sentence> {
        let is_telling = |sentence: &Sentence| {
            sentence.event.as_ref().is_none_or(|(state, _)| *state == State::Found)
        };
        let has_result = self.run().has_ended() && self.outcome().is_some();
        Some(self.sentence()).filter(|sentence| {
            !has_result || (is_telling(sentence) && self.paths().count <= 1u8.into())
        })
    }

    /// The decisions that lead to the next step, in order.
    fn questions(&self) -> Vec<Question>;
}

/// What follows from the trait's methods, in the same way for every kind of run.
impl dyn View + '_ {
    /// Lets one more call return after the last step, or takes a return back. Says if it could.
    pub fn move_in_returns(&mut self, is_forward: bool) -> bool {
        let Returns { made, left, .. } = self.returns();
        let next = if is_forward { (left > 0).then_some(made + 1) } else { made.checked_sub(1) };
        next.map(|calls| self.run_mut().set_returned(calls)).is_some()
    }

    /// The part of the legend that has been on the board so far.
    pub fn legend_so_far(&self, board: &dyn Board) -> Vec<(State, String)> {
        let mut legend = self.legend();
        let size = board.size();
        if size.rows * size.cols <= LARGEST_SCANNED {
            let mut seen = self.run().recent_states();
            seen.extend(size.coords().map(|at| board.state(at)));
            legend.retain(|(state, _)| seen.contains(state));
        }
        legend
    }

    /// The most entries that the container will ever hold. It is known only for a short run.
    pub fn most_held(&self) -> Option<usize> {
        Some(self.run().final_peak()? + self.unpushed())
    }

    /// Gives `look` the containers that are drawn. Only a recorded program has more than one.
    pub fn with_containers<T>(&self, look: impl FnOnce(&[&dyn Container]) -> T) -> T {
        match self.program() {
            Some(program) => program.with_containers(look),
            None => look(&[self]),
        }
    }

    /// When the first path or solution was found.
    pub fn first_find(&self) -> Option<String> {
        Some(format!(
            "first found at step {}",
            grouped(self.run().measurements().first_found_step()?)
        ))
    }

    /// The tree as it is drawn. Branches pushed at the `unfolded` steps are never folded.
    pub fn outline(&self, room: Room, unfolded: &[u64]) -> Outline {
        let tree = self.tree();
        match self.final_shapes() {
            Some(shapes) => Outline::of(&tree, shapes, room, unfolded),
            None => Outline::of(&tree, &Shapes::for_room(&tree, room), room, unfolded),
        }
    }

    /// Whether every node so far is either drawn or included in the count of a chain.
    pub fn has_whole_tree(&self, room: Room) -> bool {
        let count = |drawn: &DrawnNode| match drawn.kind {
            NodeKind::Pushed(_) => 1,
            NodeKind::Run(count) => count as u64,
            NodeKind::Refused => 0,
        };
        self.outline(room, &[]).nodes.iter().map(count).sum::<u64>()
            >= self.run().measurements().pushes()
    }
}

/// The signs shown after the directions or candidates that a call has tried.
pub(super) fn signs_of_calls(finds_all: bool) -> &'static [(&'static str, &'static str)] {
    if finds_all {
        &[("✗", "not allowed"), ("✓", "explored"), ("…", "being explored")]
    } else {
        &[("✗", "failed"), ("…", "being tried")]
    }
}

/// What the viewer has picked to be highlighted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The index of a path. There may be more paths than a `u64` can count.
    Path(BigUint),
    /// The position of an entry, in the order that entries come out.
    Entry(usize),
}

impl Pick {
    pub fn entry(&self) -> Option<usize> {
        if let Self::Entry(position) = *self { Some(position) } else { None }
    }
}

pub struct Plot {
    pub values: Vec<u64>,
    pub title: String,
    /// Whether later steps add more values, rather than only changing the existing ones.
    pub is_growing: bool,
}

/// The state of a square, and what has happened to it.
pub struct Story {
    pub state: String,
    /// Its events with their steps, or `None` if nothing can happen there, as on a wall.
    pub events: Option<Vec<(u64, String)>>,
    /// Whether `events` holds all of the events, and not only the recent ones.
    pub is_complete: bool,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub position: usize,
    pub name: String,
    /// It stands for the name if that does not fit, and may be empty.
    pub short: String,
    pub state: State,
    /// Whether the last step put it in.
    pub is_new: bool,
    pub square: Option<Coord>,
    pub depth: usize,
    /// The text after the name. `brief` is used instead if there is little room.
    pub detail: String,
    pub brief: String,
    /// It will be thrown away when it comes out.
    pub is_stale: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct EntryWidths {
    pub name: usize,
    pub detail: usize,
    pub brief: usize,
    /// The width of the shortest text that still describes an entry well enough.
    pub least: usize,
}

/// The list of paths.
pub struct Paths {
    /// `noun` is a word such as "Path". `prefix` is written before each number in the list.
    pub noun: &'static str,
    pub prefix: &'static str,
    pub listed: BigUint,
    /// The total number. It is more than `listed` if not all of them could be kept.
    pub count: BigUint,
    /// Whether the paths were counted before the search began.
    pub are_foreseen: bool,
}

pub struct Sentence {
    /// The state that the last event gives its square, and a heading like `POP <2,4>`.
    /// `None` at step 0.
    pub event: Option<(State, String)>,
    pub text: String,
}

impl Sentence {
    pub fn whole(&self) -> String {
        self.event.as_ref().map(|(_, heading)| format!("{heading}  ")).unwrap_or_default()
            + &self.text
    }
}

/// Splits a program's sentence at its backticks. Each part says whether it is code.
pub fn code_and_words(text: &str) -> impl Iterator<Item = (&str, bool)> {
    text.split('`').zip([false, true].into_iter().cycle())
}
