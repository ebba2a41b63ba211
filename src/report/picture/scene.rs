//! What a picture holds, in pixels. Its size depends on the maze alone, so frames line up.
//!
//! ```text
//! title                          step
//! maze                       container
//! legend
//! sentence
//! ```

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster_width};

use super::Subject;
use super::maze::{self, Look, Sheet};
use crate::format::printable;
use crate::replay::{Replay, Standing};
use crate::search::{ContainerKind, Family};
use crate::words::grouped;

const MARGIN: i32 = 24;
const LINE: i32 = 28;
pub(super) const MAZE_CORNER: Point = (MARGIN, MARGIN + LINE + 8);
const PANEL_WIDTH: i32 = 250;
const LEAST_WIDTH: i32 = 900;
const LEAST_MAZE_HEIGHT: i32 = 12 * LINE;
const SENTENCE_LINES: usize = 3;

/// The colours differ in lightness too, so that they survive black and white print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    Paper,
    Text,
    Wall,
    Rule,
    Visited,
    Waiting,
    Route,
    Current,
    Found,
}

impl Ink {
    pub const ALL: [Self; 9] = [
        Self::Paper,
        Self::Text,
        Self::Wall,
        Self::Rule,
        Self::Visited,
        Self::Waiting,
        Self::Route,
        Self::Current,
        Self::Found,
    ];

    pub fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] = [
            0xffffffu32,
            0x000000,
            0x2b2f36,
            0xb4b8bf,
            0xe3e5e9,
            0xe69f00,
            0x0072b2,
            0xf0e442,
            0x009e73,
        ][self as usize]
            .to_be_bytes();
        rgb
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Font {
    Small,
    Normal,
}

impl Font {
    pub fn raster(self) -> RasterHeight {
        if self == Self::Small { RasterHeight::Size16 } else { RasterHeight::Size24 }
    }

    pub fn height(self) -> i32 {
        self.raster().val() as i32
    }

    pub fn width_of(self, text: &str) -> i32 {
        (get_raster_width(FontWeight::Bold, self.raster()) * text.chars().count()) as i32
    }
}

pub(super) type Point = (i32, i32);

pub(super) enum Shape {
    Box {
        at: Point,
        size: Point,
        ink: Ink,
    },
    /// Horizontal, vertical or at 45°.
    Stroke {
        from: Point,
        to: Point,
        width: i32,
        ink: Ink,
    },
    Text {
        at: Point,
        font: Font,
        text: String,
    },
}

pub(super) struct Scene {
    pub width: i32,
    pub height: i32,
    pub shapes: Vec<Shape>,
}

impl Scene {
    pub fn of(subject: &Subject<'_>, replay: &Replay) -> Self {
        let sheet = Sheet::fit(replay.maze().grid(), MAZE_CORNER);
        let bottom = sheet.bottom().max(MARGIN + LINE + LEAST_MAZE_HEIGHT);
        let width = (sheet.right() + PANEL_WIDTH + 2 * MARGIN).max(LEAST_WIDTH);
        let height = bottom + 12 + LINE * (1 + SENTENCE_LINES as i32) + MARGIN;
        let mut scene = Self { width, height, shapes: Vec::new() };
        let columns = ((width - 2 * MARGIN) / Font::Normal.width_of("m")) as usize;

        let step = format!("step {}", grouped(replay.step()));
        let title = format!("{}: {}", printable(subject.name), replay.plan());
        let title: String =
            title.chars().rev().take(columns - 20).collect::<Vec<_>>().into_iter().rev().collect();
        scene.text((MARGIN, MARGIN), Font::Normal, title);
        scene.text((width - MARGIN - Font::Normal.width_of(&step), MARGIN), Font::Normal, step);
        maze::draw(&mut scene, &sheet, subject.document, replay);
        scene.container(replay, (width - MARGIN - PANEL_WIDTH, MAZE_CORNER.1), bottom);
        scene.legend(replay, (MARGIN, bottom + 12));

        let heading = replay.heading().map(|heading| heading + "  ");
        let sentence = heading.unwrap_or_default() + &replay.sentence();
        for (index, line) in
            textwrap::wrap(&sentence, columns).into_iter().take(SENTENCE_LINES).enumerate()
        {
            scene.text(
                (MARGIN, bottom + 18 + LINE * (index as i32 + 1)),
                Font::Normal,
                line.into_owned(),
            );
        }
        scene
    }

    pub fn text(&mut self, at: Point, font: Font, text: String) {
        self.shapes.push(Shape::Text { at, font, text });
    }

    pub fn fill(&mut self, at: Point, size: Point, ink: Ink) {
        self.shapes.push(Shape::Box { at, size, ink });
    }

    pub fn frame(
        &mut self,
        (x, y): Point,
        (width, height): Point,
        edge: i32,
        ink: Ink,
        inside: Ink,
    ) {
        self.fill((x, y), (width, height), ink);
        self.fill((x + edge, y + edge), (width - 2 * edge, height - 2 * edge), inside);
    }

    /// A stack stands on the floor of its panel, and a queue hangs from the top.
    fn container(&mut self, replay: &Replay, (x, y): Point, bottom: i32) {
        let (search, kind) = (replay.search(), replay.plan().about().container);
        self.frame((x, y), (PANEL_WIDTH, bottom - y), 2, Ink::Rule, Ink::Paper);
        self.text(
            (x + 12, y + 6),
            Font::Normal,
            format!("{} ({})", kind.title(), grouped(search.held())).chars().take(20).collect(),
        );
        let room = ((bottom - y - 12) / LINE - 1) as usize;
        let shown = if search.held() > room { room - 1 } else { room };
        let mut lines: Vec<String> = search
            .entries(0..shown)
            .iter()
            .enumerate()
            .map(|(position, entry)| {
                let detail = match entry.scores {
                    Some(scores) => format!(" {}", scores.f),
                    None if replay.plan().about().family == Family::PartialPaths => {
                        format!(" len {}", entry.depth)
                    }
                    None => String::new(),
                };
                format!(
                    "{:>5} {}{detail}",
                    if position == 0 { kind.outlet() } else { "" },
                    replay.maze().coord(entry.cell).bracketed()
                )
            })
            .collect();
        if search.held() > shown {
            lines.push(format!("{:>5} {} more", "", grouped(search.held() - shown)));
        }
        let first = if kind == ContainerKind::Stack { room - lines.len() } else { 0 };
        for (index, line) in lines.into_iter().enumerate() {
            let font = if Font::Normal.width_of(&line) > PANEL_WIDTH - 16 {
                Font::Small
            } else {
                Font::Normal
            };
            self.text((x + 12, y + 6 + LINE * (first + index + 1) as i32), font, line);
        }
    }

    fn legend(&mut self, replay: &Replay, (mut x, y): Point) {
        const SIDE: i32 = 24;
        let about = replay.plan().about();
        let looks = [
            (Look::Cell(Standing::Current), "current", true),
            (Look::Line(Ink::Route), "current path", true),
            (Look::Cell(Standing::Waiting), "waiting", about.family != Family::CurrentPath),
            (Look::Cell(Standing::Popped), "popped", about.family != Family::CurrentPath),
            (Look::Cell(Standing::Visited), "visited", about.family == Family::CellsToTry),
            (
                Look::Cell(Standing::Abandoned),
                "dead end",
                about.family == Family::CurrentPath && !about.exhaustive,
            ),
            (Look::Line(Ink::Found), "path found", true),
        ];
        for (look, name, _) in looks.into_iter().filter(|(_, _, applies)| *applies) {
            maze::sample(self, (x, y), SIDE, look);
            self.text((x + SIDE + 6, y + 4), Font::Small, name.to_owned());
            x += SIDE + 30 + Font::Small.width_of(name);
        }
    }
}
