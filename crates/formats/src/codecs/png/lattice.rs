//! Finds the rows and columns that a picture's walls lie in, whatever their scale and thickness.

use std::ops::Range;

use mazestep_core::maze::{Coord, Size};

use super::blocks::{Blocks, outer_wall};
use super::image::{Image, Tones};

/// A picture with a side longer than this is not searched for rows and columns.
const LONGEST_SIDE: usize = 1 << 14;

/// Evenly spaced rows or columns. They are all equally wide, or they are walls and rooms in turn.
#[derive(Clone, Copy)]
struct Bands {
    origin: f64,
    pitch: f64,
    /// The thickness of the walls, or 0 if all bands are equally wide.
    thickness: f64,
    count: usize,
}

impl Bands {
    fn start(self, index: usize) -> f64 {
        match self.thickness > 0.0 {
            true => {
                self.origin + (index / 2) as f64 * self.pitch + (index % 2) as f64 * self.thickness
            }
            false => self.origin + index as f64 * self.pitch,
        }
    }

    /// How far an edge may be from its expected position, in pixels.
    fn slack(self) -> f64 {
        let blur = if self.thickness > 0.0 { self.thickness / 4.0 } else { self.pitch / 12.0 };
        (self.pitch / 4.0).min(1.0 + blur) + 1e-6
    }

    /// The average distance of the edges from their expected positions, or `None` if more than a
    /// fifth are outside the slack. At each pixel, `edges` counts the changes to dark and to light.
    fn error(self, edges: &[[usize; 2]]) -> Option<f64> {
        let all: usize = edges.iter().flatten().sum();
        let mut astray = 0;
        let mut total = 0.0;
        for (at, counts) in edges.iter().enumerate().filter(|(_, counts)| **counts != [0; 2]) {
            for (&count, offset) in counts.iter().zip([0.0, self.thickness]) {
                let turns = (at as f64 - self.origin - offset) / self.pitch;
                let distance = (turns - turns.round()).abs() * self.pitch;
                astray += if distance > self.slack() { count } else { 0 };
                total += count as f64 * distance.min(2.0);
            }
            if astray * 5 > all {
                return None;
            }
        }
        Some(total / all.max(1) as f64)
    }

    /// The pixels that are surely within a band.
    fn core(self, index: usize) -> Range<usize> {
        let from = self.start(index);
        let to = self.start(index + 1);
        let inset = self.slack().max(if self.thickness > 0.0 { 0.0 } else { self.pitch / 4.0 });
        let middle = ((from + to) / 2.0) as usize;
        ((from + inset).ceil() as usize).min(middle)..((to - inset) as usize).max(middle + 1)
    }

    /// The pixels in which a thin wall may lie.
    fn around(self, index: usize) -> Range<usize> {
        (self.start(index) - self.slack()).round() as usize
            ..(self.start(index + 1) + self.slack()).round() as usize
    }
}

/// A picture in which a pixel is ink if it is darker than `level`. A coloured pixel is never ink.
struct Inked<'i> {
    image: &'i Image,
    level: u8,
}

impl Inked<'_> {
    fn at(&self, row: usize, col: usize) -> bool {
        let at = Coord::new(row, col);
        self.image.size.contains(at)
            && self.image.at(at).luma < self.level
            && self.image.at(at).hue == 0
    }

    /// Counts the edges at each pixel along one axis, and measures the usual thickness of a wall.
    fn edges(&self, frame: &[Range<usize>; 2], axis: usize) -> (Vec<[usize; 2]>, f64) {
        let along = &frame[axis];
        let mut edges = vec![[0; 2]; frame[axis].end + 1];
        let mut runs = Vec::new();
        for line in frame[1 - axis].clone() {
            let is_ink = |at: usize| {
                along.contains(&at) && if axis == 0 { self.at(at, line) } else { self.at(line, at) }
            };
            let mut entered = None;
            for (at, counts) in edges.iter_mut().enumerate().skip(along.start) {
                if is_ink(at) != entered.is_some() {
                    counts[usize::from(entered.is_some())] += 1;
                    runs.extend(entered.map(|from| at - from));
                    entered = entered.xor(Some(at));
                }
            }
        }
        runs.sort_unstable();
        let thin = runs.get(runs.len() / 4).copied().unwrap_or(1);
        runs.retain(|&run| run.abs_diff(thin) <= 1);
        (edges, runs.iter().sum::<usize>() as f64 / runs.len().max(1) as f64)
    }

    /// Whether a block is dark, or `None` if it is not clearly dark or light.
    fn block(&self, [rows, cols]: [Bands; 2], at: Coord) -> Option<bool> {
        let is_thin = |bands: Bands, index: usize| bands.thickness > 0.0 && index.is_multiple_of(2);
        let down = rows.core(at.row);
        let across = cols.core(at.col);
        // A coloured pixel is skipped, because a mark hides what is under it.
        let seen = |row: usize, col: usize| {
            let at = Coord::new(row, col);
            (self.image.size.contains(at) && self.image.at(at).hue == 0).then(|| self.at(row, col))
        };
        // Whether there is ink anywhere across a thin wall, at one place along it.
        let crosses = |bands: Bands,
                       index: usize,
                       length: usize,
                       seen: &dyn Fn(usize) -> Option<bool>| {
            let samples = bands.around(index).filter(|&pixel| pixel < length).map(seen);
            let either = |one: Option<bool>, other: Option<bool>| {
                if one == Some(true) || other == Some(true) { Some(true) } else { one.and(other) }
            };
            samples.reduce(either).flatten()
        };
        let size = self.image.size;
        let samples: Vec<bool> = match (is_thin(rows, at.row), is_thin(cols, at.col)) {
            (true, true) => return Some(true),
            (true, false) => across
                .filter_map(|col| crosses(rows, at.row, size.rows, &|row| seen(row, col)))
                .collect(),
            (false, true) => down
                .filter_map(|row| crosses(cols, at.col, size.cols, &|col| seen(row, col)))
                .collect(),
            (false, false) => {
                down.flat_map(|row| across.clone().filter_map(move |col| seen(row, col))).collect()
            }
        };
        let is_dark = samples.first() == Some(&true);
        let is_filled_room =
            is_dark && rows.thickness > 0.0 && !is_thin(rows, at.row) && !is_thin(cols, at.col);
        (samples.iter().all(|&sample| sample == is_dark) && !is_filled_room).then_some(is_dark)
    }

    fn blocks(&self, bands: [Bands; 2]) -> Option<Blocks> {
        let size = Size { rows: bands[0].count, cols: bands[1].count };
        let cells =
            size.coords().map(|at| Some((self.block(bands, at)?, 0))).collect::<Option<_>>()?;
        let starts = bands.map(|bands| (0..bands.count).map(|index| bands.start(index)).collect());
        Some(Blocks {
            size,
            corners: [Coord::new(0, 0), Coord::new(size.rows - 1, size.cols - 1)],
            cells,
            starts,
        })
    }

    /// Finds the fewest blocks that fit the ink: walls and rooms if `has_rooms`,
    /// or else equal cells.
    fn fit(&self, frame: &[Range<usize>; 2], has_rooms: bool) -> Option<Blocks> {
        const TRIED: usize = 3;
        let [rows, cols] = [0, 1].map(|axis| {
            let (edges, thinnest) = self.edges(frame, axis);
            let origin = frame[axis].start as f64;
            let thickness = if has_rooms { thinnest.max(1.0) } else { 0.0 };
            let bands = |repeats: usize| Bands {
                origin,
                pitch: (frame[axis].len() as f64 - thickness) / repeats as f64,
                thickness,
                count: if has_rooms { repeats * 2 + 1 } else { repeats },
            };
            let is_wide_enough = |bands: &Bands| bands.pitch >= thickness + 2.0;
            // If all cells are the same size, a wall is one cell thick.
            let is_narrow_enough = |bands: &Bands| has_rooms || bands.pitch < thinnest * 1.25 + 1.0;
            let repeats = if has_rooms { 2.. } else { 3.. };
            let fitting = repeats
                .map(bands)
                .take_while(is_wide_enough)
                .filter(is_narrow_enough)
                .filter_map(|bands| Some((bands, bands.error(&edges)?)));
            let fitting: Vec<(Bands, f64)> = fitting.take(TRIED).collect();
            let least = fitting.iter().map(|&(_, error)| error).fold(f64::MAX, f64::min);
            fitting
                .into_iter()
                .filter(|&(_, error)| error < least + 0.25)
                .map(|(bands, _)| bands)
                .collect::<Vec<_>>()
        });
        rows.iter()
            .flat_map(|&rows| cols.iter().map(move |&cols| [rows, cols]))
            .find_map(|bands| self.blocks(bands))
    }
}

/// Finds the cells of a picture. Returns `None` if there is no clear grid, or if the cells are just
/// squares of `side` pixels.
pub fn fit(image: &Image, tones: &Tones, side: usize) -> Option<Blocks> {
    let Size { rows, cols } = image.size;
    if rows.max(cols) > LONGEST_SIDE {
        return None;
    }
    // A thin line may be faint, so for rooms a lighter level of ink is tried first.
    let attempts =
        [(2, false), (3, true), (2, true)].into_iter().filter_map(|(quarters, has_rooms)| {
            let inked = Inked { image, level: tones.level(quarters) };
            let is_large = side == 1 && rows.min(cols) > 32;
            let frame = outer_wall(image.size, |at| inked.at(at.row, at.col));
            let whole = || {
                (!has_rooms && is_large).then(|| inked.fit(&[0..rows, 0..cols], false)).flatten()
            };
            let blocks = frame.and_then(|frame| inked.fit(&frame, has_rooms)).or_else(whole)?;
            // Tiny equal cells fit any picture, but then the passages are many cells wide.
            let is_maze = || has_narrow_ways(blocks.size, 5, |at| blocks.is_dark(at));
            (has_rooms || is_maze()).then_some(blocks)
        });
    let blocks = attempts.min_by_key(|blocks| blocks.cells.len())?;
    let is_even = blocks
        .starts
        .iter()
        .all(|starts| starts.windows(2).all(|pair| pair[1] - pair[0] == side as f64));
    (!is_even).then_some(blocks)
}

/// Whether at least one passage in every `one_in` is one cell wide, both across and down.
pub(super) fn has_narrow_ways(size: Size, one_in: usize, is_dark: impl Fn(Coord) -> bool) -> bool {
    const SAMPLED_LINES: usize = 256;
    let is_narrow = |lines: usize, length: usize, at: fn(usize, usize) -> Coord| {
        let mut narrow = 0;
        let mut all = 0;
        for line in (0..lines).step_by((lines / SAMPLED_LINES) | 1) {
            let dark: Vec<usize> = (0..length).filter(|&along| is_dark(at(line, along))).collect();
            let widths =
                dark.windows(2).map(|pair| pair[1] - pair[0] - 1).filter(|&width| width > 0);
            widths.for_each(|width| (narrow, all) = (narrow + usize::from(width == 1), all + 1));
        }
        narrow > 0 && narrow * one_in >= all
    };
    is_narrow(size.rows, size.cols, Coord::new)
        && is_narrow(size.cols, size.rows, |col, row| Coord::new(row, col))
}
