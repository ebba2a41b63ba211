//! A scene as SVG.

use std::io::{self, Write};

use super::scene::{Ink, Scene, Shape};
use crate::printable::markup_text;

pub(super) fn colour(ink: Ink) -> String {
    let [red, green, blue] = ink.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// `paint` gives the attribute that colours a `fill` or a `stroke`.
fn element(shape: &Shape, paint: fn(&str, Ink) -> String) -> String {
    match shape {
        Shape::Box { at: (x, y), size: (width, height), ink } => {
            format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {}/>"#,
                paint("fill", *ink)
            )
        }
        Shape::Stroke { from: (x1, y1), to: (x2, y2), width, ink } => {
            format!(
                r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" {} stroke-width="{width}"/>"#,
                paint("stroke", *ink)
            )
        }
        Shape::Disc { centre: (x, y), radius, ink } => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, paint("fill", *ink))
        }
        Shape::Text { at: (x, y), font, text, ink } => {
            // A monospace glyph is about 0.6 of its size wide, and its baseline is 3/4 down the line.
            let (size, baseline) = (font.width_of("m") * 5 / 3, y + font.height() * 3 / 4);
            // Browsers do not inherit `xml:space`, so each text has its own.
            format!(
                r#"<text x="{x}" y="{baseline}" font-size="{size}" {} xml:space="preserve">{}</text>"#,
                paint("fill", *ink),
                markup_text(text)
            )
        }
    }
}

/// Its shapes as HTML, each with its ink as a class. A page holds thousands, and needs no quotes.
pub(super) fn classed(scene: &Scene) -> String {
    let unquoted = |shape: &Shape| {
        let whole = element(shape, |_, ink| format!("class={}", <&str>::from(ink)));
        let (tag, rest) = whole.split_once('>').unwrap_or_default();
        format!(
            "{}>{rest}",
            tag.replace(r#" xml:space="preserve""#, "").replace('"', "").replace('/', " /")
        )
    };
    scene.shapes.iter().map(unquoted).collect()
}

pub(super) fn write(
    out: &mut dyn Write,
    scene: &Scene,
    (across, down): (usize, usize),
) -> io::Result<()> {
    let Scene { width, height, .. } = scene;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="0 0 {width} {height}" font-family="monospace" font-weight="bold" stroke-linecap="square" shape-rendering="crispEdges">"#
    )?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, colour(Ink::Paper))?;
    for shape in &scene.shapes {
        writeln!(out, "{}", element(shape, |how, ink| format!(r#"{how}="{}""#, colour(ink))))?;
    }
    writeln!(out, "</svg>")
}
