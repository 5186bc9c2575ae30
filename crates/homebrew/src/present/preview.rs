//! What a piece could do, and what would come of it.

use engine::{Text, text};
use geometry::{Facing, Inches};
use language::whole::{self, Stride, Way};
use language::{Footprint, Order, Value};
use serde::Deserialize;
use tabletop::{Area, AreaKind, Nothing, Pick, Placement, Pose, Status, about, fan};
use ts_rs::TS;

use super::scene::is_aimed;
use crate::rules::BoardMut;
use crate::state::{Stage, side_of};
use crate::{Action, Refusal, View};

pub type Query = tabletop::Query<u16, Manner, engine::Never>;
pub type Preview = tabletop::Preview<u16, Action, Nothing, Nothing>;
pub type Move = tabletop::Move<u16, Action, Nothing>;
type Target = tabletop::Target<u16, Action>;

/// The nearest so many targets have their odds worked out at once, and any other when it is aimed at.
const MOST_WITH_ODDS: usize = 10;
const MOST_MOVES: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, TS)]
pub struct Manner {
    /// Which of its moves a piece makes. With none it is the first that gets there.
    #[ts(optional)]
    pub action: Option<String>,
}

impl View<'_> {
    pub(super) fn preview(self, query: &Query) -> Preview {
        let known = |id: &u16| self.board.state.get(*id).map(|_| *id).ok_or(Refusal::NoSuchPiece);
        let answer = match query {
            Query::Select { piece, manner } => known(piece).map(|id| self.selected(id, manner)),
            Query::Drag { piece, to, facing, manner } => {
                known(piece).and_then(|id| self.dragged(id, *to, *facing, manner))
            }
            Query::Aim { piece, target, manner } => {
                known(target).and(known(piece)).and_then(|id| self.aimed(id, *target, manner))
            }
            Query::Deployment => Ok(self.drawn_up()),
            Query::Special(order) => Ok(self.chosen(order)),
            Query::Own(never) => match *never {},
        };
        answer.unwrap_or_else(|refusal| Preview::refusing(self.refused(&refusal)))
    }

    /// The moves that a piece can make now, by its own actions or for a rule.
    pub(super) fn strides(self, id: u16, manner: &Manner) -> Vec<(Option<u8>, Stride)> {
        let mut strides: Vec<_> = self
            .asked()
            .and_then(|asked| asked.stride)
            .filter(|it| it.mover == Some(id))
            .map(|it| (None, it))
            .into_iter()
            .collect();
        self.ways(id, Some(1), |way| {
            strides.extend(way.stride.filter(|it| it.mover == Some(id)).map(|stride| (way.action, stride)))
        });
        let is_meant = |(action, _): &(Option<u8>, Stride)| {
            action.map(|at| &self.board.game.actions[usize::from(at)].name) == manner.action.as_ref()
        };
        strides
            .iter()
            .copied()
            .find(is_meant)
            .filter(|_| manner.action.is_some())
            .map_or(strides, |meant| vec![meant])
    }

    fn aimed_ways(self, id: u16) -> Vec<(u16, Way)> {
        let mut ways = Vec::new();
        self.ways(id, None, |way| {
            let target = way
                .picks()
                .nth(1)
                .and_then(Value::piece)
                .filter(|_| self.board.game.action_of(&way).is_some_and(is_aimed));
            ways.extend(target.map(|target| (target, way)));
        });
        ways
    }

    fn selected(self, id: u16, manner: &Manner) -> Preview {
        let (board, piece) = (self.board, &self.board.state[id]);
        let mut preview = Preview::saying(text![board.named(id)]);
        let mut ways = self.aimed_ways(id);
        ways.sort_by(|a, b| {
            piece.base.gap(&board.state[a.0].base).total_cmp(&piece.base.gap(&board.state[b.0].base))
        });
        let range = ways
            .iter()
            .filter_map(|(_, way)| way.range)
            .fold(Inches::ZERO, Inches::max)
            .min(Inches(board.game.table.max.length()));
        preview.areas.extend((range.0 > 0.5).then(|| match piece.base {
            Footprint::Round(disc) => Area {
                reach: range,
                ..Area::wedge(AreaKind::Shot, disc.at, Facing::UP, 180.0, range + disc.radius)
            },
            Footprint::Oblong(rect) => Area::around(AreaKind::Shot, &rect, range),
        }));
        preview.targets = ways
            .iter()
            .enumerate()
            .map(|(at, (target, way))| self.target(id, *target, way, at < MOST_WITH_ODDS))
            .collect();
        if let Some(&(action, stride)) = self.strides(id, manner).first() {
            let rim = |way: Facing| {
                let mut path = board.standing_still(id);
                board.extend(&mut path, stride, piece.at() + way.direction() * (stride.reach * 4.0));
                path.base.at()
            };
            preview.areas.push(Area {
                kind: AreaKind::Move,
                reach: stride.reach,
                outline: fan(Facing::UP, 180.0).map(rim).collect(),
            });
            let named = |path| Move {
                text: self.manoeuvre(&path).capitalised(),
                ..self.moved(&path, action, stride)
            };
            let moves = board.destinations(id, stride).into_iter().skip(1).map(|place| named(place.path));
            preview.moves =
                Move::distinct(moves.filter(|it| it.action.is_some())).into_iter().take(MOST_MOVES).collect();
            preview.text.push(text![" can move ", about(stride.reach), "."]);
        } else if let Some(why) =
            self.why_idle(id).filter(|_| !self.is_ready(id) && board.is_called(id).is_ok())
        {
            preview.text = self.explain(&why);
        }
        preview
    }

    /// The indexes of the actions of the phase that is being played.
    fn actions_now(self) -> impl Iterator<Item = u8> {
        let phase = self.board.state.plays.last().map(|play| play.phase);
        (0..)
            .zip(&self.board.game.actions)
            .filter(move |(_, it)| phase.is_some_and(|phase| it.phases.contains(&phase)) && it.card.is_none())
            .map(|(at, _)| at)
    }

    /// Why a piece cannot begin the first of the phase's moves, or failing those of its actions.
    pub(super) fn why_idle(self, id: u16) -> Option<Refusal> {
        let first = self
            .actions_now()
            .min_by_key(|&action| !self.board.game.actions[usize::from(action)].is_a_move)?;
        whole::refusal_for(self.board.game, self.board.state, first, id)
    }

    fn target(self, id: u16, target: u16, way: &Way, has_odds: bool) -> Target {
        let (game, state, order) = (self.board.game, self.board.state, way.order(&self.board.game.program));
        let distance = state[id].base.gap(&state[target].base);
        let how_far = (!distance.is_touching()).then(|| text![", ", about(distance)]);
        let text: Text = text![order.action.as_ref(), ": ", self.board.named(target), how_far];
        let allowed = language::orders::check(game, state, &order).ok().filter(|_| has_odds);
        // Walked from a guess, so that the odds can owe nothing to a hand that the viewer cannot see.
        let odds = allowed.map(|allowed| {
            language::odds::of_action(game, &self.guess(&mut engine::Stream::new(0)), self.viewer, allowed).0
        });
        Target {
            odds: odds.unwrap_or_default(),
            action: self.allowed(order.into()),
            ..Target::new(target, distance, text)
        }
    }

    /// Pointing at a piece takes the first action that can be aimed at it, or in a phase with none goes toward it.
    fn aimed(self, id: u16, target: u16, manner: &Manner) -> Result<Preview, Refusal> {
        let (board, game) = (self.board, self.board.game);
        if let Some((_, way)) = self.aimed_ways(id).into_iter().find(|(its, _)| *its == target) {
            return Ok(Preview::aiming_at(self.target(id, target, &way, true)));
        }
        let aimed = self
            .actions_now()
            .map(|action| &game.actions[usize::from(action)])
            .find(|action| is_aimed(action));
        let Some(action) = aimed.filter(|_| !board.state.memory.is_waiting()) else {
            return self.dragged(id, board.on_table(target)?.at(), None, manner);
        };
        let order = Order {
            action: Some(action.name.clone()),
            with: [id, target].map(|id| Pick::Number(id.into())).into(),
        };
        let refusal = language::orders::check(game, board.state, &order).err().unwrap_or(Refusal::NotNow);
        let distance = board.state[id].base.gap(&board.state[target].base);
        Ok(Preview::aiming_at(Target {
            refusal: Some(self.refused(&refusal)),
            ..Target::new(target, distance, self.explain(&refusal))
        }))
    }

    fn drawn_up(self) -> Preview {
        let (game, before) = (self.board.game, self.board.state);
        let mut after = before.clone();
        if before.stage == Stage::Deploy {
            BoardMut { game, state: &mut after, events: &mut Vec::new(), is_heard: false }.deploy_all();
        }
        let placed = after
            .on_table()
            .filter(|&(id, _)| before[id].status == Status::Waiting && side_of(id) == before.go);
        let placements = placed.map(|(id, piece)| Placement {
            piece: id,
            pose: Pose { at: piece.at(), facing: piece.facing() },
        });
        Preview {
            placements: placements.collect(),
            action: self.allowed(Action::DeployAll),
            ..Preview::saying(text!["Draw them up in rows."])
        }
    }

    /// A yes that takes a card is not offered to a side that can see that it lacks it.
    fn chosen(self, order: &Order) -> Preview {
        let state = self.guess(&mut engine::Stream::new(0));
        let mut preview: Preview =
            language::present::preview(self.board.game, &state, self.seat(), order, |why| self.explain(why));
        let lacks = self
            .asked()
            .is_some_and(|asked| self.viewer.is(asked.side) && !self.can_pay(asked.side, asked.card));
        preview
            .choosing
            .iter_mut()
            .for_each(|it| it.choices.retain(|choice| !lacks || choice.pick != Pick::Truth(true)));
        preview
    }
}
