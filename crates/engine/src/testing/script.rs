//! A game moved on by hand, with scripted dice.

use std::fmt::Write;

use crate::{
    Cited, Game, Misstep, Next, Player, Present, Side, Step, Streams, Verdict, Viewer, Weight, apply,
    play_out,
};

/// A position, and everything that has happened in it. Each step that the game does not expect panics,
/// at the line of the test, and so does a state that fails the game's own audit.
///
/// ```
/// use engine::testing::{Duel, DuelAction, DuelScenario, Script};
/// let mut duel = Script::<Duel>::new(DuelScenario::with_shields([false, false]));
/// duel.act(DuelAction::Swing).act(DuelAction::Stand).roll([6]);
/// assert_eq!(duel.log().last().unwrap(), "Left swings: 6. Hit.");
/// ```
pub struct Script<G: Game> {
    pub game: G,
    pub state: G::State,
    pub events: Vec<G::Event>,
}

impl<G: Game> Script<G> {
    #[track_caller]
    pub fn new(scenario: G::Scenario) -> Self
    where
        G::Definition: Default,
    {
        Script::of(G::set_up(scenario).expect("the scenario is flawed"))
    }

    pub fn of(game: G) -> Self {
        let mut events = Vec::new();
        let state = game.start(&mut events);
        Script { game, state, events }
    }

    pub fn due(&self) -> Next<G::Draw> {
        self.game.next(&self.state)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        if let Next::Over(verdict) = self.due() { Some(verdict) } else { None }
    }

    pub fn view(&self, viewer: impl Into<Viewer>) -> G::View<'_> {
        self.game.view(&self.state, viewer.into())
    }

    #[track_caller]
    pub fn act(&mut self, action: G::Action) -> &mut Self {
        let Next::Decide(side) = self.due() else { panic!("{action:?} is not due, but {:?}", self.due()) };
        self.step(&Step::Act { side, action })
    }

    #[track_caller]
    pub fn roll(&mut self, faces: impl IntoIterator<Item = u8>) -> &mut Self {
        for face in faces {
            self.step(&Step::Roll(face));
        }
        self
    }

    #[track_caller]
    pub fn draw(&mut self, drawn: G::Drawn) -> &mut Self {
        self.step(&Step::Draw(drawn))
    }

    #[track_caller]
    pub fn edit(&mut self, edit: G::Edit) -> &mut Self {
        self.step(&Step::Edit(edit))
    }

    /// Why `action` is refused. Panics if it is not.
    #[track_caller]
    pub fn refusal(&self, action: G::Action) -> G::Refusal {
        assert!(matches!(self.due(), Next::Decide(_)), "no decision is due, but {:?}", self.due());
        let Err(refusal) = self.game.check(&self.state, &action) else { panic!("{action:?} is allowed") };
        refusal
    }

    #[track_caller]
    fn step(&mut self, step: &Step<G>) -> &mut Self {
        match apply(&self.game, &mut self.state, step, &mut self.events) {
            Ok(()) => self.game.audit(&self.state).expect("the state fails its audit"),
            Err(Misstep::Refused(refusal)) => panic!("refused by {}: {refusal:?}", refusal.rule()),
            Err(misstep) => panic!("{misstep}: {:?}", self.due()),
        }
        self
    }
}

impl<G: Present> Script<G> {
    /// The log so far, as a spectator reads it.
    pub fn log(&self) -> Vec<String> {
        let seen = self.events.iter().filter_map(|event| G::redact(event, Viewer::Spectator));
        seen.filter_map(|event| G::tell(self.view(None), &event)).map(|told| told.text.to_string()).collect()
    }

    /// The orders so far for what the rules moved, as they are read from the edge of `reader`.
    pub fn event_orders(&self, reader: Side) -> Vec<String> {
        let seen = self.events.iter().filter_map(|event| G::redact(event, Viewer::Spectator));
        seen.flat_map(|event| G::event_orders(self.view(None), &event, reader))
            .map(|text| text.to_string())
            .collect()
    }
}

/// A whole seeded game as a spectator reads it, for a snapshot that shows any change of behaviour as a diff.
pub fn playthrough<G: Present>(game: &G, players: [&mut dyn Player<G>; 2], seed: u64) -> String {
    let mut report = String::new();
    let mut write = |state: &G::State, events: &mut Vec<G::Event>| {
        for event in events.drain(..).filter_map(|event| G::redact(&event, Viewer::Spectator)) {
            if let Some(told) = G::tell(game.view(state, Viewer::Spectator), &event) {
                let gap = if told.weight == Weight::Heading { "\n" } else { "" };
                writeln!(report, "{gap}{:<4}{}", event.rule(), told.text).expect("a string takes any text");
            }
        }
    };
    let mut events = Vec::new();
    let mut state = game.start(&mut events);
    write(&state, &mut events);
    let streams = &mut Streams::numbered(seed, 0);
    play_out(game, &mut state, players, streams, &mut events, |state, _, events| write(state, events))
        .expect("the game is played to its end");
    report
}
