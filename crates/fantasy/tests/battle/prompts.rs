//! F18: how often standing orders stop a player against the computer, and what they let go by.

use engine::{Game, Player, Present, Side, Stream, Streams, play_out};
use fantasy::{Ask, Asking, Drill, Orders, Piece, Query, View};

use crate::table::*;

pub fn all(asking: Asking) -> Orders {
    Orders { movement: asking, attacks: asking, morale: asking, rerolls: asking, strikes: asking }
}

/// Plays as drill would, wherever the orders stop to ask.
struct Person {
    orders: Orders,
    /// Never reads a scroll, and so is asked about them to the end.
    hoards: bool,
    /// Several answers to one question, as in moving a whole army, are one prompt.
    prompts: Vec<String>,
    reactions: u64,
    readings: u64,
    wins: u64,
}

impl Player<Fantasy> for Person {
    fn choose(&mut self, view: View<'_>, stream: &mut Stream) -> Action {
        if let Some(order) = Fantasy::standing_order(view, &self.orders) {
            return order;
        }
        let scene = Fantasy::scene(view);
        let prompt = format!("{} {:?} {}", scene.turn, scene.own.go, Fantasy::prompt(view));
        if self.prompts.last() != Some(&prompt) {
            self.reactions += u64::from(matches!(scene.ask, Some(Ask::React { .. })));
            self.prompts.push(prompt);
        }
        match Drill.choose(view, stream) {
            Action::Cast { .. } if self.hoards => Action::Pass,
            action => {
                self.readings += u64::from(matches!(action, Action::Cast { .. }));
                action
            }
        }
    }
}

/// Pitched battles against drill, with six units, two commanders and these scrolls.
fn fight(games: u64, scrolls: [&str; 2], orders: Orders, hoards: bool) -> Person {
    let mut scenario =
        files::scenario::<Fantasy>(include_str!("../../scenarios/pitched-battle.toml")).unwrap();
    let army = &mut scenario.sides[0];
    let troops = ["men_at_arms", "men_at_arms", "men_at_arms", "knights", "skirmishers", "missile_foot"];
    (army.budget, army.pieces) = (None, troops.map(Piece::of).to_vec());
    (army.pieces[0].commander, army.pieces[1].commander) = (Some("Queen".into()), Some("Marshal".into()));
    army.pieces[0].scrolls = scrolls.map(Into::into).to_vec();
    let game = Fantasy::set_up(scenario).unwrap();
    let mut person = Person { orders, hoards, prompts: Vec::new(), reactions: 0, readings: 0, wins: 0 };
    for number in 0..games {
        let (mut state, mut streams) = (game.start(&mut ()), Streams::numbered(11, number));
        let verdict =
            play_out(&game, &mut state, [&mut person, &mut Drill], &mut streams, &mut (), |_, _, _| {});
        person.wins += u64::from(verdict.unwrap().winner == Some(Side::First));
    }
    person
}

const REACTION_SCROLLS: [[&str; 2]; 3] = [["ward", "jinx"], ["ward", "confusion"], ["jinx", "confusion"]];

#[test]
fn a_battle_with_two_reaction_scrolls_in_hand_to_the_end_takes_under_ninety_prompts() {
    for scrolls in REACTION_SCROLLS {
        let prompts = |orders| fight(20, scrolls, orders, true).prompts.len() / 20;
        let (usual, able) = (prompts(Fantasy::default_orders(true)), prompts(all(Asking::WhenAble)));
        assert!(usual < 90 && able > 110, "{scrolls:?}: {usual} against {able}");
    }
}

/// The figures in docs/one-hour-fantasy.md.
#[test]
#[ignore = "a measurement"]
fn what_each_order_costs() {
    const GAMES: u64 = 1000;
    for scrolls in REACTION_SCROLLS {
        for asking in [Asking::WhenAble, Asking::InACrisis] {
            let [hoarder, reader] = [true, false].map(|hoards| fight(GAMES, scrolls, all(asking), hoards));
            let each = |count: u64| count as f64 / GAMES as f64;
            let (prompts, reactions) = (each(hoarder.prompts.len() as u64), each(hoarder.reactions));
            println!(
                "{scrolls:?} {asking:?}: {prompts} prompts, {reactions} to react; reads {}, wins {}",
                each(reader.readings),
                each(reader.wins)
            );
        }
    }
}

fn usual_order(battle: &Battle) -> Option<Action> {
    Fantasy::standing_order(battle.view(battle.decider()), &Fantasy::default_orders(true))
}

#[test]
fn a_ward_stops_the_battle_for_a_blow_that_may_rout_or_takes_a_flank_and_in_the_last_turn() {
    let is_asked = |hits, facing, turn_limit| {
        let defender = unit("levies", 18, 12).facing(facing).hits(hits).scrolls(&["ward"]);
        let position = field([unit("levies", 18, 10)], [defender]).rules(json!({ "turn_limit": turn_limit }));
        usual_order(position.at(Melee).act(strike(A, X))).is_none()
    };
    assert!(!is_asked(0, 180, 15));
    assert!(is_asked(8, 180, 15));
    assert!(is_asked(0, 0, 15));
    assert!(is_asked(0, 180, 1));
}

#[test]
fn lapsing_points_rally_unasked_only_if_one_unit_alone_can_use_them() {
    let order = |friends_hits| {
        let theirs = [unit("warband", 18, 20).hits(5).points(2), unit("levies", 23, 20).hits(friends_hits)];
        usual_order(&field([unit("levies", 3, 2)], theirs).at(Morale))
    };
    assert_eq!([0, 3].map(order), [Some(rally(X)), None]);
}

#[test]
fn tests_are_put_in_order_for_the_player_unless_two_units_are_in_danger() {
    let order = |hits| {
        let theirs = [unit("knights", 18, 20).shaken(14).points(1), unit("levies", 23, 20).shaken(hits)];
        usual_order(&field([unit("levies", 3, 2)], theirs).at(Morale))
    };
    assert_eq!([4, 12].map(order), [Some(test(Y)), None]);
}

#[test]
fn strikes_are_made_unasked_unless_a_unit_has_a_choice_of_target() {
    let order = |theirs: [i32; 2]| {
        let ours = [unit("levies", 8, 10), unit("levies", 18, 10)];
        usual_order(&field(ours, theirs.map(|x| unit("levies", x, 12))).at(Melee))
    };
    assert_eq!([[8, 18], [16, 20]].map(order), [Some(Action::Pass), None]);
}

#[test]
fn when_no_one_point_can_save_a_unit_its_chances_count_all_the_points() {
    let remedies = |hits| {
        let mut battle =
            field([unit("levies", 3, 2)], [unit("warband", 18, 20).shaken(hits).points(2)]).at(Morale);
        battle.act(test(X)).roll([1, 3, 5]);
        let remedies = Fantasy::preview(battle.view(Side::Second), &Query::Own(OwnQuery::Dice)).own.remedies;
        remedies.into_iter().map(|it| format!("{} with {}", it.hold.fraction, it.points)).collect::<Vec<_>>()
    };
    // It is 8 short. The 1 must become a 6, and then the rally be a 3 or the 3 become a 6.
    assert_eq!(remedies(17), ["1/18 with 2", "1/36 with 2", "0 with 2", "1/18 with 2"]);
    assert_eq!(remedies(14), ["1/6 with 1", "0 with 1", "0 with 1", "0 with 1"]);
}
