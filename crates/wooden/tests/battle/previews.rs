//! What the table is told while a player points and drags.

use engine::{Game, Next, Present, Random, Streams, play_out};
use geometry::{Facing, Inches};
use proptest::prelude::*;
use wooden::{
    Action, Aim, Formation, UnitId, Wooden,
    present::{Manner, Move, OwnQuery, Preview, Query, Shot},
};

use crate::field::*;

const FOOT: &str = "at = [60, 20]";
const UNIT: UnitId = UnitId(0);

fn drag(battle: &Field, via: &[[f64; 2]], to: [f64; 2], formation: Option<Formation>) -> Preview {
    let manner = Manner { via: via.iter().copied().map(point).collect(), ..in_formation(formation) };
    battle.preview(Query::Drag { piece: UNIT, to: point(to), facing: None, manner })
}

fn dragged(battle: &Field, via: &[[f64; 2]], to: [f64; 2], formation: Option<Formation>) -> Move {
    drag(battle, via, to, formation).drag.unwrap()
}

fn shot(battle: &Field, query: Query) -> Shot {
    battle.preview(query).own.shot.unwrap()
}

#[test]
fn a_selected_unit_shows_its_reaches_charges_formations_and_targets() {
    let preview =
        field("", FOOT, "at = [60, 40] | at = [90, 100] | at = [10, 10]").preview(Query::select(UNIT));
    let choices = preview.own.choices.unwrap();
    let reaches: Vec<_> =
        choices.reaches.iter().map(|reach| (reach.formation.name(), reach.distance.0)).collect();
    assert_eq!(reaches, [("square", 0.0), ("line", 13.0), ("column", 25.0)]);
    assert_eq!(
        preview.moves.iter().map(|ghost| ghost.action.clone()).collect::<Vec<_>>(),
        [
            charge(0, 1, Formation::Column),
            go(0, &[], 0.0, Formation::Column),
            go(0, &[], 0.0, Formation::Square)
        ]
        .map(Some)
    );
    assert_eq!(choices.firing.unwrap().targets.iter().map(|mark| mark.unit.0).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn a_drag_beyond_reach_snaps_to_full_reach_and_the_ghost_is_where_the_unit_will_stand() {
    let mut battle = field("", FOOT, FAR);
    let ghost = dragged(&battle, &[], [60.0, 90.0], Some(Formation::Column));
    assert_eq!(
        (ghost.cost, ghost.own.batons.len(), ghost.own.batons[0][0]),
        (Inches(25.0), 2, point([60.0, 21.0]))
    );
    battle.act(ghost.action.unwrap());
    assert_eq!(battle.places(0), ghost.own.figures.iter().map(|figure| figure.pose.at()).collect::<Vec<_>>());
}

#[test]
fn a_second_leg_snaps_to_what_the_first_has_left() {
    let ghost = dragged(&field("", FOOT, FAR), &[[60.0, 32.5]], [110.0, 32.5], Some(Formation::Column));
    assert!(ghost.action.is_some() && ghost.to == point([72.5, 32.5]) && ghost.facing == Facing::RIGHT);
}

#[test]
fn an_officer_who_reaches_further_than_a_baton_is_counted_in_a_drag_as_in_the_rules() {
    let battle = field("rules = { baton = 3, foot_officer_reach = 6 }", FOOT, FAR);
    let ghost = dragged(&battle, &[[60.0, 28.0]], [110.0, 28.0], Some(Formation::Column));
    assert_eq!((ghost.action.is_some(), ghost.cost, ghost.own.batons.len()), (true, Inches(12.0), 2));
}

#[test]
fn a_battery_with_no_gun_upright_is_shown_no_arc_of_fire() {
    let mut battle = field("", "troop = 'artillery', guns = 1, at = [60, 20]", FAR);
    assert!(dragged(&battle, &[], [60.0, 25.0], None).own.fire_arc.is_some());
    assert!(dragged(battle.fell(0, [0]), &[], [60.0, 25.0], None).own.fire_arc.is_none());
}

#[test]
fn a_drag_snaps_to_the_spot_the_edge_a_flag_or_just_clear_of_the_enemy() {
    assert_eq!(dragged(&field("", FOOT, FAR), &[], [60.3, 20.3], None).cost, Inches::ZERO);
    assert!(dragged(&field("", "at = [10, 20]", FAR), &[], [-5.0, 20.0], None).action.is_some());
    assert_eq!(
        dragged(&field("", FOOT, "flag = [60, 30]; at = [10, 140]"), &[], [60.0, 27.5], None).own.touches,
        Some(0)
    );
    let near = dragged(&field("", FOOT, "at = [60, 30]"), &[], [60.0, 28.6], None);
    assert!(near.action.is_some() && (27.9..28.02).contains(&near.to.y));
}

#[test]
fn a_drag_onto_an_enemy_is_a_charge_with_its_odds() {
    let ghost = dragged(&field("", FOOT, "at = [60, 40]"), &[], [61.0, 40.0], None);
    assert!(ghost.action == Some(charge(0, 1, Formation::Column)) && ghost.own.melee.unwrap().fells[0] > 5.0);
}

#[test]
fn an_illegal_drag_says_why_at_the_place_where_it_fails() {
    let ghost = drag(&field("blocks = [{ at = [60, 24] }]", FOOT, FAR), &[], [60.0, 32.0], None);
    let objection = ghost.refusal.unwrap();
    assert_eq!((ghost.action, objection.rule.to_string()), (None, "W2".into()));
    assert!(objection.at.unwrap().distance(point([60.0, 23.25])) < Inches(0.1));
}

#[test]
fn a_unit_dragged_out_of_the_box_is_kept_in_its_zone() {
    let ghost = dragged(&field("", "troop = 'cavalry'", FAR), &[], [1.0, 70.0], None);
    assert!(matches!(ghost.action, Some(Action::Deploy { at, .. }) if at.y < 30.0 && at.x > 4.0));
}

#[test]
fn the_path_shown_ends_where_the_real_ball_first_bounces() {
    let mut battle = field(
        "[rules]\npractised_direction = 0\npractised_elevation = 0\npractised_speed = 0",
        FOOT,
        "at = [60, 90]",
    );
    let preview =
        battle.preview(Query::Own(OwnQuery::Bounce { piece: UNIT, at: point([70.0, 55.0]), help: None }));
    let shot = preview.own.shot.unwrap();
    assert!(shot.bounces[0].distance(point([70.0, 55.0])).is_touching());
    let before = battle.act(preview.action.unwrap()).state.clone();
    let landing = battle.game.sample(&before, &(UNIT, shot.aim), &mut engine::Stream::new(0));
    let [x, y, _] = battle.game.film(&before, &landing, &false.into()).unwrap().sounds[0].at;
    assert!(point([x, y]).distance(shot.bounces[0]) < Inches(1.0));
    assert!(
        battle.game.film(&before, &landing, &true.into()).is_none(),
        "a film that nobody waits for is not made"
    );
}

#[test]
fn an_aim_warns_of_a_foul_a_friend_or_a_block() {
    let warning = |more, blue, red| {
        shot(&field(more, blue, red), tossing(0, LOW)).warning.map(|warning| warning.text.to_string())
    };
    assert_eq!(warning("", FOOT, "at = [60, 60]"), None);
    assert_eq!(
        warning("", FOOT, "at = [60, 26]").unwrap(),
        "A foul: it would reach Red Foot before it bounced."
    );
    assert_eq!(
        warning("", "at = [60, 20] | at = [60, 40]", "at = [60, 60]").unwrap(),
        "It would hit your own Blue Foot 2."
    );
    assert_eq!(
        warning("blocks = [{ at = [60, 40], high = 3 }]", FOOT, "at = [60, 60]").unwrap(),
        "It would hit a block."
    );
}

#[test]
fn each_side_gets_the_help_that_it_asked_for() {
    let wild = Aim { direction: 12.0, elevation: 50.0, speed: 1.0, height: 15.0 };
    let helped = |help: &str| {
        shot(&field("", &format!("aim_help = '{help}'; {FOOT}"), "at = [60, 60]"), tossing(0, wild))
    };
    let [none, path, range, full] = ["none", "path", "range", "full"].map(helped);
    assert!(none.aim == wild && none.bounces.is_empty() && none.estimate.is_none());
    assert!(path.aim == wild && path.bounces.len() == 1 && path.estimate == Some(0.0));
    assert_eq!(range.aim, Aim { direction: 12.0, ..full.aim });
    assert!(full.target == Some(UnitId(1)) && full.warning.is_none() && full.estimate.unwrap() > 2.5);
}

#[test]
fn a_player_may_ask_for_other_help_than_the_sides() {
    let asked = Query::Own(OwnQuery::Toss {
        piece: UNIT,
        aim: Aim { direction: 30.0, ..LOW },
        help: Some(wooden::AimHelp::Full),
    });
    assert_eq!(shot(&field("", FOOT, "at = [60, 60]"), asked).target, Some(UnitId(1)));
}

/// Positions from one game between random players, of every kind of step.
fn positions() -> &'static (Wooden, Vec<wooden::State>) {
    static POSITIONS: std::sync::OnceLock<(Wooden, Vec<wooden::State>)> = std::sync::OnceLock::new();
    POSITIONS.get_or_init(|| {
        let game: Wooden = files::game(
            &Wooden::about(&()).scenarios[1]
                .toml
                .replace("deploy_depth = 24", "deploy_depth = 58\nturn_limit = 5"),
        )
        .unwrap();
        let mut states = vec![game.start(&mut ())];
        let (mut state, players) =
            (states[0].clone(), [&mut Random::default() as _, &mut Random::default() as _]);
        play_out(&game, &mut state, players, &mut Streams::numbered(1, 0), &mut (), |state, _, _| {
            states.push(state.clone())
        })
        .unwrap();
        (game, states)
    })
}

fn any_query() -> impl Strategy<Value = Query> {
    let number =
        || prop_oneof![8 => -10.0..150.0, 1 => prop::sample::select(&[0.0, 1e308, -1e308, 1e-300][..])];
    let (at, unit) = (move || [number(), number()].prop_map(point), || (0..14_u16).prop_map(UnitId));
    let formation = || prop::option::of(prop::sample::select(&Formation::ALL[..]));
    let aim = [number(), number(), number(), number()]
        .prop_map(|[direction, elevation, speed, height]| Aim { direction, elevation, speed, height });
    prop_oneof![
        unit().prop_map(Query::select),
        Just(Query::Deployment),
        (
            unit(),
            at(),
            prop::collection::vec(at(), 0..2),
            prop::option::of(number().prop_map(Facing::new)),
            formation()
        )
            .prop_map(|(piece, to, via, facing, formation)| Query::Drag {
                piece,
                to,
                facing,
                manner: Manner { via, formation, help: None }
            }),
        (unit(), unit(), formation()).prop_map(|(piece, target, formation)| Query::Aim {
            piece,
            target,
            manner: in_formation(formation)
        }),
        (unit(), aim).prop_map(|(unit, aim)| tossing(unit.0, aim)),
        (unit(), at()).prop_map(|(piece, at)| Query::Own(OwnQuery::Bounce { piece, at, help: None })),
        (unit(), unit()).prop_map(|(piece, target)| Query::Own(OwnQuery::Target {
            piece,
            target,
            help: None
        })),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_question_at_any_step_is_answered_and_any_action_offered_is_legal(step: prop::sample::Index, query in any_query()) {
        let (game, state) = (&positions().0, step.get(&positions().1));
        let Preview { action, drag, moves, own, .. } = Wooden::preview(game.view(state, engine::Viewer::Shared), &query);
        let chosen = own.choices.into_iter().flat_map(|choices| choices.suggestions.into_iter().map(|each| each.action).chain(choices.pass));
        let offered = moves.into_iter().chain(drag).filter_map(|made| made.action).chain(action).chain(chosen);
        for action in offered {
            prop_assert!(matches!(game.next(state), Next::Decide(_)) && game.check(state, &action).is_ok());
        }
    }
}
