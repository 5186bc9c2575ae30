//! A client's place at a campaign.

use serde_json::{Value, json};

use crate::client::{Answer, Client};

pub struct War(pub Client);

impl War {
    /// A person in the first realm against `drill`, unless `new` says otherwise.
    pub fn begin(local: &Client, mut new: Value) -> War {
        new["campaign"]["scenario"] = "campaign/two-crowns".into();
        if new["seats"].is_null() {
            new["seats"] = json!([{ "kind": "person" }, { "kind": "computer", "player": "drill" }]);
            new["seed"] = 1.into();
        }
        War::of(local, &local.post("/campaigns", new).ok())
    }

    pub fn of(local: &Client, summary: &Value) -> War {
        War(local.under(&format!("/api/campaigns/{}", summary["id"].as_str().unwrap())))
    }

    pub fn council(&self) -> Value {
        self.0.get("").ok()
    }

    pub fn stage(&self) -> Value {
        self.council()["scene"]["stage"].take()
    }

    pub fn send(&self, route: &str, mut body: Value) -> Answer {
        body["step"] = self.council()["step"].take();
        self.0.post(route, body)
    }

    pub fn order(&self, seat: impl Into<Value>, order: Value) -> Answer {
        self.send("/orders", json!({ "seat": seat.into(), "order": order }))
    }

    pub fn fight(&self, way: &str) -> Answer {
        self.send("/battles", json!({ "way": way }))
    }

    /// Attacks and musters for the caller's realms, for as long as it is their turn.
    pub fn take_the_field(&self) -> &War {
        loop {
            let Value::Object(council) = self.council() else { panic!("no council") };
            let (stage, provinces) =
                (&council["scene"]["stage"], council["scene"]["provinces"].as_array().unwrap());
            if !council["yours"].as_array().unwrap().contains(&stage["side"]) {
                return self;
            }
            let orders = match provinces.iter().position(|province| province["in_reach"] == true) {
                Some(province) => vec![json!({ "type": "attack", "province": province })],
                None => vec![json!({ "type": "delegate" }), json!({ "type": "march" })],
            };
            orders.into_iter().for_each(|order| drop(self.order(stage["side"].clone(), order).ok()));
        }
    }

    /// The game of the latest battle.
    pub fn game(&self) -> Client {
        let game = self.council()["games"].as_array().unwrap().last().unwrap().clone();
        let client = self.0.in_game(&game["id"]);
        game["key"].as_str().map_or(client.clone(), |key| client.with_key(key))
    }
}
