//! A position of any game, spoken to in JSON.

use std::{
    any::Any,
    sync::{Arc, atomic::AtomicBool},
};

use engine::{
    About, Cited, Flaw, Misstep, Moment, Next, Pictures, Present, Rostered, RuleId, Share, Side, Spot, Step,
    Stream, Tactics, Text, Viewer, apply, house_rules::to_json,
};
use serde_json::Value;

use crate::{
    Entry, Json, Line,
    wire::{Due, Handling, Outcome},
};

/// Checks a scenario that may have come from anywhere, and sets it up.
pub type Opener = Arc<dyn Fn(&Value) -> Result<Box<dyn Board>, Flaw> + Send + Sync>;

/// Why a request changed nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Rejection {
    #[error("{text} (rule {rule})")]
    Refused { rule: RuleId, text: Text },
    #[error("this answers entry {answered}, but the game is at entry {newest}")]
    Stale { answered: u32, newest: u32 },
    #[error("{0}")]
    NotDue(String),
    #[error("{0}")]
    Malformed(String),
}

/// A setup, a state, and the events of the step that led to it.
pub trait Board: Any + Send + Sync {
    fn duplicate(&self) -> Box<dyn Board>;
    fn about(&self) -> &About;
    fn scenario(&self) -> Value;
    fn side_name(&self, side: Side) -> &str;
    fn has_secrets(&self) -> bool;
    fn terrain(&self) -> Json;
    fn pictures(&self) -> Pictures;
    fn admit_computer(&self) -> Result<(), Flaw>;

    fn due(&self) -> Due;
    fn moment(&self) -> Moment;
    /// The position as a scenario, secrets included, if no steps are pending.
    fn position(&self) -> Option<Value>;
    /// The outcome of the draw that is due.
    fn sample(&self, stream: &mut Stream) -> Option<Json>;
    /// Applies an action, roll, draw or edit, and rewrites it as the game itself would write it.
    fn apply(&mut self, entry: &mut Entry) -> Result<(), Rejection>;

    /// The log of the last step, for every viewer. On a real table, which is seen from the edge of `reader`,
    /// whatever moved comes with an order.
    fn log(&self, reader: Option<Side>) -> Vec<Line>;
    /// Whether the last step showed someone a secret.
    fn revealed(&self) -> bool;
    fn events(&self, viewer: Viewer) -> Vec<Json>;
    fn scene(&self, viewer: Viewer) -> Json {
        self.scene_within(viewer, Share::whole())
    }
    fn scene_within(&self, viewer: Viewer, share: &Share) -> Json;
    fn prompt(&self, viewer: Viewer) -> Text;
    fn preview(&self, viewer: Viewer, share: &Share, query: &Json) -> Result<Json, Rejection>;
    /// The film of a draw that is due here.
    fn film(&self, outcome: &Json, stop: &AtomicBool) -> Option<Json>;

    /// A person's standing orders, checked, or the usual ones.
    fn orders(&self, given: Option<&Json>, against_computer: bool) -> Result<Json, Rejection>;
    /// What those orders do for a side that is to decide.
    fn standing_order(&self, side: Side, orders: &Json) -> Option<Json>;
    /// The action that lets the decision go by, if those orders stop for it only in case a secret is to be played.
    fn waiver(&self, orders: &Json) -> Option<Json>;
    /// The action that merely goes on, if the chances that follow it can be offered beside it.
    fn carrying_on(&self) -> Option<Json>;

    /// A legal action as an order for a real table, or as nothing if it is only a move or leaves all as it is.
    /// It is worded from a spectator's view, so it gives away no secret.
    fn describe(&self, action: &Json) -> Option<Text>;
    fn spots(&self, reader: Side) -> Vec<Spot>;
    fn roster(&self, viewer: Viewer, side: Side) -> Vec<Rostered>;
    /// The pieces that an action is done with.
    fn actors(&self, action: &Json) -> Result<Vec<u16>, Rejection>;
    /// Which part of its phase the decision is, unless it only interrupts one.
    fn stage(&self) -> Option<u8>;
    /// What is set for a piece that really belongs to its player.
    fn handicap(&self, piece: u16) -> Option<Json>;
    /// The edit that gives `pieces` such a handicap, or with none their side's, unless they have it already.
    fn handicapping(&self, pieces: &[u16], like: Option<&Json>) -> Option<Json>;
}

/// The [`Board`] of the game `G`.
pub struct Position<G: Present + Tactics> {
    pub game: Arc<G>,
    pub state: G::State,
    events: Vec<G::Event>,
}

impl<G: Present + Tactics> Position<G> {
    pub fn start(game: Arc<G>) -> Position<G> {
        let mut events = Vec::new();
        let state = game.start(&mut events);
        Position { game, state, events }
    }

    /// The position behind a board, if the board is of this game.
    pub fn of(board: &dyn Board) -> Option<&Position<G>> {
        (board as &dyn Any).downcast_ref()
    }

    /// Those of the step that led here, secrets included.
    pub fn last_events(&self) -> &[G::Event] {
        &self.events
    }

    pub fn view(&self, viewer: Viewer) -> G::View<'_> {
        let viewer = match viewer {
            // With nothing to hide, a shared screen shows the table as whoever is playing sees it.
            Viewer::Shared if !self.game.has_secrets() => match self.game.next(&self.state) {
                Next::Decide(side) => side.into(),
                Next::Roll(_) | Next::Draw(_) => self.moment().go.into(),
                Next::Over(_) => Viewer::Spectator,
            },
            _ => viewer,
        };
        self.game.view(&self.state, viewer)
    }

    fn event_orders(&self, event: &G::Event, reader: Side) -> Vec<Line> {
        let Some(seen) = G::redact(event, Viewer::Spectator) else { return Vec::new() };
        let orders = G::event_orders(self.view(Viewer::Spectator), &seen, reader);
        orders.into_iter().map(|text| Line::order(text, Some(Handling::Move))).collect()
    }
}

impl<G: Present + Tactics> Board for Position<G> {
    fn duplicate(&self) -> Box<dyn Board> {
        Box::new(Position { game: self.game.clone(), state: self.state.clone(), events: self.events.clone() })
    }

    fn about(&self) -> &About {
        G::about(self.game.definition())
    }

    fn scenario(&self) -> Value {
        to_json(self.game.scenario())
    }

    fn side_name(&self, side: Side) -> &str {
        self.game.side_name(side)
    }

    fn has_secrets(&self) -> bool {
        self.game.has_secrets()
    }

    fn admit_computer(&self) -> Result<(), Flaw> {
        self.game.admit_computer()
    }

    fn due(&self) -> Due {
        match self.game.next(&self.state) {
            Next::Decide(side) => Due::Decide { side },
            Next::Roll(engine::Roll { faces, roller, purpose }) => Due::Roll {
                faces,
                side: roller,
                purpose: self
                    .game
                    .purpose(&self.state)
                    .map_or(purpose.name.into(), |said| said.to_string().into()),
                rule: purpose.rule,
                secret: purpose.secret,
            },
            Next::Draw(_) => Due::Draw,
            Next::Over(verdict) => Due::Over(Outcome {
                winner: verdict.winner,
                way: verdict.way.name.to_owned(),
                rule: verdict.way.rule,
                turns: self.moment().turn,
                text: self.prompt(Viewer::Spectator),
            }),
        }
    }

    fn moment(&self) -> Moment {
        self.game.moment(&self.state)
    }

    fn position(&self) -> Option<Value> {
        self.game.position(&self.state).as_ref().map(to_json)
    }

    fn sample(&self, stream: &mut Stream) -> Option<Json> {
        let Next::Draw(draw) = self.game.next(&self.state) else { return None };
        Some(Json::of(&self.game.sample(&self.state, &draw, stream)))
    }

    fn apply(&mut self, entry: &mut Entry) -> Result<(), Rejection> {
        let (step, asker) = match entry {
            Entry::Action { side, action, .. } => {
                (Step::Act { side: *side, action: rewritten(action, "action")? }, Some(*side))
            }
            Entry::Roll { face, .. } => (Step::Roll(*face), None),
            Entry::Draw { outcome, .. } => (Step::Draw(rewritten(outcome, "outcome")?), None),
            Entry::Edit { edit } => (Step::Edit(rewritten(edit, "edit")?), None),
            Entry::Start | Entry::Undo { .. } | Entry::Resume | Entry::Resign { .. } => {
                return Err(Rejection::Malformed("this entry is not a step of the game".to_owned()));
            }
        };
        let mut events = Vec::new();
        apply(&*self.game, &mut self.state, &step, &mut events).map_err(|misstep| match misstep {
            Misstep::Refused(refusal) => Rejection::Refused {
                rule: refusal.rule(),
                text: G::explain(self.view(asker.into()), &refusal),
            },
            Misstep::NoSuchFace { .. } => Rejection::Malformed(misstep.to_string()),
            _ => Rejection::NotDue(misstep.to_string()),
        })?;
        self.events = events;
        Ok(())
    }

    fn log(&self, reader: Option<Side>) -> Vec<Line> {
        let mut log: Vec<Line> = Vec::new();
        for event in &self.events {
            log.extend(reader.into_iter().flat_map(|reader| self.event_orders(event, reader)));
            let first = log.len();
            for (at, viewer) in Viewer::ALL.into_iter().enumerate() {
                let Some(seen) = G::redact(event, viewer) else { continue };
                let Some(told) = G::tell(self.view(viewer), &seen) else { continue };
                match log[first..].iter_mut().find(|line| line.text == told.text) {
                    Some(line) => line.told[at] = true,
                    None => log.push(Line {
                        rule: Some(seen.rule()),
                        weight: told.weight,
                        told: std::array::from_fn(|other| other == at),
                        ..Line::note(told.text)
                    }),
                }
            }
        }
        log
    }

    fn revealed(&self) -> bool {
        self.events.iter().any(G::reveals)
    }

    fn events(&self, viewer: Viewer) -> Vec<Json> {
        self.events.iter().filter_map(|event| G::redact(event, viewer)).map(|seen| Json::of(&seen)).collect()
    }

    fn pictures(&self) -> Pictures {
        self.game.pictures()
    }

    fn terrain(&self) -> Json {
        Json::of(&self.game.terrain())
    }

    fn scene_within(&self, viewer: Viewer, share: &Share) -> Json {
        Json::of(&G::scene(G::narrowed(self.view(viewer), share)))
    }

    fn prompt(&self, viewer: Viewer) -> Text {
        G::prompt(self.view(viewer))
    }

    fn preview(&self, viewer: Viewer, share: &Share, query: &Json) -> Result<Json, Rejection> {
        Ok(Json::of(&G::preview(G::narrowed(self.view(viewer), share), &query.read("query")?)))
    }

    fn film(&self, outcome: &Json, stop: &AtomicBool) -> Option<Json> {
        self.game.film(&self.state, &outcome.parse().ok()?, stop).as_ref().map(Json::of)
    }

    fn orders(&self, given: Option<&Json>, against_computer: bool) -> Result<Json, Rejection> {
        let orders =
            given.map_or_else(|| Ok(G::default_orders(against_computer)), |given| given.read("orders"))?;
        Ok(Json::of(&orders))
    }

    fn standing_order(&self, side: Side, orders: &Json) -> Option<Json> {
        G::standing_order(self.view(side.into()), &orders.parse().ok()?).as_ref().map(Json::of)
    }

    fn waiver(&self, orders: &Json) -> Option<Json> {
        G::waiver(self.view(Viewer::Shared), &orders.parse().ok()?).as_ref().map(Json::of)
    }

    fn carrying_on(&self) -> Option<Json> {
        G::carrying_on(self.view(Viewer::Shared)).as_ref().map(Json::of)
    }

    fn describe(&self, action: &Json) -> Option<Text> {
        Some(G::describe(self.view(Viewer::Spectator), &action.parse().ok()?)).filter(|text| !text.is_empty())
    }

    fn spots(&self, reader: Side) -> Vec<Spot> {
        G::spots(self.view(Viewer::Spectator), reader)
    }

    fn roster(&self, viewer: Viewer, side: Side) -> Vec<Rostered> {
        G::roster(self.view(viewer), side)
    }

    fn actors(&self, action: &Json) -> Result<Vec<u16>, Rejection> {
        Ok(G::actors(self.view(Viewer::Spectator), &action.read("action")?))
    }

    fn stage(&self) -> Option<u8> {
        G::stage(self.view(Viewer::Spectator))
    }

    fn handicap(&self, piece: u16) -> Option<Json> {
        G::handicap(self.view(Viewer::Spectator), piece).as_ref().map(Json::of)
    }

    fn handicapping(&self, pieces: &[u16], like: Option<&Json>) -> Option<Json> {
        let like = like.and_then(|like| like.parse().ok());
        G::handicapping(self.view(Viewer::Spectator), pieces, like.as_ref()).as_ref().map(Json::of)
    }
}

fn rewritten<T: engine::Wire>(json: &mut Json, what: &str) -> Result<T, Rejection> {
    let value = json.read(what)?;
    *json = Json::of(&value);
    Ok(value)
}
