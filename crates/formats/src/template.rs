//! Writes a maze back into the file that it came from, by changing only the cells that differ.

use std::collections::HashMap;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};
use mazestep_core::maze::{Coord, Goal, Maze};

use super::grid::sheet::Role;
use super::reader::Reader;
use super::{Document, Format, ReadOptions, codecs, read, text};

/// A file with a maze in it, and the place of each cell.
pub struct Template {
    pub document: Document,
    options: ReadOptions,
    bytes: Vec<u8>,
    /// The decoded text. `places` gives the position of each cell in it, row by row.
    text: String,
    places: Vec<Vec<Range<usize>>>,
}

impl Template {
    /// Returns `None` if the file's cells have no places in a text, as in a PNG.
    pub fn of(bytes: &[u8], options: &ReadOptions) -> Option<Self> {
        let mut reader = Reader { places: Some(Vec::new()), ..Reader::new(options) };
        let document = read::document(bytes, &mut reader).ok()?;
        let range = |span: &super::error::Span| Some(span.offset?..span.offset? + span.length);
        let places: Vec<Vec<_>> =
            reader.places?.iter().map(|row| row.iter().map_while(range).collect()).collect();
        let text = text::decode(bytes, &mut Reader::new(options)).ok()?.into_owned();
        (places.len() == document.maze().grid().rows()).then(|| Self {
            document,
            options: options.clone(),
            bytes: bytes.to_vec(),
            text,
            places,
        })
    }

    /// Writes this maze into the file, and returns the new bytes and their document. Returns `None`
    /// if they do not read back as the same maze.
    pub fn filled(&self, maze: &Maze) -> Option<(Vec<u8>, Document)> {
        if maze.grid().size() != self.document.maze().grid().size() {
            return None;
        }
        let bytes = self.edited(&self.edits(maze));
        let copy = Document::read(&bytes[..], &self.options).ok()?;
        (copy.maze().clone().with_order(maze.order()) == *maze).then_some((bytes, copy))
    }

    /// Each changed cell gets the text that the file uses most often for that kind of cell.
    fn edits(&self, maze: &Maze) -> Vec<(Range<usize>, String)> {
        let old = self.document.maze();
        let format = self.document.format();
        // In a drawing of lines, a wall between two rows differs from one between two columns.
        let period = if matches!(format, Format::Posts | Format::EastSouth) { 2 } else { 1 };
        let kind = |maze: &Maze, at: Coord| (role(maze, at), at.row % period, at.col % period);
        let written =
            |at: Coord| self.places[at.row].get(at.col).map(|place| &self.text[place.clone()]);
        let mut counts = HashMap::<_, usize>::new();
        for at in old.grid().coords().filter(|&at| written(at).is_some()) {
            *counts.entry((kind(old, at), written(at).unwrap_or_default())).or_default() += 1;
        }
        let own = self.document.edited(maze.clone());
        let symbol = |at: Coord| {
            let models = counts.iter().filter(|((other, _), _)| *other == kind(maze, at));
            let model = models
                .max_by_key(|&(&(_, text), count)| (count, text))
                .map(|((_, text), _)| text.to_string());
            model.unwrap_or_else(|| (codecs::of(format).symbol)(maze, &own.style, at).to_string())
        };
        let mut edits = Vec::new();
        for (row, places) in self.places.iter().enumerate() {
            let cells = || (0..old.grid().cols()).map(|col| Coord::new(row, col));
            let is_changed = |at: &Coord| role(old, *at) != role(maze, *at);
            edits.extend(
                cells()
                    .zip(places)
                    .filter(|(at, _)| is_changed(at))
                    .map(|(at, place)| (place.clone(), symbol(at))),
            );
            // A short row is extended up to its last changed cell.
            if let (Some(end), Some(last)) =
                (places.last(), cells().skip(places.len()).rfind(is_changed))
            {
                let gap = self
                    .places
                    .iter()
                    .find(|row| row.len() > 1)
                    .map_or("", |row| &self.text[row[0].end..row[1].start]);
                let more = cells()
                    .take(last.col + 1)
                    .skip(places.len())
                    .map(|at| gap.to_owned() + &symbol(at));
                edits.push((end.end..end.end, more.collect()));
            }
        }
        edits
    }

    /// Applies the edits to the file's bytes. The edits refer to the text, and must be in order.
    fn edited(&self, edits: &[(Range<usize>, String)]) -> Vec<u8> {
        let encoding = Encoding::for_bom(&self.bytes).map_or(UTF_8, |(encoding, _)| encoding);
        let saved: Vec<(char, usize)> = match encoding {
            _ if encoding == UTF_8 => self
                .bytes
                .utf8_chunks()
                .flat_map(|run| {
                    let stand_in =
                        (!run.invalid().is_empty()).then_some(('\u{fffd}', run.invalid().len()));
                    run.valid().chars().map(|symbol| (symbol, symbol.len_utf8())).chain(stand_in)
                })
                .collect(),
            _ => encoding
                .decode_without_bom_handling(&self.bytes)
                .0
                .chars()
                .map(|symbol| (symbol, 2 * symbol.len_utf16()))
                .collect(),
        };
        // Decoding only drops characters and simplifies blanks and line ends. So the characters of
        // the text can be matched in order with those of the file.
        let mut saved = saved.into_iter();
        let mut end = 0;
        let mut sources = vec![0..0; self.text.len()];
        for (at, symbol) in self.text.char_indices() {
            let is_source = |(other, length): &(char, usize)| {
                end += length;
                text::plain(*other) == Some(symbol)
            };
            let length = saved.find(is_source).map_or(0, |(_, length)| length);
            sources[at..at + symbol.len_utf8()].fill(end - length..end);
        }
        let mut bytes = self.bytes.clone();
        for (place, new) in edits.iter().rev() {
            let end = place.end.checked_sub(1).map_or(0, |last| sources[last].end);
            bytes.splice(
                if place.is_empty() { end } else { sources[place.start].start }..end,
                text::encode(new, encoding),
            );
        }
        bytes
    }
}

fn role(maze: &Maze, at: Coord) -> Role {
    match (maze.grid().cost(at), maze.goal()) {
        (_, Goal::Beside(target)) if at == *target => Role::Goal,
        (None, _) => Role::Wall,
        _ if at == maze.start() => Role::Start,
        (_, Goal::Cells(_)) if maze.is_goal_at(at) => Role::Goal,
        (Some(cost), _) => Role::Cost(cost),
    }
}
