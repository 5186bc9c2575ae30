//! C3, and positions.

use engine::{Game, Present, Side, house_rules::to_json};
use geometry::Facing;
use wooden::{AimHelp, Edit, FigureId, Formation, Hand, Refusal, Status, UnitId, Wooden};

use crate::field::*;

fn place(unit: u16, at: [f64; 2]) -> Edit {
    Edit::Place { unit: UnitId(unit), at: point(at), facing: Facing::RIGHT, formation: Formation::Column }
}

#[track_caller]
fn refused(battle: &Field, edit: Edit) -> Refusal {
    let (mut state, mut events) = (battle.state.clone(), Vec::new());
    let refusal = battle.game.edit(&mut state, &edit, &mut events).unwrap_err();
    assert!(state == battle.state && events.is_empty());
    refusal
}

#[test]
fn a_players_hand_is_kept_in_a_position_until_the_whole_side_is_given_another() {
    let mut battle = field("", "at = [60, 20]", FAR);
    let player = |units: &[u16]| Edit::Player {
        units: units.iter().copied().map(UnitId).collect(),
        hand: Hand::Shaky,
        aim_help: AimHelp::Full,
    };
    assert_eq!(refused(&battle, player(&[0, 9])), Refusal::NoSuchUnit);
    for units in [&[][..], &[0, 0]] {
        assert!(matches!(refused(&battle, player(units)), Refusal::BadEdit(_)));
    }
    battle.edit(player(&[0]));
    let side = &battle.game.position(&battle.state).unwrap().sides[0];
    assert_eq!(
        (side.hand, side.pieces[0].hand, side.pieces[0].aim_help),
        (Hand::Practised, Some(Hand::Shaky), Some(AimHelp::Full))
    );
    battle.edit(Edit::Thrower { side: Side::First, hand: Hand::Marksman, aim_help: AimHelp::Path });
    assert_eq!(battle.scene().pieces[0].own.hand, Hand::Marksman);
}

#[test]
fn the_umpire_moves_units_and_blocks_and_changes_figures_coins_and_hands() {
    let mut battle = field("blocks = [{ at = [30, 60] }]", "at = [60, 20], lost = 1", FAR);
    battle
        .edit(place(0, [100.0, 100.0]))
        .edit(Edit::Figure { figure: FigureId(19), status: Status::Standing })
        .edit(Edit::Figure { figure: FigureId(20), status: Status::Lost })
        .edit(Edit::Block { block: 0, at: point([40.0, 40.0]), facing: Facing::UP })
        .edit(Edit::Coins { side: Side::Second, coins: 1 })
        .edit(Edit::Thrower { side: Side::First, hand: Hand::Marksman, aim_help: AimHelp::Full });
    let scene = battle.scene();
    assert_eq!(
        (battle.stand(0).at, scene.own.blocks[0].pose.at()),
        (point([100.0, 100.0]), point([40.0, 40.0]))
    );
    assert_eq!(
        (scene.pieces[0].own.standing, scene.pieces[1].own.has_officer, scene.pieces[0].ready),
        (20, false, true)
    );
    assert_eq!((scene.sides[1].own.coins, scene.sides[0].own.hand), (1, Hand::Marksman));
    assert_eq!(battle.log().iter().filter(|line| line.starts_with("The umpire")).count(), 6);
}

#[test]
fn the_umpire_cannot_overlap_pieces_name_what_is_not_there_or_catch_a_ball() {
    let mut battle = field("blocks = [{ at = [30, 60] }]", "at = [60, 20]", "at = [60, 60]");
    assert!(matches!(refused(&battle, place(0, [60.0, 60.0])), Refusal::OnUnit { .. }));
    assert!(matches!(
        refused(&battle, Edit::Block { block: 0, at: point([60.0, 60.0]), facing: Facing::UP }),
        Refusal::OnUnit { .. }
    ));
    assert_eq!(refused(&battle, place(2, [30.0, 30.0])), Refusal::NoSuchUnit);
    assert!(matches!(
        refused(&battle, Edit::Figure { figure: FigureId(40), status: Status::Lost }),
        Refusal::BadEdit(_)
    ));
    battle.act(toss(0, LOW));
    assert!(matches!(refused(&battle, place(1, [30.0, 30.0])), Refusal::BadEdit(_)));
}

#[test]
fn a_position_with_the_fallen_lying_about_is_the_same_floor_when_read_back() {
    let mut battle =
        field("rules.practised_direction = 0", "at = [60, 20] | at = [20, 20], lost = 3", "at = [60, 60]");
    battle.throw(0, LOW);
    let position = battle.game.position(&battle.state).unwrap();
    let lengths: Vec<_> =
        position.sides.iter().flat_map(|side| &side.pieces).map(|piece| piece.each.len()).collect();
    assert_eq!(lengths, [0, 0, 20], "only a unit in disorder lists its figures");
    let again = Wooden::set_up(serde_json::from_value(to_json(&position)).unwrap()).unwrap();
    assert_eq!(
        to_json(&Wooden::scene(again.view(&again.start(&mut ()), None.into()))),
        to_json(&battle.scene())
    );
}
