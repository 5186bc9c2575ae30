//! A special action, or the answer to a rule's question: which there are, and whether one is allowed.

use std::ops::ControlFlow;

use engine::{C2, Cited, Key, RuleId, Side};
use geometry::{Facing, Inches, Point};
use smallvec::SmallVec;
use tabletop::{Order, Pick, Status};

use crate::{
    Flow, Host, Program, Type, Value,
    code::{Action, Op, Opening, Question, Stop, rule_id},
    common::Onlooker,
    host::{Hosted, Table},
    limits,
    machine::{evaluate, is, is_kin},
    memory::{Frame, Wait},
    whole::Stride,
    words::Shown,
};

/// An order that may be carried out.
#[derive(Debug)]
pub struct Allowed {
    pub(crate) decision: Decision,
    pub(crate) picks: Picks,
    /// With the picks made.
    pub(crate) frame: Frame,
    /// The move that it makes, whose path is the game's to judge.
    pub stride: Option<Stride>,
    /// The card that it plays, which the game must see that the side holds.
    pub card: Option<u8>,
}

impl Allowed {
    fn new(decision: Decision, picks: Picks, frame: Frame) -> Allowed {
        Allowed { decision, picks, frame, stride: None, card: None }
    }

    /// The index of the action that it begins.
    pub fn action(&self) -> Option<u8> {
        if let Decision::Begin(action) = self.decision { Some(action) } else { None }
    }

    pub fn pieces(&self) -> impl Iterator<Item = u16> {
        self.picks.iter().filter_map(|(_, pick)| pick.piece())
    }

    pub fn rule(&self, program: &Program) -> RuleId {
        rule_id(self.frame.routine(program).rule.unwrap_or_default())
    }
}

pub(crate) type Picks = SmallVec<[(Type, Value); limits::CHOICES]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    Begin(u8),
    Answer,
    EndPhase(u8),
}

/// Why a special rule does not allow something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Objection {
    pub(crate) rule: Option<u8>,
    pub(crate) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    Said(u16, [Shown; limits::HOLES]),
    Forbidden,
    NoSuchAction,
    NothingAsked,
    AnswerFirst,
    NotNow,
    AlreadyDone(u16),
    NotAChoice,
    Incomplete,
}

impl Cited for Objection {
    fn rule(&self) -> RuleId {
        self.rule.map_or(C2, rule_id)
    }
}

impl Objection {
    /// That of a frame which has stopped short of allowing something.
    pub(crate) fn of(program: &Program, frame: &Frame, stop: Stop) -> Objection {
        let reason = match stop {
            Stop::Refuse(Some(phrase)) => {
                let holes = frame.peek(program.phrases[usize::from(phrase)].holes.len());
                Reason::Said(
                    phrase,
                    std::array::from_fn(|at| holes.get(at).copied().unwrap_or_default().into()),
                )
            }
            Stop::Need(_) => Reason::Incomplete,
            _ => Reason::Forbidden,
        };
        Objection { rule: frame.routine(program).rule, reason }
    }
}

/// The question that a frame stands at.
pub(crate) struct Asking<'a> {
    pub question: &'a Question,
    pub side: Side,
    /// The values of its phrase.
    pub holes: SmallVec<[Value; limits::HOLES]>,
    /// The reach of a place and what that is measured from, or the least and the greatest number.
    pub bounds: [Value; 2],
    pub operands: usize,
    gait: [Option<f64>; 2],
}

impl<'a> Asking<'a> {
    pub fn of(table: &'a dyn Table, frame: &Frame) -> Option<Asking<'a>> {
        let program = table.program();
        let Op::Stop(Stop::Need(question)) = program.code[usize::from(frame.at)] else { return None };
        let question = &program.questions[usize::from(question)];
        let operands = program.phrases[usize::from(question.phrase)].holes.len() + 3;
        let [side, holes @ .., least, most] = frame.peek(operands) else { return None };
        let side = table.side_of(*side).unwrap_or(frame.us());
        let amount = |slot: u8| frame.values[usize::from(slot)].number().clamp(0.0, 180.0);
        let gait = question.gait.unwrap_or_default().map(|slot| slot.map(amount));
        Some(Asking { question, side, holes: holes.into(), bounds: [*least, *most], operands, gait })
    }

    /// The move that it asks for, if it asks for one.
    pub fn stride(&self) -> Option<Stride> {
        let [keeping, turning] = self.question.gait.map(|_| self.gait)?;
        let (keeping, turning) = (keeping.unwrap_or_default(), turning.unwrap_or(180.0));
        let reach = Inches(self.bounds[0].number().clamp(0.0, 2.0 * engine::limits::TABLE_INCHES));
        Some(Stride { mover: self.bounds[1].piece(), reach, keeping: Inches(keeping), turning })
    }

    pub fn reach_from(&self, id: u16) -> Option<Inches> {
        (self.bounds[1] == Value::Piece(id)).then(|| Inches(self.bounds[0].number()))
    }

    /// Whether a piece is of the set and within the reach, which is far quicker to see than to try it.
    fn might_do(&self, look: &Onlooker<'_>, frame: &Frame, piece: Value) -> bool {
        let (table, [reach, from]) = (look.table, self.bounds);
        let is_among = |(status, kin, of): (_, _, u8)| {
            is(table, piece, status, true) && is_kin(table, piece, kin, frame.values[usize::from(of)])
        };
        let is_near = || look.gap(piece, from).within(Inches(reach.number()));
        self.question.among.is_none_or(is_among)
            && (reach == Value::Nothing || !table.program().has_map || is_near())
    }

    /// The frame with this answer given, as far as its next question or its commitment.
    pub fn given(
        &self,
        table: &dyn Table,
        frame: &Frame,
        answer: Value,
        is_action: bool,
    ) -> Result<Frame, Objection> {
        let mut frame = frame.clone();
        frame.finish(self.operands, Some(answer));
        match evaluate(table, &mut frame, is_action) {
            Stop::Need(_) | Stop::Commit => Ok(frame),
            stop => Err(Objection::of(table.program(), &frame, stop)),
        }
    }

    /// Every answer that is allowed, or of places some. The nearest pieces come first.
    pub fn answers(
        &self,
        table: &dyn Table,
        frame: &Frame,
        is_action: bool,
    ) -> impl Iterator<Item = (Value, Frame)> {
        let subject = frame.values.get(1).copied().unwrap_or_default();
        let look = Onlooker::new(table, subject.piece().filter(|_| is_action));
        let all = match self.question.of {
            Type::Piece => {
                let pieces =
                    table.pieces().map(Value::Piece).filter(|&piece| self.might_do(&look, frame, piece));
                nearest_first(&look, subject, pieces.collect())
            }
            Type::Place => self.places(&look),
            Type::Truth => vec![Value::Truth(true), Value::Truth(false)],
            Type::Number => self.numbers().map(|number| Value::real(number.into())).collect(),
            _ => self.question.words.clone(),
        };
        all.into_iter()
            .filter_map(move |answer| Some((answer, self.given(table, frame, answer, is_action).ok()?)))
    }

    fn numbers(&self) -> std::ops::RangeInclusive<i32> {
        let least = self.bounds[0].number().ceil() as i32;
        least..=(self.bounds[1].number().floor() as i32).min(least + limits::THINGS as i32)
    }

    /// Where the nearest enemies stand, and then rings within the reach, or a grid over the table.
    fn places(&self, look: &Onlooker<'_>) -> Vec<Value> {
        let (table, [reach, from]) = (look.table, self.bounds);
        let is_foe = |&id: &u16| {
            Some(table.figure(id))
                .is_some_and(|it| it.status == Status::Standing && it.side != Some(self.side))
        };
        let foes = nearest_first(look, from, table.pieces().filter(is_foe).map(Value::Piece).collect());
        let foes = foes.into_iter().filter_map(|foe| look.at(foe)).take(4);
        let places: Vec<Point> = match look.at(from) {
            Some(centre) => {
                let ring = |share: f64| {
                    (0..12).map(move |hour| {
                        centre + Facing::new(f64::from(hour) * 30.0).direction() * (reach.number() * share)
                    })
                };
                let at_foes = foes.map(|foe| centre.toward(foe, Inches(reach.number())));
                at_foes.chain([1.0, 0.65, 0.3].into_iter().flat_map(ring)).collect()
            }
            None => foes.chain(table.bounds().grid(16, 16)).collect(),
        };
        let mut kept: Vec<Value> = Vec::new();
        for place in places.into_iter().filter(|place| table.bounds().contains(*place)).map(Value::Place) {
            if !kept.contains(&place) {
                kept.push(place);
            }
        }
        kept
    }

    /// What a client picked, if it is the kind of thing that was asked for.
    fn value_of(&self, table: &dyn Table, pick: &Pick) -> Option<Value> {
        match (self.question.of, pick) {
            (Type::Truth, &Pick::Truth(truth)) => Some(Value::Truth(truth)),
            (Type::Piece, &Pick::Number(id)) => {
                table.pieces().find(|&known| i32::from(known) == id).map(Value::Piece)
            }
            (Type::Number, &Pick::Number(number)) => {
                self.numbers().contains(&number).then(|| Value::real(number.into()))
            }
            (Type::Place, &Pick::Place(at)) => table.bounds().contains(at).then_some(Value::Place(at)),
            (of, Pick::Word(_)) => {
                self.question.words.iter().copied().find(|&word| pick_of(table.program(), of, word) == *pick)
            }
            _ => None,
        }
    }
}

fn nearest_first(look: &Onlooker<'_>, to: Value, mut pieces: Vec<Value>) -> Vec<Value> {
    pieces.sort_by_cached_key(|&piece| look.gap(to, piece).0.to_bits());
    pieces
}

pub(crate) fn pick_of(program: &Program, of: Type, value: Value) -> Pick {
    match (of, value) {
        (Type::Word(list), Value::Word(word)) => {
            Pick::Word(program.lists[usize::from(list)].words[usize::from(word)].0.clone())
        }
        (_, Value::Truth(truth)) => Pick::Truth(truth),
        (_, Value::Piece(id)) => Pick::Number(id.into()),
        (_, Value::Place(at)) => Pick::Place(at),
        _ => Pick::Number(value.number() as i32),
    }
}

/// The rules' own phase that is being played, if one is.
pub(crate) fn own_phase(table: &dyn Table) -> Option<u8> {
    let frame = table.memory().top().filter(|_| table.memory().is_waiting())?;
    if let Op::Stop(Stop::Play(phase)) = table.program().code[usize::from(frame.at)] {
        Some(phase)
    } else {
        None
    }
}

/// An action as far as its piece, if that may take it: in the game's own phase, or in `playing`.
pub(crate) fn begun<H: Host>(
    game: &H,
    state: &H::Public,
    action: &Action,
    id: u16,
    playing: Option<(u8, Side)>,
) -> Result<Frame, H::Refusal> {
    let (table, program) = (&Hosted(game, state), game.program());
    let no = |reason| H::Refusal::from(Objection { rule: Some(action.rule), reason });
    let side = table.figure(id).side.ok_or_else(|| no(Reason::NotAChoice))?;
    match (action.opening, playing) {
        _ if table.memory().is_off(Some(action.rule)) => return Err(no(Reason::NotNow)),
        (Opening::Game(opening), None) => {
            let phase = game.phase_in_play(state).filter(|phase| action.other_phases.contains(phase));
            game.check_opening(state, phase.unwrap_or(opening), id, action.uses_it_up)?
        }
        (Opening::OwnPhase(phase), Some(playing)) if playing == (phase, side) => {}
        _ => return Err(no(Reason::NotNow)),
    }
    if action.once.is_some_and(|mark| table.memory().counter(program, mark, id).is_yes()) {
        return Err(no(Reason::AlreadyDone(id)));
    }
    let mut frame = Frame::new(program, action.routine, side, &[Value::Piece(id)]);
    match evaluate(table, &mut frame, true) {
        Stop::Need(_) | Stop::Commit => Ok(frame),
        stop => Err(Objection::of(program, &frame, stop).into()),
    }
}

/// Each way to finish an action from a frame, until `visit` has had enough or too many have been tried.
pub(crate) fn finishes(
    table: &dyn Table,
    frame: &Frame,
    picks: &mut Picks,
    tries: &mut usize,
    visit: &mut dyn FnMut(&Picks) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let Some(asking) = Asking::of(table, frame) else { return visit(picks) };
    if let Some(stride) = asking.stride() {
        return if stride.goes_anywhere(table) { visit(picks) } else { ControlFlow::Continue(()) };
    }
    let Some(left) = tries.checked_sub(1) else { return ControlFlow::Continue(()) };
    *tries = left;
    asking.answers(table, frame, true).try_for_each(|(answer, frame)| {
        picks.push((asking.question.of, answer));
        let flow = finishes(table, &frame, picks, tries, visit);
        picks.pop();
        flow
    })
}

/// The questions that are gone through in search of a way to finish one action.
pub(crate) const TRIES: usize = 64;

pub(crate) fn can_finish(table: &dyn Table, frame: &Frame) -> bool {
    finishes(table, frame, &mut Picks::new(), &mut { TRIES }, &mut |_| ControlFlow::Break(())).is_break()
}

pub(crate) fn playing(table: &dyn Table) -> Option<(u8, Side)> {
    own_phase(table).zip(table.memory().top().map(Frame::us))
}

/// The actions that a piece could take and finish now.
pub(crate) fn open_to<'a, H: Host>(
    game: &'a H,
    state: &'a H::Public,
    id: u16,
    playing: Option<(u8, Side)>,
) -> impl Iterator<Item = (&'a Action, Frame)> {
    let begun = move |action| Some((action, begun(game, state, action, id, playing).ok()?));
    game.program()
        .actions
        .iter()
        .filter_map(begun)
        .filter(move |(_, frame)| can_finish(&Hosted(game, state), frame))
}

/// The same, for the decision that is due. There are none while a rule waits for a die or an answer.
pub(crate) fn offered_to<'a, H: Host>(
    game: &'a H,
    state: &'a H::Public,
    id: u16,
) -> impl Iterator<Item = (&'a Action, Frame)> {
    let table = &Hosted(game, state);
    let playing = playing(table);
    let is_open = playing.is_some() || !table.memory().is_waiting() && game.flow(state) == Flow::AtRest;
    is_open.then(|| open_to(game, state, id, playing)).into_iter().flatten()
}

/// Whether a piece has a special action in the game's present phase, which must then wait for it.
#[inline(always)]
pub fn has_an_action<H: Host>(game: &H, state: &H::Public, id: u16) -> bool {
    H::memory(state).is_some() && open_to(game, state, id, None).next().is_some()
}

/// Whether it is offered one in the decision that is due, which may be in a phase of the rules' own.
#[inline(always)]
pub fn is_offered<H: Host>(game: &H, state: &H::Public, id: u16) -> bool {
    H::memory(state).is_some() && offered_to(game, state, id).next().is_some()
}

/// One in hiding always might, or passing the phase by would tell the enemy something.
pub(crate) fn anyone_may_act<H: Host>(game: &H, state: &H::Public, phase: u8, side: Side) -> bool {
    game.ids(state).into_iter().flatten().any(|id| {
        let figure = game.figure(state, id);
        figure.side == Some(side)
            && figure.status == Status::Standing
            && (figure.hidden || open_to(game, state, id, Some((phase, side))).next().is_some())
    })
}

/// An order as far as it goes. Its frame stands at a question if it is not yet whole.
pub(crate) fn so_far<H: Host>(game: &H, state: &H::Public, order: &Order) -> Result<Allowed, H::Refusal> {
    let (table, program): (&dyn Table, _) = (&Hosted(game, state), game.program());
    let top = table.memory().top().filter(|_| matches!(table.memory().waiting, Some(Wait::Decide(_))));
    let no = |rule, reason| H::Refusal::from(Objection { rule, reason });
    let (mut allowed, picks) = match (&order.action, top, playing(table)) {
        (None, None, _) => return Err(no(None, Reason::NothingAsked)),
        (None, Some(top), None) => {
            (Allowed::new(Decision::Answer, Picks::new(), top.clone()), &order.with[..])
        }
        (None, Some(top), Some((phase, _))) => {
            let mut frame = top.clone();
            frame.finish(0, None);
            (Allowed::new(Decision::EndPhase(phase), Picks::new(), frame), &[][..])
        }
        (Some(_), Some(top), None) => return Err(no(top.routine(program).rule, Reason::AnswerFirst)),
        (Some(name), _, playing) => {
            let called =
                |is_it: &dyn Fn(&str) -> bool| program.actions.iter().position(|action| is_it(&action.name));
            let index = called(&|its| its == name).or_else(|| called(&|its| Key::new(its) == Key::new(name)));
            let index = index.ok_or_else(|| no(None, Reason::NoSuchAction))?;
            let action = &program.actions[index];
            let piece = order.piece().filter(|id| table.pieces().any(|known| known == *id));
            let id = piece.ok_or_else(|| no(Some(action.rule), Reason::Incomplete))?;
            if playing.is_none() && (game.flow(state) != Flow::AtRest || table.memory().is_waiting()) {
                return Err(no(Some(action.rule), Reason::NotNow));
            }
            let (frame, picks) =
                (begun(game, state, action, id, playing)?, [(Type::Piece, Value::Piece(id))]);
            let allowed = Allowed::new(Decision::Begin(index as u8), picks[..].into(), frame);
            (Allowed { card: action.card, ..allowed }, &order.with[1..])
        }
    };
    let (rule, is_action) = (allowed.frame.routine(program).rule, order.action.is_some());
    for pick in picks {
        let asking = Asking::of(table, &allowed.frame);
        let picked = asking.and_then(|asking| Some((asking.value_of(table, pick)?, asking)));
        let (value, asking) = picked.ok_or_else(|| no(rule, Reason::NotAChoice))?;
        allowed.frame = asking.given(table, &allowed.frame, value, is_action)?;
        allowed.picks.push((asking.question.of, value));
        allowed.stride = asking.stride();
        allowed.card = allowed.card.or(asking.question.card.filter(|_| value.is_yes()));
    }
    Ok(allowed)
}

/// The only judge of an order. Call it only when a decision is due.
#[inline(never)]
pub fn check<H: Host>(game: &H, state: &H::Public, order: &Order) -> Result<Allowed, H::Refusal> {
    let (mut allowed, table) = (so_far(game, state, order)?, &Hosted(game, state));
    match Asking::of(table, &allowed.frame) {
        None => {}
        Some(asking) if asking.question.may_decline => {
            allowed.frame.finish(asking.operands, Some(Value::Nothing))
        }
        Some(_) => {
            return Err(Objection {
                rule: allowed.frame.routine(game.program()).rule,
                reason: Reason::Incomplete,
            }
            .into());
        }
    }
    Ok(allowed)
}

/// Fails while a rule waits for an answer, which must come before any of the game's own actions.
#[inline(always)]
pub fn check_nothing_asked<H: Host>(game: &H, state: &H::Public) -> Result<(), H::Refusal> {
    match H::memory(state).filter(|memory| memory.is_waiting()).and_then(crate::Memory::top) {
        Some(top) => {
            Err(Objection { rule: top.routine(game.program()).rule, reason: Reason::AnswerFirst }.into())
        }
        None => Ok(()),
    }
}

pub(crate) fn order_of(program: &Program, action: Option<&Action>, picks: &[(Type, Value)]) -> Order {
    let with = picks.iter().map(|&(of, value)| pick_of(program, of, value)).collect();
    Order { action: action.map(|action| action.name.clone()), with }
}

/// The first few, and then some from all through the rest.
pub(crate) fn some_of<T>(mut all: Vec<T>, most: usize) -> Vec<T> {
    let rest = all.split_off((most / 2).min(all.len()));
    let stride = rest.len().div_ceil(most - most / 2).max(1);
    all.extend(rest.into_iter().step_by(stride));
    all
}

/// Up to `most` ways in which a piece could take each of its special actions, and whether each uses anything up.
pub(crate) fn for_piece<H: Host>(game: &H, state: &H::Public, id: u16, most: usize) -> Vec<(Order, bool)> {
    let mut orders = Vec::new();
    for (action, frame) in offered_to(game, state, id) {
        let (mut ways, mut picks) = (Vec::new(), Picks::from_slice(&[(Type::Piece, Value::Piece(id))]));
        let _ = finishes(&Hosted(game, state), &frame, &mut picks, &mut { TRIES }, &mut |picks| {
            ways.push(picks.clone());
            if ways.len() < 256 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let order = |picks: Picks| (order_of(game.program(), Some(action), &picks), action.uses_it_up);
        orders.extend(some_of(ways, most).into_iter().map(order));
    }
    orders
}

/// Up to `most` answers to what a rule is asking, and declining if that is allowed. It is empty if none is asking.
pub(crate) fn answers<H: Host>(game: &H, state: &H::Public, most: usize) -> Vec<Order> {
    let table = &Hosted(game, state);
    let Some(top) = table.memory().top().filter(|_| matches!(table.memory().waiting, Some(Wait::Decide(_))))
    else {
        return Vec::new();
    };
    let Some(asking) = Asking::of(table, top) else { return vec![Order::default()] };
    // A move and a card are for the game to judge, so here they are declined.
    if asking.question.gait.is_some() {
        return vec![Order::default()];
    }
    if asking.question.card.is_some() {
        return vec![Order { action: None, with: vec![Pick::Truth(false)] }];
    }
    let order = |(answer, _)| order_of(game.program(), None, &[(asking.question.of, answer)]);
    let mut answers = some_of(asking.answers(table, top, false).map(order).collect(), most);
    answers.extend(asking.question.may_decline.then(Order::default));
    answers
}
