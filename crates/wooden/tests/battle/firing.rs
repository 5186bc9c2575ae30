//! W7 and W9 to W12, with the real physics.

use engine::{Game, Next, Present, Stream};
use wooden::{
    Action, Aim, BallFate, Formation, Landing, Refusal, Rules, Shifted, Status, UnitId, Wooden, range::Range,
};

use crate::field::*;

const STEADY: &str = "[rules]\npractised_direction = 0\npractised_elevation = 0\npractised_speed = 0";
const FOOT: &str = "at = [60, 20]";
const AHEAD: &str = "at = [60, 60]";

fn hands(battle: &Field, aim: Aim) -> Vec<[f64; 3]> {
    let shot = battle.preview(tossing(0, aim)).own.shot.unwrap();
    shot.paths.iter().map(|path| path[0].map(|inches| (inches * 10.0).round() / 10.0)).collect()
}

#[test]
fn w9_a_toss_that_is_too_fast_outside_the_arc_or_not_a_number_is_refused_with_the_reason() {
    let battle = field("", FOOT, AHEAD);
    let bad = [
        Aim { speed: 6.01, ..LOW },
        Aim { speed: 0.0, ..LOW },
        Aim { direction: -46.0, ..LOW },
        Aim { direction: f64::NAN, ..LOW },
        Aim { speed: f64::INFINITY, ..LOW },
        Aim { height: 3.9, ..LOW },
        Aim { height: 16.1, ..LOW },
        Aim { elevation: -30.0, ..LOW },
    ];
    insta::assert_snapshot!(bad.map(|aim| battle.why_not(toss(0, aim))).join("\n"));
    assert!(battle.allows(toss(0, Aim { direction: 315.0, speed: 6.0, height: 16.0, elevation: 60.0 })));
}

#[test]
fn w9_a_browsers_nan_is_refused_by_the_rules() {
    let sent =
        r#"{"type": "toss", "unit": 0, "aim": {"direction": 0, "elevation": 0, "speed": null, "height": 4}}"#;
    assert_eq!(
        field("", FOOT, AHEAD).refusal(serde_json::from_str::<Action>(sent).unwrap()),
        Refusal::NotANumber
    );
}

#[test]
fn w9_a_standing_enemy_must_be_in_the_arc() {
    let can_fire = |battle: &Field| battle.allows(toss(0, LOW));
    assert!(can_fire(&field("", FOOT, "figures = 1, at = [89.9, 50]")));
    assert_eq!(field("", FOOT, "figures = 1, at = [90.1, 50]").refusal(toss(0, LOW)), Refusal::NoEnemyInArc);
    assert!(!can_fire(field("", FOOT, "figures = 2, at = [60, 50] | at = [110, 5]").fell(1, 0..2)));
}

#[test]
fn w9_the_ball_leaves_a_baton_behind_the_rear_rank_each_gun_or_the_far_side_of_a_square() {
    assert_eq!(hands(&field("", "at = [60, 20], mounted_officer = true", AHEAD), LOW), [[60.0, 7.0, 4.0]]);
    assert_eq!(
        hands(&field("", "at = [60, 20], troop = 'artillery'", AHEAD), LOW),
        [[57.9, 8.0, 4.0], [62.1, 8.0, 4.0]]
    );
    let square = field("", "at = [60, 20], formation = 'square'", "troop = 'cavalry', at = [100, 16]");
    assert_eq!(hands(&square, Aim { direction: 90.0, ..LOW }), [[44.3, 16.3, 4.0]]);
}

#[test]
fn w9_the_ball_passes_through_its_own_unit() {
    let mut battle = field(STEADY, FOOT, AHEAD);
    battle.throw(0, Aim { elevation: -15.0, speed: 2.5, ..LOW });
    assert!(battle.figures(0).iter().all(|figure| figure.status == Status::Standing));
    assert!(battle.unit(1).own.down > 0);
}

#[test]
fn w9_each_ball_has_its_own_error_and_a_better_hand_has_less() {
    let scatter = |hands: String| {
        let mut battle = field("", &format!("{hands} troop = 'artillery', guns = 4, at = [60, 20]"), AHEAD);
        let Next::Draw(draw) = battle.act(toss(0, Aim { direction: 30.0, speed: 5.9, ..LOW })).due() else {
            panic!("no toss")
        };
        let mut stream = Stream::new(1);
        let balls: Vec<_> =
            (0..100).flat_map(|_| battle.game.sample(&battle.state, &draw, &mut stream).balls).collect();
        assert!(balls[0].aim != balls[1].aim && balls.iter().all(|ball| ball.aim.speed <= 6.0));
        (balls.iter().map(|ball| (ball.aim.direction - 30.0).powi(2)).sum::<f64>() / 400.0).sqrt()
    };
    for (hand, degrees) in [("shaky", 5.0), ("practised", 3.0), ("marksman", 1.5)] {
        for hands in [format!("hand = '{hand}';"), format!("hand = 'shaky'; hand = '{hand}',")] {
            assert!((scatter(hands.clone()) / degrees - 1.0).abs() < 0.1, "{hands}");
        }
    }
}

#[test]
fn w7_a_gun_counts_while_it_is_upright_and_has_a_crewman() {
    let balls = |fallen: &[usize]| {
        let mut battle = field("", "troop = 'artillery', guns = 3, at = [60, 20]", AHEAD);
        battle.fell(0, fallen.iter().copied()).throw(0, LOW).balls.len()
    };
    assert_eq!([balls(&[]), balls(&[0]), balls(&[3, 4, 5, 6, 7, 8, 9, 10])], [3, 2, 1]);
    let mut gunless = field("", "troop = 'artillery', guns = 1, at = [60, 20]", AHEAD);
    assert_eq!(gunless.fell(0, [0]).refusal(toss(0, LOW)), Refusal::NoGun);
}

#[test]
fn w10_a_ball_that_reaches_a_figure_on_the_fly_fells_nobody() {
    let mut battle = field(STEADY, FOOT, "at = [60, 30]");
    let landing = battle.throw(0, Aim { speed: 6.0, ..LOW });
    assert!(matches!(landing.balls[0].fate, BallFate::Foul { .. }) && landing.figures.is_empty());
    assert_eq!(
        battle.log().last().unwrap(),
        "Foul: a ball reached a soldier of Red Foot before it had bounced, and does not count."
    );
}

#[test]
fn w10_each_ball_of_a_battery_is_judged_by_itself() {
    let mut battle =
        field(STEADY, "troop = 'artillery', at = [60, 20]", "figures = 1, at = [58, 28] | at = [60, 70]");
    let landing = battle.throw(0, Aim { speed: 5.5, ..LOW });
    assert!(matches!(landing.balls[0].fate, BallFate::Foul { .. }));
    assert!(battle.unit(1).own.down == 0 && battle.unit(2).own.down > 0);
}

#[test]
fn w11_a_ball_off_the_wall_is_out_of_play_and_what_fell_first_stays_down() {
    let mut battle = field(STEADY, "at = [60, 120]", "figures = 1, at = [60, 142] | at = [10, 140]");
    let landing = battle.throw(0, Aim { elevation: -8.0, speed: 4.0, ..LOW });
    assert!(
        matches!(landing.balls[0].fate, BallFate::OffField { .. } | BallFate::BounceBack { .. }),
        "{landing:?}"
    );
    assert_eq!([battle.unit(0).own.down, battle.unit(1).own.down], [0, 1]);

    let mut battle = field(STEADY, "at = [60, 135]", "figures = 1, at = [65, 143]");
    let landing = battle.throw(0, Aim { speed: 6.0, ..LOW });
    assert!(
        matches!(landing.balls[0].fate, BallFate::BounceBack { .. }) && landing.figures.is_empty(),
        "{landing:?}"
    );
    assert!(battle.log().iter().any(|line| line.starts_with("Bounce-back")));
}

#[test]
fn w12_the_throwers_friends_fall_like_anyone() {
    let mut battle = field(STEADY, "at = [60, 20] | at = [60, 50]", "at = [90, 100]");
    battle.throw(0, LOW);
    assert!(battle.unit(1).own.down > 0 && battle.log().last().unwrap().starts_with("Friendly fire!"));
}

#[test]
fn w12_figures_that_the_ball_never_touches_fall_to_other_figures() {
    let mut battle = field(STEADY, FOOT, "at = [60, 50], formation = 'column'");
    battle.throw(0, Aim { speed: 3.0, ..LOW });
    assert!(battle.unit(1).own.down >= 5, "{}", battle.unit(1).own.down);
}

#[test]
fn w12_a_figure_is_down_past_20_degrees_and_a_shoved_one_stays_until_its_unit_moves() {
    let mut battle = field("rules.officer_rallies = 0", FOOT, AHEAD);
    let [a, b, c] = [1, 2, 3].map(|place| battle.figures(1)[place].id);
    let shoved = leaning([40.0, 70.0], 0.0);
    battle
        .throw_leaving(0, &[(a, leaning([50.0, 70.0], 20.5)), (b, leaning([45.0, 70.0], 19.5)), (c, shoved)]);
    assert_eq!(
        [1, 2, 3].map(|place| battle.figures(1)[place].status),
        [Status::Fallen, Status::Shoved, Status::Shoved]
    );
    battle.end_activations();
    assert_eq!(
        [1, 2, 3].map(|place| battle.figures(1)[place].pose),
        [None, Some(leaning([45.0, 70.0], 0.0)), Some(shoved)]
    );
    battle.act(go(1, &[], 180.0, Formation::Line));
    assert!(battle.places(1).iter().all(|at| at.y < 62.0));
}

#[test]
fn w12_the_fallen_lie_where_they_fell_and_a_later_ball_meets_them() {
    let mut battle = field(STEADY, FOOT, "figures = 1, at = [60, 90] | at = [10, 140]");
    let fallen = battle.fell(1, [0]).figures(1)[0].pose;
    battle.throw(0, Aim { elevation: -3.0, speed: 2.5, ..LOW });
    assert!(battle.figures(1)[0].pose != fallen && battle.figures(1)[0].status == Status::Fallen);
}

#[test]
fn a_landing_that_could_not_have_happened_is_refused_and_changes_nothing() {
    let real = field("", FOOT, AHEAD).throw(0, LOW);
    let mut battle = field("", FOOT, AHEAD);
    battle.act(toss(0, LOW));
    let moving = |figure, at| Landing { figures: vec![Shifted(figure, leaning(at, 90.0))], ..real.clone() };
    let no_such_block = Landing { blocks: vec![Shifted(0, leaning([5.0, 5.0], 0.0))], ..real.clone() };
    for landing in [Landing::default(), moving(40, [5.0, 5.0]), moving(21, [500.0, 5.0]), no_such_block] {
        let mut state = battle.state.clone();
        assert!(matches!(
            battle.game.resolve_draw(&mut state, &landing, &mut ()),
            Err(Refusal::BadLanding(_))
        ));
        assert!(state == battle.state && battle.game.film(&state, &landing, &false.into()).is_none());
    }
}

#[test]
fn the_film_takes_each_figure_from_where_it_stood_to_where_the_next_scene_has_it() {
    let mut battle = field("", FOOT, AHEAD);
    let before = battle.act(toss(0, LOW)).state.clone();
    let (stood, landing) =
        (battle.scene().own.figures, battle.game.sample(&before, &(UnitId(0), LOW), &mut Stream::new(3)));
    battle.draw(landing.clone());
    let (film, lies) =
        (Wooden::film(&battle.game, &before, &landing, &false.into()).unwrap(), battle.scene().own.figures);
    assert!(
        film.figures.len() == landing.figures.len()
            && film.impact.is_some_and(|impact| impact < film.settled)
    );
    for track in film.figures {
        let figure = usize::from(track.number);
        assert_eq!(
            [track.keys.first(), track.keys.last()].map(|key| key.map(|key| key.1)),
            [stood[figure].pose, lies[figure].pose]
        );
    }
}

#[test]
fn on_the_range_a_hit_fells_about_four_of_a_line_and_far_more_of_a_column_in_any_batches() {
    let fire = |formation, tosses| Range::new(Rules::default(), formation, 48.0).unwrap().fire(1, tosses);
    let [line, column] = [Formation::Line, Formation::Column]
        .map(|formation| fire(formation, 0..50))
        .map(|tally| tally.felled as f64 / tally.hits as f64);
    assert!((3.0..=5.0).contains(&line) && column >= 1.4 * line, "{line} and {column}");
    let mut in_parts = fire(Formation::Square, 3..7);
    in_parts.merge(fire(Formation::Square, 0..3));
    assert_eq!(in_parts, fire(Formation::Square, 0..7));
}
