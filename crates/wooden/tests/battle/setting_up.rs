//! W1 to W3, and deployment.

use engine::{Game, Side};
use geometry::Facing;
use wooden::{
    Action, Formation, Refusal, Role, UnitId, Wooden,
    present::{Ask, Cutout},
};

use crate::field::*;

#[track_caller]
fn flaw(more: &str, blue: &str) -> String {
    let flaw = Wooden::set_up(files::scenario::<Wooden>(&file(more, blue, FAR)).unwrap()).unwrap_err();
    format!("{}: {}", flaw.path, flaw.message)
}

fn deploy(unit: u16, at: [f64; 2]) -> Action {
    Action::Deploy { unit: UnitId(unit), at: point(at), facing: Facing::UP, formation: Formation::Line }
}

#[test]
fn w1_units_have_their_usual_strengths_officers_and_crews() {
    let blue = "at = [20, 20], mounted_officer = true | troop = 'cavalry', at = [50, 20] \
                | troop = 'artillery', guns = 4, at = [80, 20] | troop = 'commander', at = [100, 20]";
    let battle = field("", blue, FAR);
    assert_eq!([0, 1, 2, 3].map(|unit| battle.unit(unit).own.strength), [20, 8, 12, 1]);
    let leaders = [0, 1, 2, 3]
        .map(|unit| battle.figures(unit).swap_remove(0))
        .map(|figure| (figure.role, figure.cutout));
    let horse = Cutout::Horse;
    assert_eq!(
        leaders,
        [(Role::Officer, horse), (Role::Officer, horse), (Role::Gun, Cutout::Gun), (Role::Commander, horse)]
    );
}

#[test]
fn w1_the_commander_moves_as_cavalry_and_neither_fires_nor_charges() {
    let battle = field("", "troop = 'commander', at = [60, 20]", "at = [80, 40]");
    assert!(battle.allows(line_to(0, [60.0, 47.0])) && !battle.allows(line_to(0, [60.0, 47.1])));
    assert_eq!(battle.why_not(toss(0, LOW)), "W1: The Commander does not fire.");
    assert_eq!(battle.why_not(charge(0, 1, Formation::Line)), "W1: The Commander cannot charge.");
}

#[test]
fn w1_a_ball_leaves_the_flag_where_it_is() {
    let mut battle = field("", "at = [60, 20]", "flag = [60, 50]; at = [100, 100]");
    assert_eq!(battle.throw(0, LOW).blocks, []);
    assert_eq!(battle.scene().own.goals[0].at, point([60.0, 50.0]));
}

#[test]
fn a_scenario_that_cannot_be_played_says_where_and_why() {
    let flaws = [
        flaw("", "troop = 'artillery', guns = 5"),
        flaw("", "troop = 'cavalry', formation = 'square', at = [20, 20]"),
        flaw("", "figures = 7, formation = 'square', at = [20, 20]"),
        flaw("", "at = [20, 20] | at = [25, 20]"),
        flaw("", "at = [2, 20]"),
        flaw("blocks = [{ at = [20, 20] }]", "at = [20, 20]"),
        flaw("", "count = 51"),
        flaw("", "lost = 20"),
        flaw("blocks = [{ at = [60, 60], long = 30, high = 7 }]", ""),
    ];
    insta::assert_snapshot!(flaws.join("\n"));
}

#[test]
fn w2_the_floor_is_120_by_144_with_walls_24_beyond() {
    let scene = field("", "at = [20, 20]", FAR).scene();
    assert_eq!(
        [point([scene.width.0, scene.depth.0]), scene.own.room.min, scene.own.room.max],
        [[120.0, 144.0], [-24.0, -24.0], [144.0, 168.0]].map(point)
    );
}

#[test]
fn w2_a_block_put_on_another_is_stacked() {
    let scene =
        field("blocks = [{ at = [60, 60], long = 2 }, { at = [60, 60] }]", "at = [20, 20]", FAR).scene();
    assert_eq!(scene.own.blocks.iter().map(|block| block.pose.height()).collect::<Vec<_>>(), [0.0, 0.0, 1.5]);
}

#[test]
fn w2_a_block_that_is_knocked_over_stays_there_and_bars_the_way() {
    let more = "rules.practised_direction = 0\nblocks = [{ at = [60, 45], size = [2, 0.4, 5] }]";
    let mut battle = field(more, "at = [60, 20] | troop = 'commander', at = [80, 45]", "at = [100, 100]");
    battle.throw(0, LOW);
    battle.end_activations().act(Action::Finish);
    let block = battle.scene().own.blocks.remove(0);
    assert!(block.pose.lean() > 80.0);
    assert!(battle.log().contains(&"Blue Foot knocked down 1 block.".to_owned()), "{:?}", battle.log());
    assert!(matches!(battle.refusal(line_to(1, block.ground.at.into())), Refusal::CrossesBlock { .. }));
}

#[test]
fn pieces_without_a_place_are_deployed_within_30_inches_first_side_first() {
    let mut battle = field("", "count = 2", "troop = 'cavalry'");
    assert_eq!([0, 1, 2].map(|unit| battle.unit(unit).name), ["Blue Foot", "Blue Foot 2", "Red Horse"]);
    assert_eq!(battle.refusal(deploy(2, [60.0, 130.0])), Refusal::NotYours(UnitId(2)));
    assert!(matches!(battle.refusal(deploy(1, [60.0, 29.6])), Refusal::OutsideZone { .. }));
    assert_eq!(battle.refusal(pass(1)), Refusal::MustDeploy(UnitId(1)));
    battle.act(deploy(1, [60.0, 29.5])).act(deploy(0, [30.0, 10.0])).act(deploy(2, [60.0, 130.0]));
    assert_eq!((battle.scene().turn, battle.asked()), (1, Some((Side::First, Ask::Activate))));
}

#[test]
fn a_unit_with_no_room_to_deploy_stays_in_the_box() {
    let mut battle = field("table.width = 20\nrules.deploy_depth = 6", "figures = 100 | at = [10, 40]", FAR);
    battle.act(pass(0));
    assert_eq!(battle.log()[0], "Blue Foot stayed in the box, for want of room.");
}

fn order_of_sides(battle: &mut Field, activations: usize) -> Vec<usize> {
    let next = |_| {
        let unit = battle.scene().pieces.into_iter().find(|unit| unit.ready).unwrap();
        battle.act(pass(unit.id.0));
        unit.side.unwrap().index()
    };
    (0..activations).map(next).collect()
}

const THREE: &str = "at = [20, 20] | at = [50, 20] | at = [80, 20]";

#[test]
fn w3_sides_alternate_the_larger_finishes_and_the_lead_changes_each_turn() {
    assert_eq!(order_of_sides(&mut field("", THREE, FAR), 8), [0, 1, 0, 0, 1, 0, 0, 0]);
}

#[test]
fn w3_with_whole_army_each_side_activates_all_its_units_in_one_go() {
    assert_eq!(
        order_of_sides(&mut field("rules.activation = 'whole_army'", THREE, FAR), 8),
        [0, 0, 0, 1, 1, 0, 0, 0]
    );
}

#[test]
fn w3_a_unit_is_activated_once_and_not_at_all_with_nobody_standing() {
    let mut battle = field("", THREE, FAR);
    battle.fell(1, 0..20).act(line_to(0, [20.0, 25.0])).act(pass(3));
    assert_eq!(battle.refusal(toss(0, LOW)), Refusal::HasActed(UnitId(0)));
    assert_eq!(battle.refusal(pass(1)), Refusal::NobodyStanding(UnitId(1)));
    assert_eq!(battle.refusal(pass(9)), Refusal::NoSuchUnit);
}

#[test]
fn w16_a_passive_side_neither_acts_nor_rallies() {
    let mut battle = field("", "at = [20, 20]", "passive = true; at = [60, 100], veteran = true");
    battle.fell(1, 0..3).act(pass(0));
    assert_eq!(
        (battle.scene().turn, battle.asked(), battle.unit(1).own.standing),
        (2, Some((Side::First, Ask::Activate)), 17)
    );
}
