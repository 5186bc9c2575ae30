//! The computer players.

use engine::{Game, Player, Present, Random, Side, Stream, Streams, Tactics, play_out, testing::playthrough};
use hominids::{Action, Hominids, Query};

use crate::{bare, field::*};

const TWO_ROWS: &str = include_str!("../../../../examples/two-rows.toml");

fn player(name: &str, game: &Hominids) -> Box<dyn Player<Hominids>> {
    let kind = Hominids::players(&()).iter().find(|kind| kind.name == name);
    kind.map_or(Box::new(Random::default()), |kind| (kind.make)(game))
}

pub fn choice(name: &str, battle: &Battle) -> Action {
    player(name, &battle.game).choose(battle.view(Side::First), &mut Stream::new(0))
}

/// Each side's share of the wins, and the mean number of turns.
pub fn results(toml: &str, names: [&str; 2], games: u32) -> ([f64; 2], f64) {
    let game = files::game::<Hominids>(toml).unwrap();
    let ([mut a, mut b], mut wins, mut turns) = (names.map(|name| player(name, &game)), [0.0; 2], 0.0);
    for index in 0..games {
        let (mut state, streams) = (game.start(&mut ()), &mut Streams::numbered(7, index.into()));
        let verdict =
            play_out(&game, &mut state, [&mut *a, &mut *b], streams, &mut (), |_, _, _| ()).unwrap();
        verdict.winner.into_iter().for_each(|side| wins[side] += 1.0 / f64::from(games));
        turns += f64::from(game.moment(&state).turn) / f64::from(games);
    }
    (wins, turns)
}

#[test]
fn the_reference_players_win_as_often_and_as_soon_as_in_the_bare_loop() {
    for (name, bare) in [("stand", bare::results::<false>(50_000)), ("charge", bare::results::<true>(50_000))]
    {
        let (wins, turns) = results(TWO_ROWS, [name; 2], 10_000);
        let alike = Side::BOTH.iter().all(|&side| (wins[side] - bare.0[side]).abs() < 0.015);
        assert!(
            alike && (turns - bare.1).abs() < 0.15,
            "{name}: {wins:?} in {turns} turns, against {bare:?}"
        );
    }
}

#[test]
fn the_reference_players_enrage_their_first_lob_at_the_nearest_and_do_not_knock() {
    for name in ["stand", "charge"] {
        let mut battle = facing(9.0).put(GRUB, 22.0, 10.0).with(THOK, "rage = 5, wounds = 2").begin();
        assert_eq!(choice(name, &battle), Action::Enrage { piece: UGG });
        assert_eq!(choice(name, battle.act(Action::Enrage { piece: UGG })), lob(UGG, GRUB));
        assert_eq!(choice(name, battle.hit(UGG, GRUB, KNOCKED)), Action::Pass);
    }
}

#[test]
fn charge_stops_at_the_first_base_in_the_way_and_stand_does_not_move_or_fight() {
    let blocked = facing(9.0).put(BRAK, 18.0, 14.0).at("rush");
    assert_eq!(choice("charge", &blocked), rush(UGG, 18.0, 13.0));
    assert_eq!(choice("stand", &blocked), Action::Pass);
    let hopeless = facing(0.0).with(THOK, "rage = 9").at("scrap");
    assert_eq!([choice("charge", &hopeless), choice("stand", &hopeless)], [scrap(UGG, THOK), Action::Pass]);
}

#[test]
fn drill_beats_the_other_players_from_either_side() {
    let clash = &Hominids::about(&()).scenarios[0].toml;
    for (rival, least) in [("random", 0.9), ("stand", 0.55), ("charge", 0.55)] {
        let won = results(clash, ["drill", rival], 300).0[0] + results(clash, [rival, "drill"], 300).0[1];
        assert!(won / 2.0 >= least, "{} against {rival}", won / 2.0);
    }
}

#[test]
fn drill_lobs_at_the_greater_threat_and_picks_its_fights() {
    let battle = facing(4.0).put(GRUB, 22.0, 10.0).with(THOK, "rage = 4").at("lob");
    assert_eq!(choice("drill", &battle), lob(UGG, THOK));
    assert_eq!(
        choice("drill", &facing(0.0).with(THOK, "rage = 4").with(UGG, "wounds = 2").at("scrap")),
        Action::Pass
    );
    assert_eq!(choice("drill", &facing(0.0).with(UGG, "rage = 2").at("scrap")), scrap(UGG, THOK));
}

/// Ugg is to lob, and is as far from Thok as from Grub. Of two like targets it takes Thok.
fn two_targets() -> Field {
    field().put(UGG, 18.0, 10.0).put(THOK, 14.0, 10.0).put(GRUB, 22.0, 10.0)
}

fn target_of_drill(field: Field) -> Action {
    choice("drill", &field.at("lob"))
}

#[test]
fn drill_lobs_at_the_yeti_whose_fur_is_used_up() {
    let yetis = two_targets()
        .side(Side::Second, "faction = 'yetis'")
        .with(THOK, "wounds = 2")
        .with(GRUB, "wounds = 2");
    assert_eq!(target_of_drill(yetis.with(GRUB, "wounds_ignored = 1")), lob(UGG, GRUB));
}

#[test]
fn drill_lobs_at_the_one_who_cannot_cheat_death_again() {
    let lucky = two_targets().set("rules.factions.hominids.cheats_death = 1");
    assert_eq!(target_of_drill(lucky.with(GRUB, "deaths_cheated = 1")), lob(UGG, GRUB));
}

#[test]
fn drill_lobs_at_the_one_whom_no_totem_keeps_alive() {
    let raging = two_targets().with(THOK, "rage = 1, wounds = 3").with(GRUB, "rage = 1, wounds = 3");
    assert_eq!(target_of_drill(raging.put(YARL, 9.0, 10.0).with(YARL, "role = 'totem'")), lob(UGG, GRUB));
}

#[test]
fn the_evaluation_knows_that_healing_may_mend_a_cripple() {
    let rules = "rules = { enraged_mends_leg = true, damage.mended = { from = 2, to = 12, heals = true } }";
    let chance = |mends: &str| {
        let mut battle =
            facing(4.0).with(THOK, "crippled = true").set(&rules.replace("true,", mends)).at("lob");
        battle.act(lob(UGG, THOK)).roll([6]);
        battle.game.evaluate(&battle.state)
    };
    assert!(chance("true,") < chance("false,"));
}

#[test]
fn a_hint_counts_no_lobs_from_those_who_cannot_lob() {
    let battle = facing(4.0).with(THOK, "role = 'totem'").at("rush");
    let reason = Hominids::reason(battle.view(Side::First), &rush(UGG, 18.0, 11.0)).unwrap();
    assert_eq!(reason.to_string(), "From there it can hit 1 of them, and as they stand none can hit back.");
}

#[test]
fn drill_knocks_an_enemy_into_a_stronger_friend() {
    let mut battle = facing(0.0).put(BRAK, 21.0, 12.0).with(BRAK, "rage = 3").at("scrap");
    battle.act(scrap(UGG, THOK)).roll([6, 1]).roll(KNOCKED);
    battle.act(choice("drill", &battle)).act(scrap(BRAK, THOK));
}

#[test]
fn drill_finds_its_way_round_a_long_wall_to_an_enemy_that_will_not_move() {
    let walled = facing(14.0).without(&[BRAK, MOG, GRUB, YARL]).terrain("rocks", [6.0, 16.0], [31.0, 18.0]);
    let (wins, turns) = results(&walled.toml(), ["drill", "stand"], 100);
    assert!(wins[0] + wins[1] > 0.95 && turns < 22.0, "{wins:?} {turns}");
}

#[test]
fn the_evaluation_of_a_last_blow_agrees_in_order_with_the_exact_odds() {
    let chances = |keys: &str| {
        let battle = facing(0.0).without(&[BRAK, MOG, GRUB, YARL]).with(UGG, keys).at("scrap");
        let exact = battle.preview(Query::aim(UGG, THOK)).targets[0].odds[0].chance.value;
        (exact, battle.game.evaluate(&battle.state))
    };
    let ladder = ["wounds = 2", "wounds = 1", "rage = 0", "rage = 1", "rage = 3"].map(chances);
    assert!(ladder.windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[0].1 < pair[1].1), "{ladder:?}");
}

#[test]
fn the_evaluation_counts_heads_as_time_runs_out() {
    let chance = |turn: u16| {
        let battle = field()
            .without(&[YARL])
            .with(THOK, "rage = 4")
            .set(&format!("start.turn = {turn}"))
            .set("start.go = 1")
            .at("rush");
        battle.game.evaluate(&battle.state)
    };
    assert!(chance(30) > 0.8 && chance(30) > chance(5) + 0.15, "{} {}", chance(5), chance(30));
}

#[test]
fn a_whole_game_reads_as_it_did() {
    let game = files::game::<Hominids>(TWO_ROWS).unwrap();
    let [mut a, mut b] = ["charge", "stand"].map(|name| player(name, &game));
    insta::assert_snapshot!(playthrough(&game, [&mut *a, &mut *b], 3));
}
