//! The shared players, on the test game, where the right answer can be worked out by hand.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
};

use engine::{
    Game, Side, Step, Stream, Streams, play_out,
    testing::{Duel, DuelAction, DuelScenario, Script},
};
use players::{Cause, Deed, Effort, Limits, Played, REVIEW_BUDGET, Review, Search, Strategy, Temper, review};

/// A duel in which one hit decides, and a throw hits in the given share of winds.
fn sudden_death(calm: f64) -> DuelScenario {
    let mut scenario = DuelScenario::with_shields([false, false]);
    scenario.rules.calm = calm;
    scenario.sides.iter_mut().for_each(|side| side.lives = 1);
    scenario
}

fn choices(name: &str, scenario: DuelScenario) -> Vec<DuelAction> {
    let game = Arc::new(Duel::set_up(scenario).unwrap());
    let (state, mut player) =
        (game.start(&mut ()), Strategy::named(&Default::default(), name).unwrap().player(&game));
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
    let why = |name| Strategy::<Duel>::named(&Default::default(), name).err().unwrap().to_string();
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
    let (mut line, mut states) = (vec![Played { entry: 0, deed: Deed::Other }], vec![duel.state.clone()]);
    for (entry, action) in
        (1..).zip([Some(DuelAction::Throw), None, Some(DuelAction::Swing), Some(DuelAction::Stand), None])
    {
        match (action, entry) {
            (Some(action), _) => duel.act(action),
            (None, 2) => duel.draw(0.5),
            (None, _) => duel.roll([6]),
        };
        line.push(Played { entry, deed: action.map_or(Deed::Chance, Deed::Choice) });
        states.push(duel.state.clone());
    }
    let state_after = |entry| states.get(entry as usize).cloned();
    let review = review(&Arc::new(duel.game), &line, &state_after, REVIEW_BUDGET, &false.into()).unwrap();
    assert_eq!(review.points.last().unwrap().chance, 0.0);
    assert!(review.mistakes[0] > 0.1 && review.mistakes[1] == 0.0 && review.luck < -0.1, "{review:?}");
    let [choice, luck] = &review.turning_points[..] else { panic!("{review:?}") };
    assert!(matches!(&choice.cause, Cause::Choice(blunder) if blunder.better.to_string() == "Swing."));
    assert_eq!((choice.entry, luck.entry, &luck.cause), (1, 5, &Cause::Luck));
}

/// Reviews a duel that lasts this many turns, raising the flag once `patience` positions have been looked at. Returns
/// the review, the last entry, and how many positions were looked at.
fn review_of(turns: u32, budget: u64, patience: u32) -> (Option<Review>, u32, u32) {
    let mut scenario = DuelScenario::with_shields([false, false]);
    (scenario.rules.turn_limit, scenario.rules.hits_on, scenario.rules.calm) = (turns, 6, 0.1);
    scenario.sides.iter_mut().for_each(|side| side.lives = 255);
    let game = Arc::new(Duel::set_up(scenario).unwrap());
    let mut state = game.start(&mut ());
    let (mut line, mut states) = (vec![Played { entry: 0, deed: Deed::Other }], vec![state.clone()]);
    let [mut left, mut right] =
        ["random"; 2].map(|name| Strategy::named(&Default::default(), name).unwrap().player(&game));
    let streams = &mut Streams::numbered(1, 0);
    play_out(&*game, &mut state, [&mut *left, &mut *right], streams, &mut (), |state, step, ()| {
        let deed = if let Step::Act { action, .. } = step { Deed::Choice(action) } else { Deed::Chance };
        line.push(Played { entry: line.len() as u32, deed });
        states.push(state.clone());
    })
    .unwrap();
    let (looks, stop) = (AtomicU32::new(0), AtomicBool::new(false));
    let state_after = |entry| {
        stop.fetch_or(looks.fetch_add(1, Relaxed) >= patience, Relaxed);
        states.get(entry as usize).cloned()
    };
    (review(&game, &line, &state_after, budget, &stop), line.len() as u32 - 1, looks.into_inner())
}

const SMALL_BUDGET: u64 = 70_000;

#[test]
fn a_game_ten_times_as_long_is_no_more_work_to_review_and_says_what_it_left_out() {
    let [short, long, longest] = [8, 100, 1000].map(|turns| review_of(turns, SMALL_BUDGET, u32::MAX));
    assert_eq!(short.0.unwrap().unjudged, 0);
    let ((Some(long), ..), (Some(longest), last, looks)) = (long, longest) else { panic!("no review") };
    assert!(long.points.len().abs_diff(longest.points.len()) <= 3 && longest.points.len() > 50);
    assert!(
        longest.unjudged > 10 * long.unjudged && long.unjudged > 0 && looks < last / 4,
        "{looks} of {last}"
    );
    let entries: Vec<_> = longest.points.iter().map(|point| point.entry).collect();
    assert!(entries.windows(2).all(|pair| pair[0] < pair[1] && pair[1] - pair[0] < last / 10), "{entries:?}");
    assert!(entries[0] < last / 10 && entries.last() == Some(&last));
}

#[test]
fn a_review_is_the_same_each_time() {
    assert_eq!(review_of(100, SMALL_BUDGET, u32::MAX), review_of(100, SMALL_BUDGET, u32::MAX));
}

#[test]
fn a_review_that_is_stopped_looks_no_further_and_gives_no_answer() {
    let (_, _, in_full) = review_of(100, REVIEW_BUDGET / 4, u32::MAX);
    let (review, _, looks) = review_of(100, REVIEW_BUDGET / 4, 100);
    assert!(review.is_none() && looks < in_full / 2, "{looks} of {in_full}");
}

#[test]
fn a_search_that_is_stopped_runs_no_simulation() {
    let game = Arc::new(Duel::set_up(sudden_death(1.0)).unwrap());
    let advice = |is_stopped| {
        let (stop, effort) = (AtomicBool::new(is_stopped), Effort { simulations: 1000, go: None });
        let mut search = Search::new(game.clone(), effort, Temper::Even, Limits::until(&stop));
        let advice = search.advise(game.view(&game.start(&mut ()), Side::First.into()), &mut Stream::new(1));
        (advice.action, advice.chance.is_some())
    };
    assert_eq!([false, true].map(advice), [(DuelAction::Throw, true), (DuelAction::Swing, false)]);
}
