//! What would happen, before a player commits to it.

use std::borrow::Cow;

use engine::{
    RuleId, Text,
    odds::{Exact, Fraction},
};
use geometry::{Face, Facing, Inches, Point};
use serde::Serialize;
use ts_rs::TS;

use crate::{Area, Choosing, Placement, Pose};

/// The answer to a [`Query`](crate::Query).
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "PreviewOf")]
pub struct Preview<Id, Action, Own, OwnMove> {
    /// A line that sums it up, for a tooltip or a screen reader.
    pub text: Text,
    /// What letting go, or clicking, should send.
    pub action: Option<Action>,
    /// Why what was asked cannot be done. A drag can have this and an `action` too, which then goes as near as the
    /// rules allow.
    pub refusal: Option<Refused>,
    pub areas: Vec<Area>,
    /// Nearest first.
    pub targets: Vec<Target<Id, Action>>,
    /// Moves worth offering in a list, for play without a pointer.
    pub moves: Vec<Move<Id, Action, OwnMove>>,
    pub drag: Option<Move<Id, Action, OwnMove>>,
    pub placements: Vec<Placement<Id>>,
    /// For a `special` query.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub choosing: Option<Choosing<Action>>,
    #[serde(flatten)]
    pub own: Own,
}

impl<Id, Action: Clone, Own: Default, OwnMove> Preview<Id, Action, Own, OwnMove> {
    /// An answer with only its words so far.
    pub fn saying(text: Text) -> Self {
        Preview {
            text,
            action: None,
            refusal: None,
            areas: Vec::new(),
            targets: Vec::new(),
            moves: Vec::new(),
            drag: None,
            placements: Vec::new(),
            choosing: None,
            own: Own::default(),
        }
    }

    pub fn refusing(refusal: Refused) -> Self {
        Preview { refusal: Some(refusal.clone()), ..Self::saying(refusal.text) }
    }

    pub fn aiming_at(target: Target<Id, Action>) -> Self {
        let (text, action, refusal) = (target.text.clone(), target.action.clone(), target.refusal.clone());
        Preview { action, refusal, targets: vec![target], ..Self::saying(text) }
    }

    /// `refusal` says why the move is not the one that was asked for, or cannot be made.
    pub fn dragging(drag: Move<Id, Action, OwnMove>, refusal: Option<Refused>) -> Self {
        let (text, action) = (drag.text.clone(), drag.action.clone());
        Preview { action, refusal, drag: Some(drag), ..Self::saying(text) }
    }
}

/// Why something cannot be done.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Refused {
    pub text: Text,
    pub rule: RuleId,
    /// Where it fails, if it fails at a place.
    pub at: Option<Point>,
}

/// Something that might be done to another piece. There may be several for one.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "TargetOf")]
pub struct Target<Id, Action> {
    pub piece: Id,
    /// Between the two bases.
    pub distance: Inches,
    /// Such as "Lob at Thok, 9″: hits on 5+".
    pub text: Text,
    /// The headline first, such as "Hit" and then "Kill".
    pub odds: Vec<Chance>,
    /// The hits that it does on average, in a game that counts them.
    pub mean_hits: Option<Exact>,
    /// The face that would be charged or struck, if its base has faces.
    pub face: Option<Face>,
    /// A shot's line of sight.
    pub sight: Option<[Point; 2]>,
    pub action: Option<Action>,
    pub refusal: Option<Refused>,
}

impl<Id, Action> Target<Id, Action> {
    pub fn new(piece: Id, distance: Inches, text: Text) -> Self {
        let (odds, mean_hits, face, sight) = (Vec::new(), None, None, None);
        Target { piece, distance, text, odds, mean_hits, face, sight, action: None, refusal: None }
    }

    pub fn with_odds<const N: usize>(
        self,
        labels: [&'static str; N],
        odds: impl IntoIterator<Item = Fraction>,
    ) -> Self {
        let chance =
            |(label, odds): (&'static str, Fraction)| Chance { label: label.into(), chance: (&odds).into() };
        Target { odds: labels.into_iter().zip(odds).map(chance).collect(), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Chance {
    pub label: Cow<'static, str>,
    pub chance: Exact,
}

/// A piece going somewhere, or being put down.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "MoveOf")]
pub struct Move<Id, Action, Own> {
    /// Short enough for a button, such as "Charge Thok". A drag's also has its length.
    pub text: Text,
    /// From where it stands, round whatever is in the way, to `to`. For a deployment it is only `to`.
    pub path: Vec<Point>,
    pub to: Point,
    pub facing: Facing,
    /// What it uses of `allowance`. Hard going can make it more than the path's length.
    pub cost: Inches,
    pub allowance: Inches,
    pub snap: Option<Snap>,
    /// The enemies that it would touch, each with the odds of the fight if there would be one.
    pub contacts: Vec<Target<Id, Action>>,
    pub action: Option<Action>,
    #[serde(flatten)]
    pub own: Own,
}

impl<Id, Action, Own> Move<Id, Action, Own> {
    /// Moves to suggest, the best first. Of two that a player would call the same, the better is enough.
    pub fn distinct(moves: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut kept: Vec<Self> = Vec::new();
        for candidate in moves {
            if kept.iter().all(|earlier| earlier.text != candidate.text) {
                kept.push(candidate);
            }
        }
        kept
    }

    /// Putting a piece down, which costs nothing.
    pub fn to(Pose { at, facing }: Pose, text: Text, action: Option<Action>, own: Own) -> Self {
        let (cost, allowance, contacts) = (Inches::ZERO, Inches::ZERO, Vec::new());
        Move { text, path: vec![at], to: at, facing, cost, allowance, snap: None, contacts, action, own }
    }
}

/// Why a move does not end exactly under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Snap {
    Contact,
    FullReach,
    /// Clear of a base, terrain, or the edge of the table or zone.
    Clear,
    /// Onto something that is fought over.
    Objective,
    /// Off the table, by an exit.
    Exit,
}
