//! The state machine that a rule set is.

use std::{fmt::Debug, hash::Hash};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use ts_rs::TS;

use crate::{
    About, Cited, Flaw, Roll, RuleId, Side, Stream, Viewer, house_rules::schema_of, rulebook::Section,
};

/// A rule set. A value of this type is the **setup** of one battle: the rules in force, the table and
/// everything else that never changes. What does change is [`Game::State`].
///
/// A game owns no random source, clock or I/O. Whoever runs it asks [`next`](Game::next) and supplies
/// the answer. After each answer the game carries on by itself, through every phase in which there is
/// nothing to decide, until it needs another.
///
/// The short names that hot code copies (of a phase, a [`Way`], a die's purpose or a player) are `&'static`. A
/// definition that is made at run time interns its own.
pub trait Game: Sized + Send + Sync + 'static {
    /// What tells one rule set of this type from another, and is known before any battle is set up. It is `()`
    /// for a type that plays one game.
    type Definition: Clone + Send + Sync;
    /// Every number and option in the rules, declared with [`house_rules!`](crate::house_rules!).
    /// It has a `turn_limit`.
    type Rules: Document + Default;
    /// A scenario file: `game`, `name`, `text`, `table`, `rules` (a [`Game::Rules`]), two `sides`, and
    /// whatever else the game needs. It can hold any position. In its schema, `"x-choice": true` marks
    /// a key to offer on the new-game screen, and `"x-keys": "rules.troops"` one that names a table's row.
    type Scenario: Document;
    /// Small, plain data that is cheap to clone at any step. Pieces keep their place in it when they
    /// fall, so that an event can always be told.
    type State: Clone + Debug + Eq + Hash + Send + Sync;
    /// What one viewer may know. It borrows the setup and the state, and keeps the secrets private.
    type View<'a>: Copy + Send + Sync;
    /// What a player asks to do.
    type Action: Wire;
    /// An action that [`check`](Game::check) has allowed, with whatever it worked out on the way.
    type Checked;
    /// Why something is not allowed.
    type Refusal: Cited + Debug + Clone + PartialEq + Send;
    /// Something that changed, with the dice and sums behind it. The lab tells two games apart by their events' hash.
    type Event: Cited + Clone + Debug + PartialEq + Hash + Serialize + TS + Send + Sync + 'static;
    /// A chance step that is not a die, or [`Never`].
    type Draw: Debug;
    /// How a draw came out, or [`Never`].
    type Drawn: Wire;
    /// A change by the umpire's hand (C3).
    type Edit: Wire;

    fn about(definition: &Self::Definition) -> &About;

    /// The JSON Schema of a scenario.
    fn schema(_: &Self::Definition) -> Value {
        schema_of::<Self::Scenario>()
    }

    /// What rules files add to the rulebook under `rules`. Special rules add their numbers to `schema`, which is of the rules.
    fn special_sections(_: &Self::Definition, _rules: &Value, _schema: &mut Value) -> Vec<Section> {
        Vec::new()
    }

    /// The warnings about a definition that a user has written, or what spoils it. Each has its place in the text.
    fn try_out(_: &Self::Definition) -> Result<Vec<Flaw>, Flaw> {
        Ok(Vec::new())
    }

    fn usual_rules(_: &Self::Definition) -> Self::Rules {
        Self::Rules::default()
    }

    /// Validates a scenario. Its keys and ranges have already been checked against its schema.
    fn set_up_under(definition: &Self::Definition, scenario: Self::Scenario) -> Result<Self, Flaw>;

    /// The same, for a type that has a usual definition.
    fn set_up(scenario: Self::Scenario) -> Result<Self, Flaw>
    where
        Self::Definition: Default,
    {
        Self::set_up_under(&Default::default(), scenario)
    }

    /// The definition that this was set up under.
    fn definition(&self) -> &Self::Definition;

    /// Judges a scenario that is checked, or from which a new game is to begin. An error is something that
    /// spoils the game, such as troops that can never come on, and the list is of warnings. A stored game
    /// is not judged, so this may grow stricter where [`set_up`](Game::set_up) may not.
    fn vet(&self) -> Result<Vec<Flaw>, Flaw> {
        Ok(Vec::new())
    }

    /// The rules as a reader is shown them: any stock wording is made to agree with their numbers.
    fn worded(rules: Self::Rules) -> Self::Rules {
        rules
    }

    /// The scenario that this was set up from.
    fn scenario(&self) -> &Self::Scenario;

    fn side_name(&self, side: Side) -> &str;

    /// The state at the first decision or chance step.
    fn start(&self, events: &mut impl Sink<Self::Event>) -> Self::State;

    fn next(&self, state: &Self::State) -> Next<Self::Draw>;

    fn moment(&self, state: &Self::State) -> Moment;

    fn view<'a>(&'a self, state: &'a Self::State, viewer: Viewer) -> Self::View<'a>;

    /// The only judge of legality. It is called only when a decision is due, with an action from the side
    /// that is to decide. The action may hold any value at all. The answer depends on no enemy secret.
    fn check(&self, state: &Self::State, action: &Self::Action) -> Result<Self::Checked, Self::Refusal>;

    fn execute(&self, state: &mut Self::State, action: Self::Checked, events: &mut impl Sink<Self::Event>);

    /// Applies the die that is due. `face` is on the die.
    fn resolve_roll(&self, state: &mut Self::State, face: u8, events: &mut impl Sink<Self::Event>);

    /// Samples the draw that is due. This is the only place where physics runs.
    fn sample(&self, state: &Self::State, draw: &Self::Draw, stream: &mut Stream) -> Self::Drawn;

    /// Validates and applies the outcome of the draw that is due, wherever it came from. A refused
    /// outcome changes nothing.
    fn resolve_draw(
        &self,
        state: &mut Self::State,
        drawn: &Self::Drawn,
        events: &mut impl Sink<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// Moves a piece or changes what it carries, outside the rules of play but within those of the table
    /// (no overlap, for one). It may be called at any step before the end. A refused edit changes nothing.
    fn edit(
        &self,
        state: &mut Self::State,
        edit: &Self::Edit,
        events: &mut impl Sink<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// The position as a scenario that starts exactly here, secrets included. It is `None` while steps are
    /// pending, and `Some` at least once in every turn: at the start of each phase that stops for anything.
    fn position(&self, state: &Self::State) -> Option<Self::Scenario>;

    /// Why a special rule has been switched off, if one has. The rest of such a game says nothing of that rule.
    fn trouble(&self, _state: &Self::State) -> Option<String> {
        None
    }

    /// Checks what must be true of every state, such as that no bases overlap. Only tests call it.
    fn audit(&self, state: &Self::State) -> Result<(), String>;
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next<Draw> {
    Decide(Side),
    Roll(Roll),
    Draw(Draw),
    Over(Verdict),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub winner: Option<Side>,
    pub way: &'static Way,
}

/// One of the ways in which a game can end.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Way {
    /// A label for a chart, such as "Enemy wiped out".
    pub name: &'static str,
    pub rule: RuleId,
}

/// Where a game has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Moment {
    /// From 1, and 0 before the first turn. At the end, the last turn that was begun.
    pub turn: u32,
    /// Whose go it is, which is not always who is to decide.
    pub go: Option<Side>,
    /// The phase as players name it, such as "Lob".
    pub phase: &'static str,
}

/// Where events go. `()` drops them, at no cost.
pub trait Sink<Event> {
    /// Lets a game skip work that only an event needs.
    const LISTENING: bool;

    fn emit(&mut self, event: Event);
}

impl<Event> Sink<Event> for () {
    const LISTENING: bool = false;

    #[inline(always)]
    fn emit(&mut self, _: Event) {}
}

impl<Event> Sink<Event> for Vec<Event> {
    const LISTENING: bool = true;

    #[inline]
    fn emit(&mut self, event: Event) {
        self.push(event);
    }
}

/// The type of something that a game does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub enum Never {}

/// Data that clients send and journals keep.
pub trait Wire:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + TS + Send + Sync + 'static
{
}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + TS + Send + Sync + 'static> Wire for T {}

/// Data that people type.
pub trait Document: Clone + Debug + Serialize + DeserializeOwned + JsonSchema + Send + Sync {}

impl<T: Clone + Debug + Serialize + DeserializeOwned + JsonSchema + Send + Sync> Document for T {}
