//! The game as special rules run in it. They are given the public half of the state alone.

use std::ops::Range;

use engine::{Side, require};
use geometry::Bounds;
use language::{
    Dialect, Figure, Flow, Footprint, Happening, Host, List, Memory, Order, Program, Toll, Type, Typed,
    Value, Word, hooks::DieDue,
};

use crate::rules::{Board, BoardMut, special, throw::Stake};
use crate::state::{PublicState, Step};
use crate::{Action, AttackKind, Event, Fantasy, Phase, Refusal, State, UnitId};

/// In the order of the dialect's openings.
const OPENINGS: [Phase; 3] = [Phase::Movement, Phase::Shooting, Phase::Melee];

impl Typed for UnitId {
    const TYPE: Type = Type::Piece;

    fn value(self) -> Value {
        Value::Piece(self.into())
    }

    fn of(value: Value) -> Option<UnitId> {
        value.piece().map(UnitId::numbered)
    }
}

impl Host for Fantasy {
    type Public = PublicState;
    type Board<'a> = Board<'a>;
    type BoardMut<'a> = BoardMut<'a, Vec<Event>>;

    const DIALECT: Dialect = Dialect {
        noun: "unit",
        lists: &[
            List::Fixed {
                noun: "phase",
                words: &["muster", "delivery", "deployment", "movement", "shooting", "melee", "morale"],
            },
            List::Fixed {
                noun: "ground",
                words: &["woods", "marsh", "lake", "river", "bridge", "ford", "road", "hill", "town"],
            },
            List::Table { noun: "troop", key: "troops" },
            List::Table { noun: "spell", key: "spells" },
        ],
        openings: &[
            ("movement", "A unit's move, in its Movement phase. One that is in melee has this time too."),
            (
                "shooting",
                "Its shot, in its Shooting phase. One that has no shot, has moved or is in melee has this time too.",
            ),
            ("melee", "Its strike, in its Melee phase."),
        ],
        shares_phases: false,
    };

    fn words() -> &'static [Word<Fantasy>] {
        special::WORDS
    }

    #[inline(always)]
    fn program(&self) -> &Program {
        &self.program
    }

    fn public(state: &State) -> &PublicState {
        &state.public
    }

    fn public_mut(state: &mut State) -> &mut PublicState {
        &mut state.public
    }

    #[inline(always)]
    fn memory(state: &PublicState) -> Option<&Memory> {
        state.special.as_deref()
    }

    fn memory_mut(state: &mut PublicState) -> Option<&mut Memory> {
        state.special.as_deref_mut()
    }

    fn board<'a>(&'a self, state: &'a PublicState) -> Board<'a> {
        self.board(state)
    }

    fn board_mut<'a>(&'a self, state: &'a mut PublicState, events: &'a mut Vec<Event>) -> Self::BoardMut<'a> {
        self.board_mut(state, events)
    }

    fn bounds(&self) -> Bounds {
        self.table
    }

    fn ids(&self, state: &PublicState) -> [Range<u16>; 2] {
        Side::BOTH.map(|side| {
            let first = u16::from(UnitId::new(side, 0));
            first..first + state.units[side].len() as u16
        })
    }

    fn figure(&self, state: &PublicState, id: u16) -> Figure {
        let id = UnitId::numbered(id);
        Figure {
            side: Some(id.side()),
            status: state[id].status,
            hidden: false,
            footprint: Footprint::Oblong(state[id].base),
        }
    }

    fn piece_name(&self, state: &PublicState, id: u16) -> engine::Span {
        self.board(state).unit(UnitId::numbered(id))
    }

    fn now(&self, state: &PublicState) -> (u32, Side) {
        (state.turn, state.go)
    }

    fn flow(&self, state: &PublicState) -> Flow {
        match state.step {
            Step::Over(_) => Flow::Over,
            Step::Acting if state.rally.is_none() && state.panic.is_none() => Flow::AtRest,
            _ => Flow::Busy,
        }
    }

    fn carry_on(&self, state: &mut PublicState, events: &mut Vec<Event>) {
        self.board_mut(state, events).carry_on();
    }

    fn take_stock(&self, state: &mut PublicState, events: &mut Vec<Event>) {
        self.board_mut(state, events).drop_what_cannot_happen();
    }

    fn die(&self, state: &PublicState) -> Option<DieDue> {
        Some(match (state.rally, state.step, &state.throw) {
            (Some(rally), ..) => special::rally_die(rally.unit),
            (_, Step::OrderDie, _) => special::order_die(state.go),
            (_, Step::CommandDie(unit), _) => special::command_die(unit),
            (_, Step::Rolling, Some(throw)) => match throw.stake {
                Stake::Attack(attack) if attack.kind == AttackKind::Melee => {
                    special::melee_die(attack.unit, attack.target)
                }
                Stake::Attack(attack) => special::shot_die(attack.unit, attack.target),
                Stake::Test => special::morale_die(throw.unit),
                Stake::Backfire(_) | Stake::Swap(_) => special::mishap_die(throw.unit),
            },
            _ => return None,
        })
    }

    fn land(&self, state: &mut PublicState, face: u8, events: &mut Vec<Event>) {
        self.board_mut(state, events).land_open_die(face);
    }

    fn check_opening(
        &self,
        state: &PublicState,
        opening: u8,
        id: u16,
        uses_it_up: bool,
    ) -> Result<(), Refusal> {
        let (board, id) = (self.board(state), UnitId::numbered(id));
        require(state.between.is_none() && !state.fight_on, Refusal::NotNow)?;
        board.check_actor(state.go, OPENINGS[usize::from(opening)], id)?;
        board.check_not_confused(id)?;
        let so_far = state[id].this_go;
        match state.phase {
            _ if !uses_it_up => Ok(()),
            Phase::Movement => require(!so_far.halted && so_far.moves == 0, Refusal::HasMoved(id)),
            Phase::Shooting => require(so_far.shots == 0, Refusal::HasShot(id)),
            _ => require(!so_far.struck, Refusal::HasStruck(id)),
        }
    }

    fn use_opening(
        &self,
        state: &mut PublicState,
        _: u8,
        id: u16,
        uses_it_up: bool,
        events: &mut Vec<Event>,
    ) {
        if uses_it_up {
            self.board_mut(state, events).use_up(UnitId::numbered(id));
        }
    }

    fn passing() -> Action {
        Action::Pass
    }

    fn order_in(action: &Action) -> Option<&Order> {
        if let Action::Special(order) = action { Some(order) } else { None }
    }

    fn happening_in(event: &Event) -> Option<&Happening> {
        if let Event::Special(happening) = event { Some(happening) } else { None }
    }

    fn toll(event: &Event) -> Option<(u16, Toll)> {
        match *event {
            Event::Eliminated { unit, .. } => Some((unit.into(), Toll::Falls)),
            Event::Hit { attack, tally, .. } => Some((attack.target.into(), Toll::Hits(tally.hits))),
            Event::Hurt { unit, hits, .. } => Some((unit.into(), Toll::Hits(hits))),
            _ => None,
        }
    }
}
