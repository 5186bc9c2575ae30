//! H17: the watering hole, the carcass, the trophy, and stumbling upon each other.

use engine::{Game, Next, Side, Stream};
use hominids::{Action, Hominids, Query, Refusal};
use tabletop::Snap;

use crate::{field::*, players::results};

fn playing_for(kind: &str) -> Field {
    field().set(&format!("objective.kind = '{kind}'"))
}

fn at_the_turns_end(field: Field) -> Battle {
    let mut battle = field.set("start.go = 1").at("rush");
    battle.act(Action::Pass);
    battle
}

fn carrying() -> Field {
    playing_for("carcass").put(UGG, 18.0, 6.0).with(UGG, "carrying = true").put(THOK, 18.0, 10.0)
}

#[test]
fn h17_the_only_tribe_within_three_inches_of_the_water_scores_the_turn() {
    let scores = |thok_y| {
        let battle =
            at_the_turns_end(playing_for("watering_hole").put(UGG, 18.0, 13.0).put(THOK, 18.0, thok_y));
        battle.scene().sides.map(|side| side.own.score.unwrap())
    };
    assert_eq!([scores(23.1), scores(23.0)], [[1, 0], [0, 0]]);
}

#[test]
fn h17_more_turns_at_the_water_beat_more_hominids_and_heads_settle_a_tie() {
    for (held, winner) in [(3, Side::First), (2, Side::Second)] {
        let field = playing_for("watering_hole").without(&[MOG]).set("start.turn = 30");
        let battle = at_the_turns_end(
            field.side(Side::First, &format!("held_water = {held}")).side(Side::Second, "held_water = 2"),
        );
        assert_eq!(battle.verdict().unwrap().winner, Some(winner));
    }
}

#[test]
fn h17_one_that_ends_its_rush_on_the_carcass_picks_it_up() {
    let near = playing_for("carcass").put(UGG, 18.0, 12.0);
    assert!(!near.clone().at("rush").act(rush(UGG, 18.0, 16.7)).piece(UGG).carrying);
    let mut battle = near.at("rush");
    let drag = battle.preview(Query::drag(UGG, point(18.0, 16.5))).drag.unwrap();
    assert_eq!(
        (drag.snap, drag.text.to_string().as_str()),
        (Some(Snap::Objective), "Seize the carcass, 4.75\"")
    );
    assert!(battle.act(drag.action.unwrap()).piece(UGG).carrying);
}

#[test]
fn h17_one_that_stays_on_the_carcass_picks_it_up_unless_crippled() {
    for (keys, carries) in [("rage = 0", true), ("crippled = true", false)] {
        let mut battle = playing_for("carcass").put(UGG, 18.0, 18.0).with(UGG, keys).at("rush");
        assert_eq!(battle.act(Action::Pass).piece(UGG).carrying, carries);
    }
}

#[test]
fn h17_the_carrier_cannot_lob_and_drops_it_on_any_damage() {
    assert_eq!(carrying().put(BRAK, 20.0, 6.0).at("lob").refusal(lob(UGG, THOK)), Refusal::HandsFull(UGG));
    let mut battle = carrying().set("start.go = 1").at("lob");
    assert!(!battle.hit(THOK, UGG, KNOCKED).act(knock(15.0, 6.0)).piece(UGG).carrying);
    assert!(battle.act(rush(THOK, 18.0, 7.0)).piece(THOK).carrying);
}

#[test]
fn h17_carrying_it_to_your_own_edge_wins_and_the_edge_is_nothing_to_anyone_else() {
    let mut battle = carrying().at("rush");
    assert!(battle.act(rush(BRAK, 2.0, 0.5)).piece(BRAK).stands());
    assert_eq!(battle.act(rush(UGG, 18.0, 0.5)).verdict().unwrap().winner, Some(Side::First));
}

#[test]
fn h17_a_trophy_hunt_ends_with_a_chieftain_and_a_lone_one_wins_by_living() {
    let hunt =
        playing_for("trophy").put(UGG, 18.0, 10.0).put(THOK, 18.0, 25.0).with(THOK, "role = 'chieftain'");
    assert_eq!(
        hunt.clone().with(UGG, "rage = 3").at("lob").hit(UGG, THOK, BRUTALITY).verdict().unwrap().winner,
        Some(Side::First)
    );
    let outnumbered = at_the_turns_end(hunt.without(&[GRUB, YARL]).set("start.turn = 30"));
    assert_eq!(outnumbered.verdict().unwrap().winner, Some(Side::Second));
}

#[test]
fn h17_an_objective_that_cannot_be_played_for_is_refused() {
    assert!(flaw(&playing_for("trophy").toml()).contains("needs a hominid with"));
    assert!(flaw(&playing_for("carcass").set("objective.at = [50, 5]").toml()).contains("off the table"));
    assert!(flaw(&playing_for("crossing").set("rules.crossers_needed = 4").toml()).contains("has only 3"));
    assert!(flaw(&field().set("era = 'befor'").toml()).contains("unknown era"));
}

#[test]
fn h17_those_stumbled_upon_are_placed_at_random_and_none_within_three_inches_of_an_enemy() {
    let mut firsts = Vec::new();
    for seed in 0..20 {
        let (mut battle, mut stream) = (load(&Hominids::about(&()).scenarios[5].toml), Stream::new(seed));
        while let Next::Draw(draw) = battle.due() {
            battle.draw(battle.game.sample(&battle.state, &draw, &mut stream));
        }
        let (first, second) = battle.state.pieces().split_at(6);
        assert!(first.iter().all(|a| second.iter().all(|b| a.at().distance(b.at()).0 > 4.0)));
        assert!(!firsts.contains(&first[0].at()));
        firsts.push(first[0].at());
    }
}

#[test]
fn drill_plays_for_every_objective_and_beats_charge_at_it() {
    for scenario in &Hominids::about(&()).scenarios {
        let won = results(&scenario.toml, ["drill", "charge"], 500).0[0]
            + results(&scenario.toml, ["charge", "drill"], 500).0[1];
        assert!(won / 2.0 > 0.6, "{} in {}", won / 2.0, scenario.key);
    }
}
