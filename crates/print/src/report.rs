//! A finished game as one page of HTML, with a map of each turn. It has no script and fetches nothing.

use engine::{About, Side, Span, Text, Told, Weight, kit::Map};

use crate::{
    Scale,
    bidi::is_right_to_left,
    map::Drawing,
    svg::{escaped, picture},
};

pub struct Report<'a> {
    pub about: &'a About,
    pub name: &'a str,
    pub sides: [&'a str; 2],
    pub goal: Text,
    /// Who won and why.
    pub result: Text,
    pub chapters: Vec<Chapter>,
}

/// One turn, or the deployment.
pub struct Chapter {
    pub title: String,
    pub log: Vec<Told>,
    /// The table at its end.
    pub map: Map,
}

const STYLE: &str = include_str!("report.css");

impl Report<'_> {
    pub fn html(&self, scale: Scale) -> String {
        let [name, title, credit] = [self.name, &self.about.title, &self.about.credit].map(escaped);
        let [first, second] = Side::BOTH.map(|side| named(self.sides[side], Some(side)));
        let [goal, result] = [&self.goal, &self.result].map(|text| marked_up(text, scale));
        let befores = [None].into_iter().chain(self.chapters.iter().map(|chapter| Some(&chapter.map)));
        let chapters: String = self
            .chapters
            .iter()
            .zip(befores)
            .map(|(chapter, before)| chapter.html(self.about, before, scale))
            .collect();
        let heading_way = direction(self.name);
        let liveries = if self.about.blue_first { " blue-first" } else { "" };
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{name}: a battle report</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n<main class=\"sandtable{liveries}\">\n\
             <header>\n<p class=\"game\">{title}</p>\n<h1{heading_way}>{name}</h1>\n<p class=\"sides\">{first} against {second}</p>\n\
             <p>{goal}</p>\n{}</header>\n{chapters}<p class=\"result\">{result}</p>\n\
             <footer>{credit} Played in Sandtable.</footer>\n</main>\n</body>\n</html>\n",
            self.order_of_battle()
        )
    }

    /// The key to the numbers on the maps.
    fn order_of_battle(&self) -> String {
        let stands = self.chapters.last().map_or(&[][..], |last| &last.map.stands);
        let list = |side: Option<Side>| {
            let own = (1..)
                .zip(stands)
                .filter(|(_, stand)| stand.side == side && (stand.fallen || stand.place.is_some()));
            let items: String = own
                .map(|(number, stand)| {
                    format!(
                        "<li value=\"{number}\">{}{}</li>",
                        named(&stand.name, side),
                        if stand.fallen { " †" } else { "" }
                    )
                })
                .collect();
            if items.is_empty() { items } else { format!("<ol>{items}</ol>") }
        };
        let key = if stands.iter().any(|stand| stand.fallen) {
            "<p class=\"key\">† Lost by the end.</p>\n"
        } else {
            ""
        };
        format!(
            "<div class=\"armies\">{}</div>\n{key}",
            [Some(Side::First), Some(Side::Second), None].map(list).concat()
        )
    }
}

impl Chapter {
    fn html(&self, about: &About, before: Option<&Map>, scale: Scale) -> String {
        let mut drawing = Drawing::new(about, &self.map, [400.0, 440.0], scale);
        before.inspect(|before| drawing.moves_since(before));
        drawing.stands();
        let map = picture(&drawing.finish(), &format!("The table after: {}", self.title));
        let line = |told: &Told| match (told.weight, marked_up(&told.text, scale)) {
            (Weight::Heading, words) if words == self.title => String::new(),
            (Weight::Heading, words) => format!("<h3>{words}</h3>\n"),
            (Weight::Major, words) => format!("<p class=\"major\">{words}</p>\n"),
            (Weight::Plain, words) => format!("<p>{words}</p>\n"),
        };
        let log: String = self.log.iter().map(line).collect();
        format!(
            "<section>\n<h2>{}</h2>\n<figure>{map}</figure>\n<div class=\"log\">\n{log}</div>\n</section>\n",
            escaped(&self.title)
        )
    }
}

fn named(name: &str, side: Option<Side>) -> String {
    let class = side.map_or("neutral", |side| ["first", "second"][side]);
    format!("<b class=\"{class}\"{}>{}</b>", direction(name), escaped(name))
}

fn direction(name: &str) -> &'static str {
    if is_right_to_left(name) { " dir=\"rtl\"" } else { "" }
}

fn marked_up(text: &Text, scale: Scale) -> String {
    let span = |span: &Span| match span {
        Span::Name { name, side } => named(name, *side),
        Span::Die { die, .. } => format!("<span class=\"die\">{die}</span>"),
        _ => escaped(&scale.span(span)),
    };
    text.0.iter().map(span).collect()
}
