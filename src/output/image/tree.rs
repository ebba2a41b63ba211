//! The search tree of a picture.

use super::board::ground;
use super::panels::{LINE, framed};
use super::scene::{Font, Ink, Point, Scene, Shape};
use crate::view::{DrawnNode, Ending, Outline, State, View};

const FONT: Font = Font::Normal;
const BOX_HEIGHT: i32 = 30;
/// From a parent down to its child, and where the edge passes other nodes.
const LEVELS: [i32; 2] = [54, 76];
/// A picture that is larger could not be shown anyway.
const LARGEST: Point = (8000, 8000);

/// Each drawn with the edge from its parent, and the size of the whole.
pub(super) fn nodes(outline: &Outline) -> (Vec<Scene>, Point) {
    let unit = unit();
    let middle = |drawn: &DrawnNode| {
        drawn.x as i32 * unit + (drawn.label.trim().chars().count() as i32).min(3) * unit / 2 + 4
    };
    let (mut tops, mut scenes) = (Vec::<i32>::new(), Vec::new());
    for drawn in &outline.nodes {
        let top =
            drawn.parent.map_or(0, |parent| tops[parent] + LEVELS[usize::from(drawn.skipped > 0)]);
        let (mut scene, x) = (Scene::default(), middle(drawn));
        if let Some(parent) = drawn.parent {
            let (ink, width) = match drawn.state {
                State::OnRoute | State::Current => (Ink::Route, 3),
                State::Found => (Ink::Found, 4),
                _ => (Ink::Rule, 2),
            };
            let (from, fork) = (middle(&outline.nodes[parent]), tops[parent] + BOX_HEIGHT + 11);
            let corners =
                [(from, tops[parent] + BOX_HEIGHT + 2), (from, fork), (x, fork), (x, top)];
            let edges = corners.windows(2).filter(|pair| pair[0] != pair[1]);
            scene.shapes.extend(edges.map(|pair| Shape::Stroke {
                from: pair[0],
                to: pair[1],
                width,
                ink,
            }));
            if drawn.skipped > 0 {
                scene.text((x + 6, top - 29), FONT, format!("…{}", drawn.skipped));
            }
        }
        draw_node(&mut scene, drawn, (drawn.x as i32 * unit, top));
        tops.push(top);
        scenes.push((matches!(drawn.state, State::OnRoute | State::Current | State::Found), scene));
    }
    // Siblings share a line, so the coloured edge is drawn last.
    scenes.sort_by_key(|&(is_coloured, _)| is_coloured);
    let scenes = scenes.into_iter().map(|(_, scene)| scene).collect();
    (scenes, ((outline.width as i32 + 2) * unit, tops.iter().max().unwrap_or(&0) + 2 * BOX_HEIGHT))
}

/// The width that a character of the outline gets, which leaves room for a box round each label.
fn unit() -> i32 {
    FONT.width_of("m") + 2
}

/// One that waits has a border of its own.
fn sign(ending: Ending) -> Option<char> {
    match ending {
        Ending::Found => Some('✓'),
        Ending::DeadEnd => Some('✗'),
        Ending::Pruned => Some('/'),
        Ending::Stale => Some('~'),
        Ending::Waiting => None,
    }
}

fn draw_node(scene: &mut Scene, drawn: &DrawnNode, (x, y): Point) {
    let label = drawn.label.trim();
    let size = (FONT.width_of(label) + 10, BOX_HEIGHT);
    match drawn.state {
        _ if drawn.is_stub => {}
        State::Waiting | State::Popped => scene.frame((x, y), size, 3, Ink::Waiting, Ink::Paper),
        state => scene.frame(
            (x, y),
            size,
            if state == State::Current { 3 } else { 1 },
            Ink::Text,
            ground(state),
        ),
    }
    scene.text((x + 5, y + 3), FONT, label.to_owned());
    let folded = (drawn.folded > 0).then(|| format!("+{}", drawn.folded));
    let Some(foot) = folded.or(drawn.ending.and_then(sign).map(String::from)) else { return };
    scene.text(
        (x + 5 + (FONT.width_of(label) - FONT.width_of(&foot)).max(0) / 2, y + BOX_HEIGHT + 1),
        FONT,
        foot,
    );
}

pub(super) fn panel(view: &dyn View, width: i32) -> Scene {
    let outline = view.outline(((width - 48) / unit()) as usize);
    let (nodes, size) = nodes(&outline);
    let size = (width.max(size.0 + 24).min(LARGEST.0), (size.1 + 2 * LINE).min(LARGEST.1));
    let mut scene = framed("Tree", size);
    let key = outline.key(sign, '…').join("  ");
    scene.text((size.0 - 12 - FONT.width_of(&key), 6), FONT, key);
    nodes.into_iter().for_each(|drawn| scene.place(drawn, (12, LINE + 16)));
    scene
}
