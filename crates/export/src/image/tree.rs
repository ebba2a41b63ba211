//! The search tree of a picture.

use mazestep_view::{DrawnNode, Ending, NodeKind, Outline, Place, Room, State, View};

use super::panels::{LINE, framed};
use super::scene::{Font, Ink, Point, Scene};
use super::square::inks;

const FONT: Font = Font::Normal;
const BOX_HEIGHT: i32 = 28;
/// The size of one character of the outline. It leaves room for a box around each label.
const UNIT: Point = (14, 32);
/// The most characters that a tree drawn alone may take. This also limits how many leaves it shows.
pub const WHOLE_TREE: Room = Room { width: 140, height: 600, is_filled: false };
/// The height in lines of a tree that is drawn under a board.
const PANEL_HEIGHT: usize = 40;

fn middle((x, y): Place) -> Point {
    (x as i32 * UNIT.0 + UNIT.0, y as i32 * UNIT.1 + UNIT.1 / 2)
}

fn sign(ending: Ending) -> String {
    match ending {
        Ending::Found => "✓".into(),
        Ending::Gave => "»".into(),
        Ending::DeadEnd => "x".into(),
        Ending::Pruned => "/".into(),
        Ending::Stale => "~".into(),
        Ending::Waiting => "o".into(),
        Ending::Folded(count) => format!("+{count}"),
    }
}

/// Returns the edges and then the nodes, in drawing order, and the size of the whole tree.
fn nodes(outline: &Outline) -> (Vec<Scene>, Point) {
    let edge = |drawn: &DrawnNode| {
        let (ink, width) = match drawn.state {
            State::OnRoute | State::Current => (Ink::Route, 4),
            State::Found => (Ink::Found, 4),
            _ => (Ink::Rule, 2),
        };
        let mut scene = Scene::default();
        scene.line(&drawn.edge.iter().copied().map(middle).collect::<Vec<_>>(), width, ink);
        (width, scene)
    };
    // Siblings share a line, so the coloured edges are drawn last.
    let mut edges: Vec<(i32, Scene)> = outline.nodes.iter().map(edge).collect();
    edges.sort_by_key(|&(width, _)| width);
    let scenes = edges.into_iter().map(|(_, scene)| scene).chain(outline.nodes.iter().map(node));
    (scenes.collect(), ((outline.size.0 as i32 + 4) * UNIT.0, outline.size.1 as i32 * UNIT.1))
}

fn node(drawn: &DrawnNode) -> Scene {
    let mut scene = Scene::default();
    let (left, y) = middle(drawn.at);
    let length = drawn.label.chars().count() as i32;
    let x = left + (length - 1) * UNIT.0 / 2;
    let width = FONT.width_of(&drawn.label) + 10;
    let (ground, ink) = match drawn.kind {
        NodeKind::Pushed(_) => inks(drawn.state),
        NodeKind::Refused => (Ink::Paper, Ink::Refused),
        NodeKind::Run(_) => (Ink::Paper, Ink::Text),
    };
    scene.fill((x - width / 2, y - BOX_HEIGHT / 2), (width, BOX_HEIGHT), ground);
    scene.centred((x, y), FONT, drawn.label.clone(), ink);
    if let Some((ending, foot)) = drawn.ending {
        let (x, y) = middle(foot);
        scene.text((x - FONT.width_of("m") / 2, y - FONT.height() / 2), FONT, sign(ending));
    }
    scene
}

fn drawn(outline: &Outline, least_width: i32) -> Scene {
    let (scenes, size) = nodes(outline);
    let key = outline.key(sign).join("  ");
    let width = least_width.max(size.0 + 24).max(FONT.width_of(&key) + 100);
    let mut scene = framed("Tree", (width, size.1 + 2 * LINE));
    scene.text((width - 12 - FONT.width_of(&key), 6), FONT, key);
    scenes.into_iter().for_each(|part| scene.place(part, (12, LINE + 16)));
    scene
}

pub(super) fn panel(view: &dyn View, width: i32) -> Scene {
    let room =
        Room { width: ((width - 80) / UNIT.0) as usize, height: PANEL_HEIGHT, is_filled: false };
    drawn(&view.outline(room, &[]), width)
}

/// Draws only the tree.
pub(super) fn bare(view: &dyn View) -> Scene {
    drawn(&view.outline(WHOLE_TREE, &[]), 0)
}
