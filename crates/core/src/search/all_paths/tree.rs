//! Partial paths that share their prefixes: each is one cell and a link to a shorter path.

use std::iter::successors;

use crate::maze::{Cell, Maze};

/// A path from the start, stored in a `PathTree`.
#[derive(Clone, Copy)]
pub(in crate::search) struct PartialPath {
    /// The index of the path's last link in the tree.
    pub(super) link: u32,
    /// The number of moves in the path.
    pub(super) depth: u32,
}

impl PartialPath {
    pub const START: Self = Self { link: 0, depth: 0 };
}

#[derive(Clone, Copy)]
struct Link {
    cell: Cell,
    /// The index of the link before this one, which is always lower. The start is its own parent.
    parent: u32,
}

#[derive(Clone)]
pub(super) struct PathTree {
    links: Vec<Link>,
    /// The links of the current path, from the start. Never empty.
    current: Vec<u32>,
    /// The last cell of the current path.
    end: Cell,
    /// True for exactly the cells of the current path.
    on_current: Vec<bool>,
}

impl PathTree {
    pub fn new(maze: &Maze) -> Self {
        let start = maze.start_cell();
        let mut on_current = vec![false; maze.grid().index_limit()];
        on_current[start.index()] = true;
        let links = vec![Link { cell: start, parent: 0 }];
        Self { links, current: vec![0], end: start, on_current }
    }

    #[inline]
    pub fn end(&self) -> Cell {
        self.end
    }

    #[inline]
    pub fn last_cell(&self, path: PartialPath) -> Cell {
        self.links[path.link as usize].cell
    }

    #[inline]
    pub fn is_on_current(&self, cell: Cell) -> bool {
        self.on_current[cell.index()]
    }

    #[inline]
    pub fn current(&self) -> PartialPath {
        let depth = self.current.len() - 1;
        PartialPath { link: self.current[depth], depth: depth as u32 }
    }

    /// Makes a new path by adding `cell` to the current path.
    #[inline]
    pub fn extend(&mut self, cell: Cell) -> PartialPath {
        let shorter = self.current();
        self.links.push(Link { cell, parent: shorter.link });
        PartialPath { link: self.links.len() as u32 - 1, depth: shorter.depth + 1 }
    }

    /// Switches to `path`. Only the cells after the point where the two paths separate are updated.
    #[inline]
    pub fn make_current(&mut self, path: PartialPath) {
        let is_shared =
            |prefix: &PartialPath| self.current.get(prefix.depth as usize) == Some(&prefix.link);
        let shared =
            self.prefixes(path).find(is_shared).map_or(1, |prefix| prefix.depth as usize + 1);
        for &link in &self.current[shared..] {
            self.on_current[self.links[link as usize].cell.index()] = false;
        }
        self.current.resize(path.depth as usize + 1, 0);
        let mut link = path.link;
        for place in self.current[shared..].iter_mut().rev() {
            let Link { cell, parent } = self.links[link as usize];
            self.on_current[cell.index()] = true;
            *place = link;
            link = parent;
        }
        self.end = self.last_cell(path);
    }

    /// Frees every path that was made after this one.
    #[inline]
    pub fn forget_after(&mut self, path: PartialPath) {
        self.links.truncate(path.link as usize + 1);
    }

    /// The path and each shorter one that it extends, the longest first.
    #[inline]
    pub fn prefixes(&self, path: PartialPath) -> impl Iterator<Item = PartialPath> {
        successors(Some(path), |path| {
            let depth = path.depth.checked_sub(1)?;
            Some(PartialPath { link: self.links[path.link as usize].parent, depth })
        })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.links[..]) + size_of_val(&self.current[..]) + self.on_current.len()
    }
}
