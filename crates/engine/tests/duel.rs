//! The engine's own machinery, on the test game. Rule D4 ends each of its games.

use engine::{
    Game, Misstep, Side, Step, apply,
    house_rules::to_json,
    odds::{Inquiry, WalkError, fraction, walk},
    rulebook::{Block, Origin, Rulebook},
    testing::{Conformance, Duel, DuelAction, DuelEvent, DuelScenario, Script},
};

type State = <Duel as Game>::State;

fn duel(shields: [bool; 2]) -> Script<Duel> {
    Script::new(DuelScenario::with_shields(shields))
}

#[test]
fn the_test_game_conforms() {
    let suite = Conformance { games: 60, inspect_one_in: 1, ..Conformance::default() };
    let cited = suite.run::<Duel>(&[DuelScenario::with_shields([None, None])]);
    Conformance::check_rulebook::<Duel>(&cited, concat!(env!("CARGO_MANIFEST_DIR"), "/tests"));
}

#[test]
#[should_panic(expected = "no event, refusal or test cites [D1, D2, D3, D4]")]
fn the_suite_notices_rules_that_nothing_cites() {
    Conformance::check_rulebook::<Duel>(&[].into(), "no tests");
}

#[test]
fn a_step_that_is_not_due_changes_nothing() {
    let Script { game, mut state, .. } = duel([false, false]);
    let before = state.clone();
    let out_of_turn = Step::Act { side: Side::Second, action: DuelAction::Swing };
    assert_eq!(apply(&game, &mut state, &out_of_turn, &mut ()), Err(Misstep::OtherSide));
    assert_eq!(apply(&game, &mut state, &Step::Roll(3), &mut ()), Err(Misstep::Awaiting("a decision")));
    assert_eq!(state, before);
}

#[test]
fn a_die_shows_only_its_own_faces() {
    let mut duel = duel([false, false]);
    duel.act(DuelAction::Swing).act(DuelAction::Stand);
    for face in [0, 7] {
        let refused = apply(&duel.game, &mut duel.state, &Step::Roll(face), &mut ());
        assert_eq!(refused, Err(Misstep::NoSuchFace { face, faces: 6 }));
    }
}

/// Counts the first side's swings that miss and that hit, until the second side's go.
struct OneGo<'a>(&'a Duel, &'a [DuelAction]);

impl Inquiry<Duel, 2> for OneGo<'_> {
    fn settled(&self, state: &State) -> bool {
        self.0.moment(state).go == Some(Side::Second)
    }

    fn count(&self, event: &DuelEvent) -> [i32; 2] {
        match *event {
            DuelEvent::Swung { hit, .. } => [i32::from(!hit), i32::from(hit)],
            _ => [0, 0],
        }
    }

    fn options(&self, _: &State, _: Side) -> Vec<DuelAction> {
        self.1.to_vec()
    }
}

#[test]
fn the_walker_rescales_a_roll_that_is_made_again() {
    let duel = duel([false, false]);
    let odds = walk(&duel.game, &duel.state, &OneGo(&duel.game, &[DuelAction::Swing, DuelAction::Stand]));
    assert_eq!(odds, Ok([fraction(2, 5), fraction(3, 5)]));
}

#[test]
fn the_walker_takes_the_option_with_the_greatest_first_count() {
    let duel = duel([false, true]);
    let options = [DuelAction::Swing, DuelAction::Block, DuelAction::Stand];
    assert_eq!(walk(&duel.game, &duel.state, &OneGo(&duel.game, &options)).unwrap()[0], fraction(2, 5));
    assert_eq!(walk(&duel.game, &duel.state, &OneGo(&duel.game, &options[..2])).unwrap()[0], fraction(0, 1));
}

#[test]
fn a_draw_has_no_exact_odds() {
    let duel = duel([false, false]);
    assert_eq!(walk(&duel.game, &duel.state, &OneGo(&duel.game, &[DuelAction::Throw])), Err(WalkError::Draw));
}

#[test]
fn the_rulebook_shows_the_values_in_force_and_marks_rulings() {
    let mut rules = to_json(&<Duel as Game>::Rules::default());
    rules["hits_on"] = 5.into();
    let book = Rulebook::of::<Duel>(&rules).unwrap();
    let swinging = &book.sections[1];
    assert!(matches!(&swinging.blocks[0],
        Block::Paragraph { origin: Origin::Designer, text } if text.to_string().starts_with("A swing hits on 5 ")));
    assert_eq!(swinging.keys[0].original.as_ref().map(ToString::to_string).as_deref(), Some("4"));
    assert!(matches!(book.sections[3].blocks[0], Block::Paragraph { origin: Origin::Ruling, .. }));
}
