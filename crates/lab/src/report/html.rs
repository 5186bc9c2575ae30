//! A report as HTML, for the browser's lab and for a file alike. Every name in it is escaped by `maud`.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::{
    Figure, Finding, Report, Table,
    draw::{class, draw},
};
use crate::Example;

/// For the parts of a report, inside an element of the class `report`.
pub const STYLE: &str = include_str!("report.css");

/// What the web client's theme would otherwise give.
const PAGE_STYLE: &str = include_str!("page.css");

/// The page that plays a game of a study again.
const GAME_PAGE: &str = "/lab/game#";

/// A report, written out.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Html {
    pub title: String,
    kicker: String,
    /// Of the first finding.
    pub headline: String,
    /// The report in pieces, so that a page need replace only those that have changed.
    pub parts: Vec<String>,
}

impl Report {
    pub fn html(&self) -> Html {
        let head = html! { header.blue-first[self.blue_first] { p.kicker { (self.kicker) } h2 { (self.title) } p { (self.method) } } };
        let findings = html! { ol.findings { @for finding in &self.findings { (finding.markup()) } } };
        let notes = html! { footer { @for note in &self.notes { p { (note) } } } };
        let figures = self.figures.iter().map(Figure::html);
        let parts = [head.0, findings.0].into_iter().chain(figures).chain([notes.0]).collect();
        let headline = self.findings.first().map(|finding| finding.headline.clone()).unwrap_or_default();
        Html { title: self.title.clone(), kicker: self.kicker.clone(), headline, parts }
    }
}

impl Html {
    /// One file that needs no script and fetches nothing. Its links lead to the server at `origin`.
    pub fn page(&self, origin: &str) -> String {
        let note =
            html! { "The links to games work while " code { "sandtable" } " is running on this computer." };
        self.page_with(|game| format!("{origin}{GAME_PAGE}{game}"), note)
    }

    /// The same, with each link made from the JSON of its [`Replay`](crate::Replay).
    pub fn page_for_anyone(&self, link: impl Fn(&str) -> String) -> String {
        let note = html! { "The links to games open in any browser, with nothing to install." };
        self.page_with(|game| link(&percent_decode_str(game).decode_utf8_lossy()), note)
    }

    fn page_with(&self, link: impl Fn(&str) -> String, note: Markup) -> String {
        let (parts, opening) = (self.parts.concat(), format!("<a href=\"{GAME_PAGE}"));
        let mut pieces = parts.split(&opening);
        let mut report = pieces.next().unwrap_or_default().to_owned();
        for (game, rest) in pieces.filter_map(|piece| piece.split_once('"')) {
            report += &format!("<a href=\"{}\"{rest}", html! { (link(game)) }.0);
        }
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) " · " (self.kicker) }
                    style { (PreEscaped(PAGE_STYLE)) (PreEscaped(STYLE)) }
                }
                body {
                    main {
                        h1 { "Sandtable lab" }
                        .report {
                            (PreEscaped(report))
                            footer { p { (note) } }
                        }
                    }
                }
            }
        };
        page.0
    }
}

impl Finding {
    fn markup(&self) -> Markup {
        html! {
            li {
                h3 { (self.headline) }
                p { (self.detail) }
                @for warning in &self.warnings { p.warning { (warning.text) } }
                @if !self.examples.is_empty() {
                    p.examples {
                        @for example in &self.examples {
                            a href=(link(example)) { (example.label) " " small { "game " (example.number) } }
                        }
                    }
                }
            }
        }
    }
}

/// The link holds all that is needed to play the game again, so it outlives the study.
fn link(example: &Example) -> String {
    let replay = engine::house_rules::to_json(&example.replay()).to_string();
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b':').remove(b',');
    format!("{GAME_PAGE}{}", utf8_percent_encode(&replay, ESCAPED))
}

impl Figure {
    pub fn html(&self) -> String {
        let is_wide = self.wide || self.plot.is_none();
        let figure = html! {
            figure.wide[is_wide] {
                figcaption { h3 { (self.title) } p { (self.caption) } }
                @if !self.legend.is_empty() {
                    ul.legend { @for (tone, name) in &self.legend { li { i.fill.(class(*tone)) {} (name) } } }
                }
                @if let Some(plot) = &self.plot {
                    .plot role="img" aria-label={ "Plot: " (self.title) } { (draw(plot)) }
                }
                @match (&self.table, &self.plot) {
                    (Some(table), Some(_)) => details { summary { "The numbers" } (table.markup(&self.title)) },
                    (Some(table), None) => (table.markup(&self.title)),
                    (None, _) => {},
                }
            }
        };
        figure.0
    }
}

impl Table {
    fn markup(&self, title: &str) -> Markup {
        html! {
            .scroll tabindex="0" role="group" aria-label={ "Table: " (title) } {
                table {
                    thead { tr { @for heading in &self.head { th scope="col" { (heading) } } } }
                    tbody {
                        @for row in &self.rows {
                            tr {
                                @for (column, cell) in row.iter().enumerate() {
                                    @let tone = cell.bar.map(|(tone, _)| class(tone));
                                    @if column == 0 {
                                        th scope="row" { @if let Some(tone) = tone { i.fill.(tone) {} } (cell.text) }
                                    } @else {
                                        td class=[tone] style=[cell.bar.map(|(_, fill)| format!("--fill:{:.0}%", 100.0 * fill))] { (cell.text) }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
