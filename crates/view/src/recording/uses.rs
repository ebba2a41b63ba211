//! The lines that read or changed each square of the board.

use std::collections::HashMap;
use std::ops::Range;

use mazestep_core::maze::Coord;
use mazestep_record::{
    Form, Kind, Language, Memory, Note, ProgramBoard, SiteKind, SlotKey, Value, Wording,
};

use super::RecordingView;
use super::position::Position;

/// For each square, the moments that used it, each with the first note that did.
pub(super) type Uses = HashMap<SlotKey, Vec<(u32, Note)>>;

struct Finder<'p> {
    position: &'p Position,
    board: &'p ProgramBoard,
    /// What the board's variable held first.
    value: Value,
    has_cells: bool,
}

impl Finder<'_> {
    fn memory(&self) -> Memory<'_> {
        self.position.naming().writer.memory
    }

    /// Python counts a negative index from the end.
    fn index(&self, index: i32, length: usize) -> Value {
        let counts_back = index < 0 && self.position.recording.choices.language == Language::Python;
        Value::Int(if counts_back { index + length as i32 } else { index })
    }

    /// A pair of numbers that stands for a cell, as a key of a dictionary or an item of a set does.
    fn pair(&self, pair: Value) -> Option<SlotKey> {
        let &[one @ Value::Int(_), other @ Value::Int(_)] = self.memory().items(pair) else {
            return None;
        };
        let is_swapped = self.board.form == Form::Cells { is_swapped: true };
        Some(if is_swapped { (other, one) } else { (one, other) })
    }

    /// Every grid of the board's size counts, so that `seen[r][c]` is listed with `maze[r][c]`.
    fn in_grid(&self, container: Value, keys: &[Value]) -> Option<SlotKey> {
        let memory = self.memory();
        let size = self.board.size;
        let (row, col) = match (keys, memory.open(container)) {
            (&[key], Some((Kind::Map, _))) => return self.pair(key),
            (&[Value::Int(col)], _) if matches!(container, Value::Object(_)) => {
                let row = memory.items(self.value).iter().position(|&row| row == container)?;
                return Some((Value::Int(row as i32), self.index(col, size.cols)));
            }
            (&[key], _) => self.pair(key)?,
            (&[row, col, ..], _) => (row, col),
            _ => return None,
        };
        let (Value::Int(row), Value::Int(col)) = (row, col) else { return None };
        let cols = memory.length(memory.item(container, 0)?)?;
        (memory.length(container) == Some(size.rows))
            .then(|| (self.index(row, size.rows), self.index(col, cols)))
    }

    fn square(&self, note: Note) -> Option<SlotKey> {
        let site = &self.position.recording.program.sites[note.site as usize];
        match site.kind {
            SiteKind::Value if self.has_cells && matches!(note.value, Value::Group(_)) => {
                return self.pair(note.value);
            }
            SiteKind::Read | SiteKind::Write => {}
            _ => return None,
        }
        let (&container, keys) = self.memory().items(note.value).split_first()?;
        if self.board.is_grid() {
            return self.in_grid(container, keys);
        }
        let name = self.position.naming().writer.show(*site.pieces.first()?, Wording::Plain, 80);
        let key = match *keys.first()? {
            _ if container != self.value && name != self.board.name => return None,
            Value::Int(index) if self.board.form != Form::Map => {
                self.index(index, self.memory().length(container)?)
            }
            key => key,
        };
        Some((key, Value::Void))
    }

    fn all(&self) -> Uses {
        let mut uses = Uses::new();
        for (index, moment) in (0..).zip(&self.position.trace().lines.moments) {
            for note in self.position.explainer().notes(moment) {
                let Some(square) = self.square(note) else { continue };
                let known = uses.entry(square).or_default();
                let site = &self.position.recording.program.sites[note.site as usize];
                match known.last_mut().filter(|(last, _)| *last == index) {
                    Some(last) if site.kind == SiteKind::Write => last.1 = note,
                    Some(_) => {}
                    None => known.push((index, note)),
                }
            }
        }
        uses
    }
}

impl RecordingView {
    fn finder(&self) -> Option<Finder<'_>> {
        let position = &self.position;
        let board = &position.recording.boards[self.board.as_ref()?.0];
        let value = board
            .variable
            .map_or(Value::Null, |variable| position.trace().variables[variable].first);
        Some(Finder { position, board, value, has_cells: self.has_cells() })
    }

    /// The square that the line, or the change, that is shown used last.
    pub(super) fn touched(&self) -> Option<SlotKey> {
        let position = &self.position;
        let finder = self.finder()?;
        let trace = position.trace();
        let of_line = position.moment.and_then(|moment| {
            position
                .explainer()
                .notes(trace.lines.moment(moment))
                .rev()
                .find_map(|note| finder.square(note))
        });
        let changes =
            if position.is_past_its_step() { &[] } else { trace.changes_of(position.now) };
        let of_change = changes.iter().filter(|_| self.has_cells()).find_map(|change| {
            let variable = Some(trace.place(change).variable);
            let board = position
                .recording
                .boards
                .iter()
                .find(|board| board.is_on_grid && board.variable == variable)?;
            let (row, col) =
                board.spot(finder.memory(), trace.slots(finder.memory(), change).first()?)?;
            Some((Value::Int(row), Value::Int(col)))
        });
        of_change.or(of_line)
    }

    pub fn has_lines(&self) -> bool {
        !self.position.trace().lines.moments.is_empty()
    }

    fn uses_at(&self, at: Coord) -> &[(u32, Note)] {
        let (Some(values), Some(finder)) = (self.values(), self.finder()) else { return &[] };
        let uses = self.uses.get_or_init(|| finder.all());
        uses.get(&values.key(at)).map_or(&[], Vec::as_slice)
    }

    /// How many lines have used a square so far, and how many do in the whole run.
    pub fn count_uses(&self, at: Coord) -> (usize, usize) {
        let (_, after) = self.position.moments_around();
        let uses = self.uses_at(at);
        (uses.partition_point(|&(moment, _)| moment < after), uses.len())
    }

    /// "line 5: `seen[1][2]` goes from False to True"
    pub fn tell_uses(&self, at: Coord, which: Range<usize>) -> Vec<String> {
        let explainer = self.position.explainer();
        let tell = |&(moment, note): &(u32, Note)| {
            format!("line {}: {}", explainer.line(moment).number(), explainer.at_cell(moment, note))
        };
        self.uses_at(at).iter().take(which.end).skip(which.start).map(tell).collect()
    }

    pub fn why_unused(&self) -> &'static str {
        match self.position.trace().lines.is_cut {
            true => "No line that is kept looks at this cell. The later lines are not kept.",
            false => "No line of the search ever looks at this cell by its position.",
        }
    }

    pub fn go_to_use(&mut self, at: Coord, is_forward: bool) -> Result<(), String> {
        let moments: Vec<u32> = self.uses_at(at).iter().map(|&(moment, _)| moment).collect();
        let lack = match (moments.is_empty(), is_forward) {
            (true, _) => self.why_unused(),
            (_, true) => "No later line looks at this cell.",
            (_, false) => "No earlier line looks at this cell.",
        };
        self.position.find_moment(
            is_forward,
            |_, moment| moments.binary_search(&moment).is_ok(),
            lack,
        )
    }
}
