//! One game of the conformance suite, inspected step by step.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{conformance::set_up, mangled};
use crate::{
    Cited, Complete, Ledger, Misstep, Next, Player, Random, RuleId, Side, Step, Stream, Streams, Subject,
    Viewer, apply, house_rules::to_json, play_out,
};

pub struct Inspector<'a, G: Complete> {
    game: &'a G,
    one_in: usize,
    stream: Stream,
    cited: &'a mut BTreeSet<RuleId>,
    subjects: Subjects,
    steps: Vec<Step<G>>,
    turns_with_a_position: BTreeSet<u32>,
    pub saw_a_secret: bool,
}

impl<'a, G: Complete> Inspector<'a, G> {
    pub fn new(game: &'a G, one_in: usize, stream: Stream, cited: &'a mut BTreeSet<RuleId>) -> Self {
        let (subjects, turns_with_a_position) = (Subjects(game.subjects()), BTreeSet::new());
        Inspector {
            game,
            one_in,
            stream,
            cited,
            subjects,
            steps: Vec::new(),
            turns_with_a_position,
            saw_a_secret: false,
        }
    }

    /// Plays one game. Successive `pairing`s go through the game's own players and `random`.
    pub fn play(&mut self, pairing: u64) {
        let game = self.game;
        let [mut first, mut second] = [pairing / 2, pairing % 2].map(|kind| -> Box<dyn Player<G>> {
            let kinds = G::players(game.definition());
            match (kind as usize % (kinds.len() + 1)).checked_sub(1) {
                Some(own) => (kinds[own].make)(game),
                None => Box::new(Random::default()),
            }
        });
        let mut events = Vec::new();
        let mut state = game.start(&mut events);
        self.arrive(&state, &mut events);
        let mut before = state.clone();
        let streams = &mut Streams::numbered(self.stream.bits(), 0);
        let outcome = play_out(
            game,
            &mut state,
            [&mut *first, &mut *second],
            streams,
            &mut events,
            |state, step, events| {
                if self.stream.below(self.one_in) == 0 {
                    self.bad_steps_do_no_harm(&before, &step);
                    self.secrets_are_kept(&before, &step);
                }
                self.arrive(state, events);
                self.steps.push(step);
                before.clone_from(state);
            },
        );
        outcome.unwrap_or_else(|misplay| panic!("{misplay}"));
        self.the_steps_replay_to(&state);
        let last_turn = game.moment(&state).turn;
        // Special rules can keep a game from ever coming to rest.
        let is_special = to_json(game.scenario())["rules"].get("special").is_some();
        assert!(
            last_turn < 2 || is_special || !self.turns_with_a_position.is_empty(),
            "the game never gave a position"
        );
    }

    fn arrive(&mut self, state: &G::State, events: &mut Vec<G::Event>) {
        let game = self.game;
        game.audit(state).unwrap_or_else(|fault| panic!("{fault}, after {events:?}"));
        assert!((0.0..=1.0).contains(&game.evaluate(state)), "the evaluation is {}", game.evaluate(state));
        assert!(game.lead(state).is_finite());
        for event in events.drain(..) {
            self.cited.insert(event.rule());
            game.measure(state, &event, &mut self.subjects);
            for viewer in Viewer::ALL {
                let told =
                    G::redact(&event, viewer).and_then(|seen| G::tell(game.view(state, viewer), &seen));
                assert!(told.is_none_or(|told| !told.text.is_empty()), "{event:?} is told in no words");
            }
        }
        let inspect = self.stream.below(self.one_in) == 0;
        let turn = game.moment(state).turn;
        if inspect || !self.turns_with_a_position.contains(&turn) {
            self.the_position_survives_a_round_trip(state, turn);
        }
        if let (true, Next::Decide(side)) = (inspect, game.next(state)) {
            self.candidates_are_legal(state, side);
        }
    }

    fn candidates_are_legal(&self, state: &G::State, side: Side) {
        let view = self.game.view(state, side.into());
        let candidates = candidates::<G>(view);
        assert!(!candidates.is_empty(), "no candidates at: {}", G::prompt(view));
        for (at, action) in candidates.iter().enumerate() {
            if let Err(refusal) = self.game.check(state, action) {
                panic!("the candidate {action:?} is refused: {refusal:?}");
            }
            assert!(!candidates[..at].contains(action), "{action:?} is a candidate twice");
            assert!(!G::describe(view, action).is_empty(), "{action:?} is described in no words");
        }
        assert!(G::reason(view, &candidates[0]).is_none_or(|reason| !reason.is_empty()));
    }

    fn the_position_survives_a_round_trip(&mut self, state: &G::State, turn: u32) {
        let Some(position) = self.game.position(state).as_ref().map(to_json) else { return };
        self.turns_with_a_position.insert(turn);
        let again: G = set_up(self.game.definition(), &position)
            .unwrap_or_else(|flaw| panic!("a position is refused: {flaw}\n{position}"));
        let resumed = again.start(&mut ());
        assert_eq!(
            again.moment(&resumed),
            self.game.moment(state),
            "a position resumes elsewhere: {position}"
        );
        assert_eq!(due(&again, &resumed), due(self.game, state), "a position resumes otherwise: {position}");
        assert_eq!(again.position(&resumed).as_ref().map(to_json), Some(position), "a position changed");
    }

    fn bad_steps_do_no_harm(&mut self, state: &G::State, step: &Step<G>) {
        let stale = self.stream.pick(&self.steps).cloned();
        let bad: Vec<Step<G>> = (0..4).filter_map(|_| mangled(step, &mut self.stream)).chain(stale).collect();
        for step in bad {
            let (mut after, mut events) = (state.clone(), Vec::new());
            match apply(self.game, &mut after, &step, &mut events) {
                Ok(()) => self
                    .game
                    .audit(&after)
                    .unwrap_or_else(|fault| panic!("{fault}, after {}", to_json(&step))),
                Err(misstep) => {
                    assert!(
                        after == *state && events.is_empty(),
                        "a refused step left a mark: {}",
                        to_json(&step)
                    );
                    if let Misstep::Refused(refusal) = misstep {
                        self.cited.insert(refusal.rule());
                        for viewer in Viewer::ALL {
                            assert!(!G::explain(self.game.view(state, viewer), &refusal).is_empty());
                        }
                    }
                }
            }
        }
    }

    fn secrets_are_kept(&mut self, state: &G::State, step: &Step<G>) {
        let game = self.game;
        for viewer in Viewer::ALL.into_iter().chain([Viewer::Shared]) {
            let twin = G::guess(game.view(state, viewer), &mut self.stream);
            game.audit(&twin).unwrap_or_else(|fault| panic!("a guess is not a sound state: {fault}"));
            let seen = self.seen(state, viewer);
            if twin != *state {
                self.saw_a_secret = true;
                assert_eq!(
                    seen,
                    self.seen(&twin, viewer),
                    "{viewer:?} can tell two states apart by their secrets"
                );
                if let Some((told, told_of_twin)) =
                    self.told(state, step, viewer).zip(self.told(&twin, step, viewer))
                {
                    assert_eq!(told, told_of_twin, "an event gives a secret away to {viewer:?}");
                }
            }
            if let Next::Roll(roll) = game.next(state)
                && roll.purpose.secret
                && viewer != roll.roller.into()
            {
                let told = |face| self.told(state, &Step::Roll(face), viewer);
                assert!(
                    (2..=roll.faces).all(|face| told(face) == told(1)),
                    "{viewer:?} can read a secret die"
                );
            }
        }
    }

    /// All that a viewer, or a computer player in that seat, can make of a state.
    fn seen(&self, state: &G::State, viewer: Viewer) -> (Value, G::State) {
        let (game, view) = (self.game, self.game.view(state, viewer));
        let mut seen = vec![json!([G::scene(view), G::prompt(view), game.moment(state), due(game, state)])];
        if matches!(game.next(state), Next::Decide(side) if viewer.is(side)) {
            seen.push(json!(candidates::<G>(view)));
            seen.extend(
                G::players(game.definition())
                    .iter()
                    .map(|kind| json!((kind.make)(game).choose(view, &mut Stream::new(0)))),
            );
        }
        (seen.into(), G::guess(view, &mut Stream::new(0)))
    }

    /// The events that `viewer` gets from a step, unless the step is refused or is meant to reveal something.
    fn told(&self, state: &G::State, step: &Step<G>, viewer: Viewer) -> Option<Vec<G::Event>> {
        let mut events = Vec::new();
        apply(self.game, &mut state.clone(), step, &mut events).ok()?;
        let seen = events.iter().filter_map(|event| G::redact(event, viewer));
        (!events.iter().any(G::reveals)).then(|| seen.collect())
    }

    fn the_steps_replay_to(&self, end: &G::State) {
        let journal = serde_json::to_string(&self.steps).expect("steps are plain data");
        let game: G = set_up(self.game.definition(), &to_json(self.game.scenario()))
            .expect("a game's own scenario sets up again");
        let mut state = game.start(&mut ());
        for step in serde_json::from_str::<Vec<Step<G>>>(&journal).expect("steps are read back") {
            apply(&game, &mut state, &step, &mut ()).expect("a step that was played replays");
        }
        assert!(state == *end, "the replay ends in another state");
    }
}

fn candidates<G: Complete>(view: G::View<'_>) -> Vec<G::Action> {
    let mut candidates = Vec::new();
    G::candidates(view, &mut candidates);
    candidates
}

/// The step that is due, without a draw's details, which may number the pieces differently.
fn due<G: Complete>(game: &G, state: &G::State) -> String {
    match game.next(state) {
        Next::Draw(_) => "a draw".to_owned(),
        other => format!("{other:?}"),
    }
}

/// A ledger that only checks its entries.
struct Subjects(Vec<Subject>);

impl Ledger for Subjects {
    fn add(&mut self, subject: usize, deed: usize, _: u32) {
        assert!(deed < self.0[subject].deeds.len(), "{:?} has no deed {deed}", self.0[subject]);
    }

    fn used(&mut self, subject: usize, _: Side) {
        assert!(subject < self.0.len(), "there is no subject {subject}");
    }

    fn fired(&mut self, rule: RuleId) {
        assert!(!rule.is_common(), "{rule} is not the game's own");
    }

    fn fell(&mut self, _: Side, at: [f64; 2]) {
        assert!(at.iter().all(|inches| inches.is_finite()));
    }
}
