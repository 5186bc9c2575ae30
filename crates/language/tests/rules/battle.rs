//! Small battles under special rules.

use engine::{Game, Next, Present, Viewer, house_rules::to_json, testing::Script};
use files::{File, FileError, Recipe};
use hominids::Hominids;
use language::{Host, Order};
use serde_json::{Value, json};

/// A rules file of one rule. Its code begins on line 6.
pub fn rule(game: &str, code: &str) -> String {
    format!("---\nfor: {game}\n---\n# Trial\n```rules\n{}\n```\n", code.trim_matches('\n'))
}

pub fn shipped<G: Game<Definition = ()>>(key: &str) -> String {
    G::about(&()).special_rules.iter().find(|(known, _)| *known == key).unwrap().1.to_owned()
}

pub fn set_up<G: Game<Definition = ()>>(scenario: &str, rules: &[String]) -> Result<G, FileError> {
    let house_rules = rules.iter().map(|text| File::parse("trial.md", text)).collect::<Result<_, _>>()?;
    Recipe { house_rules, ..Recipe::of(File::parse("scenario", scenario)?) }.set_up(&())
}

#[track_caller]
pub fn battle<G: Game<Definition = ()>>(scenario: &str, rules: &[String]) -> Script<G> {
    Script::of(set_up(scenario, rules).unwrap_or_else(|error| panic!("{}", error.drawn(false))))
}

pub fn built_in<G: Game<Definition = ()>>(key: &str) -> String {
    G::about(&()).scenarios.iter().find(|scenario| scenario.key == key).unwrap().toml.clone()
}

/// Ugg (0) and Mog (1), 1″ apart, face Thok (2) at 9″ and Grak (3) further off.
pub fn apes_at(phase: &str, ugg: &str) -> String {
    format!(
        r#"game = "hominids"
        start = {{ phase = "{phase}" }}
        [[sides]]
        name = "Reds"
        pieces = [{{ name = "Ugg", at = [10, 10], {ugg} }}, {{ name = "Mog", at = [12, 10] }}]
        [[sides]]
        name = "Blues"
        pieces = [{{ name = "Thok", at = [10, 20] }}, {{ name = "Grak", at = [30, 30] }}]"#
    )
}

/// Those four in the first side's Lob phase, under one rule.
#[track_caller]
pub fn apes(code: &str) -> Script<Hominids> {
    battle(&apes_at("lob", ""), &[rule("hominids", code)])
}

pub fn order(action: &str, with: Value) -> Order {
    serde_json::from_value(json!({ "action": action, "with": with })).unwrap()
}

pub trait Played<G: Host + Present> {
    fn script(&mut self) -> &mut Script<G>;

    /// Any action, as a client sends it.
    #[track_caller]
    fn send(&mut self, action: Value) -> &mut Script<G> {
        self.script().act(serde_json::from_value(action).unwrap())
    }

    #[track_caller]
    fn pass(&mut self) -> &mut Script<G> {
        self.script().act(G::passing())
    }

    #[track_caller]
    fn take(&mut self, action: &str, with: Value) -> &mut Script<G> {
        self.script().act(order(action, with).into())
    }

    #[track_caller]
    fn answer(&mut self, with: Value) -> &mut Script<G> {
        self.send(json!({ "type": "special", "with": with }))
    }

    /// Why an action is refused, after the rule that says so.
    #[track_caller]
    fn why_not(&mut self, action: Value) -> String {
        let script = self.script();
        let refusal = script.refusal(serde_json::from_value(action).unwrap());
        format!("{} {}", engine::Cited::rule(&refusal), G::explain(script.view(None), &refusal))
    }

    /// The viewer who is to decide, or else a spectator.
    fn viewer(&mut self) -> Viewer {
        if let Next::Decide(side) = self.script().due() { side.into() } else { Viewer::Spectator }
    }

    fn scene(&mut self) -> Value {
        let viewer = self.viewer();
        to_json(&G::scene(self.script().view(viewer)))
    }

    fn piece(&mut self, name: &str) -> Value {
        self.scene()["pieces"].as_array().unwrap().iter().find(|piece| piece["name"] == name).unwrap().clone()
    }

    fn prompt(&mut self) -> String {
        let viewer = self.viewer();
        G::prompt(self.script().view(viewer)).to_string()
    }

    fn preview(&mut self, query: Value) -> Value {
        let viewer = self.viewer();
        to_json(&G::preview(self.script().view(viewer), &serde_json::from_value(query).unwrap()))
    }

    #[track_caller]
    fn has_told(&mut self, line: &str) -> &mut Script<G> {
        let log = self.script().log();
        assert!(log.iter().any(|told| told.contains(line)), "`{line}` is not in {log:#?}");
        self.script()
    }
}

impl<G: Host + Present> Played<G> for Script<G> {
    fn script(&mut self) -> &mut Script<G> {
        self
    }
}

pub fn lob(piece: u8, target: u8) -> Value {
    json!({ "type": "lob", "piece": piece, "target": target })
}

/// Each label with its fraction.
pub fn odds(of: &Value) -> Vec<String> {
    let said = |odds: &Value| {
        format!("{} {}", odds["label"].as_str().unwrap(), odds["chance"]["fraction"].as_str().unwrap())
    };
    of["odds"].as_array().unwrap().iter().map(said).collect()
}
