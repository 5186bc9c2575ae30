//! A game as one page of HTML: its story, and folded away under that its log. It has no script and fetches nothing.

mod picture;

use std::{ops::Range, sync::Arc};

use engine::{About, Side, Span, Text, Told, Weight, house_rules::HouseRule, kit::Map};

use crate::{
    Scale,
    bidi::is_right_to_left,
    fonts::{Borrowed, Fonts},
    map::Drawing,
    png,
    svg::{definitions, escaped, picture},
};

pub struct Report<'a> {
    pub about: &'a About,
    pub name: &'a str,
    /// What the scenario says of itself.
    pub text: &'a str,
    pub sides: [&'a str; 2],
    pub setting: Text,
    pub goal: Text,
    /// Who won and why.
    pub result: Text,
    pub house_rules: Vec<HouseRule>,
    pub episodes: Vec<Episode>,
    pub chapters: Vec<Chapter>,
}

/// The turns that led up to a turning point.
pub struct Episode {
    pub chapters: Range<usize>,
    pub title: Text,
    pub text: Text,
    /// How the sides then stood.
    pub tally: Text,
}

/// One turn. Turn 0 is the deployment.
pub struct Chapter {
    pub turn: u32,
    pub log: Vec<Told>,
    /// The table at its end.
    pub map: Map,
}

const STYLE: &str = include_str!("report.css");

impl Report<'_> {
    pub fn html(&self, scale: Scale) -> String {
        let [name, title, credit] = [self.name, &self.about.title, &self.about.credit].map(escaped);
        let [first, second] = Side::BOTH.map(|side| named(self.sides[side], Some(side)));
        let befores = [None].into_iter().chain(self.chapters.iter().map(|chapter| Some(&chapter.map)));
        let maps = self.chapters.iter().map(|chapter| &chapter.map);
        let mut pictures: Vec<_> = maps
            .flat_map(|map| map.picture.iter().chain(map.stands.iter().flat_map(|stand| &stand.picture)))
            .collect();
        pictures.sort();
        pictures.dedup();
        let chapters: String = self
            .chapters
            .iter()
            .zip(befores)
            .map(|(chapter, before)| chapter.html(self.about, before, scale, &pictures))
            .collect();
        let heading_way = direction(self.name);
        let liveries = if self.about.blue_first { " blue-first" } else { "" };
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{name}: a battle report</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n<main class=\"sandtable{liveries}\">\n\
             <header>\n<p class=\"game\">{title}</p>\n<h1{heading_way}>{name}</h1>\n<p class=\"sides\">{first} against {second}</p>\n\
             </header>\n<article>\n{}<p class=\"result\">{}</p>\n{}</article>\n\
             <details>\n<summary>The full log, turn by turn</summary>\n{}{}{chapters}</details>\n\
             <footer>{credit} Played in Sandtable.</footer>\n</main>\n</body>\n</html>\n",
            self.story(scale),
            marked_up(&self.result, scale),
            self.house_rules(scale),
            self.order_of_battle(),
            definitions(&pictures)
        )
    }

    fn story(&self, scale: Scale) -> String {
        let (Some(opening), Some(last)) = (self.chapters.first(), self.chapters.last()) else {
            return String::new();
        };
        let borrowed = Borrowed::for_text(&format!("{:?}", (self.name, self.sides, &opening.map, &last.map)));
        let fonts = Fonts::with(&borrowed);
        let figure = |Chapter { turn, map, .. }: &Chapter, before: Option<&Map>| {
            // A battle that was only tracked has no places.
            if map.stands.iter().all(|stand| stand.place.is_none()) {
                return String::new();
            }
            let when = if *turn == 0 { "before the battle".to_owned() } else { format!("after turn {turn}") };
            let picture = self.picture(&fonts, &when, map, before, scale);
            let ([width, height], url) =
                (picture.size.map(|points| 2.0 * points), png::data_url(&picture, &fonts));
            format!(
                "<figure><img alt=\"The table {when}\" width=\"{width:.0}\" height=\"{height:.0}\" src=\"{url}\">\n\
                 <figcaption><a download=\"{}.png\" href=\"{url}\">Save this picture</a></figcaption></figure>\n",
                when.replace(' ', "-")
            )
        };
        let paragraph = |html: String| if html.is_empty() { html } else { format!("<p>{html}</p>\n") };
        let blurb =
            if self.text.trim().is_empty() { marked_up(&self.goal, scale) } else { escaped(self.text) };
        let scene = [blurb, marked_up(&self.setting, scale)].map(paragraph).concat();
        let mut story = format!("<section>\n<div>\n{scene}</div>\n{}</section>\n", figure(opening, None));
        for Episode { chapters, title, text, tally } in &self.episodes {
            let [before, first, last] =
                [chapters.start - 1, chapters.start, chapters.end - 1].map(|at| &self.chapters[at]);
            let turns = if chapters.len() > 1 {
                format!("Turns {} to {}", first.turn, last.turn)
            } else {
                last.title()
            };
            story += &format!(
                "<section>\n<div>\n<p class=\"game\">{turns}</p>\n<h2>{}</h2>\n{}<p class=\"tally\">{}</p>\n</div>\n{}</section>\n",
                marked_up(title, scale),
                paragraph(marked_up(text, scale)),
                marked_up(tally, scale),
                figure(last, Some(&before.map))
            );
        }
        story
    }

    fn house_rules(&self, scale: Scale) -> String {
        let item = |rule: &HouseRule| format!("<li>{}</li>\n", marked_up(&rule.in_full, scale));
        match self.house_rules.iter().map(item).collect::<String>() {
            none if none.is_empty() => "<p class=\"key\">It was played with no house rules.</p>\n".to_owned(),
            items => format!("<h2>House rules</h2>\n<ul>\n{items}</ul>\n"),
        }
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
    fn title(&self) -> String {
        if self.turn == 0 { "Before the battle".to_owned() } else { format!("Turn {}", self.turn) }
    }

    fn html(&self, about: &About, before: Option<&Map>, scale: Scale, pictures: &[&Arc<str>]) -> String {
        let mut drawing = Drawing::new(about, &self.map, [400.0, 440.0], scale);
        before.inspect(|before| drawing.moves_since(before));
        drawing.stands();
        let title = self.title();
        let map = picture(&drawing.finish(), &format!("The table after: {title}"), pictures);
        let line = |told: &Told| match (told.weight, marked_up(&told.text, scale)) {
            (Weight::Heading, words) if words == title => String::new(),
            (Weight::Heading, words) => format!("<h3>{words}</h3>\n"),
            (Weight::Major, words) => format!("<p class=\"major\">{words}</p>\n"),
            (Weight::Plain, words) => format!("<p>{words}</p>\n"),
        };
        let log: String = self.log.iter().map(line).collect();
        format!(
            "<section>\n<h2>{title}</h2>\n<figure>{map}</figure>\n<div class=\"log\">\n{log}</div>\n</section>\n"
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
