//! Making links, and opening those of strangers.

use std::sync::Arc;

use files::{File, Kind, Recipe};
use lab::Replay;
use serde_json::Value;
use umpire::{Json, Umpire};

use super::{
    Call, Routes,
    downloads::{file_name, safe_name},
    workshop::UNNAMED,
};
use crate::{
    Job, RuleSet,
    campaigns::campaigns_of,
    context::Context,
    hosted_game::HostedGame,
    jobs::{Then, Until, Work},
    link::Cargo,
    protocol::{CampaignSummary, Parcel, Problem, ProblemKind, Received, Shared, SharedKind, WhyNoLink},
    request::json,
};

/// For whoever may see the game.
pub const PLAYERS: Routes =
    &[("GET", "/games/{id}/link", |call| json(call.look(|game, _| call.pack_game(game))?))];

pub const OWNERS: Routes = &[
    ("POST", "/links", |call| json(call.pack_file(call.body()?)?)),
    ("GET", "/campaigns/{id}/link", |call| {
        json(call.pack_file(call.in_campaign(call.part(0), call.caller, |campaign| Ok(campaign.war.map()))?)?)
    }),
    ("POST", "/links/read", |call| match call.cargo()? {
        Cargo::File(content) => json(call.shared_file(content)?),
        Cargo::Game(save) => json(call.shared_game(&save)?),
        Cargo::Example(replay) => json(call.shared_example(replay)?),
    }),
    ("POST", "/links/games", |call| match call.cargo()? {
        Cargo::File(_) => Err(ProblemKind::Malformed.because("this link holds a file, and not a game")),
        Cargo::Game(save) => {
            json(call.finished(&save).and_then(|(rule_set, umpire)| call.admit(rule_set, umpire))?)
        }
        Cargo::Example(replay) => {
            Ok(Job::new(call, Work::Example(replay), Until::Stopped, Then::Admit).awaited())
        }
    }),
];

const UNFINISHED: &str = "a game is shared once it is over, since it shows every secret and the dice to come";

impl Call<'_> {
    fn cargo(&self) -> Result<Cargo, Problem> {
        Cargo::of(&self.body::<Received>()?.link)
    }
}

impl Context<'_> {
    fn parcel(&self, kind: &str, json: &str, name: String, text: String) -> Parcel {
        let link = self.host.site().ok_or(WhyNoLink::NoSite).and_then(|site| site.link(kind, json));
        Parcel { why_not: link.as_ref().err().copied(), link: link.ok(), name, text }
    }

    fn pack_file(&self, content: Value) -> Result<Parcel, Problem> {
        let Shared { kind, game, name, content, file, .. } = self.shared_file(self.whole(content)?)?;
        let name = safe_name(&game, &name, "") + if kind == SharedKind::OwnGame { ".md" } else { ".toml" };
        let content = content.unwrap_or_default();
        let parcel = self.parcel("file", Json::of(&content).text(), name, file.unwrap_or_default());
        let is_position = content.get("start").is_some();
        let recipe = Recipe::of(File::from_json(UNNAMED, content));
        if is_position && self.rule_sets.of(&recipe.scenario)?.reopen(&recipe)?.has_secrets() {
            return Ok(Parcel { link: None, why_not: Some(WhyNoLink::Secret), ..parcel });
        }
        Ok(parcel)
    }

    fn pack_game(&self, game: &HostedGame) -> Result<Parcel, Problem> {
        game.umpire.outcome().ok_or_else(|| ProblemKind::NotDue.because(UNFINISHED))?;
        game.unsealed(UNFINISHED)?;
        if let Some(id) = &game.summary.campaign {
            let campaigns = self.store.summaries::<CampaignSummary>("campaigns")?;
            if campaigns.iter().any(|campaign| campaign.id == *id && !campaign.progress.over) {
                let why = "a campaign's battle is shared once the campaign is over, since it shows the scrolls that were kept";
                return Err(ProblemKind::NotDue.because(why));
            }
        }
        let save = game.umpire.save();
        Ok(self.parcel("game", Json::of(&save).text(), file_name(&game.summary) + ".json", save.to_json()))
    }

    /// A file, tidied, if it is fit to be played.
    fn shared_file(&self, content: Value) -> Result<Shared, Problem> {
        let file = File::from_json(UNNAMED, content);
        let (file, toml) = if file.is_campaign() {
            let campaigns = campaigns_of(&*self.rule_sets.of(&file)?)?;
            let (content, _) = campaigns.vet(&Recipe::of(file))?;
            let toml = files::to_toml(&content, campaigns.shape());
            File::check_size(UNNAMED, toml.as_bytes())?;
            (File::from_json(UNNAMED, content), toml)
        } else {
            self.vetted(file.content().clone())?
        };
        let (content, label) = (file.content().clone(), self.label(String::new(), 1, &file));
        let only_key = |table: &Value| table.as_object().filter(|it| it.len() == 1)?.keys().next().cloned();
        let lone_rule = only_key(&content["rules"]).and_then(|_| only_key(&content["rules"]["special"]));
        let (kind, name) = match (file.kind(), lone_rule) {
            _ if file.is_campaign() => (SharedKind::Campaign, label.name),
            (Kind::Scenario, _) => (SharedKind::Scenario, label.name),
            (Kind::Game, _) => (SharedKind::OwnGame, label.name),
            (Kind::Army, _) => (SharedKind::Army, label.name),
            (Kind::HouseRules, None) => (SharedKind::HouseRules, label.name),
            (Kind::HouseRules, Some(key)) if label.name.is_empty() => {
                (SharedKind::SpecialRule, engine::Key::new(&key).in_words())
            }
            (Kind::HouseRules, Some(_)) => (SharedKind::SpecialRule, label.name),
        };
        Ok(Shared {
            kind,
            game: label.game,
            name,
            text: label.text,
            content: Some(content),
            file: Some(toml),
        })
    }

    fn finished(&self, save: &Json) -> Result<(Arc<dyn RuleSet>, Umpire), Problem> {
        let (rule_set, umpire) = self.open_save(save.text().as_bytes())?;
        umpire.outcome().ok_or_else(|| ProblemKind::Malformed.because(UNFINISHED))?;
        Ok((rule_set, umpire))
    }

    fn shared_game(&self, save: &Json) -> Result<Shared, Problem> {
        let (rule_set, umpire) = self.finished(save)?;
        let summary = HostedGame::new("", rule_set, umpire, None).summary;
        let ([first, second], turns) = (&summary.sides, summary.outcome.map_or(0, |outcome| outcome.turns));
        let text = format!("{first} against {second}, in {}.", engine::counted(turns, "turn"));
        Ok(Shared {
            kind: SharedKind::Game,
            game: summary.game,
            name: summary.name,
            text,
            content: None,
            file: None,
        })
    }

    fn shared_example(&self, Replay { scenario, players, number, .. }: Replay) -> Result<Shared, Problem> {
        let battle = self.rule_sets.stage_scenario(scenario)?;
        players.iter().try_for_each(|player| battle.check_player(player))?;
        let card = battle.card();
        let [first, second] = [0, 1].map(|side| format!("{} ({})", card.sides[side], players[side]));
        Ok(Shared {
            kind: SharedKind::Example,
            game: card.about.key.clone(),
            name: card.name.clone(),
            text: format!("Game {number} of a playtest, between computer players: {first} against {second}."),
            content: None,
            file: None,
        })
    }
}
