//! What a side could do now. Its pieces are taken one at a time, the nearest to the enemy first.

use engine::Side;
use language::whole::{Asked, Stride, Way};
use language::{Order, Value};
use players::coach::Options;
use smallvec::SmallVec;
use tabletop::Edge;

use super::facts::Glance;
use crate::rules::{Board, Path};
use crate::state::{Stage, side_of};
use crate::{Action, View};

/// The ways of taking one action, or of answering one question, that are weighed.
const WAYS: usize = 16;

// What a player who has learned nothing thinks of each, beside 0 for doing nothing.
const AN_ATTACK: f32 = 2.5;
const ANY_DEED: f32 = 0.3;
const A_FULL_ADVANCE: f32 = 1.2;
/// After this many turns in which nobody has fallen, each further one makes an advance keener, so that no game is waited out.
const PATIENCE: u32 = 3;

/// An option, which is made into an action only if it is picked.
pub enum Deed {
    Ready(Action),
    Way(Way),
    Move(Option<u8>, Path),
}

impl Path {
    /// By the game's action with this index, or with none as the answer to a rule.
    pub(crate) fn action(&self, board: Board<'_>, action: Option<u8>) -> Action {
        Action::Move {
            action: action.map(|action| board.game.actions[usize::from(action)].name.clone()),
            piece: self.piece,
            to: self.base.at(),
            via: self.points.get(1..self.points.len() - 1).unwrap_or_default().to_vec(),
            facing: self.base.rect().map(|rect| rect.facing()),
        }
    }
}

impl Deed {
    /// A move may yet prove to be one that the file's own conditions refuse.
    pub fn action(&self, view: View<'_>) -> Option<Action> {
        match self {
            Deed::Ready(action) => Some(action.clone()),
            Deed::Way(way) => Some(way.order(&view.board.game.program).into()),
            Deed::Move(action, path) => {
                Some(path.action(view.board, *action)).filter(|action| view.board.check(action).is_ok())
            }
        }
    }
}

struct Lister<'a, 'o> {
    view: View<'a>,
    side: Side,
    glance: Glance<'a>,
    options: &'o mut Options,
    deeds: Vec<Deed>,
}

/// Fills `options`, and gives the deed that each stands for.
pub fn lay_out(view: View<'_>, options: &mut Options) -> Vec<Deed> {
    let side = view.deciding().unwrap_or_default();
    options.clear();
    let mut lister =
        Lister { view, side, glance: Glance::new(view.board, side), options, deeds: Vec::with_capacity(24) };
    match (view.board.state.stage, view.asked()) {
        (Stage::Muster, _) => lister.wares(),
        (Stage::Deploy, _) => lister.nothing(Action::DeployAll),
        (_, Some(asked)) => lister.answers(&asked),
        _ => lister.actions(),
    }
    lister.deeds
}

impl Lister<'_, '_> {
    fn add(&mut self, head: Option<usize>, prior: f32, deed: Deed) {
        self.options.add(head, prior);
        self.deeds.push(deed);
    }

    fn nothing(&mut self, action: Action) {
        self.add(None, 0.0, Deed::Ready(action));
    }

    fn wares(&mut self) {
        let Board { game, state } = self.view.board;
        let army = &state.pieces[self.side];
        self.glance.situation(None, self.options);
        for kind in self.view.board.for_sale() {
            let share =
                army.iter().filter(|piece| piece.kind == kind).count() as f32 / (army.len() + 1) as f32;
            self.glance.ware(kind, share, self.options);
            self.add(Some(0), -share, Deed::Ready(Action::Recruit { kind: game.kind_key(kind).clone() }));
        }
        if self.deeds.is_empty() {
            self.nothing(Action::Pass);
        }
    }

    fn answers(&mut self, asked: &Asked) {
        let Board { game, state } = self.view.board;
        let (head, [subject, other]) = (game.wits().layout.head_of_question(asked.question), asked.about);
        if let Some(stride) = asked.stride {
            self.glance.situation(stride.mover, self.options);
            return self.moves(head, None, stride, Order::default().into());
        }
        let answers = asked.answers(game, state, WAYS);
        // A piece that is chosen is judged for itself, unless the rule is about another.
        let is_a_choice_of =
            |id: u16| answers.iter().any(|way| way.picks().any(|pick| pick == Value::Piece(id)));
        let subject = subject.filter(|&id| !is_a_choice_of(id));
        self.glance.situation(subject, self.options);
        for way in answers {
            let pick = way.picks().next().unwrap_or_default();
            match pick {
                Value::Truth(false) => self.add(None, 0.0, Deed::Way(way)),
                Value::Truth(true) if !self.view.can_pay(self.side, asked.card) => {}
                _ => {
                    let about = if pick.is_yes() { other.map_or(pick, Value::Piece) } else { pick };
                    self.glance.pick(subject, about, self.options);
                    self.add(Some(head), ANY_DEED, Deed::Way(way));
                }
            }
        }
        if asked.may_decline {
            self.nothing(Order::default().into());
        }
    }

    fn actions(&mut self) {
        let Board { game, state } = self.view.board;
        let to_enemy = |at: geometry::Point| {
            state.standing(!self.side).map(|(_, foe)| foe.at().distance_squared(at)).fold(f64::MAX, f64::min)
        };
        let mut pieces: SmallVec<[(u64, u16); 12]> =
            state.standing(self.side).map(|(id, piece)| (to_enemy(piece.at()).to_bits(), id)).collect();
        pieces.sort_unstable();
        let mut ways: SmallVec<[Way; 8]> = SmallVec::new();
        let first = pieces.into_iter().map(|(_, id)| id).find(|&id| {
            self.view.ways(id, Some(WAYS), |way| ways.push(way));
            !ways.is_empty()
        });
        // A phase that a special rule has added is ended by an empty order, and no piece can rest in it.
        let ending = state.memory.is_waiting().then(|| Action::from(Order::default()));
        let Some(id) = first else { return self.nothing(ending.unwrap_or(Action::Pass)) };
        let (rest, can_move) =
            (ending.unwrap_or(Action::Rest { piece: id }), ways.iter().any(|way| way.stride.is_some()));
        self.glance.situation(Some(id), self.options);
        for way in ways {
            let head = game.wits().layout.head_of_action(way.action.unwrap_or_default());
            if let Some(stride) = way.stride {
                self.moves(head, way.action, stride, rest.clone());
                continue;
            }
            let mut is_an_attack = false;
            for pick in way.picks().skip(1) {
                is_an_attack |= pick.piece().is_some_and(|other| side_of(other) != self.side);
                self.glance.pick(Some(id), pick, self.options);
            }
            if way.picks().nth(1).is_none() {
                self.glance.place(Some(id), &state[id].base, [0.0; 3], self.options);
            }
            self.add(Some(head), if is_an_attack { AN_ATTACK } else { ANY_DEED }, Deed::Way(way));
        }
        if !can_move {
            self.nothing(rest);
        }
    }

    /// Staying put is judged as any other place is.
    fn moves(&mut self, head: usize, action: Option<u8>, stride: Stride, stay: Action) {
        let (board, Some(id)) = (self.view.board, stride.mover) else { return self.nothing(stay) };
        if board.on_table(id).is_err() {
            return self.nothing(stay);
        }
        let (from, ahead) = (board.state[id].at(), Edge::of(self.side).inward().direction());
        let lull = board.state.turn.saturating_sub(board.state.last_loss + PATIENCE).min(8) as f32;
        let keenness = if side_of(id) == self.side { A_FULL_ADVANCE * (1.0 + 0.5 * lull) } else { 0.0 };
        let mut stay = Some(stay);
        for place in board.destinations(id, stride) {
            let step = [
                place.path.cost.0 / stride.reach.0,
                place.progress,
                (place.path.base.at() - from).dot(ahead) / stride.reach.0,
            ];
            let step = step.map(|share| share.clamp(-1.5, 1.5) as f32);
            self.glance.place(Some(id), &place.path.base, step, self.options);
            self.add(
                Some(head),
                keenness * step[1],
                stay.take().map_or(Deed::Move(action, place.path), Deed::Ready),
            );
        }
    }
}
