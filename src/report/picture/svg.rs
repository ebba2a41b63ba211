//! A scene as SVG.

use std::io::{self, Write};

use super::scene::{Ink, Scene, Shape};

fn colour(ink: Ink) -> String {
    let [red, green, blue] = ink.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escaped(text: &str) -> String {
    let text = text.replace(['\u{fffe}', '\u{ffff}'], "?");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub(super) fn write(out: &mut dyn Write, scene: &Scene) -> io::Result<()> {
    let Scene { width, height, .. } = scene;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="monospace" font-weight="bold" stroke-linecap="square" shape-rendering="crispEdges">"#
    )?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, colour(Ink::Paper))?;
    for shape in &scene.shapes {
        match shape {
            Shape::Box { at: (x, y), size: (width, height), ink } => {
                writeln!(
                    out,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#,
                    colour(*ink)
                )
            }
            Shape::Stroke { from: (x1, y1), to: (x2, y2), width, ink } => {
                writeln!(
                    out,
                    r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{}" stroke-width="{width}"/>"#,
                    colour(*ink)
                )
            }
            Shape::Text { at: (x, y), font, text } => {
                // A monospace glyph is about 0.6 of its size wide, and its baseline is 3/4 down the line.
                let (size, baseline) = (font.width_of("m") * 5 / 3, y + font.height() * 3 / 4);
                // Browsers do not inherit `xml:space`, so each text has its own.
                writeln!(
                    out,
                    r#"<text x="{x}" y="{baseline}" font-size="{size}" xml:space="preserve">{}</text>"#,
                    escaped(text)
                )
            }
        }?;
    }
    writeln!(out, "</svg>")
}
