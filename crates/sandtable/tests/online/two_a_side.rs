//! Whole games between teams, in which nobody is offered what is not theirs to do.

use std::{collections::BTreeSet, path::Path};

use engine::Stream;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{client::Client, host::Host};

/// No linked game can be given a seed, so the players of one are moved to a seeded game while the server is stopped.
fn seeded_teams(data: &Path, battle: &Value, seed: u64) -> (Host, Vec<Client>) {
    let host = Host::start(data, &[]);
    let linked = host.local.link(battle["scenario"].clone(), [&["Ann", "Al"], &["Bea", "Bob"]]);
    let seeded = host.local.start(battle["scenario"].clone(), json!({ "seed": seed, "battle": battle }));
    drop(host);
    let id = |game: &Client| game.base.rsplit('/').next().unwrap().to_owned();
    let moving = "UPDATE standings SET party = (SELECT party FROM standings WHERE game = ?) WHERE game = ?";
    let database = rusqlite::Connection::open(data.join("sandtable.db")).unwrap();
    assert_eq!(database.execute(moving, [id(&linked.owner), id(&seeded)]), Ok(1));
    drop(database);
    let host = Host::start(data, &[]);
    let game = host.local.under(&seeded.base).patient();
    let players = linked.players.iter().map(|player| game.with_key(player.key.as_ref().unwrap())).collect();
    (host, players)
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// Every action in a scene or a preview, wherever the game has put it.
fn actions_in(value: &Value) -> Vec<Value> {
    let within = |(key, field): (&String, &Value)| match ["action", "tap", "reroll", "pass"].contains(&&**key)
    {
        true if field["type"].is_string() => vec![field.clone()],
        _ => actions_in(field),
    };
    let fields = value.as_object().into_iter().flatten().flat_map(within);
    fields.chain(list(value).flat_map(actions_in)).collect()
}

/// The pieces that an action is done with, as the protocol's reader would say.
fn actors<'a>(action: &'a Value, scene: &'a Value) -> Vec<&'a Value> {
    match action["type"].as_str().unwrap() {
        "reroll" => vec![&scene["throw"]["unit"]],
        "give" | "attach" | "cast" => vec![&action["commander"]],
        _ => {
            let placed = list(&action["placings"]).map(|placing| &placing["unit"]);
            placed.chain([&action["piece"], &action["unit"]]).filter(|id| id.is_number()).collect()
        }
    }
}

/// One player's look at the table.
struct Look<'a> {
    game: &'a Client,
    seat: u8,
    scene: Value,
    own: Vec<Value>,
}

impl Look<'_> {
    fn ask(&self, query: Value) -> Value {
        self.game.post("/preview", json!({ "seat": self.seat, "query": query })).ok()
    }

    /// All that comes of selecting, dragging and aiming a piece, reading its scrolls and lining up its toss.
    fn handle(&self, piece: &Value, enemy: &Value) -> Vec<Value> {
        let (id, zone) = (&piece["id"], &self.scene["sides"][usize::from(self.seat)]["zone"]);
        let between = |from: &Value, to: &Value, share: f64| {
            [0, 1]
                .map(|axis| from[axis].as_f64().unwrap() * (1.0 - share) + to[axis].as_f64().unwrap() * share)
        };
        let to = match piece["at"].is_array() && enemy["at"].is_array() {
            true => between(&piece["at"], &enemy["at"], 0.3),
            false => between(&zone[0], &zone[2], 0.5),
        };
        let mut answers = vec![
            self.ask(json!({ "type": "select", "piece": id })),
            self.ask(json!({ "type": "drag", "piece": id, "to": to })),
            self.ask(json!({ "type": "aim", "piece": id, "target": enemy["id"] })),
        ];
        let firing = answers[0]["choices"]["firing"].clone();
        if firing.is_object() {
            answers.push(self.ask(json!({ "type": "toss", "piece": id, "aim": firing["opening"] })));
            answers.push(self.ask(json!({ "type": "bounce", "piece": id, "at": to })));
            answers.push(
                self.ask(json!({ "type": "target", "piece": id, "target": firing["targets"][0]["unit"] })),
            );
        }
        for card in list(&piece["commander"]["scrolls"]) {
            assert!(self.own.contains(id) || card["targets"] == json!([]), "a mate's scroll is lit: {piece}");
            let mut reading = json!({ "type": "cast", "commander": id, "spell": card["spell"] });
            answers.push(self.ask(reading.clone()));
            reading["target"] = card["targets"][0].clone();
            answers.push(self.ask(reading));
        }
        answers
    }

    /// Every action that the player can come by, with a mate's pieces as well as with their own.
    fn offers(&self, luck: &mut Stream) -> Vec<Value> {
        let (scene, ask) = (&self.scene, &self.scene["ask"]);
        let in_play = || list(&scene["pieces"]).filter(|piece| piece["status"] != "fallen");
        let enemies: Vec<_> = in_play().filter(|piece| piece["side"] == 1 - self.seat).collect();
        let mut answers = vec![scene.clone(), self.ask(json!({ "type": "deployment" }))];
        for piece in in_play().filter(|piece| piece["side"] == self.seat || piece["ready"] == true) {
            answers
                .extend(self.handle(piece, enemies.get(luck.below(enemies.len().max(1))).unwrap_or(&piece)));
        }
        if scene["troops"].is_array() {
            answers.extend(["dice", "advance"].map(|query| self.ask(json!({ "type": query }))));
            let line = &answers[answers.len() - 1]["placements"];
            assert!(
                ask["type"] != "move" || list(line).all(|placed| self.own.contains(&placed["piece"])),
                "a mate's unit would advance"
            );
        }
        if ask["type"] == "muster" {
            answers.push(self.ask(json!({ "type": "muster", "army": ask["ready_made"][0]["army"] })));
        }
        let mut offers: Vec<_> = answers.iter().flat_map(actions_in).collect();
        if ask["type"] == "hand_out" {
            let spell = (ask["scrolls"][0]["blank"] == true).then_some("luck");
            let give =
                |to: &Value| json!({ "type": "give", "scroll": 0, "commander": to["id"], "spell": spell });
            offers.extend(in_play().filter(|piece| piece["ready"] == true).map(give));
        }
        offers
    }
}

/// Checks what both players of the side are offered, and returns each offer with its player.
fn offers_to(players: &[Client], seat: u8, luck: &mut Stream) -> Vec<(usize, Value)> {
    let seen_by_the_enemy = players[usize::from(1 - seat) * 2].sit(1 - seat)["now"]["scene"].take();
    let mut all = Vec::new();
    for player in [0, 1].map(|place| usize::from(seat) * 2 + place) {
        let Value::Object(mut sitting) = players[player].sit(seat) else { panic!("no sitting") };
        let (company, scene) = (sitting["company"].take(), sitting["now"]["scene"].take());
        let held = list(&company["pieces"]).filter(|holding| holding["player"] == player);
        let own: Vec<_> = held.map(|holding| holding["piece"].clone()).collect();
        let (is_awaited, is_pushing) =
            (company["players"][player]["awaited"] == true, scene["gesture"] == "push");
        assert!(!is_awaited || scene["ask"].is_object(), "player {player} is awaited, but asked nothing");
        assert!(
            is_awaited || scene["pass"].is_null(),
            "player {player} is not awaited, but has {}",
            scene["pass"]
        );
        for (piece, seen) in list(&scene["pieces"]).zip(list(&seen_by_the_enemy["pieces"])) {
            let is_theirs = is_awaited && (is_pushing || own.contains(&piece["id"]));
            assert_eq!(
                piece["ready"] == true,
                is_theirs && seen["ready"] == true,
                "for player {player}: {piece}"
            );
        }
        let look = Look { game: &players[player], seat, scene, own };
        let offers = look.offers(luck);
        assert!(
            !is_awaited || !offers.is_empty() || look.scene["gesture"] == "deploy",
            "nothing for {player}"
        );
        for action in offers {
            let actors = actors(&action, &look.scene);
            let is_theirs =
                actors.iter().all(|id| look.own.contains(id)) && (is_awaited || !actors.is_empty());
            assert!(is_theirs, "player {player}, who has {:?}, is offered {action}", look.own);
            all.push((player, action));
        }
    }
    all
}

/// Plays to the end. Of the kinds of action on offer, one that has not been taken yet comes first, and otherwise any.
/// Now and then a piece changes hands, or a player thinks better of being ready. Returns the kinds that were taken.
fn play(battle: Value, seed: u64) -> BTreeSet<String> {
    let data = tempdir().unwrap();
    let (_host, players) = seeded_teams(data.path(), &battle, seed);
    let (luck, mut taken) = (&mut Stream::new(seed), BTreeSet::new());
    for _ in 0..2000 {
        let Some(seat) = players[0].now()["due"]["side"].as_u64().map(|side| side as u8) else {
            return taken;
        };
        let offers = offers_to(&players, seat, luck);
        let kind = |(_, action): &(usize, Value)| action["type"].as_str().unwrap().to_owned();
        let on_offer: BTreeSet<_> = offers.iter().map(kind).collect();
        let any = on_offer
            .iter()
            .nth(luck.below(on_offer.len().max(1)))
            .expect("neither player is offered anything");
        let chosen = on_offer.difference(&taken).next().unwrap_or(any).clone();
        let of_that_kind: Vec<_> = offers.iter().filter(|offer| kind(offer) == chosen).collect();
        let (player, action) = of_that_kind[luck.below(of_that_kind.len())];
        let answer = players[*player].act(seat, action.clone());
        assert_eq!(answer.status, 200, "player {player} was offered {action}, and then: {}", answer.text);
        taken.insert(chosen);

        if answer.ok()["pending"] == true && luck.below(4) == 0 {
            players[*player].send("DELETE", "/ready", "").ok();
        }
        let company = players[*player].company();
        let own: Vec<_> = list(&company["pieces"]).filter(|holding| holding["player"] == *player).collect();
        if own.len() > 1 && luck.below(25) == 0 {
            let gift = json!({ "piece": own[luck.below(own.len())]["piece"], "player": player ^ 1 });
            players[*player].send("PUT", "/pieces", gift).ok();
        }
    }
    panic!("the game does not end");
}

#[track_caller]
fn assert_all_taken(games: impl IntoIterator<Item = (Value, u64)>, kinds: &str) {
    let taken: BTreeSet<_> = games.into_iter().flat_map(|(battle, seed)| play(battle, seed)).collect();
    let missed: Vec<_> = kinds.split(' ').filter(|&kind| !taken.contains(kind)).collect();
    assert!(missed.is_empty(), "these games have no {missed:?}");
}

#[test]
fn no_player_of_a_tribe_is_offered_what_is_then_refused() {
    let tribe = json!({ "pieces": [{ "count": 2 }, { "role": "shaman" }, { "role": "chieftain" }] });
    let scenario =
        json!({ "game": "hominids", "table": { "width": 24, "depth": 24 }, "sides": [tribe, tribe] });
    let battle = json!({ "scenario": scenario, "set": { "turn_limit": 8 } });
    let kinds = "deploy deploy_all enrage lob rush scrap knock channel heal pass";
    assert_all_taken([(battle.clone(), 1), (battle, 2)], kinds);
}

#[test]
fn no_player_of_a_fantasy_army_is_offered_what_is_then_refused() {
    let army = |y: u8, facing: u8| {
        let unit = |troop: &str, x: u8| json!({ "troop": troop, "at": [x, y], "facing": facing });
        let mut pieces =
            [unit("knights", 8), unit("missile_foot", 14), unit("missile_foot", 20), unit("knights", 26)];
        for (led, scrolls) in [(0, ["frenzy", "jinx", "luck"]), (3, ["fireball", "ward", "soothe"])] {
            (pieces[led]["commander"], pieces[led]["scrolls"]) =
                (json!(format!("Lord {y}{led}")), json!(scrolls));
        }
        json!({ "pieces": pieces })
    };
    let at_close_quarters = json!({ "game": "fantasy", "sides": [army(13, 0), army(22, 180)] });
    let battles = [
        (json!({ "scenario": at_close_quarters, "set": { "turn_limit": 5 } }), 1),
        (json!({ "scenario": "fantasy/pitched-battle", "set": { "turn_limit": 1 } }), 2),
    ];
    assert_all_taken(
        battles,
        "muster give attach deploy move stay charge shoot strike test reroll rally cast pass",
    );
}

#[test]
fn no_player_of_a_wooden_army_is_offered_what_is_then_refused() {
    let unit = |troop: &str| json!({ "troop": troop, "figures": 8, "lost": 2 });
    let army =
        json!({ "pieces": [unit("infantry"), unit("cavalry"), { "troop": "commander" }, unit("cavalry")] });
    let scenario = json!({ "game": "wooden", "table": { "width": 60, "depth": 48 }, "sides": [army, army] });
    let battle = json!({ "scenario": scenario, "set": { "turn_limit": 4, "coin_batons": 4 } });
    assert_all_taken([(battle.clone(), 1), (battle, 2)], "deploy move charge toss pass reinforce finish");
}
