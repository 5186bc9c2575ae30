//! All that can be chosen in a decision of a whole game, as values, for a host that has no tactics but these.

use std::ops::ControlFlow;

use engine::Side;
use geometry::Inches;
use tabletop::{Order, Status};

use crate::{
    Host, Program, Type, Value,
    code::{Op, Stop},
    host::{Hosted, Table},
    machine::evaluate,
    memory::{Frame, Wait},
    orders::{self, Asking, Picks},
};

/// A move that is on offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stride {
    pub mover: Option<u16>,
    pub reach: Inches,
    /// How far it must stay from the enemy.
    pub keeping: Inches,
    /// The most degrees that it may turn.
    pub turning: f64,
}

impl Stride {
    pub(crate) fn goes_anywhere(&self, table: &dyn Table) -> bool {
        self.reach > Inches::ZERO && self.mover.is_some_and(|id| table.figure(id).status == Status::Standing)
    }
}

/// One way of taking an action or of answering a question. A move lacks only its place.
#[derive(Clone, Debug)]
pub struct Way {
    pub action: Option<u8>,
    picks: Picks,
    pub stride: Option<Stride>,
    /// How far from the piece its next choice may be, if the action says.
    pub range: Option<Inches>,
}

impl Way {
    /// An action's own piece comes first.
    pub fn picks(&self) -> impl Iterator<Item = Value> {
        self.picks.iter().map(|&(_, value)| value)
    }

    pub fn order(&self, program: &Program) -> Order {
        orders::order_of(
            program,
            self.action.map(|action| &program.actions[usize::from(action)]),
            &self.picks,
        )
    }
}

/// Visits each way in which a piece could act now, up to `most` for each action.
pub fn ways_for<H: Host>(game: &H, state: &H::Public, id: u16, most: usize, mut visit: impl FnMut(Way)) {
    let table: &dyn Table = &Hosted(game, state);
    let playing = orders::playing(table);
    if playing.is_none() && table.memory().is_waiting() {
        return;
    }
    for (index, action) in (0..).zip(&game.program().actions) {
        let Ok(frame) = orders::begun(game, state, action, id, playing) else { continue };
        let asking = Asking::of(table, &frame);
        let stride = asking.as_ref().and_then(Asking::stride);
        let (range, mut left) = (asking.and_then(|it| it.reach_from(id)), most);
        let mut picks = Picks::from_slice(&[(Type::Piece, Value::Piece(id))]);
        let _ = orders::finishes(table, &frame, &mut picks, &mut { orders::TRIES }, &mut |picks| {
            visit(Way { action: Some(index), picks: picks.clone(), stride, range });
            left = left.saturating_sub(1);
            if left > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }
}

/// How far from a piece the next choice of an action would reach, if its phase had come: a move's length, or a range.
pub fn reach_of<H: Host>(game: &H, state: &H::Public, action: u8, id: u16) -> Option<Inches> {
    let (table, program): (&dyn Table, _) = (&Hosted(game, state), game.program());
    let routine = program.actions[usize::from(action)].routine;
    let mut frame = Frame::new(program, routine, table.figure(id).side?, &[Value::Piece(id)]);
    evaluate(table, &mut frame, true);
    Asking::of(table, &frame)?.reach_from(id)
}

/// Why a piece cannot begin an action, if it cannot.
pub fn refusal_for<H: Host>(game: &H, state: &H::Public, action: u8, id: u16) -> Option<H::Refusal> {
    let playing = orders::playing(&Hosted(game, state));
    orders::begun(game, state, &game.program().actions[usize::from(action)], id, playing).err()
}

/// The question that a rule is asking.
pub struct Asked {
    /// Its place among all the questions of the program.
    pub question: u16,
    pub side: Side,
    pub may_decline: bool,
    pub is_secret: bool,
    /// The card that a yes plays.
    pub card: Option<u8>,
    pub stride: Option<Stride>,
    /// The pieces that the rule has in hand, the one that it is most about first.
    pub about: [Option<u16>; 2],
}

impl Asked {
    /// Up to `most` answers that the rule allows. A move has one, which lacks its place.
    pub fn answers<H: Host>(&self, game: &H, state: &H::Public, most: usize) -> Vec<Way> {
        let table: &dyn Table = &Hosted(game, state);
        let way = |picks: &[(Type, Value)]| Way {
            action: None,
            picks: picks.into(),
            stride: self.stride,
            range: None,
        };
        match table.memory().top().and_then(|top| Some((top, Asking::of(table, top)?))) {
            Some((top, asking)) if self.stride.is_none() => {
                let all =
                    asking.answers(table, top, false).map(|(answer, _)| way(&[(asking.question.of, answer)]));
                orders::some_of(all.collect(), most)
            }
            _ => vec![way(&[])],
        }
    }
}

pub fn asked<H: Host>(game: &H, state: &H::Public) -> Option<Asked> {
    let table: &dyn Table = &Hosted(game, state);
    let top = table.memory().top().filter(|_| matches!(table.memory().waiting, Some(Wait::Decide(_))))?;
    let (asking, Op::Stop(Stop::Need(question))) =
        (Asking::of(table, top)?, game.program().code[usize::from(top.at)])
    else {
        return None;
    };
    let mut pieces = asking.bounds[1]
        .piece()
        .into_iter()
        .chain(asking.holes.iter().chain(&top.values).filter_map(|it| it.piece()));
    let subject = pieces.next();
    Some(Asked {
        question,
        side: asking.side,
        may_decline: asking.question.may_decline,
        is_secret: asking.question.is_secret,
        card: asking.question.card,
        stride: asking.stride(),
        about: [subject, pieces.find(|&id| Some(id) != subject)],
    })
}
