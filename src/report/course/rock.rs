//! The rock course's report: `<1,0>, <1,1>, <1,2>`.

use std::io::{self, Write};

use crate::maze::{Cell, Maze};

pub(super) fn write(out: &mut impl Write, maze: &Maze, path: &[Cell]) -> io::Result<()> {
    let mut number = itoa::Buffer::new();
    for (index, &cell) in path.iter().enumerate() {
        let coord = maze.coord(cell);
        out.write_all(if index == 0 { b"<" } else { b", <" })?;
        out.write_all(number.format(coord.row).as_bytes())?;
        out.write_all(b",")?;
        out.write_all(number.format(coord.col).as_bytes())?;
        out.write_all(b">")?;
    }
    out.write_all(b"\n")
}
