//! H12 and H13.

use engine::{
    Next, Side,
    odds::{Inquiry, fraction, walk},
};
use hominids::{Action, Event, Hominids, Phase, Refusal, State};

use crate::{field::*, scrap::totals};

fn bedlam(field: Field, rolls: u8) -> Battle {
    field.set("rules.activation = 'bedlam'").set(&format!("rules.bedlam_rolls = {rolls}")).begin()
}

fn tribes(first: &str, second: &str) -> Battle {
    let sides = format!("[{{ pieces = [{first}] }}, {{ pieces = [{second}] }}]");
    load(&format!(
        "game = 'hominids'\nrules.activation = 'bedlam'\nrules.turn_limit = 1\ntable.depth = 90\nsides = {sides}"
    ))
}

#[test]
fn h12_the_first_tribe_is_odd_and_the_second_even_and_nobody_is_enraged_first() {
    for (die, called) in (1..).zip([UGG, THOK, BRAK, GRUB, MOG, YARL]) {
        let scene = bedlam(field(), 12).roll([die]).scene();
        assert_eq!((scene.own.bedlam.unwrap().acting, scene.own.phase), (Some(called), Phase::Rush));
    }
}

#[test]
fn h12_the_die_has_two_faces_for_each_of_the_larger_tribe() {
    for (first, second, faces) in [(5, 5, 10), (2, 7, 14)] {
        let mut battle = tribes(&format!("{{ count = {first} }}"), &format!("{{ count = {second} }}"));
        battle.act(Action::DeployAll).act(Action::DeployAll);
        assert!(matches!(battle.due(), Next::Roll(roll) if roll.faces == faces));
    }
}

#[test]
fn h12_the_one_called_lobs_rushes_scraps_and_backs_off_alone() {
    let mut battle = bedlam(facing(2.0).put(BRAK, 19.0, 13.0), 12);
    assert_eq!(battle.roll([1]).refusal(lob(BRAK, THOK)), Refusal::NotCalled(BRAK));
    battle.hit(UGG, THOK, STRUCK).act(rush(UGG, 18.0, 12.0)).act(scrap(UGG, THOK)).roll([6, 1]).roll(STRUCK);
    battle.assert_at(UGG, 18.0, 11.0);
    battle.assert_at(BRAK, 19.0, 13.0);
    assert_eq!(battle.now(), (1, None, Phase::Bedlam));
}

#[test]
fn h12_it_acts_as_often_as_it_is_called_with_scraps_counted_afresh() {
    let mut battle = bedlam(facing(0.0).set("rules.back_off = 0"), 12);
    for _ in 0..2 {
        battle.roll([1]).act(Action::Pass).act(Action::Pass).act(scrap(UGG, THOK)).roll([6, 1]);
        assert_eq!(totals(&battle), [6, 1]);
        battle.roll(KNOCKED).act(Action::Pass);
    }
}

#[test]
fn h13_a_dead_number_wastes_the_roll_and_those_never_called_gain_rage() {
    let mut battle = bedlam(field().without(&[MOG]), 3);
    battle.roll([5, 2]).act(Action::Pass).roll([5]);
    assert_eq!([UGG, BRAK, MOG, THOK, GRUB].map(|id| battle.piece(id).rage), [1, 1, 0, 0, 1]);
    assert_eq!(battle.now().0, 2);
    assert_eq!(battle.roll([5, 5, 5]).piece(THOK).rage, 1);
}

#[test]
fn h13_creatures_come_after_the_last_roll_and_the_rage_for_those_passed_over() {
    let mut battle = bedlam(field().without(&[MOG]).set("era = 'before'"), 2);
    assert_eq!(battle.roll([5]).now(), (1, None, Phase::Bedlam));
    assert_eq!((battle.roll([5]).now(), battle.piece(UGG).rage), ((1, None, Phase::Arrival), 1));
    assert_eq!(battle.roll([1]).now(), (2, None, Phase::Bedlam));
}

/// Counts whether Ugg is passed over in a game of one turn.
struct PassedOver;

impl Inquiry<Hominids, 1> for PassedOver {
    fn settled(&self, _: &State) -> bool {
        false
    }

    fn count(&self, event: &Event) -> [i32; 1] {
        [matches!(event, Event::Rage { piece: UGG, .. }).into()]
    }

    fn options(&self, _: &State, _: Side) -> Vec<Action> {
        vec![Action::Pass]
    }
}

#[test]
fn h13_a_given_hominid_is_passed_over_nine_tenths_to_the_twelfth_of_the_time() {
    // The dead keep their numbers, and keep the walk small.
    let tribe = |y| format!("{{ at = [9, {y}] }}, {{ count = 4, fallen = true }}");
    let battle = tribes(&tribe(1), &tribe(89));

    assert_eq!(walk(&battle.game, &battle.state, &PassedOver), Ok([fraction(9_i64.pow(12), 10_i64.pow(12))]));
}
