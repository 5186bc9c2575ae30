//! How a game shows itself to people.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use ts_rs::TS;

use crate::{Flaw, Game, Pictures, Rostered, Share, Side, Span, Text, Viewer, Wire};

/// Everything that a table needs in order to hold no rules of its own. All that is said to a viewer is
/// made from that viewer's view, so it cannot give a secret away.
pub trait Present: Game {
    /// The wire form of a view: the table, the pieces, and what each can still do.
    type Scene: Serialize + TS + 'static;
    /// A "what if?" from the table: a selection, a drag, a target under the pointer.
    type Query: DeserializeOwned + TS + 'static;
    /// The answer: reach, a snapped action ready to send, exact odds, or a refusal and its place.
    type Preview: Serialize + TS + 'static;
    /// A feature of the table, or [`Never`](crate::Never).
    type Terrain: Serialize + TS + 'static;
    /// What an entry of a scenario file puts on the table, or [`Never`](crate::Never) if the file says it all.
    type Entry: Serialize + TS + 'static;
    /// Animation for a draw, or [`Never`](crate::Never). It is not state, and is never stored.
    type Film: Serialize + TS + 'static;
    /// A person's standing orders, or `()`. They are private, and outside the state.
    type Orders: Wire;

    /// Whether this battle hides anything from a side, so that at one screen the other must look away
    /// before it is shown.
    fn has_secrets(&self) -> bool;

    /// It never changes, so it is no part of a scene.
    fn terrain(&self) -> &[Self::Terrain] {
        &[]
    }

    /// The user's own, to which a scene's pieces refer.
    fn pictures(&self) -> Pictures {
        Pictures::default()
    }

    /// For an editor, of a scenario that need not be fit to set up.
    fn entries(_: &Self::Scenario) -> Result<Vec<Self::Entry>, Flaw> {
        Ok(Vec::new())
    }

    fn scene(view: Self::View<'_>) -> Self::Scene;

    /// One line that says what is being asked, of the viewer or of someone else. At the end it says who
    /// won and why.
    fn prompt(view: Self::View<'_>) -> Text;

    /// What the die that is due is for, if its purpose's own name says too little.
    fn purpose(&self, _state: &Self::State) -> Option<Text> {
        None
    }

    /// Any viewer may ask anything at any step.
    fn preview(view: Self::View<'_>, query: &Self::Query) -> Self::Preview;

    /// The event as `viewer` may know it, or `None` if that viewer may not know of it at all.
    fn redact(event: &Self::Event, viewer: Viewer) -> Option<Self::Event>;

    /// Whether the event shows someone a secret, so that it cannot fairly be undone.
    fn reveals(event: &Self::Event) -> bool;

    /// The event's line in the log, with its dice and sums, if it merits one. The event is already
    /// redacted, and `view` is of the state after the step that caused it.
    fn tell(view: Self::View<'_>, event: &Self::Event) -> Option<Told>;

    /// Why an action was refused, in a sentence.
    fn explain(view: Self::View<'_>, refusal: &Self::Refusal) -> Text;

    /// A legal action in a player's words: "Knights: work round the flank of the Levies". From a spectator's view it
    /// is an order for a real table, and is empty if no die is thrown or marker changed: a move is ordered by its event.
    fn describe(view: Self::View<'_>, action: &Self::Action) -> Text;

    /// An order for each figure that an event moved, put down or took off, for a person who copies it on a real table
    /// and stands at the edge of `reader`. Each says where the figure ends. The event and the view are a spectator's.
    fn event_orders(_view: Self::View<'_>, _event: &Self::Event, _reader: Side) -> Vec<Text> {
        Vec::new()
    }

    /// All that such a person should now have on the table, or ready beside it.
    fn spots(_view: Self::View<'_>, _reader: Side) -> Vec<Spot> {
        Vec::new()
    }

    /// What a legal action achieves, in one line, for a hint: "It hits 2 times in 3, and Thok is one wound
    /// from death."
    fn reason(_view: Self::View<'_>, _action: &Self::Action) -> Option<Text> {
        None
    }

    /// The animation of `drawn`, given the state in which it was due. It gives up once `stop` is raised.
    fn film(&self, _before: &Self::State, _drawn: &Self::Drawn, _stop: &AtomicBool) -> Option<Self::Film> {
        None
    }

    /// The orders that a person starts with. Against the computer they may give more away.
    fn default_orders(against_computer: bool) -> Self::Orders;

    /// The action that `orders` take for the viewer, who is to decide, without troubling them.
    fn standing_order(_view: Self::View<'_>, _orders: &Self::Orders) -> Option<Self::Action> {
        None
    }

    /// The action that lets the decision go by, if `orders` stop for it only in case a secret is to be played. At one
    /// screen such a chance is offered beside another decision, and takes no stop of its own. `view` is the shared one.
    fn waiver(_view: Self::View<'_>, _orders: &Self::Orders) -> Option<Self::Action> {
        None
    }

    /// The action that merely goes on, if the decision is so slight that the chances which follow it can be offered
    /// beside it. Whoever takes one of those takes this action as made. `view` is the shared one.
    fn carrying_on(_view: Self::View<'_>) -> Option<Self::Action> {
        None
    }

    /// The pieces of `side` that a team can share out, in file order, the fallen included. A game
    /// without any lets each player of a team do everything.
    fn roster(_view: Self::View<'_>, _side: Side) -> Vec<Rostered> {
        Vec::new()
    }

    /// The pieces that an action is done with, by their ids in the roster. One that is the whole side's,
    /// such as ending a phase, has none. The action may hold any value at all.
    fn actors(_view: Self::View<'_>, _action: &Self::Action) -> Vec<u16> {
        Vec::new()
    }

    /// The view of one player of a team, whose scene and previews light and offer only what is in `share`.
    fn narrowed<'a>(view: Self::View<'a>, _share: &'a Share) -> Self::View<'a> {
        view
    }

    /// Which part of its phase the decision is, from 0. A player who has finished with a part is not asked again
    /// in it. `None` for a decision that only interrupts one, such as a reaction.
    fn stage(_view: Self::View<'_>) -> Option<u8> {
        Some(0)
    }

    /// What a piece has, and its side has not, that really belongs to its player, such as a steady hand. It is given
    /// as the edit that would set it.
    fn handicap(_view: Self::View<'_>, _piece: u16) -> Option<Self::Edit> {
        None
    }

    /// The edit that gives `pieces` such a handicap, or with none their side's, unless they have it already.
    fn handicapping(
        _view: Self::View<'_>,
        _pieces: &[u16],
        _like: Option<&Self::Edit>,
    ) -> Option<Self::Edit> {
        None
    }
}

/// Where one piece belongs on a real table.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    /// No two are alike.
    pub name: Span,
    /// Which figures to take out of the box, if the name does not say.
    pub kind: Option<String>,
    /// Its measurements, or why it is kept off the table: "in hiding".
    pub place: Result<Text, Text>,
    /// What goes with it: "2 Rage", "1 wound".
    pub markers: Vec<Span>,
}

/// A line of the log.
#[derive(Clone, Debug, PartialEq)]
pub struct Told {
    pub text: Text,
    pub weight: Weight,
}

/// How much a line of the log matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Weight {
    /// Opens a go or a turn.
    Heading,
    Plain,
    /// A death, a rout, a victory.
    Major,
}

impl Text {
    pub fn told(self, weight: Weight) -> Told {
        Told { text: self, weight }
    }
}
