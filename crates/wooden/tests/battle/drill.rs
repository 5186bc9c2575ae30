//! The computer's drill, and one whole game.

use engine::{Game, Side, Stream, Streams, Tactics, play_out, testing::playthrough};
use wooden::{Action, Event, Formation, UnitId, Wooden};

use crate::field::*;

fn choice(battle: &Field) -> Action {
    battle.game.drill().choose(battle.view(None), &mut Stream::new(0))
}

fn forms(battle: &Field) -> Option<Formation> {
    if let Action::Move { formation, .. } = choice(battle) { Some(formation) } else { None }
}

#[test]
fn it_bounces_the_ball_short_of_its_target_at_any_range() {
    for y in [22.0, 26.0, 40.0, 80.0, 130.0] {
        let battle = field(
            "",
            "troop = 'artillery', guns = 1, at = [60, 20]",
            &format!("at = [60, {y}], troop = 'artillery', guns = 4"),
        );
        let Action::Toss { aim, .. } = choice(&battle) else {
            panic!("at {y} it chose {:?}", choice(&battle))
        };
        let shot = battle.preview(tossing(0, aim)).own.shot.unwrap();
        assert!(
            shot.bounces[0].y < y - 1.0 && shot.warning.is_none() && shot.target == Some(UnitId(1)),
            "at {y}: {shot:?}"
        );
    }
}

#[test]
fn it_marches_in_column_when_there_is_nothing_worth_firing_at() {
    assert_eq!(
        forms(&field("", "at = [30, 20]", "flag = [30, 130]; figures = 2, at = [115, 140]")),
        Some(Formation::Column)
    );
}

#[test]
fn it_forms_line_to_fire() {
    assert_eq!(
        forms(&field("", "at = [60, 20], formation = 'column'", "at = [60, 62]")),
        Some(Formation::Line)
    );
}

#[test]
fn it_forms_square_against_horse_and_leaves_it_when_they_are_gone() {
    assert_eq!(
        forms(&field("", "at = [60, 60]", "troop = 'cavalry', at = [82, 60], facing = 270")),
        Some(Formation::Square)
    );
    assert_eq!(
        forms(&field("", "at = [60, 60], formation = 'square'", "at = [60, 100]")),
        Some(Formation::Line)
    );
}

#[test]
fn it_fires_at_a_worse_target_rather_than_through_its_friends() {
    let direction = |friend: &str| {
        let red = "at = [60, 70], formation = 'column' | at = [90, 60]";
        let battle =
            field("phase = 'activation'", &format!("at = [60, 20] | activated = true, at = {friend}"), red);
        let Action::Toss { aim, .. } = choice(&battle) else { panic!("it chose {:?}", choice(&battle)) };
        aim.direction.round()
    };
    assert_eq!([direction("[10, 10]"), direction("[60, 40]")], [0.0, 29.0]);
}

#[test]
fn it_runs_back_to_contest_a_flag_that_must_be_held() {
    let mut battle = field(
        "rules.capture = 'held'",
        "flag = [60, 6]; at = [60, 30]",
        "troop = 'cavalry', at = [85, 8], facing = 270 | at = [60, 80]",
    );
    let action = choice(&battle);
    battle.act(action).act(go(1, &[[61.34, 6.0]], 270.0, Formation::Line));
    assert!(battle.scene().own.goals[0].touched_by[1] && battle.end_activations().verdict().is_none());
}

#[test]
fn it_stands_on_a_flag_that_would_fall_to_a_touch() {
    for (guard, raider) in [("[60, 18]", "[85, 8], facing = 270"), ("[50, 14]", "[72, 28], facing = 200")] {
        let red = format!("troop = 'cavalry', at = {raider} | at = [60, 80]");
        let mut battle = field("", &format!("flag = [60, 6]; at = {guard}"), &red);
        for _ in [Side::First, Side::Second] {
            let action = choice(&battle);
            battle.act(action);
        }
        assert!(battle.verdict().is_none(), "from {guard}: {:?}", battle.log());
    }
}

#[test]
fn it_takes_a_flag_that_is_left_unguarded() {
    for (rules, at_once) in [("", true), ("rules.capture = 'held'", false)] {
        let mut battle = field(rules, "troop = 'cavalry', at = [60, 110]", "flag = [70, 130]; at = [20, 40]");
        let action = choice(&battle);
        assert_eq!(battle.act(action).verdict().is_some(), at_once);
        assert!(at_once || battle.end_activations().verdict().is_some());
    }
}

#[test]
fn it_makes_a_winning_touch_before_anything_else_however_many_units_are_nearer_the_enemy() {
    let line: Vec<_> = (0..7).map(|n| format!("figures = 10, at = [{}, 40]", 10 + 12 * n)).collect();
    let blue = format!("{} | troop = 'cavalry', at = [60, 110]", line.join("|"));
    let mut battle = field("", &blue, "flag = [70, 130]; at = [46, 60]");
    let action = choice(&battle);
    assert!(battle.act(action).verdict().is_some());
}

#[test]
fn it_spends_a_coin_when_it_is_fully_used_and_keeps_it_otherwise() {
    let at_coins = |lost| {
        choice(&field(
            "phase = 'coins'",
            &format!("at = [60, 20], lost = {lost} | troop = 'commander', at = [60, 10]"),
            FAR,
        ))
    };
    assert_eq!([at_coins(3), at_coins(1)], [Action::Reinforce { unit: UnitId(0) }, Action::Finish]);
}

fn candidates(battle: &Field) -> Vec<Action> {
    let mut actions = Vec::new();
    Wooden::candidates(battle.view(None), &mut actions);
    actions
}

fn chance(battle: &Field) -> f64 {
    battle.game.evaluate(&battle.state)
}

#[test]
fn it_counts_the_turns_to_a_flag_by_the_longest_move_that_the_rules_allow() {
    let racing = |rules: &str, blue| {
        chance(&field(&format!("[rules]\n{rules}"), blue, "flag = [60, 55]; at = [10, 140]"))
    };
    for (blue, short, long) in [
        ("at = [60, 20]", "infantry_batons = 3", "column_batons = 3"),
        ("troop = 'cavalry', at = [60, 20]", "cavalry_fire_batons = 3", "cavalry_batons = 3"),
    ] {
        assert_eq!(racing(short, blue), racing(long, blue), "{short}");
        assert!(racing(short, blue) > racing("", blue), "{short}");
    }
}

#[test]
fn it_thinks_of_square_when_horse_can_charge_however_long_a_charge_is() {
    let thinks_of_square = |more| {
        let battle = field(more, "at = [60, 60]", "troop = 'cavalry', at = [110, 60], facing = 270");
        candidates(&battle).contains(&go(0, &[], 0.0, Formation::Square))
    };
    assert_eq!(["", "rules.charge_batons = 4"].map(thinks_of_square), [false, true]);
}

#[test]
fn it_fears_a_charge_in_line_that_reaches_further_than_one_in_column() {
    let thinks = |rules: &str| {
        let more = format!("rules = {{ cavalry_batons = 1, {rules} }}");
        candidates(&field(&more, "troop = 'commander', at = [60, 41]", "hand = 'shaky'; at = [60, 90]"))
    };
    assert_eq!(thinks("short_charge_batons = 4"), thinks("short_charge_batons = 4, advanced = false"));
    assert_ne!(thinks("short_charge_batons = 4"), thinks("short_charge_batons = 1"));
}

#[test]
fn it_expects_no_rally_of_a_passive_side() {
    let judged = |more| {
        let red = "passive = true; at = [60, 60], veteran = true | at = [90, 80] | troop = 'commander', at = [30, 90]";
        let mut battle = field(more, "at = [60, 20]", red);
        battle.fell(2, 1..4);
        (chance(&battle), candidates(&battle))
    };
    for more in ["rules.officer_rallies = 10", "rules.veteran_save = 1", "rules.coins = 0"] {
        assert_eq!(judged(more), judged(""), "{more}");
    }
}

#[test]
fn it_does_not_waste_a_ball_on_a_commander_who_saves_as_a_veteran() {
    let fires_at_him = |veteran: bool| {
        let red = format!("troop = 'commander', veteran = {veteran}, at = [60, 40] | at = [100, 90]");
        let battle = field(
            "rules = { officer_save = 7, veteran_save = 1 }",
            "troop = 'artillery', at = [60, 20]",
            &red,
        );
        matches!(choice(&battle), Action::Toss { aim, .. } if aim.direction.round() == 0.0)
    };
    assert_eq!([false, true].map(fires_at_him), [true, false]);
}

#[test]
fn its_candidates_are_few_even_in_the_largest_battle_and_include_passing() {
    let army = |y: u32| {
        (0..100)
            .map(|n| format!("figures = 10, at = [{}, {}]", 10 + n % 50 * 11, y + n / 50 * 20))
            .collect::<Vec<_>>()
            .join("|")
    };
    let actions = candidates(&field("table = { width = 600, depth = 200 }", &army(30), &army(120)));
    assert!(actions.len() == 24 && actions.iter().any(|action| matches!(action, Action::Pass { .. })));
}

/// The physics is single precision, so this holds for one kind of processor.
#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn a_whole_family_game_reads_as_it_did() {
    let game: Wooden = files::game(&Wooden::about(&()).scenarios[3].toml).unwrap();
    let [mut blue, mut red] = [0, 1].map(|_| game.drill());
    insta::assert_snapshot!(playthrough(&game, [&mut *blue, &mut *red], 1));
}

#[test]
fn guns_batter_a_fort_and_hardly_ever_hit_their_own_men() {
    let wall = |[x, y]: [f64; 2], facing, long| {
        format!("{{ at = [{x}, {y}], facing = {facing}, long = {long}, high = 2 }}")
    };
    let walls = [
        wall([50.0, 70.0], 0, 8),
        wall([50.0, 90.0], 0, 8),
        wall([38.5, 80.0], 90, 6),
        wall([61.5, 80.0], 90, 6),
    ];
    let game: Wooden = files::game(&format!(
        "game = 'wooden'\ntable = {{ width = 100, depth = 108 }}\nrules.turn_limit = 8\nblocks = [{}]
        [[sides]]\npieces = [{{ troop = 'artillery', guns = 3, at = [50, 36] }}, {{ at = [26, 28] }}, {{ at = [74, 28] }}]
        [[sides]]\nflag = [50, 82]\nwins_on_time = true\npieces = [{{ figures = 10, at = [50, 74] }}]",
        walls.join(", ")
    ))
    .unwrap();
    let mut events = Vec::new();
    for number in 0..10 {
        let ([mut blue, mut red], streams) =
            ([game.drill(), game.drill()], &mut Streams::numbered(1, number));
        play_out(
            &game,
            &mut game.start(&mut ()),
            [&mut *blue, &mut *red],
            streams,
            &mut events,
            |_, _, _| {},
        )
        .unwrap();
    }
    let tosses: Vec<_> = events.split(|event| matches!(event, Event::Tossed { .. })).skip(1).collect();
    let is_own =
        |event: &Event| matches!(event, Event::Felled { by, unit, .. } if (by.0 < 3) == (unit.0 < 3));
    let own = tosses.iter().filter(|toss| toss.iter().any(is_own)).count();
    assert!(tosses.len() >= 20 && 20 * own <= tosses.len(), "{own} of {}", tosses.len());
    assert!(events.iter().any(|event| matches!(event, Event::Toppled { .. })));
}
