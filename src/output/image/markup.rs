//! The parts of a picture as SVG for a web page, whose style sheet gives the inks their colours.

use strum::VariantArray;

use super::board::{self, Placement};
use super::scene::{Ink, Scene};
use super::{square, svg, tree};
use crate::view::{Board, Extent, Face, Outline, State, Trial};

/// The side of a square. The browser scales the whole.
pub(crate) const SIDE: i32 = 56;

fn drawn(draw: impl FnOnce(&mut Scene)) -> String {
    let mut scene = Scene::default();
    draw(&mut scene);
    svg::classed(&scene)
}

/// Each ink as a variable with its colour on paper, and as a class.
pub(crate) fn inks() -> String {
    let rule = |&ink: &Ink| {
        format!(":root{{--{0}:{1}}}.{0}{{color:var(--{0})}}\n", <&str>::from(ink), svg::colour(ink))
    };
    let shapes = "svg{font:bold 16px monospace;stroke-linecap:square}rect,circle,text{fill:currentColor}line{stroke:currentColor}text{white-space:pre}\n";
    Ink::VARIANTS.iter().map(rule).collect::<String>() + shapes
}

/// The name of the ink that stands for a state in a list.
pub(crate) fn ink(state: State) -> &'static str {
    square::inks(state).0.into()
}

/// A square whose corner is at the origin.
pub(crate) fn square(face: &Face, is_shaded: bool) -> String {
    drawn(|scene| square::draw(scene, (0, 0), SIDE, face, is_shaded))
}

pub(crate) fn trial(board: &dyn Board, trial: Trial) -> String {
    drawn(|scene| {
        board::draw_trial(
            scene,
            &Placement::with_side(board.size(), SIDE),
            trial,
            &trial.name(board),
        )
    })
}

/// The numbers of the rows and columns, and the lines between blocks.
pub(crate) fn rulers(extent: Extent) -> String {
    drawn(|scene| {
        let placement = Placement::with_side(extent.size, SIDE);
        board::draw_blocks(scene, &placement, extent.block);
        board::draw_rulers(scene, &placement);
    })
}

pub(crate) fn key(state: State, has_lines: bool) -> String {
    format!(
        r#"<svg viewBox="0 0 24 24" aria-hidden="true">{}</svg>"#,
        drawn(|scene| square::draw_key(scene, (0, 0), 24, state, has_lines))
    )
}

pub(crate) fn nodes(outline: &Outline) -> (Vec<String>, (i32, i32)) {
    let (scenes, size) = tree::nodes(outline);
    (scenes.iter().map(svg::classed).collect(), size)
}

/// A whole board, as an element.
pub(crate) fn bare(board: &dyn Board) -> String {
    let scene = board::bare(board);
    format!(
        r#"<svg viewBox="0 0 {} {}" role="img" aria-label="The board">{}</svg>"#,
        scene.width,
        scene.height,
        svg::classed(&scene)
    )
}
