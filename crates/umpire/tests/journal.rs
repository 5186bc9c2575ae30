//! The umpire, on the test game.

use std::sync::Arc;

use engine::{
    Game, Share, Side, Viewer,
    house_rules::to_json,
    testing::{Duel, DuelAction, DuelScenario},
};
use umpire::{
    Board, Entry, Hand, Json, Opener, Position, Rejection, Save, SaveError, Seed, Source, Umpire,
    wire::{Due, Seat, Undo},
};

const PEOPLE: [Seat; 2] = [Seat::Person {}, Seat::Person {}];

fn opener() -> Opener {
    Arc::new(|scenario| {
        let scenario = serde_json::from_value(scenario.clone())
            .map_err(|error| engine::Flaw::new("", error.to_string()))?;
        let duel = Duel::set_up(scenario)?;
        Ok(Box::new(Position::start(Arc::new(duel))) as Box<dyn Board>)
    })
}

fn duel(shields: [Option<bool>; 2], seed: u64) -> Umpire {
    let board = opener()(&to_json(&DuelScenario::with_shields(shields))).unwrap();
    let mut umpire = Umpire::new(board, PEOPLE, Seed::numbered(seed), opener());
    while umpire.draw().is_ok() {}
    umpire
}

fn act(umpire: &mut Umpire, action: DuelAction) {
    let Due::Decide { side } = umpire.due() else { panic!("{:?}", umpire.due()) };
    umpire.act(side, Hand::Person, Json::of(&action)).unwrap();
}

fn swing(umpire: &mut Umpire) {
    act(umpire, DuelAction::Swing);
    act(umpire, DuelAction::Stand);
    while umpire.draw().is_ok() {}
}

fn finished(seed: u64) -> Umpire {
    let mut umpire = duel([None, None], seed);
    act(&mut umpire, DuelAction::Throw);
    umpire.draw().unwrap();
    while umpire.outcome().is_none() {
        swing(&mut umpire);
    }
    umpire
}

fn reload(save: &Save) -> Umpire {
    Umpire::load(Save::parse(save.to_json().as_bytes()).unwrap(), opener()).unwrap()
}

fn words(umpire: &Umpire, viewer: impl Into<Viewer>) -> Vec<String> {
    umpire.log(viewer.into()).iter().map(|line| line.text.to_string()).collect()
}

#[test]
fn a_save_loads_as_the_same_game_and_verifies() {
    for seed in 0..20 {
        let played = finished(seed);
        let loaded = reload(&played.save());
        assert_eq!(loaded.save(), played.save());
        assert_eq!(
            to_json(&loaded.still(Side::First.into(), Share::whole())),
            to_json(&played.still(Side::First.into(), Share::whole()))
        );
        assert_eq!(loaded.verify(), Ok(()));
    }
}

#[test]
fn a_loaded_game_rolls_the_dice_that_it_would_have_rolled() {
    let mut played = duel([None, None], 3);
    swing(&mut played);
    let mut loaded = reload(&played.save());
    swing(&mut played);
    swing(&mut loaded);
    let entries =
        |umpire: &Umpire| umpire.journal().iter().map(|record| record.entry.clone()).collect::<Vec<_>>();
    assert_eq!(entries(&loaded), entries(&played));
}

#[test]
fn a_refused_stale_or_garbled_action_changes_nothing() {
    let mut umpire = duel([Some(false); 2], 0);
    let before = umpire.save();
    let mut send =
        |side, action: &str| umpire.act(side, Hand::Person, Json::of(&action)).unwrap_err().to_string();
    assert_eq!(send(Side::First, "block"), "That cannot be done now. (rule D2)");
    assert_eq!(send(Side::Second, "swing"), "it is the other side's turn to decide");
    assert!(send(Side::First, "dance").contains("unknown variant `dance`"));
    assert_eq!(umpire.is_at(5).err(), Some(Rejection::Stale { answered: 5, newest: 0 }));
    assert_eq!(umpire.save(), before);
}

#[test]
fn each_viewer_has_a_log_and_frames_of_their_own() {
    let umpire = duel([None, Some(true)], 1);
    assert!(words(&umpire, Side::First)[0].contains("shield"));
    for viewer in [Side::Second.into(), Viewer::Spectator] {
        assert_eq!(words(&umpire, viewer), ["Left tosses a coin."]);
        let (frames, _) = umpire.frames(0, 9, viewer, Share::whole()).unwrap();
        assert_eq!(to_json(&frames[0].events)[0]["tossed"]["shield"], serde_json::Value::Null);
    }
}

#[test]
fn an_undo_is_fair_until_a_die_a_secret_or_an_enemy_choice() {
    let mut umpire = duel([Some(false), Some(true)], 0);
    assert_eq!(umpire.undo_for(&Side::BOTH), None);
    act(&mut umpire, DuelAction::Swing);
    assert_eq!(umpire.undo_for(&[Side::First]), Some(Undo { to: 0, fair: true }));
    act(&mut umpire, DuelAction::Block);
    assert_eq!(umpire.undo_for(&[Side::First]), Some(Undo { to: 0, fair: false }));
    assert_eq!(umpire.undo_for(&[Side::Second]), Some(Undo { to: 1, fair: false }));
}

#[test]
fn an_undo_adds_to_the_journal_and_shows_no_coming_roll() {
    let mut umpire = duel([Some(false); 2], 0);
    let start = to_json(&umpire.still(Viewer::Spectator, Share::whole()).scene);
    for _ in 0..40 {
        swing(&mut umpire);
        let newest = umpire.newest();
        umpire.undo(Side::First, &[Side::First]).unwrap();
        assert_eq!(
            (umpire.newest(), to_json(&umpire.still(Viewer::Spectator, Share::whole()).scene)),
            (newest + 1, start.clone())
        );
    }
    let rolled = |wanted| {
        umpire
            .journal()
            .iter()
            .any(|record| matches!(record.entry, Entry::Roll { face, .. } if face == wanted))
    };
    assert!((1..=6).all(rolled), "the same die came up again");
    assert!(umpire.log(Viewer::Spectator).iter().all(|line| line.undone || line.rule.is_none()));
    assert_eq!(umpire.steps(Viewer::Spectator), [0]);
    assert_eq!(reload(&umpire.save()).verify(), Ok(()));
}

#[test]
fn frames_in_batches_are_the_frames_one_by_one() {
    let mut umpire = duel([Some(false); 2], 2);
    for _ in 0..20 {
        swing(&mut umpire);
        umpire.undo(Side::First, &[Side::First]).unwrap();
    }
    let (mut after, mut seen) = (0, 0);
    while after < umpire.newest() {
        let (frames, through) = umpire.frames(after, 7, Viewer::Spectator, Share::whole()).unwrap();
        for frame in &frames {
            assert_eq!(to_json(frame), to_json(&umpire.frame(frame.after.entry, Viewer::Spectator).unwrap()));
        }
        (after, seen) = (through, seen + frames.len());
    }
    assert_eq!(seen, 60);
}

#[test]
fn a_branch_keeps_the_past_and_verifies_under_its_own_seed() {
    let played = finished(4);
    let mut branch = played.branch(4, PEOPLE, Seed::numbered(99)).unwrap();
    assert_eq!(
        to_json(&branch.still(Viewer::Spectator, Share::whole())),
        to_json(&played.frame(4, Viewer::Spectator).unwrap().after)
    );
    swing(&mut branch);
    assert_eq!(reload(&branch.save()).verify(), Ok(()));
}

#[test]
fn when_a_corrected_rule_breaks_the_replay_the_log_stays_and_play_resumes() {
    let mut played = duel([Some(false); 2], 0);
    for face in [4, 2] {
        act(&mut played, DuelAction::Swing);
        act(&mut played, DuelAction::Stand);
        played.roll(face, Source::Typed).unwrap();
    }
    let at_the_phase_start = to_json(&played.still(Viewer::Spectator, Share::whole()).scene);
    act(&mut played, DuelAction::Swing);
    let mut save = played.save();
    save.header.scenario["rules"]["hits_on"] = 5.into();

    let mut resumed = reload(&save);
    assert!(resumed.verify().unwrap_err().to_string().starts_with("entry 3 does not replay"));
    let log = words(&resumed, None);
    assert_eq!(log[..2], ["Left swings: 4. Hit.", "Right swings: 2. Miss."]);
    assert!(log[2].starts_with("The rules have been corrected"));
    assert_eq!(to_json(&resumed.still(Viewer::Spectator, Share::whole()).scene), at_the_phase_start);
    assert_eq!(resumed.frames(0, 99, Viewer::Spectator, Share::whole()).unwrap().1, resumed.newest());

    swing(&mut resumed);
    assert_eq!(reload(&resumed.save()).save(), resumed.save(), "it is resumed only once");
}

#[test]
fn a_finished_game_keeps_its_result_when_it_no_longer_replays() {
    let played = finished(5);
    let mut save = played.save();
    save.header.scenario["sides"][0]["lives"] = 9.into();
    let loaded = reload(&save);
    assert!(loaded.verify().is_err());
    assert_eq!((loaded.outcome(), loaded.newest()), (played.outcome(), played.newest()));
    assert_eq!(loaded.still(Viewer::Spectator, Share::whole()).due, played.due());
}

#[test]
fn a_die_that_was_tampered_with_fails_verification() {
    let mut save = finished(6).save();
    save.header.seed = Seed::numbered(7);
    assert!(reload(&save).verify().unwrap_err().to_string().contains("seed did not roll"));
}

#[test]
fn a_save_cut_anywhere_or_from_the_future_is_refused_in_plain_words() {
    let json = finished(0).save().to_json();
    for end in 0..json.trim_end().len() {
        assert!(matches!(Save::parse(&json.as_bytes()[..end]), Err(SaveError::Truncated(_))), "{end}");
    }
    assert_eq!(Save::parse(br#"{"format": 9, "all": "new"}"#), Err(SaveError::Newer(9)));
}

#[test]
fn a_resignation_ends_the_game_and_survives_a_save() {
    let mut played = duel([Some(false); 2], 0);
    swing(&mut played);
    played.resign(Side::First).unwrap();
    let mut loaded = reload(&played.save());
    let Due::Over(outcome) = loaded.still(Viewer::Spectator, Share::whole()).due else {
        panic!("it goes on")
    };
    assert_eq!((outcome.winner, outcome.way.as_str()), (Some(Side::Second), "Resigned"));
    assert_eq!(loaded.verify(), Ok(()));
    let (frames, _) = loaded.frames(0, 99, Viewer::Spectator, Share::whole()).unwrap();
    assert!(frames.last().is_some_and(|last| last.events.is_empty() && last.log.len() == 1));
    assert!(loaded.resign(Side::Second).is_err() && loaded.undo_for(&Side::BOTH).is_none());
}

#[test]
fn the_tally_of_dice_keeps_an_enemys_secret_dice_until_the_end() {
    let mut umpire = duel([None, Some(false)], 0);
    for face in [3, 2] {
        act(&mut umpire, DuelAction::Swing);
        act(&mut umpire, DuelAction::Stand);
        umpire.roll(face, Source::Typed).unwrap();
    }
    let seen = umpire.dice(Side::Second.into(), false);
    assert_eq!(
        seen.iter().map(|tally| tally.counts.clone()).collect::<Vec<_>>(),
        [[0, 0, 1, 0, 0, 0], [0, 1, 0, 0, 0, 0]]
    );
    assert_eq!((seen[1].side, seen[1].mean, seen[1].expected), (Some(Side::Second), 2.0, 3.5));
    assert_eq!(umpire.dice(Side::First.into(), false).len(), 3);
    umpire.resign(Side::First).unwrap();
    assert_eq!(umpire.dice(Viewer::Spectator, false).len(), 3);
}

#[test]
fn with_own_dice_the_computers_actions_are_logged_as_orders() {
    let mut umpire = duel([Some(false); 2], 0).with_own_dice(true);
    umpire.act(Side::First, Hand::Computer, Json::of(&DuelAction::Swing)).unwrap();
    act(&mut umpire, DuelAction::Stand);
    let log = reload(&umpire.save()).log(Viewer::Spectator);
    assert_eq!(log.iter().filter(|line| line.order).map(|line| line.entry).collect::<Vec<_>>(), [1]);
}

#[test]
fn the_die_that_ends_a_game_can_be_taken_back_on_a_real_table_alone() {
    let won = |own_dice| {
        let mut umpire = duel([Some(false); 2], 0).with_own_dice(own_dice);
        while umpire.outcome().is_none() {
            act(&mut umpire, DuelAction::Swing);
            act(&mut umpire, DuelAction::Stand);
            umpire.roll(6, Source::Typed).unwrap();
        }
        umpire
    };
    assert_eq!(won(false).undo_for(&Side::BOTH), None);

    let mut umpire = won(true);
    umpire.undo(Side::First, &Side::BOTH).unwrap();
    umpire.roll(2, Source::Typed).unwrap();
    let mut save = umpire.save();
    assert_eq!((reload(&save).due(), reload(&save).verify()), (Due::Decide { side: Side::Second }, Ok(())));
    save.header.own_dice = false;
    assert!(matches!(Umpire::load(save, opener()), Err(SaveError::Damaged(_))));
}
