//! The game as special rules run in it.

use std::ops::Range;

use engine::{Side, require};
use geometry::Bounds;
use language::{
    Dialect, Figure, Flow, Footprint, Happening, Host, List, Memory, Order, Program, Toll, Type, Typed,
    Value, Word,
};

use crate::rules::{Board, BoardMut, special};
use crate::state::Due;
use crate::{Action, Event, Hominids, Phase, PieceId, Refusal, State};

/// In the order of the dialect's openings.
const OPENINGS: [Phase; 3] = [Phase::Lob, Phase::Rush, Phase::Scrap];

impl Typed for PieceId {
    const TYPE: Type = Type::Piece;

    fn value(self) -> Value {
        Value::Piece(self.0.into())
    }

    fn of(value: Value) -> Option<PieceId> {
        value.piece().map(piece)
    }
}

fn piece(id: u16) -> PieceId {
    PieceId(id as u8)
}

impl Host for Hominids {
    type Public = State;
    type Board<'a> = Board<'a>;
    type BoardMut<'a> = BoardMut<'a, Vec<Event>>;

    const DIALECT: Dialect = Dialect {
        noun: "hominid",
        lists: &[
            List::Fixed {
                noun: "phase",
                words: &[
                    "deploy",
                    "enrage",
                    "lob",
                    "rush",
                    "scrap",
                    "bedlam",
                    "creatures",
                    "arrival",
                    "between",
                ],
            },
            List::Fixed { noun: "ground", words: &["rocks", "woods", "swamp", "hill"] },
            List::Table { noun: "role", key: "roles" },
            List::Table { noun: "faction", key: "factions" },
            List::Table { noun: "creature", key: "creatures" },
            List::Table { noun: "result", key: "damage" },
        ],
        openings: &[
            ("lob", "A hominid's lob, in its Lob phase."),
            ("rush", "Its rush, in its Rush phase. A cripple has this time too."),
            ("scrap", "All of its scraps, in its Scrap phase, before it has fought any."),
        ],
        shares_phases: false,
    };

    fn words() -> &'static [Word<Hominids>] {
        special::WORDS
    }

    #[inline(always)]
    fn program(&self) -> &Program {
        &self.program
    }

    fn public(state: &State) -> &State {
        state
    }

    fn public_mut(state: &mut State) -> &mut State {
        state
    }

    #[inline(always)]
    fn memory(state: &State) -> Option<&Memory> {
        state.special.as_deref()
    }

    fn memory_mut(state: &mut State) -> Option<&mut Memory> {
        state.special.as_deref_mut()
    }

    fn board<'a>(&'a self, state: &'a State) -> Board<'a> {
        self.board(state)
    }

    fn board_mut<'a>(&'a self, state: &'a mut State, events: &'a mut Vec<Event>) -> Self::BoardMut<'a> {
        self.board_mut(state, events)
    }

    fn bounds(&self) -> Bounds {
        self.table
    }

    fn ids(&self, state: &State) -> [Range<u16>; 2] {
        [0..state.pieces.len() as u16, 0..0]
    }

    fn figure(&self, state: &State, id: u16) -> Figure {
        let piece = &state[piece(id)];
        // A dead creature is not among the fallen: its id may be given to another, and no position keeps it.
        let is_gone = piece.side.is_none() && !piece.stands();
        Figure {
            side: piece.side,
            status: if is_gone { crate::Status::Escaped } else { piece.status },
            hidden: piece.hidden,
            footprint: Footprint::Round(piece.base),
        }
    }

    fn piece_name(&self, state: &State, id: u16) -> engine::Span {
        engine::named(self.board(state).name(piece(id)), state[piece(id)].side)
    }

    fn now(&self, state: &State) -> (u32, Side) {
        (state.turn.into(), state.go)
    }

    fn flow(&self, state: &State) -> Flow {
        match state.due {
            Due::Decision => Flow::AtRest,
            Due::Over { .. } => Flow::Over,
            _ => Flow::Busy,
        }
    }

    fn carry_on(&self, state: &mut State, events: &mut Vec<Event>) {
        self.board_mut(state, events).play_on();
    }

    fn take_stock(&self, state: &mut State, events: &mut Vec<Event>) {
        self.board_mut(state, events).after_a_rule();
    }

    fn die(&self, state: &State) -> Option<language::hooks::DieDue> {
        Some(match state.due {
            Due::LobDie { piece, target } => special::lob_die(piece, target),
            Due::ScrapDie { piece, target, first: None } => special::scrap_die(piece, target),
            Due::ScrapDie { piece, target, .. } => special::scrap_die(target, piece),
            Due::DamageDie { blow, .. } => special::damage_die(blow.victim, blow.by),
            Due::RageDie { blow, .. } => special::rage_die(blow.victim),
            Due::CallDie => special::bedlam_die(),
            Due::HealDie { piece, target } => special::heal_die(piece, target),
            Due::ShotDie { piece, target } => special::shot_die(piece, target),
            Due::PaceDie { piece, target } => special::pace_die(piece, target),
            Due::ArrivalDie => special::arrival_die(),
            _ => return None,
        })
    }

    fn land(&self, state: &mut State, face: u8, events: &mut Vec<Event>) {
        self.board_mut(state, events).resolve(face);
    }

    fn check_opening(&self, state: &State, opening: u8, id: u16, uses_it_up: bool) -> Result<(), Refusal> {
        let (board, id) = (self.board(state), piece(id));
        require(state.phase == OPENINGS[usize::from(opening)], Refusal::WrongPhase(state.phase))?;
        board.own(id)?;
        let fought = state.bouts.iter().find(|bout| bout.fought && bout.piece == id);
        match (state.phase, fought) {
            _ if !uses_it_up => Ok(()),
            (Phase::Lob, _) => require(!board.has_acted(id), Refusal::AlreadyLobbed(id)),
            (Phase::Rush, _) => require(!board.has_acted(id), Refusal::AlreadyRushed(id)),
            (_, Some(bout)) => Err(Refusal::AlreadyFought { piece: id, target: bout.target }),
            (_, None) => require(!board.has_acted(id), Refusal::HasActed(id)),
        }
    }

    fn use_opening(&self, state: &mut State, _: u8, id: u16, uses_it_up: bool, events: &mut Vec<Event>) {
        let mut board = self.board_mut(state, events);
        if uses_it_up {
            board.spend(piece(id));
        }
        board.reveal(piece(id));
        board.look_again();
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
        if let Event::Died { piece, .. } = event { Some((piece.0.into(), Toll::Falls)) } else { None }
    }
}
