//! Each of Wooden Wars' special rules, with scripted dice.

use engine::{Next, Side, Tactics, testing::Script};
use serde_json::json;
use wooden::{Action, Wooden};

use crate::battle::*;

fn floor(ours: &str, key: &str) -> Script<Wooden> {
    let theirs = "{ name = 'Reds', troop = 'infantry', figures = 12, at = [30, 30], facing = 180 }";
    let scenario = format!("game = 'wooden'\n[[sides]]\npieces = [{ours}]\n[[sides]]\npieces = [{theirs}]");
    battle(&scenario, &[shipped::<Wooden>(key)])
}

#[test]
fn the_unit_that_is_named_elite_needs_one_less_in_a_melee() {
    let ours = "{ name = 'Guard', troop = 'infantry', figures = 12, at = [30, 22] }, { name = 'Line', troop = 'infantry', figures = 12, at = [10, 5] }";
    let needs = |elite: u8| {
        let mut game = floor(ours, "elite-melee");
        assert_eq!(game.prompt(), "Which unit is your elite?");
        game.answer(json!([elite]))
            .send(json!({ "type": "charge", "unit": 0, "target": 2, "formation": "line" }));
        while matches!(game.due(), Next::Roll(_)) {
            game.roll([1]);
        }
        game.events
            .iter()
            .find_map(
                |event| if let wooden::Event::Fought { needs, .. } = event { Some(*needs) } else { None },
            )
            .unwrap()
    };
    assert_eq!(needs(0) + 1, needs(1));
}

#[test]
fn a_misfire_spikes_a_gun_and_any_other_roll_lets_the_toss_go() {
    let fired = |die| {
        let mut game = floor("{ name = 'Battery', troop = 'artillery', guns = 2, at = [30, 8] }", "misfires");
        let mut candidates = Vec::new();
        Wooden::candidates(game.view(Side::First), &mut candidates);
        game.act(candidates.into_iter().find(|action| matches!(action, Action::Toss { .. })).unwrap());
        assert!(game.prompt().ends_with("rolls a D6 for a misfire."));
        game.roll([die]);
        game
    };
    assert!(matches!(fired(2).due(), Next::Draw(_)));
    let mut burst = fired(1);
    burst.has_told("A gun of Battery bursts.");
    assert_eq!((burst.piece("Battery")["guns"].clone(), burst.due()), (json!(1), Next::Decide(Side::Second)));
}
