//! The engine's own machinery, on the test game.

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
    suite.run::<Duel>(&Default::default(), &[DuelScenario::with_shields([None, None])]);
    Conformance::check_rulebook::<Duel>(&Default::default(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests"));
}

#[test]
#[should_panic(expected = "no test is named for {D1, D2, D3}.")]
fn a_rule_is_not_tested_by_a_comment_a_citation_or_a_function_that_never_runs() {
    let source = [
        "//! D1, d1 and d1_shields.\n// #[test]\n// fn d1_commented_out() {}",
        "/*\n#[test]\nfn d1_in_a_block_comment() {}\n*/",
        "#[test]\n#[ignore]\nfn d2_ignored() {}\nfn d2_not_a_test() {}",
        "#[test]\nfn about_d3_but_not_first() {}\n#[test]\nfn d30_another_rule() {}",
        "#[test]\n/// This one counts.\n#[should_panic]\nfn d4_runs() {}",
    ];
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/rule_coverage.rs");
    std::fs::write(file, source.join("\n")).unwrap();
    Conformance::check_rulebook::<Duel>(&Default::default(), file);
}

#[test]
fn d1_a_two_on_the_coin_gives_a_shield() {
    let mut duel = Script::<Duel>::new(DuelScenario::with_shields([None, None]));
    duel.roll([2, 1]);
    let tossed = |side, shield| DuelEvent::Tossed { side, shield: Some(shield) };
    assert_eq!(duel.events, [tossed(Side::First, true), tossed(Side::Second, false)]);
}

#[test]
fn d2_a_swing_hits_on_a_four() {
    for (die, hit) in [(3, false), (4, true)] {
        let mut duel = duel([false, false]);
        duel.act(DuelAction::Swing).act(DuelAction::Stand).roll([die]);
        assert_eq!(duel.events.last(), Some(&DuelEvent::Swung { side: Side::First, die, hit }));
    }
}

#[test]
fn d3_a_throw_hits_in_a_calm() {
    for (wind, hit) in [(0.29, true), (0.3, false)] {
        let mut duel = duel([false, false]);
        duel.act(DuelAction::Throw).draw(wind);
        assert_eq!(duel.events.last(), Some(&DuelEvent::Threw { side: Side::First, hit }));
    }
}

#[test]
fn d4_whoever_has_no_lives_loses() {
    let mut duel = duel([false, false]);
    for wind in [0.0, 0.9, 0.0] {
        assert!(duel.verdict().is_none());
        duel.act(DuelAction::Throw).draw(wind);
    }
    assert_eq!(duel.verdict().unwrap().winner, Some(Side::First));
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
    let book = Rulebook::of::<Duel>(&Default::default(), &rules).unwrap();
    let swinging = &book.sections[1];
    assert!(matches!(&swinging.blocks[0],
        Block::Paragraph { origin: Origin::Designer, text } if text.to_string().starts_with("A swing hits on 5 ")));
    assert_eq!(swinging.keys[0].original.as_ref().map(ToString::to_string).as_deref(), Some("4"));
    assert!(matches!(book.sections[3].blocks[0], Block::Paragraph { origin: Origin::Ruling, .. }));
}
