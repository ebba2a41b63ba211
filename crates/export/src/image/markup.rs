//! The pictures' colours and board, for a web page.

use mazestep_view::{Board, State};
use strum::VariantArray;

use super::scene::Ink;
use super::{board, square, svg};

/// CSS that defines a variable for each ink, and gives each state its two colours.
pub fn colours() -> String {
    let name = <&str>::from;
    let variable = |&ink: &Ink| format!("--{}:{};", name(ink), svg::colour(ink));
    let rule = |&state: &State| {
        let (ground, ink) = square::inks(state);
        let state = <&str>::from(state);
        format!(
            "[data-state={state}]{{--ground:var(--{});--ink:var(--{})}}\n",
            name(ground),
            name(ink)
        )
    };
    let variables: String = Ink::VARIANTS.iter().map(variable).collect();
    format!(":root{{{variables}}}\n{}", State::VARIANTS.iter().map(rule).collect::<String>())
}

/// Returns the whole board as an `svg` element.
pub fn bare(board: &dyn Board) -> String {
    let scene = board::for_worksheet(board);
    svg::drawing(&scene, r#"role="img" aria-label="The board""#)
}
