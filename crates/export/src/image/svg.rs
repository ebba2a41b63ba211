//! A scene as SVG.

use mazestep_core::printable::markup_text;

use super::scene::{Ink, Scene, Shape};

pub(super) fn colour(ink: Ink) -> String {
    let [red, green, blue] = ink.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Box { at: (x, y), size: (width, height), ink } => format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#,
            colour(*ink)
        ),
        Shape::Stroke { from: (x1, y1), to: (x2, y2), width, ink } => format!(
            r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{}" stroke-width="{width}"/>"#,
            colour(*ink)
        ),
        Shape::Disc { centre: (x, y), radius, ink } => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{}"/>"#, colour(*ink))
        }
        Shape::Text { at: (x, y), font, text, ink } => {
            // A monospace glyph's width is about 0.6 of the font size.
            // Its baseline is 3/4 of the way down the line.
            let size = font.width_of("m") * 5 / 3;
            let baseline = y + font.height() * 3 / 4;
            // Browsers do not inherit `xml:space`, so each text has its own.
            format!(
                r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{}" xml:space="preserve">{}</text>"#,
                colour(*ink),
                markup_text(text)
            )
        }
    }
}

/// Returns the whole `svg` element, with `attributes` added to it.
pub(super) fn drawing(scene: &Scene, attributes: &str) -> String {
    let Scene { width, height, shapes } = scene;
    let paper = colour(Ink::Paper);
    let shapes: String = shapes.iter().map(|shape| element(shape) + "\n").collect();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" {attributes} viewBox="0 0 {width} {height}" font-family="monospace" font-weight="bold" stroke-linecap="square" shape-rendering="crispEdges">
<rect width="{width}" height="{height}" fill="{paper}"/>
{shapes}</svg>
"#
    )
}
