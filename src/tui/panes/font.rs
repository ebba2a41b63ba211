//! Large letters, readable from the back of a room. A character holds two roughly square pixels.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::pen::Pen;

/// Each glyph's rows from the top, with `#` for a pixel.
const GLYPHS: &[(char, &str)] = &[
    ('0', "### #.# #.# #.# ###"),
    ('1', ".#. ##. .#. .#. ###"),
    ('2', "### ..# ### #.. ###"),
    ('3', "### ..# .## ..# ###"),
    ('4', "#.# #.# ### ..# ..#"),
    ('5', "### #.. ### ..# ###"),
    ('6', "### #.. ### #.# ###"),
    ('7', "### ..# ..# .#. .#."),
    ('8', "### #.# ### #.# ###"),
    ('9', "### #.# ### ..# ###"),
    ('A', ".##. #..# #### #..# #..#"),
    ('B', "###. #..# ###. #..# ###."),
    ('C', ".### #... #... #... .###"),
    ('D', "###. #..# #..# #..# ###."),
    ('E', "### #.. ### #.. ###"),
    ('F', "### #.. ### #.. #.."),
    ('G', ".#### #.... #..## #...# .###."),
    ('H', "#..# #..# #### #..# #..#"),
    ('I', "### .#. .#. .#. ###"),
    ('J', "...# ...# ...# #..# .##."),
    ('K', "#..# #.#. ##.. #.#. #..#"),
    ('L', "#.. #.. #.. #.. ###"),
    ('M', "#...# ##.## #.#.# #...# #...#"),
    ('N', "#...# ##..# #.#.# #..## #...#"),
    ('O', ".###. #...# #...# #...# .###."),
    ('P', "###. #..# ###. #... #..."),
    ('Q', ".###. #...# #...# #..#. .##.#"),
    ('R', "###. #..# ###. #.#. #..#"),
    ('S', ".#### #.... .###. ....# ####."),
    ('T', "##### ..#.. ..#.. ..#.. ..#.."),
    ('U', "#..# #..# #..# #..# .##."),
    ('V', "#...# #...# .#.#. .#.#. ..#.."),
    ('W', "#...# #...# #.#.# ##.## #...#"),
    ('X', "#...# .#.#. ..#.. .#.#. #...#"),
    ('Y', "#...# .#.#. ..#.. ..#.. ..#.."),
    ('Z', "#### ...# .##. #... ####"),
    ('a', ".##. ...# .### #..# .###"),
    ('b', "#.. ##. #.# #.# ##."),
    ('c', "... .## #.. #.. .##"),
    ('d', "..# .## #.# #.# .##"),
    ('e', "... .## ### #.. .##"),
    ('f', ".## .#. ### .#. .#."),
    ('g', ".## #.# .## ..# ##."),
    ('h', "#.. #.. ##. #.# #.#"),
    ('i', "# . # # #"),
    ('j', "..# ... ..# #.# .#."),
    ('k', "#.. #.# ##. ##. #.#"),
    ('l', "#. #. #. #. .#"),
    ('m', "..... ####. #.#.# #.#.# #.#.#"),
    ('n', "... ##. #.# #.# #.#"),
    ('o', "... .#. #.# #.# .#."),
    ('p', "##. #.# #.# ##. #.."),
    ('q', ".## #.# #.# .## ..#"),
    ('r', "... .## #.. #.. #.."),
    ('s', "... .## #.. ..# ##."),
    ('t', ".#. ### .#. .#. .##"),
    ('u', "... #.# #.# #.# .##"),
    ('v', "... #.# #.# #.# .#."),
    ('w', "..... #...# #.#.# #.#.# .#.#."),
    ('x', "... #.# .#. .#. #.#"),
    ('y', "#.# #.# .## ..# ##."),
    ('z', "... ### .#. #.. ###"),
];

const HEIGHT: usize = 5;

/// Returns a text's width and its pixels as `(x, y)`, or `None` if a symbol has no glyph.
fn set(text: &str) -> Option<(usize, Vec<(usize, usize)>)> {
    let mut left = 0;
    let mut pixels = Vec::new();
    for symbol in text.chars() {
        let &(_, rows) = GLYPHS.iter().find(|&&(known, _)| known == symbol)?;
        for (y, row) in rows.split(' ').enumerate() {
            pixels.extend(row.match_indices('#').map(|(x, _)| (left + x, y)));
        }
        left += rows.find(' ')? + 1;
    }
    Some((left.checked_sub(1)?, pixels))
}

/// The pixel size at which a text fills about half of a square, or 0 if it does not fit.
pub(super) fn scale(text: &str, square: Rect) -> usize {
    let across = usize::from(square.width);
    let down = 2 * usize::from(square.height);
    let most = if down < HEIGHT + 3 { 0 } else { (down * 3 / 5 / HEIGHT).max(1) };
    set(text).map_or(0, |(width, _)| most.min(across.saturating_sub(2) / width))
}

/// Writes in the middle of a square. The text must fit at this `scale`.
pub(super) fn write(pen: &mut Pen<'_>, square: Rect, text: &str, scale: usize, style: Style) {
    let Some((width, pixels)) = set(text) else { return };
    let across = width * scale;
    let down = HEIGHT * scale;
    let (left, top) =
        ((usize::from(square.width) - across) / 2, (2 * usize::from(square.height) - down) / 2);
    let is_set = |x: usize, y: usize| {
        x >= left && y >= top && pixels.contains(&((x - left) / scale, (y - top) / scale))
    };
    for place in square.positions() {
        let (x, y) = (usize::from(place.x - square.x), 2 * usize::from(place.y - square.y));
        let is_near = (left - 1..=left + across).contains(&x) && y + 1 >= top && y < top + down;
        match (is_set(x, y), is_set(x, y + 1)) {
            (true, true) => pen.set(place, '█', style),
            (true, false) => pen.set(place, '▀', style),
            (false, true) => pen.set(place, '▄', style),
            (false, false) if is_near => pen.set(place, ' ', style),
            (false, false) => {}
        }
    }
}
