//! The words that a game of one's own may use, besides those of every game. The reference in the manual is made from these.

use engine::{Pick, Side};
use geometry::{Inches, Point, Segment};
use language::{Member, Type, Typed, Value};
use tabletop::Status;

use crate::Homebrew;
use crate::state::Ending;

pub type Phase = Member<0>;
pub type Kind = Member<1>;
pub type Ground = Member<2>;
pub type Card = Member<3>;

/// A piece, where a plain `u16` would be a number.
#[derive(Clone, Copy)]
pub struct Id(pub u16);

impl Typed for Id {
    const TYPE: Type = Type::Piece;

    fn value(self) -> Value {
        Value::Piece(self.0)
    }

    fn of(value: Value) -> Option<Id> {
        value.piece().map(Id)
    }
}

language::vocabulary! { Homebrew, board;
    /// The phase that is being played, or `none`.
    value phase() -> Option<Phase> => board.state.plays.last().map(|play| Member(play.phase));
    /// Its kind. `piece is knights` and `piece.cost` say the same more shortly.
    value kind(piece: Id) -> Kind => Member(board.state[piece.0].kind);
    /// How many actions it has taken in this phase.
    value actions_taken(piece: Id) -> u8 => board.state.plays.last()?.taken.iter().filter(|&&id| id == piece.0).count() as u8;
    /// How many of a side's pieces have left the table by `leave`.
    value escaped(side: Side) -> u8 => board.state.count(side, Status::Escaped) as u8;
    /// How many cards a side holds.
    value cards(side: Side) -> u8 => board.state.hands[side].held.len() as u8;
    /// Whether, for all that its enemy knows, a side may hold a card.
    value may_hold(side: Side, card: Card) -> bool => board.may_hold(side, card.0);
    /// How many objectives the scenario has.
    value objectives() -> u8 => board.game.scenario.objectives.len() as u8;
    /// The place of one of them, counting from 1.
    measure objective(number: u8) -> Point => board.game.scenario.objectives.get(usize::from(number).checked_sub(1)?)?.at;
    /// The objective that is nearest to a place.
    measure nearest_objective(place: Point) -> Point =>
        board.game.scenario.objectives.iter().map(|it| it.at).least_by(|at| at.distance_squared(place))?;
    /// The ground at a place or under a piece's middle, or `none`. Read its statistics as in `ground(target).cover`.
    measure ground(place: Point) -> Option<Ground> => board.game.landscape.ground_at(place).map(Member);
    /// Whether a place, or a piece's middle, is in that kind of ground. `target in woods` says the same.
    measure is_in(place: Point, ground: Ground) -> bool => board.game.landscape.is_in(place, ground.0);
    /// Whether no ground that blocks sight lies between two places or pieces (T2).
    measure sees(one: Point, other: Point) -> bool => board.game.landscape.sees(one, other);
    /// Whether the line between two places or pieces passes over that kind of ground.
    measure crosses(one: Point, other: Point, ground: Ground) -> bool => board.game.landscape.crosses(Segment::new(one, other), ground.0);
    /// Whether another base lies on the line between the middles of two pieces.
    measure screened(one: Id, other: Id) -> bool => {
        let line = Segment::new(board.state[one.0].at(), board.state[other.0].at());
        board.state.on_table().any(|(id, piece)| id != one.0 && id != other.0 && piece.base.is_crossed_by(&line))
    };
    /// Whether a place or a piece is to the left of the line that a piece faces along. At sea, that is to port.
    measure on_left(place: Point, piece: Id) -> bool =>
        (place - board.state[piece.0].at()).dot(board.state[piece.0].facing().direction().right()) < 0.0;
    /// Whether its base would fit at a place.
    measure has_room(piece: Id, place: Point) -> bool => board.obstacle_at(piece.0, &board.state[piece.0].base.moved_to(place)).is_none();
    /// Whether it has a way into contact with a target, within so much movement (T1).
    measure can_charge(piece: Id, target: Id, distance: Inches) -> bool =>
        board.charge(piece.0, target.0).is_some_and(|path| path.cost.within(distance));

    /// A side's points. At the turn limit the higher score wins (T5).
    store score(side: Side) -> i32 => board.state.scores[side], set score => board.state.scores[side] = score;

    /// Sets it down at a place, or as near as there is room. One that is in reserve comes on.
    verb put(piece: Id, place: Point) => board.put(piece.0, place, &[Status::Standing, Status::Coming]);
    /// Moves it straight at a place, until something is in the way.
    verb push(piece: Id, place: Point) => board.push(piece.0, place);
    /// Moves it into contact with a target, if there is a way (T1).
    verb charge(piece: Id, target: Id) => board.charge(piece.0, target.0);
    /// Turns it toward a place or a piece, if there is room.
    verb face(piece: Id, place: Point) => board.face(piece.0, place);
    /// Moves it so far straight away from the enemies that it touches, or in the nearest direction that is clear.
    verb step_back(piece: Id, distance: Inches) => board.step_back(piece.0, distance);
    /// It is lost. The lab credits the `killer`.
    verb remove(piece: Id, killer: Option<Id>) => board.fall(piece.0, killer.map(|it| it.0));
    /// It leaves the table, and is not lost.
    verb leave(piece: Id) => board.leave(piece.0);
    /// Stands one that has fallen or left at a place, with its counters as they start.
    verb bring_back(piece: Id, place: Point) => board.bring_back(piece.0, place);
    /// Gives a side a new piece at a place, if there is room and it has had fewer than 100.
    verb add(kind: Kind, side: Side, place: Point) => board.add(kind.0, side, place);
    /// It does no more in this phase.
    verb use_up(piece: Id) => board.set_spent(piece.0, true);
    /// It has all its actions again in this phase.
    verb refresh(piece: Id) => board.set_spent(piece.0, false);
    /// Deals a side one card, or so many (T4).
    verb deal(side: Side, count: Option<u8>) => board.deal(side, count.unwrap_or(1));
    /// Ends the game. With no side it is a draw.
    verb win(side: Option<Side>) => board.end(side, Ending::ByRule);
    /// What `give the go to` comes to, but for changing `us`.
    verb begin_go(side: Side) => board.begin_go(side);
    /// What `play` begins with. Write `play`.
    verb open_phase(phase: Option<Phase>, side: Option<Side>, piece: Option<Id>, actions: u8) =>
        board.open_phase(phase?.0, side, piece.map(|it| it.0), actions);

    /// Nobody can act any more in a phase, or its player has ended it.
    step end_phase(phase: Option<Phase>) => board.state.plays.pop();
    /// The last turn is over, and the winner is found. A replacement uses `win` (T5).
    step time_up() => board.count_up();

    /// Everyone is deployed, and the first turn is about to begin.
    moment battle_begins();
    /// A turn begins.
    moment turn_begins();
    /// A side has been given the go.
    moment go_begins(side: Side);
    /// A phase begins. `phase` says which.
    moment phase_begins();
    /// Its player has moved it so far. The lines of its action come after this.
    moment moved(piece: Id, distance: Inches);
    /// It has been removed. `killer` may be nobody.
    moment falls(piece: Id, killer: Option<Id>);
    /// It has been added.
    moment arrives(piece: Id);
    /// A side has played a card.
    moment card_played(side: Side, card: Card);
}
