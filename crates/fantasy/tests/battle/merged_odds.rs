//! The odds merge rolls that are equal in effect. On small dice they are those of a walk that merges nothing, and
//! the largest dice have them too.

use engine::odds::{Fraction, Given, Inquiry, fraction, walk};
use engine::{Game, Present, Side};
use fantasy::{Event, Piece, Query, Rules, State, ThisGo};

use crate::table::*;

/// Tries every face of every die in a real battle, and every re-roll, to the end of the go.
struct Plain<'a>(&'a Fantasy);

impl Inquiry<Fantasy, 3> for Plain<'_> {
    fn settled(&self, state: &State) -> bool {
        self.0.moment(state).go != Some(Side::First)
    }

    fn count(&self, event: &Event) -> [i32; 3] {
        match *event {
            Event::Tested { unit: X, held, .. } => [held.into(), 0, 0],
            Event::Hit { tally, .. } => [0, tally.hits.into(), 0],
            Event::Backfired { hits, .. } => [0, hits.into(), 0],
            Event::Eliminated { unit: X, .. } => [0, 0, 1],
            _ => [0; 3],
        }
    }

    fn options(&self, _: &State, _: Side) -> Vec<Action> {
        (0..6).map(reroll).chain([Action::Pass]).collect()
    }
}

/// The chance that `X` holds, the hits that it takes and the chance that it routs.
fn plainly(battle: &Battle) -> [Fraction; 3] {
    walk(&battle.game, &battle.state, &Plain(&battle.game)).unwrap()
}

fn pass(troop: &str, dice: &str, hits: u16, rerolls: u8) -> Result<Fraction, String> {
    let rules = Rules { morale_dice: dice.parse().unwrap(), ..Rules::default() };
    let options = [
        ("troop", Given::Word(troop.to_owned())),
        ("hits", Given::Number(hits.into())),
        ("rerolls", Given::Number(rerolls.into())),
    ];
    Ok(engine::odds::ask::<Fantasy>(&(), &rules, "morale", &options)
        .map_err(|why| why.to_string())?
        .remove(0))
}

/// A unit with this many lucky dice and jinxes waiting for it.
fn charmed(unit: Listed, [luck, jinxes]: [u8; 2], frenzy: bool) -> Listed {
    Listed(Piece { jinxes, this_go: ThisGo { luck, frenzy, ..ThisGo::default() }, ..unit.0 })
}

#[test]
fn a_test_with_rerolls_has_the_odds_of_the_best_of_all_choices() {
    for (dice, hits) in [("D6", 2..=7), ("2D5-1", 2..=10), ("3D4", 4..=13), ("4D2+2", 7..=11)] {
        for (hits, points) in hits.flat_map(|hits| [0, 1, 2, 4].map(|points| (hits, points))) {
            let battle =
                field([unit("levies", 18, 4)], [unit("warband", 18, 30).shaken(hits).points(points)])
                    .rules(json!({ "morale_dice": dice }))
                    .at(Morale);
            let [held, ..] = plainly(&battle);
            assert_eq!(pass("warband", dice, hits, points), Ok(held), "{dice}, {hits} hits, {points} points");
        }
    }
}

#[test]
fn an_attack_has_the_odds_of_trying_every_face() {
    let (none, lucky, jinxed) = ([0, 0], [1, 0], [0, 1]);
    for (melee, frenzy_backfires, elimination) in
        [("3D3-4", 1, "morale"), ("2D4+1", 2, "morale"), ("3D3", 2, "fifteen_hits")]
    {
        let rules = json!({
            "troops": { "levies": { "melee": melee } },
            "morale_dice": "3D3",
            "backfire_dice": "2D3-2",
            "frenzy_backfires": frenzy_backfires,
            "elimination": elimination,
            "elimination_hits": 8,
        });
        for (ours, theirs) in [(none, none), (lucky, jinxed), (jinxed, lucky)] {
            for (frenzy, defender) in [(false, "warband"), (true, "warband"), (true, "knights")] {
                let attacker = charmed(unit("levies", 18, 10), ours, frenzy);
                let mut battle = field([attacker], [charmed(unit(defender, 18, 12).hits(3), theirs, false)])
                    .rules(rules.clone())
                    .at(Melee);
                let aim = Fantasy::preview(battle.view(Side::First), &Query::aim(A, X));
                let shown = aim.targets[0].clone();
                let [_, hits, rout] = &plainly(battle.act(strike(A, X)));
                let case = format!("{melee} on {defender}, frenzy {frenzy}, {ours:?} and {theirs:?}");
                assert_eq!(
                    (shown.mean_hits.unwrap(), shown.odds[0].chance.clone()),
                    (hits.into(), rout.into()),
                    "{case}"
                );
            }
        }
    }
}

#[test]
fn six_d10_with_a_reroll_fail_as_often_as_the_best_six_of_seven() {
    let needed = 9 - i32::from(Rules::default().troops["levies"].morale);
    /// The ways in which `left` more dice leave the best six short.
    fn failures(left: u8, sum: i32, lowest: i32, needed: i32) -> i64 {
        match left {
            _ if sum - lowest >= needed => 0,
            0 => 1,
            _ => (1..=10).map(|die| failures(left - 1, sum + die, lowest.min(die), needed)).sum(),
        }
    }
    let all = 10_i64.pow(7);
    assert_eq!(pass("levies", "6D10", 9, 1), Ok(fraction(all - failures(7, 0, 10, needed), all)));
}

#[test]
fn the_most_dice_with_the_most_rerolls_are_answered_and_more_are_refused() {
    // Only six twenties hold, and 26 dice are rolled for them.
    let (mut exactly, mut fewer_than_six) = (fraction(19, 20).pow(26), fraction(0, 1));
    for twenties in 0..6 {
        fewer_than_six += &exactly;
        exactly *= fraction(26 - twenties, (twenties + 1) * 19);
    }
    assert_eq!(pass("warband", "6D20", 120, 20), Ok(fraction(1, 1) - fewer_than_six));
    assert_eq!(pass("warband", "6D20", 120, 21).unwrap_err(), "`rerolls` is a whole number from 0 to 20");
}

#[test]
fn with_the_largest_dice_a_selection_has_odds_on_every_target_in_a_crowd() {
    let rules = json!({
        "morale_dice": "6D20",
        "shooting_range": 36,
        "shooting_arc": 90,
        "troops": { "missile_foot": { "shoot": "6D20" } },
    });
    let crowd = (0..8).map(|place| unit("warband", 2.5 + 4.4 * f64::from(place), 30));
    let battle = field([unit("missile_foot", 18, 4)], crowd).rules(rules).at(Shooting);
    let selection = Fantasy::preview(battle.view(Side::First), &Query::select(A));
    assert_eq!((selection.own.hold.unwrap().fraction.as_str(), selection.targets.len()), ("1", 8));
    for target in selection.targets {
        // The test and the shot are the same dice, and a tie holds.
        let (hits, rout) = (target.mean_hits.unwrap().fraction, target.odds[0].chance.value);
        assert!(hits == "63" && (0.489..0.491).contains(&rout), "{hits} and {rout}");
    }
}

#[test]
fn with_the_largest_dice_each_reroll_of_a_failing_test_has_its_odds() {
    let mut battle = field([unit("levies", 18, 4)], [unit("warband", 18, 30).shaken(60).points(1)])
        .rules(json!({ "morale_dice": "6D20" }))
        .at(Morale);
    battle.act(test(X)).roll([1, 2, 10, 10, 10, 20]);
    let remedies = Fantasy::preview(battle.view(Side::Second), &Query::Own(OwnQuery::Dice)).own.remedies;
    let holds: Vec<_> = remedies.iter().map(|remedy| remedy.hold.fraction.as_str()).collect();
    assert_eq!(holds, ["13/20", "3/5", "1/5", "1/5", "1/5", "0", "0"]);
}
