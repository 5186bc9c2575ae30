//! F16 and F17: each spell by itself.

use engine::{Next, Side};
use fantasy::SwapWith;

use crate::refused;
use crate::table::*;

fn far_enemy() -> [Listed; 1] {
    [unit("giant", 33, 34)]
}

#[test]
fn f16_a_scroll_is_read_once_within_twelve_inches_for_no_point_and_needs_no_sight() {
    let position = |y: f64| {
        let ours =
            [unit("levies", 18, 4).points(1).scrolls(&["soothe", "soothe"]), unit("levies", 18, y).hits(9)];
        field(ours, far_enemy()).with(Ground::Hill, [0, 8, 36, 12]).at(Movement)
    };
    refused!(position(18.1), cast(A, "soothe", B), OutOfSpellRange { .. });
    let mut battle = position(18.0);
    refused!(battle, cast(A, "luck", B), NotHeld);
    battle.act(cast(A, "soothe", B)).act(cast(A, "soothe", B));
    refused!(battle, cast(A, "soothe", B), NotHeld);
    assert_eq!(battle.unit(A).own.commander.unwrap().points, 1);
}

#[test]
fn f17_each_spell_has_its_time() {
    let all = [
        "fireball",
        "soothe",
        "frenzy",
        "swap",
        "swiftness",
        "luck",
        "confusion",
        "jinx",
        "arrow_storm",
        "ward",
    ];
    let position = || {
        let ours = [unit("missile_foot", 10, 12).hits(1).scrolls(&all), unit("levies", 18, 18)];
        field(ours, [unit("levies", 18, 20).hits(1).scrolls(&all), unit("levies", 10, 20)])
    };
    let lit = |battle: &Battle, id| {
        let cards = battle
            .unit(id)
            .own
            .commander
            .unwrap()
            .scrolls
            .into_iter()
            .filter(|card| !card.targets.is_empty());
        cards.map(|card| card.spell.unwrap().to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(lit(&position().at(Movement), A), "soothe swap swiftness luck");
    assert_eq!(lit(&position().at(Shooting), A), "fireball soothe luck arrow_storm");
    assert_eq!(lit(&position().at(Melee), A), "soothe frenzy luck");
    assert_eq!(lit(position().at(Movement).act(go(A, 10, 13, 0)), X), "soothe confusion jinx");
    assert_eq!(lit(position().at(Melee).act(strike(B, X)), X), "soothe luck jinx ward");
    refused!(position().at(Melee), cast(A, "jinx", X), SpellNotNow(_));
}

#[test]
fn a_fireball_shoots_as_missile_foot_do_on_top_of_the_units_own_shot() {
    let mut battle =
        field([unit("skirmishers", 18, 10).scrolls(&["fireball"])], [unit("ogres", 18, 20)]).at(Shooting);
    battle.act(shoot(A, X)).roll([4]).act(cast(A, "fireball", X)).roll([5]);
    assert_eq!(battle.hits(X), 1 + 3);
}

#[test]
fn a_fireball_obeys_all_the_rules_of_shooting() {
    let position = |x| {
        field(
            [unit("levies", 18, 10).scrolls(&["fireball"]), unit("missile_foot", 3, 2)],
            [unit("ogres", x, 14), unit("levies", 3, 8)],
        )
    };
    refused!(
        position(18).at(Movement).act(go(A, 18, 11, 0)).pass(),
        cast(A, "fireball", X),
        MovedSoCannotShoot(A)
    );
    refused!(position(27).at(Shooting), cast(A, "fireball", X), OutOfArc { .. });
}

#[test]
fn soothe_removes_half_the_hits_rounded_up() {
    let mut battle = field([unit("levies", 18, 4).hits(7).scrolls(&["soothe"])], far_enemy()).at(Movement);
    assert_eq!(battle.act(cast(A, "soothe", A)).hits(A), 3);
}

fn frenzied(points: u8) -> Battle {
    let ours = [unit("knights", 15, 20).facing(90).points(points).scrolls(&["frenzy", "frenzy"])];
    let mut battle = field(ours, [unit("giant", 18, 20)]).at(Melee);
    battle.act(cast(A, "frenzy", A));
    battle
}

#[test]
fn frenzy_doubles_the_die_before_the_troops_modifier() {
    assert_eq!(frenzied(0).act(strike(A, X)).roll([4]).hits(X), 10);
}

#[test]
fn a_frenzied_one_gives_both_units_a_second_roll_unmodified() {
    let mut battle = frenzied(0);
    battle.act(strike(A, X)).roll([1, 5]);
    assert_eq!([battle.hits(A), battle.hits(X)], [5, 5]);
}

#[test]
fn a_frenzied_one_is_judged_after_rerolls_and_the_second_roll_can_be_rerolled() {
    assert_eq!(frenzied(1).act(strike(A, X)).roll([1]).act(reroll(0)).roll([2]).hits(A), 0);
    assert_eq!(
        frenzied(2)
            .act(strike(A, X))
            .roll([2])
            .act(reroll(0))
            .roll([1])
            .pass()
            .roll([6])
            .act(reroll(0))
            .roll([2])
            .hits(A),
        2
    );
}

#[test]
fn frenzy_comes_before_the_attack_is_declared_and_lasts_one_go() {
    let mut battle =
        field([unit("levies", 18, 18).points(1).scrolls(&["frenzy"])], [unit("giant", 18, 20)]).at(Melee);
    refused!(battle.act(strike(A, X)).roll([3]), cast(A, "frenzy", A), SpellNotNow(_));
    assert!(!frenzied(0).act(strike(A, X)).roll([2]).unit(A).own.this_go.frenzy);
}

fn swapping(friend: Listed, theirs: Listed) -> Position {
    field([unit("levies", 10, 10).scrolls(&["swap"]), friend], [theirs, unit("giant", 33, 34)])
}

#[test]
fn a_swap_exchanges_centres_with_facings_as_chosen_and_is_not_a_move() {
    let mut battle = swapping(unit("missile_foot", 18, 10), unit("levies", 18, 20)).at(Movement);
    let swap = Some(SwapWith { other: X, facing: Some(Facing::DOWN), other_facing: Some(Facing::LEFT) });
    battle.act(Action::Cast { commander: A, spell: "swap".into(), target: B, swap }).roll([2]);
    assert_eq!([battle.pose(B), battle.pose(X)], [[18.0, 20.0, 180.0], [18.0, 10.0, 270.0]]);
    assert!(battle.allows(go(B, 18, 24, 0)));
    assert!(battle.pass().allows(shoot(B, X)));
}

#[test]
fn a_swap_lifts_one_unit_out_of_melee_and_sets_another_down_in_it() {
    let mut battle = swapping(unit("levies", 18, 18), unit("levies", 18, 20)).at(Movement);
    battle.act(swap(A, B, A)).roll([6]);
    assert_eq!([A, B].map(|id| battle.unit(id).own.in_melee), [true, false]);
}

#[test]
fn a_swap_is_refused_beyond_twelve_inches_or_where_a_unit_could_not_stand() {
    refused!(
        swapping(unit("levies", 18, 10), unit("levies", 18, 24.1)).at(Movement),
        swap(A, B, X),
        SwapTooFar { .. }
    );
    let wooded = swapping(unit("levies", 18, 10), unit("skirmishers", 18, 20))
        .with(Ground::Woods, [12, 16, 24, 24])
        .at(Movement);
    refused!(wooded, swap(A, B, X), SwapCannotStand { unit: B, .. });
    refused!(wooded, swap(A, B, B), SwapNeedsTwo);
    let by_the_edge = swapping(unit("levies", 9, 18), unit("levies", 1, 20).facing(90));
    assert_eq!(by_the_edge.at(Movement).act(swap(A, B, X)).roll([2]).pose(B), [1.0, 20.0, 90.0]);
}

#[test]
fn a_friend_who_rolls_a_one_is_lost_and_the_panic_is_tested_in_this_go() {
    let ours = [unit("levies", 10, 10).hits(9).scrolls(&["swap"]), unit("knights", 18, 10)];
    let mut battle = field(ours, [unit("levies", 18, 20)]).at(Movement);
    battle.act(swap(A, B, X)).roll([1]).pass();
    assert_eq!((battle.is_lost(B), battle.pose(X)[1], battle.hits(A)), (true, 20.0, 10));
    assert_eq!(battle.phase(), (Side::First, Morale));
}

#[test]
fn swiftness_gives_a_second_move_but_a_charge_ends_movement() {
    let position = || {
        field([unit("levies", 18, 6).scrolls(&["swiftness"]), unit("levies", 3, 2)], [unit("levies", 18, 20)])
            .at(Movement)
    };
    let mut battle = position();
    battle.act(go(A, 18, 12, 0)).act(cast(A, "swiftness", A)).act(charge(A, X));
    refused!(battle, go(A, 18, 14, 0), Locked(A));
    let mut battle = position();
    battle.act(cast(A, "swiftness", A)).act(go(A, 18, 8, 0)).act(go(A, 18, 10, 0));
    refused!(battle, go(A, 18, 12, 0), HasMoved(A));
}

#[test]
fn luck_makes_an_attack_die_a_morale_die_or_the_swap_die_a_six_without_rolling() {
    let mut battle = field([unit("levies", 18, 18).scrolls(&["luck"])], [unit("levies", 18, 20)]).at(Melee);
    assert_eq!(battle.act(cast(A, "luck", A)).act(strike(A, X)).hits(X), 6);
    let mut battle = field(far_enemy(), [unit("warband", 18, 20).shaken(8).scrolls(&["luck"])]).at(Morale);
    assert!(!battle.act(cast(X, "luck", X)).roll([1, 1]).is_lost(X));
    let mut battle =
        field([unit("levies", 18, 10).scrolls(&["luck", "swap"])], [unit("levies", 18, 20)]).at(Movement);
    assert_eq!(battle.act(cast(A, "luck", A)).act(swap(A, A, X)).pose(A)[1], 20.0);
}

#[test]
fn luck_fixes_a_reroll_but_not_a_rally_and_is_lost_at_the_end_of_the_go() {
    let mut battle =
        field(far_enemy(), [unit("warband", 18, 20).shaken(8).points(1).scrolls(&["luck"])]).at(Morale);
    assert!(!battle.act(test(X)).roll([1, 1, 1]).act(cast(X, "luck", X)).act(reroll(2)).is_lost(X));
    let mut battle =
        field([unit("levies", 18, 4).hits(1).points(1).scrolls(&["luck"])], far_enemy()).at(Movement);
    battle.act(cast(A, "luck", A)).act(rally(A)).roll([1]);
    assert_eq!(battle.unit(A).own.this_go.luck, 1);
    assert_eq!(battle.pass().unit(A).own.this_go.luck, 0);
}

#[test]
fn confusion_stops_a_unit_moving_and_shooting() {
    let ours = [unit("missile_foot", 18, 10), unit("missile_foot", 12, 10)];
    let mut battle = field(ours, [unit("levies", 18, 20).scrolls(&["confusion"])]).begun();
    refused!(battle.act(cast(X, "confusion", A)), go(A, 18, 11, 0), Confused(A));
    refused!(battle.pass(), shoot(A, X), Confused(A));
}

#[test]
fn confusion_on_a_unit_that_has_charged_stops_its_strike_for_that_go() {
    let mut battle =
        field([unit("knights", 18, 10)], [unit("levies", 18, 20).scrolls(&["confusion"])]).at(Movement);
    battle.act(charge(A, X)).act(cast(X, "confusion", A));
    assert_eq!(
        (battle.phase().0, battle.hits(X), battle.unit(A).own.this_go.confusion),
        (Side::Second, 0, false)
    );
}

#[test]
fn a_jinxed_die_is_a_one_that_cannot_be_rerolled() {
    let mut battle =
        field([unit("levies", 18, 18).points(4)], [unit("levies", 18, 20).scrolls(&["jinx"])]).at(Melee);
    battle.act(strike(A, X)).act(cast(X, "jinx", A));
    assert_eq!((battle.hits(X), battle.unit(A).own.commander.unwrap().points), (1, 4));
}

#[test]
fn a_jinx_lasts_until_it_is_used_and_fixes_only_one_morale_die() {
    let mut battle =
        field([unit("levies", 18, 10).points(0)], [unit("missile_foot", 18, 20).scrolls(&["jinx"])]).begun();
    battle
        .roll([2])
        .act(cast(X, "jinx", A))
        .pass()
        .roll([1])
        .pass()
        .act(shoot(X, A))
        .roll([6])
        .pass()
        .act(test(A))
        .roll([2, 3]);
    refused!(battle, reroll(0), JinxedDie);
    assert!(battle.allows(reroll(1)));
}

#[test]
fn arrow_storm_gives_two_shots_at_one_target_or_two() {
    for (second, hits) in [(X, [3, 0]), (Y, [1, 2])] {
        let mut battle = field(
            [unit("missile_foot", 18, 10).scrolls(&["arrow_storm"])],
            [unit("levies", 15, 20), unit("levies", 21, 20)],
        )
        .at(Shooting);
        battle.act(shoot(A, X)).roll([1]).act(cast(A, "arrow_storm", A)).act(shoot(A, second)).roll([2]);
        assert_eq!([battle.hits(X), battle.hits(Y)], hits);
        assert_ne!(battle.phase(), (Side::First, Shooting));
    }
}

#[test]
fn a_ward_cancels_the_attack_just_declared_and_the_attack_is_spent() {
    let mut battle =
        field([unit("giant", 18, 18)], [unit("levies", 18, 20).scrolls(&["ward"]), unit("levies", 26, 22)])
            .at(Melee);
    refused!(battle.act(strike(A, X)), cast(X, "ward", Y), NotAttacked(Y));
    battle.act(cast(X, "ward", X));
    assert!(matches!(battle.due(), Next::Roll(roll) if roll.faces == 4));
    assert_eq!((battle.hits(X), battle.phase().0), (0, Side::Second));
}

#[test]
fn renamed_troops_and_spells_have_their_new_names_in_the_builder_and_the_log() {
    let rules = "[rules]\ntroops.levies.name = \"Гоблины\"\nspells.soothe.name = \"Mend <b>\"\n";
    let ours = "pieces = [{ troop = \"levies\", at = [9, 4], hits = 4, commander = \"Odo\", scrolls = [\"Soothe\"] }]";
    let mut battle = load(&format!("{rules}[[sides]]\n{ours}\n[[sides]]\nbudget = 10"));
    assert_eq!(
        (battle.scene().own.troops[0].name.as_str(), battle.scene().own.spells[1].name.as_str()),
        ("Гоблины", "Mend <b>")
    );
    battle = load(&format!(
        "{rules}[[sides]]\n{ours}\n[[sides]]\npieces = [{{ troop = \"giant\", at = [9, 30] }}]"
    ));
    battle.roll([1]).act(cast(A, "soothe", A));
    assert!(battle.log().contains(&"Odo cast Mend <b> on Гоблины.".to_owned()));
}

#[test]
fn a_card_follows_the_house_rules_unless_it_has_words_of_its_own() {
    let spells = json!({ "jinx": { "text": "Woe!" }, "hex": { "effect": "jinx" } });
    let rules = json!({ "soothe_divisor": 3, "frenzy_backfires": 0, "jinx_face": 2, "spells": spells });
    let scene = field([unit("levies", 18, 4)], [unit("levies", 18, 30)]).rules(rules).begun().scene();
    let card = |key: &str| &scene.own.spells.iter().find(|card| &*card.key == key).unwrap().text;
    assert_eq!(card("soothe"), "A friend sheds 1 in 3 of its hits.");
    assert_eq!(card("frenzy"), "A friend's melee die is multiplied by 2 this go.");
    assert_eq!(card("hex"), "An enemy's next die shows 2, and cannot be re-rolled.");
    assert_eq!(card("jinx"), "Woe!");
    assert_eq!(card("luck"), "A friend's next die is a 6.");
}
