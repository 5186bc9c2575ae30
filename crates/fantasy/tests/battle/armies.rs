//! F1 to F5: troops, armies, scroll delivery, commanders and deployment.

use engine::{Key, Next, Present, Side};
use fantasy::{Army, Ask, Phase, Piece, Placing, Query, Rules, bill, most_commanders};

use crate::conformance::TEN_POINTS;
use crate::refused;
use crate::table::*;

const ENEMY: &str = "[[sides]]\npieces = [{ troop = \"levies\", at = [18, 30] }]";

fn side(keys: &str) -> String {
    format!("[[sides]]\n{keys}\n{ENEMY}")
}

fn place(unit: UnitId, x: impl Into<f64>, y: impl Into<f64>) -> Action {
    Action::Deploy { placings: vec![Placing { unit, at: at(x, y), facing: Facing::UP }] }
}

fn give(scroll: u8, commander: UnitId, spell: Option<&str>) -> Action {
    Action::Give { scroll, commander, spell: spell.map(Key::new) }
}

fn ordering(orders: u8) -> Battle {
    load(&side(&format!(
        "scroll_orders = {orders}\npieces = [{{ troop = \"levies\", commander = \"Odo\" }}, {{ troop = \"levies\" }}]"
    )))
}

#[test]
fn f1_the_troop_table_is_the_rulebooks() {
    let row = |(key, troop): (&Key, &fantasy::Troop)| {
        let (shoot, armour) = (String::from(troop.shoot), if troop.armoured { "armoured" } else { "bare" });
        format!("{key} {} {shoot} {} {armour} {} {}", troop.r#move.0, troop.melee, troop.morale, troop.rank)
    };
    let expected = [
        "levies 6 none D6 bare -1 1",
        "skirmishers 9 D6-2 D6-2 bare 0 1",
        "missile_foot 6 D6 D6-2 bare 0 2",
        "shieldwall 6 none D6 armoured 0 2",
        "men_at_arms 6 none D6 armoured 0 2",
        "warband 9 none D6+2 bare 0 2",
        "cavalry 12 none D6 bare 0 2",
        "knights 12 none D6+2 bare 1 3",
        "ogres 6 none D6+2 armoured 1 4",
        "giant 9 none D6+3 armoured 3 6",
    ];
    assert_eq!(Rules::default().troops.iter().map(row).collect::<Vec<_>>(), expected);
}

#[test]
fn a_file_can_change_a_cell_or_add_a_row() {
    let rules = "[rules.troops]\nskirmishers.shoot = \"none\"\n\"Wolf riders\" = { move = 15, drawing = \"Cavalry\" }\n";
    let battle = load(&format!("{rules}{}", side("pieces = [{ troop = \"Wolf-Riders\", at = [9, 4] }]")));
    let troops = battle.scene().own.troops;
    assert_eq!((troops[1].shoot, troops[1].light), (None, true));
    assert_eq!((troops[10].pace, battle.unit(A).name.as_str()), (Inches(15.0), "Wolf riders"));
}

#[test]
fn f2_the_designers_example_costs_ten_points() {
    let scenario = files::scenario::<Fantasy>(TEN_POINTS).unwrap();
    assert_eq!(scenario.sides.map(|army| bill(&scenario.rules, &army).total), [10, 10]);
}

#[test]
fn f2_an_army_over_budget_is_refused_with_the_sum() {
    let pieces = "pieces = [{ troop = \"giant\", commander = \"A\", scrolls = [\"ward\"] }, { troop = \"cavalry\", commander = \"B\" }]";
    assert_eq!(
        flaw(&side(&format!("budget = 10\nscroll_orders = 1\n{pieces}"))),
        "sides.0.budget: the army costs 8 for units + 2 for commanders + 2 for scrolls = 12 points, \
         which is 2 over its budget of 10 (rule F2)"
    );
}

#[test]
fn f2_one_more_commander_may_be_bought_for_each_ten_points_or_part() {
    assert_eq!([1, 10, 11, 20, 21].map(|budget| most_commanders(&Rules::default(), budget)), [2, 2, 3, 3, 4]);
    let three = "{ troop = \"levies\", commander = \"A\" },".repeat(3);
    assert_eq!(
        flaw(&side(&format!("budget = 10\npieces = [{three}]"))),
        "sides.0.pieces: the army has 3 commanders, and a budget of 10 allows 1 free + 1 bought = 2 (rule F2)"
    );
}

#[test]
fn senseless_armies_are_refused_at_the_cause() {
    for (keys, cause) in [
        ("pieces = [{ troop = \"knigts\" }]", "pieces.0.troop: unknown troop `knigts` (rule F1)"),
        ("budget = 5\npieces = [{ troop = \"levies\" }]", "pieces: the army has no commander"),
        ("pieces = [{ troop = \"levies\", scrolls = [\"ward\"] }]", "pieces.0.scrolls: only a commander"),
        (
            "pieces = [{ troop = \"levies\", commander = \"A\", scrolls = [\"blank\"] }]",
            "pieces.0.scrolls.0: unknown spell",
        ),
        (
            "pieces = [{ troop = \"levies\", count = 60 }, { troop = \"levies\", count = 41 }]",
            "pieces: the army has 101 units",
        ),
        ("pieces = [{ troop = \"levies\", at = [1, 4] }]", "pieces.0.at: Levies at [1, 4] is not wholly on"),
        (
            "pieces = [{ troop = \"levies\", at = [9, 4] }, { troop = \"ogres\", at = [12, 4] }]",
            "pieces.1.at: Ogres at [12, 4] overlaps Levies",
        ),
        ("name = \"Nobody\"", "pieces: this side has no units"),
    ] {
        let flaw = flaw(&side(keys));
        assert!(flaw.starts_with(&format!("sides.0.{cause}")), "{flaw}");
    }
}

#[test]
fn a_count_stands_for_that_many_units_and_only_the_first_has_the_commander() {
    let battle = load(&side("pieces = [{ troop = \"Men at arms\", count = 2, commander = \"Odo\" }]"));
    let seen = [A, B].map(|id| (battle.unit(id).name, battle.unit(id).own.commander.is_some()));
    assert_eq!(seen, [("Men-at-arms 1".to_owned(), true), ("Men-at-arms 2".to_owned(), false)]);
}

#[test]
fn a_side_with_a_budget_and_no_pieces_musters_first() {
    let mut battle = load(&side("budget = 4"));
    let leader =
        Piece { commander: Some("Odo".to_owned()), hits: 9, morale_bonus: 5, ..Piece::of("knights") };
    let army =
        |extra: &str| Box::new(Army { pieces: vec![leader.clone(), Piece::of(extra)], ..Army::default() });
    refused!(battle, Action::Pass, ArmyToChoose);
    let preview =
        Fantasy::preview(battle.view(Side::First), &Query::Own(OwnQuery::Muster { army: army("ogres") }));
    assert_eq!((preview.own.army.unwrap().bill.total, preview.action), (7, None));
    assert!(preview.refusal.unwrap().text.to_string().contains("3 over its budget of 4"));
    battle.act(Action::Muster { army: army("levies") });
    assert_eq!((battle.phase().1, battle.hits(A), battle.unit(A).own.morale), (Phase::Deployment, 0, 1));
}

#[test]
fn a_player_cannot_name_scrolls() {
    let pieces = vec![unit("levies", 0, 0).scrolls(&["ward"]).0];
    let army = Box::new(Army { pieces, ..Army::default() });
    refused!(load(&side("budget = 4")), Action::Muster { army }, Army(_));
}

#[test]
fn every_budget_is_offered_armies_that_spend_it() {
    for budget in [1, 3, 7, 10, 12, 15, 20, 33, 100] {
        let battle = load(&side(&format!("budget = {budget}")));
        let Ask::Muster(muster) = battle.scene().ask.unwrap() else { panic!("no muster") };
        assert!(muster.ready_made.len() >= if budget < 7 { 1 } else { 3 });
        for ready in muster.ready_made {
            assert_eq!(ready.bill.total, budget);
            assert!(battle.allows(Action::Muster { army: Box::new(ready.army) }));
        }
    }
}

#[test]
fn f3_an_order_brings_no_scroll_on_a_one_two_on_a_six_and_one_on_average() {
    assert_eq!([1, 2, 3, 4, 5, 6].map(|die| Rules::default().scrolls_delivered(die)), [0, 1, 1, 1, 1, 2]);
    let mut battle = ordering(3);
    battle.roll([1, 3, 3, 4, 6, 1, 1, 5, 6]);
    let Ask::HandOut { scrolls } = battle.scene().ask.unwrap() else { panic!("no scrolls") };
    assert_eq!(
        scrolls.iter().map(|card| card.spell.as_deref().unwrap()).collect::<Vec<_>>(),
        ["luck", "fireball", "ward"]
    );
}

#[test]
fn the_spell_table_runs_from_fireball_at_two_to_a_blank_at_twelve() {
    let spells: Vec<_> =
        Rules::default().spells.iter().map(|(key, spell)| format!("{} {key}", spell.roll)).collect();
    let expected = "2 fireball 3 soothe 4 frenzy 5 swap 6 swiftness 7 luck 8 confusion 9 jinx 10 arrow_storm 11 ward 12 blank";
    assert_eq!(spells.join(" "), expected);
}

#[test]
fn f3_a_blank_is_named_as_it_is_handed_to_a_commander() {
    let mut battle = ordering(1);
    battle.roll([6, 6, 6, 3, 4]);
    refused!(battle, Action::Pass, ScrollsToHandOut);
    refused!(battle, give(0, A, None), BlankNeedsSpell);
    refused!(battle, give(0, A, Some("blank")), BlankNeedsSpell);
    refused!(battle, give(1, A, Some("ward")), NotBlank);
    refused!(battle, give(1, B, None), NoCommander(_));
    battle.act(give(0, A, Some("Arrow storm"))).act(give(0, A, None));
    let held = battle.unit(A).own.commander.unwrap().scrolls;
    assert_eq!(
        held.iter().map(|card| card.spell.as_deref().unwrap()).collect::<Vec<_>>(),
        ["arrow_storm", "luck"]
    );
}

#[test]
fn a_new_spell_takes_over_its_roll_and_an_unclaimed_roll_is_a_blank() {
    let rules = "[rules.spells]\nluck.roll = 0\nhex = { effect = \"jinx\", roll = 2 }\n";
    let mut battle = load(&format!(
        "{rules}{}",
        side("scroll_orders = 1\npieces = [{ troop = \"levies\", commander = \"O\" }]")
    ));
    battle.roll([6, 1, 1, 3, 4]);
    let cards = battle.scene().sides[0].own.delivered.clone();
    assert_eq!((cards[0].spell.as_deref(), cards[1].blank), (Some("hex"), true));
}

#[test]
fn f4_a_commander_takes_his_scrolls_to_the_unit_that_he_joins() {
    let mut battle = ordering(1);
    battle.roll([2, 5, 6]).act(give(0, A, None)).act(Action::Attach { commander: A, unit: B });
    let odo = battle.unit(B).own.commander.unwrap();
    assert_eq!(
        (odo.name.as_str(), odo.scrolls[0].spell.as_deref(), battle.unit(A).own.commander),
        ("Odo", Some("ward"), None)
    );
    refused!(battle, Action::Attach { commander: B, unit: B }, HasCommander(_));
}

#[test]
fn f5_units_deploy_wholly_within_six_inches_of_their_own_edge_before_the_battle_starts() {
    let mut battle = ordering(0);
    refused!(battle, place(A, 10, 5.1), OutsideZone { .. });
    refused!(battle, place(X, 10, 4), NotYours(_));
    battle.act(place(A, 10, 5));
    refused!(battle, place(B, 13, 5), NoRoom { .. });
    refused!(battle, Action::Pass, StillToDeploy(B));
    battle.act(place(B, 14, 5)).act(place(A, 20, 1)).pass();
    assert!(matches!(battle.due(), Next::Roll(roll) if roll.faces == 4));
    assert_eq!(battle.pose(A), [20.0, 1.0, 0.0]);
}

#[test]
fn a_unit_with_no_room_to_deploy_marches_on() {
    let mut battle =
        load(&side("zone = [[0, 0], [5, 0], [5, 3], [0, 3]]\npieces = [{ troop = \"levies\", count = 2 }]"));
    battle.act(place(A, 2, 1)).pass();
    assert!(battle.unit(B).own.this_go.arrived);
}

#[test]
fn f5_a_go_is_four_phases_and_those_with_nothing_to_decide_pass_by_themselves() {
    let mut battle = field([unit("levies", 18, 4)], [unit("levies", 18, 30)]).begun();
    battle.pass();
    let phases = battle.events.iter().filter_map(|event| match event {
        fantasy::Event::PhaseBegan { phase, .. } => Some(*phase),
        _ => None,
    });
    assert_eq!(phases.collect::<Vec<_>>(), [Movement, Shooting, Melee, Morale, Movement]);
    assert_eq!(battle.phase(), (Side::Second, Movement));
}

#[test]
fn random_armies_are_legal_cost_what_they_bought_and_between_them_buy_everything() {
    use engine::{Game, Measures};
    use fantasy::faults;

    for budget in [1, 10, 25] {
        let army = Army { budget: Some(budget), ..Army::default() };
        let game =
            Fantasy::set_up(fantasy::Scenario::open_field(Rules::default(), [army.clone(), army])).unwrap();
        let (wares, stream) = (game.wares(), &mut engine::Stream::new(1));
        let mut ever = vec![false; wares.len()];
        for engine::Muster { scenario, bought } in (0..100).map(|_| game.muster(stream).unwrap()) {
            for (army, bought) in scenario.sides.iter().zip(bought) {
                assert_eq!(faults(&scenario.rules, army, army.budget), []);
                let cost: u32 = wares.iter().zip(&bought).map(|(ware, count)| ware.cost * count).sum();
                assert_eq!(bill(&scenario.rules, army).total, cost);
                ever.iter_mut().zip(bought).for_each(|(ever, count)| *ever |= count > 0);
            }
        }
        assert_eq!(ever.contains(&false), budget == 1);
    }
}
