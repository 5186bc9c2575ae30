//! F18: when the other side is asked, standing orders, and secrecy.

use engine::{Game, Next, Present, Side, Viewer};
use fantasy::{Ask, Asking, Occasion, Orders, Query};

use crate::prompts::all;
use crate::table::*;

const SPELLS: [&str; 10] =
    ["fireball", "soothe", "frenzy", "swap", "swiftness", "luck", "confusion", "jinx", "arrow_storm", "ward"];

fn facing(scroll: &str) -> Position {
    field(
        [unit("knights", 18, 10), unit("levies", 10, 10)],
        [unit("giant", 18, 20).hits(6).scrolls(&[scroll])],
    )
}

/// A go of moving, charging and striking. `at_each_question` sees every decision of the second side.
fn one_go(mut battle: Battle, mut at_each_question: impl FnMut(&Battle)) {
    let mut orders = [go(B, 10, 12, 0), charge(A, X), strike(A, X)].into_iter();
    while battle.phase().0 == Side::First {
        match battle.due() {
            Next::Decide(Side::First) => battle.act(orders.next().unwrap()),
            Next::Decide(Side::Second) => {
                at_each_question(&battle);
                battle.pass()
            }
            _ => battle.roll([3]),
        };
    }
}

fn asked(scroll: &str, orders: Option<Orders>) -> Vec<Ask> {
    let mut asked = Vec::new();
    one_go(facing(scroll).begun(), |battle| {
        if orders.is_none_or(|orders| Fantasy::standing_order(battle.view(Side::Second), &orders).is_none()) {
            asked.push(battle.scene().ask.unwrap());
        }
    });
    asked
}

fn react(occasion: Occasion) -> Ask {
    Ask::React { occasion }
}

#[test]
fn f18_a_side_with_any_scroll_is_asked_at_each_moment_whatever_the_scroll_is() {
    let expected = [
        react(Occasion::MovementBegins),
        react(Occasion::Moved { unit: B }),
        react(Occasion::Moved { unit: A }),
        react(Occasion::BeforeDice),
        Ask::Test { units: vec![X] },
        Ask::Dice,
    ];
    for scroll in SPELLS {
        assert_eq!(asked(scroll, None), expected, "{scroll}");
    }
}

#[test]
fn a_side_is_not_asked_when_no_scroll_could_reach() {
    let mut battle =
        field([unit("levies", 18, 4), unit("levies", 8, 4)], [unit("levies", 18, 30).scrolls(&["jinx"])])
            .begun();
    assert_eq!(battle.act(go(A, 18, 8, 0)).decider(), Some(Side::First));
}

#[test]
fn the_other_side_is_asked_before_and_after_a_swap_and_before_the_enemys_own_test() {
    let ours = [unit("levies", 18, 10).shaken(9).scrolls(&["swap"]), unit("levies", 12, 10)];
    let mut battle = field(ours, [unit("levies", 18, 20).scrolls(&["fireball"])]).at(Movement);
    assert_eq!(battle.act(swap(A, A, B)).scene().ask.unwrap(), react(Occasion::BeforeDice));
    assert_eq!(battle.pass().roll([4]).scene().ask.unwrap(), react(Occasion::Swapped { unit: A }));
    battle.pass().pass();
    assert_eq!(
        (battle.phase().1, battle.scene().ask.unwrap(), battle.decider()),
        (Morale, react(Occasion::BeforeDice), Some(Side::Second))
    );
}

#[test]
fn a_player_may_be_asked_only_when_there_is_something_to_do() {
    let able = Some(all(Asking::WhenAble));
    assert_eq!(asked("frenzy", able), []);
    assert_eq!(asked("ward", able), [react(Occasion::BeforeDice)]);
    assert_eq!(
        asked("confusion", able),
        [react(Occasion::MovementBegins), react(Occasion::Moved { unit: A })]
    );
    assert_eq!(asked("luck", able), [Ask::Test { units: vec![X] }]);
}

#[test]
fn a_player_is_not_asked_about_a_test_that_nothing_could_save() {
    let is_asked = |hits| {
        let mut battle =
            field([unit("levies", 3, 2)], [unit("warband", 18, 20).shaken(hits).points(2)]).at(Morale);
        battle.act(test(X)).roll([1, 3, 5]);
        Fantasy::standing_order(battle.view(Side::Second), &Fantasy::default_orders(true)).is_none()
    };
    assert_eq!([9, 10, 17, 18].map(is_asked), [false, true, true, false]);
}

#[test]
fn against_a_person_the_usual_orders_give_nothing_away() {
    let usual = Some(Fantasy::default_orders(false));
    assert!(SPELLS.iter().all(|scroll| asked(scroll, usual) == asked("ward", usual)));
    assert!(asked("ward", usual).len() < asked("ward", None).len());
}

#[test]
fn a_player_may_ask_never_to_be_troubled_during_movement() {
    let orders = Orders {
        movement: Asking::Never,
        attacks: Asking::Always,
        morale: Asking::Never,
        rerolls: Asking::Never,
        strikes: Asking::Never,
    };
    assert_eq!(asked("confusion", Some(orders)), [react(Occasion::BeforeDice)]);
}

#[test]
fn a_lone_strike_is_made_unasked_unless_a_scroll_could_be_read_first() {
    let is_asked = |scroll, pairs: &[i32], orders: Orders| {
        let ours = pairs.iter().map(|&x| unit("levies", x, 10).scrolls(&[scroll]));
        let battle = field(ours, pairs.iter().map(|&x| unit("levies", x, 12))).at(Melee);
        Fantasy::standing_order(battle.view(Side::First), &orders).is_none()
    };
    let usual = Fantasy::default_orders(true);
    assert_eq!(["ward", "frenzy", "luck"].map(|scroll| is_asked(scroll, &[18], usual)), [false, true, true]);
    assert!(is_asked("ward", &[8, 18], all(Asking::WhenAble)));
    assert!(is_asked("ward", &[18], Fantasy::default_orders(false)));
    let stored = json!({ "movement": "never", "attacks": "never", "morale": "never", "rerolls": "never" });
    assert!(is_asked("ward", &[18], serde_json::from_value(stored).unwrap()));
}

#[test]
fn no_scene_prompt_preview_or_refusal_tells_which_scroll_the_enemy_holds() {
    let seen = |scroll| {
        let mut seen = Vec::new();
        one_go(facing(scroll).begun(), |battle| {
            for view in [Side::First.into(), Viewer::Spectator].map(|viewer| battle.view(viewer)) {
                let probes = SPELLS.map(|spell| {
                    Query::Own(OwnQuery::Cast {
                        commander: X,
                        spell: spell.into(),
                        target: Some(A),
                        swap: None,
                    })
                });
                let previews: Vec<_> = probes
                    .iter()
                    .chain([&Query::select(X), &Query::Own(OwnQuery::Dice)])
                    .map(|query| Fantasy::preview(view, query))
                    .collect();
                seen.push(json!([Fantasy::scene(view), Fantasy::prompt(view), previews]));
            }
        });
        let battle = facing(scroll).at(Movement);
        (seen, SPELLS.map(|spell| battle.game.check(&battle.state, &cast(X, spell, A)).err()))
    };
    assert_eq!(seen("ward"), seen("jinx"));
}

#[test]
fn a_blank_takes_the_same_steps_as_any_other_scroll_and_looks_the_same() {
    let seen = |dice: [u8; 2], spell: Option<&str>| {
        let mut battle = load(
            "[[sides]]\nscroll_orders = 1\npieces = [{ troop = \"levies\", commander = \"O\" }]\n[[sides]]\npieces = [{ troop = \"levies\" }]",
        );
        let before = Fantasy::scene(battle.roll([3]).roll(dice).view(Side::Second));
        battle.act(Action::Give { scroll: 0, commander: A, spell: spell.map(Into::into) });
        let events: Vec<_> =
            battle.events.iter().map(|event| Fantasy::redact(event, Side::Second.into())).collect();
        (before, events, Fantasy::scene(battle.view(Side::Second)))
    };
    assert_eq!(seen([6, 6], Some("ward")), seen([3, 4], None));
}
