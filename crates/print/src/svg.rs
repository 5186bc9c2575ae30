//! Marks as an SVG picture in a page of HTML.

use std::sync::Arc;

use crate::mark::{Anchor, Block, Colour, Face, Mark};

/// Text that can stand in HTML, as content or as a quoted attribute.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Users' pictures, written once for all the maps of a page.
pub fn definitions(pictures: &[&Arc<str>]) -> String {
    let image = |(at, address): (usize, &&Arc<str>)| {
        let address = escaped(address);
        format!(
            "<image id=\"picture-{at}\" width=\"1\" height=\"1\" preserveAspectRatio=\"none\" href=\"{address}\"/>"
        )
    };
    match pictures.iter().enumerate().map(image).collect::<String>() {
        none if none.is_empty() => none,
        images => format!("<svg width=\"0\" height=\"0\" aria-hidden=\"true\"><defs>{images}</defs></svg>\n"),
    }
}

/// `pictures` are those that the page has [`definitions`] of.
pub fn picture(block: &Block, description: &str, pictures: &[&Arc<str>]) -> String {
    let [width, height] = block.size;
    let marks: String = block.marks.iter().map(|mark| element(mark, pictures)).collect();
    format!(
        "<svg viewBox=\"0 0 {width:.0} {height:.0}\" direction=\"ltr\" role=\"img\" aria-label=\"{}\">{marks}</svg>",
        escaped(description)
    )
}

fn element(mark: &Mark, pictures: &[&Arc<str>]) -> String {
    let paint =
        |colour: Option<Colour>| colour.map_or("none".to_owned(), |Colour(rgb)| format!("#{rgb:06x}"));
    match mark {
        Mark::Shape { points, fill, pen } => {
            let path: Vec<String> = points.iter().map(|[x, y]| format!("{x:.1} {y:.1}")).collect();
            let stroke = pen.map(|pen| {
                let dashes = if pen.dashed { " stroke-dasharray=\"3 2\"" } else { "" };
                format!(" stroke=\"{}\" stroke-width=\"{}\"{dashes}", paint(Some(pen.colour)), pen.width)
            });
            let close = if points.len() > 2 { "Z" } else { "" };
            format!(
                "<path d=\"M{}{close}\" fill=\"{}\"{}/>",
                path.join(" "),
                paint(*fill),
                stroke.unwrap_or_default()
            )
        }
        Mark::Picture { corners: [[x, y], right, down], address } => {
            let matrix =
                [right[0] - x, right[1] - y, down[0] - x, down[1] - y, *x, *y].map(|it| format!("{it:.1}"));
            let used =
                |at| format!("<use href=\"#picture-{at}\" transform=\"matrix({})\"/>", matrix.join(" "));
            pictures.iter().position(|known| *known == address).map(used).unwrap_or_default()
        }
        Mark::Words { at: [x, y], anchor, style, words } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let (weight, fill) =
                (if style.face == Face::Plain { 400 } else { 700 }, paint(Some(style.colour)));
            format!(
                "<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\" font-size=\"{:.1}\" font-weight=\"{weight}\" fill=\"{fill}\">{}</text>",
                style.size,
                escaped(words)
            )
        }
    }
}
