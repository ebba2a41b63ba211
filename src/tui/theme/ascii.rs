//! The replacement for each glyph on a terminal that has only ASCII.

const STAND_INS: [(&str, char); 22] = [
    ("─╌", '-'),
    ("━", '='),
    ("│┃", '|'),
    ("╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋┠┨┯┷✓", '+'),
    ("█▆▇", '#'),
    ("▀", '"'),
    ("▄▃▅", 'm'),
    ("▁▂", '_'),
    ("·…", '.'),
    ("░┊", ':'),
    ("▓□", 'o'),
    ("■", '%'),
    ("×✗", 'x'),
    ("●", '@'),
    ("◆•", '*'),
    ("◇", '~'),
    ("▸→►", '>'),
    ("◂←◄", '<'),
    ("↑▲", '^'),
    ("↓▼", 'v'),
    ("↗↙", '/'),
    ("↘↖", '\\'),
];

pub(super) fn plain(glyph: char) -> char {
    STAND_INS.iter().find(|(glyphs, _)| glyphs.contains(glyph)).map_or('?', |&(_, plain)| plain)
}
