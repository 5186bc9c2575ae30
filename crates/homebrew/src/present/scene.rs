//! The table as one viewer sees it.

use engine::house_rules::{shown, to_json};
use engine::{Key, Side, Text, counted, text};
use geometry::{Facing, Point};
use language::present::Seat;
use language::whole::ActionCard;
use language::{Order, Type, Value};
use serde::Serialize;
use tabletop::{Base, Gesture, PassButton, SideScene, Status};
use ts_rs::TS;

use super::CardScene;
use crate::setup::{Cloth, Drawing, Kind, Objective};
use crate::state::{Stage, side_of};
use crate::{Action, View};

pub type Scene = tabletop::Scene<u16, Action, Ask, OwnScene, OwnSide, OwnPiece>;
type PieceScene = tabletop::Piece<u16, Action, OwnPiece>;

/// What the viewer is being asked. A rule's other questions are in the scene's `special`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Ask {
    Muster,
    Deploy,
    Act,
    /// To move a piece, for a rule.
    Shift,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct OwnScene {
    pub ground: Cloth,
    pub objectives: Vec<Objective>,
    pub kinds: Vec<KindScene>,
    /// All that the game has, in the order in which its file first plays them.
    pub phases: Vec<&'static str>,
    /// The side that is choosing a secret, if one is.
    pub sealing: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct KindScene {
    pub name: String,
    pub drawing: Drawing,
    /// The key of the user's picture of it, for the side that is buying.
    pub picture: Option<Key>,
    pub cost: u32,
    /// Each statistic, in words.
    pub statistics: Vec<(String, Text)>,
    /// The action that buys one, if the viewer may.
    pub recruit: Option<Action>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct OwnSide {
    pub score: i32,
    /// With those that have yet to deploy.
    pub standing: usize,
    /// How many cards it holds, and which if the viewer may know.
    pub cards: usize,
    pub hand: Vec<CardScene>,
    /// How many counters it has face down.
    pub sealed: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct OwnPiece {
    /// Its place among the scene's `kinds`.
    pub kind: u8,
    /// The enemies whose bases touch its own.
    pub foes: Vec<u16>,
    /// All that the umpire can set.
    pub counters: Vec<Count>,
    /// The names of the moves that the viewer may make with it now.
    pub moves: Vec<String>,
    /// The action by which it does no more in this phase.
    pub rest: Option<Action>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Count {
    pub name: String,
    pub value: i32,
    pub is_mark: bool,
}

pub fn base_of(kind: &Kind) -> Base {
    kind.footprint(Point::ZERO, Facing::UP)
        .rect()
        .map_or(Base::Round(kind.base), |rect| Base::covering(*rect, Point::ZERO))
}

/// Whether it is taken by pointing at one other piece.
pub fn is_aimed(action: &ActionCard) -> bool {
    action.choices == [Type::Piece] && !action.phases.is_empty()
}

impl View<'_> {
    /// Whether a piece can still act in the decision that is due, whoever's that is.
    pub(crate) fn is_ready(self, id: u16) -> bool {
        let state = self.board.state;
        match state.stage {
            Stage::Deploy => side_of(id) == state.go && state[id].status == Status::Waiting,
            Stage::Battle | Stage::TimeUp => match self.asked() {
                Some(asked) => asked.stride.is_some_and(|stride| stride.mover == Some(id)),
                None => self.can_act(id),
            },
            _ => false,
        }
    }

    pub(crate) fn commands(self, id: u16) -> bool {
        self.decides() && (self.share.has(id) || self.board.state.memory.is_waiting()) && self.is_ready(id)
    }

    pub(super) fn seat(&self) -> Seat<'_> {
        Seat { viewer: self.viewer, share: self.share }
    }

    pub(super) fn scene(self) -> Scene {
        let (game, state) = (self.board.game, self.board.state);
        let pieces: Vec<PieceScene> = state.all().map(|id| self.piece(id)).collect();
        let (ask, gesture, pass) = self.asking(&pieces);
        let mut scene = Scene {
            width: game.scenario.table.width,
            depth: game.scenario.table.depth,
            goal: game.goal.clone(),
            sides: Side::BOTH.map(|side| self.side(side)),
            pieces,
            turn: state.turn,
            turn_limit: game.rules().turn_limit,
            deciding: self.deciding(),
            ask,
            gesture,
            pass: pass.clone(),
            special: None,
            own: OwnScene {
                ground: game.scenario.table.ground,
                objectives: game.scenario.objectives.clone(),
                kinds: (0..game.rules().kinds.len() as u8).map(|kind| self.kind(kind)).collect(),
                phases: game.phases.clone(),
                sealing: self.asked().filter(|asked| asked.is_secret).map(|asked| asked.side),
            },
        };
        language::present::dress(game, state, self.seat(), &mut scene);
        if let Some(special) = &mut scene.special {
            // Moves and aimed actions are taken on the table itself.
            let needs_a_button = |it: &ActionCard| {
                !it.is_a_move
                    && !is_aimed(it)
                    && self.deciding().is_some_and(|side| self.can_pay(side, it.card))
            };
            special.actions.retain(|offered| {
                game.actions.iter().any(|action| action.name == offered.name && needs_a_button(action))
            });
            special.is_asked &= ask.is_none();
        }
        if ask == Some(Ask::Shift) {
            (scene.ask, scene.gesture, scene.pass) = (ask, gesture, pass);
            scene.pieces.iter_mut().for_each(|piece| piece.ready = self.is_ready(piece.id));
        }
        scene
    }

    fn asking(self, pieces: &[PieceScene]) -> (Option<Ask>, Option<Gesture>, Option<PassButton<Action>>) {
        let button = |label: String, action, warning| {
            self.allowed(action).map(|action| PassButton { label: label.into(), action, warning })
        };
        let (state, Some(side)) = (self.board.state, self.deciding().filter(|_| self.decides())) else {
            return (None, None, None);
        };
        match (state.stage, self.asked().and_then(|asked| asked.stride?.mover)) {
            (Stage::Muster, _) => {
                let unspent = self
                    .board
                    .for_sale()
                    .next()
                    .map(|_| text![counted(self.board.points_left(side), "point"), " would go unspent."]);
                (Some(Ask::Muster), None, button(self.pass_label(), Action::Pass, unspent))
            }
            (Stage::Deploy, _) => (
                Some(Ask::Deploy),
                Some(Gesture::Deploy),
                button("Draw them up".to_owned(), Action::DeployAll, None),
            ),
            (_, Some(mover)) => {
                let gesture = if side_of(mover) == side { Gesture::Move } else { Gesture::Push };
                (
                    Some(Ask::Shift),
                    Some(gesture),
                    button("Leave it there".to_owned(), Order::default().into(), None),
                )
            }
            _ if state.memory.is_waiting() => (None, None, None),
            _ => {
                let mut attackers = state.ids(side).filter(|&id| self.can_attack(id));
                let warning = attackers
                    .next()
                    .map(|id| text![self.board.named(id), " could still act against the enemy."]);
                let gesture = if pieces.iter().any(|piece| !piece.own.moves.is_empty()) {
                    Gesture::Move
                } else {
                    Gesture::Aim
                };
                (Some(Ask::Act), Some(gesture), button(self.pass_label(), Action::Pass, warning))
            }
        }
    }

    fn can_attack(self, id: u16) -> bool {
        let mut can = false;
        self.ways(id, Some(1), |way| {
            can |= way.picks().filter_map(Value::piece).any(|other| side_of(other) != side_of(id))
        });
        can
    }

    fn side(self, side: Side) -> SideScene<OwnSide> {
        let (game, state) = (self.board.game, self.board.state);
        let card = |&card: &u8| game.card_faces()[usize::from(card)].clone();
        let own = OwnSide {
            score: state.scores[side],
            standing: state.standing(side).count() + state.count(side, Status::Waiting),
            cards: state.hands[side].held.len(),
            hand: self.hand(side).unwrap_or_default().iter().map(card).collect(),
            sealed: language::whole::sealed_by(game, state, side),
        };
        SideScene { name: game.side_names[side].clone(), zone: game.zones[side].corners().into(), own }
    }

    fn picture(self, name: &str, side: Side, kind: u8) -> Option<Key> {
        let game = self.board.game;
        game.pictures.key_for(name, Some(side), [&**game.kind_key(kind)])
    }

    fn kind(self, kind: u8) -> KindScene {
        let (game, row) = (self.board.game, to_json(self.board.game.kind(kind)));
        let statistics = game
            .book
            .columns("kinds")
            .into_iter()
            .filter(|(key, schema)| schema["x-statistic"] == true && row[key] != schema["default"]);
        KindScene {
            name: game.kind_name(kind),
            drawing: game.kind(kind).drawing,
            picture: self.picture("", self.board.state.go, kind),
            cost: game.kind(kind).cost,
            statistics: statistics
                .map(|(key, schema)| (Key::new(key).in_words(), shown(&row[key], schema)))
                .collect(),
            recruit: self.allowed(Action::Recruit { kind: game.kind_key(kind).clone() }),
        }
    }

    fn piece(self, id: u16) -> PieceScene {
        let (board, piece, side) = (self.board, &self.board.state[id], side_of(id));
        let foes = board
            .state
            .standing(!side)
            .filter(|(_, other)| piece.stands() && piece.base.gap(&other.base).is_touching());
        let count = |counter: &language::whole::CounterCard| Count {
            name: counter.name.clone(),
            value: board.count(counter, id),
            is_mark: matches!(counter.start, Value::Truth(_)),
        };
        let (mut moves, commands) = (Vec::new(), self.commands(id));
        if commands {
            self.ways(id, Some(1), |way| {
                moves.extend(board.game.action_of(&way).filter(|it| it.is_a_move).map(|it| it.name.clone()))
            });
        }
        let own = OwnPiece {
            kind: piece.kind,
            foes: foes.map(|(other, _)| other).collect(),
            counters: board.game.counters.iter().filter(|counter| counter.is_on_pieces).map(count).collect(),
            moves,
            rest: self.allowed(Action::Rest { piece: id }).filter(|_| commands),
        };
        let has_stood =
            matches!(piece.status, Status::Standing | Status::Fallen) && piece.at() != Point::ZERO;
        PieceScene {
            id,
            name: board.name(id),
            side: Some(side),
            status: piece.status,
            at: has_stood.then(|| piece.at()),
            facing: piece.facing(),
            base: base_of(board.game.kind(piece.kind)),
            ready: self.is_ready(id) && (self.share.has(id) || board.state.memory.is_waiting()),
            tap: self.allowed(Action::Dismiss { piece: id }),
            picture: self.picture(&board.name(id), side, piece.kind),
            own,
        }
    }
}
