//! A variable of a program as a board: its form and its squares.

use mazestep_core::board::Extent;
use mazestep_core::maze::Size;

use super::cells::Spot;
use super::memory::Memory;
use super::names::Key;
use super::trace::{Change, Trace};
use super::values::{Kind, Value};

/// A row of boxes wraps to a new line after this many characters.
pub(super) const WIDEST_ROW: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Grid,
    /// The variable's items or keys are cells, which are drawn on their grid.
    Cells {
        is_swapped: bool,
    },
    /// A box for each item.
    Row,
    /// A box for each key, and one under it for the value.
    Map,
}

pub struct ProgramBoard {
    pub name: String,
    /// `None` if each entry holds its own grid. `held_at` is then the path to that grid.
    pub variable: Option<usize>,
    pub held_at: Vec<Key>,
    pub form: Form,
    pub size: Size,
    /// The width of a square, in characters.
    pub width: usize,
    /// Whether it is the search's grid, or is indexed by the same cells and drawn over it.
    pub is_on_grid: bool,
    /// What most squares of a grid held when the search began.
    pub blank: Option<Value>,
    /// True if the variable only collects results, or the search does not change it. Such a board
    /// is drawn only when the user asks for it.
    pub is_aside: bool,
}

/// A row and a column for a grid. Otherwise it is an index or a key, followed by `Void`.
pub type SlotKey = (Value, Value);

/// One square of a board that an edit changes.
pub struct Slot {
    pub key: SlotKey,
    pub old: Option<Value>,
    pub new: Option<Value>,
}

impl Slot {
    /// The cell that is its position, its key or its item.
    pub(super) fn spot(&self, memory: Memory<'_>) -> Option<Spot> {
        match self.key {
            (Value::Int(row), Value::Int(col)) => Some((row, col)),
            (key, _) => memory.cell(key).or_else(|| memory.cell(self.new.or(self.old)?)),
        }
    }
}

impl Trace {
    pub fn slots(&self, memory: Memory<'_>, change: &Change) -> Vec<Slot> {
        let edited = self.edits.get(change.edit);
        let place = self.place(change);
        let kind = memory.open(Value::Object(edited.object)).map_or(Kind::List, |(kind, _)| kind);
        let count =
            if kind.is_sequence() { edited.old.len().max(edited.new.len()).min(1000) } else { 1 };
        let slot = |index: usize| {
            let own = if kind.is_sequence() {
                Value::Int((edited.at + index) as i32)
            } else {
                *edited.old.first().or(edited.new.first())?
            };
            let key = match place.keys[..] {
                [] => (own, Value::Void),
                [Key::Index(row)] => (row, own),
                [Key::Index(row), Key::Index(col)] => (row, col),
                _ => return None,
            };
            let [old, new] =
                [edited.old, edited.new].map(|items| items.get(index + kind.width() - 1).copied());
            Some(Slot { key, old, new })
        };
        (0..count).filter_map(slot).collect()
    }
}

impl ProgramBoard {
    /// The square of a cell that the variable holds.
    pub fn turned(&self, (one, other): Spot) -> Spot {
        if self.form == (Form::Cells { is_swapped: true }) { (other, one) } else { (one, other) }
    }

    /// The square of a slot.
    pub fn spot(&self, memory: Memory<'_>, slot: &Slot) -> Option<Spot> {
        match (self.form, slot.key) {
            (Form::Grid, (Value::Int(row), Value::Int(col))) => Some((row, col)),
            (Form::Cells { .. }, _) => Some(self.turned(slot.spot(memory)?)),
            _ => None,
        }
    }

    pub fn extent(&self) -> Extent {
        // In a wide grid, seeing all of it matters more than reading each square.
        let least_width =
            if self.size.cols * self.width <= 2 * WIDEST_ROW { self.width } else { 0 };
        Extent {
            least_width,
            is_numbered: self.is_grid() || (self.form == Form::Row && self.size.rows == 1),
            ..self.size.into()
        }
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.form, Form::Grid | Form::Cells { .. })
    }
}
