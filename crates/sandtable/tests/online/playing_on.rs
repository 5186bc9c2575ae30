//! Making some moves in a stored game.

use serde_json::json;
use umpire::{Save, Umpire, wire::Due};

use crate::{
    client::Client,
    tribe::{impulse, pass},
};

/// Makes up to `moves` moves in a local game between two people, as `drill` would.
pub fn play_on(game: &Client, moves: usize) {
    let rule_sets = games::rule_sets();
    for _ in 0..moves {
        let save = Save::parse(game.get("/save").text.as_bytes()).unwrap();
        let rule_set = rule_sets.named(&save.header.game).unwrap();
        let umpire = Umpire::load(save, rule_set.opener()).unwrap();
        let Due::Decide { side } = umpire.due() else { return };
        let action = rule_set
            .choose(umpire.board(), "drill", &mut umpire.stream_for_thought(), &false.into())
            .unwrap();
        game.act(side.into(), json!(action)).ok();
    }
}

pub fn play_on_by_link(players: &[Client], moves: usize) {
    for _ in 0..moves {
        let Some(seat) = players[0].now()["due"]["side"].as_u64().map(|side| side as u8) else { return };
        let player = &players[usize::from(seat)];
        if player.act(seat, impulse(&player.sit(seat)["now"]["scene"])).status == 422 {
            player.act(seat, pass()).ok();
        }
    }
}
