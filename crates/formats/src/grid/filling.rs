//! Makes a sheet from the symbols that a reader finds.

use std::collections::HashMap;

use mazestep_core::maze::{Coord, Size};
use mazestep_core::printable::printable;

use super::numbers::Numbers;
use super::sheet::{Role, Sheet, Symbol};
use crate::Format;
use crate::error::{Fault, Span, Whole, quoted};
use crate::reader::Reader;
use crate::text::frame;

/// A sheet being filled, in reading order. A cell that is left out is a blank.
pub struct Filling {
    sheet: Sheet,
    whole: Whole,
    /// The index in the sheet of each ASCII symbol seen so far. `others` holds all other symbols.
    ascii: [Option<u8>; 128],
    others: HashMap<String, u8>,
    /// How many cells the rows so far have, counting each row up to its last symbol.
    reached: usize,
    last: Option<Coord>,
}

impl Filling {
    pub fn new(format: Format, size: Size, reader: &Reader<'_>) -> Result<Self, Fault> {
        reader.check_size(size)?;
        if size.rows == 0 || size.cols == 0 {
            return Err(frame::no_maze());
        }
        let sheet = Sheet {
            format,
            size,
            symbols: vec![Symbol { text: " ".into(), count: 0, cells: Vec::new(), role: None }],
            cells: vec![0; size.rows * size.cols],
            padding: 0,
            corners: [Coord::new(0, 0), Coord::new(size.rows - 1, size.cols - 1)],
            numbers: Numbers::default(),
            is_list: false,
        };
        Ok(Self {
            sheet,
            whole: reader.whole,
            ascii: [None; 128],
            others: HashMap::new(),
            reached: 0,
            last: None,
        })
    }

    /// Puts a wall in a cell, for a format that draws walls as lines and has no wall symbol.
    pub fn put_wall(&mut self, coord: Coord) -> Result<(), Fault> {
        self.put(coord, "wall", "")
    }

    /// Puts a symbol in a cell, unless it has one already. `place` is its slice of the file.
    #[inline]
    pub fn put(&mut self, coord: Coord, text: &str, place: &str) -> Result<(), Fault> {
        if self.last == Some(coord) {
            return Ok(());
        }
        let known = match *text.as_bytes() {
            [] | [b' '] => Some(0),
            [byte] => self.ascii[usize::from(byte)],
            _ => self.others.get(text).copied(),
        };
        let index = known.map_or_else(|| self.learn(text, place), Ok)?;
        self.sheet.cells[coord.row * self.sheet.size.cols + coord.col] = index;
        let symbol = &mut self.sheet.symbols[usize::from(index)];
        symbol.count += 1;
        if symbol.cells.len() < 2 {
            symbol.cells.push((coord, self.whole.span(place)));
        }
        let before = self.last.replace(coord).filter(|last| last.row == coord.row);
        self.reached += coord.col + 1 - before.map_or(0, |last| last.col + 1);
        Ok(())
    }

    fn learn(&mut self, text: &str, place: &str) -> Result<u8, Fault> {
        if text.contains(char::REPLACEMENT_CHARACTER) {
            let cure = "save the file as UTF-8";
            return Err(self.whole.fault(place, "this symbol is in another encoding").cure(cure));
        } else if printable(text) != text {
            return Err(self
                .whole
                .fault(place, format!("{} is a control character", quoted(text))));
        }
        let index = u8::try_from(self.sheet.symbols.len()).map_err(|_| {
            self.whole.fault(place, "a maze cannot have more than 255 different symbols")
        })?;
        match *text.as_bytes() {
            [byte] => self.ascii[usize::from(byte)] = Some(index),
            _ => drop(self.others.insert(text.to_owned(), index)),
        }
        self.sheet.symbols.push(Symbol {
            text: text.into(),
            count: 0,
            cells: Vec::new(),
            role: None,
        });
        Ok(index)
    }

    /// Returns the sheet. `role` gives the role that each symbol has in the format, if it has one.
    pub fn finish(self, role: impl Fn(&Symbol) -> Option<Role>) -> Sheet {
        let mut sheet = self.sheet;
        sheet.padding = sheet.cells.len() - self.reached;
        let drawn: usize = sheet.symbols[1..].iter().map(|symbol| symbol.count).sum();
        sheet.symbols[0].count = sheet.cells.len() - drawn;
        match sheet.cells.iter().position(|&index| index == 0) {
            Some(at) if sheet.symbols[0].cells.is_empty() => {
                let first = Coord::new(at / sheet.size.cols, at % sheet.size.cols);
                sheet.symbols[0].cells.push((first, Span::default()));
            }
            Some(_) => {}
            None => {
                sheet.symbols.remove(0);
                sheet.cells.iter_mut().for_each(|index| *index -= 1);
            }
        }
        sheet.symbols.iter_mut().for_each(|symbol| symbol.role = role(symbol));
        sheet
    }
}
