//! The coach, on a real game.

use std::sync::Arc;

use engine::Tactics;
use engine::learning::Learner;
use hominids::Hominids;
use players::coach;

fn built_in<G: Tactics<Definition = ()>>() -> Vec<Arc<G>> {
    G::about(&()).scenarios.iter().map(|it| Arc::new(files::game(&it.toml).unwrap())).collect()
}

#[test]
fn tuning_mends_a_weight_that_has_been_spoilt() {
    let game = built_in::<Hominids>().swap_remove(0);
    let mut spoilt = serde_json::to_value(&Hominids::fitted().drill).unwrap();
    spoilt["advance"]["usual"] = 0.08.into();
    let tuned = coach::tuned(&[game], &serde_json::from_value(spoilt).unwrap(), 3000, 1);
    let advance = serde_json::to_value(tuned).unwrap()["advance"]["usual"].as_f64().unwrap();
    assert!(advance < 0.075, "{advance}");
}

/// A game's forecast has a weight for each sign in its order, and does far better than a coin on games that it was not fitted to.
fn forecasts_well<G: Tactics<Definition = ()>>(games: u64, worst: f64) {
    let battles = built_in::<G>();
    let (samples, forecast) =
        (coach::samples(&battles, |game| game.drill(), games, 77), battles[0].forecast());
    for signs in samples.iter().map(|sample| &sample.signs) {
        assert!(
            forecast.0[signs.kind].keys().eq(signs.values.iter().map(|(sign, _)| sign.name)),
            "run scripts/refit"
        );
    }
    let said = |sample: &coach::Sample| forecast.chance(&sample.signs);
    let overconfidence: f64 =
        samples.iter().map(|it| (said(it) - it.result) * (said(it) - 0.5).signum()).sum();
    let (brier, overconfidence) = (coach::brier(forecast, &samples), overconfidence / samples.len() as f64);
    assert!(brier < worst && overconfidence.abs() < 0.06, "{brier}, {overconfidence}");
}

#[test]
fn every_games_forecast_is_calibrated_and_far_better_than_a_coin() {
    forecasts_well::<Hominids>(600, 0.2);
    forecasts_well::<fantasy::Fantasy>(240, 0.17);
    forecasts_well::<wooden::Wooden>(90, 0.2);
}
