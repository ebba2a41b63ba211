//! A variable of a program as a board: its form, its squares and its walls.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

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
    /// A grid's squares when the search began, in reading order.
    pub first: Vec<Option<Value>>,
    /// The squares of the maze that this board is drawn over, if the maze is another variable.
    pub backdrop: Vec<Option<Value>>,
    /// The symbols that the search never enters.
    pub walls: HashSet<Value>,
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
    pub fn index(&self, (row, col): Spot) -> Option<usize> {
        let (row, col) = (usize::try_from(row).ok()?, usize::try_from(col).ok()?);
        (row < self.size.rows && col < self.size.cols).then_some(row * self.size.cols + col)
    }

    /// Returns what is on a square before the search begins.
    pub fn ground(&self, spot: Spot) -> Option<Value> {
        *self.whole_ground().get(self.index(spot)?)?
    }

    fn whole_ground(&self) -> &[Option<Value>] {
        if self.backdrop.is_empty() { &self.first } else { &self.backdrop }
    }

    /// The square of a slot.
    pub fn spot(&self, memory: Memory<'_>, slot: &Slot) -> Option<Spot> {
        match (self.form, slot.key) {
            (Form::Grid, (Value::Int(row), Value::Int(col))) => Some((row, col)),
            (Form::Cells { is_swapped }, (key, _)) => {
                let (one, other) =
                    memory.cell(key).or_else(|| memory.cell(slot.new.or(slot.old)?))?;
                Some(if is_swapped { (other, one) } else { (one, other) })
            }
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

    /// The wall is the most common symbol that the search never enters. If there are many such
    /// symbols, they are the given values of a puzzle, and all of them are drawn as walls.
    pub(super) fn find_walls(&mut self, entered: &HashSet<Spot>) {
        let floor: HashSet<Value> = entered.iter().filter_map(|&spot| self.ground(spot)).collect();
        let mut counts = HashMap::<Value, (usize, Reverse<usize>)>::new();
        let symbols = self.whole_ground().iter().flatten().enumerate();
        symbols.filter(|(_, symbol)| !floor.contains(symbol)).for_each(|(index, &symbol)| {
            counts.entry(symbol).or_insert((0, Reverse(index))).0 += 1
        });
        self.walls = match counts.iter().max_by_key(|(_, count)| **count) {
            _ if floor.is_empty() => HashSet::new(),
            _ if counts.len() > 3 && floor.len() == 1 => counts.into_keys().collect(),
            // With many different letters, the most common one is unlikely to be a wall.
            _ if floor.len() + counts.len() > 6 => HashSet::new(),
            commonest => commonest
                .filter(|(_, count)| count.0 > 1)
                .map(|(&symbol, _)| symbol)
                .into_iter()
                .collect(),
        };
    }
}
