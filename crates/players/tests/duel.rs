//! The shared players, on the test game, where the right answer can be worked out by hand.

use std::{sync::Arc, time::Duration};

use engine::{
    Game, Side, Stream,
    testing::{Duel, DuelAction, DuelScenario, Script},
};
use players::{Cause, Strategy, Turned, review};

/// A duel in which one hit decides, and a throw hits in the given share of winds.
fn sudden_death(calm: f64) -> DuelScenario {
    let mut scenario = DuelScenario::with_shields([false, false]);
    scenario.rules.calm = calm;
    scenario.sides.iter_mut().for_each(|side| side.lives = 1);
    scenario
}

fn choices(name: &str, scenario: DuelScenario) -> Vec<DuelAction> {
    let game = Arc::new(Duel::set_up(scenario).unwrap());
    let (state, mut player) = (game.start(&mut ()), Strategy::named(name).unwrap().player(&game));
    (0..40).map(|seed| player.choose(game.view(&state, Side::First.into()), &mut Stream::new(seed))).collect()
}

#[test]
fn search_follows_the_rules_in_force_where_drill_does_not() {
    assert_eq!(choices("drill", sudden_death(1.0)), [DuelAction::Swing; 40]);
    assert_eq!(choices("search:1000", sudden_death(1.0)), [DuelAction::Throw; 40]);
    assert_eq!(choices("search:1000", sudden_death(0.0)), [DuelAction::Swing; 40]);
}

#[test]
fn the_least_effort_still_gives_an_answer() {
    assert_eq!(choices("search:1", sudden_death(1.0)), [DuelAction::Swing; 40]);
}

#[test]
fn a_beginner_lapses_more_often_than_a_casual_player() {
    let lapses =
        |name| choices(name, sudden_death(0.0)).iter().filter(|&&action| action == DuelAction::Throw).count();
    assert!(0 < lapses("casual") && lapses("casual") < lapses("beginner") && lapses("beginner") < 40);
}

#[test]
fn a_bad_name_or_effort_is_explained() {
    let why = |name| Strategy::<Duel>::named(name).err().unwrap();
    assert!(why("serach:10").ends_with("did you mean `search`?"));
    assert!(why("drill:10").contains("takes no effort"));
    for name in ["search:0", "search:-1", "search:", "bold:many", "search:1000001"] {
        assert!(why(name).contains("from 1 to 1000000"), "{name}");
    }
}

#[test]
fn a_review_tells_a_bad_choice_from_bad_luck() {
    // Left throws though a throw never hits. Right swings, as he should, and the die falls for him.
    let mut duel = Script::<Duel>::new(sudden_death(0.0));
    let mut steps = Vec::new();
    for (entry, action) in
        (1..).zip([Some(DuelAction::Throw), None, Some(DuelAction::Swing), Some(DuelAction::Stand), None])
    {
        let before = duel.state.clone();
        match (action, entry) {
            (Some(action), _) => duel.act(action),
            (None, 2) => duel.draw(0.5),
            (None, _) => duel.roll([6]),
        };
        steps.push(Turned::<Duel> { entry, before, action, after: duel.state.clone() });
    }
    let review = review(&Arc::new(duel.game), &steps, Duration::from_secs(3600));
    assert_eq!(review.points.last().unwrap().chance, 0.0);
    assert!(review.mistakes[0] > 0.1 && review.mistakes[1] == 0.0 && review.luck < -0.1, "{review:?}");
    let [choice, luck] = &review.turning_points[..] else { panic!("{review:?}") };
    assert!(matches!(&choice.cause, Cause::Choice(blunder) if blunder.better.to_string() == "Swing."));
    assert_eq!((choice.entry, luck.entry, &luck.cause), (1, 5, &Cause::Luck));
}
