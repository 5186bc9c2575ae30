//! How a game shows itself to the playtest lab.

use crate::{Game, RuleId, Side, Stream};

/// What the lab counts, beyond wins, turns and the rules that fire.
pub trait Measures: Game {
    /// Rules that can do their work with no event to show for it, such as by describing the set-up or barring a
    /// way. The lab cannot tell whether they fired, and leaves them out.
    fn uncounted(&self) -> &[RuleId] {
        &[]
    }

    /// False for an option that is off, or a rule about something that this battle cannot have.
    fn is_in_force(&self, _: RuleId) -> bool {
        true
    }

    /// Who is ahead as an onlooker would count it (pieces, points or objectives, not prospects): positive
    /// for the first side, negative for the second, 0 when level.
    fn lead(&self, state: &Self::State) -> f64;

    /// The pieces, troop types or spells whose deeds are counted. [`Ledger`] refers to them by index.
    fn subjects(&self) -> Vec<Subject>;

    /// Enters an event in the ledger. `state` is the one after the step that caused it.
    fn measure(&self, state: &Self::State, event: &Self::Event, ledger: &mut impl Ledger);

    /// Counts an event toward shares that say what sort of game this is. `note` takes the end of a sentence such as
    /// "of attacks are lobs", and what to add to that share's part and to its whole.
    fn habits(
        &self,
        _state: &Self::State,
        _event: &Self::Event,
        _note: &mut dyn FnMut(&'static str, u32, u32),
    ) {
    }

    /// What sort of choice a legal action is, such as "charge a flank", if it is one that a player could do without.
    fn choice(_view: Self::View<'_>, _action: &Self::Action) -> Option<String> {
        None
    }

    /// What armies are bought from, in a game that has points.
    fn wares(&self) -> Vec<Ware> {
        Vec::new()
    }

    /// This battle between two armies bought at random, if the game has [`wares`](Measures::wares). What
    /// the armies spend must vary, or the worth of a point could not be told from the games.
    fn muster(&self, _: &mut Stream) -> Option<Muster<Self::Scenario>> {
        None
    }
}

/// Something that an army can spend points on.
#[derive(Clone, Debug, PartialEq)]
pub struct Ware {
    pub name: String,
    pub cost: u32,
}

/// A battle between random armies.
pub struct Muster<Scenario> {
    pub scenario: Scenario,
    /// How many of each ware each side has.
    pub bought: [Vec<u32>; 2],
}

/// A row in one of the report's tables.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    /// The table: "Hominids", "Troop types", "Spells".
    pub group: &'static str,
    pub name: String,
    /// Whose it is, if it can only be one side's.
    pub side: Option<Side>,
    /// The table's columns, such as "Hits dealt". They are the same throughout a group.
    pub deeds: &'static [&'static str],
}

/// Where a game's events are counted.
pub trait Ledger {
    /// Adds to one of a subject's deeds.
    fn add(&mut self, subject: usize, deed: usize, amount: u32);

    /// Notes that a side used a subject, such as a spell, so that its effect on winning can be estimated.
    fn used(&mut self, subject: usize, side: Side);

    /// Notes that a rule had a part in the event, besides the one that the event cites.
    fn fired(&mut self, rule: RuleId);

    /// Notes where a piece fell, in inches.
    fn fell(&mut self, side: Side, at: [f64; 2]);
}
