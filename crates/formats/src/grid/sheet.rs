//! A sheet is a grid of symbols whose roles are not decided yet.

use mazestep_core::maze::{Coord, Size};
use mazestep_core::words::listed;

use super::numbers::Numbers;
use crate::Format;
use crate::error::{Span, quoted};
use crate::options::End;

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Wall,
    Open,
    Start,
    Goal,
    Cost(u8),
}

impl Role {
    /// The role of a symbol in a drawing whose walls are lines. Any character in it is a mark.
    pub fn in_drawing(symbol: &Symbol) -> Option<Self> {
        match symbol.letter() {
            None => Some(Self::Wall),
            Some(' ') => Some(Self::Open),
            Some('S') => Some(Self::Start),
            Some('G') => Some(Self::Goal),
            Some(_) => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Symbol {
    pub text: String,
    pub count: usize,
    /// The first two cells that hold this symbol, with their places in the text.
    pub cells: Vec<(Coord, Span)>,
    /// The role that a format other than `picture` and `matrix` gives it.
    pub role: Option<Role>,
}

impl Symbol {
    /// The symbol in upper case, if it is one character.
    pub fn letter(&self) -> Option<char> {
        let mut letters = self.text.chars();
        letters.next().filter(|_| letters.next().is_none()).map(|only| only.to_ascii_uppercase())
    }

    pub fn is_in(&self, letters: &str) -> bool {
        self.letter().is_some_and(|letter| letters.contains(letter))
    }

    pub fn is_blank(&self) -> bool {
        self.text == " "
    }

    pub fn is_number(&self) -> bool {
        self.text.parse::<i64>().is_ok()
    }

    pub fn first(&self) -> (Coord, Span) {
        self.cells.first().copied().unwrap_or_default()
    }

    pub fn first_cell(&self) -> Coord {
        self.first().0
    }

    pub fn as_end(&self) -> End {
        End::Symbol(self.text.clone())
    }

    /// The name of the symbol in a message.
    pub fn name(&self) -> String {
        if self.is_blank() { "a blank".to_owned() } else { quoted(&self.text) }
    }
}

#[derive(Clone, Debug)]
pub struct Sheet {
    pub format: Format,
    pub size: Size,
    /// Each of these symbols is in at least one cell.
    pub symbols: Vec<Symbol>,
    /// An index into `symbols` for each cell, in reading order.
    pub cells: Vec<u8>,
    /// How many of the blanks were added only to pad short rows.
    pub padding: usize,
    /// The top left and bottom right cells of the maze itself, without a picture's margin.
    pub corners: [Coord; 2],
    pub numbers: Numbers,
    /// Whether the grid was written as a list in a program.
    pub is_list: bool,
}

impl Sheet {
    pub fn index_at(&self, coord: Coord) -> usize {
        self.cells[coord.row * self.size.cols + coord.col].into()
    }

    pub fn indexed_cells(&self) -> impl Iterator<Item = (Coord, usize)> {
        let rows = self.cells.chunks(self.size.cols).enumerate();
        rows.flat_map(|(row, cells)| {
            cells.iter().enumerate().map(move |(col, &index)| (Coord::new(row, col), index.into()))
        })
    }

    pub fn find(&self, text: &str) -> Option<usize> {
        self.symbols.iter().position(|symbol| symbol.text == text)
    }

    /// How a flag names a cell: by its symbol, if that stands only there.
    pub fn end_at(&self, cell: Coord) -> End {
        let symbol = &self.symbols[self.index_at(cell)];
        if symbol.count == 1 && !symbol.is_blank() { symbol.as_end() } else { End::At(cell) }
    }

    /// Counts the cells that hold any of these letters, in either case.
    pub fn count(&self, letters: &str) -> usize {
        self.symbols.iter().filter(|symbol| symbol.is_in(letters)).map(|symbol| symbol.count).sum()
    }

    /// The symbols that pass a test, the commonest first.
    pub fn indexes_where(&self, test: impl Fn(usize, &Symbol) -> bool) -> Vec<usize> {
        let mut found: Vec<usize> =
            (0..self.symbols.len()).filter(|&index| test(index, &self.symbols[index])).collect();
        found.sort_by_key(|&index| std::cmp::Reverse(self.symbols[index].count));
        found
    }

    /// The symbols that appear only once, as a mark does, in reading order.
    pub fn lone_symbols(&self) -> Vec<usize> {
        let mut lone = self.indexes_where(|_, symbol| symbol.count == 1 && !symbol.is_blank());
        lone.sort_by_key(|&index| self.symbols[index].first().0);
        lone
    }

    /// The outermost cells of the maze, without any margin, in reading order.
    pub fn border(&self) -> impl Iterator<Item = Coord> + use<> {
        let [first, last] = self.corners;
        let size = Size { rows: last.row + 1 - first.row, cols: last.col + 1 - first.col };
        size.border().map(move |at| Coord::new(first.row + at.row, first.col + at.col))
    }

    /// How many cells of the border each symbol has.
    fn counts_on_border(&self) -> Vec<usize> {
        let mut counts = vec![0; self.symbols.len()];
        self.border().for_each(|coord| counts[self.index_at(coord)] += 1);
        counts
    }

    /// The symbol that fills the border, apart from marks and a few gaps.
    pub fn border_symbol(&self) -> Option<usize> {
        let counts = self.counts_on_border();
        let unmarked = self.indexes_where(|_, symbol| symbol.count > 1);
        let length: usize = unmarked.iter().map(|&index| counts[index]).sum();
        let fills = |&index: &usize| {
            let gaps = length - counts[index];
            gaps <= 2.max(length / 8) && gaps * 3 <= counts[index] && counts[index] > 0
        };
        unmarked.iter().copied().find(fills)
    }

    /// For each symbol, whether `--walls` names it. An upper-case letter names both cases, unless
    /// the two cases are the two commonest symbols of the grid.
    pub fn walls_in_flag(&self, walls: &str) -> Vec<bool> {
        let commonest = self.indexes_where(|_, _| true);
        let is_drawn_in_cases = matches!(commonest[..], [one, other, ..]
            if self.symbols[one].text.eq_ignore_ascii_case(&self.symbols[other].text));
        let is_one_symbol = |piece: &str| {
            let is_negative =
                piece.parse::<i64>().is_ok_and(i64::is_negative) && self.find("-").is_none();
            is_negative || (self.find(piece).is_some() && piece.chars().nth(1).is_some())
        };
        let names = |piece: &str, symbol: &Symbol| match symbol.letter() {
            _ if is_one_symbol(piece) => piece == symbol.text,
            Some(letter) => {
                piece.contains(&symbol.text) || (piece.contains(letter) && !is_drawn_in_cases)
            }
            None => false,
        };
        let is_named = |symbol: &Symbol| {
            walls.split(',').any(|piece| names(piece, symbol))
                || (symbol.text == "," && walls.contains(','))
        };
        self.symbols.iter().map(is_named).collect()
    }

    /// Lists the names of these symbols for a message.
    pub fn names(&self, indexes: &[usize]) -> String {
        listed(indexes.iter().map(|&index| self.symbols[index].name()))
    }

    /// The value of `--walls` that names these symbols.
    pub fn walls_flag(&self, walls: &[usize]) -> String {
        let has_words = self.symbols.iter().any(|symbol| symbol.letter().is_none());
        let texts: Vec<&str> = walls.iter().map(|&index| &*self.symbols[index].text).collect();
        // The flag needs a value.
        // To say that nothing is a wall, it names a symbol that is not in the grid.
        let absent = ('#'..)
            .find(|symbol| !symbol.is_alphanumeric() && self.find(&symbol.to_string()).is_none());
        match absent {
            Some(absent) if texts.is_empty() => absent.to_string(),
            _ => texts.join(if has_words { "," } else { "" }),
        }
    }
}
