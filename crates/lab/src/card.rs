//! What a report needs to know of a battle before any game is played.

use engine::{About, Complete, RuleId, Side, Subject, Viewer, house_rules::to_json, rulebook::Rulebook};

pub struct Card {
    pub about: About,
    pub name: String,
    pub sides: [String; 2],
    /// Its width and depth.
    pub table: [f64; 2],
    /// The outlines of its terrain.
    pub terrain: Vec<Vec<[f64; 2]>>,
    pub subjects: Vec<Subject>,
    /// The game's own rules whose firing can be counted.
    pub rules: Vec<Rule>,
}

pub struct Rule {
    pub id: RuleId,
    /// Its id and title.
    pub name: String,
    pub is_in_force: bool,
}

impl Card {
    pub(crate) fn of<G: Complete>(game: &G, origin: &str) -> Card {
        let scenario = to_json(game.scenario());
        let map = G::kit(game.view(&game.start(&mut ()), Viewer::Spectator)).map;
        let features = map.areas.into_iter().filter(|area| area.look.is_terrain());
        let sections = Rulebook::of::<G>(game.definition(), &scenario["rules"])
            .map(|book| book.sections)
            .unwrap_or_default();
        Card {
            about: G::about(game.definition()).clone(),
            name: scenario["name"].as_str().filter(|name| !name.is_empty()).unwrap_or(origin).to_owned(),
            sides: Side::BOTH.map(|side| game.side_name(side).to_owned()),
            table: map.size,
            terrain: features.map(|area| area.outline).collect(),
            subjects: game.subjects(),
            rules: sections
                .into_iter()
                .filter(|rule| !rule.id.is_common() && !game.uncounted().contains(&rule.id))
                .map(|rule| Rule {
                    id: rule.id,
                    name: format!("{} {}", rule.id, rule.title),
                    is_in_force: game.is_in_force(rule.id),
                })
                .collect(),
        }
    }
}
