//! F17: every pair of spells that can meet on one unit or one attack.

use engine::testing::Script;
use engine::{Game, Next, Side, Stream, Tactics};
use fantasy::{Effect, Event};

use crate::refused;
use crate::table::*;

/// Levies in melee with levies, in the first side's Melee phase.
fn brawl(ours: &[&str], theirs: &[&str]) -> Position {
    field(
        [unit("levies", 18, 18).scrolls(ours), unit("levies", 10, 14)],
        [unit("levies", 18, 20).scrolls(theirs), unit("giant", 33, 34)],
    )
}

/// Archers 8" from levies.
fn range(ours: &[&str], theirs: &[&str]) -> Position {
    field(
        [unit("missile_foot", 18, 10).scrolls(ours), unit("levies", 10, 10)],
        [unit("levies", 18, 20).scrolls(theirs), unit("giant", 33, 34)],
    )
}

#[test]
fn luck_comes_first_and_a_jinx_waits_for_the_next_die() {
    let mut battle = brawl(&["luck"], &["jinx"]).at(Melee);
    battle.act(cast(A, "luck", A)).act(strike(A, X)).act(cast(X, "jinx", A));
    assert_eq!((battle.hits(X), battle.unit(A).own.jinxes), (6, 1));
}

#[test]
fn luck_and_jinx_each_fix_one_of_three_morale_dice_and_two_of_a_kind_fix_two() {
    for (ours, theirs, fixed) in
        [(&["luck"][..], &["jinx"][..], [6, 1]), (&["luck"; 2], &[], [6, 6]), (&[], &["jinx"; 2], [1, 1])]
    {
        let mut battle = field(
            [unit("warband", 18, 10).shaken(9).scrolls(ours), unit("giant", 3, 2)],
            [unit("levies", 18, 20).scrolls(theirs)],
        )
        .at(Morale);
        ours.iter().for_each(|spell| _ = battle.act(cast(A, spell, A)));
        if battle.decider() == Some(Side::First) {
            battle.act(test(A));
        }
        theirs.iter().for_each(|spell| _ = battle.act(cast(X, spell, A)));
        battle.roll([4]);
        assert!(
            battle
                .events
                .iter()
                .any(|event| matches!(event, Event::Tested { dice, .. } if dice[..2] == fixed))
        );
    }
}

#[test]
fn frenzy_doubles_a_lucky_six() {
    assert_eq!(
        brawl(&["luck", "frenzy"], &[])
            .at(Melee)
            .act(cast(A, "luck", A))
            .act(cast(A, "frenzy", A))
            .act(strike(A, X))
            .hits(X),
        12
    );
}

#[test]
fn a_jinx_makes_a_frenzy_backfire_and_a_second_fixes_the_backfire() {
    let mut battle = brawl(&["frenzy"], &["jinx"]).at(Melee);
    battle.act(cast(A, "frenzy", A)).act(strike(A, X)).act(cast(X, "jinx", A)).roll([4]);
    assert_eq!([battle.hits(A), battle.hits(X)], [4, 4]);
    let mut battle = brawl(&["frenzy"], &["jinx"; 2]).at(Melee);
    battle.act(cast(A, "frenzy", A)).act(strike(A, X)).act(cast(X, "jinx", A)).act(cast(X, "jinx", A));
    assert_eq!([battle.hits(A), battle.hits(X)], [1, 1]);
}

#[test]
fn a_ward_stops_a_frenzied_strike_and_there_is_no_backfire() {
    let mut battle = brawl(&["frenzy"], &["ward"]).at(Melee);
    battle.act(cast(A, "frenzy", A)).act(strike(A, X)).act(cast(X, "ward", X));
    assert_eq!((battle.hits(A), battle.hits(X), battle.phase().0), (0, 0, Side::Second));
}

#[test]
fn a_warded_shot_uses_no_luck_or_jinx_and_leaves_the_second_shot_of_an_arrow_storm() {
    let mut battle = range(&["luck", "arrow_storm"], &["jinx", "ward"]).at(Shooting);
    battle.act(cast(A, "luck", A)).act(cast(A, "arrow_storm", A)).act(shoot(A, X));
    battle.act(cast(X, "jinx", A)).act(cast(X, "ward", X));
    assert_eq!((battle.unit(A).own.this_go.luck, battle.unit(A).own.jinxes), (1, 1));
    assert_eq!(battle.act(shoot(A, X)).hits(X), 6);
}

#[test]
fn a_jinx_takes_only_one_shot_of_an_arrow_storm() {
    let mut battle = range(&["arrow_storm"], &["jinx"]).at(Shooting);
    battle.act(cast(A, "arrow_storm", A)).act(shoot(A, X)).act(cast(X, "jinx", A)).act(shoot(A, X)).roll([5]);
    assert_eq!(battle.hits(X), 6);
}

#[test]
fn a_fireball_can_be_lucky_jinxed_or_warded() {
    assert_eq!(
        range(&["fireball", "luck"], &[])
            .at(Shooting)
            .act(cast(A, "luck", A))
            .act(cast(A, "fireball", X))
            .hits(X),
        6
    );
    assert_eq!(
        range(&["fireball"], &["jinx"])
            .at(Shooting)
            .act(cast(A, "fireball", X))
            .act(cast(X, "jinx", A))
            .hits(X),
        1
    );
    let mut battle = range(&["fireball"], &["ward"]).at(Shooting);
    battle.act(cast(A, "fireball", X)).act(cast(X, "ward", X));
    assert!(battle.hits(X) == 0 && battle.allows(shoot(A, X)));
}

#[test]
fn arrow_storm_does_not_double_a_fireball_but_two_fireballs_are_two_shots() {
    let mut battle = range(&["fireball", "fireball", "arrow_storm"], &[]).at(Shooting);
    battle.act(cast(A, "arrow_storm", A));
    for attack in [cast(A, "fireball", X), cast(A, "fireball", X), shoot(A, X), shoot(A, X)] {
        battle.act(attack).roll([1]);
    }
    assert_eq!((battle.hits(X), battle.phase().1), (4, Morale));
}

#[test]
fn a_confused_unit_gains_nothing_from_swiftness_frenzy_arrow_storm_or_a_fireball() {
    let confused = |position: Position| {
        let mut battle = position.begun();
        battle.roll([1]).act(cast(X, "confusion", A));
        battle
    };
    let ours = [
        unit("missile_foot", 18, 10).scrolls(&["swiftness", "fireball", "arrow_storm"]),
        unit("missile_foot", 13, 10),
    ];
    let mut battle = confused(field(ours, [unit("levies", 18, 20).scrolls(&["confusion"])]));
    refused!(battle, cast(A, "swiftness", A), Confused(A));
    refused!(battle.pass(), cast(A, "fireball", X), Confused(A));
    refused!(battle, cast(A, "arrow_storm", A), Confused(A));
    let ours = [unit("levies", 18, 18).scrolls(&["frenzy"]), unit("levies", 15, 20.5).facing(90)];
    let mut battle = confused(field(ours, [unit("levies", 18, 20).scrolls(&["confusion"])]));
    refused!(battle.pass(), cast(A, "frenzy", A), Confused(A));
}

#[test]
fn confusion_between_the_two_moves_of_swiftness_stops_the_second() {
    let mut battle = range(&["swiftness"], &["confusion"]).at(Movement);
    battle.act(cast(A, "swiftness", A)).act(go(A, 18, 12, 0)).act(cast(X, "confusion", A));
    refused!(battle, charge(A, X), Confused(A));
}

#[test]
fn a_confused_unit_can_be_swapped_and_stays_confused_and_its_relief_does_not() {
    let mut battle = brawl(&["swap"], &["confusion"]).begun();
    battle.roll([1]).act(cast(X, "confusion", A)).act(swap(A, A, B)).roll([3]).decline();
    assert!(battle.unit(A).own.this_go.confusion && battle.allows(strike(B, X)));
}

#[test]
fn a_jinx_before_the_swap_die_loses_the_friend_unless_it_is_lucky() {
    let mut battle = range(&["swap"], &["jinx"]).at(Movement);
    assert!(battle.act(swap(A, B, A)).act(cast(X, "jinx", B)).is_lost(B));
    let mut battle = range(&["swap", "luck"], &["jinx"]).at(Movement);
    assert!(!battle.act(cast(A, "luck", B)).act(swap(A, B, A)).act(cast(X, "jinx", B)).is_lost(B));
}

#[test]
fn a_swap_between_the_two_moves_of_swiftness_costs_neither_and_a_second_swap_can_undo_it() {
    let mut battle = range(&["swap", "swap", "swiftness"], &[]).at(Movement);
    battle.act(cast(A, "swiftness", B)).act(go(B, 10, 12, 0)).act(swap(A, B, A)).roll([2]);
    assert!(battle.allows(go(B, 18, 14, 0)));
    assert_eq!(battle.act(swap(A, B, A)).roll([2]).pose(B), [10.0, 12.0, 0.0]);
}

#[test]
fn a_swapped_unit_may_still_loose_a_fireball_or_an_arrow_storm_but_a_swift_one_that_moved_may_not() {
    let scrolls = ["swap", "swiftness", "fireball", "arrow_storm"];
    let mut battle = range(&scrolls, &[]).at(Movement);
    battle.act(swap(A, A, B)).roll([2]).pass();
    assert!(battle.allows(cast(A, "fireball", X)) && battle.allows(cast(A, "arrow_storm", A)));
    let mut battle = range(&scrolls, &[]).at(Movement);
    battle.act(cast(A, "swiftness", A)).act(go(A, 18, 11, 0)).pass();
    assert_eq!(battle.phase().0, Side::Second);
}

#[test]
fn a_unit_that_is_swapped_or_hurried_into_melee_can_be_frenzied() {
    let mut battle = brawl(&["swap", "frenzy"], &[]).at(Movement);
    battle.act(swap(A, B, A)).roll([2]).pass().act(cast(A, "frenzy", B)).act(strike(B, X)).roll([3]);
    assert_eq!(battle.hits(X), 6);
    let mut battle = range(&["swiftness", "frenzy"], &[]).at(Movement);
    battle.act(cast(A, "swiftness", A)).act(go(A, 18, 14, 0)).act(charge(A, X)).pass();
    assert_eq!(battle.act(cast(A, "frenzy", A)).act(strike(A, X)).roll([3]).hits(X), 4);
}

#[test]
fn soothe_after_a_backfire_or_after_lucky_morale_dice_counts_toward_the_test() {
    let mut battle = brawl(&["frenzy", "soothe", "luck"], &[]).at(Melee);
    battle.edit(fantasy::Edit::Hits { unit: A, hits: 8 });
    battle.act(cast(A, "frenzy", A)).act(strike(A, X)).roll([1, 6]).roll([6, 6, 6]);
    battle.act(cast(A, "luck", A)).act(test(A)).roll([1, 1]).act(cast(A, "soothe", A));
    assert_eq!((battle.hits(A), battle.is_lost(A)), (7, false));
}

#[test]
fn a_second_frenzy_swiftness_confusion_or_arrow_storm_on_one_unit_is_refused() {
    let twice = |mut battle: Battle, reading: Action| {
        refused!(battle.act(reading.clone()), reading, AlreadyUnder(A, _));
    };
    twice(brawl(&["frenzy"; 2], &[]).at(Melee), cast(A, "frenzy", A));
    twice(range(&["swiftness"; 2], &[]).at(Movement), cast(A, "swiftness", A));
    twice(range(&["arrow_storm"; 2], &[]).at(Shooting), cast(A, "arrow_storm", A));
    let mut battle = range(&[], &["confusion"; 2]).begun();
    battle.roll([1]);
    twice(battle, cast(X, "confusion", A));
}

#[test]
fn two_wards_stop_two_attacks() {
    let mut battle = range(&["fireball"], &["ward"; 2]).at(Shooting);
    battle.act(shoot(A, X)).act(cast(X, "ward", X)).act(cast(A, "fireball", X)).act(cast(X, "ward", X));
    assert_eq!((battle.hits(X), battle.phase().0), (0, Side::Second));
}

/// The pairs above are the ones that change each other. This one casts all 55 in one go, in any order.
#[test]
fn any_two_spells_can_be_cast_in_one_go_and_leave_a_sound_position() {
    let spells: Vec<_> = fantasy::Rules::default()
        .spells
        .into_iter()
        .filter(|(_, spell)| spell.effect != Effect::Blank)
        .collect();
    for (index, first) in spells.iter().enumerate() {
        for second in &spells[index..] {
            let is_reaction = |effect| matches!(effect, Effect::Confusion | Effect::Jinx | Effect::Ward);
            let held = |reacts| {
                [first, second]
                    .into_iter()
                    .filter(|s| is_reaction(s.1.effect) == reacts)
                    .map(|s| &*s.0)
                    .collect::<Vec<_>>()
            };
            let ours = [
                unit("missile_foot", 10, 12).hits(4).scrolls(&held(false)),
                unit("missile_foot", 5, 12),
                unit("levies", 18, 18),
                unit("levies", 23, 18),
            ];
            let theirs =
                [unit("giant", 18, 20).scrolls(&held(true)), unit("giant", 9, 20), unit("giant", 23, 20)];
            let mut battle = field(ours, theirs).begun();
            assert_eq!(casts_in_one_go(&mut battle), 2, "{} and {}", first.0, second.0);
        }
    }
}

fn casts_in_one_go(battle: &mut Script<Fantasy>) -> usize {
    let mut stream = Stream::new(1);
    while battle.game.moment(&battle.state).go == Some(Side::First) {
        match battle.due() {
            Next::Roll(roll) => battle.roll([stream.roll(roll.faces).max(2)]),
            Next::Decide(side) => {
                let cards = battle.scene().pieces.into_iter().filter(|unit| unit.side == Some(side));
                let cards = cards.flat_map(|unit| {
                    unit.own.commander.into_iter().flat_map(|c| c.scrolls).map(move |card| (unit.id, card))
                });
                let reading = cards
                    .filter_map(|(reader, card)| {
                        // Confusion goes on the last unit, which no other spell here needs.
                        let target = if card.spell.as_deref() == Some("confusion") {
                            card.targets.last()
                        } else {
                            card.targets.first()
                        };
                        Some((reader, card.spell.clone()?, *target?))
                    })
                    .next();
                let mut others = Vec::new();
                Fantasy::candidates(battle.view(side), &mut others);
                let attack = others.into_iter().find(|action| matches!(action, Action::Shoot { .. }));
                battle.act(match reading {
                    Some((reader, spell, target)) if &*spell == "swap" => swap(reader, target, B),
                    Some((reader, spell, target)) => cast(reader, &spell, target),
                    None => attack.unwrap_or(Action::Pass),
                })
            }
            _ => break,
        };
    }
    battle.events.iter().filter(|event| matches!(event, Event::Cast { .. })).count()
}
